//! A run as a folder of numbered pictures.

use std::fs;
use std::path::{Path, PathBuf};

use super::png;
use crate::files::WholeFile;
use crate::screen::Screen;
use crate::{Error, Renderer};

const MAX_FRAMES: usize = 100_000;

pub(crate) struct Frames {
    folder: PathBuf,
    scale: usize,
    picture: Renderer,
    count: usize,
}

impl Frames {
    /// Makes the folder if need be, and checks that it can be written.
    pub(crate) fn create(folder: &Path, scale: usize) -> Result<Self, Error> {
        fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, cause))?;
        let frames = Self { folder: folder.to_owned(), scale, picture: Renderer::new(), count: 0 };
        WholeFile::create(&frames.path(1))?;
        Ok(frames)
    }

    fn path(&self, number: usize) -> PathBuf {
        self.folder.join(format!("frame-{number:06}.png"))
    }

    /// Saves `screen` unless it looks like the last one.
    pub(crate) fn frame(&mut self, screen: &Screen) -> Result<(), Error> {
        if !self.picture.draw(screen) {
            return Ok(());
        }
        if self.count == MAX_FRAMES {
            let cause = format!("more than the limit of {MAX_FRAMES} frames; use --until or --gif");
            return Err(Error::new(cause).in_file(&self.folder));
        }
        self.count += 1;
        png::save(&self.picture, self.scale, WholeFile::create(&self.path(self.count))?)
    }

    /// Removes the frames by which an earlier run was longer, as they would play as part of this.
    pub(crate) fn finish(self) -> Result<(), Error> {
        let entries =
            fs::read_dir(&self.folder).map_err(|cause| Error::cannot_read(&self.folder, cause))?;
        let is_stale = |path: &PathBuf| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let number = name.strip_prefix("frame-").and_then(|digits| digits.parse().ok());
            number.is_some_and(|number| number > self.count && *path == self.path(number))
        };
        let mut stale = entries.flatten().map(|entry| entry.path()).filter(is_stale);
        stale.try_for_each(|path| {
            fs::remove_file(&path).map_err(|cause| Error::cannot_write(&path, cause))
        })
    }
}
