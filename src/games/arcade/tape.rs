//! One game as a recording of its own, with the player's pauses and hesitations left out.

use super::controls::Controls;
use super::layout::Direction;
use super::setup::Setup;
use crate::dos::console::Key;

/// How long a prompt stays on the screen.
const PROMPT_MS: u64 = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tape {
    pub(crate) setup: Setup,
    pub(crate) seed: u32,
    /// In order of time.
    pub(crate) keys: Vec<(u64, Key)>,
    now: u64,
}

impl Tape {
    pub(super) fn new(setup: Setup, seed: u32) -> Self {
        let setup = Setup { controls: Controls::default(), ..setup };
        Self { setup, seed, keys: Vec::new(), now: 0 }
    }

    /// The time at which a replay stops: just before the next thing would happen.
    pub(crate) fn end(&self) -> u64 {
        self.now.saturating_sub(1)
    }

    /// The keys as a key script's text.
    pub(crate) fn script(&self) -> String {
        self.keys.iter().map(|(at, key)| format!("{at} {key}\n")).collect()
    }

    pub(super) fn pass(&mut self, ms: u64) {
        self.now += ms;
    }

    pub(super) fn answer_prompt(&mut self) {
        self.pass(PROMPT_MS);
        self.keys.push((self.now, Key::ENTER));
    }

    /// Notes a turn in the step that is being taken.
    pub(super) fn turn(&mut self, player: usize, direction: Direction) {
        // A turn at the very start replaces the Enter that began the board. A turn starts it too,
        // and after Enter it would be read one step late.
        self.keys.pop_if(|last| *last == (self.now, Key::ENTER));
        self.keys.push((self.now, self.setup.controls.key_for(player, direction)));
    }
}
