//! Rules 1 must never change by a pixel. These images and figures are the first release's.

use super::{Played, has_an_old_bonus, keys_until, with_scores};
use crate::dos::console::MAX_RUN_MS;
use crate::games::arcade::{Field, Setup};
use crate::golden;

fn on(field: Field) -> Setup {
    Setup { rules: 1, field, ..Setup::default() }
}

#[track_caller]
fn assert_golden(name: &str, setup: &Setup, keys: &str, until: u64) {
    let path = format!("tests/golden/first-rules/{name}.png");
    golden::assert_matches(Played::of(setup, keys, until).con.screen(), path);
}

#[test]
fn ready() {
    assert_golden("ready", &on(Field::Walls), "", 0);
}

#[test]
fn playing_and_paused() {
    let setup = with_scores(on(Field::Mazes));
    let (keys, now) = keys_until(&setup, has_an_old_bonus);
    assert_golden("playing", &setup, &keys, now);
    assert_golden("paused", &setup, &format!("{keys}{} Space", now + 1), now + 1);
}

#[test]
fn life_lost() {
    assert_golden("life-lost", &on(Field::Mazes), "0 Enter\n1500 Up", 9000);
}

#[test]
fn maze_cleared() {
    let setup = on(Field::Mazes);
    let (keys, now) = keys_until(&setup, |_| false);
    assert_golden("maze-cleared", &setup, &keys, now + 1000);
}

#[test]
fn game_over_with_and_without_a_high_score() {
    let setup = with_scores(on(Field::Walls));
    let (keys, now) = keys_until(&setup, has_an_old_bonus);
    let keys = format!("{keys}{} \"Adder\"", now + 20_000);
    assert_golden("high-score", &setup, &keys, MAX_RUN_MS);
    assert_golden("game-over", &setup, "0 Enter\n300 Down\n700 Left", MAX_RUN_MS);
}

#[test]
fn duel_and_draw() {
    let setup = Setup { players: 2, ..on(Field::Wrap) };
    assert_golden("duel", &Setup { autopilot: true, ..setup.clone() }, "", 40_000);
    assert_golden("draw", &setup, "0 Enter\n2100 Down\n2100 w", MAX_RUN_MS);
}

#[test]
fn own_maze_after_esc() {
    let maze = include_str!("../../../../tests/samples/maze.txt");
    assert_golden(
        "own-maze",
        &on(Field::Custom(maze.parse().unwrap())),
        "0 Enter\n500 Esc",
        MAX_RUN_MS,
    );
}

#[test]
fn win() {
    assert_golden("win", &Setup { autopilot: true, ..on(Field::Walls) }, "", MAX_RUN_MS);
}

#[test]
fn whole_games_are_pinned() {
    let games = [on(Field::Walls), on(Field::Mazes), Setup { players: 2, ..on(Field::Wrap) }];
    let summaries = games.map(|setup| {
        let run = Played::of(&Setup { autopilot: true, ..setup }, "", MAX_RUN_MS);
        let text = run.con.screen().text();
        let top_row = text.lines().next().unwrap();
        let figures = top_row.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<u32>>();
        (run.con.elapsed_ms(), figures)
    });
    let expected = [
        (2_088_972, vec![47736, 858, 272, 4]),
        (424_620, vec![10252, 32, 4]),
        (126_713, vec![3416, 0, 3080, 1]),
    ];
    assert_eq!(summaries, expected);
}
