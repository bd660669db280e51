//! What lasts while a person uses turbosnake: the frontend, their settings, and what went wrong.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::args::View;
use super::arguments;
use super::report::{Exit, failed, say, warn};
use crate::apps::settings::Settings;
use crate::disk::data_dir::Saved;
use crate::dos::console::Platform;
use crate::dos::screen::Screen;
use crate::games::Game;
use crate::games::arcade::Ending;
use crate::host::backend::Viewing;
use crate::host::frontend::Frontend;
use crate::host::real_time::RealTimeHost;
use crate::host::{Shutdown, terminal, window};
use crate::{Console, Stop};

pub(super) struct UserSession {
    pub(super) frontend: Rc<RefCell<Frontend>>,
    /// What went wrong without stopping a game.
    pub(super) troubles: Vec<String>,
    pub(super) shutdown: Shutdown,
    /// What runs was started from the menu, so its end is not the end of turbosnake.
    pub(super) is_under_menu: bool,
    /// Whether the display is, or will be, the terminal.
    is_in_terminal: Rc<Cell<bool>>,
    /// Messages to write to standard error once the terminal has been restored.
    untold: String,
    view: View,
    settings: Settings,
    /// Whether changes are saved. Not for scripts and replays, nor after saving has failed once.
    saves_settings: bool,
    /// The player left the game with Esc, so its last screen need not stay up.
    has_left: Cell<bool>,
}

impl UserSession {
    pub(super) fn new(view: View, shutdown: Shutdown) -> Self {
        let is_in_terminal = Rc::new(Cell::new(view.terminal));
        let took_terminal = Rc::clone(&is_in_terminal);
        let open = move |screen: &Screen, title: &str, viewing| {
            if !view.terminal {
                match window::open(screen, title, viewing) {
                    Err(Stop::NoDisplay(_)) if io::stdout().is_terminal() => {}
                    opened => return opened,
                }
            }
            took_terminal.set(true);
            terminal::open(screen, title, viewing)
        };
        let mut frontend = Frontend::new(Box::new(open), view.scale.unwrap_or(1), shutdown.clone());
        frontend.set_muted(view.mute);
        frontend.set_viewing(Viewing { look: view.look.unwrap_or_default(), zoom: view.scale });
        Self {
            frontend: Rc::new(RefCell::new(frontend)),
            troubles: Vec::new(),
            shutdown,
            is_under_menu: false,
            is_in_terminal,
            untold: String::new(),
            view,
            settings: Settings::default(),
            saves_settings: false,
            has_left: Cell::new(false),
        }
    }

    /// Takes up the settings that the user saved. Scripts and replays do without.
    pub(super) fn follow_settings(&mut self) {
        let (settings, notice) = Saved::<Settings>::in_data_dir().load();
        self.troubles.extend(notice);
        // An option on the command line overrides the setting.
        let look = self.view.look.unwrap_or(settings.look);
        let mut frontend = self.frontend.borrow_mut();
        frontend.set_viewing(Viewing { look, zoom: self.view.scale.or(settings.zoom) });
        frontend.set_muted(self.view.mute || !settings.sound);
        (self.settings, self.saves_settings) = (settings, true);
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Puts a change into effect, and saves it.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let (after, mut frontend) = (&self.settings, self.frontend.borrow_mut());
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
            Ok(notice) => notice.into_iter().for_each(|notice| self.complain(notice)),
            Err(error) => {
                self.saves_settings = false;
                self.complain(format_args!("The settings are not saved. {error}"));
            }
        }
    }

    /// Says in the title what went wrong, and keeps it for the menu or the end of the program.
    pub(super) fn complain(&mut self, trouble: impl Display) {
        self.frontend.borrow_mut().notify(&trouble.to_string());
        self.troubles.push(trouble.to_string());
    }

    /// Gives a game that is played by hand the scores to beat, and the player's keys.
    pub(super) fn prepare(&mut self, game: &mut Game) {
        if let Game::Arcade(setup) = game
            && !setup.autopilot
        {
            let (scores, notice) = Saved::in_data_dir().load();
            setup.table = setup.table_in(&scores);
            self.troubles.extend(notice);
            if !setup.has_first_rules() {
                setup.controls = self.settings.controls;
            }
        }
    }

    /// A host for a new program, whose name and keys go into the title.
    pub(super) fn host(&self, name: &str, keys: &str) -> RealTimeHost {
        let keys = if self.is_under_menu { &keys.replace(" quits", " goes back") } else { keys };
        self.frontend.borrow_mut().announce(format!("turbosnake {name}").trim_end(), keys);
        if let Some(trouble) = self.troubles.last() {
            self.frontend.borrow_mut().notify(trouble);
        }
        RealTimeHost::new(Rc::clone(&self.frontend))
    }

    /// A DOS console for the menu or the comparison.
    pub(super) fn console(&self, name: &str, keys: &str) -> Console {
        let mut host = self.host(name, keys);
        host.leisurely = true;
        host.into_console(Platform::Dos, None)
    }

    /// Plays a game that counts: its scores and progress are saved.
    pub(super) fn play(&mut self, game: &Game, con: &mut Console) -> Result<(), Stop> {
        let ending = game.play_for_keeps(con, self)?;
        self.has_left.set(ending == Ending::Left);
        Ok(())
    }

    /// Keeps a program's last screen until a key is pressed.
    pub(super) fn hold(&self, screen: &Screen, hint: &str) -> Result<(), Stop> {
        if self.has_left.take() {
            return Ok(());
        }
        self.frontend.borrow_mut().hold(screen, hint)
    }

    pub(super) fn is_in_terminal(&self) -> bool {
        self.is_in_terminal.get()
    }

    /// Writes a run's messages to standard error. In a terminal, only the last run's will be seen.
    pub(super) fn tell(&mut self, messages: String) {
        if self.is_in_terminal() { self.untold = messages } else { say(messages) }
    }

    /// Gives the display back. Only then can a terminal show messages.
    pub(super) fn leave(mut self, last: Result<(), Stop>) -> Result<(), Exit> {
        let chosen_look = self.frontend.borrow().chosen_look();
        if let Some(look) = chosen_look {
            self.change_settings(|settings| settings.look = look);
        }
        let closed = self.frontend.borrow_mut().close();
        say(&self.untold);
        self.troubles.iter().for_each(warn);
        match last {
            Err(Stop::NoDisplay(reason)) => Err(failed(no_display(&reason))),
            Err(Stop::Failed(error)) => Err(failed(error)),
            _ => closed.map_err(failed),
        }
    }
}

fn no_display(reason: &str) -> String {
    let mut words: Vec<_> =
        arguments().iter().map(|word| shell_word(&word.to_string_lossy())).collect();
    match words.get(1).map(String::as_str) {
        Some("play" | "run" | "debug" | "replay") => words.insert(2, "--headless".into()),
        _ => {
            words.truncate(1);
            words.push("play arcade --autopilot --headless --until 20000 --gif arcade.gif".into());
        }
    }
    let command = words.join(" ");
    format!(
        "cannot open a window ({reason}), and standard output is not a terminal. This needs neither:\n  {command}"
    )
}

/// `word` quoted so that a shell reads it as one word, with nothing expanded.
fn shell_word(word: &str) -> String {
    let plain = |ch: char| ch.is_alphanumeric() || "-_./:=+,".contains(ch);
    match word {
        _ if !word.is_empty() && word.chars().all(plain) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
