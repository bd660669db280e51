//! Prints the `bioskey` code of each key: the experiment that every Turbo C snake began with.
//!
//! Run it with `cargo run --example keycodes`.

use std::process::ExitCode;

use turbosnake::{Console, Stop, color, cprintf, printf};

const ESC: u16 = 0x011B;

fn show_key_codes(con: &mut Console) -> Result<(), Stop> {
    con.textcolor(color::YELLOW);
    cprintf!(con, "╔═ Press any keys. Esc quits. ═╗\r\n");
    loop {
        let key = con.bioskey(0)?;
        let [scan_code, character] = key.to_be_bytes();
        printf!(con, "0x{key:04X}  scan code {scan_code:3}  character {character:3}\n");
        if key == ESC {
            return con.delay(500);
        }
    }
}

fn main() -> ExitCode {
    match show_key_codes(&mut Console::windowed("bioskey codes")) {
        Ok(()) | Err(Stop::Closed | Stop::Interrupted) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}
