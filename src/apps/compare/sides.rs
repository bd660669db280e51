//! The two sides, as indexes of everything that comes in twos.

pub(super) const C: usize = 0;
pub(super) const RUST: usize = 1;
pub(super) const SIDE_NAMES: [&str; 2] = ["C", "Rust"];

/// What stands in place of a function that `side` lacks.
pub(super) fn no_partner(side: usize) -> String {
    format!("No partner: the {} has no function of this name.", SIDE_NAMES[side])
}
