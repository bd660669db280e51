//! Views as escape sequences. Only what has changed is written.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, SetCursorStyle, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType, SetTitle};
use unicode_width::UnicodeWidthChar;

use super::layout::View;
use crate::dos::screen::{Cell, CursorShape, Glyph, cp437};

const PLAIN: &str = "\x1B[0m";

#[derive(Clone, Copy)]
pub(super) enum Palette {
    /// The terminal's own 16 colours.
    Ansi,
    /// The exact colours, for a terminal that takes any.
    Vga,
}

pub(super) struct Painter {
    palette: Palette,
    shown: Option<View>,
}

impl Painter {
    pub(super) fn new(palette: Palette) -> Self {
        Self { palette, shown: None }
    }

    /// Makes the next `paint` start from a cleared terminal.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    /// The bytes that turn the last view into this one.
    pub(super) fn paint(&mut self, view: View) -> io::Result<Vec<u8>> {
        let outline = |view: &View| {
            let size = (view.rows.first().map(Vec::len), view.rows.len());
            (view.terminal, size, view.bright_backgrounds, view.colors)
        };
        let old = self.shown.take().filter(|old| outline(old) == outline(&view));
        let mut pen = Pen::new(self.palette, &view);
        if old.is_none() {
            write!(pen.out, "{PLAIN}")?;
            queue!(pen.out, Clear(ClearType::All))?;
        }
        let old_cursor = old.as_ref().and_then(|old| old.cursor);
        if old.is_none() || old_cursor.is_some() {
            queue!(pen.out, Hide)?;
        }
        for (row, cells) in view.rows.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                if old.as_ref().is_none_or(|old| old.rows[row][column] != cell) {
                    pen.cell(column, row, cell)?;
                }
            }
        }
        if old.is_none_or(|old| old.title != view.title) {
            pen.title(&view)?;
        }
        if let Some(((column, row), shape)) = view.cursor {
            pen.move_to(column, row)?;
            match shape {
                _ if old_cursor.is_some_and(|(_, old)| old == shape) => {}
                CursorShape::Solid => queue!(pen.out, SetCursorStyle::BlinkingBlock)?,
                _ => queue!(pen.out, SetCursorStyle::BlinkingUnderScore)?,
            }
            queue!(pen.out, Show)?;
        }
        self.shown = Some(view);
        Ok(pen.out)
    }
}

/// Writes cells, and leaves out the moves and colours that are in effect already.
struct Pen {
    out: Vec<u8>,
    palette: Palette,
    bright_backgrounds: bool,
    colors: [u32; 16],
    place: Option<(usize, usize)>,
    attribute: Option<u8>,
}

impl Pen {
    fn new(palette: Palette, &View { bright_backgrounds, colors, .. }: &View) -> Self {
        Self { out: Vec::new(), palette, bright_backgrounds, colors, place: None, attribute: None }
    }

    fn move_to(&mut self, column: usize, row: usize) -> io::Result<()> {
        if self.place.replace((column, row)) != Some((column, row)) {
            queue!(self.out, MoveTo(column as u16, row as u16))?;
        }
        Ok(())
    }

    fn cell(&mut self, column: usize, row: usize, cell: Cell) -> io::Result<()> {
        let (ch, cells) = match cell.glyph() {
            Glyph::Byte(byte) => (cp437::to_char(byte), 1),
            Glyph::Foreign(ch) => (printable(ch, 1), 1),
            Glyph::Left(ch) => (printable(ch, 2), 2),
            Glyph::Right(_) => return Ok(()),
        };
        self.colors(cell.attribute())?;
        if cells == 2 {
            // Terminals differ on whether a symbol such as ● covers this cell too.
            self.move_to(column + 1, row)?;
            write!(self.out, "{}", continuation(ch))?;
        }
        self.move_to(column, row)?;
        // Only CP437 is trusted to move the cursor by one column.
        let trusted = cells == 1 && cp437::from_char(ch).is_some();
        self.place = trusted.then_some((column + 1, row));
        write!(self.out, "{ch}")
    }

    fn colors(&mut self, attribute: u8) -> io::Result<()> {
        if self.attribute.replace(attribute) == Some(attribute) {
            return Ok(());
        }
        let (text, background, blinks) = Cell::colors(attribute, self.bright_backgrounds);
        write!(self.out, "\x1B[0{}", if blinks { ";5" } else { "" })?;
        for (color, base) in [(text, 30), (background, 40)] {
            let [_, red, green, blue] = self.colors[usize::from(color)].to_be_bytes();
            // ANSI has the bits for red and blue the other way round.
            let hue = color & 2 | (color & 1) << 2 | color >> 2 & 1;
            match self.palette {
                Palette::Vga => write!(self.out, ";{};2;{red};{green};{blue}", base + 8)?,
                Palette::Ansi => write!(self.out, ";{}", base + hue + color / 8 * 60)?,
            }
        }
        write!(self.out, "m")
    }

    /// Many terminals show no title, so it also goes under the picture if there is room.
    fn title(&mut self, view: &View) -> io::Result<()> {
        let title: String = view.title.chars().map(|ch| printable(ch, 2)).collect();
        queue!(self.out, SetTitle(&title))?;
        let (columns, rows) = view.terminal;
        if view.rows.len() < rows {
            let mut used = 0;
            let fitting = title.chars().take_while(|ch| {
                used += ch.width().unwrap_or(1);
                used <= columns
            });
            self.move_to(0, view.rows.len())?;
            write!(self.out, "{PLAIN}")?;
            queue!(self.out, Clear(ClearType::CurrentLine))?;
            write!(self.out, "{}", fitting.collect::<String>())?;
            self.place = None;
            self.attribute = None;
        }
        Ok(())
    }
}

/// `ch`, unless it is a control, has no width of its own or would spill out of its cells.
fn printable(ch: char, cells: usize) -> char {
    match ch.width() {
        Some(width) if (1..=cells).contains(&width) => ch,
        _ => char::REPLACEMENT_CHARACTER,
    }
}

/// What goes beside a two-cell symbol that the terminal draws in one, so that lines and walls join.
fn continuation(ch: char) -> char {
    match ch {
        '▁'..='█' | '▓' | '▔' => ch,
        '─' | '┌' | '└' | '├' | '┬' | '┴' | '┼' | '╭' | '╰' => '─',
        '━' | '┏' | '┗' | '┣' | '┳' | '┻' | '╋' => '━',
        '═' | '╔' | '╚' | '╠' | '╦' | '╩' | '╬' => '═',
        _ => ' ',
    }
}
