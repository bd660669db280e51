use std::cell::Cell;
use std::collections::VecDeque;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use crate::games::arcade::autopilot::{Autopilot, Method};
use crate::games::arcade::board::{BONUS_STEPS, Board, Crash, Event, START_LENGTH};
use crate::games::arcade::layout::Direction::{self, Down, Left, Right, Up};
use crate::games::arcade::layout::{Ground, Layout, Point};
use crate::games::arcade::maze::Maze;
use crate::testing::for_all;
use crate::testing::values::one_of;

fn board_of(maze: &str, players: usize, length: usize) -> Board {
    Board::new(maze.parse::<Maze>().unwrap().layout(players).unwrap(), length, 1)
}

/// So large that the food is far away.
fn large_board(length: usize) -> Board {
    Board::new(Layout::open((200, 200), 1), length, 1)
}

fn headings_after(turns: &[Direction]) -> [Direction; 3] {
    let mut board = large_board(START_LENGTH);
    turns.iter().for_each(|&turn| board.steer(0, turn));
    [(); 3].map(|()| {
        board.step();
        board.snakes()[0].heading
    })
}

#[test]
fn quick_turns_are_taken_on_successive_steps() {
    assert_eq!(headings_after(&[Up, Left]), [Up, Left, Left]);
}

#[test]
fn a_repeat_or_a_reversal_of_the_last_queued_turn_is_ignored() {
    assert_eq!(headings_after(&[Left, Right, Up, Up, Down, Left]), [Up, Left, Left]);
}

#[test]
fn the_cell_that_the_tail_leaves_is_safe_and_the_one_before_it_is_not() {
    for (length, crash) in [(4, None), (5, Some(Crash::Itself))] {
        let mut board = large_board(length);
        for turn in [Up, Left, Down] {
            board.steer(0, turn);
            board.step();
        }
        assert_eq!(board.snakes()[0].crash(), crash);
    }
}

#[test]
fn heads_that_meet_in_a_cell_or_pass_each_other_both_crash() {
    for rows_between in 0..2 {
        let between = "..........\n".repeat(rows_between);
        let mut board = board_of(&format!("...>......\n{between}...>......"), 2, START_LENGTH);
        board.steer(0, Down);
        board.steer(1, Up);
        board.step();
        assert!(board.snakes().iter().all(|snake| snake.crash() == Some(Crash::HeadOn)));
    }
}

#[test]
fn only_the_snake_that_runs_into_the_other_crashes() {
    let mut board = board_of("...>......\n...>......", 2, START_LENGTH);
    board.steer(0, Down);
    board.step();
    let crashes: Vec<_> = board.snakes().iter().map(|snake| snake.crash()).collect();
    assert_eq!(crashes, [Some(Crash::Rival(1)), None]);
}

#[test]
fn a_bonus_follows_the_fourth_meal_and_runs_out() {
    let mut board = Board::new(Layout::wrapping((200, 200), 1), START_LENGTH, 1);
    let mut meals = 0;
    while board.bonus().is_none() {
        let (head, food) = (board.snakes()[0].head(), board.food().unwrap());
        board.steer(0, if head.x == food.x { Down } else { Right });
        board.step();
        meals += usize::from(board.snakes()[0].event == Event::Ate);
    }
    assert_eq!(meals, 4);
    for steps_left in (1..=BONUS_STEPS).rev() {
        assert_eq!(board.bonus().unwrap().steps_left, steps_left);
        board.step();
    }
    assert_eq!(board.bonus(), None);
}

#[test]
fn every_free_cell_can_get_the_food() {
    let mut board = board_of("...>.\n.....", 1, START_LENGTH);
    let taken = board.food();
    let mut drawn: Vec<_> = (0..200).map(|_| board.draw_free_cell(taken).unwrap()).collect();
    drawn.sort_by_key(|point| (point.y, point.x));
    drawn.dedup();
    let free = |&point: &Point| board.segment_at(point).is_none() && Some(point) != taken;
    assert_eq!(drawn, board.layout().points().filter(free).collect::<Vec<_>>());
}

/// Follows a snake's links from its head.
fn body_of(board: &Board, player: usize) -> VecDeque<Point> {
    let behind = |&point: &Point| {
        let way = board.segment_at(point).unwrap().behind?;
        let next = board.layout().next(point, way).unwrap();
        let segment = board.segment_at(next).unwrap();
        assert_eq!((segment.ahead, segment.player), (Some(way.opposite()), player as u8));
        Some(next)
    };
    std::iter::successors(Some(board.snakes()[player].head()), behind).collect()
}

/// A small field, open or with scattered walls. `None` if it leaves no room to start.
fn any_layout() -> impl Strategy<Value = Option<Layout>> {
    let (size, players) = ((5..14_usize, 2..10_usize), 1..=2_usize);
    let open = (size.clone(), any::<bool>(), players.clone())
        .prop_map(|(size, wraps, players)| Some(Layout { wraps, ..Layout::open(size, players) }));
    let cells = vec(prop_oneof![17 => Just('.'), 3 => Just('#')], 14 * 10);
    let maze = (size, cells, players).prop_map(|((width, height), cells, players)| {
        let rows = Vec::from_iter(cells.chunks(width).take(height).map(String::from_iter));
        rows.join("\n").parse::<Maze>().ok()?.layout(players)
    });
    prop_oneof![3 => open, 7 => maze]
}

/// Takes a step, and checks it against the rules done the slow and obvious way.
fn check_step(board: &mut Board) {
    let before = board.clone();
    board.step();
    let layout = board.layout();
    let mut expected = Vec::new();
    for (player, snake) in before.snakes().iter().enumerate() {
        let heading = board.snakes()[player].heading;
        assert_ne!(heading, snake.heading.opposite());
        let head = layout.next(snake.head(), heading);
        let mut rest = body_of(&before, player);
        let growth = snake.growth + if head == before.food() { 3 } else { 0 };
        if growth == 0 {
            rest.pop_back();
        }
        expected.push((head, rest, growth.saturating_sub(1)));
    }
    for (player, (head, rest, growth)) in expected.iter().enumerate() {
        let crashes = head.is_none_or(|head| {
            expected.iter().any(|(_, rest, _)| rest.contains(&head))
                || expected.iter().filter(|(other, ..)| *other == Some(head)).count() > 1
        });
        let (snake, body) = (&board.snakes()[player], body_of(board, player));
        assert_eq!(snake.crash().is_some(), crashes);
        assert_eq!((snake.length(), Some(&snake.tail())), (body.len(), body.back()));
        if board.has_crash() {
            assert_eq!(body, body_of(&before, player));
        } else {
            assert!(body.iter().eq(head.iter().chain(rest)));
            assert_eq!(snake.growth, *growth);
        }
    }

    let occupied = layout.points().filter(|&point| board.segment_at(point).is_some()).count();
    assert_eq!(occupied, board.snakes().iter().map(|snake| snake.length()).sum::<usize>());
    let is_free =
        |point| layout.ground_at(point) == Ground::Fertile && board.segment_at(point).is_none();
    let bonus = |board: &Board| board.bonus().map(|bonus| bonus.at);
    assert!(board.food().into_iter().chain(bonus(board)).all(is_free));
    assert!(bonus(board).is_none() || bonus(board) != board.food());
    assert_eq!(board.food().is_some(), layout.points().any(is_free));

    let look = |board: &Board, point| {
        (board.segment_at(point), board.food() == Some(point), bonus(board) == Some(point))
    };
    for point in layout.points().filter(|&point| look(&before, point) != look(board, point)) {
        assert!(board.changed().contains(&point));
    }
}

#[test]
fn random_games_agree_with_a_plain_model() {
    let (crashes, full_boards) = (Cell::new(0), Cell::new(0));
    // The autopilot steers, but for a few steps at which a player turns at random.
    let slips = btree_map(0..300_u32, (0..2_usize, one_of(&Direction::ALL)), 0..12);
    for_all(600, (any_layout(), any::<u64>(), slips), |(layout, seed, slips)| {
        let Some(layout) = layout else { return };
        let mut board = Board::new(layout, START_LENGTH, seed);
        let (mut pilot, mut step) = (Autopilot::new(Method::Navigating, 1), 0);
        while !board.is_over() && !pilot.has_given_up(&board) {
            match slips.get(&step) {
                Some(&(player, way)) => board.steer(player % board.snakes().len(), way),
                None => pilot.steer(&mut board),
            }
            check_step(&mut board);
            step += 1;
        }
        crashes.update(|count| count + usize::from(board.has_crash()));
        full_boards.update(|count| count + usize::from(board.food().is_none()));
    });
    assert!(crashes.get() > 100 && full_boards.get() > 0, "{crashes:?}, {full_boards:?}");
}
