//! The looks: which colours a picture is shown in, and in what shape.

use std::str::FromStr;

use crate::dos::screen::{Device, Rect, Screen};

type Size = (usize, usize);

/// The shape that every graphics mode has on a monitor. It is also the smallest picture of a CRT
/// look.
const VGA: Size = (640, 480);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Look {
    /// The pixels as they are.
    #[default]
    Sharp,
    /// A colour CRT, or "tube": 4:3, with scan lines and a glow.
    Crt,
    Green,
    Amber,
    /// Dark on white, for print.
    Paper,
}

impl Look {
    pub(crate) const ALL: [Self; 5] =
        [Self::Sharp, Self::Crt, Self::Green, Self::Amber, Self::Paper];

    pub(crate) fn name(self) -> &'static str {
        ["sharp", "crt", "green", "amber", "paper"][self as usize]
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn is_tube(self) -> bool {
        matches!(self, Self::Crt | Self::Green | Self::Amber)
    }

    /// What lies around the picture.
    pub(crate) fn margin_color(self) -> u32 {
        if self == Self::Paper { 0xFF_FFFF } else { 0 }
    }

    /// The size of a picture file at scale 1. Except in a CRT look, that is the screen's own size
    /// in pixels.
    pub(crate) fn file_size(self, screen: &Screen) -> Size {
        if self.is_tube() { self.window_size(screen) } else { screen.picture_size() }
    }

    /// The size of a window at zoom 1, which is large enough to show every pixel.
    pub(crate) fn window_size(self, screen: &Screen) -> Size {
        let (width, height) = shape(screen);
        if !self.is_tube() {
            return (width, height);
        }
        let width = width.max((height * 4).div_ceil(3)).next_multiple_of(4);
        let width = width * VGA.0.div_ceil(width);
        (width, width / 4 * 3)
    }

    /// Where the picture goes in a frame of any size.
    pub(super) fn place(self, screen: &Screen, frame: Size) -> Rect {
        let (width, height) = shape(screen);
        let zoom = (frame.0 / width).min(frame.1 / height);
        let size = if self.is_tube() {
            let glass = fitted((4, 3), frame);
            // Text is stretched to fill the 4:3 area, as on a PC, but by at most a half, so that
            // an unusual number of rows stays readable.
            let (wide, high) = fitted((width, height), glass);
            let give = if screen.pixels.is_some() { 2 } else { 3 };
            (glass.0.min(wide * give / 2), glass.1.min(high * give / 2))
        } else if frame == screen.picture_size() {
            frame
        } else if zoom > 0 {
            (width * zoom, height * zoom)
        } else {
            // The frame is too small, as on a projector, so the picture shrinks. Blurred text is
            // better than text that is cut off.
            fitted((width, height), frame)
        };
        Rect::new((frame.0 - size.0) / 2, (frame.1 - size.1) / 2, size.0, size.1)
    }

    pub(super) fn tint(self, color: u32) -> u32 {
        let [_, channels @ ..] = color.to_be_bytes().map(i32::from);
        let [red, green, blue] = channels;
        let most = red.max(green).max(blue);
        let least = red.min(green).min(blue);
        let luma = (77 * red + 150 * green + 29 * blue) >> 8;
        // The brightest channel counts too, since by luminance alone blue would be almost black.
        let brightness = (3 * luma + most) / 4;
        let phosphor = |glass: [i32; 3], lit: [i32; 3], white_hot: [i32; 3]| {
            const LIT: i32 = 165;
            // Dim colours are made dimmer, since they are mostly backgrounds.
            let brightness = brightness * (brightness + 500) / 755;
            std::array::from_fn(|at| match brightness {
                ..LIT => glass[at] + (lit[at] - glass[at]) * brightness / LIT,
                _ => lit[at] + (white_hot[at] - lit[at]) * (brightness - LIT) / (255 - LIT),
            })
        };
        let channels = match self {
            Self::Sharp => channels,
            // A CRT's black is a dark grey, and the picture is brightened to make up for the scan
            // lines.
            Self::Crt => channels.map(|level| 10 + level * 17 / 16),
            Self::Green => phosphor([4, 14, 6], [40, 235, 80], [170, 255, 185]),
            Self::Amber => phosphor([16, 9, 2], [245, 160, 10], [255, 220, 120]),
            // Bright colours become dark ink of the same hue.
            Self::Paper => {
                let gray = (255 - brightness * 5 / 4).max((most - least) / 2);
                channels.map(|level| gray + (level - luma) * 7 / 8)
            }
        };
        channels.iter().fold(0, |color, &level| color << 8 | level.clamp(0, 255) as u32)
    }
}

impl FromStr for Look {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|look| look.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("the looks are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// The picture's size once its pixels have their real shape.
fn shape(screen: &Screen) -> Size {
    match &screen.pixels {
        Some(pixels) if pixels.device == Device::Monitor && pixels.size().0 <= VGA.0 => VGA,
        _ => screen.picture_size(),
    }
}

/// The largest size with the proportions of `shape` that fits in `frame`.
fn fitted((width, height): Size, frame: Size) -> Size {
    (frame.0.min(width * frame.1 / height), frame.1.min(height * frame.0 / width))
}
