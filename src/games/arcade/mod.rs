//! The arcade game: a pure function of its setup, the seed and the keys.
//!
//! `layout`, `rules`, `opponent` and `game` decide what happens, and draw nothing. `paint`, `view`,
//! `dialog` and `finale` draw, and decide nothing. `session` joins them to the keys and the clock,
//! and hands what is worth keeping to a [`ScoreSink`].

mod autopilot;
mod campaign;
mod controls;
mod demo;
mod dialog;
mod finale;
mod game;
mod layout;
mod ledger;
mod maze;
mod opponent;
mod paint;
mod rerun;
mod rules;
mod session;
mod setup;
mod survey;
mod tape;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-internals")]
pub(crate) mod treadmill;
mod tunes;
mod view;
mod words;

pub(crate) use campaign::{MAZES, maze_name};
pub(crate) use controls::Controls;
pub(crate) use demo::{DEMO_SIZE, Demo, draw_map};
pub(crate) use dialog::{TABLE_WIDTH, draw_table};
pub(crate) use ledger::ScoreSink;
pub(crate) use paint::{BONUS, FOOD, GATE, TUNNEL};
pub(crate) use rules::{MAX_OPPONENTS, MAX_PLAYERS};
pub(crate) use session::{Ending, play};
pub(crate) use setup::{Field, RULES_VERSION, SKILLS, Setup};
pub(crate) use tape::Tape;
pub(crate) use tunes::MEAL;

/// The columns and rows of cells that fit inside the frame.
pub(crate) const FIELD_SIZE: (usize, usize) = (39, 22);
