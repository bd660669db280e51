//! Which tune each event plays.

use std::cell::RefCell;
use std::rc::Rc;

use super::{SEED, on};
use crate::dos::console::{Note, Observer, Wait};
use crate::dos::screen::Screen;
use crate::games::arcade::tunes::*;
use crate::games::arcade::{Field, Setup, play};
use crate::{Console, Stop};

/// The pitches of each tune that was started.
#[derive(Default)]
struct Listener(Vec<Vec<u16>>);

impl Observer for Listener {
    fn frame(&mut self, _: &Screen, _: u64, _: Wait) -> Result<(), Stop> {
        Ok(())
    }

    fn sound(&mut self, notes: &[Note], _: u64) {
        self.0.push(notes.iter().map(|note| note.hertz as u16).collect());
    }
}

fn heard(setup: &Setup, keys: &str) -> Vec<Vec<u16>> {
    let mut con = Console::headless(keys.parse().unwrap(), SEED);
    let listener = Rc::new(RefCell::new(Listener::default()));
    con.observe(listener.clone());
    con.stop_at(600_000);
    assert!(matches!(play(&mut con, setup, &mut ()), Ok(_) | Err(Stop::WaitingForKey)));
    listener.take().0
}

fn pitches(tune: Tune) -> Vec<u16> {
    tune.iter().map(|&(hertz, _)| hertz).collect()
}

#[test]
fn a_pause_is_silent_and_a_crash_is_not() {
    let tunes = heard(&Setup::default(), "0 Up\n100 Space\n900 Space");
    assert_eq!(tunes, [pitches(START), vec![], pitches(CRASH)]);
}

#[test]
fn the_last_two_mazes_have_every_other_tune() {
    let tunes = heard(&Setup { autopilot: true, start: 25, ..on(Field::Mazes) }, "");
    let count = |tune| tunes.iter().filter(|heard| **heard == pitches(tune)).count();
    // The last meal of a maze plays the maze's tune.
    assert_eq!([START, MEAL, MAZE, VICTORY, FINALE].map(count), [2, 18, 1, 1, 1]);
    assert!(count(BONUS) > 0);
}
