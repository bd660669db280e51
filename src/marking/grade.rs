//! One program's result.

use super::class::Entry;

/// What the reports keep of a program.
pub(crate) struct Grade {
    pub(crate) entry: Entry,
    /// For each case, whether it passed.
    pub(crate) passes: Vec<bool>,
    /// The reason for the first case that failed.
    pub(crate) cause: Option<String>,
}

impl Grade {
    pub(crate) fn passed(&self) -> usize {
        self.passes.iter().filter(|&&passed| passed).count()
    }
}
