use crate::console::CodePage;
use crate::{Console, KeyScript};

#[test]
fn a_sequence_may_span_calls_and_a_lone_escape_is_an_arrow() {
    let mut con = Console::headless(KeyScript::default(), 1);
    for piece in ["old\x1B[2J\x1B[", "2", ";3H\x1B[1;33;44mA\x1B[0mB\x1B", "[x\x1B[999;999H"] {
        con.printf_bytes(piece.as_bytes());
    }
    assert_eq!(con.screen().text().trim_end(), "\n  AB←[x");
    assert_eq!(con.gettext(3, 2, 4, 2).unwrap(), [b'A', 0x1E, b'B', 0x07]);
}

#[test]
fn a_picture_in_utf8_is_not_the_control_that_has_its_byte() {
    let mut con = Console::headless(KeyScript::default(), 1);
    con.set_code_page(CodePage::Utf8);
    con.printf_bytes("○♪←[m".as_bytes());
    assert_eq!(con.gettext(1, 1, 5, 1).unwrap(), b"\t\x07\r\x07\x1B\x07[\x07m\x07");
}
