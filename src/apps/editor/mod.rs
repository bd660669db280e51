//! The editor: Turbo C++'s screen and keys, over text that behaves as it does in editors today.
//!
//! It runs nothing itself. [`Editor::show`] returns a [`Request`], and the shell carries that out on
//! another Console, reports back, and shows the editor again.

#[cfg(feature = "unstable-internals")]
pub(crate) mod bench;
mod checker;
mod commands;
mod dispatch;
mod document;
mod file_dialog;
mod files;
mod finding;
mod help;
mod input;
mod messages;
mod options;
mod overlay;
mod recovery;
mod running;
mod summary;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod text_view;
mod user_screen;
mod view;
mod worker;

use std::path::PathBuf;
use std::sync::Arc;

use turbosnake_cc::Model;

use crate::disk::FileSystem;
use crate::dos::screen::{MAX_SIZE, Screen};
use crate::host::clipboard::Clipboard;
use crate::tui::gesture::{Gesture, Gestures, Modal};
use crate::tui::targets::Targets;
use crate::turbo_c::run::Target;
use crate::turbo_c::sources::Reading;
use crate::{Console, Stop};
use checker::Checker;
use commands::{Command, MENUS};
use document::Document;
use finding::Search;
use input::{Prefix, Pressed};
use messages::Messages;
use recovery::Recovery;
pub(crate) use running::{LastRun, Program, Request};
use text::Position;
use view::Part;
use worker::Worker;

/// The usual terminal has one row less than a PC.
const MIN_SIZE: (usize, usize) = (80, 24);
/// How often the open files are looked at for changes by other programs.
const DISK_POLL_MS: u64 = 1000;
/// How often the text scrolls while the mouse is dragged past its edge.
const DRAG_SCROLL_MS: u64 = 40;

pub(crate) struct Setup {
    pub(crate) files: Arc<dyn FileSystem>,
    /// Where a new file is, and where the file dialog starts.
    pub(crate) folder: PathBuf,
    pub(crate) reading: Reading,
    pub(crate) target: Target,
    pub(crate) arguments: Vec<String>,
    pub(crate) user: User,
}

pub(crate) enum User {
    /// With no folder for it, unsaved text is not kept.
    Person { recovery_folder: Option<PathBuf> },
    /// A headless run, which is the same every time. It shares no clipboard and leaves no trace.
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Text,
    Messages,
}

/// Whether the text must scroll so that the cursor is seen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scrolling {
    ToCursor,
    /// The user has scrolled away from it.
    Free,
}

pub(crate) struct Editor {
    setup: Setup,
    /// There is always at least one.
    documents: Vec<Document>,
    active: usize,
    /// The path of the source that was last active.
    source: Option<PathBuf>,
    /// What `run` would be given, for a program of several files.
    project: Vec<PathBuf>,

    checker: Checker,
    messages: Messages,
    /// That of the last build.
    model: Option<Model>,
    /// The active file's line that was last typed in, while the cursor is still there.
    line_in_hand: Option<usize>,
    last_run: Option<LastRun>,
    /// The last run has yet to be shown.
    is_back_from_run: bool,
    /// The run is for a lab record, which is written after it.
    is_record_due: bool,
    watches: Vec<String>,

    recovery: Option<Recovery>,
    has_offered_recovery: bool,
    next_disk_poll: u64,
    clipboard: Clipboard,
    search: Search,

    gestures: Gestures,
    prefix: Option<Prefix>,
    block_start: Option<Position>,
    pressed: Option<Pressed>,
    size: (usize, usize),
    focus: Focus,
    scrolling: Scrolling,
    is_zoomed: bool,
    /// The answer to the last key.
    notice: Option<String>,
    targets: Targets<Part>,
}

impl Editor {
    /// It has one new file.
    pub(crate) fn new(setup: Setup) -> Self {
        let (worker, clipboard, recovery_folder) = match &setup.user {
            User::Person { recovery_folder } => {
                (Worker::on_thread(), Clipboard::of_system(), recovery_folder.clone())
            }
            User::Script => (Worker::default(), Clipboard::default(), None),
        };
        let recovery = recovery_folder
            .map(|folder| Recovery::new(Arc::clone(&setup.files), folder, Worker::on_thread()));
        let mut editor = Self {
            setup,
            documents: Vec::new(),
            active: 0,
            source: None,
            project: Vec::new(),
            checker: Checker::new(worker),
            messages: Messages::default(),
            model: None,
            line_in_hand: None,
            last_run: None,
            is_back_from_run: false,
            is_record_due: false,
            watches: Vec::new(),
            recovery,
            has_offered_recovery: false,
            next_disk_poll: 0,
            clipboard,
            search: Search::default(),
            gestures: Gestures::default(),
            prefix: None,
            block_start: None,
            pressed: None,
            size: Screen::DOS_SIZE,
            focus: Focus::Text,
            scrolling: Scrolling::ToCursor,
            is_zoomed: false,
            notice: None,
            targets: Targets::default(),
        };
        editor.new_file();
        editor
    }

    /// Edits on `con`, which must be a new DOS console, until the user wants something else.
    pub(crate) fn show(&mut self, con: &mut Console) -> Result<Request, Stop> {
        self.gestures = Gestures::default();
        self.next_disk_poll = 0;
        self.note_change(con.elapsed_ms());
        let request = self.until_request(con);
        let unsaved = match request {
            Ok(Request::Quit) => Vec::new(),
            _ => files::unsaved(&self.documents),
        };
        if let Some(Err(error)) = self.recovery.as_mut().map(|recovery| recovery.flush(unsaved))
            && request.is_err()
        {
            return Err(Stop::Failed(error));
        }
        request
    }

    fn until_request(&mut self, con: &mut Console) -> Result<Request, Stop> {
        if !std::mem::replace(&mut self.has_offered_recovery, true) {
            self.offer_recovery(con)?;
        }
        if std::mem::take(&mut self.is_back_from_run) {
            self.review_run(con)?;
        }
        if std::mem::take(&mut self.is_record_due)
            && let Some(request) = self.write_lab_record(con)?
        {
            return Ok(request);
        }
        loop {
            let gesture = self.next_gesture(con, &mut |_| {})?;
            if let Some(request) = self.handle(con, gesture)? {
                return Ok(request);
            }
        }
    }

    /// Shows a menu or a dialog until it has its answer.
    fn ask<M: Modal>(&mut self, con: &mut Console, modal: &mut M) -> Result<M::Answer, Stop> {
        self.pressed = None;
        loop {
            let gesture = match self.next_gesture(con, &mut |con| modal.draw(con))? {
                Gesture::Chord(chord) if MENUS.command_of(chord) == Some(Command::Paste) => {
                    Gesture::Paste(self.clipboard.text())
                }
                gesture => gesture,
            };
            if let Some(answer) = modal.handle(gesture) {
                return Ok(answer);
            }
        }
    }

    /// Draws the editor with `draw_over` on top, and does its chores until the user does something.
    fn next_gesture(
        &mut self,
        con: &mut Console,
        draw_over: &mut dyn FnMut(&mut Console),
    ) -> Result<Gesture, Stop> {
        loop {
            let now = con.elapsed_ms();
            self.do_chores(now);
            self.draw(con);
            draw_over(con);
            match self.gestures.take() {
                Some(Gesture::Resize(room)) => self.resize(room),
                Some(gesture) => return Ok(gesture),
                None => {
                    let within_ms = self.next_chore(now).map(|at| at.saturating_sub(now).max(1));
                    self.gestures.listen(con, within_ms)?;
                    self.keep_dragging();
                }
            }
        }
    }

    fn resize(&mut self, (columns, rows): (usize, usize)) {
        self.size = (columns.clamp(MIN_SIZE.0, MAX_SIZE.0), rows.clamp(MIN_SIZE.1, MAX_SIZE.1));
    }

    fn do_chores(&mut self, now: u64) {
        if now >= self.next_disk_poll {
            self.next_disk_poll = now + DISK_POLL_MS;
            self.follow_disk();
        }
        if self.settle() {
            self.note_change(now);
        }
        self.check_in_background(now);
        let unsaved = || files::unsaved(&self.documents);
        if let Some(Err(error)) =
            self.recovery.as_mut().map(|recovery| recovery.attend(now, unsaved))
        {
            self.notice = Some(format!("No spare copy is kept, so save often: {error}"));
        }
    }

    fn next_chore(&self, now: u64) -> Option<u64> {
        let times = [
            self.checker.next_time(now),
            self.recovery.as_ref().and_then(|recovery| recovery.next_time(now)),
            matches!(self.setup.user, User::Person { .. }).then_some(self.next_disk_poll),
            self.dragged_past_edge().map(|_| now + DRAG_SCROLL_MS),
        ];
        times.into_iter().flatten().min()
    }

    /// Moves breakpoints and messages with their lines. Returns whether any text has changed.
    fn settle(&mut self) -> bool {
        let mut has_changed = false;
        for document in &mut self.documents {
            for splice in document.settle() {
                self.messages.follow(&document.real_path, splice);
                has_changed = true;
            }
        }
        has_changed
    }

    /// The program, or what is unsaved, may be different now.
    fn note_change(&mut self, now: u64) {
        self.checker.note_change(now);
        if let Some(recovery) = &mut self.recovery {
            recovery.note_change(now);
        }
    }

    fn document(&self) -> &Document {
        &self.documents[self.active]
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.documents[self.active]
    }

    fn activate(&mut self, index: usize) {
        self.active = index;
        self.focus = Focus::Text;
        self.scrolling = Scrolling::ToCursor;
        self.line_in_hand = None;
        self.block_start = None;
        if self.document().is_source() {
            self.source = Some(self.document().path.clone());
        }
    }

    fn notify(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }
}
