//! The colour table of a PNG or of a GIF's frame, made from the pixels themselves.

use std::collections::BTreeMap;
use std::iter;

use rustc_hash::FxHashMap;

use crate::dos::render::palette_index;
use crate::dos::screen::PALETTE;

/// Transparent: a pixel of a GIF's frame that keeps its colour from the frame before.
pub(super) const CLEAR: u32 = 0xFF00_0000;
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

    /// A table with every colour of `pixels`, if they are few enough.
    pub(super) fn exact(pixels: &[u32]) -> Option<Self> {
        let standard = Self::standard();
        if standard.has_all(pixels) {
            return Some(standard);
        }
        let mut table = Self { colors: Vec::new(), indexes: FxHashMap::default() };
        for (color, _) in runs(pixels) {
            if !table.indexes.contains_key(&color) {
                table.indexes.insert(color, u8::try_from(table.colors.len()).ok()?);
                table.colors.push(color);
            }
        }
        Some(table)
    }

    /// A table for a picture with too many colours. Similar colours share an entry, which takes the
    /// commonest of them, so that flat areas stay exact.
    pub(super) fn reduced(pixels: &[u32]) -> Self {
        const EXACT: usize = 64;
        let mut counts = BTreeMap::<u32, usize>::new();
        for (color, length) in runs(pixels) {
            *counts.entry(color).or_default() += length;
        }
        let mut ranked: Vec<_> = counts.iter().map(|(&color, &count)| (count, color)).collect();
        ranked.sort_unstable();
        let least_exact = ranked.get(ranked.len().saturating_sub(EXACT)).copied();
        let group = |color: u32, step: u8| {
            let step = if Some((counts[&color], color)) >= least_exact { 1 } else { step };
            (step, color.to_be_bytes().map(|level| level / step))
        };
        let mut commonest = BTreeMap::<_, (usize, u32)>::new();
        let mut fits = |step: &u8| {
            commonest.clear();
            for (&color, &count) in &counts {
                let best = commonest.entry(group(color, *step)).or_default();
                *best = (count, color).max(*best);
            }
            commonest.len() <= MOST
        };
        // Tries ever coarser groups. Steps of 52 leave five levels of each channel, which always
        // fit.
        let step =
            [2, 3, 4, 6, 8, 12, 16, 22, 32, 43, 52].into_iter().find(&mut fits).unwrap_or(52);
        let groups: Vec<_> = commonest.keys().copied().collect();
        let index = |color| groups.binary_search(&group(color, step)).unwrap_or(0) as u8;
        Self {
            colors: commonest.values().map(|&(_, color)| color).collect(),
            indexes: counts.keys().map(|&color| (color, index(color))).collect(),
        }
    }

    pub(super) fn has_all(&self, pixels: &[u32]) -> bool {
        runs(pixels).all(|(color, _)| match color {
            _ if !self.is_standard() => self.indexes.contains_key(&color),
            CLEAR => true,
            _ => PALETTE[usize::from(palette_index(color))] == color,
        })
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

    /// Appends the index of each pixel, `repeat` times.
    pub(super) fn encode(&self, pixels: &[u32], repeat: usize, out: &mut Vec<u8>) {
        for (color, length) in runs(pixels) {
            let index = match color {
                _ if !self.is_standard() => self.indexes.get(&color).copied().unwrap_or(0),
                CLEAR => PALETTE.len() as u8,
                _ => palette_index(color),
            };
            out.extend(iter::repeat_n(index, length * repeat));
        }
    }
}

/// Each colour, and how many pixels in a row have it.
fn runs(mut pixels: &[u32]) -> impl Iterator<Item = (u32, usize)> {
    const BLOCK: usize = 8;
    iter::from_fn(move || {
        let color = *pixels.first()?;
        // Most runs are long, and a block takes one comparison.
        let blocks = pixels.as_chunks::<BLOCK>().0.iter();
        let mut length = BLOCK * blocks.take_while(|&&block| block == [color; BLOCK]).count();
        length += pixels[length..].iter().take_while(|&&other| other == color).count();
        pixels = &pixels[length..];
        Some((color, length))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_many_colours_are_reduced_to_near_ones_and_the_commonest_stay_exact() {
        let mut pixels: Vec<u32> = (0..4096).map(|at| (at % 64) << 18 | (at / 64) << 2).collect();
        assert!(
            ColorTable::exact(&pixels[..256]).is_some() && ColorTable::exact(&pixels).is_none()
        );
        pixels.extend([0x12_3456, 0x12_3456, CLEAR]);
        let table = ColorTable::reduced(&pixels);
        let mut indexes = Vec::new();
        table.encode(&pixels, 1, &mut indexes);
        let shown: Vec<_> = indexes.iter().map(|&index| table.colors[usize::from(index)]).collect();
        assert_eq!(shown[4096..], pixels[4096..]);
        for (a, b) in shown.iter().zip(&pixels) {
            assert!(a.to_be_bytes().iter().zip(b.to_be_bytes()).all(|(a, b)| a.abs_diff(b) < 22));
        }
    }
}
