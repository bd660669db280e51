//! A person's Consoles for an app that runs other programs, with one key script through them all.

use super::consoles::{AfterExit, Consoles, RunMode, Title};
use super::user_session::UserSession;
use crate::dos::console::{MAX_RUN_MS, Platform};
use crate::{Console, KeyScript};

pub(crate) struct LiveConsoles<'a> {
    session: &'a UserSession,
    /// What is left of it. Its times, and `until`, count from the start of the next Console.
    pub(crate) script: KeyScript,
    pub(crate) until: Option<u64>,
    pub(crate) seed: Option<u32>,
}

impl<'a> LiveConsoles<'a> {
    pub(crate) fn new(session: &'a UserSession) -> Self {
        Self { session, script: KeyScript::default(), until: None, seed: None }
    }
}

impl Consoles for LiveConsoles<'_> {
    fn open(&self, title: &Title, platform: Platform) -> Console {
        let mut host = self.session.host(title);
        host.script = self.script.clone();
        let mut con = host.into_console(platform, self.seed);
        con.stop_at(self.until.unwrap_or(MAX_RUN_MS));
        con
    }

    fn retire(&mut self, con: Console) {
        self.script.skip(con.elapsed_ms());
        self.until = self.until.map(|until| until.saturating_sub(con.elapsed_ms()));
    }

    fn mode(&self) -> RunMode {
        RunMode::Live
    }

    fn after_exit(&self) -> AfterExit {
        AfterExit::GoBack
    }

    fn is_in_terminal(&self) -> bool {
        self.session.is_in_terminal()
    }
}
