//! The built-in operators on pointers, near, far and huge.

use super::Tolerated;
use crate::fold::{Binary, Comparison};
use crate::front::Front;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Node};
use crate::types::{Kind, Reach, Type};
use crate::word::word;

impl Front<'_, '_> {
    pub(in crate::front) fn pointer_binary(&mut self, word: TokenKind, a: Expr, b: Expr) -> Expr {
        let [is_left, is_right] = [&a, &b].map(|operand| self.types.pointee(operand.ty).is_some());
        match (word, Comparison::from_word(word)) {
            (word!("+") | word!("-"), _) if is_left && self.types.is_integer(b.ty) => {
                self.offset(a, b, if word == word!("-") { Binary::Sub } else { Binary::Add })
            }
            (word!("+"), _) if is_right && self.types.is_integer(a.ty) => {
                self.offset(b, a, Binary::Add)
            }
            (word!("-"), _) if is_left && is_right => self.distance(a, b),
            (_, Some(comparison)) => self.compare_pointers(word, comparison, a, b),
            _ => self.refuse_operands(word, &a, &b),
        }
    }

    /// An operation on an `unsigned long` and a constant.
    fn long(&mut self, op: Binary, a: Expr, b: i64) -> Expr {
        let b = Expr::constant(b, Type::ULONG, a.span);
        self.raw(op, a, b, Type::ULONG)
    }

    fn linear_address(&mut self, pointer: Expr) -> Expr {
        self.with_value(pointer, |this, pointer| {
            let segment = this.long(Binary::Shr, pointer.clone(), 16);
            let start = this.long(Binary::Mul, segment, 16);
            let offset = this.long(Binary::And, pointer, 0xFFFF);
            this.raw(Binary::Add, start, offset, Type::ULONG)
        })
    }

    /// A pointer moved by a number of elements.
    fn offset(&mut self, pointer: Expr, count: Expr, op: Binary) -> Expr {
        let Kind::Pointer(pointee, reach) = self.types.kind(pointer.ty) else { return pointer };
        let ty = pointer.ty.plain();

        let unit = if reach == Reach::Near { self.types.size_type() } else { Type::ULONG };
        let size = self.size_expression(pointee, pointer.span);
        let count = self.converted(count, unit);
        let size = self.converted(size, unit);
        let bytes = self.raw(Binary::Mul, count, size, unit);
        match reach {
            Reach::Near => self.raw(op, pointer, bytes, ty),
            // Arithmetic on a far pointer changes only its offset, never its segment.
            Reach::Far => self.with_value(pointer, |this, pointer| {
                let offset = this.raw(op, pointer.clone(), bytes, Type::WORD);
                let segment = this.long(Binary::And, pointer, 0xFFFF_0000);
                this.raw(Binary::Or, segment, offset, ty)
            }),
            Reach::Huge => {
                let start = self.linear_address(pointer);
                let linear = self.raw(op, start, bytes, Type::ULONG);
                self.with_value(linear, |this, linear| {
                    let segment = this.long(Binary::Shr, linear.clone(), 4);
                    let high = this.long(Binary::Shl, segment, 16);
                    let offset = this.long(Binary::And, linear, 15);
                    this.raw(Binary::Or, high, offset, ty)
                })
            }
        }
    }

    /// The type that two pointers are both converted to, for a comparison or `?:`.
    pub(in crate::front) fn common_pointer(&mut self, a: &Expr, b: &Expr) -> Option<Type> {
        match (self.types.kind(a.ty), self.types.kind(b.ty)) {
            (Kind::Pointer(..) | Kind::MemberPointer(..), _) if self.is_null(b) => {
                Some(a.ty.plain())
            }
            (_, Kind::Pointer(..) | Kind::MemberPointer(..)) if self.is_null(a) => {
                Some(b.ty.plain())
            }
            (Kind::MemberPointer(..), Kind::MemberPointer(..)) => Some(a.ty.plain()),
            (Kind::Pointer(x, x_reach), Kind::Pointer(y, y_reach)) => {
                let classes = self.types.record(x).zip(self.types.record(y));
                let takes_second =
                    y.is_void() || classes.is_some_and(|(x, y)| self.tables.derives_from(x, y));
                let pointee = self
                    .types
                    .qualified(if takes_second { y } else { x }, x.is_const || y.is_const);
                Some(self.types.intern(Kind::Pointer(pointee, x_reach.max(y_reach))))
            }
            _ => None,
        }
    }

    /// The number by which a pointer is ordered.
    fn position(&mut self, pointer: Expr) -> Expr {
        match self.types.reach(pointer.ty) {
            Some(Reach::Huge) => self.linear_address(pointer),
            Some(Reach::Far) => self.long(Binary::And, pointer, 0xFFFF),
            _ => pointer,
        }
    }

    fn distance(&mut self, a: Expr, b: Expr) -> Expr {
        let Some(common) = self.common_pointer(&a, &b) else {
            return self.refuse_operands(word!("-"), &a, &b);
        };
        let [left, right] =
            [&a, &b].map(|operand| self.types.pointee(operand.ty).unwrap_or(operand.ty));
        let [left, right] = [left, right].map(|ty| self.types.made_const(ty));
        if !self.unit.is_cplusplus && !self.are_compatible(left, right) {
            let message = format!(
                "`-` needs pointers to one type, not `{}` and `{}`",
                self.describe(a.ty),
                self.describe(b.ty)
            );
            self.forbid(Tolerated::InBoth, a.span.to(b.span), message);
        }
        let is_near = self.types.reach(common) == Some(Reach::Near);
        let (unsigned, signed) = if is_near {
            (self.types.size_type(), self.types.difference_type())
        } else {
            (Type::ULONG, Type::LONG)
        };
        let size = self.size_expression(self.types.pointee(common).unwrap_or(Type::CHAR), a.span);
        let [a, b] = [a, b].map(|pointer| {
            let pointer = self.converted(pointer, common);
            self.position(pointer)
        });
        let bytes = self.raw(Binary::Sub, a, b, unsigned);
        let bytes = self.converted(bytes, signed);
        let size = self.converted(size, signed);
        self.raw(Binary::Div, bytes, size, signed)
    }

    fn compare_pointers(
        &mut self,
        word: TokenKind,
        comparison: Comparison,
        a: Expr,
        b: Expr,
    ) -> Expr {
        let span = a.span.to(b.span);
        let is_pointer = |operand: &&Expr| self.types.pointee(operand.ty).is_some();
        let number = [&a, &b].into_iter().find(|operand| self.types.is_integer(operand.ty));
        let mixed = [&a, &b]
            .into_iter()
            .find(is_pointer)
            .zip(number)
            .map(|(pointer, number)| (pointer.ty, number.ty, self.is_null(pointer)));
        let has_literal = self.literal_bytes(&a).or(self.literal_bytes(&b)).is_some();
        let common = match (self.common_pointer(&a, &b), mixed) {
            (Some(common), _) => {
                if mixed.is_none() {
                    self.warn_of_compared_addresses(&a, &b);
                }
                common
            }
            // As in `text[i] != NULL`.
            (None, Some((_, number, true))) => number,
            (None, Some((pointer, ..))) => {
                let message = self.report.warning(span, "this compares a pointer with a number");
                if has_literal {
                    message.help("one character goes in single quotes, as in 'a'");
                }
                pointer
            }
            (None, None) => return self.refuse_operands(word, &a, &b),
        };
        let by_position =
            !comparison.is_equality() || self.types.reach(common) == Some(Reach::Huge);
        let [a, b] = [a, b].map(|operand| {
            let operand = self.convert_scalar(operand, common);
            if by_position { self.position(operand) } else { operand }
        });
        self.compared(comparison, a, b)
    }

    /// `a[b]`, where neither is an object.
    pub(in crate::front) fn built_in_subscript(&mut self, a: Expr, b: Expr, span: Span) -> Expr {
        let is_swapped = self.types.is_integer(a.ty) && !self.types.is_arithmetic(b.ty);
        let (base, index) = if is_swapped { (b, a) } else { (a, b) };
        let mut index = self.scalar_value(index, Some(Type::INT));
        if base.ty.is_error() || index.ty.is_error() {
            return Expr::error(span);
        }
        if self.types.is_float(index.ty) && self.model.is_16_bit() {
            index = self.converted(index, Type::INT);
        }
        if !self.types.is_integer(index.ty) {
            return self.error(
                index.span,
                format!(
                    "an index must be a whole number, but this is `{}`",
                    self.describe(index.ty)
                ),
            );
        }
        let is_huge = |this: &mut Self, base: &Expr| {
            let ty = this.value_type(base);
            this.types.reach(ty) == Some(Reach::Huge)
        };
        if let Kind::Array(element, length) = self.types.kind(base.ty)
            && base.is_place()
            && !is_huge(self, &base)
        {
            // An array of one element at the end of a struct is the old idiom for one of any
            // length, so it has no bound.
            let is_open_ended = length <= Some(1) && matches!(base.node, Node::Member(..));
            return Expr::new(
                Node::Index(base.into(), index.into(), length.filter(|_| !is_open_ended)),
                element,
                span,
            );
        }
        let pointer = self.scalar_value(base, None);
        let Some(element) = self.types.pointee(pointer.ty) else {
            let message = format!(
                "`{}` is `{}`, not an array, so it has no `[ ]`",
                self.text(pointer.span),
                self.describe(pointer.ty)
            );
            return self.error(span, message);
        };
        if self.types.size(element).is_none() || is_huge(self, &pointer) {
            let moved = self.offset(pointer, index, Binary::Add);
            return self.deref(moved, span);
        }
        Expr::new(Node::Index(self.within_reach(pointer).into(), index.into(), None), element, span)
    }
}
