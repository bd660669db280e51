//! Both sides' runs on one script, and what each step of them shows.

use std::ops::Range;

use turbosnake_cc::Diagnostic;

use super::check::{self, Difference};
use super::comparison::Comparison;
use super::data::Data;
use super::listing::LineId;
use super::side::Side::{self, C, Rust};
use super::steps::{self, Step};
use super::trace::{Event, EventKind, Trace};
use crate::dos::console::Wait;
use crate::dos::screen::Screen;
use crate::games::pilot::SHORTEST_STEP_MS;
use crate::{KeyScript, Stop};

pub(crate) struct PairedRun<'a> {
    pub(super) of: &'a Comparison,
    pub(super) keys: KeyScript,
    pub(super) traces: [Trace; 2],
    /// Never empty: the last is the end.
    pub(super) steps: Vec<Step>,
    /// How many screens were equal, or the first difference.
    pub(crate) verdict: Result<usize, Difference>,
}

/// The lines to light in one pair of functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lit {
    pub(super) pair: usize,
    pub(super) lines: [Option<LineId>; 2],
}

impl Comparison {
    /// Runs both sides on `keys`.
    pub(crate) fn run(&self, keys: KeyScript) -> Result<PairedRun<'_>, Stop> {
        let traces = self.traces(&keys)?;
        let verdict = check::compare(self, &traces);
        Ok(PairedRun { of: self, keys, steps: steps::merge(&traces), traces, verdict })
    }

    /// The first built-in game with a difference or a warning, or else the fullest.
    pub(crate) fn default_run(&self) -> Result<PairedRun<'_>, Stop> {
        let mut scripts = self.scripts().map(|(_, keys)| keys);
        let fullest = self.run(scripts.next().unwrap_or_default())?;
        if !fullest.has_fault() && !self.is_edition {
            for keys in scripts {
                let run = self.run(keys)?;
                if run.has_fault() {
                    return Ok(run);
                }
            }
        }
        Ok(fullest)
    }
}

impl PairedRun<'_> {
    /// Those that the C caused as it ran.
    pub(crate) fn warnings(&self) -> &[Diagnostic] {
        &self.traces[C].warnings
    }

    fn has_fault(&self) -> bool {
        self.verdict.is_err() || !self.warnings().is_empty()
    }

    pub(crate) fn duration_ms(&self) -> u64 {
        self.steps.last().map_or(0, |step| step.now)
    }

    /// What one side does in a step, if it has a part in it.
    pub(super) fn event(&self, step: usize, side: Side) -> Option<&Event> {
        Some(&self.traces[side].events[self.steps[step].events[side]?])
    }

    /// The Rust's data after a step.
    pub(super) fn data(&self, step: usize) -> Option<&Data> {
        self.traces[Rust].data_after(self.steps[step].done[Rust])
    }

    pub(super) fn screen(&self, step: usize, side: Side) -> Screen {
        self.traces[side].screen_after(self.steps[step].done[side])
    }

    /// The step to show first.
    pub(super) fn opening(&self) -> usize {
        match self.of.opens_at_ms {
            Some(ms) => self.steps.partition_point(|step| step.now <= ms).saturating_sub(1),
            None => self.start_of_play(),
        }
    }

    /// The first step with a snake on the screen and no prompt ahead.
    fn start_of_play(&self) -> usize {
        let rust = &self.traces[Rust];
        let is_move =
            |event: &Event| matches!(event.kind, EventKind::Wait(Wait::Delay(SHORTEST_STEP_MS..)));
        let is_prompt = |event: &Event| matches!(event.kind, EventKind::Wait(Wait::Key));
        let first_move = rust.events.iter().position(is_move).unwrap_or(0);
        let last_prompt = rust.events[..first_move].iter().rposition(is_prompt);
        let ready = last_prompt.filter(|&prompt| rust.data_after(prompt).is_some());
        let before = ready.unwrap_or(first_move.saturating_sub(2));
        self.steps.iter().position(|step| step.events[Rust] > Some(before)).unwrap_or(0)
    }

    pub(super) fn first_different_step(&self) -> Option<usize> {
        let events = self.verdict.as_ref().err()?.events;
        let is_before = |step: &Step| Side::BOTH.iter().any(|&side| step.done[side] < events[side]);
        Some(self.steps.partition_point(is_before))
    }

    /// The difference, from the step at which it shows.
    pub(super) fn difference_by(&self, step: usize) -> Option<&Difference> {
        if step < self.first_different_step()? { None } else { self.verdict.as_ref().err() }
    }

    /// The pair with the C's line that is to blame for the difference.
    pub(super) fn blamed_pair(&self) -> Option<usize> {
        let line = self.verdict.as_ref().err()?.lines[C]?;
        self.of.pairs.iter().position(|pair| pair.row_of(C, line).is_some())
    }

    /// The steps that happen at the same time as `step`.
    pub(super) fn move_of(&self, step: usize) -> Range<usize> {
        let steps = &self.steps;
        let now = steps[step.min(steps.len() - 1)].now;
        steps.partition_point(|step| step.now < now)..steps.partition_point(|step| step.now <= now)
    }

    /// The first step after `from` that enters a pair of functions anew.
    pub(super) fn next_visit(&self, from: usize, pair: usize) -> Option<usize> {
        let inside = |step: &usize| self.lit(*step).iter().any(|lit| lit.pair == pair);
        (from..self.steps.len()).skip_while(inside).find(inside)
    }

    /// The pair with the most steps of this move. A page that kept changing could not be read, so
    /// it is the one to show while the game runs.
    pub(super) fn busiest(&self, step: usize) -> usize {
        let mut counts = vec![0; self.of.pairs.len()];
        for step in self.move_of(step) {
            counts[self.followed(step)] += 1;
        }
        (0..counts.len()).max_by_key(|&pair| counts[pair]).unwrap_or(0)
    }

    /// What each side does in a step. One that has no part in it says nothing.
    pub(super) fn calls(&self, step: usize) -> [String; 2] {
        Side::BOTH.map(|side| match self.event(step, side) {
            Some(event) if event.call().is_some() => event.kind.describe(),
            Some(event) => format!("({})", event.kind.describe()),
            None => String::new(),
        })
    }

    /// The current line of every function that is active in a step, from `main` inwards.
    pub(super) fn lit(&self, step: usize) -> Vec<Lit> {
        let events = Side::BOTH.map(|side| self.event(step, side));
        let stacks = events.map(|event| event.map_or(&[][..], |event| &event.state.stack));
        let mut lit = self.lit_by(stacks);
        // The C has no watch points, so its line is the one that faces the Rust's. Both show the
        // statement that changed the data.
        if events[Rust].and_then(Event::data).is_some() {
            let innermost = lit.len().saturating_sub(1);
            for (depth, Lit { pair, lines }) in lit.iter_mut().enumerate() {
                if let Some(line) = lines[Rust]
                    && let Some([c, rust]) = self.of.pairs[*pair].twins_near(Rust, line)
                {
                    *lines = [Some(c), Some(if depth == innermost { rust } else { line })];
                }
            }
        }
        lit
    }

    /// The lines of both sides' call stacks, by pair.
    pub(super) fn lit_by(&self, stacks: [&[LineId]; 2]) -> Vec<Lit> {
        let mut lit: Vec<Lit> = Vec::new();
        for side in [Rust, C] {
            for &line in stacks[side] {
                let Some(pair) = self.of.pair_with(side, line) else { continue };
                let index = lit.iter().position(|lit| lit.pair == pair).unwrap_or(lit.len());
                if index == lit.len() {
                    lit.push(Lit { pair, lines: [None; 2] });
                }
                lit[index].lines[side] = Some(line);
            }
        }
        lit
    }

    /// The pair to show in a step: the innermost function that is more than a small helper.
    pub(super) fn followed(&self, step: usize) -> usize {
        let lit = self.lit(step);
        let is_helper = |lit: &Lit| match self.of.pairs[lit.pair].functions[Rust] {
            Some(function) => self.of.listings[Rust].functions[function].reports_caller,
            None => true,
        };
        lit.iter().rfind(|lit| !is_helper(lit)).or(lit.last()).map_or(0, |lit| lit.pair)
    }

    /// The cell of text that one side draws on in a step, or moves the cursor to.
    pub(super) fn drawn_at(&self, step: usize, side: Side) -> Option<(usize, usize)> {
        if self.of.port.has_pixels() {
            return None;
        }
        let trace = &self.traces[side];
        let index = self.steps[step].done[side].checked_sub(1)?;
        let head = self.head(step);
        if trace.changed(index).any(|place| Some(place) == head) {
            return head;
        }
        if let Some(first) = trace.changed(index).next() {
            return Some(first);
        }
        let event = &trace.events[index];
        match event.call()?.name {
            "gotoxy" | "SetConsoleCursorPosition" | "printf" => Some(event.cursor),
            _ => None,
        }
    }

    pub(super) fn head(&self, step: usize) -> Option<(usize, usize)> {
        self.data(step)?.head()
    }
}
