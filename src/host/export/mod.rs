//! Screens as files: PNG, GIF, text and dumps.

mod camera;
mod colors;
pub(crate) mod dump;
mod filming;
#[cfg(feature = "apps")]
pub(crate) mod frames;
pub(crate) mod gif;
mod lzw;
pub(crate) mod png;
mod runs;
pub(crate) mod sheet;

use std::path::Path;

use crate::Error;
use crate::disk::WholeFile;
use crate::dos::screen::Screen;
use camera::Camera;
pub(crate) use camera::Style;

/// The largest zoom of a picture or a window.
pub(crate) const MAX_SCALE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Text,
    Dump,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Result<Self, Error> {
        match path
            .extension()
            .map(|name| name.to_ascii_lowercase())
            .as_ref()
            .and_then(|name| name.to_str())
        {
            Some("png") => Ok(Self::Png),
            Some("txt") => Ok(Self::Text),
            Some("bin") => Ok(Self::Dump),
            _ => Err(Error::new("the name must end in .png, .txt or .bin").in_file(path)),
        }
    }

    pub(crate) fn save(self, screen: &Screen, style: Style, file: WholeFile) -> Result<(), Error> {
        match self {
            Self::Png => file.finish_with(&png_bytes(screen, style)?),
            Self::Text => file.finish_with(screen.text().as_bytes()),
            Self::Dump => {
                let bytes = dump::encode(screen).map_err(|error| error.in_file(file.path()))?;
                file.finish_with(&bytes)
            }
        }
    }
}

/// The part of a screen that is drawn on, as the bytes of a PNG file.
pub(crate) fn cropped_png(screen: &Screen) -> Option<Vec<u8>> {
    png_bytes(screen, Style { crop: true, ..Style::default() }).ok()
}

fn png_bytes(screen: &Screen, style: Style) -> Result<Vec<u8>, Error> {
    let mut camera = Camera::new(style);
    let mut bytes = Vec::new();
    camera.update(screen);
    let area = camera.cut(camera.drawn_area(), camera.size());
    let whole = png::View::whole(camera.pixels(), camera.size(), camera.repeat());
    png::Encoder::for_one().write(png::View { area, ..whole }, &mut bytes).map_err(Error::new)?;
    Ok(bytes)
}

impl Style {
    /// The default look, at a library user's zoom.
    fn zoomed(zoom: usize) -> Result<Self, Error> {
        match zoom {
            1..=MAX_SCALE => Ok(Self { scale: zoom, ..Self::default() }),
            _ => Err(Error::new(format_args!("bad zoom {zoom}: expected 1 to {MAX_SCALE}"))),
        }
    }
}

impl Screen {
    /// Saves the screen in the format that the name ends in: a picture (`.png`), UTF-8 text
    /// (`.txt`) or a copy of video memory (`.bin`). The file is written whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        Format::of(path)?.save(self, Style::default(), WholeFile::create(path)?)
    }

    /// The screen as the bytes of a PNG file, with each pixel a square of side `zoom`.
    ///
    /// # Errors
    ///
    /// If `zoom` is not from 1 to 16.
    ///
    /// ```
    /// let con = turbosnake::Console::builder().headless();
    /// assert!(con.screen().to_png(2)?.starts_with(b"\x89PNG"));
    /// # Ok::<(), turbosnake::Error>(())
    /// ```
    pub fn to_png(&self, zoom: usize) -> Result<Vec<u8>, Error> {
        png_bytes(self, Style::zoomed(zoom)?)
    }
}
