//! A title bar that we draw ourselves, for a desktop that shows none.

use unicode_width::UnicodeWidthChar;

use crate::dos::render::{Blink, Look, Monitor};
use crate::dos::screen::color::WHITE;
use crate::dos::screen::wrap::wrap;
use crate::dos::screen::{
    CELL_HEIGHT, CELL_WIDTH, Cell, CursorShape, Glyph, MAX_SIZE, Screen, cp437,
};

const ROWS: usize = 2;
/// The pixels above and below the text, together.
const PADDING: usize = 4;
const BACKGROUND: u32 = 0x30_30_30;

#[derive(Default)]
pub(super) struct Caption {
    monitor: Monitor,
    /// The title and the width that it was drawn for.
    drawn: (String, usize),
}

impl Caption {
    pub(super) fn height(width: usize) -> usize {
        (ROWS * CELL_HEIGHT + PADDING) * zoom(width)
    }

    /// Returns whether it had to draw.
    pub(super) fn update(&mut self, title: &str, width: usize) -> bool {
        let is_new = (&*self.drawn.0, self.drawn.1) != (title, width);
        if is_new {
            let screen = laid_out(title, width / zoom(width) / CELL_WIDTH);
            self.monitor.update(&screen, Blink::LIT, Look::Sharp, (width, Self::height(width)));
            self.drawn = (title.to_owned(), width);
        }
        is_new
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = u32> {
        self.monitor.pixels().iter().map(|&pixel| pixel.max(BACKGROUND))
    }
}

fn zoom(width: usize) -> usize {
    width.div_ceil(MAX_SIZE.0 * CELL_WIDTH).max(1)
}

/// The title in centred rows. One that is too long loses its start, since the news comes last.
fn laid_out(title: &str, columns: usize) -> Screen {
    let columns = columns.max(2);
    let mut tails = title.match_indices(' ').map(|(at, _)| format!("...{}", &title[at..]));
    let wrapped = |text: &str| wrap(text, columns, 0, |ch| cells(&glyph(ch)));
    let mut rows = wrapped(title);
    while let Some(tail) = tails.next().filter(|_| rows.len() > ROWS) {
        rows = wrapped(&tail);
    }
    let mut screen = Screen::new((columns, rows.len().min(ROWS)));
    screen.cursor_shape = CursorShape::Hidden;
    for (row, text) in rows.iter().enumerate() {
        let glyphs: Vec<_> = text.chars().map(glyph).collect();
        let mut column = columns.saturating_sub(glyphs.iter().map(cells).sum()) / 2;
        for glyph in glyphs {
            screen.put(column, row, Cell::new(glyph, WHITE));
            column += cells(&glyph);
        }
    }
    screen
}

fn glyph(ch: char) -> Glyph {
    match cp437::from_char(ch) {
        Some(byte) => Glyph::Byte(byte),
        None if ch.width() == Some(2) => Glyph::Left(ch),
        None => Glyph::Foreign(ch),
    }
}

fn cells(glyph: &Glyph) -> usize {
    1 + usize::from(matches!(glyph, Glyph::Left(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_centred_and_a_long_one_keeps_its_news() {
        assert_eq!(laid_out("贪吃蛇.c", 12).text(), "  贪吃蛇.c\n");
        let title = "turbosnake ring - Paused, press any key";
        assert_eq!(laid_out(title, 25).text(), "turbosnake ring - Paused,\n      press any key\n");
        assert_eq!(laid_out(title, 14).text(), "... - Paused,\npress any key\n");
    }

    #[test]
    fn it_fills_a_window_of_any_width() {
        let mut caption = Caption::default();
        for width in [1, 17, 720, 2251, 8000] {
            assert!(caption.update("turbosnake - Saved turbosnake-001.png", width));
            assert_eq!(caption.pixels().count(), width * Caption::height(width));
        }
    }
}
