//! The cells of a screen, row by row.

use std::ops::{Deref, DerefMut, Range};

use super::Cell;

/// They are the end of a longer buffer, so that scrolling them all seldom has to move any.
pub(super) struct Cells {
    buffer: Vec<Cell>,
    /// How many have scrolled away.
    lost: usize,
}

impl Cells {
    pub(super) fn new(cell: Cell, count: usize) -> Self {
        Self { buffer: vec![cell; count], lost: 0 }
    }

    /// Drops the first `count` cells of `range`, and puts as many blanks at its end.
    pub(super) fn shift(&mut self, range: Range<usize>, count: usize, blank: Cell) {
        if range.len() < self.len() {
            let cells = &mut self[range];
            let kept = cells.len() - count;
            cells.copy_within(count.., 0);
            return cells[kept..].fill(blank);
        }
        if self.lost >= self.len() {
            self.buffer.drain(..std::mem::take(&mut self.lost));
        }
        self.buffer.resize(self.buffer.len() + count, blank);
        self.lost += count;
    }
}

impl Deref for Cells {
    type Target = [Cell];

    #[inline]
    fn deref(&self) -> &[Cell] {
        &self.buffer[self.lost..]
    }
}

impl DerefMut for Cells {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Cell] {
        &mut self.buffer[self.lost..]
    }
}

impl Clone for Cells {
    fn clone(&self) -> Self {
        Self { buffer: self.to_vec(), lost: 0 }
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Cells {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_cells_count_after_much_scrolling() {
        let mut cells = Cells::new(Cell::blank(0), 6);
        for attribute in 1..=20 {
            cells.shift(0..6, 2, Cell::blank(attribute));
        }
        cells.shift(0..4, 2, Cell::blank(0));
        assert_eq!(*cells, [19, 19, 0, 0, 20, 20].map(Cell::blank));
        assert!(cells == cells.clone() && cells.buffer.len() <= 14);
    }
}
