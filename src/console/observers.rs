//! Those who watch a run.

use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use super::{Console, Observer, Reading, Stop, Traced};

#[derive(Default)]
pub(super) struct Observers(Vec<Rc<RefCell<dyn Observer>>>);

impl Observers {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(super) fn each(&self, mut tell: impl FnMut(&mut dyn Observer)) {
        self.0.iter().for_each(|observer| tell(&mut *observer.borrow_mut()));
    }

    pub(super) fn try_each(
        &self,
        mut tell: impl FnMut(&mut dyn Observer) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.0.iter().try_for_each(|observer| tell(&mut *observer.borrow_mut()))
    }
}

impl Console {
    /// Adds an observer to those that there are.
    pub(crate) fn observe(&mut self, observer: Rc<RefCell<dyn Observer>>) {
        self.observers.0.push(observer);
    }

    /// Passes on something that only the program and its observers understand.
    #[track_caller]
    pub(crate) fn remark(&self, remark: &dyn Any) {
        let caller = Location::caller();
        self.observers.each(|observer| observer.remark(remark, caller, self.elapsed_ms()));
    }

    #[track_caller]
    #[inline]
    pub(super) fn trace(&self, text: fmt::Arguments<'_>) {
        let caller = Location::caller();
        self.observers.each(|observer| {
            observer.call(Traced { text, caller }, self.screen(), self.elapsed_ms());
        });
    }

    pub(super) fn begin_reading(&self, what: Reading) {
        self.observers.each(|observer| observer.reading(what, self.screen()));
    }
}
