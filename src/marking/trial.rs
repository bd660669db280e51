//! One program on one case.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use turbosnake_cc::{Diagnostic, Machine};

use super::cases::Case;
use super::class::{Entry, files_under};
use super::expected::Comparison;
use super::printout::{MOST_BYTES, Printout};
use crate::console::Speed;
use crate::disk::RamDisk;
use crate::host::{HEADLESS_SEED, HeadlessHost, Shutdown};
use crate::program::{Afterwards, Conditions, Executable, Failure, Typist, keys_of};
use crate::screen::Screen;
use crate::{Console, Stop};

const MOST_STEPS: u64 = 200_000_000;
/// A limit on the Console's clock, which costs no real time. A program that is still waiting then
/// is judged by what it has printed.
const LONGEST_RUN_MS: u64 = 5 * 60 * 1000;
/// A limit in real time. The budget of steps normally ends a run long before, unless it makes very
/// slow library calls.
const LAST_RESORT: Duration = Duration::from_secs(120);

pub(super) struct Trial {
    /// Why it failed.
    pub(super) cause: Option<String>,
    pub(super) messages: Vec<Diagnostic>,
    pub(super) printout: Rc<RefCell<Printout>>,
    pub(super) comparison: Comparison,
    pub(super) screen: Screen,
}

impl Trial {
    /// Runs the program in a copy of its folder, which is kept in `spare` for the next case.
    pub(super) fn run(
        program: &Executable,
        entry: &Entry,
        case: &Case,
        spare: &mut Option<RamDisk>,
        stop: &Shutdown,
    ) -> Self {
        let host = HeadlessHost { shutdown: stop.clone(), ..HeadlessHost::default() };
        let mut con = host.into_console(program.platform(), HEADLESS_SEED);
        con.stop_at(LONGEST_RUN_MS);
        let typist = Typist::seat(&mut con, keys_of(&case.input), Afterwards::EndOfFile);
        let printout = Rc::new(RefCell::new(Printout::new(Rc::clone(&typist))));
        con.observe(printout.clone());

        let mut before_call = |machine: &Machine, con: &mut Console| {
            typist.borrow_mut().before_call(con);
            if !printout.borrow().is_flooded() {
                return Ok(());
            }
            let message = format!("the program was stopped: it printed {} MiB", MOST_BYTES >> 20);
            Err(Failure::Timeout(machine.explain(message).into()))
        };
        let (ending, mut messages) = match spare.take().map_or_else(|| copy_of(&entry.home), Ok) {
            Ok(folder) => {
                let conditions = Conditions {
                    file_system: Some(Arc::new(folder.fork())),
                    speed: Speed::Max,
                    most_steps: Some(MOST_STEPS),
                    timeout: Some(LAST_RESORT),
                    ..Conditions::default()
                };
                let outcome = program.run(&mut con, &conditions, &mut before_call);
                *spare = Some(folder);
                (outcome.ending, outcome.warnings)
            }
            Err(cause) => (Err(Failure::crash(format!("cannot copy its folder: {cause}"))), vec![]),
        };

        let typist = typist.borrow();
        let comparison = case.expected.compare(&printout.borrow());
        let wants_more =
            typist.has_run_out() || matches!(ending, Err(Failure::Stopped(Stop::WaitingForKey)));
        let cause = match ending {
            Ok(()) | Err(Failure::Stopped(_)) => comparison.failure.clone(),
            Err(failure) => {
                messages.extend_from_slice(failure.messages());
                let kind = if matches!(failure, Failure::Crash(_)) { "crash" } else { "timeout" };
                Some(format!("{kind}: {}", failure.summary()))
            }
        };
        let hint = if wants_more { " (it asked for more input than the case has)" } else { "" };
        let screen = typist.last_screen(con.screen()).clone();
        Self { cause: cause.map(|cause| cause + hint), messages, printout, comparison, screen }
    }
}

/// A new folder with what is in the folder `home`, or with the file `home`.
fn copy_of(home: &Path) -> io::Result<RamDisk> {
    let copy = RamDisk::default();
    let (files, base) = match home.is_dir() {
        true => (files_under(home)?, home),
        false => (vec![home.to_owned()], home.parent().unwrap_or(home)),
    };
    for path in files {
        copy.add_from_disk(path.strip_prefix(base).map_err(io::Error::other)?, &path)?;
    }
    Ok(copy)
}
