//! The comparisons of C++20: `<=>`, those that follow from another, and `= default`.

use crate::front::Front;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Stmt};
use crate::types::{Kind, Type};
use crate::word::word;

/// Of one array. Each gets code of its own.
const MAX_ELEMENTS: u32 = 1000;

impl Front<'_, '_> {
    /// A comparison of objects that has no function of its own: `!=` follows from `==`, and all from
    /// `<=>`. Otherwise it gives the operands back.
    pub(super) fn derived_comparison(
        &mut self,
        word: TokenKind,
        operands: Vec<Expr>,
        span: Span,
    ) -> Result<Expr, Vec<Expr>> {
        if self.is_turbo() || self.conversion_function(&operands[0], None).is_some() {
            return Err(operands);
        }
        if word == word!("!=") {
            return self
                .overloaded(word!("=="), operands, span)
                .map(|equal| self.negation(equal, span));
        }
        let order = self.overloaded(word!("<=>"), operands, span)?;
        Ok(self.infix(word, order, Expr::constant(0, Type::INT, span)))
    }

    /// `<=>` on values that have no function for it.
    pub(super) fn three_way(&mut self, left: Expr, right: Expr) -> Expr {
        let span = left.span.to(right.span);
        self.call_library("__three_way", vec![left, right], span)
    }

    /// The body of an `operator==` or an `operator<=>` that is `= default`.
    pub(super) fn compare_parts(
        &mut self,
        word: TokenKind,
        operands: &[Expr],
        out: &mut Vec<Stmt>,
    ) {
        let [left, right] = operands else { return };
        let span = left.span;
        let zero = Expr::constant(0, Type::INT, span);
        let [lefts, rights] = [left, right].map(|whole| self.compared_parts(whole));
        for (left, right) in lefts.into_iter().zip(rights) {
            let result = self.infix(word, left.clone(), right.clone());
            let differs = match word {
                word!("==") => self.negation(result, span),
                _ => self.infix(word!("!="), result, zero.clone()),
            };
            let result = match word {
                word!("==") => zero.clone(),
                _ => self.infix(word, left, right),
            };
            let leave = self.return_statement(Some(result), span);
            out.push(Stmt::If(differs, Box::new([leave, Stmt::EMPTY])));
        }
        let equal = self.infix(word, zero.clone(), zero);
        out.push(self.return_statement(Some(equal), span));
    }

    /// An object's bases and members, with each array as its elements.
    fn compared_parts(&mut self, whole: &Expr) -> Vec<Expr> {
        let Some(class) = self.types.record(whole.ty) else { return Vec::new() };
        let mut parts = Vec::new();
        for base in self.tables.classes[class].bases.clone() {
            parts.push(self.follow(whole.clone(), &[base]));
        }
        for index in 0..self.tables.classes[class].fields.len() {
            let field = self.field_of(whole.clone(), class, index);
            if !matches!(self.types.kind(field.ty), Kind::Array(..)) {
                parts.push(field);
                continue;
            }
            let element = self.types.innermost(field.ty);
            let [all, each] = [field.ty, element].map(|ty| self.types.size(ty).unwrap_or(0));
            if all > MAX_ELEMENTS.saturating_mul(each) {
                let feature = format!("`= default` for comparing over {MAX_ELEMENTS} elements");
                self.report.lacks(whole.span, &feature);
                break;
            }
            let offsets = (0..all).step_by(each.max(1) as usize);
            parts.extend(offsets.map(|offset| self.part_of(field.clone(), offset, element)));
        }
        parts
    }
}
