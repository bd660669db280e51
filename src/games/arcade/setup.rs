//! All that decides a game besides the seed and the keys, and its form in a recording.

use jiff::civil::Date;

use super::board::{MAX_OPPONENTS, MAX_PLAYERS};
use super::campaign::{CAMPAIGN, MAZES};
use super::controls::Controls;
use super::layout::Layout;
use super::maze::Maze;
use super::opponent::Temper;
use super::rules::Rules;
use super::{FIELD_SIZE, daily};
use crate::Error;
use crate::error::quoted;
use crate::games::DELAY_TIME;
use crate::games::scores::{Score, Scores, TABLE_SIZE};

pub(crate) const SKILLS: usize = Temper::SKILLS.len();

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Field {
    #[default]
    Walls,
    Wrap,
    /// The campaign.
    Mazes,
    Custom(Maze),
    /// The maze and the food of a date.
    Daily(Date),
}

impl Field {
    pub(crate) const BUILT_IN: [Self; 3] = [Self::Walls, Self::Wrap, Self::Mazes];

    /// In any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::BUILT_IN.into_iter().find(|field| field.title().eq_ignore_ascii_case(name))
    }

    pub(crate) fn title(&self) -> &'static str {
        match self {
            Self::Walls => "Walls",
            Self::Wrap => "Wrap",
            Self::Mazes => "Mazes",
            Self::Custom(_) => "Custom",
            Self::Daily(_) => "Daily",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    /// From 1 to 5.
    pub(crate) level: usize,
    pub(crate) field: Field,
    /// The game does not speed up.
    pub(crate) steady: bool,
    /// 1 or 2.
    pub(crate) players: usize,
    pub(crate) autopilot: bool,
    /// The computer's snakes, from 0 to 3.
    pub(crate) opponents: usize,
    /// From 1 to [`SKILLS`].
    pub(crate) skill: usize,
    /// The campaign's maze to begin with, from 1.
    pub(crate) start: usize,
    /// The starting maze is played again and again, with no lives to lose.
    pub(crate) practise: bool,
    pub(crate) controls: Controls,
    /// The high scores to beat, best first.
    pub(crate) table: Vec<Score>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::NEWEST,
            level: 4,
            field: Field::Walls,
            steady: false,
            players: 1,
            autopilot: false,
            opponents: 0,
            skill: 2,
            start: 1,
            practise: false,
            controls: Controls::default(),
            table: Vec::new(),
        }
    }
}

impl Setup {
    /// The players' snakes come first, and then the computer's.
    pub(crate) fn snakes(&self) -> usize {
        self.players + self.opponents
    }

    pub(crate) fn is_match(&self) -> bool {
        self.snakes() > 1
    }

    /// Whether it is the campaign, with lives to lose.
    pub(super) fn is_campaign(&self) -> bool {
        self.field == Field::Mazes && !self.is_match() && !self.practise
    }

    /// The name of this game's high-score table. Matches, practice and the autopilot keep none.
    pub(crate) fn board(&self) -> Option<String> {
        if self.is_match() || self.practise || self.autopilot {
            return None;
        }
        let level = self.level;
        Some(match &self.field {
            // All levels share it: a faster one scores more.
            Field::Daily(day) => format!("daily-{day}"),
            Field::Custom(maze) => {
                format!("maze-{:08x}-{level}", fingerprint(&maze.rows().join("\n")))
            }
            built_in => format!("{}-{level}", built_in.title().to_lowercase()),
        })
    }

    pub(crate) fn table_in(&self, scores: &Scores) -> Vec<Score> {
        self.board().map(|board| scores.table(&board)).unwrap_or_default()
    }

    /// Names an option in use that needs rules with variants, if there is one.
    fn variant(&self) -> Option<&'static str> {
        match &self.field {
            _ if self.opponents > 0 => Some("opponents"),
            _ if self.start > 1 || self.practise => Some("choice of a maze"),
            Field::Custom(maze) if maze.has_tunnels_or_gates() => Some("tunnels or gates"),
            Field::Daily(_) => Some("daily game"),
            _ => None,
        }
    }

    /// Refuses options that do not go together, and a maze that has no room for all the snakes.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if !self.rules.has_variants
            && let Some(variant) = self.variant()
        {
            return Err(Error::new(format!("rules {} have no {variant}", self.rules.version)));
        }
        if matches!(self.field, Field::Daily(_)) && self.is_match() {
            return Err(Error::new("the daily game is played alone"));
        }
        if (self.start > 1 || self.practise) && self.field != Field::Mazes {
            return Err(Error::new(
                "only the field \"mazes\" has a maze to start with or practise",
            ));
        }
        if self.practise && self.is_match() {
            return Err(Error::new("a maze is practised alone"));
        }
        self.lay_out(self.start - 1).map(drop)
    }

    /// How many fields are played in turn.
    pub(super) fn stages(&self) -> usize {
        if self.field == Field::Mazes { self.rules.mazes } else { 1 }
    }

    pub(super) fn stage_name(&self, stage: usize) -> String {
        match &self.field {
            Field::Mazes => CAMPAIGN[stage].0.to_owned(),
            Field::Daily(day) => format!("Daily {day}"),
            field => field.title().to_owned(),
        }
    }

    /// Whether a dragon shares this stage with a lone player.
    pub(super) fn has_dragon(&self, stage: usize) -> bool {
        self.field == Field::Mazes && !self.is_match() && stage + 1 == MAZES
    }

    pub(super) fn lay_out(&self, stage: usize) -> Result<Layout, Error> {
        let snakes = self.snakes() + usize::from(self.has_dragon(stage));
        let layout = match &self.field {
            Field::Walls => Some(Layout::open(FIELD_SIZE, snakes)),
            Field::Wrap => Some(Layout::wrapping(FIELD_SIZE, snakes)),
            Field::Custom(maze) => maze.layout(snakes),
            Field::Daily(day) => daily::maze(*day).parse::<Maze>()?.layout(snakes),
            Field::Mazes => CAMPAIGN[stage].1.parse::<Maze>()?.layout(snakes),
        };
        layout.ok_or_else(|| Error::new(format!("the maze has no room for {snakes} snakes")))
    }

    /// The setup as the names and one-line values of a recording's header.
    pub(crate) fn to_fields(&self) -> Vec<(&'static str, String)> {
        let yes_or_no = |on| if on { "yes" } else { "no" }.to_owned();
        let mut fields = vec![
            ("level", self.level.to_string()),
            ("steady", yes_or_no(self.steady)),
            ("players", self.players.to_string()),
            ("autopilot", yes_or_no(self.autopilot)),
        ];
        if self.opponents > 0 {
            fields.push(("opponents", self.opponents.to_string()));
            fields.push(("skill", self.skill.to_string()));
        }
        if self.start > 1 {
            fields.push(("start", self.start.to_string()));
        }
        if self.practise {
            fields.push(("practise", yes_or_no(true)));
        }
        if self.controls != Controls::default() {
            fields.push(("keys", self.controls.to_string()));
        }
        match &self.field {
            Field::Custom(maze) => {
                fields.extend(maze.rows().iter().map(|row| ("maze", format!("|{row}|"))));
            }
            Field::Daily(day) => fields.push(("daily", day.to_string())),
            built_in => fields.push(("field", built_in.title().to_lowercase())),
        }
        let line = |score: &Score| ("score", format!("{} |{}|", score.points(), score.name()));
        fields.extend(self.table.iter().map(line));
        fields
    }

    /// Reads [`to_fields`](Self::to_fields) back. Each name and value comes with its line.
    pub(crate) fn from_fields(rules: Rules, fields: &[(usize, &str, &str)]) -> Result<Self, Error> {
        let mut setup = Self { rules, ..Self::default() };
        let mut maze_rows = Vec::new();
        for (index, &(line, name, value)) in fields.iter().enumerate() {
            let same = |other: &str| other.eq_ignore_ascii_case(name);
            if !same("maze") && !same("score") && fields[..index].iter().any(|field| same(field.1))
            {
                return Err(Error::at_line(line, format!("a second {name} line")));
            }
            let value = value.trim();
            let expected = |what: &str| {
                Error::at_line(line, format!("{name} must be {what}, not {}", quoted(value)))
            };
            let number_up_to = |last: usize| {
                let number = value.parse().ok().filter(|number| (1..=last).contains(number));
                number.ok_or_else(|| expected(&format!("from 1 to {last}")))
            };
            let switch = || match value.to_lowercase().as_str() {
                "yes" => Ok(true),
                "no" => Ok(false),
                _ => Err(expected("yes or no")),
            };
            match name.to_lowercase().as_str() {
                "level" => setup.level = number_up_to(DELAY_TIME.len())?,
                "players" => setup.players = number_up_to(MAX_PLAYERS)?,
                "opponents" => setup.opponents = number_up_to(MAX_OPPONENTS)?,
                "skill" => setup.skill = number_up_to(SKILLS)?,
                "start" => setup.start = number_up_to(MAZES)?,
                "practise" => setup.practise = switch()?,
                "keys" => {
                    setup.controls = value.parse().map_err(|cause| Error::at_line(line, cause))?;
                }
                "steady" => setup.steady = switch()?,
                "autopilot" => setup.autopilot = switch()?,
                "field" => {
                    setup.field =
                        Field::named(value).ok_or_else(|| expected("walls, wrap or mazes"))?;
                }
                "daily" => {
                    let day = value.parse().map_err(|_| expected("a date like 2027-01-31"))?;
                    setup.field = Field::Daily(day);
                }
                "maze" => {
                    let row = between_bars(value).ok_or_else(|| expected("a row between bars"))?;
                    maze_rows.push((line, row));
                }
                "score" if setup.table.len() == TABLE_SIZE => {
                    return Err(Error::at_line(line, format!("more than {TABLE_SIZE} scores")));
                }
                "score" => {
                    let score = read_score(value).ok_or_else(|| expected("like 120 |Ann|"))?;
                    setup.table.push(score);
                }
                _ => return Err(Error::at_line(line, format!("unknown option {}", quoted(name)))),
            }
        }
        let line = maze_rows.first().map_or(1, |&(line, _)| line);
        if !maze_rows.is_empty() {
            setup.field = Field::Custom(Maze::from_lines(maze_rows.into_iter())?);
        }
        setup.check().map_err(|cause| Error::at_line(line, cause))?;
        Ok(setup)
    }
}

fn between_bars(text: &str) -> Option<&str> {
    text.trim().strip_prefix('|')?.strip_suffix('|')
}

fn read_score(text: &str) -> Option<Score> {
    let (points, name) = text.split_once(char::is_whitespace)?;
    Some(Score::new(between_bars(name)?, points.parse().ok()?))
}

/// FNV-1a. The standard library's hash may change between releases, and a table's name must not.
fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
