use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use proptest::collection::vec;

use super::{console, dos};
use crate::dos::console::{
    CodePage, Console, Edition, Observer, Platform, ProgramMemory, Registers, Stop, Text,
};
use crate::host::HeadlessHost;
use crate::testing::console::any_platform;
use crate::testing::for_all;
use crate::testing::values::{bytes, one_of};

fn line(con: &mut Console, length: usize) -> Vec<i64> {
    (0..length).map(|_| con.read_input().unwrap().map_or(-1, i64::from)).collect()
}

#[test]
fn ctrl_z_ends_standard_input() {
    let keys = "0 \"hi\"; 50 Enter; 60 x; 70 Ctrl+z; 75 y; 80 Enter; 90 z; 99 Enter";
    let mut con = dos(keys);
    assert_eq!(line(&mut con, 6), [104, 105, 10, 120, -1, -1]);
    assert_eq!(con.shown(), "hi\nx^Zy");
    con.discard_line();
    assert_eq!(line(&mut con, 1), [122]);

    assert_eq!(line(&mut console(Platform::Windows, keys), 6)[4..], [-1, 122]);
}

#[test]
fn turbo_cpp_has_its_own_random_kbhit_and_cgets() {
    let run = |edition| {
        let mut con = dos("0 \"ab\"; 50 Enter");
        con.set_edition(edition);
        con.cgets(9).unwrap();
        con.ungetch(b'x');
        ([(); 4].map(|()| con.random(100)), con.kbhit_number().unwrap(), con.wherex())
    };
    assert_eq!(run(Edition::TurboCpp3), ([1, 0, 33, 3], 1, 3));
    assert_eq!(run(Edition::TurboC2), ([46, 30, 82, 90], 0, 1));
}

impl ProgramMemory for Vec<u8> {
    fn read(&mut self, _: u16, offset: u16) -> Option<u8> {
        self.get(usize::from(offset)).copied()
    }

    fn write(&mut self, _: u16, offset: u16, byte: u8) {
        self[usize::from(offset)] = byte;
    }
}

#[test]
fn dos_reads_and_writes_the_console() {
    let mut con = dos("10 a; 20 b; 30 \"long\"; 90 Enter");
    con.int86(0x21, [0x0200, 0, 0, b'*'.into()]);
    assert_eq!(con.int86(0x21, [0x0B00, 0, 0, 0])[0], 0x0B00);
    assert_eq!([0x0800, 0x0100].map(|ax| con.int86(0x21, [ax, 0, 0, 0])[0]), [0x0861, 0x0162]);

    let mut memory = b"\x04.....\r\n>\n>$unseen".to_vec();
    let mut service = |ax, dx| {
        let mut registers = Registers { ax, dx, ..Registers::default() };
        con.interrupt(0x21, &mut registers, &mut memory).unwrap()
    };
    let replies = [service(0x0A00, 0), service(0x0900, 6), service(0x3D00, 0)];
    assert_eq!(replies, [true, true, false]);
    assert_eq!((&memory[..6], &*con.shown()), (&b"\x04\x03lon\r"[..], "*blon\n>\n >"));
}

#[test]
fn the_bios_turns_blinking_into_bright_backgrounds_until_the_mode_is_set() {
    let mut con = dos("");
    con.int86(0x10, [0x1003, 0, 0, 0]);
    assert_eq!((con.screen().colors(0xE0), con.peek(0x465)), ((0, 14, false), Ok(0x09)));
    con.int86(0x10, [0x0003, 0, 0, 0]);
    assert_eq!(con.screen().colors(0xE0), (0, 6, true));
}

#[test]
fn the_bios_writes_a_string_and_leaves_the_cursor() {
    let mut con = dos("");
    let mut registers = Registers { ax: 0x1302, cx: 2, dx: 0x0103, ..Registers::default() };
    con.interrupt(0x10, &mut registers, &mut b"a\x1Eb\x4F".to_vec()).unwrap();
    assert_eq!((con.gettext(4, 2, 5, 2).unwrap(), con.wherey()), (b"a\x1Eb\x4F".to_vec(), 1));
}

#[test]
fn the_bios_data_follows_the_screen_the_keys_and_the_clock() {
    let mut con = dos("0 a; 0 b; 2000 Hold Ctrl");
    con.textmode(64);
    con.gotoxy(7, 40);
    let read = |con: &mut Console, addresses: &[u32]| {
        Vec::from_iter(addresses.iter().map(|&address| con.peek(address).unwrap()))
    };
    assert_eq!(read(&mut con, &[0x449, 0x44A, 0x450, 0x451, 0x484]), [3, 80, 6, 39, 49]);
    assert_eq!(read(&mut con, &[0x41C, 0x41A, 0x420, 0x417]), [0x22, 0x1E, b'b', 0]);
    con.poke(0x41A, 0x22);
    assert_eq!(con.kbhit(), Ok(false));
    while con.peek(0x46C) != Ok(18) {}
    assert_eq!(con.elapsed_ms(), 990);
    while con.peek(0x417) != Ok(4) {}
    assert_eq!((con.elapsed_ms(), con.kbhit()), (2000, Ok(false)));
}

#[test]
fn video_memory_is_the_screen_and_goes_on_past_it() {
    let mut con = dos("");
    for (address, byte) in [(0xB_80A2, b'#'), (0xB_80A3, 0x1E), (0xB_9000, 7), (0xC_0000, 1)] {
        con.poke(address, byte);
    }
    assert_eq!((con.shown(), con.gettext(2, 2, 2, 2)), ("\n #".into(), Some(b"#\x1E".to_vec())));
    assert_eq!([0xB_80A3, 0xB_9000, 0xC_0000].map(|at| con.peek(at).unwrap()), [0x1E, 7, 0xFF]);
}

#[test]
fn each_code_page_prints_types_and_reads_back_its_own_letters() {
    for (page, bytes, text) in [
        (CodePage::Cp866, &b"\x87\xAC\xA5\xEF\xDB"[..], "Змея█"),
        (CodePage::Cp1251, b"\xC7\xEC\xE5\xFF", "Змея"),
        (CodePage::Cp850, b"\xC6o \x87\xDB", "ão ç█"),
        (CodePage::Cp1252, b"\xE3o \xE7\x80", "ão ç€"),
    ] {
        let first = text.chars().next().unwrap();
        let mut con = dos(&format!("0 {first}; 1 {first}; 2 Enter"));
        con.set_code_page(page);
        con.put_text(bytes);
        let pairs = con.gettext(1, 1, bytes.len() as i32, 1).unwrap();
        assert!(pairs.iter().step_by(2).eq(bytes), "{page:?}");
        con.puttext(1, 2, bytes.len() as i32, 2, &pairs);
        assert_eq!([con.getch(), con.getchar()], [Ok(bytes[0]), Ok(bytes[0])]);
        assert_eq!(con.shown(), format!("{text}{first}\n{text}"));
    }
}

#[test]
fn without_wscroll_a_corner_can_be_drawn() {
    let mut con = dos("");
    con.window(1, 1, 3, 1);
    con.set_conio_flags(false, true);
    con.print_in_window(b"abcd").unwrap();
    assert_eq!(con.shown(), "dbc");
}

#[test]
fn a_row_beyond_the_screen_is_ignored_with_one_warning() {
    let mut con = dos("");
    for (x, y) in [(0, 0), (200, 30), (10, 40), (10, 41)] {
        con.gotoxy_or_warn(x, y);
    }
    let warnings = Vec::from_iter(con.take_warnings().iter().map(ToString::to_string));
    assert!(
        matches!(&warnings[..], [one] if one.contains("(10, 40)") && one.contains("--rows 50"))
    );
    assert_eq!((con.wherey(), con.take_warnings()), (1, vec![]));
}

#[test]
fn a_signal_stops_a_long_text_before_its_end() {
    let host = HeadlessHost::default();
    host.shutdown.0.store(true, Ordering::Relaxed);
    let mut con = host.into_console(Platform::Dos, 1);
    let text = "x".repeat(100_000) + "end";
    assert_eq!(con.print_output(Text::Bytes(text.as_bytes())), Err(Stop::Closed));
    assert_eq!(con.print_output(Text::Wide(&text)), Err(Stop::Closed));
    assert!(!con.shown().contains("end"));
}

#[derive(Default)]
struct Written(String);

impl Observer for Written {
    fn wrote(&mut self, ch: char, _: (usize, usize), _: (usize, usize), echo: bool) {
        self.0.push(if echo { ch.to_ascii_uppercase() } else { ch });
    }
}

#[test]
fn every_observer_hears_what_is_printed_and_typed() -> Result<(), Stop> {
    let mut con = dos("0 \"ab\"; 20 Backspace; 30 Enter");
    let observers = [(); 2].map(|()| Rc::new(RefCell::new(Written::default())));
    for observer in observers.iter() {
        con.observe(observer.clone());
    }
    con.put_text("name:\t");
    con.getchar()?;
    assert!(observers.iter().all(|observer| observer.borrow().0 == "name:   AB\x08\n"));
    Ok(())
}

#[test]
fn the_short_cut_for_plain_text_draws_what_the_long_way_does() {
    let plain = (one_of(&["x", "\n", "ab\n", "\x1B[4", "2m"]), 0..90_usize);
    for_all(200, (any_platform(), vec((plain, bytes(3)), 0..120)), |(platform, writes)| {
        let mut both = [(); 2].map(|()| console(platform, ""));
        both[0].observe(Rc::new(RefCell::new(Written::default())));
        for ((plain, times), noise) in writes {
            let bytes = [plain.repeat(times).as_bytes(), &noise].concat();
            for con in both.iter_mut() {
                con.put_text(&bytes);
            }
            assert_eq!(both[0].screen(), both[1].screen());
        }
    });
}

#[test]
fn the_display_shows_the_chosen_page_and_no_cursor_that_is_below_it() {
    let mut con = dos("");
    con.put_text("first");
    con.int86(0x10, [0x0501, 0, 0, 0]);
    con.put_text("second");
    assert_eq!(con.shown(), "second");
    con.int86(0x10, [0x0200, 0x0100, 0, 0x1900]);
    assert!(!con.screen().shows_cursor());
    con.int86(0x10, [0x0500, 0, 0, 0]);
    assert_eq!((&*con.shown(), con.screen().shows_cursor()), ("first", true));
}
