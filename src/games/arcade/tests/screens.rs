//! A golden image of each screen.

use super::{Played, has_an_old_bonus, keys_until, on, with_scores};
use crate::dos::console::MAX_RUN_MS;
use crate::games::arcade::{Field, Setup};
use crate::golden;

#[track_caller]
fn assert_golden(name: &str, setup: &Setup, keys: &str, until: u64) {
    let path = format!("tests/golden/arcade-{name}.png");
    golden::assert_matches(Played::of(setup, keys, until).con.screen(), path);
}

#[test]
fn playing_and_leaving() {
    let setup = with_scores(Setup { start: 20, ..on(Field::Mazes) });
    let (keys, now) =
        keys_until(&setup, |game| game.board.bonus().is_some_and(|b| b.steps_left < 46));
    assert_golden("playing", &setup, &keys, now);
    assert_golden("leaving", &setup, &format!("{keys}{} Esc", now + 1), now + 1);
}

#[test]
fn maze_cleared() {
    let setup = Setup { start: 10, ..on(Field::Mazes) };
    let (keys, now) = keys_until(&setup, |_| false);
    assert_golden("maze-cleared", &setup, &keys, now + 1000);
}

#[test]
fn the_daily_game() {
    let setup = on(Field::Daily(jiff::civil::date(2027, 1, 2)));
    let (keys, now) = keys_until(&setup, has_an_old_bonus);
    assert_golden("daily", &setup, &keys, now);
}

#[test]
fn a_high_score() {
    let setup = with_scores(on(Field::Walls));
    let (keys, now) = keys_until(&setup, has_an_old_bonus);
    assert_golden("high-score", &setup, &format!("{keys}{} \"Adder\"", now + 20_000), MAX_RUN_MS);
}

#[test]
fn a_match_from_the_count_to_the_verdict() {
    let crowd = Setup { players: 2, opponents: 3, ..on(Field::Wrap) };
    assert_golden("count", &crowd, "0 Enter", 100);
    assert_golden("crowd", &Setup { autopilot: true, ..crowd }, "", 40_000);
    let duel = Setup { opponents: 1, skill: 3, ..on(Field::Walls) };
    assert_golden("round", &duel, "0 Enter", MAX_RUN_MS);
}

#[test]
fn the_dragon_and_the_finale() {
    let setup = Setup { start: 26, ..on(Field::Mazes) };
    let (keys, now) = keys_until(&setup, |_| false);
    assert_golden("dragon", &setup, &keys, now / 2);
    assert_golden("finale", &setup, &keys, now + 7000);
}
