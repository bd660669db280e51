//! The arcade game: a pure function of its setup, the seed and the keys.
//!
//! `layout`, `rules` and `game` decide what happens, and draw nothing. `paint`, `view` and `dialog`
//! draw, and decide nothing. `session` joins them to the keys and the clock.

mod autopilot;
mod demo;
mod dialog;
mod game;
mod layout;
mod maze;
mod paint;
mod rules;
mod session;
mod setup;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-internals")]
pub(crate) mod treadmill;
mod view;

pub(crate) use demo::{DEMO_SIZE, Demo};
pub(crate) use dialog::{TABLE_WIDTH, draw_table};
pub(crate) use session::play;
pub(crate) use setup::{Field, Setup};

/// Recordings carry this. Any change in what a seed and keys lead to needs a new number, and the
/// old rules must stay for the old number.
pub(crate) const RULES_VERSION: u32 = 1;

/// The columns and rows of cells that fit inside the frame.
const FIELD_SIZE: (usize, usize) = (39, 22);
