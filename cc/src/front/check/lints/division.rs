//! A division of whole numbers, whose result is then taken for a number with a fraction.

use crate::fold::Binary;
use crate::front::Front;
use crate::source::Span;
use crate::tree::{Expr, Node};
use crate::types::Type;

impl Front<'_, '_> {
    /// Before `left word right` is worked out.
    pub(in crate::front) fn check_fractions(&mut self, word: &str, left: &Expr, right: &Expr) {
        if Binary::from_word(word).is_none() {
            return;
        }
        self.warn_of_lost_fraction(left, right.ty);
        self.warn_of_lost_fraction(right, left.ty);
        let are_whole = self.types.is_integer(left.ty) && self.types.is_integer(right.ty);
        if let ("/", Some(a), Some(b)) = (word, left.as_constant(), right.as_constant())
            && are_whole
            && a.checked_rem(b).is_some_and(|rest| rest != 0)
        {
            self.context.inexact_constant = Some(left.span.to(right.span));
        }
    }

    /// Before `value` is converted to `ty`.
    pub(in crate::front) fn warn_of_lost_fraction(&mut self, value: &Expr, ty: Type) {
        if !self.types.is_float(ty) || !self.types.is_integer(value.ty) {
            return;
        }
        if let Some(span) = self.quotient_in(value) {
            let message = "this divides whole numbers, so the fraction is thrown away";
            self.report.warning(span, message).help(
                "make one side a `float` first, as in `(float)a / b` or `5.0 / 9`; if it is meant, write `(int)(a / b)`",
            );
        }
    }

    fn quotient_in(&self, value: &Expr) -> Option<Span> {
        let text = self.text(value.span);
        if ["(int)", "(long)", "int("].iter().any(|cast| text.starts_with(cast)) {
            return None;
        }
        match &value.unconverted().node {
            Node::Constant(_) => self.context.inexact_constant.filter(|division| {
                value.span.start <= division.start && division.end <= value.span.end
            }),
            _ if !self.types.is_integer(value.unconverted().ty) => None,
            Node::Binary(Binary::Div, ..) => Some(value.span),
            Node::Binary(Binary::Add | Binary::Sub | Binary::Mul, a, b) => {
                self.quotient_in(a).or_else(|| self.quotient_in(b))
            }
            _ => None,
        }
    }
}
