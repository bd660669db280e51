//! The C's statements between the steps of a run, and its variables there.
//!
//! A trace has only the console calls. For the rest, the C runs once more on a debugger's
//! timeline. Each call's position in that run ties the two together.

use std::sync::Arc;

use turbosnake_cc::symbols::{Shape, Statement};
use turbosnake_cc::{Diagnostic, Machine, Object, Snapshot, Trap, Value};

use super::c_data;
use super::run::{Lit, PairedRun};
use super::side::Side::{C, Rust};
use super::trace::Ending;
use crate::Error;
use crate::apps::debugger::{Reader, Sheet, State, Subscripts, Timeline, Variables};
use crate::games::{GameName, ring};

/// Past its last call, a program that never ends is followed for this many statements.
const MAX_FINAL_STATEMENTS: u64 = 10_000_000;

/// A step, or a statement of the C that is about to run after that step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    pub(super) step: usize,
    /// Its position on the timeline.
    pub(super) statement: Option<u64>,
}

impl Moment {
    pub(super) fn at(step: usize) -> Self {
        Self { step, statement: None }
    }
}

/// Where a step lies on the timeline.
#[derive(Clone, Copy, Default)]
struct Anchor {
    /// The last statement that has begun.
    begun: u64,
    /// Where the C's variables are as the step shows them.
    shown: u64,
    /// The last step up to this one in which the C had a part. Its statements follow that step.
    own_step: usize,
}

pub(super) struct Walk {
    game: GameName,
    timeline: Timeline,
    anchors: Vec<Anchor>,
    subscripts: Subscripts,
    /// The last moment whose variables were shown, and the machine as it was then.
    shown: Option<(Moment, Snapshot)>,
    /// The machine at the one before that.
    before: Option<Machine>,
    /// The run-time warnings and the crash, each with its statement.
    pub(super) faults: Vec<(Moment, Diagnostic)>,
}

impl Walk {
    pub(super) fn new(run: &PairedRun<'_>) -> Result<Self, Error> {
        let trace = &run.traces[C];
        let last_event = &trace.events[trace.events.len() - 1];
        let last_step = run.steps.len() - 1;
        let mut timeline = run.of.timeline();
        timeline.supply(last_event.now, run.keys.inputs());
        let mut walk = Self {
            game: run.of.port.game.name(),
            subscripts: Subscripts::of(timeline.symbols()),
            timeline,
            anchors: Vec::new(),
            shown: None,
            before: None,
            faults: Vec::new(),
        };
        for step in 0..last_step {
            let anchor = walk.anchor(run, step);
            walk.anchors.push(anchor);
        }
        let end = match trace.ending() {
            // The game would go on, but its trace does not.
            Some(Ending::OutOfTime) => last_event.state.position,
            _ => {
                walk.timeline.go_to(last_event.state.position + MAX_FINAL_STATEMENTS);
                walk.timeline.position()
            }
        };
        walk.timeline.go_to(end);
        walk.anchors.push(Anchor { begun: end, shown: end, own_step: last_step });

        let warnings = walk.timeline.warnings().iter();
        let warnings = warnings.filter(|warning| trace.warnings.contains(&warning.message));
        let warnings = warnings.map(|warning| (warning.position, &warning.message));
        let faults = warnings.chain(trace.failure().map(|message| (end, message)));
        walk.faults = faults.map(|(at, message)| (walk.moment_at(at), message.clone())).collect();
        Ok(walk)
    }

    fn anchor(&mut self, run: &PairedRun<'_>, index: usize) -> Anchor {
        let step = &run.steps[index];
        let events = &run.traces[C].events;
        if let Some(event) = step.events[C] {
            let position = events[event].state.position;
            return Anchor { begun: position, shown: position, own_step: index };
        }
        // The Rust has changed its data. The C does so on the line that faces it, if it has one.
        let Anchor { begun, own_step, .. } = self.anchors.last().copied().unwrap_or_default();
        let next_call = events[step.done[C]..].iter().find(|event| event.call().is_some());
        let next_call = next_call.map_or(begun + 1, |event| event.state.position);
        let line = run.lit(index).last().and_then(|lit| lit.lines[C]);
        let listing = &run.of.listings[C];
        let faces = |statement: &Statement| {
            line.is_some() && listing.line_id(statement.file, statement.line) == line
        };
        match self.find(begun, next_call, faces) {
            Some(found) => Anchor { begun: found, shown: found + 1, own_step: index },
            None => Anchor { begun, shown: next_call, own_step },
        }
    }

    /// The first position between two others at which a `wanted` statement begins.
    fn find(
        &mut self,
        after: u64,
        before: u64,
        wanted: impl Fn(&Statement) -> bool,
    ) -> Option<u64> {
        let statements = self.timeline.symbols().statements.iter().map(wanted).collect();
        let trap = Trap { statements, ..Trap::at(before) };
        self.timeline.go_to(after);
        loop {
            self.timeline.advance(&trap, u64::MAX);
            match self.timeline.state() {
                State::Running => {}
                State::Paused => return Some(self.timeline.position()).filter(|&at| at < before),
                State::Waiting(_) | State::Ended(_) => return None,
            }
        }
    }

    fn moment_at(&self, position: u64) -> Moment {
        let before = self.anchors.partition_point(|anchor| anchor.begun < position);
        Moment { step: self.anchors[before.saturating_sub(1)].own_step, statement: Some(position) }
    }

    /// The C program as it is at a moment.
    fn visit(&mut self, moment: Moment) -> &mut Timeline {
        self.timeline.go_to(moment.statement.unwrap_or(self.anchors[moment.step].shown));
        &mut self.timeline
    }

    /// Those of a function if it is running, and else of the innermost, as the debugger shows them.
    /// What has changed since they were last shown is lit.
    pub(super) fn variables(
        &mut self,
        moment: Moment,
        function: Option<usize>,
        width: usize,
    ) -> Sheet {
        self.visit(moment);
        let machine = self.timeline.machine();
        if let Some((_, snapshot)) = self.shown.take_if(|(shown, _)| *shown != moment) {
            let before =
                self.before.get_or_insert_with(|| Machine::new(Arc::clone(machine.program())));
            before.restore(&snapshot);
        }
        if self.shown.is_none() {
            self.shown = Some((moment, machine.snapshot(None)));
        }
        let reader = Reader { timeline: &self.timeline, before: self.before.as_ref() };
        let statements = &self.timeline.symbols().statements;
        let own =
            machine.frames().find(|frame| Some(statements[frame.statement].function) == function);
        let frame = own.or_else(|| machine.frames().next());
        let mut sheet =
            Variables { reader, subscripts: &self.subscripts, frame, focus: None, width }.sheet();
        if self.game == GameName::Ring {
            c_data::mark_ring(&mut sheet, machine, ring::MAX_LENGTH);
        }
        sheet
    }

    /// The integers of the innermost function. `None` is one that is unset.
    pub(super) fn numbers(&mut self, moment: Moment) -> Vec<(String, Option<i64>)> {
        let machine = self.visit(moment).machine();
        let locals = machine.frames().take(1).flat_map(|frame| machine.locals(frame));
        let number = |(name, object): (&str, Object)| {
            let shape = &machine.program().symbols().type_of(object.ty).shape;
            match (shape, machine.value(object)?) {
                (Shape::Integer(_), Value::Bits(bits)) => Some((name.into(), Some(bits as i64))),
                (Shape::Integer(_), Value::Unset) => Some((name.into(), None)),
                _ => None,
            }
        };
        locals.filter_map(number).collect()
    }

    fn find_after(
        &mut self,
        moment: Moment,
        wanted: impl Fn(&Statement) -> bool,
    ) -> Option<Moment> {
        let after = moment.statement.unwrap_or(self.anchors[moment.step].begun);
        let found = self.find(after, self.anchors.last()?.begun + 1, wanted)?;
        Some(self.moment_at(found))
    }

    pub(super) fn next(&mut self, moment: Moment) -> Option<Moment> {
        self.find_after(moment, |_| true)
    }

    pub(super) fn previous(&mut self, moment: Moment) -> Option<Moment> {
        let position = match moment.statement {
            Some(_) => self.visit(moment).previous(true)?,
            None => self.anchors[moment.step].begun,
        };
        // The trace starts with a call, so what comes before that has no step to follow.
        if position > self.anchors[0].begun { Some(self.moment_at(position)) } else { None }
    }

    /// The first statement of the next call of a function.
    pub(super) fn next_visit(&mut self, moment: Moment, function: usize) -> Option<Moment> {
        let statements = &self.timeline.symbols().statements;
        let first = *statements
            .iter()
            .find(|statement| statement.function == function && statement.can_pause)?;
        self.find_after(moment, |statement| {
            statement.function == function && statement.line == first.line
        })
    }

    /// As [`PairedRun::lit`]. Only the C has statements, so the Rust's line is the one that faces it.
    pub(super) fn lit(&mut self, run: &PairedRun<'_>, moment: Moment) -> Vec<Lit> {
        if moment.statement.is_none() {
            return run.lit(moment.step);
        }
        let stack = run.of.stack_of(self.visit(moment).machine());
        let mut lit = run.lit_by([&stack, &[]]);
        for Lit { pair, lines } in &mut lit {
            let twins = lines[C].and_then(|line| run.of.pairs[*pair].twins_near(C, line));
            lines[Rust] = twins.map(|twins| twins[Rust]);
        }
        lit
    }
}
