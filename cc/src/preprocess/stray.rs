//! What to say of a token that C does not have.

use crate::lex::scanner::raw_opening;
use crate::report::Report;
use crate::token::Token;

/// Letters of Cyrillic and Greek, and the English ones that they look like.
const FOREIGN_LETTERS: &str = "аеорсухіјАВЕКМНОРСТХοΑΒΕΚΜΝΟΡΤΧ";
const ENGLISH_LETTERS: &str = "aeopcyxijABEKMHOPCTXoABEKMNOPTX";

/// What was typed, where a word processor, a PDF or a Chinese keyboard has put `ch`.
fn plain_form(ch: char) -> Option<String> {
    let plain = match ch {
        '“' | '”' | '„' | '‟' | '″' | '«' | '»' => "\"",
        '‘' | '’' | '‚' | '′' | '´' => "'",
        '‐'..='―' | '−' => "-",
        '×' | '∗' => "*",
        '÷' | '⁄' | '∕' => "/",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '→' => "->",
        '…' => "...",
        'ˆ' => "^",
        '˜' | '∼' => "~",
        '\u{37E}' => ";",
        '。' => ".",
        '、' => ",",
        '【' => "[",
        '】' => "]",
        '《' | '〈' | '‹' => "<",
        '》' | '〉' | '›' => ">",
        'ﬀ' => "ff",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ﬃ' => "ffi",
        'ﬄ' => "ffl",
        // The full-width forms are in the order of ASCII.
        '！'..='～' => {
            let ascii = u32::from(ch) - u32::from('！') + u32::from('!');
            return char::from_u32(ascii).map(String::from);
        }
        _ => {
            let index = FOREIGN_LETTERS.chars().position(|letter| letter == ch)?;
            &ENGLISH_LETTERS[index..=index]
        }
    };
    Some(plain.to_owned())
}

/// Reports a broken token, whose text is `text`.
pub(super) fn refuse(token: Token, text: &str, report: &mut Report) {
    if let Some((_, delimiter)) = raw_opening(text) {
        return report
            .give_up(token.span, format!("this raw string has no closing `){delimiter}\"`"));
    }
    let first = text.trim_start_matches(['L', 'u', 'U', '8']).chars().next().unwrap_or(' ');
    let stands_for_quote =
        |&ch: &char| plain_form(ch).is_some_and(|plain| plain.starts_with(first));
    let culprit = match first {
        '"' | '\'' => text.chars().find(stands_for_quote).unwrap_or(first),
        _ => first,
    };
    let code = u32::from(culprit);
    if let Some(plain) = plain_form(culprit) {
        let origin = match culprit {
            '。' | '、' | '〈'..='】' | '！'..='～' => "a full-width character",
            'ﬀ'..='ﬄ' => "several letters joined into one",
            _ if culprit.is_alphabetic() && plain != "^" => "a letter of another alphabet",
            _ => "a word processor's sign",
        };
        let message = format!("`{culprit}` (U+{code:04X}) is {origin}: type a plain `{plain}`");
        report.error(token.span, message);
        return;
    }
    let message = match culprit {
        '/' => return report.give_up(token.span, "this comment has no closing `*/`"),
        '"' => "this string has no closing `\"` on its line".to_owned(),
        '\'' => "this character has no closing `'` on its line".to_owned(),
        '\\' => "a `\\` belongs inside quotes, as in \"\\n\"".to_owned(),
        '`' => "a backquote has no meaning in C: delete it, or type `'` for a quote".to_owned(),
        ch if ch.is_alphabetic() => {
            format!("a name can only have English letters, digits and `_`, not `{ch}`")
        }
        ch => format!("the character `{ch}` (U+{code:04X}) has no meaning in C: delete it"),
    };
    report.error(token.span, message);
}
