//! What lies around the ring game: its field's outline, its figures, and the ring itself.

use super::progress::Progress;
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{
    CYAN, DARKGRAY, GREEN, LIGHTCYAN, LIGHTGRAY, LIGHTGREEN, WHITE, YELLOW,
};
use crate::dos::screen::wrap::wrap;
use crate::games::Game;
use crate::games::ring::{DELAY_TIME, MAX_COL, MAX_LENGTH, MAX_ROW, Snake};
use crate::tui::draw::{self, SINGLE};

pub(super) const FIELD: Rect = Rect::new(30, 4, MAX_COL, MAX_ROW);
const OUTLINE: Rect = Rect::new(FIELD.left - 1, FIELD.top - 1, MAX_COL + 2, MAX_ROW + 2);
const FIGURES: Rect = Rect::new(3, OUTLINE.top, 22, OUTLINE.height());
/// Its edge is the 50 slots, each two columns wide.
const SLOTS: Rect = Rect::new(56, OUTLINE.top, 20, OUTLINE.height());

pub(super) fn draw_backdrop(con: &mut Console, progress: &Progress) {
    let page = con.screen().area();
    draw::centered(con, page, 1, WHITE, "The ring game: Turbo C's snake, line for line in Rust");
    draw::panel(con, OUTLINE, LIGHTCYAN, SINGLE, "");
    draw::fill(con, FIELD, DARKGRAY, '·');
    if let (Some(snake), Game::Ring { level }) = (&progress.ring, &progress.game) {
        draw_figures(con, snake, *level);
        draw_slots(con, snake);
    }
}

fn draw_figures(con: &mut Console, snake: &Snake, level: usize) {
    let meals_to_win = MAX_LENGTH.saturating_sub(snake.length).div_ceil(3);
    let figures = [
        ("Length", snake.length.to_string()),
        ("Meals to win", meals_to_win.to_string()),
        ("Level", level.to_string()),
        ("A step takes", format!("{} ms", DELAY_TIME[level - 1])),
    ];
    for (row, (name, value)) in (FIGURES.top + 1..).step_by(2).zip(figures) {
        draw::text(con, FIGURES.left, row, LIGHTGRAY, name);
        draw::text(con, FIGURES.right - value.len(), row, YELLOW, &value);
    }
    let note =
        "The outline and the colours are a guide. F1 shows the screen as the original drew it.";
    for (row, line) in (FIGURES.bottom - 5..).zip(wrap(note, FIGURES.width(), 0, |_| 1)) {
        draw::text(con, FIGURES.left, row, CYAN, &line);
    }
}

fn draw_slots(con: &mut Console, snake: &Snake) {
    for (slot, (column, row)) in slot_places().enumerate() {
        let behind_head = (snake.head_index + MAX_LENGTH - slot) % MAX_LENGTH;
        let (color, glyph) = match behind_head {
            0 => (YELLOW, "██"),
            _ if slot == snake.tail_index => (GREEN, "██"),
            _ if behind_head < snake.length => (LIGHTGREEN, "██"),
            _ => (DARKGRAY, "░░"),
        };
        draw::text(con, column, row, color, glyph);
    }
    let about = ["The body lies", "in a ring of", "50 slots."];
    for (row, line) in (SLOTS.top + 4..).zip(about) {
        draw::centered(con, SLOTS, row, LIGHTGRAY, line);
    }
    draw::centered(con, SLOTS, SLOTS.top + 9, YELLOW, &format!("headIndex {:2}", snake.head_index));
    draw::centered(con, SLOTS, SLOTS.top + 11, GREEN, &format!("tailIndex {:2}", snake.tail_index));
}

/// The column and row of each slot, clockwise from the top left.
fn slot_places() -> impl Iterator<Item = (usize, usize)> {
    let Rect { left, top, .. } = SLOTS;
    let right = SLOTS.right - 2;
    let bottom = SLOTS.bottom - 1;
    let upper = (left..right).step_by(2).map(move |column| (column, top));
    let down = (top..bottom).map(move |row| (right, row));
    let lower = (left + 2..=right).rev().step_by(2).map(move |column| (column, bottom));
    let up = (top + 1..=bottom).rev().map(move |row| (left, row));
    upper.chain(down).chain(lower).chain(up)
}
