//! A division of whole numbers, whose result is then taken for a number with a fraction.

use crate::fold::Binary;
use crate::front::Front;
use crate::front::check::convert::Purpose;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Node};
use crate::types::Type;
use crate::word::word;

/// From here on a constant quotient is taken for a position, as in `479 / 2`.
const MIN_POSITION: u64 = 100;

/// Which divisions are mistakes, where a value stands. Each takes in those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Suspects {
    /// Such as `1 / 2`. In an argument, `n / 2` is often meant.
    Constants,
    /// Such as `1 / i`. In a formula, `minutes / 60 * rate` is often meant.
    ByVariables,
    All,
}

impl Front<'_, '_> {
    /// Before `left word right` is worked out.
    pub(in crate::front) fn check_operand_fractions(
        &mut self,
        word: TokenKind,
        left: &Expr,
        right: &Expr,
    ) {
        if Binary::from_word(word).is_none() {
            return;
        }
        self.warn_of_lost_fraction(left, right.ty, Suspects::ByVariables);
        self.warn_of_lost_fraction(right, left.ty, Suspects::ByVariables);
        let are_whole = self.types.is_integer(left.ty) && self.types.is_integer(right.ty);
        if let (word!("/"), Some(a), Some(b)) = (word, left.as_constant(), right.as_constant())
            && are_whole
            && a.checked_rem(b).is_some_and(|rest| rest != 0)
            && (a / b).unsigned_abs() < MIN_POSITION
        {
            self.context.inexact_constant = Some(left.span.to(right.span));
        }
    }

    /// Before `value` is converted to `ty`.
    pub(in crate::front::check) fn check_fraction(
        &mut self,
        value: &Expr,
        ty: Type,
        purpose: Purpose,
    ) {
        let suspects = match purpose {
            Purpose::Argument(..) => Suspects::Constants,
            Purpose::Store | Purpose::Element | Purpose::Result => Suspects::All,
        };
        self.warn_of_lost_fraction(value, ty, suspects);
    }

    fn warn_of_lost_fraction(&mut self, value: &Expr, ty: Type, suspects: Suspects) {
        if !self.types.is_float(ty) || !self.types.is_integer(value.ty) || self.in_library() {
            return;
        }
        if let Some(span) = self.quotient_in(value, suspects) {
            self.report
                .warning(span, "this divides whole numbers, so the fraction is thrown away")
                .help("to keep it, write `(float)a / b` or `5.0 / 9`; if it is meant, write `(int)(a / b)`");
        }
    }

    fn quotient_in(&self, value: &Expr, suspects: Suspects) -> Option<Span> {
        let inner = value.unconverted();
        let is_cast = || {
            let text = self.text(value.span);
            let rest = ["(int)", "(long)", "int"].iter().find_map(|cast| text.strip_prefix(cast));
            rest.is_some_and(|rest| rest.trim_start().starts_with('(') && rest.ends_with(')'))
        };
        let found = match &inner.node {
            _ if !self.types.is_integer(inner.ty) => None,
            Node::Constant(_) => self.context.inexact_constant.filter(|division| {
                value.span.start <= division.start && division.end <= value.span.end
            }),
            Node::Binary(Binary::Div, dividend, divisor) => {
                let least = match divisor.as_constant() {
                    Some(_) => Suspects::All,
                    None => Suspects::ByVariables,
                };
                (suspects >= least && !self.measures_screen(dividend)).then_some(value.span)
            }
            Node::Binary(Binary::Add | Binary::Sub | Binary::Mul, a, b) => {
                self.quotient_in(a, suspects).or_else(|| self.quotient_in(b, suspects))
            }
            _ => None,
        };
        found.filter(|_| !is_cast())
    }

    /// The screen has no parts of a pixel.
    fn measures_screen(&self, expr: &Expr) -> bool {
        let measures = ["getmaxx", "getmaxy", "textwidth", "textheight"];
        self.calls_in(expr).iter().any(|call| call.is_one_of(&measures))
    }
}
