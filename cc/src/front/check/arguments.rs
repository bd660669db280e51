//! How the arguments of a call are passed, and in which order they are worked out.

use super::convert::Purpose;
use crate::front::Front;
use crate::model::Model;
use crate::source::Span;
use crate::tree::{Expr, FunctionId};
use crate::types::{Kind, Reach, Signature, Type};

impl Front<'_, '_> {
    /// Since C++17 an object is worked out before the arguments. g++ starts from the right for the
    /// operators whose order is left open, as all must for an assignment.
    pub(super) fn precedes_arguments(&self, function: FunctionId, arguments: &[Expr]) -> bool {
        let operator = self.name(self.tables.declarations[function].name).strip_prefix("operator");
        let starts_right = operator.is_some_and(|sign| {
            sign.ends_with('=') || (sign.len() == 1 && "+-*/%^&|<>".contains(sign))
        });
        !self.is_turbo()
            && arguments.iter().any(|argument| argument.as_constant().is_none())
            && !starts_right
    }

    /// The small model's library would lose a far pointer's segment, so a program that passes one
    /// was written for the large model.
    pub(super) fn note_far_arguments(
        &mut self,
        function: FunctionId,
        signature: &Signature,
        arguments: &[Expr],
    ) {
        if self.model != Model::Small
            || !self.tables.functions[function].is_library
            || self.in_library()
        {
            return;
        }
        for (&parameter, argument) in signature.parameters.iter().zip(arguments) {
            let Kind::Pointer(pointee, Reach::Near) = self.types.kind(parameter) else { continue };
            let passed = self.value_type(argument);
            let is_far = self.types.reach(passed) > Some(Reach::Near);
            self.report.needs_far_pointers |= is_far && !self.types.is_function(pointee);
        }
    }

    /// A `pascal` function's arguments are evaluated from left to right.
    pub(super) fn call_left_to_right(
        &mut self,
        function: FunctionId,
        mut arguments: Vec<Expr>,
        result: Type,
        span: Span,
    ) -> Expr {
        let mut values = Vec::new();
        for argument in arguments.iter_mut().take(32) {
            if self.types.scalar(argument.ty).is_some() {
                let (binding, bound) = self.bound(argument.ty, argument.span);
                values.push((binding, std::mem::replace(argument, bound)));
            }
        }
        let callee = self.function_pointer(function, span);
        let call = self.call_node(callee, arguments, result, span);
        values
            .into_iter()
            .rev()
            .fold(call, |body, (binding, value)| self.let_in(binding, value, body))
    }

    /// The arguments as the callee gets them, with any defaults.
    pub(in crate::front) fn passed(
        &mut self,
        function: Option<FunctionId>,
        signature: &Signature,
        mut arguments: Vec<Expr>,
        span: Span,
    ) -> Vec<Expr> {
        let given = arguments.len();
        let wanted = signature.parameters.len();
        while let Some(&Some(default)) = function
            .and_then(|function| self.tables.declarations[function].defaults.get(arguments.len()))
            && arguments.len() < wanted
        {
            arguments
                .push(self.revisit(default, Self::assignment_or_list).unwrap_or(Expr::error(span)));
        }
        if arguments.len() < wanted
            || (given > wanted && signature.is_prototype && !signature.is_variadic)
        {
            let callee = function.map_or("this function".to_owned(), |function| {
                format!("`{}`", self.heading(function))
            });
            let plural = if wanted == 1 { "" } else { "s" };
            return vec![self.error(
                span,
                format!("{callee} takes {wanted} argument{plural}, but is given {given}"),
            )];
        }
        let pass = |(index, argument)| match signature.parameters.get(index) {
            Some(&parameter) => {
                let value = self.convert(argument, parameter, Purpose::Argument(index, function));
                if value.ty.is_error() || !self.passes_by_address(parameter) {
                    return value;
                }
                let copy = self.materialize(value);
                self.address_of(copy)
            }
            None => self.extra_argument(argument),
        };
        arguments.into_iter().enumerate().map(pass).collect()
    }

    /// Converts an argument that has no parameter, as those after `...`.
    fn extra_argument(&mut self, argument: Expr) -> Expr {
        let argument = self.value(argument);
        match argument.ty.plain() {
            Type::FLOAT => self.converted(argument, Type::DOUBLE),
            Type::VOID => {
                self.error(argument.span, "this has no value: the function that it calls is `void`")
            }
            ty if self.require_complete(ty, argument.span) => self.promoted(argument),
            _ => Expr::error(argument.span),
        }
    }
}
