//! A debugged program's host: it plays back the input that has been given so far.
//!
//! The program cannot be suspended inside a wait. So a wait that would pass the tape's end fails,
//! and once the tape is longer the run is taken up again from a checkpoint.

use std::cell::RefCell;
use std::rc::Rc;

use crate::Stop;
use crate::dos::console::{Host, Input, Note, Wait};
use crate::dos::screen::Screen;
use crate::turbo_c::libc::Journal;

/// A wait that has passed the tape's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Need {
    /// How many more milliseconds of tape would end it, if no input does.
    pub(crate) ms: u64,
    pub(crate) why: Wait,
}

/// How far the program has played the tape. Going back restores this.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub(super) inputs: usize,
    sounds: u64,
}

#[derive(Default)]
pub(super) struct Tape {
    /// Each with its time on the program's clock, in order.
    inputs: Vec<(u64, Input)>,
    /// How many have been dropped from the front.
    forgotten: usize,
    /// All input up to this time is known.
    end: u64,
    has_been_played: bool,
    pub(super) cursor: Cursor,
    pub(super) need: Option<Need>,
    /// How many sounds the furthest run has made.
    sounds: u64,
    /// The last of those, if it has not been played yet.
    pub(super) new_sound: Option<Vec<Note>>,
}

impl Tape {
    /// Adds `ms` to the tape. The times of `inputs` count from its old end.
    pub(super) fn extend(&mut self, ms: u64, inputs: impl IntoIterator<Item = (u64, Input)>) {
        let start = self.end;
        // The program may have looked for input at the old end already, and found none.
        let earliest = u64::from(self.has_been_played);
        self.end = start.saturating_add(ms);
        for (at, input) in inputs {
            let at = start.saturating_add(at.max(earliest));
            self.inputs.push((at, input));
            self.end = self.end.max(at);
        }
    }

    pub(super) fn forget_before(&mut self, cursor: Cursor) {
        self.inputs.drain(..cursor.inputs - self.forgotten);
        self.forgotten = cursor.inputs;
    }

    pub(super) fn size(&self) -> usize {
        size_of_val(&self.inputs[..])
    }

    fn next(&self) -> Option<(u64, Input)> {
        self.inputs.get(self.cursor.inputs - self.forgotten).copied()
    }
}

pub(super) struct TapeHost {
    pub(super) tape: Rc<RefCell<Tape>>,
    pub(super) journal: Journal,
}

impl Host for TapeHost {
    fn wait(&mut self, _: &Screen, _: u64, deadline: u64, why: Wait) -> Result<u64, Stop> {
        let mut tape = self.tape.borrow_mut();
        let until = tape.next().map_or(deadline, |(at, _)| at.min(deadline));
        if until <= tape.end && until < u64::MAX {
            return Ok(until);
        }
        tape.need = Some(Need { ms: deadline - tape.end.min(deadline), why });
        // The failed call will be made again, so it must not touch a file as it gives up.
        self.journal.set_open(false);
        Err(Stop::WaitingForKey)
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        let mut tape = self.tape.borrow_mut();
        tape.has_been_played = true;
        let (_, input) = tape.next().filter(|&(at, _)| at <= now)?;
        tape.cursor.inputs += 1;
        Some(input)
    }

    fn pump(&mut self, _: &Screen) -> Result<(), Stop> {
        Ok(())
    }

    fn sound(&mut self, notes: &[Note], _: u64) {
        let mut tape = self.tape.borrow_mut();
        if tape.need.is_some() {
            return;
        }
        tape.cursor.sounds += 1;
        if tape.cursor.sounds > tape.sounds {
            tape.sounds = tape.cursor.sounds;
            tape.new_sound = Some(notes.to_vec());
        }
    }
}
