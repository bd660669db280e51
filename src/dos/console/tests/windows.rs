use crate::dos::console::{Block, CharInfo, Console, Edges, InputEvent, Platform};

const DOWN_AND_PRESSED: i16 = -0x7FFF;

fn windows(keys: &str) -> Console {
    super::console(Platform::Windows, keys)
}

#[test]
fn a_key_is_down_while_it_is_held_and_a_tap_waits_a_second_to_be_seen() {
    let mut con = windows("100 q; 1000 q; 5000 Hold q; 9000 Release q; 9500 Hold RightButton");
    let mut at = |ms, key| {
        con.wait_for(ms);
        con.key_state(key).unwrap()
    };
    assert_eq!([at(700, b'Q'), at(700, b'Q'), at(4000, b'Q')], [DOWN_AND_PRESSED, 0, 1]);
    assert_eq!([8000, 8500, 9000].map(|ms| at(ms, b'Q')), [DOWN_AND_PRESSED, -0x8000, 0]);
    assert_eq!([at(20_000, 1), at(20_000, 2)], [0, DOWN_AND_PRESSED]);
}

#[test]
fn a_key_that_was_typed_into_a_line_is_not_down() {
    let mut con = windows("0 q; 10 Enter");
    con.read_input().unwrap();
    assert_eq!(con.key_state(b'Q').unwrap(), 1);
}

fn events(events: impl IntoIterator<Item = InputEvent>) -> Vec<String> {
    let spelled = events.into_iter().map(|event| match event {
        InputEvent::Key { down, virtual_key, control_keys, .. } => {
            format!("{}{virtual_key:X}/{control_keys:X}", if down { '+' } else { '-' })
        }
        InputEvent::Mouse { column, row, buttons, flags, .. } => {
            format!("{column},{row} {buttons}/{flags}")
        }
    });
    spelled.collect()
}

#[test]
fn a_tap_is_a_press_and_a_release_with_its_modifiers() {
    let mut con = windows("10 K; 10 Ctrl+Left; 20 Hold Alt; 20 Hold Up; 20 Up; 30 Release Up");
    assert_eq!(events(con.read_events(1).unwrap()), ["+4B/10"]);
    assert_eq!(con.peek_events().unwrap().len(), 3);
    assert_eq!(events(con.peek_events().unwrap().take(2)), ["-4B/10", "+25/108"]);
    assert_eq!([con.getch(), con.getch()], [Ok(224), Ok(0x73)]);
    con.wait_for(30);
    let rest = ["-25/108", "+12/2", "+26/102", "+26/102", "-26/102"];
    assert_eq!(events(con.read_events(9).unwrap()), rest);
    assert_eq!(con.kbhit(), Ok(false));
}

#[test]
fn the_mouse_gives_events_unless_the_mode_leaves_it_out() {
    let mut con = windows("0 Move 0 0; 5 Click 20 20; 200 Click 21 21; 900 Click 99 99");
    con.wait_for(500);
    let expected = ["2,1 0/1", "2,1 1/0", "2,1 0/0", "2,1 1/2", "2,1 0/0"];
    assert_eq!(events(con.read_events(9).unwrap()), expected);
    con.set_input_mode(0);
    con.wait_for(2000);
    assert_eq!(con.peek_events().unwrap().len(), 0);
    assert_eq!(con.poll_pointer(), Ok((99, 99)));
}

fn row_at(area: Edges) -> Block {
    Block { size: (6, 1), corner: (0, 0), area, wide: false }
}

#[test]
fn rectangles_are_clipped_to_the_screen() {
    let mut con = windows("");
    con.set_buffer_size((40, 10));
    let mut cells = b"ABCDEF".map(|byte| CharInfo { character: byte.into(), attribute: 7 });
    for (area, written) in [
        ([-2, 0, 3, 0], [0, 0, 3, 0]),
        ([37, 2, 42, 2], [37, 2, 39, 2]),
        ([0, 10, 5, 10], [0, 0, -1, -1]),
    ] {
        assert_eq!(con.write_block(row_at(area), &cells), written);
    }
    assert_eq!(con.shown(), format!("CDEF\n\n{:37}ABC", ""));
    con.read_block(row_at([-1, 0, 1, 5]), &mut cells);
    assert_eq!(&cells.map(|cell| cell.character as u8), b"ACDDEF");
}

#[test]
fn scrolling_moves_a_rectangle_and_fills_behind_it_inside_the_clip() {
    let mut con = windows("");
    con.put_text("abcd\nefgh");
    let fill = CharInfo { character: b'.'.into(), attribute: 7 };
    let area = [0, 0, 2, 1];
    let clip = Some([0, 0, 9, 0]);
    con.scroll_buffer(area, clip, (2, -1), fill, false);
    assert_eq!(con.shown(), "..efg\nefgh");
}

#[test]
fn a_new_size_keeps_the_text_and_a_very_tall_buffer_is_accepted() {
    for (size, screen) in [((100, 40), (100, 40)), ((80, 300), (80, 25)), ((120, 9001), (120, 25))]
    {
        let mut con = windows("");
        con.put_text("kept");
        assert!(con.set_buffer_size(size));
        con.put_text("!");
        assert_eq!((con.screen().size(), &*con.shown()), (screen, "kept!"));
    }
    assert!(!windows("").set_buffer_size((0, -1)));
}

#[test]
fn a_toggle_stays_and_shift_is_on_one_side() {
    let mut con = windows("0 q; 100 Hold Shift");
    con.wait_for(200);
    assert_eq!([(); 3].map(|()| con.key_state_with_toggle(b'Q').unwrap()), [-127, 1, 1]);
    assert_eq!([0xA0, 0xA1].map(|side| con.key_state(side).unwrap() < 0), [true, false]);
}

#[test]
fn a_buffer_keeps_its_size_behind_a_smaller_window() {
    let mut con = windows("");
    con.set_buffer_size((100, 300));
    con.set_buffer_window(true, [0, 0, 39, 9]);
    let info = con.buffer_info();
    assert_eq!([info.size, info.window], [(100, 300), (40, 10)]);
    assert!(con.set_console_cursor_position(0, 10));
    assert_eq!(con.screen().size(), (40, 11));
}
