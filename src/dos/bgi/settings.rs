//! What `graphics.h` remembers from one call to the next.

use crate::dos::screen::Format;

/// In pixels. Wide enough for any sum or product of two coordinates.
pub(super) type Point = (i64, i64);

/// The pattern of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    /// `SOLID_LINE`
    Solid,
    /// `DOTTED_LINE`
    Dotted,
    /// `CENTER_LINE`
    Center,
    /// `DASHED_LINE`
    Dashed,
    /// `USERBIT_LINE`: a bit for each pixel, lowest first.
    User(u16),
}

/// The pattern of fills. Its gaps are painted in the background colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillStyle {
    /// `EMPTY_FILL`
    Empty,
    /// `SOLID_FILL`
    Solid,
    /// `LINE_FILL`
    Line,
    /// `LTSLASH_FILL`
    LightSlash,
    /// `SLASH_FILL`
    Slash,
    /// `BKSLASH_FILL`
    Backslash,
    /// `LTBKSLASH_FILL`
    LightBackslash,
    /// `HATCH_FILL`
    Hatch,
    /// `XHATCH_FILL`
    CrossHatch,
    /// `INTERLEAVE_FILL`
    Interleave,
    /// `WIDE_DOT_FILL`
    WideDot,
    /// `CLOSE_DOT_FILL`
    CloseDot,
    /// `setfillpattern`: a byte a row, with the high bit on the left.
    User([u8; 8]),
}

/// The default font is a bitmap of 8×8 dots. The others are made of strokes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// `DEFAULT_FONT`
    Default,
    /// `TRIPLEX_FONT`
    Triplex,
    /// `SMALL_FONT`
    Small,
    /// `SANS_SERIF_FONT`
    SansSerif,
    /// `GOTHIC_FONT`
    Gothic,
    /// `SCRIPT_FONT`
    Script,
    /// `SIMPLEX_FONT`
    Simplex,
    /// `TRIPLEX_SCR_FONT`
    TriplexScript,
    /// `COMPLEX_FONT`
    Complex,
    /// `EUROPEAN_FONT`
    European,
    /// `BOLD_FONT`
    Bold,
}

/// Which part of a text lies at the point that it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// `LEFT_TEXT` or `TOP_TEXT`
    Start,
    /// `CENTER_TEXT`
    Center,
    /// `RIGHT_TEXT` or `BOTTOM_TEXT`
    End,
}

/// How an image's colour numbers combine with those on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PutMode {
    /// `COPY_PUT`
    Copy,
    /// `XOR_PUT`: doing it twice undoes it.
    Xor,
    /// `OR_PUT`
    Or,
    /// `AND_PUT`
    And,
    /// `NOT_PUT`: a copy with every bit inverted.
    Not,
}

impl LineStyle {
    pub(super) fn bits(self) -> u16 {
        match self {
            Self::Solid => 0xFFFF,
            Self::Dotted => 0xCCCC,
            Self::Center => 0xFC78,
            Self::Dashed => 0xF8F8,
            Self::User(bits) => bits,
        }
    }
}

impl FillStyle {
    pub(super) fn rows(self) -> [u8; 8] {
        u64::to_be_bytes(match self {
            Self::Empty => 0,
            Self::Solid => u64::MAX,
            Self::Line => 0xFFFF_0000_FFFF_0000,
            Self::LightSlash => 0x0102_0408_1020_4080,
            Self::Slash => 0xE0C1_8307_0E1C_3870,
            Self::Backslash => 0xF078_3C1E_0F87_C3E1,
            Self::LightBackslash => 0xA5D2_69B4_5A2D_964B,
            Self::Hatch => 0xFF88_8888_FF88_8888,
            Self::CrossHatch => 0x8142_2418_1824_4281,
            Self::Interleave => 0xCC33_CC33_CC33_CC33,
            Self::WideDot => 0x8000_0800_8000_0800,
            Self::CloseDot => 0x8800_2200_8800_2200,
            Self::User(rows) => return rows,
        })
    }
}

/// A rectangle of the screen, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) left: i64,
    pub(super) top: i64,
    pub(super) right: i64,
    pub(super) bottom: i64,
}

impl Area {
    pub(super) fn between((x1, y1): Point, (x2, y2): Point) -> Self {
        Self { left: x1.min(x2), top: y1.min(y2), right: x1.max(x2), bottom: y1.max(y2) }
    }

    #[inline]
    pub(super) fn holds(self, (x, y): Point) -> bool {
        self.left <= x && x <= self.right && self.top <= y && y <= self.bottom
    }
}

/// What a graphics mode decides for the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Surface {
    pub(crate) size: (usize, usize),
    /// The highest colour number, which is also the mask for them.
    pub(crate) last_color: u16,
    /// Of one or two bytes.
    pub(crate) format: Format,
    /// A circle's height, in ten-thousandths of its width.
    pub(crate) aspect: i32,
    /// It is WinBGIm's, which accepts some calls that Borland's library refuses.
    pub(crate) is_window: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Bgi {
    pub(super) surface: Surface,
    pub(super) aspect: (i32, i32),
    pub(super) color: u16,
    /// The pixel value that erasing paints. Under Borland it is always 0, and `setbkcolor` changes
    /// the palette. Under WinBGIm `setbkcolor` changes this.
    pub(crate) background: u16,
    /// The RGB colours that a WinBGIm program has used, as `0x00RRGGBB`. They are palette entries
    /// 16 and up.
    pub(crate) mixtures: Vec<u32>,
    pub(super) line_style: LineStyle,
    pub(super) thickness: i32,
    pub(super) xor: bool,
    pub(super) fill_style: FillStyle,
    pub(super) fill_color: u16,
    /// With more than 256 colours, that of `putpixel` and of the border of `floodfill`.
    pub(super) point_color: u16,
    /// The last patterns that the program defined. It can read them back even after choosing
    /// others.
    pub(super) user_line: u16,
    pub(super) user_fill: [u8; 8],
    pub(super) font: Font,
    /// 0 is horizontal and 1 vertical. Any other value turns each character, but still runs across.
    pub(super) direction: i32,
    pub(super) text_size: i32,
    /// The fractions by which a stroked font of size 0 is scaled, across and up.
    pub(super) user_size: [(i32, i32); 2],
    pub(super) align: (Align, Align),
    pub(super) viewport: Area,
    pub(super) clips: bool,
    /// The viewport if it clips, and else the screen.
    pub(super) clip: Area,
    /// What `getx` and `gety` give, within the viewport.
    pub(super) position: (i32, i32),
    /// Where `lineto` starts on the screen. Some shapes leave it elsewhere than `position`.
    pub(super) pen: Point,
    /// The last curve's centre, and its two ends as offsets from that.
    pub(super) last_arc: [Point; 3],
}

impl Bgi {
    pub(crate) fn new(surface: Surface) -> Self {
        let screen = surface.area();
        let white = surface.white();
        Self {
            surface,
            aspect: (surface.aspect, 10_000),
            color: white,
            background: 0,
            mixtures: Vec::new(),
            line_style: LineStyle::Solid,
            thickness: 1,
            xor: false,
            fill_style: FillStyle::Solid,
            fill_color: white,
            point_color: 0,
            user_line: 0,
            user_fill: [0xFF; 8],
            font: Font::Default,
            direction: 0,
            text_size: 1,
            user_size: [(1, 1); 2],
            align: (Align::Start, Align::Start),
            viewport: screen,
            clips: true,
            clip: screen,
            position: (0, 0),
            pen: (0, 0),
            last_arc: [(0, 0); 3],
        }
    }

    /// `graphdefaults`, but for the palette.
    pub(crate) fn reset(&mut self) {
        let mixtures = std::mem::take(&mut self.mixtures);
        *self = Self { aspect: self.aspect, mixtures, ..Self::new(self.surface) };
    }

    pub(crate) fn surface(&self) -> Surface {
        self.surface
    }
}

impl Surface {
    pub(super) fn area(self) -> Area {
        Area { left: 0, top: 0, right: self.size.0 as i64 - 1, bottom: self.size.1 as i64 - 1 }
    }

    /// The last colour that a program has a number for.
    pub(super) fn white(self) -> u16 {
        if self.is_window { 15 } else { self.last_color }
    }
}
