//! `turbosnake mark`: its options, its lines and its files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::c_options::ModelName;
use super::output_names::{check_extension, refuse_overlap};
use super::report::{Exit, failed, print, refused, say, warn};
use super::signals::shutdown_on_signals;
use crate::Error;
use crate::apps::marking::{
    self, Answers, Bench, Case, Class, Grade, Progress, Strictness, Verdict, report, table,
};
use crate::disk::WholeFile;
use crate::turbo_c::run::{Encoding, Target};
use crate::turbo_c::sources::Reading;

pub(super) const EXAMPLES: &str = "\
Examples:
  turbosnake mark class --cases cases
  turbosnake mark class.zip --cases cases --solution PRIME.C --html marks.html --feedback pages

A case is NAME.in, which is typed. Its answer is in NAME.out, or is what the solution prints.
Students may word their output as they like. A case has passed, has failed, or is to check: the
page of --html asks you about those, and then saves the marks.";

/// Scores are lined up after names of up to this width.
const MAX_LABEL_WIDTH: usize = 40;

#[derive(Args)]
pub(super) struct MarkOptions {
    /// A folder or a zip, with a folder, a zip or a source file for each student
    class: PathBuf,
    /// A folder with NAME.in and NAME.out for each case
    #[arg(long, value_name = "DIR", required_unless_present = "solution")]
    cases: Option<PathBuf>,
    /// Your own program, which gives the answer of each case that has no NAME.out
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// Mark only each student's program of this name
    #[arg(long, value_name = "NAME")]
    program: Option<String>,
    /// Compare all printed text, prompts and punctuation included
    #[arg(long)]
    exact: bool,
    /// Save the marks as CSV
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Save the marks as a workbook, where names such as 007 stay text
    #[arg(long, value_name = "OUT")]
    xlsx: Option<PathBuf>,
    /// Save one offline page with the cases to check, and each program's source and runs
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Save a page for each student, with only their own work
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// The sizes of int, long and pointers [default: chosen by what each program uses]
    #[arg(long, ignore_case = true)]
    model: Option<ModelName>,
    /// How the sources are encoded [default: detected]
    #[arg(long, ignore_case = true)]
    encoding: Option<Encoding>,
}

pub(super) fn run(options: &MarkOptions) -> Result<(), Exit> {
    let MarkOptions { cases: folder, solution, csv, xlsx, html, feedback, .. } = options;
    let cases = match folder {
        Some(folder) => Case::read_all(folder).map_err(refused)?,
        None => vec![Case::without_input()],
    };
    let mut inputs =
        Vec::from_iter(cases.iter().flat_map(|case| &case.paths).chain(solution).cloned());
    check_names(options)?;
    let others = [folder, csv, xlsx, html, feedback].into_iter().flatten();
    let own_files = Vec::from_iter(inputs.iter().chain(others).map(PathBuf::as_path));
    let class =
        Class::read(&options.class, &own_files, options.program.as_deref()).map_err(refused)?;
    inputs.extend(class.paths);
    let pages = match feedback {
        Some(folder) => {
            feedback_paths(folder, &report::page_names(&class.entries, options.program.as_deref()))?
        }
        None => Vec::new(),
    };
    let outputs = Vec::from_iter([csv, xlsx, html].into_iter().flatten().chain(&pages));
    refuse_overlap(&inputs, &outputs)?;

    let shutdown = shutdown_on_signals();
    let bench = Bench {
        reading: Reading { encoding: options.encoding, ..Reading::default() },
        target: Target { model: options.model.map(|name| name.0), ..Target::default() },
        with_details: html.is_some() || feedback.is_some(),
        shutdown: &shutdown,
    };
    let strictness = if options.exact { Strictness::Exact } else { Strictness::Answers };
    let answers = Answers::new(cases, solution.as_deref(), strictness, &bench).map_err(refused)?;
    if answers.are_too_alike() {
        warn(
            "the cases cannot tell a right program from one that ignores its input or only repeats \
             it; add a case with another kind of answer",
        );
    }
    if let Some(folder) = feedback {
        fs::create_dir_all(folder).map_err(|cause| failed(Error::cannot_write(folder, cause)))?;
    }
    // Checks now that the reports can be written. Opening a pipe would end its reader.
    for path in outputs.iter().filter(|path| path.is_file() || path.is_dir() || !path.exists()) {
        WholeFile::create(path).map_err(failed)?;
    }

    let widest = class.entries.iter().map(|entry| entry.label().width()).max().unwrap_or(0);
    let mut lines = Lines::new(class.entries.len(), widest.min(MAX_LABEL_WIDTH));
    let finished =
        marking::mark_all(&class.entries, &answers, &bench, |progress| lines.update(progress));
    lines.show_progress("");
    finished.map_err(|_| failed("interrupted before the class was marked"))?;

    let grades = lines.printed;
    save_reports(options, &answers, &grades, &pages)?;
    lines.outcome?;
    let count = |verdict| grades.iter().filter(|grade| grade.verdict() == verdict).count();
    let passed = count(Verdict::Passed);
    let to_check = match count(Verdict::ToCheck) {
        0 => String::new(),
        count if html.is_some() => format!("; {count} to check"),
        count => format!("; {count} to check, which --html shows"),
    };
    say(format_args!("{passed} of {} programs passed every case{to_check}\n", grades.len()));
    if passed == grades.len() { Ok(()) } else { Err(Exit::Reported) }
}

fn check_names(options: &MarkOptions) -> Result<(), Exit> {
    let outputs = [
        ("--csv", &options.csv, &["csv", "txt"][..]),
        ("--xlsx", &options.xlsx, &["xlsx"]),
        ("--html", &options.html, &["html", "htm"]),
    ];
    for (option, path, extensions) in outputs {
        if let Some(path) = path {
            check_extension(option, path, extensions)?;
        }
    }
    Ok(())
}

/// Only an earlier page of feedback may be replaced.
fn feedback_paths(folder: &Path, names: &[String]) -> Result<Vec<PathBuf>, Exit> {
    let paths = Vec::from_iter(names.iter().map(|name| folder.join(name)));
    let is_foreign = |path: &&PathBuf| {
        fs::read(path).is_ok_and(|old| !old.starts_with(report::SIGNATURE.as_bytes()))
    };
    match paths.iter().find(is_foreign) {
        Some(path) => {
            let cause = "it is no page of feedback, and would be replaced; choose another folder";
            Err(refused(Error::new(cause).in_file(path)))
        }
        None => Ok(paths),
    }
}

fn save_reports(
    options: &MarkOptions,
    answers: &Answers,
    grades: &[Grade],
    pages: &[PathBuf],
) -> Result<(), Exit> {
    if let Some(path) = &options.csv {
        save(path, table::csv(answers, grades))?;
    }
    if let Some(path) = &options.xlsx {
        save(path, table::xlsx(answers, grades))?;
    }
    if let Some(path) = &options.html {
        let title = options.class.file_name().unwrap_or(options.class.as_os_str());
        save(path, report::class_page(&title.to_string_lossy(), answers, grades))?;
    }
    if !pages.is_empty() {
        for (path, page) in pages.iter().zip(report::student_pages(answers, grades)) {
            save(path, page)?;
        }
    }
    Ok(())
}

fn save(path: &Path, content: Result<impl AsRef<[u8]>, impl Display>) -> Result<(), Exit> {
    let content = content.map_err(|cause| failed(Error::new(cause).in_file(path)))?;
    WholeFile::create(path).and_then(|file| file.finish_with(content.as_ref())).map_err(failed)
}

/// Prints a line for each program, in the class's order, with the progress below them.
struct Lines {
    total: usize,
    done: usize,
    label_width: usize,
    printed: Vec<Grade>,
    /// Grades that were finished before an earlier student's, and wait to be printed in order.
    waiting: BTreeMap<usize, Grade>,
    progress_width: usize,
    /// A closed standard output does not keep the files from being written.
    outcome: Result<(), Exit>,
}

impl Lines {
    fn new(total: usize, label_width: usize) -> Self {
        Self {
            total,
            done: 0,
            label_width,
            printed: Vec::new(),
            waiting: BTreeMap::new(),
            progress_width: 0,
            outcome: Ok(()),
        }
    }

    fn update(&mut self, progress: Progress) {
        self.show_progress("");
        match progress {
            Progress::Ran => self.done += 1,
            Progress::Graded(index, grade) => self.add(index, *grade),
        }
        self.show_progress(&format!("Marked {} of {}", self.done, self.total));
    }

    fn add(&mut self, index: usize, grade: Grade) {
        self.waiting.insert(index, grade);
        while let Some(grade) = self.waiting.remove(&self.printed.len()) {
            if self.outcome.is_ok() {
                self.outcome = print(self.line(&grade));
            }
            self.printed.push(grade);
        }
    }

    fn line(&self, grade: &Grade) -> String {
        let label = grade.entry.label();
        let gap = self.label_width.saturating_sub(label.width());
        let total = grade.total();
        let digits = total.to_string().len();
        let mut parts = vec![
            format!("{label}{:gap$}", ""),
            format!("{:digits$}/{total}", grade.count(Verdict::Passed)),
        ];
        if grade.count(Verdict::ToCheck) > 0 {
            parts.push(format!("{} to check", grade.count(Verdict::ToCheck)));
        }
        if !grade.cause().is_empty() {
            parts.push(grade.cause().to_owned());
        }
        parts.extend(grade.warning.as_ref().map(|warning| format!("warning: {warning}")));
        parts.join("  ").replace(char::is_control, "?") + "\n"
    }

    fn show_progress(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            say(format_args!("\r{:1$}\r{text}", "", self.progress_width));
            self.progress_width = text.len();
        }
    }
}
