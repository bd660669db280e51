//! What the apps do with the display between one program and the next.

use std::time::Duration;

use super::Frontend;
use crate::Stop;
use crate::dos::render::Look;
use crate::dos::screen::Screen;
use crate::host::backend::Viewing;

impl Frontend {
    pub(crate) fn viewing(&self) -> Viewing {
        self.viewing
    }

    /// The look on display, if the user has pressed F11 for it.
    pub(crate) fn chosen_look(&self) -> Option<Look> {
        self.is_look_chosen.then_some(self.viewing.look)
    }

    pub(crate) fn set_muted(&mut self, muted: bool) {
        self.loudspeaker.set_muted(muted);
    }

    /// Lets the GIF see a screen that no Console shows any more.
    pub(crate) fn film(&self, screen: &Screen) {
        self.gif.borrow_mut().film(screen);
    }

    /// Keeps a program's last screen until a key is pressed.
    pub(crate) fn hold(&mut self, screen: &Screen, hint: &str) -> Result<(), Stop> {
        // Steering that was meant for the game must not dismiss its last screen.
        const GRACE: Duration = Duration::from_millis(250);
        const IN_A_GIF_MS: u64 = 1000;
        self.loudspeaker.finish();
        self.film(screen);
        let held = self.freeze(screen, hint, GRACE);
        self.gif.borrow_mut().pass(IN_A_GIF_MS);
        held
    }
}
