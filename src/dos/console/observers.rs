//! The list of a run's observers.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Console, Observer, ReadKind, Stop};

#[derive(Default)]
pub(super) struct Observers {
    pub(super) all: Vec<Rc<RefCell<dyn Observer>>>,
    /// How many of them follow printing.
    of_printing: usize,
}

impl Observers {
    #[inline]
    pub(super) fn follow_printing(&self) -> bool {
        self.of_printing > 0
    }

    #[inline]
    pub(super) fn each(&self, mut tell: impl FnMut(&mut dyn Observer)) {
        for observer in &self.all {
            tell(&mut *observer.borrow_mut());
        }
    }

    pub(super) fn try_each(
        &self,
        mut tell: impl FnMut(&mut dyn Observer) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.all.iter().try_for_each(|observer| tell(&mut *observer.borrow_mut()))
    }
}

impl Console {
    /// Adds an observer.
    pub(crate) fn observe(&mut self, observer: Rc<RefCell<dyn Observer>>) {
        self.observers.of_printing += usize::from(observer.borrow().follows_printing());
        self.observers.all.push(observer);
    }

    /// Adds an observer for as long as `program` runs. A panic is returned, so that the caller can
    /// save its file before it lets the panic go on.
    pub(crate) fn observed_by<T>(
        &mut self,
        observer: Rc<RefCell<dyn Observer>>,
        program: impl FnOnce(&mut Self) -> T,
    ) -> std::thread::Result<T> {
        self.observe(observer.clone());
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| program(self)));
        let Observers { all, of_printing } = &mut self.observers;
        all.retain(|other| !Rc::ptr_eq(other, &observer));
        *of_printing = all.iter().filter(|other| other.borrow().follows_printing()).count();
        result
    }

    pub(super) fn begin_reading(&self, what: ReadKind) {
        self.observers.each(|observer| observer.reading(what, self.screen()));
    }
}
