use proptest::collection::vec;
use unicode_width::UnicodeWidthChar;
use vt100::Color;

use super::*;
use crate::dos::screen::{CursorShape, Glyph, color};
use crate::testing::console::{any_call, any_start};
use crate::testing::for_all;
use crate::testing::values::text;
use crate::{Console, KeyScript};

/// Layout and painting, into an emulator.
struct Emulated {
    layout: Layout,
    painter: Painter,
    emulator: vt100::Parser,
}

impl Emulated {
    fn new((columns, rows): Size, palette: Palette) -> Self {
        let emulator = vt100::Parser::new(rows as u16, columns as u16, 0);
        Self { layout: Layout::default(), painter: Painter::new(palette), emulator }
    }

    /// Returns what was written.
    fn show(&mut self, screen: &Screen, title: &str) -> String {
        let (rows, columns) = self.emulator.screen().size();
        let view = self.layout.update(screen, (columns.into(), rows.into()), title);
        let bytes = view.map_or(Vec::new(), |view| self.painter.paint(view).unwrap());
        self.emulator.process(&bytes);
        String::from_utf8(bytes).unwrap()
    }

    fn row(&self, row: usize) -> String {
        self.emulator.screen().rows(0, u16::MAX).nth(row).unwrap().trim_end().to_owned()
    }
}

fn console() -> Console {
    Console::headless(KeyScript::default(), 1)
}

#[test]
fn the_terminal_always_shows_what_the_screen_holds() {
    const ANSI: [u8; 16] = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];
    let frames = vec((vec(any_call(), 0..6), text(3)), 0..80);
    for_all(40, (any_start(), frames), |(start, frames)| {
        let mut con = start.console();
        let mut terminal = Emulated::new((102, 100), Palette::Ansi);
        for (calls, title) in frames {
            for call in calls.iter() {
                call.take(&mut con);
            }
            let screen = con.screen();
            if screen.pixels.is_some() || screen.size().0 > 102 {
                break;
            }
            terminal.show(screen, &title);
            let shown = terminal.emulator.screen();
            for (index, cell) in screen.cells().iter().enumerate() {
                let (column, row) = (index % screen.size().0, index / screen.size().0);
                let ch = match cell.glyph() {
                    Glyph::Right(_) => continue,
                    Glyph::Foreign(ch) if ch.width() != Some(1) => continue,
                    Glyph::Left(ch) if !matches!(ch.width(), Some(1 | 2)) => continue,
                    // The emulator drops this one.
                    _ if cell.char() == Some(char::REPLACEMENT_CHARACTER) => continue,
                    _ => cell.char().unwrap(),
                };
                let (text, background, _) = screen.colors(cell.attribute());
                let colors = [text, background].map(|color| Color::Idx(ANSI[usize::from(color)]));
                let found = shown.cell(row as u16, column as u16).unwrap();
                assert_eq!(
                    (found.contents(), [found.fgcolor(), found.bgcolor()]),
                    (ch.to_string().as_str(), colors),
                    "at {column},{row} of {screen:?}"
                );
            }
            let (row, column) = shown.cursor_position();
            assert_eq!(shown.hide_cursor(), !screen.shows_cursor());
            assert!(shown.hide_cursor() || screen.cursor() == (column.into(), row.into()));
        }
    });
}

#[test]
fn only_changes_are_written() {
    let mut con = console();
    let mut terminal = Emulated::new((80, 25), Palette::Ansi);
    con.setcursortype(CursorShape::Hidden);
    terminal.show(con.screen(), "");
    assert_eq!(terminal.show(con.screen(), ""), "");
    con.gotoxy(5, 3);
    con.textcolor(color::YELLOW + color::BLINK);
    con.cprintf("☺╗");
    assert_eq!(terminal.show(con.screen(), ""), "\x1B[0;5;93;40m\x1B[3;5H☺╗");
    con.setcursortype(CursorShape::Solid);
    assert_eq!(terminal.show(con.screen(), ""), "\x1B[3;7H\x1B[1 q\x1B[?25h");
}

#[test]
fn a_terminal_that_takes_any_colour_gets_the_exact_ones() {
    let mut con = console();
    let mut terminal = Emulated::new((80, 25), Palette::Vga);
    con.textattr(color::on(color::LIGHTBLUE, color::BROWN));
    con.cprintf("a");
    terminal.show(con.screen(), "");
    let cell = terminal.emulator.screen().cell(0, 0).unwrap();
    assert_eq!(cell.fgcolor(), Color::Rgb(0x55, 0x55, 0xFF));
    assert_eq!(cell.bgcolor(), Color::Rgb(0xAA, 0x55, 0));
}

#[test]
fn text_and_titles_never_become_escape_sequences() {
    let mut con = console();
    let mut terminal = Emulated::new((80, 26), Palette::Ansi);
    con.printf("\x1B[2J\u{9B}2J\u{202E}\x0E");
    let written = terminal.show(con.screen(), "a\x07\x1B[2J\u{9C}b");
    assert!(
        written.contains("←[2J") && !written.contains(['\u{9B}', '\u{9C}', '\u{202E}', '\x0E'])
    );
    assert!(written.contains("\x1B]0;a\u{FFFD}\u{FFFD}[2J\u{FFFD}b\x07"), "{written:?}");
    assert_eq!(written.matches("\x1B[2J").count(), 1, "only the first paint clears");
}

#[test]
fn the_title_goes_under_the_picture_and_is_cut_to_fit() {
    let con = console();
    let mut terminal = Emulated::new((81, 30), Palette::Ansi);
    terminal.show(con.screen(), &"蛇".repeat(50));
    assert_eq!([terminal.row(25), terminal.row(26)], ["蛇".repeat(40), String::new()]);
    terminal.show(con.screen(), "Paused");
    assert_eq!(terminal.row(25), "Paused");
}

#[test]
fn the_cropped_row_is_the_one_where_nothing_happens() {
    let mut con = console();
    let mut terminal = Emulated::new((80, 24), Palette::Ansi);
    let mut edges_after = |row, text: &str| {
        con.gotoxy(1, row);
        con.printf(text);
        terminal.show(con.screen(), "");
        format!("{}/{}", terminal.row(0), terminal.row(23))
    };
    assert_eq!(edges_after(1, "top"), "top/");
    assert_eq!(edges_after(25, "low"), "/low");
    assert_eq!(edges_after(12, "middle"), "/low");
    assert_eq!(edges_after(1, "TOP"), "TOP/");
    assert_eq!(edges_after(25, "LOW"), "/LOW");
    assert_eq!(edges_after(25, "   "), "TOP/");
    let scrolling: String = (1..=40).map(|line| format!("\n{line}")).collect();
    assert_eq!(edges_after(1, &scrolling), "17/40");
}

#[test]
fn a_bitmap_is_drawn_in_blocks_where_they_fit_and_else_in_braille() {
    let mut con = console();
    con.draw_page(0, 0, &[0b0001, 0b1110, 0b0011, 0, 0, 0b1000]);
    con.draw_page(7, 127, &[0x80]);
    for (size, first, last) in
        [((128, 32), "▀▄█", "▄"), ((127, 32), "⢱⠃⢀", ""), ((64, 16), "⢱⠃⢀", "⢀")]
    {
        let mut terminal = Emulated::new(size, Palette::Ansi);
        terminal.show(con.screen(), "");
        assert_eq!([&terminal.row(0), terminal.row(size.1 - 1).trim_start()], [first, last]);
    }
    assert!(layout::shortage(con.screen(), (63, 16)).unwrap().ends_with("needs 64x16"));
}

#[test]
fn the_notice_fits_a_terminal_of_any_size() {
    for size in [(1, 1), (2, 3), (7, 2), (79, 24), (200, 23)] {
        let view = Layout::default().update(console().screen(), size, "").unwrap();
        assert!(view.rows.len() <= size.1 && view.rows.iter().all(|row| row.len() == size.0));
    }
}
