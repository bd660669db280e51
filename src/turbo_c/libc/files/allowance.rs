//! How much a run may still write.

use crate::turbo_c::libc::error::Errno;

#[derive(Clone, Copy)]
pub(in crate::turbo_c::libc) struct Allowance {
    limit: u64,
    left: u64,
    has_run_out: bool,
}

impl Allowance {
    pub fn new(limit: u64) -> Self {
        Self { limit, left: limit, has_run_out: false }
    }

    #[inline]
    pub fn covers(&self, bytes: u64) -> bool {
        bytes <= self.left
    }

    #[inline]
    pub fn spend(&mut self, bytes: u64) -> Result<(), Errno> {
        if !self.covers(bytes) {
            self.has_run_out = true;
            return Err(Errno::NoSpace);
        }
        self.left -= bytes;
        Ok(())
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Whether something has been refused.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out
    }
}
