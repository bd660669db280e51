//! A program's open files, by handle.

mod allowance;
mod buffered;
mod drive;
mod journal;
mod mounts;
mod notice;
mod paths;
mod relocation;
mod stream;
mod wildcards;

use std::cell::RefCell;
use std::rc::Rc;

use allowance::Allowance;
use buffered::{Buffered, SharedFile};
pub(super) use drive::{Access, Drive};
pub(crate) use journal::Journal;
pub(crate) use mounts::Grant;
use notice::Notice;
pub(crate) use relocation::Layout;
pub(super) use stream::{Buffering, Device, Mode, Stream};
use turbosnake_cc::Model;

use super::error::Errno;
use crate::disk::RamDisk;
use crate::{Console, Stop};

pub(super) const STDIN: usize = 0;
pub(super) const STDOUT: usize = 1;
pub(super) const STDERR: usize = 2;
/// A handle for the keyboard as Borland's `cin` reads it. It buffers a line of its own, apart from
/// `stdin`'s.
pub(super) const OWN_LINE: usize = 1 << 30;

#[derive(Clone)]
pub(super) struct Files {
    model: Model,
    pub(super) streams: Vec<Option<Stream>>,
    own_line: Stream,
    /// Copies of a run share the one real disk.
    disk: Rc<RefCell<Drive>>,
    allowance: Allowance,
    has_told_of_full_disk: bool,
    notices: Vec<Notice>,
    journal: Journal,
}

impl Files {
    pub(super) fn new(model: Model, disk: Drive, journal: Journal) -> Self {
        let input = Access { read: true, ..Access::default() };
        let output = Access { write: true, ..Access::default() };
        let standard = [input, output, output].map(|access| (Device::Console, access));
        let mut streams: Vec<_> = standard.into();
        if model.is_16_bit() {
            // The serial port and the printer.
            streams.extend([(Device::Unattached, output), (Device::Unattached, output)]);
        }
        let open = |(device, access)| Some(Stream::new(device, access, Mode::Binary));
        let own_line = Stream::new(Device::Console, input, Mode::Binary);
        Self {
            model,
            streams: streams.into_iter().map(open).collect(),
            own_line,
            allowance: disk.allowance,
            disk: Rc::new(RefCell::new(disk)),
            has_told_of_full_disk: false,
            notices: Vec::new(),
            journal,
        }
    }

    /// Every use of the disk comes through here, so that the journal sees it.
    pub(super) fn on_disk<T: Clone + 'static>(
        &mut self,
        operation: impl FnOnce(&mut Drive) -> Result<T, Errno>,
    ) -> Result<T, Errno> {
        let (answer, allowance, notices) = self.journal.once(
            |_| 0,
            || {
                let disk = &mut *self.disk.borrow_mut();
                disk.allowance = self.allowance;
                Ok((operation(disk), disk.allowance, disk.take_notices()))
            },
        )?;
        self.allowance = allowance;
        self.notices.extend(notices);
        answer
    }

    /// Something that the user has yet to be told.
    #[inline]
    pub(super) fn take_notice(&mut self) -> Option<Notice> {
        if self.allowance.has_run_out() && !self.has_told_of_full_disk {
            self.has_told_of_full_disk = true;
            return Some(Notice::Full { limit: self.allowance.limit() });
        }
        self.notices.pop()
    }

    pub(super) fn may_have_changed(&self) -> bool {
        self.disk.borrow().is_touched
    }

    /// How many handles were open at the start.
    pub(super) fn standard_count(&self) -> usize {
        if self.model.is_16_bit() { 5 } else { 3 }
    }

    /// `FOPEN_MAX`.
    pub(super) fn capacity(&self) -> usize {
        if self.model.is_16_bit() { 20 } else { 255 }
    }

    #[inline]
    pub(super) fn get(&mut self, handle: usize) -> Result<&mut Stream, Errno> {
        match handle {
            OWN_LINE => Ok(&mut self.own_line),
            _ => self.streams.get_mut(handle).and_then(Option::as_mut).ok_or(Errno::BadHandle),
        }
    }

    pub(super) fn unused_handle(&self) -> Result<usize, Errno> {
        let is_unused = |&handle: &usize| self.streams.get(handle).is_none_or(Option::is_none);
        (0..self.capacity()).find(is_unused).ok_or(Errno::TooManyFiles)
    }

    /// Puts `stream` at `handle`, and closes any that was there.
    pub(super) fn set(&mut self, handle: usize, stream: Stream) -> Result<usize, Errno> {
        if handle >= self.capacity() {
            return Err(Errno::BadHandle);
        }
        self.streams.resize_with(self.streams.len().max(handle + 1), || None);
        self.streams[handle] = Some(stream);
        Ok(handle)
    }

    pub(super) fn open(&mut self, path: &str, access: Access, mode: Mode) -> Result<usize, Errno> {
        let handle = self.unused_handle()?;
        let stream = self.stream(path, access, mode)?;
        self.set(handle, stream)
    }

    pub(super) fn stream(
        &mut self,
        path: &str,
        access: Access,
        mode: Mode,
    ) -> Result<Stream, Errno> {
        if let Some(device) = device_named(path, self.model.is_16_bit()) {
            return Ok(Stream::new(device, access, Mode::Binary));
        }
        let file = self.on_disk(|disk| disk.open(path, access).map(SharedFile::new))?;
        let mut file = Buffered::new(file, self.journal.clone());
        let mut mode = mode;
        if self.model == Model::Unix {
            // Unix has no text mode, but a text that was saved on DOS reads as it did there.
            let converts = mode == Mode::Text && !access.write && is_dos_text(file.ahead()?);
            mode = if converts { Mode::Text } else { Mode::Binary };
            if access.append && !access.read {
                let length = file.metadata()?.length;
                file.seek(length)?;
            }
        }
        Ok(Stream::new(Device::File(file), access, mode))
    }

    pub(super) fn open_temporary(&mut self) -> Result<usize, Errno> {
        let handle = self.unused_handle()?;
        let file = self.on_disk(|_| Ok(SharedFile::new(RamDisk::unnamed_file())))?;
        let device = Device::File(Buffered::new(file, self.journal.clone()));
        let access = Access { read: true, write: true, is_temporary: true, ..Access::default() };
        self.set(handle, Stream::new(device, access, Mode::Binary))
    }

    pub(super) fn write(
        &mut self,
        handle: usize,
        bytes: &[u8],
        con: &mut Console,
    ) -> Result<Result<(), Errno>, Stop> {
        match self.streams.get_mut(handle) {
            Some(Some(stream)) => stream.write(bytes, &mut self.allowance, con),
            _ => Ok(Err(Errno::BadHandle)),
        }
    }

    /// See [`Stream::hold`].
    #[inline(always)]
    pub(super) fn hold(&mut self, handle: usize, bytes: &[u8]) -> bool {
        let stream = self.streams.get_mut(handle).and_then(Option::as_mut);
        stream.is_some_and(|stream| stream.hold(bytes, &mut self.allowance))
    }

    pub(super) fn set_length(&mut self, handle: usize, length: u64) -> Result<(), Errno> {
        let stream = self.streams.get_mut(handle).and_then(Option::as_mut);
        stream.ok_or(Errno::BadHandle)?.file()?.set_length(length, &mut self.allowance)
    }

    /// Writes what is waiting for any file.
    pub(super) fn flush_all(&mut self) -> Result<(), Errno> {
        let files = self.streams.iter_mut().flatten().filter_map(|stream| stream.file().ok());
        files.map(Buffered::flush).fold(Ok(()), Result::and)
    }

    pub(super) fn close(&mut self, handle: usize) -> Result<(), Errno> {
        let stream = self.streams.get_mut(handle).and_then(Option::take);
        stream.ok_or(Errno::BadHandle)?.file().map_or(Ok(()), Buffered::flush)
    }
}

/// On DOS and Windows a device's name counts in any folder, and with any extension.
fn device_named(path: &str, is_dos: bool) -> Option<Device> {
    let name = match path {
        "/dev/tty" | "/dev/stdin" | "/dev/stdout" | "/dev/stderr" => "CON",
        "/dev/null" => "NUL",
        _ if is_dos || cfg!(windows) => {
            path.trim_end_matches(':').rsplit(['\\', '/', ':']).next()?.split('.').next()?
        }
        _ => path,
    };
    match name.trim_end().to_ascii_uppercase().as_bytes() {
        b"CON" | b"CONIN$" | b"CONOUT$" => Some(Device::Console),
        b"NUL" => Some(Device::Nothing),
        b"PRN" | b"AUX" => Some(Device::Unattached),
        [b'L', b'P', b'T', b'1'..=b'9'] | [b'C', b'O', b'M', b'1'..=b'9'] => {
            Some(Device::Unattached)
        }
        _ => None,
    }
}

/// Whether the start of a file has lines, all ending in CR LF, and no NUL.
fn is_dos_text(start: &[u8]) -> bool {
    let line_ends = start.iter().filter(|&&byte| byte == b'\n').count();
    let pairs = start.windows(2).filter(|pair| pair == b"\r\n").count();
    line_ends > 0 && pairs == line_ends && !start.contains(&0)
}
