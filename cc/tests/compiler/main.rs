//! Tests of the compiler and the machine together, with a library of a few lines.

mod fuzz;
mod generated;
mod limits;
mod messages;
mod models;
mod modern;
mod parts;
mod pointers;
mod strictness;
mod support;
mod sweeps;
mod templates;
mod topics;
mod units;
