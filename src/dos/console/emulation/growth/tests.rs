use crate::Console;
use crate::dos::console::Platform;
use crate::dos::screen::Glyph;
use crate::host::HeadlessHost;

fn windows() -> Console {
    HeadlessHost::default().into_console(Platform::Windows, 1)
}

fn print_at(con: &mut Console, x: i32, y: i32, text: &str) {
    assert!(con.set_console_cursor_position(x, y));
    con.printf(text);
}

fn row(con: &Console, row: usize) -> String {
    con.screen().text().lines().nth(row).unwrap().trim().to_owned()
}

#[test]
fn it_grows_to_a_position_further_out_unless_it_was_given_a_size() {
    let mut con = windows();
    con.printf("top");
    print_at(&mut con, 0, 31, "low");
    assert_eq!(con.screen().size(), (80, 35));
    print_at(&mut con, 90, 2, "side");
    assert!(!con.set_console_cursor_position(120, 0) && !con.set_console_cursor_position(0, -1));
    assert_eq!(con.screen().size(), (120, 35));
    assert_eq!([0, 2, 31].map(|at| row(&con, at)), ["top", "side", "low"]);

    con.system("mode con cols=80 lines=25").unwrap();
    assert!(!con.set_console_cursor_position(90, 2));
}

#[test]
fn rows_that_scrolled_off_come_back_when_positions_matter() {
    let mut con = windows();
    (0..28).for_each(|line| con.printf(format_args!("{line}\n")));
    assert_eq!((con.screen().size(), row(&con, 0)), ((80, 25), "4".into()));
    print_at(&mut con, 3, 1, "x");
    assert_eq!([0, 1, 27].map(|at| row(&con, at)), ["0", "1  x", "27"]);

    con.printf("\n".repeat(100));
    print_at(&mut con, 0, 0, "too many to bring back");
    assert_eq!(con.screen().size(), (80, 30));
}

#[test]
fn a_page_that_was_too_tall_fits_after_the_next_cls() {
    let mut con = windows();
    for _ in 0..2 {
        con.system("cls").unwrap();
        con.printf(format_args!("top{}", "\n".repeat(27)));
    }
    assert_eq!((con.screen().size(), row(&con, 0)), ((80, 30), "top".into()));
}

#[test]
fn a_whole_roomy_frame_gets_its_size_in_every_buffer() {
    let mut con = windows();
    let back = con.create_console_screen_buffer().unwrap();
    let frame = [Glyph::Byte(b'#'); 120 * 30];
    con.with_buffer(back, |con| con.write_console_output_character(frame, 0, 0));
    assert_eq!(con.screen().size(), (120, 30));
    con.set_console_active_screen_buffer(back);
    assert_eq!(row(&con, 29), "#".repeat(120));
}

#[test]
fn the_last_cell_scrolls_only_when_more_follows() {
    let mut con = windows();
    con.system("mode con cols=4 lines=2").unwrap();
    con.printf("abcdefgh");
    assert_eq!(con.screen().text(), "abcd\nefgh\n");
    print_at(&mut con, 3, 1, "XY");
    assert_eq!(con.screen().text(), "efgX\nY\n");
}
