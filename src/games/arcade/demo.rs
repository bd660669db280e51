//! A small game that plays by itself, for the menu.

use super::autopilot::Autopilot;
use super::layout::Layout;
use super::maze::Maze;
use super::paint::Painter;
use super::rules::Board;
use super::setup::{Field, Setup};
use crate::Console;
use crate::screen::Rect;
use crate::screen::color::BLACK;

/// In field cells. The small maze has this size too.
pub(crate) const DEMO_SIZE: (usize, usize) = (19, 8);
const SMALL_MAZE: &str = include_str!("mazes/demo.txt");
const FIRST_LENGTH: usize = 10;
/// With more segments than this the picture is crowded, and the demo starts over.
const MOST_SEGMENTS: usize = 50;

pub(crate) struct Demo {
    board: Board,
    pilot: Autopilot,
    seed: u64,
}

impl Demo {
    /// A miniature of the setup's field and players.
    pub(crate) fn new(setup: &Setup, seed: u32) -> Self {
        let maze = SMALL_MAZE.parse::<Maze>().ok().filter(|_| setup.field == Field::Mazes);
        let layout = (maze.and_then(|maze| maze.layout(setup.players)))
            .unwrap_or_else(|| Layout::open(DEMO_SIZE, setup.field == Field::Wrap, setup.players));
        Self::on(layout, seed.into())
    }

    fn on(layout: Layout, seed: u64) -> Self {
        Self { board: Board::new(layout, FIRST_LENGTH, seed), pilot: Autopilot::foraging(), seed }
    }

    pub(crate) fn step(&mut self) {
        let segments: usize = self.board.snakes().iter().map(|snake| snake.length()).sum();
        if segments > MOST_SEGMENTS || self.board.is_over() || self.pilot.has_given_up(&self.board)
        {
            *self = Self::on(self.board.layout().clone(), self.seed + 1);
        }
        self.pilot.steer(&mut self.board);
        self.board.step();
    }

    pub(crate) fn draw(&self, con: &mut Console, space: Rect) {
        Painter::centered(&self.board, space, BLACK).all(con, &self.board);
    }
}
