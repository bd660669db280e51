//! A file on disk with one position, for reading and writing in any order.

use std::cell::RefCell;
use std::io::{self, Read, SeekFrom};
use std::rc::Rc;
use std::time::SystemTime;

use super::allowance::Allowance;
use super::journal::Journal;
use crate::disk::{Metadata, OpenFile};
use crate::turbo_c::libc::error::Errno;

const BUFFER_BYTES: usize = 4096;
/// The largest position that a 32-bit `long` can name.
const LONGEST_FILE: u64 = i32::MAX as u64;

/// A real file, which the copies of a run share. It is `None` once it has been closed.
#[derive(Clone)]
pub(super) struct SharedFile(Rc<RefCell<Option<Box<dyn OpenFile>>>>);

impl SharedFile {
    pub(super) fn new(file: Box<dyn OpenFile>) -> Self {
        Self(Rc::new(RefCell::new(Some(file))))
    }

    fn with<T>(
        &self,
        operation: impl FnOnce(&mut dyn OpenFile) -> io::Result<T>,
    ) -> Result<T, Errno> {
        Ok(operation(self.0.borrow_mut().as_deref_mut().ok_or(Errno::BadHandle)?)?)
    }
}

#[derive(Clone)]
pub(in crate::turbo_c::libc) struct Buffered {
    file: SharedFile,
    journal: Journal,
    /// What was read ahead, or else what is yet to be written.
    buffer: Vec<u8>,
    is_unwritten: bool,
    /// The position of the buffer's first byte.
    start: u64,
    /// The position within the buffer.
    at: usize,
}

impl Buffered {
    pub(super) fn new(file: SharedFile, journal: Journal) -> Self {
        Self { file, journal, buffer: Vec::new(), is_unwritten: false, start: 0, at: 0 }
    }

    fn on_file<T: Clone + 'static>(
        &self,
        operation: impl FnOnce(&mut dyn OpenFile) -> io::Result<T>,
    ) -> Result<T, Errno> {
        self.journal.once(|_| 0, || self.file.with(operation))
    }

    pub fn duplicate(&mut self) -> Result<Self, Errno> {
        self.flush()?;
        let file = self.on_file(|file| file.duplicate().map(SharedFile::new))?;
        let mut copy = Self::new(file, self.journal.clone());
        copy.start = self.start;
        Ok(copy)
    }

    pub fn position(&self) -> u64 {
        self.start + self.at as u64
    }

    pub fn metadata(&mut self) -> Result<Metadata, Errno> {
        self.flush()?;
        self.on_file(|file| file.metadata())
    }

    pub fn seek(&mut self, position: u64) -> Result<(), Errno> {
        self.flush()?;
        self.start = Some(position).filter(|&at| at <= LONGEST_FILE).ok_or(Errno::Invalid)?;
        Ok(())
    }

    /// The next bytes, without taking them. There are none at the end of the file.
    #[inline]
    pub fn ahead(&mut self) -> Result<&[u8], Errno> {
        if self.at_hand().is_empty() {
            self.read_ahead()?;
        }
        Ok(self.at_hand())
    }

    fn read_ahead(&mut self) -> Result<(), Errno> {
        self.flush()?;
        let mut buffer = std::mem::take(&mut self.buffer);
        let read = |file: &mut dyn OpenFile| {
            file.seek(SeekFrom::Start(self.start))?;
            buffer.reserve(BUFFER_BYTES);
            file.take(BUFFER_BYTES as u64).read_to_end(&mut buffer)?;
            Ok(buffer)
        };
        self.buffer = self.journal.once(Vec::len, || self.file.with(read))?;
        Ok(())
    }

    /// What has been read ahead.
    #[inline]
    pub(super) fn at_hand(&self) -> &[u8] {
        self.buffer.get(self.at..).unwrap_or_default()
    }

    /// Takes some of the bytes that are [`ahead`](Self::ahead), and returns the last that has been taken.
    #[inline]
    pub fn consume(&mut self, count: usize) -> Option<u8> {
        self.at += count;
        self.buffer.get(self.at.wrapping_sub(1)).copied()
    }

    /// Goes back over the byte that was read last, if it is this one.
    pub(super) fn step_back(&mut self, byte: u8) -> bool {
        let is_last = !self.is_unwritten && self.consume(0) == Some(byte);
        self.at -= usize::from(is_last);
        is_last
    }

    /// Does a write that only adds to the buffer. For any other it does nothing, and returns false.
    #[inline(always)]
    pub(super) fn hold(&mut self, bytes: &[u8], left: &mut Allowance) -> bool {
        let end = self.at + bytes.len();
        let fits = self.is_unwritten
            && end < BUFFER_BYTES
            && self.start + end as u64 <= LONGEST_FILE
            && left.covers(bytes.len() as u64)
            && left.spend(bytes.len() as u64).is_ok();
        if fits {
            self.buffer.extend_from_slice(bytes);
            self.at = end;
        }
        fits
    }

    pub fn write(&mut self, bytes: &[u8], append: bool, left: &mut Allowance) -> Result<(), Errno> {
        if !self.is_unwritten {
            let length = self.metadata()?.length;
            if append {
                self.start = length;
            }
            // Writing after a seek past the end fills the gap, so the gap counts against the limit
            // too.
            left.spend(self.start.saturating_sub(length))?;
        }
        if self.position() + bytes.len() as u64 > LONGEST_FILE {
            return Err(Errno::NoSpace);
        }
        left.spend(bytes.len() as u64)?;
        self.buffer.extend_from_slice(bytes);
        self.at = self.buffer.len();
        self.is_unwritten = true;
        if self.at >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    pub fn set_length(&mut self, length: u64, left: &mut Allowance) -> Result<(), Errno> {
        if length > LONGEST_FILE {
            return Err(Errno::Invalid);
        }
        left.spend(length.saturating_sub(self.metadata()?.length))?;
        self.on_file(|file| file.set_length(length))
    }

    pub fn set_modified(&mut self, time: SystemTime) -> Result<(), Errno> {
        self.flush()?;
        self.on_file(|file| file.set_modified(time))
    }

    pub fn flush(&mut self) -> Result<(), Errno> {
        let mut written = Ok(());
        if std::mem::take(&mut self.is_unwritten) {
            written = self.on_file(|file| {
                file.seek(SeekFrom::Start(self.start))?;
                file.write_all(&self.buffer)
            });
        }
        self.start = self.position();
        self.at = 0;
        self.buffer.clear();
        self.buffer.shrink_to(2 * BUFFER_BYTES);
        written
    }
}

impl Drop for Buffered {
    fn drop(&mut self) {
        // An error cannot be reported here: the program has ended, or `fclose` has told it already.
        let _ = self.flush();
        let _ = self.journal.once(
            |_| 0,
            || {
                self.file.0.take();
                Ok(())
            },
        );
    }
}
