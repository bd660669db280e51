//! The synthesiser: one square wave that follows a schedule of pitches.
//!
//! The wave is built from its harmonics, leaving out those too high for the sample rate, which
//! would sound as noise. It fades in and out, and keeps its phase when the pitch changes, so it
//! never clicks.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use crate::dos::console::Note;

/// Samples a second, unless a device wants otherwise.
pub(super) const RATE: u32 = 44_100;
pub(super) const FADE_MS: u64 = 2;

/// As a fraction of the loudest sample.
const VOLUME: f64 = 0.125;
const LOWEST_HERTZ: f64 = 18.0;
/// Harmonics die away towards this pitch, as they did in the PC's little speaker.
const HIGHEST_HERTZ: f64 = 14_000.0;
const TURN: f64 = (1_u64 << 32) as f64;

pub(super) struct Voice {
    rate: u64,
    /// The number of the next sample.
    position: u64,
    /// Changes of pitch, with their times in milliseconds. 0 Hz is silence.
    schedule: VecDeque<(u64, f32)>,
    sounding: bool,
    /// How many samples into the fade the wave is.
    level: u64,
    /// The position within a cycle. It is an integer, so that skipping ahead gives exactly what
    /// playing would.
    phase: u32,
    step: u32,
    /// The strength of each odd harmonic.
    harmonics: Vec<f64>,
}

impl Voice {
    pub(super) fn new() -> Self {
        Self {
            rate: RATE.into(),
            position: 0,
            schedule: VecDeque::new(),
            sounding: false,
            level: 0,
            phase: 0,
            step: 0,
            harmonics: Vec::new(),
        }
    }

    /// Must be called before the first sample is taken.
    pub(super) fn set_rate(&mut self, rate: u32) {
        self.rate = rate.max(1000).into();
    }

    /// The time of the next sample.
    pub(super) fn now(&self) -> u64 {
        (self.position * 1000).div_ceil(self.rate)
    }

    #[cfg(feature = "web")]
    pub(super) fn is_silent(&self) -> bool {
        !self.sounding && self.schedule.is_empty()
    }

    pub(super) fn sample_at(&self, ms: u64) -> u64 {
        ms * self.rate / 1000
    }

    /// Plays `notes` from the time `at`, in place of all that was to come from then on.
    pub(super) fn play(&mut self, notes: &[Note], mut at: u64) {
        self.schedule.truncate(self.schedule.partition_point(|&(time, _)| time < at));
        for note in notes {
            self.schedule.push_back((at, note.hertz));
            let Some(ms) = note.ms else { return };
            at += u64::from(ms);
        }
        self.schedule.push_back((at, 0.0));
    }

    /// The next sample, from -1 to 1.
    pub(super) fn next_sample(&mut self) -> f32 {
        self.follow_schedule();
        self.advance(1);
        if self.level == 0 {
            return 0.0;
        }
        let sine = libm::sin(f64::from(self.phase) / TURN * TAU);
        // sin((k + 2)x) = 2 cos(2x) sin(kx) - sin((k - 2)x)
        let twice_cosine = 2.0 - 4.0 * sine * sine;
        let mut before = -sine;
        let mut wave = sine;
        let mut sum = 0.0;
        for strength in &self.harmonics {
            sum += strength * wave;
            (before, wave) = (wave, twice_cosine * wave - before);
        }
        (sum * VOLUME * self.level as f64 / self.sample_at(FADE_MS) as f64) as f32
    }

    /// Passes over the samples before the time `ms`.
    pub(super) fn skip_to(&mut self, ms: u64) {
        while self.position < self.sample_at(ms) {
            self.follow_schedule();
            let stop = self.schedule.front().map_or(ms, |&(at, _)| at.min(ms));
            self.advance(self.sample_at(stop) - self.position);
        }
    }

    fn advance(&mut self, samples: u64) {
        self.position += samples;
        self.phase = self.phase.wrapping_add(self.step.wrapping_mul(samples as u32));
        self.level = if self.sounding {
            (self.level + samples).min(self.sample_at(FADE_MS))
        } else {
            self.level.saturating_sub(samples)
        };
    }

    fn follow_schedule(&mut self) {
        while let Some(&(at, hertz)) = self.schedule.front()
            && self.sample_at(at) <= self.position
        {
            self.schedule.pop_front();
            self.tune(hertz.into());
        }
    }

    /// Changes the pitch. One that is out of range counts as silence, and the last tone fades out.
    fn tune(&mut self, hertz: f64) {
        let highest = HIGHEST_HERTZ.min(0.45 * self.rate as f64);
        self.sounding = (LOWEST_HERTZ..highest).contains(&hertz);
        if !self.sounding {
            return;
        }
        if self.level == 0 {
            self.phase = 0;
        }
        self.step = (hertz / self.rate as f64 * TURN) as u32;
        let odd = (1..).step_by(2).map(f64::from).take_while(|k| k * hertz < highest);
        self.harmonics.clear();
        self.harmonics.extend(odd.map(|k| {
            let height = k * hertz / highest;
            (1.0 - height * height) / k
        }));
    }
}

#[cfg(all(test, feature = "apps"))]
mod tests {
    use super::*;

    fn voice(tune: &[(f32, u32)], at: u64) -> Voice {
        let mut voice = Voice::new();
        voice.play(
            &Vec::from_iter(tune.iter().map(|&(hertz, ms)| Note { hertz, ms: Some(ms) })),
            at,
        );
        voice
    }

    fn samples(voice: &mut Voice, count: usize) -> Vec<f32> {
        (0..count).map(|_| voice.next_sample()).collect()
    }

    /// The amplitude of one pitch in a second of sound.
    fn strength(second: &[f32], hertz: u32) -> f64 {
        let part = |wave: fn(f64) -> f64| -> f64 {
            let turns = |index: usize| index as f64 * f64::from(hertz) / f64::from(RATE);
            second.iter().enumerate().map(|(at, &it)| f64::from(it) * wave(TAU * turns(at))).sum()
        };
        2.0 * part(f64::sin).hypot(part(f64::cos)) / second.len() as f64
    }

    #[test]
    fn a_tone_is_a_square_wave_with_nothing_but_its_own_harmonics() {
        for hertz in [440, 1237, 4001] {
            let second = &samples(&mut voice(&[(hertz as f32, 2000)], 0), 45_100)[1000..];
            let [first, even, third] = [1, 2, 3].map(|k| strength(second, k * hertz));
            assert!((0.11..0.13).contains(&first) && even < 1e-5 && third > 0.01, "{hertz}");

            let own: f64 = (hertz..RATE / 2)
                .step_by(2 * hertz as usize)
                .map(|harmonic| strength(second, harmonic).powi(2) / 2.0)
                .sum();
            let all = second.iter().map(|&it| f64::from(it).powi(2)).sum::<f64>() / f64::from(RATE);
            assert!((all - own).abs() < all * 1e-6, "{hertz} Hz is aliased: {all} against {own}");
        }
    }

    #[test]
    fn it_fades_in_and_out_and_never_jumps() {
        // Such pitches are nearly sine waves, so an edge of the square cannot pass for a click.
        let wave = samples(&mut voice(&[(5000.0, 33), (5100.0, 33)], 10), 4410);
        let loudest = |part: &[f32]| part.iter().fold(0.0_f32, |most, it| most.max(it.abs()));
        assert_eq!((loudest(&wave[..441]), loudest(&wave[3441..])), (0.0, 0.0));
        assert!(loudest(&wave[441..450]) < 0.015 && loudest(&wave[3430..]) < 0.015);
        let steps = Vec::from_iter(wave.windows(2).map(|pair| pair[1] - pair[0]));
        assert!(loudest(&steps) <= loudest(&steps[2500..3000]) * 1.02);
    }

    #[test]
    fn skipping_ahead_gives_the_samples_that_playing_does() {
        let tune = [(440.0, 101), (0.0, 1), (19.0, 50), (0.0, 20), (3e9, 5), (700.0, 500)];
        let whole = samples(&mut voice(&tune, 7), 44_100);
        for ms in [0, 8, 109, 160, 300, 900] {
            let mut late = voice(&tune, 7);
            late.skip_to(ms);
            assert!(samples(&mut late, 4000) == whole[ms as usize * 441 / 10..][..4000], "{ms}");
        }
    }

    #[test]
    fn a_new_sound_replaces_the_rest_of_a_tune() {
        let mut cut = voice(&[(440.0, 50), (880.0, 500)], 0);
        cut.play(&[], 30);
        assert!(samples(&mut cut, 9000) == samples(&mut voice(&[(440.0, 30)], 0), 9000));
    }
}
