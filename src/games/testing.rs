//! Runs a port headless, for its tests.

use std::fs;

use super::arcade;
use crate::dos::console::Platform;
use crate::host::HeadlessHost;
use crate::{Console, Stop, golden};

/// A game, its seed and its keys.
pub(super) struct Play {
    pub(super) main: fn(&mut Console) -> Result<(), Stop>,
    pub(super) platform: Platform,
    pub(super) seed: u32,
    /// A key script, in which `;` also ends a line.
    pub(super) keys: String,
}

impl Play {
    /// Takes the seed and the keys from a case in `tests/reference/games`.
    pub(super) fn recorded(self, case: &str) -> Self {
        let read = |file| fs::read_to_string(format!("tests/reference/games/{case}/{file}"));
        let seed = read("expected.txt").unwrap().split_whitespace().nth(1).unwrap().parse();
        Self { seed: seed.unwrap(), keys: read("input.keys").unwrap(), ..self }
    }

    pub(super) fn console(&self) -> Console {
        let script = self.keys.replace(';', "\n").parse().unwrap();
        HeadlessHost { script, ..HeadlessHost::default() }.into_console(self.platform, self.seed)
    }

    /// The console as the game leaves it at `ms`, or earlier if it stops.
    pub(super) fn at(&self, ms: u64) -> Console {
        let mut con = self.console();
        con.stop_at(ms);
        let result = (self.main)(&mut con);
        assert!(matches!(result, Ok(()) | Err(Stop::Until | Stop::WaitingForKey)), "{result:?}");
        con
    }

    /// When the game returns, if it does.
    pub(super) fn ends_at(&self) -> Option<u64> {
        let mut con = self.console();
        (self.main)(&mut con).ok().map(|()| con.elapsed_ms())
    }

    pub(super) fn text(&self, ms: u64) -> String {
        self.at(ms).screen().text()
    }

    /// A row of the screen, counted from 0.
    pub(super) fn row(&self, ms: u64, row: usize) -> String {
        self.text(ms).lines().nth(row).unwrap().to_owned()
    }

    #[track_caller]
    pub(super) fn assert_shows(&self, ms: u64, part: &str) {
        let text = self.text(ms);
        assert!(text.contains(part), "no {part:?} at {ms} ms in:\n{text}");
    }

    #[track_caller]
    pub(super) fn assert_golden(&self, ms: u64, name: &str) {
        golden::assert_matches(self.at(ms).screen(), format!("tests/golden/{name}.png"));
    }

    /// Checks the game's picture in `docs/games.md`.
    #[track_caller]
    pub(super) fn assert_pictured(&self, ms: u64, game: &str) {
        golden::assert_matches(self.at(ms).screen(), format!("docs/pictures/{game}.png"));
    }

    /// The cells written after `from` ms, up to and including `to` ms.
    pub(super) fn cells_written(&self, from: u64, to: u64) -> u64 {
        self.at(to).cells_written() - self.at(from).cells_written()
    }
}

/// Checks a game's row in the table of cells written, in `docs/games.md`.
#[track_caller]
pub(super) fn assert_documented(game: &str, length: usize, cells: u64) {
    let row = format!("\n| {game} | {length} | {cells} |");
    assert!(fs::read_to_string("docs/games.md").unwrap().contains(&row), "no row {row:?}");
}

#[test]
fn the_arcade_game_is_pictured_and_its_cells_documented() {
    let play = Play {
        main: |con| {
            let setup = arcade::Setup { autopilot: true, ..arcade::Setup::default() };
            arcade::play(con, &setup, &mut ()).map(drop)
        },
        platform: Platform::Dos,
        seed: 1,
        keys: String::new(),
    };
    for (length, ms) in [(4, 200), (46, 90_000)] {
        play.assert_shows(ms, &format!("Length {length} "));
        let next_move = (ms..).find(|&later| play.cells_written(ms, later) > 0).unwrap();
        assert_documented("arcade", length, play.cells_written(ms, next_move));
    }
    play.assert_pictured(90_000, "arcade-side-by-side");
}
