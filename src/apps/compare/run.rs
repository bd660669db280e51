//! Both sides' runs on one script, and what each step of them shows.

use std::ops::Range;

use turbosnake_cc::Diagnostic;

use super::check::{self, Difference};
use super::comparison::Comparison;
use super::listing::LineId;
use super::pairs::Pair;
use super::pilot::SHORTEST_STEP_MS;
use super::sides::{C, RUST};
use super::steps::{self, Step};
use super::trace::{Trace, What};
use crate::dos::console::Wait;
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
        let verdict = check::compare(traces.each_ref(), &self.listings, self.conditions.wants_list);
        Ok(PairedRun { of: self, keys, steps: steps::merge(traces.each_ref()), traces, verdict })
    }

    /// The first built-in game with a difference or a warning, or else the fullest.
    pub(crate) fn most_telling_run(&self) -> Result<PairedRun<'_>, Stop> {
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

    /// The step to show first.
    pub(super) fn opening(&self) -> usize {
        match self.of.opens_at_ms {
            Some(ms) => self.steps.partition_point(|step| step.now <= ms).saturating_sub(1),
            None => self.start_of_play(),
        }
    }

    /// The first step with a snake on the screen and no prompt ahead.
    fn start_of_play(&self) -> usize {
        let rust = &self.traces[RUST];
        let first_move = (rust.events.iter())
            .position(|event| matches!(event.what, What::Wait(Wait::Delay(SHORTEST_STEP_MS..))))
            .unwrap_or(0);
        let last_prompt = rust.events[..first_move]
            .iter()
            .rposition(|event| matches!(event.what, What::Wait(Wait::Key)));
        let ready = last_prompt.filter(|&prompt| rust.data_after(prompt).is_some());
        let before = ready.unwrap_or(first_move.saturating_sub(2));
        self.steps.iter().position(|step| step.events[RUST] > Some(before)).unwrap_or(0)
    }

    /// The difference, from the step at which it shows.
    pub(super) fn difference_by(&self, step: usize) -> Option<&Difference> {
        let difference = self.verdict.as_ref().err()?;
        let has_come = |side: usize| self.steps[step].done[side] >= difference.events[side];
        (has_come(C) && has_come(RUST)).then_some(difference)
    }

    pub(super) fn first_different_step(&self) -> Option<usize> {
        let events = self.verdict.as_ref().err()?.events;
        Some(
            self.steps.partition_point(|step| {
                [C, RUST].iter().any(|&side| step.done[side] < events[side])
            }),
        )
    }

    /// The pair with the C's line that is to blame for the difference.
    pub(super) fn blamed_pair(&self) -> Option<usize> {
        let line = self.verdict.as_ref().err()?.lines[C]?;
        self.of.pairs.iter().position(|pair| pair.rows.iter().any(|row| row[C] == Some(line)))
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
        self.move_of(step).for_each(|step| counts[self.followed(step)] += 1);
        (0..counts.len()).max_by_key(|&pair| counts[pair]).unwrap_or(0)
    }

    /// What each side does in a step. One that has no part in it says nothing.
    pub(super) fn calls(&self, step: usize) -> [String; 2] {
        [C, RUST].map(|side| match self.steps[step].events[side] {
            Some(event) => match &self.traces[side].events[event].what {
                call @ What::Call(_) => check::doing(call),
                other => format!("({})", check::doing(other)),
            },
            None => String::new(),
        })
    }

    /// The current line of every function that is active in a step, from `main` inwards.
    pub(super) fn lit(&self, step: usize) -> Vec<Lit> {
        let events =
            [C, RUST].map(|side| Some(&self.traces[side].events[self.steps[step].events[side]?]));
        let mut lit = self.lit_by(events.map(|event| event.map_or(&[][..], |event| &event.stack)));
        // The C has no watch points, so its line is the one that faces the Rust's. Both show the
        // statement that changed the data.
        if events[RUST].is_some_and(|event| matches!(event.what, What::Watch(_))) {
            let innermost = lit.len().saturating_sub(1);
            for (depth, Lit { pair, lines }) in lit.iter_mut().enumerate() {
                let twins =
                    lines[RUST].and_then(|line| self.of.pairs[*pair].twins_near(RUST, line));
                let Some([c, rust]) = twins else { continue };
                *lines = [Some(c), if depth == innermost { Some(rust) } else { lines[RUST] }];
            }
        }
        lit
    }

    /// The lines of both sides' call stacks, by pair.
    pub(super) fn lit_by(&self, stacks: [&[LineId]; 2]) -> Vec<Lit> {
        let mut lit: Vec<Lit> = Vec::new();
        for side in [RUST, C] {
            for &line in stacks[side] {
                let function = self.of.listings[side].lines[line].function;
                let is_its_pair =
                    |pair: &Pair| function.is_some() && pair.functions[side] == function;
                let Some(pair) = self.of.pairs.iter().position(is_its_pair) else { continue };
                let index = lit.iter().position(|lit| lit.pair == pair).unwrap_or_else(|| {
                    lit.push(Lit { pair, lines: [None; 2] });
                    lit.len() - 1
                });
                lit[index].lines[side] = Some(line);
            }
        }
        lit
    }

    /// The pair to show in a step: the innermost function that is more than a drawing helper.
    pub(super) fn followed(&self, step: usize) -> usize {
        let lit = self.lit(step);
        let is_helper = |lit: &&Lit| {
            let listing = &self.of.listings[RUST];
            let Some(function) = self.of.pairs[lit.pair].functions[RUST] else { return true };
            let function = &listing.functions[function];
            (function.lines.start..function.header)
                .any(|line| listing.lines[line].words == ["track_caller"])
        };
        lit.iter().rfind(|lit| !is_helper(lit)).or(lit.last()).map_or(0, |lit| lit.pair)
    }

    /// The cell that one side draws on in a step, or moves the cursor to.
    pub(super) fn drawn_at(&self, step: usize, side: usize) -> Option<(usize, usize)> {
        let (trace, event) = (&self.traces[side], self.steps[step].done[side].checked_sub(1)?);
        let head = self.head(step);
        let drawn =
            trace.changed(event).find(|&place| Some(place) == head).or(trace.changed(event).next());
        let call = trace.events[event].call().map_or("", |call| call.name);
        let at_cursor = matches!(call, "gotoxy" | "SetConsoleCursorPosition" | "printf");
        drawn.or(at_cursor.then_some(trace.events[event].cursor))
    }

    pub(super) fn head(&self, step: usize) -> Option<(usize, usize)> {
        self.traces[RUST].data_after(self.steps[step].done[RUST])?.head()
    }

    /// The cell to keep in view and to mark in a step: where it draws, or else the head.
    pub(super) fn focus(&self, step: usize, side: usize) -> (usize, usize) {
        self.drawn_at(step, side).or(self.head(step)).unwrap_or_default()
    }
}
