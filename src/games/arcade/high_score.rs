//! Puts a player's score and name into the high-score table, and hands them over to be saved.

use super::tape::Tape;
use crate::games::scores::{self, Entry, Score};
use crate::tui::text_field::TextField;
use crate::{Console, Stop};

const DEFAULT_NAME: &str = "Player";

/// Saves what should outlast a game. It gives nothing back to the game, so a replay runs the same
/// without one.
pub(crate) trait ScoreSink {
    /// A score has entered the table named `board`, or has been given its name.
    fn score(&mut self, _board: &str, _entry: Entry, _tape: Option<&Tape>) {}

    /// The campaign has come as far as this maze, counted from 1.
    fn maze_reached(&mut self, _number: usize) {}

    /// Saves this game as a GIF. That takes real time, but does not move `con`'s clock.
    fn gif(&mut self, _tape: &Tape, _con: &mut Console) -> Result<(), Stop> {
        Ok(())
    }
}

/// Keeps nothing.
impl ScoreSink for () {}

pub(super) struct HighScores {
    /// The table's name, if this kind of game has one.
    board: Option<String>,
    pub(super) table: Vec<Score>,
    /// The player's name as typed so far. It is offered again after the next game.
    pub(super) name: TextField,
    /// This game's score as it was saved before it had a name.
    draft: Option<Score>,
}

impl HighScores {
    pub(super) fn new(board: Option<String>, table: Vec<Score>) -> Self {
        Self { board, table, name: TextField::fitted_by(scores::fit_name), draft: None }
    }

    pub(super) fn best(&self) -> u32 {
        self.table.first().map_or(0, Score::points)
    }

    /// The place that `points` would take, from 0.
    pub(super) fn rank(&self, points: u32) -> Option<usize> {
        self.board.as_ref().and(scores::rank(&self.table, points))
    }

    /// Saves a game's score under the name so far, if the table has a place for it.
    pub(super) fn save(&mut self, points: u32, tape: Option<&Tape>, sink: &mut dyn ScoreSink) {
        let name = if self.name.text().trim().is_empty() { DEFAULT_NAME } else { self.name.text() };
        let score = Score::new(name, points);
        if let (Some(board), Some(_)) = (&self.board, self.rank(points))
            && self.draft.as_ref() != Some(&score)
        {
            let draft = self.draft.replace(score.clone());
            sink.score(board, Entry { score, draft }, tape);
        }
    }

    /// Puts the saved score into the table, and is ready for the next game.
    pub(super) fn close(&mut self) {
        self.name.offer_again();
        if let Some(score) = self.draft.take() {
            scores::insert(&mut self.table, score);
        }
    }
}
