//! What a program tells `compare` about itself. Other runs ignore it.

use std::any::Any;

use crate::Console;

/// The file and line of each call that a C program is in, from `main` inwards.
pub(crate) struct Calls(pub(crate) Vec<(usize, usize)>);

impl Console {
    /// A watch point: offers a port's data for a picture.
    #[track_caller]
    pub(crate) fn watch(&self, data: &dyn Any) {
        self.remark(data);
    }
}
