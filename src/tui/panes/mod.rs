//! The panes that the debugger and the comparison's stepper share, in the colours of Turbo C's
//! editor.

mod draw;
mod screen;
mod source;
mod text;

pub(crate) use draw::{SIZE, in_editor, inside, keep_in_view, pane, scroll_hints, wrapped, write};
pub(crate) use screen::{Inset, Placement, draw_screen};
pub(crate) use source::{C_KEYWORDS, LIT, highlight, numbered_rows};
pub(crate) use text::{Text, Tone};
