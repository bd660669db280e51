//! The autopilot, which steers the players' snakes for them.

use std::cmp::Reverse;

use super::board::{Board, Event, Snake};
use super::layout::{Direction, Layout, Point};
use super::survey::{Care, Survey, moves};

/// The pilot gives up after this many times as many steps as the field has cells, with no meal.
const LAPS_BEFORE_GIVING_UP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Follows a closed path through every cell, and so can fill the field. It needs a lone snake
    /// on a [`Layout::open`] of even height.
    Touring,
    /// Heads for the food, and knows when bodies and gates will be out of its way.
    Navigating,
    /// Heads for the food, and sees only the board as it stands. Recordings of rules 1 hold no
    /// keys for the autopilot, so they need it.
    Foraging,
}

pub(crate) struct Autopilot {
    method: Method,
    /// How many snakes it steers, starting with the first.
    players: usize,
    steps_since_meal: usize,
}

impl Autopilot {
    pub(crate) fn new(method: Method, players: usize) -> Self {
        Self { method, players, steps_since_meal: 0 }
    }

    pub(crate) fn has_given_up(&self, board: &Board) -> bool {
        self.steps_since_meal > LAPS_BEFORE_GIVING_UP * board.layout().area()
    }

    /// Chooses the next step.
    pub(crate) fn steer(&mut self, board: &mut Board) {
        let fed = board.snakes().iter().any(|snake| snake.event == Event::Ate);
        self.steps_since_meal = if fed { 0 } else { self.steps_since_meal + 1 };
        let is_starving = self.steps_since_meal > board.layout().area();
        let care = if is_starving { Care::Reckless } else { Care::Careful };
        for player in 0..self.players {
            let snake = &board.snakes()[player];
            let choice = match self.method {
                _ if snake.is_out() => None,
                Method::Touring => tour(board, snake),
                Method::Navigating => Survey::new(board, player).way_to_prize(care),
                Method::Foraging => forage(board, snake, care),
            };
            if let Some(direction) = choice {
                board.steer(player, direction);
            }
        }
    }
}

/// A cell's place on a closed path through every cell, which zigzags down the right half of the
/// field and up the left.
fn place_on_tour(layout: &Layout, Point { x, y }: Point) -> usize {
    let left = layout.width / 2;
    let right = layout.width - left;
    let along_row = |x: usize, width: usize| if y % 2 == 0 { x } else { width - 1 - x };
    if x >= left {
        y * right + along_row(x - left, right)
    } else {
        layout.height * right + (layout.height - 1 - y) * left + along_row(x, left)
    }
}

/// Follows the tour, and skips ahead on it as far as the food. The body stays in the tour's order,
/// so the only danger is to catch up with the tail while growing.
fn tour(board: &Board, snake: &Snake) -> Option<Direction> {
    let layout = board.layout();
    let area = layout.area();
    let head = place_on_tour(layout, snake.head());
    let ahead = |point| match place_on_tour(layout, point) {
        place if place >= head => place - head,
        place => place + area - head,
    };
    let longest_skip = if snake.length() < area / 2 {
        let prizes = board.food().into_iter().chain(board.bonus().map(|bonus| bonus.at));
        // A skip must leave this much room before the tail. Growing into it would take dozens of
        // meals in one lap, where two are usual.
        let reserve = snake.growth + area / 8;
        prizes.map(ahead).min()?.min(ahead(snake.tail()).saturating_sub(reserve)).max(1)
    } else {
        1
    };
    let skips = moves(layout, snake).map(|(direction, point)| (direction, ahead(point)));
    let best = skips.filter(|&(_, skip)| skip <= longest_skip).max_by_key(|&(_, skip)| skip);
    best.map(|(direction, _)| direction)
}

/// Heads for the food or the bonus by the shortest way. A careful snake avoids a step that
/// would shut the snake in.
fn forage(board: &Board, snake: &Snake, care: Care) -> Option<Direction> {
    let layout = board.layout();
    let is_empty = |point| board.segment_at(point).is_none();
    let can_enter = |point| is_empty(point) || (point == snake.tail() && snake.growth == 0);
    let rivals = || board.snakes().iter().filter(|other| other.head() != snake.head());

    let steps = moves(layout, snake).filter(|&(_, point)| can_enter(point));
    let best = steps.min_by_key(|&(direction, point)| {
        let room = layout.explore(point, can_enter);
        let distance_to = |goal| room.iter().find(|&&(at, _)| at == goal).map(|&(_, steps)| steps);
        let can_follow_tail = distance_to(snake.tail()).is_some();
        let roomy = care == Care::Reckless || can_follow_tail || room.len() > 2 * snake.length();
        let contested = rivals().any(|rival| moves(layout, rival).any(|(_, at)| at == point));
        let to_bonus = board.bonus().and_then(|bonus| {
            distance_to(bonus.at).filter(|&steps| steps < bonus.steps_left as usize)
        });
        let to_prize = to_bonus.or_else(|| distance_to(board.food()?)).unwrap_or(usize::MAX);
        let space = if roomy { usize::MAX } else { room.len() };
        (Reverse(space), contested, to_bonus.is_none(), to_prize, direction != snake.heading)
    });
    best.map(|(direction, _)| direction)
}
