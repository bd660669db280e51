//! The rule: whether what a program printed is the expected answer.
//!
//! A program is judged in all its cases at once, since only they tell its wording from its answer.
//! An answer has up to three parts: [`values`], [`words`] and a [`pattern`]. The worst verdict
//! counts.

pub(super) mod exact;
mod key;
mod layout;
mod number;
mod pattern;
mod reply;
mod roles;
mod terms;
mod tokens;
mod values;
mod words;
mod written;

use std::collections::HashSet;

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
        let key = Key::of_solution(&replies, patterns);
        let texts = printouts.iter().map(|out| after_input(out)).collect();
        Self { inputs, source: Source::Solution(key, texts) }
    }

    /// Whether a program must work something out to pass every case.
    pub(super) fn is_telling(&self) -> bool {
        match &self.source {
            Source::Solution(key, _) => key.is_telling(),
            Source::Written(files) => self.key_of(files, &vec![None; files.len()]).is_telling(),
        }
    }

    /// `replies` choose among the alternatives of each case.
    fn key_of(&self, files: &[Written], replies: &[Option<&Reply>]) -> Key {
        let texts =
            Vec::from_iter(files.iter().zip(replies).map(|(it, reply)| it.text_for(*reply)));
        let read = Vec::from_iter(
            texts.iter().zip(&self.inputs).map(|(it, input)| Reply::written(it, input)),
        );
        let items = replies.iter().flatten().flat_map(|reply| {
            let typed: HashSet<&str> = reply.input.iter().map(|token| &*token.text).collect();
            reply.items.iter().filter(move |it| {
                !it.is_literal && it.token.is_word() && !typed.contains(&*it.token.text)
            })
        });
        let computed = items.map(|item| item.token.text.to_lowercase()).collect();
        Key::written(&read, files.iter().map(|file| file.forbidden.clone()).collect(), &computed)
    }

    /// A finding for each of one program's runs.
    pub(super) fn judge(&self, runs: &[Run], literals: &Literals) -> Vec<Finding> {
        let replies = Vec::from_iter(
            runs.iter().map(|it| Reply::printed(it.printout, literals, &self.inputs[it.case])),
        );
        let cases = Vec::from_iter(runs.iter().map(|run| run.case));
        let key = match &self.source {
            Source::Solution(key, _) => key.of_cases(&cases),
            Source::Written(files) => {
                let mut by_case = vec![None; files.len()];
                for (&case, reply) in cases.iter().zip(&replies) {
                    by_case[case] = Some(reply);
                }
                self.key_of(files, &by_case).of_cases(&cases)
            }
        };

        let speech = Speech::new(&key, &replies, &roles::values(&replies, Kind::Text));
        let values = values::judge(&key, &replies, &speech.has_own_words());
        let printouts = Vec::from_iter(runs.iter().map(|run| run.printout));
        let mut patterns =
            pattern::judge(&Vec::from_iter(key.answers.iter().map(|it| &it.pattern)), &printouts);
        for (finding, answer) in patterns.iter_mut().zip(&key.answers) {
            // Beside values, marks may be only an ornament.
            if !answer.values.is_empty() {
                finding.verdict = finding.verdict.min(Verdict::ToCheck);
            }
        }
        let parts = values.into_iter().zip(speech.judge()).zip(patterns);
        let mut findings = Vec::from_iter(parts.map(|((a, b), c)| a.and(b).and(c)));

        let texts = Vec::from_iter(printouts.iter().map(|out| after_input(out)));
        let ignores_input = key.varies() && texts.iter().all(|text| *text == texts[0]);
        for (index, finding) in findings.iter_mut().enumerate() {
            if ignores_input && finding.verdict == Verdict::ToCheck {
                *finding = Finding::failed("it prints the same whatever the input");
            } else if let Source::Solution(_, expected) = &self.source
                && key.answers[index].is_empty()
                && finding.verdict == Verdict::Passed
                && texts[index] != expected[cases[index]]
                && key.answers.iter().all(|answer| answer.values.is_empty())
            {
                *finding = Finding::to_check(
                    "the solution shows no answer that can be told from its wording",
                );
            }
        }
        findings
    }
}

fn after_input(out: &Printout) -> String {
    let lines = out.text[out.after_input..].lines().map(str::trim_end);
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
}
