//! A game and its options, as the command line gives them.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};

use super::report::{Exit, refused};
use crate::disk::text;
use crate::games::arcade::{Field, MAX_OPPONENTS, MAZES, Rules, SKILLS, Setup, day_of};
use crate::games::{Game, GameName, ring};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum FieldName {
    Walls,
    Wrap,
    Mazes,
}

#[derive(Args)]
#[command(next_help_heading = "Options of single games")]
pub(super) struct GameOptions {
    /// ring, arcade: 1 to 5, for 1000, 700, 300, 200 or 100 ms a step [default: 3; arcade 4]
    #[arg(long, value_name = "N", value_parser = up_to(5))]
    pub(super) level: Option<usize>,
    /// arcade: the field [default: walls]
    #[arg(long, ignore_case = true)]
    pub(super) field: Option<FieldName>,
    /// arcade: play a maze of your own
    #[arg(long, value_name = "FILE", conflicts_with = "field")]
    pub(super) maze: Option<PathBuf>,
    /// arcade: the day's maze and food, which are the same for everybody
    #[arg(long, conflicts_with_all = ["field", "maze", "start", "practise"])]
    daily: bool,
    /// arcade: do not speed up
    #[arg(long)]
    pub(super) steady: bool,
    /// arcade: 2 share the keyboard [default: 1]
    #[arg(long, value_name = "N", value_parser = up_to(2))]
    pub(super) players: Option<usize>,
    /// arcade: a match against 1 to 3 computer snakes
    #[arg(long, value_name = "N", value_parser = up_to(MAX_OPPONENTS))]
    opponents: Option<usize>,
    /// arcade: how well they play, from 1 to 3 [default: 2]
    #[arg(long, value_name = "N", value_parser = up_to(SKILLS), requires = "opponents")]
    skill: Option<usize>,
    /// arcade: begin with this maze of the campaign, from 1 to 26
    #[arg(long, value_name = "N", value_parser = up_to(MAZES), conflicts_with = "maze")]
    start: Option<usize>,
    /// arcade: play one maze of the campaign, with no lives to lose
    #[arg(long, alias = "practice", conflicts_with = "maze")]
    practise: bool,
    /// arcade: the version of the rules [default: 2]
    #[arg(long, value_name = "N", value_parser = up_to(Rules::NEWEST.version as usize))]
    rules: Option<usize>,
    /// all but canvas: the computer plays
    #[arg(long)]
    pub(super) autopilot: bool,
    /// linked: English in place of Chinese
    #[arg(long)]
    pub(super) english: bool,
}

impl GameOptions {
    /// `seed` gives the daily game its date.
    pub(super) fn game(&self, name: GameName, seed: u32) -> Result<Game, Exit> {
        refuse_options_of_other_games(name, self)?;
        Ok(match name {
            GameName::Arcade => Game::Arcade(arcade_setup(self, seed)?),
            GameName::Ring => Game::Ring { level: self.level.unwrap_or(ring::DEFAULT_LEVEL) },
            GameName::Linked => Game::Linked { english: self.english },
            GameName::Canvas => Game::Canvas,
            GameName::Stamp => Game::Stamp,
            GameName::Oled => Game::Oled,
        })
    }
}

pub(super) fn up_to(max: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=max as u64)
}

fn refuse_options_of_other_games(name: GameName, options: &GameOptions) -> Result<(), Exit> {
    use GameName::{Arcade, Linked, Oled, Ring, Stamp};
    let owners: [(_, _, &[GameName]); 13] = [
        ("--level", options.level.is_some(), &[Ring, Arcade]),
        ("--field", options.field.is_some(), &[Arcade]),
        ("--maze", options.maze.is_some(), &[Arcade]),
        ("--daily", options.daily, &[Arcade]),
        ("--steady", options.steady, &[Arcade]),
        ("--players", options.players.is_some(), &[Arcade]),
        ("--autopilot", options.autopilot, &[Ring, Linked, Stamp, Oled, Arcade]),
        ("--opponents", options.opponents.is_some(), &[Arcade]),
        ("--skill", options.skill.is_some(), &[Arcade]),
        ("--start", options.start.is_some(), &[Arcade]),
        ("--practise", options.practise, &[Arcade]),
        ("--rules", options.rules.is_some(), &[Arcade]),
        ("--english", options.english, &[Linked]),
    ];
    match owners.into_iter().find(|(_, given, games)| *given && !games.contains(&name)) {
        Some((option, _, games)) => {
            let name = name.about().name;
            let mut games = Vec::from_iter(games.iter().map(|game| game.about().name)).join(", ");
            if let Some(comma) = games.rfind(',') {
                games.replace_range(comma..=comma, " and");
            }
            Err(refused(format_args!("{option} does not apply to {name}; it is for {games}")))
        }
        None => Ok(()),
    }
}

fn arcade_setup(options: &GameOptions, seed: u32) -> Result<Setup, Exit> {
    let field = match (&options.maze, options.field) {
        (Some(path), _) => Field::Custom(text::load(path, str::parse).map_err(refused)?),
        (None, None) if options.daily => Field::Daily(day_of(seed)),
        (None, None) if options.start.is_some() || options.practise => Field::Mazes,
        (None, Some(FieldName::Walls) | None) => Field::Walls,
        (None, Some(FieldName::Wrap)) => Field::Wrap,
        (None, Some(FieldName::Mazes)) => Field::Mazes,
    };
    let default = Setup::default();
    let setup = Setup {
        level: options.level.unwrap_or(default.level),
        field,
        steady: options.steady,
        players: options.players.unwrap_or(default.players),
        autopilot: options.autopilot,
        opponents: options.opponents.unwrap_or(default.opponents),
        skill: options.skill.unwrap_or(default.skill),
        start: options.start.unwrap_or(default.start),
        practise: options.practise,
        rules: options
            .rules
            .and_then(|version| Rules::of_version(version as u32))
            .unwrap_or(default.rules),
        ..default
    };
    setup.check().map_err(|error| match &options.maze {
        Some(path) => refused(error.in_file(path)),
        None => refused(error),
    })?;
    Ok(setup)
}
