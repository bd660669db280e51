//! Chinese comments in a program for DOS, whose text is otherwise read as CP437.

use std::ops::RangeInclusive;

use encoding_rs::GBK;
use turbosnake_cc::lex::{self, Kind};

use crate::dos::screen::cp437;

/// Lines and blocks. A banner drawn with them is often valid GBK too.
const DRAWING: RangeInclusive<u8> = 0xB0..=0xDF;

/// `text`, which was read as CP437, with its comments as GBK if that is plainly what they are.
pub(super) fn decode_chinese(text: &str) -> String {
    let comments = lex::tokens(text).filter(|token| token.kind == Kind::Comment);
    if !is_chinese(&Vec::from_iter(comments.flat_map(|token| bytes_of(token.text)))) {
        return text.to_owned();
    }
    let pieces = lex::tokens(text).map(|token| match token.kind {
        Kind::Comment => GBK.decode_without_bom_handling(&bytes_of(token.text)).0.into(),
        _ => token.text.to_owned(),
    });
    pieces.collect()
}

fn bytes_of(text: &str) -> Vec<u8> {
    let byte = |ch: char| if ch.is_ascii() { Some(ch as u8) } else { cp437::from_char(ch) };
    text.chars().map(|ch| byte(ch).unwrap_or(b'?')).collect()
}

fn is_chinese(bytes: &[u8]) -> bool {
    let high = || bytes.iter().filter(|byte| !byte.is_ascii());
    // Nearly all Chinese text is pairs of bytes from A1 up. An accented letter stands alone.
    let runs = bytes.split(|&byte| byte < 0xA1);
    let paired: usize = runs.map(|run| run.len() / 2 * 2).sum();
    let repeats = bytes.windows(2).any(|pair| pair[0] == pair[1] && DRAWING.contains(&pair[0]));
    let is_banner = repeats && high().all(|byte| DRAWING.contains(byte));
    let (_, has_errors) = GBK.decode_without_bom_handling(bytes);
    10 * paired >= 9 * high().count() && !is_banner && !has_errors
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_comments_are_recovered_and_western_ones_left_alone() {
        let chinese = "x(\"a\"); /* 没有墙 */\n// 画出食物\n";
        let read = |&byte: &u8| if byte < 128 { char::from(byte) } else { cp437::to_char(byte) };
        let misread: String = GBK.encode(chinese).0.iter().map(read).collect();
        assert_eq!(decode_chinese(&misread), chinese);
        for western in ["/* ╔════╗ */", "/* año, niño */", "puts(\"├╗╙╨╟╜±°\"); /* plain */"]
        {
            assert_eq!(decode_chinese(western), western);
        }
    }
}
