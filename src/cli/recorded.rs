//! The game or C program that a recording's header describes.

use super::c_options::ReplayOptions;
use super::report::{Exit, refused, warn};
use crate::apps::shell::recorded::{Recorded, doubts};
use crate::apps::shell::{CProgram, Runnable};

impl Recorded {
    /// A recording never names a file to run or to change: those come from the command line.
    pub(super) fn into_runnable(self, c: &ReplayOptions) -> Result<Runnable, Exit> {
        match (self, &c.sources[..]) {
            (Self::Game(game), []) if c.files.is_empty() && c.include_folders.is_empty() => {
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
            (Self::C { rules, hash, mut launch }, files) => {
                launch.conditions.permissions = c.files.permissions();
                launch.reading.include_folders.clone_from(&c.include_folders);
                let program = CProgram::read(files, *launch).map_err(refused)?;
                for doubt in doubts(&program, rules, &hash) {
                    warn(format_args!("warning: {doubt}"));
                }
                Ok(Runnable::C(Box::new(program)))
            }
        }
    }
}
