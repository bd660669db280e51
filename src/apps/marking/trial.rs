//! Building one program, and running it on one case.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use turbosnake_cc::{Diagnostic, Machine};

use super::class::Work;
use super::printout::{MAX_BYTES, Printer, Printout};
use super::verdict::Finding;
use crate::disk::FileSystem;
use crate::dos::console::Speed;
use crate::host::export::cropped_png;
use crate::host::{HEADLESS_SEED, HeadlessHost, Shutdown};
use crate::turbo_c::run::watchdog::TIMED_OUT;
use crate::turbo_c::run::{
    self, Afterwards, Conditions, Executable, Failure, Sources, Target, Typist, keys_of,
};
use crate::turbo_c::sources::{Reading, digest};
use crate::{Console, Stop};

const MAX_STEPS: u64 = 200_000_000;
/// A limit on the Console's clock, which costs no real time. A program that is still waiting then
/// is judged by what it has printed.
const MAX_RUN_MS: u64 = 5 * 60 * 1000;
/// A program that draws, and has waited this long on that clock, may be meant never to end.
const ANIMATION_MS: u64 = 1000;
/// A limit in real time. The budget of steps normally ends a run long before, unless it makes very
/// slow library calls.
const LAST_RESORT: Duration = Duration::from_secs(120);

/// How programs are built and run.
#[derive(Clone)]
pub(crate) struct Bench<'a> {
    pub(crate) reading: Reading,
    pub(crate) target: Target,
    /// Whether last screens and sources are kept, for a page.
    pub(crate) with_details: bool,
    pub(crate) shutdown: &'a Shutdown,
}

pub(super) struct Build {
    pub(super) executable: Result<Executable, Failure>,
    pub(super) sources: Sources,
    pub(super) warnings: Vec<Diagnostic>,
}

pub(super) struct Trial {
    /// The verdict, if the run did not come to its end.
    pub(super) fault: Option<Finding>,
    /// The run's warnings, and its crash.
    pub(super) messages: Vec<Diagnostic>,
    pub(super) printout: Printout,
    pub(super) wants_more_input: bool,
    /// A digest of the picture, if it ended with one.
    pub(super) drawing: Option<String>,
    /// The last screen as a PNG file.
    pub(super) screen: Option<Vec<u8>>,
}

impl Bench<'_> {
    /// The first of the sets of files that builds, or else the first that does not.
    pub(super) fn build(&self, work: &Work) -> Build {
        let disk: Arc<dyn FileSystem> = work.disk.clone();
        let attempt = |files: &Vec<_>| {
            let reading = Reading { sandbox: true, ..self.reading.clone() };
            let mut build = Build {
                executable: Err(Failure::build("it has no source")),
                sources: Sources::default(),
                warnings: Vec::new(),
            };
            build.executable = Sources::read_from(&disk, files, &reading)
                .map_err(|error| Failure::build(error.to_string()))
                .and_then(|sources| {
                    build.sources = sources;
                    let built = run::build(&mut build.sources, self.target)?;
                    build.warnings = built.warnings;
                    Ok(built.executable)
                });
            build
        };
        let first = attempt(&work.attempts[0]);
        if first.executable.is_ok() {
            return first;
        }
        work.attempts[1..].iter().map(attempt).find(|it| it.executable.is_ok()).unwrap_or(first)
    }

    /// Runs the program in a copy of its folder.
    pub(super) fn run(&self, program: &Executable, work: &Work, input: &str) -> Trial {
        let host = HeadlessHost { shutdown: self.shutdown.clone(), ..HeadlessHost::default() };
        let mut con = host.into_console(program.platform(), HEADLESS_SEED);
        let keys = keys_of(input);
        // Each key takes a millisecond.
        let typing_ms = keys.len() as u64;
        con.stop_at(MAX_RUN_MS + typing_ms);
        let typist = Typist::seat(&mut con, keys, Afterwards::EndOfFile);
        let printer = Rc::new(RefCell::new(Printer::new(Rc::clone(&typist))));
        con.observe(printer.clone());

        let mut before_call = |machine: &Machine, con: &mut Console| {
            typist.borrow_mut().before_call(con);
            let mut printer = printer.borrow_mut();
            printer.begin_call(machine.call_site());
            if !printer.is_flooded() {
                return Ok(());
            }
            let message = format!("the program was stopped: it printed {} MiB", MAX_BYTES >> 20);
            Err(Failure::Timeout(machine.explain(message).into()))
        };
        let conditions = Conditions {
            folder: Some(work.home.clone()),
            file_system: Some(Arc::new(work.disk.fork())),
            speed: Speed::Max,
            most_steps: Some(MAX_STEPS),
            timeout: Some(LAST_RESORT),
            ..Conditions::default()
        };
        let mut outcome = program.run(&mut con, &conditions, &mut before_call);

        let mut printout = printer.borrow_mut().finish();
        let typist = typist.borrow();
        let is_waiting = matches!(outcome.ending, Err(Failure::Stopped(Stop::WaitingForKey)));
        // A program that asks "Again?" may repeat itself for ever once its input has run out.
        let has_gone_on = match outcome.ending {
            Err(Failure::Timeout(_) | Failure::Crash(_)) => true,
            _ => is_waiting && !printout.is_still_asking(),
        };
        if typist.has_run_out() && has_gone_on {
            printout.cut_at_end_of_input();
            outcome.ending = Ok(());
        }
        let mut messages = outcome.warnings;
        if let Err(failure) = &outcome.ending {
            messages.extend_from_slice(failure.messages());
        }
        let screen = typist.last_screen(con.screen());
        let drawn = screen.pixels.as_ref().filter(|pixels| pixels.is_drawn_on());
        let png = (self.with_details || drawn.is_some()).then(|| cropped_png(screen)).flatten();
        let mut fault = outcome.ending.as_ref().err().and_then(fault);
        let has_waited = con.elapsed_ms() > typing_ms + ANIMATION_MS;
        if matches!(outcome.ending, Err(Failure::Timeout(_))) && drawn.is_some() && has_waited {
            fault = Some(Finding::to_check("its animation had not ended when it was stopped"));
        }
        Trial {
            fault,
            messages,
            printout,
            wants_more_input: typist.has_run_out() || is_waiting,
            drawing: drawn
                .map(|pixels| digest([pixels.bytes(), png.as_deref().unwrap_or_default()])),
            screen: png.filter(|_| self.with_details),
        }
    }
}

fn fault(failure: &Failure) -> Option<Finding> {
    match failure {
        Failure::Stopped(_) => None,
        // Real time depends on the teacher's computer.
        Failure::Timeout(cause) if cause.message == TIMED_OUT => Some(Finding::to_check(format!(
            "it was stopped after {} s of this computer's time",
            LAST_RESORT.as_secs()
        ))),
        Failure::Timeout(_) => Some(Finding::failed(format!("timeout: {}", failure.summary()))),
        _ => Some(Finding::failed(format!("crash: {}", failure.summary()))),
    }
}
