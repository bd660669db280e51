//! `graphics.h`, which is written in C over the few natives here.

use turbosnake_cc::{Machine, Model};

use super::call::{Call, Native, Span};
use super::end::End;
use crate::Console;
use crate::dos::bgi::{self, Drawing};
use crate::dos::console::{Reply, Request};

/// The exit status of a program that draws before `initgraph`.
const NOT_INITIALIZED: i32 = 255;
/// More of a text than any screen can show. Drawing all of a longer one could take minutes.
const MAX_TEXT: usize = 8192;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "putpixel" => |c| {
            let call = bgi::GraphicsCall::Draw(Drawing::PutPixel([c.int(), c.int(), c.int()]));
            make(c, call).map(|_| 0)
        },
        "__bgi_tell" | "__bgi_ask" => |c| {
            let name = c.text()?;
            named(c, &name, &[]).map(|reply| reply.number() as u64)
        },
        "__bgi_send" => |c| {
            let name = c.text()?;
            let at = c.far_pointer();
            let size = c.long();
            let data = match usize::try_from(size) {
                Ok(size) => c.bytes(at, size)?,
                Err(_) => c.text_at(at, MAX_TEXT).map(|text| c.view(&text).to_vec())?,
            };
            named(c, &name, &data).map(|reply| reply.number() as u64)
        },
        "__bgi_fetch" => |c| {
            let name = c.text()?;
            let into = c.far_pointer();
            if let Reply::Bytes(bytes) = named(c, &name, &[])? {
                c.write(into, &bytes)?;
            }
            Ok(0)
        },
        _ => return None,
    })
}

/// A fast path for `putpixel`. If it returns false, the call must still be answered in the usual
/// way.
#[inline]
pub(super) fn put_pixel_at_once(
    machine: &mut Machine,
    con: &mut Console,
    model: Model,
) -> Result<bool, End> {
    // Time for an empty loop before this call must pass first.
    match machine.take_idle_laps() {
        0 => {}
        laps => con.idle_laps(laps)?,
    }
    let word = model.stack_word();
    let Ok(words) = machine.memory().bytes(machine.arguments(), 3 * word) else { return Ok(false) };
    let int = |index: usize| match words[index * word..][..word] {
        [a, b, c, d, ..] => i32::from_le_bytes([a, b, c, d]),
        [a, b] => i16::from_le_bytes([a, b]).into(),
        _ => 0,
    };
    let is_done = con.put_pixel_quickly(int(0), int(1), int(2));
    if is_done {
        machine.finish_native(0);
    }
    Ok(is_done)
}

fn named(c: &mut Call<'_>, name: &Span, data: &[u8]) -> Result<Reply, End> {
    let numbers = [(); 6].map(|()| c.int());
    let call = bgi::GraphicsCall::decode(c.view(name), numbers, data);
    make(c, call.ok_or_else(|| End::Crash("the program overwrote part of graphics.h".into()))?)
}

fn make(c: &mut Call<'_>, call: bgi::GraphicsCall<'_>) -> Result<Reply, End> {
    match c.con.call(Request::Graphics(call))? {
        Reply::Refused => {
            c.warn("graphics is used while no graphics mode is open", "call `initgraph` first");
            Err(End::Exit(NOT_INITIALIZED))
        }
        reply => Ok(reply),
    }
}
