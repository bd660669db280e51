//! The ring game, a port from Turbo C.
//!
//! The body lies in a ring of 50 slots, between a tail index
//! and a head index. A move advances both and redraws the two
//! ends, however long the snake is.
//!
//! `turbosnake compare ring` shows this file beside its C,
//! `c/ring.c`, and the lines are short to fit its panes.
//! `#[track_caller]` tells it which line drew. `con.watch`
//! lets it, the guide and the autopilot see the snake.
//! Neither changes the game.

use crate::{Console, Stop, printf};

const ARROW_UP: u16 = 0x4800;
const ARROW_DOWN: u16 = 0x5000;
const ARROW_LEFT: u16 = 0x4B00;
const ARROW_RIGHT: u16 = 0x4D00;
const ESC: u16 = 0x011B;

pub(crate) const MAX_ROW: usize = 15;
pub(crate) const MAX_COL: usize = 20;
const CELLS: usize = MAX_ROW * MAX_COL;
pub(crate) const MAX_LENGTH: usize = 50;
const DEFAULT_LENGTH: usize = 4;

const HEAD_SHOW: [char; 4] = ['^', '<', 'V', '>'];
const BODY_SHOW: [char; 2] = ['-', '|'];
const DIRECTION: [(i32, i32); 4] = [
    (0, -1), // up
    (-1, 0), // left
    (0, 1),  // down
    (1, 0),  // right
];

/// Milliseconds a step, at levels 1 to 5.
pub(crate) const DELAY_TIME: [u32; 5] = [1000, 700, 300, 200, 100];
pub(crate) const DEFAULT_LEVEL: usize = 3;

/// In the order of `HEAD_SHOW` and `DIRECTION`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Direct {
    #[default]
    Up,
    Left,
    Down,
    Right,
}

/// A cell, counted from 1, and the way that the head came in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) direct: Direct,
}

#[derive(Clone, Debug)]
pub(crate) struct Snake {
    pub(crate) ring: [Point; MAX_LENGTH],
    pub(crate) is_alive: bool,
    pub(crate) head_index: usize,
    pub(crate) tail_index: usize,
    pub(crate) length: usize,
    /// An index of `DELAY_TIME`.
    level: usize,
    pub(crate) food: Point,
}

impl Default for Snake {
    fn default() -> Self {
        Self {
            ring: [Point::default(); MAX_LENGTH],
            is_alive: false,
            head_index: 0,
            tail_index: 0,
            length: 0,
            level: 0,
            food: Point::default(),
        }
    }
}

#[doc(alias = "moveOnceOnDirect")]
fn move_once_on_direct(con: &mut Console, snake: &mut Snake, direct: Direct) {
    let (dx, dy) = DIRECTION[direct as usize];
    // Quirk: nothing tests for a wall.
    let x = snake.ring[snake.head_index].x + dx;
    let y = snake.ring[snake.head_index].y + dy;
    let new_point = Point { x, y, direct };
    // Quirk: the tail has not left yet, so its cell kills,
    // and the fatal move is still drawn.
    if is_part_of_snake(snake, new_point) {
        snake.is_alive = false;
    }
    show_body_point(con, snake.ring[snake.head_index]);
    snake.head_index = (snake.head_index + 1) % MAX_LENGTH;
    snake.ring[snake.head_index] = new_point;
    con.watch(snake);
    show_head_point(con, snake.ring[snake.head_index]);
    delete_point(con, snake.ring[snake.tail_index]);
    snake.tail_index = (snake.tail_index + 1) % MAX_LENGTH;
    con.watch(snake);
}

#[doc(alias = "isPartOfSnake")]
fn is_part_of_snake(snake: &Snake, point: Point) -> bool {
    let hit = |p: Point| (p.x, p.y) == (point.x, point.y);
    let mut i = snake.head_index;
    while i != snake.tail_index {
        if hit(snake.ring[i]) {
            return true;
        }
        i = (i + MAX_LENGTH - 1) % MAX_LENGTH;
    }
    hit(snake.ring[i])
}

#[doc(alias = "getFood")]
fn get_food(con: &mut Console, snake: &Snake) -> Result<Point, Stop> {
    let mut taken = [false; CELLS];
    let mut mark = |Point { x, y, .. }| {
        // Quirk: a segment beside the field marks a cell of
        // another row. Past the array's ends the C is
        // undefined, and nothing is marked here.
        let cell = (y - 1) * MAX_COL as i32 + (x - 1);
        if (0..CELLS as i32).contains(&cell) {
            taken[cell as usize] = true;
        }
    };
    let mut i = snake.head_index;
    while i != snake.tail_index {
        mark(snake.ring[i]);
        i = (i + MAX_LENGTH - 1) % MAX_LENGTH;
    }
    mark(snake.ring[i]);
    let free: Vec<_> = (0..CELLS).filter(|&i| !taken[i]).collect();
    // Quirk: the clock seeds every pick, with 16 bits.
    let now = con.time()?;
    con.srand(now);
    let pick = con.rand() as usize % (CELLS - snake.length);
    let x = (free[pick] % MAX_COL + 1) as i32;
    let y = (free[pick] / MAX_COL + 1) as i32;
    let food = Point { x, y, ..Point::default() };
    show_food_point(con, food);
    Ok(food)
}

#[doc(alias = "addSnakeLength")]
fn add_snake_length(con: &Console, snake: &mut Snake, add: usize) {
    // Quirk: the copies share one cell, which the next move
    // erases. It still kills until the last copy has left.
    let tail = snake.ring[snake.tail_index];
    // A `usize` cannot go below 0, so start a lap ahead.
    let lap_ahead = snake.tail_index + MAX_LENGTH;
    for i in 1..=add {
        snake.ring[(lap_ahead - i) % MAX_LENGTH] = tail;
    }
    snake.tail_index = (lap_ahead - add) % MAX_LENGTH;
    snake.length += add;
    con.watch(snake);
}

#[doc(alias = "getDirectByKeyName")]
fn get_direct_by_key_name(key_name: u16) -> Option<Direct> {
    match key_name {
        ARROW_UP => Some(Direct::Up),
        ARROW_LEFT => Some(Direct::Left),
        ARROW_DOWN => Some(Direct::Down),
        ARROW_RIGHT => Some(Direct::Right),
        _ => None,
    }
}

#[doc(alias = "deletePoint")]
#[track_caller]
fn delete_point(con: &mut Console, point: Point) {
    con.gotoxy(point.x, point.y);
    printf!(con, " ");
}

#[doc(alias = "moveSnake")]
fn move_snake(con: &mut Console, snake: &mut Snake) -> Result<(), Stop> {
    let mut key = ARROW_RIGHT;
    let mut direct = Direct::Right;
    // Quirk: the only win is to overflow the ring.
    while key != ESC && snake.is_alive && snake.length < MAX_LENGTH {
        move_once_on_direct(con, snake, direct);
        let Point { x, y, .. } = snake.ring[snake.head_index];
        let is_eating = (x, y) == (snake.food.x, snake.food.y);
        if is_eating {
            snake.food = get_food(con, snake)?;
            add_snake_length(con, snake, 3);
        }
        con.delay(DELAY_TIME[snake.level])?;
        // Quirk: a tick takes one key, whatever it is.
        if con.bioskey(1)? != 0 {
            key = con.bioskey(0)?;
            // Quirk: a reverse is obeyed, and kills.
            if let Some(turn) = get_direct_by_key_name(key) {
                direct = turn;
            }
        }
    }
    // Quirk: this prints wherever the cursor was left.
    let alive = u8::from(snake.is_alive);
    let len = snake.length;
    printf!(con, "isAlive:{alive}, snakeLength:{len}, ");
    Ok(())
}

#[doc(alias = "showFoodPoint")]
#[track_caller]
fn show_food_point(con: &mut Console, food: Point) {
    con.gotoxy(food.x, food.y);
    printf!(con, "@");
}

#[doc(alias = "showHeadPoint")]
#[track_caller]
fn show_head_point(con: &mut Console, point: Point) {
    // Quirk: off the screen `gotoxy` does nothing, so the
    // character lands at the cursor.
    con.gotoxy(point.x, point.y);
    printf!(con, "{}", HEAD_SHOW[point.direct as usize]);
}

#[doc(alias = "showBodyPoint")]
#[track_caller]
fn show_body_point(con: &mut Console, point: Point) {
    con.gotoxy(point.x, point.y);
    let stroke = BODY_SHOW[(point.direct as usize + 1) % 2];
    printf!(con, "{stroke}");
}

#[doc(alias = "initSnake")]
fn init_snake(con: &mut Console, snake: &mut Snake, level: usize) -> Result<(), Stop> {
    snake.is_alive = true;
    snake.head_index = DEFAULT_LENGTH - 1;
    snake.tail_index = 0;
    snake.length = DEFAULT_LENGTH;
    snake.level = level - 1;
    for i in 0..snake.length {
        snake.ring[i].x = i as i32 + 1;
        snake.ring[i].y = 1;
        snake.ring[i].direct = Direct::Right;
        if i == snake.head_index {
            show_head_point(con, snake.ring[i]);
        } else {
            show_body_point(con, snake.ring[i]);
        }
    }
    snake.food = get_food(con, snake)?;
    con.watch(snake);
    // Quirk: it waits for Enter, with no prompt.
    con.getchar()?;
    Ok(())
}

/// Plays one game at a `level` from 1 to 5.
pub(crate) fn main(con: &mut Console, level: usize) -> Result<(), Stop> {
    let mut snake = Snake::default();
    con.system("cls")?;
    init_snake(con, &mut snake, level)?;
    move_snake(con, &mut snake)?;
    con.getchar()?;
    Ok(())
}

#[cfg(test)]
mod tests;
