//! When the variables that last for the whole run are built and destroyed.

use crate::front::{Front, Parsed};
use crate::source::Span;
use crate::tree::{Expr, GlobalId, Node, Stmt, Storage};
use crate::types::Type;

fn block(statements: Vec<Stmt>) -> Stmt {
    Stmt::Block { statements, frees_slots: false }
}

fn unless(test: Expr, statements: Vec<Stmt>) -> Stmt {
    Stmt::If(test, Box::new([Stmt::EMPTY, block(statements)]))
}

impl Front<'_, '_> {
    /// Turbo C++ had no threads, and destroyed its variables in a fixed order. The library's and
    /// each thread's own need no more than that.
    pub(super) fn has_standard_lifetime(&self, global: GlobalId) -> bool {
        let global = &self.tables.globals[global];
        self.unit.is_cplusplus && !self.is_turbo() && !global.is_library && !global.is_thread_local
    }

    /// What builds a local `static` with `steps`, the first time that they end without an exception.
    pub(super) fn build_once(
        &mut self,
        global: GlobalId,
        mut steps: Vec<Stmt>,
        span: Span,
    ) -> Parsed<Stmt> {
        self.tables.late_statics.insert(global);
        let (flag, is_built) = self.hidden_global(
            "whether a static has been built",
            Type::CHAR,
            span,
            Storage::Zeroed,
        );
        self.tables.globals[flag].is_thread_local = self.tables.globals[global].is_thread_local;
        steps.extend(self.arrange_destruction(global, is_built.clone(), span)?);
        let one = Expr::constant(1, Type::CHAR, span);
        steps.push(Stmt::Expr(self.initialize_scalar(is_built.clone(), one)));
        if self.has_standard_lifetime(global) {
            let flag = self.address_of(is_built.clone());
            steps = vec![
                Stmt::Expr(self.call_library("__lock_static", vec![flag.clone()], span)),
                Stmt::Defer(self.call_library("__unlock_static", vec![flag], span)),
                unless(is_built.clone(), steps),
            ];
        }
        Ok(unless(is_built, steps))
    }

    /// Has a variable destroyed at the end of the run. Gives what must follow its construction for
    /// that, since the last to be built is the first to go.
    pub(super) fn arrange_destruction(
        &mut self,
        global: GlobalId,
        is_built: Expr,
        span: Span,
    ) -> Parsed<Option<Stmt>> {
        let place = Expr::new(Node::Global(global), self.tables.globals[global].ty, span);
        let Some(destroy) = self.destroy(place) else { return Ok(None) };
        let full_name = format!("the end of {}", self.tables.globals[global].full_name);
        let destructor = self.hidden_function(full_name, span, |_, out| {
            out.push(Stmt::If(is_built, Box::new([Stmt::Expr(destroy), Stmt::EMPTY])));
            Ok(())
        })?;
        if !self.has_standard_lifetime(global) {
            self.tables.globals[global].destructor = Some(destructor);
            return Ok(None);
        }
        let destructor = self.function_pointer(destructor, span);
        Ok(Some(Stmt::Expr(self.call_library("__destroy_at_exit", vec![destructor], span))))
    }
}
