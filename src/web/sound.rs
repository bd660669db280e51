//! Hands the speaker's samples to the page as their time comes.

use std::time::Duration;

use web_time::Instant;

use super::page;
use crate::host::sound::Loudspeaker;

/// How often the page needs more.
pub(super) const CHUNK: Duration = Duration::from_millis(10);
/// Silence is sent for this long, so that a tune's rests keep their length.
const LONGEST_REST: Duration = Duration::from_secs(1);
/// After a longer gap, as when the tab was hidden, the sound goes on from where it was.
const LONGEST_CHUNK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Sound {
    stream: Option<Stream>,
}

struct Stream {
    sent: Instant,
    heard: Instant,
}

impl Sound {
    pub(super) fn is_playing(&self) -> bool {
        self.stream.is_some()
    }

    pub(super) fn pull(&mut self, loudspeaker: &Loudspeaker) {
        if !loudspeaker.is_silent() {
            let now = Instant::now();
            self.stream.get_or_insert(Stream { sent: now, heard: now }).heard = now;
        }
        self.stream.take_if(|stream| stream.heard.elapsed() > LONGEST_REST);
        let Some(stream) = &mut self.stream else { return };
        let due = stream.sent.elapsed();
        if due >= CHUNK {
            stream.sent += due;
            let count = due.min(LONGEST_CHUNK).as_secs_f64() * f64::from(Loudspeaker::RATE);
            page::play(&loudspeaker.next_samples(count.round() as usize));
        }
    }
}
