use super::*;

#[test]
fn a_click_counts_only_on_the_picture_but_may_end_anywhere() {
    let mut mouse = Mouse::default();
    let mut step = |at, down: bool| {
        let inputs = mouse.changes(at, |button| down && button == MouseButton::Left);
        Vec::from_iter(inputs.iter().map(Input::to_string)).join("; ")
    };
    assert_eq!([step(None, true), step(Some((1, 2)), true)], ["", "Move 1 2"]);
    assert_eq!([step(Some((1, 2)), true), step(Some((1, 2)), false)], ["", ""]);
    assert_eq!(step(Some((1, 2)), true), "Move 1 2; Hold LeftButton");
    assert_eq!(step(None, false), "Release LeftButton");
}
