//! `--transcript`: all that a program printed and its user typed, as text or as a picture.

mod paper;
mod picture;
mod printed;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::Path;

use crate::Error;
use crate::disk::WholeFile;
use crate::dos::console::Observer;
use crate::host::export::Format;
use paper::Paper;
pub(crate) use printed::Printed;

/// Text goes to its file in pieces of about this size.
const PIECE_BYTES: usize = 64 << 10;
/// A picture is drawn at the end, so until then its text stays in memory.
const MAX_PICTURE_BYTES: usize = 16 << 20;

pub(crate) struct Transcript {
    paper: Paper,
    /// The zoom, if it is a picture.
    scale: Option<usize>,
    file: Result<WholeFile, Error>,
}

impl Transcript {
    /// Whether the name asks for a picture.
    pub(crate) fn is_picture(path: &Path) -> Result<bool, Error> {
        match Format::of(path) {
            Ok(Format::Png) => Ok(true),
            Ok(Format::Text) => Ok(false),
            _ => Err(Error::new("a transcript's name must end in .txt or .png").in_file(path)),
        }
    }

    pub(crate) fn create(path: &Path, scale: usize) -> Result<Self, Error> {
        let scale = Self::is_picture(path)?.then_some(scale);
        Ok(Self { paper: Paper::default(), scale, file: Ok(WholeFile::create(path)?) })
    }

    pub(crate) fn finish(mut self) -> Result<(), Error> {
        self.paper.turn();
        match self.scale {
            Some(scale) => picture::save(&self.paper.finished, scale, self.file?),
            None => self.file?.finish_with(self.paper.finished.as_bytes()),
        }
    }

    fn make_room(&mut self) {
        let text = &mut self.paper.finished;
        if text.len() < if self.scale.is_some() { MAX_PICTURE_BYTES } else { PIECE_BYTES } {
            return;
        }
        if let Ok(file) = &mut self.file {
            let written = match self.scale {
                Some(_) => Err(picture::too_long(file.path())),
                None => (file.write_all(text.as_bytes()))
                    .map_err(|cause| Error::cannot_write(file.path(), cause)),
            };
            if let Err(error) = written {
                self.file = Err(error);
            }
        }
        text.clear();
    }
}

impl Observer for Transcript {
    fn wrote(&mut self, ch: char, from: (usize, usize), to: (usize, usize), is_echo: bool) {
        self.paper.write(ch, from, to, is_echo);
        self.make_room();
    }

    fn cleared(&mut self) {
        self.paper.turn();
    }
}
