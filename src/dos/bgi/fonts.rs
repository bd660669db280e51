//! The stroked fonts. `font/README.md` says where they come from and how they are stored.

use std::sync::LazyLock;

use super::settings::{Font, Point};

const FIRST: usize = 32;
const PEN_UP: u8 = 0x80;

/// A character's strokes at size 4, where one unit is one pixel.
#[derive(Clone, Copy, Default)]
pub(super) struct StrokedGlyph {
    pub(super) width: i64,
    points: &'static [[u8; 2]],
}

static GLYPHS: LazyLock<Vec<StrokedGlyph>> = LazyLock::new(|| {
    let mut rest = include_bytes!("../../../font/stroked.bin").as_chunks().0;
    let mut glyphs = Vec::new();
    while let Some((&[width, count], after)) = rest.split_first() {
        let points;
        (points, rest) = after.split_at(count.into());
        glyphs.push(StrokedGlyph { width: width.into(), points });
    }
    glyphs
});

impl StrokedGlyph {
    /// A control character has no width and no strokes.
    pub(super) fn of(font: Font, byte: u8) -> Self {
        let place = (font as usize).checked_sub(1).zip(usize::from(byte).checked_sub(FIRST));
        place.map_or_else(Self::default, |(font, code)| GLYPHS[font * (256 - FIRST) + code])
    }

    /// The ends of each line, rightwards and up from the start of the baseline.
    pub(super) fn lines(self) -> impl Iterator<Item = [Point; 2]> {
        let point = |[x, y]: [u8; 2]| (i64::from(x as i8), i64::from(y as i8));
        let strokes = self.points.split(|&[x, _]| x == PEN_UP);
        strokes
            .flat_map(|stroke| stroke.windows(2))
            .map(move |ends| [point(ends[0]), point(ends[1])])
    }
}

/// `textheight` at size 4.
pub(super) fn height(font: Font) -> i64 {
    [8, 31, 9, 32, 32, 37, 35, 31, 35, 55, 60][font as usize]
}

/// The fraction that each size from 1 to 10 scales by.
pub(super) const SCALES: [(i32, i32); 10] =
    [(3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1)];
