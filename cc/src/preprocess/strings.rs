//! Strings that do not hold what they show: a path with single backslashes, and characters that
//! cannot be seen.

use crate::lex::scanner::raw_opening;
use crate::names::Names;
use crate::report::Report;
use crate::token::{Token, TokenKind};
use crate::word::word;

/// The functions and classes whose strings name files.
const TAKES_PATH: [&str; 22] = [
    "fopen",
    "freopen",
    "open",
    "_open",
    "creat",
    "_creat",
    "remove",
    "unlink",
    "rename",
    "access",
    "_access",
    "stat",
    "chmod",
    "mkdir",
    "_mkdir",
    "chdir",
    "rmdir",
    "findfirst",
    "opendir",
    "ifstream",
    "ofstream",
    "fstream",
];

/// A space of no width, the marks of direction, the word joiner and the byte order mark.
const INVISIBLE: [char; 5] = ['\u{200B}', '\u{200E}', '\u{200F}', '\u{2060}', '\u{FEFF}'];

pub(super) fn check(tokens: &[Token], names: &Names, report: &mut Report) {
    // The index of each open parenthesis.
    let mut open: Vec<usize> = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !token.is_library) {
        match token.kind {
            word!("(") => open.push(index),
            word!(")") => _ = open.pop(),
            TokenKind::Text => {
                let callee = open.last().map_or("", |&at| callee(&tokens[..at], names));
                check_backslashes(token, callee, &names[token.symbol], report);
                check_characters(token, callee, &names[token.symbol], report);
            }
            _ => {}
        }
    }
}

/// The name of what a parenthesis after these tokens calls or constructs.
fn callee<'a>(before: &[Token], names: &'a Names) -> &'a str {
    let mut texts = before.iter().rev().map(|token| token.text(names));
    let last = texts.next().unwrap_or_default();
    texts.next().filter(|class| class.ends_with("fstream")).unwrap_or(last)
}

fn check_backslashes(token: &Token, callee: &str, literal: &str, report: &mut Report) {
    // The folder of the graphics drivers is not needed, so a wrong one does no harm.
    if !literal.contains('\\') || callee == "initgraph" || raw_opening(literal).is_some() {
        return;
    }
    let text = literal.split_once('"').map_or("", |(_, rest)| rest);
    let text = text.strip_suffix('"').unwrap_or(text);
    let escapes = doubtful_escapes(text);
    let Some(first) = escapes.first() else { return };
    let has_unknown = escapes.iter().any(|&ch| ch.is_alphanumeric() && !"abfnrtv".contains(ch));
    let is_one_word = !text.contains(' ');
    let has_root = text.split(' ').any(starts_at_root);
    let is_file_name = is_one_word && has_extension(text);
    let is_path = if has_unknown { has_root || is_file_name } else { has_root && is_file_name };
    if is_path || TAKES_PATH.contains(&callee) {
        let mended = text.replace("\\\\", "\\").replace('\\', "\\\\");
        report
            .warning(
                token.span,
                format!("in a string, `\\{first}` is one character, so this path loses its `\\`"),
            )
            .help(format!("double each `\\`, as in \"{mended}\""));
    }
}

/// What follows each single backslash, unless that can only be meant as an escape.
fn doubtful_escapes(text: &str) -> Vec<char> {
    let mut escapes = Vec::new();
    let mut rest = text;
    while let Some((_, after)) = rest.split_once('\\') {
        let Some(first) = after.chars().next() else { break };
        let is_meant = match after.as_bytes() {
            [b'\\' | b'"' | b'\'' | b'\n', ..] | [b'0'] => true,
            [b'x' | b'u', a, b, ..] => a.is_ascii_hexdigit() && b.is_ascii_hexdigit(),
            [b'2' | b'3', b'0'..=b'7', b'0'..=b'7', ..] => true,
            _ => false,
        };
        if !is_meant {
            escapes.push(first);
        }
        rest = &after[first.len_utf8()..];
    }
    escapes
}

fn starts_at_root(word: &str) -> bool {
    match word.as_bytes() {
        [drive, b':', b'\\', ..] => drive.is_ascii_alphabetic(),
        _ => word.starts_with("..\\"),
    }
}

fn has_extension(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.ends_with(|ch: char| ch.is_alphanumeric() || ch == '*')
            && (1..=4).contains(&extension.len())
            && extension.chars().all(|ch| ch.is_ascii_alphabetic())
    })
}

fn check_characters(token: &Token, callee: &str, literal: &str, report: &mut Report) {
    let is_format = callee.ends_with("scanf");
    let is_stray = |ch: char| INVISIBLE.contains(&ch) || (is_format && ch == '\u{A0}');
    // Text in some scripts needs these characters.
    let is_english = || literal.chars().all(|ch| ch.is_ascii() || !ch.is_alphabetic());
    if let Some(ch) = literal.chars().find(|&ch| is_stray(ch)).filter(|_| is_english()) {
        let code = u32::from(ch);
        report
            .warning(token.span, format!("this string holds a character that cannot be seen (U+{code:04X}), as pasted text often does"))
            .help("delete the string and type it again");
    }
}
