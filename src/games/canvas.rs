//! The canvas demonstration, a port from Win32 C.
//!
//! A grid holds each segment's place in the snake: 1 for the
//! head, counting up to the tail. A move adds 1 to them all,
//! drops the largest, and writes a new 1 beside the 2.

use crate::{Console, Stop, printf};

pub(crate) const HIGH: usize = 20;
pub(crate) const WIDTH: usize = 30;

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 3;
const RIGHT: u8 = 4;

pub(crate) const BORDER: i32 = -1;
pub(crate) const EMPTY: i32 = 0;
pub(crate) const HEAD: i32 = 1;

/// The globals of the C.
#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    move_direction: u8,
    pub(crate) canvas: [[i32; WIDTH]; HIGH],
}

#[track_caller]
fn gotoxy(con: &mut Console, x: i32, y: i32) {
    con.set_console_cursor_position(x, y);
}

#[doc(alias = "moveSnakeByDirection")]
fn move_snake_by_direction(con: &Console, game: &mut Game) {
    for row in &mut game.canvas[1..HIGH - 1] {
        for cell in &mut row[1..WIDTH - 1] {
            if *cell > EMPTY {
                *cell += 1;
            }
        }
    }
    con.watch(game);

    let mut old_tail = None;
    let mut old_head = None;
    let mut max = EMPTY;
    for i in 1..HIGH - 1 {
        for j in 1..WIDTH - 1 {
            if max < game.canvas[i][j] {
                max = game.canvas[i][j];
                old_tail = Some((i, j));
            }
            if game.canvas[i][j] == HEAD + 1 {
                old_head = Some((i, j));
            }
        }
    }
    // The scan misses a head on the border. The C goes on
    // with unset indexes, which is undefined: here the snake
    // stays where it is.
    let Some((tail, (i, j))) = old_tail.zip(old_head) else {
        return;
    };
    game.canvas[tail.0][tail.1] = EMPTY;

    // Quirk: the head overwrites the border.
    match game.move_direction {
        UP => game.canvas[i - 1][j] = HEAD,
        DOWN => game.canvas[i + 1][j] = HEAD,
        LEFT => game.canvas[i][j - 1] = HEAD,
        RIGHT => game.canvas[i][j + 1] = HEAD,
        _ => {}
    }
    con.watch(game);
}

fn startup(con: &Console, game: &mut Game) {
    for row in &mut game.canvas {
        row[0] = BORDER;
        row[WIDTH - 1] = BORDER;
    }
    game.canvas[0].fill(BORDER);
    game.canvas[HIGH - 1].fill(BORDER);

    game.canvas[HIGH / 2][WIDTH / 2] = HEAD;
    for i in 1..=4 {
        game.canvas[HIGH / 2][WIDTH / 2 - i] = HEAD + i as i32;
    }

    game.move_direction = RIGHT;
    con.watch(game);
}

fn show(con: &mut Console, game: &Game) -> Result<(), Stop> {
    // Drawing over the last picture flickers less than
    // clearing it first.
    gotoxy(con, 0, 0);
    for row in game.canvas {
        for cell in row {
            match cell {
                EMPTY => printf!(con, " "),
                BORDER => printf!(con, "#"),
                HEAD => printf!(con, "@"),
                _ => printf!(con, "*"),
            }
        }
        printf!(con, "\n");
    }
    con.delay(100)
}

#[doc(alias = "updateWithoutInput")]
fn update_without_input(con: &Console, game: &mut Game) {
    move_snake_by_direction(con, game);
}

/// Quirk: steering was left to the series' next article.
#[doc(alias = "updateWithInput")]
fn update_with_input() {}

/// Runs until it is stopped.
pub(crate) fn main(con: &mut Console) -> Result<(), Stop> {
    let mut game = Game::default();
    startup(con, &mut game);
    loop {
        show(con, &game)?;
        update_without_input(con, &mut game);
        update_with_input();
    }
}

#[cfg(test)]
mod tests;
