use super::{Run, custom, on};
use crate::console::MAX_RUN_MS;
use crate::games::arcade::autopilot::Autopilot;
use crate::games::arcade::layout::{Direction, Layout};
use crate::games::arcade::rules::{Board, START_LENGTH};
use crate::games::arcade::{FIELD_SIZE, Field, Setup};

fn run(setup: Setup) -> Run {
    let run = Run::of(&Setup { autopilot: true, ..setup }, "", MAX_RUN_MS);
    assert_eq!((&run.ending, &run.saved), (&Ok(()), &Vec::new()));
    run
}

#[test]
fn it_fills_the_walls_field_with_shortcuts_from_every_seed_tried() {
    for seed in 0..20 {
        let mut board = Board::new(Layout::open(FIELD_SIZE, false, 1), START_LENGTH, seed);
        let (mut pilot, mut steps_while_short) = (Autopilot::touring(), 0);
        while !board.is_over() {
            pilot.steer(&mut board);
            board.step();
            steps_while_short += usize::from(board.snakes()[0].length() < START_LENGTH + 30);
        }
        assert_eq!(board.snakes()[0].length(), board.layout().area(), "seed {seed}");
        // With no shortcuts, ten meals would take about 4000 steps.
        assert!(steps_while_short < 1500, "seed {seed}: {steps_while_short} steps");
    }
}

#[test]
fn it_ends_by_itself_on_every_field() {
    for field in Field::BUILT_IN {
        run(Setup { players: 2, ..on(field.clone()) }).assert_shows("Rounds won");
        run(on(field)).assert_shows("You win");
    }
    run(custom("..........\n.########.\n..........")).assert_shows("Score");
}

#[test]
fn it_gives_up_on_a_snake_that_only_circles() {
    let mut board = Board::new(Layout::open((20, 10), false, 1), START_LENGTH, 1);
    let mut pilot = Autopilot::foraging();
    let circle = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let steps_before_giving_up = circle.into_iter().cycle().take(1000).position(|turn| {
        pilot.steer(&mut board.clone());
        board.steer(0, turn);
        board.step();
        pilot.has_given_up(&board)
    });
    assert_eq!(steps_before_giving_up, Some(4 * 20 * 10));
}

/// Old recordings depend on every one of these figures: see `RULES_VERSION`.
#[test]
fn whole_games_of_rules_version_1_are_pinned() {
    let games = [on(Field::Walls), on(Field::Mazes), Setup { players: 2, ..on(Field::Wrap) }];
    let summaries = games.map(run).map(|run| {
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
