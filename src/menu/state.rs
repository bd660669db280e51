//! The menu's items and options, and what keys do to them.

use crate::console::Key;
use crate::games::arcade::{Field, Setup};
use crate::games::{DELAY_TIME, Game, GameName, ring};
use crate::scores::Scores;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Game(GameName),
    Compare,
    HighScores,
    Help,
    Quit,
}

pub(super) struct Entry {
    pub(super) item: Item,
    pub(super) label: &'static str,
    /// A letter of the label.
    pub(super) hot_key: char,
    pub(super) hint: &'static str,
}

const fn entry(item: Item, label: &'static str, hot_key: char, hint: &'static str) -> Entry {
    Entry { item, label, hot_key, hint }
}

pub(super) const ENTRIES: [Entry; 10] = [
    entry(Item::Game(GameName::Arcade), "Arcade", 'A', "the full game"),
    entry(Item::Game(GameName::Ring), "Ring", 'R', "Turbo C"),
    entry(Item::Game(GameName::Linked), "Linked", 'L', "Windows console"),
    entry(Item::Game(GameName::Canvas), "Canvas", 'C', "numbered grid"),
    entry(Item::Game(GameName::Stamp), "Stamp", 'S', "time-stamp grid"),
    entry(Item::Game(GameName::Oled), "OLED", 'O', "STM32 display"),
    entry(Item::Compare, "Compare", 'm', "C beside Rust"),
    entry(Item::HighScores, "High scores", 'H', ""),
    entry(Item::Help, "Help", 'e', "F1"),
    entry(Item::Quit, "Quit", 'Q', "Esc"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Level,
    Field,
    Players,
    Speed,
    RingLevel,
    Language,
    Compared,
}

/// The ports whose C comes with the program.
const COMPARABLE: [GameName; 2] = [GameName::Ring, GameName::Linked];
/// Each choice of players: how many, and whether the autopilot steers.
const LINE_UPS: [(usize, bool); 3] = [(1, false), (2, false), (1, true)];

/// The selection and the options, which last from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// An index into [`ENTRIES`].
    pub(super) selected: usize,
    /// The option that has the focus, if the list does not.
    pub(super) focus: Option<usize>,
    pub(super) arcade: Setup,
    ring_level: usize,
    english: bool,
    compared: GameName,
}

impl Default for State {
    fn default() -> Self {
        Self {
            selected: 0,
            focus: None,
            arcade: Setup::default(),
            ring_level: ring::DEFAULT_LEVEL,
            english: false,
            compared: COMPARABLE[0],
        }
    }
}

impl State {
    pub(super) fn entry(&self) -> &'static Entry {
        &ENTRIES[self.selected]
    }

    pub(super) fn settings(&self) -> &'static [Setting] {
        use Setting::*;
        match self.entry().item {
            Item::Game(GameName::Arcade) => &[Level, Field, Players, Speed],
            Item::Game(GameName::Ring) => &[RingLevel],
            Item::Game(GameName::Linked) => &[Language],
            Item::Compare => &[Compared],
            _ => &[],
        }
    }

    /// Returns the item that `key` opens, if any.
    pub(super) fn press(&mut self, key: Key) -> Option<Item> {
        let (settings, last) = (self.settings().len(), ENTRIES.len() - 1);
        match (key, self.focus) {
            (Key::ENTER | Key::SPACE, _) => return Some(self.entry().item),
            (Key::ESC, None) => return Some(Item::Quit),
            _ if key == Key::function(1) => return Some(Item::Help),
            (Key::ESC | Key::TAB | Key::SHIFT_TAB, Some(_)) => self.focus = None,
            (Key::TAB | Key::SHIFT_TAB, None) => self.focus = (settings > 0).then_some(0),
            (Key::UP, Some(focus)) => self.focus = Some(cycle(focus, settings, false)),
            (Key::DOWN, Some(focus)) => self.focus = Some(cycle(focus, settings, true)),
            (Key::UP, None) => self.select(cycle(self.selected, ENTRIES.len(), false)),
            (Key::DOWN, None) => self.select(cycle(self.selected, ENTRIES.len(), true)),
            (Key::HOME | Key::PAGE_UP, _) => self.select(0),
            (Key::END | Key::PAGE_DOWN, _) => self.select(last),
            (Key::LEFT | Key::RIGHT, focus) => {
                self.change(*self.settings().get(focus.unwrap_or(0))?, key == Key::RIGHT);
            }
            _ => {
                let letter = key.physical().filter(|_| !key.ch.is_control() || key.ch == '\0')?;
                let is_hot = |entry: &Entry| entry.hot_key.eq_ignore_ascii_case(&letter);
                self.select(ENTRIES.iter().position(is_hot)?);
                return Some(self.entry().item);
            }
        }
        None
    }

    fn select(&mut self, index: usize) {
        (self.selected, self.focus) = (index, None);
    }

    fn change(&mut self, setting: Setting, forward: bool) {
        let arcade = &mut self.arcade;
        match setting {
            Setting::Level => arcade.level = next_level(arcade.level, forward),
            Setting::Field => arcade.field = next_of(&Field::BUILT_IN, &arcade.field, forward),
            Setting::Players => {
                (arcade.players, arcade.autopilot) =
                    next_of(&LINE_UPS, &(arcade.players, arcade.autopilot), forward);
            }
            Setting::Speed => arcade.steady = !arcade.steady,
            Setting::RingLevel => self.ring_level = next_level(self.ring_level, forward),
            Setting::Language => self.english = !self.english,
            Setting::Compared => self.compared = next_of(&COMPARABLE, &self.compared, forward),
        }
    }

    /// An option's name, its value, and what the value means.
    pub(super) fn describe(&self, setting: Setting) -> (&'static str, String, String) {
        let level = |level: usize| {
            ("Level", level.to_string(), format!("{} ms a step", DELAY_TIME[level - 1]))
        };
        let arcade = &self.arcade;
        let (name, value, meaning) = match setting {
            Setting::Level => return level(arcade.level),
            Setting::RingLevel => return level(self.ring_level),
            Setting::Field => match &arcade.field {
                field @ Field::Wrap => ("Field", field.title(), "open edges"),
                field @ Field::Mazes => ("Field", field.title(), "the campaign"),
                field => ("Field", field.title(), "closed edges"),
            },
            Setting::Players if arcade.autopilot => ("Players", "Auto", "sit and watch"),
            Setting::Players if arcade.players == 1 => ("Players", "1", "arrows or WASD"),
            Setting::Players => ("Players", "2", "one keyboard"),
            Setting::Speed if arcade.steady => ("Speed", "Steady", "never changes"),
            Setting::Speed => ("Speed", "Rising", "with each meal"),
            Setting::Language if self.english => ("Texts", "English", "translated"),
            Setting::Language => ("Texts", "Chinese", "as published"),
            Setting::Compared => ("Game", self.compared.about().name, ""),
        };
        (name, value.to_owned(), meaning.to_owned())
    }

    /// The game that the preview plays.
    pub(super) fn previewed(&self) -> Setup {
        let Setup { field, players, .. } = match self.entry().item {
            Item::Game(GameName::Arcade) => self.arcade.clone(),
            _ => Setup::default(),
        };
        Setup { field, players, ..Setup::default() }
    }

    pub(super) fn compared(&self) -> GameName {
        self.compared
    }

    pub(super) fn game(&self, game: GameName, scores: &Scores) -> Game {
        match game {
            GameName::Arcade => {
                Game::Arcade(Setup { table: self.arcade.table_in(scores), ..self.arcade.clone() })
            }
            GameName::Ring => Game::Ring { level: self.ring_level },
            GameName::Linked => Game::Linked { english: self.english },
            GameName::Canvas => Game::Canvas,
            GameName::Stamp => Game::Stamp,
            GameName::Oled => Game::Oled,
        }
    }
}

fn cycle(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

pub(super) fn next_level(level: usize, forward: bool) -> usize {
    cycle(level - 1, DELAY_TIME.len(), forward) + 1
}

fn next_of<T: Clone + PartialEq>(values: &[T], value: &T, forward: bool) -> T {
    let index = values.iter().position(|known| known == value).unwrap_or(0);
    values[cycle(index, values.len(), forward)].clone()
}
