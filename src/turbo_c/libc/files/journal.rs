//! The answers that the disk has given, for a debugger that runs the same statements again.
//!
//! Each operation on a file happens once. When the run comes to it again it gets the first answer,
//! so nothing is written twice, and a read finds what was in the file then.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::turbo_c::libc::error::Errno;

/// What an entry costs besides the bytes that it holds.
const ENTRY_SIZE: usize = 200;

/// The default keeps nothing, and lets every operation happen. Clones of a journal share it.
#[derive(Clone, Default)]
pub(crate) struct Journal(Option<Rc<RefCell<Entries>>>);

#[derive(Default)]
struct Entries {
    /// Each answer, with its size.
    answers: VecDeque<(Box<dyn Any>, usize)>,
    /// How many have been dropped from the front.
    forgotten: usize,
    /// The number of the next operation.
    next: usize,
    size: usize,
    is_open: bool,
}

impl Journal {
    /// One that keeps answers. It starts closed.
    pub(crate) fn keeping() -> Self {
        Self(Some(Rc::default()))
    }

    fn with<T: Default>(&self, work: impl FnOnce(&mut Entries) -> T) -> T {
        self.0.as_ref().map(|entries| work(&mut entries.borrow_mut())).unwrap_or_default()
    }

    /// While it is closed every operation fails, so a copy of a run can be dropped without its
    /// files being flushed. Returns whether it was open.
    pub(crate) fn set_open(&self, is_open: bool) -> bool {
        self.with(|entries| std::mem::replace(&mut entries.is_open, is_open))
    }

    /// The number of the next operation.
    pub(crate) fn place(&self) -> usize {
        self.with(|entries| entries.next)
    }

    /// Any place past the end is the end.
    pub(crate) fn go_to(&self, place: usize) {
        self.with(|entries| entries.next = place.min(entries.forgotten + entries.answers.len()));
    }

    pub(crate) fn forget_before(&self, place: usize) {
        self.with(|entries| {
            let count = place.saturating_sub(entries.forgotten).min(entries.answers.len());
            entries.size -= entries.answers.drain(..count).map(|(_, size)| size).sum::<usize>();
            entries.forgotten += count;
        });
    }

    /// About how many bytes it holds.
    pub(crate) fn size(&self) -> usize {
        self.with(|entries| entries.size)
    }

    /// Does `operation`, unless it has been done. `size` gives the bytes that an answer holds.
    pub(super) fn once<T: Clone + 'static>(
        &self,
        size: fn(&T) -> usize,
        operation: impl FnOnce() -> Result<T, Errno>,
    ) -> Result<T, Errno> {
        let Some(entries) = &self.0 else { return operation() };
        let entries = &mut *entries.borrow_mut();
        if !entries.is_open {
            return Err(Errno::Denied);
        }
        entries.next += 1;
        if let Some((answer, _)) = entries.answers.get(entries.next - 1 - entries.forgotten) {
            return answer.downcast_ref().cloned().unwrap_or(Err(Errno::Denied));
        }
        let answer = operation();
        let size = ENTRY_SIZE + answer.as_ref().map_or(0, size);
        entries.answers.push_back((Box::new(answer.clone()), size));
        entries.size += size;
        answer
    }
}
