//! Pictures as PNG files, with a palette unless they have too many colours.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::iter;
use std::path::Path;

use image::{ImageFormat, ImageReader, Rgb};
use png::{BitDepth, ColorType, Encoder, EncodingError, Filter};

use super::colors::ColorTable;
use super::sheet::Sheet;
use crate::Error;
use crate::files::WholeFile;
use crate::screen::Rect;

/// Saves `area` of a picture that is `width` pixels wide, with each pixel a square of side `repeat`.
pub(crate) fn save(
    pixels: &[u32],
    width: usize,
    area: Rect,
    repeat: usize,
    mut file: WholeFile,
) -> Result<(), Error> {
    let encoded = encode(pixels, width, area, repeat, &mut file);
    encoded.map_err(|cause| match cause {
        // png does not name it as its source, so its kind would be lost.
        EncodingError::IoError(cause) => Error::cannot_write(file.path(), cause),
        cause => Error::cannot_write(file.path(), cause),
    })?;
    file.commit()
}

/// A row at a time, so that a large zoom needs little memory.
pub(super) fn encode(
    pixels: &[u32],
    width: usize,
    area: Rect,
    repeat: usize,
    out: impl Write,
) -> Result<(), EncodingError> {
    let size = area.times((repeat, repeat));
    let mut encoder = Encoder::new(out, size.width() as u32, size.height() as u32);
    let table = ColorTable::exact(pixels);
    let has_nibbles = table.as_ref().is_some_and(ColorTable::is_standard);
    encoder.set_color(if table.is_some() { ColorType::Indexed } else { ColorType::Rgb });
    encoder.set_depth(if has_nibbles { BitDepth::Four } else { BitDepth::Eight });
    encoder.set_filter(Filter::NoFilter);
    if let Some(table) = &table {
        let mut palette = table.bytes();
        palette.truncate(3 * if has_nibbles { 16 } else { 256 });
        encoder.set_palette(palette);
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut line = Vec::new();
    for y in area.top..area.bottom {
        let row = &pixels[y * width..][area.left..area.right];
        line.clear();
        match &table {
            Some(table) => table.encode(row, repeat, &mut line),
            None => {
                let repeated = row.iter().flat_map(|&color| iter::repeat_n(color, repeat));
                line.extend(repeated.flat_map(|color| color.to_be_bytes().into_iter().skip(1)));
            }
        }
        if has_nibbles {
            line = line.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
        }
        (0..repeat).try_for_each(|_| stream.write_all(&line))?;
    }
    stream.finish()?;
    writer.finish()
}

/// Reads a PNG of any colour type. Transparency is ignored.
pub(crate) fn load(path: &Path) -> io::Result<Sheet> {
    let reader = ImageReader::with_format(BufReader::new(File::open(path)?), ImageFormat::Png);
    let picture = reader.decode().map_err(io::Error::other)?.into_rgb8();
    let color = |&Rgb([red, green, blue]): &Rgb<u8>| u32::from_be_bytes([0, red, green, blue]);
    Ok(Sheet {
        size: (picture.width() as usize, picture.height() as usize),
        pixels: picture.pixels().map(color).collect(),
    })
}
