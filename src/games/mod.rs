//! The five ports and the arcade game.

pub(crate) mod arcade;
pub(crate) mod canvas;
pub(crate) mod linked;
pub(crate) mod oled;
pub(crate) mod ring;
pub(crate) mod scores;
pub(crate) mod stamp;
#[cfg(test)]
mod testing;

pub(crate) use ring::DELAY_TIME;

use crate::dos::console::Platform;
use crate::{Console, Stop};
use arcade::{Ending, ScoreSink};

/// A game with its options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Arcade(arcade::Setup),
    Ring { level: usize },
    Linked { english: bool },
    Canvas,
    Stamp,
    Oled,
}

impl Game {
    pub(crate) fn name(&self) -> GameName {
        match self {
            Self::Arcade(_) => GameName::Arcade,
            Self::Ring { .. } => GameName::Ring,
            Self::Linked { .. } => GameName::Linked,
            Self::Canvas => GameName::Canvas,
            Self::Stamp => GameName::Stamp,
            Self::Oled => GameName::Oled,
        }
    }

    /// The platform that its Console must have. oled takes Windows only to get Microsoft's `rand`.
    pub(crate) fn platform(&self) -> Platform {
        match self {
            Self::Arcade(_) | Self::Ring { .. } => Platform::Dos,
            Self::Linked { .. } | Self::Canvas | Self::Stamp | Self::Oled => Platform::Windows,
        }
    }

    /// A hint at its keys, for the window's title.
    pub(crate) fn keys(&self) -> &'static str {
        match self {
            Self::Arcade(setup) if setup.autopilot => "Autopilot, Space pauses, Esc quits",
            Self::Arcade(setup) if setup.controls != arcade::Controls::default() => "Esc quits",
            _ => self.name().about().keys,
        }
    }

    /// Whether it is the arcade game with a person steering.
    pub(crate) fn is_contest(&self) -> bool {
        matches!(self, Self::Arcade(setup) if !setup.autopilot)
    }

    /// The lines of a recording's header.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        let name = self.name();
        let rules = if let Self::Arcade(setup) = self { setup.rules } else { name.newest_rules() };
        let mut fields = vec![("program", name.about().name.into()), ("rules", rules.to_string())];
        match self {
            Self::Arcade(setup) => fields.extend(setup.to_fields()),
            Self::Ring { level } => fields.push(("level", level.to_string())),
            Self::Linked { english } => {
                fields.push(("language", if *english { "english" } else { "chinese" }.into()));
            }
            Self::Canvas | Self::Stamp | Self::Oled => {}
        }
        fields
    }

    /// Plays it, and saves nothing.
    pub(crate) fn play(&self, con: &mut Console) -> Result<(), Stop> {
        self.play_for_keeps(con, &mut ()).map(drop)
    }

    pub(crate) fn play_for_keeps(
        &self,
        con: &mut Console,
        sink: &mut dyn ScoreSink,
    ) -> Result<Ending, Stop> {
        let played = match self {
            Self::Arcade(setup) => return arcade::play(con, setup, sink),
            Self::Ring { level } => ring::main(con, *level),
            Self::Linked { english } => linked::main(con, *english),
            Self::Canvas => canvas::main(con),
            Self::Stamp => stamp::main(con),
            Self::Oled => oled::main(con),
        };
        played.map(|()| Ending::Over)
    }
}

/// Which game, without its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameName {
    Arcade,
    Ring,
    Linked,
    Canvas,
    Stamp,
    Oled,
}

/// What the menu, `list` and the window's title say of a game.
pub(crate) struct About {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) keys: &'static str,
}

impl GameName {
    pub(crate) const ALL: [Self; 6] =
        [Self::Arcade, Self::Ring, Self::Linked, Self::Canvas, Self::Stamp, Self::Oled];

    /// The ports follow fixed originals, so their rules have one version.
    pub(crate) fn newest_rules(self) -> u32 {
        if self == Self::Arcade { arcade::RULES_VERSION } else { 1 }
    }

    pub(crate) fn about(self) -> About {
        let (name, summary, keys) = match self {
            Self::Arcade => (
                "arcade",
                "The full game: 26 mazes, opponents, two players",
                "Arrows or WASD steer, Space pauses, Esc quits",
            ),
            Self::Ring => (
                "ring",
                "A ring buffer in Turbo C, with no walls",
                "Enter starts, arrows steer, Esc then Enter quits",
            ),
            Self::Linked => (
                "linked",
                "A linked list on a Chinese Windows console",
                "Arrows steer, F3 faster, F4 slower, Space pauses, Esc quits",
            ),
            Self::Canvas => (
                "canvas",
                "A numbered grid; only moves right, as published",
                "No keys, Ctrl+C quits",
            ),
            Self::Stamp => (
                "stamp",
                "A grid of time stamps, double-buffered",
                "WASD steers, Q pauses, Ctrl+C quits",
            ),
            Self::Oled => (
                "oled",
                "A microcontroller's 128x64 display; 29 wins",
                "Arrows steer, Enter restarts, Esc quits",
            ),
        };
        About { name, summary, keys }
    }
}
