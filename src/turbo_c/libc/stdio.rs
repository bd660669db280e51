//! `stdio.h`, except for the `printf` and `scanf` families.

use turbosnake_cc::Model;

use super::call::{Call, FAILED, Native};
use super::end::End;
use super::error::{self, Errno};
use super::files::{Access, Buffering, Mode, STDERR, STDIN, STDOUT, Stream};
use super::io::{default_mode, read_block, write_block};
use super::malloc;
use super::numbers::Sign;
use super::pointer::Pointer;

/// The most of a line that is read at once.
const LONGEST_LINE: usize = 1 << 26;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "getchar" | "fgetchar" => |c| get(STDIN, c),
        "getc" | "fgetc" => |c| get(c.file(), c),
        "ungetc" => |c| {
            let character = c.int();
            let handle = c.file();
            let is_held = character != -1 && c.unget(handle, character as u8);
            Ok(if is_held { (character as u8).into() } else { FAILED })
        },
        "getw" => |c| {
            let handle = c.file();
            let size = c.model.int_size();
            let mut bytes = Vec::new();
            c.get_many(handle, size, None, &mut bytes)?;
            let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            Ok(if bytes.len() == size { word } else { FAILED })
        },
        "gets" => |c| gets(c.pointer(), usize::MAX, c),
        "gets_s" => |c| gets(c.pointer(), c.size(), c),
        "fgets" => fgets,
        "getline" => getline,
        "fread" => |c| transfer(c, read_block),
        "fwrite" => |c| transfer(c, write_block),

        "putchar" | "fputchar" => |c| put(c.byte(), STDOUT, c),
        "putc" | "fputc" => |c| put(c.byte(), c.file(), c),
        "putw" => |c| {
            let word = c.int();
            let handle = c.file();
            let is_written = c.put(handle, &word.to_le_bytes()[..c.model.int_size()])?;
            Ok(if is_written { word as u64 } else { FAILED })
        },
        "puts" => |c| put_text(c.pointer(), STDOUT, b"\n", c),
        "fputs" => |c| put_text(c.pointer(), c.file(), b"", c),
        "perror" => perror,

        "fopen" => |c| open(c).and_then(|opened| c.file_pointer(opened)),
        "fopen_s" => |c| {
            let target = c.pointer();
            let opened = open(c)?;
            let file = c.file_pointer(opened)?;
            c.store(target, c.model.pointer_size(), file)?;
            Ok(opened.err().map_or(0, |error| error.number(c.model) as u64))
        },
        "freopen" => freopen,
        "fdopen" => |c| {
            let handle = c.handle();
            let found = c.state.files.get(handle).map(|_| handle);
            c.file_pointer(found)
        },
        "tmpfile" => |c| {
            let opened = c.state.files.open_temporary();
            c.file_pointer(opened)
        },
        "__unused_name" => unused_name,
        "fclose" => |c| {
            let handle = c.file();
            let closed = c.state.files.close(handle);
            c.status(closed)
        },
        "fcloseall" => |c| {
            let files = &mut c.state.files;
            let handles = files.standard_count()..files.streams.len();
            Ok(handles.filter(|&handle| files.close(handle).is_ok()).count() as u64)
        },
        "rmtmp" => |c| {
            let files = &mut c.state.files;
            let count = files.streams.len();
            let closes = |&handle: &usize| {
                files.get(handle).is_ok_and(|stream| stream.access.is_temporary)
                    && files.close(handle).is_ok()
            };
            Ok((0..count).filter(closes).count() as u64)
        },
        "fflush" => fflush,
        "flushall" => |c| {
            flush(STDIN, c)?;
            let _ = c.state.files.flush_all();
            Ok(c.state.files.streams.iter().flatten().count() as u64)
        },
        "setbuf" => |c| {
            let handle = c.file();
            let buffer = c.pointer();
            set_buffering(
                handle,
                if buffer.is_null() { Buffering::None } else { Buffering::Full },
                c,
            )
        },
        "setvbuf" => |c| match (c.file(), c.pointer(), c.int()) {
            (handle, _, 0) => set_buffering(handle, Buffering::Full, c),
            (handle, _, 1) => set_buffering(handle, Buffering::ByLine, c),
            (handle, _, 2) => set_buffering(handle, Buffering::None, c),
            _ => c.status::<()>(Err(Errno::Invalid)),
        },
        "fileno" => |c| Ok(c.file() as u64),
        // A file that did not open counts as at its end, so that `while (!feof(f))` stops.
        "feof" => |c| Ok(end_flag(stream(c).map_or(true, |stream| stream.at_end), c.model)),
        "ferror" => |c| Ok(flag(stream(c).is_ok_and(|stream| stream.failed), 16, c.model)),
        "clearerr" => |c| Ok(stream(c).map(clear_flags).map_or(FAILED, |()| 0)),
        "fseek" => |c| seek(c.file(), c.long(), c.int(), c),
        "rewind" => |c| {
            let handle = c.file();
            let _ = c.state.files.get(handle).map(clear_flags);
            seek(handle, 0, 0, c)
        },
        "ftell" => |c| {
            let position = stream(c).and_then(Stream::position);
            c.or_errno(position, FAILED)
        },
        _ => return None,
    })
}

fn stream<'a>(c: &'a mut Call<'_>) -> Result<&'a mut Stream, Errno> {
    let handle = c.file();
    c.state.files.get(handle)
}

fn clear_flags(stream: &mut Stream) {
    stream.at_end = false;
    stream.failed = false;
}

/// The result of `feof` or `ferror`. Borland's macros return the flag's bit, not 1.
fn flag(is_set: bool, bit: u64, model: Model) -> u64 {
    u64::from(is_set) * if model.is_16_bit() { bit } else { 1 }
}

pub(super) fn end_flag(is_set: bool, model: Model) -> u64 {
    flag(is_set, 32, model)
}

fn get(handle: usize, c: &mut Call<'_>) -> Result<u64, End> {
    if c.is_interrupted(handle)? { Ok(0) } else { Ok(c.get(handle)?.map_or(FAILED, u64::from)) }
}

fn put(byte: u8, handle: usize, c: &mut Call<'_>) -> Result<u64, End> {
    Ok(if c.put(handle, &[byte])? { byte.into() } else { FAILED })
}

fn put_text(at: Pointer, handle: usize, ending: &[u8], c: &mut Call<'_>) -> Result<u64, End> {
    let text = c.text_at(at, usize::MAX)?;
    let mut bytes = std::mem::take(&mut c.state.scratch);
    bytes.clear();
    bytes.extend_from_slice(c.view(&text));
    bytes.extend_from_slice(ending);
    let is_written = c.put(handle, &bytes)?;
    let result = match c.model {
        _ if !is_written => FAILED,
        Model::Small | Model::Large => bytes.last().map_or(0, |&last| last.into()),
        Model::Flat => 0,
        Model::Unix if ending.is_empty() => 1,
        Model::Unix => bytes.len() as u64,
    };
    c.state.scratch = bytes;
    Ok(result)
}

/// Up to `most` bytes of a line, with its end. There are none at the end of the file.
fn read_line(c: &mut Call<'_>, handle: usize, most: usize) -> Result<Vec<u8>, End> {
    let mut line = Vec::new();
    if !c.is_interrupted(handle)? {
        c.get_many(handle, most.min(LONGEST_LINE), Some(b'\n'), &mut line)?;
    }
    Ok(line)
}

fn gets(to: Pointer, size: usize, c: &mut Call<'_>) -> Result<u64, End> {
    let line = read_line(c, STDIN, usize::MAX)?;
    if line.is_empty() {
        return Ok(0);
    }
    let text = line.strip_suffix(b"\n").unwrap_or(&line);
    c.write_string(to, &text[..text.len().min(size.saturating_sub(1))])?;
    Ok(to.bits())
}

fn fgets(c: &mut Call<'_>) -> Result<u64, End> {
    let to = c.pointer();
    let size = c.int();
    let handle = c.file();
    let line = read_line(c, handle, size.max(1) as usize - 1)?;
    if line.is_empty() && size != 1 { Ok(0) } else { c.write_string(to, &line).map(|()| to.bits()) }
}

fn getline(c: &mut Call<'_>) -> Result<u64, End> {
    let target = c.pointer();
    let size = c.pointer();
    let handle = c.file();
    let line = read_line(c, handle, usize::MAX)?;
    if line.is_empty() {
        return Ok(FAILED);
    }
    let mut block = c.read_pointer(target)?;
    let word = c.model.stack_word();
    if block.is_null() || c.load(size, word, Sign::Unsigned)? <= line.len() as u64 {
        block = malloc::reallocate(c, block, line.len() + 1)?;
        if block.is_null() {
            return Ok(FAILED);
        }
        c.write_pointer(target, block)?;
        c.store(size, word, line.len() as u64 + 1)?;
    }
    c.write_string(block, &line)?;
    Ok(line.len() as u64)
}

/// `fread` or `fwrite`.
fn transfer(
    c: &mut Call<'_>,
    copy: fn(&mut Call<'_>, usize, Pointer, usize) -> Result<usize, End>,
) -> Result<u64, End> {
    let data = c.pointer();
    let size = c.size();
    let count = c.size();
    let handle = c.file();
    let copied = copy(c, handle, data, size.saturating_mul(count))?;
    Ok(copied.checked_div(size).unwrap_or(0) as u64)
}

fn perror(c: &mut Call<'_>) -> Result<u64, End> {
    let what = c.pointer();
    let mut line = if what.is_null() { Vec::new() } else { c.string(what)? };
    if !line.is_empty() {
        line.extend(b": ");
    }
    line.extend(error::describe(c.read_int(c.state.variables.errno)?, c.model).bytes());
    line.push(b'\n');
    c.put(STDERR, &line).map(u64::from)
}

/// A mode argument, such as `"rb+"`.
fn open_mode(c: &mut Call<'_>) -> Result<Result<(Access, Mode), Errno>, End> {
    let at = c.pointer();
    let letters = c.string(at)?;
    let has = |letter| letters.contains(&letter);
    let mode = match (has(b'b'), has(b't')) {
        (true, _) => Mode::Binary,
        (_, true) => Mode::Text,
        _ => default_mode(c)?,
    };
    let kind = letters.first().map(|&kind| if c.model.is_16_bit() { kind } else { kind | 0x20 });
    let Some(kind @ (b'r' | b'w' | b'a')) = kind else { return Ok(Err(Errno::Invalid)) };
    let access = Access {
        read: kind == b'r' || has(b'+'),
        write: kind != b'r' || has(b'+'),
        append: kind == b'a',
        create: kind != b'r',
        truncate: kind == b'w',
        exclusive: has(b'x'),
        takes_turns: c.model.is_16_bit(),
        ..Access::default()
    };
    Ok(Ok((access, mode)))
}

fn open(c: &mut Call<'_>) -> Result<Result<usize, Errno>, End> {
    let path = c.path()?;
    Ok(open_mode(c)?.and_then(|(access, mode)| c.state.files.open(&path, access, mode)))
}

fn freopen(c: &mut Call<'_>) -> Result<u64, End> {
    let path = c.path()?;
    let how = open_mode(c)?;
    let handle = c.file();
    let files = &mut c.state.files;
    let _ = files.flush_all();
    // If this fails the old stream stays, so that a program with no input file reads the keyboard.
    let stream = how.and_then(|(access, mode)| files.stream(&path, access, mode));
    let opened = stream.and_then(|stream| files.set(handle, stream));
    c.file_pointer(opened)
}

fn unused_name(c: &mut Call<'_>) -> Result<u64, End> {
    loop {
        c.state.temporary_names += 1;
        let name = format!("TMP{}.$$$", c.state.temporary_names % 100_000);
        if c.state.files.on_disk(|disk| disk.metadata(&name)).is_err()
            || c.state.temporary_names > 100_000
        {
            let to = c.pointer();
            return c.write_string(to, name.as_bytes()).map(|()| to.bits());
        }
    }
}

fn flush(handle: usize, c: &mut Call<'_>) -> Result<u64, End> {
    let flushed = match c.state.files.get(handle) {
        Ok(stream) => stream.flush(c.con)?,
        Err(error) => Err(error),
    };
    c.status(flushed)
}

/// It flushes too, since programs call `setbuf(stdin, NULL)` to drop the rest of a line.
fn set_buffering(handle: usize, buffering: Buffering, c: &mut Call<'_>) -> Result<u64, End> {
    if let Ok(stream) = c.state.files.get(handle) {
        stream.buffering = buffering;
    }
    flush(handle, c)
}

fn fflush(c: &mut Call<'_>) -> Result<u64, End> {
    let argument = c.next;
    if c.pointer().is_null() {
        let flushed = c.state.files.flush_all();
        return c.status(flushed);
    }
    c.next = argument;
    flush(c.file(), c)
}

fn seek(handle: usize, offset: i64, from: i32, c: &mut Call<'_>) -> Result<u64, End> {
    match c.state.files.get(handle) {
        // Programs rewind the keyboard to drop the rest of a line.
        Ok(stream) if stream.is_console() => flush(handle, c),
        stream => {
            let moved = stream.and_then(|stream| stream.seek(offset, from));
            c.status(moved)
        }
    }
}
