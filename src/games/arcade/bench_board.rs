//! The arcade's rules on a large field, for the benchmarks.

use super::board::Board;
use super::layout::{Direction, Layout};

const SIDE: usize = 200;

/// A snake that winds round a wrapping field of 200×200 cells, and never meets itself.
#[derive(Clone, Debug)]
pub struct BenchBoard(Board);

impl BenchBoard {
    /// A snake that has grown to `length`, and by any meal on the way.
    pub fn new(length: usize) -> Self {
        let mut bench = Self(Board::new(Layout::wrapping((SIDE, SIDE), 1), length, 1));
        // A long snake starts out filling its row.
        bench.0.steer(0, Direction::Down);
        for _ in 0..length {
            bench.step();
        }
        bench
    }

    /// Steers and makes one move.
    pub fn step(&mut self) {
        let head = self.0.snakes()[0].head();
        let turns = (head.x + head.y).is_multiple_of(SIDE);
        self.0.steer(0, if turns { Direction::Down } else { Direction::Right });
        self.0.step();
    }

    /// Chooses a cell for food, and returns its column and row.
    pub fn place_food(&mut self) -> Option<(usize, usize)> {
        self.0.draw_free_cell(None).map(|at| (at.x, at.y))
    }

    /// The snake's length, or `None` if the game is over.
    pub fn length(&self) -> Option<usize> {
        (!self.0.is_over()).then(|| self.0.snakes()[0].length())
    }
}
