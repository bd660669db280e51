use super::*;

#[test]
fn a_click_on_a_key_or_its_action_presses_it() {
    let mut con = Console::headless(Default::default(), 1);
    key_bar(&mut con, &[("←→", "Go"), ("F2", "To it"), ("F12", "No"), ("P", "x")]);
    let spelled =
        |column| key_at(con.screen(), column, 24).map_or(".".into(), |key| key.to_string());
    let keys = Vec::from_iter((0..31).map(spelled)).join(" ");
    let expected = ". Left Right . . . . . F2 F2 F2 F2 F2 F2 F2 F2 . . . . . . . . . . P P P . .";
    assert_eq!(keys, expected);
}
