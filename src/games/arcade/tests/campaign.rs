//! The campaign: its mazes, tunnels and gates, lives, and ways in and out.

use super::{Played, SEED, keys_until, on};
use crate::Stop;
use crate::dos::console::MAX_RUN_MS;
use crate::games::arcade::autopilot::{Autopilot, Method};
use crate::games::arcade::board::{Board, Crash};
use crate::games::arcade::game::{Game, Outcome};
use crate::games::arcade::layout::Direction::{Down, Left, Right, Up};
use crate::games::arcade::layout::Point;
use crate::games::arcade::maze::Maze;
use crate::games::arcade::{Ending, Field, MAZES, Setup, maze_name};

fn from(start: usize) -> Setup {
    Setup { start, ..on(Field::Mazes) }
}

fn board_of(maze: &str, length: usize) -> Board {
    Board::new(maze.parse::<Maze>().unwrap().layout(1).unwrap(), length, 1)
}

#[test]
fn the_autopilot_clears_every_maze_with_one_life() {
    for (start, seed) in (1..=MAZES).flat_map(|start| [(start, 1), (start, 2)]) {
        let setup = from(start);
        let mut game = Game::new(&setup, seed).unwrap();
        let mut pilot = Autopilot::new(Method::Navigating, 1);
        let outcome = (0..3000).find_map(|_| {
            pilot.steer(&mut game.board);
            game.step()
        });
        let cleared = if start == MAZES { Outcome::Won } else { Outcome::MazeCleared };
        assert_eq!(outcome, Some(cleared), "{} with seed {seed}", maze_name(start));
    }
}

#[test]
fn a_tunnel_leads_to_the_same_place_of_its_other_mouth_in_either_direction() {
    let board = board_of("..........\n.>11......\n..11..11#.\n......11..\n..........", 2);
    let next =
        |x, y, direction| board.layout().next(Point { x, y }, direction).map(|at| (at.x, at.y));
    assert_eq!([next(1, 2, Right), next(8, 3, Left)], [Some((8, 3)), Some((1, 2))]);
    assert_eq!([next(3, 0, Down), next(7, 4, Up)], [Some((7, 4)), Some((3, 0))]);
    assert_eq!(next(1, 1, Right), None);
}

#[test]
fn a_shut_gate_is_a_wall_and_the_two_sets_take_turns() {
    for (gate, distance, crash) in [
        ('=', 20, Some(Crash::Gate)),
        ('=', 21, None),
        ('-', 20, None),
        ('-', 21, Some(Crash::Gate)),
    ] {
        let row = ".".repeat(30);
        let mut board = board_of(&format!(">{}{gate}......\n{row}", &row[..distance - 1]), 2);
        // A snake that is part of the way through is safe.
        (0..distance + 4).for_each(|_| board.step());
        assert_eq!(board.snakes()[0].crash(), crash, "{gate} at {distance}");
    }
}

#[test]
fn the_campaign_gives_three_lives() {
    let keys = "0 Down\n5000 Enter\n5100 Down\n10000 Enter\n10100 Down\n15000 Enter";
    for (until, words) in
        [(4000, "2 lives left"), (9000, "One life left"), (14000, "Game over"), (16000, "☻☻☻")]
    {
        Played::of(&on(Field::Mazes), keys, until).assert_shows(words);
    }
}

#[test]
fn a_lost_campaign_continues_from_its_maze_and_practice_loses_no_life() {
    let keys = "0 Up\n5000 Enter\n5100 Up\n10000 Enter\n10100 Up\n15000 Enter";
    Played::of(&from(12), keys, 14_000).assert_shows("Continue");
    let continued = Played::of(&from(12), keys, 16_000);
    ["Maze 12/26", "☻☻☻"].into_iter().for_each(|words| continued.assert_shows(words));
    Played::of(&Setup { practise: true, ..from(12) }, keys, 14_000).assert_shows("10 more to eat");
}

#[test]
fn clearing_a_maze_reaches_the_next_and_every_fifth_brings_a_life() {
    let (keys, now) = keys_until(&from(5), |_| false);
    let keys = format!("{keys}{} Enter", now + 1000);
    let run = Played::of(&from(5), &keys, now + 2000);
    ["Maze 6/26", "☻☻☻☻"].into_iter().for_each(|words| run.assert_shows(words));
    assert_eq!(run.kept.reached, [6]);

    let practice = Played::of(&Setup { practise: true, ..from(5) }, &keys, now + 2000);
    practice.assert_shows("Maze 5/26");
    assert!(practice.kept.reached.is_empty() && practice.kept.table.is_empty());
}

#[test]
fn esc_asks_first_only_in_a_campaign_and_staying_pauses() {
    let asked = Played::of(&from(1), "0 Enter\n300 Esc", MAX_RUN_MS);
    asked.assert_shows("Leave the campaign?");
    assert_eq!(asked.ending, Err(Stop::WaitingForKey));
    let stayed = Played::of(&from(1), "0 Enter\n300 Esc\n900 Esc", MAX_RUN_MS);
    assert_eq!(stayed.con.screen(), Played::of(&from(1), "0 Enter\n300 Space", 900).con.screen());
    assert_eq!(
        Played::of(&from(1), "0 Enter\n300 Esc\n900 y", MAX_RUN_MS).ending,
        Ok(Ending::Left)
    );
    for setup in
        [Setup::default(), Setup { practise: true, ..from(1) }, Setup { opponents: 1, ..from(1) }]
    {
        assert_eq!(Played::of(&setup, "0 Enter\n300 Esc", MAX_RUN_MS).ending, Ok(Ending::Left));
    }
}

#[test]
fn the_tape_of_a_won_campaign_goes_through_its_dialogs_and_ends_with_the_finale() {
    let setup = from(MAZES);
    // A life is lost first. The keys are for the second board, so they come from a game that has it.
    let mut game = Game::new(&setup, SEED).unwrap();
    game.board.steer(0, Up);
    let lost = std::iter::repeat_with(|| game.step()).flatten().next().unwrap();
    let (keys, now) = super::keys_from(game.after(lost).unwrap(), 9000, |_| false);
    let played = Played::of(&setup, &format!("0 Up\n7000 Enter\n{keys}"), now + 9499);
    played.assert_shows("robbed the dragon");
    assert_eq!(Played::replaying(&played.kept.tapes[0]).con.screen(), played.con.screen());
}
