//! Programs that the standard forbids. Each is refused only if its own compiler refused it.

use crate::front::Front;
use crate::front::items::{Declarator, Role, Specifiers};
use crate::model::Model;
use crate::source::Span;

/// Which compilers accept a construct that today's gcc refuses.
#[derive(Clone, Copy)]
pub(in crate::front) enum Tolerated {
    Nowhere,
    /// By Turbo C++ 3.0.
    InTurbo,
    /// By Visual C++, or by the old MinGW of Dev-C++.
    OnWindows,
    InBoth,
}

impl Front<'_, '_> {
    /// Whether Turbo C++'s rules hold. The standard library needs today's, whatever else the program has.
    pub(in crate::front) fn is_turbo(&self) -> bool {
        self.model.is_16_bit()
            || (self.survey.is_turbo(self.model) && !self.survey.has_standard_header)
    }

    /// Whether it is the user's own standard C++, whose compilers all hold to `const`.
    pub(super) fn is_strict_at(&self, span: Span) -> bool {
        self.survey.has_standard_header && !self.survey.has_mark && self.is_users(span)
    }

    /// Reports an error unless the program's compiler had none, and returns whether it did.
    pub(in crate::front) fn forbid(
        &mut self,
        tolerated: Tolerated,
        span: Span,
        message: impl Into<String>,
    ) -> bool {
        let is_windows = self.model == Model::Flat;
        let has_turbo_habits = self.survey.is_turbo(self.model);
        let is_accepted = match tolerated {
            Tolerated::Nowhere => false,
            Tolerated::InTurbo => has_turbo_habits,
            Tolerated::OnWindows => is_windows,
            Tolerated::InBoth => has_turbo_habits || is_windows,
        };
        let is_error = (!is_accepted && self.is_users(span)) || self.report.in_trial();
        if is_error {
            self.report.error(span, message);
        }
        is_error
    }

    /// Refuses a declaration that no function with this `role` can have.
    pub(super) fn check_function_form(
        &mut self,
        role: Role,
        specifiers: &Specifiers,
        declarator: &Declarator,
    ) {
        let is_const =
            self.types.signature(declarator.ty).is_some_and(|signature| signature.is_const);
        let operands = declarator.parameters.len() + usize::from(role == Role::Method);
        let operator = self.name(declarator.name).strip_prefix("operator").unwrap_or_default();
        let is_symbol =
            operator.starts_with(|ch: char| ch.is_ascii_punctuation() && !"_(\"".contains(ch));
        let message = match role {
            Role::Constructor | Role::Destructor if specifiers.ty.is_some() => {
                "a constructor or a destructor has no type before its name, not even `void`"
            }
            Role::Constructor if specifiers.is_virtual => "a constructor cannot be `virtual`",
            Role::Destructor if !declarator.parameters.is_empty() => {
                "a destructor has no parameters"
            }
            Role::Plain if specifiers.is_virtual || is_const => {
                "only a member function that is not static can be `virtual` or `const`"
            }
            Role::Method if is_symbol && operands > 2 => {
                "as a member, an operator has its object as the first operand: drop a parameter, or make it a `friend`"
            }
            Role::Plain if is_symbol && !(1..=2).contains(&operands) => {
                "an operator has one or two operands"
            }
            _ => return,
        };
        self.forbid(Tolerated::Nowhere, declarator.span, message);
    }
}
