//! Constants that take more than folding operators: calls of `constexpr` functions, and the parts of
//! `constexpr` objects.

use super::evaluator::{Evaluator, Obstacle};
use crate::front::Front;
use crate::limits;
use crate::tree::{Expr, FunctionId, Node};

impl Front<'_, '_> {
    /// Whether a call may be worked out while compiling.
    pub(super) fn may_run_early(&self, function: FunctionId) -> bool {
        let declaration = &self.tables.declarations[function];
        declaration.is_constexpr
            || declaration.is_implicit
            || self.tables.functions[function].is_library
            || declaration.class.is_some_and(|class| self.tables.closures.contains_key(&class))
    }

    fn evaluate(&mut self, expr: &Expr) -> Result<i64, Obstacle> {
        let is_number = self.types.is_arithmetic(expr.ty);
        if !self.unit.is_cplusplus || self.model.is_16_bit() || !is_number {
            return Err(Obstacle::NotConstant);
        }
        while self.tokens_parsed < limits::PARSED_TOKENS {
            let mut evaluator = Evaluator::new(self);
            let result = evaluator.value(expr);
            self.tokens_parsed += evaluator.steps / 16;
            let Err(Obstacle::Unread(function)) = result else { return result };
            self.finish_function(function);
            if self.tables.functions[function].body.is_none() {
                break;
            }
        }
        Err(Obstacle::NotConstant)
    }

    /// The expression's value, as a constant if it can be worked out while compiling.
    pub(in crate::front) fn folded(&mut self, expr: Expr) -> Expr {
        let expr = self.value(expr);
        if expr.as_constant().is_some() {
            return expr;
        }
        match self.evaluate(&expr) {
            Ok(value) => Expr::constant(value, expr.ty.plain(), expr.span),
            Err(_) => expr,
        }
    }

    pub(in crate::front) fn refuse_as_constant(&mut self, expr: &Expr, message: &str) {
        let cause = self.why_not_constant(expr);
        let message = self.report.error(expr.span, message);
        if let Some(cause) = cause {
            message.help(cause);
        }
    }

    /// The first variable or function in a C++ expression that only the running program has.
    fn why_not_constant(&self, expr: &Expr) -> Option<String> {
        let mut cause = None;
        expr.walk(&mut |part| {
            let advice = match part.node {
                Node::Function(function) if !self.may_run_early(function) => {
                    let name = &self.tables.functions[function].full_name;
                    format!("`{name}` is not a `constexpr` function")
                }
                Node::Local(_) | Node::Global(_)
                    if !part.ty.is_const && self.types.is_arithmetic(part.ty) =>
                {
                    let name = self.text(part.span);
                    format!("`{name}` is a variable: if it never changes, declare it `const`")
                }
                _ => return,
            };
            cause.get_or_insert(advice);
        });
        cause.filter(|_| self.unit.is_cplusplus)
    }

    pub(in crate::front) fn require_integer_constant(&mut self, expr: Expr) -> i64 {
        let expr = self.scalar_value(expr, None);
        let value = match expr.as_constant() {
            _ if self.types.is_float(expr.ty) => Err(Obstacle::NotConstant),
            Some(value) => Ok(value),
            None => self.evaluate(&expr),
        };
        let message = match value {
            Ok(value) => return value,
            Err(Obstacle::TooLong) => format!(
                "working this constant out takes over {} steps, or nests too many calls",
                limits::CONSTANT_STEPS
            ),
            Err(_) if self.literal_bytes(&expr).is_some() => {
                "a string cannot stand here; one character goes in single quotes".to_owned()
            }
            Err(_) => "this must be a whole-number constant".to_owned(),
        };
        if !expr.ty.is_error() {
            self.refuse_as_constant(&expr, &message);
        }
        // A stand-in that differs for each error, so that two bad `case`s are not also reported as
        // duplicates.
        i64::MIN + i64::from(expr.span.start)
    }
}
