use super::*;
use crate::dos::console::Platform;
use crate::games::testing::{Play, assert_documented};

fn ring(keys: &str) -> Play {
    Play { main: |con| main(con, 3), platform: Platform::Dos, seed: 1, keys: keys.into() }
}

fn winning() -> Play {
    ring(include_str!("../../../examples/ring-win.keys"))
}

/// A snake on these cells, tail first, which begins in the ring's last slot.
fn snake_on(cells: &[(i32, i32)]) -> Snake {
    let mut snake = Snake { is_alive: true, length: cells.len(), ..Snake::default() };
    snake.tail_index = MAX_LENGTH - 1;
    for (i, &(x, y)) in cells.iter().enumerate() {
        snake.head_index = (snake.tail_index + i) % MAX_LENGTH;
        snake.ring[snake.head_index] = Point { x, y, direct: Direct::Right };
    }
    snake
}

#[test]
fn start_turn_meal_death_and_win_match_their_goldens() {
    winning().assert_golden(0, "ring-start");
    winning().assert_golden(3800, "ring-turn");
    winning().assert_golden(5000, "ring-meal");
    ring("").recorded("ring-self-bite").assert_golden(16_200, "ring-death");
    winning().assert_golden(70_000, "ring-win");
}

#[test]
fn the_example_script_wins_by_overflowing_the_ring() {
    winning().assert_shows(70_000, "isAlive:1, snakeLength:52,");
}

#[test]
fn it_waits_for_enter_at_the_start_and_at_the_end() {
    assert_eq!(ring("5000 Enter").row(4999, 0), "--->");
    assert_eq!(ring("0 Enter; 100 Esc").ends_at(), None);
    assert_eq!(ring("0 Enter; 100 Esc; 900 Enter").ends_at(), Some(900));
}

#[test]
fn each_level_has_its_delay() {
    for (level, step) in [(1, 1000), (2, 700), (3, 300), (4, 200), (5, 100)] {
        let mut con = ring("0 Enter; 0 Esc; 0 Enter").console();
        main(&mut con, level).unwrap();
        assert_eq!(con.elapsed_ms(), step);
    }
}

#[test]
fn a_tick_takes_one_key_whatever_it_is() {
    let play = ring("0 Enter; 10 x; 20 Down");
    assert_eq!(play.row(300, 0), "  --->");
    assert_eq!(play.row(600, 1), "     V");
}

#[test]
fn a_reverse_kills_and_is_still_drawn() {
    let play = ring("0 Enter; 10 Left");
    assert_eq!(play.row(300, 0), "  -<-");
    play.assert_shows(600, "isAlive:0");
}

#[test]
fn the_tails_cell_kills() {
    ring("0 Enter; 10 Down; 20 Left; 30 Up").assert_shows(1200, "isAlive:0");
}

#[test]
fn the_closing_text_starts_at_the_cursor() {
    assert_eq!(ring("0 Enter; 10 Esc").row(300, 0), " isAlive:1, snakeLength:4,");
}

#[test]
fn there_are_no_walls() {
    assert_eq!(ring("0 Enter").row(29 * 300, 0), format!("{:30}--->", ""));
}

#[test]
fn a_head_off_the_screen_is_printed_at_the_cursor() {
    assert_eq!(ring("0 Enter; 10 Up").row(300, 0), "  ---^");
}

#[test]
fn the_copies_of_the_tail_are_erased_but_still_kill() {
    let mut con = ring("").console();
    let mut snake = snake_on(&[(1, 1), (2, 1), (2, 2)]);
    show_body_point(&mut con, snake.ring[snake.tail_index]);
    add_snake_length(&con, &mut snake, 3);
    move_once_on_direct(&mut con, &mut snake, Direct::Left);
    assert!(snake.is_alive && con.screen().text().starts_with("\n<-\n"));
    move_once_on_direct(&mut con, &mut snake, Direct::Up);
    assert!(!snake.is_alive);
}

#[test]
fn only_16_bits_of_the_clock_seed_the_food() {
    let start = |seed| Play { seed, ..ring("") }.text(0);
    assert_eq!(start(7), start(7 + 65_536));
    assert_ne!(start(7), start(8));
}

#[test]
fn a_segment_outside_the_field_marks_another_cell_or_none() {
    let food = |cell| get_food(&mut ring("").console(), &snake_on(&[cell])).unwrap();
    assert_eq!(food((21, 1)), food((1, 2)));
    assert_ne!(food((21, 1)), food((20, 15)));
    // The last cell is never picked for a snake of 1, so marking it changes nothing.
    assert_eq!(food((5, 0)), food((20, 15)));
    assert_eq!(food((5, 16)), food((20, 15)));
}

#[test]
fn a_move_writes_the_documented_cells_at_any_length() {
    assert_documented("ring", 4, winning().cells_written(500, 800));
    assert_documented("ring", 49, winning().cells_written(60_200, 60_500));
}

#[test]
fn the_manuals_picture_is_current() {
    winning().assert_pictured(45_500, "ring");
}
