//! What a reference is bound to: an object, a base of it, or a converted copy.

use super::convert::Purpose;
use super::places::is_lvalue;
use crate::diagnostic::Severity;
use crate::front::Front;
use crate::tree::{Expr, FunctionId, NameForm};
use crate::types::{Kind, Ref, Type};

impl Front<'_, '_> {
    /// Whether a reference to a `const` number refers to a converted copy of a number of this type.
    pub(super) fn needs_copy(&self, ty: Type, referent: Type) -> bool {
        referent.is_const
            && ty.plain() != referent.plain()
            && self.types.is_arithmetic(ty)
            && self.types.is_arithmetic(referent)
    }

    /// Whether a cast to a reference converts its operand, and does not just read it as another type.
    pub(super) fn casts_to_copy(&mut self, operand: &Expr, referent: Type, kind: Ref) -> bool {
        self.needs_copy(operand.ty, referent)
            || ((referent.is_const || kind == Ref::Rvalue)
                && !self.is_related(operand.ty, referent)
                && !self.is_related(referent, operand.ty)
                && self.reference_conversion(operand, referent).is_none()
                && self.converts(operand, referent.plain()))
    }

    /// The object's conversion function that gives a reference to a `referent`.
    pub(super) fn reference_conversion(
        &mut self,
        object: &Expr,
        referent: Type,
    ) -> Option<FunctionId> {
        let (function, _) = self.conversion_function(object, Some(referent))?;
        let signature = self.types.signature(self.tables.functions[function].ty)?;
        self.is_related(self.types.referent(signature.result)?, referent).then_some(function)
    }

    /// An object, or what its conversion function gives if that is a reference to a `referent`.
    pub(super) fn as_referent(&mut self, object: Expr, referent: Type) -> Expr {
        if self.is_related(object.ty, referent) {
            return object;
        }
        let Some(function) = self.reference_conversion(&object, referent) else { return object };
        let span = object.span;
        self.call_function(function, Some(object), Vec::new(), NameForm::Plain, span)
    }

    pub(super) fn bind_reference(&mut self, expr: Expr, reference: Type, purpose: Purpose) -> Expr {
        let span = expr.span;
        let Kind::Reference(referent, kind) = self.types.kind(reference) else {
            return Expr::error(span);
        };
        let expr = if kind == Ref::Lvalue { self.as_referent(expr, referent) } else { expr };
        if kind == Ref::Rvalue
            && !expr.is_rvalue()
            && self.is_related(expr.ty, referent)
            && !self.types.is_function(referent)
        {
            let text = self.text(span);
            let message = format!(
                "`{}` takes only a temporary, and `{text}` is not one",
                self.describe(reference)
            );
            self.report
                .error(span, message)
                .help(format!("to give it away, write `std::move({text})`"));
            return Expr::error(span);
        }
        // A value of another type is converted, and the reference refers to that copy.
        let is_direct = kind == Ref::Lvalue || self.is_related(expr.ty, referent);
        let is_writable = is_direct && !self.types.innermost(referent).is_const;
        let is_const = self.types.innermost(expr.ty).is_const;
        if self.report.in_trial()
            && is_writable
            && (is_const || (kind == Ref::Lvalue && expr.is_rvalue()))
        {
            self.report.fail_trial();
            return Expr::error(span);
        }
        if is_writable && is_const && !expr.is_rvalue() && self.is_strict_at(span) {
            let text = self.text(span);
            let reference = self.describe(reference);
            self.report
                .error(span, format!("`{text}` is `const`, and a `{reference}` could change it"))
                .help(format!("if it changes nothing, make that `const {reference}`"));
        }
        let pointer = self.types.pointer_to(referent);
        let classes = self.types.record(expr.ty).zip(self.types.record(referent));
        let target = match classes {
            _ if self.types.is_function(referent) => return self.convert(expr, pointer, purpose),
            Some((derived, base)) if self.tables.derives_from(derived, base) => {
                let object = self.as_place(expr);
                self.base_of(object, base)
            }
            _ if self.are_alike(expr.ty, referent)
                && (is_lvalue(&expr) || classes.is_some())
                && (is_direct || self.types.scalar(referent).is_none())
                && !self.needs_copy(expr.ty, referent) =>
            {
                expr
            }
            _ if expr.ty == Type::BRACES => self.list_value(referent, expr),
            _ if self.types.element(referent).is_some() => {
                self.mismatch(&expr, referent, purpose, Severity::Error);
                return Expr::error(span);
            }
            _ => {
                let are_numbers = self.types.is_arithmetic(referent)
                    && (self.types.is_arithmetic(expr.ty) || self.types.record(expr.ty).is_some());
                let are_objects = classes.is_some() && !expr.is_rvalue() && self.is_strict_at(span);
                if !referent.is_const && kind == Ref::Lvalue && (are_numbers || are_objects) {
                    let from = self.describe(expr.ty);
                    let to = self.describe(referent);
                    let what = if expr.is_place() {
                        format!("`{from}`")
                    } else {
                        "not a variable".to_owned()
                    };
                    let message = format!(
                        "this is {what}, so the `{to} &` refers to a copy, and changes are lost"
                    );
                    self.report.warning(span, message);
                }
                let value = self.convert(expr, referent.plain(), purpose);
                if self.types.record(referent).is_some() { value } else { self.materialize(value) }
            }
        };
        let address = self.address_of(target);
        self.converted(address, pointer)
    }
}
