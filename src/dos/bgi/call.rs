//! The calls of a C program's `graphics.h`.

/// One call of `graphics.h`. Its numbers are in the order of the C function's arguments.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GraphicsCall<'a> {
    /// Gives the driver in use, or an error code.
    InitGraph {
        driver: i32,
        mode: i32,
    },
    /// WinBGIm's window, of any size.
    InitWindow {
        size: (i32, i32),
        double_buffered: bool,
        title: &'a [u8],
    },
    CloseGraph,
    RestoreCrtMode,
    SetGraphMode(i32),
    GraphDefaults,
    GraphResult,
    GraphMode,
    /// A driver's highest mode, or the present driver's if it is negative.
    LastMode(i32),
    DriverName,
    ModeName(i32),
    ErrorMessage(i32),

    SetActivePage(i32),
    SetVisualPage(i32),
    SwapBuffers,
    ActivePage,
    VisualPage,

    SetPalette(i32, i32),
    SetRgbPalette([i32; 4]),
    SetBkColor(i32),
    PaletteEntry(i32),
    BkColor,

    /// WinBGIm's mouse: the x or the y of the pointer.
    MouseAt(usize),
    /// The position of WinBGIm's last mouse message of a kind, as x + 65536 × y, or -1 if there is
    /// none. Taking the message removes it.
    MouseClick {
        message: i32,
        take: bool,
    },

    Draw(Drawing<'a>),
    Ask(Query),
}

/// The calls that need a graphics mode.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drawing<'a> {
    SetColor(i32),
    SetLineStyle([i32; 3]),
    SetWriteMode(i32),
    SetFillStyle(i32, i32),
    SetFillPattern([u8; 8], i32),
    SetTextStyle([i32; 3]),
    SetTextJustify(i32, i32),
    SetUserCharSize([i32; 4]),
    SetAspectRatio(i32, i32),
    SetViewport([i32; 5]),
    ClearDevice,
    ClearViewport,
    PutPixel([i32; 3]),
    GetPixel(i32, i32),
    MoveTo(i32, i32),
    LineTo(i32, i32),
    Line([i32; 4]),
    Rectangle([i32; 4]),
    DrawPoly(Vec<(i32, i32)>),
    Arc([i32; 5]),
    Ellipse([i32; 6]),
    Bar([i32; 4]),
    Bar3d([i32; 6]),
    FillPoly(Vec<(i32, i32)>),
    FillEllipse([i32; 4]),
    PieSlice([i32; 5]),
    Sector([i32; 6]),
    FloodFill([i32; 3]),
    OutText(&'a [u8]),
    OutTextXy(i32, i32, &'a [u8]),
    TextWidth(&'a [u8]),
    TextHeight,
    /// How many bytes `getimage` stores. `imagesize` says two more.
    ImageBytes([i32; 4]),
    GetImage([i32; 4]),
    PutImage([i32; 3], &'a [u8]),
}

/// The settings that a program can read back. A number picks a field of the C structure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Query {
    /// `getmaxx`, `getmaxy` or `getmaxcolor`.
    Limit(usize),
    Color,
    Position(usize),
    Aspect(usize),
    Viewport(usize),
    LineSettings(usize),
    FillSettings(usize),
    FillPattern(usize),
    TextSettings(usize),
    ArcCoords(usize),
}
