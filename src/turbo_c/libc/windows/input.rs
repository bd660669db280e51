//! The events of the console's input, and keys that a program sends to itself.

use super::{Characters, count, report, write_shorts};
use crate::dos::console::{Console, InputEvent, ReadKind, Stop, Until};
use crate::turbo_c::libc::call::Call;
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::process::warn_of_function;

pub(super) fn send_key(c: &mut Call<'_>) -> Result<u64, End> {
    const KEY_UP: i64 = 2;
    let virtual_key = c.byte();
    let _scan = c.byte();
    let flags = c.long();
    if !c.con.send_key(virtual_key, flags & KEY_UP == 0) {
        let effect = format!("does nothing for key {virtual_key:#04X}, which turbosnake lacks");
        warn_of_function("keybd_event", &effect, c)?;
    }
    Ok(0)
}

pub(super) fn read_events(c: &mut Call<'_>, characters: Characters) -> Result<u64, End> {
    if c.can_switch() && c.waits_for_input(Until::Event, ReadKind::Key, None)? {
        return Ok(0);
    }
    events(c, Console::read_events, characters)
}

pub(super) fn peek_events(con: &mut Console, most: usize) -> Result<Vec<InputEvent>, Stop> {
    Ok(con.peek_events()?.take(most).collect())
}

pub(super) fn events(
    c: &mut Call<'_>,
    take: fn(&mut Console, usize) -> Result<Vec<InputEvent>, Stop>,
    characters: Characters,
) -> Result<u64, End> {
    let _input = c.pointer();
    let to = c.pointer();
    let room = count(c);
    let events = if room > 0 { take(c.con, room)? } else { Vec::new() };
    write_shorts(c, to, events.iter().flat_map(|event| input_record(event, characters)))?;
    report(events.len() as u64, c)
}

/// An `INPUT_RECORD`, as 16-bit words.
fn input_record(event: &InputEvent, characters: Characters) -> [i32; 10] {
    match *event {
        InputEvent::Key { down, virtual_key, scan, byte, character, control_keys } => {
            let is_byte = characters == Characters::Narrow || (byte < 0x80 && byte != b'?');
            let character = if is_byte { byte.into() } else { character as i32 };
            [
                1,
                0,
                down.into(),
                0,
                1,
                virtual_key.into(),
                scan.into(),
                character,
                control_keys as i32,
                0,
            ]
        }
        InputEvent::Mouse { column, row, buttons, control_keys, flags } => {
            let (low, high) = (buttons as i32, (buttons >> 16) as i32);
            [2, 0, column.into(), row.into(), low, high, control_keys as i32, 0, flags as i32, 0]
        }
    }
}
