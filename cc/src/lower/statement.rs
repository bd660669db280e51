//! Statements.

use super::emitter::{Action, Emitter, Exit, Label};
use super::frame::SAVED_REGISTERS;
use super::place::{Address, Place};
use crate::address::REGISTERS;
use crate::bytecode::{FRAME, Op, Reg, ZERO};
use crate::fold::Binary;
use crate::tree::{Expr, LabelId, Loop, Node, Stmt, Switch};

/// The most constants that a loop keeps in registers.
const KEPT_CONSTANTS: usize = 16;
/// A `switch` with more cases than this uses a binary search.
const FEW_CASES: usize = 4;
/// It uses a table of jumps if that takes no more than this many for each case.
const JUMPS_PER_CASE: u64 = 8;

impl<'a> Emitter<'a, '_> {
    fn perform(&mut self, action: Action<'a>) {
        match action {
            _ if self.is_full() => {}
            Action::Evaluate(expr) => self.with_temporaries(|this| this.effect(expr)),
            Action::Release(from) => self.emit(Op::Release { from }),
            Action::RestoreRegisters => {
                let saved = Address::at(FRAME, -(SAVED_REGISTERS as i32));
                self.copy_bytes(self.in_data(REGISTERS), saved, SAVED_REGISTERS, self.span);
            }
            Action::Undo(_) | Action::Catch(..) | Action::Terminate => {}
        }
    }

    /// Does the pending cleanups down to `depth`, and leaves them pending for other ways out.
    pub(super) fn unwind(&mut self, depth: usize) {
        // An exception from one of them must only do those before it.
        let mut done = Vec::new();
        while self.cleanups.len() > depth
            && !self.is_full()
            && let Some(cleanup) = self.cleanups.pop()
        {
            self.perform(cleanup.action);
            done.push(cleanup);
        }
        self.cleanups.extend(done.into_iter().rev());
    }

    fn close(&mut self, depth: usize) {
        self.unwind(depth);
        self.cleanups.truncate(depth);
    }

    /// Destroys the temporaries that `work` makes, after it.
    pub(super) fn with_temporaries<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.cleanups.len();
        let result = work(self);
        self.close(depth);
        result
    }

    fn leave(&mut self, exit: Option<Exit>) {
        if let Some(Exit { label, cleanups }) = exit {
            self.unwind(cleanups);
            self.emit(Op::Jump { target: label });
        }
    }

    pub(super) fn statement(&mut self, statement: &'a Stmt) {
        let mark = self.top;
        match statement {
            Stmt::Expr(expr) => self.with_temporaries(|this| this.expression_statement(expr)),
            Stmt::Initialize(expr) => return self.initialize(expr),
            Stmt::Defer(expr) => _ = self.defer(Action::Evaluate(expr)),
            Stmt::Mark(span) => self.mark_statement(*span),
            Stmt::Declare(local) => {
                self.give_room_if_unset(*local);
                self.mark_declaration(*local);
            }
            Stmt::Block { statements, .. } => {
                let outer = self.newest_local;
                self.block(statement, statements);
                self.newest_local = outer;
            }
            Stmt::If(test, branches) => {
                let second = self.new_label();
                let end = self.new_label();
                self.test(test, false, second);
                self.statement(&branches[0]);
                if !matches!(&branches[1], Stmt::Block { statements, .. } if statements.is_empty())
                {
                    self.emit(Op::Jump { target: end });
                }
                self.put_label(second);
                self.statement(&branches[1]);
                self.put_label(end);
            }
            Stmt::Loop(looped) => self.repeated(statement, looped),
            Stmt::Switch(switch) => self.switch(switch),
            Stmt::Try(block) => self.try_block(block),
            Stmt::Case(LabelId(label)) => self.put_label(*label),
            Stmt::Label(LabelId(label)) => {
                self.labels_passed += 1;
                self.put_label(*label);
            }
            &Stmt::Goto(LabelId(label)) => {
                let order = self.label_order.get(&label).copied().unwrap_or(0);
                let cleanups = self
                    .cleanups
                    .iter()
                    .rposition(|cleanup| cleanup.labels.contains(&order))
                    .map_or(0, |kept| kept + 1);
                self.leave(Some(Exit { label, cleanups }));
            }
            Stmt::Break => self.leave(self.break_to),
            Stmt::Continue => self.leave(self.continue_to),
            Stmt::Return(value) if self.inlining.is_some() => self.return_inlined(value),
            Stmt::Return(value) => self.return_value(value),
        }
        self.top = mark;
    }

    /// A variable-length array keeps a register to the end of its block, to give its stack back.
    fn initialize(&mut self, expr: &'a Expr) {
        if let Node::Initialize(_, value) = &expr.node
            && self.plan.tracer().allocated_size(value).is_some()
        {
            let to = self.temporary();
            self.emit(Op::Reserve { to, size: ZERO });
            self.defer(Action::Release(to));
        }
        let mark = self.top;
        self.expression_statement(expr);
        self.top = mark;
    }

    fn block(&mut self, block: &'a Stmt, statements: &'a [Stmt]) {
        let depth = self.cleanups.len();
        let mut end = self.labels_passed;
        if !self.label_order.is_empty()
            && statements
                .iter()
                .any(|statement| matches!(statement, Stmt::Defer(_) | Stmt::Initialize(_)))
        {
            block.walk(&mut |inner| end += u32::from(matches!(inner, Stmt::Label(_))));
        }
        for statement in statements {
            // An object that one case declares has not been built if the switch jumps to a later
            // case.
            if matches!(statement, Stmt::Case(_)) {
                self.close(depth);
            }
            let before = self.cleanups.len();
            self.statement(statement);
            for cleanup in self.cleanups.iter_mut().skip(before) {
                cleanup.labels = self.labels_passed..end;
            }
        }
        self.close(depth);
    }

    /// The constants in a loop that need a register, since its instructions cannot hold them.
    fn wanted_constants(&self, statement: &'a Stmt) -> Vec<i64> {
        let mut found = Vec::new();
        let mut keep = |expr: &Expr| {
            found.extend(expr.as_constant().filter(|value| {
                *value != 0 && found.len() < KEPT_CONSTANTS && !found.contains(value)
            }));
        };
        statement.walk(&mut |inner| {
            if let Stmt::Loop(looped) = inner
                && let Node::Compare(_, _, limit) = &looped.test.node
            {
                keep(limit);
            }
        });
        self.walk_with_inlined(statement, &mut |expr| match &expr.node {
            Node::Binary(Binary::Add | Binary::Sub, a, _) | Node::Compare(_, a, _)
                if !self.types.is_float(a.ty) =>
            {
                keep(a)
            }
            Node::Binary(_, a, b) | Node::Compare(_, a, b) => {
                for operand in [a, b] {
                    keep(operand);
                }
            }
            Node::Assign(place, value) if !matches!(place.node, Node::Local(_)) => keep(value),
            _ => {}
        });
        found
    }

    /// Whether a `goto` or an outer `switch` may jump into a loop, past the loading of its constants.
    fn has_side_door(&self, statement: &Stmt) -> bool {
        let mut strays = 0isize;
        statement.walk(&mut |inner| match inner {
            Stmt::Case(_) | Stmt::Label(_) => strays += 1,
            Stmt::Switch(switch) => {
                strays -= (switch.cases.len() + usize::from(switch.default.is_some())) as isize
            }
            _ => {}
        });
        strays != 0
    }

    /// Lowers a loop. The test is emitted at both ends, so that each lap takes one jump.
    fn repeated(&mut self, statement: &'a Stmt, looped: &'a Loop) {
        let is_outermost = self.continue_to.is_none();
        if is_outermost && !self.has_side_door(statement) {
            for value in self.wanted_constants(statement) {
                let to = self.temporary();
                self.emit(Op::Const { to, value });
                self.constants.push((value, to));
            }
        }
        let [top, next, end] = [(); 3].map(|()| self.new_label());
        let exit = |label| Some(Exit { label, cleanups: self.cleanups.len() });
        let outer = (self.break_to, self.continue_to);
        self.break_to = exit(end);
        self.continue_to = exit(next);
        if looped.tests_first {
            self.test(&looped.test, false, end);
        }
        self.put_label(top);
        self.statement(&looped.body);
        self.put_label(next);
        self.mark_statement(looped.keyword);
        self.with_temporaries(|this| this.effect(&looped.step));
        self.test(&looped.test, true, top);
        self.put_label(end);
        (self.break_to, self.continue_to) = outer;
        if is_outermost {
            self.constants.clear();
        }
    }

    fn switch(&mut self, switch: &'a Switch) {
        let mark = self.top;
        let end = self.new_label();
        let value = self.with_temporaries(|this| this.own_copy(&switch.value));
        self.span = switch.value.span;
        self.dispatch(value, &switch.cases, switch.default.map_or(end, |LabelId(label)| label));
        self.top = mark;
        let outer = self.break_to.replace(Exit { label: end, cleanups: self.cleanups.len() });
        self.statement(&switch.body);
        self.break_to = outer;
        self.put_label(end);
    }

    /// `cases` are in order.
    fn dispatch(&mut self, a: Reg, cases: &[(i64, LabelId)], default: Label) {
        let mark = self.top;
        if let [(first, _), _, _, .., (last, _)] = *cases
            && last.abs_diff(first) < JUMPS_PER_CASE * cases.len() as u64
            && !self.plan.keeps_steps
        {
            self.emit(Op::JumpTable { a, first, count: last.abs_diff(first) as u32 + 1 });
            for value in first..=last {
                let found = cases.binary_search_by_key(&value, |&(case, _)| case);
                self.emit(Op::Jump { target: found.map_or(default, |index| cases[index].1.0) });
            }
            return self.emit(Op::Jump { target: default });
        }
        if cases.len() > FEW_CASES {
            let (low, high) = cases.split_at(cases.len() / 2);
            let below = self.new_label();
            let b = self.constant(high[0].0, None);
            self.emit(Op::JumpLt { a, b, target: below });
            self.top = mark;
            self.dispatch(a, high, default);
            self.put_label(below);
            return self.dispatch(a, low, default);
        }
        for &(value, LabelId(target)) in cases {
            let op = match i32::try_from(value) {
                Ok(value) => Op::JumpEqConst { a, value, target },
                Err(_) => Op::JumpEq { a, b: self.constant(value, None), target },
            };
            self.emit(op);
            self.top = mark;
        }
        self.emit(Op::Jump { target: default });
    }

    fn return_value(&mut self, value: &'a Expr) {
        let depth = self.cleanups.len();
        let is_last_act = self.cleanups.is_empty() && !self.destroys_temporaries;
        let from = match (&value.node, self.result_address) {
            (Node::Nothing, _) => return self.return_nothing(),
            // Each branch can return for itself.
            (Node::Conditional(test, then, otherwise), None) if is_last_act => {
                let mark = self.top;
                let second = self.new_label();
                self.test(test, false, second);
                self.return_value(then);
                self.top = mark;
                self.put_label(second);
                return self.return_value(otherwise);
            }
            (_, Some(pointer)) => {
                let place: Place = self.home(pointer);
                let pointer = self.load(place, self.pointer_kind(), value.span, self.top, None);
                self.build(value, Address::at(pointer, 0));
                pointer
            }
            _ if is_last_act => self.operand(value),
            _ => self.own_copy(value),
        };
        self.unwind(0);
        self.cleanups.truncate(depth);
        self.span = value.span;
        self.emit_return(self.kind(value.ty), from);
    }
}
