//! Video memory at B800 and A000, and the BIOS's data: a file that the program maps, kept in step
//! with the Console around calls.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::process::Stdio;
use std::{io, mem};

use crate::Console;
use crate::console::{BIOS_DATA, GRAPHICS_MEMORY, TEXT_MEMORY};

/// All that a segment and an offset can address.
const MEMORY_SIZE: u64 = 0x11_0000;
const TEXT_PAGE: u64 = TEXT_MEMORY.start as u64;

pub(super) struct VideoMemory {
    file: File,
    /// The character and attribute bytes on which the file and the screen last agreed.
    agreed: Vec<[u8; 2]>,
    /// The same for the pixels of mode 13h.
    agreed_pixels: Vec<u8>,
    bios_data: [u8; 256],
}

impl VideoMemory {
    pub(super) fn new(con: &Console) -> io::Result<Self> {
        let mut memory = Self {
            file: tempfile::tempfile()?,
            agreed: Vec::new(),
            agreed_pixels: Vec::new(),
            bios_data: [0; 256],
        };
        memory.file.set_len(MEMORY_SIZE)?;
        memory.copy_from_screen(con)?;
        Ok(memory)
    }

    pub(super) fn share(&self) -> io::Result<Stdio> {
        self.file.try_clone().map(Stdio::from)
    }

    /// Draws the cells and pixels that the program has changed.
    pub(super) fn copy_to_screen(&mut self, con: &mut Console) -> io::Result<()> {
        let mut pixels = vec![0; self.agreed_pixels.len()];
        self.file.read_exact_at(&mut pixels, GRAPHICS_MEMORY.start.into())?;
        if pixels != self.agreed_pixels {
            GRAPHICS_MEMORY.zip(&pixels).for_each(|(address, &byte)| con.poke(address, byte));
            self.agreed_pixels = pixels;
        }
        let mut written = vec![[0; 2]; self.agreed.len()];
        self.file.read_exact_at(written.as_flattened_mut(), TEXT_PAGE)?;
        if written == self.agreed {
            return Ok(());
        }
        let pairs = written.as_flattened().iter().zip(self.agreed.as_flattened());
        for (address, (&byte, &old)) in TEXT_MEMORY.zip(pairs) {
            if byte != old {
                con.poke(address, byte);
            }
        }
        self.agreed = written;
        Ok(())
    }

    pub(super) fn copy_from_screen(&mut self, con: &Console) -> io::Result<()> {
        let cells = con.output_buffer().cells().iter();
        let shown: Vec<_> = cells.map(|&cell| [con.byte_of(cell), cell.attribute()]).collect();
        if shown != self.agreed {
            self.file.write_all_at(shown.as_flattened(), TEXT_PAGE)?;
            self.agreed = shown;
        }
        if con.linear_pixels() != self.agreed_pixels {
            self.agreed_pixels = con.linear_pixels().to_vec();
            self.file.write_all_at(&self.agreed_pixels, GRAPHICS_MEMORY.start.into())?;
        }
        if mem::replace(&mut self.bios_data, con.bios_data()) != self.bios_data {
            self.file.write_all_at(&self.bios_data, BIOS_DATA.start.into())?;
        }
        Ok(())
    }
}
