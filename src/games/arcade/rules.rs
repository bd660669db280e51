//! All that differs between the versions of the rules.
//!
//! A recording names its version. So any change in the moves, score or end that a seed and keys
//! lead to needs a new one, and the old ones stay. How the game is drawn may change freely.

use super::autopilot::Method;
use super::campaign::MAZES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) version: u32,
    /// Whether a game may have opponents, tunnels, gates, and a choice of its maze.
    pub(super) has_variants: bool,
    /// How many of the campaign's mazes are played.
    pub(super) mazes: usize,
    /// Each maze starts as much faster than the last as if the snake had eaten this often.
    pub(super) meals_between_mazes: usize,
    /// After so many mazes comes another life.
    pub(super) mazes_a_life: Option<usize>,
    /// For each life that is left at the end of the campaign, times the level.
    pub(super) life_points: u32,
    /// With none, rounds go on for ever, and points decide between the survivors of one.
    pub(super) match_goal: Option<MatchGoal>,
    /// Whether a count comes before each round.
    pub(super) counts_down: bool,
    /// Whether each game has a seed of its own, and goes on from the maze that the last one
    /// reached. Only such a game can have a recording to itself.
    pub(super) separate_games: bool,
    /// Whether F2 and F3 work after a crash, and Esc asks before it ends a campaign.
    pub(super) has_extra_keys: bool,
    /// How the autopilot steers where it cannot tour the field.
    pub(super) autopilot: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MatchGoal {
    /// So many win a round.
    pub(super) meals: u32,
    /// So many win the match.
    pub(super) rounds: u32,
}

impl Rules {
    const FIRST: Self = Self {
        version: 1,
        has_variants: false,
        mazes: 10,
        meals_between_mazes: 2,
        mazes_a_life: None,
        life_points: 0,
        match_goal: None,
        counts_down: false,
        separate_games: false,
        has_extra_keys: false,
        autopilot: Method::Foraging,
    };

    pub(crate) const NEWEST: Self = Self {
        version: 2,
        has_variants: true,
        mazes: MAZES,
        meals_between_mazes: 1,
        mazes_a_life: Some(5),
        life_points: 200,
        match_goal: Some(MatchGoal { meals: 10, rounds: 5 }),
        counts_down: true,
        separate_games: true,
        has_extra_keys: true,
        autopilot: Method::Navigating,
    };

    pub(crate) fn of_version(version: u32) -> Option<Self> {
        [Self::FIRST, Self::NEWEST].into_iter().find(|rules| rules.version == version)
    }
}
