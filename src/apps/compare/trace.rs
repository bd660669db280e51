//! One side's run, kept as data: calls, waits, lines, changed cells and watched values.

use std::any::Any;
use std::cell::RefCell;
use std::ops::Range;
use std::panic::Location;
use std::path::Path;
use std::rc::Rc;

use turbosnake_cc::{Diagnostic, Severity};

use super::data::Data;
use super::listing::{LineId, Listing};
use super::side::Side;
use super::stack;
use crate::dos::console::{Observer, Traced, Wait};
use crate::dos::screen::dots::{OLED_IN_BRAILLE, oled_cells};
use crate::dos::screen::{Cell, Device, Screen};
use crate::turbo_c::run::unplaced;
use crate::{Console, Error, Stop};

const MAX_EVENTS: usize = 1_000_000;
const MAX_CHANGES: usize = 20_000_000;
/// In characters.
const MAX_ARGUMENTS: usize = 100;

#[derive(PartialEq, Eq)]
pub(super) struct Call {
    pub(super) name: &'static str,
    /// As C would write them.
    pub(super) arguments: String,
}

pub(super) enum EventKind {
    Call(Call),
    Watch(Data),
    Wait(Wait),
    End(Ending),
}

impl EventKind {
    /// The call, or else what the program does.
    pub(super) fn describe(&self) -> String {
        match self {
            Self::Wait(Wait::Delay(ms)) => format!("waits {ms} ms"),
            Self::Wait(Wait::Key) => "waits for a key".into(),
            Self::Wait(Wait::Poll) => "polls in a loop".into(),
            Self::End(Ending::Returned) => "has ended".into(),
            Self::End(Ending::WantsKey) => "needs another key".into(),
            Self::End(Ending::OutOfTime) => "is followed no further".into(),
            Self::End(Ending::Failed(failure)) => format!("failed ({})", failure.message),
            Self::Call(call) => format!("{}({})", call.name, call.arguments),
            Self::Watch(_) => "changes its data".into(),
        }
    }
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

/// Where a program is. The C reports it before each call to its library.
#[derive(Clone, Default)]
pub(super) struct ProgramState {
    pub(super) stack: Vec<LineId>,
    /// On the C's timeline.
    pub(super) position: u64,
    /// How many linked nodes the C has, if that was asked for.
    pub(super) nodes: usize,
}

pub(super) struct Event {
    pub(super) now: u64,
    pub(super) kind: EventKind,
    pub(super) state: ProgramState,
    pub(super) cursor: (usize, usize),
    size: (usize, usize),
    /// Its part of [`Trace::changes`].
    changes: Range<usize>,
}

impl Event {
    pub(super) fn call(&self) -> Option<&Call> {
        if let EventKind::Call(call) = &self.kind { Some(call) } else { None }
    }

    pub(super) fn data(&self) -> Option<&Data> {
        if let EventKind::Watch(data) = &self.kind { Some(data) } else { None }
    }

    /// Whether the screen stands still here, for a wait or for good.
    pub(super) fn is_rest(&self) -> bool {
        matches!(self.kind, EventKind::Wait(_) | EventKind::End(_))
    }
}

struct Change {
    column: u8,
    row: u8,
    cell: Cell,
}

/// Its last event is its end. An OLED display is kept as cells of braille.
#[derive(Default)]
pub(super) struct Trace {
    pub(super) events: Vec<Event>,
    pub(super) warnings: Vec<Diagnostic>,
    changes: Vec<Change>,
}

impl Trace {
    /// Runs `program`, which is one `side` of `listings`, and records it.
    pub(super) fn record(
        mut con: Console,
        listings: Rc<[Listing; 2]>,
        side: Side,
        program: impl FnOnce(&mut Console) -> Result<(Ending, Vec<Diagnostic>), Stop>,
    ) -> Result<Self, Stop> {
        let tracer = Rc::new(RefCell::new(Tracer {
            trace: Self::default(),
            listings,
            side,
            state: ProgramState::default(),
            screen: Screen::new(Screen::DOS_SIZE),
        }));
        con.observe(tracer.clone());
        let (ending, warnings) = program(&mut con)?;
        let mut tracer = tracer.borrow_mut();
        let mut stack = tracer.state.stack.clone();
        // An endless loop is stopped without a word from the program.
        if let Ending::Failed(failure) = &ending
            && let Some(place) = &failure.place
            && let Some(line) = tracer.listings[side].line_at(&place.file, place.line)
            && stack.last() != Some(&line)
        {
            stack = vec![line];
        }
        tracer.push(EventKind::End(ending), stack, Some(con.screen()), con.elapsed_ms());
        Ok(Self { warnings, ..std::mem::take(&mut tracer.trace) })
    }

    pub(super) fn ending(&self) -> Option<&Ending> {
        if let EventKind::End(ending) = &self.events.last()?.kind { Some(ending) } else { None }
    }

    pub(super) fn failure(&self) -> Option<&Diagnostic> {
        if let Some(Ending::Failed(failure)) = self.ending() { Some(failure) } else { None }
    }

    /// The places of the cells that an event changed.
    pub(super) fn changed(&self, event: usize) -> impl Iterator<Item = (usize, usize)> {
        let changes = self.changes[self.events[event].changes.clone()].iter();
        changes.map(|change| (change.column.into(), change.row.into()))
    }

    /// Takes `screen` through some more `events`.
    pub(super) fn play(&self, screen: &mut Screen, events: Range<usize>) {
        for event in &self.events[events] {
            if screen.size() != event.size {
                *screen = Screen::new(event.size);
            }
            for change in &self.changes[event.changes.clone()] {
                screen.put(change.column.into(), change.row.into(), change.cell);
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
        self.events[..events].iter().rev().find_map(Event::data)
    }
}

struct Tracer {
    trace: Trace,
    listings: Rc<[Listing; 2]>,
    side: Side,
    /// The Rust's stack is worked out here.
    state: ProgramState,
    /// As of the last event.
    screen: Screen,
}

impl Tracer {
    fn is_full(&self) -> bool {
        self.trace.events.len() >= MAX_EVENTS || self.trace.changes.len() >= MAX_CHANGES
    }

    /// A C program's calls come from the library, whose lines are of no interest.
    fn reach_caller(&mut self, caller: &Location<'_>) {
        let port = &self.listings[Side::Rust];
        if self.side == Side::Rust
            && Path::new(caller.file()).ends_with(port.file_name(0))
            && let Some(line) = port.line_id(0, caller.line() as usize)
        {
            stack::reach(&mut self.state.stack, port, line);
        }
    }

    fn push(&mut self, kind: EventKind, stack: Vec<LineId>, screen: Option<&Screen>, now: u64) {
        let first_change = self.trace.changes.len();
        if let Some(screen) = screen {
            self.note_changes(oled_in_braille(screen).as_ref().unwrap_or(screen));
        }
        self.trace.events.push(Event {
            now,
            kind,
            state: ProgramState { stack, ..self.state },
            cursor: self.screen.cursor(),
            size: self.screen.size(),
            changes: first_change..self.trace.changes.len(),
        });
    }

    fn note_changes(&mut self, screen: &Screen) {
        if screen.size() != self.screen.size() {
            self.screen = Screen::new(screen.size());
        }
        let changes = &mut self.trace.changes;
        let count_before = changes.len();
        for row in 0..screen.size().1 {
            let (old, new) = (self.screen.row(row), screen.row(row));
            if Cell::same_row(old, new) {
                continue;
            }
            for column in (0..new.len()).filter(|&column| old[column] != new[column]) {
                changes.push(Change { column: column as u8, row: row as u8, cell: new[column] });
            }
        }
        if changes.len() > count_before {
            self.screen = screen.clone();
        }
        let (column, row) = screen.cursor();
        self.screen.move_cursor(column, row);
    }
}

fn oled_in_braille(screen: &Screen) -> Option<Screen> {
    let pixels = screen.pixels.as_ref().filter(|pixels| pixels.device == Device::Oled)?;
    let mut cells = Screen::new(OLED_IN_BRAILLE);
    cells.paste(cells.area(), oled_cells(pixels, OLED_IN_BRAILLE).into_iter().flatten());
    Some(cells)
}

impl Observer for Tracer {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        if self.is_full() {
            let cause = format!(
                "the run is too long to compare: the limits are {MAX_EVENTS} calls and \
                 {MAX_CHANGES} changed cells"
            );
            return Err(Error::new(cause).into());
        }
        let stack = self.trace.events.last().map(|event| event.state.stack.clone());
        self.push(EventKind::Wait(why), stack.unwrap_or_default(), Some(screen), now);
        Ok(())
    }

    fn call(&mut self, call: Traced<'_>, screen: &Screen, now: u64) {
        if self.is_full() {
            return;
        }
        self.reach_caller(call.caller);
        let arguments = call.arguments.to_string().chars().take(MAX_ARGUMENTS).collect();
        let mut stack = self.state.stack.clone();
        stack.extend(stack::line_in_helper(&stack, &self.listings[self.side], call.name));
        self.push(EventKind::Call(Call { name: call.name, arguments }), stack, Some(screen), now);
    }

    fn remark(&mut self, remark: &dyn Any, caller: &'static Location<'static>, now: u64) {
        if let Some(state) = remark.downcast_ref() {
            self.state.clone_from(state);
            return;
        }
        self.reach_caller(caller);
        if let Some(data) = Data::of(remark) {
            self.push(EventKind::Watch(data), self.state.stack.clone(), None, now);
        }
    }
}
