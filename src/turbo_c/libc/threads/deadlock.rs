//! Noticing that threads will wait for ever, and saying where each one is.

use turbosnake_cc::{MAIN_THREAD, ThreadId};

use super::{Awaited, Thread, Threads, Wait};
use crate::turbo_c::libc::call::Call;
use crate::turbo_c::libc::end::End;

/// The most threads that a message lists.
const MAX_LISTED: usize = 8;

/// In the order of `_threads.h`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ObjectKind {
    Mutex,
    Thread,
    Condition,
    Semaphore,
    Event,
    Future,
    Signal,
    Other,
    Static,
}

impl ObjectKind {
    pub(super) fn numbered(number: i32) -> Self {
        use ObjectKind::{Condition, Event, Future, Mutex, Other, Semaphore, Signal, Thread};
        let all = [Mutex, Thread, Condition, Semaphore, Event, Future, Signal];
        all.into_iter().find(|&kind| kind as i32 == number).unwrap_or(Other)
    }
}

fn name(id: ThreadId) -> String {
    if id == MAIN_THREAD { "the main thread".into() } else { format!("thread {id}") }
}

fn describe(id: ThreadId, thread: &Thread, threads: &Threads) -> String {
    let Some(Wait { awaited: Awaited::Object { holder, kind, .. }, .. }) = thread.wait else {
        return format!("{} is suspended", name(id));
    };
    let what = match kind {
        ObjectKind::Mutex if holder == id => "a mutex that it has locked already".into(),
        ObjectKind::Mutex if holder == 0 => "a mutex".into(),
        ObjectKind::Mutex if !threads.alive.contains_key(&holder) => {
            format!("a mutex that {} did not unlock before it ended", name(holder))
        }
        ObjectKind::Mutex => format!("a mutex that {} holds", name(holder)),
        ObjectKind::Thread => format!("{} to end", name(holder)),
        ObjectKind::Condition => "a condition variable".into(),
        ObjectKind::Semaphore => "a semaphore".into(),
        ObjectKind::Event => "an event".into(),
        ObjectKind::Future => "the value of a future".into(),
        ObjectKind::Signal => "a signal".into(),
        ObjectKind::Static if holder == id => "a `static` whose first value needs itself".into(),
        ObjectKind::Static => format!("a `static` that {} is building", name(holder)),
        ObjectKind::Other => "other threads".into(),
    };
    format!("{} waits for {what}", name(id))
}

/// The thread without which this one can never go on.
fn needed_by(thread: &Thread) -> Option<ThreadId> {
    match thread.wait? {
        Wait { awaited: Awaited::Object { holder, .. }, deadline: None } => Some(holder),
        _ => None,
    }
}

/// Fails if the running thread's wait has closed a circle, whatever the other threads do. The
/// program may use a lock as a signal, for which one thread locks it twice and another unlocks it.
pub(super) fn check_circle(c: &mut Call<'_>) -> Result<(), End> {
    let alive = &c.state.threads.alive;
    let own = c.machine.thread();
    let mut circle = vec![own];
    let mut next = alive.get(&own).and_then(needed_by);
    while let Some(id) = next.filter(|_| circle.len() <= alive.len()) {
        if id == own {
            let cause = "deadlock: these threads wait for one another";
            return if circle.len() > 1 { Err(report(cause, &circle, c)) } else { Ok(()) };
        }
        circle.push(id);
        next = alive.get(&id).and_then(needed_by);
    }
    Ok(())
}

pub(super) fn report_all(c: &mut Call<'_>) -> End {
    let mut all: Vec<ThreadId> = c.state.threads.alive.keys().copied().collect();
    // One that only joins another is not where the mistake is.
    let joins = |id: &ThreadId| {
        let wait = c.state.threads.alive[id].wait.map(|wait| wait.awaited);
        matches!(wait, Some(Awaited::Object { kind: ObjectKind::Thread | ObjectKind::Other, .. }))
    };
    all.sort_by_key(joins);
    report("deadlock: every thread waits, and none is left to wake them", &all, c)
}

/// It leaves the machine in the first of the threads, whose line the message will show.
fn report(cause: &str, ids: &[ThreadId], c: &mut Call<'_>) -> End {
    let threads = &c.state.threads;
    let mut notes = Vec::new();
    for &id in ids.iter().take(MAX_LISTED) {
        let mut note = describe(id, &threads.alive[&id], threads);
        c.machine.switch_to(id);
        if let Some((function, place)) =
            c.machine.calls().next().filter(|_| c.machine.thread() == id)
        {
            note += &format!(", at {}:{} in `{function}`", place.file, place.line);
        }
        notes.push(note);
    }
    if ids.len() > MAX_LISTED {
        notes.push(format!("and {} more threads", ids.len() - MAX_LISTED));
    }
    if let Some(&first) = ids.first() {
        c.machine.switch_to(first);
    }
    End::Deadlock(cause.into(), notes)
}
