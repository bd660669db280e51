//! `turbosnake mark`: every program of a class against every case.
//!
//! Each run has a sandbox, a copy of its folder and a budget of steps, so a verdict depends on
//! nothing but the program and the case.

mod cases;
mod class;
pub(crate) mod csv;
mod expected;
mod grade;
pub(crate) mod html;
mod printout;
mod tokens;
mod trial;

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use turbosnake_cc::Diagnostic;

use crate::Stop;
use crate::host::Shutdown;
use crate::program::sources::Reading;
use crate::program::{self, Compiler, Executable, Failure, Sources, Target};
pub(crate) use cases::Case;
pub(crate) use class::{Entry, entries};
pub(crate) use grade::Grade;
use trial::Trial;

pub(crate) struct Marking<'a> {
    pub(crate) cases: &'a [Case],
    pub(crate) reading: Reading,
    pub(crate) target: Target,
    /// Whether each program's part of the page is wanted.
    pub(crate) with_details: bool,
    pub(crate) shutdown: &'a Shutdown,
}

impl Marking<'_> {
    /// Marks on every core. `report` gets each entry's index, grade and details, in any order.
    pub(crate) fn run(
        &self,
        entries: &[Entry],
        mut report: impl FnMut(usize, Grade, String),
    ) -> Result<(), Stop> {
        let workers = thread::available_parallelism().map_or(1, NonZero::get);
        let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::sync_channel(workers));
        thread::scope(|scope| {
            for sender in vec![sender; workers] {
                let next = &next;
                scope.spawn(move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(entry) = entries.get(index) else { break };
                        let marked = self.mark(entry);
                        if self.shutdown.check().is_err() || sender.send((index, marked)).is_err() {
                            break;
                        }
                    }
                });
            }
            results.into_iter().for_each(|(index, (grade, details))| report(index, grade, details));
        });
        self.shutdown.check()
    }

    fn mark(&self, entry: &Entry) -> (Grade, String) {
        let passes = vec![false; self.cases.len()];
        let mut grade = Grade { entry: entry.clone(), passes, cause: None };
        let (mut messages, mut cases) = (Vec::new(), String::new());
        match self.build(entry) {
            Ok((executable, warnings)) => {
                messages = warnings;
                let mut spare = None;
                for (case, passes) in self.cases.iter().zip(&mut grade.passes) {
                    let trial = Trial::run(&executable, entry, case, &mut spare, self.shutdown);
                    *passes = trial.cause.is_none();
                    let cause = trial.cause.as_ref().map(|cause| entry.shorten_paths(cause));
                    let is_first_failure = grade.cause.is_none() && cause.is_some();
                    if is_first_failure {
                        grade.cause = cause.as_ref().map(|it| format!("case {}: {it}", case.name));
                    }
                    if self.with_details {
                        cases += &html::case(case, &trial, cause.as_deref(), is_first_failure);
                        let is_new = |message: &&Diagnostic| !messages.contains(message);
                        let new: Vec<_> = trial.messages.iter().filter(is_new).cloned().collect();
                        messages.extend(new);
                    }
                }
            }
            Err(failure) => {
                let has_sources = !entry.attempts.is_empty();
                let lead = if has_sources { "does not build: " } else { "" };
                grade.cause = Some(format!("{lead}{}", entry.shorten_paths(&failure.summary())));
                messages.extend(failure.messages().iter().filter(|_| has_sources).cloned());
            }
        }
        let details = self.with_details.then(|| html::details(&grade, &messages, &cases));
        (grade, details.unwrap_or_default())
    }

    /// The first of the entry's sets of files that builds, or else why the first does not.
    fn build(&self, entry: &Entry) -> Result<(Executable, Vec<Diagnostic>), Failure> {
        let reading = Reading { sandbox: true, ..self.reading };
        let target = Target { compiler: Some(Compiler::Builtin), ..self.target };
        let mut first_failure = None;
        for files in &entry.attempts {
            let sources = Sources::read(files, reading);
            let built = (sources.map_err(|error| Failure::build(error.to_string())))
                .and_then(|mut sources| program::build(&mut sources, target, self.shutdown));
            match built {
                Ok(built) => return Ok((built.executable, built.warnings)),
                Err(failure) => _ = first_failure.get_or_insert(failure),
            }
        }
        Err(first_failure.unwrap_or_else(|| Failure::build(&entry.lack)))
    }
}
