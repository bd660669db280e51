//! `conio.h`.

use super::call::{Call, Native};
use super::end::End;
use super::interrupts::must_wait;
use crate::dos::console::{Reply, Request, Until};
use crate::dos::screen::CursorShape;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "clrscr" => |c| c.ask(Request::ClrScr),
        "clreol" => |c| c.ask(Request::ClrEol),
        "delline" => |c| c.ask(Request::DelLine),
        "insline" => |c| c.ask(Request::InsLine),
        "gotoxy" => |c| ask(Request::GotoXy(c.int(), c.int()), c),
        "wherex" => |c| c.ask(Request::WhereX),
        "wherey" => |c| c.ask(Request::WhereY),
        "window" => |c| ask(Request::Window(edges(c)), c),
        "gettextinfo" => |c| copy_reply(Request::GetTextInfo, c),
        "textmode" => |c| ask(Request::TextMode(c.int()), c),
        "_setcursortype" => |c| ask(Request::SetCursorType(cursor_shape(c.int())), c),
        "textattr" => |c| ask(Request::TextAttr(c.byte()), c),
        "textbackground" => |c| ask(Request::TextBackground(c.byte()), c),
        "textcolor" => |c| ask(Request::TextColor(c.byte()), c),
        "highvideo" => |c| c.ask(Request::HighVideo),
        "lowvideo" => |c| c.ask(Request::LowVideo),
        "normvideo" => |c| c.ask(Request::NormVideo),
        "gettext" => |c| copy_reply(Request::GetText(edges(c)), c),
        "puttext" => puttext,
        "movetext" => |c| ask(Request::MoveText(edges(c), (c.int(), c.int())), c),
        "cputs" => |c| {
            let at = c.pointer();
            let text = c.string(at)?;
            print(c, &text)?;
            Ok(text.last().map_or(0, |&last| last.into()))
        },
        "putch" => |c| {
            let byte = c.byte();
            print(c, &[byte])?;
            Ok(byte.into())
        },
        "kbhit" => |c| look_for_key(c, Request::KbHit),
        "getch" | "getwch" => |c| read_key(c, Request::GetCh),
        "getche" | "getwche" => |c| send_flags(c).and_then(|()| read_key(c, Request::GetChE)),
        "ungetch" => |c| ask(Request::UngetCh(c.byte()), c),
        "bioskey" | "_bios_keybrd" => |c| match c.int() {
            command @ (0 | 0x10) => read_key(c, Request::BiosKey(command)),
            command => look_for_key(c, Request::BiosKey(command)),
        },
        "cgets" => cgets,
        _ => return None,
    })
}

/// [`Call::ask`], for a request that is made of the call's arguments.
pub(super) fn ask(request: Request<'_>, c: &mut Call<'_>) -> Result<u64, End> {
    c.ask(request)
}

fn edges(c: &mut Call<'_>) -> [i32; 4] {
    [(); 4].map(|()| c.int())
}

/// For `_NOCURSOR`, `_SOLIDCURSOR` or `_NORMALCURSOR`.
pub(super) fn cursor_shape(number: i32) -> CursorShape {
    match number {
        0 => CursorShape::Hidden,
        1 => CursorShape::Solid,
        _ => CursorShape::Normal,
    }
}

/// Copies the reply's bytes to where the next argument points.
fn copy_reply(request: Request<'_>, c: &mut Call<'_>) -> Result<u64, End> {
    let Reply::Bytes(bytes) = c.con.call(request)? else { return Ok(0) };
    let to = c.pointer();
    c.write(to, &bytes)?;
    Ok(1)
}

fn puttext(c: &mut Call<'_>) -> Result<u64, End> {
    let area = edges(c);
    let from = c.pointer();
    // `gettext` gives the area's size. If the area is off the screen, the program's array must not
    // be read at all.
    let Reply::Bytes(old) = c.con.call(Request::GetText(area))? else { return Ok(0) };
    let cells = c.bytes(from, old.len())?;
    c.ask(Request::PutText(area, &cells))
}

fn send_flags(c: &mut Call<'_>) -> Result<(), End> {
    let wscroll = c.read_int(c.state.variables.wscroll)? != 0;
    let directvideo = c.read_int(c.state.variables.directvideo)? != 0;
    c.ask(Request::ConioFlags { wscroll, directvideo }).map(drop)
}

pub(super) fn print(c: &mut Call<'_>, text: &[u8]) -> Result<(), End> {
    send_flags(c)?;
    c.ask(Request::ConioPrint(text)).map(drop)
}

/// On DOS this ran on the program's stack, and wiped what earlier calls had left there. A much-copied
/// mouse routine compares the position with an unset variable, and waits for ever if it is the last one.
fn look_for_key(c: &mut Call<'_>, request: Request<'_>) -> Result<u64, End> {
    const STACK_USED: usize = 40;
    if c.model.is_16_bit() {
        let lowest = c.machine.arguments() - STACK_USED;
        c.machine.memory_mut().unguarded(lowest, STACK_USED)?.fill(0);
    }
    c.ask(request)
}

fn read_key(c: &mut Call<'_>, request: Request<'_>) -> Result<u64, End> {
    if must_wait(c, Until::Key)? { Ok(0) } else { c.ask(request) }
}

fn read_line(c: &mut Call<'_>, longest: usize) -> Result<Vec<u8>, End> {
    Ok(match c.con.call(Request::CGets(longest))? {
        Reply::Bytes(line) => line,
        _ => Vec::new(),
    })
}

fn cgets(c: &mut Call<'_>) -> Result<u64, End> {
    let buffer = c.pointer();
    let size = c.read_byte(buffer)?;
    let line = read_line(c, size.saturating_sub(1).into())?;
    c.write(buffer.plus(1), &[line.len() as u8])?;
    c.write_string(buffer.plus(2), &line)?;
    Ok(buffer.plus(2).bits())
}

/// The next character for `cscanf`.
pub(super) fn scan_key(c: &mut Call<'_>) -> Result<u8, End> {
    send_flags(c)?;
    Ok(c.ask(Request::GetChE)? as u8)
}

/// The key that ended `cscanf`'s last field is left for the next read.
pub(super) fn unscan_key(c: &mut Call<'_>, byte: u8) -> Result<(), End> {
    c.ask(Request::UngetCh(byte)).map(drop)
}
