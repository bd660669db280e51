mod autopilot;
mod board;
mod campaign;
mod daily;
mod files;
mod matches;
mod playing;
mod recordings;
mod screens;
mod tunes;

use super::autopilot::Autopilot;
use super::game::Game;
use super::layout::Direction;
use super::{Ending, Field, ScoreSink, Setup, Tape, play};
use crate::games::scores::{Entry, Score};
use crate::{Console, Stop};

const SEED: u32 = 1;

/// All that a game has asked to keep.
#[derive(Default)]
struct Kept {
    table: Vec<Score>,
    /// Each score as it came, with what it was saved as before.
    entries: Vec<(Score, Option<Score>)>,
    tapes: Vec<Tape>,
    reached: Vec<usize>,
    gifs: Vec<Tape>,
}

impl ScoreSink for Kept {
    fn score(&mut self, _: &str, entry: Entry, tape: Option<&Tape>) {
        self.entries.push((entry.score.clone(), entry.draft.clone()));
        self.tapes.extend(entry.put_into(&mut self.table).and(tape.cloned()));
    }

    fn maze_reached(&mut self, number: usize) {
        self.reached.push(number);
    }

    fn gif(&mut self, tape: &Tape, _: &mut Console) -> Result<(), Stop> {
        self.gifs.push(tape.clone());
        Ok(())
    }
}

/// A finished headless run.
struct Played {
    con: Console,
    ending: Result<Ending, Stop>,
    kept: Kept,
}

impl Played {
    fn of(setup: &Setup, keys: &str, until: u64) -> Self {
        Self::seeded(setup, SEED, keys, until)
    }

    fn seeded(setup: &Setup, seed: u32, keys: &str, until: u64) -> Self {
        let mut con = Console::headless(keys.parse().unwrap(), seed);
        con.stop_at(until);
        let mut kept = Kept::default();
        let ending = play(&mut con, setup, &mut kept);
        Self { con, ending, kept }
    }

    fn replaying(tape: &Tape) -> Self {
        Self::seeded(&tape.setup, tape.seed, &tape.script(), tape.end())
    }

    fn shows(&self, words: &str) -> bool {
        self.con.screen().text().contains(words)
    }

    #[track_caller]
    fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} in\n{}", self.con.screen().text());
    }

    /// The cell of the only head.
    fn head(&self) -> (usize, usize) {
        let field = String::from_iter(self.con.screen().text().lines().take(23));
        self.cell_of(
            ["°►", "◄°", "°°", "oo"].into_iter().find(|face| field.contains(face)).unwrap(),
        )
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

fn with_scores(setup: Setup) -> Setup {
    let table = [("VIPER", 1240), ("Cobra", 620), ("Boa", 80)];
    Setup { table: table.map(|(name, points)| Score::new(name, points)).into(), ..setup }
}

fn has_an_old_bonus(game: &Game) -> bool {
    game.board.snakes()[0].length() > 20
        && game.board.bonus().is_some_and(|bonus| bonus.steps_left < 42)
}

fn custom(maze: &str) -> Setup {
    on(Field::Custom(maze.parse().unwrap()))
}

/// The keys of a good player who starts at 0 and lets go once `done`, and the time of the last
/// step that was steered.
fn keys_until(setup: &Setup, done: impl Fn(&Game) -> bool) -> (String, u64) {
    keys_from(Game::new(setup, SEED).unwrap(), 0, done)
}

/// The same for a board that starts at `now`.
fn keys_from(mut game: Game, mut now: u64, done: impl Fn(&Game) -> bool) -> (String, u64) {
    let setup = game.setup;
    let mut pilot = Autopilot::new(setup.rules.autopilot, setup.players);
    let mut keys = String::new();
    loop {
        pilot.steer(&mut game.board);
        let outcome = game.step();
        for (snake, names) in game.board.snakes().iter().zip(KEY_NAMES).take(setup.players) {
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
    while !Played::of(setup, &keys, now).shows("xx") {
        now += 50;
    }
    (keys, now)
}
