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
