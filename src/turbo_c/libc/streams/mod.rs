//! The natives behind C++'s streams, whose classes are in `include/_streams.h`.

mod input;
mod output;
mod record;
pub(super) mod shortcuts;

use record::{BAD, CLOSED, Dialect, EOF, FAIL, Record, flag};
use turbosnake_cc::Model;

use super::call::{Call, FAILED, Native};
use super::end::End;
use super::error::Errno;
use super::files::{Access, Mode, STDERR, STDOUT};

/// The values of `ios::in` and its kin.
const IN: i32 = 1;
const OUT: i32 = 2;
const ATE: i32 = 4;
const APP: i32 = 8;
const TRUNC: i32 = 16;
const NOCREATE: i32 = 32;
const NOREPLACE: i32 = 64;
const BINARY: i32 = 128;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__begin_stream" => |c| Record::with_new(c, begin),
        "__add_flags" => |c| Record::with(c, add_flags),
        "__open_stream" => |c| Record::with(c, open),
        "__close_stream" => |c| Record::with(c, close),
        "__seek_stream" => |c| Record::with(c, seek),
        "__tell_stream" => |c| Record::with(c, tell),
        "__sync_stream" => |c| Record::with(c, sync),
        "__take_window" => |c| {
            Record::with(c, |stream, c| {
                let is_new = c.int() != 0;
                stream.take_window(c, is_new)?;
                Ok(0)
            })
        },
        _ => return input::find(name).or_else(|| output::find(name)),
    })
}

fn begin(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    stream.handle = c.int().into();
    let is_screen = [STDOUT, STDERR].contains(&stream.file(c));
    (stream.flags, stream.precision) = match stream.dialect {
        Dialect::Borland => (flag::SKIPWS | if is_screen { flag::UNITBUF } else { 0 }, 0),
        _ => (flag::SKIPWS | flag::DEC, 6),
    };
    stream.state = 0;
    stream.width = 0;
    stream.fill = b' '.into();
    stream.count = 0;
    stream.read_at = 0;
    stream.write_at = 0;
    stream.length = 0;
    stream.room = 0;
    Ok(0)
}

/// `setf`. In Borland's streams a flag also clears the others of its kind.
fn add_flags(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let old = stream.flags;
    let added = c.long();
    let fields = [flag::ADJUSTFIELD, flag::BASEFIELD, flag::FLOATFIELD].into_iter();
    let cleared: i64 = fields.filter(|field| stream.is_borland() && added & field != 0).sum();
    stream.flags = old & !cleared | added;
    Ok(old as u64)
}

fn open(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let path = c.path()?;
    let mode = c.int();
    if stream.is_borland() {
        stream.state = 0;
    }
    if stream.handle != CLOSED {
        stream.state |= FAIL;
        return Ok(0);
    }
    let has = |modes: i32| mode & modes != 0;
    let is_standard = stream.dialect == Dialect::Standard;
    let read = has(IN);
    let write = has(OUT | APP);
    let keeps = if is_standard { IN | APP } else { IN | APP | ATE };
    let access = Access {
        read,
        write,
        append: has(APP),
        create: write && !has(NOCREATE) && (!is_standard || !read || has(APP | TRUNC)),
        truncate: has(TRUNC) || !has(keeps),
        exclusive: has(NOREPLACE),
        ..Access::default()
    };
    // Unix has no text mode.
    let is_binary = has(BINARY) || c.model == Model::Unix;
    let opened = if read || write {
        c.state.files.open(&path, access, if is_binary { Mode::Binary } else { Mode::Text })
    } else {
        Err(Errno::Invalid)
    };
    match opened {
        Ok(handle) => {
            stream.handle = handle as i64;
            stream.state = 0;
            if has(ATE) {
                let _ = c.state.files.get(handle).map(|file| file.seek(0, 2));
            }
        }
        Err(error) => {
            stream.state |= if stream.is_borland() { BAD } else { FAIL };
            c.set_errno(error)?;
        }
    }
    Ok(0)
}

fn close(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let handle = stream.file(c);
    stream.handle = CLOSED;
    match c.state.files.close(handle) {
        Ok(()) if stream.is_borland() => stream.state = 0,
        Ok(()) => {}
        Err(_) => stream.state |= FAIL,
    }
    Ok(0)
}

/// Whether the stream can seek. If not, this sets its fail bit.
fn has_position(stream: &mut Record) -> bool {
    let obstacles = if stream.is_borland() { BAD } else { EOF | FAIL | BAD };
    let is_blocked = stream.state & obstacles != 0 || stream.handle == CLOSED;
    stream.state |= if is_blocked { FAIL } else { 0 };
    !is_blocked
}

/// The arguments are the offset, where it counts from, and whether it is for writing.
fn seek(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let offset = c.long();
    let from = c.int();
    let to_write = c.int() != 0;
    let handle = stream.file(c);
    if stream.dialect == Dialect::Standard {
        stream.state &= !EOF;
    }
    if !has_position(stream) {
        return Ok(0);
    }
    let position = if stream.is_array() {
        let length = stream.length;
        let end = stream.room.max(stream.length);
        let place = if to_write { &mut stream.write_at } else { &mut stream.read_at };
        let base = [0, *place, length].get(from as usize).copied();
        let target =
            base.and_then(|base| base.checked_add(offset)).filter(|at| (0..=end).contains(at));
        target.inspect(|&target| *place = target)
    } else {
        c.state.files.get(handle).and_then(|file| file.seek(offset, from)).ok().map(|at| at as i64)
    };
    if position.is_none() && stream.dialect == Dialect::Standard {
        stream.state |= FAIL;
    }
    Ok(0)
}

fn tell(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let to_write = c.int() != 0;
    let handle = stream.file(c);
    Ok(match stream.is_array() {
        _ if !has_position(stream) => FAILED,
        true => (if to_write { stream.write_at } else { stream.read_at }) as u64,
        false => c.state.files.get(handle).and_then(|file| file.position()).unwrap_or(FAILED),
    })
}

/// On the keyboard it drops the rest of the line.
fn sync(stream: &mut Record, c: &mut Call<'_>) -> Result<u64, End> {
    let handle = stream.file(c);
    match c.state.files.get(handle) {
        Ok(file) => Ok(file.flush(c.con)?.map_or(FAILED, |()| 0)),
        Err(_) => Ok(FAILED),
    }
}
