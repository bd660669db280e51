//! The game or C program that a command runs, as the command line or a recording's header describes
//! it.

use super::c_options::{Launch, ReplayOptions, choice};
use super::c_program::CProgram;
use super::report::{Exit, refused, warn};
use crate::Error;
use crate::dos::console::Platform;
use crate::games::Game;
use crate::host::recording::{Header, RUST_PROGRAM};

pub(super) enum Runnable {
    Game(Game),
    C(Box<CProgram>),
}

impl Runnable {
    pub(super) fn platform(&self) -> Platform {
        match self {
            Self::Game(game) => game.platform(),
            Self::C(program) => program.platform(),
        }
    }

    /// Why its screen cannot be saved as a `.bin` dump, if that is known before it starts.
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
            Self::C(program) => program.launch.fields(program.hash.clone()),
        }
    }
}

/// What a recording's header says has run.
pub(super) enum Recorded {
    Game(Game),
    C { hash: String, launch: Box<Launch> },
}

impl Recorded {
    pub(super) fn read(mut header: Header) -> Result<Self, Error> {
        let game = header.require("program", |name| match name.eq_ignore_ascii_case("run") {
            true => Ok(None),
            false if name.eq_ignore_ascii_case(RUST_PROGRAM) => {
                Err("a Rust program recorded this with the library, and only it can replay it"
                    .into())
            }
            false => choice("program", name).map(Some),
        })?;
        let recorded = match game {
            Some(game) => Self::Game(Game::recorded(game, &mut header)?),
            None => Self::C {
                launch: Box::new(Launch::recorded(&mut header)?),
                hash: header.require("sources", |hash| Ok(hash.to_ascii_lowercase()))?,
            },
        };
        header.refuse_rest().map(|()| recorded)
    }

    /// A recording never names a file to run or to change: those come from the command line.
    pub(super) fn into_runnable(self, c: &ReplayOptions) -> Result<Runnable, Exit> {
        match (self, &c.sources[..]) {
            (Self::Game(game), []) if c.compiler.is_none() && c.files.is_empty() => {
                Ok(Runnable::Game(game))
            }
            (Self::Game(game), _) => Err(refused(format_args!(
                "--c is for a recording of `run`, as are the other options of C programs, and this \
                 is one of {}",
                game.name().about().name
            ))),
            (Self::C { .. }, []) => Err(refused(
                "this is a recording of a C program; name its sources with --c FILE...",
            )),
            (Self::C { hash, mut launch }, files) => {
                launch.target.compiler = c.compiler;
                launch.conditions.permissions = c.files.permissions();
                launch.check().map_err(refused)?;
                let program = CProgram::read(files, *launch).map_err(refused)?;
                if program.hash != hash {
                    warn("warning: the sources have changed since the recording was made");
                }
                Ok(Runnable::C(Box::new(program)))
            }
        }
    }
}
