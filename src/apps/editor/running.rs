//! Checking, running and debugging the program, and going to the places of its messages.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use turbosnake_cc::{Diagnostic, Model};

use super::checker::{Report, Snapshot};
use super::commands::MENUS;
use super::document::{Document, Role, file_name};
use super::file_dialog::Purpose;
use super::messages::Telling;
use super::summary::Summary;
use super::text::Reach;
use super::{Editor, Focus};
use crate::apps::debugger::{self, Notes};
use crate::apps::lab_record;
use crate::disk::FileSystem;
use crate::dos::screen::Screen;
use crate::tui::form::Form;
use crate::tui::gesture::Gesture;
use crate::turbo_c::sources::Sources;
use crate::{Console, Stop};

/// What the user wants of the shell.
pub(crate) enum Request {
    Run(Box<Program>),
    Debug(Box<Program>, debugger::Start, Notes),
    Quit,
}

/// A program as it stands in the editor.
pub(crate) struct Program {
    pub(crate) sources: Sources,
    pub(crate) model: Option<Model>,
    pub(crate) arguments: Vec<String>,
    /// Its working directory. `None` is the one that `run` would give it.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) files: Arc<dyn FileSystem>,
}

pub(crate) struct LastRun {
    pub(crate) sources: Sources,
    pub(crate) screen: Screen,
    /// The program ended at a key, so its screen has been seen.
    pub(crate) was_seen: bool,
    /// How it ended, in a word or two.
    pub(crate) ending: &'static str,
    pub(crate) printed: String,
    pub(crate) picture: Option<Screen>,
    pub(crate) messages: Vec<Diagnostic>,
}

/// Where the debugger first pauses.
#[derive(Clone, Copy)]
pub(super) enum Start {
    FirstStatement,
    Cursor,
    Breakpoint,
}

#[derive(Clone, Copy)]
enum StaleRun {
    RunAgain,
    UseIt,
}

impl Editor {
    /// Takes in a run, to show it next.
    pub(crate) fn after_run(&mut self, run: LastRun) {
        self.last_run = Some(run);
        self.is_back_from_run = true;
    }

    /// Takes over what the user did in the debugger with these `sources`, and goes to the line that
    /// it was left at.
    pub(crate) fn after_debugging(&mut self, sources: &Sources, notes: Notes) {
        self.watches = notes.watches;
        for file in sources.files() {
            let own = notes.breakpoints.iter().filter(|(name, _)| *name == file.name);
            let lines = Vec::from_iter(own.map(|(_, number)| number - 1));
            let is_wanted = !lines.is_empty() || self.index_of(&file.path).is_some();
            let active = self.active;
            if is_wanted && self.open_file(&file.path).is_ok() {
                self.document_mut().breakpoints = lines.into_iter().collect();
                self.activate(active);
            }
        }
        if let Some((name, number)) = notes.left_at
            && sources.index_of(&name).is_some()
            && self.open_file(Path::new(&name)).is_ok()
            && self.document().area.buffer.cursor().line + 1 != number
        {
            self.area().go_to_line(number - 1);
        }
    }

    /// Starts with the messages of a run that was not the editor's own.
    pub(crate) fn start_at(&mut self, messages: Vec<Diagnostic>) {
        self.check_now();
        self.messages.add_run(&*self.setup.files, messages);
        self.go_to_message();
    }

    pub(super) fn review_run(&mut self, con: &mut Console) -> Result<(), Stop> {
        let Some(run) = &mut self.last_run else { return Ok(()) };
        let is_own = run.sources.file_system().is_some();
        let messages = std::mem::take(&mut run.messages);
        if run.was_seen {
            self.notify("The program has ended. Alt+F5 shows its screen again.");
        } else {
            self.hold_user_screen(con)?;
        }
        if is_own
            && self.messages.add_run(&*self.setup.files, messages)
            && self.document().role != Role::Output
        {
            self.show_messages();
        }
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        let files = self.documents.iter().filter(|document| document.role != Role::Output);
        let copy = |document: &Document| {
            (document.real_path.clone(), document.format, document.area.buffer.lines().to_vec())
        };
        Snapshot {
            files: Arc::clone(&self.setup.files),
            texts: files.map(copy).collect(),
            project: self.project.clone(),
            source: self.source.clone(),
            reading: self.setup.reading.clone(),
            target: self.setup.target,
        }
    }

    pub(super) fn check_in_background(&mut self, now: u64) {
        if self.checker.is_due(now) {
            let snapshot = self.snapshot();
            self.checker.start(snapshot);
        }
        let Some(report) = self.checker.take_report() else { return };
        let document = &self.documents[self.active];
        let telling = match self.line_in_hand {
            // On a new line, the one above may still go on.
            Some(in_hand) => {
                let is_written = |&line: &usize| !document.area.buffer.line(line).trim().is_empty();
                let line = (0..=in_hand.min(document.area.buffer.last_line())).rfind(is_written);
                Telling::WhileTyping { file: &document.real_path, line: line.unwrap_or(0) }
            }
            None => Telling::Unasked,
        };
        self.model = report.model.or(self.model);
        self.messages.update(&*self.setup.files, report.messages, telling);
        if self.messages.shown().is_empty() {
            self.focus = Focus::Text;
        }
    }

    /// Shows all the compiler's messages, and returns the program if it has no errors.
    fn check_now(&mut self) -> Option<Sources> {
        self.follow_disk();
        self.settle();
        self.checker.cancel();
        self.line_in_hand = None;
        let Report { messages, model, sources } = self.snapshot().check();
        self.model = model.or(self.model);
        self.messages.update(&*self.setup.files, messages, Telling::All);
        sources
    }

    pub(super) fn compile(&mut self, con: &mut Console) -> Result<(), Stop> {
        self.messages.forget_run();
        self.check_now();
        self.report_compiling(con)
    }

    /// Turbo C's box of counts, and then the first error.
    fn report_compiling(&mut self, con: &mut Console) -> Result<(), Stop> {
        let shown = self.messages.shown();
        let errors = shown.iter().filter(|message| message.is_error()).count();
        let compiled = self.project.first().or(self.source.as_ref());
        let name = compiled.map_or_else(|| self.document().name(), |path| file_name(path));
        let summary = Summary { name, errors, warnings: shown.len() - errors };
        let gesture = self.next_gesture(con, &mut |con| summary.draw(con))?;
        if !self.messages.shown().is_empty() {
            self.messages.choose(self.messages.first_error());
            self.show_messages();
        }
        // A key that is a command is no less meant for having closed the box.
        if matches!(gesture, Gesture::Chord(chord) if MENUS.command_of(chord).is_some()) {
            self.gestures.put_back(gesture);
        }
        Ok(())
    }

    /// The program, unless it has errors, which are then shown.
    fn program(&mut self, con: &mut Console) -> Result<Option<Box<Program>>, Stop> {
        self.messages.forget_run();
        let Some(sources) = self.check_now() else {
            return self.report_compiling(con).map(|()| None);
        };
        if self.document().role == Role::Output {
            self.remove(self.active);
        }
        self.focus = Focus::Text;
        // It works where its source is, as its data files are there. A sandbox stays where it is.
        let folder = sources.real_folders().into_iter().next();
        let is_free = self.project.is_empty() && !self.setup.reading.sandbox;
        Ok(Some(Box::new(Program {
            folder: folder.filter(|_| is_free),
            sources,
            model: self.setup.target.model,
            arguments: self.setup.arguments.clone(),
            files: Arc::clone(&self.setup.files),
        })))
    }

    pub(super) fn has_breakpoints(&self) -> bool {
        self.documents.iter().any(|document| !document.breakpoints.is_empty())
    }

    pub(super) fn run(&mut self, con: &mut Console) -> Result<Option<Request>, Stop> {
        let Some(program) = self.program(con)? else { return Ok(None) };
        if self.notes(&program.sources).breakpoints.is_empty() {
            return Ok(Some(Request::Run(program)));
        }
        Ok(Some(self.debugging(program, Start::Breakpoint)))
    }

    pub(super) fn debug(
        &mut self,
        con: &mut Console,
        start: Start,
    ) -> Result<Option<Request>, Stop> {
        Ok(self.program(con)?.map(|program| self.debugging(program, start)))
    }

    fn debugging(&self, program: Box<Program>, start: Start) -> Request {
        let mut files = program.sources.files().iter();
        let active = files.find(|file| self.index_of(&file.path) == Some(self.active));
        let line = self.document().area.buffer.cursor().line + 1;
        let start = match (start, active) {
            (Start::Cursor, Some(file)) => debugger::Start::Line(file.name.clone(), line),
            (Start::Breakpoint, _) => debugger::Start::Breakpoint,
            _ => debugger::Start::FirstStatement,
        };
        let notes = self.notes(&program.sources);
        Request::Debug(program, start, notes)
    }

    fn notes(&self, sources: &Sources) -> Notes {
        let mut notes = Notes { watches: self.watches.clone(), ..Notes::default() };
        for file in sources.files() {
            if let Some(index) = self.index_of(&file.path) {
                let lines = self.documents[index].breakpoints.iter();
                notes.breakpoints.extend(lines.map(|line| (file.name.clone(), line + 1)));
            }
        }
        notes
    }

    /// Returns whether the user gave an expression.
    pub(super) fn ask_for_watch(
        &mut self,
        con: &mut Console,
        title: &'static str,
    ) -> Result<bool, Stop> {
        let typed = self.ask_for_text(con, title, "&Expression", &self.text_at_cursor())?;
        let Some(expression) = typed.filter(|typed| !typed.is_empty()) else { return Ok(false) };
        self.notify(format!("The debugger shows {expression} at each step. F8 starts it."));
        if !self.watches.contains(&expression) {
            self.watches.push(expression);
        }
        Ok(true)
    }

    /// An expression has a value only in a run, so this runs to the cursor with a watch on it.
    pub(super) fn evaluate(&mut self, con: &mut Console) -> Result<Option<Request>, Stop> {
        if !self.ask_for_watch(con, "Evaluate at This Line")? {
            return Ok(None);
        }
        self.notice = None;
        self.debug(con, Start::Cursor)
    }

    pub(super) fn write_lab_record(&mut self, con: &mut Console) -> Result<Option<Request>, Stop> {
        self.messages.forget_run();
        let present = self.check_now().map(|sources| sources.hash());
        let run = self.last_run.as_ref().filter(|run| run.sources.file_system().is_some());
        let form = Form::new("Lab Record").button("&Run", StaleRun::RunAgain);
        let question = match run {
            None => {
                Some(form.text(
                    "A lab record shows the source with its output, so run the program first.",
                ))
            }
            Some(run) if Some(run.sources.hash()) == present => None,
            Some(_) => {
                let text = "The program has changed since its last run. Run it first, or record that run with \
                            the source as it was then.";
                Some(form.text(text).button("Use the &last run", StaleRun::UseIt))
            }
        };
        if let Some(question) = question {
            match self.ask(con, &mut question.way_out("Cancel"))? {
                Some(StaleRun::RunAgain) => {
                    let program = self.program(con)?;
                    self.is_record_due = program.is_some();
                    return Ok(program.map(Request::Run));
                }
                Some(StaleRun::UseIt) => {}
                None => return Ok(None),
            }
        }
        let Some(run) = &self.last_run else { return Ok(None) };
        let page = lab_record::page(&run.sources, &run.printed, run.picture.as_ref());
        let first = run.sources.paths().next().unwrap_or(Path::new("record"));
        let offer = file_name(&first.with_extension("html"));
        let Some(path) = self.ask_for_path(con, Purpose::LabRecord, &offer)? else {
            return Ok(None);
        };
        if !Purpose::LabRecord.lists(&path, None) {
            self.tell(con, "Not Written", "A lab record's name must end in .html.")?;
        } else if self.may_write(con, &path)? {
            match self.setup.files.replace(&path, page.as_bytes()) {
                Ok(()) => self.notify(format!(
                    "Wrote {}. Open it in a browser to print it.",
                    file_name(&path)
                )),
                Err(error) => self.tell(con, "Not Written", error)?,
            }
        }
        Ok(None)
    }

    /// Gives the Message window the focus.
    pub(super) fn show_messages(&mut self) {
        self.is_zoomed = false;
        self.track_message(0);
    }

    /// Chooses another message and lights its line, from the Message window.
    pub(super) fn track_message(&mut self, by: isize) {
        if !self.messages.shown().is_empty() {
            self.messages.choose(self.messages.chosen().saturating_add_signed(by));
            self.go_to_message();
            self.focus = Focus::Messages;
        }
    }

    /// Goes to the chosen message or, if the cursor is there already, to one beside it.
    pub(super) fn step_to_message(&mut self, by: isize) {
        self.check_now();
        let Some(chosen) = self.messages.shown().get(self.messages.chosen()) else {
            return self.notify("There are no errors or warnings.");
        };
        let document = self.document();
        if chosen.file.is_none()
            || chosen.is_at(&document.real_path, document.area.buffer.cursor().line)
        {
            let count = self.messages.shown().len() as isize;
            self.messages.choose((self.messages.chosen() as isize + by).rem_euclid(count) as usize);
        }
        self.go_to_message();
    }

    pub(super) fn go_to_message(&mut self) {
        let chosen = self.messages.shown().get(self.messages.chosen());
        let Some(place) = chosen.and_then(|message| message.diagnostic.place.clone()) else {
            return;
        };
        if self.open_source(&place.file) {
            let area = self.area();
            let position = area
                .buffer
                .at_character(place.line.saturating_sub(1), place.column.saturating_sub(1));
            area.go_to(position, Reach::Move);
        }
    }

    /// Returns whether there is such a file. A header of the library is none.
    fn open_source(&mut self, name: &str) -> bool {
        let path = Path::new(name);
        let exists = self.index_of(path).is_some() || self.setup.files.is_file(path);
        exists && self.open_file(path).is_ok()
    }

    /// The chosen message if it is about the cursor's line, or else the first that is.
    pub(super) fn message_at_cursor(&self) -> Option<usize> {
        let document = self.document();
        let shown = self.messages.shown();
        let line = document.area.buffer.cursor().line;
        let mut indexes = [self.messages.chosen()].into_iter().chain(0..shown.len());
        indexes.find(|&index| {
            shown.get(index).is_some_and(|message| message.is_at(&document.real_path, line))
        })
    }

    /// The message at the cursor, or else the chosen one, if it suggests a change.
    pub(super) fn fixable_message(&self) -> Option<&Diagnostic> {
        let index = self.message_at_cursor().unwrap_or(self.messages.chosen());
        let diagnostic = &self.messages.shown().get(index)?.diagnostic;
        diagnostic.fix.is_some().then_some(diagnostic)
    }

    pub(super) fn apply_fix(&mut self) {
        // A fix names its place in the text that was compiled.
        self.check_now();
        let Some(fix) = self.fixable_message().and_then(|message| message.fix.clone()) else {
            return self.notify("No message here suggests a change.");
        };
        if !self.open_source(&fix.place.file) {
            return;
        }
        let buffer = &self.document().area.buffer;
        let first = fix.place.column.saturating_sub(1);
        let line = fix.place.line.saturating_sub(1);
        let range =
            buffer.at_character(line, first)..buffer.at_character(line, first + fix.place.width);
        // The compiler does not count characters that cannot be seen.
        if buffer.line(range.start.line).trim_end() != fix.place.source_line.trim_end() {
            return self.notify(format!("This must be done by hand: {}", fix.label));
        }
        self.edit(|area| area.replace_each(vec![(range, fix.text.clone())]));
        self.check_now();
        self.notify(format!("Done: {}. Ctrl+Z takes it back.", fix.label.trim_end_matches('.')));
    }
}
