//! The five ports and the arcade game.

pub(crate) mod arcade;
pub(crate) mod canvas;
pub(crate) mod linked;
pub(crate) mod oled;
pub(crate) mod ring;
pub(crate) mod stamp;
#[cfg(test)]
mod testing;

pub(crate) use ring::DELAY_TIME;

/// Which game, without its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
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

    pub(crate) fn about(self) -> About {
        let (name, summary, keys) = match self {
            Self::Arcade => (
                "arcade",
                "The full game: mazes, bonuses, two players",
                "Arrows or WASD steer, Space pauses, Esc quits",
            ),
            Self::Ring => (
                "ring",
                "A ring buffer in Turbo C, with no walls",
                "Enter starts, arrows steer, Esc quits",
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
