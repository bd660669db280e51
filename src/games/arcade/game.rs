//! A game, which lasts over several boards: points, speed, lives, the campaign, and the rounds of a
//! match. A board is one life, maze or round.

use super::board::{Board, Crash, Event, MAX_SNAKES, START_LENGTH};
use super::daily;
use super::opponent::{Opponent, Temper};
use super::setup::{Field, Setup};
use crate::Error;
use crate::games::DELAY_TIME;

pub(crate) const FASTEST_MS: u32 = 60;
/// Each meal takes this fraction off the delay.
const SPEED_UP_DIVISOR: u32 = 40;
const CAMPAIGN_LIVES: usize = 3;
const MAX_LIVES: usize = 5;
const MEALS_A_MAZE: u32 = 10;
const DRAGON_LENGTH: usize = 28;
/// In a match, a bonus counts as this many meals.
const BONUS_MEALS: u32 = 2;

// Points, before they are multiplied by the level.
const MEAL_POINTS: u32 = 10;
const BONUS_POINTS: u32 = 20;
const MAZE_POINTS: u32 = 50;
/// After every so many speed-ups, a meal is worth one point more.
const PACE_A_POINT: u32 = 5;

/// How a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    LifeLost(Crash),
    MazeCleared,
    GameOver(Crash),
    Won,
    Practised,
    /// A round of a match, and its winner.
    Round(Option<usize>),
    /// The last round, and the winner of the match.
    Match(usize),
}

impl Outcome {
    /// Whether the next board starts a new game.
    pub(super) fn ends_game(self) -> bool {
        matches!(self, Self::GameOver(_) | Self::Won | Self::Practised | Self::Match(_))
    }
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

pub(super) struct Game<'a> {
    pub(super) setup: &'a Setup,
    pub(super) stage: usize,
    pub(super) campaign: Option<Campaign>,
    pub(super) board: Board,
    opponents: Vec<Opponent>,
    pub(super) points: [u32; MAX_SNAKES],
    /// What each snake has eaten in this round.
    pub(super) meals: [u32; MAX_SNAKES],
    pub(super) wins: [u32; MAX_SNAKES],
    /// The snakes that went out in the last step, while others play on.
    pub(super) just_out: Vec<usize>,
    /// How often the game has sped up.
    pace: u32,
    pub(super) delay_ms: u32,
    pub(super) seed: u32,
    /// How many boards came before this one. It starts again with each separate game.
    pub(super) boards: u32,
}

impl<'a> Game<'a> {
    pub(super) fn new(setup: &'a Setup, seed: u32) -> Result<Self, Error> {
        Self::at(setup, seed, setup.start - 1, 0)
    }

    /// A new game, whose first board is that of `stage`.
    fn at(setup: &'a Setup, seed: u32, stage: usize, boards: u32) -> Result<Self, Error> {
        let board_seed = u64::from(seed) << 32 | u64::from(boards);
        let layout = setup.lay_out(stage)?;
        let mut board = if let Field::Daily(day) = setup.field {
            let places = daily::places(day, &layout);
            Board::with_places(layout, START_LENGTH, places)
        } else {
            Board::new(layout, START_LENGTH, board_seed)
        };
        let mut temper = Temper::SKILLS[setup.skill - 1];
        if setup.has_dragon(stage) {
            temper = Temper::Dragon;
            board.lengthen(setup.players, DRAGON_LENGTH - START_LENGTH);
        }
        let opponents = setup.players..board.snakes().len();
        let mut game = Self {
            setup,
            stage,
            campaign: (setup.field == Field::Mazes && !setup.is_match()).then_some(Campaign::START),
            board,
            opponents: opponents.map(|snake| Opponent::new(snake, temper, board_seed)).collect(),
            points: [0; MAX_SNAKES],
            meals: [0; MAX_SNAKES],
            wins: [0; MAX_SNAKES],
            just_out: Vec::new(),
            pace: 0,
            delay_ms: DELAY_TIME[setup.level - 1],
            seed,
            boards,
        };
        if game.campaign.is_some() {
            for _ in 0..stage * setup.rules.meals_between_mazes {
                game.speed_up();
            }
        }
        Ok(game)
    }

    fn times_level(&self, points: u32) -> u32 {
        self.setup.level as u32 * points
    }

    pub(super) fn bonus_points(&self, steps_left: u32) -> u32 {
        self.times_level(BONUS_POINTS + steps_left)
    }

    /// Whether clearing this maze brings another life.
    pub(super) fn earns_life(&self) -> bool {
        self.setup.rules.mazes_a_life.is_some_and(|mazes| (self.stage + 1).is_multiple_of(mazes))
            && self.campaign.is_some_and(|campaign| campaign.lives < MAX_LIVES)
    }

    pub(super) fn step(&mut self) -> Option<Outcome> {
        for opponent in &mut self.opponents {
            opponent.steer(&mut self.board, self.setup.players);
        }
        self.board.step();
        self.just_out.clear();
        if self.board.has_crash() && self.goes_on() {
            self.just_out.extend(self.board.wrecks().map(|(snake, _)| snake));
            self.board.play_on();
        }
        if !self.board.has_crash() {
            for snake in 0..self.board.snakes().len() {
                self.reward(snake);
            }
        }
        if self.setup.is_match() { self.judge_round() } else { self.judge_alone() }
    }

    /// Whether the board goes on after a crash: a player is still alive, and in a match has someone
    /// left to play against.
    fn goes_on(&self) -> bool {
        self.board.survivors().any(|(snake, _)| snake < self.setup.players)
            && (!self.setup.is_match() || self.board.survivors().count() > 1)
    }

    fn reward(&mut self, snake: usize) {
        match self.board.snakes()[snake].event {
            // The dragon scores nothing for what it eats.
            _ if snake >= self.setup.snakes() => {}
            Event::Ate => {
                self.points[snake] += self.times_level(MEAL_POINTS + self.pace / PACE_A_POINT);
                self.meals[snake] += 1;
                self.speed_up();
                if let Some(campaign) = &mut self.campaign {
                    campaign.meals_left -= 1;
                }
            }
            Event::TookBonus { steps_left } => {
                self.points[snake] += self.bonus_points(steps_left);
                self.meals[snake] += BONUS_MEALS;
            }
            Event::Moved | Event::Crashed(_) => {}
        }
    }

    fn speed_up(&mut self) {
        if !self.setup.steady {
            self.pace += 1;
            self.delay_ms = (self.delay_ms - self.delay_ms / SPEED_UP_DIVISOR).max(FASTEST_MS);
        }
    }

    fn judge_alone(&mut self) -> Option<Outcome> {
        let crash = self.board.snakes()[0].crash();
        let Some(campaign) = &mut self.campaign else {
            return match crash {
                Some(crash) => Some(Outcome::GameOver(crash)),
                None if self.board.is_over() => Some(Outcome::Won),
                None => None,
            };
        };
        if let Some(crash) = crash {
            campaign.lives -= usize::from(!self.setup.practise);
            let last = campaign.lives == 0;
            return Some(if last { Outcome::GameOver(crash) } else { Outcome::LifeLost(crash) });
        }
        if campaign.meals_left > 0 {
            return None;
        }
        let lives = campaign.lives as u32;
        self.points[0] += self.times_level(MAZE_POINTS);
        Some(if self.setup.practise {
            Outcome::Practised
        } else if self.stage + 1 < self.setup.stages() {
            Outcome::MazeCleared
        } else {
            self.points[0] += self.times_level(lives * self.setup.rules.life_points);
            Outcome::Won
        })
    }

    /// Whether a snake's meals end the round.
    pub(super) fn has_eaten_enough(&self, snake: usize) -> bool {
        self.setup.rules.match_goal.is_some_and(|goal| self.meals[snake] >= goal.meals)
    }

    /// The survivor who leads wins.
    fn judge_round(&mut self) -> Option<Outcome> {
        let goal = self.setup.rules.match_goal;
        let has_eaten_enough = (0..MAX_SNAKES).any(|snake| self.has_eaten_enough(snake));
        if !self.board.is_over() && !has_eaten_enough {
            return None;
        }
        let standing = if goal.is_some() { self.meals } else { self.points };
        let survivors = || self.board.survivors().map(|(snake, _)| snake);
        let best = survivors().map(|snake| standing[snake]).max();
        let leaders = Vec::from_iter(survivors().filter(|&snake| Some(standing[snake]) == best));
        let winner = match leaders[..] {
            [winner] => winner,
            // If only computer snakes tie for the lead, the first of them wins: a player who lost
            // gets no draw.
            [winner, ..] if winner >= self.setup.players => winner,
            _ => return Some(Outcome::Round(None)),
        };
        self.wins[winner] += 1;
        let takes_match = goal.is_some_and(|goal| self.wins[winner] == goal.rounds);
        Some(if takes_match { Outcome::Match(winner) } else { Outcome::Round(Some(winner)) })
    }

    /// The game with the board that follows `outcome`. A lost campaign goes on from its last maze.
    pub(super) fn after(&self, outcome: Outcome) -> Result<Self, Error> {
        let Self { setup, seed, stage, points, wins, campaign, .. } = *self;
        let next_board = |stage| Self::at(setup, seed, stage, self.boards.wrapping_add(1));
        // Each new game gets the next seed, so that it can be replayed without those before it.
        let new_game = |stage| Self::at(setup, seed.wrapping_add(1), stage, 0);
        Ok(match outcome {
            Outcome::LifeLost(_) => Self { points, campaign, ..next_board(stage)? },
            Outcome::MazeCleared => {
                let lives = campaign.map(|so_far| so_far.lives + usize::from(self.earns_life()));
                let campaign = lives.map(|lives| Campaign { lives, ..Campaign::START });
                Self { points, campaign, ..next_board(stage + 1)? }
            }
            Outcome::Round(_) => Self { wins, ..next_board((stage + 1) % setup.stages())? },
            _ if !setup.rules.separate_games => next_board(0)?,
            Outcome::GameOver(_) | Outcome::Practised => new_game(stage)?,
            Outcome::Won | Outcome::Match(_) => new_game((stage + 1) % setup.stages())?,
        })
    }
}
