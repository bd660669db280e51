//! Matches, and how well the computer plays them.

use super::{Played, on};
use crate::dos::console::MAX_RUN_MS;
use crate::games::arcade::board::{Board, Crash};
use crate::games::arcade::game::{Game, Outcome};
use crate::games::arcade::layout::Direction::{self, Down, Left, Right, Up};
use crate::games::arcade::survey::moves;
use crate::games::arcade::{Field, Setup};

const ROUNDS: u32 = 20;

/// Goes straight for the food, looks one cell ahead, and notices where the other snake has gone two
/// steps late.
fn beginner(board: &Board) -> Option<Direction> {
    let unseen: Vec<_> = board.snakes()[1].body().take(2).collect();
    let (snake, food) = (&board.snakes()[0], board.food()?);
    let steps = moves(board.layout(), snake);
    let clear = steps.filter(|(_, at)| board.segment_at(*at).is_none() || unseen.contains(at));
    let distance = |x: usize, y: usize| x.abs_diff(food.x) + y.abs_diff(food.y);
    let best = clear.min_by_key(|&(way, at)| (distance(at.x, at.y), way != snake.heading));
    best.map(|(way, _)| way)
}

/// Never eats, and never crashes by itself.
fn idler(board: &Board) -> Option<Direction> {
    Some([Up, Left, Down, Right][board.steps() % 4])
}

/// Of [`ROUNDS`] rounds: how many `player` wins, and how many end against the computer's body.
fn results(skill: usize, player: fn(&Board) -> Option<Direction>) -> (u32, u32) {
    let setup = Setup { opponents: 1, skill, ..Setup::default() };
    let (mut won, mut cut_off) = (0, 0);
    for seed in 0..ROUNDS {
        let mut game = Game::new(&setup, seed).unwrap();
        let outcome = (0..5000).find_map(|_| {
            player(&game.board).into_iter().for_each(|way| game.board.steer(0, way));
            game.step()
        });
        won += u32::from(outcome.unwrap() == Outcome::Round(Some(0)));
        cut_off += u32::from(game.board.snakes()[0].crash() == Some(Crash::Rival(1)));
    }
    (won, cut_off)
}

#[test]
fn a_beginner_beats_the_first_skill_and_the_third_cuts_them_off() {
    let all @ [first, second, third] = [1, 2, 3].map(|skill| results(skill, beginner));
    assert!(first.0 >= ROUNDS * 3 / 4 && first.0 > second.0 && second.0 > third.0, "{all:?}");
    assert!(third.1 >= ROUNDS * 3 / 4 && third.1 > second.1, "{all:?}");
    assert!(results(1, idler).0 > ROUNDS / 2, "staying alive is enough");
}

/// Player 1 turns into the top wall at the start of each of `rounds`, which take 6 s each.
fn lost_rounds(rounds: u64) -> String {
    (0..rounds)
        .map(|round| format!("{} Enter\n{} Up\n", round * 6000, round * 6000 + 1500))
        .collect()
}

#[test]
fn five_rounds_win_a_match_and_each_says_whose_snake_crashed() {
    let setup = Setup { players: 2, ..Setup::default() };
    for (rounds, words) in [
        (1, ["Player 2 wins the round", "Player 1 hit the wall", "Player 2 ■····"]),
        (5, ["Player 2 wins the match", "Player 1 ·····", "Player 2 ■■■■■"]),
        (6, ["Player 2 wins the round", "Round 1,", "Player 2 ■····"]),
    ] {
        let mut keys = lost_rounds(rounds);
        // A rematch waits for its players.
        keys += if rounds > 5 { "30000 Enter" } else { "" };
        let run = Played::of(&setup, &keys, MAX_RUN_MS);
        words.into_iter().for_each(|words| run.assert_shows(words));
    }
    let draw = Played::of(&setup, "0 Enter\n1500 Down\n1500 w", MAX_RUN_MS);
    ["Draw", "Player 2 crashed head-on"].into_iter().for_each(|words| draw.assert_shows(words));
}

#[test]
fn a_snake_that_crashes_goes_out_while_a_player_is_left_to_play_on() {
    let setup = Setup { players: 2, opponents: 2, ..Setup::default() };
    let run = Played::of(&setup, &lost_rounds(1), 3400);
    run.assert_shows("Player 1 hit the wall");
    assert!(!run.shows("xx") && !run.shows("wins"));
    Played::of(&setup, &lost_rounds(1), MAX_RUN_MS).assert_shows("Player 2 hit the wall");
}

#[test]
fn the_tape_of_a_match_replays_it() {
    let setup = Setup { opponents: 3, skill: 3, start: 17, ..on(Field::Mazes) };
    let keys = "0 Enter\n1500 Down\n2400 Left\n20000 Enter\n21500 Up\n";
    let tape = &Played::of(&setup, &format!("{keys}40000 F3"), MAX_RUN_MS).kept.gifs[0];
    let mut crashed = (21_800..).step_by(100).map(|until| Played::of(&setup, keys, until));
    let crashed = crashed.find(|run| run.shows("xx")).unwrap();
    assert_eq!(Played::replaying(tape).con.screen(), crashed.con.screen());
}
