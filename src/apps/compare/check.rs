//! The first difference between two runs. They are compared each time the programs wait.

use std::fmt;

use super::comparison::Comparison;
use super::listing::{LineId, Listing};
use super::side::Side::{self, C, Rust};
use super::trace::{Ending, EventKind, Trace};
use crate::dos::console::Wait;
use crate::dos::screen::braille;
use crate::dos::screen::{Cell, Screen};

pub(crate) struct Difference {
    now: u64,
    /// Each side's event from which on the two no longer agree.
    pub(super) events: [usize; 2],
    pub(super) cell: Option<(usize, usize)>,
    /// The lines that are to blame.
    pub(super) lines: [Option<LineId>; 2],
    subject: String,
    sides: Box<[Account; 2]>,
}

/// One side's part in a difference.
struct Account {
    has: String,
    /// The line that is to blame, and its function.
    place: String,
    /// How the program came there.
    context: String,
}

/// What differs at one rest.
struct Mismatch {
    subject: String,
    has: [String; 2],
    cell: Option<(usize, usize)>,
}

impl Difference {
    /// Without the places.
    pub(super) fn sentence(&self) -> String {
        let [c, rust] = &*self.sides;
        format!("at {} ms, {}: the C {}, and the Rust {}", self.now, self.subject, c.has, rust.has)
    }

    /// Without the callers.
    pub(super) fn brief(&self) -> String {
        let [c, rust] = Side::BOTH.map(|side| {
            let Account { has, place, .. } = &(*self.sides)[side];
            format!("{side:4} {has}: {place}")
        });
        format!("at {} ms, {}\n{c}\n{rust}", self.now, self.subject)
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at {} ms, {}", self.now, self.subject)?;
        for side in Side::BOTH {
            let Account { has, place, context } = &(*self.sides)[side];
            write!(f, "\n  {side:4} {has}: {place}{context}")?;
        }
        Ok(())
    }
}

/// The number of screens that were compared, or the first difference.
pub(super) fn compare(of: &Comparison, traces: &[Trace; 2]) -> Result<usize, Difference> {
    let [c_rests, rust_rests] = traces
        .each_ref()
        .map(|trace| (0..trace.events.len()).filter(|&index| trace.events[index].is_rest()));
    let mut screens = traces.each_ref().map(|trace| trace.screen_after(0));
    let mut played = [0; 2];
    let mut compared = 0;
    for rests in c_rests.zip(rust_rests).map(<[usize; 2]>::from) {
        for side in Side::BOTH {
            traces[side].play(&mut screens[side], played[side]..rests[side] + 1);
            played[side] = rests[side] + 1;
        }
        if let Some(Mismatch { subject, has, cell }) = mismatch(of, traces, rests, &screens) {
            let [(c_line, c), (rust_line, rust)] = Side::BOTH.map(|side| {
                blame(&traces[side], &of.listings[side], rests[side], cell, has[side].clone())
            });
            return Err(Difference {
                now: traces[Rust].events[rests[Rust]].now,
                events: rests,
                cell,
                lines: [c_line, rust_line],
                subject,
                sides: Box::new([c, rust]),
            });
        }
        compared += 1;
    }
    Ok(compared)
}

fn mismatch(
    of: &Comparison,
    traces: &[Trace; 2],
    rests: [usize; 2],
    screens: &[Screen; 2],
) -> Option<Mismatch> {
    let c_event = &traces[C].events[rests[C]];
    // A failure says more than the screen that it left.
    if !matches!(c_event.kind, EventKind::End(Ending::Failed(_))) {
        let sizes = screens.each_ref().map(Screen::size);
        if sizes[C] != sizes[Rust] {
            let has = sizes.map(|(columns, rows)| format!("has {columns}x{rows}"));
            return Some(Mismatch { subject: "the screen's size".into(), has, cell: None });
        }
        if let Some((column, row)) = first_unlike_cell(screens) {
            let cells = screens.each_ref().map(|screen| screen.row(row)[column]);
            let pixel = unlike_pixel(cells, (column, row)).filter(|_| of.port.has_pixels());
            return Some(pixel.unwrap_or_else(|| unlike_cell(cells, (column, row))));
        }
    }

    let has = Side::BOTH.map(|side| traces[side].events[rests[side]].kind.describe());
    if has[C] != has[Rust] {
        return Some(Mismatch { subject: "what comes next".into(), has, cell: None });
    }

    if of.conditions.wants_list && matches!(c_event.kind, EventKind::Wait(Wait::Delay(_))) {
        let nodes = c_event.state.nodes;
        let segments = traces[Rust].data_after(rests[Rust])?.length();
        if nodes < segments {
            let has = [format!("has {nodes} linked nodes"), format!("has {segments} segments")];
            return Some(Mismatch { subject: "the snake's data".into(), has, cell: None });
        }
    }
    None
}

fn first_unlike_cell([c, rust]: &[Screen; 2]) -> Option<(usize, usize)> {
    // A blank shows only its background.
    let look = |cell: &Cell| match cell.char() {
        Some(' ') => (Some(' '), cell.attribute() & 0xF0),
        ch => (ch, cell.attribute()),
    };
    let unlike = |(c, rust): (&Cell, &Cell)| c != rust && look(c) != look(rust);
    let index = c.cells().iter().zip(rust.cells()).position(unlike)?;
    Some((index % c.size().0, index / c.size().0))
}

fn unlike_cell(cells: [Cell; 2], (column, row): (usize, usize)) -> Mismatch {
    let has = cells.map(|cell| {
        let ch = cell.char().map_or("half a wide character".into(), |ch| format!("'{ch}'"));
        if cells[C].attribute() == cells[Rust].attribute() {
            format!("shows {ch}")
        } else {
            format!("shows {ch} in colours {:02X}", cell.attribute())
        }
    });
    let subject = format!("column {}, row {}", column + 1, row + 1);
    Mismatch { subject, has, cell: Some((column, row)) }
}

/// Pixels count from 0, as the display's driver counts them.
fn unlike_pixel(cells: [Cell; 2], (column, row): (usize, usize)) -> Option<Mismatch> {
    let lit = |(x, y)| cells.map(|cell| braille::has_dot(cell.glyph(), x, y));
    let (x, y) = braille::DOTS.into_iter().find(|&dot| lit(dot)[C] != lit(dot)[Rust])?;
    let (width, height) = braille::SIZE;
    Some(Mismatch {
        subject: format!("pixel {}, {}", column * width + x, row * height + y),
        has: lit((x, y)).map(|is_lit| if is_lit { "has it lit" } else { "has it dark" }.into()),
        cell: Some((column, row)),
    })
}

/// The call that last wrote `cell`, or else the one that is current at `event`.
fn blame(
    trace: &Trace,
    listing: &Listing,
    event: usize,
    cell: Option<(usize, usize)>,
    has: String,
) -> (Option<LineId>, Account) {
    let wrote = |event: &usize| trace.changed(*event).any(|place| Some(place) == cell);
    let writer = (0..=event).rfind(wrote);
    let mut stack = trace.events[writer.unwrap_or(event)].state.stack.iter().rev();
    let Some(&line) = stack.next() else {
        let place = format!("{}, before any call", listing.place(0));
        return (None, Account { has, place, context: String::new() });
    };
    let mut place = listing.place(line);
    if let Some(function) = listing.lines[line].function {
        place += &format!(" in {}", listing.functions[function].name);
    }
    let mut context = String::new();
    if let Some(&caller) = stack.next() {
        context += &format!(", called from {}", listing.place(caller));
    }
    if cell.is_some() && writer.is_none() {
        context += " (its current call; it never drew there)";
    }
    (Some(line), Account { has, place, context })
}
