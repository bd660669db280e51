//! What a running program has around it: the library, and its warnings. `run` and the
//! debugger each drive it a turn at a time.

use std::collections::HashSet;

use turbosnake_cc::{Admission, Diagnostic, Event, Machine, Note, Program, Severity, WarningQuota};

use super::conditions::Conditions;
use super::failure::Failure;
use crate::Console;
use crate::dos::console::Pausing;
use crate::dos::console::Warning;
use crate::turbo_c::libc::{End, Journal, Library, Settings};
use crate::turbo_c::sources::Sources;

/// How many steps run between two updates of the display: about a millisecond's worth.
const SLICE: u32 = 1 << 17;
/// Calls that read a key. If a program ignores the result, it means "press any key".
const KEY_READS: [&str; 5] = ["getch", "getche", "getchar", "bioskey", "bios_keybrd"];

/// Sees the machine each time that it is about to call the library, if only to report a crash.
pub(crate) type BeforeCall<'a> = &'a mut dyn FnMut(&Machine, &mut Console) -> Result<(), Failure>;

/// How a turn ended, if the program has not failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    /// With a call to the library.
    Called,
    /// After some computing.
    Computed,
    /// At the machine's trap.
    Paused,
    Exited,
}

#[derive(Clone)]
pub(crate) struct Runtime {
    pub(crate) library: Library,
    /// For each native, whether it is one of [`KEY_READS`].
    reads_key: Vec<bool>,
    pub(crate) warnings: Vec<Diagnostic>,
    quota: WarningQuota,
    /// The lines about which the Console has warned.
    warned: HashSet<Option<(String, usize)>>,
}

impl Runtime {
    pub(crate) fn new(
        program: &Program,
        sources: &Sources,
        conditions: &Conditions,
        journal: Journal,
    ) -> Self {
        let name = sources.files().iter().take(1).map(|file| file.name.clone());
        let settings = Settings {
            arguments: name.chain(conditions.arguments.iter().cloned()).collect(),
            grant: conditions.grant(sources),
            journal,
        };
        let is_key_read = |name: &String| KEY_READS.contains(&name.trim_start_matches('_'));
        Self {
            library: Library::new(program, settings),
            reads_key: program.natives().iter().map(is_key_read).collect(),
            warnings: Vec::new(),
            quota: WarningQuota::default(),
            warned: HashSet::new(),
        }
    }

    /// The work that has been done, in steps of the machine. It is the same on every computer.
    pub(crate) fn work(&self, machine: &Machine) -> u64 {
        machine.steps() + self.library.work()
    }

    /// Runs the program until it has called the library once, or for a short while.
    #[inline(always)]
    pub(crate) fn turn(
        &mut self,
        machine: &mut Machine,
        con: &mut Console,
        before_call: BeforeCall<'_>,
    ) -> Result<Turn, Failure> {
        let event = self.library.run(machine, con, SLICE);
        // Nothing else may happen at a pause, or the run would depend on where it was paused.
        match event {
            Ok(Event::Paused) => return Ok(Turn::Paused),
            Ok(Event::Warned) => {
                self.collect_warnings(machine, con);
                return Ok(Turn::Computed);
            }
            _ => {}
        }
        match machine.take_idle_laps() {
            0 => {}
            laps => con.idle_laps(laps)?,
        }
        let native = match event {
            Ok(Event::Native(native)) => native,
            Ok(Event::Fault(fault)) => {
                before_call(machine, con)?;
                self.library.report(&fault, con);
                return ending(End::Crash(fault.to_string()), machine);
            }
            Ok(_) => return Ok(Turn::Computed),
            Err(end) => return ending(end, machine),
        };
        before_call(machine, con)?;
        let called = self.call(native, machine, con);
        // The Console's warnings have no line of their own, so they must be taken while the
        // machine is still at this call.
        if con.has_warnings() {
            self.collect_warnings(machine, con);
        }
        if let Err(end) = called {
            return ending(end, machine);
        }
        Ok(Turn::Called)
    }

    #[inline(always)]
    fn call(&mut self, native: usize, machine: &mut Machine, con: &mut Console) -> Result<(), End> {
        let is_pause = self.reads_key[native] && machine.result_is_unused();
        if is_pause {
            con.report_pausing(Pausing::Begins);
        }
        let called = self.library.call(native, machine, con);
        if is_pause {
            con.report_pausing(Pausing::Ends);
        }
        called
    }

    /// Adds to `warnings` those of the machine, the library and the Console. It is called often,
    /// and nearly always finds none.
    #[inline(always)]
    pub(crate) fn collect_warnings(&mut self, machine: &mut Machine, con: &mut Console) {
        let placed = [machine.take_warnings(), self.library.take_warnings()];
        let unplaced = con.take_warnings();
        if !(placed[0].is_empty() && placed[1].is_empty() && unplaced.is_empty()) {
            self.keep_warnings(placed.concat(), unplaced, machine);
        }
    }

    #[cold]
    fn keep_warnings(&mut self, placed: Vec<Diagnostic>, unplaced: Vec<Warning>, at: &Machine) {
        for warning in placed {
            self.keep_warning(warning);
        }
        for warning in unplaced {
            let found = at.explain(warning.to_string());
            if self
                .warned
                .insert(found.place.as_ref().map(|place| (place.file.clone(), place.line)))
            {
                self.keep_warning(Diagnostic { severity: Severity::Warning, ..found });
            }
        }
    }

    fn keep_warning(&mut self, mut warning: Diagnostic) {
        match self.quota.admit(&warning.message) {
            Admission::Given => {}
            Admission::Last => {
                warning.notes.push(Note { message: Admission::LAST_NOTE.into(), place: None })
            }
            Admission::Refused => return,
        }
        self.warnings.push(warning);
    }
}

fn ending(end: End, machine: &Machine) -> Result<Turn, Failure> {
    match end {
        // The exit code means nothing: `void main` leaves it to chance.
        End::Exit(_) => Ok(Turn::Exited),
        End::Crash(message) => Err(Failure::Crash(machine.explain(message).into())),
        End::Deadlock(message, waits) => {
            let notes = waits.into_iter().map(|message| Note { message, place: None }).collect();
            Err(Failure::Crash(Diagnostic { notes, ..machine.explain(message) }.into()))
        }
        End::Stop(stop) => Err(stop.into()),
    }
}
