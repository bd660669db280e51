//! One side's run, kept as data: calls, waits, lines, changed cells and watched values.

use std::any::Any;
use std::cell::RefCell;
use std::ops::Range;
use std::panic::Location;
use std::rc::Rc;

use turbosnake_cc::{Diagnostic, Severity};

use super::data::Data;
use super::listing::{LineId, Listing};
use super::sides::RUST;
use super::stack;
use crate::dos::console::{Observer, Traced, Wait};
use crate::dos::screen::{Cell, Screen};
use crate::turbo_c::run::unplaced;
use crate::{Console, Error, Stop};

const MAX_EVENTS: usize = 1_000_000;
const MAX_CHANGES: usize = 20_000_000;
const LONGEST_ARGUMENTS: usize = 100;

#[derive(PartialEq, Eq)]
pub(super) struct Call {
    pub(super) name: &'static str,
    /// As C would write them.
    pub(super) arguments: String,
}

pub(super) enum What {
    Call(Call),
    Watch(Data),
    Wait(Wait),
    End(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Returned,
    WantsKey,
    /// The comparison goes no further.
    OutOfTime,
    Failed(Box<Diagnostic>),
}

impl Ending {
    /// An error if it is the comparison itself that must stop.
    pub(super) fn of(stop: Stop) -> Result<Self, Stop> {
        match stop {
            Stop::WaitingForKey => Ok(Self::WantsKey),
            Stop::Until | Stop::IdleLimit => Ok(Self::OutOfTime),
            Stop::Failed(error) => {
                Ok(Self::Failed(unplaced(Severity::Error, error.to_string()).into()))
            }
            stop => Err(stop),
        }
    }
}

/// What the C says of itself before each call to its library.
#[derive(Clone, Default)]
pub(super) struct Whereabouts {
    pub(super) stack: Vec<LineId>,
    /// On its timeline.
    pub(super) position: u64,
    /// How many linked nodes it has, if that was asked for.
    pub(super) nodes: usize,
}

pub(super) struct Event {
    pub(super) now: u64,
    pub(super) what: What,
    pub(super) stack: Vec<LineId>,
    /// These two are the C's: see [`Whereabouts`].
    pub(super) position: u64,
    pub(super) nodes: usize,
    pub(super) cursor: (usize, usize),
    size: (usize, usize),
    /// Its part of [`Trace::changes`].
    changes: Range<usize>,
}

/// Its last event is its end.
#[derive(Default)]
pub(super) struct Trace {
    pub(super) events: Vec<Event>,
    pub(super) warnings: Vec<Diagnostic>,
    /// Each changed cell's column and row, and what it became.
    changes: Vec<(u8, u8, Cell)>,
}

impl Trace {
    /// Runs `program`, which is one `side` of `listings`, and records it.
    pub(super) fn record(
        mut con: Console,
        listings: Rc<[Listing; 2]>,
        side: usize,
        program: impl FnOnce(&mut Console) -> Result<(Ending, Vec<Diagnostic>), Stop>,
    ) -> Result<Self, Stop> {
        let (screen, reported) = (Screen::new(Screen::DOS_SIZE), Whereabouts::default());
        let tracer = Tracer { trace: Self::default(), listings, side, reported, screen };
        let tracer = Rc::new(RefCell::new(tracer));
        con.observe(tracer.clone());
        let (ending, warnings) = program(&mut con)?;
        let mut tracer = tracer.borrow_mut();
        let crash = match &ending {
            Ending::Failed(failure) => failure.place.as_ref(),
            _ => None,
        };
        let crash = crash.and_then(|place| tracer.listings[side].line_at(&place.file, place.line));
        let stack = match (crash, &tracer.reported.stack) {
            // An endless loop is stopped without a word from the program.
            (Some(line), stack) if stack.last() != Some(&line) => vec![line],
            (_, stack) => stack.clone(),
        };
        tracer.push(What::End(ending), stack, Some(con.screen()), con.elapsed_ms());
        Ok(Self { warnings, ..std::mem::take(&mut tracer.trace) })
    }

    pub(super) fn ending(&self) -> Option<&Ending> {
        self.events.last().and_then(|event| match &event.what {
            What::End(ending) => Some(ending),
            _ => None,
        })
    }

    pub(super) fn failure(&self) -> Option<&Diagnostic> {
        if let Some(Ending::Failed(failure)) = self.ending() { Some(failure) } else { None }
    }

    /// The places of the cells that an event changed.
    pub(super) fn changed(&self, event: usize) -> impl Iterator<Item = (usize, usize)> {
        let changes = self.changes[self.events[event].changes.clone()].iter();
        changes.map(|&(column, row, _)| (column.into(), row.into()))
    }

    /// Takes `screen` through some more `events`.
    pub(super) fn play(&self, screen: &mut Screen, events: Range<usize>) {
        for event in &self.events[events] {
            if screen.size() != event.size {
                *screen = Screen::new(event.size);
            }
            for &(column, row, cell) in &self.changes[event.changes.clone()] {
                screen.put(column.into(), row.into(), cell);
            }
        }
    }

    /// The screen after the first `events`.
    pub(super) fn screen_after(&self, events: usize) -> Screen {
        let mut screen = Screen::new(Screen::DOS_SIZE);
        self.play(&mut screen, 0..events);
        screen
    }

    /// The last watched values within the first `events`.
    pub(super) fn data_after(&self, events: usize) -> Option<&Data> {
        self.events[..events].iter().rev().find_map(|event| match &event.what {
            What::Watch(data) => Some(data),
            _ => None,
        })
    }
}

impl Event {
    pub(super) fn call(&self) -> Option<&Call> {
        if let What::Call(call) = &self.what { Some(call) } else { None }
    }

    /// Whether the screen stands still here, for a wait or for good.
    pub(super) fn is_rest(&self) -> bool {
        matches!(self.what, What::Wait(_) | What::End(_))
    }
}

struct Tracer {
    trace: Trace,
    listings: Rc<[Listing; 2]>,
    side: usize,
    /// The Rust's stack is worked out here.
    reported: Whereabouts,
    /// As of the last event.
    screen: Screen,
}

impl Tracer {
    fn is_full(&self) -> bool {
        self.trace.events.len() >= MAX_EVENTS || self.trace.changes.len() >= MAX_CHANGES
    }

    /// A C program's calls come from the library, whose lines are of no interest.
    fn reach_caller(&mut self, caller: &Location<'_>) {
        let port = self.listings[RUST].file_name(0);
        if self.side == RUST
            && caller.file().ends_with(port.trim_start_matches("src/games/"))
            && let Some(line) = self.listings[self.side].line_id(0, caller.line() as usize)
        {
            stack::reach(&mut self.reported.stack, &self.listings[RUST], line);
        }
    }

    fn push(&mut self, what: What, stack: Vec<LineId>, screen: Option<&Screen>, now: u64) {
        let changes = &mut self.trace.changes;
        let first = changes.len();
        if let Some(screen) = screen {
            if screen.size() != self.screen.size() {
                self.screen = Screen::new(screen.size());
            }
            for row in 0..screen.size().1 {
                let (old, new) = (self.screen.row(row), screen.row(row));
                if !Cell::same_row(old, new) {
                    let changed = (0..new.len()).filter(|&column| old[column] != new[column]);
                    changes.extend(changed.map(|column| (column as u8, row as u8, new[column])));
                }
            }
            if changes.len() > first {
                self.screen = screen.clone();
            }
            self.screen.move_cursor(screen.cursor().0, screen.cursor().1);
        }
        let (cursor, size) = (self.screen.cursor(), self.screen.size());
        let changes = first..changes.len();
        let Whereabouts { position, nodes, .. } = self.reported;
        self.trace.events.push(Event { now, what, stack, position, nodes, cursor, size, changes });
    }
}

impl Observer for Tracer {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        if self.is_full() {
            let cause = format!(
                "the run is too long to compare: the limits are {MAX_EVENTS} calls and {MAX_CHANGES} changed cells"
            );
            return Err(Error::new(cause).into());
        }
        let stack = self.trace.events.last().map(|event| event.stack.clone()).unwrap_or_default();
        self.push(What::Wait(why), stack, Some(screen), now);
        Ok(())
    }

    fn call(&mut self, call: Traced<'_>, screen: &Screen, now: u64) {
        if self.is_full() {
            return;
        }
        self.reach_caller(call.caller);
        let arguments = call.arguments.to_string().chars().take(LONGEST_ARGUMENTS).collect();
        let mut stack = self.reported.stack.clone();
        if self.side == RUST {
            stack.extend(stack::line_in_helper(&stack, &self.listings[RUST], call.name));
        }
        self.push(What::Call(Call { name: call.name, arguments }), stack, Some(screen), now);
    }

    fn remark(&mut self, remark: &dyn Any, caller: &'static Location<'static>, now: u64) {
        if let Some(whereabouts) = remark.downcast_ref() {
            self.reported.clone_from(whereabouts);
            return;
        }
        self.reach_caller(caller);
        if let Some(data) = Data::of(remark) {
            self.push(What::Watch(data), self.reported.stack.clone(), None, now);
        }
    }
}
