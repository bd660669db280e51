//! `try`, and the code that destroys objects when an exception passes.
//!
//! Each pending cleanup is a region of the tables, made when the first call is met in it. Its code
//! comes after the end of the function.

use super::emitter::{Action, Cleanup, Emitter, Label};
use crate::bytecode::{ObjectOp, Op, Reg, ZERO};
use crate::tree::{Binding, Expr, Try};
use crate::unwinding::{Region, RegionId, Response};

/// What the code of a cleanup can see, wherever that code is put.
#[derive(Clone)]
pub(super) struct Surroundings {
    top: usize,
    bindings: Vec<(Binding, Reg)>,
    newest_local: Option<usize>,
}

/// A region whose address is not known yet.
pub(super) enum Unplaced<'a> {
    CleanUp(RegionId, &'a Expr, Surroundings),
    Handler(RegionId, Label),
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn defer(&mut self, action: Action<'a>) -> &mut Cleanup<'a> {
        let bindings = self.bindings.clone();
        let surroundings =
            Surroundings { top: self.top, bindings, newest_local: self.newest_local };
        let index = self.cleanups.len();
        self.cleanups.push(Cleanup { action, labels: 0..0, surroundings, region: None });
        &mut self.cleanups[index]
    }

    /// Cancels this many of the latest [`Action::Undo`]s.
    pub(super) fn commit(&mut self, mut count: usize) {
        let mut others = Vec::new();
        while count > 0
            && let Some(cleanup) = self.cleanups.pop()
        {
            match cleanup.action {
                Action::Undo(_) => count -= 1,
                _ => others.push(Cleanup { region: None, ..cleanup }),
            }
        }
        self.cleanups.extend(others.into_iter().rev());
    }

    /// Puts the call that has just been emitted in the region of the pending cleanups.
    pub(super) fn note_call(&mut self) {
        // In a program that catches nothing, only `terminate` has regions.
        if !self.plan.unwinds && self.is_users {
            return;
        }
        let known = self.cleanups.iter().rposition(|cleanup| cleanup.region.is_some());
        let mut outer = known.and_then(|index| self.cleanups[index].region);
        for index in known.map_or(0, |index| index + 1)..self.cleanups.len() {
            outer = self.new_region(index, outer).or(outer);
            self.cleanups[index].region = outer;
        }
        if let Some(region) = outer {
            self.code.unwinding.calls.push((self.code.ops.len() as u32, region));
        }
    }

    /// `None` if an exception need not do that cleanup.
    fn new_region(&mut self, cleanup: usize, outer: Option<RegionId>) -> Option<RegionId> {
        let Cleanup { action, surroundings, .. } = &self.cleanups[cleanup];
        let regions = &mut self.code.unwinding.regions;
        let mut add = |response| RegionId::push(regions, Region { response, outer });
        match *action {
            Action::Evaluate(_) if !self.plan.unwinds => None,
            Action::Evaluate(expr) | Action::Undo(expr) => {
                let region = add(Response::CleanUp(0));
                self.unplaced.push(Unplaced::CleanUp(region, expr, surroundings.clone()));
                Some(region)
            }
            Action::Catch(ty, label) => {
                let region = add(Response::Catch { ty, handler: 0 });
                self.unplaced.push(Unplaced::Handler(region, label));
                Some(region)
            }
            Action::Terminate => Some(add(Response::Terminate)),
            Action::Release(_) | Action::RestoreRegisters => None,
        }
    }

    /// At the end of a function, gives each of its regions an address.
    pub(super) fn place_regions(&mut self) {
        while !self.is_full()
            && let Some(unplaced) = self.unplaced.pop()
        {
            let (region, place) = match unplaced {
                Unplaced::Handler(region, label) => (region, self.address_of_label(label)),
                Unplaced::CleanUp(region, expr, surroundings) => {
                    (region, self.cleanup_code(region, expr, surroundings))
                }
            };
            if let Response::CleanUp(address) | Response::Catch { handler: address, .. } =
                &mut self.code.unwinding.regions[region].response
            {
                *address = place;
            }
        }
    }

    /// Returns its address.
    fn cleanup_code(&mut self, region: RegionId, expr: &'a Expr, around: Surroundings) -> u32 {
        let address = self.mark_here();
        self.top = around.top;
        self.bindings = around.bindings;
        self.newest_local = around.newest_local;
        self.cleanups.clear();
        self.defer(Action::Terminate);
        self.mark_cleanup(expr.span);
        self.with_temporaries(|this| this.effect(expr));
        let outer = self.code.unwinding.regions[region].outer;
        self.emit(Op::Object(ObjectOp::Resume { region: outer }));
        address
    }

    pub(super) fn try_block(&mut self, block: &'a Try) {
        // The exception may come while arguments are on the stack, so a handler first drops them.
        let stack = self.temporary();
        self.emit(Op::Reserve { to: stack, size: ZERO });
        let depth = self.cleanups.len();
        let end = self.new_label();
        let labels: Vec<Label> = block.handlers.iter().map(|_| self.new_label()).collect();
        for (handler, &label) in block.handlers.iter().zip(&labels).rev() {
            self.defer(Action::Catch(handler.ty, label));
        }
        self.statement(&block.body);
        self.cleanups.truncate(depth);
        for (handler, &label) in block.handlers.iter().zip(&labels) {
            self.emit(Op::Jump { target: end });
            self.put_label(label);
            self.mark_cleanup(handler.keyword);
            self.emit(Op::Release { from: stack });
            self.statement(&handler.body);
        }
        self.put_label(end);
    }
}
