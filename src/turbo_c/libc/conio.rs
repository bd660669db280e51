//! `conio.h`.

use super::call::{Call, DONE, FAILED, Native};
use super::end::End;
use super::interrupts::must_wait;
use crate::dos::console::{Console, Stop, Until};
use crate::dos::screen::CursorShape;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "clrscr" => |c| {
            c.con.paced_clrscr()?;
            Ok(DONE)
        },
        "clreol" => |c| without_arguments(Console::clreol, c),
        "delline" => |c| without_arguments(Console::delline, c),
        "insline" => |c| without_arguments(Console::insline, c),
        "gotoxy" => |c| {
            let (x, y) = (c.int(), c.int());
            c.con.gotoxy_or_warn(x, y);
            Ok(DONE)
        },
        "wherex" => |c| Ok(c.con.wherex() as u64),
        "wherey" => |c| Ok(c.con.wherey() as u64),
        "window" => |c| {
            let [left, top, right, bottom] = edges(c);
            c.con.window(left, top, right, bottom);
            Ok(DONE)
        },
        "gettextinfo" => |c| give_bytes(&c.con.text_info(), c),
        "textmode" => |c| {
            let mode = c.int();
            c.con.textmode(mode);
            Ok(DONE)
        },
        "_setcursortype" => |c| {
            let shape = cursor_shape(c.int());
            c.con.setcursortype(shape);
            Ok(DONE)
        },
        "textattr" => |c| with_byte(Console::textattr, c),
        "textbackground" => |c| with_byte(Console::textbackground, c),
        "textcolor" => |c| with_byte(Console::textcolor, c),
        "highvideo" => |c| without_arguments(Console::highvideo, c),
        "lowvideo" => |c| without_arguments(Console::lowvideo, c),
        "normvideo" => |c| without_arguments(Console::normvideo, c),
        "gettext" => |c| {
            let [left, top, right, bottom] = edges(c);
            c.con.gettext(left, top, right, bottom).map_or(Ok(0), |cells| give_bytes(&cells, c))
        },
        "puttext" => puttext,
        "movetext" => |c| {
            let [left, top, right, bottom] = edges(c);
            let (x, y) = (c.int(), c.int());
            Ok(c.con.movetext(left, top, right, bottom, x, y).into())
        },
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
        "kbhit" => |c| {
            wipe_stack(c)?;
            Ok(c.con.kbhit_number()? as u64)
        },
        "getch" | "getwch" => |c| read_key(c, Console::getch),
        "getche" | "getwche" => |c| send_flags(c).and_then(|()| read_key(c, Console::getche)),
        "ungetch" => |c| {
            let byte = c.byte();
            Ok(if c.con.ungetch(byte) { byte.into() } else { FAILED })
        },
        "bioskey" | "_bios_keybrd" => |c| match c.int() {
            0 | 0x10 => read_key(c, |con| con.bioskey(0)),
            command => {
                wipe_stack(c)?;
                Ok(c.con.bioskey(command & 0x0F)?.into())
            }
        },
        "cgets" => cgets,
        _ => return None,
    })
}

fn without_arguments(act: fn(&mut Console), c: &mut Call<'_>) -> Result<u64, End> {
    act(c.con);
    Ok(DONE)
}

fn with_byte(act: fn(&mut Console, u8), c: &mut Call<'_>) -> Result<u64, End> {
    let byte = c.byte();
    act(c.con, byte);
    Ok(DONE)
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

/// Copies bytes to where the next argument points.
fn give_bytes(bytes: &[u8], c: &mut Call<'_>) -> Result<u64, End> {
    let to = c.pointer();
    c.write(to, bytes)?;
    Ok(1)
}

fn puttext(c: &mut Call<'_>) -> Result<u64, End> {
    let [left, top, right, bottom] = edges(c);
    let from = c.pointer();
    // `gettext` gives the area's size. If the area is off the screen, the program's array must not
    // be read at all.
    let Some(old) = c.con.gettext(left, top, right, bottom) else { return Ok(0) };
    let cells = c.bytes(from, old.len())?;
    Ok(c.con.puttext(left, top, right, bottom, &cells).into())
}

fn send_flags(c: &mut Call<'_>) -> Result<(), End> {
    let wscroll = c.read_int(c.state.variables.wscroll)? != 0;
    let directvideo = c.read_int(c.state.variables.directvideo)? != 0;
    c.con.set_conio_flags(wscroll, directvideo);
    Ok(())
}

pub(super) fn print(c: &mut Call<'_>, text: &[u8]) -> Result<(), End> {
    send_flags(c)?;
    Ok(c.con.print_in_window(text)?)
}

/// On DOS, looking for a key ran on the program's stack, and wiped what earlier calls had left there.
/// A much-copied mouse routine compares the position with an unset variable, and waits for ever if
/// it is the last one.
fn wipe_stack(c: &mut Call<'_>) -> Result<(), End> {
    const STACK_USED: usize = 40;
    if c.model.is_16_bit() {
        let lowest = c.machine.arguments() - STACK_USED;
        c.machine.memory_mut().unguarded(lowest, STACK_USED)?.fill(0);
    }
    Ok(())
}

fn read_key<T: Into<u64>>(
    c: &mut Call<'_>,
    read: fn(&mut Console) -> Result<T, Stop>,
) -> Result<u64, End> {
    if must_wait(c, Until::Key)? { Ok(0) } else { Ok(read(c.con)?.into()) }
}

fn cgets(c: &mut Call<'_>) -> Result<u64, End> {
    let buffer = c.pointer();
    let size = c.read_byte(buffer)?;
    let line = c.con.cgets(size.saturating_sub(1).into())?;
    c.write(buffer.plus(1), &[line.len() as u8])?;
    c.write_string(buffer.plus(2), &line)?;
    Ok(buffer.plus(2).bits())
}

/// The next character for `cscanf`.
pub(super) fn scan_key(c: &mut Call<'_>) -> Result<u8, End> {
    send_flags(c)?;
    Ok(c.con.getche()?)
}

/// The key that ended `cscanf`'s last field is left for the next read.
pub(super) fn unscan_key(c: &mut Call<'_>, byte: u8) {
    c.con.ungetch(byte);
}
