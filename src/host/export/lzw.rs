//! The compression of a GIF's pixels.
//!
//! A frame is nearly all long runs of one colour. Other encoders take those a pixel at a time, which
//! was most of the time of an export. This one takes a run in one step for each code that it writes.

use rustc_hash::FxHashMap;

const MAX_CODES: u16 = 1 << 12;

pub(super) struct Compressor {
    /// The bits of a colour's index.
    depth: u32,
    /// The code of each string that is a known one and one more index.
    longer: FxHashMap<(u16, u8), u16>,
    /// For each index, the codes of two of it in a row, of three, and so on. `longer` lacks these.
    runs: Vec<Vec<u16>>,
    next_code: u16,
    pending: Pending,
    bytes: Vec<u8>,
    /// The bits that do not fill a byte yet, and their number.
    spare: (u32, u32),
}

/// The known string that has been read, and not yet written.
#[derive(Clone, Copy)]
enum Pending {
    Nothing,
    Run { index: u8, length: usize },
    Mixed(u16),
}

impl Compressor {
    pub(super) fn new(colors: usize) -> Self {
        let depth = colors.next_power_of_two().ilog2().max(2);
        let mut compressor = Self {
            depth,
            longer: FxHashMap::with_capacity_and_hasher(512, Default::default()),
            runs: vec![Vec::new(); colors],
            next_code: (1 << depth) + 2,
            pending: Pending::Nothing,
            bytes: vec![depth as u8],
            spare: (0, 0),
        };
        compressor.clear();
        compressor
    }

    pub(super) fn push(&mut self, index: u8, mut count: usize) {
        while count > 0 {
            count -= self.extend(index, count);
        }
    }

    /// The depth, and then the codes.
    pub(super) fn finish(mut self) -> Vec<u8> {
        if let Some(code) = self.pending_code() {
            self.write(code);
            self.next_code += 1;
        }
        self.write((1 << self.depth) + 1);
        self.bytes.extend((self.spare.1 > 0).then_some(self.spare.0 as u8));
        self.bytes
    }

    /// Reads at least one of `count` equal indexes, and returns how many.
    fn extend(&mut self, index: u8, count: usize) -> usize {
        let code = self.pending_code();
        match (self.pending, code) {
            (Pending::Run { index: same, length }, _) if same == index => {
                let known = count.min(self.runs[usize::from(index)].len() + 1 - length);
                if known > 0 {
                    self.pending = Pending::Run { index, length: length + known };
                    return known;
                }
                self.runs[usize::from(index)].push(self.next_code);
            }
            (_, Some(code)) => {
                let longer = *self.longer.entry((code, index)).or_insert(self.next_code);
                if longer != self.next_code {
                    self.pending = Pending::Mixed(longer);
                    return 1;
                }
            }
            (_, None) => {}
        }
        if let Some(code) = code {
            self.write(code);
            self.next_code += 1;
            if self.next_code == MAX_CODES {
                self.clear();
            }
        }
        self.pending = Pending::Run { index, length: 1 };
        1
    }

    fn pending_code(&self) -> Option<u16> {
        match self.pending {
            Pending::Nothing => None,
            Pending::Run { index, length: 1 } => Some(index.into()),
            Pending::Run { index, length } => Some(self.runs[usize::from(index)][length - 2]),
            Pending::Mixed(code) => Some(code),
        }
    }

    /// Forgets all strings, and tells the reader to.
    fn clear(&mut self) {
        self.write(1 << self.depth);
        self.longer.clear();
        self.runs.iter_mut().for_each(Vec::clear);
        self.next_code = (1 << self.depth) + 2;
    }

    /// A code takes as many bits as the highest so far.
    fn write(&mut self, code: u16) {
        let (bits, count) = &mut self.spare;
        *bits |= u32::from(code) << *count;
        *count += (self.next_code - 1).ilog2() + 1;
        while *count >= 8 {
            self.bytes.push(*bits as u8);
            *bits >>= 8;
            *count -= 8;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use gif::{DecodeOptions, Encoder, Frame};

    use super::*;
    use crate::BorlandRand;

    #[test]
    fn runs_of_any_length_read_back() {
        let mut generator = BorlandRand::new(1);
        let mut random = |limit: usize| generator.rand() as usize % limit;
        let short = (1..300).map(|length| (4, 2, length));
        for (colors, longest, length) in
            short.chain([(2, 1, 60_000), (17, 40, 60_000), (256, 3, 30_000)])
        {
            let mut compressor = Compressor::new(colors);
            let mut pixels = Vec::new();
            while pixels.len() < length {
                let (index, count) = (random(colors) as u8, 1 + random(longest));
                compressor.push(index, count);
                pixels.extend(repeat_n(index, count));
            }
            let (width, buffer) = (pixels.len() as u16, compressor.finish().into());
            let mut encoder = Encoder::new(Vec::new(), width, 1, &[0; 3 * 256]).unwrap();
            let frame = Frame { width, height: 1, buffer, ..Frame::default() };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            let mut options = DecodeOptions::new();
            options.check_lzw_end_code(true);
            let mut decoder = options.read_info(&file[..]).unwrap();
            assert!(
                *decoder.read_next_frame().unwrap().unwrap().buffer == pixels,
                "{colors} {length}"
            );
            assert!(decoder.read_next_frame().unwrap().is_none());
        }
    }
}
