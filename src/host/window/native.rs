//! The desktop's own window: its size and place, and what minifb knows of it.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use minifb::{InputCallback, MouseButton, MouseMode, Scale, ScaleMode, Window, WindowOptions};

use super::desktop::Desktop;
#[cfg(not(any(windows, target_os = "macos")))]
use super::desktop::x11::ButtonListener;
use super::guard::Guarded;
use super::mouse::ButtonChange;
use super::picture::Picture;
use crate::dos::console::Button;

type Size = (usize, usize);

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

/// The window as it was when it last handled its events. The default is one that has closed.
#[derive(Default)]
pub(super) struct WindowState {
    pub(super) size: Size,
    pub(super) pointer: Option<(usize, usize)>,
    buttons_down: Vec<Button>,
    pub(super) is_active: bool,
    pub(super) is_open: bool,
}

impl WindowState {
    fn of(window: &mut Window) -> Self {
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Discard);
        Self {
            size: window.get_size(),
            pointer: pointer.map(|(x, y)| (x as usize, y as usize)),
            buttons_down: BUTTONS
                .into_iter()
                .filter(|&(native, _)| window.get_mouse_down(native))
                .map(|(_, button)| button)
                .collect(),
            #[cfg(target_os = "macos")]
            is_active: super::desktop::macos::is_active(),
            #[cfg(not(target_os = "macos"))]
            is_active: window.is_active(),
            is_open: window.is_open(),
        }
    }
}

pub(super) struct Native {
    window: Guarded<Option<Window>>,
    desktop: Desktop,
    pub(super) state: WindowState,
    /// Notches of the wheel, towards the user, since they were last taken.
    pub(super) wheel: isize,
    /// Presses and releases, since they were last taken.
    pub(super) buttons: Vec<ButtonChange>,
    #[cfg(not(any(windows, target_os = "macos")))]
    listener: Option<ButtonListener>,
}

impl Native {
    /// It has no window until it is opened.
    pub(super) fn new(desktop: Desktop) -> Result<Self, String> {
        let window = if desktop.is_x11() {
            Guarded::on_thread().map_err(|cause| cause.to_string())?
        } else {
            Guarded::Here(None)
        };
        Ok(Self {
            window,
            desktop,
            state: WindowState::default(),
            wheel: 0,
            buttons: Vec::new(),
            #[cfg(not(any(windows, target_os = "macos")))]
            listener: None,
        })
    }

    /// minifb cannot resize a window, so a new one takes the old one's place. With no `size`, it is
    /// the largest multiple of `unit` that minifb thinks will fit.
    pub(super) fn open(
        &mut self,
        title: &str,
        (unit, size): (Size, Option<Size>),
        keys: impl InputCallback + Send + 'static,
    ) -> Result<(), String> {
        let title = title.to_owned();
        let desktop = self.desktop;
        let opened = self.window.with(move |slot| {
            let options = WindowOptions {
                resize: true,
                // If it asks for a frame that it cannot have, minifb says so on standard output.
                borderless: !desktop.has_frames,
                scale: if size.is_some() { Scale::X1 } else { Scale::FitScreen },
                // minifb's own stretching makes strokes uneven, so it only copies our pixels.
                scale_mode: ScaleMode::UpperLeft,
                ..WindowOptions::default()
            };
            let around = surroundings(slot.as_mut(), desktop);
            let (width, height) = size.unwrap_or(unit);
            let mut window = Window::new(&title, width, height, options).map_err(reason)?;
            window.set_target_fps(0);
            window.set_input_callback(Box::new(keys));
            if let Some(((x, y), outer)) = around {
                let centred = |at: isize, outer: usize, inner: usize| {
                    (at + (outer as isize - inner as isize) / 2).max(at.min(0))
                };
                let inner = window.get_size();
                window.set_position(centred(x, outer.0, inner.0), centred(y, outer.1, inner.1));
            }
            #[cfg(target_os = "macos")]
            super::desktop::macos::remove_quit_from_menu();
            Ok::<_, String>(WindowState::of(slot.insert(window)))
        });
        self.state = opened.transpose()?.unwrap_or_default();
        #[cfg(not(any(windows, target_os = "macos")))]
        if desktop.is_x11() {
            let id = self.update(|window| {
                // Once the server has answered a question, it has made the window too.
                window.get_position();
                window.get_window_handle().addr() as u32
            });
            self.listener = id.and_then(|id| ButtonListener::over(id).ok());
        }
        Ok(())
    }

    /// Wayland and macOS tell only which buttons are down when they are asked.
    pub(super) fn may_miss_clicks(&self) -> bool {
        self.desktop.is_wayland || cfg!(target_os = "macos")
    }

    /// Does something to the window, if it is still there, and takes its new state.
    fn update<R: Send + 'static>(
        &mut self,
        act: impl FnOnce(&mut Window) -> R + Send + 'static,
    ) -> Option<R> {
        let done = self
            .window
            .with(|slot| slot.as_mut().map(|window| (act(window), WindowState::of(window))));
        let (result, state) = done.flatten().unzip();
        let before = std::mem::replace(&mut self.state, state.unwrap_or_default());
        for (_, button) in BUTTONS {
            let is_down = self.state.buttons_down.contains(&button);
            if is_down != before.buttons_down.contains(&button) {
                self.buttons.push(ButtonChange { button, is_down, pointer: self.state.pointer });
            }
        }
        result
    }

    /// As [`update`](Self::update), for what makes minifb handle its events. It keeps only which
    /// buttons are down in the end, so the clicks in between are found in other ways.
    fn update_with_events<R: Send + 'static>(
        &mut self,
        act: impl FnOnce(&mut Window) -> R + Send + 'static,
    ) -> Option<R> {
        #[cfg(windows)]
        let pressed = super::desktop::windows::waiting_presses();
        let result = self.update(act);
        #[cfg(windows)]
        for button in pressed {
            if !self.state.buttons_down.contains(&button) {
                let pointer = self.state.pointer;
                self.buttons.extend([true, false].map(|is_down| ButtonChange {
                    button,
                    is_down,
                    pointer,
                }));
            }
        }
        #[cfg(not(any(windows, target_os = "macos")))]
        if let Some(listener) = &mut self.listener {
            listener.take(&mut self.buttons, &mut self.wheel);
        }
        result
    }

    /// False if it is known that no key, click or move has come since this was last asked.
    pub(super) fn may_have_events(&mut self) -> bool {
        #[cfg(not(any(windows, target_os = "macos")))]
        if let Some(listener) = &mut self.listener {
            return listener.take_news();
        }
        true
    }

    pub(super) fn handle_events(&mut self) {
        let scrolled = self.update_with_events(|window| {
            window.update();
            window.get_scroll_wheel()
        });
        self.turn_wheel(scrolled.flatten());
    }

    /// Each system has a unit of its own, so only the direction counts. Wayland's is reversed.
    fn turn_wheel(&mut self, scrolled: Option<(f32, f32)>) {
        if let Some((_, up)) = scrolled.filter(|&(_, up)| up != 0.0) {
            self.wheel += if (up > 0.0) == self.desktop.is_wayland { 1 } else { -1 };
        }
    }

    /// This handles events too.
    pub(super) fn show(&mut self, picture: Arc<Picture>) -> Result<(), String> {
        let shown = self.update_with_events(move |window| {
            let (width, height) = picture.size();
            window.update_with_buffer(picture.pixels(), width, height).map_err(reason)?;
            Ok::<_, String>(window.get_scroll_wheel())
        });
        let scrolled = shown.filter(|_| self.state.is_open).transpose()?;
        self.turn_wheel(scrolled.flatten());
        Ok(())
    }

    pub(super) fn set_title(&mut self, title: &str) {
        let title = title.to_owned();
        self.update(move |window| window.set_title(&title));
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // The window is closed on its own thread now, while a broken X connection can still be
        // caught.
        self.window.with(|slot| *slot = None);
    }
}

fn reason(error: minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(reason) | minifb::Error::UpdateFailed(reason) => reason,
        other => other.to_string(),
    }
}

/// The place and the size of what a new window is centred on: the `old` one, or else the desktop.
fn surroundings(old: Option<&mut Window>, desktop: Desktop) -> Option<((isize, isize), Size)> {
    match (old, desktop.room) {
        _ if desktop.is_wayland => None,
        (Some(old), _) if desktop.is_x11() => Some((position_on_x11(old), old.get_size())),
        (Some(old), _) => Some((old.get_position(), old.get_size())),
        (None, room) => room
            .map(|room| ((room.left as isize, room.top as isize), (room.width(), room.height()))),
    }
}

/// Where the window is, as `set_position` counts. `get_position` adds the frame twice, or with no
/// frame doubles the position. So the window is sent there, to see how far off it is.
fn position_on_x11(window: &mut Window) -> (isize, isize) {
    let reported @ (x, y) = window.get_position();
    window.set_position(x, y);
    let moved = (0..25).find_map(|_| {
        thread::sleep(Duration::from_millis(2));
        Some(window.get_position()).filter(|&now| now != reported)
    });
    match moved.unwrap_or(reported) {
        moved if moved == (2 * x, 2 * y) => (x / 2, y / 2),
        (moved_x, moved_y) => (2 * x - moved_x, 2 * y - moved_y),
    }
}
