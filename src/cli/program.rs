//! What a run runs, as the command line or a recording's header describes it.

use std::path::PathBuf;

use clap::ValueEnum;

use super::args::{COptions, FieldName, GameOptions, parse_rows, parse_timeout};
use super::{Exit, refused, warn};
use crate::console::Platform;
use crate::error::quoted;
use crate::games::arcade::{self, Field, Setup};
use crate::games::{DELAY_TIME, Game, GameName, ring};
use crate::host::recording::{Header, check_version};
use crate::turbo_c::Sources;
use crate::{Error, files};

/// The ports and the C bridge follow fixed originals, so their rules have one version.
const FIXED_RULES: u32 = 1;

pub(super) enum Program {
    Game(Game),
    C(Sources, COptions),
}

impl Program {
    pub(super) fn game(name: GameName, options: &GameOptions) -> Result<Self, Exit> {
        refuse_options_of_other_games(name, options)?;
        let game = match name {
            GameName::Arcade => Game::Arcade(arcade_setup(options)?),
            GameName::Ring => Game::Ring { level: options.level.unwrap_or(ring::DEFAULT_LEVEL) },
            GameName::Linked => Game::Linked { english: options.english },
            GameName::Canvas => Game::Canvas,
            GameName::Stamp => Game::Stamp,
            GameName::Oled => Game::Oled,
        };
        Ok(Self::Game(game))
    }

    pub(super) fn c(files: &[PathBuf], options: COptions) -> Result<Self, Exit> {
        Ok(Self::C(Sources::read(files, options.encoding).map_err(refused)?, options))
    }

    pub(super) fn platform(&self) -> Platform {
        match self {
            Self::Game(game) => game.platform(),
            Self::C(sources, _) => sources.platform(),
        }
    }

    /// What is known to rule out a `.bin` dump, before the program starts.
    pub(super) fn undumpable(&self) -> Option<&'static str> {
        match self {
            Self::Game(Game::Oled) => Some("a bitmap"),
            Self::Game(Game::Linked { .. }) => Some("wide characters"),
            _ => None,
        }
    }

    /// The lines of a recording's header.
    pub(super) fn fields(&self) -> Vec<(&'static str, String)> {
        let (name, rules) = match self {
            Self::Game(Game::Arcade(_)) => ("arcade", arcade::RULES_VERSION),
            Self::Game(game) => (game.name().about().name, FIXED_RULES),
            Self::C(..) => ("run", FIXED_RULES),
        };
        let mut fields = vec![("program", name.to_owned()), ("rules", rules.to_string())];
        match self {
            Self::Game(Game::Arcade(setup)) => fields.extend(setup.to_fields()),
            Self::Game(Game::Ring { level }) => fields.push(("level", level.to_string())),
            Self::Game(Game::Linked { english }) => {
                fields.push(("language", if *english { "english" } else { "chinese" }.into()));
            }
            Self::Game(_) => {}
            Self::C(sources, COptions { encoding, timeout, rows }) => {
                let encoding = encoding.and_then(|encoding| encoding.to_possible_value());
                fields.push(("sources", sources.hash()));
                fields.extend(encoding.map(|encoding| ("encoding", encoding.get_name().into())));
                fields.extend(rows.map(|rows| ("rows", rows.to_string())));
                fields.extend(timeout.map(|time| ("timeout", time.as_secs_f64().to_string())));
            }
        }
        fields
    }
}

/// What a recording's header says has run.
pub(super) enum Recorded {
    Game(Game),
    C { hash: String, options: COptions },
}

impl Recorded {
    pub(super) fn read(mut header: Header) -> Result<Self, Error> {
        let game = header.require("program", |name| match name.eq_ignore_ascii_case("run") {
            true => Ok(None),
            false => choice("program", name).map(Some),
        })?;
        let rules =
            if game == Some(GameName::Arcade) { arcade::RULES_VERSION } else { FIXED_RULES };
        header.require("rules", |found| check_version("the rules", found, rules))?;
        let recorded = match game {
            Some(game) => Self::Game(recorded_game(game, &mut header)?),
            None => Self::C {
                hash: header.require("sources", |hash| Ok(hash.to_ascii_lowercase()))?,
                options: COptions {
                    encoding: header.take("encoding", |name| choice("encoding", name))?,
                    timeout: header.take("timeout", parse_timeout)?,
                    rows: header.take("rows", parse_rows)?,
                },
            },
        };
        header.refuse_rest().map(|()| recorded)
    }

    /// A recording never names a file to run: `files` come from the command line.
    pub(super) fn into_program(self, files: &[PathBuf]) -> Result<Program, Exit> {
        match (self, files) {
            (Self::Game(game), []) => Ok(Program::Game(game)),
            (Self::Game(game), _) => Err(refused(format_args!(
                "--c is for a recording of `run`, and this is one of {}",
                game.name().about().name
            ))),
            (Self::C { .. }, []) => Err(refused(
                "this is a recording of a C program; name its sources with --c FILE...",
            )),
            (Self::C { hash, options }, _) => {
                let program = Program::c(files, options)?;
                if matches!(&program, Program::C(sources, _) if sources.hash() != hash) {
                    warn("warning: the sources have changed since the recording was made");
                }
                Ok(program)
            }
        }
    }
}

fn recorded_game(name: GameName, header: &mut Header) -> Result<Game, Error> {
    Ok(match name {
        GameName::Arcade => {
            let fields = header.take_rest();
            let fields: Vec<_> =
                fields.iter().map(|(line, name, value)| (*line, &**name, &**value)).collect();
            Game::Arcade(Setup::from_fields(&fields)?)
        }
        GameName::Ring => Game::Ring {
            level: header.require("level", |text| {
                let level =
                    text.parse().ok().filter(|level| (1..=DELAY_TIME.len()).contains(level));
                level.ok_or_else(|| format!("bad level {}: expected 1 to 5", quoted(text)))
            })?,
        },
        GameName::Linked => Game::Linked {
            english: header.require("language", |text| match &*text.to_ascii_lowercase() {
                "english" => Ok(true),
                "chinese" => Ok(false),
                _ => Err(format!("unknown language {}: expected chinese or english", quoted(text))),
            })?,
        },
        GameName::Canvas => Game::Canvas,
        GameName::Stamp => Game::Stamp,
        GameName::Oled => Game::Oled,
    })
}

fn choice<T: ValueEnum>(what: &str, name: &str) -> Result<T, String> {
    T::from_str(name, true).map_err(|_| format!("unknown {what} {}", quoted(name)))
}

fn refuse_options_of_other_games(name: GameName, options: &GameOptions) -> Result<(), Exit> {
    use GameName::{Arcade, Linked, Ring};
    let owners: [(_, _, &[GameName]); 7] = [
        ("--level", options.level.is_some(), &[Ring, Arcade]),
        ("--field", options.field.is_some(), &[Arcade]),
        ("--maze", options.maze.is_some(), &[Arcade]),
        ("--steady", options.steady, &[Arcade]),
        ("--players", options.players.is_some(), &[Arcade]),
        ("--autopilot", options.autopilot, &[Arcade]),
        ("--english", options.english, &[Linked]),
    ];
    match owners.into_iter().find(|(_, given, games)| *given && !games.contains(&name)) {
        Some((option, _, games)) => {
            let games: Vec<_> = games.iter().map(|game| game.about().name).collect();
            let (name, games) = (name.about().name, games.join(" and "));
            Err(refused(format_args!("{option} does not apply to {name}; it is for {games}")))
        }
        None => Ok(()),
    }
}

fn arcade_setup(options: &GameOptions) -> Result<Setup, Exit> {
    let field = match (&options.maze, options.field) {
        (Some(path), _) => Field::Custom(files::load(path, str::parse).map_err(refused)?),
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
        ..default
    };
    if let Some(path) = &options.maze {
        setup.check().map_err(|error| refused(error.in_file(path)))?;
    }
    Ok(setup)
}
