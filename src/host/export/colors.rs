//! The colour table of a PNG or of a GIF's frame, made from the pixels themselves.

use rustc_hash::FxHashMap;

use super::runs::{CLEAR, Run};
use crate::dos::render::palette_index;
use crate::dos::screen::PALETTE;

const MOST: usize = 256;

pub(super) struct ColorTable {
    colors: Vec<u32>,
    /// Empty for the standard table, whose indexes can be worked out.
    indexes: FxHashMap<u32, u8>,
}

impl ColorTable {
    /// The 16 colours of text mode, and then [`CLEAR`].
    pub(super) fn standard() -> Self {
        Self { colors: PALETTE.into_iter().chain([CLEAR]).collect(), indexes: FxHashMap::default() }
    }

    /// A table with every colour of `runs`, if they are few enough.
    pub(super) fn exact(runs: impl Iterator<Item = Run> + Clone) -> Option<Self> {
        let standard = Self::standard();
        if runs.clone().all(|(color, _)| standard.has(color)) {
            return Some(standard);
        }
        let mut table = Self { colors: Vec::new(), indexes: FxHashMap::default() };
        for (color, _) in runs {
            if !table.indexes.contains_key(&color) {
                table.indexes.insert(color, u8::try_from(table.colors.len()).ok()?);
                table.colors.push(color);
            }
        }
        Some(table)
    }

    /// A table for a picture with too many colours. Similar colours share an entry, which takes the
    /// commonest of them, so that flat areas stay exact.
    pub(super) fn reduced(runs: &[Run]) -> Self {
        const EXACT: usize = 64;
        // Ever coarser groups. Steps of 52 leave five levels of each channel, which always fit.
        const STEPS: [u8; 11] = [2, 3, 4, 6, 8, 12, 16, 22, 32, 43, 52];
        let mut counts = FxHashMap::<u32, usize>::default();
        for &(color, length) in runs {
            *counts.entry(color).or_default() += length;
        }
        let mut ranked: Vec<_> = counts.into_iter().map(|(color, count)| (count, color)).collect();
        ranked.sort_unstable();
        let grouped = |step: u8| {
            let mut table = Self { colors: Vec::new(), indexes: FxHashMap::default() };
            let mut groups = FxHashMap::default();
            table.indexes.reserve(ranked.len());
            groups.reserve(MOST);
            for (rank, &(_, color)) in ranked.iter().rev().enumerate() {
                let step = if rank < EXACT { 1 } else { step };
                let group = u32::from_be_bytes(color.to_be_bytes().map(|level| level / step));
                let index = *groups.entry((step, group)).or_insert(table.colors.len());
                if index == table.colors.len() {
                    table.colors.push(color);
                }
                table.indexes.insert(color, u8::try_from(index).ok()?);
            }
            Some(table)
        };
        STEPS.into_iter().find_map(grouped).unwrap_or_else(Self::standard)
    }

    pub(super) fn has(&self, color: u32) -> bool {
        self.colors.get(usize::from(self.index_of(color))) == Some(&color)
    }

    pub(super) fn len(&self) -> usize {
        self.colors.len()
    }

    pub(super) fn is_standard(&self) -> bool {
        self.indexes.is_empty()
    }

    /// Red, green and blue for each entry.
    pub(super) fn bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.to_be_bytes().into_iter().skip(1)).collect()
    }

    pub(super) fn clear_index(&self) -> Option<u8> {
        self.colors.iter().position(|&color| color == CLEAR).map(|index| index as u8)
    }

    pub(super) fn index_of(&self, color: u32) -> u8 {
        match color {
            _ if !self.is_standard() => self.indexes.get(&color).copied().unwrap_or(0),
            CLEAR => PALETTE.len() as u8,
            _ => palette_index(color),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::export::runs::runs;

    #[test]
    fn too_many_colours_are_reduced_to_near_ones_and_the_commonest_stay_exact() {
        let mut pixels: Vec<u32> = (0..4096).map(|at| (at % 64) << 18 | (at / 64) << 2).collect();
        assert!(ColorTable::exact(runs(&pixels[..256])).is_some());
        assert!(ColorTable::exact(runs(&pixels)).is_none());
        pixels.extend([0x12_3456, 0x12_3456, CLEAR]);
        let table = ColorTable::reduced(&Vec::from_iter(runs(&pixels)));
        let shown = |&color: &u32| table.colors[usize::from(table.index_of(color))];
        let shown: Vec<_> = pixels.iter().map(shown).collect();
        assert_eq!(shown[4096..], pixels[4096..]);
        for (a, b) in shown.iter().zip(&pixels) {
            assert!(a.to_be_bytes().iter().zip(b.to_be_bytes()).all(|(a, b)| a.abs_diff(b) < 22));
        }
    }
}
