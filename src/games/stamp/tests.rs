use super::*;
use crate::dos::console::Platform;
use crate::games::testing::{Play, assert_documented};

/// The first picture comes at 10 ms, and one more every 200 ms.
fn stamp(keys: &str) -> Play {
    Play { main, platform: Platform::Windows, seed: 1, keys: keys.into() }
}

#[test]
fn the_start_and_a_grown_snake_match_their_goldens() {
    stamp("").assert_golden(10, "stamp-start");
    stamp("").recorded("stamp-eat-and-wall").assert_golden(33_500, "stamp-play");
}

#[test]
fn placing_an_apple_takes_10_ms() {
    assert_eq!(stamp("").text(9).trim(), "");
    stamp("").assert_shows(10, "@");
}

#[test]
fn the_first_move_erases_nothing() {
    let lengths = [10, 210, 410].map(|ms| stamp("").text(ms).matches('O').count());
    assert_eq!(lengths, [3, 4, 4]);
}

#[test]
fn the_spare_row_of_zero_bytes_is_drawn_and_blank() {
    let con = stamp("").at(10);
    assert!(con.screen().row(MAP_Y)[..MAP_X].iter().all(|cell| cell.glyph() == Glyph::Byte(0)));
    assert_eq!(stamp("").row(10, MAP_Y), "");
}

#[test]
fn a_step_takes_one_byte_and_an_arrow_is_two() {
    assert_eq!(stamp("20 x; 30 s").text(1010), stamp("220 s").text(1010));
    assert_eq!(stamp("20 Up; 30 s").text(1010), stamp("420 s").text(1010));
    assert_eq!(stamp("20 S").text(1010), stamp("").text(1010));
}

#[test]
fn a_pause_drops_other_keys_and_ends_in_a_move() {
    let play = stamp("20 q; 300 s; 650 q");
    assert_eq!(play.text(709), play.text(10));
    assert_eq!(play.text(710), stamp("").text(210));
}

#[test]
fn a_reverse_the_tails_cell_and_a_wall_kill_without_being_drawn() {
    for (keys, fatal_move) in [("20 d", 210), ("220 s; 230 d; 240 w", 810), ("20 w", 1010)] {
        assert_eq!(stamp(keys).ends_at(), Some(fatal_move + 1000), "{keys}");
        assert_eq!(stamp(keys).text(fatal_move + 1000), stamp(keys).text(fatal_move - 1));
    }
}

#[test]
fn within_a_second_only_the_apples_y_changes() {
    let (mut con, mut game) = (stamp("").console(), Game { apple_y: 5, ..Game::default() });
    let spots = [(); 3].map(|()| {
        apple_xy(&mut con, &mut game).unwrap();
        (game.apple_x, game.apple_y)
    });
    assert_eq!(spots, [(3, 15), (3, 9), (3, 9)]);
}

#[test]
fn a_spot_on_the_snake_means_no_apple_for_that_pass() {
    // The first apple is eaten at 1820 ms, and the next spot is the cell where it lay.
    let play = Play { seed: 61, ..stamp("220 s; 1030 d") };
    assert_eq!([1819, 1900, 2100].map(|ms| play.text(ms).contains('@')), [true, false, true]);
}

#[test]
fn a_move_writes_the_documented_cells() {
    assert_documented("stamp", 4, stamp("").cells_written(210, 410));
}

#[test]
fn the_manuals_picture_is_current() {
    stamp("").recorded("stamp-eat-and-wall").assert_pictured(28_000, "stamp");
}
