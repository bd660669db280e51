//! The system's compiler where it cannot be used: its bridge to the child needs Unix.

use super::Refusal;
use crate::Console;
use crate::host::Shutdown;
use crate::turbo_c::run::{Conditions, Failure, Sources};

const NEEDS_UNIX: &str =
    "The system's compiler can be used only on Unix: Linux, macOS or WSL, with gcc or clang.";

/// There can be none.
pub(crate) enum NativeBinary {}

impl NativeBinary {
    pub(crate) fn is_cplusplus(&self) -> bool {
        match *self {}
    }

    pub(crate) fn run(&self, _: &mut Console, _: &Conditions) -> Result<(), Failure> {
        match *self {}
    }
}

pub(crate) fn build(_: &Sources, _: &Shutdown) -> Result<NativeBinary, Refusal> {
    Err(Refusal::NoCompiler(NEEDS_UNIX.to_owned()))
}
