//! Feeds a sound device from the synthesiser, and lines up the program's clock with the device's.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::voice::Voice;
use crate::dos::console::Note;

/// Sounds are scheduled this far ahead of the device. One that arrives a little late then still
/// keeps its rhythm.
const LEAD_MS: u64 = 8;
const MOST_LEAD_MS: u64 = 22;
/// Sounds wait this long for a device that is still opening.
const MOST_BACKLOG_MS: u64 = 1000;

struct State {
    voice: Voice,
    /// What to add to a program's time to get the voice's.
    offset: u64,
}

/// Shared between a program's thread and the device's.
#[derive(Clone)]
pub(super) struct Player(Arc<Mutex<State>>);

impl Player {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(State { voice: Voice::new(), offset: u64::MAX / 2 })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays what a program began at `now` on its own clock.
    pub(super) fn play(&self, notes: &[Note], now: u64) {
        let State { voice, offset } = &mut *self.state();
        let reached = voice.now();
        let most_lead = if reached == 0 { MOST_BACKLOG_MS } else { MOST_LEAD_MS };
        if !(reached..=reached + most_lead).contains(&now.wrapping_add(*offset)) {
            *offset = (reached + LEAD_MS).wrapping_sub(now);
        }
        voice.play(notes, now.wrapping_add(*offset));
    }

    /// Ends whatever is playing, in `ms`.
    pub(super) fn silence_in(&self, ms: u64) {
        let voice = &mut self.state().voice;
        voice.play(&[], voice.now() + ms);
    }

    pub(super) fn set_rate(&self, rate: u32) {
        self.state().voice.set_rate(rate);
    }

    /// Hands each of `places` the next sample.
    pub(super) fn fill<T>(&self, places: impl Iterator<Item = T>, put: impl Fn(T, f32)) {
        let voice = &mut self.state().voice;
        places.for_each(|place| put(place, voice.next_sample()));
    }
}

#[cfg(test)]
mod tests;
