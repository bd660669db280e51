//! Tests of the built program. They share one binary, so that they link once.

mod support;

mod commands;
mod reference;
