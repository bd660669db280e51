//! The first screen. It only returns a choice: the caller runs the game.

mod clip;
mod high_scores;
mod logo;
mod options;
mod pages;
mod preferences;
mod preview;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::path::PathBuf;

use jiff::civil::Date;

pub(crate) use state::Menu;

use crate::apps::settings::Settings;
use crate::dos::render::Look;
use crate::games::arcade::day_of;
use crate::games::scores::Scores;
use crate::games::{Game, GameName};
use crate::tui::targets::Action;
use crate::{Console, CursorShape, Stop};
use preview::Preview;
use state::Item;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Play(Game),
    /// The recording of a high score.
    Watch(PathBuf),
    WriteProgram,
    RunProgram,
    Compare(GameName),
    Quit,
}

/// What the menu needs from the program around it.
pub(crate) trait Home {
    fn scores(&self) -> &Scores;

    /// The recording of a table's score, if it has one.
    fn recording(&self, board: &str, rank: usize) -> Option<PathBuf>;

    /// The look on display, which a key or an option may have changed.
    fn look(&self) -> Look;

    /// Puts changed settings into effect, and remembers them.
    fn adopt(&mut self, settings: &Settings);
}

/// Shows the menu, with `notice` over it until a key is pressed, and waits for a choice.
pub(crate) fn show(
    con: &mut Console,
    state: &mut Menu,
    home: &mut dyn Home,
    notice: Option<&str>,
) -> Result<Choice, Stop> {
    con.setcursortype(CursorShape::Hidden);
    state.today = today(con);
    let mut preview = Preview::new(con, state);
    if let Some(notice) = notice {
        view::draw(con, state, home.scores(), &preview);
        pages::notice(con, notice)?;
    }
    // After a high score's recording has played, the table opens again.
    let mut opened = state.score_cursor.map(|_| Item::HighScores);
    loop {
        preview.follow(con, state);
        let targets = view::draw(con, state, home.scores(), &preview);
        if let Some(item) = opened.take() {
            match open(con, item, state, home)? {
                Some(choice) => return Ok(choice),
                None => continue,
            }
        }
        opened = match preview.run_until_input(con, &targets)? {
            Action::Key(key) => state.press(key),
            Action::Click { target: Some(target), .. } => state.click(target),
            Action::Click { target: None, .. } => None,
        };
        home.adopt(&state.settings);
        state.today = today(con);
    }
}

/// The menu may stay open past midnight.
fn today(con: &Console) -> Date {
    let seconds = u32::try_from(con.elapsed_ms() / 1000).unwrap_or(u32::MAX);
    day_of(con.seed().saturating_add(seconds))
}

/// Returns `None` for an item that only shows a page.
fn open(
    con: &mut Console,
    item: Item,
    state: &mut Menu,
    home: &mut dyn Home,
) -> Result<Option<Choice>, Stop> {
    Ok(match item {
        Item::Game(game) => Some(Choice::Play(state.game(game, home.scores()))),
        Item::WriteProgram => Some(Choice::WriteProgram),
        Item::RunProgram => Some(Choice::RunProgram),
        Item::Compare => Some(Choice::Compare(state.compared)),
        Item::Quit => Some(Choice::Quit),
        Item::HighScores => {
            let setup = state.arcade();
            let recording = |board: &str, rank| home.recording(board, rank);
            high_scores::show(
                con,
                &mut state.score_cursor,
                &setup,
                state.today,
                home.scores(),
                &recording,
            )?
            .map(Choice::Watch)
        }
        Item::Settings => {
            state.settings.look = home.look();
            preferences::show(con, &mut state.settings, &mut |settings| home.adopt(settings))?;
            None
        }
        Item::Help => {
            pages::help(con, &state.settings.controls)?;
            None
        }
    })
}
