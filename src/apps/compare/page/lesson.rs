//! The moments of a run that part 1 of `docs/lesson.md` leads to. `lesson.html` has the words.

use super::figure::Figure;
use super::film::Film;
use crate::apps::compare::data::Data;
use crate::apps::compare::run::PairedRun;
use crate::apps::compare::side::Side;
use crate::apps::compare::walk::{Moment, Walk};
use crate::games::ring::Snake;

/// The move of the meal, and one for each copy of the tail.
const MOVES_TO_USE_UP_COPIES: usize = 4;
/// Three turns of the loop in `isPartOfSnake`.
const STATEMENTS_TO_WALK: usize = 11;

/// The first and the last moment in which a task's result can be seen, by the script's numbers.
pub(super) struct Goal {
    pub(super) first: usize,
    pub(super) last: usize,
    /// A statement has none.
    pub(super) figure: Option<Figure>,
}

pub(super) struct Lesson {
    pub(super) start: Goal,
    pub(super) moved: Goal,
    pub(super) eaten: Goal,
    pub(super) used_up: Goal,
    pub(super) wrapped: Goal,
    pub(super) entered: Goal,
    pub(super) walked: Goal,
    pub(super) calls_in_first_move: usize,
    pub(super) wrap_ms: u64,
}

impl Lesson {
    /// `None` unless the run is one of the ring game in which all of it happens.
    pub(super) fn of(run: &PairedRun<'_>, film: &Film, walk: &mut Walk) -> Option<Self> {
        if run.verdict.is_err() || film.range.len() < run.steps.len() {
            return None;
        }
        let pair_named = |name: &str| run.of.pairs.iter().position(|pair| pair.name == name);
        let start = run.opening();
        let moved = next_change(run, start, |snake| snake.tail_index)?;
        let eaten = run.next_visit(moved, pair_named("addSnakeLength")?)?;
        let used_up =
            (0..MOVES_TO_USE_UP_COPIES).fold(eaten, |step, _| run.move_of(step + 1).end - 1);
        let wrapped = (used_up..run.steps.len())
            .find(|&step| snake_at(run, step).is_some_and(|snake| snake.head_index == 0))?;
        let search = run.of.pairs[pair_named("isPartOfSnake")?].functions[Side::C]?;
        let entered = walk.next_visit(Moment::at(wrapped), search)?;
        let walked = (0..STATEMENTS_TO_WALK).try_fold(entered, |at, _| walk.next(at))?;

        let until = |first: Moment, past: usize| Goal {
            first: film.number_of(first),
            last: film.number_of(Moment::at(past)).saturating_sub(1),
            figure: match first.statement {
                Some(_) => None,
                None => Some(Figure::of(run, first.step)),
            },
        };
        let while_same = |step: usize, field: fn(&Snake) -> usize| {
            until(Moment::at(step), next_change(run, step, field).unwrap_or(run.steps.len()))
        };
        Some(Self {
            start: while_same(start, |snake| snake.head_index),
            moved: while_same(moved, |snake| snake.head_index),
            eaten: while_same(eaten, |snake| snake.tail_index),
            used_up: while_same(used_up, |snake| snake.length),
            wrapped: while_same(wrapped, |snake| snake.head_index),
            entered: until(entered, entered.step + 1),
            walked: until(walked, walked.step + 1),
            calls_in_first_move: moved - start,
            wrap_ms: run.steps[wrapped].now,
        })
    }
}

fn snake_at<'a>(run: &'a PairedRun<'_>, step: usize) -> Option<&'a Snake> {
    if let Some(Data::Ring(snake)) = run.data(step) { Some(snake) } else { None }
}

/// The first step after `from` in which a field of the snake has another value.
fn next_change(run: &PairedRun<'_>, from: usize, field: fn(&Snake) -> usize) -> Option<usize> {
    let value_at = |step: usize| snake_at(run, step).map(field);
    let old = value_at(from)?;
    (from..run.steps.len()).find(|&step| value_at(step) != Some(old))
}
