//! A program's variables as rows of coloured text: numbers by their types, arrays as cells, and
//! linked nodes as boxes and arrows.

mod cells;
mod expression;
mod listing;
mod lost;
mod nodes;
mod reader;
mod run;
mod sheet;
mod standard;
mod subscripts;
#[cfg(test)]
mod tests;

pub(crate) use expression::evaluate;
pub(crate) use listing::Variables;
pub(crate) use reader::Reader;
pub(crate) use sheet::{Item, Named, Sheet};
pub(crate) use subscripts::Subscripts;
