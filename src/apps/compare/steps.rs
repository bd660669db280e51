//! Two traces merged into one list of steps.

use super::align;
use super::side::Side::{self, C, Rust};
use super::trace::Trace;

/// Each side's event, if it has one.
type Row = [Option<usize>; 2];

/// A console call, a change of the data or the end, on one side or on both.
pub(super) struct Step {
    pub(super) now: u64,
    pub(super) events: Row,
    /// How many of each side's events have happened after it.
    pub(super) done: [usize; 2],
}

/// Calls are matched between one wait and the next, so that a difference cannot spread.
pub(super) fn merge(traces: &[Trace; 2]) -> Vec<Step> {
    let spans = traces.each_ref().map(spans);
    let mut rows = Vec::new();
    for index in 0..spans[C].len().max(spans[Rust].len()) {
        let events = spans.each_ref().map(|all| all.get(index).map_or(&[][..], Vec::as_slice));
        rows.extend(match_calls(traces, events));
    }
    rows.push(traces.each_ref().map(|trace| trace.events.len().checked_sub(1)));

    let mut steps = Vec::new();
    let mut now = 0;
    let mut done = [0; 2];
    for events in rows {
        for side in Side::BOTH {
            if let Some(event) = events[side] {
                done[side] = event + 1;
            }
        }
        let side = if events[Rust].is_some() { Rust } else { C };
        if let Some(event) = events[side] {
            now = traces[side].events[event].now.max(now);
        }
        steps.push(Step { now, events, done });
    }
    steps
}

/// The calls and watches from one wait to the next.
fn spans(trace: &Trace) -> Vec<Vec<usize>> {
    let indexes = Vec::from_iter(0..trace.events.len());
    indexes.split(|&index| trace.events[index].is_rest()).map(<[usize]>::to_vec).collect()
}

/// Sets like calls side by side. Each of the Rust's watches has a row of its own.
fn match_calls(traces: &[Trace; 2], [c_calls, rust_events]: [&[usize]; 2]) -> Vec<Row> {
    let call = |side: Side, event: usize| traces[side].events[event].call();
    let (rust_calls, mut watches): (Vec<_>, Vec<_>) =
        rust_events.iter().partition(|&&event| call(Rust, event).is_some());
    let likeness = |c: usize, rust: usize| match (call(C, c_calls[c]), call(Rust, rust_calls[rust]))
    {
        (Some(c), Some(rust)) if c == rust => 3,
        (Some(c), Some(rust)) => u32::from(c.name == rust.name),
        _ => 0,
    };
    let count = c_calls.len();
    let pairs = if count == rust_calls.len() && (0..count).all(|at| likeness(at, at) > 0) {
        Vec::new()
    } else {
        align::best_pairs(count, rust_calls.len(), likeness)
    };

    let mut rows = Vec::new();
    for row in align::rows(c_calls, &rust_calls, &pairs) {
        let earlier = watches.partition_point(|&watch| Some(watch) < row[Rust]);
        rows.extend(watches.drain(..earlier).map(|watch| [None, Some(watch)]));
        rows.push(row);
    }
    rows.extend(watches.into_iter().map(|watch| [None, Some(watch)]));
    rows
}
