//! Printing the bytes of a C program.

use crate::dos::console::Console;
use crate::dos::console::output::Channel;

impl Console {
    /// `printf` for bytes in the program's code page.
    #[track_caller]
    pub(crate) fn printf_bytes(&mut self, bytes: &[u8]) {
        self.write_bytes(Channel::Stdout, bytes, "printf");
    }

    /// Prints as DOS itself does, where `\n` moves down without going to the first column.
    pub(super) fn print_untranslated(&mut self, bytes: &[u8]) {
        self.write_bytes(Channel::Teletype, bytes, "printf");
    }
}
