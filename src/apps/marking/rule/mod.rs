//! The rule: whether what a program printed is the expected answer.
//!
//! A program is judged in all its cases at once, since only they tell its wording from its answer.
//! Each run becomes a [`Reply`], and [`roles`] says what each of its values is for. The [`Key`] is
//! made from [`written`] files or from a [`solution`]. An answer has up to three parts: [`values`],
//! [`words`] and a [`pattern`]. The worst verdict counts.

pub(super) mod consensus;
mod demands;
pub(super) mod exact;
mod families;
mod key;
mod labels;
mod number;
mod pattern;
mod reply;
mod roles;
mod sentences;
mod solution;
mod terms;
mod text;
mod tokens;
mod values;
mod words;
mod written;

use key::Key;
use pattern::Pattern;
pub(super) use reply::Literals;
use reply::Reply;
use roles::Kind;
pub(super) use tokens::Input;
use words::Speech;
pub(super) use written::Written;

use super::printout::Printout;
use super::verdict::{Finding, Verdict};

/// A run that came to its end.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    /// The index of its case among those of the [`Expected`].
    pub(super) case: usize,
    pub(super) printout: &'a Printout,
}

/// The answers of some cases.
pub(super) struct Expected {
    inputs: Vec<Input>,
    source: Source,
}

enum Source {
    Written(Vec<Written>),
    /// With what the solution printed in each case after it first read input.
    Solution(Key, Vec<String>),
}

impl Expected {
    pub(super) fn written(inputs: Vec<Input>, files: Vec<Written>) -> Self {
        Self { inputs, source: Source::Written(files) }
    }

    pub(super) fn of_solution(
        inputs: Vec<Input>,
        printouts: &[&Printout],
        literals: &Literals,
    ) -> Self {
        let reply = |(out, input)| Reply::printed(out, literals, input);
        let replies = Vec::from_iter(printouts.iter().copied().zip(&inputs).map(reply));
        let patterns = printouts.iter().map(|out| Pattern::of_printout(out)).collect();
        let key = solution::key(&replies, patterns);
        let texts = printouts.iter().map(|out| visible_text(out)).collect();
        Self { inputs, source: Source::Solution(key, texts) }
    }

    /// Whether a program must work something out to pass every case.
    pub(super) fn is_telling(&self) -> bool {
        match &self.source {
            Source::Solution(key, _) => key.is_telling(),
            Source::Written(files) => {
                written::key(files, &self.inputs, &vec![None; files.len()]).is_telling()
            }
        }
    }

    /// A finding for each of one program's runs.
    pub(super) fn judge(&self, runs: &[Run], literals: &Literals) -> Vec<Finding> {
        let replies =
            runs.iter().map(|run| Reply::printed(run.printout, literals, &self.inputs[run.case]));
        let replies = Vec::from_iter(replies);
        let key = self.key_for(runs, &replies);
        let speech = Speech::new(&key, &replies, &roles::values(&replies, Kind::Text));
        let values = values::judge(&key, &replies, &speech.has_own_words());
        let parts = values.into_iter().zip(speech.judge()).zip(judge_patterns(&key, runs));
        let mut findings =
            Vec::from_iter(parts.map(|((values, words), marks)| values.and(words).and(marks)));

        let texts = Vec::from_iter(runs.iter().map(|run| visible_text(run.printout)));
        let ignores_input = key.varies() && texts.iter().all(|text| *text == texts[0]);
        for (index, finding) in findings.iter_mut().enumerate() {
            if ignores_input && finding.verdict == Verdict::ToCheck {
                *finding = Finding::failed("it prints the same whatever the input");
            } else if let Source::Solution(_, expected) = &self.source
                && finding.verdict == Verdict::Passed
                && key.answers[index].is_empty()
                && !key.has_values()
                && texts[index] != expected[runs[index].case]
            {
                *finding = Finding::to_check(
                    "the solution shows no answer that can be told from its wording",
                );
            }
        }
        findings
    }

    fn key_for(&self, runs: &[Run], replies: &[Reply]) -> Key {
        let cases = Vec::from_iter(runs.iter().map(|run| run.case));
        match &self.source {
            Source::Solution(key, _) => key.of_cases(&cases),
            Source::Written(files) => {
                let mut by_case = vec![None; files.len()];
                for (&case, reply) in cases.iter().zip(replies) {
                    by_case[case] = Some(reply);
                }
                written::key(files, &self.inputs, &by_case).of_cases(&cases)
            }
        }
    }
}

fn judge_patterns(key: &Key, runs: &[Run]) -> Vec<Finding> {
    let expected = Vec::from_iter(key.answers.iter().map(|answer| &answer.pattern));
    let mut findings =
        pattern::judge(&expected, &Vec::from_iter(runs.iter().map(|it| it.printout)));
    for (finding, answer) in findings.iter_mut().zip(&key.answers) {
        // Beside values, marks may be only an ornament.
        if !answer.values.is_empty() {
            finding.verdict = finding.verdict.min(Verdict::ToCheck);
        }
    }
    findings
}

fn visible_text(out: &Printout) -> String {
    let lines = out.reply().lines().map(str::trim_end);
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
}
