//! The stepper on this project's C edition, as the menu and a running port open it.

use std::time::Duration;

use super::comparison::{Comparison, Conditions};
use super::port::Port;
use super::stepper;
use crate::games::{Game, GameName};
use crate::host::{HEADLESS_SEED, Shutdown};
use crate::turbo_c::run::Permissions;
use crate::{Console, Error, KeyScript, Stop};

/// No edition computes for long without a wait.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Steps through a built-in game until Esc is pressed.
pub(crate) fn open(con: &mut Console, game: GameName) -> Result<(), Stop> {
    let comparison = with_edition(Port::of(game)?, HEADLESS_SEED)?;
    stepper::show(con, comparison.default_run()?)
}

/// Steps through the game that was played with `seed` and `keys`, from the time `now_ms`.
pub(crate) fn open_at(
    con: &mut Console,
    game: &Game,
    seed: u32,
    keys: KeyScript,
    now_ms: u64,
) -> Result<(), Stop> {
    let mut comparison = with_edition(Port::of_game(game.clone())?, seed)?;
    comparison.opens_at_ms = Some(now_ms);
    stepper::show(con, comparison.run(keys)?)
}

fn with_edition(port: Port, seed: u32) -> Result<Comparison, Error> {
    let conditions = Conditions {
        seed,
        timeout: TIMEOUT,
        permissions: Permissions::default(),
        wants_list: false,
        shutdown: Shutdown::default(),
    };
    Comparison::new(port, None, conditions).map_err(Error::new)
}
