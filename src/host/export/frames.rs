//! A run as a folder of numbered pictures.

use std::fs;
use std::path::{Path, PathBuf};

use super::camera::{Camera, Style};
use super::png::{self, Encoder, View};
use super::sheet::{larger, recentred};
use crate::Error;
use crate::disk::WholeFile;
use crate::dos::screen::{Rect, Screen};

const MAX_FRAMES: usize = 100_000;

pub(crate) struct Frames {
    folder: PathBuf,
    camera: Camera,
    encoder: Encoder,
    from: u64,
    /// The camera holds a picture from before `from`. It is saved only if it is still on display at
    /// that time.
    is_waiting: bool,
    count: usize,
    /// A size that holds every frame, and what cropping must keep of it.
    size: (usize, usize),
    drawn: Option<Rect>,
}

impl Frames {
    /// Makes the folder if need be, and checks that it can be written. The frames start at `from`.
    pub(crate) fn create(folder: &Path, style: Style, from: u64) -> Result<Self, Error> {
        fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, cause))?;
        let frames = Self {
            folder: folder.to_owned(),
            camera: Camera::new(style),
            encoder: Encoder::for_series(),
            from,
            is_waiting: false,
            count: 0,
            size: (0, 0),
            drawn: None,
        };
        WholeFile::create(&frames.path(1))?;
        Ok(frames)
    }

    fn path(&self, number: usize) -> PathBuf {
        self.folder.join(format!("frame-{number:06}.png"))
    }

    /// Saves `screen` unless it looks like the last one.
    pub(crate) fn frame(&mut self, screen: &Screen, now: u64) -> Result<(), Error> {
        if now > self.from {
            self.save_waiting()?;
        }
        self.is_waiting |= self.camera.update(screen).is_some();
        if now >= self.from { self.save_waiting() } else { Ok(()) }
    }

    fn save_waiting(&mut self) -> Result<(), Error> {
        if !std::mem::take(&mut self.is_waiting) {
            return Ok(());
        }
        if self.count == MAX_FRAMES {
            let cause = format!("more than the limit of {MAX_FRAMES} frames; use --until or --gif");
            return Err(Error::new(cause).in_file(&self.folder));
        }
        self.count += 1;
        let size = self.camera.size();
        let old = self.size;
        let new = larger(self.size, size);
        let before = self.drawn.map(|area| recentred(area, old, new));
        let here = self.camera.drawn_area().map(|area| recentred(area, size, new));
        self.size = new;
        self.drawn = here.map(|area| area.union(before)).or(before);
        // A frame that is to be cropped is saved small now, and scaled when it is cropped.
        let repeat = if self.camera.style.crop { 1 } else { self.camera.repeat() };
        let file = WholeFile::create(&self.path(self.count))?;
        self.encoder.save(View::whole(self.camera.pixels(), size, repeat), file)
    }

    /// Returns a file of the user's that would seem to be the next frame, if there is one.
    pub(crate) fn finish(mut self) -> Result<Option<PathBuf>, Error> {
        self.save_waiting()?;
        if self.camera.style.crop {
            for number in 1..=self.count {
                self.crop(&self.path(number))?;
            }
        }
        self.remove_stale()?;
        Ok(Some(self.path(self.count + 1)).filter(|next| next.exists()))
    }

    /// Cuts a saved frame to what the whole run drew, so that all frames have one size.
    fn crop(&mut self, path: &Path) -> Result<(), Error> {
        let mut sheet = png::load(path).map_err(|cause| Error::cannot_read(path, cause))?;
        sheet.pad(self.size, self.camera.style.look.margin_color());
        let area = self.camera.cut(self.drawn, self.size);
        let view = View { area, ..View::whole(&sheet.pixels, sheet.size, self.camera.repeat()) };
        self.encoder.save(view, WholeFile::create(path)?)
    }

    /// Removes higher-numbered frames that an earlier, longer run left, as they would seem part of
    /// this one. Any other file stays, whatever its name.
    fn remove_stale(&self) -> Result<(), Error> {
        let entries =
            fs::read_dir(&self.folder).map_err(|cause| Error::cannot_read(&self.folder, cause))?;
        let is_stale = |path: &PathBuf| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let number = name.strip_prefix("frame-").and_then(|digits| digits.parse().ok());
            number.is_some_and(|number| number > self.count && *path == self.path(number))
                && path.is_file()
                && png::is_own(path)
        };
        let mut stale = entries.flatten().map(|entry| entry.path()).filter(is_stale);
        stale.try_for_each(|path| {
            fs::remove_file(&path).map_err(|cause| Error::cannot_write(&path, cause))
        })
    }
}
