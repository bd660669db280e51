//! What a port tells `compare` about itself. Other runs ignore it.

use std::any::Any;

use crate::Console;

impl Console {
    /// A watch point: offers a port's data for a picture.
    #[track_caller]
    pub(crate) fn watch(&self, data: &dyn Any) {
        self.remark(data);
    }
}
