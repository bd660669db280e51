use super::*;

#[test]
fn chinese_comments_are_recovered_and_western_ones_left_alone() {
    let chinese = "x(\"a\"); /* 没有墙 */\n// 画出食物\n";
    let read = |&byte: &u8| if byte < 128 { char::from(byte) } else { cp437::to_char(byte) };
    let misread: String = GBK.encode(chinese).0.iter().map(read).collect();
    assert_eq!(in_their_own_language(&misread), chinese);
    for western in ["/* ╔════╗ */", "/* año, niño */", "puts(\"├╗╙╨╟╜±°\"); /* plain */"]
    {
        assert_eq!(in_their_own_language(western), western);
    }
}
