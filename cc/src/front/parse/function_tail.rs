//! What C++ lets follow a function's parameters.

use crate::front::items::{FunctionMarks, Parameter};
use crate::front::scope::ScopeKind;
use crate::front::{Front, Parsed};

use crate::tree::{Expr, FunctionId, Node};
use crate::types::{Ref, Signature, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// `["const"] ["&" | "&&"] [exception-specification] ["->" type] ("override" | "final")*`
    pub(super) fn function_tail(
        &mut self,
        signature: &mut Signature,
        parameters: &[Parameter],
    ) -> Parsed<FunctionMarks> {
        signature.is_const = self.eat(word!("const"));
        let start = self.cursor.position;
        let span = self.peek().span;
        if self.eat(word!("&")) {
            signature.qualifier = Some(Ref::Lvalue);
        } else if self.eat(word!("&&")) {
            signature.qualifier = Some(Ref::Rvalue);
        }
        let is_noexcept = self.exception_specification()?;
        let mut marks = FunctionMarks { is_noexcept, ..FunctionMarks::default() };
        if self.eat(word!("->")) {
            signature.result = self.trailing_result(parameters)?;
        }
        loop {
            if self.eat_name("override") {
                marks.is_override = true;
            } else if self.eat_name("final") {
                marks.is_final = true;
            } else {
                break;
            }
        }
        if self.cursor.position > start {
            self.modern(span, "this part of a function's heading");
        }
        Ok(marks)
    }

    /// `"noexcept" ["(" constant ")"] | "throw" "(" [types] ")"`. Gives whether it surely promises
    /// to throw nothing.
    pub(super) fn exception_specification(&mut self) -> Parsed<Option<bool>> {
        let is_old = self.ahead(1).kind == word!("(")
            && (self.eat(word!("throw")) || self.eat_name("throw"));
        if !is_old && !self.eat_name("noexcept") {
            return Ok(None);
        }
        if !self.eat(word!("(")) {
            return Ok(Some(true));
        }
        let is_true = self.at_name("true") && self.ahead(1).kind == word!(")");
        let promises = is_true || self.at(word!(")"));
        self.skip_until(&[]);
        self.expect(word!(")")).map(|()| Some(promises))
    }

    /// The type after a `->`, which may name the parameters.
    pub(in crate::front) fn trailing_result(&mut self, parameters: &[Parameter]) -> Parsed<Type> {
        self.in_new_scope(ScopeKind::Prototype, |this| {
            for parameter in parameters {
                this.declare_placeholder(parameter.name, parameter.ty, parameter.span);
            }
            if !this.at_type() {
                return this.conversion_type();
            }
            this.nested(Self::type_name)
        })
    }

    pub(super) fn at_default_or_delete(&self) -> bool {
        self.unit.is_cplusplus
            && self.at(word!("="))
            && matches!(self.ahead(1).kind, word!("default") | word!("delete"))
    }

    /// `"=" ("default" | "delete")`
    pub(super) fn default_or_delete(&mut self, function: FunctionId) {
        self.bump();
        let word = self.bump();
        self.modern(word.span, "`= default` and `= delete`");
        if word.kind == word!("delete") {
            self.delete_function(function);
        } else {
            self.default_function(function, word.span);
        }
    }

    /// `"noexcept" "(" expression ")"`
    pub(super) fn noexcept_test(&mut self) -> Parsed<Expr> {
        let start = self.bump().span;
        self.modern(start, "`noexcept`");
        self.bump();
        let operand = self.enclosed(word!(")"), |this| this.unevaluated(Self::expression))?;
        let mut is_safe = true;
        operand.walk(&mut |part| {
            if let Node::Call(callee, _) = &part.node {
                is_safe &=
                    matches!(callee.node, Node::Function(function) if self.never_throws(function));
            }
        });
        Ok(Expr::constant(is_safe.into(), Type::BOOL, self.since(start)))
    }
}
