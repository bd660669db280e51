//! The debugger's timeline, opened to the benchmarks.

use turbosnake_cc::Trap;

use super::changes::Changes;
use super::timeline::{HISTORY_SIZE, Timeline};
use crate::turbo_c::run::{Conditions, Sources, Target, build};

/// A C program that needs no input, under the debugger.
pub struct Rehearsal(Timeline, Changes);

impl Rehearsal {
    /// The most bytes that a history may take.
    pub const LIMIT: usize = HISTORY_SIZE;

    /// Builds a program. An error is the compiler's messages.
    pub fn new(source: &str) -> Result<Self, String> {
        let target = Target { for_stepping: true, ..Target::default() };
        let built = build(&mut Sources::embedded("MAIN.C", source), target);
        let executable = built.map_err(|failure| failure.to_string())?.executable;
        let timeline = Timeline::new(&executable, &Conditions::default(), 1, None);
        let changes = Changes::new(&timeline);
        Ok(Self(timeline, changes))
    }

    /// Goes to a statement by its number, and returns the number that it has come to.
    pub fn go_to(&mut self, position: u64) -> u64 {
        self.0.go_to(position);
        self.0.position()
    }

    /// All that F7 does, apart from drawing.
    pub fn step(&mut self) {
        self.1.count_from_here(&self.0);
        self.0.advance(&Trap { depth: usize::MAX, ..Trap::default() }, u64::MAX);
    }

    /// The same for F6.
    pub fn step_back(&mut self) {
        self.0.previous(true).into_iter().for_each(|position| self.0.go_to(position));
        self.1.count_from_previous(&mut self.0, true);
    }

    /// The bytes that its history takes.
    pub fn history_size(&self) -> usize {
        self.0.size()
    }
}
