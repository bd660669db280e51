//! The card's memory: the bank that a program sees at A000, and the part that is on display.
//!
//! Places count in bytes of [`Pixels`], so in a mode with planes they count pixels.

use crate::dos::screen::Pixels;

pub(super) const MEMORY_BYTES: usize = 4 << 20;
pub(super) const BANK_BYTES: usize = 64 << 10;

#[derive(Clone, Default)]
pub(crate) struct VideoMemory {
    pub(super) bank: usize,
    /// The place of the top left pixel.
    start: usize,
    /// What lies between the end of a row on display and the start of the next.
    gap: usize,
    /// As far as it has been used. What is on display is not up to date here, but in the Screen.
    hidden: Vec<u8>,
}

impl VideoMemory {
    /// What the byte at `offset` in the bank stands for: itself, or four or eight pixels.
    #[inline]
    pub(super) fn at<'a, const N: usize>(
        &'a mut self,
        offset: usize,
        shown: &'a mut Pixels,
    ) -> Option<&'a mut [u8; N]> {
        let place = (self.bank * BANK_BYTES + offset) * N;
        match self.on_display(place, shown) {
            Some(place) => shown.bytes_mut()[place..].first_chunk_mut(),
            None => self.hidden_part(place, N)?.first_chunk_mut(),
        }
    }

    #[inline]
    fn on_display(&self, place: usize, shown: &Pixels) -> Option<usize> {
        let mut place = place.checked_sub(self.start)?;
        if self.gap > 0 {
            let (y, x) = (place / self.pitch(shown), place % self.pitch(shown));
            place = (x < shown.row_bytes()).then_some(y * shown.row_bytes() + x)?;
        }
        (place < shown.bytes().len()).then_some(place)
    }

    fn hidden_part(&mut self, place: usize, length: usize) -> Option<&mut [u8]> {
        let end = place + length;
        if (self.hidden.len() + 1..=MEMORY_BYTES).contains(&end) {
            self.hidden.resize(end.next_multiple_of(BANK_BYTES), 0);
        }
        self.hidden.get_mut(place..end)
    }

    pub(super) fn start(&self) -> usize {
        self.start
    }

    /// From the start of a row to that of the next.
    pub(super) fn pitch(&self, shown: &Pixels) -> usize {
        shown.row_bytes() + self.gap
    }

    /// Puts another part on display. False if it would not be within the memory.
    pub(super) fn show(&mut self, start: usize, pitch: usize, shown: &mut Pixels) -> bool {
        let (length, rows) = (shown.row_bytes(), shown.size().1);
        if pitch < length || start.saturating_add(pitch * (rows - 1) + length) > MEMORY_BYTES {
            return false;
        }
        self.keep(shown);
        self.start = start;
        self.gap = pitch - length;
        self.fetch(shown);
        true
    }

    /// Puts a picture of another size on display.
    pub(super) fn replace(&mut self, shown: &mut Pixels, blank: Pixels) {
        self.keep(shown);
        *shown = blank;
        self.fetch(shown);
    }

    fn keep(&mut self, shown: &Pixels) {
        for y in 0..shown.size().1 {
            if let Some(kept) = self.hidden_row(y, shown) {
                kept.copy_from_slice(shown.row(y));
            }
        }
    }

    fn fetch(&mut self, shown: &mut Pixels) {
        for y in 0..shown.size().1 {
            if let Some(kept) = self.hidden_row(y, shown) {
                shown.row_mut(y).copy_from_slice(kept);
            }
        }
    }

    fn hidden_row(&mut self, y: usize, shown: &Pixels) -> Option<&mut [u8]> {
        self.hidden_part(self.start + y * self.pitch(shown), shown.row_bytes())
    }

    /// About how many bytes a clone takes.
    pub(in crate::dos::console) fn bytes(&self) -> usize {
        self.hidden.len()
    }
}
