use std::collections::HashSet;

use turbosnake::{Button, Console, ErrorKind, Event, Key, Stop};

use crate::scripted;

fn click(button: Button, x: i32, y: i32) -> Event {
    Event::Click { button, x, y }
}

#[test]
fn every_named_key_prints_parses_and_arrives_as_itself() {
    #[rustfmt::skip]
    let keys = [
        Key::ENTER, Key::ESC, Key::SPACE, Key::TAB, Key::SHIFT_TAB, Key::BACKSPACE, Key::UP,
        Key::DOWN, Key::LEFT, Key::RIGHT, Key::HOME, Key::END, Key::PAGE_UP, Key::PAGE_DOWN,
        Key::INSERT, Key::DELETE, Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6, Key::F7,
        Key::F8, Key::F9, Key::F10,
    ];
    let names = "Enter Esc Space Tab Shift+Tab Backspace Up Down Left Right Home End PgUp PgDn \
                 Ins Del F1 F2 F3 F4 F5 F6 F7 F8 F9 F10";
    assert_eq!(keys.map(|key| key.to_string()).join(" "), names);
    assert_eq!(HashSet::from(keys).len(), keys.len());
    for key in keys {
        assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
        let mut con = scripted(&format!("5 {key};6 {key}"));
        assert_eq!((con.read_key(), con.bioskey(0)), (Ok(key), Ok(key.bios_code())));
    }
    assert_eq!(format!("{:>4}|{:3}|{:?}", Key::UP, Key::from('a'), Key::F1), "  Up|a  |Key(F1)");
}

#[test]
fn a_key_tells_its_character_and_its_place() {
    let told = |key: Key| (key.char(), key.physical());
    assert_eq!(told(Key::from('W')), (Some('W'), Some('w')));
    assert_eq!(told(Key::from('ц')), (Some('ц'), Some('w')));
    assert_eq!(told("Ctrl+w".parse().unwrap()), (None, Some('w')));
    assert_eq!([told(Key::SPACE), told(Key::ENTER)], [(Some(' '), None), (None, None)]);
    assert_eq!(['\n', '\x1B', '←'].map(Key::from), [Key::ENTER, Key::ESC, Key::LEFT]);
    for name in ["", "Sideways", "Ctrl+", "Alt+Enter"] {
        assert_eq!(name.parse::<Key>().unwrap_err().kind(), ErrorKind::Invalid, "{name}");
    }
}

#[test]
fn a_timeout_ends_at_the_key_or_at_its_time() {
    let mut con = scripted("250 a");
    assert_eq!((con.read_key_within(100), con.elapsed_ms()), (Ok(None), 100));
    assert_eq!((con.read_key_within(900), con.elapsed_ms()), (Ok(Some('a'.into())), 250));
    assert_eq!((con.read_event_within(50), con.elapsed_ms()), (Ok(None), 300));
    assert_eq!(con.read_key(), Err(Stop::WaitingForKey));
}

#[test]
fn looking_in_a_loop_lets_time_pass() {
    let mut con = scripted("50 a;90 Click 0 0;120 Move 9 16");
    while con.read_key_within(0).unwrap().is_none() {}
    while con.read_event_within(0).unwrap().is_none() {}
    assert_eq!(con.elapsed_ms(), 90);
    while con.mouse().unwrap().position() != Some((2, 2)) {}
    assert_eq!(con.elapsed_ms(), 120);
}

#[test]
fn the_longest_timeout_does_not_overflow_the_clock() {
    let mut con = scripted("");
    assert_eq!(con.read_key_within(u64::MAX), Err(Stop::IdleLimit));
    con.stop_at(u64::MAX);
    assert_eq!(con.read_event_within(u64::MAX), Ok(None));
    assert!((0..20).all(|_| con.kbhit() == Ok(false)));
}

#[test]
fn keys_and_clicks_that_came_during_a_delay_keep_their_order() {
    let mut con = scripted("10 a;20 Click 9 0;200 b;210 RightClick 5000 5000;400 c");
    con.delay(1000).unwrap();
    let events = Vec::from_iter(std::iter::from_fn(|| con.read_event_within(0).unwrap()));
    let [a, b, c] = ['a', 'b', 'c'].map(|ch| Event::Key(ch.into()));
    assert_eq!(events, [a, click(Button::Left, 2, 1), b, click(Button::Right, 80, 25), c]);
}

#[test]
fn reading_a_key_skips_the_clicks_before_it() {
    let mut con = scripted("10 Click 0 0;200 a;300 Click 18 0");
    assert_eq!(con.read_key(), Ok('a'.into()));
    assert_eq!(con.read_event(), Ok(click(Button::Left, 3, 1)));
}

#[test]
fn in_graphics_the_mouse_counts_pixels() {
    let mut con =
        scripted("10 Move 123 45;20 Hold MiddleButton;30 Move 900 0;40 Release MiddleButton");
    con.graphics();
    assert_eq!(con.mouse().unwrap().position(), None);
    assert_eq!(con.read_event(), Ok(click(Button::Middle, 123, 45)));
    con.delay(15).unwrap();
    let dragged = con.mouse().unwrap();
    assert_eq!(dragged.position(), Some((639, 0)));
    assert!(dragged.is_down(Button::Middle) && !dragged.is_down(Button::Left));
    con.delay(15).unwrap();
    assert!(!con.mouse().unwrap().is_down(Button::Middle));
}

#[test]
fn a_line_is_edited_in_any_language_up_to_its_length() {
    let mut con =
        scripted("0 \"no\";50 Esc;60 Tab;70 Ctrl+z;100 \"Жé蛇蛇xyz\";300 Backspace;400 Enter");
    assert_eq!(con.read_line(5).unwrap(), "Жé蛇蛇");
    assert!(con.screen().text().starts_with("Жé蛇蛇\n\n"));
    assert_eq!((con.wherex(), con.wherey()), (1, 2));
    assert_eq!(scripted("0 a;1 Enter").read_line(0).unwrap(), "");
}

#[test]
fn a_line_survives_the_smallest_screen_and_a_graphics_mode() {
    let keys = "0 \"a蛇蛇b\";50 Backspace;60 Left;70 Esc;100 \"蛇é\";200 Enter";
    let (mut tiny, mut graphic) = (scripted(keys), scripted(keys));
    tiny.resize((0, 0));
    graphic.graphics();
    assert_eq!([tiny, graphic].map(|mut con| con.read_line(usize::MAX).unwrap()), ["蛇é"; 2]);
}

#[test]
fn a_builder_sets_the_seed_and_the_keys() {
    let mut con = Console::builder().seed(77).keys("5 x".parse().unwrap()).headless();
    con.play_tune(&[(440, 500), (0, 100)]);
    assert_eq!((con.seed(), con.time(), con.elapsed_ms()), (77, Ok(77), 0));
    assert_eq!(con.read_key(), Ok('x'.into()));
    assert_eq!(Console::builder().headless().seed(), 1);
}
