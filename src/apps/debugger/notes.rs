//! What lasts from one run of the debugger to the next.

use std::collections::{BTreeMap, BTreeSet};

use crate::tui::styled_text::Text;

/// A file's name, and a line's number in it.
pub(crate) type SourceLine = (String, usize);

#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    pub(crate) breakpoints: BTreeSet<SourceLine>,
    /// Expressions.
    pub(crate) watches: Vec<String>,
    /// Where the cursor was when the user left.
    pub(crate) left_at: Option<SourceLine>,
    /// The text of each breakpoint's line then, by which it is found again after an edit. An editor
    /// that moves the breakpoints itself leaves this empty.
    pub(crate) breakpoint_texts: BTreeMap<SourceLine, Text>,
}

/// Where the program first pauses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Start {
    #[default]
    FirstStatement,
    /// At this line, or at a breakpoint before it.
    Line(String, usize),
    Breakpoint,
}
