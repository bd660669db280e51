//! Chinese comments in a program for DOS, whose text is otherwise read as CP437.

use std::ops::RangeInclusive;

use encoding_rs::GBK;

use crate::dos::screen::cp437;
use crate::turbo_c::sources::lex::{self, Kind};

/// Lines and blocks. A banner drawn with them is often valid GBK too.
const DRAWING: RangeInclusive<u8> = 0xB0..=0xDF;

/// `text`, which was read as CP437, with its comments as GBK if that is plainly what they are.
pub(super) fn in_their_own_language(text: &str) -> String {
    let bytes_of = |comment: &str| -> Vec<u8> {
        let byte = |ch: char| if ch.is_ascii() { Some(ch as u8) } else { cp437::from_char(ch) };
        comment.chars().map(|ch| byte(ch).unwrap_or(b'?')).collect()
    };
    let comments = lex::tokens(text).filter(|token| token.kind == Kind::Comment);
    let bytes: Vec<_> = comments.flat_map(|token| bytes_of(token.text)).collect();
    let high = || bytes.iter().filter(|byte| !byte.is_ascii());
    // Nearly all Chinese text is pairs of bytes from A1 up. An accented letter stands alone.
    let runs = bytes.split(|&byte| byte < 0xA1);
    let paired: usize = runs.map(|run| run.len() / 2 * 2).sum();
    let repeats = bytes.windows(2).any(|pair| pair[0] == pair[1] && DRAWING.contains(&pair[0]));
    let is_banner = repeats && high().all(|byte| DRAWING.contains(byte));
    let is_chinese = 10 * paired >= 9 * high().count()
        && !is_banner
        && !GBK.decode_without_bom_handling(&bytes).1;
    let pieces = lex::tokens(text).map(|token| match token.kind {
        Kind::Comment if is_chinese => {
            GBK.decode_without_bom_handling(&bytes_of(token.text)).0.into()
        }
        _ => token.text.to_owned(),
    });
    pieces.collect()
}

#[cfg(test)]
mod tests;
