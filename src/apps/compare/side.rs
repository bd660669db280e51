//! The two sides. A `Side` indexes any array of two.

use std::fmt;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    C,
    Rust,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::C, Self::Rust];

    pub(super) fn other(self) -> Self {
        match self {
            Self::C => Self::Rust,
            Self::Rust => Self::C,
        }
    }

    /// What stands in place of a function that this side lacks.
    pub(super) fn no_partner(self) -> String {
        format!("No partner: the {self} has no function of this name.")
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::C => "C",
            Self::Rust => "Rust",
        })
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
