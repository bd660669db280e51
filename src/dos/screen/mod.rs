//! The screen as data: cells and a cursor, or pixels. Positions here count from 0.

pub(crate) mod braille;
mod cell;
mod cells;
pub mod color;
pub(crate) mod cp437;
#[cfg(any(feature = "terminal", feature = "apps"))]
pub(crate) mod dots;
mod drawing;
mod loaded_font;
#[cfg(any(feature = "terminal", feature = "apps"))]
mod oled;
mod pixels;
mod pointer;
mod rect;
#[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
pub(crate) mod wrap;

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub use cell::Cell;
pub(crate) use cell::Glyph;
use cells::Cells;
pub(crate) use drawing::Drawing;
pub(crate) use loaded_font::{Lines, LoadedFont};
#[cfg(any(feature = "terminal", feature = "apps"))]
pub(crate) use oled::{OLED_COLOR, OLED_HEIGHT, OLED_WIDTH};
pub(crate) use pixels::{Device, Format, PALETTE, Pixels, high_color};
pub(crate) use pointer::Pointer;
#[cfg(feature = "apps")]
pub(crate) use pointer::PointerShape;
pub(crate) use rect::Rect;

/// A cell of text mode in pixels.
pub(crate) const CELL_WIDTH: usize = 9;
pub(crate) const CELL_HEIGHT: usize = 16;

/// The largest screen that a program can ask for, in columns and rows.
pub(crate) const MAX_SIZE: (usize, usize) = (250, 100);

/// The look of the text cursor, as set by Turbo C's `_setcursortype`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CursorShape {
    /// `_NOCURSOR`
    Hidden,
    /// `_SOLIDCURSOR`: the whole cell.
    Solid,
    /// `_NORMALCURSOR`: an underline.
    #[default]
    Normal,
}

/// What the display shows: rows of characters with their colours and a cursor, or the pixels of
/// a graphics mode.
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    columns: usize,
    rows: usize,
    cells: Cells,
    cursor: (usize, usize),
    /// The last cell has been written, and the next character scrolls first.
    pub(crate) wrap_is_due: bool,
    pub(crate) cursor_shape: CursorShape,
    /// The column and row beyond the screen where the BIOS has put the cursor, which hides it.
    pub(crate) parked_cursor: Option<[u8; 2]>,
    /// Windows reads an attribute's top bit as a bright background, and DOS as blinking.
    pub(crate) bright_backgrounds: bool,
    /// The characters of bytes 128 to 255, in a code page of single bytes other than CP437.
    pub(crate) upper_half: Option<&'static [char]>,
    pub(crate) font: LoadedFont,
    /// The colours of text.
    pub(crate) palette: [u32; 16],
    pub(crate) drawing: Drawing,
    /// Shown in place of the cells, which then only remember what was printed.
    pub(crate) pixels: Option<Box<Pixels>>,
    pub(crate) pointer: Option<Pointer>,
}

impl Screen {
    pub(crate) const DOS_SIZE: (usize, usize) = (80, 25);

    /// A blank screen of text that looks as this one does.
    pub(crate) fn blank_of_size(&self, size: (usize, usize)) -> Self {
        Self {
            cursor_shape: self.cursor_shape,
            bright_backgrounds: self.bright_backgrounds,
            upper_half: self.upper_half,
            font: self.font.clone(),
            palette: self.palette,
            ..Self::new(size)
        }
    }

    /// The byte that video memory holds for a cell, if the code page has a single one for it.
    pub(crate) fn byte_of(&self, cell: Cell) -> Option<u8> {
        match (cell.glyph(), self.upper_half) {
            (Glyph::Byte(byte @ ..128), _) | (Glyph::Byte(byte), None) => Some(byte),
            (_, None) => None,
            (_, Some(chars)) => {
                let ch = cell.char()?;
                // A byte with no character in the code page is a control in its table.
                let is_unassigned = ch == char::REPLACEMENT_CHARACTER;
                let matches = |&known: &char| known == ch || (is_unassigned && known.is_control());
                chars.iter().position(matches).map(|index| 128 + index as u8)
            }
        }
    }

    /// A blank screen. The size is clamped to what is supported.
    pub(crate) fn new((columns, rows): (usize, usize)) -> Self {
        let (columns, rows) = (columns.clamp(2, MAX_SIZE.0), rows.clamp(1, MAX_SIZE.1));
        Self {
            columns,
            rows,
            cells: Cells::new(Cell::blank(Cell::NORMAL), columns * rows),
            cursor: (0, 0),
            wrap_is_due: false,
            cursor_shape: CursorShape::Normal,
            parked_cursor: None,
            bright_backgrounds: false,
            upper_half: None,
            font: LoadedFont::default(),
            palette: PALETTE,
            drawing: Drawing::default(),
            pixels: None,
            pointer: None,
        }
    }

    pub(crate) fn can_be((columns, rows): (usize, usize)) -> bool {
        (2..=MAX_SIZE.0).contains(&columns) && (1..=MAX_SIZE.1).contains(&rows)
    }

    /// The number of columns and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    /// The width and height of its picture in pixels.
    pub(crate) fn picture_size(&self) -> (usize, usize) {
        match &self.pixels {
            Some(pixels) => pixels.size(),
            None => (self.columns * CELL_WIDTH, self.rows * CELL_HEIGHT),
        }
    }

    /// The characters as Unicode: a line for every row, with trailing spaces trimmed. In a graphics
    /// mode they are what was printed, without what was drawn.
    pub fn text(&self) -> String {
        let mut text = String::new();
        if let Some(pixels) = self.pixels.as_ref().filter(|pixels| pixels.device == Device::Oled) {
            for y in 0..pixels.size().1 {
                text.extend(pixels.row(y).iter().map(|&index| if index == 0 { '.' } else { '#' }));
                text.push('\n');
            }
            return text;
        }
        for row in 0..self.rows {
            text.extend(self.row(row).iter().filter_map(|cell| cell.char()));
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }

    /// The cell in column `x` of row `y`, both counted from 1, if that is on the screen.
    ///
    /// ```
    /// use turbosnake::{Console, color};
    ///
    /// let mut con = Console::builder().headless();
    /// con.write_at(80, 25, color::on(color::YELLOW, color::BLUE), '♥');
    /// let cell = con.screen().cell_at(80, 25).unwrap();
    /// assert_eq!((cell.char(), cell.background()), (Some('♥'), color::BLUE));
    /// assert_eq!(con.screen().cell_at(81, 25), None);
    /// ```
    pub fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        let index = |n: i32| usize::try_from(n).ok()?.checked_sub(1);
        self.cell(index(x)?, index(y)?)
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(0, 0, self.columns, self.rows)
    }

    /// The cursor's column and row. It is always on the screen.
    pub(crate) fn cursor(&self) -> (usize, usize) {
        self.cursor
    }

    pub(crate) fn move_cursor(&mut self, column: usize, row: usize) {
        self.cursor = (column.min(self.columns - 1), row.min(self.rows - 1));
        self.wrap_is_due = false;
        self.parked_cursor = None;
    }

    pub(crate) fn shows_cursor(&self) -> bool {
        self.cursor_shape != CursorShape::Hidden && self.parked_cursor.is_none()
    }

    /// Takes the cells and the cursor of another screen, as far as they fit.
    pub(crate) fn copy_text_of(&mut self, other: &Self) {
        let shared = Rect::new(0, 0, self.columns.min(other.columns), self.rows.min(other.rows));
        self.paste(shared, other.copy(shared));
        self.move_cursor(other.cursor.0, other.cursor.1);
        self.drawing = other.drawing.clone();
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn row(&self, row: usize) -> &[Cell] {
        &self.cells[row * self.columns..][..self.columns]
    }

    fn row_mut(&mut self, row: usize) -> &mut [Cell] {
        &mut self.cells[row * self.columns..][..self.columns]
    }

    pub(crate) fn cell(&self, column: usize, row: usize) -> Option<Cell> {
        (column < self.columns && row < self.rows).then(|| self.cells[row * self.columns + column])
    }

    /// The text and background colours that `attribute` stands for, and whether it blinks.
    pub(crate) fn colors(&self, attribute: u8) -> (u8, u8, bool) {
        Cell::colors(attribute, self.bright_backgrounds)
    }

    /// Writes one cell, or two for the left half of a wide character. What does not fit is
    /// dropped, and a wide character that loses one half loses the other too.
    #[inline(always)]
    pub(crate) fn put(&mut self, column: usize, row: usize, cell: Cell) {
        if column >= self.columns || row >= self.rows {
            return;
        }
        if !self.drawing.is_empty() {
            self.drawing.wipe(Rect::new(column, row, 1, 1));
        }
        let old = std::mem::replace(&mut self.cells[row * self.columns + column], cell);
        if !matches!((old.glyph(), cell.glyph()), (Glyph::Byte(_), Glyph::Byte(_))) {
            self.pair_halves(column, row, cell);
        }
    }

    /// Writes bytes along a row that has room for them. With no `attribute`, each cell keeps its own.
    pub(crate) fn put_bytes(
        &mut self,
        column: usize,
        row: usize,
        bytes: &[u8],
        attribute: Option<u8>,
    ) {
        if !self.drawing.is_empty() {
            self.drawing.wipe(Rect::new(column, row, bytes.len(), 1));
        }
        let cells = self.row_mut(row);
        let mut had_halves = false;
        for (cell, &byte) in cells[column..].iter_mut().zip(bytes) {
            had_halves |= !matches!(cell.glyph(), Glyph::Byte(_));
            *cell = Cell::new(Glyph::Byte(byte), attribute.unwrap_or(cell.attribute()));
        }
        if had_halves {
            erase_lone_halves(cells);
        }
    }

    fn pair_halves(&mut self, column: usize, row: usize, written: Cell) {
        let cells = self.row_mut(row);
        if let (Glyph::Left(ch), Some(next)) = (written.glyph(), cells.get_mut(column + 1)) {
            *next = Cell::new(Glyph::Right(ch), written.attribute());
        }
        erase_lone_halves(cells);
    }

    pub(crate) fn set_attribute(&mut self, column: usize, row: usize, attribute: u8) {
        if let Some(cell) = self.cell(column, row) {
            self.row_mut(row)[column] = cell.with_attribute(attribute);
        }
    }

    /// The cells of `area`, which must lie on the screen, row by row.
    pub(crate) fn copy(&self, area: Rect) -> Vec<Cell> {
        let rows = (area.top..area.bottom).map(|row| &self.row(row)[area.left..area.right]);
        rows.flatten().copied().collect()
    }

    /// Moves whole `rows` up by `lines`, and fills those that they leave with `blank`.
    pub(crate) fn scroll_rows(&mut self, rows: std::ops::Range<usize>, lines: usize, blank: Cell) {
        let lost = lines.min(rows.len()) * self.columns;
        self.cells.shift(rows.start * self.columns..rows.end * self.columns, lost, blank);
        if !self.drawing.is_empty() {
            self.drawing.scroll(rows, lines);
        }
    }

    /// Fills `area`, which must lie on the screen, row by row from `cells`.
    pub(crate) fn paste(&mut self, area: Rect, cells: impl IntoIterator<Item = Cell>) {
        if !self.drawing.is_empty() {
            self.drawing.wipe(area);
        }
        let mut cells = cells.into_iter();
        for row in area.top..area.bottom {
            let row = self.row_mut(row);
            for (place, cell) in row[area.left..area.right].iter_mut().zip(&mut cells) {
                *place = cell;
            }
            erase_lone_halves(row);
        }
    }
}

fn erase_lone_halves(row: &mut [Cell]) {
    for column in 0..row.len() {
        let glyph_at = |column: usize| row.get(column).map(|cell| cell.glyph());
        let whole = match row[column].glyph() {
            Glyph::Left(ch) => glyph_at(column + 1) == Some(Glyph::Right(ch)),
            Glyph::Right(ch) => glyph_at(column.wrapping_sub(1)) == Some(Glyph::Left(ch)),
            Glyph::Byte(_) | Glyph::Foreign(_) => true,
        };
        if !whole {
            row[column] = Cell::blank(row[column].attribute());
        }
    }
}

/// The rows as text, then each place where the attribute changes, so that `assert_eq!` reads well.
impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (column, row) = (self.cursor.0 + 1, self.cursor.1 + 1);
        let shape = self.cursor_shape;
        writeln!(f, "{}x{}, {shape:?} cursor at {column},{row}", self.columns, self.rows)?;
        f.write_str(&self.text())?;
        if let Some(pixels) = &self.pixels {
            let hash = BuildHasherDefault::<DefaultHasher>::new()
                .hash_one((pixels.bytes(), pixels.palette));
            writeln!(f, "{:?} pixels, whose hash is {hash:016X}", pixels.size())?;
        }
        let mut attribute = Cell::NORMAL;
        for (index, cell) in self.cells.iter().enumerate() {
            if cell.attribute() != attribute {
                attribute = cell.attribute();
                let (column, row) = (index % self.columns + 1, index / self.columns + 1);
                writeln!(f, "from {column},{row}: attribute {attribute:02X}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Console, KeyScript};

    /// The top two rows of an 8-column screen after each text is printed at its column of row 1.
    fn after(texts: &[(i32, &str)]) -> String {
        let mut con = Console::headless(KeyScript::default(), 1);
        con.resize((8, 2));
        for &(column, text) in texts {
            con.gotoxy(column, 1);
            con.printf(text);
        }
        con.screen().text()
    }

    #[test]
    fn overwriting_half_of_a_wide_character_blanks_the_other() {
        assert_eq!(after(&[(1, "贪吃蛇"), (3, "x")]), "贪x 蛇\n\n");
        assert_eq!(after(&[(1, "贪吃蛇"), (4, "x")]), "贪 x蛇\n\n");
        assert_eq!(after(&[(1, "蛇蛇蛇"), (2, "蛇")]), " 蛇 蛇\n\n");
    }

    #[test]
    fn a_wide_character_in_the_last_column_moves_to_the_next_row() {
        assert_eq!(after(&[(7, "蛇x")]), "      蛇\nx\n");
        assert_eq!(after(&[(7, "蛇"), (8, "吃")]), "\n吃\n");
    }

    #[test]
    fn a_rectangle_through_a_wide_character_leaves_no_half() {
        let mut con = Console::headless(KeyScript::default(), 1);
        con.printf("贪吃蛇!");
        assert!(con.movetext(2, 1, 5, 1, 1, 2));
        con.window(4, 1, 5, 1);
        con.clrscr();
        assert!(con.screen().text().starts_with("贪    !\n 吃\n"), "{:?}", con.screen());
    }
}
