use super::Platform::*;
use super::*;

fn guess(text: &str, saved_as: Encoding, platform: Platform) -> Encoding {
    let bytes = text.chars().flat_map(|ch| saved_as.code_page().encode(ch).unwrap());
    encoding(&[&Cp437.decode(&Vec::from_iter(bytes))], platform)
}

#[test]
fn text_is_recognised_in_each_encoding_on_either_console() {
    let samples: [(&str, &[Encoding]); 13] = [
        ("puts(“hello”);", &[Cp1252]),
        ("puts(“你好”)；", &[Gbk]),
        (r#"puts("don’t – ever");"#, &[Cp1252]),
        (r#"puts("Привет, мир");"#, &[Cp866, Cp1251]),
        (r#"puts("\nВВЕДИТЕ ЧИСЛО");"#, &[Cp866, Cp1251]),
        ("x = 1; // длина змейки", &[Cp866, Cp1251]),
        (r#"puts("╔════╗ ║Счёт║");"#, &[Cp866]),
        (r#"puts("Pontuação: você não é");"#, &[Cp850, Cp1252]),
        (r#"puts("¿Cuántos años?");"#, &[Cp437, Cp1252]),
        (r#"puts("Größe wählen");"#, &[Cp437, Cp1252]),
        (r#"puts("╔════════╗\n║ Menu ║\n╚════════╝");"#, &[Cp437]),
        (r#"puts("┌────┬────┐"); puts("░░▒▒▓▓██");"#, &[Cp437]),
        ("putch('█');", &[Cp437]),
    ];
    for (text, encodings) in samples {
        for (&saved_as, platform) in encodings.iter().flat_map(|it| [(it, Dos), (it, Windows)]) {
            assert_eq!(guess(text, saved_as, platform), saved_as, "{text} on {platform:?}");
        }
    }
}

#[test]
fn chinese_is_read_as_such_only_for_windows() {
    for text in [r#"puts("游戏结束，按任意键继续");"#, r#"puts("■");"#, "x(); // 画出食物"]
    {
        assert_eq!([Windows, Dos].map(|platform| guess(text, Gbk, platform)), [Gbk, Cp437]);
    }
}
