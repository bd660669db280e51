//! Stored recordings depend on every figure here. They are those of the releases that had each
//! version of the rules as their newest.

use super::{Played, on};
use crate::dos::console::MAX_RUN_MS;
use crate::games::arcade::{Field, Rules, Setup};

fn flown(setup: Setup) -> Played {
    Played::of(&Setup { autopilot: true, ..setup }, "", MAX_RUN_MS)
}

#[test]
fn whole_games_of_rules_1_are_pinned() {
    let games = [on(Field::Walls), on(Field::Mazes), Setup { players: 2, ..on(Field::Wrap) }];
    let summaries = games.map(|setup| {
        let run = flown(Setup { rules: Rules::of_version(1).unwrap(), ..setup });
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

#[test]
fn whole_games_of_rules_2_are_pinned() {
    let versus = |skill| Setup { opponents: skill, skill, start: 15, ..on(Field::Mazes) };
    let games = [on(Field::Walls), on(Field::Mazes), versus(1), versus(2), versus(3)];
    let lengths = games.map(|setup| flown(setup).con.elapsed_ms());
    assert_eq!(lengths, [2_088_972, 1_000_811, 77_253, 217_611, 210_778]);
}
