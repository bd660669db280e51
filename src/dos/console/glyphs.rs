//! Loading glyphs of a program's own into the font.

use std::sync::Arc;

use super::Console;
use crate::dos::render::{BUILT_IN_FONT, widened};
use crate::dos::screen::{CELL_HEIGHT, Lines, cp437};

impl Console {
    /// Gives a character of CP437 a picture of your own, as DOS games did through interrupt 10h.
    /// It changes at once wherever a text screen shows it. A terminal and
    /// [`Screen::text`](crate::Screen::text) still show `ch`, so choose one that looks alike.
    ///
    /// `rows` has a byte for each of 16 rows, with the high bit on the left. A cell's ninth column
    /// is blank, except that the characters from `└` to `▀` (bytes C0 to DF) repeat the eighth.
    /// It does nothing and returns false if CP437 lacks `ch`, or in a graphics mode.
    ///
    /// ```
    /// use turbosnake::{Console, Renderer, color};
    ///
    /// let mut con = Console::builder().headless();
    /// let apple = [0, 0x08, 0x10, 0x6C, 0xFE, 0xBE, 0xBE, 0xFE, 0xFE, 0x7C, 0x28, 0, 0, 0, 0, 0];
    /// assert!(con.load_glyph('♥', apple));
    /// con.write_at(1, 1, color::LIGHTRED, '♥');
    /// assert!(con.screen().text().starts_with('♥'));
    ///
    /// let mut renderer = Renderer::new();
    /// renderer.draw(con.screen());
    /// assert_eq!(renderer.pixels()[720 + 4], 0xFF5555); // the tip of the stalk
    /// ```
    pub fn load_glyph(&mut self, ch: char, rows: [u8; CELL_HEIGHT]) -> bool {
        let Some(byte) = cp437::from_char(ch) else { return false };
        if self.is_graphic() {
            return false;
        }
        *self.lines_mut(byte) = rows.map(|bits| widened(byte, bits));
        true
    }

    /// The glyph of `byte`, to be changed.
    pub(super) fn lines_mut(&mut self, byte: u8) -> &mut Lines {
        let characters = self.screen.font.characters.get_or_insert_with(|| Arc::new(BUILT_IN_FONT));
        &mut Arc::make_mut(characters)[usize::from(byte)]
    }
}

#[cfg(test)]
mod tests {
    use crate::{Console, Renderer};

    #[test]
    fn a_new_glyph_is_redrawn_in_place_and_leaves_earlier_screens_alone() {
        let mut con = Console::builder().headless();
        con.write_at(1, 2, 15, "A─");
        let before = con.screen().clone();
        let mut renderer = Renderer::new();
        renderer.draw(&before);
        let built_in = renderer.pixels().to_vec();

        assert!(con.load_glyph('A', [0x81; 16]) && con.load_glyph('─', [0x81; 16]));
        assert!(!con.load_glyph('蛇', [0; 16]));
        assert!(renderer.draw(con.screen()) && !renderer.draw(con.screen()));
        let lit = renderer.row(16)[..18].iter().map(|&pixel| if pixel == 0 { '.' } else { '#' });
        assert_eq!(String::from_iter(lit), "#......#.#......##");
        assert_eq!(con.screen().text(), before.text());

        renderer.draw(&before);
        assert!(renderer.pixels() == built_in);
    }
}
