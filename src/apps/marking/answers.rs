//! What each case expects, by its `.out` file or by the teacher's program, and the verdicts that
//! follow from it.

use std::path::Path;

use super::cases::Case;
use super::class;

use super::rule::{Expected, Input, Literals, Run, Written, exact};
use super::trial::{Bench, Trial};
use super::verdict::{Finding, Verdict};
use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// Students word their output as they like.
    Answers,
    Exact,
}

pub(crate) struct Answers {
    pub(super) cases: Vec<Case>,
    /// For each case with no `.out`, the solution's run.
    pub(super) solution: Vec<Option<Trial>>,
    /// Cases that the rule judges together, by their indexes. There are none with `--exact`.
    groups: Vec<(Vec<usize>, Expected)>,
    strictness: Strictness,
}

impl Answers {
    pub(crate) fn new(
        cases: Vec<Case>,
        solution: Option<&Path>,
        strictness: Strictness,
        bench: &Bench,
    ) -> Result<Self, Error> {
        let (trials, literals) = match (solution, cases.iter().find(|case| case.output.is_none())) {
            (Some(path), _) => run_solution(path, &cases, bench)?,
            (None, Some(case)) => {
                return Err(case.error("it has no .out file; write one, or give --solution"));
            }
            (None, None) => (cases.iter().map(|_| None).collect(), Literals::default()),
        };
        let mut groups = Vec::new();
        if strictness == Strictness::Answers {
            let inputs = |indexes: &[usize]| {
                indexes.iter().map(|&it| Input::new(&cases[it].input)).collect()
            };
            let mut written = (Vec::new(), Vec::new());
            let mut solved = (Vec::new(), Vec::new());
            for (index, (case, trial)) in cases.iter().zip(&trials).enumerate() {
                if let Some(text) = &case.output {
                    let file = Written::new(text);
                    if file.is_empty() {
                        return Err(case.error("it is empty, so any program would pass"));
                    }
                    written.0.push(index);
                    written.1.push(file);
                } else if let Some(trial) = trial.as_ref().filter(|trial| trial.drawing.is_none()) {
                    solved.0.push(index);
                    solved.1.push(&trial.printout);
                }
            }
            let expected = Expected::written(inputs(&written.0), written.1);
            groups.push((written.0, expected));
            let expected = Expected::of_solution(inputs(&solved.0), &solved.1, &literals);
            groups.push((solved.0, expected));
            groups.retain(|(indexes, _)| !indexes.is_empty());
        }
        Ok(Self { cases, solution: trials, groups, strictness })
    }

    /// Whether a program that ignores its input, or only repeats it, could pass every case.
    pub(crate) fn are_too_alike(&self) -> bool {
        if self.cases.iter().all(|case| case.input.trim().is_empty()) {
            return false;
        }
        if let [(indexes, expected)] = &self.groups[..]
            && indexes.len() == self.cases.len()
        {
            return !expected.is_telling();
        }
        let answer = |case: usize| {
            let drawing = self.solution[case].as_ref().and_then(|trial| trial.drawing.as_ref());
            (self.text(case), drawing)
        };
        (1..self.cases.len()).all(|case| answer(case) == answer(0))
    }

    /// The case's `.out`, or else all that the solution printed.
    fn text(&self, case: usize) -> &str {
        let printed = self.solution[case].as_ref().map(|trial| &*trial.printout.text);
        self.cases[case].output.as_deref().or(printed).unwrap_or_default()
    }

    /// A finding for each of one program's trials.
    pub(super) fn judge(&self, trials: &[Trial], literals: &Literals) -> Vec<Finding> {
        let mut findings = vec![Finding::passed(); trials.len()];
        for (indexes, expected) in &self.groups {
            let ended = indexes.iter().enumerate().filter(|&(_, &it)| trials[it].fault.is_none());
            let runs = Vec::from_iter(
                ended.map(|(case, &it)| Run { case, printout: &trials[it].printout }),
            );
            for (run, finding) in runs.iter().zip(expected.judge(&runs, literals)) {
                findings[indexes[run.case]] = finding;
            }
        }
        for (case, (finding, trial)) in findings.iter_mut().zip(trials).enumerate() {
            let expected_drawing = self.solution[case].as_ref().and_then(|it| it.drawing.as_ref());
            if let Some(fault) = &trial.fault {
                *finding = fault.clone();
            } else if let Some(expected) = expected_drawing {
                *finding = match &trial.drawing {
                    Some(drawing) if drawing == expected => Finding::passed(),
                    Some(_) => Finding::to_check("its drawing is not the solution's"),
                    None => Finding::to_check(
                        "it leaves no drawing on the screen, and the solution does",
                    ),
                };
            } else if self.strictness == Strictness::Exact {
                *finding = exact::compare(self.text(case), &trial.printout.text);
            } else if finding.verdict == Verdict::Failed && trial.drawing.is_some() {
                *finding = Finding::to_check("its answer may be in its drawing");
            } else if finding.verdict == Verdict::Failed
                && trial.wants_more_input
                && trial.printout.is_still_asking()
            {
                // It may be right, and take its input in another form.
                *finding = Finding::to_check("it has not answered");
            }
            if finding.verdict != Verdict::Passed && trial.wants_more_input {
                finding.reason += " (it asked for more input than the case has)";
            }
        }
        findings
    }
}

fn run_solution(
    path: &Path,
    cases: &[Case],
    bench: &Bench,
) -> Result<(Vec<Option<Trial>>, Literals), Error> {
    let work = class::solution(path)?;
    let build = bench.build(&work);
    let executable = build.executable.map_err(|failure| {
        Error::new(format!("the solution does not build: {}", failure.summary())).in_file(path)
    })?;
    let mut trials = Vec::new();
    for case in cases {
        let trial = case.output.is_none().then(|| bench.run(&executable, &work, &case.input));
        if let Some(fault) = trial.as_ref().and_then(solution_fault) {
            return Err(Error::new(format!("the solution fails in case {}: {fault}", case.name))
                .in_file(path));
        }
        // What it then prints comes from unset variables, and is no answer to mark by.
        let lacks_input = |trial: &Trial| trial.printout.goes_on_after_end_of_input();
        if case.paths.is_empty() && trial.as_ref().is_some_and(lacks_input) {
            return Err(
                Error::new("the solution reads input, so give it some with --cases").in_file(path)
            );
        }
        trials.push(trial);
    }
    Ok((trials, Literals::of(&build.sources)))
}

fn solution_fault(trial: &Trial) -> Option<&str> {
    let has_answered = trial.drawing.is_some() || !trial.printout.reply().trim().is_empty();
    match &trial.fault {
        // An animation need not end.
        Some(fault) if fault.verdict == Verdict::ToCheck && trial.drawing.is_some() => None,
        Some(fault) => Some(&fault.reason),
        None if trial.wants_more_input && !has_answered => {
            Some("it asks for more input than the case has")
        }
        None => None,
    }
}
