//! Building a returned local object in the caller's place, as g++ does, so that it is neither copied
//! nor destroyed. Classes that own memory and have no copy constructor work only because of this.

use super::undoing::undo;
use crate::front::Front;
use crate::front::items::Returned;
use crate::tree::{Expr, LocalId, Node, Stmt};
use crate::types::Type;

/// Makes each mention of `local` follow `pointer`.
fn redirect(expr: &mut Expr, local: LocalId, pointer: &Expr) {
    match expr.node {
        Node::Local(own) if own == local => {
            expr.node = Node::Deref(Expr { span: expr.span, ..pointer.clone() }.into());
        }
        _ => expr.for_each_child_mut(|child| redirect(child, local, pointer)),
    }
}

fn rewrite(statement: &mut Stmt, local: LocalId, pointer: &Expr) {
    let (exprs, inner): (Vec<&mut Expr>, &mut [Stmt]) = match statement {
        Stmt::Return(value) => return *value = Expr::nothing(value.span),
        Stmt::Expr(expr) | Stmt::Initialize(expr) | Stmt::Defer(expr) => (vec![expr], &mut []),
        Stmt::Block { statements, .. } => (Vec::new(), statements),
        Stmt::If(test, branches) => (vec![test], &mut branches[..]),
        Stmt::Loop(looped) => {
            (vec![&mut looped.test, &mut looped.step], std::slice::from_mut(&mut looped.body))
        }
        Stmt::Switch(switch) => (vec![&mut switch.value], std::slice::from_mut(&mut switch.body)),
        Stmt::Try(block) => {
            for handler in &mut block.handlers {
                rewrite(&mut handler.body, local, pointer);
            }
            (Vec::new(), std::slice::from_mut(&mut block.body))
        }
        _ => return,
    };
    for expr in exprs {
        redirect(expr, local, pointer);
    }
    for statement in inner {
        rewrite(statement, local, pointer);
    }
}

impl Front<'_, '_> {
    /// Notes the value of a `return` in a function whose result has this type.
    pub(super) fn note_returned(&mut self, value: &Expr, result: Type) {
        let named = match value.node {
            Node::Local(local) if value.ty.plain() == result => Returned::Only(local),
            _ => Returned::Various,
        };
        let is_same = [Returned::Nothing, named].contains(&self.context.returned);
        self.context.returned = if is_same { named } else { Returned::Various };
    }

    /// Applies if every `return` names one object of the outermost block, which is `statements`.
    pub(super) fn elide_returned_copy(&mut self, statements: &mut Vec<Stmt>) {
        let Returned::Only(local) = self.context.returned else { return };
        let object = self.local(local, self.context.locals[local].span);
        let Some(class) = self.types.record(object.ty) else { return };
        let has_destructor = self.has_destructor(object.ty);
        if self.is_turbo()
            || self.report.has_errors()
            || (self.tables.classes[class].copies_plainly && !has_destructor)
        {
            return;
        }
        let is_declaration =
            |statement: &Stmt| matches!(statement, Stmt::Declare(own) if *own == local);
        let Some(declared) = statements.iter().position(is_declaration) else { return };
        let is_deferred = |statement: &Stmt| matches!(statement, Stmt::Defer(_));
        if has_destructor
            && let Some(distance) = statements[declared..].iter().position(is_deferred)
        {
            // The caller destroys it, unless an exception ends the call.
            let deferred = &mut statements[declared + distance];
            if let Stmt::Defer(destroy) = deferred {
                *deferred = Stmt::Initialize(undo(destroy.take()));
            }
        }
        let result = self.local(self.context.parameters[0].0, object.span);
        let variable = &mut self.context.locals[local];
        variable.ty = result.ty;
        variable.is_indirect = true;
        variable.is_addressed = false;
        let pointer = self.local(local, object.span);
        for statement in statements.iter_mut() {
            rewrite(statement, local, &pointer);
        }
        statements.insert(declared + 1, Stmt::Expr(self.initialize_scalar(pointer, result)));
    }
}
