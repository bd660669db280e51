//! Stand-ins for the bitmap fonts that Chinese programs read, which a download often leaves out.

use std::io;
use std::path::Path;

use encoding_rs::GBK;

use crate::disk::{FileSystem, OpenFile, Opening, RamDisk};
use crate::dos::render::{narrow_glyph, wide_glyph};

/// GB2312 has 94 characters in each of its areas, and both count from this byte.
const FIRST_BYTE: u8 = 0xA1;
const LAST_AREA: u8 = 0xF7;
const LAST_PLACE: u8 = 0xFE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    /// The 256 characters of the PC, in 8×16 pixels.
    Ascii,
    /// GB2312, in squares of this many pixels.
    Chinese(usize),
}

impl Font {
    /// By names such as `HZK16`, `HZ24` and `HZK48K`, whose last letter is the style.
    pub(super) fn named(path: &str) -> Option<Self> {
        let name = path.rsplit(['\\', '/', ':']).next()?.to_ascii_uppercase();
        if name == "ASC16" {
            return Some(Self::Ascii);
        }
        let rest = name.strip_prefix("HZK").or(name.strip_prefix("HZ"))?;
        let size = rest.strip_suffix(['F', 'H', 'K', 'S', 'T']).unwrap_or(rest).parse().ok()?;
        matches!(size, 12 | 14 | 16 | 24 | 32 | 40 | 48).then_some(Self::Chinese(size))
    }

    /// A file of it, which is made on `disk` the first time.
    pub(super) fn open(self, disk: &RamDisk) -> io::Result<Box<dyn OpenFile>> {
        let name = format!("{self:?}");
        let path = Path::new(&name);
        if !disk.exists(path) {
            disk.add(path, self.bytes())?;
        }
        disk.open(path, Opening::READ)
    }

    fn bytes(self) -> Vec<u8> {
        let Self::Chinese(size) = self else {
            return (0..=255).flat_map(narrow_glyph).copied().collect();
        };
        // The row, or the column, of the built-in glyph that each of this font's shows.
        let sources = Vec::from_iter((0..size).map(|at| (2 * at + 1) * 8 / size));
        let stretch = |row: u16| {
            let bits = sources.iter().fold(0, |bits, x| bits << 1 | u64::from(row >> (15 - x) & 1));
            bits << (64 - size)
        };
        let halves = Vec::from_iter((0..256).map(|half| (stretch(half << 8), stretch(half))));
        let stretched = |row: u16| {
            let [left, right] = row.to_be_bytes().map(usize::from);
            (halves[left].0 | halves[right].1).to_be_bytes()
        };
        let mut bytes = Vec::new();
        for area in FIRST_BYTE..=LAST_AREA {
            for place in FIRST_BYTE..=LAST_PLACE {
                let ch = GBK.decode_without_bom_handling(&[area, place]).0.chars().next();
                let rows = ch.and_then(wide_glyph).unwrap_or_default().map(stretched);
                for &y in &sources {
                    // A copy of a fixed length is the quicker.
                    let end = bytes.len() + size.div_ceil(8);
                    bytes.extend_from_slice(&rows[y]);
                    bytes.truncate(end);
                }
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_usual_names_are_fonts() {
        let names = ["C:\\UCDOS\\hzk16", "../HZK/Hzk24k", "hz48", "asc16"];
        let fonts = [Font::Chinese(16), Font::Chinese(24), Font::Chinese(48), Font::Ascii];
        assert_eq!(names.map(Font::named), fonts.map(Some));
        assert_eq!(["hzk", "hzk17", "hzk16.c", "hzk16\\a", "h16"].map(Font::named), [None; 5]);
    }

    #[test]
    fn a_font_has_the_length_and_the_order_of_the_real_file() {
        let [small, plain, double] = [12, 16, 32].map(|size| Font::Chinese(size).bytes());
        assert_eq!([&small, &plain, &double].map(Vec::len), [196_272, 261_696, 1_046_784]);
        // D2BB is 一, a single stroke across.
        let index = (0xD2 - 0xA1) * 94 + (0xBB - 0xA1);
        let lit_rows = |font: &[u8], size: usize| {
            let rows = font.chunks(size / 8).skip(index * size).take(size);
            rows.filter(|row| row[1] & 0xF0 == 0xF0).count()
        };
        assert_eq!((lit_rows(&plain, 16), lit_rows(&double, 32)), (1, 2));
    }
}
