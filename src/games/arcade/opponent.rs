//! The computer's snakes. A change to any of their choices would break recordings.

use std::cmp::Reverse;
use std::iter::successors;

use super::board::Board;
use super::dice::Dice;
use super::layout::{Direction, Point};
use super::survey::{Care, Survey};

/// How many steps ahead of a player's head the hunter looks for a place to cut across.
const AMBUSH_STEPS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Temper {
    /// Strolls after the food, shies away from players, and now and then does not look where it goes.
    Sleepy,
    /// Races for the food, a little late at its turns, and gives way.
    Hungry,
    /// Never misses a turn, and cuts across a player who comes near.
    Hunter,
    /// Roams the last maze, in everyone's way.
    Dragon,
}

impl Temper {
    /// For skills 1 to 3.
    pub(super) const SKILLS: [Self; 3] = [Self::Sleepy, Self::Hungry, Self::Hunter];
}

pub(super) struct Opponent {
    snake: usize,
    temper: Temper,
    dice: Dice,
    /// Where a dragon is going.
    goal: Option<Point>,
}

impl Opponent {
    pub(super) fn new(snake: usize, temper: Temper, board_seed: u64) -> Self {
        let seed = !board_seed ^ (snake as u64) << 24;
        Self { snake, temper, dice: Dice::new(seed), goal: None }
    }

    /// Chooses its next step. The board's first `players` snakes are people's.
    pub(super) fn steer(&mut self, board: &mut Board, players: usize) {
        if board.snakes()[self.snake].is_out() {
            return;
        }
        let survey = Survey::new(board, self.snake);
        let heading = board.snakes()[self.snake].heading;
        let carry_on = || survey.safest_by(|_| ());
        let gap = |point: Point| {
            let heads = board
                .survivors()
                .filter(|&(snake, _)| snake < players)
                .map(|(_, snake)| snake.head());
            heads.map(|head| head.x.abs_diff(point.x) + head.y.abs_diff(point.y)).min()
        };
        let is_within =
            |cells| gap(board.snakes()[self.snake].head()).is_some_and(|gap| gap <= cells);
        let is_near = is_within(7);
        let is_close = is_within(3);
        let shy_away = || survey.safest_by(|step| Reverse(gap(step.to)));
        let temper = self.temper;
        let choice = match temper {
            Temper::Sleepy if !survey.can_go(heading) && self.dice.one_in(4) => None,
            Temper::Sleepy if is_near => shy_away(),
            Temper::Sleepy if self.dice.one_in(6) => survey.way_to_prize(Care::Careful),
            Temper::Sleepy => carry_on(),
            Temper::Hungry if is_close => shy_away(),
            Temper::Hungry if self.dice.one_in(4) => carry_on(),
            Temper::Hungry => survey.way_to_prize(Care::Careful),
            Temper::Hunter => Self::hunt(board, &survey, players),
            Temper::Dragon => self.roam(board, &survey),
        };
        if let Some(direction) = choice {
            board.steer(self.snake, direction);
        }
    }

    fn hunt(board: &Board, survey: &Survey, players: usize) -> Option<Direction> {
        // Cells in a player's path that this snake can reach first, and will still cover when the
        // player arrives.
        let ambushes = board.survivors().filter(|&(victim, _)| victim < players);
        let ambushes = ambushes.flat_map(|(_, victim)| {
            let ahead = |&point: &Point| board.layout().next(point, victim.heading);
            let path = (0..=AMBUSH_STEPS).zip(successors(Some(victim.head()), ahead)).skip(2);
            path.filter_map(|(theirs, point)| {
                let mine = survey.steps_to(point)?;
                (mine < theirs && theirs <= mine + 2).then_some((mine, point))
            })
        });
        let to_food = board.food().and_then(|food| survey.steps_to(food));
        match ambushes.min_by_key(|&(steps, _)| steps) {
            Some((steps, point)) if to_food.is_none_or(|to_food| steps < to_food) => {
                survey.way_to(point, Care::Careful)
            }
            _ => survey.way_to_prize(Care::Careful),
        }
    }

    fn roam(&mut self, board: &Board, survey: &Survey) -> Option<Direction> {
        let layout = board.layout();
        let goal = match self
            .goal
            .filter(|&goal| survey.steps_to(goal).is_some_and(|steps| steps > 2))
        {
            Some(goal) => goal,
            None => Point { x: self.dice.below(layout.width), y: self.dice.below(layout.height) },
        };
        self.goal = Some(goal);
        survey.way_to(goal, Care::Careful)
    }
}
