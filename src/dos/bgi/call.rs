//! The calls of a C program's `graphics.h`, and the form in which that header sends them.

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

impl<'a> GraphicsCall<'a> {
    /// `data` is the text, image or points that the call takes. `None` if there is no such call.
    pub(crate) fn decode(name: &[u8], numbers: [i32; 6], data: &'a [u8]) -> Option<Self> {
        let [a, b, c, d, ..] = numbers;
        if let Some(drawing) = Drawing::decode(name, numbers, data) {
            return Some(Self::Draw(drawing));
        }
        Some(match name {
            b"initgraph" => Self::InitGraph { driver: a, mode: b },
            b"initwindow" => {
                Self::InitWindow { size: (a, b), double_buffered: c != 0, title: data }
            }
            b"closegraph" => Self::CloseGraph,
            b"restorecrtmode" => Self::RestoreCrtMode,
            b"setgraphmode" => Self::SetGraphMode(a),
            b"graphdefaults" => Self::GraphDefaults,
            b"graphresult" => Self::GraphResult,
            b"mode" => Self::GraphMode,
            b"last mode" => Self::LastMode(a),
            b"driver name" => Self::DriverName,
            b"mode name" => Self::ModeName(a),
            b"error message" => Self::ErrorMessage(a),
            b"setactivepage" => Self::SetActivePage(a),
            b"setvisualpage" => Self::SetVisualPage(a),
            b"swapbuffers" => Self::SwapBuffers,
            b"active page" => Self::ActivePage,
            b"visual page" => Self::VisualPage,
            b"setpalette" => Self::SetPalette(a, b),
            b"setrgbpalette" => Self::SetRgbPalette([a, b, c, d]),
            b"setbkcolor" => Self::SetBkColor(a),
            b"palette" => Self::PaletteEntry(a),
            b"background" => Self::BkColor,
            b"mouse" => Self::MouseAt(a as usize),
            b"click" => Self::MouseClick { message: a, take: b != 0 },
            _ => Self::Ask(Query::decode(name, a as usize)?),
        })
    }
}

impl<'a> Drawing<'a> {
    fn decode(name: &[u8], numbers: [i32; 6], data: &'a [u8]) -> Option<Self> {
        let [a, b, c, d, e, _] = numbers;
        Some(match name {
            b"setcolor" => Self::SetColor(a),
            b"setlinestyle" => Self::SetLineStyle([a, b, c]),
            b"setwritemode" => Self::SetWriteMode(a),
            b"setfillstyle" => Self::SetFillStyle(a, b),
            b"setfillpattern" => Self::SetFillPattern(*data.first_chunk()?, a),
            b"settextstyle" => Self::SetTextStyle([a, b, c]),
            b"settextjustify" => Self::SetTextJustify(a, b),
            b"setusercharsize" => Self::SetUserCharSize([a, b, c, d]),
            b"setaspectratio" => Self::SetAspectRatio(a, b),
            b"setviewport" => Self::SetViewport([a, b, c, d, e]),
            b"cleardevice" => Self::ClearDevice,
            b"clearviewport" => Self::ClearViewport,
            b"putpixel" => Self::PutPixel([a, b, c]),
            b"getpixel" => Self::GetPixel(a, b),
            b"moveto" => Self::MoveTo(a, b),
            b"lineto" => Self::LineTo(a, b),
            b"line" => Self::Line([a, b, c, d]),
            b"rectangle" => Self::Rectangle([a, b, c, d]),
            b"drawpoly" => Self::DrawPoly(points(data, a)),
            b"arc" => Self::Arc([a, b, c, d, e]),
            b"ellipse" => Self::Ellipse(numbers),
            b"bar" => Self::Bar([a, b, c, d]),
            b"bar3d" => Self::Bar3d(numbers),
            b"fillpoly" => Self::FillPoly(points(data, a)),
            b"fillellipse" => Self::FillEllipse([a, b, c, d]),
            b"pieslice" => Self::PieSlice([a, b, c, d, e]),
            b"sector" => Self::Sector(numbers),
            b"floodfill" => Self::FloodFill([a, b, c]),
            b"outtext" => Self::OutText(data),
            b"outtextxy" => Self::OutTextXy(a, b, data),
            b"textwidth" => Self::TextWidth(data),
            b"textheight" => Self::TextHeight,
            b"image bytes" => Self::ImageBytes([a, b, c, d]),
            b"getimage" => Self::GetImage([a, b, c, d]),
            b"putimage" => Self::PutImage([a, b, c], data),
            _ => return None,
        })
    }
}

impl Query {
    fn decode(name: &[u8], field: usize) -> Option<Self> {
        Some(match name {
            b"limit" => Self::Limit(field),
            b"color" => Self::Color,
            b"position" => Self::Position(field),
            b"aspect" => Self::Aspect(field),
            b"viewport" => Self::Viewport(field),
            b"line style" => Self::LineSettings(field),
            b"fill style" => Self::FillSettings(field),
            b"fill pattern" => Self::FillPattern(field),
            b"text style" => Self::TextSettings(field),
            b"last arc" => Self::ArcCoords(field),
            _ => return None,
        })
    }
}

/// An array of the program's `int`s, as pairs.
fn points(data: &[u8], int_size: i32) -> Vec<(i32, i32)> {
    let numbers: Vec<i32> = match int_size {
        2 => data.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes).into()).collect(),
        _ => data.as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect(),
    };
    numbers.as_chunks().0.iter().map(|&[x, y]| (x, y)).collect()
}
