//! A GIF that watches a Console.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::Style;
use super::gif::Gif;
use crate::disk::WholeFile;
use crate::dos::console::{Observer, Wait};
use crate::dos::screen::Screen;
use crate::{Console, Error, Stop};

/// A GIF that cannot be written is abandoned.
impl Observer for Option<Gif> {
    fn frame(&mut self, screen: &Screen, now: u64, _: Wait) -> Result<(), Stop> {
        let written = self.as_mut().map_or(Ok(()), |gif| gif.frame(screen, now));
        Ok(written.inspect_err(|_| *self = None)?)
    }

    fn follows_printing(&self) -> bool {
        false
    }
}

impl Console {
    /// Runs `program` and saves what it shows as a looping GIF, with each pixel a square of side
    /// `zoom`. Every wait is a frame, timed by the console's clock, so a headless run films a
    /// minute in a moment.
    ///
    /// The GIF is saved however the program ends, even by a panic, whole or not at all.
    ///
    /// # Errors
    ///
    /// [`Stop::Failed`] if `zoom` is not from 1 to 16, or the file cannot be written. Otherwise the
    /// result is the program's.
    ///
    /// ```
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let path = folder.path().join("count.gif");
    /// let mut con = turbosnake::Console::builder().headless();
    /// con.record_gif(&path, 1, |con| {
    ///     for number in 1..=3 {
    ///         con.printf(number);
    ///         con.delay(500)?;
    ///     }
    ///     Ok(())
    /// })?;
    /// # assert!(path.exists());
    /// # Ok::<(), turbosnake::Stop>(())
    /// ```
    pub fn record_gif<T>(
        &mut self,
        path: impl AsRef<Path>,
        zoom: usize,
        program: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let path = path.as_ref();
        let style = Style::zoomed(zoom)?;
        let gif = Gif::new(WholeFile::create(path)?, style).starting_at(self.elapsed_ms());
        let gif = Rc::new(RefCell::new(Some(gif)));
        let ending = self.observed_by(gif.clone(), program);
        let saved = gif.take().map(|mut gif| {
            gif.frame(self.screen(), self.elapsed_ms())?;
            gif.finish(self.elapsed_ms())
        });
        let ending = ending.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        match saved {
            Some(saved) => saved.map_err(Stop::from).and(ending),
            None => ending.and(Err(Error::cannot_write(path, "an earlier frame failed").into())),
        }
    }
}
