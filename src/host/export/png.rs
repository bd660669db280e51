//! Pictures as PNG files.
//!
//! `image` reads them. It cannot write a palette, or compress a picture in bands of rows so that in a
//! series of frames only the bands that have changed are compressed again. So `png` writes them.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::iter;
use std::path::Path;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use image::codecs::png::PngDecoder;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageResult, Limits, Rgba};
use png::{BitDepth, ColorType, EncodingError, Info, chunk};
use simd_adler32::Adler32;

use super::colors::ColorTable;
use super::runs::runs;
use super::sheet::Sheet;
use crate::Error;
use crate::disk::WholeFile;
use crate::dos::screen::Rect;

/// Exif data by which a picture is known to be turbosnake's. It has one tag, Software (0131h), with
/// 11 bytes of text at offset 26.
const SIGNATURE: &[u8] =
    b"MM\0*\0\0\0\x08\0\x01\x01\x31\0\x02\0\0\0\x0B\0\0\0\x1A\0\0\0\0turbosnake\0";
/// Thinner bands would save more time, and make larger files.
const SERIES_ROWS: usize = 32;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x9C];
const EMPTY_LAST_BLOCK: [u8; 2] = [3, 0];
const NO_FILTER: u8 = 0;

/// What goes into a file.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) pixels: &'a [u32],
    pub(crate) width: usize,
    pub(crate) area: Rect,
    /// Each pixel becomes a square of this side.
    pub(crate) repeat: usize,
}

impl<'a> View<'a> {
    pub(crate) fn whole(pixels: &'a [u32], (width, height): (usize, usize), repeat: usize) -> Self {
        Self { pixels, width, area: Rect::new(0, 0, width, height), repeat }
    }

    fn rows(self) -> impl Iterator<Item = &'a [u32]> + Clone {
        let Self { pixels, width, area, .. } = self;
        (area.top..area.bottom).map(move |y| &pixels[y * width..][area.left..area.right])
    }
}

#[derive(Clone, Default)]
struct Band {
    pixels: Vec<u32>,
    is_stale: bool,
    deflated: Vec<u8>,
    /// The Adler-32 of the bytes that were deflated, and their number.
    checksum: (u32, usize),
}

pub(crate) struct Encoder {
    band_rows: usize,
    /// The area and the repeat that the bands were made for.
    layout: (Rect, usize),
    /// `None` for a picture in full colour.
    table: Option<ColorTable>,
    bands: Vec<Band>,
}

impl Encoder {
    /// It makes the smallest files.
    pub(crate) fn for_one() -> Self {
        Self { band_rows: usize::MAX, layout: Default::default(), table: None, bands: Vec::new() }
    }

    /// It is quick for pictures that are much like the one before.
    pub(crate) fn for_series() -> Self {
        Self { band_rows: SERIES_ROWS, ..Self::for_one() }
    }

    pub(crate) fn save(&mut self, view: View<'_>, mut file: WholeFile) -> Result<(), Error> {
        let written = self.write(view, &mut file);
        written.map_err(|cause| Error::cannot_write(file.path(), cause))?;
        file.commit()
    }

    pub(super) fn write(&mut self, view: View<'_>, out: impl Write) -> io::Result<()> {
        self.take_pixels(view);
        let stale = || self.bands.iter().filter(|band| band.is_stale);
        let lacks_colors = |table: &ColorTable| {
            stale().flat_map(|band| runs(&band.pixels)).any(|(color, _)| !table.has(color))
        };
        if stale().count() == self.bands.len() || self.table.as_ref().is_some_and(lacks_colors) {
            self.table = ColorTable::exact(runs(view.pixels));
            self.bands.iter_mut().for_each(|band| band.is_stale = true);
        }
        for band in self.bands.iter_mut().filter(|band| band.is_stale) {
            band.compress(view, self.table.as_ref())?;
        }
        match self.write_chunks(view, out) {
            // The system's error is unwrapped from the encoder's, to keep its kind.
            Err(EncodingError::IoError(cause)) => Err(cause),
            written => written.map_err(io::Error::other),
        }
    }

    fn take_pixels(&mut self, view: View<'_>) {
        let layout = (view.area, view.repeat);
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.bands = vec![Band::default(); view.area.height().div_ceil(self.band_rows)];
        }
        for (index, band) in self.bands.iter_mut().enumerate() {
            let rows = view.rows().skip(index * self.band_rows).take(self.band_rows);
            if !rows.clone().eq(band.pixels.chunks(view.area.width().max(1))) {
                band.pixels.clear();
                rows.for_each(|row| band.pixels.extend_from_slice(row));
                band.is_stale = true;
            }
        }
    }

    fn write_chunks(&self, view: View<'_>, out: impl Write) -> Result<(), EncodingError> {
        let scaled = view.area.times((view.repeat, view.repeat));
        let mut info = Info::with_size(scaled.width() as u32, scaled.height() as u32);
        info.color_type = ColorType::Rgb;
        info.exif_metadata = Some(SIGNATURE.into());
        if let Some(table) = &self.table {
            let mut palette = table.bytes();
            if table.is_standard() {
                palette.truncate(3 * 16);
                info.bit_depth = BitDepth::Four;
            }
            info.color_type = ColorType::Indexed;
            info.palette = Some(palette.into());
        }
        let mut stream = ZLIB_HEADER.to_vec();
        self.bands.iter().for_each(|band| stream.extend_from_slice(&band.deflated));
        stream.extend(EMPTY_LAST_BLOCK);
        stream.extend(self.bands.iter().map(|band| band.checksum).fold(1, joined).to_be_bytes());
        let mut writer = png::Encoder::with_info(out, info)?.write_header()?;
        writer.write_chunk(chunk::IDAT, &stream)?;
        writer.finish()
    }
}

impl Band {
    /// A row at a time, so that a large zoom needs little memory.
    fn compress(&mut self, view: View<'_>, table: Option<&ColorTable>) -> io::Result<()> {
        let mut deflater = DeflateEncoder::new(Vec::new(), Compression::default());
        let (mut checksum, mut length) = (Adler32::new(), 0);
        let mut line = Vec::new();
        for row in self.pixels.chunks(view.area.width().max(1)) {
            line.clear();
            line.push(NO_FILTER);
            append_samples(row, view.repeat, table, &mut line);
            for _ in 0..view.repeat {
                deflater.write_all(&line)?;
                checksum.write(&line);
                length += line.len();
            }
        }
        // This ends on a whole byte, and with no last block, so that another band can follow.
        deflater.flush()?;
        self.deflated = std::mem::take(deflater.get_mut());
        self.checksum = (checksum.finish(), length);
        self.is_stale = false;
        Ok(())
    }
}

fn append_samples(row: &[u32], repeat: usize, table: Option<&ColorTable>, line: &mut Vec<u8>) {
    let start = line.len();
    for (color, length) in runs(row) {
        let count = length * repeat;
        match table {
            Some(table) => line.extend(iter::repeat_n(table.index_of(color), count)),
            None => {
                let [_, samples @ ..] = color.to_be_bytes();
                let end = line.len();
                line.resize(end + 3 * count, 0);
                line[end..].as_chunks_mut().0.fill(samples);
            }
        }
    }
    if table.is_some_and(ColorTable::is_standard) {
        line.push(0);
        let pairs = line[start..].as_chunks().0.iter().map(|[left, right]| left << 4 | right);
        let pairs: Vec<u8> = pairs.collect();
        line.truncate(start);
        line.extend(pairs);
    }
}

/// The Adler-32 of two runs of bytes together, from that of each and the length of the second.
fn joined(first: u32, (second, length): (u32, usize)) -> u32 {
    const MODULUS: u64 = 65_521;
    let halves = |checksum: u32| (u64::from(checksum >> 16), u64::from(checksum & 0xFFFF));
    let ((first_high, first_low), (second_high, second_low)) = (halves(first), halves(second));
    // The low half is 1 more than the sum of the bytes, and the high half adds it up at each byte.
    let first_sum = first_low + MODULUS - 1;
    let low = (first_sum + second_low) % MODULUS;
    let high = (first_high + second_high + first_sum * (length as u64 % MODULUS)) % MODULUS;
    (high << 16 | low) as u32
}

fn decoder(path: &Path) -> ImageResult<PngDecoder<BufReader<File>>> {
    PngDecoder::with_limits(BufReader::new(File::open(path)?), Limits::default())
}

/// Whether a file is a picture that was saved here.
pub(crate) fn is_own(path: &Path) -> bool {
    let exif = decoder(path).and_then(|mut decoder| decoder.exif_metadata());
    exif.is_ok_and(|exif| exif.as_deref() == Some(SIGNATURE))
}

/// Reads a PNG of any colour type. Transparency is ignored.
pub(crate) fn load(path: &Path) -> io::Result<Sheet> {
    let read = || {
        let decoder = decoder(path)?;
        Limits::default().reserve(decoder.total_bytes())?;
        DynamicImage::from_decoder(decoder)
    };
    let picture = match read() {
        Err(ImageError::IoError(cause)) => return Err(cause),
        picture => picture.map_err(io::Error::other)?,
    };
    let color = |(_, _, Rgba([red, green, blue, _]))| u32::from_be_bytes([0, red, green, blue]);
    Ok(Sheet {
        size: (picture.width() as usize, picture.height() as usize),
        pixels: picture.pixels().map(color).collect(),
    })
}

#[cfg(test)]
mod tests {
    use png::{Decoder, Transformations};

    use super::*;
    use crate::dos::screen::PALETTE;

    #[test]
    fn each_frame_of_a_series_reads_back_whatever_has_changed() {
        const SIZE: (usize, usize) = (21, 3 * SERIES_ROWS + 5);
        let mut pixels = vec![PALETTE[1]; SIZE.0 * SIZE.1];
        let changes: [fn(&mut [u32]); 6] = [
            |_| {},
            |pixels| pixels[1000] = PALETTE[14],
            |pixels| pixels[3] = 0x12_3456,
            |pixels| pixels[2100] = PALETTE[14],
            |pixels| (0..300).for_each(|at| pixels[700 + at] = 257 * at as u32),
            |pixels| pixels.fill(PALETTE[2]),
        ];
        let mut encoder = Encoder::for_series();
        for change in changes {
            change(&mut pixels);
            let mut file = Vec::new();
            encoder.write(View::whole(&pixels, SIZE, 3), &mut file).unwrap();
            let mut decoder = Decoder::new(io::Cursor::new(&file));
            decoder.ignore_checksums(false);
            decoder.set_transformations(Transformations::EXPAND);
            let mut samples = vec![0; 3 * 9 * pixels.len()];
            let mut reader = decoder.read_info().unwrap();
            reader.next_frame(&mut samples).unwrap();
            reader.finish().unwrap();
            for (at, samples) in samples.chunks(3).enumerate() {
                let (x, y) = (at % (3 * SIZE.0) / 3, at / (3 * SIZE.0) / 3);
                assert_eq!(samples, &pixels[y * SIZE.0 + x].to_be_bytes()[1..]);
            }
        }
    }

    #[test]
    fn checksums_join() {
        let bytes: Vec<u8> = (0..200_000_u32).map(|at| (at * 7 + at / 300) as u8).collect();
        let of = |bytes: &[u8]| simd_adler32::adler32(&bytes);
        let (first, second) = bytes.split_at(70_001);
        assert_eq!(joined(of(first), (of(second), second.len())), of(&bytes));
    }
}
