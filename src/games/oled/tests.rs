use super::*;
use crate::dos::console::Platform;
use crate::games::testing::{Play, assert_documented};

fn oled(keys: &str) -> Play {
    Play { main, platform: Platform::Windows, seed: 1, keys: keys.into() }
}

fn field(play: &Play, ms: u64) -> String {
    play.text(ms).lines().skip(16).take(40).collect()
}

/// A game with the snake on these cells, tail first, heading right.
fn game_on(con: &mut Console, places: &[Place]) -> Game {
    let mut game = Game { body: None, len: 0, ..snake_init(con) };
    for &place in places {
        snake_add(con, &mut game, place);
    }
    game
}

#[test]
fn start_play_death_and_win_match_their_goldens() {
    oled("").assert_golden(0, "oled-start");
    oled("").recorded("oled-win").assert_golden(32_880, "oled-play");
    oled("").recorded("oled-tail-chase-and-self-bite").assert_golden(10_280, "oled-death");
    oled("").recorded("oled-win").assert_golden(61_080, "oled-win");
}

#[test]
fn every_edge_wraps() {
    assert_eq!(step_from((16, 3), Direct::Right), (1, 3));
    assert_eq!(step_from((1, 3), Direct::Left), (16, 3));
    assert_eq!(step_from((4, 1), Direct::Up), (4, 5));
    assert_eq!(step_from((4, 5), Direct::Down), (4, 1));
}

#[test]
fn a_reverse_is_ignored() {
    assert_eq!(oled("10 Left").text(600), oled("").text(600));
}

#[test]
fn food_is_eaten_a_step_late_and_that_step_can_cross_the_body() {
    let mut con = oled("").console();
    let body = [(5, 3), (4, 3), (3, 3), (3, 2), (3, 1), (2, 1), (1, 1), (1, 2)];
    let mut game = Game { food: (2, 2), ..game_on(&mut con, &body) };
    snake_run_step(&mut con, &mut game);
    assert_eq!((game.head(), game.score), ((2, 2), 0));
    snake_run_step(&mut con, &mut game);
    assert_eq!((game.head(), game.score), ((3, 2), 1));
    assert!(check_snake(&game, game.head()) && !game.is_over);
}

#[test]
fn the_tails_cell_is_safe_although_its_node_stays_as_a_spare() {
    let mut con = oled("").console();
    let mut game = game_on(&mut con, &[(2, 1), (2, 2), (1, 2), (1, 1)]);
    snake_run_step(&mut con, &mut game);
    assert!(!game.is_over);
    snake_run_step(&mut con, &mut game);
    let nodes = iter::successors(game.body.as_deref(), |node| node.next.as_deref());
    assert_eq!((game.len, nodes.count()), (4, 5));
}

#[test]
fn food_can_lie_under_the_body() {
    let mut con = oled("").console();
    let game = game_on(&mut con, &[(1, 1), (2, 1)]);
    assert_eq!(check_rand(&mut con, &game, (0, 0)), (1, 1));
}

#[test]
fn the_seed_has_no_effect() {
    let play = oled("").recorded("oled-win");
    let picture = play.text(32_880);
    assert_eq!(Play { seed: 99, ..play }.text(32_880), picture);
}

#[test]
fn the_field_is_blank_after_the_end_until_enter_starts_afresh() {
    let mut play = oled("").recorded("oled-tail-chase-and-self-bite");
    let first_game = [0, 1800].map(|ms| play.text(ms));
    play.keys += "; 19000 Up; 20000 Enter; 21520 Up";
    assert!(!field(&play, 19_999).contains('#'));
    assert_eq!([20_000, 21_800].map(|ms| play.text(ms)), first_game);
}

#[test]
fn esc_quits_during_and_after_a_game_and_enter_does_not_interrupt_one() {
    assert_eq!(oled("250 Esc").ends_at(), Some(400));
    assert_eq!(oled("250 Enter").text(600), oled("").text(600));
    let mut play = oled("").recorded("oled-win");
    play.keys += "; 70000 Esc";
    assert_eq!(play.ends_at(), Some(70_000));
}

#[test]
fn a_move_writes_the_documented_bytes() {
    assert_documented("oled", 1, oled("").cells_written(0, 200));
}

#[test]
fn the_manuals_picture_is_current() {
    oled("").recorded("oled-win").assert_pictured(42_080, "oled");
}
