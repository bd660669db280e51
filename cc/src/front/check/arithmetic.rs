//! The built-in operators on numbers.

use super::places::as_value;
use crate::fold::{Binary, Comparison};
use crate::front::Front;
use crate::model::{Scalar, bits};
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Node};
use crate::types::{Int, Kind, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// What an integer narrower than `int` becomes in an expression.
    pub(in crate::front) fn promoted_type(&self, ty: Type) -> Type {
        match self.types.kind(ty) {
            Kind::Int(Int::UShort) if self.model.is_16_bit() => Type::UNSIGNED,
            Kind::Int(int) if int < Int::Int => Type::INT,
            Kind::Enum(..) => Type::int(self.types.enum_types(ty).promoted),
            _ => ty.plain(),
        }
    }

    /// What an operand becomes in an expression. A bit-field goes by its width, not by its type.
    pub(in crate::front) fn promoted_type_of(&self, expr: &Expr) -> Type {
        match &expr.node {
            Node::BitField(_, _, bits) if bits.width < 32 && !self.model.is_16_bit() => Type::INT,
            Node::Assign(place, _) | Node::Update { place, .. } => self.promoted_type_of(place),
            Node::Sequence(all) if !all.is_empty() => self.promoted_type_of(&all[all.len() - 1]),
            _ => self.promoted_type(expr.ty),
        }
    }

    pub(in crate::front) fn promoted(&mut self, expr: Expr) -> Expr {
        let ty = self.promoted_type_of(&expr);
        if self.types.is_integer(expr.ty) { self.converted(expr, ty) } else { expr }
    }

    /// The type of C's usual arithmetic conversions.
    pub(in crate::front) fn common_type(&self, a: Type, b: Type) -> Type {
        let (a, b) = (self.promoted_type(a), self.promoted_type(b));
        match (self.types.kind(a), self.types.kind(b)) {
            (Kind::Int(a), Kind::Int(b)) => {
                let higher = a.max(b);
                let lower = a.min(b);
                let is_absorbed = lower != lower.unsigned()
                    || higher.scalar(self.model).size() > lower.scalar(self.model).size();
                Type::int(if is_absorbed { higher } else { higher.unsigned() })
            }
            (Kind::Float(x), Kind::Float(y)) if x.size() < y.size() => b,
            (Kind::Float(_), _) => a,
            _ => b,
        }
    }

    /// An operation in the arithmetic of `ty`, on operands that need no conversion.
    pub(in crate::front) fn raw(&mut self, op: Binary, a: Expr, b: Expr, ty: Type) -> Expr {
        let span = a.span.to(b.span);
        let Some(kind) = self.types.scalar(ty).filter(|_| !a.ty.is_error() && !b.ty.is_error())
        else {
            return Expr::error(span);
        };
        // The 8087 worked in 80 bits until a value was stored.
        if kind == Scalar::F80 || (kind.is_float() && self.model.is_16_bit()) {
            if let (Some(x), Some(y)) = (a.as_float(), b.as_float()) {
                let result = x.apply(op, y);
                if result.is_finite() && (kind == Scalar::F80 || result.to_f64().is_finite()) {
                    return Expr::float(result, ty, span);
                }
            }
            return Expr::new(Node::Binary(op, a.into(), b.into()), ty, span);
        }
        match (a.as_constant(), b.as_constant(), op) {
            // Turbo C worked out a constant shift by 32 or more as shifting every bit out. At run
            // time the processor takes the count modulo 32.
            (Some(x), Some(32..), Binary::Shl | Binary::Shr) if self.model.is_16_bit() => {
                return Expr::constant(-i64::from(op == Binary::Shr && x < 0), ty, span);
            }
            (Some(x), Some(y), _) => {
                if let Some(result) = op.apply(kind, x, y) {
                    return Expr::constant(result, ty, span);
                }
            }
            (_, Some(0), Binary::Add) | (_, Some(1), Binary::Mul)
                if self.types.scalar(a.ty) == Some(kind) && !kind.is_float() =>
            {
                return Expr::new(Node::Convert(Expr { span, ..a }.into()), ty, span);
            }
            _ => {}
        }
        Expr::new(Node::Binary(op, a.into(), b.into()), ty, span)
    }

    /// A comparison of two scalars of one type.
    pub(in crate::front) fn compared(&mut self, comparison: Comparison, a: Expr, b: Expr) -> Expr {
        let span = a.span.to(b.span);
        let ty = self.truth_type();
        if a.ty.plain() == Type::LONG_DOUBLE
            && let (Some(x), Some(y)) = (a.as_float(), b.as_float())
        {
            return Expr::constant(comparison.holds(x.order(y)).into(), ty, span);
        }
        match (self.types.scalar(a.ty), a.as_constant(), b.as_constant()) {
            (Some(kind), Some(x), Some(y)) => {
                Expr::constant(comparison.apply(kind, x, y).into(), ty, span)
            }
            _ => Expr::new(Node::Compare(comparison, a.into(), b.into()), ty, span),
        }
    }

    pub(in crate::front) fn refuse_operands(
        &mut self,
        word: TokenKind,
        a: &Expr,
        b: &Expr,
    ) -> Expr {
        let span = a.span.to(b.span);
        if a.ty.is_error() || b.ty.is_error() {
            return Expr::error(span);
        }
        let text = format!(
            "`{}` does not work on `{}` and `{}`",
            word.operator_text(),
            self.describe(a.ty),
            self.describe(b.ty)
        );
        let [left, right] = [a, b].map(|operand| self.describe(operand.ty.plain()));
        let operands =
            if left == right { format!("`{left}`") } else { format!("`{left}` and `{right}`") };
        let need = format!("`{}` for {operands}", word.operator_text());
        let is_text =
            |ty| self.types.pointee(ty).is_some_and(|pointee| pointee.plain() == Type::CHAR);
        let advice = match word {
            _ if self.types.is_scoped_enum(a.ty) || self.types.is_scoped_enum(b.ty) => {
                Some("an `enum class` is no number until `static_cast<int>` makes it one")
            }
            word!("%") if self.types.is_arithmetic(a.ty) && self.types.is_arithmetic(b.ty) => {
                Some("`%` is for whole numbers; `fmod` of math.h is for others")
            }
            word!("^") if self.types.is_arithmetic(a.ty) && self.types.is_arithmetic(b.ty) => {
                Some("`^` is not a power; `pow` of math.h is")
            }
            word!("+") if is_text(a.ty) && is_text(b.ty) && self.survey.has_standard_header => {
                Some(
                    "text in quotes is no `string`: make one side that, as in `string(\"a\") + \"b\"`",
                )
            }
            word!("+") if is_text(a.ty) && is_text(b.ty) => {
                Some("`strcat` of string.h joins strings")
            }
            word!("&") if is_text(a.ty) => Some("is a `,` missing before the `&`?"),
            _ => None,
        };
        let message = self.report.error(span, text).need(need);
        if let Some(advice) = advice {
            message.help(advice);
        }
        Expr::error(span)
    }

    /// An arithmetic operator or a comparison, on two values.
    pub(in crate::front) fn built_in_binary(&mut self, word: TokenKind, a: Expr, b: Expr) -> Expr {
        let are_numbers = self.types.is_arithmetic(a.ty) && self.types.is_arithmetic(b.ty);
        let are_integers = self.types.is_integer(a.ty) && self.types.is_integer(b.ty);
        if !are_numbers {
            return self.pointer_binary(word, a, b);
        }
        let op = Binary::from_word(word);
        if !are_integers && op.is_some_and(|op| !op.takes_floats()) {
            return self.refuse_operands(word, &a, &b);
        }
        let comparison = Comparison::from_word(word);
        if self.mixes_scoped_enum(a.ty, b.ty)
            || (comparison.is_none() && self.types.is_scoped_enum(a.ty))
        {
            return self.refuse_operands(word, &a, &b);
        }
        if comparison.is_some() {
            self.warn_of_unreachable_limit(&a, &b);
            self.warn_of_chained_comparison(word, &a);
        }
        let (a, b) = (self.promoted(a), self.promoted(b));
        if let Some(op @ (Binary::Shl | Binary::Shr)) = op {
            let ty = a.ty.plain();
            return self.raw(op, a, b, ty);
        }
        let ty = self.common_type(a.ty, b.ty);
        let (a, b) = (self.converted(a, ty), self.converted(b, ty));
        match (op, comparison) {
            (Some(op), _) => {
                self.warn_of_constant_overflow(op, &a, &b);
                self.raw(op, a, b, ty)
            }
            (_, Some(comparison)) => self.compared(comparison, a, b),
            _ => self.refuse_operands(word, &a, &b),
        }
    }

    /// `+`, `-` or `~` before a value.
    pub(in crate::front) fn built_in_unary(
        &mut self,
        word: TokenKind,
        operand: Expr,
        span: Span,
    ) -> Expr {
        let suits = if word == word!("~") {
            self.types.is_integer(operand.ty)
        } else {
            self.types.is_arithmetic(operand.ty)
        };
        if operand.ty.is_error() {
            return operand;
        }
        if word == word!("+") && self.unit.is_cplusplus && self.types.pointee(operand.ty).is_some()
        {
            return as_value(operand);
        }
        if !suits {
            return self
                .error(span, format!("`{word}` does not work on `{}`", self.describe(operand.ty)));
        }
        let operand = self.promoted(operand);
        let ty = operand.ty.plain();
        let weight = operand.weight.max(1);
        let kind = self.types.scalar(ty).unwrap_or(Scalar::I64);
        let constant = |value| Expr::constant(value, ty, span);
        let result = match word {
            word!("+") => return Expr { span, ..as_value(operand) },
            word!("~") => self.raw(Binary::Xor, operand, constant(kind.wrap(-1)), ty),
            _ => self.raw(
                Binary::Sub,
                constant(if kind.is_float() { bits(-0.0) } else { 0 }),
                operand,
                ty,
            ),
        };
        Expr { span, weight: result.weight.min(weight), ..result }
    }

    /// `&&` or `||`.
    pub(in crate::front) fn logical(&mut self, is_and: bool, a: Expr, b: Expr) -> Expr {
        let span = a.span.to(b.span);
        let ty = self.truth_type();
        let (a, b) = (self.condition(a), self.condition(b));
        match (a.as_constant(), b.as_constant()) {
            _ if a.ty.is_error() || b.ty.is_error() => Expr::error(span),
            (Some(x), _) if (x != 0) != is_and => Expr::constant((x != 0).into(), ty, span),
            (Some(_), Some(y)) => Expr::constant((y != 0).into(), ty, span),
            _ if is_and => Expr::new(Node::And(a.into(), b.into()), ty, span),
            _ => Expr::new(Node::Or(a.into(), b.into()), ty, span),
        }
    }

    pub(in crate::front) fn negation(&mut self, operand: Expr, span: Span) -> Expr {
        let operand = self.condition(operand);
        match operand.as_constant() {
            _ if operand.ty.is_error() => operand,
            Some(value) => Expr::constant((value == 0).into(), self.truth_type(), span),
            None => Expr::new(Node::Not(operand.into()), self.truth_type(), span),
        }
    }
}
