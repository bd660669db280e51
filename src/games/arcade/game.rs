//! What lasts longer than one board: points, speed, lives, the campaign and a duel's tally.

use std::cmp::Ordering;

use super::layout::Layout;
use super::rules::{Board, Crash, Event, MAX_PLAYERS, START_LENGTH};
use super::setup::{Field, Setup};
use crate::Error;
use crate::games::DELAY_TIME;

pub(crate) const FASTEST_MS: u32 = 60;
/// Each meal takes this fraction off the delay.
const SPEED_UP_DIVISOR: u32 = 40;
const CAMPAIGN_LIVES: usize = 3;
const MEALS_A_MAZE: u32 = 10;
/// Each maze starts as much faster than the one before as if the snake had eaten this often.
const PACE_A_MAZE: u32 = 2;

// Points, before they are multiplied by the level.
const MEAL_POINTS: u32 = 10;
const BONUS_POINTS: u32 = 20;
const MAZE_POINTS: u32 = 50;
/// A meal is worth one point more after this many speed-ups.
const PACE_A_POINT: u32 = 5;

/// How a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    LifeLost(Crash),
    MazeCleared,
    GameOver(Crash),
    Won,
    /// A round between two players, and its winner.
    Duel(Option<usize>),
}

/// Progress through the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Campaign {
    pub(super) lives: usize,
    pub(super) meals_left: u32,
}

impl Campaign {
    const START: Self = Self { lives: CAMPAIGN_LIVES, meals_left: MEALS_A_MAZE };
}

pub(super) struct Game {
    level: u32,
    steady: bool,
    pub(super) stages: Vec<(&'static str, Layout)>,
    pub(super) stage: usize,
    pub(super) campaign: Option<Campaign>,
    pub(super) board: Board,
    pub(super) points: [u32; MAX_PLAYERS],
    pub(super) wins: [u32; MAX_PLAYERS],
    /// How often the game has sped up.
    pace: u32,
    pub(super) delay_ms: u32,
    /// The run's seed in the high half, and in the low one the number of boards before this one.
    board_seed: u64,
}

impl Game {
    pub(super) fn new(setup: &Setup, seed: u32) -> Result<Self, Error> {
        let stages = setup.stages()?;
        let board_seed = u64::from(seed) << 32;
        Ok(Self {
            level: setup.level as u32,
            steady: setup.steady,
            board: Board::new(stages[0].1.clone(), START_LENGTH, board_seed),
            stages,
            stage: 0,
            campaign: (setup.field == Field::Mazes && setup.players == 1)
                .then_some(Campaign::START),
            points: [0; MAX_PLAYERS],
            wins: [0; MAX_PLAYERS],
            pace: 0,
            delay_ms: DELAY_TIME[setup.level - 1],
            board_seed,
        })
    }

    pub(super) fn bonus_points(&self, steps_left: u32) -> u32 {
        self.level * (BONUS_POINTS + steps_left)
    }

    pub(super) fn step(&mut self) -> Option<Outcome> {
        self.board.step();
        if !self.board.has_crash() {
            (0..self.board.snakes().len()).for_each(|player| self.reward(player));
        }
        match self.board.snakes() {
            [snake] => self.judge_alone(snake.crash()),
            _ => self.board.is_over().then(|| self.judge_duel()),
        }
    }

    fn reward(&mut self, player: usize) {
        match self.board.snakes()[player].event {
            Event::Ate => {
                self.points[player] += self.level * (MEAL_POINTS + self.pace / PACE_A_POINT);
                self.speed_up();
                if let Some(campaign) = &mut self.campaign {
                    campaign.meals_left -= 1;
                }
            }
            Event::TookBonus { steps_left } => self.points[player] += self.bonus_points(steps_left),
            Event::Moved | Event::Crashed(_) => {}
        }
    }

    fn speed_up(&mut self) {
        if !self.steady {
            self.pace += 1;
            self.delay_ms = (self.delay_ms - self.delay_ms / SPEED_UP_DIVISOR).max(FASTEST_MS);
        }
    }

    fn judge_alone(&mut self, crash: Option<Crash>) -> Option<Outcome> {
        let Some(campaign) = &mut self.campaign else {
            return crash.map(Outcome::GameOver).or(self.board.is_over().then_some(Outcome::Won));
        };
        if let Some(crash) = crash {
            campaign.lives -= 1;
            let last = campaign.lives == 0;
            return Some(if last { Outcome::GameOver(crash) } else { Outcome::LifeLost(crash) });
        }
        (campaign.meals_left == 0).then(|| {
            self.points[0] += self.level * MAZE_POINTS;
            if self.stage + 1 == self.stages.len() { Outcome::Won } else { Outcome::MazeCleared }
        })
    }

    /// The survivor wins. On a full board, the points decide.
    fn judge_duel(&mut self) -> Outcome {
        let standing = |player: usize| match self.board.has_crash() {
            true => u32::from(self.board.snakes()[player].crash().is_none()),
            false => self.points[player],
        };
        let winner = match standing(0).cmp(&standing(1)) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        };
        if let Some(winner) = winner {
            self.wins[winner] += 1;
        }
        Outcome::Duel(winner)
    }

    /// Sets up the board that follows `outcome`.
    pub(super) fn carry_on(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::LifeLost(_) => {}
            Outcome::MazeCleared => {
                self.stage += 1;
                self.campaign =
                    self.campaign.map(|so_far| Campaign { meals_left: MEALS_A_MAZE, ..so_far });
            }
            Outcome::GameOver(_) | Outcome::Won => {
                (self.stage, self.points) = (0, [0; MAX_PLAYERS]);
                self.campaign = self.campaign.and(Some(Campaign::START));
            }
            Outcome::Duel(_) => {
                (self.stage, self.points) =
                    ((self.stage + 1) % self.stages.len(), [0; MAX_PLAYERS]);
            }
        }
        self.board_seed = self.board_seed.wrapping_add(1);
        self.board = Board::new(self.stages[self.stage].1.clone(), START_LENGTH, self.board_seed);
        (self.pace, self.delay_ms) = (0, DELAY_TIME[self.level as usize - 1]);
        if self.campaign.is_some() {
            (0..self.stage as u32 * PACE_A_MAZE).for_each(|_| self.speed_up());
        }
    }
}
