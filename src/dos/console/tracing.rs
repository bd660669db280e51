//! What a program does, call by call, for those who step through it.

use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use super::{Console, Observer, Origin, Pausing, Traced};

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
    pub(crate) fn report_pausing(&self, pausing: Pausing) {
        self.observers.each(|observer| observer.pausing(pausing));
    }

    #[inline]
    pub(crate) fn follows_origins(&self) -> bool {
        let follows = |observer: &Rc<RefCell<dyn Observer>>| observer.borrow().follows_origins();
        self.observers.follow_printing() && self.observers.all.iter().any(follows)
    }

    pub(crate) fn report_origin(&self, origin: Origin) {
        self.observers.each(|observer| observer.origin(origin));
    }
}
