//! The Rust ports that have a C program to compare with.

use crate::Error;
use crate::games::{Game, GameName, ring};

/// A port as it is compiled into this program.
pub(crate) struct Port {
    pub(super) game: Game,
    pub(super) path: &'static str,
    pub(super) source: &'static str,
    /// The name of its data structure in the C.
    pub(super) structure: &'static str,
    /// The name and text of this project's C.
    pub(crate) edition: Option<(&'static str, &'static str)>,
}

impl Port {
    pub(crate) fn of(name: GameName) -> Result<Self, Error> {
        let (game, path, source, structure, edition) = match name {
            GameName::Ring => (
                Game::Ring { level: ring::DEFAULT_LEVEL },
                "src/games/ring.rs",
                include_str!("../../games/ring.rs"),
                "The ring's 50 slots",
                Some(("ring.c", include_str!("../../games/c/ring.c"))),
            ),
            GameName::Linked => (
                Game::Linked { english: false },
                "src/games/linked.rs",
                include_str!("../../games/linked.rs"),
                "The list's nodes",
                Some(("linked.c", include_str!("../../games/c/linked.c"))),
            ),
            GameName::Canvas => {
                let source = include_str!("../../games/canvas.rs");
                (Game::Canvas, "src/games/canvas.rs", source, "The grid of numbers", None)
            }
            GameName::Stamp => {
                let source = include_str!("../../games/stamp.rs");
                (Game::Stamp, "src/games/stamp.rs", source, "The grid of time stamps", None)
            }
            GameName::Arcade | GameName::Oled => {
                let name = name.about().name;
                return Err(Error::new(format!(
                    "{name} has no C program to compare with; choose ring, linked, canvas or stamp"
                )));
            }
        };
        Ok(Self { game, path, source, structure, edition })
    }

    pub(super) fn name(&self) -> &'static str {
        self.game.name().about().name
    }
}
