use proptest::collection::vec;
use proptest::prelude::*;

use crate::dos::bgi::{self, FillStyle};
use crate::dos::bgi::{Drawing, GraphicsCall};
use crate::dos::console::{NoMemory, Registers};
use crate::testing::for_all;
use crate::testing::values::{bytes, one_of};
use crate::{Console, Renderer, color, golden};

fn console(keys: &str) -> Console {
    Console::headless(keys.parse().unwrap(), 1)
}

fn make(con: &mut Console, call: GraphicsCall<'_>) -> i64 {
    con.graphics_call(call).unwrap().map_or(0, |answer| answer.number().into())
}

fn draw(con: &mut Console, drawing: Drawing<'_>) -> i64 {
    make(con, GraphicsCall::Draw(drawing))
}

fn window(double_buffered: bool) -> GraphicsCall<'static> {
    GraphicsCall::InitWindow { size: (200, 100), double_buffered, title: b"" }
}

/// Each call that takes an argument, or changes the mode.
fn calls_with(numbers: [i32; 6], data: &[u8]) -> Vec<GraphicsCall<'_>> {
    use {Drawing::*, GraphicsCall::*};
    let [a, b, c, d, e, _] = numbers;
    let points = vec![(a, b), (c, d), (e, a)];
    #[rustfmt::skip]
    let controls = [
        InitGraph { driver: a, mode: b }, InitWindow { size: (a, b), double_buffered: c != 0, title: data },
        CloseGraph, RestoreCrtMode, SetGraphMode(a), GraphDefaults, LastMode(a), ModeName(a),
        ErrorMessage(a), SetActivePage(a), SetVisualPage(a), SwapBuffers, SetPalette(a, b),
        SetRgbPalette([a, b, c, d]), SetBkColor(a), PaletteEntry(a),
        MouseClick { message: a, take: b != 0 }, Ask(bgi::Query::ArcCoords(a as usize)),
    ];
    #[rustfmt::skip]
    let drawings = [
        SetColor(a), SetLineStyle([a, b, c]), SetWriteMode(a), SetFillStyle(a, b),
        SetFillPattern([b as u8; 8], a), SetTextStyle([a, b, c]), SetTextJustify(a, b),
        SetUserCharSize([a, b, c, d]), SetAspectRatio(a, b), SetViewport([a, b, c, d, e]),
        ClearViewport, PutPixel([a, b, c]), GetPixel(a, b), MoveTo(a, b), LineTo(a, b),
        Line([a, b, c, d]), Rectangle([a, b, c, d]), DrawPoly(points.clone()), Arc([a, b, c, d, e]),
        Ellipse(numbers), Bar([a, b, c, d]), Bar3d(numbers), FillPoly(points),
        FillEllipse([a, b, c, d]), PieSlice([a, b, c, d, e]), Sector(numbers), FloodFill([a, b, c]),
        OutText(data), OutTextXy(a, b, data), TextWidth(data), ImageBytes([a, b, c, d]),
        GetImage([a, b, c, d]), PutImage([a, b, c], data),
    ];
    controls.into_iter().chain(drawings.map(Draw)).collect()
}

fn interrupt(con: &mut Console, number: u8, [ax, bx, cx, dx]: [u16; 4]) -> [u16; 4] {
    let mut registers = Registers { ax, bx, cx, dx, ..Registers::default() };
    con.interrupt(number, &mut registers, &mut NoMemory).unwrap();
    [registers.ax, registers.bx, registers.cx, registers.dx]
}

fn shown(con: &Console, x: usize, y: usize) -> u32 {
    let mut renderer = Renderer::new();
    renderer.draw(con.screen());
    renderer.row(y)[x]
}

#[test]
fn mode_13h_has_one_picture_behind_its_memory_its_ports_and_the_bios() {
    let mut con = console("");
    interrupt(&mut con, 0x10, [0x0013, 0, 0, 0]);
    assert_eq!(interrupt(&mut con, 0x10, [0x0F00, 0, 0, 0])[0], 0x2813);
    con.poke(0xA_0000 + 320 * 2 + 5, 40);
    interrupt(&mut con, 0x10, [0x0CC8, 0, 319, 199]);
    assert_eq!(interrupt(&mut con, 0x10, [0x0D00, 0, 5, 2])[0], 0x0D28);
    assert_eq!((con.peek(0xA_0000 + 63_999), shown(&con, 5, 2)), (Ok(200), 0xFF_0000));

    for (port, value) in [(0x3C8, 200), (0x3C9, 63), (0x3C9, 32), (0x3C9, 1), (0x3C7, 200)] {
        con.out_port(port, value);
    }
    assert_eq!(shown(&con, 319, 199), 0xFF_8204);
    assert_eq!([(); 3].map(|()| con.in_port(0x3C9).unwrap()), [63, 32, 1]);
    assert_eq!(interrupt(&mut con, 0x10, [0x1015, 200, 0, 0])[2..], [0x2001, 0x3F00]);

    interrupt(&mut con, 0x10, [0x0003, 0, 0, 0]);
    assert_eq!(con.screen().picture_size(), (720, 400));
}

#[test]
fn a_byte_of_memory_is_eight_pixels_in_the_modes_of_16_colours() {
    let mut con = console("");
    con.graphics();
    // Only the planes for blue and red, and then one pixel in write mode 2.
    for (port, value) in [(0x3C4, 2), (0x3C5, 5)] {
        con.out_port(port, value);
    }
    con.poke(0xA_0000 + 81, 0b1100_0000);
    for (port, value) in [(0x3C5, 15), (0x3CE, 5), (0x3CF, 2), (0x3CE, 8), (0x3CF, 0b0100_0000)] {
        con.out_port(port, value);
    }
    assert_eq!(con.peek(0xA_0000 + 81), Ok(0b1100_0000));
    con.poke(0xA_0000 + 81, color::YELLOW);
    assert_eq!(
        [8, 9, 10].map(|x| con.graphics().getpixel(x, 1)),
        [color::MAGENTA, color::YELLOW, 0]
    );
}

#[test]
fn the_mouse_counts_pixels_and_its_pointer_is_no_part_of_the_picture() {
    let mut con = console("10 Move 101 470");
    con.graphics();
    interrupt(&mut con, 0x33, [0, 0, 0, 0]);
    interrupt(&mut con, 0x33, [1, 0, 0, 0]);
    con.delay(20).unwrap();
    assert_eq!(interrupt(&mut con, 0x33, [3, 0, 0, 0])[2..], [101, 470]);
    assert_eq!((shown(&con, 102, 471), con.graphics().getpixel(102, 471)), (0xFF_FFFF, 0));
    interrupt(&mut con, 0x33, [2, 0, 0, 0]);
    assert_eq!(shown(&con, 102, 471), 0);

    // With 320 columns, the driver still counts 640.
    interrupt(&mut con, 0x10, [0x0013, 0, 0, 0]);
    assert_eq!(interrupt(&mut con, 0x33, [3, 0, 0, 0])[2..], [202, 199]);
}

#[test]
fn a_window_has_mixed_colours_two_buffers_and_clicks() {
    const ORANGE: i32 = 0x0300_80FF;
    const LEFT_BUTTON_DOWN: i32 = 0x201;
    let mut con = console("10 Click 30 20");
    make(&mut con, window(true));
    make(&mut con, GraphicsCall::SetBkColor(ORANGE));
    draw(&mut con, Drawing::ClearDevice);
    assert_eq!((draw(&mut con, Drawing::GetPixel(5, 5)), shown(&con, 5, 5)), (ORANGE.into(), 0));
    make(&mut con, GraphicsCall::SwapBuffers);
    con.printf("this is for another window");
    assert!((0..200).all(|x| shown(&con, x, 8) == 0xFF_8000));

    con.delay(200).unwrap();
    let clicks = [false, true, true]
        .map(|take| make(&mut con, GraphicsCall::MouseClick { message: LEFT_BUTTON_DOWN, take }));
    assert_eq!(clicks, [20 << 16 | 30, 20 << 16 | 30, -1]);
}

#[test]
fn a_window_shows_the_prompt_only_while_a_line_is_typed() {
    let mut con = console("100 Enter");
    make(&mut con, window(false));
    draw(&mut con, Drawing::Bar([0, 0, 199, 99]));
    con.printf("█");
    con.stop_at(50);
    assert!(con.getchar().is_err());
    assert_eq!([0, 8].map(|x| shown(&con, x, 0)), [0xAA_AAAA, 0]);
    con.stop_at(500);
    con.getchar().unwrap();
    assert_eq!([0, 8].map(|x| shown(&con, x, 0)), [0xFF_FFFF; 2]);
}

#[test]
fn a_rust_program_draws_and_prints() {
    let mut con = console("");
    let mut graphics = con.graphics();
    for (index, font) in (0..).zip(1..=10) {
        graphics.setcolor(color::LIGHTGREEN + index as u8 % 6);
        graphics
            .perform(bgi::Drawing::SetTextStyle([
                font,
                0,
                if font == 2 {
                    6
                } else if font > 8 {
                    2
                } else {
                    4
                },
            ]))
            .unwrap();
        graphics.outtextxy(10, 20 + 44 * index, "Snake 1989: ¿Qué tal? [a+b]");
    }
    graphics.setfillstyle(FillStyle::CrossHatch, color::BROWN);
    graphics.pieslice(570, 90, 30, 330, 50);
    con.recolor(color::BLACK, 0, 0, 12);
    con.printf("printf: Жук 蛇");
    golden::assert_matches(con.screen(), "tests/golden/graphics-fonts.png");
    con.closegraph();
    assert_eq!(con.screen().picture_size(), (720, 400));
}

#[test]
fn no_call_panics_or_hangs_whatever_its_numbers() {
    const EXTREMES: [i32; 8] =
        [i32::MIN, -32768, -1, 32767, 65535, 0x0312_3456, i32::MAX - 1, i32::MAX];
    let kinds = 0..calls_with([0; 6], b"").len();
    let numbers =
        proptest::array::uniform6(prop_oneof![2 => 0..5, 1 => -50..650, 1 => one_of(&EXTREMES)]);
    let calls = vec((kinds, numbers, bytes(60), proptest::bool::weighted(0.1)), 0..120);
    for_all(
        30,
        (one_of(&[GraphicsCall::InitGraph { driver: 0, mode: 0 }, window(false)]), calls),
        |(first, calls)| {
            let mut con = console("");
            make(&mut con, first);
            for (kind, numbers, data, uses_bios) in calls {
                let data = [&data[..], b"8 bytes."].concat();
                make(&mut con, calls_with(numbers, &data).swap_remove(kind));
                if uses_bios {
                    con.printf_bytes(&data);
                    interrupt(
                        &mut con,
                        0x10,
                        numbers.map(|number| number as u16 & 0x133F).as_chunks().0[0],
                    );
                }
            }
            Renderer::new().draw(con.screen());
        },
    );
}

#[test]
fn a_vesa_mode_shows_the_part_of_its_memory_that_is_asked_for() {
    let mut con = console("10 Move 1000 700");
    interrupt(&mut con, 0x10, [0x4F02, 0x117, 0, 0]);
    // Green in row 32, and red in the row below the screen.
    for (bank, [low, high]) in [(1, [0xE0, 0x07]), (24, [0x00, 0xF8])] {
        interrupt(&mut con, 0x10, [0x4F05, 0, 0, bank]);
        con.poke(0xA_0006, low);
        con.poke(0xA_0007, high);
    }
    assert_eq!((shown(&con, 3, 32), shown(&con, 3, 767)), (0xFF00, 0));
    interrupt(&mut con, 0x10, [0x4F07, 0, 2, 1]);
    assert_eq!((shown(&con, 1, 31), shown(&con, 1, 767)), (0xFF00, 0xFF_0000));
    interrupt(&mut con, 0x10, [0x4F06, 0, 2048, 0]);
    interrupt(&mut con, 0x10, [0x4F07, 0, 0, 0]);
    assert_eq!((shown(&con, 3, 16), shown(&con, 3, 384)), (0xFF00, 0xFF_0000));

    con.delay(20).unwrap();
    assert_eq!(interrupt(&mut con, 0x33, [3, 0, 0, 0])[2..], [1000, 700]);
}

#[test]
fn a_driver_of_64k_colours_takes_them_through_the_palette() {
    let mut con = console("");
    let driver = bgi::modes::user_driver(b"Svga64k").unwrap();
    make(&mut con, GraphicsCall::InitGraph { driver, mode: 3 });
    for numbers in [[1024, 31, 0, 0], [1025, 4, 5, 6], [1026, 31, 0, 0]] {
        make(&mut con, GraphicsCall::SetRgbPalette(numbers));
    }
    draw(&mut con, Drawing::SetColor(3));
    draw(&mut con, Drawing::Rectangle([0, 0, 9, 9]));
    draw(&mut con, Drawing::FloodFill([5, 5, 0]));
    let image = con.graphics().getimage(0, 0, 9, 9).unwrap();
    draw(&mut con, Drawing::PutImage([100, 0, 0], &image));
    let row = [100, 101, 110].map(|x| draw(&mut con, Drawing::GetPixel(x, 5)));
    assert_eq!((row, shown(&con, 100, 5)), ([0xF800, 0x20A6, 0], 0xFF_0000));
}

/// As `outport` does: the low byte chooses a register, and the high one is its value.
fn set_registers(con: &mut Console, port: u16, words: &[u16]) {
    for [index, value] in words.iter().map(|word| word.to_le_bytes()) {
        con.out_port(port, index);
        con.out_port(port + 1, value);
    }
}

#[test]
fn mode_x_has_240_rows_of_four_planes_and_pages_to_flip() {
    const SECOND_PAGE: u32 = 0xA_0000 + 80 * 240;
    let mut con = console("");
    interrupt(&mut con, 0x10, [0x0013, 0, 0, 0]);
    set_registers(&mut con, 0x3C4, &[0x0604, 0x0100, 0x0300]);
    let timing = [0x0D06, 0x3E07, 0x4109, 0xEA10, 0xAC11, 0xDF12, 0x0014, 0xE715, 0xE317];
    set_registers(&mut con, 0x3D4, &timing);
    assert_eq!(con.screen().picture_size(), (320, 240));

    set_registers(&mut con, 0x3C4, &[0x0602]);
    con.poke(0xA_0000 + 80 * 239 + 1, color::WHITE);
    let four = |con: &Console, x: usize, y| [0, 1, 2, 3].map(|plane| shown(con, x + plane, y) != 0);
    assert_eq!(four(&con, 4, 239), [false, true, true, false]);

    // Reading fills the latches, and write mode 1 stores all four of them.
    set_registers(&mut con, 0x3C4, &[0x0F02]);
    set_registers(&mut con, 0x3CE, &[0x0204, 0x4105]);
    assert_eq!(con.peek(0xA_0000 + 80 * 239 + 1), Ok(color::WHITE));
    con.poke(SECOND_PAGE, 0);
    assert_eq!(four(&con, 0, 0), [false; 4]);
    set_registers(&mut con, 0x3D4, &[0x4B0C, 0x000D]);
    assert_eq!([four(&con, 0, 0), four(&con, 4, 239)], [[false, true, true, false], [false; 4]]);
}

#[test]
fn a_picture_of_16_colours_scrolls_by_its_start() {
    let mut con = console("");
    con.graphics().putpixel(8, 1, color::WHITE);
    set_registers(&mut con, 0x3D4, &[0x510D]);
    assert_eq!([shown(&con, 0, 0), shown(&con, 8, 1)], [0xFF_FFFF, 0]);
}

#[test]
fn fuzz_no_setting_of_the_cards_registers_panics() {
    let write = (one_of(&[0x3C4_u16, 0x3CE, 0x3D4, 0x3D4]), 0..26_u8, any::<u8>(), any::<u16>());
    for_all(60, (one_of(&[3_u16, 0x0D, 0x12, 0x13, 0x13]), vec(write, 0..30)), |(mode, writes)| {
        let mut con = console("");
        interrupt(&mut con, 0x10, [mode, 0, 0, 0]);
        for (port, index, value, offset) in writes {
            set_registers(&mut con, port, &[u16::from_le_bytes([index, value])]);
            con.in_port(port + 1).unwrap();
            con.poke(0xA_0000 + u32::from(offset), value);
            con.peek(0xA_0000 + u32::from(offset)).unwrap();
            con.printf("\n\ntext");
        }
        Renderer::new().draw(con.screen());
    });
}

#[test]
fn fuzz_no_vesa_call_panics() {
    let number = || prop_oneof![0..4_u16, 0x100..0x11A_u16, any::<u16>()];
    let call = (0x4F00..0x4F0B_u16, number(), number(), number());
    for_all(30, (0x100..0x119_u16, vec(call, 0..8)), |(mode, calls)| {
        let mut con = console("");
        interrupt(&mut con, 0x10, [0x4F02, mode, 0, 0]);
        for (ax, bx, cx, dx) in calls {
            interrupt(&mut con, 0x10, [ax, bx, cx, dx]);
            con.poke(0xA_0000 + u32::from(cx), 0xFF);
            con.peek(0xA_0000 + u32::from(dx)).unwrap();
        }
    });
}
