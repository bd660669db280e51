//! `turbosnake` with no command: the menu, and what it starts in the same window.

use std::path::{Path, PathBuf};

use super::args::{Input, RunOptions};
use super::report::{Exit, refused};
use super::signals::shutdown_on_signals;
use super::user_session::UserSession;
use super::{browse, compare, export, headless_menu};
use crate::apps::menu::{self, Choice};
use crate::apps::settings::Settings;
use crate::disk::data_dir::Saved;
use crate::disk::text;
use crate::dos::render::Look;
use crate::games::scores::Scores;
use crate::games::{Game, GameName};
use crate::host::recording::Recording;
use crate::{Error, Stop};

pub(super) fn open(input: &Input, options: &RunOptions) -> Result<(), Exit> {
    export::check_options(options, "the menu")?;
    if options.headless {
        return headless_menu::export(input, options);
    }
    if input.seed.is_some() || input.keys.is_some() {
        return Err(refused("--keys and --seed need --headless for the menu"));
    }
    let mut session = UserSession::new(options.view, shutdown_on_signals());
    session.follow_settings();
    let last = menu_loop(&mut session);
    session.leave(last)
}

struct Home<'a> {
    session: &'a mut UserSession,
    scores: Scores,
}

impl menu::Home for Home<'_> {
    fn scores(&self) -> &Scores {
        &self.scores
    }

    fn recording(&self, board: &str, rank: usize) -> Option<PathBuf> {
        Saved::in_data_dir().recording(&self.scores, board, rank)
    }

    fn look(&self) -> Look {
        self.session.frontend.borrow().viewing().look
    }

    fn adopt(&mut self, settings: &Settings) {
        self.session.change_settings(|old| *old = settings.clone());
    }
}

fn menu_loop(session: &mut UserSession) -> Result<(), Stop> {
    let mut state = menu::Menu::new(session.settings().clone());
    let mut told = None;
    loop {
        let (scores, notice) = Saved::in_data_dir().load();
        // A score file that cannot be used gives the same notice each time, so it is shown only
        // once.
        let notice = notice.filter(|notice| told.replace(notice.clone()).as_ref() != Some(notice));
        let mut notices: Vec<_> = session.troubles.drain(..).chain(notice).collect();
        notices.dedup();
        let notice = Some(notices.join("\n\n")).filter(|notice| !notice.is_empty());
        // A campaign may have come further.
        state.settings = session.settings().clone();
        let mut con = session.console("", "Arrows choose, Enter plays, Esc quits");
        let choice =
            menu::show(&mut con, &mut state, &mut Home { session, scores }, notice.as_deref());
        session.is_under_menu = true;
        let outcome = match choice? {
            Choice::Play(game) => play(session, &game),
            Choice::Watch(recording) => watch(session, &recording),
            Choice::RunProgram => browse::from_menu(session),
            Choice::Compare(game) => compare::from_menu(&mut compare::console(session, game), game),
            Choice::Quit => return Ok(()),
        };
        session.is_under_menu = false;
        match outcome {
            Ok(()) | Err(Stop::Interrupted) => {}
            Err(Stop::Failed(error)) => session.troubles.push(error.to_string()),
            Err(stop) => return Err(stop),
        }
    }
}

fn play(session: &mut UserSession, game: &Game) -> Result<(), Stop> {
    let mut host = session.host(game.name().about().name, game.keys());
    host.freezes_on_blur = game.is_contest();
    let mut con = host.into_console(game.platform(), None);
    session.play(game, &mut con)?;
    session.hold(con.screen(), "Ended, press any key for the menu")
}

/// Plays the recording of a high score.
fn watch(session: &mut UserSession, path: &Path) -> Result<(), Stop> {
    let read = |text: &str| -> Result<_, Error> {
        let Recording { seed, end, keys, mut header } = text.parse()?;
        header.require("program", |name| match name.eq_ignore_ascii_case("arcade") {
            true => Ok(()),
            false => Err("this is not a recording of the arcade game".into()),
        })?;
        Ok((Game::recorded(GameName::Arcade, &mut header)?, seed, end, keys))
    };
    let (game, seed, end, keys) = text::load(path, read)?;
    let mut host = session.host(game.name().about().name, "Replay, Esc goes back");
    (host.script, host.replaying) = (keys, true);
    let mut con = host.into_console(game.platform(), Some(seed));
    con.stop_at(end);
    match game.play(&mut con) {
        Ok(()) | Err(Stop::Until) => {
            session.hold(con.screen(), "Ended, press any key for the scores")
        }
        Err(stop) => Err(stop),
    }
}
