//! The Console as a C program sees it, through its calls.

mod any_call;
mod dos;
mod handlers;
mod mouse;
mod time;
mod windows;

use super::{Console, NoMemory, Platform, Registers, Text};
use crate::host::HeadlessHost;

/// In `keys`, `;` also ends a line.
fn console(platform: Platform, keys: &str) -> Console {
    let script = keys.replace(';', "\n").parse().unwrap();
    HeadlessHost { script, ..HeadlessHost::default() }.into_console(platform, 1)
}

fn dos(keys: &str) -> Console {
    console(Platform::Dos, keys)
}

impl Console {
    fn put_text(&mut self, bytes: impl AsRef<[u8]>) {
        self.print_output(Text::Bytes(bytes.as_ref())).unwrap();
    }

    /// AX, BX, CX and DX, before and after.
    #[track_caller]
    fn int86(&mut self, number: u8, [ax, bx, cx, dx]: [u16; 4]) -> [u16; 4] {
        let mut registers = Registers { ax, bx, cx, dx, ..Registers::default() };
        self.interrupt(number, &mut registers, &mut NoMemory).unwrap();
        [registers.ax, registers.bx, registers.cx, registers.dx]
    }

    fn wait_for(&mut self, ms: u64) {
        self.delay((ms - self.elapsed_ms()) as u32).unwrap();
    }

    fn shown(&self) -> String {
        self.screen().text().trim_end().to_owned()
    }
}
