//! The `printf` family.

use super::call::{Call, FAILED, Native};
use super::conio;
use super::end::End;
use super::files::STDOUT;
use super::format::{Output, Piece, format};
use super::pointer::Pointer;
use super::wide;
use crate::dos::console::{Origin, Text};

#[derive(Clone, Copy)]
enum Destination {
    File(usize),
    Window,
    /// An array, and its size.
    Array(Pointer, usize),
    WideArray(Pointer, usize),
}

/// The form of the arguments after the destination.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arguments {
    Values,
    List,
    WideValues,
    WideList,
}

pub(super) fn find(name: &str) -> Option<Native> {
    use Arguments::{List, Values, WideList, WideValues};
    use Destination::{File, WideArray, Window};
    Some(match name {
        "printf" | "printf_s" => |c| print(File(STDOUT), Values, c),
        "vprintf" => |c| print(File(STDOUT), List, c),
        "fprintf" | "fprintf_s" => |c| print(File(c.file()), Values, c),
        "vfprintf" => |c| print(File(c.file()), List, c),
        "cprintf" => |c| print(Window, Values, c),
        "wprintf" | "wprintf_s" => |c| print(File(STDOUT), WideValues, c),
        "fwprintf" => |c| print(File(c.file()), WideValues, c),
        "vfwprintf" => |c| print(File(c.file()), WideList, c),
        "swprintf" | "swprintf_s" => |c| print(WideArray(c.pointer(), c.size()), WideValues, c),
        "vswprintf" | "vswprintf_s" => |c| print(WideArray(c.pointer(), c.size()), WideList, c),
        _ => return find_for_arrays(name),
    })
}

pub(super) fn find_for_arrays(name: &str) -> Option<Native> {
    use Arguments::{List, Values};
    use Destination::Array;
    Some(match name {
        "sprintf" => |c| print(Array(c.pointer(), usize::MAX), Values, c),
        "vsprintf" => |c| print(Array(c.pointer(), usize::MAX), List, c),
        "snprintf" | "sprintf_s" => |c| print(Array(c.pointer(), c.size()), Values, c),
        "vsnprintf" | "vsprintf_s" => |c| print(Array(c.pointer(), c.size()), List, c),
        _ => return None,
    })
}

fn print(target: Destination, rest: Arguments, c: &mut Call<'_>) -> Result<u64, End> {
    let at = c.pointer();
    if matches!(rest, Arguments::List | Arguments::WideList) {
        c.follow_list();
    }
    let is_wide = matches!(rest, Arguments::WideValues | Arguments::WideList);
    let mut pattern = std::mem::take(&mut c.state.pattern);
    pattern.clear();
    if is_wide {
        pattern.extend(wide::read_string(c, at, usize::MAX)?.bytes());
    } else {
        let text = c.text_at(at, usize::MAX)?;
        pattern.extend_from_slice(c.view(&text));
    }
    let out = format(c, &pattern, is_wide)?;
    let result = deliver(c, target, &out);
    c.state.pattern = pattern;
    c.state.scratch = out.bytes;
    result
}

fn deliver(c: &mut Call<'_>, target: Destination, out: &Output) -> Result<u64, End> {
    let is_console =
        |c: &mut Call<'_>, handle| c.state.files.get(handle).is_ok_and(|s| s.is_console());
    let narrowed: Vec<u8>;
    let bytes = match target {
        Destination::WideArray(at, room) => {
            let text = out.pieces().map(|piece| match piece {
                Piece::Narrow(bytes) => wide::decode(c, bytes),
                Piece::Wide(text) => text.to_owned(),
            });
            return wide::write_string(c, at, room, &text.collect::<String>());
        }
        Destination::Window if out.is_narrow() && !out.values.is_empty() => {
            return print_in_parts(c, out, conio::print);
        }
        Destination::File(handle)
            if out.is_narrow() && !out.values.is_empty() && is_console(c, handle) =>
        {
            return print_in_parts(c, out, |c, bytes| c.put(handle, bytes).map(drop));
        }
        _ if out.is_narrow() => &out.bytes,
        Destination::File(handle) if is_console(c, handle) => return print_mixed(c, out),
        _ => {
            let bytes = out.pieces().flat_map(|piece| match piece {
                Piece::Narrow(bytes) => bytes.to_vec(),
                Piece::Wide(text) => wide::encode(c, text),
            });
            narrowed = bytes.collect();
            &narrowed
        }
    };
    match target {
        Destination::File(handle) if !c.put(handle, bytes)? => return Ok(FAILED),
        Destination::Window => conio::print(c, bytes)?,
        Destination::Array(at, room @ 1..) => {
            c.write_string(at, &bytes[..bytes.len().min(room - 1)])?
        }
        _ => {}
    }
    Ok(bytes.len() as u64)
}

/// Prints the format's own text and each value apart, and tells the observers which is which.
fn print_in_parts(
    c: &mut Call<'_>,
    out: &Output,
    print: impl Fn(&mut Call<'_>, &[u8]) -> Result<(), End>,
) -> Result<u64, End> {
    let mut part = |origin, bytes: &[u8]| {
        c.con.report_origin(origin);
        print(c, bytes)
    };
    let mut done = 0;
    for (index, value) in out.values.iter().enumerate() {
        part(Origin::Format(index), &out.bytes[done..value.start])?;
        part(Origin::Value(index), &out.bytes[value.clone()])?;
        done = value.end;
    }
    part(Origin::Format(out.values.len()), &out.bytes[done..])?;
    Ok(out.bytes.len() as u64)
}

/// Prints output that has wide text in it. The screen can show characters that the program's code
/// page lacks.
fn print_mixed(c: &mut Call<'_>, out: &Output) -> Result<u64, End> {
    // Where possible it is printed in one call, so that a trace shows one `printf`.
    let whole = out.pieces().map(|piece| match piece {
        Piece::Narrow(bytes) => str::from_utf8(bytes).ok().filter(|text| text.is_ascii()),
        Piece::Wide(text) => Some(text),
    });
    if let Some(text) = whole.collect::<Option<String>>() {
        c.con.print_output(Text::Wide(&text))?;
        return Ok(text.chars().count() as u64);
    }
    let mut length = 0;
    for piece in out.pieces() {
        let (text, count) = match piece {
            Piece::Narrow(bytes) => (Text::Bytes(bytes), bytes.len()),
            Piece::Wide(text) => (Text::Wide(text), text.chars().count()),
        };
        if count > 0 {
            c.con.print_output(text)?;
        }
        length += count as u64;
    }
    Ok(length)
}
