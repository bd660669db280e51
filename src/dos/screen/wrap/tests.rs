use super::wrap;

#[test]
fn wrapping_loses_nothing_and_counts_wide_characters_twice() {
    let wrap = |text| wrap(text, 8, 2, |ch| if ch.is_ascii() { 1 } else { 2 });
    assert_eq!(wrap(""), [""]);
    assert_eq!(wrap("a = b + cdefghij"), ["a = b +", "  cdefgh", "  ij"]);
    assert_eq!(wrap("/贪吃蛇游戏"), ["/贪吃蛇", "  游戏"]);
}
