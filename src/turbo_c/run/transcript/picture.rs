//! A transcript as a picture for a lab report: the console's font, black on white, and cropped.

use std::io::Write;
use std::iter;
use std::path::Path;

use png::{BitDepth, ColorType, Encoder, EncodingError, Filter};

use crate::disk::WholeFile;
use crate::dos::screen::{Cell, Glyph, Screen};
use crate::{Console, CursorShape, Error, KeyScript, Renderer};

const MAX_LINES: usize = 100_000;
/// A line of up to this many columns is kept whole. A longer one is wrapped at `WRAP_AT`, as on a
/// DOS screen.
const WIDEST: usize = 120;
const WRAP_AT: usize = 80;
/// In pixels, on each side.
const MARGIN: usize = 8;

pub(super) fn too_long(path: &Path) -> Error {
    let cause = format!("a picture holds at most {MAX_LINES} lines; save this transcript as .txt");
    Error::new(cause).in_file(path)
}

pub(super) fn save(text: &str, scale: usize, mut file: WholeFile) -> Result<(), Error> {
    let rows = lay_out(text).ok_or_else(|| too_long(file.path()))?;
    encode(&rows, scale, &mut file).map_err(|cause| Error::cannot_write(file.path(), cause))?;
    file.commit()
}

/// The glyphs of each row, less the indentation that all share. `None` if there are too many.
fn lay_out(text: &str) -> Option<Vec<Vec<Glyph>>> {
    let con = Console::headless(KeyScript::default(), 0);
    let indent = |line: &str| line.find(|ch| ch != ' ');
    let shared = text.lines().filter_map(indent).min().unwrap_or(0);
    let mut rows = Vec::new();
    for line in text.lines().map(|line| line.get(shared..).unwrap_or_default()) {
        let glyphs: Vec<_> = line.chars().map(|ch| con.glyph_of(ch)).collect();
        let limit = if width(&glyphs) > WIDEST { WRAP_AT } else { WIDEST };
        let mut row = Vec::new();
        let mut columns = 0;
        for glyph in glyphs {
            if columns + width(&[glyph]) > limit {
                rows.push(std::mem::take(&mut row));
                columns = 0;
            }
            columns += width(&[glyph]);
            row.push(glyph);
        }
        rows.push(row);
        if rows.len() > MAX_LINES {
            return None;
        }
    }
    Some(rows)
}

fn width(glyphs: &[Glyph]) -> usize {
    glyphs.iter().map(|glyph| 1 + usize::from(matches!(glyph, Glyph::Left(_)))).sum()
}

/// A row at a time, so that a long transcript needs little memory. `image` can do neither that nor
/// one bit a pixel.
fn encode(rows: &[Vec<Glyph>], scale: usize, out: impl Write) -> Result<(), EncodingError> {
    let columns = rows.iter().map(|row| width(row)).max().unwrap_or(0);
    let mut blank = Screen::new((columns, 1));
    blank.cursor_shape = CursorShape::Hidden;
    let mut renderer = Renderer::new();
    renderer.draw(&blank);
    let (row_width, row_height) = renderer.size();
    let size = [row_width, row_height * rows.len()].map(|side| (side + 2 * MARGIN) * scale);

    let mut encoder = Encoder::new(out, size[0] as u32, size[1] as u32);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(BitDepth::One);
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut write_line = |pixels: &[u32]| {
        let mut line = vec![0xFF_u8; size[0].div_ceil(8)];
        let inked = (MARGIN..).zip(pixels).filter(|&(_, &pixel)| pixel != 0);
        for x in inked.flat_map(|(x, _)| x * scale..(x + 1) * scale) {
            line[x / 8] &= !(0x80 >> (x % 8));
        }
        iter::repeat_n(&line, scale).try_for_each(|line| stream.write_all(line))
    };
    for _ in 0..MARGIN {
        write_line(&[])?;
    }
    for row in rows {
        let mut screen = blank.clone();
        let mut column = 0;
        for &glyph in row {
            screen.put(column, 0, Cell::new(glyph, Cell::NORMAL));
            column += width(&[glyph]);
        }
        renderer.draw(&screen);
        for y in 0..row_height {
            write_line(renderer.row(y))?;
        }
    }
    for _ in 0..MARGIN {
        write_line(&[])?;
    }
    stream.finish()?;
    writer.finish()
}
