//! The Rust ports, each with this project's C edition.

use crate::Error;
use crate::games::{Game, GameName, linked, ring};
use crate::turbo_c::run::Sources;

/// linked's field with its walls, in columns and rows. Its score lies to the right.
pub(super) const LINKED_FIELD: (usize, usize) =
    (2 * (linked::FIELD_WIDTH + 2), linked::FIELD_HEIGHT + 2);

/// A port as it is compiled into this program.
pub(crate) struct Port {
    pub(super) game: Game,
    pub(super) path: &'static str,
    pub(super) source: &'static str,
    /// What its data structure is called.
    pub(super) structure: &'static str,
    c_name: &'static str,
    pub(crate) c_source: &'static str,
}

macro_rules! port {
    ($game:expr, $name:literal, $structure:literal) => {
        Port {
            game: $game,
            path: concat!("src/games/", $name, ".rs"),
            source: include_str!(concat!("../../games/", $name, ".rs")),
            structure: $structure,
            c_name: concat!($name, ".c"),
            c_source: include_str!(concat!("../../games/c/", $name, ".c")),
        }
    };
}

impl Port {
    /// With the options that its C edition is written for.
    pub(crate) fn of(name: GameName) -> Result<Self, Error> {
        Self::of_game(match name {
            GameName::Ring => Game::Ring { level: ring::DEFAULT_LEVEL },
            GameName::Linked => Game::Linked { english: false },
            GameName::Canvas => Game::Canvas,
            GameName::Stamp => Game::Stamp,
            GameName::Oled => Game::Oled,
            GameName::Arcade => return Err(not_a_port()),
        })
    }

    pub(super) fn of_game(game: Game) -> Result<Self, Error> {
        Ok(match game {
            Game::Ring { .. } => port!(game, "ring", "The ring's 50 slots"),
            Game::Linked { .. } => port!(game, "linked", "The list's nodes"),
            Game::Canvas => port!(game, "canvas", "The grid of numbers"),
            Game::Stamp => port!(game, "stamp", "The grid of time stamps"),
            Game::Oled => port!(game, "oled", "The list's nodes"),
            Game::Arcade(_) => return Err(not_a_port()),
        })
    }

    pub(super) fn name(&self) -> &'static str {
        self.game.name().about().name
    }

    /// Whether it draws on the OLED display, and not in text.
    pub(super) fn has_pixels(&self) -> bool {
        self.game.name() == GameName::Oled
    }

    pub(super) fn edition(&self) -> Sources {
        Sources::embedded(self.c_name, &self.edition_text())
    }

    /// The C edition, edited to have the port's level or language.
    pub(crate) fn edition_text(&self) -> String {
        let mut text = self.c_source.to_owned();
        match self.game {
            Game::Ring { level } => {
                let line = |level: usize| format!("#define LEVEL          {level}");
                text = text.replace(&line(ring::DEFAULT_LEVEL), &line(level));
            }
            Game::Linked { english: true } => {
                for (chinese, english) in linked::texts::translations() {
                    text = text.replace(chinese, english);
                }
            }
            _ => {}
        }
        text
    }
}

fn not_a_port() -> Error {
    Error::new(
        "arcade has no C program to compare with; choose ring, linked, canvas, stamp or oled",
    )
}
