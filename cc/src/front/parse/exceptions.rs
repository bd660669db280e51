//! `try`, `throw`, `typeid` and `dynamic_cast`.

use super::declarator::Naming;
use crate::front::scope::ScopeKind;
use crate::front::{Front, Parsed};
use crate::tree::{Expr, Handler, Stmt, Try};
use crate::word::word;

/// What a handler does when it comes to its `}`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HandlerEnd {
    GoesOn,
    /// As in the `try` around a whole constructor or destructor.
    Rethrows,
}

impl Front<'_, '_> {
    /// `"try" "{" statement* "}" handler+`
    pub(super) fn try_statement(&mut self) -> Parsed<Stmt> {
        let keyword = self.bump();
        self.allow_in_model("exceptions", keyword.span);
        let mut statements = Vec::new();
        let locals = self.context.locals.len();
        let outer = std::mem::replace(&mut self.context.locals_before_try, locals);
        let block = self.in_new_scope(ScopeKind::Block, |this| this.block_items(&mut statements));
        self.context.locals_before_try = outer;
        block?;
        self.handlers(statements, HandlerEnd::GoesOn)
    }

    /// The handlers of a `try` with these statements.
    pub(super) fn handlers(&mut self, statements: Vec<Stmt>, end: HandlerEnd) -> Parsed<Stmt> {
        if !self.at_name("catch") {
            return self.expected("`catch` after the block of a `try`");
        }
        let mut handlers: Vec<Handler> = Vec::new();
        while self.at_name("catch") {
            let handler = self.in_new_scope(ScopeKind::Block, |this| this.handler(end))?;
            match handlers.last() {
                Some(last) if last.ty.is_none() && !self.report.has_errors() => {
                    self.report.error(last.keyword, "`catch (...)` must be the last handler");
                }
                _ => {}
            }
            if let Some(ty) = handler.ty {
                let earlier = handlers.iter().filter_map(|earlier| earlier.ty);
                self.warn_of_hidden_handler(ty, earlier, handler.keyword);
            }
            handlers.push(handler);
        }
        let body = Stmt::Block { statements, frees_slots: true };
        Ok(Stmt::Try(Box::new(Try { body, handlers })))
    }

    /// `handler: "catch" "(" (specifiers declarator | "...") ")" "{" statement* "}"`
    fn handler(&mut self, end: HandlerEnd) -> Parsed<Handler> {
        let keyword = self.bump().span;
        self.expect(word!("("))?;
        let parameter = if self.eat(word!("...")) {
            None
        } else if self.at(word!(")")) {
            return self.expected("a type, or `...` to catch everything");
        } else {
            let specifiers = self.specifiers()?;
            Some(self.declarator(&specifiers, Naming::Optional)?)
        };
        self.expect(word!(")"))?;
        let mut statements = Vec::new();
        let ty = self.begin_handler(parameter, keyword, &mut statements)?;
        self.mark(keyword, statements.len(), &mut statements);
        self.block_items(&mut statements)?;
        if end == HandlerEnd::Rethrows {
            statements.push(Stmt::Expr(self.throw(None, self.previous().span)));
        }
        Ok(Handler { ty, keyword, body: Stmt::Block { statements, frees_slots: true } })
    }

    /// `throw` is a name like any other in a program that declares it.
    pub(super) fn at_throw(&self) -> bool {
        self.at(word!("throw")) || self.at_undeclared("throw")
    }

    fn at_undeclared(&self, keyword: &str) -> bool {
        let name = self.peek().symbol;
        self.unit.is_cplusplus && self.at_name(keyword) && self.lookup(name).is_none()
    }

    /// `"throw" [assignment]`
    pub(super) fn throw_expression(&mut self) -> Parsed<Expr> {
        let keyword = self.bump();
        let has_ended =
            matches!(self.peek().kind, word!(";") | word!(")") | word!(":") | word!(","));
        let value = if has_ended { None } else { Some(self.assignment()?) };
        Ok(self.throw(value, self.since(keyword.span)))
    }

    pub(super) fn at_typeid(&self) -> bool {
        self.at_undeclared("typeid") && self.ahead(1).kind == word!("(")
    }

    /// `"typeid" "(" (type-name | expression) ")"`
    pub(super) fn typeid_expression(&mut self) -> Parsed<Expr> {
        let keyword = self.bump();
        let is_type = self.at_parenthesized_type();
        self.bump();
        if is_type {
            let ty = self.enclosed(word!(")"), Self::type_name)?;
            return Ok(self.typeid_of_type(ty, self.since(keyword.span)));
        }
        let value = self.enclosed(word!(")"), Self::expression)?;
        Ok(self.typeid_of_value(value, self.since(keyword.span)))
    }

    /// `"dynamic_cast" "<" type-name ">" "(" expression ")"`
    pub(super) fn dynamic_cast_expression(&mut self) -> Parsed<Expr> {
        let keyword = self.bump();
        self.expect(word!("<"))?;
        let ty = self.nested(Self::type_name)?;
        self.close_angle_bracket()?;
        self.expect(word!("("))?;
        let operand = self.enclosed(word!(")"), Self::expression)?;
        Ok(self.dynamic_cast(operand, ty, self.since(keyword.span)))
    }
}
