//! `graphics.h`, which is written in C over the few natives here.

use super::call::{Call, Native, Span};
use super::end::End;
use crate::bgi::{self, Drawing};
use crate::console::{Call as Request, Reply};

/// The exit status of a program that draws before `initgraph`.
const NOT_INITIALIZED: i32 = 255;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "putpixel" => putpixel,
        "__bgi_tell" | "__bgi_ask" => |c| {
            let name = c.text()?;
            named(c, &name, &[]).map(|reply| reply.number() as u64)
        },
        "__bgi_send" => |c| {
            let (name, at, size) = (c.text()?, c.far_pointer(), c.long());
            let data = match usize::try_from(size) {
                Ok(size) => c.bytes(at, size)?,
                Err(_) => c.string(at)?,
            };
            named(c, &name, &data).map(|reply| reply.number() as u64)
        },
        "__bgi_fetch" => |c| {
            let (name, into) = (c.text()?, c.far_pointer());
            if let Reply::Bytes(bytes) = named(c, &name, &[])? {
                c.write(into, &bytes)?;
            }
            Ok(0)
        },
        _ => return None,
    })
}

fn putpixel(c: &mut Call<'_>) -> Result<u64, End> {
    let (x, y, color) = (c.int(), c.int(), c.int());
    if !c.con.put_pixel_quickly(x, y, color) {
        return putpixel_slowly(c, [x, y, color]);
    }
    Ok(0)
}

#[cold]
fn putpixel_slowly(c: &mut Call<'_>, numbers: [i32; 3]) -> Result<u64, End> {
    make(c, bgi::Call::Draw(Drawing::PutPixel(numbers))).map(|_| 0)
}

fn named(c: &mut Call<'_>, name: &Span, data: &[u8]) -> Result<Reply, End> {
    let numbers = [(); 6].map(|()| c.int());
    let call = bgi::Call::decode(c.view(name), numbers, data);
    make(c, call.ok_or_else(|| End::Crash("the program overwrote part of graphics.h".into()))?)
}

fn make(c: &mut Call<'_>, call: bgi::Call<'_>) -> Result<Reply, End> {
    match c.con.call(Request::Graphics(call))? {
        Reply::Refused => {
            c.warn("graphics is used while no graphics mode is open", "call `initgraph` first");
            Err(End::Exit(NOT_INITIALIZED))
        }
        reply => Ok(reply),
    }
}
