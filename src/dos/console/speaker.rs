//! The PC speaker. It has one voice, so each sound replaces the one before.

use super::{Console, Note};

const LOWEST_HERTZ: u32 = 19;
const BELL: [(u16, u16); 1] = [(880, 150)];

impl Console {
    /// Starts a tone of `hertz`, which lasts until the next one or [`nosound`](Self::nosound).
    /// Below 19 Hz, the least that a PC could make, nothing changes.
    pub fn sound(&mut self, hertz: u32) {
        if hertz >= LOWEST_HERTZ {
            self.emulation.tone_changed(Some(hertz));
            self.hold_tone(Some(hertz as f32));
        }
    }

    /// Silences the speaker.
    pub fn nosound(&mut self) {
        self.emulation.tone_changed(None);
        self.hold_tone(None);
    }

    /// Starts a tune of (hertz, milliseconds), in which 0 Hz is a rest, and returns at once. The
    /// next tune or tone replaces it.
    pub fn play_tune(&mut self, tune: &[(u16, u16)]) {
        let notes =
            tune.iter().map(|&(hertz, ms)| Note { hertz: hertz.into(), ms: Some(ms.into()) });
        self.play(&Vec::from_iter(notes));
    }

    pub(super) fn ring_bell(&mut self) {
        self.play_tune(&BELL);
    }

    pub(super) fn hold_tone(&mut self, hertz: Option<f32>) {
        self.play(hertz.map(|hertz| Note { hertz, ms: None }).as_slice());
    }

    pub(crate) fn play(&mut self, notes: &[Note]) {
        let now = self.elapsed_ms();
        self.host.sound(notes, now);
        self.observers.each(|observer| observer.sound(notes, now));
    }
}
