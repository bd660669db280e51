//! The values and the sizes of an array whose size is a variable.

use super::Tolerated;
use super::initialize::clear;
use crate::front::Front;
use crate::front::items::Initializer;
use crate::source::Span;
use crate::tree::{Direction, Expr, LocalId};
use crate::types::{Kind, Ref, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// As in `int marks[count] = {0}`: all elements start as zeros, and the first are then assigned.
    pub(super) fn fill_variable_array(
        &mut self,
        array: Expr,
        initializer: Initializer,
    ) -> Vec<Expr> {
        let is_empty = matches!(&initializer, Initializer::List(items, _) if items.is_empty());
        if !self.unit.is_cplusplus && !is_empty {
            let message = "in C, an array whose size is a variable cannot be given values; use a loop or `memset`";
            self.forbid(Tolerated::InTurbo, array.span, message);
        }
        let mut steps =
            vec![
                self.for_each_object(array.clone(), Direction::Forwards, |_, object| clear(object)),
            ];
        steps.extend(self.default_construct(array.clone()));
        self.assign_listed(array, initializer, &mut steps);
        steps
    }

    /// The sizes that a type holds in locals, the outermost first.
    pub(super) fn variable_sizes(&mut self, ty: Type, span: Span) -> Vec<Expr> {
        let inner = |&ty: &Type| {
            self.types.referent(ty).or(self.types.pointee(ty)).or(self.types.element(ty))
        };
        let mut arrays = Vec::from_iter(std::iter::successors(Some(ty), inner));
        arrays.retain(|&ty| matches!(self.types.kind(ty), Kind::VariableArray(_, Some(_))));
        arrays.into_iter().map(|array| self.size_expression(array, span)).collect()
    }

    /// The same type for another function, which holds those sizes in its own locals.
    pub(super) fn with_sizes(&mut self, ty: Type, sizes: &[LocalId]) -> Type {
        let Some((size, rest)) = sizes.split_first() else { return ty };
        let changed = if let Kind::VariableArray(element, Some(_)) = self.types.kind(ty) {
            let element = self.with_sizes(element, rest);
            self.types.intern(Kind::VariableArray(element, Some(size.0)))
        } else if let Some(referent) = self.types.referent(ty) {
            let referent = self.with_sizes(referent, sizes);
            self.types.reference_to(referent, Ref::Lvalue)
        } else if let Some(pointee) = self.types.pointee(ty) {
            let pointee = self.with_sizes(pointee, sizes);
            self.types.pointer_to(pointee)
        } else {
            ty
        };
        self.types.qualified(changed, ty.is_const)
    }

    fn assign_listed(&mut self, place: Expr, initializer: Initializer, steps: &mut Vec<Expr>) {
        let span = place.span;
        let Some(element) = self.types.element(place.ty) else {
            let value = match initializer {
                Initializer::List(items, span) => self.braces(items, span),
                Initializer::Value(value) => value,
                _ => return,
            };
            let step = self.infix(word!("="), place, value);
            return steps.push(self.discarded(step));
        };
        let mut values: Vec<Initializer> = match initializer {
            Initializer::List(items, _) => items.into_iter().map(|item| item.value).collect(),
            value => vec![value],
        };
        if let [Initializer::Value(text)] = &values[..]
            && self.is_text_for(place.ty, text)
            && let Some(bytes) = self.literal_bytes(text)
        {
            let letter = |&byte: &u8| {
                Initializer::Value(Expr::constant((byte as i8).into(), Type::CHAR, span))
            };
            values = bytes.iter().map(letter).collect();
        }
        let is_row = |value: &Initializer| !matches!(value, Initializer::Value(value) if self.types.scalar(value.ty).is_some());
        if values.len() > 1 && self.types.element(element).is_some() && !values.iter().all(is_row) {
            return self
                .report
                .lacks(span, "rows without braces in an array whose size is a variable");
        }
        for (index, value) in (0..).zip(values) {
            let part = self.built_in_subscript(
                place.clone(),
                Expr::constant(index, Type::INT, span),
                span,
            );
            self.assign_listed(part, value, steps);
        }
    }
}
