//! The game or C program that a recording's header describes.

use super::c_options::{RULES, ReplayOptions, choice};
use super::report::{Exit, refused, warn};
use crate::Error;
use crate::apps::shell::{CProgram, Launch, Runnable};
use crate::games::Game;
use crate::host::recording::{Header, RUST_PROGRAM, check_version};

/// The lines of a recording's header. A C program must have been built.
pub(super) fn fields(program: &Runnable) -> Vec<(&'static str, String)> {
    match program {
        Runnable::Game(game) => game.fields(),
        Runnable::C(program) => program.launch.fields(program.hash.clone()),
    }
}

/// What a recording's header says has run.
pub(super) enum Recorded {
    Game(Game),
    C { rules: u32, hash: String, launch: Box<Launch> },
}

impl Recorded {
    pub(super) fn read(mut header: Header) -> Result<Self, Error> {
        let game = header.require("program", |name| match &*name.to_ascii_lowercase() {
            "run" => Ok(None),
            RUST_PROGRAM => {
                Err("a Rust program recorded this with the library, and only it can replay it"
                    .into())
            }
            _ => choice("program", name).map(Some),
        })?;
        let recorded = match game {
            Some(game) => Self::Game(Game::recorded(game, &mut header)?),
            None => {
                let rules = header.require("rules", |found| {
                    check_version("the rules", found, RULES)?;
                    Ok(found.parse().unwrap_or(RULES))
                })?;
                Self::C {
                    rules,
                    launch: Box::new(Launch::recorded(&mut header, rules)?),
                    hash: header.require("sources", |hash| Ok(hash.to_ascii_lowercase()))?,
                }
            }
        };
        header.refuse_rest().map(|()| recorded)
    }

    /// A recording never names a file to run or to change: those come from the command line.
    pub(super) fn into_runnable(self, c: &ReplayOptions) -> Result<Runnable, Exit> {
        match (self, &c.sources[..]) {
            (Self::Game(game), []) if c.files.is_empty() => Ok(Runnable::Game(game)),
            (Self::Game(game), _) => Err(refused(format_args!(
                "--c is for a recording of `run`, as are the other options of C programs, and this \
                 is one of {}",
                game.name().about().name
            ))),
            (Self::C { .. }, []) => Err(refused(
                "this is a recording of a C program; name its sources with --c FILE...",
            )),
            (Self::C { rules, hash, mut launch }, files) => {
                launch.conditions.permissions = c.files.permissions();
                let program = CProgram::read(files, *launch).map_err(refused)?;
                let is_older = rules < RULES;
                if is_older {
                    warn(format_args!(
                        "warning: this was recorded under rules {rules}, so the replay may differ"
                    ));
                }
                // The hash is of the decoded text, and older rules may have guessed another encoding.
                let may_read_differently = is_older && program.sources.legacy_encoding().is_some();
                if program.hash != hash && !may_read_differently {
                    warn("warning: the sources have changed since the recording was made");
                }
                Ok(Runnable::C(Box::new(program)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::recording::Recording;
    use crate::testing::parsers::{check_parser, play_briefly};

    #[test]
    fn any_recording_is_refused_or_plays() {
        let recording = |program: &str, keys: &str| {
            let header =
                program.split(';').map(|field| format!("#: {field}\n")).collect::<String>();
            format!("#: turbosnake-recording 1\n#: rules 1\n#: seed 7\n#: end 9000\n{header}{keys}")
        };
        let samples: [&str; 5] = [
            include_str!("../../tests/samples/arcade-v1.keys"),
            &recording("program ring;level 5", "0 Enter\n300 Down\n600 Left\n900 Esc\n"),
            &recording("program linked;language english", "0 a\n0 a\n300 F3\n600 Space\n"),
            &recording("program arcade;field mazes;players 2;autopilot no", "900 w\n"),
            &recording("program run;sources 00ff;encoding gbk;timeout 1.5", "5 \"text\"\n"),
        ];
        let parse = |text: &str| -> Result<_, Error> {
            let Recording { seed, keys, header, .. } = text.parse()?;
            Ok((Recorded::read(header)?, keys, seed))
        };
        check_parser(&samples, parse, |(recorded, keys, seed)| {
            if let Recorded::Game(game) = recorded {
                play_briefly(&game, keys, seed);
            }
        });
    }
}
