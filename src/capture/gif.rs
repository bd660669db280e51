//! A run as a looping GIF, written as it goes.

use std::borrow::Cow;
use std::iter;
use std::path::{Path, PathBuf};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette_bytes;
use crate::Error;
use crate::files::WholeFile;
use crate::render::{Blink, Renderer, palette_index};
use crate::screen::{Rect, Screen};

/// The colour after the palette's 16: a pixel that stays as it was.
const UNCHANGED: u8 = 16;
/// Browsers slow a shorter delay down to a tenth of a second.
const SHORTEST_HUNDREDTHS: u64 = 2;
/// How long a last frame stays that the run gave no time, so that it is seen before the loop.
const LAST_HUNDREDTHS: u64 = 100;

pub(crate) struct Gif {
    path: PathBuf,
    scale: usize,
    picture: Renderer,
    /// Until the first frame gives the size.
    unstarted: Option<WholeFile>,
    film: Option<Film>,
}

/// A frame is held back until the next one says how long it lasted.
struct Film {
    encoder: Encoder<WholeFile>,
    size: (usize, usize),
    /// Palette indexes: as far as the file goes, and with the frame that is held back.
    written: Vec<u8>,
    held: Vec<u8>,
    changed: Option<Rect>,
    /// The time that the written frames fill. It carries what rounding leaves over.
    filled_ms: u64,
}

impl Gif {
    pub(crate) fn new(file: WholeFile, scale: usize) -> Self {
        let path = file.path().to_owned();
        Self { path, scale, picture: Renderer::new(), unstarted: Some(file), film: None }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Shows `screen` from `now` on.
    pub(crate) fn frame(&mut self, screen: &Screen, now: u64) -> Result<(), Error> {
        let failed = |cause| Error::cannot_write(&self.path, cause);
        let old_size = self.picture.size();
        let Some(changed) = self.picture.update(screen, Blink::LIT) else { return Ok(()) };
        if let Some(file) = self.unstarted.take() {
            self.film = Some(Film::start(file, &self.picture, self.scale, now).map_err(failed)?);
        }
        let Some(film) = &mut self.film else { return Ok(()) };
        let hundredths = (now - film.filled_ms) / 10;
        if hundredths >= SHORTEST_HUNDREDTHS {
            film.write_held(hundredths, self.scale).map_err(failed)?;
        }
        let everything = Rect::new(0, 0, film.size.0, film.size.1);
        film.hold(
            &self.picture,
            if self.picture.size() == old_size { changed } else { everything },
        );
        Ok(())
    }

    /// Ends the animation at `now`. One with no frame leaves no file.
    pub(crate) fn finish(self, now: u64) -> Result<(), Error> {
        let Some(mut film) = self.film else { return Ok(()) };
        let hundredths = match (now - film.filled_ms) / 10 {
            ..SHORTEST_HUNDREDTHS => LAST_HUNDREDTHS,
            hundredths => hundredths,
        };
        let file = film.write_held(hundredths, self.scale).and_then(|()| film.encoder.into_inner());
        file.map_err(|cause| Error::cannot_write(&self.path, cause))?.commit()
    }
}

impl Film {
    fn start(
        file: WholeFile,
        picture: &Renderer,
        scale: usize,
        now: u64,
    ) -> Result<Self, EncodingError> {
        let size @ (width, height) = picture.size();
        let mut palette = palette_bytes();
        palette.extend([0; 3]);
        let mut encoder =
            Encoder::new(file, (width * scale) as u16, (height * scale) as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let written = vec![UNCHANGED; width * height];
        Ok(Self { encoder, size, held: written.clone(), written, changed: None, filled_ms: now })
    }

    /// Takes a part of `picture`, which is cut or padded with black to the first frame's size.
    fn hold(&mut self, picture: &Renderer, part: Rect) {
        let (right, bottom) = (part.right.min(self.size.0), part.bottom.min(self.size.1));
        if part.left >= right || part.top >= bottom {
            return;
        }
        for y in part.top..bottom {
            let row = if y < picture.size().1 { picture.row(y) } else { &[] };
            let indexes = row.iter().skip(part.left).map(|&pixel| palette_index(pixel));
            let places = &mut self.held[y * self.size.0..][part.left..right];
            places.iter_mut().zip(indexes.chain(iter::repeat(0))).for_each(|(to, from)| *to = from);
        }
        self.changed = Some(Rect { right, bottom, ..part }.union(self.changed));
    }

    fn write_held(&mut self, mut hundredths: u64, scale: usize) -> Result<(), EncodingError> {
        self.filled_ms += hundredths * 10;
        // A delay too long for one frame goes on in frames that change nothing.
        while hundredths > 0 {
            let delay = u16::try_from(hundredths).unwrap_or(u16::MAX - SHORTEST_HUNDREDTHS as u16);
            hundredths -= u64::from(delay);
            let part = self.changed.take().unwrap_or(Rect::new(0, 0, 1, 1));
            let frame = Frame {
                delay,
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                left: (part.left * scale) as u16,
                top: (part.top * scale) as u16,
                width: (part.width() * scale) as u16,
                height: (part.height() * scale) as u16,
                buffer: Cow::Owned(self.take_difference(part, scale)),
                ..Frame::default()
            };
            self.encoder.write_frame(&frame)?;
        }
        Ok(())
    }

    fn take_difference(&mut self, part: Rect, scale: usize) -> Vec<u8> {
        let mut pixels = Vec::with_capacity(part.width() * part.height() * scale * scale);
        for y in part.top..part.bottom {
            let line = y * self.size.0 + part.left..y * self.size.0 + part.right;
            let (written, held) = (&mut self.written[line.clone()], &self.held[line]);
            let start = pixels.len();
            let difference = written
                .iter()
                .zip(held)
                .map(|(old, &new)| if *old == new { UNCHANGED } else { new });
            match scale {
                1 => pixels.extend(difference),
                _ => pixels.extend(difference.flat_map(|index| iter::repeat_n(index, scale))),
            }
            written.copy_from_slice(held);
            let end = pixels.len();
            (1..scale).for_each(|_| pixels.extend_from_within(start..end));
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::PALETTE;
    use crate::{Console, KeyScript};

    /// Prints a star at each time. Returns each frame's delay and width, and checks the last picture.
    fn film(times: &[u64], end: u64, resize_to: Option<(usize, usize)>) -> Vec<(u16, u16)> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.gif");
        let mut gif = Gif::new(WholeFile::create(&path).unwrap(), 1);
        let mut con = Console::headless(KeyScript::default(), 1);
        for (index, &now) in times.iter().enumerate() {
            if let (1, Some(size)) = (index, resize_to) {
                con.resize(size);
            }
            con.printf("*");
            gif.frame(con.screen(), now).unwrap();
        }
        gif.finish(end).unwrap();

        let mut decoder = gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap();
        let (mut frames, mut canvas) = (Vec::new(), vec![1; 720 * 400]);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &index) in frame.buffer.iter().enumerate() {
                if let Some(&color) = PALETTE.get(usize::from(index)) {
                    canvas[(top + at / width) * 720 + left + at % width] = color;
                }
            }
            frames.push((frame.delay, frame.width));
        }
        let mut last = Renderer::new();
        last.draw(con.screen());
        for (at, pixel) in canvas.into_iter().enumerate() {
            let inside = at % 720 < last.size().0 && at / 720 < last.size().1;
            assert_eq!(pixel, if inside { last.row(at / 720)[at % 720] } else { 0 });
        }
        frames
    }

    #[test]
    fn only_changed_rectangles_are_written_and_rounding_does_not_drift() {
        assert_eq!(film(&[0, 55, 110, 165], 220, None), [(5, 720), (6, 18), (5, 18), (6, 18)]);
    }

    #[test]
    fn frames_too_short_for_a_browser_are_merged_and_the_last_is_seen() {
        assert_eq!(film(&[0, 5, 10, 40], 40, None), [(4, 720), (100, 18)]);
    }

    #[test]
    fn a_wait_longer_than_a_frame_can_say_is_kept() {
        assert_eq!(film(&[0], 700_000, None), [(65533, 720), (4467, 1)]);
    }

    #[test]
    fn the_first_frame_decides_the_size() {
        for size in [(40, 10), (100, 30)] {
            assert_eq!(film(&[0, 100], 200, Some(size)), [(10, 720), (10, 720)]);
        }
    }
}
