//! All that decides a run, apart from the program, its keys and its seed.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::disk::{Disk, FileSystem};
use crate::dos::console::{Speed, Zone};
use crate::turbo_c::libc::{Grant, Layout};
use crate::turbo_c::project::Project;
use crate::turbo_c::sources::Sources;

/// How many MiB a run may write, unless the user says otherwise.
const WRITE_LIMIT: u64 = 256;
const SANDBOX_WRITE_LIMIT: u64 = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Conditions {
    /// `argv` after the program's name.
    pub(crate) arguments: Vec<String>,
    /// The program's working directory. `None` is turbosnake's own. A project is given this one too,
    /// but works in its own.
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
        let file_system = file_system.cloned().unwrap_or_else(Disk::shared);
        let mut folder = self.folder.clone().unwrap_or_else(|| ".".into());
        let (mut source_folders, write_limit) = if sources.is_sandboxed() {
            (Vec::new(), SANDBOX_WRITE_LIMIT)
        } else {
            (sources.real_folders(), WRITE_LIMIT)
        };
        let mut layout = Layout { folders: source_folders.clone(), ..Layout::default() };
        if let Some(project) = sources.project()
            && let Ok(start) = file_system.real_path(&folder)
            && (!sources.is_sandboxed() || project.folder.starts_with(&start))
        {
            layout = layout_of(project);
            source_folders.push(start);
            folder.clone_from(&project.home);
        }
        Grant {
            file_system,
            folder,
            layout,
            source_folders,
            allowed: self.permissions.folders.clone(),
            sources: sources.inputs().map(Into::into).collect(),
            write_limit: self.permissions.write_limit.unwrap_or(write_limit) << 20,
        }
    }
}

fn layout_of(project: &Project) -> Layout {
    let is_inside = |folder: &&Path| folder.starts_with(&project.folder);
    let sources = project.units.iter().filter_map(|unit| unit.parent());
    let near = project.output_folder.as_deref().into_iter().chain(sources);
    let inside = near.flat_map(Path::ancestors).chain(project.home.ancestors()).filter(is_inside);
    // What is found on a drive that was not given is refused, with a warning that names it.
    let drive = project.drive.as_deref();
    Layout {
        root: Some(drive.filter(is_inside).unwrap_or(&project.folder).to_owned()),
        folders: inside.chain(drive).map(Path::to_owned).collect(),
        is_project: true,
    }
}
