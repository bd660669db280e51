//! All that decides a game besides the seed and the keys, and its form in a recording.

use super::FIELD_SIZE;
use super::layout::Layout;
use super::maze::Maze;
use super::rules::MAX_PLAYERS;
use crate::Error;
use crate::error::quoted;
use crate::games::DELAY_TIME;
use crate::scores::{Score, Scores, TABLE_SIZE};

/// The campaign's mazes, in the order of play.
pub(super) const CAMPAIGN: [(&str, &str); 10] = [
    ("Bars", include_str!("mazes/bars.txt")),
    ("Pillars", include_str!("mazes/pillars.txt")),
    ("Corners", include_str!("mazes/corners.txt")),
    ("Cross", include_str!("mazes/cross.txt")),
    ("Smile", include_str!("mazes/smile.txt")),
    ("Slalom", include_str!("mazes/slalom.txt")),
    ("Rooms", include_str!("mazes/rooms.txt")),
    ("Heart", include_str!("mazes/heart.txt")),
    ("Fortress", include_str!("mazes/fortress.txt")),
    ("Spiral", include_str!("mazes/spiral.txt")),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Field {
    #[default]
    Walls,
    Wrap,
    /// The campaign.
    Mazes,
    Custom(Maze),
}

impl Field {
    pub(crate) const BUILT_IN: [Self; 3] = [Self::Walls, Self::Wrap, Self::Mazes];

    pub(crate) fn title(&self) -> &'static str {
        match self {
            Self::Walls => "Walls",
            Self::Wrap => "Wrap",
            Self::Mazes => "Mazes",
            Self::Custom(_) => "Custom",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// From 1 to 5.
    pub(crate) level: usize,
    pub(crate) field: Field,
    /// The game does not speed up.
    pub(crate) steady: bool,
    /// 1 or 2.
    pub(crate) players: usize,
    pub(crate) autopilot: bool,
    /// The high scores to beat, best first.
    pub(crate) table: Vec<Score>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            level: 4,
            field: Field::Walls,
            steady: false,
            players: 1,
            autopilot: false,
            table: Vec::new(),
        }
    }
}

impl Setup {
    /// The name of this game's high-score table. Duels and the autopilot keep none.
    pub(crate) fn board(&self) -> Option<String> {
        let field = match &self.field {
            Field::Custom(maze) => format!("maze-{:08x}", fingerprint(&maze.rows().join("\n"))),
            built_in => built_in.title().to_lowercase(),
        };
        (self.players == 1 && !self.autopilot).then(|| format!("{field}-{}", self.level))
    }

    pub(crate) fn table_in(&self, scores: &Scores) -> Vec<Score> {
        self.board().map(|board| scores.table(&board)).unwrap_or_default()
    }

    /// Refuses a maze that has no room for all the players.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.stages().map(drop)
    }

    /// The name and the layout of each field that is played in turn.
    pub(super) fn stages(&self) -> Result<Vec<(&'static str, Layout)>, Error> {
        let lay_out = |maze: &Maze| {
            maze.layout(self.players)
                .ok_or_else(|| Error::new("the maze has no room for two snakes"))
        };
        let only = match &self.field {
            Field::Walls => Layout::open(FIELD_SIZE, false, self.players),
            Field::Wrap => Layout::open(FIELD_SIZE, true, self.players),
            Field::Custom(maze) => lay_out(maze)?,
            Field::Mazes => {
                let stage = |&(name, text): &(_, &str)| Ok((name, lay_out(&text.parse()?)?));
                return CAMPAIGN.iter().map(stage).collect();
            }
        };
        Ok(vec![(self.field.title(), only)])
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
        match &self.field {
            Field::Custom(maze) => {
                fields.extend(maze.rows().iter().map(|row| ("maze", format!("|{row}|"))));
            }
            built_in => fields.push(("field", built_in.title().to_lowercase())),
        }
        let line = |score: &Score| ("score", format!("{} |{}|", score.points(), score.name()));
        fields.extend(self.table.iter().map(line));
        fields
    }

    /// Reads [`to_fields`](Self::to_fields) back. Each name and value comes with its line.
    pub(crate) fn from_fields(fields: &[(usize, &str, &str)]) -> Result<Self, Error> {
        let mut setup = Self::default();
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
                "steady" => setup.steady = switch()?,
                "autopilot" => setup.autopilot = switch()?,
                "field" => {
                    setup.field = (Field::BUILT_IN.into_iter())
                        .find(|field| field.title().eq_ignore_ascii_case(value))
                        .ok_or_else(|| expected("walls, wrap or mazes"))?;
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
        if let Some(&(line, _)) = maze_rows.first() {
            setup.field = Field::Custom(Maze::from_lines(maze_rows.into_iter())?);
            setup.check().map_err(|cause| Error::at_line(line, cause))?;
        }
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
