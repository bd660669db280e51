//! Text that a call reads a byte at a time, from a string, a file or the keys.

use std::ops::Range;

use super::call::Call;
use super::conio;
use super::end::End;
use super::numbers::Input;
use super::pointer::Pointer;

/// How many bytes are looked at in one go, where that has no effect.
const WINDOW: usize = 16;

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
    /// The bytes that have been looked at. Those in `ahead` have not been taken.
    window: [u8; WINDOW],
    ahead: Range<usize>,
    /// The window is a copy of bytes that the source still has. If not, it is one that was read.
    is_copy: bool,
    /// How often it has been filled.
    fills: usize,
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
            window: [0; WINDOW],
            ahead: 0..0,
            is_copy: false,
            fills: 0,
            taken: 0,
            accepted: 0,
            room: usize::MAX,
            met_end: false,
            trouble: None,
        }
    }

    #[inline(never)]
    fn look_ahead(&mut self) {
        self.take_from_file();
        let count = self.fill_window().unwrap_or_else(|end| {
            self.trouble = Some(end);
            0
        });
        self.ahead = 0..count;
        self.met_end = count == 0;
    }

    /// Tells a file how much of its copy has been taken.
    #[inline]
    fn take_from_file(&mut self) {
        if let Source::File(handle) = self.source
            && std::mem::take(&mut self.is_copy)
            && let Ok(stream) = self.c.state.files.get(handle)
        {
            stream.take(self.ahead.start);
        }
    }

    /// Returns how many bytes it has.
    fn fill_window(&mut self) -> Result<usize, End> {
        self.c.attend_at(self.fills)?;
        self.fills += 1;
        let count = self.copy_to_window().unwrap_or(0);
        self.is_copy = count > 0;
        if self.is_copy {
            return Ok(count);
        }
        let byte = self.fetch()?;
        self.window[0] = byte.unwrap_or(0);
        Ok(byte.is_some().into())
    }

    fn copy_to_window(&mut self) -> Option<usize> {
        let in_memory = |start: Pointer| {
            let at = Some(start.plus(self.taken)).filter(|at| at.is_plain_for(WINDOW))?;
            self.c.memory().bytes(at.linear(), WINDOW).ok()?.first_chunk().copied()
        };
        match self.source {
            // A string with no end is cut off after one segment, a byte at a time.
            Source::String(_) if self.c.model.is_16_bit() && self.taken + WINDOW > 0xFFFF => None,
            Source::String(start) => {
                self.window = in_memory(start)?;
                Some(self.window.iter().position(|&byte| byte == 0).unwrap_or(WINDOW))
            }
            Source::Bytes(start, length) => {
                self.window = in_memory(start)?;
                Some(length.saturating_sub(self.taken).min(WINDOW))
            }
            Source::File(handle) => {
                let bytes = self.c.state.files.get(handle).ok()?.at_hand(WINDOW, None);
                match bytes.first_chunk() {
                    Some(&whole) => self.window = whole,
                    None => self.window[..bytes.len()].copy_from_slice(bytes),
                }
                Some(bytes.len())
            }
            Source::Keys => None,
        }
    }

    fn fetch(&mut self) -> Result<Option<u8>, End> {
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

    /// Takes the bytes that are wanted, writes them from `to` on, and returns how many they are.
    pub(super) fn copy_while(
        &mut self,
        to: Pointer,
        is_wanted: impl Fn(u8) -> bool,
    ) -> Result<usize, End> {
        let first = self.taken;
        while self.peek().is_some_and(&is_wanted) {
            let ahead = &self.window[self.ahead.clone()];
            let count = ahead.iter().take(self.room).take_while(|&&byte| is_wanted(byte)).count();
            self.c.write(to.plus(self.taken - first), &ahead[..count])?;
            self.skip(count);
        }
        Ok(self.taken - first)
    }

    #[inline]
    fn skip(&mut self, count: usize) {
        self.ahead.start += count;
        self.taken += count;
        self.room -= count;
    }

    /// Fails if the program must end.
    pub(super) fn check(&mut self) -> Result<(), End> {
        self.trouble.take().map_or(Ok(()), Err)
    }

    /// Puts back the byte that was only looked at.
    #[inline]
    pub(super) fn finish(&mut self) -> Result<(), End> {
        match (self.source, (!self.ahead.is_empty()).then_some(self.window[0])) {
            _ if self.is_copy => self.take_from_file(),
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
        if self.ahead.is_empty() && !self.met_end {
            self.look_ahead();
        }
        self.window.get(self.ahead.start).copied().filter(|_| !self.ahead.is_empty())
    }

    #[inline]
    fn advance(&mut self) {
        self.skip(1);
    }

    fn accept(&mut self) {
        self.accepted = self.taken;
    }
}
