//! The encoding of source files, and the code page in which their author saw the program run.

use encoding_rs::{GBK, UTF_8};
use unicode_width::UnicodeWidthChar;

use super::lex::{self, Kind};
use crate::console::{CodePage, Platform};
use crate::screen::cp437;

/// How a source file's bytes are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Encoding {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    #[value(alias = "gb2312")]
    Gbk,
    Cp437,
}

impl Encoding {
    /// Text with `\n` line ends, up to a Ctrl-Z that ends the file. A byte order mark overrules
    /// `self`.
    pub(super) fn decode(self, bytes: &[u8]) -> String {
        let text = match self {
            _ if encoding_rs::Encoding::for_bom(bytes).is_some() => UTF_8.decode(bytes).0.into(),
            Self::Utf8 => String::from_utf8_lossy(bytes).into(),
            Self::Gbk => GBK.decode(bytes).0.into(),
            Self::Cp437 => String::from_iter(bytes.iter().map(|&byte| match byte {
                0..0x80 => char::from(byte),
                _ => cp437::to_char(byte),
            })),
        };
        let mut text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        let code = lex::tokens(&text).take_while(|token| token.text != "\x1A");
        text.truncate(code.map(|token| token.text.len()).sum());
        text.truncate(text.trim_end_matches('\x1A').len());
        text
    }
}

pub(super) fn is_unicode(bytes: &[u8]) -> bool {
    // What follows a Ctrl-Z may be whatever was in the editor's memory.
    let text = bytes.split(|&byte| byte == 0x1A).next().unwrap_or_default();
    let valid = |bytes| str::from_utf8(bytes).is_ok();
    encoding_rs::Encoding::for_bom(bytes).is_some()
        || valid(bytes)
        || (valid(text) && !text.is_ascii())
}

/// The code page into which a program's strings are compiled, and in which its output is read.
///
/// A listing that is UTF-8 today was mostly run in CP437 or GBK, and depends on that: it keeps `█`
/// in a `char`, or `■` in two.
pub(super) fn code_page(texts: &[&str], platform: Platform, legacy: Option<Encoding>) -> CodePage {
    let code = || texts.iter().flat_map(|text| lex::all_code(text));
    let literals = || code().filter(|token| token.kind == Kind::Text).map(|token| token.text);
    let printed = || literals().flat_map(str::chars).filter(|ch| !ch.is_ascii());
    let fits = |page| printed().all(|ch| encode(ch, page).is_some());
    let asks_for = |page: &str| {
        let mut after_call = code().skip_while(|token| token.text != "SetConsoleOutputCP");
        after_call.nth(2).is_some_and(|argument| argument.text == page)
            || literals().any(|text| text.to_lowercase().contains(&format!("chcp {page}")))
    };
    let needs_utf8 = asks_for("65001")
        || asks_for("CP_UTF8")
        || literals().any(|text| text.starts_with("u8") || has_universal_name(text));
    let chinese = texts.iter().any(|text| has_chinese(text));

    match (legacy, platform) {
        (Some(Encoding::Cp437), _) if fits(CodePage::Cp437) => CodePage::Cp437,
        (Some(Encoding::Gbk), _) if fits(CodePage::Gbk) && !asks_for("437") => CodePage::Gbk,
        (_, Platform::Dos) if !needs_utf8 && fits(CodePage::Cp437) => CodePage::Cp437,
        (_, Platform::Dos) => CodePage::Utf8,
        _ if needs_utf8 && chinese => CodePage::Utf8,
        _ if needs_utf8 => CodePage::NarrowUtf8,
        _ if fits(CodePage::Cp437) && (!chinese || asks_for("437")) => CodePage::Cp437,
        _ if fits(CodePage::Gbk) && (chinese || !printed().any(char::is_alphabetic)) => {
            CodePage::Gbk
        }
        _ if chinese => CodePage::Utf8,
        _ => CodePage::NarrowUtf8,
    }
}

/// Japanese and Korean count too: their consoles have wide symbols as well.
pub(super) fn has_chinese(text: &str) -> bool {
    text.chars().any(|ch| ch.is_alphabetic() && ch.width() == Some(2))
}

/// Whether a narrow string holds an escape such as `\u2588`, which compilers turn into UTF-8.
fn has_universal_name(literal: &str) -> bool {
    let names_one = |rest: &str| rest.bytes().take(4).filter(u8::is_ascii_hexdigit).count() == 4;
    literal.starts_with('"') && literal.split("\\u").skip(1).any(names_one)
}

pub(super) fn encode(ch: char, page: CodePage) -> Option<Vec<u8>> {
    page.encode(ch)
}

/// A narrow literal with its text in `page`, as escapes that mean the same to every compiler.
pub(super) fn encode_literal(literal: &str, page: CodePage) -> String {
    if let Some(raw) = literal.strip_prefix("R\"").filter(|_| !literal.is_ascii()) {
        let tag = raw.find('(').unwrap_or_default();
        let text = raw.get(tag + 1..raw.len().saturating_sub(tag + 2)).unwrap_or_default();
        let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n\\\n");
        return encode_literal(&format!("\"{text}\""), page);
    }
    if !literal.starts_with(['"', '\'']) {
        return literal.to_owned();
    }
    let mut encoded = String::new();
    let mut escaping = false;
    for (at, ch) in literal.char_indices() {
        if escaping && lacks_digits(&literal[at..]) {
            // As in `"C:\users"`. Old compilers took the letter for itself.
            encoded.pop();
            encoded += &format!("\\{:03o}", u32::from(ch));
        } else if ch.is_ascii() {
            encoded.push(ch);
        } else {
            // A backslash before such a character meant nothing.
            encoded.truncate(encoded.len() - usize::from(escaping));
            let bytes = encode(ch, page).unwrap_or_else(|| vec![b'?']);
            encoded.extend(bytes.iter().map(|byte| format!("\\{byte:03o}")));
        }
        escaping = ch == '\\' && !escaping;
    }
    encoded
}

fn lacks_digits(escape: &str) -> bool {
    let digits = escape.bytes().skip(1).take_while(u8::is_ascii_hexdigit).count();
    let needs = [('x', 1), ('u', 4), ('U', 8)];
    needs.iter().any(|&(letter, least)| escape.starts_with(letter) && digits < least)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_page_is_the_one_that_the_author_had() {
        use CodePage::*;
        use Platform::*;
        for (text, platform, expected) in [
            ("puts(\"plain\");", Windows, Cp437),
            ("putch('█');", Dos, Cp437),
            ("puts(\"╔ 蛇\");", Dos, Utf8),
            ("puts(\"█\");", Windows, Cp437),
            ("puts(\"█\"); // 墙", Windows, Gbk),
            ("#define FOOD \"★\"", Windows, Gbk),
            ("puts(\"Счёт\");", Windows, NarrowUtf8),
            ("puts(\"\\u2588\");", Windows, NarrowUtf8),
            ("SetConsoleOutputCP(CP_UTF8); puts(\"█\");", Windows, NarrowUtf8),
            ("system(\"chcp 65001\"); puts(\"蛇\");", Windows, Utf8),
        ] {
            assert_eq!(code_page(&[text], platform, None), expected, "{text}");
        }
    }

    #[test]
    fn a_second_byte_of_5c_is_no_backslash() {
        let text = Encoding::Gbk.decode(b"\"\xD5\x5C\" // \xD5\x5C\r\nx\x1Ajunk");
        assert_eq!(text, "\"誠\" // 誠\nx");
        assert_eq!(encode_literal("\"誠1\"", CodePage::Gbk), r#""\325\1341""#);
    }
}
