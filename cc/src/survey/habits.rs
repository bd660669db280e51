//! The habits of a Turbo C user. Visual C++ took them too, so they count only in a program that
//! shows no sign of Windows.

use unicode_width::UnicodeWidthChar;

use crate::names::{Names, SymbolSet};
use crate::source::plain_name;
use crate::token::{Token, TokenKind};

/// Names that come from Microsoft's compilers, or that only serve their console.
const WINDOWS_NAMES: [&str; 11] = [
    "_getch",
    "_getche",
    "_kbhit",
    "_putch",
    "_cprintf",
    "_cputs",
    "_tmain",
    "_CRT_SECURE_NO_WARNINGS",
    "_CRT_SECURE_NO_DEPRECATE",
    "Sleep",
    "setlocale",
];
const WINDOWS_HEADERS: [&str; 4] = ["stdafx.h", "pch.h", "tchar.h", "conio2.h"];
const WINDOWS_PRAGMAS: [&str; 3] = ["comment", "once", "warning"];
/// What programs give to `system` where they have no `clrscr` or `textcolor`.
const CONSOLE_COMMANDS: [&str; 7] = ["cls", "clear", "pause", "color", "title", "mode", "chcp"];
/// A program that defines one of these had a `conio.h` without it.
const MISSED_CALLS: [&str; 4] = ["clrscr", "gotoxy", "textcolor", "textbackground"];

/// The names that show a habit.
pub(super) fn signs() -> impl Iterator<Item = &'static str> {
    ["void", "long", "system", "pragma"].into_iter().chain(WINDOWS_NAMES)
}

#[derive(Default)]
pub(super) struct Habits {
    has_void_main: bool,
    has_conio_under_dos_name: bool,
    shows_windows: bool,
}

impl Habits {
    /// Whether they mark a program that includes `conio.h`.
    pub(super) fn are_a_mark(&self) -> bool {
        (self.has_void_main || self.has_conio_under_dos_name) && !self.shows_windows
    }

    /// `code` is a whole file without its directives, or one directive. `signs` holds the [`signs`].
    pub(super) fn note_tokens(&mut self, code: &[Token], signs: &SymbolSet, names: &Names) {
        let text = |index: usize| code.get(index).map_or("", |token| token.text(names));
        let is_notable =
            |token: &Token| token.kind == TokenKind::Text || signs.contains(token.symbol);
        for (index, token) in code.iter().enumerate().filter(|(_, token)| is_notable(token)) {
            match (token.kind, text(index)) {
                (TokenKind::Text, string) => self.shows_windows |= is_chinese(string),
                (TokenKind::Name, "void") => self.has_void_main |= text(index + 1) == "main",
                // Turbo C took this for `long`.
                (TokenKind::Name, "long") => self.shows_windows |= text(index + 1) == "long",
                (TokenKind::Name, "system") => {
                    self.shows_windows |= is_console_command(text(index + 2))
                }
                (TokenKind::Name, "pragma") => {
                    self.shows_windows |= WINDOWS_PRAGMAS.contains(&text(index + 1));
                }
                (TokenKind::Name, name) => self.shows_windows |= WINDOWS_NAMES.contains(&name),
                _ => {}
            }
        }
    }

    /// The file at the path `from` includes `header`.
    pub(super) fn note_header(&mut self, header: &str, from: &str) {
        self.shows_windows |= WINDOWS_HEADERS.contains(&header);
        self.has_conio_under_dos_name |= header == "conio.h" && has_dos_name(from);
    }

    pub(super) fn note_definition(&mut self, name: &str) {
        self.shows_windows |= MISSED_CALLS.contains(&name);
    }
}

/// Japanese and Korean count too. DOS printed none of them without a special driver.
fn is_chinese(string: &str) -> bool {
    string.chars().any(|ch| ch.width() == Some(2) && ch.is_alphabetic())
}

fn is_console_command(string: &str) -> bool {
    let Some(line) = string.strip_prefix('"') else { return false };
    let command = line.split(|ch: char| !ch.is_ascii_alphabetic()).find(|word| !word.is_empty());
    command.is_some_and(|command| CONSOLE_COMMANDS.contains(&&*command.to_lowercase()))
}

/// Whether a file's name is in capitals and fits 8.3, as DOS saved it.
fn has_dos_name(path: &str) -> bool {
    let Some((stem, extension)) = plain_name(path).split_once('.') else { return false };
    let is_allowed = |ch: char| {
        ch.is_ascii_uppercase() || ch.is_ascii_digit() || "!#$%&'()-@^_`{}~".contains(ch)
    };
    (1..=8).contains(&stem.len())
        && (1..=3).contains(&extension.len())
        && stem.chars().chain(extension.chars()).all(is_allowed)
}
