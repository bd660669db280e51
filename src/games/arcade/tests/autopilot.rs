use super::{Played, custom, on};
use crate::dos::console::MAX_RUN_MS;
use crate::games::arcade::autopilot::{Autopilot, Method};
use crate::games::arcade::board::{Board, START_LENGTH};
use crate::games::arcade::layout::{Direction, Layout};
use crate::games::arcade::{Ending, FIELD_SIZE, Field, Setup};

fn run(setup: Setup) -> Played {
    let run = Played::of(&Setup { autopilot: true, ..setup }, "", MAX_RUN_MS);
    assert_eq!((&run.ending, &run.kept.table), (&Ok(Ending::Over), &Vec::new()));
    run
}

#[test]
fn it_fills_the_walls_field_with_shortcuts_from_every_seed_tried() {
    for seed in 0..20 {
        let mut board = Board::new(Layout::open(FIELD_SIZE, 1), START_LENGTH, seed);
        let (mut pilot, mut steps_while_short) = (Autopilot::new(Method::Touring, 1), 0);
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
        run(Setup { players: 2, ..on(field) }).assert_shows("wins the match");
    }
    for setup in [on(Field::Walls), on(Field::Wrap), Setup { start: 26, ..on(Field::Mazes) }] {
        run(setup).assert_shows("You win");
    }
    run(custom("..........\n.########.\n..........")).assert_shows("Score");
}

#[test]
fn it_gives_up_on_a_snake_that_only_circles() {
    let mut board = Board::new(Layout::open((20, 10), 1), START_LENGTH, 1);
    let mut pilot = Autopilot::new(Method::Navigating, 1);
    let circle = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let steps_before_giving_up = circle.into_iter().cycle().take(1000).position(|turn| {
        pilot.steer(&mut board.clone());
        board.steer(0, turn);
        board.step();
        pilot.has_given_up(&board)
    });
    assert_eq!(steps_before_giving_up, Some(4 * 20 * 10));
}
