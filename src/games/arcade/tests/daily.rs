//! The daily game.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::{Played, keys_until, on};
use crate::dos::console::MAX_RUN_MS;
use crate::games::arcade::autopilot::{Autopilot, Method};
use crate::games::arcade::board::Event;
use crate::games::arcade::game::Game;
use crate::games::arcade::layout::{Direction, Ground, Point};
use crate::games::arcade::{FIELD_SIZE, Field, Setup, daily, day_of};

const DAY: Date = date(2027, 1, 2);

#[test]
fn the_day_changes_at_midnight_in_utc() {
    assert_eq!(day_of(1_798_847_999), date(2027, 1, 1));
    assert_eq!([1_798_848_000, 1_798_934_399].map(day_of), [DAY; 2]);
    assert_eq!([0, u32::MAX].map(day_of), [date(1970, 1, 1), date(2106, 2, 7)]);
}

#[test]
fn each_day_of_a_year_has_a_new_maze_with_no_trap_and_a_clear_start() {
    let mut seen = std::collections::HashSet::new();
    for day in DAY.series(1.day()).take(365) {
        let layout = on(Field::Daily(day)).lay_out(0).unwrap();
        assert_eq!((layout.width, layout.height), FIELD_SIZE);
        assert!(!layout.ground.contains(&Ground::Barren), "{}", daily::maze(day));
        let run = (0..6).try_fold(layout.starts[0], |at, _| layout.next(at, Direction::Right));
        assert!(run.is_some(), "{}", daily::maze(day));
        assert!(seen.insert(daily::maze(day)), "{day}");
    }
}

#[test]
fn food_follows_the_list_whoever_plays_and_skips_only_what_is_taken() {
    let setup = on(Field::Daily(DAY));
    let mut skips = 0;
    for (seed, method) in [(1, Method::Navigating), (2, Method::Foraging)] {
        let mut game = Game::new(&setup, seed).unwrap();
        let mut places = daily::places(DAY, game.board.layout()).into_iter();
        let mut pilot = Autopilot::new(method, 1);
        assert_eq!(game.board.food(), places.next());
        while game.board.meals() < 40 {
            pilot.steer(&mut game.board);
            if game.step().is_some() {
                break;
            }
            let board = &game.board;
            if board.snakes()[0].event == Event::Ate {
                for skipped in places.by_ref().take_while(|&place| Some(place) != board.food()) {
                    let has_bonus = board.bonus().is_some_and(|bonus| bonus.at == skipped);
                    assert!(board.segment_at(skipped).is_some() || has_bonus);
                    skips += 1;
                }
            }
        }
    }
    assert!(skips > 0);
}

/// Recordings of daily games depend on these.
#[test]
fn a_days_maze_and_food_never_change() {
    assert_eq!(daily::maze(DAY), include_str!("../../../../tests/samples/daily-2027-01-02.txt"));
    let places = daily::places(DAY, &on(Field::Daily(DAY)).lay_out(0).unwrap());
    assert_eq!(places[0], Point { x: 11, y: 17 });
}

#[test]
fn it_has_one_table_for_all_levels_and_its_tape_replays() {
    let setup = Setup { level: 5, ..on(Field::Daily(DAY)) };
    assert_eq!(setup.board().unwrap(), "daily-2027-01-02");
    let (keys, _) = keys_until(&setup, |game| game.board.meals() == 5);
    let played = Played::of(&setup, &keys, MAX_RUN_MS);
    played.assert_shows("Daily 2027-01-02");
    let top_row = |run: &Played| run.con.screen().row(0).to_vec();
    assert_eq!(top_row(&Played::replaying(&played.kept.tapes[0])), top_row(&played));
}
