//! `turbosnake mark`: every program of a class against every case.
//!
//! Each run has a sandbox, a copy of its folder and a budget of steps, so a verdict does not
//! depend on the computer. The rest of the class can only put a program's labels in doubt.

mod answers;
mod cases;
mod class;
mod details;
mod grade;
mod printout;
pub(crate) mod report;
mod rule;
pub(crate) mod table;
mod trial;
mod verdict;

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

pub(crate) use answers::{Answers, Strictness};
pub(crate) use cases::Case;
pub(crate) use class::{Class, Entry};
use details::Details;
pub(crate) use grade::Grade;
use rule::Literals;
use rule::consensus::Consensus;
pub(crate) use trial::Bench;
use turbosnake_cc::Severity;
use verdict::Finding;
pub(crate) use verdict::Verdict;

use crate::Stop;
use crate::turbo_c::run::{Failure, one_line};

pub(crate) enum Progress {
    /// One more program has been run.
    Ran,
    /// An entry's index and final grade. They come in any order.
    Graded(usize, Box<Grade>),
}

/// Marks on every core.
pub(crate) fn mark_all(
    entries: &[Entry],
    answers: &Answers,
    bench: &Bench,
    mut report: impl FnMut(Progress),
) -> Result<(), Stop> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::sync_channel(workers);
    let mut class = Vec::from_iter(answers.cases.iter().map(|_| Consensus::default()));
    let mut waiting = Vec::new();
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            let next = &next;
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(entry) = entries.get(index) else { break };
                    let grade = mark(entry, answers, bench);
                    if bench.shutdown.check().is_err() || sender.send((index, grade)).is_err() {
                        break;
                    }
                }
            });
        }
        for (index, grade) in results {
            report(Progress::Ran);
            for (consensus, finding) in class.iter_mut().zip(&grade.findings) {
                consensus.add(&finding.namings);
            }
            if grade.awaits_class() {
                waiting.push((index, grade));
            } else {
                report(Progress::Graded(index, grade.settled()));
            }
        }
    });
    bench.shutdown.check()?;
    for (index, mut grade) in waiting {
        grade.compare_with(&class, &answers.cases);
        report(Progress::Graded(index, grade.settled()));
    }
    Ok(())
}

fn mark(entry: &Entry, answers: &Answers, bench: &Bench) -> Grade {
    let cases = &answers.cases;
    let work = match &entry.work {
        Ok(work) => work,
        Err(lack) => return Grade::for_all(entry, lack, cases.len(), Details::default()),
    };
    let build = bench.build(work);
    let mut trials = Vec::new();
    let findings = build.executable.as_ref().map(|program| {
        trials.extend(cases.iter().map(|case| bench.run(program, work, &case.input)));
        answers.judge(&trials, &Literals::of(&build.sources))
    });
    let details = |findings: &[Finding]| {
        if bench.with_details {
            Details::new(&build, &trials, findings)
        } else {
            Details::default()
        }
    };
    let findings = match findings {
        Ok(findings) => findings,
        Err(failure) => return Grade::for_all(entry, &unbuilt(failure), cases.len(), details(&[])),
    };
    let cause = |(case, finding)| grade::cause(case, finding);
    let mut messages = trials.iter().flat_map(|trial| &trial.messages);
    Grade {
        entry: entry.clone(),
        causes: cases.iter().zip(&findings).map(cause).collect(),
        warning: messages.find(|message| message.severity == Severity::Warning).map(one_line),
        details: details(&findings),
        findings,
    }
}

fn unbuilt(failure: &Failure) -> Finding {
    match failure {
        Failure::Unable(_) => {
            Finding::to_check(format!("turbosnake cannot build it: {}", failure.summary()))
        }
        _ => Finding::failed(format!("does not build: {}", failure.summary())),
    }
}
