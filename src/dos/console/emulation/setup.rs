//! How the apps set a Console up for a program.

use crate::dos::console::line_input::TERMINAL_LINE;
use crate::dos::console::{Console, Edition, Host, Platform};

impl Console {
    pub(crate) fn platform(&self) -> Platform {
        self.platform
    }

    pub(crate) fn set_edition(&mut self, edition: Edition) {
        self.edition = edition;
    }

    /// For a program that is too new for DOS: its lines are longer, and it has more escape sequences.
    pub(crate) fn act_as_terminal(&mut self) {
        self.allow_lines_of(TERMINAL_LINE);
        self.ansi.is_terminal = true;
    }

    /// Returns the host that it had.
    pub(crate) fn replace_host(&mut self, host: Box<dyn Host>) -> Box<dyn Host> {
        std::mem::replace(&mut self.host, host)
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.host.set_title(title);
    }

    /// Shows a piece of news beside the screen. An empty one takes it away.
    pub(crate) fn notify(&mut self, notice: &str) {
        self.host.notify(notice);
    }
}
