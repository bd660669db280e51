//! Warnings about calls that do nothing: here, or on a real PC too.

use std::mem;

use crate::dos::console::Console;

/// A run shows no more than this of one kind.
const MAX_OF_ONE_KIND: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    #[error("turbosnake lacks interrupt {number:02X}h with AX={ax:04X}h, so this does nothing")]
    Service { number: u8, ax: u16 },
    #[error("turbosnake lacks the device at port {0:X}h, so this reads 0")]
    PortRead(u16),
    #[error("turbosnake lacks what this write to port {0:X}h asks for, so it does nothing")]
    PortWrite(u16),
    #[error("turbosnake lacks the escape sequence `\\033{0}`, so it does nothing")]
    Sequence(String),
    #[error("turbosnake lacks the command `{0}`, and starts no other program")]
    Command(String),
    #[error("no printer or serial port is attached, so what is sent to one is lost")]
    Unattached,
    /// A function of the library, and what it does in place of its job.
    #[error("`{name}` {effect}")]
    Function { name: String, effect: String },
}

impl Warning {
    /// Whether one fix serves for both.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::BelowTheScreen { .. }, Self::BelowTheScreen { .. }) => true,
            (&Self::Service { number, ax }, &Self::Service { number: its_number, ax: its_ax }) => {
                // The mouse's services have their number in AL, and the others in AH.
                number == its_number && ax >> 8 == its_ax >> 8 && (number != 0x33 || ax == its_ax)
            }
            // A device has a few ports in a row.
            (
                Self::PortRead(port) | Self::PortWrite(port),
                Self::PortRead(its_port) | Self::PortWrite(its_port),
            ) => port / 8 == its_port / 8,
            (Self::Sequence(text), Self::Sequence(its_text)) => {
                text.chars().last() == its_text.chars().last()
            }
            _ => self == other,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Warnings {
    unread: Vec<Warning>,
    raised: Vec<Warning>,
    are_muted: bool,
}

impl Console {
    /// An escape sequence that does nothing here.
    pub(in crate::dos::console) fn ignore_sequence(&mut self, after_escape: &str) {
        self.warn_once(Warning::Sequence(after_escape.into()));
    }

    /// Adds a warning, unless one like it has been raised.
    pub(crate) fn warn_once(&mut self, warning: Warning) {
        let Warnings { unread, raised, are_muted } = &mut self.emulation.warnings;
        let is_new = !raised.iter().any(|old| old.is_like(&warning));
        let kind = mem::discriminant(&warning);
        let kin = raised.iter().filter(|&old| mem::discriminant(old) == kind);
        if is_new && !*are_muted && kin.count() < MAX_OF_ONE_KIND {
            raised.push(warning.clone());
            unread.push(warning);
        }
    }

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
