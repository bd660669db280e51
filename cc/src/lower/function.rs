//! The code at a function's entry, and at the end of one that has no `return`.

use super::data::{SPARE_BLOCK, SPARE_BLOCKS};
use super::emitter::{Action, Emitter, Entries};
use super::frame::SAVED_REGISTERS;
use super::place::{Address, Place};
use super::value::Purpose;
use crate::address::{REGISTER_NAMES, REGISTERS, data_pointer};
use crate::bytecode::{FIRST_FREE, FRAME, Op, Operands, Reg, ZERO};
use crate::model::{Model, Scalar};
use crate::source::Span;
use crate::tree::{Body, Expr, FunctionId, LabelId, LocalId, Node, Stmt};

pub(super) fn may_return_nothing(body: &Stmt) -> bool {
    let mut is_bare = false;
    body.walk(&mut |inner| {
        is_bare |= matches!(inner, Stmt::Return(Expr { node: Node::Nothing, .. }))
    });
    is_bare || !body.ends_in_return()
}

impl<'a> Emitter<'a, '_> {
    /// Lowers the routine that starts the program.
    pub(super) fn start(mut self, setup: &[&'a Expr]) -> Entries {
        let entry = self.mark_here();
        // The machine has called this routine with no regard for alignment.
        self.pushed = self.model.linkage_size();
        for step in setup.iter() {
            self.effect(step);
        }
        self.span = Span::default();
        self.call_each(&[self.plan.linked.start]);
        self.emit(Op::Return { from: ZERO });
        self.resolve_labels();
        [entry; 3]
    }

    pub(super) fn function(mut self, id: FunctionId) -> Entries {
        let function = &self.plan.module.functions[id];
        let on_stack = self.mark_here();
        self.span = function.span;
        let Some(body) = &function.body else {
            // A native function whose address is taken gets this small routine, which calls it.
            let kind = self.result_kind(id);
            let gap = self.model.linkage_size() as u8;
            let index = self.native_index(id).unwrap_or(0);
            self.emit(Op::Native { to: FIRST_FREE, kind, gap, index, pushed: 0, unused: false });
            self.emit_return(kind, FIRST_FREE);
            return [on_stack; 3];
        };
        self.is_users = !function.is_library;
        self.survey(body);
        for &(local, _) in &body.parameters {
            self.forget_bounds(local);
        }
        let with_bounds = self.mark_here();
        let in_registers = if function.is_interrupt {
            self.save_registers()
        } else {
            self.receive_arguments(body)
        };
        self.begin_marks(id, body, on_stack);
        let result = self.types.signature(function.ty).map(|signature| signature.result);
        if result.is_some_and(|result| self.types.record(result).is_some()) {
            self.result_address = body.parameters.first().map(|&(pointer, _)| pointer);
        }
        if let Some(kind) = result.and_then(|result| self.types.scalar(result))
            && kind != Scalar::F80
            && id != self.plan.linked.main
            && may_return_nothing(&body.statement)
        {
            let register = self.temporary();
            // With no `return`, the result is whatever AX held, which was mostly the last argument
            // that the caller pushed.
            match body
                .parameters
                .first()
                .filter(|(_, passed)| !kind.is_float() && self.types.is_integer(*passed))
            {
                Some(&(first, passed)) => {
                    _ = self.load(
                        self.home(first),
                        self.kind(passed),
                        self.span,
                        self.top,
                        Some(register),
                    )
                }
                None => self.copy(register, ZERO),
            }
            self.last_value = Some((register, kind));
        }
        self.load_unset_variables(body);
        self.statement(&body.statement);
        self.return_nothing();
        self.place_regions();
        self.resolve_labels();
        self.end_marks();
        [on_stack, with_bounds, in_registers]
    }

    fn survey(&mut self, body: &'a Body) {
        self.locals = &body.locals;
        for _ in 0..body.label_count {
            self.new_label();
        }
        body.statement.walk(&mut |statement| {
            if let Stmt::Label(LabelId(label)) = statement {
                self.label_order.insert(*label, self.label_order.len() as u32);
            }
        });
        body.statement.walk_exprs(&mut |expr| {
            self.destroys_temporaries |= matches!(expr.node, Node::Temporary(_, _, Some(_)))
        });
    }

    fn save_registers(&mut self) -> u32 {
        let entry = self.mark_here();
        self.copy_bytes(
            Address::at(FRAME, -(SAVED_REGISTERS as i32)),
            self.in_data(REGISTERS),
            SAVED_REGISTERS,
            self.span,
        );
        self.defer(Action::RestoreRegisters).labels = 0..u32::MAX;
        entry
    }

    fn slot(&self, local: LocalId) -> Place<'a> {
        Place::Memory(Address::at(FRAME, self.frame.homes[local.0 as usize].offset))
    }

    /// Returns the entry for arguments that are in registers already.
    fn receive_arguments(&mut self, body: &Body) -> u32 {
        let mark = self.top;
        let span = self.span;
        let takes_registers = self.frame.takes_registers;
        let incoming = |index: usize| FIRST_FREE + index as Reg;
        for (index, &(local, passed)) in
            body.parameters.iter().enumerate().filter(|_| takes_registers)
        {
            self.load(self.slot(local), self.kind(passed), span, mark, Some(incoming(index)));
        }
        let entry = self.mark_here();
        for (index, &(local, passed)) in body.parameters.iter().enumerate() {
            let (Some(source), Some(target)) =
                (self.types.scalar(passed), self.types.scalar(body.locals[local].ty))
            else {
                continue;
            };
            let register = match (self.home(local), takes_registers) {
                (_, true) => incoming(index),
                (Place::Register(register), false) => {
                    self.load(self.slot(local), source, span, mark, Some(register))
                }
                (_, false) if source == target => continue,
                (_, false) => self.load(self.slot(local), source, span, mark, None),
            };
            // An old-style definition gets a `char` as an `int`, and a `float` as a `double`.
            if source != target {
                self.emit(Op::Convert { to: register, from: register, source, target });
            }
            self.store(self.home(local), target, register, span);
            self.top = mark;
        }
        entry
    }

    /// A variable that may be read before it is set starts with whatever its stack slot holds, even
    /// if it lives in a register.
    fn load_unset_variables(&mut self, body: &Body) {
        for (id, local) in
            (0..).map(LocalId).zip(&body.locals).filter(|(_, local)| local.may_be_unset)
        {
            let is_parameter = body.parameters.last().is_some_and(|&(last, _)| id <= last);
            if !is_parameter {
                self.forget_bounds(id);
            }
            match self.home(id) {
                Place::Register(_) if is_parameter => {}
                Place::Register(register) if self.frame.homes[id.0 as usize].offset == 0 => {
                    self.copy(register, ZERO)
                }
                Place::Register(register) => {
                    _ = self.load(
                        self.slot(id),
                        self.kind(local.ty),
                        local.span,
                        self.top,
                        Some(register),
                    )
                }
                _ => {}
            }
        }
    }

    /// Points a pointer that is never set at some spare memory. DOS had no memory protection, so
    /// `char *name; gets(name);` mostly worked.
    pub(super) fn give_room_if_unset(&mut self, id: LocalId) {
        let Some(local) = self.locals.get(id.0 as usize).filter(|local| local.is_followed_unset)
        else {
            return;
        };
        let offset =
            self.plan.data.spare + self.code.spare_blocks_used % SPARE_BLOCKS * SPARE_BLOCK;
        self.code.spare_blocks_used += 1;
        let is_far = self.types.scalar(local.ty) == Some(Scalar::U32) && self.model.is_16_bit();
        let pointer = self
            .constant(data_pointer(if is_far { Model::Large } else { self.model }, offset), None);
        self.store(self.home(id), self.kind(local.ty), pointer, local.span);
    }

    /// With no `return`, Turbo C's caller got the value that was last worked out.
    pub(super) fn expression_statement(&mut self, expr: &'a Expr) {
        let Some((last, kind)) = self.last_value else { return self.effect(expr) };
        let mut names_register = false;
        expr.walk(&mut |part| names_register |= matches!(part.node, Node::Register(_)));
        let own = self.types.scalar(expr.ty);
        let is_alike =
            own.is_some_and(|own| own != Scalar::F80 && own.is_float() == kind.is_float());
        match &expr.node {
            _ if names_register && !kind.is_float() => {
                self.effect(expr);
                self.load_dx_ax(last);
            }
            Node::Deref(call) if matches!(call.node, Node::Call(..) | Node::Let(..)) => {
                self.expression_statement(call)
            }
            Node::Initialize(place, _) if matches!(place.node, Node::Local(_)) => {
                self.effect(expr);
                self.expression_statement(place);
            }
            Node::Call(callee, arguments) if is_alike => {
                let result = self.call(callee, arguments, expr, None, Purpose::Effect);
                self.copy(last, result);
            }
            Node::Assign(..)
            | Node::Binary(..)
            | Node::Conditional(..)
            | Node::Let(..)
            | Node::Local(_)
                if is_alike =>
            {
                _ = self.value(expr, Some(last))
            }
            _ => self.effect(expr),
        }
    }

    fn load_dx_ax(&mut self, to: Reg) {
        let [low, high] = ["AX", "DX"].map(|name| {
            let index = REGISTER_NAMES.iter().position(|&known| known == name).unwrap_or(0);
            self.load(
                Place::Memory(self.in_data(REGISTERS + 2 * index)),
                Scalar::U16,
                self.span,
                self.top,
                None,
            )
        });
        let sixteen = self.constant(16, None);
        self.emit(Op::Shl(Scalar::U32, Operands { to: high, a: high, b: sixteen, unused_bits: 0 }));
        self.emit(Op::Or(Operands { to, a: low, b: high, unused_bits: 0 }));
    }

    pub(super) fn emit_return(&mut self, kind: Scalar, from: Reg) {
        if kind == Scalar::F80 {
            self.copy_value(kind, FRAME, from);
        }
        self.emit(Op::Return { from });
    }

    pub(super) fn return_nothing(&mut self) {
        self.unwind(0);
        let from = self.last_value.map_or(ZERO, |(register, kind)| {
            self.emit(Op::Wrap { to: register, from: register, kind });
            register
        });
        self.emit(Op::Return { from });
    }
}
