//! What the guide says. A line must fit the width of its port's screen.

use super::progress::{Phase, Player, Progress};
use crate::Key;
use crate::games::field::{Fate, Field, Heading};
use crate::games::pilot::MEALS_WITH_NO_WIN;
use crate::games::{GameName, steering};
use crate::tui::key_bar::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Calm,
    Alarm,
    Triumph,
}

#[derive(Debug)]
pub(super) struct Advice {
    pub(super) mood: Mood,
    pub(super) headline: String,
    pub(super) detail: String,
}

fn calm(headline: &str, detail: &str) -> Advice {
    Advice { mood: Mood::Calm, headline: headline.to_owned(), detail: detail.to_owned() }
}

pub(super) fn advice(progress: &Progress) -> Advice {
    let game = progress.game.name();
    match (progress.phase, progress.player) {
        (Phase::Over | Phase::Finished, _) => ending(progress),
        (_, Player::Autopilot) => autopilot(game),
        (_, Player::Recording) if progress.is_held => {
            calm("The recording has ended", "Press any key to leave.")
        }
        (_, Player::Recording) => calm("A recording is playing", game.about().summary),
        (Phase::Before, _) => beginning(progress),
        (Phase::Paused, _) if game == GameName::Stamp => calm("Paused", "Press q to go on."),
        (Phase::Paused, _) => calm("Paused", "Press Space to go on."),
        (Phase::Playing, _) if progress.is_held => {
            calm("Press any key when you are ready", rules(game).1)
        }
        (Phase::Playing, _) => playing(progress),
    }
}

fn beginning(progress: &Progress) -> Advice {
    match progress.game.name() {
        GameName::Ring if progress.is_leaving_unplayed() => {
            calm("Press Enter to leave", "To play after all, press an arrow and then Enter.")
        }
        GameName::Ring => calm(
            "Press Enter to start",
            "Steer with the arrows and eat the @. Never turn straight back.",
        ),
        GameName::Linked => calm(
            "Press Enter to go on",
            "Two pages come before the game. Then steer with the arrows, and eat the stars.",
        ),
        game => playing_by_the_rules(game),
    }
}

/// The aim of a game, and what to mind.
fn rules(game: GameName) -> (&'static str, &'static str) {
    match game {
        GameName::Ring | GameName::Arcade => {
            ("Eat the @", "Each meal makes the snake 3 longer. Fill the ring to win.")
        }
        GameName::Linked => (
            "Eat the stars",
            "Steer with the arrows, and avoid the walls and your own body. More speed scores more.",
        ),
        GameName::Canvas => (
            "This one plays itself",
            "It was published before its author added steering, so it only moves right.",
        ),
        GameName::Stamp => (
            "Eat the @",
            "Steer with w, a, s and d. Avoid the walls, and never turn straight back.",
        ),
        GameName::Oled => (
            "Eat the square with the large hole",
            "Steer with the arrows. The edges wrap round, and 29 meals win.",
        ),
    }
}

fn playing_by_the_rules(game: GameName) -> Advice {
    let (aim, detail) = rules(game);
    calm(aim, detail)
}

fn playing(progress: &Progress) -> Advice {
    let game = progress.game.name();
    if game == GameName::Ring
        && let Some(field) = &progress.field
        && !field.contains(field.head)
    {
        return astray(field);
    }
    if game == GameName::Stamp && progress.last_key.is_some_and(is_meant_to_steer_stamp) {
        let detail = "The original knows no arrows and no capitals, and each one costs it time.";
        return Advice { mood: Mood::Alarm, ..calm("Steer with w, a, s and d", detail) };
    }
    playing_by_the_rules(game)
}

fn is_meant_to_steer_stamp(key: Key) -> bool {
    let is_arrow = Heading::CLOCKWISE.iter().any(|heading| heading.arrow() == key);
    is_arrow || matches!(key.char(), Some('W' | 'A' | 'S' | 'D'))
}

fn astray(field: &Field) -> Advice {
    let is_from_neck = |heading: &Heading| {
        field.snake.get(1).is_some_and(|&neck| heading.step_from(neck) == field.head)
    };
    let heading = Heading::CLOCKWISE.into_iter().find(is_from_neck).unwrap_or(Heading::Right);
    let key = |turn: Heading| ["↑ Up", "→ Right", "↓ Down", "← Left"][turn as usize];
    let headline = match steering::way_back(field, heading)[..] {
        [] => "Keep going: this leads back".to_owned(),
        [turn] => format!("Press {} to come back", key(turn)),
        [first, second, ..] => format!("Press {}, then {}, to come back", key(first), key(second)),
    };
    let detail = "The snake has left the field: the original has no walls.".to_owned();
    Advice { mood: Mood::Alarm, headline, detail }
}

fn autopilot(game: GameName) -> Advice {
    let detail = match game {
        GameName::Linked | GameName::Stamp => {
            format!("This game has no win, so it stops after {MEALS_WITH_NO_WIN} meals.")
        }
        _ => "It plays to win, with the keys that you would press.".to_owned(),
    };
    calm("The autopilot is playing", &detail)
}

fn ending(progress: &Progress) -> Advice {
    let game = progress.game.name();
    let (mood, headline) = match (progress.fate(), game) {
        (Fate::Won, GameName::Ring) => (Mood::Triumph, "A win: the snake has outgrown its ring"),
        (Fate::Won, GameName::Linked) => (Mood::Triumph, "A win: the snake fills the field"),
        (Fate::Won, _) => (Mood::Triumph, "A win: 29 meals, which is all that its memory held"),
        (Fate::Quit, _) => (Mood::Calm, "The game was ended with Esc"),
        (Fate::HitWall, GameName::Canvas) => (Mood::Calm, "That is all: its head is in the border"),
        (Fate::HitWall, _) => (Mood::Alarm, "Game over: the snake hit the wall"),
        (Fate::BitItself, _) => (Mood::Alarm, "Game over: the snake ran into itself"),
        (Fate::Reversed, _) => {
            (Mood::Alarm, "Game over: the snake turned straight back into itself")
        }
        (Fate::HitTail, _) => (Mood::Alarm, "Game over: the tail had not left that cell yet"),
    };
    let detail = match (progress.phase, game) {
        (Phase::Finished, _) => "Press any key to leave, or F2 to see this game in C and in Rust.",
        (_, GameName::Canvas) => "Press Esc to leave, or F2 to see it in C and in Rust.",
        _ if progress.player != Player::Person => "",
        (_, GameName::Ring) => "Press Enter to leave, or F2 to see this game in C and in Rust.",
        (_, GameName::Linked) => "Press y and Enter to play again, or n and Enter to leave.",
        (_, GameName::Oled) => "Press Enter to play again, or Esc to leave.",
        _ => "",
    };
    Advice { mood, ..calm(headline, detail) }
}

/// The keys for the bar.
pub(super) fn hints(progress: &Progress) -> Vec<Hint> {
    const STEER: (&str, &str) = ("←↑↓→", "Steer");
    const LEAVE: (&str, &str) = ("Esc", "Leave");
    const END: (&str, &str) = ("Esc", "End");
    let own: &[_] = match (progress.game.name(), progress.phase) {
        (_, Phase::Finished) => &[("Any key", "Leave")],
        _ if progress.player != Player::Person => &[LEAVE],
        (GameName::Ring, Phase::Before) => &[("Enter", "Start"), STEER],
        (GameName::Ring, Phase::Over) => &[("Enter", "Leave")],
        (GameName::Ring, _) => &[STEER, END],
        (GameName::Linked, Phase::Before) => &[("Enter", "Go on")],
        (GameName::Linked, Phase::Over) => &[("y Enter", "Play again"), ("n Enter", "Leave")],
        (GameName::Linked, _) => {
            &[STEER, ("Space", "Pause"), ("F3", "Faster"), ("F4", "Slower"), END]
        }
        (GameName::Stamp, _) => &[("w a s d", "Steer"), ("q", "Pause"), LEAVE],
        (GameName::Oled, Phase::Over) => &[("Enter", "Play again"), LEAVE],
        (GameName::Oled, _) => &[STEER, LEAVE],
        (GameName::Canvas | GameName::Arcade, _) => &[LEAVE],
    };
    let all = own.iter().chain(&[("F1", "Hide the guide"), ("F2", "C beside Rust")]);
    all.map(|(name, action)| Hint::label(name, action)).collect()
}
