//! The menu's items and options, and what keys do to them.

use super::high_scores::Cursor;
use super::options::{Row, Setting, cycle, next_of};
use crate::apps::settings::{Mode, Settings};
use crate::dos::console::Key;
use crate::games::arcade::Setup;
use crate::games::scores::Scores;
use crate::games::{Game, GameName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Game(GameName),
    RunProgram,
    Compare,
    HighScores,
    Settings,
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

pub(super) const ENTRIES: [Entry; 12] = [
    entry(Item::Game(GameName::Arcade), "Arcade", 'A', "the full game"),
    entry(Item::Game(GameName::Ring), "Ring", 'R', "Turbo C"),
    entry(Item::Game(GameName::Linked), "Linked", 'L', "Windows console"),
    entry(Item::Game(GameName::Canvas), "Canvas", 'C', "numbered grid"),
    entry(Item::Game(GameName::Stamp), "Stamp", 'S', "time-stamp grid"),
    entry(Item::Game(GameName::Oled), "OLED", 'O', "STM32 display"),
    entry(Item::RunProgram, "Run a C program", 'p', ""),
    entry(Item::Compare, "Compare", 'm', "C beside Rust"),
    entry(Item::HighScores, "High scores", 'H', ""),
    entry(Item::Settings, "Settings", 't', "sound, keys"),
    entry(Item::Help, "Help", 'e', "F1"),
    entry(Item::Quit, "Quit", 'Q', "Esc"),
];

/// The ports whose C comes with the program.
const COMPARABLE: [GameName; 2] = [GameName::Ring, GameName::Linked];

/// The selection and the options, which last from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// An index into [`ENTRIES`].
    pub(super) selected: usize,
    /// The option that has the focus, if the list does not.
    pub(super) focus: Option<usize>,
    pub(crate) settings: Settings,
    pub(super) compared: GameName,
    /// The high score whose recording is being played.
    pub(super) score_cursor: Option<Cursor>,
}

impl State {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { selected: 0, focus: None, settings, compared: COMPARABLE[0], score_cursor: None }
    }

    pub(super) fn entry(&self) -> &'static Entry {
        &ENTRIES[self.selected]
    }

    pub(super) fn has_modes(&self) -> bool {
        self.entry().item == Item::Game(GameName::Arcade)
    }

    fn shown_settings(&self) -> &'static [Setting] {
        use Setting::*;
        match (self.entry().item, self.settings.mode) {
            (Item::Game(GameName::Arcade), Mode::Classic) => &[Level, Edges, Pilot],
            (Item::Game(GameName::Arcade), Mode::Campaign | Mode::Practice) => &[Maze, Level],
            (Item::Game(GameName::Arcade), Mode::Match) => {
                &[Opponents, Skill, Players, MatchField, Level]
            }
            (Item::Game(GameName::Ring), _) => &[RingLevel],
            (Item::Game(GameName::Linked), _) => &[Language],
            _ => &[],
        }
    }

    /// The options of the chosen item.
    pub(super) fn options(&self) -> Vec<Row> {
        if self.entry().item == Item::Compare {
            return vec![("Game", self.compared.about().name.into(), String::new())];
        }
        self.shown_settings().iter().map(|setting| setting.describe(&self.settings)).collect()
    }

    /// Returns the item that `key` opens, if any.
    pub(super) fn press(&mut self, key: Key) -> Option<Item> {
        let (settings, last) = (self.options().len(), ENTRIES.len() - 1);
        match (key, self.focus) {
            (Key::ENTER | Key::SPACE, _) => return Some(self.entry().item),
            (Key::ESC, None) => return Some(Item::Quit),
            (Key::F1, _) => return Some(Item::Help),
            (Key::ESC | Key::TAB | Key::SHIFT_TAB, Some(_)) => self.focus = None,
            (Key::TAB | Key::SHIFT_TAB, None) => self.focus = (settings > 0).then_some(0),
            (Key::UP, Some(focus)) => self.focus = Some(cycle(focus, settings, false)),
            (Key::DOWN, Some(focus)) => self.focus = Some(cycle(focus, settings, true)),
            (Key::UP, None) => self.select(cycle(self.selected, ENTRIES.len(), false)),
            (Key::DOWN, None) => self.select(cycle(self.selected, ENTRIES.len(), true)),
            (Key::HOME | Key::PAGE_UP, _) => self.select(0),
            (Key::END | Key::PAGE_DOWN, _) => self.select(last),
            (Key::LEFT | Key::RIGHT, None) if self.has_modes() => {
                self.settings.choose(next_of(&Mode::ALL, &self.settings.mode, key == Key::RIGHT));
            }
            (Key::LEFT | Key::RIGHT, focus) => self.change(focus.unwrap_or(0), key == Key::RIGHT),
            _ => {
                let letter = key.physical().filter(|_| !key.ch.is_control() || key.ch == '\0')?;
                let is_hot = |entry: &Entry| entry.hot_key.eq_ignore_ascii_case(&letter);
                self.select(ENTRIES.iter().position(is_hot)?);
                return Some(self.entry().item);
            }
        }
        None
    }

    pub(super) fn select(&mut self, index: usize) {
        (self.selected, self.focus) = (index, None);
    }

    pub(super) fn change(&mut self, option: usize, forward: bool) {
        if self.entry().item == Item::Compare {
            self.compared = next_of(&COMPARABLE, &self.compared, forward);
        } else if let Some(setting) = self.shown_settings().get(option) {
            setting.change(&mut self.settings, forward);
        }
    }

    pub(super) fn game(&self, game: GameName, scores: &Scores) -> Game {
        match game {
            GameName::Arcade => {
                let setup = self.settings.arcade();
                Game::Arcade(Setup { table: setup.table_in(scores), ..setup })
            }
            GameName::Ring => Game::Ring { level: self.settings.ring_level },
            GameName::Linked => Game::Linked { english: self.settings.english },
            GameName::Canvas => Game::Canvas,
            GameName::Stamp => Game::Stamp,
            GameName::Oled => Game::Oled,
        }
    }
}
