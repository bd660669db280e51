//! Finds the stream that a `FILE *` or a handle stands for.

use super::call::Call;
use super::end::End;
use super::error::Errno;
use super::files::STDOUT;
use super::interrupts::must_wait;
use super::state::State;
use super::wide;
use crate::dos::console::{ReadKind, Until, Warning};

/// `sizeof(FILE)`.
const FILE_SIZE: usize = 16;
/// The handle of a pointer that is no `FILE *`. Nothing can be read from it or written to it.
const NO_HANDLE: usize = usize::MAX;
/// After this many failed reads in a row, the program is taken to be in an endless loop.
const PATIENCE: u32 = 50_000;

/// The handle of the `FILE` at an address.
#[inline]
pub(super) fn handle_at(linear: usize, state: &State) -> usize {
    let offset = linear.checked_sub(state.variables.streams.linear());
    offset.filter(|offset| offset % FILE_SIZE == 0).map_or(NO_HANDLE, |offset| offset / FILE_SIZE)
}

impl Call<'_> {
    /// Takes a `FILE *` argument and returns its handle. It warns if the file is not open.
    pub(super) fn file(&mut self) -> usize {
        let pointer = self.pointer();
        let handle = handle_at(pointer.linear(), self.state);
        // In the 32-bit models, `stdprn` is the slot after the last, which is never open.
        if handle == self.state.files.capacity() {
            self.con.warn_once(Warning::Unattached);
        } else if self.state.files.get(handle).is_err() {
            let (state, advice) = if pointer.is_null() {
                ("a null pointer", "`fopen` returns NULL when it cannot open the file")
            } else {
                ("a file that is not open", "it has been closed, or was never opened")
            };
            // Closing a file twice, or one that did not open, does no harm, so it gets no warning.
            if self.name != "fclose" {
                self.warn(&format!("`{}` is given {state}", self.name), advice);
            }
        }
        handle
    }

    /// An `int` argument that is a handle.
    pub(super) fn handle(&mut self) -> usize {
        usize::try_from(self.int()).unwrap_or(NO_HANDLE)
    }

    /// The `FILE *` of a file that has been opened, or NULL with `errno` set.
    pub(super) fn file_pointer(&mut self, opened: Result<usize, Errno>) -> Result<u64, End> {
        let streams = self.state.variables.streams;
        self.or_errno(opened.map(|handle| streams.plus(handle * FILE_SIZE).bits()), 0)
    }

    /// A string argument that is a file's name.
    pub(super) fn path(&mut self) -> Result<String, End> {
        // A name that is cut here is still too long for any file.
        const MAX_BYTES: usize = 1 << 16;
        let at = self.pointer();
        let text = self.text_at(at, MAX_BYTES)?;
        Ok(wide::decode(self, self.view(&text)))
    }

    /// Whether an interrupt handler or another thread must run before the call can read from this handle.
    pub(super) fn is_interrupted(&mut self, handle: usize) -> Result<bool, End> {
        let is_keyboard = self.state.files.get(handle).is_ok_and(|stream| stream.needs_keys());
        Ok(is_keyboard && self.waits_for_typing()?)
    }

    pub(super) fn waits_for_typing(&mut self) -> Result<bool, End> {
        match self.con.read_patience() {
            None => must_wait(self, Until::Line),
            Some(0) => Ok(false),
            Some(ms) => {
                let deadline = self.con.elapsed_ms() + ms;
                self.waits_for_input(Until::Line, ReadKind::Peek, Some(deadline))
            }
        }
    }

    /// Before a read that skips blanks: if the typed line has nothing else left, that read will
    /// wait for the next one.
    pub(super) fn drop_blank_rest(&mut self, handle: usize) {
        if let Ok(stream) = self.state.files.get(handle) {
            stream.drop_blank_rest();
        }
    }

    /// Counts reads in a row that made no progress, and warns when a loop seems stuck on them.
    pub(super) fn note_read(&mut self, is_stuck: bool, advice: &str) {
        self.state.stuck_reads =
            if is_stuck { self.state.stuck_reads.saturating_add(1) } else { 0 };
        if self.state.stuck_reads == PATIENCE {
            self.warn("this read fails again and again, and the program does not notice", advice);
        }
    }

    pub(super) fn get(&mut self, handle: usize) -> Result<Option<u8>, End> {
        match self.state.files.get(handle) {
            Ok(stream) => Ok(stream.read(self.con)?),
            Err(_) => Ok(None),
        }
    }

    pub(super) fn unget(&mut self, handle: usize, byte: u8) -> bool {
        self.state.files.get(handle).is_ok_and(|stream| stream.unread(byte))
    }

    /// Appends up to `most` bytes, and stops after the byte `last`.
    pub(super) fn get_many(
        &mut self,
        handle: usize,
        most: usize,
        last: Option<u8>,
        out: &mut Vec<u8>,
    ) -> Result<(), End> {
        if let Ok(stream) = self.state.files.get(handle) {
            stream.read_into(out, most, last, self.con)?;
        }
        Ok(())
    }

    /// Shows what Borland's `cout` has held back. False if it cannot be written.
    pub(super) fn release_held_output(&mut self) -> Result<bool, End> {
        let mut held = std::mem::take(&mut self.state.held_output);
        let is_written = held.is_empty() || self.put(STDOUT, &held)?;
        held.clear();
        self.state.held_output = held;
        Ok(is_written)
    }

    /// False, with `errno` set, if the bytes cannot be written.
    pub(super) fn put(&mut self, handle: usize, bytes: &[u8]) -> Result<bool, End> {
        match self.state.files.write(handle, bytes, self.con)? {
            Ok(()) => Ok(true),
            Err(error) => self.fail_to_write(error).map(|()| false),
        }
    }

    pub(super) fn fail_to_write(&mut self, error: Errno) -> Result<(), End> {
        if error == Errno::OutOfTurn {
            let advice = "call `fseek` between them, as in `fseek(file, 0L, SEEK_CUR)`";
            self.warn("this write comes straight after a read, so nothing is written", advice);
        }
        self.set_errno(error)
    }
}
