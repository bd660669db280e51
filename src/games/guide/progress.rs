//! How far a port's game has come, as told by its watch points and its waits.

use std::any::Any;

use crate::dos::console::{Key, Wait};
use crate::games::field::{Fate, Field};
use crate::games::{Game, GameName, ring};

/// Who presses the port's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person,
    Autopilot,
    Recording,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// It waits for a key before the first move.
    Before,
    Playing,
    Paused,
    /// The game has ended, and the port has not.
    Over,
    /// The port has returned.
    Finished,
}

pub(super) struct Progress {
    pub(super) game: Game,
    pub(super) player: Player,
    pub(super) phase: Phase,
    pub(super) field: Option<Field>,
    /// For the picture of its slots.
    pub(super) ring: Option<ring::Snake>,
    /// The last that the person pressed.
    pub(super) last_key: Option<Key>,
    /// The game stands still until a key is pressed, and does not know it.
    pub(super) is_held: bool,
    /// There has been a watch point since the last wait.
    has_moved: bool,
    /// The port has waited for a key with the game's end on its screen.
    has_shown_end: bool,
}

impl Progress {
    pub(super) fn new(game: &Game, player: Player) -> Self {
        Self {
            game: game.clone(),
            player,
            phase: Phase::Before,
            field: None,
            ring: None,
            last_key: None,
            is_held: false,
            has_moved: false,
            has_shown_end: false,
        }
    }

    pub(super) fn watch(&mut self, data: &dyn Any) {
        let Some(mut field) = Field::of(data) else { return };
        self.ring = data.downcast_ref().cloned();
        // The meal that overflows the ring overwrites the head, but moves nothing.
        if let Some(before) = &self.field
            && self.ring.is_some()
            && field.fate == Some(Fate::Won)
        {
            field.head = before.head;
            field.snake.clone_from(&before.snake);
        }
        self.field = Some(field);
        self.has_moved = true;
    }

    pub(super) fn waits(&mut self, why: Wait) {
        let has_moved = std::mem::take(&mut self.has_moved);
        let has_fate = self.field.as_ref().is_some_and(|field| field.fate.is_some());
        self.phase = match why {
            Wait::Poll => self.phase,
            Wait::Key if self.phase == Phase::Before => Phase::Before,
            Wait::Key => Phase::Over,
            // ring sleeps once more, and drops the key that it reads then.
            Wait::Delay(_) if has_fate && self.game.name() != GameName::Ring => Phase::Over,
            Wait::Delay(_) if has_moved => Phase::Playing,
            Wait::Delay(_) => Phase::Paused,
        };
        self.has_shown_end = self.phase == Phase::Over && why == Wait::Key;
    }

    pub(super) fn pressed(&mut self, key: Key) {
        if !key.is_modifier() {
            self.last_key = Some(key);
        }
    }

    /// linked is at a welcome page.
    pub(super) fn begin_again(&mut self) {
        self.phase = Phase::Before;
        self.field = None;
    }

    pub(super) fn has_player_left(&self) -> bool {
        self.player == Player::Person
            && self.phase == Phase::Finished
            && (self.has_shown_end || self.fate() == Fate::Quit)
    }

    /// Why the game ended, once it has. Of the ports that can be quit, only linked notes it.
    pub(super) fn fate(&self) -> Fate {
        self.field.as_ref().and_then(|field| field.fate).unwrap_or(Fate::Quit)
    }

    /// Whether Esc has just been pressed while ring waits to begin.
    pub(super) fn is_leaving_unplayed(&self) -> bool {
        self.game.name() == GameName::Ring
            && self.player == Player::Person
            && self.phase == Phase::Before
            && self.last_key == Some(Key::ESC)
    }
}
