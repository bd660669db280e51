//! Conversions: implicit ones, casts, and tests.

use super::overload::Given;
use super::places::as_value;
use crate::address::{BIOS_DATA, VIDEO, far_linear};
use crate::diagnostic::Severity;
use crate::fold::{Binary, Comparison};
use crate::front::Front;
use crate::long_double::LongDouble;
use crate::model::{Scalar, float};
use crate::source::Span;
use crate::tree::{Expr, FunctionId, NameForm, Node};
use crate::types::{Int, Kind, Reach, Type};

/// Why a value is converted, for messages.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Store,
    Result,
    /// One of the values of an `initializer_list`.
    Element,
    /// The argument with this index, from 0.
    Argument(usize, Option<FunctionId>),
}

/// How well a scalar suits a type.
enum Fit {
    Good,
    /// It works, but is likely a mistake.
    Doubtful,
    Bad,
}

impl Front<'_, '_> {
    pub(in crate::front) fn is_null(&self, expr: &Expr) -> bool {
        let is_void_pointer = || self.types.pointee(expr.ty).is_some_and(Type::is_void);
        let is_number = self.types.is_integer(expr.ty) && !self.types.is_scoped_enum(expr.ty);
        self.types.is_null_pointer(expr.ty)
            || (expr.as_constant() == Some(0) && (is_number || is_void_pointer()))
    }

    /// The type of a comparison.
    pub(in crate::front) fn truth_type(&self) -> Type {
        if self.unit.is_cplusplus && !self.model.is_16_bit() { Type::BOOL } else { Type::INT }
    }

    /// Converts a scalar to another scalar type, with no checks or warnings.
    pub(in crate::front) fn converted(&mut self, expr: Expr, ty: Type) -> Expr {
        let ty = ty.plain();
        let span = expr.span;
        let (Some(source), Some(target)) = (self.types.scalar(expr.ty), self.types.scalar(ty))
        else {
            return Expr::error(span);
        };
        if expr.ty.plain() == ty {
            return expr;
        }
        if ty == Type::BOOL {
            let zero = Expr::constant(0, expr.ty, span);
            return Expr { ty, ..self.compared(Comparison::Ne, expr, zero) };
        }
        if target == Scalar::F80 {
            return self.as_long_double(expr, source);
        }
        if source == Scalar::F80
            && let Node::Extended(value) = expr.node
        {
            let result = value.to_scalar(target);
            // An overflow is left to run time, which reports it.
            if !(target.is_float() && float(result).is_infinite() && self.model.is_16_bit()) {
                return Expr::constant(result, ty, span);
            }
        }
        let widens = self.types.reach(expr.ty) == Some(Reach::Near)
            && self.types.reach(ty) > Some(Reach::Near);
        match expr.as_constant() {
            Some(value) if !widens || value == 0 => {
                // When Turbo C converted a constant float that is too large, it gave the limit of a
                // `long`. At run time it did not.
                let is_beyond = source.is_float()
                    && target.is_signed()
                    && self.model.is_16_bit()
                    && float(value).abs() > i32::MAX.into();
                let result = if is_beyond {
                    target.wrap(i32::MIN.into())
                } else {
                    source.convert(value, target)
                };
                // The conversion is left to run time, where it reports the overflow.
                if target == Scalar::F32 && float(result).is_infinite() && self.model.is_16_bit() {
                    return Expr::new(Node::Convert(expr.into()), ty, span);
                }
                let linear = far_linear(value as u32);
                let is_device =
                    VIDEO.contains(&linear) || (value >> 16 == 0x40 && BIOS_DATA.contains(&linear));
                let was_far = !self.model.is_16_bit()
                    && self.types.reach(ty).is_some()
                    && self.types.is_integer(expr.ty);
                Expr::constant(
                    if was_far && is_device && value >> 32 == 0 { linear as i64 } else { result },
                    ty,
                    span,
                )
            }
            _ => Expr::new(Node::Convert(expr.into()), ty, span),
        }
    }

    /// Turbo C worked every expression in 80 bits, so there the arithmetic that leads to a
    /// `long double` is widened with it.
    fn as_long_double(&mut self, expr: Expr, source: Scalar) -> Expr {
        let ty = Type::LONG_DOUBLE;
        let span = expr.span;
        let was_wide = source.is_float() && self.model.is_16_bit();
        let node = match expr.node {
            Node::Constant(value) => {
                return Expr::float(LongDouble::from_scalar(source, value), ty, span);
            }
            Node::Extended(value) => Node::Extended(value),
            Node::Convert(inner) if was_wide => return self.converted(*inner, ty),
            Node::Binary(op, a, b) if was_wide => {
                let a = self.converted(*a, ty);
                let b = self.converted(*b, ty);
                return Expr { span, ..self.raw(op, a, b, ty) };
            }
            _ => Node::Convert(expr.into()),
        };
        Expr::new(node, ty, span)
    }

    /// An implicit conversion. For a reference it gives the address, and for a class a new object.
    pub(super) fn convert(&mut self, expr: Expr, ty: Type, purpose: Purpose) -> Expr {
        if expr.ty.is_error() || ty.is_error() {
            return Expr::error(expr.span);
        }
        match self.types.kind(ty) {
            _ if expr.ty == Type::BRACES => {
                let value = self.list_value(ty, expr);
                return if self.types.referent(ty).is_some() {
                    self.address_of(value)
                } else {
                    value
                };
            }
            Kind::Reference(..) => return self.bind_reference(expr, ty, purpose),
            Kind::Record(class) => return self.object_value(expr, class, purpose),
            _ => {}
        }
        let expr = match expr.node {
            Node::Overloads(_) => self.function_address(expr, Some(ty)),
            _ => self.scalar_value(expr, Some(ty)),
        };
        if expr.ty.is_error() {
            return expr;
        }
        self.check_fraction(&expr, ty, purpose);
        self.check_base_access(expr.ty, ty, expr.span);
        match self.fit(&expr, ty) {
            Fit::Good => self.warn_of_large_constant(&expr, ty, purpose),
            Fit::Doubtful if !self.report.in_trial() => {
                self.mismatch(&expr, ty, purpose, Severity::Warning)
            }
            Fit::Doubtful | Fit::Bad => {
                self.mismatch(&expr, ty, purpose, Severity::Error);
                return Expr::error(expr.span);
            }
        }
        self.convert_scalar(expr, ty)
    }

    /// The expression's value. An object is converted by whichever conversion function of its class
    /// suits `wanted` best.
    pub(in crate::front) fn scalar_value(&mut self, expr: Expr, wanted: Option<Type>) -> Expr {
        let span = expr.span;
        let expr = self.plain_bit(expr);
        let expr = match self.conversion_function(&expr, wanted) {
            Some((function, _)) => {
                self.call_function(function, Some(expr), Vec::new(), NameForm::Plain, span)
            }
            None => expr,
        };
        self.value(expr)
    }

    fn fit(&self, expr: &Expr, ty: Type) -> Fit {
        let doubtful_in_c = if self.unit.is_cplusplus { Fit::Bad } else { Fit::Doubtful };
        match (self.types.kind(expr.ty), self.types.kind(ty)) {
            _ if self.mixes_scoped_enum(expr.ty, ty) => Fit::Bad,
            _ if self.types.is_arithmetic(expr.ty) && self.types.is_arithmetic(ty) => Fit::Good,
            (_, Kind::Pointer(..) | Kind::MemberPointer(..)) if self.is_null(expr) => Fit::Good,
            (Kind::Pointer(..) | Kind::MemberPointer(..), Kind::Int(Int::Bool)) => Fit::Good,
            (Kind::MemberPointer(from, _), Kind::MemberPointer(to, _))
                if self.tables.derives_from(to, from) =>
            {
                Fit::Good
            }
            // `NULL` was a plain 0 in Turbo C, and programs also used it for the `'\0'` that ends a
            // string.
            (Kind::Pointer(..), Kind::Int(_)) if self.is_null(expr) => Fit::Good,
            (Kind::Pointer(..), Kind::Int(_) | Kind::Enum(..)) => Fit::Doubtful,
            (Kind::Int(Int::Long | Int::ULong), Kind::Pointer(..))
                if expr.as_constant().is_some() =>
            {
                Fit::Good
            }
            (Kind::Int(_) | Kind::Enum(..), Kind::Pointer(..)) => Fit::Doubtful,
            (Kind::Pointer(from, from_reach), Kind::Pointer(to, to_reach)) => {
                let classes = self.types.record(from).zip(self.types.record(to));
                let are_functions = self.types.is_function(from) && self.types.is_function(to);
                let loses_segment =
                    from_reach > Reach::Near && to_reach == Reach::Near && !are_functions;
                match classes {
                    _ if from.is_const && !to.is_const || loses_segment => Fit::Doubtful,
                    _ if to.is_void() || self.are_alike(from, to) => Fit::Good,
                    _ if from.is_void() || are_functions => {
                        if self.unit.is_cplusplus {
                            Fit::Doubtful
                        } else {
                            Fit::Good
                        }
                    }
                    Some((derived, base)) if self.tables.derives_from(derived, base) => Fit::Good,
                    Some((base, derived)) if self.tables.derives_from(derived, base) => {
                        Fit::Doubtful
                    }
                    // As in `char *p = &name` for an array: the type is wrong, but the address is
                    // right.
                    _ if self.are_alike(self.types.innermost(from), to)
                        && !self.unit.is_cplusplus =>
                    {
                        Fit::Good
                    }
                    _ => doubtful_in_c,
                }
            }
            _ => Fit::Bad,
        }
    }

    /// Whether two types differ, and one is an `enum class`, which converts only by a cast.
    pub(super) fn mixes_scoped_enum(&self, a: Type, b: Type) -> bool {
        a.plain() != b.plain() && (self.types.is_scoped_enum(a) || self.types.is_scoped_enum(b))
    }

    /// Whether two types differ in no more than `const`, a sign or a missing array size.
    pub(in crate::front) fn are_alike(&self, a: Type, b: Type) -> bool {
        match (self.types.kind(a), self.types.kind(b)) {
            (Kind::Int(a), Kind::Int(b)) => a.unsigned() == b.unsigned(),
            (Kind::Enum(..), Kind::Int(int)) => {
                !self.unit.is_cplusplus
                    && int.unsigned() == self.types.enum_types(a).stored.unsigned()
            }
            (Kind::Int(_), Kind::Enum(..)) => self.are_alike(b, a),
            (Kind::Pointer(a, x), Kind::Pointer(b, y)) => x == y && self.are_alike(a, b),
            (Kind::Array(a, x), Kind::Array(b, y)) => {
                x.zip(y).is_none_or(|(x, y)| x == y) && self.are_alike(a, b)
            }
            (
                Kind::VariableArray(a, _) | Kind::Array(a, _),
                Kind::VariableArray(b, _) | Kind::Array(b, _),
            ) => self.are_alike(a, b),
            _ => a.plain() == b.plain() || a.is_error() || b.is_error(),
        }
    }

    pub(super) fn mismatch(&mut self, expr: &Expr, ty: Type, purpose: Purpose, severity: Severity) {
        let subject = match purpose {
            Purpose::Store => "the variable is".to_owned(),
            Purpose::Result => "the function returns".to_owned(),
            Purpose::Element => "the values of this list are".to_owned(),
            Purpose::Argument(index, Some(function)) => {
                format!("argument {} of `{}` must be", index + 1, self.public_name(function))
            }
            Purpose::Argument(index, None) => format!("argument {} must be", index + 1),
        };
        let text = if expr.ty.is_void() {
            "this has no value: the function that it calls is `void`".to_owned()
        } else {
            format!(
                "{subject} `{}`, but this is `{}`",
                self.describe(ty.plain()),
                self.describe(expr.ty.plain())
            )
        };
        let pointee = self.types.pointee(ty).map(Type::plain);
        let advice = if self.literal_bytes(expr).is_some() && self.types.is_integer(ty) {
            Some("one character goes in single quotes, as in 'a'")
        } else if self.is_closure(expr.ty) && pointee.is_some_and(|to| self.types.is_function(to)) {
            Some(
                "a pointer holds only a lambda with `[]` and the same parameters; `std::function` holds any",
            )
        } else if self.is_closure(expr.ty) && self.is_closure(ty) {
            Some("each lambda has a type of its own; `std::function` holds any")
        } else if self.is_closure(expr.ty) && self.types.is_arithmetic(ty) {
            Some("to call the lambda, write `( )` after it")
        } else if self.has_explicit_constructor(ty, expr) {
            Some("its constructor is `explicit`: write the class's name, with the value in `( )`")
        } else if self.mixes_scoped_enum(expr.ty, ty) {
            Some("an `enum class` and a number convert only with `static_cast`")
        } else if expr.as_constant().is_some() && pointee == Some(Type::CHAR) {
            Some("text goes in double quotes, as in \"a\"")
        } else if pointee == Some(expr.ty.plain()) && expr.is_place() {
            Some("for its address, put `&` before it")
        } else if self.types.pointee(expr.ty).map(Type::plain) == Some(ty.plain()) {
            Some("for what it points to, put `*` before it")
        } else if pointee.is_some() && self.types.pointee(expr.ty).is_some() {
            Some("if this is meant, write a cast")
        } else {
            None
        };
        let message = if severity == Severity::Error {
            self.report.error(expr.span, text)
        } else {
            self.report.warning(expr.span, text)
        };
        if let Some(advice) = advice {
            message.help(advice);
        }
    }

    fn has_explicit_constructor(&mut self, ty: Type, argument: &Expr) -> bool {
        let Some(class) = self.types.record(ty) else { return false };
        let mut constructors = self.tables.classes[class].constructors.clone();
        constructors.retain(|&constructor| self.tables.declarations[constructor].is_explicit);
        let given = Given::plain(std::slice::from_ref(argument));
        !self.candidates(&constructors, given, argument.span).is_empty()
    }

    /// Like [`converted`](Self::converted), but a pointer to a class is adjusted when it is
    /// converted to or from a base.
    pub(in crate::front) fn convert_scalar(&mut self, expr: Expr, ty: Type) -> Expr {
        if let (Kind::MemberPointer(base, member), Kind::MemberPointer(derived, _)) =
            (self.types.kind(expr.ty), self.types.kind(ty))
        {
            let distance: i64 = self
                .base_path(derived, base, expr.span)
                .iter()
                .map(|step| i64::from(step.offset))
                .sum();
            let distance = Expr::constant(
                if self.types.is_function(member) { distance << 16 } else { distance },
                ty,
                expr.span,
            );
            return self.raw(Binary::Add, expr, distance, ty.plain());
        }
        let class = |this: &Self, ty| this.types.record(this.types.pointee(ty)?);
        let (Some(from), Some(to)) = (class(self, expr.ty), class(self, ty)) else {
            return self.converted(expr, ty);
        };
        let is_up = self.tables.derives_from(from, to);
        let span = expr.span;
        let path =
            if is_up { self.base_path(from, to, span) } else { self.base_path(to, from, span) };
        if path.iter().all(|base| !base.is_virtual && base.offset == 0) {
            return self.converted(expr, ty);
        }
        self.with_value(expr, |this, pointer| {
            let adjusted = if is_up {
                let object = this.deref(pointer.clone(), span);
                let base = this.follow(object, &path);
                this.address_of(base)
            } else if path.iter().any(|base| base.is_virtual) {
                this.error(
                    span,
                    "a virtual base cannot be cast back to a class that is derived from it",
                )
            } else {
                this.moved(
                    pointer.clone(),
                    -path.iter().map(|base| i64::from(base.offset)).sum::<i64>(),
                    Type::VOID,
                )
            };
            let adjusted = this.converted(adjusted, ty);
            let null = Expr::constant(0, ty, span);
            Expr::new(
                Node::Conditional(pointer.into(), adjusted.into(), null.into()),
                ty.plain(),
                span,
            )
        })
    }

    pub(in crate::front) fn cast(&mut self, expr: Expr, ty: Type, span: Span) -> Expr {
        if expr.ty.is_error() || ty.is_error() {
            return Expr::error(span);
        }
        self.define_type(ty);
        let expr = self.explicitly_converted(expr, ty);
        let result = match self.types.kind(ty) {
            _ if expr.ty == Type::BRACES => self.list_value(ty, expr),
            Kind::Void => {
                let expr = self.discarded(expr);
                Expr::new(Node::Convert(expr.into()), Type::VOID, span)
            }
            Kind::Record(class)
                if self.unit.is_cplusplus && self.types.record(expr.ty) != Some(class) =>
            {
                self.make_value(ty, vec![expr], span)
            }
            Kind::Record(class) => self.object_value(expr, class, Purpose::Store),
            Kind::Reference(referent, kind)
                if self.casts_to_copy(&expr, referent, kind)
                    || matches!(expr.node, Node::Overloads(_)) =>
            {
                let address = self.bind_reference(expr, ty, Purpose::Store);
                self.result_of(address, ty)
            }
            Kind::Reference(referent, _) => {
                let expr = self.as_referent(expr, referent);
                let address = self.address_of(expr);
                let pointer = self.types.pointer_to(referent);
                let address = self.convert_scalar(address, pointer);
                self.result_of(address, ty)
            }
            _ => {
                let expr = match expr.node {
                    Node::Overloads(_) => self.function_address(expr, Some(ty)),
                    _ => self.scalar_value(expr, Some(ty)),
                };
                self.check_fraction(&expr, ty, Purpose::Store);
                let mixes = |a, b| self.types.is_float(a) && !self.types.is_arithmetic(b);
                let are_scalars = self.types.scalar(expr.ty).and(self.types.scalar(ty)).is_some();
                if !expr.ty.is_error() && (!are_scalars || mixes(expr.ty, ty) || mixes(ty, expr.ty))
                {
                    return self.error(
                        span,
                        format!(
                            "`{}` cannot be cast to `{}`",
                            self.describe(expr.ty),
                            self.describe(ty)
                        ),
                    );
                }
                as_value(self.convert_scalar(expr, ty))
            }
        };
        Expr { span, ..result }
    }

    /// `reinterpret_cast`, which keeps an address as it is, even between a class and its base.
    pub(in crate::front) fn reinterpret(&mut self, expr: Expr, ty: Type, span: Span) -> Expr {
        if let Some(referent) = self.types.referent(ty) {
            let address = self.address_of(expr);
            let pointer = self.types.pointer_to(referent);
            let address = self.converted(address, pointer);
            return self.deref(address, span);
        }
        let mut value = self.value(expr);
        if self.types.pointee(value.ty).is_some() {
            let untyped = self.types.pointer_to(Type::VOID);
            value = self.converted(value, untyped);
        }
        self.cast(value, ty, span)
    }

    /// A scalar that is true unless it is zero.
    pub(in crate::front) fn condition(&mut self, expr: Expr) -> Expr {
        if matches!(expr.node, Node::Overloads(_)) {
            self.warn_of_uncalled(&expr);
        }
        let expr = self.explicitly_converted(expr, Type::BOOL);
        let expr = self.scalar_value(expr, Some(Type::BOOL));
        if self.types.is_float(expr.ty) {
            let zero = Expr::constant(0, expr.ty, expr.span);
            return self.compared(Comparison::Ne, expr, zero);
        }
        if self.types.scalar(expr.ty).is_some() || expr.ty.is_error() {
            return expr;
        }
        self.error(
            expr.span,
            format!(
                "a condition must be a number or a pointer, but this is `{}`",
                self.describe(expr.ty)
            ),
        )
    }
}
