mod autopilot;
mod files;
mod playing;
mod rules;
mod screens;

use super::autopilot::Autopilot;
use super::game::Game;
use super::layout::Direction;
use super::{Field, Setup, play};
use crate::scores::Score;
use crate::{Console, Stop};

const SEED: u32 = 1;

/// A finished headless run.
struct Run {
    con: Console,
    ending: Result<(), Stop>,
    saved: Vec<Score>,
}

impl Run {
    fn of(setup: &Setup, keys: &str, until: u64) -> Self {
        let mut con = Console::headless(keys.parse().unwrap(), SEED);
        con.stop_at(until);
        let mut saved = Vec::new();
        let ending = play(&mut con, setup, &mut |entry| entry.put_into(&mut saved));
        Self { con, ending, saved }
    }

    fn shows(&self, words: &str) -> bool {
        self.con.screen().text().contains(words)
    }

    #[track_caller]
    fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} in\n{}", self.con.screen().text());
    }

    /// The field cell in which `glyphs` first stand.
    #[track_caller]
    fn cell_of(&self, glyphs: &str) -> (usize, usize) {
        let text = self.con.screen().text();
        let found = text
            .lines()
            .skip(1)
            .enumerate()
            .find_map(|(y, row)| Some((row[..row.find(glyphs)?].chars().count() / 2, y)));
        found.unwrap_or_else(|| panic!("no {glyphs:?} in\n{text}"))
    }
}

fn on(field: Field) -> Setup {
    Setup { field, ..Setup::default() }
}

fn custom(maze: &str) -> Setup {
    on(Field::Custom(maze.parse().unwrap()))
}

/// The keys of a good player who starts at 0 and lets go once `done`, and the time of the last
/// step that was steered.
fn keys_until(setup: &Setup, done: impl Fn(&Game) -> bool) -> (String, u64) {
    let mut game = Game::new(setup, SEED).unwrap();
    let mut pilot = Autopilot::foraging();
    let (mut keys, mut now) = (String::new(), 0);
    loop {
        pilot.steer(&mut game.board);
        let outcome = game.step();
        for (snake, names) in game.board.snakes().iter().zip(KEY_NAMES) {
            let way = Direction::ALL.iter().position(|&way| way == snake.heading).unwrap();
            keys += &format!("{now} {}\n", names[way]);
        }
        if outcome.is_some() || done(&game) {
            return (keys, now);
        }
        now += u64::from(game.delay_ms);
    }
}

const KEY_NAMES: [[&str; 4]; 2] = [["Up", "Down", "Left", "Right"], ["w", "s", "a", "d"]];

/// A game that has scored, and the time at which the snake then runs into the wall.
fn keys_of_a_short_life(setup: &Setup) -> (String, u64) {
    let (keys, mut now) = keys_until(setup, |game| game.points[0] > 0);
    while !Run::of(setup, &keys, now).shows("xx") {
        now += 50;
    }
    (keys, now)
}
