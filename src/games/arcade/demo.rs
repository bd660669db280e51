//! A small game that plays by itself, for the menu.

use super::autopilot::{Autopilot, Method};
use super::layout::{Ground, Layout, Point};
use super::maze::Maze;
use super::paint::{Cast, Painter};
use super::rules::{Board, START_LENGTH};
use super::setup::{Field, Setup};
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::tui::draw::{fill, halves};

/// In field cells. The small maze has this size too.
pub(crate) const DEMO_SIZE: (usize, usize) = (19, 8);
const SMALL_MAZE: &str = include_str!("mazes/demo.txt");
const FIRST_LENGTH: usize = 10;
/// With more segments than this the picture is crowded, and the demo starts over.
const MOST_SEGMENTS: usize = 50;

pub(crate) struct Demo {
    board: Board,
    pilot: Autopilot,
    cast: Cast,
    seed: u64,
}

impl Demo {
    /// A miniature of the setup's field and snakes.
    pub(crate) fn new(setup: &Setup, seed: u32) -> Self {
        let maze = SMALL_MAZE.parse::<Maze>().ok().filter(|_| setup.field == Field::Mazes);
        let layout = (maze.and_then(|maze| maze.layout(setup.snakes())))
            .unwrap_or_else(|| Layout::open(DEMO_SIZE, setup.field == Field::Wrap, setup.snakes()));
        Self::on(layout, Cast::of(setup), seed.into())
    }

    fn on(layout: Layout, cast: Cast, seed: u64) -> Self {
        let snakes = layout.starts.len();
        let board = Board::new(layout, (FIRST_LENGTH / snakes).max(START_LENGTH), seed);
        Self { board, pilot: Autopilot::new(Method::Navigating, snakes), cast, seed }
    }

    pub(crate) fn step(&mut self) {
        let segments: usize = self.board.snakes().iter().map(|snake| snake.length()).sum();
        if segments > MOST_SEGMENTS || self.board.is_over() || self.pilot.has_given_up(&self.board)
        {
            *self = Self::on(self.board.layout().clone(), self.cast, self.seed + 1);
        }
        self.pilot.steer(&mut self.board);
        self.board.step();
    }

    pub(crate) fn draw(&self, con: &mut Console, space: Rect) {
        fill(con, space, on(WHITE, BLUE), ' ');
        Painter::centered(&self.board, space, BLUE, self.cast).all(con, &self.board);
    }
}

/// Draws the maze at which `setup` starts, with half a character for each of its cells.
pub(crate) fn draw_map(con: &mut Console, space: Rect, setup: &Setup) {
    let Ok(layout) = setup.lay_out(setup.start - 1) else { return };
    let color = |x, y| match layout.ground_at(Point { x, y }) {
        _ if layout.starts.first() == Some(&Point { x, y }) => GREEN,
        Ground::Wall => BROWN,
        Ground::Gate(_) => CYAN,
        Ground::Mouth(_) => BLACK,
        Ground::Barren | Ground::Fertile => BLUE,
    };
    halves(con, Rect::new(space.left, space.top, layout.width, layout.height / 2), color);
}
