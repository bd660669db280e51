//! Lowering a small function in the place of its call.
//!
//! Its parameters stand for the caller's own registers and addresses where they can, and each
//! `return` does at once what the caller would have done with the result.

use super::emitter::{Emitter, Label};
use super::inlinable::{Inlinable, changes_locals};
use super::place::{Address, Place};
use crate::bytecode::{FRAME, Op, Reg, ZERO};
use crate::limits::{self, STACK_ALIGNMENT};
use crate::model::Scalar;
use crate::program::InlinedCall;
use crate::tree::{Expr, FunctionId, LocalId, Node, Stmt};

/// With more registers than this in use, a function is called.
const MAX_REGISTERS: usize = 130;
/// So it is in a program with more instructions than this.
const MAX_CODE: usize = limits::CODE_SIZE / 8;

/// What the caller does with the result.
#[derive(Clone, Copy)]
pub(super) enum Use<'a> {
    Effect,
    Value(Reg),
    /// It builds a struct there.
    Object(Address<'a>),
    /// It jumps to `target` if the result's truth is `when`.
    Test {
        when: bool,
        target: Label,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Variable<'a> {
    pub(super) place: Place<'a>,
    pub(super) bounds: Option<Reg>,
}

pub(super) struct Inlining<'a> {
    pub(super) variables: Vec<Variable<'a>>,
    /// Its place in `Code::inlined_calls`.
    index: usize,
    kept_calls: &'a [FunctionId],
    usage: Use<'a>,
    end: Label,
}

/// A call that can be inlined.
#[derive(Clone, Copy)]
struct Site<'a> {
    call: &'a Expr,
    arguments: &'a [Expr],
    id: FunctionId,
    function: &'a Inlinable<'a>,
}

impl<'a> Emitter<'a, '_> {
    fn inlinable(&self, call: &'a Expr) -> Option<Site<'a>> {
        let Node::Call(callee, arguments) = &call.node else { return None };
        let Node::Function(declared) = callee.node else { return None };
        let id = self.plan.linked.function(declared);
        let is_kept = self.inlining.as_ref().is_some_and(|outer| outer.kept_calls.contains(&id));
        let function = self.plan.inlinable.get(&id).filter(|_| !is_kept)?;
        // With no prototype, or through another unit's, a call may not match its function.
        let is_same =
            |a, b| self.types.scalar(a) == self.types.scalar(b) && self.size(a) == self.size(b);
        let parameters = self.plan.tracer().parameters(id);
        let result = self.types.signature(self.plan.module.functions[id].ty)?.result;
        let matches = arguments.len() == parameters.len()
            && (self.types.referent(result).is_some() || is_same(call.ty, result))
            && arguments.iter().zip(parameters).all(|(given, &(_, ty))| is_same(given.ty, ty));
        let has_room = self.top < MAX_REGISTERS && self.code.ops.len() < MAX_CODE;
        (matches && has_room).then_some(Site { call, arguments, id, function })
    }

    /// Visits every expression of a statement, and of the functions that it inlines.
    pub(super) fn walk_with_inlined(&self, statement: &'a Stmt, visit: &mut dyn FnMut(&'a Expr)) {
        self.walk_except(statement, &[], visit);
    }

    fn walk_except(
        &self,
        statement: &'a Stmt,
        kept: &[FunctionId],
        visit: &mut dyn FnMut(&'a Expr),
    ) {
        statement.walk_exprs(&mut |expr| {
            visit(expr);
            if let Some(site) = self.inlinable(expr).filter(|site| !kept.contains(&site.id)) {
                self.walk_except(&site.function.body.statement, &site.function.kept_calls, visit);
            }
        });
    }

    /// False if `call` cannot be inlined. Then nothing has been emitted.
    pub(super) fn inline(&mut self, call: &'a Expr, usage: Use<'a>) -> bool {
        let Some(site) = self.inlinable(call) else { return false };
        let builds = matches!(usage, Use::Object(to) if !to.is_far());
        if builds != self.types.record(call.ty).is_some() {
            return false;
        }
        let mark = self.top;
        self.with_inlined(site, usage, |this, end| {
            if let Some((before, value)) = site.function.straight {
                for statement in before {
                    this.statement(statement);
                }
                return this.use_result(value);
            }
            this.statement(&site.function.body.statement);
            if this.last_op().is_some_and(|last| *last == Op::Jump { target: end }) {
                this.code.ops.pop();
                this.code.spans.pop();
            }
            this.put_label(end);
        });
        self.top = mark;
        true
    }

    /// Inlines a call for what its result points to, as in `items[i]` for a `vector`.
    pub(super) fn inline_pointer(&mut self, call: &'a Expr) -> Option<Address<'a>> {
        let site = self.inlinable(call)?;
        let (before, pointer) = site.function.straight?;
        let address = self.with_inlined(site, Use::Effect, |this, _| {
            for statement in before {
                this.statement(statement);
            }
            this.pointed_to(pointer)
        });
        Some(address.passed_on(call.span))
    }

    pub(super) fn return_inlined(&mut self, value: &'a Expr) {
        self.use_result(value);
        if let Some(inlining) = &self.inlining {
            self.emit(Op::Jump { target: inlining.end });
        }
    }

    fn use_result(&mut self, value: &'a Expr) {
        let Some(usage) = self.inlining.as_ref().map(|inlining| inlining.usage) else { return };
        match usage {
            _ if matches!(value.node, Node::Nothing) => {}
            Use::Effect => self.effect(value),
            Use::Value(to) => _ = self.value(value, Some(to)),
            Use::Object(to) => self.build(value, to),
            Use::Test { when, target } => self.branch(value, when, target),
        }
    }

    /// Passes the arguments, and does `work` as the callee. It is given the label for the end.
    fn with_inlined<T>(
        &mut self,
        site: Site<'a>,
        mut usage: Use<'a>,
        work: impl FnOnce(&mut Self, Label) -> T,
    ) -> T {
        let function = &self.plan.module.functions[site.id];
        let frame_used = self.frame_used;
        if let Use::Object(to) = &mut usage {
            *to = self.without_subscript(*to, self.top).passed_on(site.call.span);
        }
        let variables = self.pass_arguments(site, usage);
        let index = self.code.inlined_calls.len();
        let start = self.code.ops.len();
        self.code.inlined_calls.push(InlinedCall {
            code: start..start,
            routine: site.function.routine,
            span: site.call.span,
            outer: self.inlining.as_ref().map(|outer| outer.index),
        });
        let end = self.new_label();
        let outer = self.inlining.replace(Inlining {
            variables,
            index,
            kept_calls: &site.function.kept_calls,
            usage,
            end,
        });
        let locals = std::mem::replace(&mut self.locals, &site.function.body.locals);
        let is_users = std::mem::replace(&mut self.is_users, !function.is_library);
        let last_value = self.last_value.take();
        self.span = function.span;

        let result = work(self, end);

        self.code.inlined_calls[index].code.end = self.code.ops.len();
        self.inlining = outer;
        self.locals = locals;
        self.is_users = is_users;
        self.last_value = last_value;
        self.frame_used = frame_used;
        self.span = site.call.span;
        result
    }

    /// Finds a place for each of the callee's variables.
    fn pass_arguments(&mut self, site: Site<'a>, usage: Use<'a>) -> Vec<Variable<'a>> {
        let body = site.function.body;
        let homes = &self.plan.frames[site.function.routine].homes;
        let unused = Variable { place: Place::Register(ZERO), bounds: None };
        let mut variables = vec![unused; body.locals.len()];
        if let Use::Object(to) = usage {
            variables[body.parameters[0].0.0 as usize].place = Place::Pointer(to);
        }
        let parameters = self.plan.tracer().parameters(site.id);
        for (index, &(parameter, _)) in parameters.iter().enumerate().rev() {
            variables[parameter.0 as usize] = self.pass(site, index, parameter);
        }
        for index in body.parameters.len()..body.locals.len() {
            let home = homes[index];
            if home.register.is_some() || home.offset != 0 {
                variables[index] = self.new_variable(site, LocalId(index as u32));
            }
        }
        variables
    }

    fn new_variable(&mut self, site: Site<'a>, local: LocalId) -> Variable<'a> {
        let home = self.plan.frames[site.function.routine].homes[local.0 as usize];
        let bounds = home.bounds.map(|_| self.temporary());
        if home.register.is_some() {
            return Variable { place: Place::Register(self.temporary()), bounds };
        }
        let size = self.size(site.function.body.locals[local].ty);
        self.frame_used = (self.frame_used + size.max(1)).next_multiple_of(8);
        let frame_size = &mut self.code.frame_sizes[self.routine];
        *frame_size = self.frame_used.next_multiple_of(STACK_ALIGNMENT).max(*frame_size);
        Variable { place: Place::Memory(Address::at(FRAME, -(self.frame_used as i32))), bounds }
    }

    fn pass(&mut self, site: Site<'a>, index: usize, parameter: LocalId) -> Variable<'a> {
        let argument = &site.arguments[index];
        let home = self.plan.frames[site.function.routine].homes[parameter.0 as usize];
        let origin = self.origin(argument);
        let is_checked = origin.is_some() && self.needs_object(Some(site.id), index);
        let is_rounded = self.model.is_16_bit() && self.kind(argument.ty) == Scalar::F32;
        // The arguments before this one have yet to be worked out.
        let stays = home.register.is_some()
            && !site.function.is_changed[parameter.0 as usize]
            && !site.arguments[..index].iter().any(changes_locals);
        if !stays || is_rounded {
            let variable = self.new_variable(site, parameter);
            self.write(variable.place, argument, argument);
            if variable.bounds.is_some() {
                self.bounds(origin, variable.bounds);
            } else if is_checked && let Place::Register(pointer) = variable.place {
                self.check_argument(pointer, argument);
            }
            return variable;
        }
        let is_pointer = self.types.reach(argument.ty) == Some(self.types.usual_reach());
        let place = if is_pointer && !is_checked {
            let mark = self.top;
            let address = self.pointed_to(argument);
            Place::Pointer(self.without_subscript(address, mark).passed_on(argument.span))
        } else {
            let register = self.operand(argument);
            if is_checked {
                self.check_argument(register, argument);
            }
            Place::Register(register)
        };
        Variable { place, bounds: home.bounds.map(|_| self.bounds(origin, None)) }
    }

    fn check_argument(&mut self, pointer: Reg, argument: &'a Expr) {
        self.span = argument.span;
        self.check_bounds(pointer, self.origin(argument));
    }
}
