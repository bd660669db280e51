//! The options that stand between `◄` and `►`: their values, what these mean, and their row.

use std::ops::RangeInclusive;

use crate::apps::settings::{MAX_ZOOM, Settings};
use crate::dos::render::Look;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::DELAY_TIME;
use crate::games::arcade::{Field, MAX_OPPONENTS, MAX_PLAYERS, SKILLS, maze_name};
use crate::tui::draw::{fill, text};
use crate::tui::targets::Targets;
use crate::{Console, Key};

pub(super) const SELECTED: u8 = on(BLACK, GREEN);
/// The column of a row's `◄`.
const VALUE_COLUMN: usize = 10;

/// Which way to go through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Back,
    Forward,
}

impl Step {
    pub(super) fn of(key: Key) -> Self {
        match key {
            Key::UP | Key::LEFT | Key::SHIFT_TAB => Self::Back,
            _ => Self::Forward,
        }
    }

    /// The index that follows `index` in a list of `count`, whose ends meet.
    pub(super) fn index(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }

    pub(super) fn number(self, number: usize, range: RangeInclusive<usize>) -> usize {
        range.start() + self.index(number - range.start(), range.end() + 1 - range.start())
    }

    pub(super) fn among<T: Clone + PartialEq>(self, values: &[T], value: &T) -> T {
        let index = values.iter().position(|known| known == value).unwrap_or(0);
        values[self.index(index, values.len())].clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Level,
    Edges,
    Pilot,
    Maze,
    Opponents,
    Skill,
    Players,
    MatchField,
    RingLevel,
    Language,
    Sound,
    Look,
    Zoom,
    Speed,
}

/// An option as it is shown.
pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) value: String,
    pub(super) meaning: String,
}

#[derive(Clone, Copy)]
pub(super) struct RowStyle {
    pub(super) marker: char,
    /// The colours of the words and of the value.
    pub(super) words: u8,
    pub(super) value: u8,
}

impl RowStyle {
    pub(super) const FOCUSED: Self = Self { marker: '»', words: SELECTED, value: SELECTED };
}

impl Setting {
    pub(super) fn change(self, all: &mut Settings, step: Step) {
        match self {
            Self::Level => all.level = step.number(all.level, 1..=DELAY_TIME.len()),
            Self::Edges => all.wrap = !all.wrap,
            Self::Pilot => all.autopilot = !all.autopilot,
            Self::Maze => all.maze = step.number(all.start(), 1..=all.reached),
            Self::Opponents => {
                let fewest = all.fewest_opponents();
                all.opponents = step.number(all.opponents.max(fewest), fewest..=MAX_OPPONENTS);
            }
            Self::Skill => all.skill = step.number(all.skill, 1..=SKILLS),
            Self::Players => all.players = step.number(all.players, 1..=MAX_PLAYERS),
            Self::MatchField => {
                all.match_field = step.among(&Field::BUILT_IN, &all.match_field);
            }
            Self::RingLevel => all.ring_level = step.number(all.ring_level, 1..=DELAY_TIME.len()),
            Self::Language => all.english = !all.english,
            Self::Sound => all.sound = !all.sound,
            Self::Look => all.look = step.among(&Look::ALL, &all.look),
            Self::Zoom => {
                let zooms = Vec::from_iter([None].into_iter().chain((1..=MAX_ZOOM).map(Some)));
                all.zoom = step.among(&zooms, &all.zoom);
            }
            Self::Speed => all.steady = !all.steady,
        }
    }

    pub(super) fn describe(self, all: &Settings) -> Row {
        let row = |name, value: &dyn ToString, meaning: &str| Row {
            name,
            value: value.to_string(),
            meaning: meaning.into(),
        };
        let level =
            |level: usize| row("Level", &level, &format!("{} ms a step", DELAY_TIME[level - 1]));
        let field = |field: &Field| {
            let meaning = match field {
                Field::Wrap => "open edges",
                Field::Mazes => "one each round",
                _ => "closed edges",
            };
            row("Field", &field.title(), meaning)
        };
        let keys = |player| all.controls.steering_legend(player);
        match self {
            Self::Level => level(all.level),
            Self::RingLevel => level(all.ring_level),
            Self::Edges => field(&all.classic_field()),
            Self::MatchField => field(&all.match_field),
            Self::Pilot if all.autopilot => row("Player", &"Auto", "sit and watch"),
            Self::Pilot => row("Player", &"You", &format!("{} or {}", keys(0), keys(1))),
            Self::Maze => {
                row("Maze", &format!("{}/{}", all.start(), all.reached), maze_name(all.start()))
            }
            Self::Opponents => {
                let names = ["just you two", "Cobra", "Cobra and Mamba", "and Adder too"];
                row("Rivals", &all.rivals(), names[all.rivals()])
            }
            Self::Skill => {
                row("Skill", &all.skill, ["sleepy", "hungry", "cuts you off"][all.skill - 1])
            }
            Self::Players if all.players == 1 => row("Players", &1, "you alone"),
            Self::Players => row("Players", &2, &format!("{} and {}", keys(0), keys(1))),
            Self::Language if all.english => row("Texts", &"English", "translated"),
            Self::Language => row("Texts", &"Chinese", "as published"),
            Self::Sound if all.sound => row("Sound", &"On", "the PC speaker"),
            Self::Sound => row("Sound", &"Off", "silence"),
            Self::Look => {
                let meaning = match all.look {
                    Look::Sharp => "square pixels",
                    Look::Crt => "a colour tube",
                    Look::Green | Look::Amber => "a monochrome tube",
                    Look::Paper => "dark on white",
                };
                row("Look", &all.look.name(), meaning)
            }
            Self::Zoom => match all.zoom {
                None => row("Zoom", &"Fit", "as large as fits"),
                Some(zoom) => row("Zoom", &zoom, "the window's size"),
            },
            Self::Speed if all.steady => row("Speed", &"Steady", "never changes"),
            Self::Speed => row("Speed", &"Rising", "with each meal"),
        }
    }
}

impl Row {
    /// Draws it in the first row of `area`. `target` names a click on the row, which may be on a step
    /// of its value.
    pub(super) fn draw<T: Copy>(
        &self,
        con: &mut Console,
        area: Rect,
        style: RowStyle,
        targets: &mut Targets<T>,
        target: impl Fn(Option<Step>) -> T,
    ) {
        let row = Rect::new(area.left, area.top, area.width(), 1);
        fill(con, row, style.words, ' ');
        text(con, row.left, row.top, style.words, &format!("{}{}", style.marker, self.name));
        let left = row.left + VALUE_COLUMN;
        let right = text(con, left, row.top, style.value, &format!("◄ {:^7} ►", self.value));
        text(con, right + 2, row.top, style.words, &self.meaning);
        targets.add(row, target(None));
        targets.add(Rect { left: left - 1, right: left + 2, ..row }, target(Some(Step::Back)));
        targets.add(Rect { left: left + 2, right: right + 1, ..row }, target(Some(Step::Forward)));
    }
}
