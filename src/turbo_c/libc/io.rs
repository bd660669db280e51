//! Files by their handles and names: `io.h`, `fcntl.h` and `sys/stat.h`.

use std::time::{Duration, UNIX_EPOCH};

use turbosnake_cc::Model;

use super::call::{Call, FAILED, Native};
use super::end::End;
use super::error::Errno;
use super::files::{Access, Files, Mode};
use super::pointer::Pointer;
use super::records::{RawRead, warn_of_other_sizes};
use super::terminal;
use crate::disk::Metadata;

const O_CREAT: u32 = 0x100;
const O_TRUNC: u32 = 0x200;
const O_EXCL: u32 = 0x400;
const O_APPEND: u32 = 0x800;
const O_TEXT: u32 = 0x4000;
const O_BINARY: u32 = 0x8000;
const S_IWRITE: u32 = 0o200;

/// How much of a block is copied at a time.
const PIECE: usize = 1 << 15;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "open" => |c| open(c.path()?, c.unsigned(), c),
        "creat" => {
            |c| open(c.path()?, O_CREAT | O_TRUNC | if c.model.is_16_bit() { 4 } else { 1 }, c)
        }
        "close" => |c| on_handle(c.handle(), c, |files, handle| files.close(handle).map(|()| 0)),
        "read" => read,
        "write" => |c| {
            let handle = c.handle();
            let data = c.pointer();
            let size = c.unsigned() as usize;
            if write_block(c, handle, data, size)? < size {
                return Ok(FAILED);
            }
            on_handle(handle, c, |files, handle| {
                files.get(handle)?.file().map_or(Ok(()), |file| file.flush())?;
                Ok(size as u64)
            })
        },
        "lseek" => |c| {
            let handle = c.handle();
            let offset = c.long();
            let from = c.int();
            on_handle(handle, c, |files, handle| files.get(handle)?.seek(offset, from))
        },
        "filelength" => {
            |c| on_handle(c.handle(), c, |files, h| Ok(files.get(h)?.file()?.metadata()?.length))
        }
        "chsize" => |c| {
            let handle = c.handle();
            let length = c.long() as u64;
            on_handle(handle, c, |files, handle| files.set_length(handle, length).map(|()| 0))
        },
        "__set_modified" => |c| {
            let handle = c.handle();
            let time = UNIX_EPOCH + Duration::from_secs(c.long().clamp(0, u32::MAX.into()) as u64);
            on_handle(handle, c, |files, h| files.get(h)?.file()?.set_modified(time).map(|()| 0))
        },
        "dup" => {
            |c| on_handle(c.handle(), c, |files, h| duplicate(files, h, files.unused_handle()?))
        }
        "dup2" => |c| {
            let handle = c.handle();
            let copy = c.handle();
            on_handle(handle, c, |files, handle| duplicate(files, handle, copy).map(|_| 0))
        },
        "isatty" => |c| {
            let handle = c.handle();
            Ok(c.state.files.get(handle).is_ok_and(|stream| stream.is_console()).into())
        },
        "setmode" => setmode,

        "remove" | "unlink" => {
            |c| on_path(c.path()?, c, |files, path| files.on_disk(|disk| disk.remove(path)))
        }
        "rename" | "__replace_file" => |c| {
            let from = c.path()?;
            let to = c.path()?;
            let replaces = c.model == Model::Unix || c.name != "rename";
            on_path(from, c, |files, from| files.on_disk(|disk| disk.rename(from, &to, replaces)))
        },
        "access" => |c| {
            let path = c.path()?;
            let to_write = c.int() & 2 != 0;
            on_path(path, c, |files, path| match files.on_disk(|disk| disk.metadata(path))? {
                found if to_write && found.is_read_only => Err(Errno::Denied),
                _ => Ok(()),
            })
        },
        "chmod" => |c| {
            let path = c.path()?;
            let writable = c.unsigned() & S_IWRITE != 0;
            on_path(path, c, |files, path| files.on_disk(|disk| disk.set_writable(path, writable)))
        },
        "stat" => |c| {
            let path = c.path()?;
            stat(c.state.files.on_disk(|disk| disk.metadata(&path)), c)
        },
        "fstat" => |c| {
            let handle = c.handle();
            stat(c.state.files.get(handle).and_then(|stream| stream.file()?.metadata()), c)
        },
        _ => return None,
    })
}

fn on_handle(
    handle: usize,
    c: &mut Call<'_>,
    act: impl FnOnce(&mut Files, usize) -> Result<u64, Errno>,
) -> Result<u64, End> {
    let result = act(&mut c.state.files, handle);
    c.or_errno(result, FAILED)
}

pub(super) fn on_path(
    path: String,
    c: &mut Call<'_>,
    act: impl FnOnce(&mut Files, &str) -> Result<(), Errno>,
) -> Result<u64, End> {
    let result = act(&mut c.state.files, &path);
    c.status(result)
}

/// What `_fmode` says.
pub(super) fn default_mode(c: &Call<'_>) -> Result<Mode, End> {
    let is_binary = c.read_int(c.state.variables.file_mode)? as u32 & O_BINARY != 0;
    Ok(if is_binary { Mode::Binary } else { Mode::Text })
}

fn open(path: String, flags: u32, c: &mut Call<'_>) -> Result<u64, End> {
    let (read, write) = if c.model.is_16_bit() {
        (flags & 6 != 2, flags & 6 != 0)
    } else {
        (flags & 3 != 1, flags & 3 != 0)
    };
    let [append, create, truncate, exclusive] =
        [O_APPEND, O_CREAT, O_TRUNC, O_EXCL].map(|flag| flags & flag != 0);
    let mode = match flags & (O_TEXT | O_BINARY) {
        _ if c.model == Model::Unix => Mode::Binary,
        0 => default_mode(c)?,
        O_TEXT => Mode::Text,
        _ => Mode::Binary,
    };
    let access = Access { read, write, append, create, truncate, exclusive, ..Access::default() };
    let opened = c.state.files.open(&path, access, mode);
    c.or_errno(opened.map(|handle| handle as u64), FAILED)
}

fn duplicate(files: &mut Files, handle: usize, copy: usize) -> Result<u64, Errno> {
    let stream = files.get(handle)?.duplicate()?;
    files.set(copy, stream).map(|copy| copy as u64)
}

fn setmode(c: &mut Call<'_>) -> Result<u64, End> {
    let handle = c.handle();
    let flags = c.unsigned();
    let has_text_mode = c.model != Model::Unix;
    let mode = if flags & O_BINARY == 0 && has_text_mode { Mode::Text } else { Mode::Binary };
    on_handle(handle, c, |files, handle| {
        let old = std::mem::replace(&mut files.get(handle)?.mode, mode);
        Ok(if old == Mode::Text { O_TEXT } else { O_BINARY }.into())
    })
}

fn read(c: &mut Call<'_>) -> Result<u64, End> {
    let handle = c.handle();
    let to = c.pointer();
    let size = c.unsigned() as usize;
    match c.state.files.get(handle) {
        Ok(stream) if stream.is_console() => {
            if c.model == Model::Unix {
                return terminal::read(to, size, c);
            }
            if c.is_interrupted(handle)? {
                return Ok(0);
            }
            let mut line = Vec::new();
            c.get_many(handle, size, Some(b'\n'), &mut line)?;
            c.write(to, &line)?;
            Ok(line.len() as u64)
        }
        Ok(stream) if stream.access.read => Ok(read_block(c, handle, to, size)? as u64),
        _ => c.status::<()>(Err(Errno::BadHandle)),
    }
}

/// A block cannot be larger than a segment.
fn block_size(c: &Call<'_>, size: usize) -> usize {
    if c.model.is_16_bit() { size.min(0x1_0000) } else { size }
}

/// Returns how many bytes there were.
pub(super) fn read_block(
    c: &mut Call<'_>,
    handle: usize,
    to: Pointer,
    size: usize,
) -> Result<usize, End> {
    let size = block_size(c, size);
    let mut done = 0;
    let mut piece = std::mem::take(&mut c.state.scratch);
    let start = c.state.files.get(handle).and_then(|stream| stream.position());
    while done < size {
        let wanted = PIECE.min(size - done);
        piece.clear();
        c.get_many(handle, wanted, None, &mut piece)?;
        c.write(to.plus(done), &piece)?;
        done += piece.len();
        if piece.len() < wanted {
            break;
        }
    }
    c.state.scratch = piece;
    if let Ok(start) = start {
        warn_of_other_sizes(c, &RawRead { handle, start, wanted: size as u64, got: done as u64 });
    }
    Ok(done)
}

/// Returns how many bytes were written.
pub(super) fn write_block(
    c: &mut Call<'_>,
    handle: usize,
    from: Pointer,
    size: usize,
) -> Result<usize, End> {
    let block = c.span(from, block_size(c, size))?;
    for (index, piece) in block.of(c.machine).chunks(PIECE).enumerate() {
        if let Err(error) = c.state.files.write(handle, piece, c.con)? {
            return c.fail_to_write(error).map(|()| index * PIECE);
        }
    }
    Ok(block.len())
}

/// When a file was last changed, as a `time_t`.
pub(super) fn modified(file: &Metadata) -> i64 {
    let age = file.modified.duration_since(UNIX_EPOCH);
    age.map_or(0, |age| age.as_secs() as i64)
}

/// Fills the `struct stat` that the next argument points to.
fn stat(found: Result<Metadata, Errno>, c: &mut Call<'_>) -> Result<u64, End> {
    let to = c.pointer();
    let long = c.model.long_size();
    if let Ok(file) = &found {
        let time = modified(file) as u64;
        for (index, value) in [file.length, time, time, time].into_iter().enumerate() {
            c.store(to.plus(index * long), long, value)?;
        }
        let kind = if file.is_folder() { 0x4000 | 0o555 } else { 0x8000 | 0o444 };
        let mode = if file.is_read_only { kind } else { kind | S_IWRITE };
        c.fill(to.plus(4 * long), 14, 0)?;
        c.store(to.plus(4 * long), 2, mode.into())?;
    }
    c.status(found)
}
