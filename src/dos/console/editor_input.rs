//! Input for an editor, straight from the host. The BIOS's buffer would drop chords, and keys that
//! come quickly.

use std::iter;

use super::{Console, EditorInput, Stop, Wait};

impl Console {
    /// Waits for input, for at most `within_ms` if that is given, and takes all that has come.
    pub(crate) fn read_editor_input(
        &mut self,
        within_ms: Option<u64>,
    ) -> Result<Vec<EditorInput>, Stop> {
        let why = within_ms.map_or(Wait::Key, Wait::Delay);
        let start = self.elapsed_ms();
        let deadline = within_ms.map_or(u64::MAX, |ms| start + ms);
        let mut inputs = self.take_editor_inputs();
        if inputs.is_empty() {
            self.observers.try_each(|observer| observer.frame(self.screen(), start, why))?;
        }
        while inputs.is_empty() && self.elapsed_ms() < deadline {
            self.wait_at_host(why, deadline)?;
            inputs = self.take_editor_inputs();
        }
        Ok(inputs)
    }

    /// The columns and rows that can be read, if the display is as small as a phone's.
    pub(crate) fn narrow_size(&self) -> Option<(usize, usize)> {
        self.host.narrow_size()
    }

    fn take_editor_inputs(&mut self) -> Vec<EditorInput> {
        let now = self.elapsed_ms();
        iter::from_fn(|| self.host.take_editor_input(now)).collect()
    }
}
