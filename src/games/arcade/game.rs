//! A game, which lasts over several boards: points, speed, lives, the campaign, and the rounds of a
//! match. A board is one life, maze or round.

use super::opponent::{Opponent, Temper};
use super::rules::{Board, Crash, Event, MAX_SNAKES, START_LENGTH};
use super::setup::{Field, Setup};
use crate::Error;
use crate::games::DELAY_TIME;

pub(crate) const FASTEST_MS: u32 = 60;
/// Each meal takes this fraction off the delay.
const SPEED_UP_DIVISOR: u32 = 40;
const CAMPAIGN_LIVES: usize = 3;
const MOST_LIVES: usize = 5;
const MAZES_A_LIFE: usize = 5;
const MEALS_A_MAZE: u32 = 10;
const DRAGON_LENGTH: usize = 28;
pub(super) const MEALS_A_ROUND: u32 = 10;
/// In a match, a bonus counts as this many meals.
const BONUS_MEALS: u32 = 2;
pub(super) const ROUNDS_TO_WIN: u32 = 5;

// Points, before they are multiplied by the level.
const MEAL_POINTS: u32 = 10;
const BONUS_POINTS: u32 = 20;
const MAZE_POINTS: u32 = 50;
/// For each life that is left at the end of the campaign.
const LIFE_POINTS: u32 = 200;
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
    /// How many boards came before this one. Under rules 1 the count goes on from one game to the
    /// next.
    pub(super) boards: u32,
}

impl<'a> Game<'a> {
    pub(super) fn new(setup: &'a Setup, seed: u32) -> Result<Self, Error> {
        Self::at(setup, seed, setup.start - 1, 0)
    }

    /// A new game, whose first board is that of `stage`.
    fn at(setup: &'a Setup, seed: u32, stage: usize, boards: u32) -> Result<Self, Error> {
        let board_seed = u64::from(seed) << 32 | u64::from(boards);
        let mut board = Board::new(setup.lay_out(stage)?, START_LENGTH, board_seed);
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
            // Each maze starts as much faster than the last as if the snake had eaten this often.
            let meals = if setup.has_first_rules() { 2 } else { 1 };
            (0..stage * meals).for_each(|_| game.speed_up());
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
        !self.setup.has_first_rules()
            && (self.stage + 1).is_multiple_of(MAZES_A_LIFE)
            && self.campaign.is_some_and(|campaign| campaign.lives < MOST_LIVES)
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
            (0..self.board.snakes().len()).for_each(|snake| self.reward(snake));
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
            return crash.map(Outcome::GameOver).or(self.board.is_over().then_some(Outcome::Won));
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
            if !self.setup.has_first_rules() {
                self.points[0] += self.times_level(lives * LIFE_POINTS);
            }
            Outcome::Won
        })
    }

    /// The survivor who has eaten most wins. Rules 1 count points, and play for ever.
    fn judge_round(&mut self) -> Option<Outcome> {
        let first_rules = self.setup.has_first_rules();
        let has_eaten_enough = !first_rules && self.meals.iter().any(|&n| n >= MEALS_A_ROUND);
        if !self.board.is_over() && !has_eaten_enough {
            return None;
        }
        let standing = if first_rules { self.points } else { self.meals };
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
        let takes_match = !first_rules && self.wins[winner] == ROUNDS_TO_WIN;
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
            _ if setup.has_first_rules() => next_board(0)?,
            Outcome::GameOver(_) | Outcome::Practised => new_game(stage)?,
            Outcome::Won | Outcome::Match(_) => new_game((stage + 1) % setup.stages())?,
        })
    }
}
