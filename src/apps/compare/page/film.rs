//! A run as pieces of HTML, and the numbers by which the page's script puts them together.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use super::pieces::{self, Piece};
use crate::apps::compare::run::{Lit, PairedRun};
use crate::apps::compare::side::Side::{self, C, Rust};
use crate::apps::compare::trace::Event;
use crate::apps::compare::walk::{Moment, Walk};
use crate::dos::screen::Screen;
use crate::games::GameName;

const MAX_STEPS: usize = 20_000;
/// Of the C's statements: in all, and from one step to the next.
const MAX_STATEMENTS: usize = 60_000;
const MAX_STATEMENTS_IN_A_ROW: usize = 200;
const MIN_EXTENT: (usize, usize) = (20, 15);

/// Numbers its items, and keeps each only once.
pub(super) struct Table<T> {
    pub(super) items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Table<T> {
    fn new() -> Self {
        Self { items: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

/// `page.js` describes the layout.
pub(super) struct Film {
    /// The steps of the run that it has.
    pub(super) range: Range<usize>,
    /// The columns and rows that the programs ever draw on.
    pub(super) extent: (usize, usize),
    pub(super) pieces: Table<Piece>,
    pub(super) lists: Table<Vec<usize>>,
    pub(super) steps: Vec<[usize; 11]>,
    /// The steps and statements, in the order in which the script numbers them.
    moments: Vec<Moment>,
    /// The next statement to add.
    ahead: Option<Moment>,
}

impl Film {
    pub(super) fn of(run: &PairedRun<'_>, walk: &mut Walk) -> Self {
        // Of a long run it has the start, or else what leads up to the difference.
        let first =
            run.first_different_step().map_or(0, |step| (step + 1).saturating_sub(MAX_STEPS));
        let mut film = Self {
            range: first..run.steps.len().min(first + MAX_STEPS),
            extent: MIN_EXTENT,
            pieces: Table::new(),
            lists: Table::new(),
            steps: Vec::new(),
            moments: Vec::new(),
            ahead: walk.next(Moment::at(first)),
        };
        film.add_steps(run, walk);
        film
    }

    fn add_steps(&mut self, run: &PairedRun<'_>, walk: &mut Walk) {
        let mut screens = run.traces.each_ref().map(|trace| trace.screen_after(0));
        let mut played = [0; 2];
        let mut busiest = 0;
        let mut data = 0;
        let mut caption = 0;
        for index in self.range.clone() {
            let step = &run.steps[index];
            let is_first = index == self.range.start;
            for side in Side::BOTH {
                let events = played[side]..step.done[side];
                run.traces[side].play(&mut screens[side], events.clone());
                self.grow_extent(
                    &screens[side],
                    events.flat_map(|at| run.traces[side].changed(at)),
                );
            }
            played = step.done;
            let [c, rust, words] = self.screen_lists(run, index, &screens);
            if is_first || run.steps[index - 1].now != step.now {
                busiest = run.busiest(index);
            }
            if is_first || run.event(index, Rust).and_then(Event::data).is_some() {
                data = self.list(pieces::data(run.data(index)));
                caption = self.list(pieces::caption(run.data(index)));
            }
            let calls = self.calls(run.calls(index));
            let lit = self.lit(run, &run.lit(index));
            self.moments.push(Moment::at(index));
            let statements = self.statements_after(index, run, walk);
            let now = step.now as usize;
            let followed = run.followed(index);
            self.steps.push([
                now, c, rust, words, data, caption, calls, lit, followed, busiest, statements,
            ]);
        }
    }

    fn grow_extent(&mut self, screen: &Screen, changed: impl Iterator<Item = (usize, usize)>) {
        for (x, y) in changed {
            if screen.cell(x, y).is_some_and(|cell| cell.char() != Some(' ')) {
                self.extent = (self.extent.0.max(x + 1), self.extent.1.max(y + 1));
            }
        }
    }

    /// The C's screen, the Rust's, and its words. Those that are not on show are empty.
    fn screen_lists(
        &mut self,
        run: &PairedRun<'_>,
        step: usize,
        screens: &[Screen; 2],
    ) -> [usize; 3] {
        let mut c = Vec::new();
        let mut words = Vec::new();
        if run.verdict.is_err() {
            c = pieces::screen(run, step, C, &screens[C]);
        } else if run.of.port.game.name() == GameName::Linked {
            words = pieces::words(&screens[Rust]);
        }
        [c, pieces::screen(run, step, Rust, &screens[Rust]), words].map(|pieces| self.list(pieces))
    }

    fn statements_after(&mut self, step: usize, run: &PairedRun<'_>, walk: &mut Walk) -> usize {
        // Going back costs far more than going on, so the statement that was found last is kept.
        if self.ahead.is_some_and(|ahead| ahead.step < step) {
            self.ahead = walk.next(Moment::at(step));
        }
        let mut statements = Vec::new();
        while statements.len() < MAX_STATEMENTS_IN_A_ROW
            && let Some(at) = self.ahead.filter(|ahead| ahead.step == step)
        {
            if let Some(statement) = self.statement(at, run, walk) {
                statements.push(statement);
                self.moments.push(at);
            }
            let is_full = self.moments.len() - self.steps.len() > MAX_STATEMENTS;
            self.ahead = if is_full { None } else { walk.next(at) };
        }
        self.lists.number(statements)
    }

    fn statement(&mut self, at: Moment, run: &PairedRun<'_>, walk: &mut Walk) -> Option<usize> {
        let lit = walk.lit(run, at);
        let innermost = lit.last()?.pair;
        let pair = &run.of.pairs[innermost];
        let numbers = walk.numbers(at);
        let mut fields = vec![
            self.list(pieces::locals(&pair.name, &numbers)),
            self.calls(Default::default()),
            self.lit(run, &lit),
            innermost,
        ];
        if let Some(index) = run.of.slot_index(pair)
            && let Some((_, Some(slot))) = numbers.iter().find(|(name, _)| name == index)
        {
            fields.extend(usize::try_from(*slot));
        }
        Some(self.lists.number(fields))
    }

    fn calls(&mut self, calls: [String; 2]) -> usize {
        self.list(calls.map(Piece::Call).into())
    }

    fn lit(&mut self, run: &PairedRun<'_>, lit: &[Lit]) -> usize {
        let mut numbers = Vec::new();
        for &Lit { pair, lines } in lit {
            numbers.push(pair);
            for side in Side::BOTH {
                let row = lines[side].and_then(|line| run.of.pairs[pair].row_of(side, line));
                numbers.push(row.map_or(0, |row| row + 1));
            }
        }
        self.lists.number(numbers)
    }

    fn list(&mut self, pieces: Vec<Piece>) -> usize {
        self.lists.number(pieces.into_iter().map(|piece| self.pieces.number(piece)).collect())
    }

    /// The script's number for a moment, or for the last one before it that the film has.
    pub(super) fn number_of(&self, moment: Moment) -> usize {
        self.moments.partition_point(|&own| own <= moment).saturating_sub(1)
    }
}
