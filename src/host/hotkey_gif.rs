//! The GIF that Shift+F12 starts and stops. It observes one program after another, so a film may
//! run from the menu into a game.

use std::path::Path;

use crate::dos::console::{Observer, Wait};
use crate::dos::screen::Screen;
use crate::host::export::gif::Gif;
use crate::{Error, Stop};

#[derive(Default)]
pub(super) struct HotkeyGif {
    gif: Option<Gif>,
    /// The clocks of all programs so far, end to end, since each one's starts at 0.
    clock: u64,
    /// Why the GIF was abandoned. That is news for the title, and does not stop the program.
    failure: Option<Error>,
}

impl HotkeyGif {
    /// The file that is being recorded, if any.
    pub(super) fn path(&self) -> Option<&Path> {
        self.gif.as_ref().map(Gif::path)
    }

    pub(super) fn start(&mut self, gif: Gif, screen: &Screen) {
        self.gif = Some(gif);
        self.film(screen);
    }

    pub(super) fn finish(&mut self) -> Result<(), Error> {
        self.gif.take().map_or(Ok(()), |gif| gif.finish(self.clock))
    }

    pub(super) fn pass(&mut self, ms: u64) {
        self.clock += ms;
    }

    pub(super) fn film(&mut self, screen: &Screen) {
        if let Some(Err(error)) = self.gif.as_mut().map(|gif| gif.frame(screen, self.clock)) {
            self.gif = None;
            self.failure = Some(error);
        }
    }

    pub(super) fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }
}

impl Observer for HotkeyGif {
    fn frame(&mut self, screen: &Screen, _: u64, _: Wait) -> Result<(), Stop> {
        self.film(screen);
        Ok(())
    }

    fn follows_printing(&self) -> bool {
        false
    }
}
