//! What a player has chosen in the menu, and how far their campaign has come.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::disk::data_dir::{Format, first_word};
use crate::dos::render::Look;
use crate::error::quoted;
use crate::games::arcade::{Controls, Field, MAX_OPPONENTS, MAX_PLAYERS, MAZES, SKILLS, Setup};
use crate::games::{DELAY_TIME, ring};

pub(crate) const MAX_ZOOM: usize = 4;

/// The ways to play the arcade game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Classic,
    Campaign,
    Practice,
    Daily,
    Match,
}

impl Mode {
    pub(crate) const ALL: [Self; 5] =
        [Self::Classic, Self::Campaign, Self::Practice, Self::Daily, Self::Match];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Campaign => "Campaign",
            Self::Practice => "Practice",
            Self::Match => "Match",
            Self::Daily => "Daily",
        }
    }

    /// Version 1 of the file has no word for the daily game, which is chosen anew each time.
    fn as_saved(self) -> Self {
        if self == Self::Daily { Self::Classic } else { self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) sound: bool,
    pub(crate) look: Look,
    /// `None` is as large as fits.
    pub(crate) zoom: Option<usize>,
    pub(crate) controls: Controls,
    pub(crate) mode: Mode,
    pub(crate) level: usize,
    pub(crate) steady: bool,
    /// For a classic game.
    pub(crate) wrap: bool,
    pub(crate) autopilot: bool,
    /// The maze to play next, and the furthest that may be chosen.
    pub(crate) maze: usize,
    pub(crate) reached: usize,
    /// For a match.
    pub(crate) players: usize,
    pub(crate) opponents: usize,
    pub(crate) skill: usize,
    pub(crate) match_field: Field,
    pub(crate) ring_level: usize,
    /// For linked.
    pub(crate) english: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            look: Look::Sharp,
            zoom: None,
            controls: Controls::default(),
            mode: Mode::Classic,
            level: Setup::default().level,
            steady: false,
            wrap: false,
            autopilot: false,
            maze: 1,
            reached: 1,
            players: 1,
            opponents: 1,
            skill: 1,
            match_field: Field::Walls,
            ring_level: ring::DEFAULT_LEVEL,
            english: false,
        }
    }
}

impl Settings {
    /// The arcade game that these settings describe, with no scores to beat.
    pub(crate) fn arcade(&self, today: Date) -> Setup {
        let Self { level, steady, controls, autopilot, players, skill, .. } = *self;
        let common = Setup { level, steady, controls, ..Setup::default() };
        match self.mode {
            Mode::Classic => Setup { field: self.classic_field(), autopilot, ..common },
            Mode::Campaign | Mode::Practice => {
                let practise = self.mode == Mode::Practice;
                Setup { field: Field::Mazes, start: self.start(), practise, ..common }
            }
            Mode::Match => {
                let field = self.match_field.clone();
                Setup { field, players, opponents: self.rivals(), skill, ..common }
            }
            Mode::Daily => Setup { field: Field::Daily(today), ..common },
        }
    }

    pub(crate) fn classic_field(&self) -> Field {
        if self.wrap { Field::Wrap } else { Field::Walls }
    }

    /// The maze at which a campaign starts.
    pub(crate) fn start(&self) -> usize {
        self.maze.min(self.reached)
    }

    /// The computer's snakes in a match.
    pub(crate) fn rivals(&self) -> usize {
        self.opponents.max(self.fewest_opponents())
    }

    /// A match needs two snakes.
    pub(crate) fn fewest_opponents(&self) -> usize {
        usize::from(self.players == 1)
    }

    /// Changes the mode. The campaign goes on from its furthest maze, whichever maze was practised.
    pub(crate) fn choose(&mut self, mode: Mode) {
        self.mode = mode;
        if mode == Mode::Campaign {
            self.maze = self.reached;
        }
    }

    /// The campaign goes on from the maze with this number.
    pub(crate) fn reach(&mut self, number: usize) {
        self.maze = number;
        self.reached = self.reached.max(number);
    }

    /// Takes over what differs between `before` and `after`, and keeps the rest, which another
    /// running copy may have changed.
    pub(crate) fn merge(&mut self, before: &Self, after: &Self) {
        for ((name, old), (_, new)) in before.values().into_iter().zip(after.values()) {
            if old != new {
                // This cannot fail, since `set` accepts all that `values` writes.
                let _ = self.set(name, &new);
            }
        }
    }

    fn values(&self) -> [(&'static str, String); 17] {
        let switch = |on| if on { "yes" } else { "no" }.to_owned();
        [
            ("sound", switch(self.sound)),
            ("look", self.look.name().into()),
            ("zoom", self.zoom.map_or("fit".into(), |zoom| zoom.to_string())),
            ("keys", self.controls.to_string()),
            ("mode", self.mode.as_saved().title().to_lowercase()),
            ("level", self.level.to_string()),
            ("steady", switch(self.steady)),
            ("wrap", switch(self.wrap)),
            ("autopilot", switch(self.autopilot)),
            ("maze", self.maze.to_string()),
            ("reached", self.reached.to_string()),
            ("players", self.players.to_string()),
            ("opponents", self.opponents.to_string()),
            ("skill", self.skill.to_string()),
            ("match-field", self.match_field.title().to_lowercase()),
            ("ring-level", self.ring_level.to_string()),
            ("english", switch(self.english)),
        ]
    }

    /// `name` and `value` are in lower case, but for the names of keys.
    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let expected = |what: &str| format!("{name} must be {what}, not {}", quoted(value));
        let number = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| expected(&format!("from {} to {}", range.start(), range.end())))
        };
        let switch = || match value {
            "yes" | "on" => Ok(true),
            "no" | "off" => Ok(false),
            _ => Err(expected("yes or no")),
        };
        match name {
            "sound" => self.sound = switch()?,
            "look" => {
                let look = Look::ALL.into_iter().find(|look| look.name() == value);
                self.look = look.ok_or_else(|| expected(&Look::ALL.map(Look::name).join(", ")))?;
            }
            "zoom" if value == "fit" => self.zoom = None,
            "zoom" => self.zoom = Some(number(1..=MAX_ZOOM)?),
            "keys" => self.controls = value.parse()?,
            "mode" => {
                let mode = Mode::ALL.into_iter().find(|mode| mode.title().to_lowercase() == value);
                self.mode = mode.ok_or_else(|| expected("classic, campaign, practice or match"))?;
            }
            "level" => self.level = number(1..=DELAY_TIME.len())?,
            "steady" => self.steady = switch()?,
            "wrap" => self.wrap = switch()?,
            "autopilot" => self.autopilot = switch()?,
            "maze" => self.maze = number(1..=MAZES)?,
            "reached" => self.reached = number(1..=MAZES)?,
            "players" => self.players = number(1..=MAX_PLAYERS)?,
            "opponents" => self.opponents = number(0..=MAX_OPPONENTS)?,
            "skill" => self.skill = number(1..=SKILLS)?,
            "match-field" => {
                let field = Field::named(value);
                self.match_field = field.ok_or_else(|| expected("walls, wrap or mazes"))?;
            }
            "ring-level" => self.ring_level = number(1..=DELAY_TIME.len())?,
            "english" => self.english = switch()?,
            _ => return Err(format!("unknown setting {}", quoted(name))),
        }
        Ok(())
    }
}

impl Format for Settings {
    const NAME: &str = "settings";
    const VERSION: u64 = 1;

    fn read_line(&mut self, line: &str, _: &[u8]) -> Result<(), String> {
        let line = line.to_lowercase();
        let (name, value) = first_word(&line);
        self.set(name, value)
    }

    fn lines(&self) -> Vec<Vec<u8>> {
        self.values().map(|(name, value)| format!("{name} {value}").into_bytes()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;
    use crate::disk::data_dir::{self, Newer};
    use crate::testing::parsers::check_parser;

    const SAMPLE: &str = include_str!("../../tests/samples/settings-v1.txt");

    fn parse(text: &str) -> Result<Settings, Error> {
        let parsed =
            data_dir::parse(text.as_bytes()).map_err(|Newer(version)| Error::new(version))?;
        parsed.damage.map_or(Ok(parsed.content), Err)
    }

    #[test]
    fn version_1_is_read_however_it_was_saved_and_written_back_the_same() {
        let settings = parse(SAMPLE).unwrap();
        assert_eq!(data_dir::to_bytes(&settings), SAMPLE.as_bytes());
        let values = settings.values().into_iter().zip(Settings::default().values());
        for (read, default) in values {
            assert_ne!(read, default);
        }
        let edited = SAMPLE.to_uppercase().replace('\n', " \r\n\r\n").replace(' ', "\t");
        assert_eq!(parse(&format!("\u{FEFF}{edited}")), Ok(settings));
        assert_eq!(parse("turbosnake settings 1"), Ok(Settings::default()));
    }

    #[test]
    fn a_bad_value_is_refused_at_its_line() {
        let message = parse("turbosnake settings 1\n\nlevel 6").unwrap_err().to_string();
        assert_eq!(message, "line 3: level must be from 1 to 5, not \"6\"");
    }

    #[test]
    fn a_change_keeps_what_another_copy_has_changed_meanwhile() {
        let before = Settings::default();
        let after = parse(SAMPLE).unwrap();
        let mut saved = Settings { reached: 20, ..before.clone() };
        saved.merge(&before, &Settings { reached: 1, ..after.clone() });
        assert_eq!(saved, Settings { reached: 20, ..after });
    }

    #[test]
    fn any_file_is_refused_or_describes_games_that_can_be_played() {
        check_parser(&[SAMPLE], parse, |settings| {
            assert_eq!(
                parse(str::from_utf8(&data_dir::to_bytes(&settings)).unwrap()),
                Ok(settings.clone())
            );
            for mode in Mode::ALL {
                let setup = Settings { mode, ..settings.clone() }.arcade(Date::default());
                assert_eq!(setup.check(), Ok(()));
            }
        });
    }

    #[test]
    fn choosing_the_daily_game_writes_nothing_new_into_the_file() {
        let daily = Settings { mode: Mode::Daily, ..Settings::default() };
        assert_eq!(daily.lines(), Settings::default().lines());
    }

    #[test]
    fn a_damaged_line_leaves_the_campaign_as_it_was() {
        let damaged = SAMPLE.replace("look ", "lo?k ");
        let parsed = data_dir::parse::<Settings>(damaged.as_bytes()).unwrap();
        assert_eq!(parsed.damage.unwrap().line(), Some(3));
        assert_eq!(parsed.content, Settings { look: Look::Sharp, ..parse(SAMPLE).unwrap() });
        assert!(parsed.content.reached > 1);
    }
}
