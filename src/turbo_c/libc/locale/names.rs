//! The names of locales, as Windows and glibc spell them.

use pure_rust_locales::Locale;

/// What `setlocale(LC_ALL, "")` gives. It is not the user's own, since a run must be the same on
/// every computer.
const DEFAULT: Locale = Locale::en_US;

/// Windows' language, country, short form and code page. A language alone means its first row.
const WINDOWS: &[(Locale, &str, &str, &str, u16)] = &[
    (Locale::en_US, "English", "United States", "enu", 1252),
    (Locale::en_US, "American", "USA", "us", 1252),
    (Locale::en_GB, "English", "United Kingdom", "eng", 1252),
    (Locale::en_IN, "English", "India", "enn", 1252),
    (Locale::en_AU, "English", "Australia", "ena", 1252),
    (Locale::en_CA, "English", "Canada", "enc", 1252),
    (Locale::pt_BR, "Portuguese", "Brazil", "ptb", 1252),
    (Locale::pt_BR, "Portuguese", "Brazilian", "ptb", 1252),
    (Locale::pt_PT, "Portuguese", "Portugal", "ptg", 1252),
    (Locale::es_ES, "Spanish", "Spain", "esp", 1252),
    (Locale::es_ES, "Spanish", "Modern", "esn", 1252),
    (Locale::es_MX, "Spanish", "Mexico", "esm", 1252),
    (Locale::es_MX, "Spanish", "Mexican", "esm", 1252),
    (Locale::es_AR, "Spanish", "Argentina", "ess", 1252),
    (Locale::es_CL, "Spanish", "Chile", "esl", 1252),
    (Locale::es_CO, "Spanish", "Colombia", "eso", 1252),
    (Locale::es_PE, "Spanish", "Peru", "esr", 1252),
    (Locale::es_VE, "Spanish", "Venezuela", "esv", 1252),
    (Locale::fr_FR, "French", "France", "fra", 1252),
    (Locale::fr_CA, "French", "Canada", "frc", 1252),
    (Locale::de_DE, "German", "Germany", "deu", 1252),
    (Locale::de_AT, "German", "Austria", "dea", 1252),
    (Locale::de_CH, "German", "Switzerland", "des", 1252),
    (Locale::it_IT, "Italian", "Italy", "ita", 1252),
    (Locale::nl_NL, "Dutch", "Netherlands", "nld", 1252),
    (Locale::ca_ES, "Catalan", "Spain", "cat", 1252),
    (Locale::da_DK, "Danish", "Denmark", "dan", 1252),
    (Locale::fi_FI, "Finnish", "Finland", "fin", 1252),
    (Locale::nb_NO, "Norwegian", "Norway", "nor", 1252),
    (Locale::sv_SE, "Swedish", "Sweden", "sve", 1252),
    (Locale::id_ID, "Indonesian", "Indonesia", "ind", 1252),
    (Locale::cs_CZ, "Czech", "Czech Republic", "csy", 1250),
    (Locale::hr_HR, "Croatian", "Croatia", "hrv", 1250),
    (Locale::hu_HU, "Hungarian", "Hungary", "hun", 1250),
    (Locale::pl_PL, "Polish", "Poland", "plk", 1250),
    (Locale::ro_RO, "Romanian", "Romania", "rom", 1250),
    (Locale::sk_SK, "Slovak", "Slovakia", "sky", 1250),
    (Locale::ru_RU, "Russian", "Russia", "rus", 1251),
    (Locale::uk_UA, "Ukrainian", "Ukraine", "ukr", 1251),
    (Locale::be_BY, "Belarusian", "Belarus", "bel", 1251),
    (Locale::bg_BG, "Bulgarian", "Bulgaria", "bgr", 1251),
    (Locale::el_GR, "Greek", "Greece", "ell", 1253),
    (Locale::tr_TR, "Turkish", "Turkey", "trk", 1254),
    (Locale::he_IL, "Hebrew", "Israel", "heb", 1255),
    (Locale::ar_SA, "Arabic", "Saudi Arabia", "ara", 1256),
    (Locale::lt_LT, "Lithuanian", "Lithuania", "lth", 1257),
    (Locale::vi_VN, "Vietnamese", "Vietnam", "vit", 1258),
    (Locale::th_TH, "Thai", "Thailand", "tha", 874),
    (Locale::ja_JP, "Japanese", "Japan", "jpn", 932),
    (Locale::zh_CN, "Chinese", "China", "chs", 936),
    (Locale::zh_CN, "Chinese", "Simplified", "chs", 936),
    (Locale::zh_TW, "Chinese", "Taiwan", "cht", 950),
    (Locale::zh_TW, "Chinese", "Traditional", "cht", 950),
    (Locale::ko_KR, "Korean", "Korea", "kor", 949),
];

/// Finds `Portuguese`, `Portuguese_Brazil.1252`, `ptb`, `pt-BR` or `pt_BR.UTF-8`. Both kinds of
/// name count in both 32-bit models, since a program from Windows need not include `windows.h`.
pub(super) fn find(name: &str) -> Option<Locale> {
    let name = name.split(['.', '@']).next()?;
    match name {
        "" => return Some(DEFAULT),
        "C" | "POSIX" => return Some(Locale::POSIX),
        _ => {}
    }
    let (language, country) = name.split_once(['_', '-']).unwrap_or((name, ""));
    let code = format!("{}_{}", language.to_ascii_lowercase(), country.to_ascii_uppercase());
    if let Ok(locale) = Locale::try_from(code.as_str()) {
        return Some(locale);
    }
    let row = WINDOWS.iter().find(|(locale, its_language, its_country, short, _)| {
        let is_language =
            language.eq_ignore_ascii_case(its_language) || language.eq_ignore_ascii_case(short);
        match country {
            "" => is_language || locale.to_string().starts_with(&code),
            _ => is_language && country.eq_ignore_ascii_case(its_country),
        }
    });
    row.map(|&(locale, ..)| locale)
}

/// What glibc's `setlocale` returns for a locale that was asked for by this name.
pub(super) fn on_unix(locale: Locale, asked: &str) -> String {
    match asked {
        "" => format!("{locale}.UTF-8"),
        "POSIX" => "C".into(),
        _ => asked.into(),
    }
}

/// The same for Microsoft's, which spells out all but a name such as `pt-BR`.
pub(super) fn on_windows(locale: Locale, asked: &str) -> String {
    let is_code = matches!(asked.as_bytes(), [_, _, b'-' | b'_', ..]);
    match WINDOWS.iter().find(|row| row.0 == locale) {
        Some((_, language, country, _, usual_page)) if !is_code => match asked.split_once('.') {
            Some((_, page)) => format!("{language}_{country}.{page}"),
            None => format!("{language}_{country}.{usual_page}"),
        },
        _ => on_unix(locale, asked),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_found_by_each_of_its_names() {
        for name in ["Portuguese", "portuguese_brazil.1252", "PTB", "pt", "pt-br", "pt_BR.UTF-8"] {
            assert_eq!(find(name), Some(Locale::pt_BR), "{name}");
        }
        assert_eq!(find("Spanish_Mexico"), Some(Locale::es_MX));
        assert_eq!(find(".1251"), Some(DEFAULT));
        assert_eq!(find("Portuguese_Brasil"), None);
    }
}
