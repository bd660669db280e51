//! The C and C++ compiler of turbosnake, and the machine that runs its programs.
//!
//! [`compile`] turns sources into a [`Program`], and a [`Machine`] runs it. Neither has any I/O,
//! thread or clock: headers come through [`Files`], and library calls go out as an [`Event`].
//!
//! This crate is a part of turbosnake, and its API may change with any release of that.

#![allow(dead_code)]

mod address;
mod bytecode;
mod diagnostic;
mod machine;
mod model;
mod options;
mod program;
mod source;

pub use address::far_linear;
pub use diagnostic::{Diagnostic, Note, Place, Severity};
pub use machine::{Devices, Event, Fault, Guard, Machine, Memory, Registers};
pub use model::{Model, Scalar};
pub use options::{Build, Files, Library, Options};
pub use program::Program;
pub use source::Source;

/// Compiles and links the units of one program.
pub fn compile(_units: &[Source], _files: &mut dyn Files, _options: &Options) -> Build {
    let message = "the built-in compiler cannot translate programs yet".to_owned();
    let error = Diagnostic { severity: Severity::Error, message, place: None, notes: Vec::new() };
    Build { program: None, diagnostics: vec![error], lacks_feature: true }
}
