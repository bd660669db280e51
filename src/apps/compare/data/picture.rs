//! What the stepper and the page show of a port's data.

use crate::tui::styled_text::{Style, Text};

pub(crate) struct Picture {
    pub(crate) rows: Vec<Text>,
    /// Names with their values.
    pub(crate) facts: Vec<String>,
    pub(crate) caption: String,
}

/// A slot of the ring, or a node of a list.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    pub(crate) label: String,
    /// What points at it, or what else it is called.
    pub(crate) name: Option<&'static str>,
    pub(crate) value: String,
    pub(crate) style: Style,
}
