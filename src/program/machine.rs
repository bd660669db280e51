//! The run loop of a program on the built-in machine.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use turbosnake_cc::{Diagnostic, Event, Machine, Program, Severity};

use super::conditions::Conditions;
use super::failure::Failure;
use super::sources::Sources;
use super::typist::Pausing;
use super::watchdog::{TIMED_OUT, Watchdog};
use crate::Console;
use crate::console::Warning;
use crate::library::{End, Library, Settings};

/// How many steps run between two updates of the display: about a millisecond's worth.
const SLICE: u32 = 1 << 17;
/// A call to the library counts as this many steps, since it takes about as long.
const STEPS_PER_CALL: u64 = 200;
/// Real time is checked only once in this many calls, since reading it costs as much as a small
/// call.
const CALLS_PER_CHECK: u64 = 16;
/// When the Console's clock has stood still for this long, the display says which line is running.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_WARNINGS: usize = 100;
/// Calls that read a key. If a program ignores the result, it means "press any key".
const KEY_READS: [&str; 5] = ["getch", "getche", "getchar", "bioskey", "bios_keybrd"];

/// Sees the machine each time that it is about to call the library.
pub(crate) type BeforeCall<'a> = &'a mut dyn FnMut(&Machine, &mut Console) -> Result<(), Failure>;

pub(crate) struct Outcome {
    pub(crate) ending: Result<(), Failure>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) may_have_changed_files: bool,
}

pub(super) fn run(
    program: &Arc<Program>,
    sources: &Sources,
    con: &mut Console,
    conditions: &Conditions,
    before_call: BeforeCall<'_>,
) -> Outcome {
    let name = sources.files().iter().take(1).map(|file| file.name.clone());
    let settings = Settings {
        arguments: name.chain(conditions.arguments.iter().cloned()).collect(),
        folder: conditions.folder.clone().unwrap_or_else(|| ".".into()),
        sandbox: sources.is_sandboxed(),
        sources: sources.paths().map(Into::into).collect(),
    };
    let is_key_read = |name: &String| KEY_READS.contains(&name.trim_start_matches('_'));
    let mut run = Execution {
        machine: Machine::new(Arc::clone(program)),
        library: Library::new(program, settings),
        reads_key: program.natives().iter().map(is_key_read).collect(),
        watchdog: Watchdog::new(con),
        con,
        conditions,
        calls: 0,
        announced: None,
        warnings: Vec::new(),
        warned: HashSet::new(),
    };
    let ending = run.until_it_ends(before_call);
    run.collect_warnings();
    run.announce(None);
    let may_have_changed_files = run.library.may_have_changed_files();
    Outcome { ending, warnings: run.warnings, may_have_changed_files }
}

struct Execution<'a> {
    machine: Machine,
    library: Library,
    /// For each native, whether it is one of [`KEY_READS`].
    reads_key: Vec<bool>,
    con: &'a mut Console,
    conditions: &'a Conditions,
    watchdog: Watchdog,
    calls: u64,
    /// After how many seconds of standing still the display was last told the running line.
    announced: Option<u64>,
    warnings: Vec<Diagnostic>,
    /// The lines about which the Console has warned.
    warned: HashSet<Option<(String, usize)>>,
}

impl Execution<'_> {
    fn until_it_ends(&mut self, before_call: BeforeCall<'_>) -> Result<(), Failure> {
        loop {
            let event = self.library.run(&mut self.machine, self.con, SLICE);
            match self.machine.take_idle_laps() {
                0 => {}
                laps => self.con.idle_laps(laps)?,
            }
            let native = match event {
                Ok(Event::Native(native)) => native,
                Ok(Event::Fault(fault)) => {
                    self.library.report(&fault, self.con);
                    return self.end(End::Crash(fault.to_string()));
                }
                Ok(Event::OutOfBudget | Event::Halted) => {
                    self.check()?;
                    continue;
                }
                Err(end) => return self.end(end),
            };
            before_call(&self.machine, self.con)?;
            let called = self.call(native);
            // The Console's warnings have no line of their own, so they must be taken while the
            // machine is still at this call.
            if self.con.has_warnings() {
                self.collect_warnings();
            }
            if let Err(end) = called {
                return self.end(end);
            }
            self.calls += 1;
            if self.calls.is_multiple_of(CALLS_PER_CHECK) || self.announced.is_some() {
                self.check()?;
            }
        }
    }

    fn call(&mut self, native: usize) -> Result<(), End> {
        if !(self.reads_key[native] && self.machine.result_is_unused()) {
            return self.library.call(native, &mut self.machine, self.con);
        }
        self.con.remark(&Pausing(true));
        let called = self.library.call(native, &mut self.machine, self.con);
        self.con.remark(&Pausing(false));
        called
    }

    fn end(&self, end: End) -> Result<(), Failure> {
        match end {
            // The exit code means nothing: `void main` leaves it to chance.
            End::Exit(_) => Ok(()),
            End::Crash(message) => Err(Failure::Crash(self.machine.explain(message).into())),
            End::Stop(stop) => Err(stop.into()),
        }
    }

    fn check(&mut self) -> Result<(), Failure> {
        self.collect_warnings();
        let stood_still = self.watchdog.check(self.con)?;
        let steps = self.machine.steps() + self.calls * STEPS_PER_CALL;
        let message = match *self.conditions {
            Conditions { most_steps: Some(most), .. } if steps > most => {
                format!("the program was stopped: it had not ended after {most} steps")
            }
            Conditions { timeout: Some(timeout), .. } if stood_still >= timeout => TIMED_OUT.into(),
            _ => {
                self.announce((stood_still >= PATIENCE).then_some(stood_still.as_secs()));
                return Ok(());
            }
        };
        Err(Failure::Timeout(self.machine.explain(message).into()))
    }

    fn announce(&mut self, seconds: Option<u64>) {
        if std::mem::replace(&mut self.announced, seconds) != seconds {
            let place = seconds.and_then(|_| self.machine.explain(String::new()).place);
            let notice = place.map(|place| format!("Still running {}:{}", place.file, place.line));
            self.con.notify(&notice.unwrap_or_default());
        }
    }

    /// Inlined, since it runs very often and nearly always finds no warning.
    #[inline(always)]
    fn collect_warnings(&mut self) {
        let placed = [self.machine.take_warnings(), self.library.take_warnings()];
        let unplaced = self.con.take_warnings();
        if !(placed[0].is_empty() && placed[1].is_empty() && unplaced.is_empty()) {
            self.keep_warnings(placed.concat(), unplaced);
        }
    }

    #[cold]
    fn keep_warnings(&mut self, placed: Vec<Diagnostic>, unplaced: Vec<Warning>) {
        self.warnings.extend(placed);
        for warning in unplaced {
            let found = self.machine.explain(warning.to_string());
            if self.warned.insert(found.place.as_ref().map(|it| (it.file.clone(), it.line))) {
                self.warnings.push(Diagnostic { severity: Severity::Warning, ..found });
            }
        }
        self.warnings.truncate(MOST_WARNINGS);
    }
}
