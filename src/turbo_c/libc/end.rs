//! How a run ends.

use turbosnake_cc::Fault;

use crate::Stop;

/// Why a program goes no further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// It returned from `main`, or called `exit`, with this status.
    Exit(i32),
    /// It crashed, for this reason. What DOS would have printed is on the screen already.
    Crash(String),
    /// Its threads will wait for ever. After the cause comes what each of them waits for.
    Deadlock(String, Vec<String>),
    Stop(Stop),
}

impl From<Stop> for End {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<Fault> for End {
    fn from(fault: Fault) -> Self {
        Self::Crash(fault.to_string())
    }
}
