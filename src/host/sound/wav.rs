//! A run's sound as a WAV file: 16 bits, one channel.

use std::io::{self, Write};

use super::voice::{FADE_MS, RATE, Voice};
use crate::Error;
use crate::disk::WholeFile;
use crate::dos::console::Note;

const MAX_HOURS: u64 = 2;

/// Collects the notes, and makes the samples only at the end, since the file's header must hold
/// their number.
pub(crate) struct Wav {
    file: WholeFile,
    voice: Voice,
    /// The time on the run's clock at which the file starts.
    from: u64,
}

impl Wav {
    pub(crate) fn new(file: WholeFile, from: u64) -> Self {
        Self { file, voice: Voice::new(), from }
    }

    pub(crate) fn play(&mut self, notes: &[Note], now: u64) {
        self.voice.skip_to(now.min(self.from));
        self.voice.play(notes, now);
    }

    /// Fails once a run that has come to `now` is too long.
    pub(crate) fn check_length(&self, now: u64) -> Result<(), Error> {
        if now.saturating_sub(self.from) <= MAX_HOURS * 60 * 60 * 1000 {
            return Ok(());
        }
        let cause = format!("the limit is {MAX_HOURS} hours of sound; use --from and --until");
        Err(Error::cannot_write(self.file.path(), cause))
    }

    /// `progress` is told the time on the run's clock that the file has reached, once a second of it.
    pub(crate) fn finish(mut self, end: u64, progress: impl Fn(u64)) -> Result<(), Error> {
        self.check_length(end)?;
        self.write(end, progress).map_err(|cause| Error::cannot_write(self.file.path(), cause))?;
        self.file.commit()
    }

    fn write(&mut self, end: u64, progress: impl Fn(u64)) -> io::Result<()> {
        let Self { file, voice, from } = self;
        voice.play(&[], end.saturating_sub(FADE_MS));
        voice.skip_to(*from);
        let samples = voice.sample_at(end).saturating_sub(voice.sample_at(*from)) as u32;
        file.write_all(&header(samples))?;
        for index in 0..samples {
            if index % RATE == 0 {
                progress(*from + u64::from(index / RATE) * 1000);
            }
            file.write_all(&((voice.next_sample() * f32::from(i16::MAX)) as i16).to_le_bytes())?;
        }
        Ok(())
    }
}

fn header(samples: u32) -> Vec<u8> {
    const PCM: u16 = 1;
    let pair = |low: u16, high: u16| (u32::from(high) << 16 | u32::from(low)).to_le_bytes();
    let size = 2 * samples;
    [
        [*b"RIFF", (36 + size).to_le_bytes(), *b"WAVE"].as_slice(),
        // One channel; the samples and the bytes a second; the bytes and the bits a sample.
        &[*b"fmt ", 16_u32.to_le_bytes(), pair(PCM, 1)],
        &[RATE.to_le_bytes(), (2 * RATE).to_le_bytes(), pair(2, 16)],
        &[*b"data", size.to_le_bytes()],
    ]
    .concat()
    .into_flattened()
}
