//! What a snake sees before a step: where each move leads, and how soon. Bodies and gates count as
//! they will be by the time that it gets there.

use std::cmp::Reverse;

use super::board::{Board, SEGMENTS_A_MEAL, Snake};
use super::layout::{Direction, Layout, Point};

/// The steps to a cell that cannot be reached, which compare as more than any others.
const NEVER: usize = usize::MAX;

/// Whether a snake makes sure that a step leaves it room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Care {
    Careful,
    Reckless,
}

/// The steps that `snake` could take without reversing or meeting a wall.
pub(super) fn moves(layout: &Layout, snake: &Snake) -> impl Iterator<Item = (Direction, Point)> {
    (Direction::ALL.into_iter())
        .filter(|&direction| direction != snake.heading.opposite())
        .filter_map(|direction| Some((direction, layout.next(snake.head(), direction)?)))
}

/// A step that does not crash at once.
pub(super) struct Move {
    direction: Direction,
    pub(super) to: Point,
    /// For each cell, how many steps it takes to get there by starting with this move.
    steps: Vec<usize>,
    /// How many cells can be reached after it. Counting stops at as many as the snake needs to
    /// live.
    room: usize,
    /// Another head could take the same cell.
    contested: bool,
}

pub(super) struct Survey<'a> {
    board: &'a Board,
    snake: &'a Snake,
    moves: Vec<Move>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(board: &'a Board, player: usize) -> Self {
        let layout = board.layout();
        let snake = &board.snakes()[player];
        let free_at = free_at(board, player);
        let is_open = |index: usize, step: usize| {
            free_at[index] <= step && !layout.ground[index].is_shut_after(board.steps() + step - 1)
        };
        let enough = 2 * (snake.length() + snake.growth + SEGMENTS_A_MEAL);
        let others = || board.survivors().filter(|&(other, _)| other != player);
        let look = |(direction, point)| {
            let (steps, room) = flood(board, point, is_open);
            let contested =
                others().any(|(_, other)| moves(layout, other).any(|(_, at)| at == point));
            Move { direction, to: point, steps, room: room.min(enough), contested }
        };
        let moves =
            moves(layout, snake).filter(|&(_, point)| is_open(layout.index(point), 1)).map(look);
        Self { board, snake, moves: moves.collect() }
    }

    /// The fewest steps to `goal`, if there is a way.
    pub(super) fn steps_to(&self, goal: Point) -> Option<usize> {
        let index = self.board.layout().index(goal);
        self.moves.iter().map(|step| step.steps[index]).min().filter(|&steps| steps != NEVER)
    }

    pub(super) fn can_go(&self, direction: Direction) -> bool {
        self.moves.iter().any(|step| step.direction == direction)
    }

    /// The safest move. Among equally safe ones it takes the lowest `cost`, and then straight on.
    pub(super) fn safest_by<T: Ord>(&self, cost: impl Fn(&Move) -> T) -> Option<Direction> {
        self.best_by(|step| (Reverse(step.room), step.contested, cost(step)))
    }

    fn best_by<T: Ord>(&self, cost: impl Fn(&Move) -> T) -> Option<Direction> {
        let turns = |step: &Move| step.direction != self.snake.heading;
        self.moves.iter().min_by_key(|step| (cost(step), turns(step))).map(|step| step.direction)
    }

    /// The first step of the shortest way to `goal`.
    pub(super) fn way_to(&self, goal: Point, care: Care) -> Option<Direction> {
        let layout = self.board.layout();
        let index = layout.index(goal);
        // If bodies or gates block every way, it heads for the goal as if they were not there.
        let detours = self.steps_to(goal).is_none().then(|| flood(self.board, goal, |_, _| true).0);
        let cost = |step: &Move| match &detours {
            Some(detours) => detours[layout.index(step.to)],
            None => step.steps[index],
        };
        match care {
            Care::Careful => self.safest_by(cost),
            Care::Reckless => self.best_by(cost),
        }
    }

    /// The way to the bonus if it can be had in time, or else to the food.
    pub(super) fn way_to_prize(&self, care: Care) -> Option<Direction> {
        let bonus = self.board.bonus().filter(|bonus| {
            self.steps_to(bonus.at).is_some_and(|steps| steps <= bonus.steps_left as usize)
        });
        self.way_to(bonus.map(|bonus| bonus.at).or(self.board.food())?, care)
    }
}

/// For each cell, the first step on which `player` may enter it.
fn free_at(board: &Board, player: usize) -> Vec<usize> {
    let mut free_at = vec![0; board.layout().area()];
    for (owner, snake) in board.survivors() {
        // Another snake may eat first, which keeps its tail in place for longer.
        let first = 1 + snake.growth + usize::from(owner != player);
        for (step, point) in (first..).zip(snake.body().rev()) {
            free_at[board.layout().index(point)] = step;
        }
    }
    free_at
}

/// Searches outwards from `start`, taken as the first step. Returns the step on which each cell is
/// reached, and how many are reached.
fn flood(
    board: &Board,
    start: Point,
    is_open: impl Fn(usize, usize) -> bool,
) -> (Vec<usize>, usize) {
    let exits = board.exits();
    let start = board.layout().index(start);
    let mut steps = vec![NEVER; exits.len()];
    let mut found = Vec::with_capacity(exits.len());
    steps[start] = 1;
    found.push(start);
    let mut explored = 0;
    while let Some(&cell) = found.get(explored) {
        explored += 1;
        let step = steps[cell] + 1;
        for &next in &exits[cell] {
            if steps[next] == NEVER && is_open(next, step) {
                steps[next] = step;
                found.push(next);
            }
        }
    }
    (steps, found.len())
}
