use super::*;

#[test]
fn a_key_that_comes_again_at_the_pace_of_a_held_one_is_a_repeat() {
    let (start, mut last) = (Instant::now(), None);
    // Tapped, held, pasted, and another key.
    let presses = [('a', 0), ('a', 500), ('a', 533), ('a', 566), ('a', 566), ('b', 600)];
    let repeats = presses.map(|(ch, ms)| {
        let at = start + Duration::from_millis(ms);
        let event = translate(KeyCode::Char(ch).into(), at, &mut last);
        event == Some(UserAction::Input(Input::Tap(Press { key: Key::typing(ch), repeat: true })))
    });
    assert_eq!(repeats, [false, false, true, true, false, false]);
}
