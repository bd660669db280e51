//! The built-in scripts: between them they eat, turn, die and win, and meet each game's quirks.

use crate::KeyScript;
use crate::dos::console::Key;
use crate::games::pilot::Order::{Eat, Straight, Tap, Turn};
use crate::games::pilot::{self, Order};
use crate::games::{Game, GameName};

enum Plan {
    /// Where the food matters, a pilot finds the keys. After its orders comes a key for each prompt.
    Flown(&'static [Order], &'static str),
    /// The autopilot's game.
    WholeGame,
    /// Lines of a key script, joined by semicolons.
    Fixed(&'static str),
}

use Plan::{Fixed, Flown, WholeGame};

const F3: Order = Tap(Key::function(3));
const F4: Order = Tap(Key::function(4));
const SPACE: Order = Tap(Key::SPACE);
const ESC: Order = Tap(Key::ESC);
const Q: Order = Tap(Key { scan: 0x10, ch: 'q' });
const BITE: &[Order] = &[Eat(3), Turn(1), Turn(1), Turn(1)];
const REVERSE: &[Order] = &[Eat(1), Turn(2)];

const RING: &[(&str, Plan)] = &[
    ("eat until the ring is full", Flown(&[Eat(16)], "\r\r")),
    ("eat, then bite itself", Flown(BITE, "\r\r")),
    ("eat, then reverse", Flown(REVERSE, "\r\r")),
    ("enter the tail's cell", Fixed("500 Enter; 600 Down; 900 Left; 1200 Up; 2500 Enter")),
    (
        "several keys in one step",
        Fixed("500 Enter; 600 Down; 610 x; 620 Right; 2500 Esc; 3500 Enter"),
    ),
    ("leave by the top", Fixed("500 Enter; 600 Up; 2000 Esc; 3000 Enter")),
    // Only on seed 1. The third meal then finds the tail at column 7 of row 16.
    (
        "eat with the tail below the field",
        Fixed(
            "500 Enter; 3600 Down; 4200 Right; 5100 Down; 8100 Left; 11100 Down; 12000 Left; \
             12300 Up; 14400 Right; 14700 Down; 15600 Esc; 16500 Enter",
        ),
    ),
    ("leave by the left", Fixed("500 Enter; 600 Down; 900 Left; 3500 Esc; 4500 Enter")),
    ("leave by the bottom", Fixed("500 Enter; 600 Down; 9000 Esc; 10000 Enter")),
    ("leave by the right", Fixed("500 Enter; 25000 Esc; 26000 Enter")),
];

const ONE_GAME: &str = "\r\rn\r";
const LINKED: &[(&str, Plan)] = &[
    (
        "eat, pause, hit a wall",
        Flown(&[Eat(2), F3, F3, Eat(2), SPACE, Straight, SPACE, Turn(2)], ONE_GAME),
    ),
    ("eat, then bite itself", Flown(BITE, ONE_GAME)),
    ("quit, play again, quit", Flown(&[ESC, Straight, ESC], "\r\ry\r\r\rn\r")),
    (
        "follow the tail",
        Flown(&[Eat(1), Turn(1), Turn(1), Straight, Turn(1), Turn(1), Straight], ONE_GAME),
    ),
    ("go faster than it can", Flown(&[F3, F3, F3, F3, F3, Eat(1), ESC], ONE_GAME)),
    ("go slower than it can", Flown(&[F4, F4, F4, F4, F4, Eat(1), ESC], ONE_GAME)),
    (
        "several keys in one step",
        Fixed("0 Enter; 0 Enter; 100 F3; 110 Left; 120 Down; 9000 n; 9000 Enter"),
    ),
    ("hit the top", Fixed("0 Enter; 0 Enter; 100 Up; 9000 n; 9000 Enter")),
    ("hit the bottom", Fixed("0 Enter; 0 Enter; 100 Down; 9000 n; 9000 Enter")),
    ("hit the right", Fixed("0 Enter; 0 Enter; 9000 n; 9000 Enter")),
];

const STAMP: &[(&str, Plan)] = &[
    ("eat, pause, hit a wall", Flown(&[Eat(5), Q, Straight, Q], "")),
    ("eat, then bite itself", Flown(BITE, "")),
    ("eat, then reverse", Flown(REVERSE, "")),
    ("enter the tail's cell", Fixed("500 w; 700 d; 900 s")),
    ("several keys in one step", Fixed("100 s; 110 Up; 120 a")),
    ("hit the top", Fixed("100 w")),
    ("hit the bottom", Fixed("100 s")),
    ("hit the right", Fixed("100 s; 300 d")),
];

const OLED: &[(&str, Plan)] = &[
    ("eat until it wins", WholeGame),
    (
        "eat, bite itself, start again",
        Flown(&[Eat(5), Turn(1), Turn(1), Turn(1), Straight, Eat(1), ESC], "\r"),
    ),
    ("cross every edge", Fixed("3500 Up; 4900 Left; 8500 Down; 9900 Esc")),
    ("reverse", Fixed("300 Left; 700 Up; 900 Down; 1500 Esc")),
    ("several keys in one step", Fixed("300 Up; 310 x; 320 Left; 1500 Esc")),
];

const CANVAS: &[(&str, Plan)] = &[("move to the border", Fixed(""))];

/// The keys of a port's fullest game.
pub(crate) fn demonstration(game: &Game, seed: u32) -> KeyScript {
    scripts(game, seed).next().map(|(_, script)| script).unwrap_or_default()
}

/// Each script with what it sets out to do. The first is the fullest game.
pub(super) fn scripts(game: &Game, seed: u32) -> impl Iterator<Item = (&'static str, KeyScript)> {
    let plans = match game.name() {
        GameName::Ring => RING,
        GameName::Linked => LINKED,
        GameName::Stamp => STAMP,
        GameName::Canvas => CANVAS,
        GameName::Oled => OLED,
        GameName::Arcade => &[],
    };
    plans.iter().map(move |(name, plan)| match plan {
        Flown(orders, answers) => (*name, pilot::fly(game, seed, orders, answers)),
        WholeGame => (*name, pilot::whole_game(game, seed)),
        Fixed(keys) => {
            (*name, keys.replace(';', "\n").parse().expect("a built-in script is valid"))
        }
    })
}
