//! The C and C++ compiler of turbosnake, and the machine that runs its programs.
//!
//! [`compile`] turns sources into a [`Program`], and a [`Machine`] runs it. Neither has any I/O,
//! thread or clock: headers come through [`Files`], and library calls go out as an [`Event`].
//!
//! This crate is a part of turbosnake, and its API may change with any release of that.

mod address;
mod bounds;
mod bytecode;
mod catalogue;
mod compile;
mod diagnostic;
mod encoding;
mod fold;
pub mod format;
mod front;
mod ids;
mod includes;
pub mod lex;
mod limits;
mod link;
mod literal;
mod long_double;
mod lower;
mod machine;
mod model;
mod names;
mod options;
mod parts;
mod preprocess;
mod program;
mod quota;
mod records;
mod report;
mod runtime_types;
mod settings;
mod source;
mod survey;
pub mod symbols;
mod token;
mod tree;
mod types;
mod unwinding;
mod word;
mod workspace;

pub use address::far_linear;
pub use compile::compile;
pub use diagnostic::{Diagnostic, Fix, Note, Place, Severity};
pub use includes::library_includes;
pub use limits::COMPILER_STACK;
pub use long_double::LongDouble;
pub use machine::{
    Devices, Event, Fault, Frame, Guard, Guards, MAIN_THREAD, Machine, Memory, Object, PlainCall,
    Registers, Shortcut, Snapshot, ThreadId, Trap, Uncaught, Value,
};
pub use model::{Model, Scalar};
pub use options::{Build, Files, Library, Options};
pub use parts::is_part as is_header_part;
pub use program::Program;
pub use quota::{Admission, WarningQuota};
pub use records::RawRecord;
pub use rustc_apfloat;
pub use settings::{Define, Settings};
pub use source::{Source, extension};
pub use symbols::Symbols;
