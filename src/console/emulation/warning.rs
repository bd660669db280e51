//! Warnings about calls that had no effect on a real PC either, and so are probably mistakes.

use std::mem::{self, Discriminant};

use crate::console::Console;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error(
        "gotoxy({x}, {y}) is ignored, since the screen has 25 rows; if the program was written \
         for 50, run it with --rows 50"
    )]
    BelowTheScreen { x: i32, y: i32 },
    #[error(
        "a typed line holds {length} characters, and the rest is dropped; press Enter sooner, or \
         give the text with --input"
    )]
    LineIsFull { length: usize },
}

#[derive(Clone, Default)]
pub(super) struct Warnings {
    unread: Vec<Warning>,
    raised: Vec<Discriminant<Warning>>,
    are_muted: bool,
}

impl Warnings {
    /// Adds a warning unless one of its kind has been raised, since one fix serves for all.
    pub(super) fn raise_once(&mut self, warning: Warning) {
        let kind = mem::discriminant(&warning);
        if !self.are_muted && !self.raised.contains(&kind) {
            self.raised.push(kind);
            self.unread.push(warning);
        }
    }
}

impl Console {
    #[inline]
    pub(crate) fn has_warnings(&self) -> bool {
        !self.emulation.warnings.unread.is_empty()
    }

    pub(crate) fn mute_warnings(&mut self) {
        self.emulation.warnings.are_muted = true;
    }

    /// The warnings since the last call. Whoever runs the program knows their line.
    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        mem::take(&mut self.emulation.warnings.unread)
    }
}
