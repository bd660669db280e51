//! Plays a program's sounds aloud, if there is a sound device.

use std::sync::mpsc::{self, Receiver, Sender};

use super::player::Player;
use crate::dos::console::Note;

/// How long the last sound may go on after the program ends, so that a final bell is heard.
const LAST_SOUND_MS: u64 = 150;

#[derive(Default)]
pub(crate) struct Loudspeaker {
    muted: bool,
    /// `None` until the first tone. The device stays open until the sender is dropped.
    open: Option<(Player, Sender<()>)>,
    /// What the program last asked for, and when.
    last: (Vec<Note>, u64),
}

impl Loudspeaker {
    /// Plays `notes` from the time `now` on the program's clock, in place of anything earlier.
    pub(crate) fn play(&mut self, notes: &[Note], now: u64) {
        notes.clone_into(&mut self.last.0);
        self.last.1 = now;
        if !self.muted && (self.open.is_some() || notes.iter().any(|note| note.hertz > 0.0)) {
            self.open.get_or_insert_with(open_device).0.play(notes, now);
        }
    }

    pub(crate) fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        if muted {
            self.pause();
        }
    }

    pub(crate) fn pause(&self) {
        self.silence_in(0);
    }

    /// Goes on with what would be sounding at `now`.
    pub(crate) fn resume(&mut self, now: u64) {
        let rest = rest_of(&self.last.0, now.saturating_sub(self.last.1));
        self.play(&rest, now);
    }

    /// The program has ended.
    pub(crate) fn finish(&mut self) {
        let is_endless = self.last.0.drain(..).any(|note| note.ms.is_none());
        self.silence_in(if is_endless { 0 } else { LAST_SOUND_MS });
    }

    fn silence_in(&self, ms: u64) {
        if let Some((player, _)) = &self.open {
            player.silence_in(ms);
        }
    }
}

/// For a display that takes the samples itself.
#[cfg(feature = "web")]
impl Loudspeaker {
    pub(crate) const RATE: u32 = super::voice::RATE;

    pub(crate) fn is_silent(&self) -> bool {
        self.open.as_ref().is_none_or(|(player, _)| player.is_silent())
    }

    pub(crate) fn next_samples(&self, count: usize) -> Vec<f32> {
        let mut samples = vec![0.0; count];
        if let Some((player, _)) = &self.open {
            player.fill(samples.iter_mut(), |place, sample| *place = sample);
        }
        samples
    }
}

fn open_device() -> (Player, Sender<()>) {
    let player = Player::new();
    let (keep_open, closed) = mpsc::channel();
    play_until(closed, player.clone());
    (player, keep_open)
}

/// It has a thread of its own, since opening can be slow. If that fails, there is just no sound.
#[cfg(any(feature = "window", feature = "terminal"))]
fn play_until(closed: Receiver<()>, source: Player) {
    let thread = std::thread::Builder::new().name("sound".into());
    let _ = thread.spawn(move || super::device::play_until(&closed, &source));
}

/// A sound device comes only with a window or a terminal.
#[cfg(not(any(feature = "window", feature = "terminal")))]
fn play_until(_: Receiver<()>, _: Player) {}

/// What is left of `notes` after `played` milliseconds.
fn rest_of(notes: &[Note], mut played: u64) -> Vec<Note> {
    let shortened = notes.iter().map(|note| {
        let ms = note.ms.map(|ms| {
            let over = played.min(ms.into());
            played -= over;
            ms - over as u32
        });
        Note { ms, ..*note }
    });
    shortened.filter(|note| note.ms != Some(0)).collect()
}

#[cfg(all(test, feature = "apps"))]
mod tests {
    use super::*;

    fn note(hertz: f32, ms: u32) -> Note {
        Note { hertz, ms: Some(ms) }
    }

    #[test]
    fn no_device_is_opened_for_silence_or_while_muted() {
        let mut loudspeaker = Loudspeaker::default();
        loudspeaker.play(&[], 0);
        loudspeaker.play(&[note(0.0, 50)], 1);
        loudspeaker.set_muted(true);
        loudspeaker.play(&[note(440.0, 50)], 2);
        loudspeaker.resume(3);
        assert!(loudspeaker.open.is_none());
    }

    #[test]
    fn a_pause_goes_on_from_the_middle_of_a_note() {
        let tune = [note(1.0, 100), note(2.0, 100), note(3.0, 100)];
        assert_eq!(rest_of(&tune, 130), [note(2.0, 70), note(3.0, 100)]);
        assert_eq!(rest_of(&tune, 300), []);
        let endless = [Note { hertz: 1.0, ms: None }];
        assert_eq!(rest_of(&endless, 9999), endless);
    }
}
