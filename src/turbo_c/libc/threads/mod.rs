//! Threads. One runs at a time, until it waits or its turn is over, so every run is the same.
//!
//! The natives here are the few that `_threads.h` builds every kind of lock and wait on. That code
//! needs no lock of its own, since a turn only ends in the user's code.

mod deadlock;
mod schedule;

use std::collections::BTreeMap;
use std::ops::Range;

pub(super) use schedule::schedule;
use turbosnake_cc::{MAIN_THREAD, ThreadId};

use super::call::{Call, Native, Then};
use super::end::End;
use super::numbers::Sign;
use crate::dos::console::{ReadKind, Until};

/// How many can be alive at once.
const MAX_THREADS: usize = 10_000;

/// What a thread that cannot run is waiting for, besides its deadline.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Nothing,
    Input(Until, ReadKind),
    /// A `__wake` of this address, or the end of the holder.
    Object {
        address: u64,
        holder: ThreadId,
        kind: deadlock::ObjectKind,
    },
}

#[derive(Clone, Copy)]
struct Wait {
    awaited: Awaited,
    /// On the Console's clock.
    deadline: Option<u64>,
}

/// The call that a thread starts with.
#[derive(Clone, Copy)]
struct Start {
    entry: u64,
    arguments: [u64; 2],
}

#[derive(Clone, Default)]
pub(super) struct Thread {
    /// Until its first turn.
    start: Option<Start>,
    /// The main thread's is not on the heap.
    stack: Option<Range<usize>>,
    wait: Option<Wait>,
    /// Its last wait for input ended at its deadline.
    has_timed_out: bool,
    /// `SuspendThread` less `ResumeThread`.
    suspensions: u32,
    errno: i32,
    /// The exception that its innermost `catch` has.
    pub(super) handled: u64,
    /// It waits in `system("pause")`, and has shown the prompt.
    pub(super) has_prompted: bool,
}

#[derive(Clone)]
pub(super) struct Threads {
    /// Who is building each local `static`, by the address of its flag.
    builders: BTreeMap<u64, ThreadId>,
    alive: BTreeMap<ThreadId, Thread>,
    /// What each thread has ended with, by its number less 1.
    results: Vec<u64>,
    /// The stacks that threads have had, and those of them that are free again.
    stacks: Vec<Range<usize>>,
    spare_stacks: Vec<Range<usize>>,
    /// What each thread's `thread_local` variables start as.
    pub(super) first_locals: Vec<u8>,
    /// False as long as the main thread has run alone and never had to wait here.
    pub(super) is_active: bool,
    turn: schedule::Turn,
}

impl Default for Threads {
    fn default() -> Self {
        Self {
            alive: BTreeMap::from([(MAIN_THREAD, Thread::default())]),
            results: vec![0],
            builders: BTreeMap::new(),
            stacks: Vec::new(),
            spare_stacks: Vec::new(),
            first_locals: Vec::new(),
            is_active: false,
            turn: schedule::Turn::default(),
        }
    }
}

impl Threads {
    fn are_several(&self) -> bool {
        self.alive.len() > 1
    }

    /// Whether a block of the heap is a thread's stack.
    pub(super) fn is_stack(&self, block: &Range<usize>) -> bool {
        self.stacks.iter().any(|stack| stack.start == block.start)
    }

    pub(super) fn size(&self) -> usize {
        self.alive.len() * size_of::<Thread>() + size_of_val(&self.results[..])
    }

    /// Ends the waits for an object for which `is_meant` holds, given its address and its holder.
    fn wake(&mut self, is_meant: impl Fn(u64, ThreadId) -> bool) {
        for thread in self.alive.values_mut() {
            thread.wait.take_if(|wait| {
                matches!(wait.awaited, Awaited::Object { address, holder, .. } if is_meant(address, holder))
            });
        }
    }
}

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__start_thread" => start,
        "__end_thread" => end,
        "__this_thread" => |c| Ok(c.machine.thread().into()),
        "__thread_count" => |c| Ok(c.state.threads.alive.len() as u64),
        "__is_alive" => |c| {
            let id = c.unsigned();
            Ok(c.state.threads.alive.contains_key(&id).into())
        },
        "__thread_result" => |c| {
            let index = c.unsigned().wrapping_sub(1) as usize;
            Ok(c.state.threads.results.get(index).copied().unwrap_or(0))
        },
        "__suspend_thread" => suspend,
        "__yield" => |c| {
            c.state.threads.turn.give_up();
            Ok(0)
        },
        "__await_event" => |c| await_input(Until::Event, c),
        "__await_typing" => |c| await_input(Until::Line, c),
        "__now" => |c| Ok(c.con.elapsed_ms()),
        "__wait" => wait_for_object,
        "__try_static" => try_static,
        "__unlock_static" => |c| {
            let flag = c.pointer().bits();
            c.state.threads.builders.remove(&flag);
            c.state.threads.wake(|address, _| address == flag);
            Ok(0)
        },
        "__wake" => |c| {
            let object = c.pointer().bits();
            c.state.threads.wake(|address, _| address == object);
            Ok(0)
        },
        _ => return None,
    })
}

/// Gives the new thread's number, or 0. Its creator runs on.
fn start(c: &mut Call<'_>) -> Result<u64, End> {
    let [entry, function, argument] = [(); 3].map(|()| c.pointer().bits());
    if c.model.is_16_bit() {
        return Err(End::Crash("the 16-bit models have no threads: use `--model flat`".into()));
    }
    let threads = &mut c.state.threads;
    if threads.alive.len() >= MAX_THREADS {
        return Ok(0);
    }
    if !threads.are_several() {
        threads.turn.begin_afresh(c.machine, c.con);
    }
    threads.is_active = true;
    threads.results.push(0);
    let id = threads.results.len() as ThreadId;
    let start = Some(Start { entry, arguments: [function, argument] });
    threads.alive.insert(id, Thread { start, ..Thread::default() });
    Ok(id.into())
}

/// If it is the caller's own thread, the call never returns.
fn end(c: &mut Call<'_>) -> Result<u64, End> {
    let id = c.unsigned();
    let result = c.pointer().bits();
    let threads = &mut c.state.threads;
    let Some(thread) = threads.alive.remove(&id) else { return Ok(0) };
    if threads.alive.is_empty() {
        c.release_held_output()?;
        return Err(End::Exit(0));
    }
    threads.results[id as usize - 1] = result;
    // A condition variable keeps pointing into the stack of a thread that is killed in its wait.
    let awaited = thread.wait.map(|wait| wait.awaited);
    if !matches!(awaited, Some(Awaited::Object { kind: deadlock::ObjectKind::Condition, .. })) {
        threads.spare_stacks.extend(thread.stack);
    }
    threads.wake(|address, holder| holder == id || address == 0);
    c.machine.drop_thread(id);
    Ok(1)
}

/// Adds 1 or -1 to a thread's count of suspensions, and gives the old count, or -1.
fn suspend(c: &mut Call<'_>) -> Result<u64, End> {
    let id = c.unsigned();
    let change = c.int();
    let threads = &mut c.state.threads;
    threads.is_active = true;
    let Some(thread) = threads.alive.get_mut(&id) else { return Ok(u64::MAX) };
    let old = thread.suspensions;
    thread.suspensions = old.saturating_add_signed(change);
    Ok(old.into())
}

/// Takes a deadline, of which a negative one is none.
fn deadline(c: &mut Call<'_>) -> Option<u64> {
    u64::try_from(c.integer(8, Sign::Signed) as i64).ok()
}

/// Gives whether the input has come by the deadline.
fn await_input(until: Until, c: &mut Call<'_>) -> Result<u64, End> {
    let deadline = deadline(c);
    if deadline.is_some_and(|deadline| deadline <= c.con.elapsed_ms())
        && !c.own_thread().has_timed_out
    {
        return Ok(c.con.poll(until)?.into());
    }
    if c.waits_for_input(until, ReadKind::Peek, deadline)? {
        return Ok(0);
    }
    Ok(c.con.has_come(until)?.into())
}

fn wait_for_object(c: &mut Call<'_>) -> Result<u64, End> {
    let address = c.pointer().bits();
    let holder = c.unsigned();
    let deadline = deadline(c);
    let kind = deadlock::ObjectKind::numbered(c.int());
    c.block(Awaited::Object { address, holder, kind }, deadline);
    deadlock::check_circle(c)?;
    Ok(0)
}

/// Gives 1 if the thread may now build a `static`. Else it waits for the one that is at it.
fn try_static(c: &mut Call<'_>) -> Result<u64, End> {
    let address = c.pointer().bits();
    let Some(&holder) = c.state.threads.builders.get(&address) else {
        c.state.threads.builders.insert(address, c.machine.thread());
        return Ok(1);
    };
    c.block(Awaited::Object { address, holder, kind: deadlock::ObjectKind::Static }, None);
    deadlock::check_circle(c)?;
    Ok(0)
}

impl Call<'_> {
    pub(super) fn own_thread(&mut self) -> &mut Thread {
        self.state.threads.alive.entry(self.machine.thread()).or_default()
    }

    /// Whether a wait must leave the other threads running. In a handler it does not.
    pub(super) fn can_switch(&self) -> bool {
        self.state.threads.are_several() && self.state.interrupts.depth_outside.is_none()
    }

    /// The thread does not run again until its wait is over.
    fn block(&mut self, awaited: Awaited, deadline: Option<u64>) {
        self.state.threads.is_active = true;
        self.own_thread().wait = Some(Wait { awaited, deadline });
    }

    /// Lets the other threads run for `ms` once this call has returned.
    pub(super) fn sleep_afterwards(&mut self, ms: u32) {
        if ms == 0 {
            return self.state.threads.turn.give_up();
        }
        self.block(Awaited::Nothing, Some(self.con.elapsed_ms() + u64::from(ms)));
    }

    /// True if the input has not come, and the deadline is still ahead. Then the native must return
    /// at once, and is called again when either is here.
    pub(super) fn waits_for_input(
        &mut self,
        until: Until,
        reading: ReadKind,
        deadline: Option<u64>,
    ) -> Result<bool, End> {
        let has_timed_out = std::mem::take(&mut self.own_thread().has_timed_out);
        let is_late = deadline.is_some_and(|end| has_timed_out || end <= self.con.elapsed_ms());
        if self.con.has_come(until)? || is_late {
            return Ok(false);
        }
        self.block(Awaited::Input(until, reading), deadline);
        self.then = Then::Repeat;
        Ok(true)
    }
}
