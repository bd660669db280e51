//! Counts the cells that a program writes, for the tests of `docs/games.md`. Other builds count
//! nothing.

#[derive(Clone, Default)]
pub(super) struct Tally(#[cfg(test)] u64);

impl Tally {
    #[inline(always)]
    pub(super) fn add(&mut self, _cells: usize) {
        #[cfg(test)]
        {
            self.0 += _cells as u64;
        }
    }
}

#[cfg(test)]
impl super::Console {
    /// How many cells the program has written, changed or not. A bitmap counts its bytes.
    pub(crate) fn cells_written(&self) -> u64 {
        self.tally.0
    }
}
