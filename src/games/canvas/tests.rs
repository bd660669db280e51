use super::*;
use crate::dos::console::Platform;
use crate::games::testing::{Play, assert_documented};

fn canvas(keys: &str) -> Play {
    Play { main, platform: Platform::Windows, seed: 1, keys: keys.into() }
}

#[test]
fn the_start_and_the_border_match_their_goldens() {
    canvas("").assert_golden(0, "canvas-start");
    canvas("").assert_golden(1400, "canvas-border");
}

#[test]
fn keys_do_nothing() {
    assert_eq!(canvas("50 Up; 150 w; 250 Esc").text(900), canvas("").text(900));
}

#[test]
fn the_head_overwrites_the_border_and_the_picture_stays() {
    assert_eq!(canvas("").row(1400, 10), format!("#{:24}****@", ""));
    assert_eq!(canvas("").text(20_000), canvas("").text(1400));
}

#[test]
fn the_move_knows_all_four_directions() {
    let con = canvas("").console();
    let mut game = Game::default();
    startup(&con, &mut game);
    for direction in [UP, RIGHT, DOWN, DOWN, LEFT] {
        game.move_direction = direction;
        move_snake_by_direction(&con, &mut game);
    }
    let rows: Vec<_> = game.canvas[9..12].iter().map(|row| &row[15..17]).collect();
    assert_eq!(rows, [[5, 4], [0, 3], [1, 2]]);
}

#[test]
fn a_move_writes_the_documented_cells() {
    assert_documented("canvas", 5, canvas("").cells_written(0, 100));
}

#[test]
fn the_manuals_picture_is_current() {
    canvas("").assert_pictured(900, "canvas");
}
