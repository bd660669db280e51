//! Standard input as Unix programs read it: what `termios.h`, `fcntl` and `ioctl` are built on.

use super::call::{Call, DONE, Native};
use super::end::End;
use super::error::Errno;
use super::pointer::Pointer;
use crate::dos::console::{TerminalSetting, Until};

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__terminal_setting" => |c| {
            let setting = setting(c);
            Ok(c.con.terminal_setting(setting).into())
        },
        "__set_terminal" => |c| {
            let setting = setting(c);
            let value = c.unsigned().min(u8::MAX.into()) as u8;
            c.con.set_terminal(setting, value);
            Ok(0)
        },
        "__discard_keys" => |c| {
            let discarded = c.con.discard_keys();
            c.con.discard_line();
            discarded?;
            Ok(DONE)
        },
        "__typed_bytes" => |c| {
            c.con.poll(Until::Line)?;
            Ok(c.con.typed_bytes() as u64)
        },
        "__screen_columns" => |c| Ok(c.con.screen().size().0 as u64),
        "__screen_rows" => |c| Ok(c.con.screen().size().1 as u64),
        _ => return None,
    })
}

/// Takes the number that `_terminal.h` has for one.
fn setting(c: &mut Call<'_>) -> TerminalSetting {
    match c.int() {
        0 => TerminalSetting::ReadsLines,
        1 => TerminalSetting::Echoes,
        2 => TerminalSetting::EnterIsNewline,
        3 => TerminalSetting::LeastRead,
        4 => TerminalSetting::ReadTenths,
        _ => TerminalSetting::NeverWaits,
    }
}

/// `read` gives what is ready, and goes past the bytes that `stdin` has taken already.
pub(super) fn read(to: Pointer, size: usize, c: &mut Call<'_>) -> Result<u64, End> {
    if size > 0 && c.waits_for_typing()? {
        return Ok(0);
    }
    let mut bytes = Vec::new();
    while bytes.len() < size && (bytes.is_empty() || c.con.typed_bytes() > 0) {
        let Some(byte) = c.con.read_input()? else { break };
        bytes.push(byte);
    }
    if bytes.is_empty() && size > 0 && c.con.terminal_setting(TerminalSetting::NeverWaits) != 0 {
        return c.status::<()>(Err(Errno::WouldBlock));
    }
    c.write(to, &bytes)?;
    Ok(bytes.len() as u64)
}
