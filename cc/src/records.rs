//! The sizes, in every model, of what a program reads from files as raw bytes.

use crate::model::Model;

/// A type that the program gives to `fread` or its kin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RawRecord {
    /// As messages show it, such as `struct student`.
    pub title: String,
    /// In the program's own model.
    pub size: u32,
    /// The models in which its size differs, each with that size.
    pub other_sizes: Vec<(Model, u32)>,
    /// It is a lone number, such as an `int`.
    pub is_number: bool,
}
