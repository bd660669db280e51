//! Mazes, and a setup in a recording's header.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{custom, on};
use crate::games::Game;
use crate::games::arcade::board::{Board, START_LENGTH};
use crate::games::arcade::campaign::CAMPAIGN;
use crate::games::arcade::layout::{Direction, Ground};
use crate::games::arcade::maze::Maze;
use crate::games::arcade::{FIELD_SIZE, Field, Rules, Setup};
use crate::games::scores::Score;
use crate::testing::for_all;
use crate::testing::parsers::{check_parser, play_briefly};
use crate::testing::values::one_of;

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

/// The maze with `o` wherever food can appear.
fn food_map(text: &str) -> String {
    let layout = maze(text).layout(1).unwrap();
    let symbol = |ground: &Ground| match ground {
        Ground::Wall => '#',
        Ground::Barren => '.',
        Ground::Fertile => 'o',
        Ground::Gate(_) | Ground::Mouth(_) => '?',
    };
    let rows = layout.ground.chunks(layout.width).map(|row| row.iter().map(symbol).collect());
    rows.collect::<Vec<String>>().join("\n")
}

#[test]
fn every_way_of_typing_a_maze_gives_the_same_one() {
    let clean = maze("#########\n#.......#\n#...>....\n#........");
    for typed in [
        "#########\n#       #\n#   >\n#",
        "#########  \n#\t#\t\n#   >   \n#",
        "; A room\n\n  #########\n  #       #\n\n  #   >\n  #\n\n\n",
        "\t#########\n        #\u{A0}......#\n\t#...>\n\t#.",
    ] {
        assert_eq!(maze(typed), clean, "{typed:?}");
    }
}

#[test]
fn dead_ends_and_closed_pockets_get_no_food() {
    assert_eq!(
        food_map(">.......#..\n...###.##..\n...###.#..."),
        "ooo.....#..\nooo###.##..\nooo###.#..."
    );
}

#[test]
fn with_no_start_the_largest_region_is_played() {
    assert_eq!(food_map("..#....\n..#...."), "..#oooo\n..#oooo");
}

#[test]
fn a_broken_maze_names_its_line_and_the_cause() {
    for (text, message) in [
        ("; only a comment", "line 1: there is no maze"),
        ("....\n\n..X.", "line 3: 'X' in column 3 is not part of a maze"),
        (&format!("..\n{}", ".".repeat(40)), "line 2: the row is 40 cells wide"),
        (&"....\n".repeat(23), "line 23: a maze has at most 22 rows"),
        (">...\n>...\n>...", "line 3: a third >"),
        ("...####\n....>..\n...####", "line 2: the snake at > cannot reach the food"),
        (">..#...\n...#>..", "line 2: the snake at > cannot reach the food"),
        ("\n###\n###", "line 2: the maze is too tight"),
        ("....\n1...\n....", "line 2: tunnel 1 needs two mouths"),
        ("11..1\n.....\n.....", "line 1: tunnel 1 needs two mouths"),
        ("22...22\n2....2.\n.......", "line 2: tunnel 2 needs two mouths"),
        (".........", "line 1: the maze is too tight"),
    ] {
        let error = text.parse::<Maze>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn any_text_is_refused_or_starts_a_game_with_reachable_food() {
    let known = one_of(&Vec::from_iter("..............   ####\n\n\t>;-1".chars()));
    let texts = vec(prop_oneof![300 => known, 1 => Just('é')], 0..70).prop_map(String::from_iter);
    let playable = Cell::new(0);
    for_all(4000, (texts, any::<u64>()), |(text, seed)| {
        let Ok(parsed) = text.parse::<Maze>() else { return };
        assert_eq!(maze(&parsed.rows().join("\n")), parsed);
        for layout in [1, 2].into_iter().filter_map(|players| parsed.layout(players)) {
            let board = Board::new(layout, START_LENGTH, seed);
            for snake in board.snakes() {
                let region = board.layout().explore(snake.head(), |_| true);
                assert!(region.iter().any(|&(point, _)| Some(point) == board.food()), "{text:?}");
            }
            playable.update(|count| count + 1);
        }
    });
    assert!(playable.get() > 300, "{playable:?}");
}

#[test]
fn each_maze_of_the_campaign_fills_the_frame_and_gives_every_snake_a_clear_start() {
    for (name, text) in CAMPAIGN {
        let layout = maze(text).layout(5).unwrap();
        assert_eq!((layout.width, layout.height), FIELD_SIZE, "{name}");
        for &start in &layout.starts {
            let run = (0..6).try_fold(start, |point, _| layout.next(point, Direction::Right));
            assert!(run.is_some(), "{name}");
        }
    }
}

#[test]
fn a_setup_survives_a_recording_that_was_saved_again() {
    let table = vec![Score::new("Ann | Bo", 900), Score::new("Юля", 80)];
    for setup in [
        Setup { level: 2, steady: true, table, ..custom("  #..#\n>  .\n.") },
        Setup { players: 2, autopilot: true, ..on(Field::Mazes) },
        Setup { opponents: 3, skill: 1, start: 20, ..on(Field::Mazes) },
        Setup {
            practise: true,
            controls: "i k j l 1 2 3 4 Tab".parse().unwrap(),
            ..on(Field::Mazes)
        },
        on(Field::Daily(jiff::civil::date(2027, 1, 2))),
        custom("1.>.=..1\n1...-..1"),
    ] {
        let saved: Vec<_> = (setup.to_fields().into_iter())
            .map(|(name, value)| (name.to_uppercase(), value.replace(' ', "\t")))
            .collect();
        let fields: Vec<_> = saved.iter().map(|(name, value)| (1, &**name, &**value)).collect();
        assert_eq!(Setup::from_fields(Rules::NEWEST, &fields), Ok(setup));
    }
}

#[test]
fn a_bad_field_of_a_recording_is_refused_at_its_line() {
    for (name, value, cause) in [
        ("level", "0", "level must be from 1 to 5, not \"0\""),
        ("players", "3", "players must be from 1 to 2"),
        ("steady", "", "steady must be yes or no"),
        ("field", "lawn", "field must be walls, wrap or mazes"),
        ("maze", "|", "maze must be a row between bars"),
        ("maze", "|?|", "'?' in column 1"),
        ("score", "many |Ann|", "score must be like"),
        ("opponents", "4", "opponents must be from 1 to 3"),
        ("daily", "2027-02-30", "daily must be a date"),
        ("keys", "a", "keys must be nine"),
        ("colour", "red", "unknown option \"colour\""),
    ] {
        let error = Setup::from_fields(Rules::NEWEST, &[(7, name, value)]).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 7: {cause}")), "{error}");
    }
}

/// These names are in users' score files.
#[test]
fn each_field_and_level_has_a_table_of_its_own() {
    assert_eq!(Setup::default().board().unwrap(), "walls-4");
    assert_eq!(Setup { level: 1, ..on(Field::Mazes) }.board().unwrap(), "mazes-1");
    assert_eq!(custom("...\n...").board().unwrap(), "maze-b5dbc98d-4");
    assert_eq!(Setup { players: 2, ..Setup::default() }.board(), None);
    assert_eq!(Setup { autopilot: true, ..Setup::default() }.board(), None);
}

#[test]
fn a_maze_is_refused_or_plays_and_survives_a_recording() {
    let samples = [
        include_str!("../../../../tests/samples/maze.txt"),
        "..>.\n....\n",
        "#>..#\n\t.#.\n>. ...#\n ......",
        "1..>.#..1\n1....-..1\n.22..=.22",
    ];
    let parse = |text: &str| text.parse().map(Field::Custom);
    check_parser(&samples, parse, |field| {
        for players in [1, 2] {
            let autopilot = players == 1;
            let setup = Setup { field: field.clone(), players, autopilot, ..Setup::default() };
            if setup.check().is_ok() {
                let fields = setup.to_fields();
                let fields: Vec<_> =
                    fields.iter().map(|(name, value)| (1, *name, &**value)).collect();
                assert_eq!(Setup::from_fields(setup.rules, &fields).as_ref(), Ok(&setup));
                play_briefly(&Game::Arcade(setup), "0 Up".parse().unwrap(), 1);
            }
        }
    });
}
