use super::dos;
use crate::dos::console::{Choice, Console, Key};

fn state(con: &mut Console) -> [u16; 3] {
    let [_, buttons, x, y] = con.int86(0x33, [3, 0, 0, 0]);
    [buttons, x, y]
}

#[test]
fn the_driver_counts_eight_to_a_cell_and_a_click_lasts_100_ms() {
    let mut con = dos("500 Click 95 40; 900 RightClick 60000 60000");
    assert_eq!(con.int86(0x33, [0; 4])[0], 0xFFFF);
    assert_eq!(state(&mut con), [0, 320, 96]);
    for (ms, expected) in [(500, [1, 80, 16]), (600, [0, 80, 16]), (900, [2, 632, 192])] {
        while state(&mut con) != expected {}
        assert_eq!(con.elapsed_ms(), ms);
    }
}

#[test]
fn presses_and_releases_are_counted_until_they_are_asked_for() {
    let mut con = dos("0 Click 0 0; 200 Click 18 32; 250 Move 27 32");
    con.wait_for(400);
    assert_eq!(con.int86(0x33, [5, 0, 0, 0]), [0, 2, 16, 16]);
    assert_eq!(con.int86(0x33, [6, 0, 0, 0]), [0, 2, 24, 16]);
    assert_eq!([0, 1].map(|button| con.int86(0x33, [5, button, 0, 0])[1]), [0, 0]);
    assert_eq!([(); 2].map(|()| con.int86(0x33, [0x0B, 0, 0, 0])[2]), [24, 0]);
}

#[test]
fn ranges_confine_the_pointer_and_the_program_can_place_it() {
    let mut con = dos("100 Move 719 0");
    con.int86(0x33, [7, 0, 160, 80]);
    con.int86(0x33, [8, 0, 40, 80]);
    con.int86(0x33, [4, 0, 99, 500]);
    assert_eq!(state(&mut con), [0, 96, 80]);
    con.wait_for(100);
    assert_eq!(state(&mut con), [0, 160, 40]);
    con.int86(0x33, [0; 4]);
    assert_eq!(state(&mut con), [0, 632, 0]);
}

#[test]
fn a_menu_gets_keys_and_new_left_clicks() {
    let mut con = dos("10 Click 0 0; 200 RightClick 0 0; 300 Click 100 100; 500 Enter");
    con.wait_for(50);
    assert_eq!(con.read_key_or_click(None), Ok(Some(Choice::Click { column: 11, row: 6 })));
    assert_eq!((con.read_key_or_click(Some(150)), con.elapsed_ms()), (Ok(None), 450));
    assert_eq!(con.read_key_or_click(None), Ok(Some(Choice::Key(Key::ENTER))));
}
