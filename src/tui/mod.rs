//! What the screens of turbosnake itself are drawn with.

pub(crate) mod panes;
pub(crate) mod widgets;
