//! Guessing the encoding of sources that are not Unicode: the one under which they read most like
//! words and drawings. The detectors that browsers use know neither CP437 nor CP850.

use encoding_rs::GBK;
use turbosnake_cc::lex::{self, Kind};

use super::encoding::Encoding::{self, Cp437, Cp850, Cp866, Cp1251, Cp1252, Gbk};
use crate::dos::console::Platform;
use crate::dos::screen::cp437;

/// More text would not change the guess.
const SAMPLE_BYTES: usize = 4 << 10;

/// The encodings to try, the likeliest first.
const FOR_DOS: [Encoding; 6] = [Cp437, Cp850, Cp866, Cp1252, Cp1251, Gbk];
const FOR_WINDOWS: [Encoding; 6] = [Gbk, Cp437, Cp1252, Cp850, Cp1251, Cp866];

/// Characters of CP437, and those that continue them to the right.
const JOINTS: [(&str, &str); 3] =
    [("─┌└├┬┴┼", "─┐┘┤┬┴┼"), ("═╔╚╠╦╩╬", "═╗╝╣╦╩╬"), ("░▒▓█▄▀▐", "░▒▓█▄▀▌")];

const RUSSIAN_VOWELS: &str = "аеёиоуыэюяіїє";
const COMMON_ACCENTS: &str = "áéíóúàèìòùâêîôûãõçñäöüß";

/// `texts` have been read as CP437, which keeps every byte.
pub(super) fn encoding(texts: &[&str], platform: Platform) -> Encoding {
    let foreign = Foreign::of(texts);
    match as_written(&foreign, platform) {
        // DOS could not show Chinese. Programs drew it from a font file of their own, and need the
        // bytes unchanged.
        Gbk if platform == Platform::Dos
            && texts.iter().any(|text| is_for_dos(text))
            && !foreign.has_full_width_signs =>
        {
            Cp437
        }
        written => written,
    }
}

fn is_for_dos(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["bios.h", "conio.h", "dos.h", "graphics.h", "hzk"].iter().any(|sign| text.contains(sign))
}

impl Encoding {
    /// The one in which the author of a source saw it.
    pub(crate) fn of_written(bytes: &[u8]) -> Self {
        if super::encoding::is_unicode(bytes) {
            return Self::Utf8;
        }
        let text = Cp437.decode(bytes);
        let is_for_windows = text.to_ascii_lowercase().contains("windows.h");
        let platform = if is_for_windows { Platform::Windows } else { Platform::Dos };
        as_written(&Foreign::of(&[&text]), platform)
    }
}

fn as_written(foreign: &Foreign, platform: Platform) -> Encoding {
    // Strings count before comments, which were often added later in another editor.
    let samples = [&foreign.literals[..], &foreign.comments[..]];
    if foreign.was_pasted {
        return best(samples, &[Cp1252, Cp1251]);
    }
    if foreign.has_full_width_signs {
        return Gbk;
    }
    best(samples, if platform == Platform::Dos { &FOR_DOS } else { &FOR_WINDOWS })
}

/// What the sources have outside ASCII.
#[derive(Default)]
struct Foreign {
    /// The bytes of the first such literals and comments.
    literals: Vec<u8>,
    comments: Vec<u8>,
    /// The code itself of a source has curly quotes or no-break spaces, as Windows saves them.
    was_pasted: bool,
    /// The code itself starts to go wrong with a sign of a Chinese keyboard, such as `；`.
    has_full_width_signs: bool,
}

impl Foreign {
    fn of(texts: &[&str]) -> Self {
        let mut foreign = Self::default();
        for text in texts.iter().filter(|text| !text.is_ascii()) {
            foreign.add(text);
        }
        foreign
    }

    fn add(&mut self, text: &str) {
        let mut code = Vec::new();
        for (kind, piece) in lex::prose(text).filter(|(_, piece)| !piece.is_ascii()) {
            let bytes = piece.chars().filter_map(cp437::from_char);
            let sample = match kind {
                Kind::Text => &mut self.literals,
                Kind::Comment => &mut self.comments,
                _ => {
                    code.extend(bytes);
                    continue;
                }
            };
            let room = SAMPLE_BYTES - sample.len();
            sample.extend(bytes.chain([b'\n']).take(room));
        }
        let is_typographic = |byte: &u8| matches!(byte, 0x91..=0x94 | 0x96 | 0x97 | 0xA0 | 0xAD);
        self.was_pasted |= !code.is_empty() && code.iter().all(is_typographic);
        self.has_full_width_signs |= matches!(code[..], [0xA1 | 0xA3, 0xA1..=0xFE, ..]);
    }
}

/// Guesses the encoding of a plain text file.
pub(super) fn of_text(bytes: &[u8]) -> Encoding {
    let sample = [b" ", &bytes[..bytes.len().min(SAMPLE_BYTES)], b" "].concat();
    best([&sample, &[]], &FOR_WINDOWS)
}

/// The second sample settles a tie on the first.
fn best(samples: [&[u8]; 2], candidates: &[Encoding]) -> Encoding {
    let mut leaders = candidates.to_vec();
    for bytes in samples {
        if leaders.len() > 1 {
            let scores = Vec::from_iter(leaders.iter().map(|&encoding| score(encoding, bytes)));
            let top = scores.iter().max();
            let scored = leaders.iter().zip(&scores);
            leaders = scored.filter(|&(_, score)| Some(score) == top).map(|(&it, _)| it).collect();
        }
    }
    leaders.first().copied().unwrap_or(Cp437)
}

fn score(encoding: Encoding, bytes: &[u8]) -> i64 {
    if encoding == Gbk {
        return chinese(bytes);
    }
    let text: Vec<char> = encoding.characters(bytes).chars().collect();
    let words = text.split(|ch| !ch.is_alphabetic());
    let words = words.filter(|word| !word.iter().all(char::is_ascii));
    let symbols = text.windows(3).map(|near| symbol([near[0], near[1], near[2]]));
    words.map(|word| russian(word) + western(word)).chain(symbols).sum()
}

/// Whether the line's non-ASCII bytes are all CP437 lines and blocks, and some repeat or join up.
/// Such bytes are often valid GBK too.
fn is_drawing(line: &[u8]) -> bool {
    let joins = |pair: &[u8]| {
        let [first, second] = [pair[0], pair[1]].map(|byte| Cp437.code_page().char_of(byte));
        JOINTS.iter().any(|(left, right)| left.contains(first) && right.contains(second))
    };
    line.iter().all(|byte| matches!(byte, ..0x80 | 0xB0..=0xDF))
        && (line.windows(2).any(|pair| pair[0] == pair[1] && !pair[0].is_ascii())
            // Two are too few: `╚╦` is also the common character 人.
            || line.windows(3).any(|three| three.windows(2).all(joins)))
}

fn chinese(bytes: &[u8]) -> i64 {
    let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !is_drawing(line));
    let text: Vec<char> =
        lines.flat_map(|line| Vec::from_iter(Gbk.characters(line).chars())).collect();
    let mut score = 0;
    let mut has_common = false;
    for pair in text.windows(2).filter(|pair| !pair[1].is_ascii()) {
        score += match *GBK.encode(pair[1].encode_utf8(&mut [0; 4])).0 {
            // Symbols, and the characters in everyday use.
            [0xA1..=0xA9 | 0xB0..=0xD7, 0xA1..=0xFE] => {
                has_common = true;
                5
            }
            // Straight after a Latin letter, a rare Chinese character is more likely an accent
            // of a Western word.
            [_, _] if pair[0].is_ascii_alphabetic() => -1,
            [_, _] => 1,
            _ => -3,
        };
    }
    // Almost any two bytes are a rare character, so those alone are no evidence.
    if has_common { score } else { score.min(0) }
}

fn symbol([before, ch, after]: [char; 3]) -> i64 {
    match ch {
        '─'..='■' if before.is_lowercase() && after.is_alphabetic() => -1,
        '─'..='■' => 1,
        '¿' | '¡' if after.is_alphabetic() && !before.is_alphabetic() => 2,
        '’' if before.is_ascii_alphabetic() && after.is_ascii_alphabetic() => 2,
        '–' if before == ' ' && after == ' ' => 2,
        '°' if before.is_ascii_digit() || after == 'C' => 2,
        _ => 0,
    }
}

/// Whether a word is all lower case, all capitals, or has only a first capital.
fn has_usual_case(word: &[char]) -> bool {
    word[1..].iter().all(|ch| ch.is_lowercase()) || word.iter().all(|ch| ch.is_uppercase())
}

fn lower(ch: char) -> char {
    ch.to_lowercase().next().unwrap_or(ch)
}

fn russian(word: &[char]) -> i64 {
    // The letter of an escape such as \n joins the word after it.
    let word = word.strip_prefix(&['n']).or(word.strip_prefix(&['t'])).unwrap_or(word);
    let is_vowel = |ch: &char| RUSSIAN_VOWELS.contains(lower(*ch));
    let is_word = word.iter().all(|&ch| matches!(lower(ch), 'а'..='я' | 'ё' | 'і' | 'ї' | 'є'))
        && word.iter().any(is_vowel)
        && has_usual_case(word)
        && !"йъыь".contains(lower(word[0]))
        && !word.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
    match word.len() {
        2 if is_word => 3,
        length @ 3.. if is_word => 3 * length as i64,
        _ => 0,
    }
}

fn western(word: &[char]) -> i64 {
    let is_word = word.iter().any(char::is_ascii) || matches!(word, ['é' | 'à' | 'è']);
    if !is_word || word.windows(3).any(|three| !three.iter().any(char::is_ascii)) {
        return 0;
    }
    let accents = word.iter().filter(|&&ch| COMMON_ACCENTS.contains(lower(ch))).count() as i64;
    // The letter of an escape such as \n may stand before a capital.
    let is_usual = has_usual_case(word) || (word.len() > 2 && has_usual_case(&word[1..]));
    if is_usual { 3 * accents } else { accents }
}

#[cfg(test)]
mod tests {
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
            for (&saved_as, platform) in
                encodings.iter().flat_map(|encoding| [(encoding, Dos), (encoding, Windows)])
            {
                assert_eq!(guess(text, saved_as, platform), saved_as, "{text} on {platform:?}");
            }
        }
    }

    #[test]
    fn a_few_characters_of_cp437_are_not_taken_for_chinese() {
        for few in ["┌─┬┐", "░▒▓█", "╔═╦═╗", "10 µs"] {
            let bytes =
                Vec::from_iter(format!("puts(\"{few}\");").chars().filter_map(cp437::from_char));
            assert_eq!(Encoding::of_written(&bytes), Cp437, "{few}");
        }
        assert_eq!(guess(r#"puts("人");"#, Gbk, Dos), Gbk);
    }

    #[test]
    fn chinese_is_read_as_such_except_for_dos() {
        for text in [r#"puts("游戏结束，按任意键继续");"#, r#"puts("■");"#, "x(); // 画出食物"]
        {
            assert_eq!(guess(text, Gbk, Windows), Gbk);
            assert_eq!(guess(&format!("#include <graphics.h>\n{text}"), Gbk, Dos), Cp437);
        }
    }
}
