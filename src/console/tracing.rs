//! What a program does, call by call, for those who step through it.

use std::any::Any;
use std::fmt;
use std::panic::Location;

use super::{Console, Traced};

impl Console {
    /// Passes on something that only the program and its observers understand.
    #[track_caller]
    pub(crate) fn remark(&self, remark: &dyn Any) {
        let caller = Location::caller();
        self.observers.each(|observer| observer.remark(remark, caller, self.elapsed_ms()));
    }

    #[track_caller]
    #[inline]
    pub(super) fn trace(&self, name: &'static str, arguments: fmt::Arguments<'_>) {
        let caller = Location::caller();
        self.observers.each(|observer| {
            observer.call(Traced { name, arguments, caller }, self.screen(), self.elapsed_ms());
        });
    }
}
