use turbosnake::color::{BLINK, BLUE, WHITE, YELLOW, on};
use turbosnake::{Cell, ErrorKind, Renderer};

use crate::scripted;

#[test]
fn a_cell_tells_its_character_and_colours() {
    let mut con = scripted("");
    assert_eq!(con.write_at(2, 3, on(YELLOW | BLINK, BLUE), "♥蛇"), 5);
    let cell = |x, y| con.screen().cell_at(x, y);
    let heart = cell(2, 3).unwrap();
    assert_eq!((heart.foreground(), heart.background(), heart.attribute()), (YELLOW, BLUE, 0x9E));
    let chars = [1, 2, 3, 4].map(|x| cell(x, 3).and_then(Cell::char));
    assert_eq!(chars, [Some(' '), Some('♥'), Some('蛇'), None]);
    for (x, y) in [(0, 1), (1, 0), (81, 1), (1, 26), (i32::MIN, i32::MAX)] {
        assert_eq!(cell(x, y), None);
    }
}

#[test]
fn writing_is_clipped_and_neither_scrolls_nor_moves_the_cursor() {
    let mut con = scripted("");
    con.resize((4, 2));
    con.write_at(-1, 1, WHITE, "abcd");
    con.write_at(3, 2, WHITE, 12345);
    con.write_at(4, 1, WHITE, '蛇');
    for far in [i32::MIN, 0, i32::MAX] {
        con.write_at(far, far, WHITE, "lost");
    }
    assert_eq!(con.screen().text(), "cd\n  12\n");
    assert_eq!((con.wherex(), con.wherey()), (1, 1));
}

#[test]
fn a_size_is_clamped() {
    let mut con = scripted("");
    for (asked, size) in [((132, 50), (132, 50)), ((0, 0), (2, 1)), ((usize::MAX, 999), (250, 100))]
    {
        con.resize(asked);
        con.printf("蛇 wraps\n");
        assert_eq!(con.screen().size(), size);
    }
}

#[test]
fn a_zoomed_png_repeats_the_pixels_of_the_renderer() {
    let (mut con, mut renderer) = (scripted(""), Renderer::new());
    con.resize((5, 2));
    con.write_at(1, 2, on(YELLOW, BLUE), "╔Hi╗");
    renderer.draw(con.screen());
    let mut decoder = png::Decoder::new(std::io::Cursor::new(con.screen().to_png(3).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut rgb = vec![0; 3 * 135 * 96];
    let frame = decoder.read_info().unwrap().next_frame(&mut rgb).unwrap();
    assert_eq!((frame.width, frame.height), (3 * 45, 3 * 32));
    for (index, pixel) in rgb.chunks(3).enumerate() {
        let (x, y) = (index % 135, index / 135);
        assert_eq!(pixel, &renderer.pixels()[y / 3 * 45 + x / 3].to_be_bytes()[1..]);
    }
    for zoom in [0, 17, usize::MAX] {
        assert_eq!(con.screen().to_png(zoom).unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn cells_that_are_put_back_keep_every_language() {
    let mut con = scripted("");
    con.write_at(1, 1, on(YELLOW, BLUE), "蛇фé");
    let before = con.screen().clone();
    con.clrscr();
    (1..=4).for_each(|x| con.put_cell(x, 1, before.cell_at(x, 1).unwrap()));
    assert_eq!(con.screen(), &before);
}

#[test]
fn a_graphics_screen_takes_no_cells_and_prints_what_tells_it_apart() {
    let mut con = scripted("");
    con.graphics();
    let blank = con.screen().clone();
    assert_eq!((con.write_at(3, 1, WHITE, "x"), con.screen()), (3, &blank));
    con.graphics().putpixel(1, 1, WHITE);
    assert_ne!(format!("{:?}", con.screen()), format!("{blank:?}"));
}

#[test]
fn a_loaded_glyph_is_drawn_and_still_reads_as_its_character() {
    let mut con = scripted("");
    con.write_at(1, 2, WHITE, '☺');
    assert!(con.load_glyph('☺', [0xF0; 16]) && !con.load_glyph('蛇', [0xF0; 16]));
    let mut renderer = Renderer::new();
    renderer.draw(con.screen());
    assert_eq!(renderer.pixels()[16 * 720..][3..5], [0xFF_FFFF, 0]);
    assert!(con.screen().text().starts_with("\n☺\n"));
}
