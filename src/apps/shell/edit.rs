//! The editor's loop: it runs and debugs what the editor asks for, in the same display.

use std::cell::RefCell;
use std::path::{self, PathBuf};
use std::rc::Rc;

use turbosnake_cc::Diagnostic;

use super::c_program::{CProgram, Launch, Origin};
use super::consoles::{Consoles, RunMode, Title};
use super::debug::Debugging;
use super::live::LiveConsoles;
use super::user_session::UserSession;
use crate::apps::debugger::{Notes, Start};
use crate::apps::editor::{Editor, LastRun, Program, Request, Setup, User};
use crate::disk::{Disk, data_dir};
use crate::dos::console::{Key, Observer, Platform, ReadKind, Wait};
use crate::dos::screen::Screen;
use crate::tui::key_bar::Hint;
use crate::turbo_c::run::{Afterwards, Failure, Printed};
use crate::{Error, Stop};

pub(crate) struct Editing {
    editor: Editor,
    launch: Launch,
    pub(crate) seed: Option<u32>,
}

impl Editing {
    /// It starts with a new file.
    pub(crate) fn new(launch: Launch, mode: RunMode) -> Self {
        let user = match mode {
            RunMode::Live => User::Person {
                recovery_folder: data_dir::folder().map(|data| data.join("unsaved")),
            },
            RunMode::Headless => User::Script,
        };
        let editor = Editor::new(Setup {
            files: Disk::shared(),
            folder: path::absolute(".").unwrap_or_else(|_| ".".into()),
            reading: launch.reading.clone(),
            target: launch.target,
            arguments: launch.conditions.arguments.clone(),
            user,
        });
        Self { editor, launch, seed: None }
    }

    pub(crate) fn open_files(&mut self, files: &[PathBuf]) -> Result<(), Error> {
        self.editor.open_program(files)
    }

    pub(super) fn open(&mut self, origin: &Origin) -> Result<(), Error> {
        match origin {
            Origin::Files(files) => return self.open_files(files),
            Origin::Given(sources) if sources.file_system().is_some() => {
                if let Some(project) = sources.project() {
                    return self.open_files(&project.given);
                }
                let units =
                    sources.units().into_iter().map(|unit| sources.files()[unit].path.clone());
                return self.open_files(&Vec::from_iter(units));
            }
            Origin::Given(sources) => {
                for file in sources.files() {
                    self.editor.open_text(&file.name, &file.text);
                }
            }
        }
        Ok(())
    }

    /// Goes on until the user leaves.
    pub(crate) fn run(&mut self, consoles: &mut impl Consoles) -> Result<(), Stop> {
        let title = Title::new("edit", "F1 helps").left_with("Alt+X");
        loop {
            match consoles.with_console(&title, Platform::Dos, |con, _| self.editor.show(con))? {
                Request::Run(program) => self.run_program(*program, consoles)?,
                Request::Debug(program, start, notes) => {
                    self.debug(*program, start, notes, consoles)?
                }
                Request::Quit => return Ok(()),
            }
        }
    }

    fn launch_of(&self, program: &Program) -> Launch {
        let mut launch = self.launch.clone();
        launch.target.model = program.model;
        launch.conditions.arguments.clone_from(&program.arguments);
        launch.conditions.folder.clone_from(&program.folder);
        launch.conditions.file_system = Some(program.files.clone());
        launch
    }

    fn run_program(&mut self, program: Program, consoles: &mut impl Consoles) -> Result<(), Stop> {
        let launch = self.launch_of(&program);
        let mut program = CProgram::new(program.sources, launch);
        program.build(consoles.mode());
        let printed = Rc::new(RefCell::new(Printed::default()));
        let last_key = Rc::new(RefCell::new(LastKey::default()));
        let name = program.sources.name();
        let name = name.rsplit(path::is_separator).next().unwrap_or_default();
        let title = Title::new(name, "Ctrl+C stops it");
        let ended = consoles.with_console(&title, program.platform(), |con, consoles| {
            con.observe(printed.clone());
            con.observe(last_key.clone());
            program.run(con, consoles.mode(), Afterwards::Keyboard)
        });
        let ending = match &ended.ending {
            Ok(()) => "Ended",
            Err(Failure::Stopped(Stop::Interrupted) | Failure::Timeout(_)) => "Stopped",
            Err(Failure::Stopped(stop)) => return Err(stop.clone()),
            Err(_) => "Crashed",
        };
        let messages = ended.messages().into_iter().cloned().collect();
        let last = ended.screen.unwrap_or_else(|| Screen::new(Screen::DOS_SIZE));
        let mut printed = printed.take();
        printed.see(&last);
        let seen = last_key.take().screen.filter(|_| ended.ending.is_ok());
        self.editor.after_run(LastRun {
            sources: program.sources,
            was_seen: seen.is_some(),
            screen: seen.unwrap_or(last),
            ending,
            printed: printed.text(),
            picture: printed.picture().cloned(),
            messages,
        });
        Ok(())
    }

    fn debug(
        &mut self,
        program: Program,
        start: Start,
        notes: Notes,
        consoles: &mut impl Consoles,
    ) -> Result<(), Stop> {
        let origin = Origin::Given(Box::new(program.sources.clone()));
        let mut debugging = Debugging::new(origin, self.launch_of(&program));
        debugging.seed = self.seed;
        debugging.start = start;
        debugging.notes = notes;
        let ending = consoles.with_console(&debugging.title(), Platform::Dos, |con, consoles| {
            debugging.run(con, consoles)
        });
        self.editor.after_debugging(&program.sources, debugging.notes);
        match ending {
            Err(Stop::Interrupted) => Ok(()),
            ending => ending,
        }
    }
}

/// For the key bar of a list of messages.
pub(super) fn hint() -> Hint {
    Hint::named("E", Key::typing('e'), "Edit")
}

pub(super) fn is_asked_for(key: Key) -> bool {
    key.physical() == Some('e')
}

/// Opens a program in the editor, at the first of a run's `messages`.
pub(super) fn start(
    session: &UserSession,
    origin: &Origin,
    launch: Launch,
    messages: &[&Diagnostic],
) -> Result<(), Stop> {
    let mut editing = Editing::new(launch, RunMode::Live);
    editing.open(origin)?;
    if !messages.is_empty() {
        editing.editor.start_at(messages.iter().copied().cloned().collect());
    }
    editing.run(&mut LiveConsoles::new(session))
}

/// Keeps the screen at which a program last waited for a key, until it does more that can be seen.
/// A program that ends in `getch()` has held its own output, so it is not held again.
#[derive(Default)]
struct LastKey {
    screen: Option<Screen>,
}

impl Observer for LastKey {
    fn frame(&mut self, _: &Screen, _: u64, why: Wait) -> Result<(), Stop> {
        if why != Wait::Key {
            self.screen = None;
        }
        Ok(())
    }

    fn reading(&mut self, what: ReadKind, screen: &Screen) {
        self.screen = matches!(what, ReadKind::Key | ReadKind::Pause).then(|| screen.clone());
    }

    fn wrote(&mut self, ch: char, _: (usize, usize), _: (usize, usize), is_echo: bool) {
        if !is_echo && !ch.is_whitespace() {
            self.screen = None;
        }
    }
}
