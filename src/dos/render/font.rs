//! The glyphs. `font/README.md` says where they come from and how they are stored.

use crate::dos::screen::braille;
use crate::dos::screen::{CELL_HEIGHT as GLYPH_HEIGHT, Cell, Glyph, Lines, LoadedFont, cp437};

static NARROW: &[u8; 256 * GLYPH_HEIGHT] = include_bytes!("../../../font/vga-8x16.bin");
static MEDIUM: &[u8; 256 * 14] = include_bytes!("../../../font/vga-8x14.bin");
static SMALL: &[u8; 256 * 8] = include_bytes!("../../../font/vga-8x8.bin");
static WIDE: &[u8] = include_bytes!("../../../font/wide-16x16.bin");
static ALPHABETS: &[u8] = include_bytes!("../../../font/alphabets-8x16.bin");

/// A big-endian code point, then 16 big-endian rows.
const WIDE_RECORD: usize = 2 + 2 * GLYPH_HEIGHT;

/// The glyph of each byte of CP437.
pub(crate) static BUILT_IN_FONT: [Lines; 256] = {
    let mut lines = [[0; GLYPH_HEIGHT]; 256];
    let mut at = 0;
    while at < NARROW.len() {
        let byte = at / GLYPH_HEIGHT;
        lines[byte][at % GLYPH_HEIGHT] = widened(byte as u8, NARROW[at]);
        at += 1;
    }
    lines
};

/// One row of `byte`'s glyph as nine pixels. A VGA card repeats the eighth column of C0 to DF, so
/// that lines join.
pub(crate) const fn widened(byte: u8, bits: u8) -> u16 {
    let ninth = if matches!(byte, 0xC0..=0xDF) { bits & 1 } else { 0 };
    (bits as u16) << 1 | ninth as u16
}

/// A CP437 character as 8×16 pixels: a byte a row, with the high bit on the left.
pub(crate) fn narrow_glyph(byte: u8) -> &'static [u8; GLYPH_HEIGHT] {
    &NARROW.as_chunks().0[usize::from(byte)]
}

/// A character as a graphics mode prints it: 8 pixels wide, and 8, 14 or 16 rows high.
pub(crate) fn bios_glyph(glyph: Glyph, height: usize) -> [u8; GLYPH_HEIGHT] {
    let mut rows = [0; GLYPH_HEIGHT];
    match (glyph, height) {
        (Glyph::Byte(byte), 8) => rows[..8].copy_from_slice(&SMALL[usize::from(byte) * 8..][..8]),
        (Glyph::Byte(byte), 14) => {
            rows[..14].copy_from_slice(&MEDIUM[usize::from(byte) * 14..][..14])
        }
        _ => {
            // A text cell is 9 pixels wide, so one column is dropped: the first in a wide
            // character's left half, and otherwise the last.
            let shift = u8::from(!matches!(glyph, Glyph::Left(_)));
            for (line, bits) in lines(glyph).into_iter().enumerate() {
                rows[line * height / GLYPH_HEIGHT] |= (bits >> shift) as u8;
            }
        }
    }
    rows
}

/// A dotted box, `width` pixels wide, for a character with no glyph.
fn placeholder(width: u32) -> [u32; GLYPH_HEIGHT] {
    let across: u32 = 0x1_5554 & ((1 << (width - 1)) - 1);
    let sides = 1 << across.ilog2() | 0b100;
    std::array::from_fn(|line| match line {
        2 | 12 => across,
        4 | 6 | 8 | 10 => sides,
        _ => 0,
    })
}

/// The glyph of each byte on a screen with `font`.
pub(super) fn characters(font: &LoadedFont) -> &[Lines; 256] {
    font.characters.as_ref().and_then(|all| all.first_chunk()).unwrap_or(&BUILT_IN_FONT)
}

/// How `cell` looks on a screen with `font`.
pub(super) fn lines_of(cell: Cell, font: &LoadedFont) -> Lines {
    let tile = cell.tile_index().map(|index| font.tiles.as_ref()?.get(index));
    match (tile, cell.glyph()) {
        (Some(Some(lines)), _) => *lines,
        (None, Glyph::Byte(byte)) => characters(font)[usize::from(byte)],
        (_, glyph) => lines(glyph),
    }
}

pub(super) fn lines(glyph: Glyph) -> Lines {
    match glyph {
        Glyph::Byte(byte) => BUILT_IN_FONT[usize::from(byte)],
        Glyph::Foreign(ch) => foreign(ch),
        Glyph::Left(ch) => wide(ch)[0],
        Glyph::Right(ch) => wide(ch)[1],
    }
}

fn foreign(ch: char) -> Lines {
    if braille::bits_of(Glyph::Foreign(ch)).is_some() {
        return solid_dots(Glyph::Foreign(ch));
    }
    match find::<{ 2 + GLYPH_HEIGHT }>(ALPHABETS, ch) {
        Some(rows) => std::array::from_fn(|line| u16::from(rows[line]) << 1),
        None => placeholder(9).map(|line| line as u16),
    }
}

/// Braille with each dot as a block that touches its neighbours, since it is used for pictures.
fn solid_dots(glyph: Glyph) -> Lines {
    const HALVES: [u16; 2] = [0b1_1111_0000, 0b0_0000_1111];
    std::array::from_fn(|line| {
        let y = line * braille::SIZE.1 / GLYPH_HEIGHT;
        (0..HALVES.len()).filter(|&x| braille::has_dot(glyph, x, y)).map(|x| HALVES[x]).sum()
    })
}

/// The rows of `ch` in a font of sorted records, each of which starts with its code point.
fn find<const RECORD: usize>(font: &[u8], ch: char) -> Option<&[u8]> {
    let code = u16::try_from(ch).ok()?.to_be_bytes();
    let (records, _) = font.as_chunks::<RECORD>();
    Some(&records[records.binary_search_by(|record| record[..2].cmp(&code)).ok()?][2..])
}

/// A wide character as 16×16 pixels, with the high bit on the left.
pub(crate) fn wide_glyph(ch: char) -> Option<[u16; GLYPH_HEIGHT]> {
    let (rows, _) = find::<WIDE_RECORD>(WIDE, ch)?.as_chunks();
    Some(std::array::from_fn(|line| u16::from_be_bytes(rows[line])))
}

/// The left and the right cell of a wide character.
pub(super) fn wide(ch: char) -> [Lines; 2] {
    let lines = from_wide_font(ch).or_else(|| stretched(ch)).unwrap_or_else(|| placeholder(18));
    [lines.map(|line| (line >> 9) as u16), lines.map(|line| line as u16 & 0x1FF)]
}

/// The 16 pixels of a glyph sit in the middle of 18. Box drawing extends to the edges.
fn from_wide_font(ch: char) -> Option<[u32; GLYPH_HEIGHT]> {
    let joins = ('\u{2500}'..='\u{259F}').contains(&ch);
    Some(wide_glyph(ch)?.map(|bits| {
        let bits = u32::from(bits);
        let edges = if joins { (bits & 0x8000) << 2 | bits & 1 } else { 0 };
        bits << 1 | edges
    }))
}

/// A CP437 glyph at twice its width, for symbols such as █ and ═ that GB2312 lacks.
fn stretched(ch: char) -> Option<[u32; GLYPH_HEIGHT]> {
    let lines = BUILT_IN_FONT[usize::from(cp437::from_char(ch)?)];
    Some(lines.map(|line| (0..9).map(|bit| u32::from(line >> bit & 1) * (0b11 << (2 * bit))).sum()))
}
