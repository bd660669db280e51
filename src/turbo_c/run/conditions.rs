//! All that decides a run, apart from the program, its keys and its seed.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::disk::{Disk, FileSystem};
use crate::dos::console::{Speed, Zone};
use crate::turbo_c::libc::Grant;
use crate::turbo_c::sources::Sources;

/// How many MiB a run may write, unless the user says otherwise.
const WRITE_LIMIT: u64 = 256;
const SANDBOX_WRITE_LIMIT: u64 = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Conditions {
    /// `argv` after the program's name.
    pub(crate) arguments: Vec<String>,
    /// The program's working directory. `None` is turbosnake's own.
    pub(crate) folder: Option<PathBuf>,
    /// Where its files are. `None` is where its sources are.
    pub(crate) file_system: Option<Arc<dyn FileSystem>>,
    pub(crate) permissions: Permissions,
    pub(crate) rows: Option<usize>,
    pub(crate) speed: Speed,
    /// `None` takes a fixed zone, so that the run is the same on every computer.
    pub(crate) zone: Option<Zone>,
    /// The real time for which the program may run without the Console's clock moving.
    pub(crate) timeout: Option<Duration>,
    /// How many steps of the machine the whole run may take.
    pub(crate) most_steps: Option<u64>,
}

/// What the user gives a program beyond the defaults. A recording never holds it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Permissions {
    pub(crate) folders: Vec<PathBuf>,
    /// In MiB.
    pub(crate) write_limit: Option<u64>,
}

impl Conditions {
    /// What a run of these sources may touch.
    pub(super) fn grant(&self, sources: &Sources) -> Grant {
        let file_system = self.file_system.as_ref().or(sources.file_system());
        let (source_folders, write_limit) = if sources.is_sandboxed() {
            (Vec::new(), SANDBOX_WRITE_LIMIT)
        } else {
            (sources.real_folders(), WRITE_LIMIT)
        };
        Grant {
            file_system: file_system.cloned().unwrap_or_else(Disk::shared),
            folder: self.folder.clone().unwrap_or_else(|| ".".into()),
            source_folders,
            allowed: self.permissions.folders.clone(),
            sources: sources.paths().map(Into::into).collect(),
            write_limit: self.permissions.write_limit.unwrap_or(write_limit) << 20,
        }
    }
}
