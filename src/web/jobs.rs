//! What an instance of the module does for as long as it lives.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;

use super::display::PageDisplay;
use super::messages::Message;
use super::page::{self, Ending, News, Scene};
use super::{disk, program, questions, tape};
use crate::apps::debugger::Start;
use crate::apps::settings::{Mode, Settings};
use crate::apps::shell::home::{self, Home};
use crate::apps::shell::recorded::{Recorded, doubts};
use crate::apps::shell::{
    Consoles, Debugging, Ended, Launch, Origin, Overrides, Run, Runnable, Title, UserSession,
};
use crate::disk::data_dir::Saved;
use crate::dos::console::{Observer, Platform, ReadKind};
use crate::dos::screen::Screen;
use crate::games::Game;
use crate::games::scores::Scores;
use crate::host::Shutdown;
use crate::host::recording::Recording;
use crate::turbo_c::run::{Failure, Printed, split_arguments};
use crate::{Error, Stop};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Job {
    Menu,
    /// The daily game of a date, and then the menu.
    Daily {
        date: String,
    },
    /// `open` is the file in the editor, if it is a recording of a C program. That of a game leads
    /// to the menu.
    Replay {
        recording: String,
        open: Option<String>,
    },
    Run(Program),
    Debug(Program),
}

#[derive(Deserialize)]
pub(super) struct Program {
    /// The file in the editor.
    open: String,
    arguments: String,
    /// As `TZ` spells it.
    zone: String,
    breakpoints: Vec<(String, usize)>,
}

impl Program {
    fn launch(&self) -> Launch {
        let mut launch = Launch::default();
        launch.conditions.arguments = split_arguments(&self.arguments);
        launch.conditions.zone = self.zone.parse().ok();
        launch
    }
}

struct Worker {
    display: Rc<PageDisplay>,
    session: UserSession,
}

impl Job {
    pub(super) fn carry_out(self) {
        let display = Rc::new(PageDisplay::new());
        let mut session =
            UserSession::new(display.clone(), Overrides::default(), Shutdown::default());
        session.follow_settings();
        let mut worker = Worker { display, session };
        let done = match self {
            Self::Menu => worker.menu(Ok(())),
            Self::Daily { date } => {
                let played = worker.daily(&date);
                worker.menu(played)
            }
            Self::Replay { recording, open: None } => {
                let played = worker.replay(recording, None);
                worker.menu(played)
            }
            Self::Replay { recording, open } => worker.replay(recording, open.as_deref()),
            Self::Run(program) => worker.run(&program),
            Self::Debug(program) => worker.debug(&program),
        };
        let ending = match done {
            Err(Stop::Failed(error)) => Err(Failure::build(error.to_string())),
            _ => Ok(()),
        };
        report(&Ended::of(ending, None));
    }
}

impl Worker {
    /// After Ctrl+C the menu comes back, since a page cannot end. `before` is how what led to it ended.
    fn menu(&mut self, before: Result<(), Stop>) -> Result<(), Stop> {
        if let Err(Stop::Failed(error)) = before {
            self.session.put_off(error)?;
        }
        self.display.set_scene(Scene::Menu, None);
        loop {
            match home::run(&mut self.session) {
                Ok(()) | Err(Stop::Interrupted) => {}
                Err(stop) => return Err(stop),
            }
        }
    }

    fn daily(&mut self, date: &str) -> Result<(), Stop> {
        let no_date = |_| Error::new("the link is damaged: it has no date such as 2027-01-31");
        let day = date.parse().map_err(no_date)?;
        let mut settings = Saved::<Settings>::in_data_dir().load().0;
        settings.choose(Mode::Daily);
        let mut setup = settings.arcade(day);
        setup.table = setup.table_in(&Saved::<Scores>::in_data_dir().load().0);
        self.session.leave_menu();
        self.session.play_game(&Game::Arcade(setup))
    }

    fn replay(&mut self, recording: String, open: Option<&str>) -> Result<(), Stop> {
        let (run, doubts) = replay_of(&recording, open)?;
        tape::keep(recording);
        self.session.troubles.extend(doubts);
        match &run.program {
            Runnable::C(_) => self.run_program(run),
            Runnable::Game(game) => {
                self.display.set_scene(Scene::Game, Some(game.name()));
                self.session.leave_menu();
                let mut con = run.console(&self.session);
                let ended = run.play(&mut self.session, &mut con);
                run.linger(&self.session, &ended)
            }
        }
    }

    fn run(&mut self, program: &Program) -> Result<(), Stop> {
        let program = program::read(&program.open, program.launch())?;
        self.run_program(Run::new(Runnable::C(Box::new(program))))
    }

    /// Its last screen stays until the page drops the instance.
    fn run_program(&mut self, mut run: Run) -> Result<(), Stop> {
        self.display.set_scene(Scene::Program, None);
        run.prepare(&mut self.session);
        let mut con = run.console(&self.session);
        if run.keys.is_none() {
            tape::begin(&run.program.fields(), &mut con);
        }
        let printed = Rc::new(RefCell::new(Printed::default()));
        con.observe(printed.clone());
        if let Runnable::C(program) = &run.program {
            questions::follow(program.sources.clone(), printed.clone());
        }
        con.observe(Rc::new(RefCell::new(Reads)));
        let ended = run.play(&mut self.session, &mut con);
        tape::end(&con);
        drop(con);
        let last = ended.screen.clone().unwrap_or_else(|| Screen::new(Screen::DOS_SIZE));
        printed.borrow_mut().see(&last);
        report(&ended);
        self.session.host(&Title::default());
        loop {
            // Only a second press of Stop can fail it.
            let _ = self.session.hold(&last, "");
        }
    }

    fn debug(&mut self, program: &Program) -> Result<(), Stop> {
        self.display.set_scene(Scene::Debugger, None);
        let read = program::read(&program.open, program.launch())?;
        let mut debugging = Debugging::new(Origin::Given(Box::new(read.sources)), read.launch);
        if !program.breakpoints.is_empty() {
            debugging.notes.breakpoints.extend(program.breakpoints.iter().cloned());
            debugging.start = Start::Breakpoint;
        }
        let mut con = self.session.open(&debugging.title(), Platform::Dos);
        // The first wait tells how much room there is.
        con.delay(1)?;
        debugging.run(&mut con, &self.session)
    }
}

/// The run that a recording describes, and why it may differ from the one that was recorded.
pub(super) fn replay_of(text: &str, open: Option<&str>) -> Result<(Run, Vec<String>), Error> {
    let Recording { seed, end, keys, header } = text.parse()?;
    let (program, doubts) = match (Recorded::read(header)?, open) {
        (Recorded::Game(game), _) => (Runnable::Game(game), Vec::new()),
        (Recorded::C { rules, hash, launch }, Some(open)) => {
            let program = program::read(open, *launch)?;
            let doubts = doubts(&program, rules, &hash);
            (Runnable::C(Box::new(program)), doubts)
        }
        (Recorded::C { .. }, None) => {
            return Err(Error::new("this is a recording of a C program: open its sources first"));
        }
    };
    let run =
        Run { seed: Some(seed), keys: Some(keys), recorded_end: Some(end), ..Run::new(program) };
    Ok((run, doubts))
}

fn report(ended: &Ended) {
    let ending = match &ended.ending {
        Ok(()) | Err(Failure::Stopped(Stop::Until)) => Ending::Ended,
        Err(Failure::Stopped(_) | Failure::Timeout(_)) => Ending::Stopped,
        Err(Failure::Crash(_)) => Ending::Crashed,
        Err(Failure::Build(_) | Failure::Unable(_)) => Ending::Refused,
    };
    disk::report_changes();
    let messages = ended.messages().into_iter().map(Message::from).collect();
    page::tell(&News::Ended { ending, messages });
}

/// Tells the page's input line when a read begins.
struct Reads;

impl Observer for Reads {
    fn reading(&mut self, what: ReadKind, _: &Screen) {
        if what != ReadKind::Peek {
            page::tell(&News::Reading);
        }
    }

    fn follows_printing(&self) -> bool {
        false
    }
}
