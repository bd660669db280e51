//! Each operator: the program's own function for it if one suits, and otherwise the built-in one.

use super::Tolerated;
use super::convert::Purpose;
use super::places::{is_lvalue, is_temporary};
use crate::fold::Comparison;
use crate::front::Front;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Fix, NameForm, Node};
use crate::types::{Kind, Ref, Type};
use crate::word::word;

impl Front<'_, '_> {
    fn is_overloadable(&self, operand: &Expr) -> bool {
        self.unit.is_cplusplus
            && matches!(self.types.kind(operand.ty), Kind::Record(_) | Kind::Enum(..))
    }

    /// Calls the program's function for an operator, or gives the operands back.
    pub(in crate::front) fn overloaded(
        &mut self,
        word: TokenKind,
        mut operands: Vec<Expr>,
        span: Span,
    ) -> Result<Expr, Vec<Expr>> {
        if operands.iter().any(|operand| operand.ty.is_error()) {
            return Ok(Expr::error(span));
        }
        if !operands.iter().any(|operand| self.is_overloadable(operand)) {
            return Err(operands);
        }
        let name = self.symbol(&format!("operator{}", word.operator_text()));
        let Some(function) = self.choose_operator(name, &operands, span) else {
            return match Comparison::from_word(word) {
                Some(_) => self.derived_comparison(word, operands, span),
                None => Err(operands),
            };
        };
        let call = |this: &mut Self, operands: &mut Vec<Expr>| {
            let is_member = this.tables.declarations[function].class.is_some();
            let object = if is_member { Some(operands.remove(0)) } else { None };
            this.call_function(function, object, std::mem::take(operands), NameForm::Plain, span)
        };
        if self.model.is_16_bit()
            || !matches!(word, word!("<<") | word!(">>"))
            || !operands[0].has_effects
            || !operands[0].is_place()
            || operands[0].is_expiring
        {
            return Ok(call(self, &mut operands));
        }
        // Since C++17 the left side of `<<` is evaluated first.
        let stream = self.address_of(operands[0].take());
        let (binding, bound) = self.bound(stream.ty, span);
        operands[0] = self.deref(bound, span);
        Ok(match call(self, &mut operands) {
            Expr { node: Node::Deref(pointer), .. } => {
                let pointer = self.let_in(binding, stream, *pointer);
                self.deref(pointer, span)
            }
            result => self.let_in(binding, stream, result),
        })
    }

    /// The same for two operands, which stay if there is no such function.
    fn overloaded_pair(
        &mut self,
        word: TokenKind,
        left: &mut Expr,
        right: &mut Expr,
    ) -> Option<Expr> {
        if !self.is_overloadable(left) && !self.is_overloadable(right) {
            return None;
        }
        let span = left.span.to(right.span);
        let call = self.overloaded(word, vec![left.take(), right.take()], span);
        call.map_err(|mut both| [*left, *right] = [both[0].take(), both[1].take()]).ok()
    }

    /// A binary operator or an assignment.
    pub(in crate::front) fn infix(&mut self, word: TokenKind, left: Expr, mut right: Expr) -> Expr {
        let span = left.span.to(right.span);
        let mut left = if word == word!("=") { self.plain_bit(left) } else { left };
        if let Some(call) = self.overloaded_pair(word, &mut left, &mut right) {
            return call;
        }
        let result = match word {
            _ if left.ty.is_error() || right.ty.is_error() => Expr::error(span),
            word!("=") => self.assign(left, right),
            word!("<=>") => self.three_way(left, right),
            word!("&&") | word!("||") => self.logical(word == word!("&&"), left, right),
            word!(".*") | word!("->*") => self.select_by_pointer(left, right, word == word!("->*")),
            _ if self.refuse_stream_misuse(word, &left, &right) => Expr::error(span),
            _ => match word.without_assignment() {
                Some(operator) => self.update(operator, Fix::Infix, left, right),
                None => self.binary(word, left, right),
            },
        };
        Expr { span, is_parenthesized: false, ..result }
    }

    pub(in crate::front) fn binary(&mut self, word: TokenKind, left: Expr, right: Expr) -> Expr {
        let wanted = |this: &Self, other: &Expr| this.types.scalar(other.ty).map(|_| other.ty);
        let for_left = wanted(self, &right);
        let for_right = wanted(self, &left);
        let (left, right) =
            (self.operand_value(left, for_left), self.operand_value(right, for_right));
        self.check_operand_fractions(word, &left, &right);
        let left = self.ordered_before(word, left, &right);
        self.built_in_binary(word, left, right)
    }

    /// Where Turbo C starts with the heavier operand, gcc goes from left to right. It only reads a
    /// plain variable last.
    fn ordered_before(&self, word: TokenKind, left: Expr, right: &Expr) -> Expr {
        let is_read_last =
            left.weight == 0 && !matches!(word, word!("-") | word!("/") | word!("%"));
        if self.is_turbo() || !right.has_effects || is_read_last {
            return left;
        }
        Expr { weight: left.weight.max(right.weight), ..left }
    }

    /// With several conversion functions, an object takes the one that suits the other operand.
    fn operand_value(&mut self, operand: Expr, other: Option<Type>) -> Expr {
        let suits = other.is_some() && self.conversion_function(&operand, other).is_some();
        self.scalar_value(operand, other.filter(|_| suits))
    }

    /// Checks that an expression can be assigned to, and gives it as a place.
    fn target(&mut self, expr: Expr) -> Expr {
        let expr = self.cast_as_place(expr);
        let span = expr.span;
        let text = self.text(expr.span);
        let message = match self.types.kind(expr.ty) {
            Kind::Error => return expr,
            Kind::Array(element, _) if element.plain() == Type::CHAR => {
                format!(
                    "`{text}` is an array, so it cannot be assigned; `strcpy({text}, ...)` copies a string"
                )
            }
            Kind::Array(..) | Kind::VariableArray(..) => {
                format!("`{text}` is an array, so only its elements can be assigned")
            }
            Kind::Function(_) => format!("`{text}` is a function, so it cannot be assigned"),
            Kind::Record(_) if self.unit.is_cplusplus && !expr.ty.is_const => {
                return self.as_place(expr);
            }
            _ if !is_lvalue(&expr) || expr.ty.is_void() => {
                let is_test = matches!(
                    expr.node,
                    Node::And(..) | Node::Or(..) | Node::Binary(..) | Node::Compare(..)
                );
                format!(
                    "`{text}` is not a variable, so it cannot be changed{}",
                    if is_test { "; to compare, write `==`" } else { "" }
                )
            }
            _ if expr.ty.is_const && self.is_copied_capture(&expr) => {
                format!(
                    "the lambda has only a copy of `{text}`: capture `&{text}` to change it, or write `mutable`"
                )
            }
            _ if expr.ty.is_const => format!("`{text}` is `const`, so it cannot be changed"),
            _ => {
                self.check_assignable(&expr);
                return self.as_place(expr);
            }
        };
        self.error(span, message)
    }

    fn check_assignable(&mut self, target: &Expr) {
        self.check_is_variable(target, "cannot be changed");
        let text = self.text(target.span);
        if is_temporary(target) {
            let message =
                format!("`{text}` is a part of a temporary copy, so a change to it is lost");
            if !self.forbid(Tolerated::InBoth, target.span, &message) {
                self.report.warning(target.span, message);
            }
        } else if !self.unit.is_cplusplus
            && self.types.record(target.ty).is_some_and(|class| {
                self.tables.classes[class].fields.iter().any(|field| field.ty.is_const)
            })
        {
            self.forbid(
                Tolerated::Nowhere,
                target.span,
                format!("`{text}` has a `const` member, so it cannot be changed"),
            );
        }
    }

    /// C++ lets `++i`, `(a = b)`, `(a, b)` and `(a ? b : c)` stand for a variable, and C does not.
    fn check_is_variable(&mut self, lvalue: &Expr, consequence: &str) {
        let tolerated = match lvalue.node {
            _ if self.unit.is_cplusplus => return,
            Node::Assign(..) | Node::Update { .. } => Tolerated::Nowhere,
            Node::Conditional(..) | Node::Sequence(_) => Tolerated::OnWindows,
            _ => return,
        };
        let message =
            format!("in C, `{}` is not a variable, so it {consequence}", self.text(lvalue.span));
        self.forbid(tolerated, lvalue.span, message);
    }

    /// After the `&` of something that has an address, or is a struct.
    fn check_addressable(&mut self, operand: &Expr) {
        self.check_is_variable(operand, "has no address");
        let text = self.text(operand.span);
        if !is_lvalue(operand) || is_temporary(operand) {
            self.forbid(
                Tolerated::OnWindows,
                operand.span,
                format!("`{text}` is only a temporary, so it has no address"),
            );
        } else if let Node::Local(local) = operand.node
            && !self.unit.is_cplusplus
            && self.context.locals[local].wants_register
        {
            self.forbid(
                Tolerated::OnWindows,
                operand.span,
                format!("`{text}` is `register`, so it has no address"),
            );
        }
    }

    pub(in crate::front) fn assign(&mut self, left: Expr, right: Expr) -> Expr {
        let span = left.span.to(right.span);
        let place = self.target(left);
        let value = match self.types.record(place.ty) {
            Some(class) if !self.tables.classes[class].assigns_plainly => {
                return self.refuse_operands(word!("="), &place, &right);
            }
            // The right side is finished first and then copied, since building it may read the
            // object that is being assigned.
            Some(_) if self.unit.is_cplusplus => {
                let reference = self.types.reference_to(place.ty.constant(), Ref::Lvalue);
                let address = self.convert(right, reference, Purpose::Store);
                self.deref(address, span)
            }
            _ => self.convert(right, place.ty, Purpose::Store),
        };
        if value.ty.is_error() {
            return value;
        }
        let value =
            if self.types.record(value.ty).is_some() { self.as_place(value) } else { value };
        let ty = place.ty;
        Expr::new(Node::Assign(place.into(), value.into()), ty, span)
    }

    /// An operand's value. A bit-field is promoted now, while its width is still known.
    pub(super) fn promoted_if_field(&mut self, operand: Expr) -> Expr {
        match operand.node {
            Node::BitField(..) => self.promoted(operand),
            _ => self.value(operand),
        }
    }

    /// `place word= operand`
    fn update(&mut self, word: TokenKind, fix: Fix, place: Expr, operand: Expr) -> Expr {
        let span = place.span.to(operand.span);
        let place = self.target(place);
        let mut operand = self.operand_value(operand, Some(place.ty));
        // Converted before it is bound, so that in Turbo C its own arithmetic has 80 bits.
        if place.ty.plain() == Type::LONG_DOUBLE && self.types.is_float(operand.ty) {
            operand = self.converted(operand, Type::LONG_DOUBLE);
        }
        self.check_fraction(&operand, place.ty, Purpose::Store);
        let operand = self.promoted_if_field(operand);
        let (old, mut before) = self.bound(place.ty.plain(), place.span);
        if matches!(place.node, Node::BitField(..)) {
            before = self.converted(before, self.promoted_type_of(&place));
        }
        let (_, bound) = self.bound(operand.ty.plain(), operand.span);
        let (right, operand) = if operand.as_constant().is_some() {
            (operand, Expr::nothing(span))
        } else {
            (bound, operand)
        };
        let result = self.built_in_binary(word, before, right);
        let result = self.convert(result, place.ty, Purpose::Store);
        if result.ty.is_error() {
            return result;
        }
        let ty = place.ty;
        Expr::new(
            Node::Update {
                fix,
                old,
                place: place.into(),
                operand: operand.into(),
                result: result.into(),
            },
            ty,
            span,
        )
    }

    /// `++` or `--`.
    pub(in crate::front) fn step(
        &mut self,
        word: TokenKind,
        fix: Fix,
        operand: Expr,
        span: Span,
    ) -> Expr {
        let mut operands = vec![operand];
        if fix == Fix::Postfix && self.is_overloadable(&operands[0]) {
            operands.push(Expr::constant(0, Type::INT, span));
            operands = match self.overloaded(word, operands, span) {
                Ok(call) => return call,
                Err(operands) => operands,
            };
            // Old C++ used one `operator++` for both prefix and postfix.
            operands.pop();
        }
        match self.overloaded(word, operands, span) {
            Ok(call) => call,
            Err(mut operands) => Expr {
                span,
                ..self.update(
                    if word == word!("++") { word!("+") } else { word!("-") },
                    fix,
                    operands[0].take(),
                    Expr::constant(1, Type::INT, span),
                )
            },
        }
    }

    pub(in crate::front) fn prefix(&mut self, word: TokenKind, operand: Expr, span: Span) -> Expr {
        if matches!(word, word!("++") | word!("--")) {
            return self.step(word, Fix::Prefix, operand, span);
        }
        let operand = match self.overloaded(word, vec![operand], span) {
            Ok(call) => return call,
            Err(mut operands) => operands[0].take(),
        };
        let operand = if word == word!("&") { self.cast_as_place(operand) } else { operand };
        match word {
            word!("!") => self.negation(operand, span),
            word!("&") if matches!(operand.node, Node::Overloads(_)) => {
                self.address_of_overloads(operand)
            }
            word!("&") if matches!(operand.node, Node::BitField(..)) => {
                self.error(span, "a bit-field has no address")
            }
            word!("&") if is_lvalue(&operand) || self.types.record(operand.ty).is_some() => {
                self.check_addressable(&operand);
                Expr { span, ..self.address_of(operand) }
            }
            word!("&") => self.error(
                span,
                format!("`{}` is not a variable, so it has no address", self.text(operand.span)),
            ),
            word!("*") => match self.scalar_value(operand, None) {
                pointer if self.types.pointee(pointer.ty).is_some() || pointer.ty.is_error() => {
                    self.deref(pointer, span)
                }
                other => self.error(
                    span,
                    format!(
                        "`*` needs a pointer, but `{}` is `{}`",
                        self.text(other.span),
                        self.describe(other.ty)
                    ),
                ),
            },
            _ => {
                let operand = self.scalar_value(operand, None);
                self.built_in_unary(word, operand, span)
            }
        }
    }

    pub(in crate::front) fn subscript(
        &mut self,
        mut base: Expr,
        mut index: Expr,
        span: Span,
    ) -> Expr {
        match self.overloaded_pair(word!("["), &mut base, &mut index) {
            Some(call) => Expr { span, ..call },
            None => self.built_in_subscript(base, index, span),
        }
    }

    pub(in crate::front) fn comma(&mut self, mut left: Expr, mut right: Expr) -> Expr {
        let span = left.span.to(right.span);
        if let Some(call) = self.overloaded_pair(word!(","), &mut left, &mut right) {
            return call;
        }
        let is_array = self.types.element(right.ty).is_some();
        let right = if is_array || matches!(right.node, Node::Overloads(_)) {
            self.value(right)
        } else {
            right
        };
        Expr::sequence(vec![self.discarded(left), right], span)
    }

    /// Turbo C let a cast of a variable be changed, as in `(char)word = 'x'` or `((int *)p)++`.
    fn cast_as_place(&mut self, expr: Expr) -> Expr {
        let ty = expr.ty;
        let span = expr.span;
        match expr.node {
            Node::Convert(inner)
                if inner.is_place()
                    && inner.span != span
                    && !self.types.is_float(inner.ty)
                    && !self.types.is_float(ty)
                    && self.types.scalar(ty).is_some()
                    && self.types.size(ty) <= self.types.size(inner.ty) =>
            {
                let message = format!("`{}` is a value and no variable", self.text(span));
                self.forbid(Tolerated::InBoth, span, message);
                let address = self.address_of(*inner);
                let address = self.moved(address, 0, ty);
                self.deref(address, span)
            }
            _ => expr,
        }
    }
}
