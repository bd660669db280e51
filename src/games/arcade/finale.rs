//! The end of the campaign: a crown under fireworks, and a lap of honour.

use super::layout::Direction::{Down, Left, Right, Up};
use super::paint::Skin;
use crate::Console;
use crate::Key;
use crate::dos::render::narrow_glyph;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::tui::draw::{centered, fill, halves, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;

pub(super) const FRAME_MS: u64 = 80;
pub(super) const FRAMES: usize = 110;

const SKY: Rect = Rect::new(0, 0, 80, 24);
/// The crown and the word, which a dialog should leave in sight.
pub(super) const SIGHTS: [Rect; 2] = [Rect::new(32, 4, 15, 5), Rect::new(4, 10, 72, 5)];
const WORD: &[u8] = b"CHAMPION";
const COLORS: [u8; 6] = [YELLOW, LIGHTGREEN, LIGHTCYAN, LIGHTMAGENTA, LIGHTRED, WHITE];
const CROWN: [&str; 5] =
    ["♦      ♦      ♦", "█▄    ▄█▄    ▄█", "███▄ ▄███▄ ▄███", "███████████████", "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀"];
/// Where rockets burst, in turn.
const BURSTS: [(i32, i32); 7] = [(14, 6), (64, 5), (24, 4), (69, 9), (10, 12), (55, 6), (19, 8)];
const FRAMES_A_ROCKET: usize = 6;

pub(super) fn draw(con: &mut Console, frame: usize, points: u32) -> Targets {
    fill(con, SKY, on(WHITE, BLACK), ' ');
    for rocket in (0..=frame / FRAMES_A_ROCKET).rev().take(3) {
        draw_rocket(con, rocket, (frame - rocket * FRAMES_A_ROCKET) as i32);
    }
    // The crown comes down, and then the word is spelled.
    for (row, line) in (1 + (frame / 3).min(3)..).zip(CROWN) {
        centered(con, SKY, row, on(YELLOW, BLACK), line);
    }
    for (index, &letter) in WORD.iter().enumerate().take(frame.saturating_sub(8) / 3) {
        draw_letter(con, 4 + 9 * index, letter, COLORS[(index + frame / 3) % COLORS.len()]);
    }
    if frame >= 36 {
        centered(con, SKY, 17, on(WHITE, BLACK), "You have robbed the dragon, and lived.");
        let score = u64::from(points) * (frame as u64 - 36).min(30) / 30;
        centered(con, SKY, 19, on(YELLOW, BLACK), &format!("Score {score}"));
    }
    draw_lap(con, frame);
    let mut targets = Targets::default();
    key_bar::draw(con, &mut targets, &[Hint::new(Key::ENTER, "Go on")]);
    targets
}

/// A rocket climbs for four frames, and then spreads and fades.
fn draw_rocket(con: &mut Console, rocket: usize, age: i32) {
    const RAYS: [(i32, i32); 12] = [
        (8, 0),
        (7, 2),
        (4, 3),
        (0, 4),
        (-4, 3),
        (-7, 2),
        (-8, 0),
        (-7, -2),
        (-4, -3),
        (0, -4),
        (4, -3),
        (7, -2),
    ];
    let (x, y) = BURSTS[rocket % BURSTS.len()];
    let color = COLORS[rocket % COLORS.len()];
    let mut spark = |x: i32, y: i32, glyph| {
        if let (Ok(column), Ok(row @ ..24)) = (usize::try_from(x), usize::try_from(y)) {
            text(con, column, row, on(color, BLACK), glyph);
        }
    };
    let spread = age - 3;
    if spread <= 0 {
        return spark(x, y + 3 * (4 - age), "│");
    }
    let glyph = ["☼", "*", "+", "·"][(spread as usize / 4).min(3)];
    for (dx, dy) in RAYS {
        for reach in [spread.min(9), spread.min(9) / 2] {
            spark(x + dx * reach / 8, y + dy * reach / 8 + spread / 10, glyph);
        }
    }
}

/// A letter of the screen's font, with half a character for each of its pixels.
fn draw_letter(con: &mut Console, column: usize, letter: u8, color: u8) {
    let rows = &narrow_glyph(letter)[2..];
    let is_lit = |x: usize, y: usize| rows[y] << x & 0x80 != 0;
    halves(con, Rect { left: column, right: column + 8, ..SIGHTS[1] }, |x, y| {
        if is_lit(x, y) { color } else { BLACK }
    });
}

/// The snake runs round the edge, and grows until it nearly meets its tail.
fn draw_lap(con: &mut Console, frame: usize) {
    let (right, bottom) = (SKY.width() / 2 - 1, SKY.height() - 1);
    // Each cell of the lap, and the way on from it.
    let lap: Vec<_> = ((0..right).map(|x| (x, 0, Right)))
        .chain((0..bottom).map(|y| (right, y, Down)))
        .chain((0..right).map(|x| (right - x, bottom, Left)))
        .chain((0..bottom).map(|y| (0, bottom - y, Up)))
        .collect();
    let tail = frame;
    let head = 2 * frame + 1;
    for place in tail..=head {
        let (x, y, onwards) = lap[place % lap.len()];
        let (.., came) = lap[(place + lap.len() - 1) % lap.len()];
        let ahead = (place != head).then_some(onwards);
        let behind = (place != tail).then_some(came.opposite());
        let (sprite, color) = Skin::PLAYER.piece(ahead, behind);
        sprite.draw(con, 2 * x, y, color);
    }
}
