//! Why the system's compiler gave no program.

use crate::turbo_c::run::Failure;

pub(crate) enum Refusal {
    /// What to install.
    NoCompiler(String),
    Failed(Failure),
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
