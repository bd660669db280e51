//! Throwing an exception: the search for its handler, and then the unwinding of the calls.
//!
//! The library owns the thrown object. The machine only knows where it is going.

use super::{Fault, Machine};
use crate::bytecode::{ObjectOp, Reg};
use crate::runtime_types::RuntimeTypeId;
use crate::unwinding::{RegionId, Response};

/// Why an exception reaches no handler. The program gets it as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncaught {
    /// No `catch` matches it.
    NoHandler = 1,
    /// It would leave a destructor, or a function that is `noexcept`.
    Noexcept,
    /// It would leave a destructor that another exception is running.
    DuringUnwinding,
}

impl Uncaught {
    /// The one that has this number.
    pub fn numbered(number: i32) -> Option<Self> {
        let all = [Self::NoHandler, Self::Noexcept, Self::DuringUnwinding];
        all.into_iter().find(|&cause| cause as i32 == number)
    }
}

/// An exception on its way to a handler.
#[derive(Clone, Copy, Debug)]
pub(super) struct InFlight {
    object: i64,
    /// What the handler gets of it.
    caught: i64,
    /// The handler's call, and its region there.
    depth: usize,
    region: RegionId,
}

impl Machine {
    /// How many exceptions of the running thread are on their way to a handler.
    pub fn exceptions_in_flight(&self) -> usize {
        self.calls.in_flight.len()
    }

    pub(super) fn execute_object_op(&mut self, op: ObjectOp) -> Result<(), Fault> {
        match op {
            ObjectOp::Throw { to, object, tag } => self.throw(to, object, tag)?,
            ObjectOp::Resume { region } => self.unwind(region)?,
            ObjectOp::Caught { to } => {
                *self.reg(to) = self.calls.in_flight.last().ok_or(Fault::WildJump)?.caught;
            }
            ObjectOp::Catch { to } => {
                *self.reg(to) = self.calls.in_flight.pop().ok_or(Fault::WildJump)?.object;
            }
            ObjectOp::TypeOf { to, slot } => {
                let slot = *self.reg(slot);
                *self.reg(to) = self.tag_of_object(slot)?;
            }
            ObjectOp::Cast { to, operands } => {
                let operands = operands.map(|register| *self.reg(register));
                *self.reg(to) = self.dynamic_cast(operands)?;
            }
        }
        Ok(())
    }

    fn throw(&mut self, to: Reg, object: Reg, tag: Reg) -> Result<(), Fault> {
        let object = *self.reg(object);
        let tag = *self.reg(tag);
        match self.find_handler(object, self.tagged_type(tag)?) {
            Ok(exception) => {
                self.calls.in_flight.push(exception);
                self.unwind(self.program.unwinding.region_at(self.calls.pc))
            }
            Err(cause) => {
                *self.reg(to) = cause as i64;
                Ok(())
            }
        }
    }

    /// As in g++, nothing is destroyed unless there is a handler. So a message can show the calls.
    fn find_handler(&self, object: i64, thrown: RuntimeTypeId) -> Result<InFlight, Uncaught> {
        let unwinding = &self.program.unwinding;
        for depth in (1..=self.calls.callers.len()).rev() {
            let pc =
                self.calls.callers.get(depth).map_or(self.calls.pc, |caller| caller.pc as usize);
            let call = pc.saturating_sub(1);
            let mut inlined = self.program.inlined_calls_at(call);
            if inlined.any(|inlined| self.program.routines[inlined.routine].is_noexcept) {
                return Err(Uncaught::Noexcept);
            }
            let mut next = unwinding.region_at(pc);
            while let Some(region) = next {
                let caught = match unwinding.regions[region].response {
                    Response::CleanUp(_) => None,
                    Response::Catch { ty: None, .. } => Some(object),
                    Response::Catch { ty: Some(ty), .. } => self.caught_as(object, thrown, ty),
                    Response::Terminate => return Err(Uncaught::DuringUnwinding),
                };
                if let Some(caught) = caught {
                    return Ok(InFlight { object, caught, depth, region });
                }
                next = unwinding.regions[region].outer;
            }
            if self.program.routine_at(call).is_some_and(|routine| routine.is_noexcept) {
                return Err(Uncaught::Noexcept);
            }
        }
        Err(Uncaught::NoHandler)
    }

    /// Goes outwards from a region of the running call, to the next cleanup or to the handler.
    fn unwind(&mut self, mut next: Option<RegionId>) -> Result<(), Fault> {
        let target = *self.calls.in_flight.last().ok_or(Fault::WildJump)?;
        let unwinding = &self.program.unwinding;
        let address = loop {
            let Some(region) = next else {
                let caller = self.calls.callers.pop().ok_or(Fault::WildJump)?;
                self.calls.window = caller.window as usize;
                self.memory.stack = caller.stack.into();
                next = unwinding.region_at(caller.pc as usize);
                continue;
            };
            let is_target = region == target.region && self.calls.callers.len() == target.depth;
            match unwinding.regions[region].response {
                Response::CleanUp(address) => break address,
                Response::Catch { handler, .. } if is_target => break handler,
                _ => next = unwinding.regions[region].outer,
            }
        };
        self.calls.pc = address as usize;
        self.fuel = self.fuel.saturating_sub(1);
        Ok(())
    }
}
