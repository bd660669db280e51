//! `graphics.h` and `winbgim.h`.

use super::call::{Call, Native};
use super::end::End;
use super::numbers::Sign;
use crate::dos::bgi::{Answer, Drawing, GraphicsCall, Query, modes};

/// The exit status of a program that draws before `initgraph`.
const NOT_INITIALIZED: i32 = 255;
/// More of a text than any screen can show. Drawing all of a longer one could take minutes.
const MAX_TEXT: usize = 8192;
/// A polygon with more points is not drawn.
const MAX_POINTS: usize = 8000;
const DETECT: i32 = 0;
const VGA_HIGH: i32 = 2;
const CURRENT_DRIVER: i32 = -1;

pub(super) fn find(name: &str) -> Option<Native> {
    find_control(name).or_else(|| find_setting(name)).or_else(|| find_drawing(name))
}

/// Modes, pages, the palette and the mouse.
fn find_control(name: &str) -> Option<Native> {
    Some(match name {
        "__bgi_open" => initgraph,
        "__bgi_user_driver" => |c| Ok(modes::user_driver(&text(c)?).unwrap_or(0) as u64),
        "__bgi_window" => |c| {
            let size = (c.int(), c.int());
            let title = text(c)?;
            let double_buffered = c.int() != 0;
            number(GraphicsCall::InitWindow { size, double_buffered, title: &title }, c)
        },
        "closegraph" => |c| number(GraphicsCall::CloseGraph, c),
        "restorecrtmode" => |c| number(GraphicsCall::RestoreCrtMode, c),
        "setgraphmode" => |c| number(GraphicsCall::SetGraphMode(c.int()), c),
        "graphdefaults" => |c| number(GraphicsCall::GraphDefaults, c),
        "graphresult" => |c| number(GraphicsCall::GraphResult, c),
        "getgraphmode" => |c| number(GraphicsCall::GraphMode, c),
        "getmaxmode" => |c| number(GraphicsCall::LastMode(CURRENT_DRIVER), c),
        "getmoderange" => |c| {
            let last = number(GraphicsCall::LastMode(c.int()), c)? as i32;
            give_int(if last < 0 { -1 } else { 0 }, c)?;
            give_int(last, c)
        },
        "__bgi_error_text" => |c| give_text(GraphicsCall::ErrorMessage(c.int()), c),
        "__bgi_driver_name" => |c| give_text(GraphicsCall::DriverName, c),
        "__bgi_mode_name" => |c| give_text(GraphicsCall::ModeName(c.int()), c),
        "setactivepage" => |c| number(GraphicsCall::SetActivePage(c.int()), c),
        "setvisualpage" => |c| number(GraphicsCall::SetVisualPage(c.int()), c),
        "getactivepage" => |c| number(GraphicsCall::ActivePage, c),
        "getvisualpage" => |c| number(GraphicsCall::VisualPage, c),
        "swapbuffers" => |c| number(GraphicsCall::SwapBuffers, c),
        "setpalette" => |c| number(GraphicsCall::SetPalette(c.int(), c.int()), c),
        "setrgbpalette" => |c| number(GraphicsCall::SetRgbPalette(ints(c)), c),
        "setbkcolor" => |c| number(GraphicsCall::SetBkColor(c.int()), c),
        "getbkcolor" => |c| number(GraphicsCall::BkColor, c),
        "getpalette" => |c| {
            let mut palette = vec![ask(Query::Limit(2), c)? as u8 + 1];
            for entry in 0..16 {
                palette.push(number(GraphicsCall::PaletteEntry(entry), c)? as u8);
            }
            give_bytes(&palette, c)
        },
        "mousex" => |c| number(GraphicsCall::MouseAt(0), c),
        "mousey" => |c| number(GraphicsCall::MouseAt(1), c),
        "__bgi_click" => {
            |c| number(GraphicsCall::MouseClick { message: c.int(), take: c.int() != 0 }, c)
        }
        _ => return None,
    })
}

fn find_setting(name: &str) -> Option<Native> {
    Some(match name {
        "setcolor" => |c| draw(Drawing::SetColor(c.int()), c),
        "setlinestyle" => |c| draw(Drawing::SetLineStyle(ints(c)), c),
        "setwritemode" => |c| draw(Drawing::SetWriteMode(c.int()), c),
        "setfillstyle" => |c| draw(Drawing::SetFillStyle(c.int(), c.int()), c),
        "setfillpattern" => |c| {
            let at = c.far_pointer();
            let rows = c.bytes(at, 8)?.try_into().unwrap_or_default();
            draw(Drawing::SetFillPattern(rows, c.int()), c)
        },
        "settextstyle" => |c| draw(Drawing::SetTextStyle(ints(c)), c),
        "settextjustify" => |c| draw(Drawing::SetTextJustify(c.int(), c.int()), c),
        "setusercharsize" => |c| draw(Drawing::SetUserCharSize(ints(c)), c),
        "setaspectratio" => |c| draw(Drawing::SetAspectRatio(c.int(), c.int()), c),
        "setviewport" => |c| draw(Drawing::SetViewport(ints(c)), c),
        "getmaxx" => |c| ask(Query::Limit(0), c),
        "getmaxy" => |c| ask(Query::Limit(1), c),
        "getmaxcolor" => |c| ask(Query::Limit(2), c),
        "getcolor" => |c| ask(Query::Color, c),
        "getx" => |c| ask(Query::Position(0), c),
        "gety" => |c| ask(Query::Position(1), c),
        "getaspectratio" => |c| {
            give_int(ask(Query::Aspect(0), c)? as i32, c)?;
            give_int(ask(Query::Aspect(1), c)? as i32, c)
        },
        "getviewsettings" => |c| give_fields(Query::Viewport, 5, c),
        "getlinesettings" => |c| give_fields(Query::LineSettings, 3, c),
        "getfillsettings" => |c| give_fields(Query::FillSettings, 2, c),
        "gettextsettings" => |c| give_fields(Query::TextSettings, 5, c),
        "getarccoords" => |c| give_fields(Query::ArcCoords, 6, c),
        "getfillpattern" => |c| {
            let rows = (0..8).map(|row| ask(Query::FillPattern(row), c).map(|bits| bits as u8));
            give_bytes(&rows.collect::<Result<Vec<u8>, End>>()?, c)
        },
        _ => return None,
    })
}

fn find_drawing(name: &str) -> Option<Native> {
    Some(match name {
        "cleardevice" => |c| draw(Drawing::ClearDevice, c),
        "clearviewport" => |c| draw(Drawing::ClearViewport, c),
        "putpixel" => |c| draw(Drawing::PutPixel(ints(c)), c),
        "getpixel" => |c| draw(Drawing::GetPixel(c.int(), c.int()), c),
        "moveto" => |c| draw(Drawing::MoveTo(c.int(), c.int()), c),
        "lineto" => |c| draw(Drawing::LineTo(c.int(), c.int()), c),
        "moverel" => |c| draw(Drawing::MoveTo(relative(0, c)?, relative(1, c)?), c),
        "linerel" => |c| draw(Drawing::LineTo(relative(0, c)?, relative(1, c)?), c),
        "line" => |c| draw(Drawing::Line(ints(c)), c),
        "rectangle" => |c| draw(Drawing::Rectangle(ints(c)), c),
        "drawpoly" => |c| draw(Drawing::DrawPoly(points(c)?), c),
        "circle" => |c| draw(Drawing::Arc([c.int(), c.int(), 0, 360, c.int()]), c),
        "arc" => |c| draw(Drawing::Arc(ints(c)), c),
        "ellipse" => |c| draw(Drawing::Ellipse(ints(c)), c),
        "bar" => |c| draw(Drawing::Bar(ints(c)), c),
        "bar3d" => |c| draw(Drawing::Bar3d(ints(c)), c),
        "fillpoly" => |c| draw(Drawing::FillPoly(points(c)?), c),
        "fillellipse" => |c| draw(Drawing::FillEllipse(ints(c)), c),
        "pieslice" => |c| draw(Drawing::PieSlice(ints(c)), c),
        "sector" => |c| draw(Drawing::Sector(ints(c)), c),
        "floodfill" => |c| draw(Drawing::FloodFill(ints(c)), c),
        "outtext" => |c| draw(Drawing::OutText(&text(c)?), c),
        "outtextxy" => |c| draw(Drawing::OutTextXy(c.int(), c.int(), &text(c)?), c),
        "textwidth" => |c| draw(Drawing::TextWidth(&text(c)?), c),
        "textheight" => |c| draw(Drawing::TextHeight, c),
        "imagesize" => |c| Ok(image_bytes(ints(c), c)?.map_or(0xFFFF, |bytes| bytes as u64 + 2)),
        "getimage" => |c| match make(GraphicsCall::Draw(Drawing::GetImage(ints(c))), c)? {
            Answer::Bytes(image) => give_bytes(&image, c),
            _ => Ok(0),
        },
        "putimage" => putimage,
        _ => return None,
    })
}

fn initgraph(c: &mut Call<'_>) -> Result<u64, End> {
    let driver_at = c.far_pointer();
    let mode_at = c.far_pointer();
    let driver = c.read_int(driver_at)?;
    if driver == DETECT {
        c.write_int(mode_at, VGA_HIGH)?;
    }
    let mode = c.read_int(mode_at)?;
    let opened = number(GraphicsCall::InitGraph { driver, mode }, c)?;
    c.write_int(driver_at, opened as i32)?;
    Ok(0)
}

fn putimage(c: &mut Call<'_>) -> Result<u64, End> {
    let (x, y) = (c.int(), c.int());
    let at = c.far_pointer();
    let mode = c.int();
    // An image starts with its last column and row.
    let right = c.load(at, 2, Sign::Unsigned)? as i32;
    let bottom = c.load(at.plus(2), 2, Sign::Unsigned)? as i32;
    let Some(size) = image_bytes([0, 0, right, bottom], c)? else { return Ok(0) };
    let image = c.bytes(at, size)?;
    draw(Drawing::PutImage([x, y, mode], &image), c)
}

/// `None` if the image is too large.
fn image_bytes(area: [i32; 4], c: &mut Call<'_>) -> Result<Option<usize>, End> {
    let bytes = make(GraphicsCall::Draw(Drawing::ImageBytes(area)), c)?.number();
    Ok(usize::try_from(bytes).ok())
}

fn ints<const N: usize>(c: &mut Call<'_>) -> [i32; N] {
    [(); N].map(|()| c.int())
}

fn text(c: &mut Call<'_>) -> Result<Vec<u8>, End> {
    let at = c.far_pointer();
    c.text_at(at, MAX_TEXT).map(|text| c.view(&text).to_vec())
}

/// The current position on one axis, plus the next argument, as the program's `int` would hold it.
fn relative(axis: usize, c: &mut Call<'_>) -> Result<i32, End> {
    let sum = (ask(Query::Position(axis), c)? as i32).wrapping_add(c.int());
    Ok(if c.model.is_16_bit() { (sum as i16).into() } else { sum })
}

/// Takes a count, and an array of that many pairs of `int`s.
fn points(c: &mut Call<'_>) -> Result<Vec<(i32, i32)>, End> {
    let count = usize::try_from(c.int()).ok().filter(|&count| count <= MAX_POINTS).unwrap_or(0);
    let at = c.far_pointer();
    let coordinate = |index: usize| c.read_int(at.plus(index * c.model.int_size()));
    (0..count).map(|point| Ok((coordinate(2 * point)?, coordinate(2 * point + 1)?))).collect()
}

/// This and the next three write to where the next argument points.
fn give_int(value: i32, c: &mut Call<'_>) -> Result<u64, End> {
    let into = c.far_pointer();
    c.write_int(into, value).map(|()| 0)
}

fn give_bytes(bytes: &[u8], c: &mut Call<'_>) -> Result<u64, End> {
    let into = c.far_pointer();
    c.write(into, bytes).map(|()| 0)
}

fn give_fields(query: fn(usize) -> Query, count: usize, c: &mut Call<'_>) -> Result<u64, End> {
    let into = c.far_pointer();
    for field in 0..count {
        let value = ask(query(field), c)?;
        c.write_int(into.plus(field * c.model.int_size()), value as i32)?;
    }
    Ok(0)
}

fn give_text(call: GraphicsCall<'_>, c: &mut Call<'_>) -> Result<u64, End> {
    let into = c.pointer();
    if let Answer::Bytes(text) = make(call, c)? {
        c.write(into, &text)?;
    }
    Ok(into.bits())
}

fn draw(drawing: Drawing<'_>, c: &mut Call<'_>) -> Result<u64, End> {
    number(GraphicsCall::Draw(drawing), c)
}

fn ask(query: Query, c: &mut Call<'_>) -> Result<u64, End> {
    number(GraphicsCall::Ask(query), c)
}

fn number(call: GraphicsCall<'_>, c: &mut Call<'_>) -> Result<u64, End> {
    make(call, c).map(|answer| answer.number() as u64)
}

fn make(call: GraphicsCall<'_>, c: &mut Call<'_>) -> Result<Answer, End> {
    c.con.graphics_call(call)?.ok_or_else(|| {
        c.warn("graphics is used while no graphics mode is open", "call `initgraph` first");
        End::Exit(NOT_INITIALIZED)
    })
}
