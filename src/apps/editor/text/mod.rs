//! Text and its editing, with no knowledge of files on disk or of the screen.

mod buffer;
mod columns;
mod editing;
mod file_format;
mod motion;
mod search;

pub(crate) use buffer::{Line, split_lines};
pub(super) use buffer::{Position, Selection, Splice};
pub(super) use columns::glyph_of;
pub(super) use editing::TextArea;
pub(crate) use file_format::{FileFormat, Unencodable};
pub(super) use motion::{Motion, Reach};
pub(super) use search::Query;
