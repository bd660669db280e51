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
        ("91;32", 0x02),
        ("1;91;32", 0x0A),
        ("31;4:0", 0x04),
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
        (&["a^P1$qm^\\b^_x\x07c^]2;", "title^", "\\d^%Ge^[1\x18f^[3^[mg"], "abcdefg"),
        (&["[^] (^)"], "[←] (←)"),
        (&["^(0lq^[2bk^(Bq^[Ix^[2Zy"], "y───┐q  x"),
        (&["one^[?1049htwo\nthree^[?1049l!"], "one!"),
        (&["^[4Hfoot^[2;3rhead\n1\n2\n3^[9A^M0^[r"], "head\n 0\n2\nfoot"),
        (&["^[8;3;4tabcd\nefgh", "i"], "abcd\nefgh\ni"),
        (&["^[8;3;4t^[?7labcdef"], "abcf"),
        (&["one\ntwo^[F^[L^[2E^[X"], "\none\n wo"),
    ] {
        let mut con = terminal(pieces);
        assert_eq!(con.screen().text().trim_end(), screen);
        assert_eq!(con.take_warnings(), [], "{pieces:?}");
    }
}

#[test]
fn an_unknown_sequence_gets_one_warning() {
    let mut con = terminal(&["a^[>4;2mb^[>4mc"]);
    assert_eq!(con.screen().text().trim_end(), "abc");
    assert_eq!(con.take_warnings(), [Warning::Sequence("[>4;2m".into())]);
}

#[test]
fn the_cursors_place_is_reported_as_keys_and_saved_with_the_colours() {
    let mut con = terminal(&["^[3;12H^[31m^7^[0m^[H^8^[6nx"]);
    assert_eq!([(); 7].map(|()| con.getch().unwrap()), *b"\x1B[3;12R");
    assert_eq!(con.gettext(12, 3, 12, 3).unwrap(), [b'x', 0x04]);
}
