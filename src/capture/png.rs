//! Pictures as 16-colour PNG files.

use std::io::Write;
use std::iter;

use png::{BitDepth, ColorType, Encoder, EncodingError, Filter};

use super::palette_bytes;
use crate::Error;
use crate::files::WholeFile;
use crate::render::{Renderer, palette_index};

pub(crate) fn save(picture: &Renderer, scale: usize, mut file: WholeFile) -> Result<(), Error> {
    encode(picture, scale, &mut file).map_err(|cause| Error::cannot_write(file.path(), cause))?;
    file.commit()
}

/// A row at a time, so that a large zoom needs little memory.
fn encode(picture: &Renderer, scale: usize, out: impl Write) -> Result<(), EncodingError> {
    let (width, height) = picture.size();
    let mut encoder = Encoder::new(out, (width * scale) as u32, (height * scale) as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Four);
    encoder.set_palette(palette_bytes());
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let (mut indexes, mut packed) = (Vec::new(), Vec::new());
    for y in 0..height {
        indexes.clear();
        indexes.extend(
            picture.row(y).iter().flat_map(|&pixel| iter::repeat_n(palette_index(pixel), scale)),
        );
        packed.clear();
        packed.extend(indexes.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
        (0..scale).try_for_each(|_| stream.write_all(&packed))?;
    }
    stream.finish()?;
    writer.finish()
}
