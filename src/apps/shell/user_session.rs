//! What lasts while a person uses turbosnake: the frontend, their settings, and what went wrong.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use super::consoles::{AfterExit, Consoles, RunMode, Title};
use crate::apps::menu::Choice;
use crate::apps::settings::Settings;
use crate::disk::data_dir::Saved;
use crate::dos::console::Platform;
use crate::dos::render::Look;
use crate::dos::screen::Screen;
use crate::games::Game;
use crate::games::arcade::Ending;
use crate::games::scores::Scores;
use crate::host::Shutdown;
use crate::host::backend::{Backend, Viewing};
use crate::host::frontend::Frontend;
use crate::host::real_time::RealTimeHost;
use crate::{Console, Error, Stop};

/// What a way into turbosnake hands to the shell.
pub(crate) trait Display {
    /// This is called at the first wait, when the screen's size is known.
    fn open(
        &self,
        screen: &Screen,
        title: &str,
        viewing: Viewing,
    ) -> Result<Box<dyn Backend>, Stop>;

    /// Whether it is, or will be, a terminal.
    fn is_terminal(&self) -> bool;

    /// Puts a run's messages where they stay, such as on standard error.
    fn log(&self, messages: &str);

    /// Whether it carries out this choice from the menu in its own way.
    fn takes_over(&self, _choice: &Choice) -> bool {
        false
    }

    /// A game from the menu is about to run on `con`.
    fn game_begins(&self, _game: &Game, _con: &mut Console) {}

    fn game_ends(&self, _con: &Console) {}
}

/// What was asked for at the start, and goes before the saved settings.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub(crate) zoom: Option<usize>,
    pub(crate) look: Option<Look>,
    pub(crate) mute: bool,
}

pub(crate) struct UserSession {
    pub(super) frontend: Rc<RefCell<Frontend>>,
    /// What went wrong without stopping a game.
    pub(crate) troubles: Vec<String>,
    pub(super) after_exit: AfterExit,
    /// As they were last loaded, and what was wrong with their file then.
    pub(super) scores: Scores,
    scores_notice: Option<String>,
    pub(super) display: Rc<dyn Display>,
    /// Messages to log once the terminal has been restored.
    unlogged: String,
    overrides: Overrides,
    settings: Settings,
    /// Whether changes are saved. Not for scripts and replays, nor after saving has failed once.
    saves_settings: bool,
    /// The player left the game with Esc, so its last screen need not stay up.
    has_left: Cell<bool>,
}

impl UserSession {
    pub(crate) fn new(display: Rc<dyn Display>, overrides: Overrides, shutdown: Shutdown) -> Self {
        let opener = Rc::clone(&display);
        let open = move |screen: &Screen, title: &str, viewing| opener.open(screen, title, viewing);
        let mut frontend = Frontend::new(Box::new(open), overrides.zoom.unwrap_or(1), shutdown);
        frontend.set_muted(overrides.mute);
        frontend.set_viewing(Viewing {
            look: overrides.look.unwrap_or_default(),
            zoom: overrides.zoom,
        });
        Self {
            frontend: Rc::new(RefCell::new(frontend)),
            troubles: Vec::new(),
            after_exit: AfterExit::Quit,
            scores: Scores::default(),
            scores_notice: None,
            display,
            unlogged: String::new(),
            overrides,
            settings: Settings::default(),
            saves_settings: false,
            has_left: Cell::new(false),
        }
    }

    /// Takes up the settings that the user saved. Scripts and replays do without.
    pub(crate) fn follow_settings(&mut self) {
        let (settings, notice) = Saved::<Settings>::in_data_dir().load();
        self.troubles.extend(notice);
        let look = self.overrides.look.unwrap_or(settings.look);
        let mut frontend = self.frontend.borrow_mut();
        frontend.set_viewing(Viewing { look, zoom: self.overrides.zoom.or(settings.zoom) });
        frontend.set_muted(self.overrides.mute || !settings.sound);
        self.settings = settings;
        self.saves_settings = true;
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Puts a change into effect, and saves it.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let after = &self.settings;
        let mut frontend = self.frontend.borrow_mut();
        let shown = frontend.viewing();
        let look = if after.look == before.look { shown.look } else { after.look };
        let zoom = if after.zoom == before.zoom { shown.zoom } else { after.zoom };
        if (Viewing { look, zoom }) != shown {
            frontend.set_viewing(Viewing { look, zoom });
        }
        if after.sound != before.sound {
            frontend.set_muted(!after.sound);
        }
        drop(frontend);
        if *after == before || !self.saves_settings {
            return;
        }
        let merge = |saved: &mut Settings| saved.merge(&before, after);
        match Saved::in_data_dir().update(merge, drop) {
            Ok(None) => {}
            Ok(Some(notice)) => self.complain(notice),
            Err(error) => {
                self.saves_settings = false;
                self.complain(format_args!("The settings are not saved. {error}"));
            }
        }
    }

    /// Says in the title what went wrong, and keeps it for the menu or the end of the program.
    pub(super) fn complain(&mut self, trouble: impl fmt::Display) {
        self.frontend.borrow_mut().notify(&trouble.to_string());
        self.troubles.push(trouble.to_string());
    }

    pub(super) fn load_scores(&mut self) {
        let (scores, notice) = Saved::in_data_dir().load();
        self.scores = scores;
        // A file that cannot be used gives the same notice each time, which is shown only once.
        if notice.is_some() && notice != self.scores_notice {
            self.troubles.extend(notice.clone());
            self.scores_notice = notice;
        }
    }

    /// Gives a game that is played by hand the scores to beat, and the player's keys.
    pub(super) fn prepare(&mut self, game: &mut Game) {
        if let Game::Arcade(setup) = game
            && !setup.autopilot
        {
            self.load_scores();
            setup.table = setup.table_in(&self.scores);
            setup.controls = self.settings.controls;
        }
    }

    /// A host for a new program.
    pub(crate) fn host(&self, title: &Title) -> RealTimeHost {
        self.frontend.borrow_mut().announce(&title.heading(), &title.hint(self.after_exit));
        if let Some(trouble) = self.troubles.last() {
            self.frontend.borrow_mut().notify(trouble);
        }
        RealTimeHost::new(Rc::clone(&self.frontend))
    }

    /// Plays a game that counts: its scores and progress are saved.
    pub(super) fn play(&mut self, game: &Game, con: &mut Console) -> Result<(), Stop> {
        let ending = game.play_for_keeps(con, self)?;
        self.has_left.set(ending == Ending::Left);
        Ok(())
    }

    /// Keeps a program's last screen until a key is pressed.
    pub(crate) fn hold(&self, screen: &Screen, hint: &str) -> Result<(), Stop> {
        if self.has_left.take() {
            return Ok(());
        }
        self.frontend.borrow_mut().hold(screen, hint)
    }

    /// Logs a run's messages. In a terminal, only the last run's will be seen.
    pub(super) fn log(&mut self, messages: String) {
        if self.is_in_terminal() {
            self.unlogged = messages;
        } else {
            self.display.log(&messages);
        }
    }

    /// Gives the display back. Only then can a terminal show messages.
    pub(crate) fn close(&mut self) -> Result<(), Error> {
        let chosen_look = self.frontend.borrow().chosen_look();
        if let Some(look) = chosen_look {
            self.change_settings(|settings| settings.look = look);
        }
        let closed = self.frontend.borrow_mut().close();
        self.display.log(&self.unlogged);
        closed
    }
}

impl Consoles for UserSession {
    /// It is for a screen on which no key is urgent. A game needs a [`host`](Self::host).
    fn open(&self, title: &Title, platform: Platform) -> Console {
        let mut host = self.host(title);
        host.leisurely = true;
        host.into_console(platform, None)
    }

    fn retire(&mut self, _: Console) {}

    fn mode(&self) -> RunMode {
        RunMode::Live
    }

    fn after_exit(&self) -> AfterExit {
        self.after_exit
    }

    fn is_in_terminal(&self) -> bool {
        self.display.is_terminal()
    }
}
