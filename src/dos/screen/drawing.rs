//! What a Windows program has drawn over the text of its console.

use std::ops::Range;
use std::sync::Arc;

use super::{CELL_HEIGHT, CELL_WIDTH, MAX_SIZE, Rect};

/// The pixels over one cell, where there are any.
pub(crate) type Patch = [[Option<u32>; CELL_WIDTH]; CELL_HEIGHT];

/// As on Windows, writing a cell wipes what was drawn over it.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// By row and column, for the widest screen. It ends with the last that has been drawn on.
    patches: Vec<Option<Arc<Patch>>>,
}

fn index(column: usize, row: usize) -> usize {
    row * MAX_SIZE.0 + column
}

impl Drawing {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    pub(crate) fn patch(&self, column: usize, row: usize) -> Option<&Arc<Patch>> {
        self.patches.get(index(column, row))?.as_ref()
    }

    /// Draws part of a line of pixels, which must lie on the screen.
    #[cfg(feature = "apps")]
    pub(crate) fn paint(&mut self, xs: Range<usize>, y: usize, color_at: impl Fn(usize) -> u32) {
        for column in xs.start / CELL_WIDTH..xs.end.div_ceil(CELL_WIDTH) {
            let index = index(column, y / CELL_HEIGHT);
            self.patches.resize(self.patches.len().max(index + 1), None);
            let patch = Arc::make_mut(self.patches[index].get_or_insert_default());
            let left = column * CELL_WIDTH;
            for x in xs.start.max(left)..xs.end.min(left + CELL_WIDTH) {
                patch[y % CELL_HEIGHT][x - left] = Some(color_at(x));
            }
        }
    }

    #[cold]
    pub(super) fn wipe(&mut self, area: Rect) {
        for row in area.top..area.bottom {
            let patches = self.patches.iter_mut().skip(index(area.left, row));
            patches.take(area.width()).for_each(|patch| *patch = None);
        }
    }

    /// Moves whole `rows` up by `lines`.
    #[cold]
    pub(super) fn scroll(&mut self, rows: Range<usize>, lines: usize) {
        let lines = lines.min(rows.len());
        self.wipe(Rect::new(0, rows.start, MAX_SIZE.0, lines));
        self.patches.resize(self.patches.len().max(index(0, rows.end)), None);
        self.patches[index(0, rows.start)..index(0, rows.end)].rotate_left(index(0, lines));
    }

    /// About how many bytes a clone may come to take.
    #[cfg(feature = "apps")]
    pub(crate) fn bytes(&self) -> usize {
        self.patches.iter().flatten().count() * size_of::<Patch>()
    }
}
