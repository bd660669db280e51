//! Video memory at B800: a file that the program maps, kept in step with the screen around calls.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::process::Stdio;

use crate::Console;
use crate::screen::{Cell, Glyph};

/// All that a segment and an offset can address.
const MEMORY_SIZE: u64 = 0x11_0000;
const TEXT_PAGE: u64 = 0xB_8000;

pub(super) struct VideoMemory {
    file: File,
    /// The character and attribute bytes on which the file and the screen last agreed.
    agreed: Vec<[u8; 2]>,
}

impl VideoMemory {
    pub(super) fn new(con: &Console) -> io::Result<Self> {
        let mut memory = Self { file: tempfile::tempfile()?, agreed: Vec::new() };
        memory.file.set_len(MEMORY_SIZE)?;
        memory.copy_from_screen(con)?;
        Ok(memory)
    }

    pub(super) fn share(&self) -> io::Result<Stdio> {
        self.file.try_clone().map(Stdio::from)
    }

    /// Draws the cells that the program has changed.
    pub(super) fn copy_to_screen(&mut self, con: &mut Console) -> io::Result<()> {
        let mut written = vec![[0; 2]; self.agreed.len()];
        self.file.read_exact_at(written.as_flattened_mut(), TEXT_PAGE)?;
        if written == self.agreed {
            return Ok(());
        }
        let (columns, _) = con.output_buffer().size();
        for (index, (&[byte, attribute], old)) in written.iter().zip(&self.agreed).enumerate() {
            if [byte, attribute] != *old {
                con.put(index % columns, index / columns, Cell::new(Glyph::Byte(byte), attribute));
            }
        }
        self.agreed = written;
        Ok(())
    }

    pub(super) fn copy_from_screen(&mut self, con: &Console) -> io::Result<()> {
        let cells = con.output_buffer().cells().iter();
        let shown: Vec<_> = cells.map(|cell| [cell.byte(), cell.attribute()]).collect();
        if shown != self.agreed {
            self.file.write_all_at(shown.as_flattened(), TEXT_PAGE)?;
            self.agreed = shown;
        }
        Ok(())
    }
}
