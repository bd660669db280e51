//! The arcade game: a pure function of its setup, the seed and the keys.
//!
//! `layout`, `board`, `opponent` and `game` decide what happens under a version of the [`Rules`],
//! and draw nothing. `sprites`, `paint`, `view`, `dialog` and `finale` draw, and decide nothing.
//! `session` joins them to the keys and the clock, and hands what is worth keeping to a
//! [`ScoreSink`].

mod autopilot;
#[cfg(feature = "unstable-internals")]
pub(crate) mod bench_board;
mod board;
mod campaign;
mod controls;
mod daily;
mod demo;
mod dialog;
mod dice;
mod finale;
mod game;
mod high_score;
mod layout;
mod map;
mod maze;
mod opponent;
mod paint;
mod rerun;
mod rules;
mod session;
mod setup;
mod sprites;
mod survey;
mod tape;
#[cfg(test)]
mod tests;
mod tunes;
mod tunnels;
mod view;
mod words;

pub(crate) use board::{MAX_OPPONENTS, MAX_PLAYERS};
pub(crate) use campaign::{MAZES, maze_name};
pub(crate) use controls::Controls;
pub(crate) use daily::day_of;
pub(crate) use demo::{DEMO_SIZE, Demo};
pub(crate) use dialog::{TABLE_WIDTH, draw_table};
pub(crate) use high_score::ScoreSink;
pub(crate) use map::draw_map;
pub(crate) use paint::Sight;
pub(crate) use rules::Rules;
pub(crate) use session::{Ending, play};
pub(crate) use setup::{Field, SKILLS, Setup};
pub(crate) use tape::Tape;
pub(crate) use tunes::MEAL;

/// The columns and rows of cells that fit inside the frame.
pub(crate) const FIELD_SIZE: (usize, usize) = (39, 22);
