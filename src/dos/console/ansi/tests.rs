use crate::dos::console::{CodePage, Warning};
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

fn terminal(pieces: &[&str]) -> Console {
    let mut con = Console::headless(KeyScript::default(), 1);
    con.act_as_terminal();
    for piece in pieces.iter() {
        con.printf_bytes(piece.replace('^', "\x1B").as_bytes());
    }
    con
}

#[test]
fn each_colour_becomes_the_nearest_that_a_pc_has() {
    for (codes, attribute) in [
        ("48;5;46", 0x27),
        ("48;2;255;0;0", 0x47),
        ("38;5;226;44", 0x1E),
        ("38:2::250:250:250", 0x0F),
        ("38;5;9", 0x0C),
        ("7;7;31", 0x40),
        ("31;7;27", 0x04),
        ("102", 0x27),
    ] {
        let con = terminal(&[&format!("^[{codes}mx")]);
        assert_eq!(con.gettext(1, 1, 1, 1).unwrap(), [b'x', attribute], "{codes}");
    }
}

#[test]
fn nothing_of_a_terminals_sequence_is_printed() {
    for (pieces, screen) in [
        (&["old^cnew"][..], "new"),
        (&["^]0;title\x07a^]8;;link^\\b^(B^[2 q^[?1049l"], "ab"),
        (&["a", "^", "[1mb", "^", " c"], "ab← c"),
        (&["abc^7def^8^[2P^[D^[1K^[@"], "    f"),
        (&["one\ntwo^[F^[L^[2E^[X"], "\none\n wo"),
    ] {
        let mut con = terminal(pieces);
        assert_eq!(con.screen().text().trim_end(), screen);
        assert_eq!(con.take_warnings(), [], "{pieces:?}");
    }
}

#[test]
fn an_unknown_sequence_gets_one_warning() {
    let mut con = terminal(&["a^[6nb^[6nc"]);
    assert_eq!(con.screen().text().trim_end(), "abc");
    assert_eq!(con.take_warnings(), [Warning::Sequence("[6n".into())]);
}
