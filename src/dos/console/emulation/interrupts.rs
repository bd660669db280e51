//! Software interrupts: picks the service for each number, and has the services of DOS itself.

use super::TimeKind;
use super::registers::{CARRY_FLAG, ProgramMemory, Registers, ZERO_FLAG};
use crate::dos::console::{Console, Stop};

impl Console {
    /// Returns false, with the registers untouched, if the Console lacks the service.
    pub(crate) fn interrupt(
        &mut self,
        number: u8,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> Result<bool, Stop> {
        let function = (registers.ax >> 8) as u8;
        match (number, function) {
            (0x10, _) => return self.video_service(registers, memory),
            (0x16, _) => return self.keyboard_service(registers),
            (0x1A, 0x00) => {
                self.poll_clock()?;
                let ticks = self.bios_ticks();
                registers.cx = (ticks >> 16) as u16;
                registers.dx = ticks as u16;
                registers.set_al(0);
            }
            (0x21, 0x2A | 0x2C) => self.dos_clock_service(function, registers)?,
            (0x33, _) => return self.mouse_service(registers, memory),
            // The BIOS counts its ticks by itself.
            (0x08 | 0x1C, _) => {}
            (0x09, _) => self.buffer_scanned_key(),
            (0x11, _) => registers.ax = super::memory::EQUIPMENT,
            (0x12, _) => registers.ax = super::memory::KILOBYTES,
            (0x15, 0x86) => {
                self.delay((u32::from(registers.cx) << 16 | u32::from(registers.dx)) / 1000)?;
                registers.set_flag(CARRY_FLAG, false);
            }
            // There is no extended memory.
            (0x15, 0x88) => {
                registers.ax = 0;
                registers.set_flag(CARRY_FLAG, false);
            }
            (0x1A, 0x02 | 0x04) => self.battery_clock_service(function, registers)?,
            (0x1A, 0x01) => {
                self.set_ticks(u32::from(registers.cx) << 16 | u32::from(registers.dx));
            }
            (0x21, 0x2B | 0x2D) => {
                let is_set = self.set_dos_clock(function, registers).is_some();
                registers.set_al(if is_set { 0 } else { 0xFF });
            }
            (0x21, _) => return self.dos_console_service(function, registers, memory),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn dos_console_service(
        &mut self,
        function: u8,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> Result<bool, Stop> {
        let Registers { ds, dx, .. } = *registers;
        let al = registers.ax as u8;
        let dl = dx as u8;
        match function {
            0x01 => {
                let byte = self.getch()?;
                self.echoing(|con| con.printf_bytes(&[byte]));
                registers.set_al(byte);
            }
            0x06 if dl == 0xFF => {
                let hit = self.kbhit()?;
                registers.set_al(if hit { self.getch()? } else { 0 });
                registers.set_flag(ZERO_FLAG, !hit);
            }
            0x02 | 0x06 => {
                self.print_untranslated(&[dl]);
                registers.set_al(dl);
            }
            0x07 | 0x08 => registers.set_al(self.getch()?),
            0x09 => {
                let bytes = (0..=u16::MAX).map_while(|at| memory.read(ds, dx.wrapping_add(at)));
                self.print_untranslated(&Vec::from_iter(bytes.take_while(|&byte| byte != b'$')));
                registers.set_al(b'$');
            }
            0x0A => {
                let room = memory.read(ds, dx).unwrap_or(0);
                if room > 0 {
                    let line = self.read_dos_line(usize::from(room) - 1)?;
                    let bytes = [line.len() as u8].into_iter().chain(line).chain([b'\r']);
                    bytes
                        .zip(1..)
                        .for_each(|(byte, at)| memory.write(ds, dx.wrapping_add(at), byte));
                }
            }
            0x0B => registers.set_al(if self.kbhit()? { 0xFF } else { 0 }),
            0x0C => {
                self.discard_keys()?;
                if matches!(al, 0x01 | 0x06..=0x08 | 0x0A) {
                    return self.dos_console_service(al, registers, memory);
                }
            }
            // The version: 5.0.
            0x30 => (registers.ax, registers.bx, registers.cx) = (0x0005, 0xFF00, 0),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn dos_clock_service(&mut self, function: u8, registers: &mut Registers) -> Result<(), Stop> {
        let Some(now) = self.now(TimeKind::Local)? else { return Ok(()) };
        let pair = |high, low| u16::from_be_bytes([high, low]);
        registers.set_al(now.weekday);
        (registers.cx, registers.dx) = match function {
            0x2A => (now.year as u16, pair(now.month, now.day)),
            _ => (pair(now.hour, now.minute), pair(now.second, (now.millisecond / 10) as u8)),
        };
        Ok(())
    }

    fn set_dos_clock(&mut self, function: u8, registers: &Registers) -> Option<()> {
        let [ch, cl] = registers.cx.to_be_bytes();
        let [dh, dl] = registers.dx.to_be_bytes();
        match (function, [ch, cl, dh, dl].map(u64::from)) {
            (0x2B, _) if (1980..2100).contains(&registers.cx) => {
                self.set_date(registers.cx, dh, dl)
            }
            (0x2D, [hour @ ..24, minute @ ..60, second @ ..60, hundredths @ ..100]) => {
                self.set_time_of_day(((hour * 60 + minute) * 60 + second) * 1000 + hundredths * 10)
            }
            _ => None,
        }
    }

    /// Interrupt 1Ah's time and date, in binary-coded decimal.
    fn battery_clock_service(
        &mut self,
        function: u8,
        registers: &mut Registers,
    ) -> Result<(), Stop> {
        let Some(now) = self.now(TimeKind::Local)? else { return Ok(()) };
        let pair = |high, low| u16::from_be_bytes([high, low].map(|n: u8| n / 10 * 16 + n % 10));
        (registers.cx, registers.dx) = match function {
            0x02 => (pair(now.hour, now.minute), pair(now.second, now.summer.into())),
            _ => (pair((now.year / 100) as u8, (now.year % 100) as u8), pair(now.month, now.day)),
        };
        registers.set_flag(CARRY_FLAG, false);
        Ok(())
    }
}
