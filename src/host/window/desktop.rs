//! What minifb does not tell about the desktop: which it is, its size, and whether it shows titles.

#[cfg(target_os = "macos")]
pub(super) mod macos;
#[cfg(not(any(windows, target_os = "macos")))]
mod wayland;
#[cfg(windows)]
pub(super) mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) mod x11;

use std::env;

use crate::dos::screen::Rect;

/// These tile their windows, and are mostly set up to draw no title bars.
const TILING: [&str; 9] =
    ["awesome", "bspwm", "Hyprland", "i3", "niri", "qtile", "river", "sway", "xmonad"];

#[derive(Clone, Copy)]
pub(super) struct Desktop {
    /// On Wayland a window can neither know nor choose its position.
    pub(super) is_wayland: bool,
    /// Whether it offers to draw a frame around a window.
    pub(super) has_frames: bool,
    /// The space for a window's content. `None` leaves the zoom and the place to minifb.
    pub(super) room: Option<Rect>,
}

impl Desktop {
    const PLAIN: Self = Self { is_wayland: false, has_frames: true, room: None };

    #[cfg(windows)]
    pub(super) fn detect() -> Self {
        windows::use_real_pixels();
        Self { room: windows::room(), ..Self::PLAIN }
    }

    #[cfg(target_os = "macos")]
    pub(super) fn detect() -> Self {
        Self::PLAIN
    }

    /// minifb tries Wayland first too.
    #[cfg(not(any(windows, target_os = "macos")))]
    pub(super) fn detect() -> Self {
        wayland::Compositor::ask().map_or(Self::PLAIN, |compositor| Self {
            is_wayland: true,
            has_frames: compositor.has_frames,
            room: compositor.room(),
        })
    }

    pub(super) fn is_x11(self) -> bool {
        !cfg!(any(windows, target_os = "macos")) && !self.is_wayland
    }

    pub(super) fn shows_titles(self) -> bool {
        match env::var("TURBOSNAKE_CAPTION").as_deref() {
            Ok("1") => false,
            Ok("0") => true,
            _ => {
                let names = env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
                let tiles =
                    |name: &str| TILING.iter().any(|known| known.eq_ignore_ascii_case(name));
                self.has_frames && !names.split(':').any(tiles)
            }
        }
    }
}
