//! The oled game, a port from an STM32 microcontroller.
//!
//! The body is a linked list, on a field of 16 by 5 cells
//! whose edges wrap. A cell is 8 bytes of the display, each a
//! column of 8 pixels. The article has no `main`, `Game_Stop`
//! or driver, so those are this project's.

use std::iter;

use crate::dos::console::Key;
use crate::dos::screen::OLED_WIDTH;
use crate::{Console, Stop};

pub(crate) const AXIS_X: u8 = 16;
pub(crate) const AXIS_Y: u8 = 5;
const RAND_X: i32 = 17;
const RAND_Y: i32 = 6;
const STEP_MS: u32 = 200;
/// The board's 4 KB of memory held no more nodes.
pub(crate) const WINNING_SCORE: u8 = 29;

type Picture = [u8; 6];
const FOOD: Picture = [0x3F, 0x33, 0x21, 0x21, 0x33, 0x3F];
const HEAD: Picture = [0x3F, 0x3F, 0x33, 0x33, 0x3F, 0x3F];
const BODY: Picture = [0x3F; 6];
const BLANK: Picture = [0; 6];

/// A column and a row, counted from 1.
pub(crate) type Place = (u8, u8);

struct Node {
    place: Place,
    next: Option<Box<Node>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direct {
    Up,
    Down,
    Left,
    Right,
}

/// The globals of the C.
pub(crate) struct Game {
    body: Option<Box<Node>>,
    len: usize,
    pub(crate) direct: Direct,
    pub(crate) is_over: bool,
    pub(crate) score: u8,
    pub(crate) food: Place,
    time_count: u8,
    map: [[u8; OLED_WIDTH]; AXIS_Y as usize],
}

impl Game {
    /// The cells of the whole list, head first.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Place> {
        let head = self.body.as_deref();
        let all = iter::successors(head, |n| n.next.as_deref());
        all.map(|node| node.place)
    }

    /// The snake's cells, without the spare node.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        self.nodes().take(self.len)
    }

    fn head(&self) -> Place {
        self.places().next().expect("a snake has a head")
    }

    fn paint(&mut self, (x, y): Place, picture: Picture) {
        let page = &mut self.map[usize::from(y - 1)];
        let cell = &mut page[usize::from(x - 1) * 8..];
        cell[..picture.len()].copy_from_slice(&picture);
    }
}

#[doc(alias = "Convert_StructMap")]
fn convert_struct_map(game: &mut Game) {
    game.paint(game.food, FOOD);
    let places: Vec<_> = game.places().collect();
    for (i, place) in places.into_iter().enumerate() {
        game.paint(place, if i == 0 { HEAD } else { BODY });
    }
}

#[doc(alias = "Update_Map")]
fn update_map(con: &mut Console, game: &Game) {
    // Quirk: once the game is over, the field stays blank.
    if !game.is_over {
        for (i, page) in game.map.iter().enumerate() {
            con.draw_page(i + 2, 0, page);
        }
    }
}

#[doc(alias = "Clear_Map")]
fn clear_map(con: &mut Console, game: &mut Game) {
    let places: Vec<_> = game.places().collect();
    for place in places {
        game.paint(place, BLANK);
    }
    con.clear_pages(2..=6);
}

/// Unlike the C, this keeps nothing of an earlier game.
#[doc(alias = "Sanke_Init")]
fn snake_init(con: &mut Console) -> Game {
    let head = Node { place: (1, 3), next: None };
    let mut game = Game {
        body: Some(Box::new(head)),
        len: 1,
        direct: Direct::Right,
        is_over: false,
        score: 0,
        food: (8, 2),
        time_count: 0,
        map: [[0; OLED_WIDTH]; AXIS_Y as usize],
    };
    con.watch(&game);
    convert_struct_map(&mut game);
    update_map(con, &game);
    con.show_status("SCORE", game.score);
    game
}

#[doc(alias = "Snake_Add")]
fn snake_add(con: &Console, game: &mut Game, place: Place) {
    let next = game.body.take();
    game.body = Some(Box::new(Node { place, next }));
    game.len += 1;
    con.watch(game);
}

#[doc(alias = "Key_Down_Move")]
fn key_down_move(game: &mut Game, key: Direct) {
    let reverse = match game.direct {
        Direct::Up => Direct::Down,
        Direct::Down => Direct::Up,
        Direct::Left => Direct::Right,
        Direct::Right => Direct::Left,
    };
    if key != reverse {
        game.direct = key;
    }
}

#[doc(alias = "Snake_Offset")]
fn snake_offset(con: &Console, game: &mut Game) {
    let place = step_from(game.head(), game.direct);
    // Quirk: the cut comes after the tail, so the old tail
    // stays in the list as a spare node.
    let mut link = &mut game.body;
    for _ in 0..game.len {
        let Some(node) = link else { break };
        link = &mut node.next;
    }
    *link = None;
    game.len -= 1;
    snake_add(con, game, place);
}

/// The C spells this out in both of its callers.
fn step_from((x, y): Place, direct: Direct) -> Place {
    match direct {
        Direct::Up => (x, if y > 1 { y - 1 } else { AXIS_Y }),
        Direct::Down => (x, y % AXIS_Y + 1),
        Direct::Left => (if x > 1 { x - 1 } else { AXIS_X }, y),
        Direct::Right => (x % AXIS_X + 1, y),
    }
}

/// C leaves the order of the two calls open: x is first here.
fn random_place(con: &mut Console) -> Place {
    let x = con.rand() % RAND_X;
    let y = con.rand() % RAND_Y;
    (x as u8, y as u8)
}

#[doc(alias = "Check_Rand")]
fn check_rand(con: &mut Console, game: &Game, (x, y): Place) -> Place {
    let choice = (x.max(1), y.max(1));
    for place in game.places() {
        if place == choice {
            // Quirk: the retry's answer is dropped, so food
            // can lie under the body.
            let retry = random_place(con);
            check_rand(con, game, retry);
        }
    }
    choice
}

#[doc(alias = "Check_Snake")]
fn check_snake(game: &Game, head: Place) -> bool {
    game.places().skip(1).any(|place| place == head)
}

#[doc(alias = "Snake_EatFool")]
fn snake_eat_food(con: &Console, game: &mut Game, food: Place) {
    snake_add(con, game, step_from(food, game.direct));
}

#[doc(alias = "Snake_RunStep")]
fn snake_run_step(con: &mut Console, game: &mut Game) {
    // Quirk: the step's number alone decides the next food.
    con.srand(game.time_count.into());
    game.time_count = game.time_count.wrapping_add(1);
    clear_map(con, game);
    // Quirk: food is eaten a step after the head reaches it,
    // and that step has no collision test.
    if game.head() == game.food {
        snake_eat_food(con, game, game.food);
        let choice = random_place(con);
        game.food = check_rand(con, game, choice);
        game.score += 1;
        con.show_status("SCORE", game.score);
        if game.score >= WINNING_SCORE {
            game_stop(con, game, "GAME WINNER!");
        }
    } else {
        snake_offset(con, game);
        if check_snake(game, game.head()) {
            game_stop(con, game, "GAME OVER!");
        }
    }
    if !game.is_over {
        convert_struct_map(game);
    }
    con.watch(game);
}

#[doc(alias = "Game_Stop")]
fn game_stop(con: &mut Console, game: &mut Game, text: &str) {
    game.is_over = true;
    con.show_status(text, game.score);
}

/// Plays until Esc is pressed.
pub(crate) fn main(con: &mut Console) -> Result<(), Stop> {
    let mut game = snake_init(con);
    loop {
        while game.is_over {
            match con.read_key()? {
                Key::ENTER => game = snake_init(con),
                Key::ESC => return Ok(()),
                _ => {}
            }
        }
        con.delay(STEP_MS)?;
        while con.kbhit()? {
            let direct = match con.read_key()? {
                Key::UP => Direct::Up,
                Key::DOWN => Direct::Down,
                Key::LEFT => Direct::Left,
                Key::RIGHT => Direct::Right,
                Key::ESC => return Ok(()),
                _ => continue,
            };
            key_down_move(&mut game, direct);
        }
        snake_run_step(con, &mut game);
        update_map(con, &game);
    }
}

#[cfg(test)]
mod tests;
