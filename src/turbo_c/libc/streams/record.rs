//! A C++ stream's state, which lives in its object in the program's memory, and access to its file
//! or array.

use crate::dos::console::Platform;
use crate::turbo_c::libc::call::Call;
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::files::{OWN_LINE, STDIN, STDOUT};
use crate::turbo_c::libc::pointer::Pointer;
use crate::turbo_c::libc::reader::{Reader, Source};
use crate::turbo_c::libc::{conio, malloc};

/// The values of `ios::skipws` and its kin.
pub(super) mod flag {
    pub const SKIPWS: i64 = 0x1;
    pub const LEFT: i64 = 0x2;
    pub const RIGHT: i64 = 0x4;
    pub const INTERNAL: i64 = 0x8;
    pub const DEC: i64 = 0x10;
    pub const OCT: i64 = 0x20;
    pub const HEX: i64 = 0x40;
    pub const SHOWBASE: i64 = 0x80;
    pub const SHOWPOINT: i64 = 0x100;
    pub const UPPERCASE: i64 = 0x200;
    pub const SHOWPOS: i64 = 0x400;
    pub const SCIENTIFIC: i64 = 0x800;
    pub const FIXED: i64 = 0x1000;
    pub const UNITBUF: i64 = 0x2000;
    pub const ADJUSTFIELD: i64 = LEFT | RIGHT | INTERNAL;
    pub const BASEFIELD: i64 = DEC | OCT | HEX;
    pub const FLOATFIELD: i64 = SCIENTIFIC | FIXED;
}

pub(super) const EOF: i64 = 1;
pub(super) const FAIL: i64 = 2;
pub(super) const BAD: i64 = 4;

/// Values of a stream's handle that are not files.
pub(super) const CLOSED: i64 = -1;
const ARRAY: i64 = -2;
const GROWING_ARRAY: i64 = -3;
const WINDOW: i64 = -4;

/// How much Borland's `cout` holds back at most.
const HELD_BYTES: usize = 512;
const MAX_WINDOWS: usize = 1024;

/// Whose streams a program was written for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Borland,
    Standard,
}

/// A copy of `struct __stream` in `_streams.h`, which is a row of `long`s and then pointers.
pub(super) struct Record {
    /// The struct with the handle and the array. That is another stream's if this one is redirected.
    device: Pointer,
    pub dialect: Dialect,
    pub flags: i64,
    pub state: i64,
    pub width: i64,
    pub precision: i64,
    pub fill: i64,
    pub handle: i64,
    /// What `gcount` gives.
    pub count: i64,
    /// For a stream on an array: the read and write positions, the length in use, and the capacity.
    pub read_at: i64,
    pub write_at: i64,
    pub length: i64,
    pub room: i64,
}

const LONGS: usize = 11;

/// The places of some fields in the row.
pub(super) mod field {
    pub const FLAGS: usize = 0;
    pub const STATE: usize = 1;
    pub const WIDTH: usize = 2;
    pub const HANDLE: usize = 5;
    pub const COUNT: usize = 6;
    /// Only the 32-bit models have it.
    pub const DEVICE: usize = super::LONGS + 1;
}

/// Which of them belong to the device: the handle, and those that describe the array.
const fn is_of_device(index: usize) -> bool {
    index == field::HANDLE || index > field::COUNT
}

fn read_longs(at: Pointer, longs: &mut [i64; LONGS], c: &Call<'_>) -> Result<(), End> {
    let bytes = c.memory().bytes(at.linear(), LONGS * c.model.long_size())?;
    *longs = match c.model.long_size() {
        8 => std::array::from_fn(|index| i64::from_le_bytes(bytes.as_chunks().0[index])),
        _ => std::array::from_fn(|index| i32::from_le_bytes(bytes.as_chunks().0[index]).into()),
    };
    Ok(())
}

impl Record {
    /// Runs `act` on the stream that the next argument points to.
    pub fn with(
        c: &mut Call<'_>,
        act: impl FnOnce(&mut Self, &mut Call<'_>) -> Result<u64, End>,
    ) -> Result<u64, End> {
        let at = c.pointer();
        let other = Self::redirection(at, c).map(|field| c.read_pointer(field)).transpose()?;
        Self::with_device(at, other.filter(|other| !other.is_null()).unwrap_or(at), c, act)
    }

    /// The same for a new stream, whose fields have no values yet.
    pub fn with_new(
        c: &mut Call<'_>,
        act: impl FnOnce(&mut Self, &mut Call<'_>) -> Result<u64, End>,
    ) -> Result<u64, End> {
        let at = c.pointer();
        if let Some(field) = Self::redirection(at, c) {
            c.write_pointer(field, Pointer::default())?;
        }
        Self::with_device(at, at, c, act)
    }

    /// Where a stream has its field `device`. Borland's streams have none.
    fn redirection(at: Pointer, c: &Call<'_>) -> Option<Pointer> {
        (!c.model.is_16_bit()).then(|| at.plus(field::DEVICE * c.model.long_size()))
    }

    fn with_device(
        at: Pointer,
        device: Pointer,
        c: &mut Call<'_>,
        act: impl FnOnce(&mut Self, &mut Call<'_>) -> Result<u64, End>,
    ) -> Result<u64, End> {
        let mut old = [0; LONGS];
        read_longs(at, &mut old, c)?;
        if device != at {
            let mut its = [0; LONGS];
            read_longs(device, &mut its, c)?;
            old = std::array::from_fn(|index| if is_of_device(index) { its } else { old }[index]);
        }
        let is_for_dos = c.state.has_old_streams && c.con.platform() == Platform::Dos;
        let dialect =
            if c.model.is_16_bit() || is_for_dos { Dialect::Borland } else { Dialect::Standard };
        let [flags, state, width, precision, fill, handle, count, read_at, write_at, length, room] =
            old;
        let mut record = Self {
            device,
            dialect,
            flags,
            state,
            width,
            precision,
            fill,
            handle,
            count,
            read_at,
            write_at,
            length,
            room,
        };
        let result = act(&mut record, c)?;
        record.save(at, &old, c)?;
        Ok(result)
    }

    /// Writes back the fields that have changed.
    fn save(&self, at: Pointer, old: &[i64; LONGS], c: &mut Call<'_>) -> Result<(), End> {
        let Self { flags, state, width, precision, fill, handle, count, .. } = *self;
        let Self { read_at, write_at, length, room, .. } = *self;
        let new =
            [flags, state, width, precision, fill, handle, count, read_at, write_at, length, room];
        let long = c.model.long_size();
        let mut changed = (0..LONGS).fold(0u32, |bits, i| bits | u32::from(new[i] != old[i]) << i);
        while changed != 0 {
            let index = changed.trailing_zeros() as usize;
            let owner = if is_of_device(index) { self.device } else { at };
            c.store(owner.plus(index * long), long, new[index] as u64)?;
            changed &= changed - 1;
        }
        Ok(())
    }

    /// Where it keeps the pointer to its array.
    fn array_field(&self, c: &Call<'_>) -> Pointer {
        self.device.plus(LONGS * c.model.long_size())
    }

    pub fn is_borland(&self) -> bool {
        self.dialect == Dialect::Borland
    }

    pub fn has(&self, flag: i64) -> bool {
        self.flags & flag != 0
    }

    pub fn is_array(&self) -> bool {
        matches!(self.handle, ARRAY | GROWING_ARRAY)
    }

    pub fn file(&self, c: &mut Call<'_>) -> usize {
        let handle = usize::try_from(self.handle).unwrap_or(usize::MAX);
        let is_keyboard = handle == STDIN && c.state.files.get(STDIN).is_ok_and(|s| s.is_console());
        // Borland's `cin` buffers its line apart from `stdin`.
        if is_keyboard && self.is_borland() { OWN_LINE } else { handle }
    }

    /// Runs `act` on what is left to read.
    pub fn read<T>(
        &mut self,
        c: &mut Call<'_>,
        act: impl FnOnce(&mut Self, &mut Reader<'_, '_>) -> Result<T, End>,
    ) -> Result<T, End> {
        let left = self.length.saturating_sub(self.read_at).max(0) as usize;
        let source = if self.is_array() {
            Source::Bytes(c.read_pointer(self.array_field(c))?.plus(self.read_at as usize), left)
        } else {
            Source::File(self.file(c))
        };
        let mut input = Reader::new(c, source);
        let result = act(self, &mut input)?;
        if self.is_array() {
            self.read_at += input.taken as i64;
        }
        input.finish()?;
        Ok(result)
    }

    pub fn write(&mut self, c: &mut Call<'_>, bytes: &[u8]) -> Result<(), End> {
        let is_written = match self.handle {
            ARRAY | GROWING_ARRAY => self.write_to_array(c, bytes)?,
            WINDOW => {
                self.take_window(c, false)?;
                for line in bytes.split_inclusive(|&byte| byte == b'\n') {
                    conio::print(c, line)?;
                    if line.ends_with(b"\n") {
                        conio::print(c, b"\r")?;
                    }
                }
                true
            }
            _ if self.handle == STDOUT as i64 && self.is_borland() => {
                c.state.held_output.extend_from_slice(bytes);
                c.state.held_output.len() < HELD_BYTES || c.release_held_output()?
            }
            _ => {
                let handle = self.file(c);
                c.put(handle, bytes)?
            }
        };
        self.state |= if is_written { 0 } else { BAD };
        Ok(())
    }

    /// Makes conio's window, attribute and cursor those that this `constream` last had.
    pub fn take_window(&self, c: &mut Call<'_>, is_new: bool) -> Result<(), End> {
        let windows = &mut c.state.windows;
        let address = self.device.linear();
        let previous = windows.active.replace(address);
        if previous == Some(address) {
            return Ok(());
        }
        if let Some(previous) = previous
            && windows.settings.len() < MAX_WINDOWS
        {
            windows.settings.insert(previous, c.con.text_info());
        }
        let saved = windows.settings.remove(&address).filter(|_| !is_new);
        if let Some(&[left, top, right, bottom, attribute, .., x, y]) = saved.as_deref() {
            c.con.window(left.into(), top.into(), right.into(), bottom.into());
            c.con.textattr(attribute);
            c.con.gotoxy_or_warn(x.into(), y.into());
        }
        Ok(())
    }

    fn write_to_array(&mut self, c: &mut Call<'_>, bytes: &[u8]) -> Result<bool, End> {
        let end = self.write_at.saturating_add(bytes.len() as i64);
        let mut array = c.read_pointer(self.array_field(c))?;
        if self.handle == GROWING_ARRAY && end >= self.room {
            let room = end.saturating_add(end / 2 + 16);
            let larger = malloc::reallocate(c, array, room as usize)?;
            if !larger.is_null() {
                array = larger;
                self.room = room;
                c.write_pointer(self.array_field(c), larger)?;
            }
        }
        let count = bytes.len().min(self.room.saturating_sub(self.write_at).max(0) as usize);
        c.write(array.plus(self.write_at as usize), &bytes[..count])?;
        self.write_at += count as i64;
        self.length = self.length.max(self.write_at);
        Ok(count == bytes.len())
    }
}
