//! The stamp game, a port from Win32 C++.
//!
//! The head stamps a rising counter on each cell that it
//! enters, so the tail's next cell is its neighbour with the
//! oldest stamp. Two screen buffers take turns on display.
//! `num_output`, which the C++ never calls, is left out.

use crate::dos::console::BufferId;
use crate::dos::screen::Glyph;
use crate::{Console, CursorShape, Stop};

pub(crate) const MAP_Y: usize = 20;
pub(crate) const MAP_X: usize = 40;
pub(crate) const START_LENGTH: usize = 3;
const STEP_MS: u32 = 200;
/// How long the last picture stays.
const END_MS: u32 = 1000;

pub(crate) const SNAKE: u8 = b'O';
pub(crate) const FLOOR: u8 = b' ';
pub(crate) const APPLE: u8 = b'@';
pub(crate) const WALL: u8 = b'#';

enum Heading {
    Left,
    Up,
    Right,
    Down,
}

/// The globals of the C++.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    buffers: [BufferId; 2],
    /// Which of the buffers is off display.
    back: usize,
    length: usize,
    pub(crate) head_x: usize,
    pub(crate) head_y: usize,
    pub(crate) tail_x: usize,
    pub(crate) tail_y: usize,
    /// When the head was in each cell, or 0.
    pub(crate) stamps: [[u32; MAP_X]; MAP_Y],
    next_stamp: u32,
    /// Quirk: it has a spare row of zero bytes, drawn too.
    pub(crate) map: [[u8; MAP_X]; MAP_Y + 1],
    apple_x: usize,
    apple_y: usize,
    has_apple: bool,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            buffers: Default::default(),
            back: 0,
            length: START_LENGTH,
            head_x: 10,
            head_y: 5,
            // Quirk: this is one cell past the body, so the
            // first move erases nothing and the snake grows.
            tail_x: 10 + START_LENGTH,
            tail_y: 5,
            stamps: [[0; MAP_X]; MAP_Y],
            next_stamp: 4,
            map: [[0; MAP_X]; MAP_Y + 1],
            apple_x: 6,
            apple_y: 3,
            has_apple: false,
        }
    }
}

/// Lays out the floor and the walls.
fn map_cz(game: &mut Game) {
    for row in &mut game.map[1..MAP_Y] {
        row.fill(FLOOR);
    }
    game.map[0].fill(WALL);
    game.map[MAP_Y - 1].fill(WALL);
    for row in &mut game.map[..MAP_Y] {
        row[0] = WALL;
        row[MAP_X - 1] = WALL;
    }
}

/// Draws the whole map out of sight, then shows it at once.
fn map_output(con: &mut Console, game: &mut Game) -> Result<(), Stop> {
    let back = game.buffers[game.back];
    for (y, row) in (0..).zip(game.map) {
        let text = row.map(Glyph::Byte);
        con.with_buffer(back, |con| {
            // Unlike `printf`, this leaves the cursor alone.
            con.write_console_output_character(text, 0, y)
        });
    }
    game.back = 1 - game.back;
    con.set_console_active_screen_buffer(back);
    con.delay(STEP_MS)
}

/// Picks the spot for the next apple.
fn apple_xy(con: &mut Console, game: &mut Game) -> Result<(), Stop> {
    // Quirk: x changes only once a second, and y is not
    // random at all.
    let now = con.time()?;
    con.srand(now);
    game.apple_x = con.rand() as usize % (MAP_X - 2);
    game.apple_y = game.apple_y * game.apple_x % (MAP_Y - 2);
    if game.apple_x * game.apple_y == 0 {
        game.apple_x += 1;
        game.apple_y += 1;
    }
    Ok(())
}

/// Pauses until `q`. Quirk: it drops every other key.
fn zt(con: &mut Console) -> Result<(), Stop> {
    loop {
        let key = if con.kbhit()? { con.getch()? } else { 0 };
        if key == b'q' {
            return Ok(());
        }
        con.delay(100)?;
    }
}

/// Plays one game.
pub(crate) fn main(con: &mut Console) -> Result<(), Stop> {
    let mut game = Game::default();
    for buffer in &mut game.buffers {
        let created = con.create_console_screen_buffer();
        *buffer = created.unwrap_or_default();
    }
    let hidden = CursorShape::Hidden;
    for id in game.buffers {
        con.with_buffer(id, |con| con.setcursortype(hidden));
    }

    map_cz(&mut game);
    for i in 0..game.length {
        let (x, y) = (game.head_x + i, game.head_y);
        game.map[y][x] = SNAKE;
        game.stamps[y][x] = i as u32 + 1;
    }
    con.watch(&game);
    let mut heading = Heading::Left;

    loop {
        // Quirk: a spot is picked on every pass, needed or
        // not. One on the snake means no apple this time.
        apple_xy(con, &mut game)?;
        let spot = &mut game.map[game.apple_y][game.apple_x];
        if !game.has_apple && *spot != SNAKE {
            *spot = APPLE;
            // Quirk: a new apple makes its step longer.
            con.delay(10)?;
            game.has_apple = true;
        }

        game.stamps[game.head_y][game.head_x] = game.next_stamp;
        game.next_stamp += 1;
        con.watch(&game);
        let old_length = game.length;

        map_output(con, &mut game)?;
        // Quirk: a step takes one byte, and an arrow is two.
        let key = if con.kbhit()? { con.getch()? } else { 0 };
        match key {
            b'a' => heading = Heading::Left,
            b'w' => heading = Heading::Up,
            b'd' => heading = Heading::Right,
            b's' => heading = Heading::Down,
            b'q' => zt(con)?,
            _ => {}
        }
        match heading {
            Heading::Left => game.head_x -= 1,
            Heading::Up => game.head_y -= 1,
            Heading::Right => game.head_x += 1,
            Heading::Down => game.head_y += 1,
        }
        let ahead = game.map[game.head_y][game.head_x];
        if ahead == APPLE {
            game.has_apple = false;
            game.length += 1;
        }

        // Quirk: a reverse and the tail's cell kill too, and
        // the fatal move is never drawn.
        if ahead == SNAKE || ahead == WALL {
            con.watch(&game);
            return con.delay(END_MS);
        }
        game.map[game.head_y][game.head_x] = SNAKE;
        if game.length == old_length {
            let (old_x, old_y) = (game.tail_x, game.tail_y);
            game.map[old_y][old_x] = FLOOR;
            game.stamps[old_y][old_x] = 0;
            let mut min = u32::MAX;
            for y in old_y - 1..=old_y + 1 {
                for x in old_x - 1..=old_x + 1 {
                    if (1..min).contains(&game.stamps[y][x]) {
                        min = game.stamps[y][x];
                        (game.tail_x, game.tail_y) = (x, y);
                    }
                }
            }
            con.watch(&game);
        }
    }
}

#[cfg(test)]
mod tests;
