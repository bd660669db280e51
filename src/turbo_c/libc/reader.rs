//! Text that a call reads a byte at a time, from a string, a file or the keys.

use super::call::Call;
use super::conio;
use super::end::End;
use super::numbers::Input;
use super::pointer::Pointer;

#[derive(Clone, Copy)]
pub(super) enum Source {
    String(Pointer),
    /// An array, and its length.
    Bytes(Pointer, usize),
    File(usize),
    /// The keyboard, as `cscanf` reads it.
    Keys,
}

pub(super) struct Reader<'a, 'b> {
    pub(super) c: &'a mut Call<'b>,
    source: Source,
    /// The byte that has been looked at, and not taken.
    ahead: Option<u8>,
    /// How many bytes have been taken, and how many of those made a number.
    pub(super) taken: usize,
    pub(super) accepted: usize,
    /// How many more the current field may take.
    pub(super) room: usize,
    pub(super) met_end: bool,
    /// What stopped the program during a read. To the reader that looks like the end of the input.
    trouble: Option<End>,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub(super) fn new(c: &'a mut Call<'b>, source: Source) -> Self {
        Self {
            c,
            source,
            ahead: None,
            taken: 0,
            accepted: 0,
            room: usize::MAX,
            met_end: false,
            trouble: None,
        }
    }

    #[inline(never)]
    fn look_ahead(&mut self) {
        self.ahead = self.fetch().unwrap_or_else(|end| {
            self.trouble = Some(end);
            None
        });
        self.met_end = self.ahead.is_none();
    }

    #[inline]
    fn fetch(&mut self) -> Result<Option<u8>, End> {
        self.c.attend_at(self.taken)?;
        match self.source {
            Source::String(_) if self.c.model.is_16_bit() && self.taken > 0xFFFF => Ok(None),
            Source::String(at) => {
                Ok(Some(self.c.read_byte(at.plus(self.taken))?).filter(|&b| b != 0))
            }
            Source::Bytes(_, length) if self.taken >= length => Ok(None),
            Source::Bytes(at, _) => self.c.read_byte(at.plus(self.taken)).map(Some),
            Source::File(handle) => self.c.get(handle),
            Source::Keys => conio::scan_key(self.c).map(Some),
        }
    }

    /// Fails if the program must end.
    pub(super) fn check(&mut self) -> Result<(), End> {
        self.trouble.take().map_or(Ok(()), Err)
    }

    /// Puts back the byte that was only looked at.
    pub(super) fn finish(mut self) -> Result<(), End> {
        match (self.source, self.ahead) {
            (Source::File(handle), Some(byte)) => _ = self.c.unget(handle, byte),
            (Source::Keys, Some(byte)) => conio::unscan_key(self.c, byte),
            _ => {}
        }
        self.check()
    }
}

impl Input for Reader<'_, '_> {
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        if self.room == 0 {
            return None;
        }
        if self.ahead.is_none() && !self.met_end {
            self.look_ahead();
        }
        self.ahead
    }

    fn advance(&mut self) {
        self.ahead = None;
        self.taken += 1;
        self.room -= 1;
    }

    fn accept(&mut self) {
        self.accepted = self.taken;
    }
}
