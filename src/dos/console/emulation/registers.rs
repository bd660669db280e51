//! The registers and the memory that an interrupt's service works on.

pub(crate) const CARRY_FLAG: u16 = 0x01;
pub(crate) const ZERO_FLAG: u16 = 0x40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Registers {
    pub(crate) ax: u16,
    pub(crate) bx: u16,
    pub(crate) cx: u16,
    pub(crate) dx: u16,
    pub(crate) si: u16,
    pub(crate) di: u16,
    pub(crate) bp: u16,
    pub(crate) ds: u16,
    pub(crate) es: u16,
    pub(crate) flags: u16,
}

impl Registers {
    pub(in crate::dos::console) fn set_al(&mut self, al: u8) {
        self.ax = self.ax & 0xFF00 | u16::from(al);
    }

    pub(super) fn set_flag(&mut self, flag: u16, on: bool) {
        self.flags = if on { self.flags | flag } else { self.flags & !flag };
    }
}

/// The program's memory, for the services that take a string or a table.
pub(crate) trait ProgramMemory {
    /// `None` if there is no memory there.
    fn read(&mut self, segment: u16, offset: u16) -> Option<u8>;

    fn write(&mut self, segment: u16, offset: u16, byte: u8);

    /// A hash of the program's variables, if they can be seen.
    fn fingerprint(&self) -> u64 {
        0
    }
}

/// Memory with nothing in it, for a program whose pointers do not fit in 16-bit registers.
pub(crate) struct NoMemory;

impl ProgramMemory for NoMemory {
    fn read(&mut self, _: u16, _: u16) -> Option<u8> {
        None
    }

    fn write(&mut self, _: u16, _: u16, _: u8) {}
}
