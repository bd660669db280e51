//! What a run runs, as the command line or a recording's header describes it.

use std::path::PathBuf;

use clap::ValueEnum;

use super::args::{COptions, parse_rows, parse_timeout};
use super::{Exit, game, refused, warn};
use crate::Error;
use crate::console::Platform;
use crate::error::quoted;
use crate::games::Game;
use crate::host::recording::{Header, check_version};
use crate::turbo_c::Sources;

/// The C bridge follows a fixed original, so its rules have one version.
const FIXED_RULES: u32 = 1;

pub(super) enum Program {
    Game(Game),
    C(Sources, COptions),
}

impl Program {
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
        match self {
            Self::Game(game) => game.fields(),
            Self::C(sources, COptions { encoding, timeout, rows }) => {
                let mut fields =
                    vec![("program", "run".into()), ("rules", FIXED_RULES.to_string())];
                let encoding = encoding.and_then(|encoding| encoding.to_possible_value());
                fields.push(("sources", sources.hash()));
                fields.extend(encoding.map(|encoding| ("encoding", encoding.get_name().into())));
                fields.extend(rows.map(|rows| ("rows", rows.to_string())));
                fields.extend(timeout.map(|time| ("timeout", time.as_secs_f64().to_string())));
                fields
            }
        }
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
        if game.is_none() {
            header.require("rules", |found| check_version("the rules", found, FIXED_RULES))?;
        }
        let recorded = match game {
            Some(game) => Self::Game(game::recorded(game, &mut header)?),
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

fn choice<T: ValueEnum>(what: &str, name: &str) -> Result<T, String> {
    T::from_str(name, true).map_err(|_| format!("unknown {what} {}", quoted(name)))
}
