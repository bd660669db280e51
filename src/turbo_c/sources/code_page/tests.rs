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
