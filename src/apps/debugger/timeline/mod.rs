//! One run of a program, in which any statement can be visited, forwards or back.
//!
//! A run is decided by its input and by what the disk answers, and both are kept. So an earlier
//! state is reached by restoring a checkpoint from before it and running on from there.

mod checkpoints;
mod tape;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use checkpoints::{Checkpoint, Checkpoints};
pub(crate) use tape::Need;
use tape::{Tape, TapeHost};
use turbosnake_cc::{Diagnostic, Machine, Object, Symbols, Trap};

use crate::Console;
use crate::dos::console::{Host, Input, Key, Note};
use crate::dos::screen::Screen;
use crate::turbo_c::libc::Journal;
use crate::turbo_c::run::{Afterwards, Conditions, Executable, Failure, Runtime, Turn, Typist};

/// The most memory that the history takes. Half of it may go to what was typed and read from files.
pub(crate) const HISTORY_SIZE: usize = 128 << 20;
/// The running time between two checkpoints, which is the most that a step back costs.
const CHECKPOINT_EVERY: Duration = Duration::from_millis(8);
/// A game is taken up again from the last checkpoint after every wait. If that lies this far back,
/// a new one is made.
const CHECKPOINT_BEFORE_WAIT: Duration = Duration::from_millis(1);
/// A checkpoint of much memory is slow to make, so the next one is not made until the program has
/// run for this many times as long.
const RUNNING_PER_SAVING: u32 = 4;
/// Real time is checked only once in this many calls, since reading it costs as much as a call.
const CALLS_PER_LOOK: u32 = 16;

/// Where in its statement the run is.
#[derive(Clone, Debug)]
pub(crate) enum State {
    /// The statement is about to run.
    Paused,
    /// It has started.
    Running,
    /// It waits for more of the tape: see [`Timeline::supply`].
    Waiting(Need),
    /// The program ended in it, or after it.
    Ended(Result<(), Failure>),
}

/// A run-time warning.
pub(crate) struct Warning {
    /// Of the statement that caused it.
    pub(crate) position: u64,
    pub(crate) message: Diagnostic,
}

/// A search back through the run, which [`Timeline::search`] takes a stretch at a time.
pub(crate) struct Search {
    /// Its position is where the next stretch ends.
    trap: Trap,
    /// The next stretch starts before this position.
    before: u64,
    found: Option<u64>,
}

pub(crate) struct Timeline {
    machine: Machine,
    runtime: Runtime,
    console: Console,
    typist: Option<Rc<RefCell<Typist>>>,
    state: State,

    tape: Rc<RefCell<Tape>>,
    journal: Journal,
    checkpoints: Checkpoints,
    history_size: usize,
    /// The [`work`](Self::work) at the last checkpoint that the run has passed, and the real time
    /// that it has run for since.
    saved_work: u64,
    unsaved: Duration,
    /// How long the last checkpoint took to make.
    saving: Duration,

    furthest: u64,
    warnings: Vec<Warning>,
}

impl Timeline {
    /// A run that has not started. `text` is typed as the program asks for it.
    pub(crate) fn new(
        executable: &Executable,
        conditions: &Conditions,
        seed: u32,
        text: Option<Vec<Key>>,
    ) -> Self {
        let program = executable.program();
        let journal = Journal::keeping();
        let tape = Rc::new(RefCell::new(Tape::default()));
        let host = || Box::new(TapeHost { tape: Rc::clone(&tape), journal: journal.clone() });
        let mut console = Console::new(host(), executable.platform(), seed);
        executable.set_up(&mut console, conditions);
        let machine = Machine::new(Arc::clone(program));
        let runtime = Runtime::new(program, executable.sources(), conditions, journal.clone());
        let typist = text.map(|text| Typist::new(text, Afterwards::Keyboard));
        let first = Checkpoint {
            position: 0,
            work: 0,
            machine: machine.snapshot(None),
            runtime: runtime.clone(),
            console: console.duplicate(host()),
            typist: typist.clone(),
            tape: tape.borrow().cursor,
            journal: 0,
        };
        Self {
            machine,
            runtime,
            typist: typist.map(|typist| typist.attach(&mut console)),
            console,
            state: State::Running,
            tape,
            journal,
            checkpoints: Checkpoints::new(first),
            history_size: HISTORY_SIZE,
            saved_work: 0,
            unsaved: Duration::ZERO,
            saving: Duration::ZERO,
            furthest: 0,
            warnings: Vec::new(),
        }
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.machine
    }

    /// About how many bytes of memory the program uses, at the furthest that it has come.
    pub(crate) fn data_size(&self) -> usize {
        self.checkpoints.last().machine.data_size()
    }

    pub(crate) fn symbols(&self) -> &Symbols {
        self.machine.program().symbols()
    }

    /// The program's own Console, as it is at this position.
    pub(crate) fn console(&self) -> &Console {
        &self.console
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.console.screen()
    }

    /// The addresses of the block from `malloc` or `new` that holds `linear`.
    pub(crate) fn heap_block(&self, linear: usize) -> Option<Range<usize>> {
        self.runtime.library.heap_block(linear, self.machine.memory())
    }

    /// The same for every block in use, from the lowest up.
    pub(crate) fn heap_blocks(&self) -> impl Iterator<Item = Range<usize>> {
        self.runtime.library.heap_blocks(self.machine.memory())
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn position(&self) -> u64 {
        self.machine.position()
    }

    /// The first position that can still be visited.
    pub(crate) fn earliest(&self) -> u64 {
        self.checkpoints.first().position + 1
    }

    /// The last position that has been reached.
    pub(crate) fn furthest(&self) -> u64 {
        self.furthest
    }

    /// All that the run has given so far, in order.
    pub(crate) fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The bytes that the history takes.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub(crate) fn size(&self) -> usize {
        self.checkpoints.size() + self.log_size()
    }

    /// Lets `ms` more of the program's time pass, with `inputs` at these times within them.
    pub(crate) fn supply(&mut self, ms: u64, inputs: impl IntoIterator<Item = (u64, Input)>) {
        self.tape.borrow_mut().extend(ms, inputs);
    }

    /// What the speaker should now play. A sound is given only the first time that it is made.
    pub(crate) fn take_sound(&mut self) -> Option<Vec<Note>> {
        self.tape.borrow_mut().new_sound.take()
    }

    /// Runs on until `trap`, a wait past the input, the end, or about `work` steps and statements.
    /// It also returns after a statement has caused a warning, and then gives its position.
    pub(crate) fn advance(&mut self, trap: &Trap, work: u64) -> Option<u64> {
        if let State::Waiting(_) = self.state {
            self.undo_failed_wait();
        }
        self.machine.set_trap(trap.clone());
        self.run(self.work().saturating_add(work))
    }

    /// Goes to the start of a statement, or as near as the input and the program's end allow.
    pub(crate) fn go_to(&mut self, position: u64) {
        let position = position.max(self.earliest());
        let is_on_the_way = match self.state {
            State::Paused if self.position() == position => return,
            State::Paused | State::Running => self.position() < position,
            State::Waiting(_) | State::Ended(_) => false,
        };
        if !is_on_the_way || self.checkpoints.before(position).work > self.work() {
            self.restore(|all| all.before(position));
        }
        self.run_to(Trap::at(position));
    }

    /// The position of the statement before this one, as [`Machine::previous_statement`] says.
    pub(crate) fn previous(&self, enters_calls: bool) -> Option<u64> {
        let has_started = !matches!(self.state, State::Paused);
        let position = self.machine.previous_statement(has_started, enters_calls);
        (position >= self.earliest()).then_some(position)
    }

    /// Starts a search for the last time that one of `statements` began.
    pub(crate) fn search_for_statement(&self, statements: Vec<bool>) -> Search {
        let end = self.position() - u64::from(matches!(self.state, State::Paused));
        let trap = Trap { statements, is_search: true, ..Trap::at(end) };
        Search { trap, before: end, found: None }
    }

    /// Starts a search for the last statement that changed `object`.
    pub(crate) fn search_for_change(&mut self, object: Object) -> Search {
        let end = self.position();
        let mut now = Vec::new();
        let mut at_start = Vec::new();
        self.machine.sample(object, &mut now);
        self.go_to(end);
        self.machine.sample(object, &mut at_start);
        let trap = Trap { watched: Some(object), is_search: true, ..Trap::at(end) };
        Search { trap, before: end, found: (now != at_start).then_some(end) }
    }

    /// Looks through the stretch after one checkpoint, and leaves the run somewhere in it. When the
    /// search is over, it returns the position that it has found, if any.
    pub(crate) fn search(&mut self, search: &mut Search) -> Option<Option<u64>> {
        if search.found.is_some() || search.before < self.earliest() {
            return Some(search.found);
        }
        self.restore(|all| all.before(search.before));
        let start = self.position();
        self.run_to(search.trap.clone());
        search.found = self.machine.last_match().filter(|&found| found >= self.earliest());
        // A checkpoint may lie within a statement, so the next stretch includes all of that one.
        search.before = start;
        search.trap.position = start + 1;
        None
    }

    /// A count that grows with the running time, and is the same at each visit to a moment.
    fn work(&self) -> u64 {
        self.runtime.work(&self.machine) + self.position()
    }

    fn run_to(&mut self, trap: Trap) {
        self.machine.set_trap(trap);
        while self.run(u64::MAX).is_some() && matches!(self.state, State::Running) {}
    }

    /// The call whose wait failed was left half done, so its statement must start again.
    fn undo_failed_wait(&mut self) {
        let position = self.position();
        self.restore(Checkpoints::last);
        if self.position() < position {
            self.run_to(Trap::at(position));
            self.save_if_due(CHECKPOINT_BEFORE_WAIT);
        }
    }

    /// Returns the position of a warning, if that is why it stopped.
    fn run(&mut self, until_work: u64) -> Option<u64> {
        if let State::Ended(_) = self.state {
            return None;
        }
        self.state = State::Running;
        self.journal.set_open(true);
        let mut looked = Instant::now();
        let mut calls = 0;
        let mut warned_at = None;
        while matches!(self.state, State::Running) && warned_at.is_none() {
            let has_called = self.take_turn();
            warned_at = self.keep_warnings();
            calls += 1;
            if has_called && calls < CALLS_PER_LOOK && warned_at.is_none() {
                continue;
            }
            self.unsaved += looked.elapsed();
            if let State::Running | State::Paused = self.state {
                self.save_if_due(CHECKPOINT_EVERY);
            }
            looked = Instant::now();
            calls = 0;
            if self.work() >= until_work {
                break;
            }
        }
        self.journal.set_open(false);
        self.furthest = self.furthest.max(self.position());
        warned_at
    }

    /// True if it was a call to the library, after which the program runs on.
    fn take_turn(&mut self) -> bool {
        let typist = &self.typist;
        let mut before_call = |_: &Machine, con: &mut Console| {
            typist.iter().for_each(|typist| typist.borrow_mut().before_call(con));
            Ok(())
        };
        let turn = self.runtime.turn(&mut self.machine, &mut self.console, &mut before_call);
        self.state = match (self.tape.borrow().need, turn) {
            (Some(need), _) => State::Waiting(need),
            (_, Ok(Turn::Called)) => return true,
            (_, Ok(Turn::Computed)) => State::Running,
            (_, Ok(Turn::Paused)) => State::Paused,
            (_, ending) => {
                self.runtime.library.close_files();
                State::Ended(ending.map(drop))
            }
        };
        false
    }

    fn keep_warnings(&mut self) -> Option<u64> {
        self.runtime.collect_warnings(&mut self.machine, &mut self.console);
        let position = self.position();
        let has_any = !self.runtime.warnings.is_empty();
        for message in self.runtime.warnings.drain(..) {
            if !self.warnings.iter().any(|old| old.position == position && old.message == message) {
                self.warnings.push(Warning { position, message });
            }
        }
        has_any.then_some(position)
    }

    fn host(&self) -> Box<dyn Host> {
        Box::new(TapeHost { tape: Rc::clone(&self.tape), journal: self.journal.clone() })
    }

    fn log_size(&self) -> usize {
        self.journal.size() + self.tape.borrow().size()
    }

    fn save_if_due(&mut self, after: Duration) {
        if self.unsaved < after.max(self.saving * RUNNING_PER_SAVING) {
            return;
        }
        let work = self.work();
        let started = Instant::now();
        let nearest = self.checkpoints.within(work);
        self.unsaved = Duration::ZERO;
        // This stretch may have been run before, and have its checkpoint already.
        if nearest.work > self.saved_work || nearest.work == work {
            self.saved_work = nearest.work;
            return;
        }
        self.saved_work = work;
        let checkpoint = Checkpoint {
            position: self.position(),
            work,
            machine: self.machine.snapshot(Some(&nearest.machine)),
            runtime: self.runtime.clone(),
            console: self.console.duplicate(self.host()),
            typist: self.typist.as_ref().map(|typist| typist.borrow().clone()),
            tape: self.tape.borrow().cursor,
            journal: self.journal.place(),
        };
        self.checkpoints.insert(checkpoint);
        self.keep_within_limit(work);
        self.saving = started.elapsed();
    }

    fn keep_within_limit(&mut self, work: u64) {
        // A checkpoint that is dropped must not flush its copy of the open files.
        let was_open = self.journal.set_open(false);
        while self.log_size() > self.history_size / 2 && self.checkpoints.forget_first(work) {
            let first = self.checkpoints.first();
            self.journal.forget_before(first.journal);
            self.tape.borrow_mut().forget_before(first.tape);
        }
        self.checkpoints.thin(self.history_size.saturating_sub(self.log_size()), work);
        self.journal.set_open(was_open);
    }

    fn restore(&mut self, choose: impl FnOnce(&Checkpoints) -> &Checkpoint) {
        let checkpoint = choose(&self.checkpoints);
        self.machine.restore(&checkpoint.machine);
        self.runtime = checkpoint.runtime.clone();
        self.console = checkpoint.console.duplicate(self.host());
        self.typist = checkpoint.typist.clone().map(|typist| typist.attach(&mut self.console));
        let mut tape = self.tape.borrow_mut();
        tape.cursor = checkpoint.tape;
        tape.need = None;
        self.journal.go_to(checkpoint.journal);
        self.state = State::Running;
        self.saved_work = checkpoint.work;
        self.unsaved = Duration::ZERO;
    }
}

impl Drop for Timeline {
    /// Writes what the program still held in its files' buffers at the furthest position.
    fn drop(&mut self) {
        if self.runtime.library.may_have_changed_files() {
            self.go_to(self.furthest);
            self.journal.go_to(usize::MAX);
            self.journal.set_open(true);
            self.runtime.library.close_files();
            self.journal.set_open(false);
        }
    }
}
