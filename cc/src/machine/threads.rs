//! Several lines of execution in one memory. The machine runs one, and keeps the others parked. The
//! library decides when to switch.

use std::mem;
use std::ops::Range;

use super::calls::Calls;
use super::{Fault, Machine};
use crate::limits::STACK_ALIGNMENT;
use crate::model::Scalar;

/// A thread's number. The first is 1, and none is used twice.
pub type ThreadId = u32;

/// The one that the program starts in.
pub const MAIN_THREAD: ThreadId = 1;

/// All of a machine's state that belongs to one thread.
#[derive(Clone, Debug)]
pub(super) struct Context {
    calls: Calls,
    stack: i64,
    stack_floor: i64,
    statements_began: Vec<u64>,
    /// Its `thread_local` variables. Every thread has them at the same addresses.
    locals: Vec<u8>,
}

impl Context {
    pub(super) fn size(&self) -> usize {
        self.calls.size() + self.locals.len()
    }
}

impl Machine {
    /// The thread that is running.
    pub fn thread(&self) -> ThreadId {
        self.thread
    }

    /// Parks the running thread, and takes up a parked one.
    pub fn switch_to(&mut self, thread: ThreadId) {
        if let Some(context) = self.parked.remove(&thread) {
            self.take_up(thread, context);
        }
    }

    /// Parks the running thread, and starts a new one in the function `entry`, which must not
    /// return. Its arguments are pointers, and `locals` is what [`thread_locals`](Self::thread_locals)
    /// gave as the program began. Only the 32-bit models have threads.
    pub fn start_thread(
        &mut self,
        thread: ThreadId,
        stack: Range<usize>,
        entry: u64,
        arguments: [u64; 2],
        locals: Vec<u8>,
    ) -> Result<(), Fault> {
        let model = self.memory.model;
        let alignment = STACK_ALIGNMENT as usize;
        let frame = stack.end / alignment * alignment - 4 * alignment;
        let first = frame + model.linkage_size() as usize;
        let size = model.pointer_size();
        for (index, argument) in arguments.into_iter().enumerate() {
            self.memory.store(Scalar::unsigned(size), first + index * size, argument)?;
        }
        let context = Context {
            calls: Calls::new(256),
            stack: first as i64,
            stack_floor: stack.start as i64,
            statements_began: Vec::new(),
            locals,
        };
        self.take_up(thread, context);
        self.call_pointer(0, entry as i64, 0)
    }

    /// The bytes of the running thread's `thread_local` variables.
    pub fn thread_locals(&self) -> Vec<u8> {
        let variables = self.program.thread_locals.iter();
        variables.flat_map(|room| &self.memory.bytes[room.clone()]).copied().collect()
    }

    /// Forgets a parked thread.
    pub fn drop_thread(&mut self, thread: ThreadId) {
        self.parked.remove(&thread);
        self.aim_trap();
    }

    /// Whether the next instruction is the user's own, and not the library's.
    pub fn is_in_users_code(&self) -> bool {
        self.program
            .spans
            .get(self.calls.pc)
            .is_some_and(|&span| self.program.sources.is_users(span))
    }

    fn take_up(&mut self, thread: ThreadId, mut context: Context) {
        mem::swap(&mut self.calls, &mut context.calls);
        mem::swap(&mut self.stepper.progress.began, &mut context.statements_began);
        self.memory.swap_stack(&mut context.stack, &mut context.stack_floor);
        let mut locals = &mut context.locals[..];
        for room in &self.program.thread_locals {
            let Some(own) = locals.split_off_mut(..room.len()) else { break };
            self.memory.bytes[room.clone()].swap_with_slice(own);
        }
        // No call uses the others, and a snapshot would copy them.
        context.calls.registers.truncate(context.calls.used_registers().len());
        self.parked.insert(mem::replace(&mut self.thread, thread), context);
        self.aim_trap();
    }

    /// A step over a call or out of one stays in its thread, as long as that lives.
    pub(super) fn aim_trap(&mut self) {
        let trap = &self.stepper.trap;
        self.stepper.depth_limit = match trap.thread {
            Some(own) if self.parked.contains_key(&own) => 0,
            Some(own) if own != self.thread && trap.depth > 0 => usize::MAX,
            _ => trap.depth,
        };
    }
}
