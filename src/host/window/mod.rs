//! A minifb window as the backend. No other module knows minifb.

mod keyboard;
mod mouse;

use std::thread;
use std::time::{Duration, Instant};

use minifb::{MouseMode, Scale, ScaleMode, WindowOptions};

use super::backend::{Backend, Event, Viewing};
use crate::render::{Blink, Look, Monitor};
use crate::screen::Screen;
use crate::{Error, Stop};
use keyboard::Keyboard;
use mouse::Mouse;

/// X11 does not tell minifb when a window is uncovered, so it is repainted on a timer.
const REPAINT: Duration = Duration::from_millis(250);
/// Asking for keys is a round trip to the X server, too dear for each 1 ms wait of a polling program.
const LISTEN: Duration = Duration::from_millis(3);

struct WindowBackend {
    // Windows repaints from `monitor`, so the window must be dropped first.
    native: minifb::Window,
    monitor: Monitor,
    made_for: Fit,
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
        // A tube takes any size, so a window that fits the desktop need not change with the look.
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
    let (made_for, keyboard) = (Fit::of(screen, viewing), Keyboard::new());
    let native = open_native(made_for, title, &keyboard).map_err(|error| match error {
        minifb::Error::WindowCreate(reason) => Stop::NoDisplay(reason),
        other => Stop::NoDisplay(other.to_string()),
    })?;
    Ok(Box::new(WindowBackend {
        native,
        monitor: Monitor::default(),
        made_for,
        viewing,
        title: title.to_owned(),
        keyboard,
        mouse: Mouse::default(),
        active: false,
        opened: Instant::now(),
        painted: Instant::now(),
        listened: Instant::now(),
    }))
}

fn open_native(
    Fit { size: (width, height), zoom }: Fit,
    title: &str,
    keyboard: &Keyboard,
) -> minifb::Result<minifb::Window> {
    let options = WindowOptions {
        resize: true,
        scale: if zoom.is_some() { Scale::X1 } else { Scale::FitScreen },
        // minifb's own stretching makes strokes uneven, so it is given pixels to copy as they are.
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let zoom = zoom.unwrap_or(1);
    let mut native = minifb::Window::new(title, width * zoom, height * zoom, options)?;
    native.set_target_fps(0);
    native.set_input_callback(keyboard.callback());
    Ok(native)
}

impl WindowBackend {
    /// Where the window is, as `set_position` counts. On X11, `get_position` adds the frame twice,
    /// or with no frame doubles the position. So the window is sent there, to see how far off it is.
    fn position(&mut self) -> (isize, isize) {
        let reported @ (x, y) = self.native.get_position();
        if cfg!(any(windows, target_os = "macos")) {
            return reported;
        }
        self.native.set_position(x, y);
        let moved = (0..25).find_map(|_| {
            thread::sleep(Duration::from_millis(2));
            Some(self.native.get_position()).filter(|&now| now != reported)
        });
        match moved.unwrap_or(reported) {
            moved if moved == (2 * x, 2 * y) => (x / 2, y / 2),
            (moved_x, moved_y) => (2 * x - moved_x, 2 * y - moved_y),
        }
    }

    /// minifb cannot resize a window, so a new one opens around the old one's centre.
    fn reopen(&mut self, fit: Fit) -> minifb::Result<()> {
        let ((x, y), old) = (self.position(), self.native.get_size());
        self.native = open_native(fit, &self.title, &self.keyboard)?;
        let centred = |at: isize, old: usize, new: usize| {
            (at + (old as isize - new as isize) / 2).max(at.min(0))
        };
        let new = self.native.get_size();
        self.native.set_position(centred(x, old.0, new.0), centred(y, old.1, new.1));
        self.keyboard.release_all();
        (self.made_for, self.active) = (fit, false);
        Ok(())
    }
}

impl Backend for WindowBackend {
    fn present(&mut self, screen: &Screen) -> Result<bool, Error> {
        let failed = |cause| Error::new(format_args!("cannot draw in the window: {cause}"));
        let fit = Fit::of(screen, self.viewing);
        if fit != self.made_for {
            self.reopen(fit).map_err(failed)?;
        }
        // A minimised window has no size.
        let (width, height) = self.native.get_size();
        let size = (width.max(1), height.max(1));
        let blink = Blink::after(self.opened.elapsed());
        if self.monitor.update(screen, blink, self.viewing.look, size).is_none()
            && self.painted.elapsed() < REPAINT
        {
            return Ok(false);
        }
        self.native.update_with_buffer(self.monitor.pixels(), size.0, size.1).map_err(failed)?;
        self.painted = Instant::now();
        Ok(true)
    }

    fn poll(&mut self, timeout: Duration) -> Result<Vec<Event>, Error> {
        if self.keyboard.is_quiet() {
            thread::sleep(timeout);
            if self.listened.elapsed() >= LISTEN {
                self.native.update();
                self.listened = Instant::now();
            }
        }
        let mut events = self.keyboard.take_events(Instant::now());
        let at = self.native.get_unscaled_mouse_pos(MouseMode::Discard).map(|(x, y)| {
            let (x, y) = self.monitor.picture_position((x as usize, y as usize));
            (x as u16, y as u16)
        });
        let changes = self.mouse.changes(at, |button| self.native.get_mouse_down(button));
        events.extend(changes.into_iter().map(Event::Input));
        let active = self.native.is_active();
        if std::mem::replace(&mut self.active, active) && !active {
            self.keyboard.release_all();
            // On macOS minifb reports the opposite.
            if !cfg!(target_os = "macos") {
                events.push(Event::Blur);
            }
        }
        if !self.native.is_open() {
            events.push(Event::Close);
        }
        Ok(events)
    }

    fn set_viewing(&mut self, viewing: Viewing) {
        self.viewing = viewing;
    }

    fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.title);
        self.native.set_title(title);
    }
}
