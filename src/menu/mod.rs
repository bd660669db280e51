//! The first screen. It only returns a choice: the caller runs the game.

mod logo;
mod pages;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use state::State;

use crate::console::Key;
use crate::games::arcade::{Demo, Setup};
use crate::games::{Game, GameName};
use crate::scores::Scores;
use crate::{Console, CursorShape, Stop};
use state::Item;

/// A step of the preview. Nothing else wakes an idle menu.
const TICK_MS: u64 = 140;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Play(Game),
    Compare(GameName),
    Quit,
}

/// Shows the menu, with `notice` over it until a key is pressed, and waits for a choice.
pub(crate) fn show(
    con: &mut Console,
    state: &mut State,
    scores: &Scores,
    notice: Option<&str>,
) -> Result<Choice, Stop> {
    con.setcursortype(CursorShape::Hidden);
    let mut preview = Preview::new(con, state);
    if let Some(notice) = notice {
        view::draw(con, state, scores, &preview);
        pages::notice(con, notice)?;
    }
    loop {
        view::draw(con, state, scores, &preview);
        let key = preview.run_until_key(con)?;
        if let Some(item) = state.press(key) {
            view::draw(con, state, scores, &preview);
            match item {
                Item::Game(game) => return Ok(Choice::Play(state.game(game, scores))),
                Item::Compare => return Ok(Choice::Compare(state.compared())),
                Item::Quit => return Ok(Choice::Quit),
                Item::HighScores => pages::high_scores(con, scores, &state.arcade)?,
                Item::Help => pages::help(con)?,
            }
        }
        preview.follow(con, state);
    }
}

/// All that moves by itself.
struct Preview {
    demo: Demo,
    /// What `demo` is a miniature of.
    setup: Setup,
    ticks: u64,
    due: u64,
}

impl Preview {
    fn new(con: &Console, state: &State) -> Self {
        let setup = state.previewed();
        let due = con.elapsed_ms() + TICK_MS;
        Self { demo: Demo::new(&setup, con.seed()), setup, ticks: 0, due }
    }

    /// Starts again if the options now describe another game.
    fn follow(&mut self, con: &Console, state: &State) {
        if self.setup != state.previewed() {
            *self = Self::new(con, state);
        }
    }

    fn run_until_key(&mut self, con: &mut Console) -> Result<Key, Stop> {
        loop {
            if let Some(key) = con.read_key_within(self.due.saturating_sub(con.elapsed_ms()))? {
                return Ok(key);
            }
            self.due = con.elapsed_ms() + TICK_MS;
            self.ticks += 1;
            self.demo.step();
            view::draw_preview(con, self);
        }
    }
}
