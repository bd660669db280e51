use super::*;

#[test]
fn wrapping_loses_nothing_and_counts_wide_characters_twice() {
    let wrap = |text| -> Vec<_> {
        let cells = |ch: char| if ch.is_ascii() { 1 } else { 2 };
        let rows = Text::new(Tone::Plain, text).wrap(8, 2, cells);
        rows.iter().map(Text::to_string).collect()
    };
    assert_eq!(wrap(""), [""]);
    assert_eq!(wrap("a = b + cdefghij"), ["a = b +", "  cdefgh", "  ij"]);
    assert_eq!(wrap("/贪吃蛇游戏"), ["/贪吃蛇", "  游戏"]);
}
