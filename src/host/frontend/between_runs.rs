//! What the apps do with the display between one program and the next.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::Frontend;
use crate::Stop;
use crate::dos::render::Look;
use crate::dos::screen::Screen;
use crate::host::backend::Viewing;
use crate::host::overlay::Overlay;
use crate::host::title::Title;

/// What a program had on the display, while another one borrows it.
pub(crate) struct SetAside {
    title: Title,
    overlay: Option<Rc<RefCell<dyn Overlay>>>,
}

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

    pub(crate) fn set_overlay(&mut self, overlay: Rc<RefCell<dyn Overlay>>) {
        self.overlay = Some(overlay);
    }

    pub(crate) fn set_aside(&mut self) -> SetAside {
        SetAside { title: std::mem::take(&mut self.title), overlay: self.overlay.take() }
    }

    pub(crate) fn take_up(&mut self, program: SetAside) {
        self.overlay = program.overlay;
        self.retitle(|title| *title = program.title);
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
