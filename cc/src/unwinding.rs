//! The tables that tell the machine what an exception must do on its way out of each call. No
//! instruction is spent on them until something is thrown.

use crate::ids::ids;
use crate::runtime_types::RuntimeTypeId;

ids!(RegionId: Region);

/// A stretch of a function in which an exception gets one response, before those of `outer`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) response: Response,
    pub(crate) outer: Option<RegionId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Response {
    /// Runs the code at this address, which destroys something and then resumes the unwinding.
    CleanUp(u32),
    /// With no type, it catches everything.
    Catch { ty: Option<RuntimeTypeId>, handler: u32 },
    /// The region is a cleanup that another exception is running.
    Terminate,
}

#[derive(Debug, Default)]
pub(crate) struct Unwinding {
    pub(crate) regions: Vec<Region>,
    /// The address after each call that is in a region, in rising order.
    pub(crate) calls: Vec<(u32, RegionId)>,
}

impl Unwinding {
    /// The innermost region of the call that returns to `pc`.
    pub(crate) fn region_at(&self, pc: usize) -> Option<RegionId> {
        let index = self.calls.binary_search_by_key(&pc, |&(after, _)| after as usize).ok()?;
        Some(self.calls[index].1)
    }
}
