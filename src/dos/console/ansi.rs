//! The escape sequences of ANSI.SYS, and of terminals and newer Windows consoles, in a C program's
//! output.

mod colors;
mod editing;
mod parse;
mod perform;

use std::ops::Range;

use super::{Console, Platform};
use crate::dos::screen::{Cell, Rect, Screen};

#[derive(Clone, Default)]
pub(super) struct Ansi {
    /// ANSI.SYS knew few ways to start a sequence, so on DOS `←Exit` is text.
    pub(super) is_terminal: bool,
    state: parse::Parsing,
    /// The colours that a sequence has chosen for later output, if any.
    pub(super) attribute: Option<u8>,
    emphasis: colors::Emphasis,
    /// Small letters show as the lines of boxes.
    draws_lines: bool,
    pub(super) wrapping: Wrapping,
    /// The rows that scroll, unless all do.
    margins: Option<Range<usize>>,
    saved: Saved,
    /// The first screen, while the second one is in use.
    covered: Option<Box<Screen>>,
}

/// What standard output does after a character in the last column.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Wrapping {
    #[default]
    AtOnce,
    /// A terminal moves to the next row only when another character comes.
    Late,
    Never,
}

#[derive(Clone, Copy, Default)]
struct Saved {
    cursor: (usize, usize),
    style: Option<colors::Style>,
}

impl Ansi {
    /// Whether even plain text must go through [`Console::take_escape`].
    pub(super) fn needs_every_byte(&self) -> bool {
        self.draws_lines || !matches!(self.state, parse::Parsing::Outside)
    }
}

impl Console {
    /// The rows that a sequence has confined scrolling to.
    #[inline]
    pub(super) fn scrolling_region(&self) -> Option<Rect> {
        let rows = self.ansi.margins.as_ref()?;
        let whole = self.screen.area();
        (rows.end <= whole.bottom).then_some(Rect { top: rows.start, bottom: rows.end, ..whole })
    }

    fn style(&self) -> colors::Style {
        let attribute = match self.platform {
            Platform::Dos => self.ansi.attribute.unwrap_or(Cell::NORMAL),
            Platform::Windows => self.attribute,
        };
        let has_bright_backgrounds = self.screen.bright_backgrounds;
        colors::Style { attribute, emphasis: self.ansi.emphasis, has_bright_backgrounds }
    }

    fn set_style(&mut self, style: colors::Style) {
        self.ansi.emphasis = style.emphasis;
        match self.platform {
            Platform::Dos => self.ansi.attribute = Some(style.attribute),
            Platform::Windows => self.attribute = style.attribute,
        }
    }
}

#[cfg(all(test, feature = "apps"))]
mod tests;
