//! A run as pieces of HTML, and the numbers by which the page's script puts them together.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use super::markup::{self, Mark, escape};
use crate::apps::compare::run::{Lit, PairedRun};
use crate::apps::compare::sides::{C, RUST};
use crate::apps::compare::trace::What;
use crate::apps::compare::walk::{Moment, Walk};

const MAX_STEPS: usize = 20_000;
/// Of the C's statements: in all, and from one step to the next.
const MAX_STATEMENTS: usize = 60_000;
const MAX_STATEMENTS_IN_A_ROW: usize = 200;

/// Numbers its items, and keeps each only once.
#[derive(Default)]
struct Table<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Table<T> {
    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

/// `page.js` describes the layout.
#[derive(Default)]
pub(super) struct Film {
    /// The steps of the run that it has.
    pub(super) range: Range<usize>,
    /// The columns and rows that the programs ever draw on.
    pub(super) extent: (usize, usize),
    pieces: Table<String>,
    lists: Table<Vec<usize>>,
    steps: Vec<[usize; 10]>,
    /// The steps and statements, in the order in which the script numbers them.
    moments: Vec<Moment>,
    /// The next statement to add.
    ahead: Option<Moment>,
}

impl Film {
    pub(super) fn of(run: &PairedRun<'_>, mut walk: Option<&mut Walk>) -> Self {
        // Of a long run it has the start, or else what leads up to the difference.
        let first =
            run.first_different_step().map_or(0, |step| (step + 1).saturating_sub(MAX_STEPS));
        let range = first..run.steps.len().min(first + MAX_STEPS);
        let mut film = Self { range: range.clone(), extent: (20, 15), ..Self::default() };
        film.ahead = walk.as_mut().and_then(|walk| walk.next(Moment::at(first)));
        let mut screens = run.traces.each_ref().map(|trace| trace.screen_after(0));
        let (mut played, mut steady, mut data, mut caption) = ([0; 2], 0, 0, 0);
        for index in range {
            let step = &run.steps[index];
            let [c, rust] = [C, RUST].map(|side| {
                run.traces[side].play(&mut screens[side], played[side]..step.done[side]);
                for (x, y) in (played[side]..step.done[side])
                    .flat_map(|event| run.traces[side].changed(event))
                {
                    if screens[side].cell(x, y).is_some_and(|cell| cell.char() != Some(' ')) {
                        film.extent = (film.extent.0.max(x + 1), film.extent.1.max(y + 1));
                    }
                }
                // While the screens are equal, only the Rust's is on show.
                let is_shown = side == RUST || run.verdict.is_err();
                let rows =
                    is_shown.then(|| markup::screen(&screens[side], &marks(run, index, side)));
                film.list(rows.unwrap_or_default())
            });
            played = step.done;
            if index == first || run.steps[index - 1].now != step.now {
                steady = run.busiest(index);
            }
            let watches = step.events[RUST].map(|event| &run.traces[RUST].events[event].what);
            if index == first || matches!(watches, Some(What::Watch(_))) {
                let new = run.traces[RUST].data_after(played[RUST]);
                [data, caption] = [markup::data(new), markup::caption(new)].map(|it| film.list(it));
            }
            let (calls, lit) = (film.calls(run.calls(index)), film.lit(run, &run.lit(index)));
            film.moments.push(Moment::at(index));
            let statements = walk.as_mut().map(|walk| film.statements_after(index, run, walk));
            let statements = film.lists.number(statements.unwrap_or_default());
            let (now, followed) = (step.now as usize, run.followed(index));
            film.steps
                .push([now, c, rust, data, caption, calls, lit, followed, steady, statements]);
        }
        film
    }

    fn statements_after(
        &mut self,
        step: usize,
        run: &PairedRun<'_>,
        walk: &mut Walk,
    ) -> Vec<usize> {
        // Going back costs far more than going on, so the statement that was found last is kept.
        if self.ahead.is_some_and(|ahead| ahead.step < step) {
            self.ahead = walk.next(Moment::at(step));
        }
        let mut statements = Vec::new();
        while statements.len() < MAX_STATEMENTS_IN_A_ROW
            && let Some(at) = self.ahead.filter(|ahead| ahead.step == step)
        {
            let (lit, numbers) = (walk.lit(run, at), walk.numbers(at));
            self.ahead =
                walk.next(at).filter(|_| self.moments.len() - self.steps.len() < MAX_STATEMENTS);
            let Some(&Lit { pair, .. }) = lit.last() else { continue };
            let index = run.of.slot_index(&run.of.pairs[pair]);
            let slot = numbers.iter().find(|(name, _)| Some(&**name) == index);
            let slot = slot.and_then(|(_, value)| usize::try_from((*value)? + 1).ok());
            let caption = self.list(markup::locals(&run.of.pairs[pair].name, &numbers));
            let (calls, lit) = (self.calls(Default::default()), self.lit(run, &lit));
            statements.push(self.lists.number(vec![caption, calls, lit, pair, slot.unwrap_or(0)]));
            self.moments.push(at);
        }
        statements
    }

    fn calls(&mut self, calls: [String; 2]) -> usize {
        self.list(calls.map(|call| format!("<code class=call>{}</code>", escape(&call))).into())
    }

    fn lit(&mut self, run: &PairedRun<'_>, lit: &[Lit]) -> usize {
        self.lists.number(lit.iter().flat_map(|lit| rows(run, lit)).collect())
    }

    /// The script's number for a moment, or for the last one before it that the film has.
    pub(super) fn number_of(&self, moment: Moment) -> usize {
        self.moments.partition_point(|&own| own <= moment).saturating_sub(1)
    }

    fn list(&mut self, pieces: Vec<String>) -> usize {
        self.lists.number(pieces.into_iter().map(|piece| self.pieces.number(piece)).collect())
    }

    pub(super) fn pieces(&self) -> String {
        self.pieces.items.join("\n")
    }

    pub(super) fn json(&self, run: &PairedRun<'_>) -> String {
        let (skipped, lists, steps) = (self.range.start, &self.lists.items, &self.steps);
        let opening = self.number_of(Moment::at(run.opening()));
        let different = run.first_different_step().map(|step| self.number_of(Moment::at(step)));
        let [different, blamed] =
            [different, run.blamed_pair()].map(|found| found.map_or(-1, |number| number as i64));
        let json = format!(
            r#"{{"skipped":{skipped},"opening":{opening},"different":{different},"blamed":{blamed},
            "lists":{lists:?},"steps":{steps:?}}}"#
        );
        json.replace(' ', "")
    }
}

/// The cells of one side's screen that stand out in a step.
pub(super) fn marks(run: &PairedRun<'_>, step: usize, side: usize) -> [Mark; 3] {
    let difference = run.difference_by(step).filter(|_| run.first_different_step() == Some(step));
    let different = difference.and_then(|difference| difference.cell);
    [(run.head(step), "head"), (run.drawn_at(step, side), "drawn"), (different, "blamed")]
}

fn rows(run: &PairedRun<'_>, lit: &Lit) -> [usize; 3] {
    let row = |side: usize| {
        let mut rows = run.of.pairs[lit.pair].rows.iter();
        lit.lines[side].and_then(|line| rows.position(|row| row[side] == Some(line)))
    };
    let [c, rust] = [C, RUST].map(|side| row(side).map_or(0, |row| row + 1));
    [lit.pair, c, rust]
}
