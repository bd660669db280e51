//! The extra instructions of a program that is compiled for stepping. They count statements and
//! note which variables have been set, and change nothing that the program can see.

use super::emitter::Emitter;
use super::frame::FrameLayout;
use crate::bytecode::{Op, ZERO};
use crate::names::Symbol;
use crate::source::Span;
use crate::symbols::{Home, Statement, Variable};
use crate::tree::{Body, Expr, FunctionId, LocalId, Node};
use crate::types::Kind;

fn home(frame: &FrameLayout, local: LocalId) -> Home {
    let home = frame.homes.get(local.0 as usize).copied().unwrap_or_default();
    home.register.map_or(Home::Frame(home.offset), Home::Register)
}

impl Emitter<'_, '_> {
    /// Starts marking, if this is one of the user's functions. Its code began at `entry`.
    pub(super) fn begin_marks(&mut self, id: FunctionId, body: &Body, entry: u32) {
        let known = self.code.tables.as_ref().and_then(|tables| tables.functions.get(&id));
        let Some(&function) = known else { return };
        let set_flags = self.temporary();
        let more_flags = self.temporary();
        self.emit(Op::MoveTwo { to: [set_flags, more_flags], from: [ZERO; 2] });
        self.marked_function = Some(function);
        for &(parameter, _) in &body.parameters {
            self.list_local(parameter, body.this == Some(parameter));
        }
        if let Some(tables) = &mut self.code.tables {
            let symbol = &mut tables.symbols.functions[function];
            symbol.code.start = entry as usize;
            symbol.set_flags = set_flags;
            symbol.parameters = symbol.locals.len();
        }
        for &(parameter, _) in &body.parameters {
            self.mark_variable(parameter, true);
        }
        self.list_statement(self.plan.module.functions[id].span, entry as usize, false);
    }

    pub(super) fn end_marks(&mut self) {
        if let (Some(function), Some(tables)) = (self.marked_function, &mut self.code.tables) {
            tables.symbols.functions[function].code.end = self.code.ops.len();
        }
    }

    fn list_statement(&mut self, span: Span, pc: usize, can_pause: bool) -> Option<u32> {
        let function = self.marked_function?;
        let tables = self.code.tables.as_mut()?;
        let (file, line) = tables.line_of(span)?;
        let newest_local = self.newest_local;
        let offset = tables.sources.file(span)?.offset_in_line(span.start);
        let statements = &mut tables.symbols.statements;
        statements.push(Statement { function, file, line, offset, can_pause, pc, newest_local });
        Some(statements.len() as u32 - 1)
    }

    pub(super) fn mark_statement(&mut self, span: Span) {
        if let Some(index) = self.list_statement(span, self.code.ops.len(), true) {
            self.emit_at(Op::Statement { index }, span);
        }
    }

    /// The code that an exception leads to belongs to this line, and is no place to pause.
    pub(super) fn mark_cleanup(&mut self, span: Span) {
        self.list_statement(span, self.code.ops.len(), false);
    }

    /// What a statement does after a call belongs to it, and not to the callee's last statement.
    pub(super) fn mark_return_from_call(&mut self) {
        if self.marked_function.is_some() {
            self.emit(Op::BackFromCall);
        }
    }

    pub(super) fn mark_declaration(&mut self, local: LocalId) {
        if self.list_local(local, false) {
            self.mark_variable(local, false);
        }
    }

    /// A write to memory clears its mark by itself, but one to a register needs an instruction.
    pub(super) fn mark_written(&mut self, place: &Expr) {
        if let Node::Local(local) = place.node
            && self.marked_function.is_some()
            && matches!(home(self.frame, local), Home::Register(_))
        {
            self.mark_variable(local, true);
        }
    }

    fn mark_variable(&mut self, local: LocalId, is_set: bool) {
        let (Some(function), Some(tables)) = (self.marked_function, &self.code.tables) else {
            return;
        };
        let op = match home(self.frame, local) {
            Home::Register(register) => {
                let flags = tables.symbols.functions[function].set_flags + register / 64;
                Op::MarkRegister { flags, bit: register % 64, is_set }
            }
            Home::Frame(offset) => {
                Op::MarkSlot { offset, size: self.size(self.locals[local.0 as usize].ty), is_set }
            }
            Home::Data(_) => return,
        };
        self.emit(op);
    }

    /// Brings a variable into scope. False if it is not one to show.
    fn list_local(&mut self, id: LocalId, is_this: bool) -> bool {
        let (Some(function), Some(tables)) = (self.marked_function, &mut self.code.tables) else {
            return false;
        };
        let local = &self.locals[id.0 as usize];
        let own_home = home(self.frame, id);
        // A variable that is never mentioned has no room.
        if (local.name == Symbol::NONE && !is_this) || matches!(own_home, Home::Frame(0)) {
            return false;
        }
        let mut sizes = Vec::new();
        let mut array = self.types.pointee(local.ty).filter(|_| local.is_indirect);
        while let Some(Kind::VariableArray(element, Some(size))) =
            array.map(|ty| self.types.kind(ty))
        {
            sizes.push(home(self.frame, LocalId(size)));
            array = Some(element);
        }
        let locals = &mut tables.symbols.functions[function].locals;
        locals.push(Variable {
            name: if is_this { "this" } else { &tables.names[local.name] }.to_owned(),
            ty: local.ty.id(),
            home: own_home,
            is_indirect: local.is_indirect,
            sizes,
            older: self.newest_local.replace(locals.len()),
        });
        true
    }
}
