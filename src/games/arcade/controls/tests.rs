use super::*;

#[test]
fn a_key_that_is_taken_changes_places_and_the_games_own_keys_are_refused() {
    let mut controls = Controls::default();
    for (job, key) in [(0, Key::typing('Ш')), (1, Key::SPACE), (2, Key::typing('É'))] {
        assert!(controls.bind(job, key));
    }
    assert!(!controls.bind(3, Key::ENTER) && !controls.bind(3, Key::SHIFT_TAB));
    assert_eq!(controls.to_string(), "i Space é Right w s a d Down");
    assert_eq!(controls.to_string().to_uppercase().parse(), Ok(controls));
    assert_eq!(controls.steering(Key::typing('I')), Some((0, Direction::Up)));
    assert!(controls.pauses(Key::DOWN));
}

#[test]
fn a_bad_list_of_keys_is_refused_with_its_cause() {
    for (text, cause) in [("a b", "nine"), ("a A", "two jobs"), ("a Esc", "\"Esc\" is not")] {
        assert!(text.parse::<Controls>().unwrap_err().contains(cause), "{text}");
    }
}
