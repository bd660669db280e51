//! The linked game, a port from Win32 C.
//!
//! The body is a singly linked list. A move puts a node in
//! front and frees the last one. Every piece is a wide
//! character, so x goes in twos.

pub(crate) mod texts;

use std::iter;

use crate::{Console, CursorShape, Stop, printf};
use texts::{CHINESE, ENGLISH, Texts};

const POS_X: i32 = 24;
const POS_Y: i32 = 5;
pub(crate) const FIELD_WIDTH: usize = 27;
pub(crate) const FIELD_HEIGHT: usize = 25;

const WALL: char = '□';
const BODY: char = '●';
const FOOD: char = '★';

const VK_ESCAPE: u8 = 0x1B;
const VK_SPACE: u8 = 0x20;
const VK_LEFT: u8 = 0x25;
const VK_UP: u8 = 0x26;
const VK_RIGHT: u8 = 0x27;
const VK_DOWN: u8 = 0x28;
const VK_F3: u8 = 0x72;
const VK_F4: u8 = 0x73;

/// An owning pointer. `None` is C's `NULL`.
type Link = Option<Box<Node>>;

pub(crate) struct Node {
    pub(crate) x: i32,
    pub(crate) y: i32,
    next: Link,
}

impl Drop for Node {
    /// Frees the rest in a loop. Left to itself, Rust would
    /// recurse once for each node.
    fn drop(&mut self) {
        while let Some(mut node) = self.next.take() {
            self.next = node.next.take();
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Dir {
    Up,
    Down,
    Left,
    #[default]
    Right,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Status {
    #[default]
    Ok,
    KillByWall,
    KillBySelf,
    EndNormal,
    BoardFull,
}

#[derive(Default)]
pub(crate) struct Snake {
    head: Link,
    pub(crate) food: Link,
    dir: Dir,
    pub(crate) status: Status,
    food_weight: u32,
    pub(crate) score: u32,
    sleep_time: u32,
}

impl Snake {
    /// Follows `next` from the head to the tail.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Node> {
        let head = self.head.as_deref();
        iter::successors(head, |node| node.next.as_deref())
    }
}

#[doc(alias = "SetPos")]
#[track_caller]
fn set_pos(con: &mut Console, x: i32, y: i32) {
    con.set_console_cursor_position(x, y);
}

#[doc(alias = "WelcomeToGame")]
fn welcome_to_game(con: &mut Console, say: &Texts) -> Result<(), Stop> {
    set_pos(con, 40, 14);
    printf!(con, "{}\n", say.welcome);
    set_pos(con, 42, 20);
    con.system("pause")?;
    con.system("cls")?;
    set_pos(con, 25, 14);
    printf!(con, "{}\n", say.controls);
    set_pos(con, 25, 15);
    printf!(con, "{}\n", say.speed_pays);

    set_pos(con, 42, 20);
    con.system("pause")?;
    con.system("cls")?;
    Ok(())
}

#[doc(alias = "CreateMap")]
fn create_map(con: &mut Console) {
    // `cls` has left the cursor at the top left.
    for _ in 0..29 {
        printf!(con, "{WALL}");
    }
    set_pos(con, 0, 26);
    for _ in 0..29 {
        printf!(con, "{WALL}");
    }
    for y in 1..=25 {
        set_pos(con, 0, y);
        printf!(con, "{WALL}");
    }
    for y in 1..=25 {
        set_pos(con, 56, y);
        printf!(con, "{WALL}");
    }
}

#[doc(alias = "InitSnake")]
fn init_snake(con: &mut Console, ps: &mut Snake) {
    for i in 0..5 {
        let (x, y) = (POS_X + 2 * i, POS_Y);
        let next = ps.head.take();
        ps.head = Some(Box::new(Node { x, y, next }));
    }
    con.watch(ps);

    for cur in ps.nodes() {
        set_pos(con, cur.x, cur.y);
        printf!(con, "{BODY}");
    }

    ps.dir = Dir::Right;
    ps.score = 0;
    ps.food_weight = 10;
    ps.sleep_time = 200;
    ps.status = Status::Ok;
}

#[doc(alias = "CreateFood")]
fn create_food(con: &mut Console, ps: &mut Snake) {
    // With no free cell, the C would try for ever.
    if ps.nodes().count() == FIELD_WIDTH * FIELD_HEIGHT {
        ps.status = Status::BoardFull;
        return;
    }
    let (x, y) = loop {
        let x = con.rand() % 53 + 2;
        let y = con.rand() % 25 + 1;
        let elsewhere = |cur: &Node| (cur.x, cur.y) != (x, y);
        if x % 2 == 0 && ps.nodes().all(elsewhere) {
            break (x, y);
        }
    };
    let food = Box::new(Node { x, y, next: None });

    set_pos(con, x, y);
    printf!(con, "{FOOD}");

    ps.food = Some(food);
    con.watch(ps);
}

fn gamestart(con: &mut Console, ps: &mut Snake, say: &Texts) -> Result<(), Stop> {
    con.system("mode con cols=100 lines=30")?;
    con.system(&format!("title {}", say.title))?;
    con.setcursortype(CursorShape::Hidden);

    welcome_to_game(con, say)?;
    create_map(con);
    init_snake(con, ps);
    create_food(con, ps);
    Ok(())
}

#[doc(alias = "PrintHelpInfo")]
fn print_help_info(con: &mut Console, say: &Texts) {
    set_pos(con, 64, 14);
    printf!(con, "{}", say.help_rules);
    set_pos(con, 64, 15);
    printf!(con, "{}", say.help_steer);
    set_pos(con, 64, 16);
    printf!(con, "{}", say.help_quit);
    set_pos(con, 64, 17);
    printf!(con, "{}", say.help_speed);
}

/// Whether the key was pressed since it was last asked about,
/// however long ago and however many times.
#[doc(alias = "KEY_PRESS")]
#[track_caller]
fn key_press(con: &mut Console, key: u8) -> Result<bool, Stop> {
    con.get_async_key_state(key)
}

#[doc(alias = "Pause")]
fn pause(con: &mut Console) -> Result<(), Stop> {
    loop {
        con.delay(200)?;
        if key_press(con, VK_SPACE)? {
            return Ok(());
        }
    }
}

#[doc(alias = "NextIsFood")]
fn next_is_food(next: &Node, ps: &Snake) -> bool {
    let food = ps.food.as_ref().map(|food| (food.x, food.y));
    food == Some((next.x, next.y))
}

#[doc(alias = "EatFood")]
fn eat_food(con: &mut Console, next: Box<Node>, ps: &mut Snake) {
    // The food's own node becomes the head.
    if let Some(mut food) = ps.food.take() {
        food.next = ps.head.take();
        ps.head = Some(food);
    }
    con.watch(ps);

    drop(next);

    for cur in ps.nodes() {
        set_pos(con, cur.x, cur.y);
        printf!(con, "{BODY}");
    }
    ps.score += ps.food_weight;

    create_food(con, ps);
}

#[doc(alias = "NoFood")]
fn no_food(con: &mut Console, mut next: Box<Node>, ps: &mut Snake) {
    next.next = ps.head.take();
    ps.head = Some(next);
    con.watch(ps);

    // Stop one short of the tail: only that node can unlink it.
    let mut cur = ps.head.as_mut().expect("just linked");
    while cur.next.as_ref().is_some_and(|n| n.next.is_some()) {
        set_pos(con, cur.x, cur.y);
        printf!(con, "{BODY}");
        cur = cur.next.as_mut().expect("just checked");
    }

    // Quirk: this also erases a head that has just followed
    // the tail into its cell.
    if let Some(tail) = cur.next.take() {
        con.watch(ps);
        set_pos(con, tail.x, tail.y);
        printf!(con, "  ");
    }
}

#[doc(alias = "KillByWall")]
fn kill_by_wall(ps: &mut Snake) {
    let Some(head) = &ps.head else { return };
    // Quirk: the head is already drawn over the wall.
    if matches!((head.x, head.y), (0 | 56, _) | (_, 0 | 26)) {
        ps.status = Status::KillByWall;
    }
}

#[doc(alias = "KillBySelf")]
fn kill_by_self(ps: &mut Snake) {
    let Some(head) = &ps.head else { return };
    let bitten = |cur: &Node| (cur.x, cur.y) == (head.x, head.y);
    if ps.nodes().skip(1).any(bitten) {
        ps.status = Status::KillBySelf;
    }
}

#[doc(alias = "SnakeMove")]
fn snake_move(con: &mut Console, ps: &mut Snake) {
    let Some(head) = &ps.head else { return };
    let (x, y) = match ps.dir {
        Dir::Up => (head.x, head.y - 1),
        Dir::Down => (head.x, head.y + 1),
        Dir::Left => (head.x - 2, head.y),
        Dir::Right => (head.x + 2, head.y),
    };
    let next = Box::new(Node { x, y, next: None });

    if next_is_food(&next, ps) {
        eat_food(con, next, ps);
    } else {
        no_food(con, next, ps);
    }

    kill_by_wall(ps);
    kill_by_self(ps);
}

#[doc(alias = "GameRun")]
fn game_run(con: &mut Console, ps: &mut Snake, say: &Texts) -> Result<(), Stop> {
    print_help_info(con, say);
    while ps.status == Status::Ok {
        // Quirk: these come before the move, so they lag.
        set_pos(con, 64, 10);
        printf!(con, "{}{}\n", say.score, ps.score);
        set_pos(con, 64, 11);
        printf!(con, "{}{:2}\n", say.food_weight, ps.food_weight);

        // Quirk: a step obeys one key, the first of this chain.
        // The others keep, even from a welcome page.
        let dir = ps.dir;
        if key_press(con, VK_UP)? && dir != Dir::Down {
            ps.dir = Dir::Up;
        } else if key_press(con, VK_DOWN)? && dir != Dir::Up {
            ps.dir = Dir::Down;
        } else if key_press(con, VK_RIGHT)? && dir != Dir::Left {
            ps.dir = Dir::Right;
        } else if key_press(con, VK_LEFT)? && dir != Dir::Right {
            ps.dir = Dir::Left;
        } else if key_press(con, VK_SPACE)? {
            pause(con)?;
        } else if key_press(con, VK_ESCAPE)? {
            // Quirk: one more move follows, and it can crash.
            ps.status = Status::EndNormal;
        } else if key_press(con, VK_F3)? {
            if ps.sleep_time > 80 {
                ps.sleep_time -= 30;
                ps.food_weight += 2;
            }
        } else if key_press(con, VK_F4)? && ps.food_weight > 2 {
            ps.sleep_time += 30;
            ps.food_weight -= 2;
        }

        snake_move(con, ps);
        con.delay(ps.sleep_time)?;
    }
    Ok(())
}

#[doc(alias = "GameEnd")]
fn game_end(con: &mut Console, ps: &mut Snake, say: &Texts) {
    set_pos(con, 24, 12);
    match ps.status {
        Status::EndNormal => printf!(con, "{}\n", say.you_quit),
        Status::KillByWall => printf!(con, "{}\n", say.hit_wall),
        Status::KillBySelf => printf!(con, "{}\n", say.hit_self),
        Status::BoardFull => printf!(con, "{}\n", say.board_full),
        Status::Ok => {}
    }
    con.watch(ps);

    // This frees every node. The last food, which the C
    // leaks, goes when the `Snake` does.
    ps.head = None;
}

fn test01(con: &mut Console, say: &Texts) -> Result<(), Stop> {
    loop {
        con.system("cls")?;
        let mut ps = Snake::default();
        gamestart(con, &mut ps, say)?;
        game_run(con, &mut ps, say)?;
        game_end(con, &mut ps, say);
        set_pos(con, 20, 15);
        printf!(con, "{}", say.again);
        // Quirk: it takes two characters, not a line, and keys
        // from the game are still in the queue.
        let ch = con.getchar()?;
        con.getchar()?;
        if !matches!(ch, b'Y' | b'y') {
            break;
        }
    }
    set_pos(con, 0, 27);
    Ok(())
}

/// Plays until the player wants no further game.
pub(crate) fn main(con: &mut Console, english: bool) -> Result<(), Stop> {
    con.set_english_prompts(english);
    let now = con.time()?;
    con.srand(now);
    test01(con, if english { &ENGLISH } else { &CHINESE })
}

#[cfg(test)]
mod tests;
