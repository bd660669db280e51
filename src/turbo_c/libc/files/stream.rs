//! An open file or device, as both a `FILE` and a handle see it.

use super::allowance::Allowance;
use super::buffered::Buffered;
use super::drive::Access;
use crate::dos::console::{Text, Warning};
use crate::turbo_c::libc::error::Errno;
use crate::{Console, Stop};

const END_OF_TEXT: u8 = 26;
/// How many bytes `ungetc` can put back. A byte that has just been read always has room.
const MAX_UNREAD: usize = 8192;

#[derive(Clone)]
pub(in crate::turbo_c::libc) enum Device {
    /// The keyboard and the screen.
    Console,
    /// The null device: it reads as empty, and discards what is written.
    Nothing,
    /// A printer or a serial port. It acts as `Nothing` does, with a warning.
    Unattached,
    File(Buffered),
}

/// What happens to line ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::turbo_c::libc) enum Mode {
    Binary,
    /// Writes LF as CR LF, drops every CR that it reads, and ends at Ctrl+Z.
    Text,
}

/// When what is written reaches its file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::turbo_c::libc) enum Buffering {
    Full,
    ByLine,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Either,
    Reading,
    Writing,
}

#[derive(Clone)]
pub(in crate::turbo_c::libc) struct Stream {
    pub device: Device,
    pub access: Access,
    pub mode: Mode,
    pub buffering: Buffering,
    pub at_end: bool,
    pub failed: bool,
    pub last_read: Option<u8>,
    /// Bytes that were put back, and the rest of a typed line. They are in reverse, so the next one
    /// is last.
    unread: Vec<u8>,
    /// Ctrl+Z ended that line.
    ends_after_unread: bool,
    direction: Direction,
}

impl Stream {
    pub fn new(device: Device, access: Access, mode: Mode) -> Self {
        Self {
            device,
            access,
            mode,
            buffering: Buffering::Full,
            at_end: false,
            failed: false,
            last_read: None,
            unread: Vec::new(),
            ends_after_unread: false,
            direction: Direction::Either,
        }
    }

    pub fn duplicate(&mut self) -> Result<Self, Errno> {
        let device = match &mut self.device {
            Device::Console => Device::Console,
            Device::Nothing => Device::Nothing,
            Device::Unattached => Device::Unattached,
            Device::File(file) => Device::File(file.duplicate()?),
        };
        Ok(Self::new(device, self.access, self.mode))
    }

    pub fn is_console(&self) -> bool {
        matches!(self.device, Device::Console)
    }

    pub fn file(&mut self) -> Result<&mut Buffered, Errno> {
        match &mut self.device {
            Device::File(file) => Ok(file),
            _ => Err(Errno::Invalid),
        }
    }

    /// The next byte. At the end of the file, or on an error, it sets the flag that `feof` or
    /// `ferror` reads.
    #[inline]
    pub fn read(&mut self, con: &mut Console) -> Result<Option<u8>, Stop> {
        if self.needs_keys() {
            self.read_line(con)?;
        }
        let byte = match &mut self.device {
            _ if !self.unread.is_empty() => Ok(self.unread.pop()),
            _ if !self.access.read => Err(Errno::BadHandle),
            Device::Console | Device::Nothing | Device::Unattached => {
                self.ends_after_unread = false;
                Ok(None)
            }
            Device::File(_) if self.direction == Direction::Writing => Err(Errno::OutOfTurn),
            Device::File(file) => read_file(file, self.mode),
        };
        self.at_end = byte == Ok(None) || (byte.is_err() && self.access.takes_turns);
        if let (Ok(byte), true) = (byte, self.access.takes_turns) {
            self.direction = byte.map_or(Direction::Either, |_| Direction::Reading);
        }
        self.failed |= byte.is_err();
        self.last_read = byte.unwrap_or(None);
        Ok(self.last_read)
    }

    /// Whether the next read waits for a line to be typed.
    pub fn needs_keys(&self) -> bool {
        self.is_console() && self.access.read && self.unread.is_empty() && !self.ends_after_unread
    }

    pub fn drop_blank_rest(&mut self) {
        if self.is_console() && self.unread.iter().all(u8::is_ascii_whitespace) {
            self.unread.clear();
        }
    }

    fn read_line(&mut self, con: &mut Console) -> Result<(), Stop> {
        while self.unread.last() != Some(&b'\n') && !self.ends_after_unread {
            match con.read_input()? {
                Some(byte) => self.unread.push(byte),
                None => self.ends_after_unread = true,
            }
            if !con.reads_lines() {
                break;
            }
        }
        self.unread.reverse();
        Ok(())
    }

    /// The next bytes, as far as they are in a file's buffer and need no care. There are `most` at
    /// most, and they end at any byte `last`.
    #[inline(always)]
    pub fn at_hand(&self, most: usize, last: Option<u8>) -> &[u8] {
        let may_read =
            self.unread.is_empty() && self.access.read && self.direction != Direction::Writing;
        let (Device::File(file), true) = (&self.device, may_read) else { return &[] };
        let mut bytes = file.at_hand();
        bytes = &bytes[..bytes.len().min(most)];
        if let Some(at) = last.and_then(|last| memchr::memchr(last, bytes)) {
            bytes = &bytes[..=at];
        }
        if self.mode == Mode::Text
            && let Some(at) = bytes.iter().position(|&byte| is_special_in_text(byte))
        {
            bytes = &bytes[..at];
        }
        bytes
    }

    /// Reads some of the bytes that are [`at_hand`](Self::at_hand).
    #[inline]
    pub fn take(&mut self, count: usize) {
        if let Device::File(file) = &mut self.device {
            self.last_read = file.consume(count);
        }
        self.at_end = false;
        if self.access.takes_turns {
            self.direction = Direction::Reading;
        }
    }

    /// Appends up to `most` bytes, and stops after the byte `last`.
    pub fn read_into(
        &mut self,
        out: &mut Vec<u8>,
        most: usize,
        last: Option<u8>,
        con: &mut Console,
    ) -> Result<(), Stop> {
        let end = out.len().saturating_add(most);
        while out.len() < end {
            match self.at_hand(end - out.len(), last) {
                [] => {
                    let Some(byte) = self.read(con)? else { break };
                    out.push(byte);
                }
                bytes => {
                    out.extend_from_slice(bytes);
                    self.take(bytes.len());
                }
            }
            if self.last_read == last {
                break;
            }
        }
        Ok(())
    }

    pub fn unread(&mut self, byte: u8) -> bool {
        if let Device::File(file) = &mut self.device
            && self.unread.is_empty()
            && !is_special_in_text(byte)
            && file.step_back(byte)
        {
            self.at_end = false;
            return true;
        }
        let has_room = self.unread.len() < MAX_UNREAD || self.last_read.take().is_some();
        if has_room {
            self.unread.push(byte);
            self.at_end = false;
        }
        has_room
    }

    /// Does a write that only adds to a file's buffer. For any other it does nothing, and returns
    /// false.
    #[inline(always)]
    pub fn hold(&mut self, bytes: &[u8], left: &mut Allowance) -> bool {
        let Device::File(file) = &mut self.device else { return false };
        self.buffering == Buffering::Full
            && self.unread.is_empty()
            && (self.mode == Mode::Binary || !bytes.contains(&b'\n'))
            && file.hold(bytes, left)
    }

    /// An error also sets the flag that `ferror` reads.
    pub fn write(
        &mut self,
        bytes: &[u8],
        left: &mut Allowance,
        con: &mut Console,
    ) -> Result<Result<(), Errno>, Stop> {
        if self.hold(bytes, left) {
            return Ok(Ok(()));
        }
        if !self.unread.is_empty() && self.direction != Direction::Reading && self.file().is_ok() {
            self.failed |= self.seek(0, 1).is_err();
        }
        let append = self.access.append;
        let written = match &mut self.device {
            _ if !self.access.write => Err(Errno::BadHandle),
            _ if bytes.is_empty() => Ok(()),
            Device::Console => con.print_output(Text::Bytes(bytes)).map(Ok)?,
            Device::Nothing => Ok(()),
            Device::Unattached => {
                con.warn_once(Warning::Unattached);
                Ok(())
            }
            Device::File(_) if self.direction == Direction::Reading => Err(Errno::OutOfTurn),
            Device::File(file) if self.mode == Mode::Binary => file.write(bytes, append, left),
            Device::File(file) => {
                bytes.split_inclusive(|&byte| byte == b'\n').try_for_each(|line| {
                    let text = line.strip_suffix(b"\n");
                    file.write(text.unwrap_or(line), append, left)?;
                    text.map_or(Ok(()), |_| file.write(b"\r\n", append, left))
                })
            }
        };
        let written = written.and_then(|()| match (self.buffering, &mut self.device) {
            (Buffering::None, Device::File(file)) => file.flush(),
            (Buffering::ByLine, Device::File(file)) if bytes.contains(&b'\n') => file.flush(),
            _ => Ok(()),
        });
        self.failed |= written.is_err();
        if written.is_ok() && self.access.takes_turns && !bytes.is_empty() {
            self.direction = Direction::Writing;
        }
        Ok(written)
    }

    /// Writes what is waiting. On the keyboard it drops the rest of the line.
    pub fn flush(&mut self, con: &mut Console) -> Result<Result<(), Errno>, Stop> {
        if self.is_console() && self.access.read {
            self.unread.clear();
            self.ends_after_unread = false;
            con.discard_line();
        }
        if self.direction == Direction::Writing {
            self.direction = Direction::Either;
        }
        Ok(self.file().map_or(Ok(()), Buffered::flush))
    }

    pub fn position(&mut self) -> Result<u64, Errno> {
        Ok(self.file()?.position().saturating_sub(self.unread.len() as u64))
    }

    /// `from` is 0 for the start, 1 for the position, and 2 for the end.
    pub fn seek(&mut self, offset: i64, from: i32) -> Result<u64, Errno> {
        let base = match from {
            0 => 0,
            1 => self.position()?,
            2 => self.file()?.metadata()?.length,
            _ => return Err(Errno::Invalid),
        };
        let position = base.checked_add_signed(offset).ok_or(Errno::Invalid)?;
        self.file()?.seek(position)?;
        self.unread.clear();
        self.at_end = false;
        self.direction = Direction::Either;
        Ok(position)
    }
}

#[inline]
fn is_special_in_text(byte: u8) -> bool {
    matches!(byte, b'\r' | END_OF_TEXT)
}

#[inline]
fn read_file(file: &mut Buffered, mode: Mode) -> Result<Option<u8>, Errno> {
    loop {
        match (file.ahead()?.first().copied(), mode) {
            (None, _) | (Some(END_OF_TEXT), Mode::Text) => return Ok(None),
            (Some(b'\r'), Mode::Text) => _ = file.consume(1),
            (byte, _) => {
                file.consume(1);
                return Ok(byte);
            }
        }
    }
}
