//! What a program does, call by call, for those who step through it.

use std::any::Any;
use std::fmt;
use std::panic::Location;

use super::{Console, Traced};

impl Console {
    /// Hands `remark` to the observers. The Console does not look at it.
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

    /// A watch point: offers a port's data for a picture.
    #[track_caller]
    pub(crate) fn watch(&self, data: &dyn Any) {
        self.remark(data);
    }
}
