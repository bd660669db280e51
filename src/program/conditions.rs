//! All that decides a run, apart from the program, its keys and its seed.

use std::path::PathBuf;
use std::time::Duration;

use crate::console::{Speed, Zone};

#[derive(Clone, Debug, Default)]
pub(crate) struct Conditions {
    /// `argv` after the program's name.
    pub(crate) arguments: Vec<String>,
    /// The program's working directory. `None` is turbosnake's own.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) rows: Option<usize>,
    pub(crate) speed: Speed,
    /// `None` takes a fixed zone, so that the run is the same on every computer.
    pub(crate) zone: Option<Zone>,
    /// The real time for which the program may run without the Console's clock moving.
    pub(crate) timeout: Option<Duration>,
    /// How many steps of the machine the whole run may take.
    pub(crate) most_steps: Option<u64>,
    /// Behave as the first release did, for its recordings.
    pub(crate) first_release: bool,
}
