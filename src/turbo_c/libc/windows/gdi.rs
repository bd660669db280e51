//! The pixels under `win32/gdi.h`, which has the shapes. Colours here are `0x00RRGGBB`.

use crate::dos::console::Plot;
use crate::dos::render::bios_glyph;
use crate::turbo_c::libc::call::{Call, FAILED, Native};
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::wide;

const RGB: u32 = 0xFF_FFFF;
/// A row is never drawn beyond this many pixels.
const WIDEST: i64 = 1 << 14;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__fill_window" => |c| {
            let plot = plot(c);
            let color = c.unsigned() & RGB;
            c.con.draw_over_text(plot, |_| color);
            Ok(0)
        },
        "__draw_row_on_window" => |c| {
            let mut plot = plot(c);
            plot.size = (plot.size.0.clamp(0, WIDEST), 1);
            let from = c.pointer();
            let bytes = c.bytes(from, 4 * plot.size.0 as usize)?;
            let (pixels, _) = bytes.as_chunks();
            c.con.draw_over_text(plot, |x| u32::from_le_bytes(pixels[x]) & RGB);
            Ok(0)
        },
        "__color_of_window" => |c| {
            let plot = plot(c);
            Ok(c.con.color_over_text(plot).map_or(FAILED, u64::from))
        },
        "__glyph_rows" => glyph_rows,
        _ => return None,
    })
}

/// The arguments for the size of a cell, and for a rectangle.
fn plot(c: &mut Call<'_>) -> Plot {
    let [cell, corner, size] = [(); 3].map(|()| (i64::from(c.int()), i64::from(c.int())));
    Plot { corner, size, cell: (cell.0.max(1), cell.1.max(1)) }
}

/// Writes 16 rows of 8 pixels for each cell that a wide character takes, and returns their count.
fn glyph_rows(c: &mut Call<'_>) -> Result<u64, End> {
    let unit = c.unsigned();
    let to = c.pointer();
    let glyphs = c.con.glyphs_of_cells(&wide::from_units(c, &[unit]));
    for (index, &glyph) in glyphs.iter().take(2).enumerate() {
        c.write(to.plus(16 * index), &bios_glyph(glyph, 16))?;
    }
    Ok(glyphs.len().min(2) as u64)
}
