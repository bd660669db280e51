//! The characters that come unseen with code that was copied from a web page, a PDF or a chat.

use turbosnake_cc::lex::{self, Kind, Token};

/// Unicode's own ends of a line and of a paragraph.
const LINE_ENDS: [char; 3] = ['\u{2028}', '\u{2029}', '\u{85}'];

/// After one of these, a character of no width stands for a blank.
const KEYWORDS: [&str; 16] = [
    "int", "char", "float", "double", "void", "long", "short", "unsigned", "const", "static",
    "struct", "class", "return", "else", "case", "define",
];

/// The text as its author sees it. Strings and comments stay as they are.
pub(super) fn tidied(text: String) -> String {
    let is_unseen = |ch: char| !ch.is_ascii() && (is_invisible(ch) || LINE_ENDS.contains(&ch));
    if text.is_ascii() || !text.contains(is_unseen) {
        return text;
    }
    let mut tidy = String::with_capacity(text.len());
    for token in lex::tokens(&with_line_ends(&text)) {
        push_visible(token, &mut tidy);
    }
    tidy
}

/// Soft hyphens, spaces of no width, marks of direction, and what Word leaves for a picture.
fn is_invisible(ch: char) -> bool {
    matches!(
        ch,
        '\u{AD}'
            | '\u{34F}'
            | '\u{61C}'
            | '\u{180E}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
            | '\u{FFFC}'
    )
}

fn with_line_ends(text: &str) -> String {
    let text =
        LINE_ENDS.iter().fold(text.to_owned(), |text, end| text.replace(&format!("{end}\n"), "\n"));
    let piece = |token: Token<'_>| match token.kind {
        Kind::Text => token.text.to_owned(),
        _ => token.text.replace(LINE_ENDS, "\n"),
    };
    lex::tokens(&text).map(piece).collect()
}

fn push_visible(token: Token<'_>, tidy: &mut String) {
    match token.kind {
        Kind::Directive => {
            tidy.push('#');
            for inner in token.inside() {
                push_visible(inner, tidy);
            }
        }
        Kind::Comment => tidy.push_str(token.text),
        Kind::Text if !token.text.starts_with('\'') => tidy.push_str(token.text),
        _ => {
            for ch in token.text.chars() {
                if !is_invisible(ch) {
                    tidy.push(ch);
                } else if ends_with_keyword(tidy) {
                    tidy.push(' ');
                }
            }
        }
    }
}

fn ends_with_keyword(text: &str) -> bool {
    let in_word = |ch: char| ch.is_alphanumeric() || ch == '_';
    KEYWORDS.iter().any(|word| text.strip_suffix(word).is_some_and(|rest| !rest.ends_with(in_word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_loses_what_cannot_be_seen() {
        for (pasted, seen) in [
            ("print\u{200B}f(x);\u{200E}", "printf(x);"),
            ("\u{200E}#inc\u{AD}lude <std\u{2060}io.h>", "#include <stdio.h>"),
            ("int\u{200B}n = 1\u{200B}0, c = '\u{200B}a';", "int n = 10, c = 'a';"),
            ("a =\u{202C}= b", "a == b"),
            ("#define N 1\u{2028}// n\u{2029}x\u{2028}\ny", "#define N 1\n// n\nx\ny"),
        ] {
            assert_eq!(tidied(pasted.to_owned()), seen);
        }
    }

    #[test]
    fn strings_and_comments_keep_it() {
        let text = "#define S \"a\u{200C}b\"\nputs(\"\u{2028}\u{200D}\"); // \u{200F}";
        assert_eq!(tidied(text.to_owned()), text);
    }
}
