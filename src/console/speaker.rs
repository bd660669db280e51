//! The PC speaker. It has one voice, so each sound replaces the one before.

use super::ports::{SPEAKER_ON, TIMER_HERTZ};
use super::{Console, Note, Stop};

const BELL: [(u16, u16); 1] = [(880, 150)];

impl Console {
    /// Starts a tone of `hertz`, which lasts until the next one or [`nosound`](Self::nosound).
    /// Below 19 Hz, the least that a PC could make, nothing changes.
    pub fn sound(&mut self, hertz: u32) {
        if let Some(Ok(divisor)) = TIMER_HERTZ.checked_div(hertz.into()).map(u16::try_from) {
            self.ports.tone_divisor = divisor;
            self.ports.speaker |= SPEAKER_ON;
            self.hold_tone(Some(hertz as f32));
        }
    }

    /// Silences the speaker.
    pub fn nosound(&mut self) {
        self.ports.speaker &= !SPEAKER_ON;
        self.hold_tone(None);
    }

    /// Starts a tune of (hertz, milliseconds), in which 0 Hz is a rest, and returns at once.
    pub(crate) fn play_tune(&mut self, tune: &[(u16, u16)]) {
        let notes =
            tune.iter().map(|&(hertz, ms)| Note { hertz: hertz.into(), ms: Some(ms.into()) });
        self.play(&Vec::from_iter(notes));
    }

    pub(super) fn beep(&mut self, hertz: u32, ms: u32) -> Result<(), Stop> {
        self.play(&[Note { hertz: hertz as f32, ms: Some(ms) }]);
        self.delay(ms)
    }

    pub(super) fn ring_bell(&mut self) {
        self.play_tune(&BELL);
    }

    pub(super) fn hold_tone(&mut self, hertz: Option<f32>) {
        self.play(hertz.map(|hertz| Note { hertz, ms: None }).as_slice());
    }

    fn play(&mut self, notes: &[Note]) {
        let now = self.elapsed_ms();
        self.host.sound(notes, now);
        self.observers.each(|observer| observer.sound(notes, now));
    }
}
