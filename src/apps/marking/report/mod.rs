//! The teacher's page for the class, and each student's page. Neither needs another file.

mod questions;

use std::collections::HashSet;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use questions::Questions;
use sha2::{Digest, Sha256};

use super::answers::Answers;
use super::class::Entry;
use super::details::{Shown, Style, shortened};
use super::grade::Grade;
use super::table::{defused, headings};
use super::verdict::{Finding, Verdict};

const STYLE: &str = include_str!("../../../../templates/marks/page.css");
const SCRIPT: &str = include_str!("../../../../templates/marks/page.js");
const MAX_EXPECTED_CHARS: usize = 6000;
/// Every page starts so. No other file is replaced in the folder for feedback.
pub(crate) const SIGNATURE: &str = "<!DOCTYPE html>\n<!-- turbosnake mark -->";

/// What a case expects, as a page shows it.
struct Expectation<'a> {
    name: &'a str,
    text: Option<String>,
    solution: Option<Shown>,
}

fn expectations(answers: &Answers) -> Vec<Expectation<'_>> {
    let cases = answers.cases.iter().zip(&answers.solution);
    Vec::from_iter(cases.map(|(case, trial)| Expectation {
        name: &case.name,
        text: case.output.as_ref().map(|text| shortened(text, MAX_EXPECTED_CHARS)),
        solution: trial.as_ref().map(|trial| Shown::new(trial, &Finding::passed())),
    }))
}

#[derive(Template)]
#[template(path = "marks/class.html")]
struct ClassPage<'a> {
    title: &'a str,
    cases: Vec<Expectation<'a>>,
    grades: &'a [Grade],
    questions: Questions<'a>,
    /// For each case, how many programs passed it.
    passes: Vec<usize>,
    headings: Vec<String>,
    are_cases_alike: bool,
}

impl ClassPage<'_> {
    fn count(&self, verdict: Verdict) -> usize {
        self.grades.iter().filter(|grade| grade.verdict() == verdict).count()
    }

    fn script_hash() -> String {
        BASE64_STANDARD.encode(Sha256::digest(SCRIPT))
    }
}

#[derive(Template)]
#[template(path = "marks/student.html")]
struct StudentPage<'a> {
    title: &'a str,
    cases: &'a [Expectation<'a>],
    grades: &'a [Grade],
}

pub(crate) fn class_page(
    title: &str,
    answers: &Answers,
    grades: &[Grade],
) -> askama::Result<String> {
    let passes = |case: usize| {
        grades.iter().filter(|it| it.findings[case].verdict == Verdict::Passed).count()
    };
    let page = ClassPage {
        title,
        cases: expectations(answers),
        grades,
        questions: Questions::new(answers, grades),
        passes: (0..answers.cases.len()).map(passes).collect(),
        headings: headings(answers),
        are_cases_alike: answers.are_too_alike(),
    };
    page.render()
}

/// The name of each student's page, for the entries in order. It is safe on every system, and has
/// the `program` that was picked, so that the pages of several can share a folder.
pub(crate) fn page_names(entries: &[Entry], program: Option<&str>) -> Vec<String> {
    const MAX_NAME_CHARS: usize = 60;
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let mut taken = HashSet::new();
    let name = |entries: &[Entry]| {
        let is_safe = |ch: char| !ch.is_control() && !r#"<>:"/\|?*."#.contains(ch);
        let chars = entries[0].author.chars().take(MAX_NAME_CHARS);
        let mut stem = String::from_iter(chars);
        if let Some(program) = program {
            stem = format!("{stem} - {program}");
        }
        stem = stem.replace(|ch| !is_safe(ch), "_");
        if DEVICES.contains(&stem.to_lowercase().trim_end_matches(|ch: char| ch.is_ascii_digit())) {
            stem.push('_');
        }
        let mut name = format!("{stem}.html");
        let mut number = 1;
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem} {number}.html");
        }
        name
    };
    entries.chunk_by(Entry::has_same_author).map(name).collect()
}

/// The pages that [`page_names`] names.
pub(crate) fn student_pages<'a>(
    answers: &'a Answers,
    grades: &'a [Grade],
) -> impl Iterator<Item = askama::Result<String>> + 'a {
    let cases = expectations(answers);
    let page = move |grades: &[Grade]| {
        StudentPage { title: &grades[0].entry.author, cases: &cases, grades }.render()
    };
    grades.chunk_by(|a, b| a.entry.has_same_author(&b.entry)).map(page)
}
