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
