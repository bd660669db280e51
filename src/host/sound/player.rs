//! Feeds a sound device from the synthesiser, and lines up the program's clock with the device's.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::voice::Voice;
use crate::dos::console::Note;

/// Sounds are scheduled this far ahead of the device. One that arrives a little late then still
/// keeps its rhythm.
const LEAD_MS: u64 = 8;
const MAX_LEAD_MS: u64 = 22;
/// Sounds wait this long for a device that is still opening.
const MAX_BACKLOG_MS: u64 = 1000;

struct Playback {
    voice: Voice,
    /// What to add to a program's time to get the voice's.
    offset: u64,
}

/// Shared between a program's thread and the device's.
#[derive(Clone)]
pub(super) struct Player(Arc<Mutex<Playback>>);

impl Player {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(Playback { voice: Voice::new(), offset: u64::MAX / 2 })))
    }

    fn state(&self) -> MutexGuard<'_, Playback> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays what a program began at `now` on its own clock.
    pub(super) fn play(&self, notes: &[Note], now: u64) {
        let Playback { voice, offset } = &mut *self.state();
        let reached = voice.now();
        let most_lead = if reached == 0 { MAX_BACKLOG_MS } else { MAX_LEAD_MS };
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

    #[cfg(feature = "web")]
    pub(super) fn is_silent(&self) -> bool {
        self.state().voice.is_silent()
    }

    pub(super) fn set_rate(&self, rate: u32) {
        self.state().voice.set_rate(rate);
    }

    /// Hands each of `places` the next sample.
    pub(super) fn fill<T>(&self, places: impl Iterator<Item = T>, put: impl Fn(T, f32)) {
        let voice = &mut self.state().voice;
        for place in places {
            put(place, voice.next_sample());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TONE: [Note; 1] = [Note { hertz: 1000.0, ms: None }];

    /// For each of the next milliseconds, whether it has sound.
    fn heard(player: &Player, ms: usize) -> Vec<bool> {
        let mut samples = vec![0.0; ms * 48];
        player.fill(samples.iter_mut(), |place, sample| *place = sample);
        samples.chunks(48).map(|ms| ms.iter().any(|sample| sample.abs() > 0.05)).collect()
    }

    fn length(heard: &[bool]) -> usize {
        heard.iter().filter(|&&sounds| sounds).count()
    }

    fn player() -> Player {
        let player = Player::new();
        player.set_rate(48_000);
        player
    }

    #[test]
    fn a_tone_keeps_its_length_although_the_device_asks_unevenly() {
        let player = player();
        heard(&player, 300);
        player.play(&TONE, 70_000);
        let mut all = heard(&player, 25);
        player.play(&[], 70_020);
        all.extend(heard(&player, 100));
        assert!(all[LEAD_MS as usize + 1] && (19..=21).contains(&length(&all)), "{all:?}");
    }

    #[test]
    fn a_tone_that_ended_while_the_device_opened_is_still_played() {
        let player = player();
        player.play(&TONE, 5);
        player.play(&[], 85);
        assert!((79..=81).contains(&length(&heard(&player, 200))));
    }

    #[test]
    fn a_clock_that_stood_still_or_began_again_is_heard_at_once() {
        let player = player();
        for now in [9000, 9000, 0, 50_000] {
            heard(&player, 500);
            player.play(&TONE, now);
            assert!(heard(&player, 12)[11]);
            player.silence_in(0);
            assert_eq!(length(&heard(&player, 50)[3..]), 0);
        }
    }
}
