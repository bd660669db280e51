//! Pixels as runs of one colour. A screen has far fewer of those than it has pixels.

use std::iter;

/// Transparent: a pixel of a GIF's frame that keeps its colour from the frame before.
pub(super) const CLEAR: u32 = 0xFF00_0000;
/// This many pixels take one comparison.
const BLOCK: usize = 8;

/// A colour, and how many pixels in a row have it.
pub(super) type Run = (u32, usize);

pub(super) fn runs(mut pixels: &[u32]) -> impl Iterator<Item = Run> + Clone {
    iter::from_fn(move || {
        let color = *pixels.first()?;
        let blocks = pixels.as_chunks::<BLOCK>().0.iter();
        let mut length = BLOCK * blocks.take_while(|&&block| block == [color; BLOCK]).count();
        length += pixels[length..].iter().take_while(|&&other| other == color).count();
        pixels = &pixels[length..];
        Some((color, length))
    })
}

/// The runs of `new`, with [`CLEAR`] where `old` has the same.
pub(super) fn changed_runs<'a>(
    mut old: &'a [u32],
    mut new: &'a [u32],
) -> impl Iterator<Item = Run> + 'a {
    iter::from_fn(move || {
        let color = *new.first()?;
        let run = match equal_start(old, new) {
            0 => {
                let is_repainted = |&(&old, &new): &(&u32, &u32)| new == color && old != color;
                (color, old.iter().zip(new).take_while(is_repainted).count())
            }
            length => (CLEAR, length),
        };
        (old, new) = (&old[run.1..], &new[run.1..]);
        Some(run)
    })
}

/// How many pixels two rows of one length have in common at their start.
pub(super) fn equal_start(a: &[u32], b: &[u32]) -> usize {
    let blocks = a.as_chunks::<BLOCK>().0.iter().zip(b.as_chunks::<BLOCK>().0);
    let whole = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    whole + a[whole..].iter().zip(&b[whole..]).take_while(|(a, b)| a == b).count()
}

/// The same at their end.
pub(super) fn equal_end(a: &[u32], b: &[u32]) -> usize {
    let blocks = a.as_rchunks::<BLOCK>().1.iter().zip(b.as_rchunks::<BLOCK>().1).rev();
    let whole = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    let rest = a[..a.len() - whole].iter().zip(b).rev();
    whole + rest.take_while(|(a, b)| a == b).count()
}
