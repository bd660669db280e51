//! The menu's items and options, and what keys do to them.

use jiff::civil::Date;

use super::high_scores::Cursor;
use super::options::{Row, Setting, Step};
use crate::apps::settings::{Mode, Settings};
use crate::dos::console::Key;
use crate::games::arcade::Setup;
use crate::games::scores::Scores;
use crate::games::{Game, GameName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Game(GameName),
    WriteProgram,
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

pub(super) const ENTRIES: [Entry; 13] = [
    entry(Item::Game(GameName::Arcade), "Arcade", 'A', "the full game"),
    entry(Item::Game(GameName::Ring), "Ring", 'R', "Turbo C"),
    entry(Item::Game(GameName::Linked), "Linked", 'L', "Windows console"),
    entry(Item::Game(GameName::Canvas), "Canvas", 'C', "numbered grid"),
    entry(Item::Game(GameName::Stamp), "Stamp", 'S', "time-stamp grid"),
    entry(Item::Game(GameName::Oled), "OLED", 'O', "STM32 display"),
    entry(Item::WriteProgram, "Write a program", 'W', ""),
    entry(Item::RunProgram, "Run a C program", 'p', ""),
    entry(Item::Compare, "Compare", 'm', "C beside Rust"),
    entry(Item::HighScores, "High scores", 'H', ""),
    entry(Item::Settings, "Settings", 't', "sound, keys"),
    entry(Item::Help, "Help", 'e', "F1"),
    entry(Item::Quit, "Quit", 'Q', "Esc"),
];

/// What can be clicked.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// An index into [`ENTRIES`].
    Entry(usize),
    Mode(Mode),
    Option {
        index: usize,
        step: Option<Step>,
    },
    Picture,
}

/// The ports whose C comes with the program.
const COMPARABLE: [GameName; 5] =
    [GameName::Ring, GameName::Linked, GameName::Canvas, GameName::Stamp, GameName::Oled];

/// The selection and the options, which last from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Menu {
    /// An index into [`ENTRIES`].
    pub(super) selected: usize,
    /// The option that has the focus, if the list does not.
    pub(super) focus: Option<usize>,
    pub(crate) settings: Settings,
    /// The date of the daily game.
    pub(super) today: Date,
    pub(super) compared: GameName,
    /// The high score whose recording is being played.
    pub(super) score_cursor: Option<Cursor>,
}

impl Menu {
    pub(crate) fn new(settings: Settings) -> Self {
        Self {
            selected: 0,
            focus: None,
            settings,
            today: Date::default(),
            compared: COMPARABLE[0],
            score_cursor: None,
        }
    }

    pub(super) fn entry(&self) -> &'static Entry {
        &ENTRIES[self.selected]
    }

    /// The arcade game that is chosen, with no scores to beat.
    pub(super) fn arcade(&self) -> Setup {
        self.settings.arcade(self.today)
    }

    pub(super) fn has_modes(&self) -> bool {
        self.entry().item == Item::Game(GameName::Arcade)
    }

    fn shown_settings(&self) -> &'static [Setting] {
        use Setting::*;
        match (self.entry().item, self.settings.mode) {
            (Item::Game(GameName::Arcade), Mode::Classic) => &[Level, Edges, Pilot],
            (Item::Game(GameName::Arcade), Mode::Campaign | Mode::Practice) => &[Maze, Level],
            (Item::Game(GameName::Arcade), Mode::Daily) => &[Level],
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
            return vec![Row {
                name: "Game",
                value: self.compared.about().name.into(),
                meaning: String::new(),
            }];
        }
        self.shown_settings().iter().map(|setting| setting.describe(&self.settings)).collect()
    }

    /// Returns the item that `key` opens, if any.
    pub(super) fn press(&mut self, key: Key) -> Option<Item> {
        let options = self.options().len();
        let step = Step::of(key);
        match (key, self.focus) {
            (Key::ENTER | Key::SPACE, _) => return Some(self.entry().item),
            (Key::ESC, None) => return Some(Item::Quit),
            (Key::F1, _) => return Some(Item::Help),
            (Key::ESC | Key::TAB | Key::SHIFT_TAB, Some(_)) => self.focus = None,
            (Key::TAB | Key::SHIFT_TAB, None) if options > 0 => self.focus = Some(0),
            (Key::UP | Key::DOWN, Some(focus)) => self.focus = Some(step.index(focus, options)),
            (Key::UP | Key::DOWN, None) => self.select(step.index(self.selected, ENTRIES.len())),
            (Key::HOME | Key::PAGE_UP, _) => self.select(0),
            (Key::END | Key::PAGE_DOWN, _) => self.select(ENTRIES.len() - 1),
            (Key::LEFT | Key::RIGHT, None) if self.has_modes() => {
                self.settings.choose(step.among(&Mode::ALL, &self.settings.mode));
            }
            (Key::LEFT | Key::RIGHT, focus) => self.change(focus.unwrap_or(0), step),
            _ => {
                self.select(entry_with_hot_key(key)?);
                return Some(self.entry().item);
            }
        }
        None
    }

    /// Returns the item that a click opens, if any. The first click on an entry chooses it, and the
    /// second opens it.
    pub(super) fn click(&mut self, target: Target) -> Option<Item> {
        match target {
            Target::Entry(index) if index != self.selected => self.select(index),
            Target::Entry(_) | Target::Picture => {
                self.focus = None;
                return Some(self.entry().item);
            }
            Target::Mode(mode) => {
                self.settings.choose(mode);
                self.focus = None;
            }
            Target::Option { index, step } => {
                self.focus = Some(index);
                if let Some(step) = step {
                    self.change(index, step);
                }
            }
        }
        None
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        self.focus = None;
    }

    fn change(&mut self, option: usize, step: Step) {
        if self.entry().item == Item::Compare {
            self.compared = step.among(&COMPARABLE, &self.compared);
        } else if let Some(setting) = self.shown_settings().get(option) {
            setting.change(&mut self.settings, step);
        }
    }

    pub(super) fn game(&self, game: GameName, scores: &Scores) -> Game {
        match game {
            GameName::Arcade => {
                let setup = self.arcade();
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

/// The index of the entry whose letter is on `key`, with or without Alt.
fn entry_with_hot_key(key: Key) -> Option<usize> {
    if key.modifiers().ctrl {
        return None;
    }
    let letter = key.physical()?;
    ENTRIES.iter().position(|entry| entry.hot_key.eq_ignore_ascii_case(&letter))
}
