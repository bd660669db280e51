//! Whose turn it is, and letting time pass when it is nobody's.

use std::ops::{Bound, Range};

use turbosnake_cc::{Machine, ThreadId};

use super::{Awaited, Start, Thread, Threads, deadlock};
use crate::Console;
use crate::turbo_c::libc::call::Call;
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::{interrupts, malloc};

/// The work of one turn, in steps of the machine. While a thread waits for a time or a key, that
/// much work takes a millisecond, so that another which spins on a flag gets somewhere.
const TURN: u64 = 50_000;
/// What a call of the library adds to the work.
const STEPS_PER_CALL: u64 = 200;
/// A stack is as large as on Windows, until there are many.
const STACK: usize = 1 << 20;
const MANY_STACKS: usize = 64;
const SMALL_STACK: usize = 64 << 10;

#[derive(Clone, Default)]
pub(super) struct Turn {
    /// How often the machine has stopped since there have been threads, which is mostly for a call.
    stops: u64,
    /// The work, and the time, at which the turn began.
    began: u64,
    began_ms: u64,
    /// The work at which time last passed.
    ticked: u64,
    is_given_up: bool,
}

impl Turn {
    fn work(&self, machine: &Machine) -> u64 {
        machine.steps() + self.stops * STEPS_PER_CALL
    }

    fn begin(&mut self, machine: &Machine, con: &Console) {
        self.began = self.work(machine);
        self.began_ms = con.elapsed_ms();
        self.is_given_up = false;
    }

    /// The same, with no time owed for earlier work.
    pub(super) fn begin_afresh(&mut self, machine: &Machine, con: &Console) {
        self.begin(machine, con);
        self.ticked = self.began;
    }

    pub(super) fn give_up(&mut self) {
        self.is_given_up = true;
    }
}

impl Thread {
    fn is_ready(&self) -> bool {
        self.wait.is_none() && self.suspensions == 0
    }
}

impl Threads {
    /// The first that is ready, going round from the one after `current`.
    fn next_ready(&self, current: ThreadId) -> Option<ThreadId> {
        let later = self.alive.range((Bound::Excluded(current), Bound::Unbounded));
        let mut all = later.chain(self.alive.range(..=current));
        all.find(|(_, thread)| thread.is_ready()).map(|(&id, _)| id)
    }

    fn waits(&self) -> impl Iterator<Item = super::Wait> {
        let running = self.alive.values().filter(|thread| thread.suspensions == 0);
        running.filter_map(|thread| thread.wait)
    }
}

/// Makes the machine run the thread whose turn it is, and returns for how many steps. With 0 all
/// threads still wait, and it must be called again.
pub(in crate::turbo_c::libc) fn schedule(c: &mut Call<'_>) -> Result<u64, End> {
    let threads = &mut c.state.threads;
    threads.turn.stops += 1;
    let work = threads.turn.work(c.machine);
    let is_ready = threads.alive.get(&c.machine.thread()).is_some_and(Thread::is_ready);
    if is_ready && !threads.are_several() {
        threads.is_active = false;
        return Ok(u64::MAX);
    }
    if is_ready && !threads.turn.is_given_up {
        let left = (threads.turn.began + TURN).saturating_sub(work);
        // A thread that polls has moved the clock, and others may be due.
        if left > 0 && c.con.elapsed_ms() == threads.turn.began_ms {
            return Ok(left);
        }
        if !c.machine.is_in_users_code() || c.state.interrupts.depth_outside.is_some() {
            return Ok(a_few_steps(work));
        }
    }
    if work - threads.turn.ticked >= TURN {
        threads.turn.ticked = work;
        pass_time(c, Some(c.con.elapsed_ms() + 1))?;
    }
    end_waits(c)?;
    let Some(next) = c.state.threads.next_ready(c.machine.thread()) else {
        return rest(c).map(|()| 0);
    };
    switch_to(next, c)?;
    c.state.threads.turn.begin(c.machine, c.con);
    Ok(TURN)
}

/// From 1 to 64, in no order, so that no loop is always stopped at the same place.
fn a_few_steps(work: u64) -> u64 {
    1 + (work.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 58)
}

/// Ends the waits whose input or time has come.
fn end_waits(c: &mut Call<'_>) -> Result<(), End> {
    for thread in c.state.threads.alive.values_mut().filter(|thread| thread.suspensions == 0) {
        let Some(wait) = thread.wait else { continue };
        let is_late = wait.deadline.is_some_and(|deadline| deadline <= c.con.elapsed_ms());
        let is_over = match wait.awaited {
            Awaited::Input(until, _) => {
                thread.has_timed_out = is_late;
                is_late || c.con.has_come(until)?
            }
            _ => is_late,
        };
        if is_over {
            thread.wait = None;
        }
    }
    Ok(())
}

/// Waits for input or the first deadline, but not past `limit`. False if no thread waits for either.
fn pass_time(c: &mut Call<'_>, limit: Option<u64>) -> Result<bool, End> {
    let threads = &c.state.threads;
    let deadline = threads.waits().filter_map(|wait| wait.deadline).min();
    let reading = threads.waits().find_map(|wait| match wait.awaited {
        Awaited::Input(_, reading) => Some(reading),
        _ => None,
    });
    if deadline.is_none() && reading.is_none() && !c.con.has_handlers() {
        return Ok(false);
    }
    c.con.wait_for_threads(deadline.into_iter().chain(limit).min(), reading)?;
    Ok(true)
}

/// No thread can run.
fn rest(c: &mut Call<'_>) -> Result<(), End> {
    // A handler, as for Ctrl+C, runs in the first thread and cuts its wait short.
    if c.con.has_handlers()
        && let Some(&first) = c.state.threads.alive.keys().next()
        && let Some(handler) = interrupts::take_due(&c.state.interrupts, c.con)
    {
        switch_to(first, c)?;
        c.own_thread().wait = None;
        return interrupts::enter(handler, &mut c.state.interrupts, c.machine);
    }
    if !pass_time(c, None)? {
        return Err(deadlock::report_all(c));
    }
    c.state.threads.turn.begin_afresh(c.machine, c.con);
    Ok(())
}

pub(super) fn switch_to(next: ThreadId, c: &mut Call<'_>) -> Result<(), End> {
    let previous = c.machine.thread();
    if next == previous {
        return Ok(());
    }
    let errno = c.state.variables.errno;
    let own_errno = c.read_int(errno)?;
    let threads = &mut c.state.threads.alive;
    let has_ended = threads.get_mut(&previous).map(|thread| thread.errno = own_errno).is_none();
    match threads.get_mut(&next).and_then(|thread| thread.start.take()) {
        Some(Start { entry, arguments }) => {
            let stack = take_stack(c)?;
            let locals = c.state.threads.first_locals.clone();
            c.machine.start_thread(next, stack.clone(), entry, arguments, locals)?;
            c.own_thread().stack = Some(stack);
        }
        None => c.machine.switch_to(next),
    }
    if has_ended {
        c.machine.drop_thread(previous);
    }
    let own_errno = c.own_thread().errno;
    c.write_int(errno, own_errno)
}

fn take_stack(c: &mut Call<'_>) -> Result<Range<usize>, End> {
    let spare = &mut c.state.threads.spare_stacks;
    if let Some(largest) = (0..spare.len()).max_by_key(|&index| spare[index].len()) {
        return Ok(spare.swap_remove(largest));
    }
    let size = if c.state.threads.stacks.len() < MANY_STACKS { STACK } else { SMALL_STACK };
    let block = malloc::allocate(c, size)?;
    if block.is_null() {
        return Err(End::Crash("there is no memory left for the stack of another thread".into()));
    }
    let stack = block.linear()..block.linear() + size;
    c.machine.memory_mut().mark(stack.clone(), true);
    c.state.threads.stacks.push(stack.clone());
    Ok(stack)
}
