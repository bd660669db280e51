//! The run loop of a program.

use std::sync::Arc;
use std::time::Duration;

use turbosnake_cc::{Diagnostic, Machine, Program};

use super::conditions::Conditions;
use super::failure::Failure;
use super::runtime::{BeforeCall, Runtime, Turn};
use super::watchdog::{TIMED_OUT, Watchdog};
use crate::Console;
use crate::turbo_c::libc::Journal;
use crate::turbo_c::sources::Sources;

/// Real time is checked only once in this many calls, since reading it costs as much as a small
/// call.
const CALLS_PER_CHECK: u64 = 16;
/// When the Console's clock has stood still for this long, the display says which line is running.
const PATIENCE: Duration = Duration::from_secs(3);

pub(crate) struct Outcome {
    pub(crate) ending: Result<(), Failure>,
    pub(crate) warnings: Vec<Diagnostic>,
}

pub(super) fn run(
    program: &Arc<Program>,
    sources: &Sources,
    con: &mut Console,
    conditions: &Conditions,
    before_call: BeforeCall<'_>,
) -> Outcome {
    let mut run = Execution {
        machine: Machine::new(Arc::clone(program)),
        runtime: Runtime::new(program, sources, conditions, Journal::default()),
        watchdog: Watchdog::new(con, conditions.timeout),
        con,
        conditions,
        announced: None,
    };
    let mut ending = run.run_to_end(before_call);
    if run.watchdog.has_expired() {
        ending = Err(run.timeout(TIMED_OUT.into()));
    }
    run.runtime.collect_warnings(&mut run.machine, run.con);
    run.announce(None);
    Outcome { ending, warnings: run.runtime.warnings }
}

struct Execution<'a> {
    machine: Machine,
    runtime: Runtime,
    con: &'a mut Console,
    conditions: &'a Conditions,
    watchdog: Watchdog,
    /// After how many seconds of standing still the display was last told the running line.
    announced: Option<u64>,
}

impl Execution<'_> {
    fn run_to_end(&mut self, before_call: BeforeCall<'_>) -> Result<(), Failure> {
        let mut unchecked_calls = 0;
        loop {
            match self.runtime.turn(&mut self.machine, self.con, before_call)? {
                Turn::Exited => return Ok(()),
                Turn::Called if unchecked_calls < CALLS_PER_CHECK && self.announced.is_none() => {
                    unchecked_calls += 1;
                }
                _ => {
                    unchecked_calls = 0;
                    self.check()?;
                }
            }
        }
    }

    fn check(&mut self) -> Result<(), Failure> {
        self.runtime.collect_warnings(&mut self.machine, self.con);
        let stood_still = self.watchdog.check(self.con)?;
        if let Some(most) = self.conditions.most_steps
            && self.runtime.work(&self.machine) + self.con.drawing_work() > most
        {
            let message = format!("the program was stopped: it had not ended after {most} steps");
            return Err(self.timeout(message));
        }
        self.announce((stood_still >= PATIENCE).then_some(stood_still.as_secs()));
        Ok(())
    }

    fn timeout(&self, message: String) -> Failure {
        Failure::Timeout(self.machine.explain(message).into())
    }

    fn announce(&mut self, seconds: Option<u64>) {
        if std::mem::replace(&mut self.announced, seconds) != seconds {
            let place = seconds.and_then(|_| self.machine.explain(String::new()).place);
            let notice = place.map(|place| format!("Still running {}:{}", place.file, place.line));
            self.con.notify(&notice.unwrap_or_default());
        }
    }
}
