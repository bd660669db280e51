//! The title, in letters of half blocks, and the snake that lies under it.

use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::tui::draw::{fill, text};

pub(super) const BANNER: Rect = Rect::new(0, 0, 80, 5);

const TURBO: [&str; 4] = [
    "▄▄▄▄▄▄ ▄▄  ▄▄ ▄▄▄▄▄  ▄▄▄▄▄   ▄▄▄▄ ",
    "  ██   ██  ██ ██  ██ ██  ██ ██  ██",
    "  ██   ██  ██ ██▀██  ██▀▀█▄ ██  ██",
    "  ▀▀    ▀▀▀▀  ▀▀  ▀▀ ▀▀▀▀▀   ▀▀▀▀ ",
];
const SNAKE: [&str; 4] = [
    " ▄▄▄▄▄ ▄▄  ▄▄  ▄▄▄▄  ▄▄  ▄▄ ▄▄▄▄▄▄",
    "██▄▄▄  ███▄██ ██  ██ ██▄██  ██▄▄▄ ",
    " ▀▀▀██ ██ ▀██ ██▀▀██ ██▀██  ██▀▀▀ ",
    "▀▀▀▀▀  ▀▀  ▀▀ ▀▀  ▀▀ ▀▀  ▀▀ ▀▀▀▀▀▀",
];
const LEFT: usize = 4;
const MOTTO: &str = "──────── A DOS screen and the snakes that live on it ────────";

pub(super) fn draw(con: &mut Console) {
    fill(con, BANNER, on(WHITE, BLUE), ' ');
    for (row, (turbo, snake)) in TURBO.into_iter().zip(SNAKE).enumerate() {
        let end = text(con, LEFT, row, on(YELLOW, BLUE), turbo);
        text(con, end + 4, row, on(LIGHTGREEN, BLUE), snake);
    }
}

/// It blinks and flicks its tongue now and then.
pub(super) fn draw_mascot(con: &mut Console, ticks: usize) {
    let eyes = if ticks % 29 == 28 { "--" } else { "°°" };
    let tongue = if matches!(ticks % 16, 0 | 1 | 3) { "─<" } else { "  " };
    let parts = [
        ("░▒▓", on(GREEN, BLUE)),
        (MOTTO, on(YELLOW, GREEN)),
        (eyes, on(BLACK, LIGHTGRAY)),
        (tongue, on(LIGHTRED, BLUE)),
        ("   ♥", on(LIGHTRED, BLUE)),
    ];
    let mut column = LEFT;
    for (part, attribute) in parts {
        column = text(con, column, BANNER.bottom - 1, attribute, part);
    }
}
