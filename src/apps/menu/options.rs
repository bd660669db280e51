//! The options that stand between `◄` and `►`: their values, what these mean, and their row.

use crate::Console;
use crate::apps::settings::{MAX_ZOOM, Settings};
use crate::dos::render::Look;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::DELAY_TIME;
use crate::games::arcade::{Field, MAX_OPPONENTS, MAX_PLAYERS, SKILLS, maze_name};
use crate::tui::widgets::{fill, text};

pub(super) const SELECTED: u8 = on(BLACK, GREEN);
/// The columns of a row's `◄` and `►`.
const ARROWS: [usize; 2] = [10, 20];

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

/// An option's name, its value, and what the value means.
pub(super) type Row = (&'static str, String, String);

impl Setting {
    pub(super) fn change(self, all: &mut Settings, forward: bool) {
        let step = |value, first, last| first + cycle(value - first, last + 1 - first, forward);
        match self {
            Self::Level => all.level = step(all.level, 1, DELAY_TIME.len()),
            Self::Edges => all.wrap ^= true,
            Self::Pilot => all.autopilot ^= true,
            Self::Maze => all.maze = step(all.maze.min(all.reached), 1, all.reached),
            Self::Opponents => {
                let fewest = all.fewest_opponents();
                all.opponents = step(all.opponents.max(fewest), fewest, MAX_OPPONENTS);
            }
            Self::Skill => all.skill = step(all.skill, 1, SKILLS),
            Self::Players => all.players = step(all.players, 1, MAX_PLAYERS),
            Self::MatchField => {
                all.match_field = next_of(&Field::BUILT_IN, &all.match_field, forward);
            }
            Self::RingLevel => all.ring_level = step(all.ring_level, 1, DELAY_TIME.len()),
            Self::Language => all.english ^= true,
            Self::Sound => all.sound ^= true,
            Self::Look => all.look = next_of(&Look::ALL, &all.look, forward),
            Self::Zoom => {
                all.zoom = Some(step(all.zoom.unwrap_or(0), 0, MAX_ZOOM)).filter(|&zoom| zoom > 0);
            }
            Self::Speed => all.steady ^= true,
        }
    }

    pub(super) fn describe(self, all: &Settings) -> Row {
        let row =
            |name, value: &dyn ToString, meaning: &str| (name, value.to_string(), meaning.into());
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
        let arcade = all.arcade();
        match self {
            Self::Level => level(all.level),
            Self::RingLevel => level(all.ring_level),
            Self::Edges | Self::MatchField => field(&arcade.field),
            Self::Pilot if all.autopilot => row("Player", &"Auto", "sit and watch"),
            Self::Pilot => row("Player", &"You", &format!("{} or {}", keys(0), keys(1))),
            Self::Maze => {
                row("Maze", &format!("{}/{}", arcade.start, all.reached), maze_name(arcade.start))
            }
            Self::Opponents => {
                let names = ["just you two", "Cobra", "Cobra and Mamba", "and Adder too"];
                row("Rivals", &arcade.opponents, names[arcade.opponents])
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

/// Draws an option in the first row of `area`. `colors` are for the words and for the value.
pub(super) fn draw(con: &mut Console, area: Rect, option: &Row, focused: bool, colors: [u8; 2]) {
    let (name, value, meaning) = option;
    let (marker, [plain, bright]) = if focused { ('»', [SELECTED; 2]) } else { (' ', colors) };
    fill(con, Rect::new(area.left, area.top, area.width(), 1), plain, ' ');
    text(con, area.left, area.top, plain, &format!("{marker}{name}"));
    let column = text(con, area.left + ARROWS[0], area.top, bright, &format!("◄ {value:^7} ►"));
    text(con, column + 2, area.top, plain, meaning);
}

/// For a click `offset` columns into an option's row: whether it steps the value forwards or back,
/// or `None` if it does neither.
pub(super) fn clicked_way(offset: usize) -> Option<bool> {
    let [back, forward] = ARROWS;
    (back - 1..=forward + 1).contains(&offset).then_some(offset > back + 1)
}

pub(super) fn cycle(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

pub(super) fn next_of<T: Clone + PartialEq>(values: &[T], value: &T, forward: bool) -> T {
    let index = values.iter().position(|known| known == value).unwrap_or(0);
    values[cycle(index, values.len(), forward)].clone()
}
