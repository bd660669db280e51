//! Two traces merged into one list of steps.

use super::align;
use super::sides::{C, RUST};
use super::trace::{Trace, What};

/// A console call, a change of the data or the end, on one side or on both.
pub(super) struct Step {
    pub(super) now: u64,
    /// Each side's event, if it has a part in this step.
    pub(super) events: [Option<usize>; 2],
    /// How many of each side's events have happened after it.
    pub(super) done: [usize; 2],
}

/// Calls are matched between one wait and the next, so that a difference cannot spread.
pub(super) fn merge(traces: [&Trace; 2]) -> Vec<Step> {
    let [c_spans, rust_spans] = traces.map(spans);
    let mut rows = Vec::new();
    for index in 0..c_spans.len().max(rust_spans.len()) {
        let [c, rust] =
            [&c_spans, &rust_spans].map(|spans| spans.get(index).map_or(&[][..], |s| s));
        let call = |side: usize, event: usize| traces[side].events[event].call();
        let (rust_calls, mut watches): (Vec<_>, Vec<_>) =
            rust.iter().partition(|&&event| call(RUST, event).is_some());
        let likeness = |l: usize, r: usize| match (call(C, c[l]), call(RUST, rust_calls[r])) {
            (Some(c), Some(rust)) if c == rust => 3,
            (Some(c), Some(rust)) => u32::from(c.name == rust.name),
            _ => 0,
        };
        let in_step = c.len() == rust_calls.len() && (0..c.len()).all(|at| likeness(at, at) > 0);
        let pairs =
            if in_step { vec![] } else { align::best_pairs(c.len(), rust_calls.len(), likeness) };
        for row in align::rows(c, &rust_calls, &pairs) {
            let earlier = watches.partition_point(|&watch| Some(watch) < row[RUST]);
            rows.extend(watches.drain(..earlier).map(|watch| [None, Some(watch)]));
            rows.push(row);
        }
        rows.extend(watches.into_iter().map(|watch| [None, Some(watch)]));
    }
    rows.push(traces.map(|trace| trace.events.len().checked_sub(1)));

    let (mut now, mut done) = (0, [0; 2]);
    let step = |events: [Option<usize>; 2]| {
        let side = if events[RUST].is_some() { RUST } else { C };
        now = events[side].map_or(now, |event| traces[side].events[event].now.max(now));
        done = [C, RUST].map(|side| events[side].map_or(done[side], |event| event + 1));
        Step { now, events, done }
    };
    rows.into_iter().map(step).collect()
}

/// The calls and watches from one wait to the next.
fn spans(trace: &Trace) -> Vec<Vec<usize>> {
    let mut spans = vec![Vec::new()];
    for (index, event) in trace.events.iter().enumerate() {
        match (&event.what, spans.last_mut()) {
            (What::Call(_) | What::Watch(_), Some(span)) => span.push(index),
            _ => spans.push(Vec::new()),
        }
    }
    spans
}
