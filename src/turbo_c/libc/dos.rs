//! `dos.h`: software interrupts and ports. The services for files and vectors are here, and the
//! rest are the Console's.

use turbosnake_cc::{Machine, Scalar, far_linear};

use super::call::{Call, Native, Then};
use super::end::End;
use super::error::Errno;
use super::files::{Access, Mode};
use super::interrupts::{must_wait, report_handlers, set_handler};
use super::io::{read_block, write_block};
use super::pointer::Pointer;
use super::wide;
use crate::dos::console::{CARRY_FLAG, NoMemory, ProgramMemory, Registers, Until, Warning};

const MOUSE: u8 = 0x33;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__software_interrupt" => |c| {
            let number = c.byte();
            let mouse_entry = c.far_pointer().bits();
            if number == MOUSE && c.state.interrupts.mouse_entry.replace(mouse_entry).is_none() {
                report_handlers(&c.state.interrupts, c.con);
            }
            match c.state.interrupts.vectors.get(&number) {
                Some(&handler) => c.then = Then::Enter(handler),
                None => serve(number, c)?,
            }
            Ok(0)
        },
        "__bios_interrupt" => |c| serve(c.byte(), c).map(|()| 0),
        "inportb" | "inp" => |c| {
            let port = c.int() as u16;
            Ok(c.con.in_port(port)?.into())
        },
        "inport" | "inpw" => |c| {
            let port = c.int() as u16;
            let bytes = [c.con.in_port(port)?, c.con.in_port(port.wrapping_add(1))?];
            Ok(u16::from_le_bytes(bytes).into())
        },
        "outportb" | "outp" => |c| {
            let port = c.int() as u16;
            let byte = c.byte();
            c.con.out_port(port, byte);
            Ok(byte.into())
        },
        "outport" | "outpw" => |c| {
            let port = c.int() as u16;
            let word = c.int() as u16;
            c.con.out_port(port, word as u8);
            c.con.out_port(port.wrapping_add(1), (word >> 8) as u8);
            Ok(word.into())
        },
        _ => return None,
    })
}

struct Segments<'a>(&'a mut Machine);

fn linear(segment: u16, offset: u16) -> usize {
    far_linear(u32::from(segment) << 16 | u32::from(offset))
}

impl ProgramMemory for Segments<'_> {
    fn read(&mut self, segment: u16, offset: u16) -> Option<u8> {
        self.0.memory().load(Scalar::U8, linear(segment, offset)).ok().map(|byte| byte as u8)
    }

    fn write(&mut self, segment: u16, offset: u16, byte: u8) {
        // A write to an address with no memory is lost, as on a PC.
        let _ = self.0.memory_mut().store(Scalar::U8, linear(segment, offset), byte.into());
    }

    fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }
}

/// Carries out a BIOS or DOS interrupt on the program's register variables, `_AX` and so on.
fn serve(number: u8, c: &mut Call<'_>) -> Result<(), End> {
    let was = c.machine.registers();
    let turbosnake_cc::Registers { ax, bx, cx, dx, si, di, bp, ds, es, flags, .. } = was;
    let reads_key = matches!((number, ax >> 8), (0x16, 0 | 0x10) | (0x21, 1 | 7 | 8));
    if reads_key && must_wait(c, Until::Key)? {
        return Ok(());
    }
    let mut registers = Registers { ax, bx, cx, dx, si, di, bp, ds, es, flags };
    let memory: &mut dyn ProgramMemory =
        if c.model.is_16_bit() { &mut Segments(c.machine) } else { &mut NoMemory };
    if !c.con.interrupt(number, &mut registers, memory)? {
        match (number, ax >> 8) {
            (0x20 | 0x27, _) | (0x21, 0) => return Err(End::Exit(0)),
            (0x21, 0x31 | 0x4C) => return Err(End::Exit((ax & 0xFF).into())),
            (0x21, _) if c.model.is_16_bit() && dos_service(&mut registers, c)? => {}
            _ => c.con.warn_once(Warning::Service { number, ax }),
        }
    }
    let Registers { ax, bx, cx, dx, si, di, bp, ds, es, flags } = registers;
    c.machine.set_registers(turbosnake_cc::Registers {
        ax,
        bx,
        cx,
        dx,
        si,
        di,
        bp,
        ds,
        es,
        flags,
        ..was
    });
    Ok(())
}

/// False, with the registers untouched, for a service that is not known.
fn dos_service(r: &mut Registers, c: &mut Call<'_>) -> Result<bool, End> {
    const DRIVE_C: u16 = 2;
    let [service, al] = r.ax.to_be_bytes();
    let data = Pointer::at(r.ds.into(), r.dx.into(), c.memory());
    let handle = usize::from(r.bx);
    let path = |c: &mut Call<'_>| c.string(data).map(|bytes| wide::decode(c, &bytes));
    let result = match service {
        0x19 => Ok(usize::from(r.ax & 0xFF00 | DRIVE_C)),
        0x25 => return set_handler(al, data.bits(), c).map(|()| true),
        0x35 => {
            let handler = c.state.interrupts.vectors.get(&al).copied().unwrap_or(0);
            r.es = (handler >> 16) as u16;
            r.bx = handler as u16;
            return Ok(true);
        }
        0x39 => {
            let path = path(c)?;
            c.state.files.on_disk(|disk| disk.make_folder(&path)).map(|()| 0)
        }
        0x3A => {
            let path = path(c)?;
            c.state.files.on_disk(|disk| disk.remove_folder(&path)).map(|()| 0)
        }
        0x3B => {
            let path = path(c)?;
            c.state.files.on_disk(|disk| disk.change_folder(&path)).map(|()| 0)
        }
        0x3C | 0x3D => {
            let create = service == 0x3C;
            let read = create || al & 3 != 1;
            let write = create || al & 3 != 0;
            let access = Access { read, write, create, truncate: create, ..Access::default() };
            path(c).map(|path| c.state.files.open(&path, access, Mode::Binary))?
        }
        0x3E => c.state.files.close(handle).map(|()| 0),
        0x3F | 0x40 if c.state.files.get(handle).is_err() => Err(Errno::BadHandle),
        0x3F => Ok(read_block(c, handle, data, r.cx.into())?),
        0x40 => Ok(write_block(c, handle, data, r.cx.into())?),
        0x41 => path(c).map(|path| c.state.files.on_disk(|disk| disk.remove(&path)))?.map(|()| 0),
        0x42 => {
            let offset = i32::from(r.cx as i16) << 16 | i32::from(r.dx);
            let moved =
                c.state.files.get(handle).and_then(|file| file.seek(offset.into(), al.into()));
            moved.inspect(|at| r.dx = (at >> 16) as u16).map(|at| at as usize)
        }
        _ => return Ok(false),
    };
    (r.ax, r.flags) = match result {
        Ok(value) => (value as u16, r.flags & !CARRY_FLAG),
        Err(error) => (error.number(c.model) as u16, r.flags | CARRY_FLAG),
    };
    Ok(true)
}
