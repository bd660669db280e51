//! Code page 437, with the pictures that a PC shows for control bytes.

use std::sync::LazyLock;

const LOW: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const HIGH: &str = "⌂\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}";

static CHARS: LazyLock<Vec<char>> =
    LazyLock::new(|| LOW.chars().chain(' '..='~').chain(HIGH.chars()).collect());

/// What `byte` looks like. NUL is a space.
pub(crate) fn to_char(byte: u8) -> char {
    CHARS[usize::from(byte)]
}

/// The byte that shows `ch`. ASCII, control characters included, maps to itself.
pub(crate) fn from_char(ch: char) -> Option<u8> {
    if ch.is_ascii() {
        return Some(ch as u8);
    }
    // Box drawing, the usual case, is near the end.
    CHARS.iter().rposition(|&known| known == ch).map(|byte| byte as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_but_nul_survives_a_round_trip() {
        for byte in 1..=255 {
            assert_eq!(from_char(to_char(byte)), Some(byte));
        }
        assert_eq!([1, 127, 128, 201, 254].map(to_char), ['☺', '⌂', 'Ç', '╔', '■']);
    }
}
