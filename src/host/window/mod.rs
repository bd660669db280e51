//! A minifb window as the backend. Nothing outside this folder knows minifb.

mod caption;
mod desktop;
mod guard;
mod key_meanings;
mod keyboard;
mod mouse;
mod native;
mod picture;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::backend::{Backend, Client, UserAction, Viewing};
use super::frontend::IDLE_POLL;
use crate::dos::console::EditorInput;
use crate::dos::render::{Blink, Look};
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH, Rect, Screen};
use crate::{Error, ErrorKind, Stop};
use desktop::Desktop;
use keyboard::Keyboard;
use mouse::Mouse;
use native::Native;
use picture::Picture;

/// X11 does not tell minifb when a window is uncovered, so it is repainted on a timer.
const REPAINT: Duration = Duration::from_millis(250);
/// Asking for keys is a round trip to the X server, too dear for each 1 ms wait of a polling program.
const LISTEN: Duration = Duration::from_millis(3);
/// In an idle wait, a window with no news is still asked this often, since its closing is none.
const LISTEN_WHEN_IDLE: Duration = Duration::from_millis(100);

struct WindowBackend {
    // Windows repaints from `picture`, so the window must be dropped first.
    native: Native,
    /// `native` shares it only while it shows it.
    picture: Arc<Picture>,
    room: Option<Rect>,
    made_for: Fit,
    /// The zoom that the window was opened with.
    zoom: usize,
    /// It has served an editor, whose user may have sized it. So it stays while screens fit in it.
    is_kept: bool,
    viewing: Viewing,
    title: String,
    keyboard: Keyboard,
    mouse: Mouse,
    active: bool,
    opened: Instant,
    painted: Instant,
    listened: Instant,
}

/// What decides a window's size.
#[derive(Clone, Copy, PartialEq)]
struct Fit {
    /// At zoom 1.
    size: (usize, usize),
    zoom: Option<usize>,
}

impl Fit {
    fn of(screen: &Screen, Viewing { look, zoom }: Viewing) -> Self {
        // A CRT look scales to any size, so with no fixed zoom the window keeps one size for every
        // look.
        let look = if zoom.is_some() { look } else { Look::Sharp };
        Self { size: look.window_size(screen), zoom }
    }
}

/// Opens a window for `screen`.
pub(crate) fn open(
    screen: &Screen,
    title: &str,
    viewing: Viewing,
) -> Result<Box<dyn Backend>, Stop> {
    let desktop = Desktop::detect();
    let mut window = WindowBackend {
        native: Native::new(desktop).map_err(Stop::NoDisplay)?,
        picture: Arc::new(Picture::new(!desktop.shows_titles())),
        room: desktop.room,
        made_for: Fit::of(screen, viewing),
        zoom: 1,
        is_kept: false,
        viewing,
        title: title.to_owned(),
        keyboard: Keyboard::new(),
        mouse: Mouse::default(),
        active: false,
        opened: Instant::now(),
        painted: Instant::now(),
        listened: Instant::now(),
    };
    window.open(window.made_for).map_err(Stop::NoDisplay)?;
    Ok(Box::new(window))
}

impl WindowBackend {
    /// Opens a window of the right size, in place of the last one.
    fn open(&mut self, fit: Fit) -> Result<(), String> {
        let size_at = |zoom: usize| {
            let width = fit.size.0 * zoom;
            (width, fit.size.1 * zoom + self.picture.caption_height(width))
        };
        let largest_in = |room: Rect| {
            let fits = |&zoom: &usize| size_at(zoom).1 <= room.height();
            (1..=room.width() / fit.size.0).rfind(fits).unwrap_or(1)
        };
        let size = fit.zoom.or(self.room.map(largest_in)).map(size_at);
        self.native.open(&self.title, (size_at(1), size), self.keyboard.callback())?;
        self.keyboard.release_all();
        self.made_for = fit;
        self.zoom = (self.native.state.size.0 / fit.size.0).max(1);
        self.active = false;
        Ok(())
    }

    /// The pixels below the caption.
    fn inner_size(&self) -> (usize, usize) {
        let (width, height) = self.native.state.size;
        (width, height.saturating_sub(self.picture.caption_height(width)))
    }

    fn needs_new_window(&self, fit: Fit) -> bool {
        let (width, height) = self.inner_size();
        let is_served = self.keyboard.client == Client::Editor
            || (self.is_kept && fit.size.0 <= width && fit.size.1 <= height);
        fit.zoom != self.made_for.zoom || (fit != self.made_for && !is_served)
    }
}

impl Backend for WindowBackend {
    fn present(&mut self, screen: &Screen) -> Result<bool, Error> {
        let failed = |cause| {
            Error::of_kind(ErrorKind::Display, format_args!("cannot draw in the window: {cause}"))
        };
        let fit = Fit::of(screen, self.viewing);
        if self.needs_new_window(fit) && self.native.state.is_open {
            self.open(fit).map_err(failed)?;
        }
        let state = &self.native.state;
        let Some(picture) = Arc::get_mut(&mut self.picture).filter(|_| state.is_open) else {
            return Ok(false);
        };
        let style = (Blink::after(self.opened.elapsed()), self.viewing.look);
        if !picture.update(screen, &self.title, style, state.size)
            && self.painted.elapsed() < REPAINT
        {
            return Ok(false);
        }
        self.native.show(Arc::clone(&self.picture)).map_err(failed)?;
        self.painted = Instant::now();
        Ok(true)
    }

    fn poll(&mut self, timeout: Duration) -> Result<Vec<UserAction>, Error> {
        if self.keyboard.is_quiet() {
            let looks_often = self.native.may_miss_clicks() && self.native.state.pointer.is_some();
            thread::sleep(if looks_often { timeout.min(LISTEN) } else { timeout });
            let unheard = self.listened.elapsed();
            let is_idle = timeout >= IDLE_POLL && unheard < LISTEN_WHEN_IDLE;
            if unheard >= LISTEN && (!is_idle || self.native.may_have_events()) {
                self.native.handle_events();
                self.listened = Instant::now();
            }
        }
        let mut events = self.keyboard.take_events(Instant::now());
        let wheel = std::mem::take(&mut self.native.wheel);
        let buttons = std::mem::take(&mut self.native.buttons);
        let state = &self.native.state;
        if !state.is_open {
            events.push(UserAction::Close);
            return Ok(events);
        }
        let point_at = |pixel| self.picture.point_at(pixel);
        let changes = self.mouse.changes(state.pointer, buttons, point_at, Instant::now());
        events.extend(changes.into_iter().map(UserAction::Input));
        if wheel != 0 && self.keyboard.client == Client::Editor {
            events.push(UserAction::ForEditor(EditorInput::Wheel(wheel)));
        }
        if std::mem::replace(&mut self.active, state.is_active) && !state.is_active {
            self.keyboard.release_all();
            events.push(UserAction::Blur);
        }
        Ok(events)
    }

    fn serve(&mut self, client: Client) {
        self.keyboard.client = client;
        self.is_kept |= client == Client::Editor;
    }

    fn room(&self) -> Option<(usize, usize)> {
        let (width, height) = self.inner_size();
        let (columns, rows) = (width / CELL_WIDTH, height / CELL_HEIGHT);
        let largest_zoom = (columns / Screen::DOS_SIZE.0).min(rows / Screen::DOS_SIZE.1);
        let zoom = self.zoom.min(largest_zoom).max(1);
        Some((columns / zoom, (rows / zoom).max(Screen::DOS_SIZE.1)))
    }

    fn set_viewing(&mut self, viewing: Viewing) {
        self.viewing = viewing;
    }

    fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.title);
        self.native.set_title(title);
    }
}
