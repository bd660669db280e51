//! The first difference between two runs. They are compared each time the programs wait.

use std::fmt;

use super::listing::{LineId, Listing};
use super::sides::{C, RUST, SIDE_NAMES};
use super::trace::{Ending, Trace, What};
use crate::dos::console::Wait;
use crate::dos::screen::{Cell, Screen};

pub(crate) struct Difference {
    pub(super) now: u64,
    /// Each side's event from which on the two no longer agree.
    pub(super) events: [usize; 2],
    pub(super) cell: Option<(usize, usize)>,
    /// The lines that are to blame.
    pub(super) lines: [Option<LineId>; 2],
    subject: String,
    /// For each side, what it has, and the place that is to blame.
    sides: Box<[(String, String); 2]>,
}

impl Difference {
    /// Without the places.
    pub(super) fn sentence(&self) -> String {
        let [(c, _), (rust, _)] = &*self.sides;
        format!("at {} ms, {}: the C {c}, and the Rust {rust}", self.now, self.subject)
    }

    /// Without the callers.
    pub(super) fn brief(&self) -> String {
        let text = self.to_string();
        let lines =
            text.lines().map(|line| line.split(", called from ").next().unwrap_or(line).trim());
        lines.collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at {} ms, {}", self.now, self.subject)?;
        let mut sides = SIDE_NAMES.iter().zip(self.sides.iter());
        sides.try_for_each(|(side, (has, place))| write!(f, "\n  {side:4} {has}: {place}"))
    }
}

/// The number of screens that were compared, or the first difference.
pub(super) fn compare(
    traces: [&Trace; 2],
    listings: &[Listing; 2],
    wants_list: bool,
) -> Result<usize, Difference> {
    let [c_rests, rust_rests] = traces.map(|trace| {
        trace.events.iter().enumerate().filter(|(_, event)| event.is_rest()).map(|(index, _)| index)
    });
    let mut screens = traces.map(|trace| trace.screen_after(0));
    let (mut played, mut compared) = ([0; 2], 0);
    for rests in c_rests.zip(rust_rests).map(<[usize; 2]>::from) {
        for side in [C, RUST] {
            traces[side].play(&mut screens[side], played[side]..rests[side] + 1);
            played[side] = rests[side] + 1;
        }
        let doing = [C, RUST].map(|side| doing(&traces[side].events[rests[side]].what));
        let failed = matches!(traces[C].events[rests[C]].what, What::End(Ending::Failed(_)));
        let (subject, has, cell) = if screens[C].size() != screens[RUST].size() && !failed {
            let sizes = screens.each_ref().map(Screen::size);
            ("the screen's size".into(), sizes.map(|(x, y)| format!("has {x}x{y}")), None)
        } else if let Some((column, row)) = first_unlike_cell(&screens).filter(|_| !failed) {
            let subject = format!("column {}, row {}", column + 1, row + 1);
            (
                subject,
                describe(screens.each_ref().map(|on| on.row(row)[column])),
                Some((column, row)),
            )
        } else if doing[C] != doing[RUST] {
            ("what comes next".into(), doing, None)
        } else if let Some(has) = wants_list.then(|| lacking_nodes(traces, rests)).flatten() {
            ("the snake's data".into(), has, None)
        } else {
            compared += 1;
            continue;
        };
        let [(c_line, c_place), (rust_line, rust_place)] =
            [C, RUST].map(|side| blame(traces[side], &listings[side], rests[side], cell));
        let [c_has, rust_has] = has;
        let sides = Box::new([(c_has, c_place), (rust_has, rust_place)]);
        let now = traces[RUST].events[rests[RUST]].now;
        return Err(Difference {
            now,
            events: rests,
            cell,
            lines: [c_line, rust_line],
            subject,
            sides,
        });
    }
    Ok(compared)
}

/// What each side has, if between two moves the C has fewer nodes than the snake has segments.
fn lacking_nodes(traces: [&Trace; 2], rests: [usize; 2]) -> Option<[String; 2]> {
    let (event, segments) =
        (&traces[C].events[rests[C]], traces[RUST].data_after(rests[RUST])?.length());
    let is_lacking = matches!(event.what, What::Wait(Wait::Delay(_))) && event.nodes < segments;
    is_lacking
        .then(|| [format!("has {} linked nodes", event.nodes), format!("has {segments} segments")])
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

fn describe(cells: [Cell; 2]) -> [String; 2] {
    let colors_differ = cells[C].attribute() != cells[RUST].attribute();
    cells.map(|cell| {
        let ch = cell.char().map_or("half a wide character".into(), |ch| format!("'{ch}'"));
        match colors_differ {
            true => format!("shows {ch} in colours {:02X}", cell.attribute()),
            false => format!("shows {ch}"),
        }
    })
}

/// What a side does where it rests.
pub(super) fn doing(what: &What) -> String {
    match what {
        What::Wait(Wait::Delay(ms)) => format!("waits {ms} ms"),
        What::Wait(Wait::Key) => "waits for a key".into(),
        What::Wait(Wait::Poll) => "polls in a loop".into(),
        What::End(Ending::Returned) => "has ended".into(),
        What::End(Ending::WantsKey) => "needs another key".into(),
        What::End(Ending::OutOfTime) => "is followed no further".into(),
        What::End(Ending::Failed(failure)) => format!("failed ({})", failure.message),
        What::Call(call) => format!("{}({})", call.name, call.arguments),
        What::Watch(_) => "changes its data".into(),
    }
}

/// The call that last wrote `cell`, or else the one that is current at `event`.
fn blame(
    trace: &Trace,
    listing: &Listing,
    event: usize,
    cell: Option<(usize, usize)>,
) -> (Option<LineId>, String) {
    let wrote = |event: &usize| trace.changed(*event).any(|place| Some(place) == cell);
    let writer = (0..=event).rfind(wrote);
    let mut stack = trace.events[writer.unwrap_or(event)].stack.iter().rev();
    let Some(&line) = stack.next() else {
        return (None, format!("{}, before any call", listing.place(0)));
    };
    let mut place = listing.place(line);
    if let Some(function) = listing.lines[line].function {
        place += &format!(" in {}", listing.functions[function].name);
    }
    if let Some(&caller) = stack.next() {
        place += &format!(", called from {}", listing.place(caller));
    }
    if cell.is_some() && writer.is_none() {
        place += " (its current call; it never drew there)";
    }
    (Some(line), place)
}
