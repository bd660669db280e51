//! The operator `?:`.

use super::convert::Purpose;
use super::places::is_temporary;
use crate::front::Front;
use crate::tree::{Expr, Node};
use crate::types::Type;
use crate::word::word;

impl Front<'_, '_> {
    pub(in crate::front) fn is_choice_of_places(&self, then: &Expr, otherwise: &Expr) -> bool {
        let is_plain = self.types.scalar(then.ty).is_some() || self.types.record(then.ty).is_some();
        is_plain
            && self.unit.is_cplusplus
            && then.ty.plain() == otherwise.ty.plain()
            && !then.is_rvalue()
            && !otherwise.is_rvalue()
    }

    /// `test ? then : otherwise`
    pub(in crate::front) fn choice(&mut self, test: Expr, then: Expr, otherwise: Expr) -> Expr {
        let span = test.span.to(otherwise.span);
        self.warn_of_assignment(&test, word!("?"));
        let test = self.condition(test);
        if then.is_throw() != otherwise.is_throw() {
            return self.choice_with_throw(test, then, otherwise);
        }
        let [then, otherwise] = self.as_common_base([then, otherwise]);
        let (ty, branches) = if self.is_choice_of_places(&then, &otherwise) {
            (self.types.qualified(then.ty, otherwise.ty.is_const), [then, otherwise])
        } else {
            let branches = [then, otherwise].map(|branch| self.promoted_if_field(branch));
            let Some(ty) = self.branch_type(&branches[0], &branches[1]) else {
                return self.refuse_operands(word!("?"), &branches[0], &branches[1]);
            };
            let convert = |branch| {
                if ty.is_void() {
                    self.cast(branch, ty, span)
                } else {
                    self.convert(branch, ty, Purpose::Store)
                }
            };
            (ty, branches.map(convert))
        };
        let [then, otherwise] = branches;
        match test.as_constant() {
            _ if [&test, &then, &otherwise].iter().any(|part| part.ty.is_error()) => {
                Expr::error(span)
            }
            // In C a chosen struct is a copy, whatever the test.
            Some(value) if self.unit.is_cplusplus || self.types.record(ty).is_none() => {
                if value == 0 { otherwise } else { then }
            }
            _ => Expr::new(Node::Conditional(test.into(), then.into(), otherwise.into()), ty, span),
        }
    }

    /// If two objects are of a class and of its base, gives the first kind as that base.
    fn as_common_base(&mut self, both: [Expr; 2]) -> [Expr; 2] {
        let [Some(a), Some(b)] = both.each_ref().map(|object| {
            self.types.record(object.ty).filter(|_| object.is_place() && !is_temporary(object))
        }) else {
            return both;
        };
        let base = if self.tables.derives_from(a, b) { b } else { a };
        if self.tables.derives_from(b, base) {
            both.map(|object| self.base_of(object, base))
        } else {
            both
        }
    }

    fn branch_type(&mut self, a: &Expr, b: &Expr) -> Option<Type> {
        let is_class = |ty| self.types.record(ty).is_some();
        match (self.types.record(a.ty), self.types.record(b.ty)) {
            _ if a.ty.is_void() || b.ty.is_void() => Some(Type::VOID),
            _ if a.ty.plain() == b.ty.plain() && (self.unit.is_cplusplus || is_class(a.ty)) => {
                Some(a.ty.plain())
            }
            _ if self.types.is_arithmetic(a.ty) && self.types.is_arithmetic(b.ty) => {
                Some(self.common_type(a.ty, b.ty))
            }
            (Some(x), Some(y)) if self.tables.derives_from(x, y) => Some(b.ty.plain()),
            (Some(_), _) if !self.converts(b, a.ty.plain()) && self.converts(a, b.ty.plain()) => {
                Some(b.ty.plain())
            }
            (Some(_), _) => Some(a.ty.plain()),
            (_, Some(_)) if !self.converts(a, b.ty.plain()) && self.converts(b, a.ty.plain()) => {
                Some(a.ty.plain())
            }
            (_, Some(_)) => Some(b.ty.plain()),
            _ => self
                .common_pointer(a, b)
                .or_else(|| [a.ty, b.ty].into_iter().find(|&ty| self.types.pointee(ty).is_some())),
        }
    }
}
