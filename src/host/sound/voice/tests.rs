use super::*;

fn voice(tune: &[(f32, u32)], at: u64) -> Voice {
    let mut voice = Voice::new();
    voice.play(&Vec::from_iter(tune.iter().map(|&(hertz, ms)| Note { hertz, ms: Some(ms) })), at);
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
