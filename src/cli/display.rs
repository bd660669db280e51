//! The window or the terminal that a command hands to the shell.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::args::{View, arguments};
use super::report::{Exit, failed, say, warn};
use crate::apps::shell::{Display, Overrides, UserSession};
use crate::host::backend::{Backend, Viewing};
use crate::host::{Shutdown, terminal, window};
use crate::{Screen, Stop};

struct WindowOrTerminal {
    is_terminal: Cell<bool>,
}

impl Display for WindowOrTerminal {
    fn open(
        &self,
        screen: &Screen,
        title: &str,
        viewing: Viewing,
    ) -> Result<Box<dyn Backend>, Stop> {
        if !self.is_terminal.get() {
            match window::open(screen, title, viewing) {
                Err(Stop::NoDisplay(_)) if io::stdout().is_terminal() => self.is_terminal.set(true),
                opened => return opened,
            }
        }
        terminal::open(screen, title, viewing)
    }

    fn is_terminal(&self) -> bool {
        self.is_terminal.get()
    }

    fn log(&self, messages: &str) {
        say(messages);
    }
}

pub(super) fn session(view: View, shutdown: Shutdown) -> UserSession {
    let display = WindowOrTerminal { is_terminal: Cell::new(view.terminal) };
    let overrides = Overrides { zoom: view.scale, look: view.look, mute: view.mute };
    UserSession::new(Rc::new(display), overrides, shutdown)
}

/// Gives the display back, and then tells what went wrong. `last` is how the last program ended.
pub(super) fn leave(mut session: UserSession, last: Result<(), Stop>) -> Result<(), Exit> {
    let closed = session.close();
    session.troubles.iter().for_each(warn);
    match last {
        Err(Stop::NoDisplay(reason)) => Err(failed(no_display(&reason))),
        Err(Stop::Failed(error)) => Err(failed(error)),
        _ => closed.map_err(failed),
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
