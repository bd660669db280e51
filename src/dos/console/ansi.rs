//! The escape sequences of ANSI.SYS, and of terminals and newer Windows consoles, in a C program's
//! output.

mod colors;

use super::{Console, Platform};
use crate::dos::screen::{Cell, CursorShape, Glyph, Rect};

const ESCAPE: Glyph = Glyph::Byte(0x1B);
const BELL: Glyph = Glyph::Byte(0x07);
/// The rest of a longer sequence is taken in, and dropped.
const MAX_LENGTH: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Ansi {
    /// ANSI.SYS knew only `Esc [`, so on DOS `←Exit` is text.
    pub(super) is_terminal: bool,
    state: Parsing,
    /// The colours that a sequence has chosen for later output, if any.
    pub(super) attribute: Option<u8>,
    is_reversed: bool,
    saved_cursor: (usize, usize),
}

#[derive(Clone, Default)]
enum Parsing {
    #[default]
    Outside,
    /// A call ended with Esc, which was drawn as `←` over this cell. The next may go on with `[`.
    AfterArrow { at: (usize, usize), covered: Cell },
    /// After `Esc [`, with the parameters so far.
    Control(String),
    /// After `Esc ]`, with the text so far.
    Command(String),
}

impl Ansi {
    pub(super) fn is_inside_sequence(&self) -> bool {
        !matches!(self.state, Parsing::Outside)
    }
}

impl Console {
    /// If `glyphs` begin or continue an escape sequence, takes in its next part and returns how
    /// many glyphs that was. Otherwise returns 0, and an Esc prints as `←`.
    pub(super) fn take_escape(&mut self, glyphs: &[Glyph]) -> usize {
        let (state, taken) = match (std::mem::take(&mut self.ansi.state), glyphs) {
            (Parsing::AfterArrow { at, covered }, [Glyph::Byte(b'['), ..])
                if self.screen.cursor() == (at.0 + 1, at.1) =>
            {
                self.put(at.0, at.1, covered);
                self.screen.move_cursor(at.0, at.1);
                self.report_written('\x08', (at.0 + 1, at.1));
                (Parsing::Control(String::new()), 1)
            }
            (Parsing::Control(so_far), &[Glyph::Byte(byte @ b' '..=b'?'), ..]) => {
                (Parsing::Control(extended(so_far, byte.into())), 1)
            }
            (Parsing::Control(parameters), &[Glyph::Byte(letter @ b'@'..=b'~'), ..]) => {
                if !self.carry_out(letter, &parameters) {
                    self.ignore_sequence(&format!("[{parameters}{}", char::from(letter)));
                }
                (Parsing::Outside, 1)
            }
            (Parsing::Command(text), [BELL, ..] | [ESCAPE, Glyph::Byte(b'\\'), ..]) => {
                self.carry_out_command(&text);
                (Parsing::Outside, if glyphs[0] == BELL { 1 } else { 2 })
            }
            (Parsing::Command(text), &[glyph, ..]) if !matches!(glyph, Glyph::Byte(..b' ')) => {
                (Parsing::Command(extended(text, Cell::new(glyph, 0).char().unwrap_or(' '))), 1)
            }
            (_, [ESCAPE, rest @ ..]) => self.begin_sequence(rest),
            _ => (Parsing::Outside, 0),
        };
        self.ansi.state = state;
        taken
    }

    /// `glyphs` follow an Esc, which counts among those that are taken.
    fn begin_sequence(&mut self, glyphs: &[Glyph]) -> (Parsing, usize) {
        let (column, row) = self.screen.cursor();
        match *glyphs {
            [Glyph::Byte(b'['), ..] => return (Parsing::Control(String::new()), 2),
            [Glyph::Byte(b'c'), ..] => {
                self.carry_out(b'm', "0");
                self.carry_out(b'J', "2");
                self.setcursortype(CursorShape::Normal);
            }
            _ if !self.ansi.is_terminal => return (Parsing::Outside, 0),
            [] => {
                let covered = self.screen.row(row)[column];
                return (Parsing::AfterArrow { at: (column, row), covered }, 0);
            }
            [Glyph::Byte(b']'), ..] => return (Parsing::Command(String::new()), 2),
            [Glyph::Byte(b'(' | b')'), Glyph::Byte(b'B'), ..] => return (Parsing::Outside, 3),
            [
                Glyph::Byte(first @ (b'(' | b')' | b'#' | b'%')),
                Glyph::Byte(last @ b'0'..=b'Z'),
                ..,
            ] => {
                self.ignore_sequence(&String::from_iter([first, last].map(char::from)));
                return (Parsing::Outside, 3);
            }
            [Glyph::Byte(b'7'), ..] => _ = self.carry_out(b's', ""),
            [Glyph::Byte(b'8'), ..] => _ = self.carry_out(b'u', ""),
            [Glyph::Byte(b'M'), ..] => _ = self.carry_out(if row == 0 { b'T' } else { b'A' }, ""),
            // The modes of the keypad.
            [Glyph::Byte(b'=' | b'>'), ..] => {}
            [Glyph::Byte(letter @ b'0'..=b'~'), ..] => {
                self.ignore_sequence(&char::from(letter).to_string());
            }
            _ => return (Parsing::Outside, 0),
        }
        (Parsing::Outside, 2)
    }

    /// Carries out a sequence that began with `Esc [`. False if it is not known.
    fn carry_out(&mut self, letter: u8, parameters: &str) -> bool {
        if let Some(modes) = parameters.strip_prefix('?') {
            return modes.split(';').all(|mode| self.set_private_mode(letter, mode));
        }
        let number = |text: &str| text.parse::<u64>().map_or(0, |n| n.min(255) as u8);
        let numbers = Vec::from_iter(parameters.replace("::", ":").split([';', ':']).map(number));
        let count = |index: usize| numbers.get(index).map_or(1, |&n| usize::from(n.max(1)));
        let (column, row) = self.screen.cursor();
        let (x, y) = match letter {
            b'H' | b'f' => (count(1) - 1, count(0) - 1),
            b'G' | b'`' => (count(0) - 1, row),
            b'd' => (column, count(0) - 1),
            b'A' => (column, row.saturating_sub(count(0))),
            b'B' | b'e' => (column, row + count(0)),
            b'C' | b'a' => (column + count(0), row),
            b'D' => (column.saturating_sub(count(0)), row),
            b'E' => (0, row + count(0)),
            b'F' => (0, row.saturating_sub(count(0))),
            b'u' => self.ansi.saved_cursor,
            b's' => {
                self.ansi.saved_cursor = (column, row);
                return true;
            }
            b'm' => {
                self.restyle(&numbers);
                return true;
            }
            // The cursor's shape, the window's frame and the whole screen as the scrolling region.
            b'q' | b't' => return true,
            b'r' => return parameters.is_empty(),
            _ => return self.edit_screen(letter, numbers[0]),
        };
        self.screen.move_cursor(x, y);
        true
    }

    /// The sequences that erase, insert, delete and scroll.
    fn edit_screen(&mut self, letter: u8, number: u8) -> bool {
        let (column, row) = self.screen.cursor();
        let whole = self.screen.area();
        let line = Rect::new(0, row, whole.right, 1);
        let line_start = Rect { right: column + 1, ..line };
        let line_end = Rect { left: column, ..line };
        let count = usize::from(number.max(1));
        let cells = count.min(line_end.width());
        let blank = self.ansi_attribute();
        match (letter, number) {
            (b'J', 0) => {
                self.blank(line_end, blank);
                self.blank(Rect { top: row + 1, ..whole }, blank);
            }
            (b'J', 1) => {
                self.blank(Rect { bottom: row, ..whole }, blank);
                self.blank(line_start, blank);
            }
            (b'J', 2) => {
                self.blank(whole, blank);
                self.screen.move_cursor(0, 0);
                self.observers.each(|observer| observer.cleared());
            }
            // There is no scrollback to erase.
            (b'J', 3) => {}
            (b'K', 0) => self.blank(line_end, blank),
            (b'K', 1) => self.blank(line_start, blank),
            (b'K', 2) => self.blank(line, blank),
            (b'X', _) => self.blank(Rect { right: column + cells, ..line_end }, blank),
            (b'P', _) => {
                let kept = self.screen.copy(Rect { left: column + cells, ..line });
                self.blank(line_end, blank);
                self.screen.paste(Rect { right: line.right - cells, ..line_end }, kept);
            }
            (b'@', _) => {
                let kept = self.screen.copy(Rect { right: line.right - cells, ..line_end });
                self.blank(line_end, blank);
                self.screen.paste(Rect { left: column + cells, ..line }, kept);
            }
            (b'L', _) => self.scroll_down(Rect { top: row, ..whole }, count, blank),
            (b'M', _) => self.scroll_up(Rect { top: row, ..whole }, count, blank),
            (b'S', _) => self.scroll_up(whole, count, blank),
            (b'T', _) => self.scroll_down(whole, count, blank),
            _ => return false,
        }
        true
    }

    fn set_private_mode(&mut self, letter: u8, mode: &str) -> bool {
        match (letter, mode) {
            (b'l', "25") => self.setcursortype(CursorShape::Hidden),
            (b'h', "25") => self.setcursortype(CursorShape::Normal),
            // The second screen starts blank. Its last picture stays, as a run's last screen should.
            (b'h', "47" | "1047" | "1049") => return self.carry_out(b'J', "2"),
            (b'l', "47" | "1047" | "1049") => {}
            // Wrapping, which is always on, and the cursor's blinking.
            (b'h', "7") | (b'h' | b'l', "12") => {}
            _ => return false,
        }
        true
    }

    fn restyle(&mut self, codes: &[u8]) {
        let mut style = colors::Style {
            attribute: self.ansi_attribute(),
            is_reversed: self.ansi.is_reversed,
            has_bright_backgrounds: self.screen.bright_backgrounds,
        };
        style.apply(codes);
        self.ansi.is_reversed = style.is_reversed;
        match self.platform {
            Platform::Dos => self.ansi.attribute = Some(style.attribute),
            Platform::Windows => self.attribute = style.attribute,
        }
    }

    fn ansi_attribute(&self) -> u8 {
        match self.platform {
            Platform::Dos => self.ansi.attribute.unwrap_or(Cell::NORMAL),
            Platform::Windows => self.attribute,
        }
    }

    /// A sequence that began with `Esc ]`. Those other than the title only change looks.
    fn carry_out_command(&mut self, text: &str) {
        if let Some(("0" | "2", title)) = text.split_once(';') {
            self.set_title(title);
        }
    }
}

fn extended(mut text: String, ch: char) -> String {
    if text.len() < MAX_LENGTH {
        text.push(ch);
    }
    text
}

#[cfg(all(test, feature = "apps"))]
mod tests;
