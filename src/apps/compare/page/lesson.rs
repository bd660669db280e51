//! Part 1 of `docs/lesson.md`, in the words of the page's buttons, with its steps found in the run.

use crate::apps::compare::data::Data;
use crate::apps::compare::run::PairedRun;
use crate::apps::compare::sides::{C, RUST};
use crate::apps::compare::walk::{Moment, Walk};

#[derive(Default)]
pub(super) struct Task {
    /// What to do, and what there is to see once it is done, both as HTML.
    pub(super) ask: String,
    pub(super) seen: String,
    /// Where it begins, and where it leads to.
    pub(super) from: Moment,
    pub(super) goal: Option<Moment>,
    /// The function to choose, and the id of the button to press.
    pub(super) choose: Option<&'static str>,
    pub(super) control: Option<&'static str>,
}

/// `None` unless the run is one of the ring game in which all of it happens.
pub(super) fn tasks(run: &PairedRun<'_>, walk: &mut Walk) -> Option<Vec<Task>> {
    let ring = |step: usize| match run.traces[RUST].data_after(run.steps[step].done[RUST]) {
        Some(Data::Ring(snake)) => Some(snake),
        _ => None,
    };
    let first = |from: usize, is_it: &dyn Fn(usize, usize) -> bool| {
        (from..run.steps.len())
            .find(|&step| ring(step).is_some_and(|snake| is_it(snake.head_index, snake.tail_index)))
    };
    let start = run.opening();
    let tail = ring(start)?.tail_index;
    let moved = first(start, &|_, new_tail| new_tail != tail)?;
    let grows = run.of.pairs.iter().position(|pair| pair.name == "addSnakeLength")?;
    let meal = run.next_visit(moved, grows)?;
    let used_up = (0..4).fold(meal, |step, _| run.move_of(step + 1).end - 1);
    let wrapped = first(used_up, &|head, _| head == 0)?;
    let bites = run.of.pairs.iter().find(|pair| pair.name == "isPartOfSnake")?.functions[C]?;
    let entered = walk.next_visit(Moment::at(wrapped), bites)?;
    // Three turns of its loop.
    let walked = (0..11).try_fold(entered, |at, _| walk.next(at))?;
    let (calls, wrap_ms) = (moved - start, run.steps[wrapped].now);
    Some(vec![
        Task {
            ask: "A first idea is to shift the whole array on each move. Yet only the two ends change. \
                  A ring leaves the segments where they are, and moves the ends."
                .into(),
            from: Moment::at(start),
            ..Task::default()
        },
        Task {
            ask: format!("Press <kbd>&rsaquo;&rsaquo; Call</kbd> {calls} times, and watch the 50 slots."),
            seen: "One slot was written, and <b>head</b> and <b>tail</b> each moved one to the right."
                .into(),
            from: Moment::at(start),
            goal: Some(Moment::at(moved)),
            control: Some("next"),
            ..Task::default()
        },
        Task {
            ask: "Choose <code>addSnakeLength</code> in the list of functions, then press \
                  <kbd>Next visit</kbd>."
                .into(),
            seen: "The snake has eaten, and the tail's index has gone back over three copies of the \
                   tail."
                .into(),
            from: Moment::at(moved),
            goal: Some(Moment::at(meal)),
            choose: Some("addSnakeLength"),
            control: Some("visit"),
        },
        Task {
            ask: "Press <kbd>&rsaquo;&rsaquo;&rsaquo; Move</kbd> to finish this move, then three more times. \
                  Watch the copies."
                .into(),
            seen: "The copies are used up. The tail stood still for three moves, so the snake is \
                   three longer."
                .into(),
            from: Moment::at(meal),
            goal: Some(Moment::at(used_up)),
            control: Some("next-move"),
            ..Task::default()
        },
        Task {
            ask: format!(
                "Press <kbd>Run</kbd>, and watch the head come to slot 49. The run stops there, at \
                 {wrap_ms} ms."
            ),
            seen: "After slot 49, <code>%&nbsp;MAX_LENGTH</code> has sent the head to slot 0.".into(),
            from: Moment::at(used_up),
            goal: Some(Moment::at(wrapped)),
            control: Some("run"),
            ..Task::default()
        },
        Task {
            ask: "How many slots does a move write at length 4, and at length 49? How many would \
                  shifting write?"
                .into(),
            seen: "The ring writes one slot at any length. Shifting writes 4, and 49.".into(),
            from: Moment::at(wrapped),
            ..Task::default()
        },
        Task {
            ask: "Is the whole move as cheap? Choose <code>isPartOfSnake</code> in the list, then \
                  press <kbd>Next visit</kbd>."
                .into(),
            seen: "Every move asks this function whether the snake bites itself.".into(),
            from: Moment::at(wrapped),
            goal: Some(entered),
            choose: Some("isPartOfSnake"),
            control: Some("visit"),
        },
        Task {
            ask: "Press <kbd>&rsaquo; Line</kbd> again and again, and watch <code>i</code> and its \
                  pink slot."
                .into(),
            seen: "<code>i</code> walks from the head to the tail. The ring makes writing cheap, but \
                   this search still grows with the snake."
                .into(),
            from: entered,
            goal: Some(walked),
            control: Some("next-line"),
            ..Task::default()
        },
    ])
}
