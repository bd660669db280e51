//! What a program tells `compare` about itself. Other runs ignore it.

use std::any::Any;

use crate::Console;

/// A C program is about to make a call on this line of its `file`th source.
pub(crate) struct Mark {
    pub(crate) file: usize,
    pub(crate) line: usize,
}

impl Console {
    /// A watch point: offers a port's data for a picture.
    #[track_caller]
    pub(crate) fn watch(&self, data: &dyn Any) {
        self.remark(data);
    }

    pub(crate) fn mark(&self, file: usize, line: usize) {
        self.remark(&Mark { file, line });
    }
}
