//! `turbosnake mark`: its options, its lines and its files.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::c_options::ModelName;
use super::output_names::{check_extension, refuse_overlap};
use super::report::{Exit, failed, print, refused, say};
use super::signals::shutdown_on_signals;
use crate::Error;
use crate::files::WholeFile;
use crate::marking::html::Page;
use crate::marking::{self, Case, Grade, Marking, csv};
use crate::program::sources::Reading;
use crate::program::{Encoding, Target};

pub(super) const EXAMPLES: &str = "\
Examples:
  turbosnake mark class --cases cases
  turbosnake mark class --cases cases --program Q1 --csv marks.csv --html marks.html

A case is NAME.in, which is typed, and NAME.out. It passes when the words and numbers of NAME.out
appear in that order in what the program printed after it first read input. A line of NAME.out
such as \"!not\" names words that must not appear.";

/// Scores are lined up after names of up to this width.
const WIDEST_LABEL: usize = 40;

#[derive(Args)]
pub(super) struct MarkOptions {
    /// A folder with a folder or a source file for each student
    class: PathBuf,
    /// A folder with NAME.in and NAME.out for each case
    #[arg(long, value_name = "DIR")]
    cases: PathBuf,
    /// Mark only each student's program of this name
    #[arg(long, value_name = "NAME")]
    program: Option<String>,
    /// Compare all printed text, prompts and punctuation included
    #[arg(long)]
    exact: bool,
    /// Save the marks for a spreadsheet
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Save one offline page with each program's messages, transcripts and screens
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// The sizes of int, long and pointers [default: chosen by what each program uses]
    #[arg(long, ignore_case = true)]
    model: Option<ModelName>,
    /// How the sources are encoded [default: detected]
    #[arg(long, ignore_case = true)]
    encoding: Option<Encoding>,
}

pub(super) fn run(options: &MarkOptions) -> Result<(), Exit> {
    let MarkOptions { class, program, csv, html, .. } = options;
    let cases = Case::read_all(&options.cases, options.exact).map_err(refused)?;
    let entries = marking::entries(class, &options.cases, program.as_deref()).map_err(refused)?;
    let inputs = cases.iter().flat_map(|case| &case.paths);
    let inputs = Vec::from_iter(inputs.chain(entries.iter().flat_map(|entry| entry.sources())));
    refuse_overlap(&inputs, &Vec::from_iter(csv.iter().chain(html)))?;
    if let Some(path) = csv {
        check_extension("--csv", path, &["csv", "txt"])?;
    }
    if let Some(path) = html {
        check_extension("--html", path, &["html", "htm"])?;
    }

    let shutdown = shutdown_on_signals();
    // Checks now that the reports can be written. Their temporary files must not stay, since one in
    // a student's folder would be copied for each run.
    for path in
        csv.iter().chain(html).filter(|path| path.is_file() || path.is_dir() || !path.exists())
    {
        WholeFile::create(path).map_err(failed)?;
    }
    let mut page = html.as_ref().map(|_| Page::new(entries.len()));
    let widest = entries.iter().map(|entry| entry.label().width()).max().unwrap_or(0);
    let mut lines = Lines::new(entries.len(), widest.min(WIDEST_LABEL));
    let marking = Marking {
        cases: &cases,
        reading: Reading { encoding: options.encoding, ..Reading::default() },
        target: Target { model: options.model.map(|name| name.0), ..Target::default() },
        with_details: page.is_some(),
        shutdown: &shutdown,
    };
    let finished = marking.run(&entries, |index, grade, details| {
        page = page.take().map(|page| page.and_then(|mut it| it.add(index, &details).map(|()| it)));
        lines.add(index, grade);
    });
    lines.show_progress("");
    finished.map_err(|_| failed("interrupted before the class was marked"))?;

    let grades = lines.printed;
    if let Some(path) = csv {
        let table = csv::table(&cases, &grades);
        WholeFile::create(path).and_then(|it| it.finish_with(table.as_bytes())).map_err(failed)?;
    }
    if let Some((path, page)) = html.as_ref().zip(page) {
        let mut file = WholeFile::create(path).map_err(failed)?;
        let title = class.file_name().unwrap_or(class.as_os_str()).to_string_lossy();
        let written = page.and_then(|page| page.write(&title, &cases, &grades, &mut file));
        written.map_err(|cause| failed(Error::cannot_write(path, cause)))?;
        file.commit().map_err(failed)?;
    }
    lines.outcome?;
    let perfect = grades.iter().filter(|grade| grade.cause.is_none()).count();
    say(format_args!("{perfect} of {} programs passed every case\n", grades.len()));
    if perfect == grades.len() { Ok(()) } else { Err(Exit::Reported) }
}

/// Prints a line for each program, in the class's order, with the progress below them.
struct Lines {
    total: usize,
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
        let (printed, waiting) = (Vec::new(), BTreeMap::new());
        Self { total, label_width, printed, waiting, progress_width: 0, outcome: Ok(()) }
    }

    fn add(&mut self, index: usize, grade: Grade) {
        self.show_progress("");
        self.waiting.insert(index, grade);
        while let Some(grade) = self.waiting.remove(&self.printed.len()) {
            let (label, cause) = (grade.entry.label(), grade.cause.as_deref().unwrap_or_default());
            let gap = self.label_width.saturating_sub(label.width());
            let (total, cause) = (grade.passes.len(), cause.replace(char::is_control, "?"));
            let digits = total.to_string().len();
            let line = format!("{label}{:gap$}  {:digits$}/{total}  {cause}", "", grade.passed());
            if self.outcome.is_ok() {
                self.outcome = print(format!("{}\n", line.trim_end()));
            }
            self.printed.push(grade);
        }
        let done = self.printed.len() + self.waiting.len();
        self.show_progress(&format!("Marked {done} of {}", self.total));
    }

    fn show_progress(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            say(format_args!("\r{:1$}\r{text}", "", self.progress_width));
            self.progress_width = text.len();
        }
    }
}
