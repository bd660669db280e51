//! The code page in which a program's author saw it run.

use rustc_hash::FxHashSet;
use turbosnake_cc::lex::{self, Kind};
use unicode_width::UnicodeWidthChar;

use super::encoding::Encoding;
use crate::dos::console::{CodePage, Platform};

const NUMBERED: [(&str, CodePage); 4] = [
    ("850", CodePage::Cp850),
    ("866", CodePage::Cp866),
    ("1251", CodePage::Cp1251),
    ("1252", CodePage::Cp1252),
];

/// The code page into which a program's strings are compiled, and in which its output is read.
///
/// A listing that is UTF-8 today was mostly run in CP437 or GBK, and depends on that: it keeps `█`
/// in a `char`, or `■` in two.
pub(super) fn of_author(texts: &[&str], platform: Platform, legacy: Option<Encoding>) -> CodePage {
    // Plain English reads the same in every code page of DOS.
    if platform == Platform::Dos && legacy.is_none() && texts.iter().all(|text| is_plain(text)) {
        return CodePage::Cp437;
    }
    let prose = texts.iter().flat_map(|text| lex::prose(text));
    let literals = Vec::from_iter(prose.filter(|&(kind, _)| kind == Kind::Text).map(|(_, it)| it));
    let literals = || literals.iter();
    let code_with = |name: &'static str| {
        let having = texts.iter().filter(move |text| text.contains(name));
        having.flat_map(|text| lex::all_code(text)).skip_while(move |token| token.text != name)
    };
    let requested = code_with("SetConsoleOutputCP").nth(2).map(|argument| argument.text);
    let commands = literals().filter(|text| text.contains(['p', 'P']));
    let commands =
        Vec::from_iter(commands.map(|text| text.to_lowercase()).filter(|it| it.contains("chcp ")));
    let foreign = literals().flat_map(|text| text.chars()).filter(|ch| !ch.is_ascii());
    let foreign = FxHashSet::from_iter(foreign);
    let printed = || foreign.iter().copied();
    let fits = |page: CodePage| printed().all(|ch| page.encode(ch).is_some());
    let asks_for = |page: &str| {
        requested == Some(page)
            || commands.iter().any(|command| command.contains(&format!("chcp {page}")))
    };
    let needs_utf8 = asks_for("65001")
        || asks_for("CP_UTF8")
        || literals().any(|text| text.starts_with("u8") || has_universal_name(text));
    let chinese = platform != Platform::Dos && texts.iter().any(|text| has_chinese(text));
    let names_font_file = || literals().any(|text| text.to_ascii_lowercase().contains("hzk"));
    let sets_locale = || code_with("setlocale").next().is_some();

    // With no text to go by, a request decides what a byte such as that of `putchar(233)` shows.
    if printed().next().is_none()
        && let Some(&(_, page)) = NUMBERED.iter().find(|(number, _)| asks_for(number))
    {
        return page;
    }
    match (legacy, platform) {
        (Some(Encoding::Cp437), _) if fits(CodePage::Cp437) => CodePage::Cp437,
        (Some(Encoding::Cp850), _) if fits(CodePage::Cp850) => CodePage::Cp850,
        (Some(Encoding::Cp866), _) if fits(CodePage::Cp866) => CodePage::Cp866,
        // On Windows an editor saved in one code page, such as 1251, while the console used another
        // with box drawing, such as 866. Unless the program changes the console's page, it gets
        // that one, and its text is converted.
        (Some(Encoding::Cp1251), _) if fits(CodePage::Cp1251) => {
            let keeps_its_own = asks_for("1251") || sets_locale() || !fits(CodePage::Cp866);
            if keeps_its_own { CodePage::Cp1251 } else { CodePage::Cp866 }
        }
        (Some(Encoding::Cp1252), _) if fits(CodePage::Cp1252) => match platform {
            _ if asks_for("1252") || !fits(CodePage::Cp850) => CodePage::Cp1252,
            Platform::Dos if fits(CodePage::Cp437) => CodePage::Cp437,
            _ => CodePage::Cp850,
        },
        (Some(Encoding::Gbk), _) if fits(CodePage::Gbk) && !asks_for("437") => CodePage::Gbk,
        // Its Chinese is never printed, but picks glyphs from a font file by the bytes of GBK.
        (None | Some(Encoding::Cp437), Platform::Dos) if names_font_file() => CodePage::Cp437,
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

/// Whether a text is ASCII, with nothing that could ask for another code page.
fn is_plain(text: &str) -> bool {
    text.is_ascii()
        && !["65001", "CP_UTF8", "chcp", "CHCP", "u8", "\\u"].iter().any(|sign| text.contains(sign))
}

/// Japanese and Korean count too: their consoles have wide symbols as well.
pub(super) fn has_chinese(text: &str) -> bool {
    text.chars().any(|ch| !ch.is_ascii() && ch.width() == Some(2) && ch.is_alphabetic())
}

/// Whether a narrow string holds an escape such as `\u2588`, which compilers turn into UTF-8.
fn has_universal_name(literal: &str) -> bool {
    let names_one = |rest: &str| rest.bytes().take(4).filter(u8::is_ascii_hexdigit).count() == 4;
    literal.starts_with('"') && literal.split("\\u").skip(1).any(names_one)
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
            ("SetConsoleOutputCP(1252); putchar(233);", Windows, Cp1252),
            ("system(\"chcp 850\");", Dos, Cp850),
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
            assert_eq!(of_author(&[text], platform, None), expected, "{text}");
        }
    }

    #[test]
    fn text_saved_by_a_windows_editor_is_converted_for_the_console() {
        use Encoding::{Cp1251, Cp1252};
        for (text, saved_as, expected) in [
            ("puts(\"Pontuação\");", Cp1252, CodePage::Cp850),
            ("puts(\"5 €\");", Cp1252, CodePage::Cp1252),
            ("puts(\"Счёт\");", Cp1251, CodePage::Cp866),
            ("SetConsoleOutputCP(1251); puts(\"Счёт\");", Cp1251, CodePage::Cp1251),
        ] {
            assert_eq!(of_author(&[text], Platform::Windows, Some(saved_as)), expected, "{text}");
        }
    }
}
