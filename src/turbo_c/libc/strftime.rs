//! A `struct tm` as text.

use pure_rust_locales::{Locale, locale_match};
use turbosnake_cc::Model;

use super::call::Call;
use super::wide;
use crate::dos::console::Date;

/// A `struct tm`, whose fields may hold anything.
pub(super) struct Fields {
    pub(super) second: i32,
    pub(super) minute: i32,
    pub(super) hour: i32,
    pub(super) day: i32,
    /// From 0.
    pub(super) month: i32,
    pub(super) year: i32,
    pub(super) weekday: i32,
    pub(super) day_of_year: i32,
    pub(super) summer: i32,
}

pub(super) struct Formatter<'a> {
    fields: &'a Fields,
    /// It gives the zone.
    date: Option<&'a Date>,
    locale: Locale,
    /// The locale of the names of days and months.
    language: Locale,
    c: &'a Call<'a>,
}

impl<'a> Formatter<'a> {
    /// For `asctime`, which knows no locale.
    pub(super) fn plain(fields: &'a Fields, c: &'a Call<'_>) -> Self {
        Self { fields, date: None, locale: Locale::POSIX, language: Locale::POSIX, c }
    }

    pub(super) fn local(fields: &'a Fields, date: Option<&'a Date>, c: &'a Call<'_>) -> Self {
        let locale = c.state.locales.time;
        // English is better than question marks, if the program's code page lacks the letters.
        let january = locale_match!(locale => LC_TIME::MON).first().unwrap_or(&"?");
        let is_legible = !wide::encode(c, january).contains(&b'?');
        Self { fields, date, locale, language: if is_legible { locale } else { Locale::POSIX }, c }
    }

    pub(super) fn format(&self, mut format: &[u8]) -> Vec<u8> {
        let mut text = Vec::new();
        while let Some(&byte) = format.split_off_first() {
            let flag_count =
                format.iter().take(2).take_while(|flag| b"-#^EO".contains(flag)).count();
            match format.split_at(flag_count) {
                (flags, [letter, rest @ ..]) if byte == b'%' => {
                    text.extend(with_flags(self.convert(*letter), flags));
                    format = rest;
                }
                _ => text.push(byte),
            }
        }
        text
    }

    fn convert(&self, letter: u8) -> Vec<u8> {
        let Fields { second, minute, hour, day, month, year, weekday, day_of_year, .. } =
            *self.fields;
        let locale = self.locale;
        let model = self.c.model;
        let expand = |format: &str| self.format(&wide::encode(self.c, format));
        let name = |names: &[&str], index: i32| {
            wide::encode(self.c, names.get(index as usize).unwrap_or(&"???"))
        };
        let week = |first: i64| {
            (i64::from(day_of_year) + 7 - (i64::from(weekday) - first).rem_euclid(7)) / 7
        };
        let hour_of_twelve = (hour % 12 + 11) % 12 + 1;
        let text = match letter {
            b'c' if model == Model::Unix => {
                return expand(locale_match!(locale => LC_TIME::D_T_FMT));
            }
            b'c' if locale == Locale::POSIX => return expand("%a %b %d %T %Y"),
            b'c' => return expand("%x %X"),
            b'x' if model.is_16_bit() => return expand("%a %b %-d, %Y"),
            b'x' => return expand(locale_match!(locale => LC_TIME::D_FMT)),
            b'X' => return expand(locale_match!(locale => LC_TIME::T_FMT)),
            b'D' => return expand("%m/%d/%y"),
            b'T' => return expand("%H:%M:%S"),
            b'F' => return expand("%Y-%m-%d"),
            b'R' => return expand("%H:%M"),
            b'r' => return expand("%I:%M:%S %p"),
            b'a' => return name(locale_match!(self.language => LC_TIME::ABDAY), weekday),
            b'A' => return name(locale_match!(self.language => LC_TIME::DAY), weekday),
            b'b' | b'h' => return name(locale_match!(self.language => LC_TIME::ABMON), month),
            b'B' => return name(locale_match!(self.language => LC_TIME::MON), month),
            b'p' => {
                return name(locale_match!(self.language => LC_TIME::AM_PM), (hour >= 12).into());
            }
            b'P' => return self.convert(b'p').to_ascii_lowercase(),
            b'C' => format!("{:02}", year / 100),
            b'd' => format!("{day:02}"),
            b'e' => format!("{day:2}"),
            b'H' => format!("{hour:02}"),
            b'k' => format!("{hour:2}"),
            b'I' => format!("{hour_of_twelve:02}"),
            b'l' => format!("{hour_of_twelve:2}"),
            b'j' => format!("{:03}", day_of_year.saturating_add(1)),
            b'm' => format!("{:02}", month.saturating_add(1)),
            b'M' => format!("{minute:02}"),
            b'S' => format!("{second:02}"),
            b's' => self.date.map_or(-1, |date| date.time).to_string(),
            b'u' => (if weekday == 0 { 7 } else { weekday }).to_string(),
            b'U' => format!("{:02}", week(0)),
            b'w' => weekday.to_string(),
            b'W' => format!("{:02}", week(1)),
            b'y' => format!("{:02}", year.rem_euclid(100)),
            b'Y' => year.to_string(),
            b'z' => {
                let minutes = self.date.map_or(0, |date| date.utc_offset / 60);
                format!("{:+05}", minutes / 60 * 100 + minutes % 60)
            }
            b'Z' => self.date.map_or("", |date| &date.zone).into(),
            b'n' => "\n".into(),
            b't' => "\t".into(),
            b'%' => "%".into(),
            _ => return vec![b'%', letter],
        };
        text.into_bytes()
    }
}

/// glibc's `-` and Microsoft's `#` drop a number's padding, and `^` gives capitals.
fn with_flags(mut text: Vec<u8>, flags: &[u8]) -> Vec<u8> {
    if flags.contains(&b'-') || flags.contains(&b'#') {
        while matches!(text[..], [b'0' | b' ', b'0'..=b'9', ..]) {
            text.remove(0);
        }
    }
    if flags.contains(&b'^') {
        text.make_ascii_uppercase();
    }
    text
}
