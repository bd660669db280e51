//! What the screens of turbosnake itself are drawn with, in the manner of Turbo Vision.
//!
//! Everything is written straight into the Console's cells. Positions count from 0, and what does
//! not fit is dropped. A screen notes its [`targets`] while it draws, and reads input through them.

pub(crate) mod draw;
pub(crate) mod form;
pub(crate) mod gesture;
pub(crate) mod highlight;
pub(crate) mod key_bar;
pub(crate) mod label;
pub(crate) mod menu_bar;
pub(crate) mod message_list;
pub(crate) mod pane;
pub(crate) mod screen_view;
pub(crate) mod source_view;
pub(crate) mod styled_text;
pub(crate) mod targets;
pub(crate) mod text_field;
