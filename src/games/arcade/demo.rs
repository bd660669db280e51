//! A small game that plays by itself, for the menu.

use super::autopilot::{Autopilot, Method};
use super::board::{Board, START_LENGTH};
use super::layout::Layout;
use super::maze::Maze;
use super::paint::{Cast, Painter};
use super::setup::{Field, Setup};
use crate::Console;
use crate::dos::screen::{Cell, Rect};
use crate::tui::draw::fill;

/// In field cells. The small maze has this size too.
pub(crate) const DEMO_SIZE: (usize, usize) = (19, 8);
const SMALL_MAZE: &str = include_str!("mazes/demo.txt");
const FIRST_LENGTH: usize = 10;
/// With more segments than this the picture is crowded, and the demo starts over.
const MAX_SEGMENTS: usize = 50;

pub(crate) struct Demo {
    board: Board,
    pilot: Autopilot,
    cast: Cast,
    seed: u64,
}

impl Demo {
    /// A miniature of the setup's field and snakes.
    pub(crate) fn new(setup: &Setup, seed: u32) -> Self {
        let snakes = setup.snakes();
        let layout = match setup.field {
            Field::Mazes => SMALL_MAZE.parse::<Maze>().ok().and_then(|maze| maze.layout(snakes)),
            Field::Wrap => Some(Layout::wrapping(DEMO_SIZE, snakes)),
            _ => None,
        };
        let layout = layout.unwrap_or_else(|| Layout::open(DEMO_SIZE, snakes));
        Self::on(layout, Cast::of(setup), seed.into())
    }

    fn on(layout: Layout, cast: Cast, seed: u64) -> Self {
        let snakes = layout.starts.len();
        let board = Board::new(layout, (FIRST_LENGTH / snakes).max(START_LENGTH), seed);
        Self { board, pilot: Autopilot::new(Method::Navigating, snakes), cast, seed }
    }

    pub(crate) fn step(&mut self) {
        let segments: usize = self.board.snakes().iter().map(|snake| snake.length()).sum();
        if segments > MAX_SEGMENTS || self.board.is_over() || self.pilot.has_given_up(&self.board) {
            *self = Self::on(self.board.layout().clone(), self.cast, self.seed + 1);
        }
        self.pilot.steer(&mut self.board);
        self.board.step();
    }

    pub(crate) fn draw(&self, con: &mut Console, space: Rect) {
        fill(con, space, Cell::NORMAL, ' ');
        Painter::centered(self.board.layout(), 0, space, self.cast).all(con, &self.board);
    }
}
