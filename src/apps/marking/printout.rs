//! What a program printed, in order, with what was typed kept apart from it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::dos::console::{Observer, Origin};
use crate::turbo_c::run::Typist;

/// A program that prints more than this is taken to be in an endless loop.
pub(super) const MAX_BYTES: usize = 1 << 20;
/// How the screen shows it.
pub(super) const END_OF_INPUT: &str = "^Z";
/// More than any screen has.
const ROWS_PER_SCREEN: usize = 100;

/// Every position is an offset in `text`.
#[derive(Default)]
pub(super) struct Printout {
    pub(super) text: String,
    /// Each piece of typed text, and where it was typed.
    pub(super) echoes: Vec<(Place, String)>,
    /// Where the program first took something from its input, or 0 if it never did.
    pub(super) after_input: usize,
    pub(super) pieces: Vec<Piece>,
    /// Wherever a row starts, or the cursor has jumped.
    pub(super) places: Vec<Place>,
}

impl Printout {
    /// What it printed after it first read input.
    pub(super) fn reply(&self) -> &str {
        &self.text[self.after_input..]
    }

    /// Where the end of the input was typed, or else the end of the text.
    fn end_of_input(&self) -> usize {
        let echo = self.echoes.iter().find(|(_, typed)| typed.contains(END_OF_INPUT));
        echo.map_or(self.text.len(), |(at, _)| at.start)
    }

    pub(super) fn goes_on_after_end_of_input(&self) -> bool {
        !self.text[self.end_of_input()..].trim().is_empty()
    }

    /// Whether it printed at most a prompt between the last of its input and its next read.
    pub(super) fn is_still_asking(&self) -> bool {
        let end = self.end_of_input();
        let is_input =
            |(at, typed): &&(Place, String)| at.start <= end && !typed.starts_with(END_OF_INPUT);
        let Some((last, _)) = self.echoes.iter().rfind(is_input) else { return true };
        self.text[last.start..end].lines().filter(|line| !line.trim().is_empty()).count() <= 1
    }

    /// Drops what was printed after the input had run out.
    pub(super) fn cut_at_end_of_input(&mut self) {
        let end = self.end_of_input();
        self.text.truncate(end);
        self.after_input = self.after_input.min(end);
        self.echoes.retain(|(at, _)| at.start <= end);
        self.pieces.retain(|piece| piece.start < end);
        self.places.retain(|place| place.start < end);
    }

    /// The text from each place to the next.
    pub(super) fn stretches(&self) -> impl Iterator<Item = (Place, &str)> {
        let ends = self.places.iter().skip(1).map(|next| next.start).chain([self.text.len()]);
        self.places.iter().zip(ends).map(|(place, end)| (*place, &self.text[place.start..end]))
    }
}

/// The text of one call of the library, or of one part of a `printf`.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) start: usize,
    /// Which of the program's calls printed it.
    pub(super) site: u64,
    /// `None` if the call has no format.
    pub(super) origin: Option<Origin>,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) start: usize,
    /// It counts on when the screen scrolls or is cleared.
    pub(super) row: usize,
    pub(super) column: usize,
}

/// Makes a [`Printout`] of a run.
pub(super) struct Printer {
    typist: Rc<RefCell<Typist>>,
    out: Printout,
    has_printed_since_input: bool,
    site: u64,
    origin: Option<Origin>,
    starts_piece: bool,
    /// Where the last character left the cursor.
    cursor: (usize, usize),
    /// How many rows have left the screen.
    rows_gone: usize,
    /// The cursor has gone back, or the screen has been cleared, since the last character.
    starts_over: bool,
}

impl Printer {
    pub(super) fn new(typist: Rc<RefCell<Typist>>) -> Self {
        Self {
            typist,
            out: Printout::default(),
            has_printed_since_input: false,
            site: 0,
            origin: None,
            starts_piece: true,
            cursor: (0, 0),
            rows_gone: 0,
            starts_over: false,
        }
    }

    pub(super) fn begin_call(&mut self, site: u64) {
        self.site = site;
        self.origin = None;
        self.starts_piece = true;
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.out.text.len() >= MAX_BYTES
    }

    pub(super) fn finish(&mut self) -> Printout {
        self.note_first_read();
        std::mem::take(&mut self.out)
    }

    fn note_first_read(&mut self) {
        if !self.has_printed_since_input && !self.typist.borrow().answers().is_empty() {
            self.has_printed_since_input = true;
            self.out.after_input = self.out.text.len();
        }
    }

    fn is_at_line_start(&self) -> bool {
        match self.out.echoes.last() {
            Some((at, echo)) if at.start == self.out.text.len() => echo.ends_with('\n'),
            _ => self.out.text.is_empty() || self.out.text.ends_with('\n'),
        }
    }

    /// If the cursor has jumped since the last character, adds blanks or a new line, so that
    /// unrelated text is not joined.
    fn follow_cursor(&mut self, (column, row): (usize, usize)) {
        let is_further = row == self.cursor.1 && column >= self.cursor.0;
        if is_further && !self.starts_over {
            self.out.text.extend((self.cursor.0..column).map(|_| ' '));
        } else if !self.is_at_line_start() {
            self.out.text.push('\n');
        }
    }

    fn echo(&mut self, ch: char, (column, row): (usize, usize)) {
        let place = Place { start: self.out.text.len(), row: self.rows_gone + row, column };
        match self.out.echoes.last_mut() {
            _ if ch.is_control() && ch != '\n' => {}
            Some((at, echo)) if at.start == place.start => echo.push(ch),
            _ => self.out.echoes.push((place, ch.into())),
        }
    }

    /// What was printed before the last read can no longer be erased.
    fn erase(&mut self) {
        let out = &mut self.out;
        let settled = out.echoes.last().map_or(0, |(at, _)| at.start).max(out.after_input);
        if out.text.len() > settled {
            out.text.pop();
            out.pieces.pop_if(|piece| piece.start >= out.text.len());
            out.places.pop_if(|place| place.start >= out.text.len());
        }
    }

    fn print(&mut self, ch: char, (column, row): (usize, usize)) {
        let start = self.out.text.len();
        if std::mem::take(&mut self.starts_piece) {
            self.out.pieces.push(Piece { start, site: self.site, origin: self.origin });
        }
        let follows_echo = self.out.echoes.last().is_some_and(|(at, _)| at.start == start);
        if column == 0 || (column, row) != self.cursor || follows_echo || self.is_at_line_start() {
            self.out.places.push(Place { start, row: self.rows_gone + row, column });
        }
        self.out.text.push(ch);
    }
}

impl Observer for Printer {
    fn follows_origins(&self) -> bool {
        true
    }

    fn origin(&mut self, origin: Origin) {
        self.origin = Some(origin);
        self.starts_piece = true;
    }

    fn wrote(&mut self, ch: char, from: (usize, usize), to: (usize, usize), is_echo: bool) {
        if self.is_flooded() || self.origin == Some(Origin::System) {
            return;
        }
        self.note_first_read();
        if !ch.is_control() {
            self.follow_cursor(from);
        }
        if is_echo {
            self.echo(ch, from);
        } else if ch == '\x08' && to != from {
            self.erase();
        } else if ch == '\n' || !ch.is_control() {
            self.print(ch, from);
        }
        let ends_row = ch == '\n' || (!ch.is_control() && to.0 < from.0);
        if ends_row && to.1 == from.1 {
            self.rows_gone += 1;
        }
        self.cursor = to;
        self.starts_over = ch == '\r';
    }

    fn cleared(&mut self) {
        self.starts_over = true;
        self.rows_gone += ROWS_PER_SCREEN;
    }
}
