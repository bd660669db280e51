//! Pictures as PNG files.
//!
//! `image` reads them all, and writes those in full colour. It cannot write a palette, which makes a
//! DOS screen's file several times smaller, so `png` does that.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::iter;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageError, ImageFormat, ImageReader, Rgb};
use png::{BitDepth, ColorType, Encoder, EncodingError, Filter, Info};

use super::colors::ColorTable;
use super::sheet::Sheet;
use crate::Error;
use crate::disk::WholeFile;
use crate::dos::screen::Rect;

/// Exif data by which a picture is known to be turbosnake's. It has one tag, Software (0131h), with
/// 11 bytes of text at offset 26.
const SIGNATURE: &[u8] =
    b"MM\0*\0\0\0\x08\0\x01\x01\x31\0\x02\0\0\0\x0B\0\0\0\x1A\0\0\0\0turbosnake\0";

/// Saves `area` of a picture that is `width` pixels wide, with each pixel a square of side `repeat`.
pub(crate) fn save(
    pixels: &[u32],
    width: usize,
    area: Rect,
    repeat: usize,
    mut file: WholeFile,
) -> Result<(), Error> {
    let encoded = encode(pixels, width, area, repeat, &mut file);
    encoded.map_err(|cause| Error::cannot_write(file.path(), cause))?;
    file.commit()
}

pub(super) fn encode(
    pixels: &[u32],
    width: usize,
    area: Rect,
    repeat: usize,
    out: impl Write,
) -> io::Result<()> {
    let rows = (area.top..area.bottom).map(|y| &pixels[y * width..][area.left..area.right]);
    let scaled = area.times((repeat, repeat));
    let size = (scaled.width() as u32, scaled.height() as u32);
    // The system's error is unwrapped from the encoder's, to keep its kind.
    match ColorTable::exact(pixels) {
        Some(table) => match encode_indexed(rows, &table, size, repeat, out) {
            Err(EncodingError::IoError(cause)) => Err(cause),
            encoded => encoded.map_err(io::Error::other),
        },
        None => match encode_rgb(rows, size, repeat, out) {
            Err(ImageError::IoError(cause)) => Err(cause),
            encoded => encoded.map_err(io::Error::other),
        },
    }
}

/// A row at a time, so that a large zoom needs little memory.
fn encode_indexed<'a>(
    rows: impl Iterator<Item = &'a [u32]>,
    table: &ColorTable,
    (width, height): (u32, u32),
    repeat: usize,
    out: impl Write,
) -> Result<(), EncodingError> {
    let has_nibbles = table.is_standard();
    let mut palette = table.bytes();
    palette.truncate(3 * if has_nibbles { 16 } else { 256 });
    let mut info = Info::with_size(width, height);
    info.color_type = ColorType::Indexed;
    info.bit_depth = if has_nibbles { BitDepth::Four } else { BitDepth::Eight };
    info.palette = Some(palette.into());
    info.exif_metadata = Some(SIGNATURE.into());
    let mut encoder = Encoder::with_info(out, info)?;
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut line = Vec::new();
    for row in rows {
        line.clear();
        table.encode(row, repeat, &mut line);
        if has_nibbles {
            line = line.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
        }
        for _ in 0..repeat {
            stream.write_all(&line)?;
        }
    }
    stream.finish()?;
    writer.finish()
}

fn encode_rgb<'a>(
    rows: impl Iterator<Item = &'a [u32]>,
    (width, height): (u32, u32),
    repeat: usize,
    mut out: impl Write,
) -> Result<(), ImageError> {
    let mut samples = Vec::with_capacity(3 * width as usize * height as usize);
    for row in rows.flat_map(|row| iter::repeat_n(row, repeat)) {
        for color in row.iter().flat_map(|color| iter::repeat_n(color, repeat)) {
            samples.extend_from_slice(&color.to_be_bytes()[1..]);
        }
    }
    // The encoder would hide an error in writing the file's end, so it writes to memory.
    let mut bytes = Vec::new();
    let mut encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::NoFilter);
    encoder.set_exif_metadata(SIGNATURE.into()).map_err(ImageError::Unsupported)?;
    encoder.write_image(&samples, width, height, ExtendedColorType::Rgb8)?;
    Ok(out.write_all(&bytes)?)
}

fn reader(path: &Path) -> io::Result<ImageReader<BufReader<File>>> {
    Ok(ImageReader::with_format(BufReader::new(File::open(path)?), ImageFormat::Png))
}

/// Whether a file is a picture that was saved here.
pub(crate) fn is_own(path: &Path) -> bool {
    use image::ImageDecoder;
    let Ok(Ok(mut decoder)) = reader(path).map(ImageReader::into_decoder) else { return false };
    decoder.exif_metadata().is_ok_and(|exif| exif.as_deref() == Some(SIGNATURE))
}

/// Reads a PNG of any colour type. Transparency is ignored.
pub(crate) fn load(path: &Path) -> io::Result<Sheet> {
    let picture = reader(path)?.decode().map_err(io::Error::other)?.into_rgb8();
    let color = |&Rgb([red, green, blue]): &Rgb<u8>| u32::from_be_bytes([0, red, green, blue]);
    Ok(Sheet {
        size: (picture.width() as usize, picture.height() as usize),
        pixels: picture.pixels().map(color).collect(),
    })
}
