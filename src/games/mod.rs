//! The five ports and the arcade game.

pub(crate) mod arcade;
pub(crate) mod canvas;
mod field;
pub(crate) mod guide;
pub(crate) mod linked;
pub(crate) mod oled;
pub(crate) mod pilot;
mod recorded;
pub(crate) mod ring;
pub(crate) mod scores;
pub(crate) mod stamp;
mod steering;
#[cfg(test)]
mod testing;

pub(crate) use ring::DELAY_TIME;

use crate::dos::console::Platform;
use crate::{Console, Stop};
use arcade::{Ending, ScoreSink};

/// A game with its options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "only one exists at a time")]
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

    /// A hint at its keys but those that end it, for the window's title.
    pub(crate) fn keys(&self) -> &'static str {
        match self {
            Self::Arcade(setup) if setup.autopilot => "Autopilot, Space pauses",
            Self::Arcade(setup) if setup.controls != arcade::Controls::default() => "",
            _ => self.name().about().keys,
        }
    }

    pub(crate) fn is_port(&self) -> bool {
        self.name() != GameName::Arcade
    }

    /// Whether it is the arcade game with a person steering.
    pub(crate) fn is_contest(&self) -> bool {
        matches!(self, Self::Arcade(setup) if !setup.autopilot)
    }

    /// The lines of a recording's header.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        let name = self.name();
        let rules =
            if let Self::Arcade(setup) = self { setup.rules.version } else { name.newest_rules() };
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
    /// The keys that end it. Where they lead depends on how it was started.
    pub(crate) exit: &'static str,
}

impl GameName {
    pub(crate) const ALL: [Self; 6] =
        [Self::Arcade, Self::Ring, Self::Linked, Self::Canvas, Self::Stamp, Self::Oled];

    /// The ports follow fixed originals, so their rules have one version.
    pub(crate) fn newest_rules(self) -> u32 {
        if self == Self::Arcade { arcade::Rules::NEWEST.version } else { 1 }
    }

    pub(crate) fn about(self) -> About {
        match self {
            Self::Arcade => About {
                name: "arcade",
                summary: "The full game: 26 mazes, opponents, two players",
                keys: "Arrows or WASD steer, Space pauses",
                exit: "Esc",
            },
            Self::Ring => About {
                name: "ring",
                summary: "A ring buffer in Turbo C, with no walls",
                keys: "Enter starts, arrows steer",
                exit: "Esc then Enter",
            },
            Self::Linked => About {
                name: "linked",
                summary: "A linked list on a Chinese Windows console",
                keys: "Arrows steer, F3 faster, F4 slower, Space pauses",
                exit: "Esc",
            },
            Self::Canvas => About {
                name: "canvas",
                summary: "A numbered grid; only moves right, as published",
                keys: "No keys",
                exit: "Esc",
            },
            Self::Stamp => About {
                name: "stamp",
                summary: "A grid of time stamps, double-buffered",
                keys: "w, a, s and d steer, q pauses",
                exit: "Esc",
            },
            Self::Oled => About {
                name: "oled",
                summary: "A microcontroller's 128x64 display; 29 wins",
                keys: "Arrows steer, Enter restarts",
                exit: "Esc",
            },
        }
    }
}
