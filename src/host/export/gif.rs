//! A run as a looping GIF.
//!
//! A GIF's size is in its header, but is known only at the end, since the mode may change and the
//! picture may be cropped. So the first picture is kept in memory, and the later frames are
//! compressed into a *spool*, from which the file is made at the end.

use std::borrow::Cow;
use std::io::{BufReader, BufWriter, Seek};
use std::iter;
use std::path::Path;

use gif::{DecodeOptions, DisposalMethod, Encoder, Frame, MemoryLimit, Repeat};
use tempfile::SpooledTempFile;

use super::camera::{Camera, Style};
use super::colors::ColorTable;
use super::lzw::Compressor;
use super::runs::{CLEAR, Run, changed_runs, equal_end, equal_start, runs};
use super::sheet::{Sheet, larger, recentred};
use crate::Error;
use crate::disk::WholeFile;
use crate::dos::screen::{Rect, Screen};

/// Browsers slow a shorter delay down to a tenth of a second.
const SHORTEST_HUNDREDTHS: u64 = 2;
/// If the run ends on a frame at once, that frame stays this long, so that it is seen before the
/// GIF loops.
const LAST_HUNDREDTHS: u64 = 100;
/// In the spool, every picture is centred on the largest canvas that a GIF can have.
const CANVAS: (usize, usize) = (u16::MAX as usize, u16::MAX as usize);
/// A longer spool moves from memory to a temporary file, which a web page cannot have.
const SPOOL_BYTES: usize = if cfg!(target_family = "wasm") { usize::MAX } else { 1 << 16 };

type AnyError = Box<dyn std::error::Error>;

/// A frame is held back until the next one says how long it lasted.
pub(crate) struct Gif {
    file: WholeFile,
    camera: Camera,
    from: u64,
    /// The first picture, and its delay.
    first: Option<(Sheet, u16)>,
    spool: Option<Encoder<BufWriter<SpooledTempFile>>>,
    /// The picture that the written frames add up to, and the picture that is held back.
    written: Sheet,
    held: Sheet,
    /// The size of the held picture before it got margins, and the part of it that is new.
    held_size: (usize, usize),
    changed: Option<Rect>,
    /// What cropping must keep, on the spool's canvas.
    drawn: Option<Rect>,
    /// The time up to which frames have been written. Delays are rounded against it, so that errors
    /// do not add up.
    filled_ms: Option<u64>,
}

impl Gif {
    pub(crate) fn new(file: WholeFile, style: Style) -> Self {
        Self {
            file,
            camera: Camera::new(style),
            from: 0,
            first: None,
            spool: None,
            written: Sheet::default(),
            held: Sheet::default(),
            held_size: (0, 0),
            changed: None,
            drawn: None,
            filled_ms: None,
        }
    }

    /// Leaves out what comes before `ms`.
    pub(crate) fn starting_at(self, ms: u64) -> Self {
        Self { from: ms, ..self }
    }

    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    /// Shows `screen` from `now` on.
    pub(crate) fn frame(&mut self, screen: &Screen, now: u64) -> Result<(), Error> {
        let Some(changed) = self.camera.update(screen) else { return Ok(()) };
        let hundredths = self.unfilled_hundredths(now);
        if hundredths >= SHORTEST_HUNDREDTHS {
            self.write_held(hundredths).map_err(|cause| Error::cannot_write(self.path(), cause))?;
        }
        self.hold(changed);
        Ok(())
    }

    /// Ends the animation at `now`. One with no frame leaves no file.
    pub(crate) fn finish(mut self, now: u64) -> Result<(), Error> {
        if self.filled_ms.is_none() {
            return Ok(());
        }
        let hundredths = match self.unfilled_hundredths(now) {
            ..SHORTEST_HUNDREDTHS => LAST_HUNDREDTHS,
            hundredths => hundredths,
        };
        let written = self.write_held(hundredths).and_then(|()| self.write_file());
        written.map_err(|cause| Error::cannot_write(self.path(), cause))?;
        self.file.commit()
    }

    fn unfilled_hundredths(&mut self, now: u64) -> u64 {
        let now = now.max(self.from);
        (now - *self.filled_ms.get_or_insert(now)) / 10
    }

    fn hold(&mut self, part: Rect) {
        let size = self.camera.size();
        if std::mem::replace(&mut self.held_size, size) != size {
            self.held = Sheet { size, pixels: self.camera.pixels().to_vec() };
            self.held.pad(self.written.size, self.camera.style.look.margin_color());
            self.changed = Some(Rect::new(0, 0, self.held.size.0, self.held.size.1));
        } else {
            let place = recentred(part, size, self.held.size);
            for (from, to) in (part.top..part.bottom).zip(place.top..) {
                let row = &self.camera.pixels()[from * size.0..][part.left..part.right];
                self.held.row_mut(to, place).copy_from_slice(row);
            }
            self.changed = Some(place.union(self.changed));
        }
        if self.first.is_none() {
            self.drawn = self.camera.drawn_area().map(|area| recentred(area, size, CANVAS));
        }
    }

    fn write_held(&mut self, mut hundredths: u64) -> Result<(), AnyError> {
        self.filled_ms = self.filled_ms.map(|ms| ms + hundredths * 10);
        // A delay too long for one frame goes on in frames that change nothing.
        while hundredths > 0 {
            let delay = u16::try_from(hundredths).unwrap_or(u16::MAX - SHORTEST_HUNDREDTHS as u16);
            hundredths -= u64::from(delay);
            if self.first.is_none() {
                self.written = self.held.clone();
                self.changed = None;
                self.first = Some((self.held.clone(), delay));
                continue;
            }
            let frame = Frame { delay, ..self.take_difference() };
            let spool = match self.spool.take() {
                Some(spool) => spool,
                None => {
                    let file = BufWriter::new(SpooledTempFile::new(SPOOL_BYTES));
                    Encoder::new(file, u16::MAX, u16::MAX, &ColorTable::standard().bytes())?
                }
            };
            self.spool.insert(spool).write_lzw_pre_encoded_frame(&frame)?;
        }
        Ok(())
    }

    /// The frame that turns what is written into what is held. Its place is on the spool's canvas,
    /// and not yet scaled.
    fn take_difference(&mut self) -> Frame<'static> {
        self.written.pad(self.held.size, self.camera.style.look.margin_color());
        let Some(part) = self.changed.take().and_then(|part| self.differing(part)) else {
            return frame(&[(CLEAR, 1)], Rect::new(0, 0, 1, 1), &ColorTable::standard(), 1);
        };
        let rows =
            || (part.top..part.bottom).map(|y| (self.written.row(y, part), self.held.row(y, part)));
        let mut pixels: Vec<Run> = rows().flat_map(|(old, new)| changed_runs(old, new)).collect();
        let table = ColorTable::exact(pixels.iter().copied()).unwrap_or_else(|| {
            // A picture with all 256 colours has no entry left for "transparent", so its frame
            // repeats the unchanged pixels.
            let opaque = rows().flat_map(|(_, new)| runs(new));
            match ColorTable::exact(opaque.clone()) {
                Some(table) => {
                    pixels = opaque.collect();
                    table
                }
                None => ColorTable::reduced(&pixels),
            }
        });
        for y in part.top..part.bottom {
            self.written.row_mut(y, part).copy_from_slice(self.held.row(y, part));
        }
        let place = recentred(part, self.held.size, CANVAS);
        self.drawn = Some(place.union(self.drawn));
        let frame = frame(&pixels, part, &table, self.camera.repeat());
        Frame { left: place.left as u16, top: place.top as u16, ..frame }
    }

    /// The smallest rectangle around the pixels of `part` that are really new.
    fn differing(&self, part: Rect) -> Option<Rect> {
        let rows = (part.top..part.bottom).filter_map(|y| {
            let old = self.written.row(y, part);
            let new = self.held.row(y, part);
            if old == new {
                return None;
            }
            let first = equal_start(old, new);
            Some(Rect::new(part.left + first, y, new.len() - equal_end(old, new) - first, 1))
        });
        rows.reduce(|all, row| row.union(Some(all)))
    }

    fn write_file(&mut self) -> Result<(), AnyError> {
        let Some((mut first, delay)) = self.first.take() else { return Ok(()) };
        let size = larger(first.size, self.written.size);
        let repeat = self.camera.repeat();
        first.pad(size, self.camera.style.look.margin_color());
        let origin = Rect::centred(size, CANVAS);
        let drawn = self.drawn.map(|area| {
            Rect::new(area.left - origin.left, area.top - origin.top, area.width(), area.height())
        });
        let cut = self.camera.cut(drawn, size);
        let pixels: Vec<Run> =
            (cut.top..cut.bottom).flat_map(|y| runs(first.row(y, cut))).collect();
        let table = ColorTable::exact(pixels.iter().copied());
        let table = table.unwrap_or_else(|| ColorTable::reduced(&pixels));
        let opening = Frame { delay, ..frame(&pixels, cut, &table, repeat) };

        let palette = ColorTable::standard().bytes();
        let mut encoder = Encoder::new(&mut self.file, opening.width, opening.height, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        encoder.write_lzw_pre_encoded_frame(&opening)?;
        if let Some(spool) = self.spool.take() {
            let mut spool = spool.into_inner()?.into_inner().map_err(|cause| cause.into_error())?;
            spool.rewind()?;
            let mut options = DecodeOptions::new();
            options.skip_frame_decoding(true);
            options.set_memory_limit(MemoryLimit::Unlimited);
            let moved =
                |at: u16, start: usize| (usize::from(at).saturating_sub(start) * repeat) as u16;
            for frame in options.read_info(BufReader::new(spool))? {
                let frame = frame?;
                let left = moved(frame.left, origin.left + cut.left);
                let top = moved(frame.top, origin.top + cut.top);
                encoder.write_lzw_pre_encoded_frame(&Frame { left, top, ..frame })?;
            }
        }
        encoder.into_inner()?;
        Ok(())
    }
}

/// A compressed frame of the size of `area`. No run goes on from one row to the next.
fn frame(runs: &[Run], area: Rect, table: &ColorTable, repeat: usize) -> Frame<'static> {
    let mut compressor = Compressor::new(table.len());
    let mut filled = 0;
    let ends_row = |&(_, length): &Run| {
        filled = (filled + length) % area.width();
        filled == 0
    };
    for row in runs.split_inclusive(ends_row) {
        for &(color, length) in iter::repeat_n(row, repeat).flatten() {
            compressor.push(table.index_of(color), length * repeat);
        }
    }
    Frame {
        dispose: DisposalMethod::Keep,
        transparent: table.clear_index(),
        width: (area.width() * repeat) as u16,
        height: (area.height() * repeat) as u16,
        palette: (!table.is_standard()).then(|| table.bytes()),
        buffer: Cow::Owned(compressor.finish()),
        ..Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dos::render::Look;
    use crate::dos::screen::{Device, Pixels};
    use crate::{Console, KeyScript, Renderer};

    /// Each frame's delay and width, and the picture once it is shown.
    fn film(
        screens: &[(u64, Screen)],
        end: u64,
        style: Style,
        from: u64,
    ) -> Vec<(u16, u16, Sheet)> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.gif");
        let mut gif = Gif::new(WholeFile::create(&path).unwrap(), style).starting_at(from);
        for (now, screen) in screens.iter() {
            gif.frame(screen, *now).unwrap();
        }
        gif.finish(end).unwrap();

        let mut options = DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.check_frame_consistency(true);
        let decoder = options.read_info(std::fs::File::open(path).unwrap()).unwrap();
        let size = (usize::from(decoder.width()), usize::from(decoder.height()));
        let mut canvas = Sheet { size, pixels: vec![CLEAR; size.0 * size.1] };
        let show = |frame: Frame<'_>| {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
                if alpha != 0 {
                    let place = (top + at / width) * size.0 + left + at % width;
                    canvas.pixels[place] = u32::from_be_bytes([0, red, green, blue]);
                }
            }
            (frame.delay, frame.width, canvas.clone())
        };
        decoder.into_iter().map(Result::unwrap).map(show).collect()
    }

    /// One more star at each time.
    fn stars(times: &[u64]) -> Vec<(u64, Screen)> {
        let mut con = Console::headless(KeyScript::default(), 1);
        con.gotoxy(11, 6);
        let mut star = || {
            con.printf("*");
            con.screen().clone()
        };
        times.iter().map(|&now| (now, star())).collect()
    }

    fn picture(screen: &Screen, size: (usize, usize)) -> Vec<u32> {
        let mut renderer = Renderer::new();
        renderer.draw(screen);
        let mut sheet = Sheet { size: renderer.size(), pixels: renderer.pixels().to_vec() };
        sheet.pad(size, 0);
        sheet.pixels
    }

    fn delays_and_widths(times: &[u64], end: u64, from: u64) -> Vec<(u16, u16)> {
        let screens = stars(times);
        let frames = film(&screens, end, Style::default(), from);
        assert!(frames.last().unwrap().2.pixels == picture(&screens.last().unwrap().1, (0, 0)));
        frames.iter().map(|&(delay, width, _)| (delay, width)).collect()
    }

    #[test]
    fn only_changed_rectangles_are_written_and_rounding_does_not_drift() {
        let frames = delays_and_widths(&[0, 55, 110, 165], 220, 0);
        assert_eq!(frames, [(5, 720), (6, 18), (5, 18), (6, 18)]);
    }

    #[test]
    fn frames_too_short_for_a_browser_are_merged_and_the_last_is_seen() {
        assert_eq!(delays_and_widths(&[0, 5, 10, 40], 40, 0), [(4, 720), (100, 18)]);
    }

    #[test]
    fn a_wait_longer_than_a_frame_can_say_is_kept() {
        assert_eq!(delays_and_widths(&[0], 700_000, 0), [(65533, 720), (4467, 1)]);
    }

    #[test]
    fn a_later_start_opens_with_the_screen_of_that_time() {
        assert_eq!(delays_and_widths(&[0, 100, 200], 300, 150), [(5, 720), (10, 18)]);
        assert_eq!(delays_and_widths(&[0, 100, 200], 300, 5000), [(100, 720)]);
    }

    #[test]
    fn changes_of_mode_and_of_palette_lose_nothing() {
        let mut screens = stars(&[0, 100, 200, 300, 400]);
        let mut pixels = Pixels::new((640, 480), Device::Monitor);
        for (at, index) in pixels.bytes_mut().iter_mut().enumerate() {
            *index = (at / 7) as u8;
        }
        for (number, (_, screen)) in screens[1..4].iter_mut().enumerate() {
            pixels.palette =
                std::array::from_fn(|index| (index * 0x01_0203 * (number + 1)) as u32 & 0xFF_FFFF);
            screen.pixels = Some(Box::new(pixels.clone()));
        }
        let frames = film(&screens, 500, Style::default(), 0);
        assert_eq!(frames.len(), screens.len());
        for (number, ((.., shown), (_, screen))) in frames.iter().zip(&screens).enumerate() {
            assert_eq!(shown.size, (720, 480));
            // The change of mode itself shows the black margins beside all 256 colours, black included.
            assert!(shown.pixels == picture(screen, shown.size), "frame {number}");
        }
    }

    #[test]
    fn cropping_keeps_all_that_the_run_drew_at_any_scale() {
        let screens = stars(&[0, 100, 200]);
        let frames = film(&screens, 300, Style { scale: 2, crop: true, ..Style::default() }, 0);
        let last = &frames[2].2;
        // Three stars and the cursor, from the stars' top to the cursor's bottom.
        assert_eq!(last.size, (2 * (36 + 32), 2 * (10 + 32)));
        let lit = |pixels: &[u32]| pixels.iter().filter(|&&pixel| pixel != 0).count();
        assert_eq!(lit(&last.pixels), 4 * lit(&picture(&screens[2].1, (0, 0))));
    }

    #[test]
    fn a_tube_has_its_own_shape() {
        let frames =
            film(&stars(&[0, 100]), 200, Style { look: Look::Amber, ..Style::default() }, 0);
        assert_eq!(frames[1].2.size, (720, 540));
        assert!(frames[0].2.pixels != frames[1].2.pixels);
    }
}
