//! What turbosnake adds around a backend: the title, the loudspeaker, pauses, F11, F12 and
//! Shift+F12. It outlives each program, so that the menu and the games share one window.

#[cfg(feature = "apps")]
mod between_runs;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use super::Shutdown;
use super::backend::{Backend, UserAction, Viewing};
use super::hotkey_gif::HotkeyGif;
use super::overlay::Overlay;
use super::title::{Title, from_now};
use crate::disk::WholeFile;
use crate::dos::console::{Input, Key, Wait};
use crate::dos::screen::Screen;
use crate::host::export::gif::Gif;
use crate::host::export::{Format, Style};
use crate::host::sound::Loudspeaker;
use crate::{Error, Stop};

/// A program that draws between short waits must not spend its time on presenting.
const PRESENT_INTERVAL: Duration = Duration::from_millis(8);
pub(super) const IDLE_POLL: Duration = Duration::from_millis(16);

/// Opens a backend for a screen, with a title.
pub(crate) type Opener = Box<dyn Fn(&Screen, &str, Viewing) -> Result<Box<dyn Backend>, Stop>>;

pub(crate) struct Frontend {
    open: Opener,
    /// Opened at the first wait, when the screen's size is known.
    backend: Option<Box<dyn Backend>>,
    presented: Option<Instant>,
    /// The last screen came too soon to be presented.
    is_behind: bool,
    title: Title,
    /// It lasts until the next program is announced.
    overlay: Option<Rc<RefCell<dyn Overlay>>>,
    viewing: Viewing,
    picture_scale: usize,
    /// F11 has been pressed.
    is_look_chosen: bool,
    pub(super) gif: Rc<RefCell<HotkeyGif>>,
    pub(super) loudspeaker: Loudspeaker,
    /// Keys and buttons that were released while the program was frozen. It is told of them
    /// afterwards.
    releases: Vec<UserAction>,
    shutdown: Shutdown,
}

impl Frontend {
    pub(crate) fn new(open: Opener, picture_scale: usize, shutdown: Shutdown) -> Self {
        Self {
            open,
            backend: None,
            presented: None,
            is_behind: false,
            title: Title::default(),
            overlay: None,
            viewing: Viewing::default(),
            picture_scale,
            is_look_chosen: false,
            gif: Rc::default(),
            loudspeaker: Loudspeaker::default(),
            releases: Vec::new(),
            shutdown,
        }
    }

    pub(crate) fn set_viewing(&mut self, viewing: Viewing) {
        self.viewing = viewing;
        if let Some(backend) = &mut self.backend {
            backend.set_viewing(viewing);
        }
    }

    fn next_look(&mut self) -> String {
        self.set_viewing(Viewing { look: self.viewing.look.next(), ..self.viewing });
        self.is_look_chosen = true;
        format!("Look: {} (F11 for the next)", self.viewing.look.name())
    }

    /// Pictures look as the window does.
    fn style(&self) -> Style {
        Style { look: self.viewing.look, scale: self.picture_scale, crop: false }
    }

    /// A GIF with the next free number, in the working directory.
    pub(crate) fn new_gif(&self) -> Result<Gif, Error> {
        Ok(Gif::new(WholeFile::create_numbered("gif")?, self.style()))
    }

    /// Names a new program and its keys in the title.
    pub(crate) fn announce(&mut self, heading: &str, keys: &str) {
        self.overlay = None;
        self.retitle(|title| {
            *title = Title { heading: heading.into(), keys: from_now(keys), ..Title::default() };
        });
    }

    /// Puts a piece of news into the title, until the next one or the next program.
    pub(crate) fn notify(&mut self, notice: &str) {
        self.retitle(|title| title.notice = from_now(notice));
    }

    pub(super) fn set_program_title(&mut self, text: &str) {
        self.retitle(|title| title.from_program = text.into());
    }

    fn retitle(&mut self, change: impl FnOnce(&mut Title)) {
        change(&mut self.title);
        let recording =
            self.gif.borrow().path().map(|path| format!("Recording {}", path.display()));
        self.title.recording = recording.unwrap_or_default();
        if let Some(backend) = &mut self.backend {
            backend.set_title(&self.title.text());
        }
    }

    pub(super) fn backend(&mut self, screen: &Screen) -> Result<&mut dyn Backend, Stop> {
        let backend = match self.backend.take() {
            Some(backend) => backend,
            None => {
                let overlaid = self.overlaid(screen);
                let shown = overlaid.as_deref().unwrap_or(screen);
                (self.open)(shown, &self.title.text(), self.viewing)?
            }
        };
        Ok(self.backend.insert(backend).as_mut())
    }

    pub(super) fn narrow_size(&self) -> Option<(usize, usize)> {
        self.backend.as_ref()?.narrow_size()
    }

    /// What the overlay shows in place of `screen`.
    fn overlaid(&self, screen: &Screen) -> Option<Rc<Screen>> {
        let overlay = self.overlay.as_ref()?;
        let terminal = self.backend.as_ref().filter(|backend| !backend.shows_pixels());
        overlay.borrow_mut().over(screen, terminal.and_then(|terminal| terminal.room()))
    }

    fn overlay_takes(&self, input: Input) -> bool {
        self.overlay.as_ref().is_some_and(|overlay| overlay.borrow_mut().takes(input))
    }

    pub(super) fn overlay_has_request(&self) -> bool {
        self.overlay.as_ref().is_some_and(|overlay| overlay.borrow().has_request())
    }

    pub(super) fn show(&mut self, screen: &Screen) -> Result<(), Stop> {
        let due = self.presented.is_none_or(|at| at.elapsed() >= PRESENT_INTERVAL);
        self.is_behind = !due;
        #[cfg(feature = "terminal")]
        if let Some(backend) = &mut self.backend {
            backend.set_banner(self.title.banner());
        }
        if due {
            // The overlay needs to know the display.
            self.backend(screen)?;
            let overlaid = self.overlaid(screen);
            if self.backend(screen)?.present(overlaid.as_deref().unwrap_or(screen))? {
                self.presented = Some(Instant::now());
            }
        }
        let failure = self.gif.borrow_mut().take_failure();
        if let Some(error) = failure {
            self.notify(&error.to_string());
        }
        Ok(())
    }

    /// How long to wait between two calls of `show`: `usual`, unless the backend can rest longer.
    pub(super) fn poll_interval(&self, usual: Duration) -> Duration {
        match self.backend.as_ref().and_then(|backend| backend.patience()) {
            Some(_) if self.is_behind => usual.min(PRESENT_INTERVAL),
            Some(patience) => patience,
            None => usual,
        }
    }

    /// Waits for at most `timeout`, and returns the input, Pause and loss of focus.
    /// Nobody can play what they cannot see, so it also waits while the terminal is too small.
    pub(super) fn poll(
        &mut self,
        screen: &Screen,
        timeout: Duration,
    ) -> Result<Vec<UserAction>, Stop> {
        while self.backend(screen)?.is_too_small() {
            self.listen(screen, IDLE_POLL)?;
            self.show(screen)?;
        }
        self.listen(screen, timeout)
    }

    fn listen(&mut self, screen: &Screen, timeout: Duration) -> Result<Vec<UserAction>, Stop> {
        self.shutdown.check()?;
        if let Some(backend) = &mut self.backend {
            backend.pull_sound(&self.loudspeaker);
        }
        let mut events = std::mem::take(&mut self.releases);
        for event in self.backend(screen)?.poll(timeout)? {
            let notice = match event {
                UserAction::Interrupt => return Err(Stop::Interrupted),
                UserAction::Close => return Err(Stop::Closed),
                UserAction::NextLook => Ok(self.next_look()),
                UserAction::Screenshot => self.save_screenshot(screen),
                UserAction::ToggleGif => self.toggle_gif(screen),
                UserAction::Input(input) if self.overlay_takes(input) => continue,
                UserAction::Input(_)
                | UserAction::ForEditor(_)
                | UserAction::Pause
                | UserAction::Blur => {
                    self.title.keys_known |= event.new_key().is_some();
                    events.push(event);
                    continue;
                }
            };
            self.notify(&notice.unwrap_or_else(|error| error.to_string()));
        }
        Ok(events)
    }

    fn save_screenshot(&self, screen: &Screen) -> Result<String, Error> {
        let file = WholeFile::create_numbered("png")?;
        let notice = format!("Saved {}", file.path().display());
        Format::Png.save(screen, self.style(), file)?;
        Ok(notice)
    }

    fn toggle_gif(&self, screen: &Screen) -> Result<String, Error> {
        let mut gif = self.gif.borrow_mut();
        if let Some(notice) = gif.path().map(|path| format!("Saved {}", path.display())) {
            return gif.finish().map(|()| notice);
        }
        gif.start(self.new_gif()?, screen);
        Ok("Shift+F12 stops the GIF".into())
    }

    /// Shows `screen`, with `hint` in the title, until a key is pressed. The program gets neither
    /// that key nor the time.
    pub(crate) fn freeze(
        &mut self,
        screen: &Screen,
        hint: &str,
        grace: Duration,
    ) -> Result<(), Stop> {
        let start = Instant::now();
        self.retitle(|title| title.frozen = from_now(hint));
        let resumes = |event: &UserAction| match event.new_key() {
            Some(key) => {
                start.elapsed() >= grace || [Key::ENTER, Key::ESC, Key::SPACE].contains(&key)
            }
            None => *event == UserAction::Pause,
        };
        let mut releases = Vec::new();
        loop {
            self.show(screen)?;
            self.backend(screen)?.expect(Wait::Key);
            let events = self.poll(screen, self.poll_interval(IDLE_POLL))?;
            releases.extend(events.iter().filter(|event| event.is_release()));
            if events.iter().any(resumes) || self.overlay_has_request() {
                self.releases = releases;
                self.retitle(|title| title.frozen = None);
                return Ok(());
            }
        }
    }

    /// Closes the window or gives the terminal back, and saves a GIF that is still being recorded.
    pub(crate) fn close(&mut self) -> Result<(), Error> {
        self.backend = None;
        self.gif.borrow_mut().finish()
    }
}

impl Drop for Frontend {
    fn drop(&mut self) {
        // An error cannot be reported from `drop`.
        let _ = self.close();
    }
}
