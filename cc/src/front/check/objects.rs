//! Building and destroying objects, alone and in arrays.

use super::convert::Purpose;
use super::initialize::clear;
use super::overload::Given;
use super::places::is_lvalue;
use crate::diagnostic::Severity;
use crate::fold::Binary;
use crate::front::Front;
use crate::front::items::Extent;
use crate::source::Span;
use crate::tree::{Direction, Element, Expr, FunctionId, NameForm, Node};
use crate::types::{RecordId, Type};

impl Front<'_, '_> {
    /// A class with virtual bases passes a hidden flag to its constructors and destructor. It is
    /// true for a complete object, and false for a base, which must leave the virtual bases alone.
    pub(in crate::front) fn whole_flag(
        &self,
        class: RecordId,
        extent: Extent,
        span: Span,
    ) -> Option<Expr> {
        (!self.tables.classes[class].virtual_bases.is_empty())
            .then(|| Expr::constant((extent == Extent::Whole).into(), Type::INT, span))
    }

    /// A new object of `class`, from any value that converts to one.
    pub(super) fn object_value(&mut self, expr: Expr, class: RecordId, purpose: Purpose) -> Expr {
        let span = expr.span;
        let ty = self.tables.classes[class].ty;
        if !self.require_complete(ty, span) {
            return Expr::error(span);
        }
        if expr.ty == Type::BRACES {
            return self.list_value(ty, expr);
        }
        match self.types.record(expr.ty) {
            Some(own)
                if own == class
                    && (!is_lvalue(&expr) || self.tables.classes[class].copies_plainly) =>
            {
                return expr;
            }
            Some(own) if self.tables.derives_from(own, class) => {
                return self.make_value(ty, vec![expr], span);
            }
            _ => {}
        }
        if let Some(constructor) = self.converting_constructor(&expr, class) {
            return self.build(ty, span, |this, object| {
                this.call_constructor(constructor, object, vec![expr], Extent::Whole, span)
            });
        }
        if let Some((function, _)) = self.conversion_function(&expr, Some(ty)) {
            let value = self.call_function(function, Some(expr), Vec::new(), NameForm::Plain, span);
            return self.object_value(value, class, purpose);
        }
        let expr = self.value(expr);
        self.mismatch(&expr, ty, purpose, Severity::Error);
        Expr::error(span)
    }

    /// An expression for a new object. `steps` is given the place where it will lie, and builds it
    /// there.
    pub(super) fn build(
        &mut self,
        ty: Type,
        span: Span,
        steps: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let ty = ty.plain();
        let pointer = self.types.pointer_to(ty);
        let (binding, address) = self.bound(pointer, span);
        let object = self.deref(address, span);
        let steps = steps(self, object);
        if steps.ty.is_error() {
            steps
        } else {
            Expr::new(Node::Build(binding, steps.into()), ty, span)
        }
    }

    /// `Type(arguments)`
    pub(in crate::front) fn make_value(
        &mut self,
        ty: Type,
        mut arguments: Vec<Expr>,
        span: Span,
    ) -> Expr {
        self.define_type(ty);
        if let [only] = &mut arguments[..] {
            *only = self.explicitly_converted(only.take(), ty);
        }
        match (self.types.record(ty), &mut arguments[..]) {
            _ if ty.is_error() => Expr::error(span),
            (Some(_), [only]) if only.ty.plain() == ty.plain() && !is_lvalue(only) => {
                Expr { ty, ..only.take() }
            }
            // Since C++20, parentheses serve for an aggregate as braces do.
            (Some(_), [_, _, ..]) if self.is_aggregate(ty) && !self.is_turbo() => {
                let elements = arguments.into_iter().map(|value| Element { member: None, value });
                self.list_value(ty, Expr::new(Node::Braces(elements.collect()), Type::BRACES, span))
            }
            (Some(_), _) if self.require_complete(ty, span) => {
                self.build(ty, span, |this, object| {
                    this.construct_or_zero(object, arguments, Extent::Whole, span)
                })
            }
            (Some(_), _) => Expr::error(span),
            (None, []) => self.cast(Expr::constant(0, Type::INT, span), ty, span),
            (None, [only]) => self.cast(only.take(), ty, span),
            (None, _) => self.error(span, format!("`{}` takes one value", self.describe(ty))),
        }
    }

    /// Like [`construct`](Self::construct), for parentheses that are written. In today's C++, `T()`
    /// first zeroes a type whose constructor is not.
    pub(super) fn construct_or_zero(
        &mut self,
        object: Expr,
        arguments: Vec<Expr>,
        extent: Extent,
        span: Span,
    ) -> Expr {
        let needs_zeros = |class: RecordId| {
            let class = &self.tables.classes[class];
            let is_written = |&own: &FunctionId| {
                !self.tables.declarations[own].is_implicit && self.takes_count(own, 0)
            };
            // Other parts of the object lie where an empty base seems to, or the virtual bases of a base.
            let has_own_bytes =
                extent == Extent::Whole || (class.own_size > 0 && class.virtual_bases.is_empty());
            has_own_bytes && !class.constructors.iter().any(is_written)
        };
        if !arguments.is_empty() || !self.types.record(object.ty).is_some_and(needs_zeros) {
            return self.construct(object, arguments, extent, span);
        }
        let constructed = self.construct(object.clone(), arguments, extent, span);
        Expr::steps(vec![clear(object), constructed], span)
    }

    /// Runs the constructor that suits the arguments on a place.
    pub(in crate::front) fn construct(
        &mut self,
        object: Expr,
        mut arguments: Vec<Expr>,
        extent: Extent,
        span: Span,
    ) -> Expr {
        let Some(class) = self
            .types
            .record(object.ty)
            .filter(|_| !arguments.iter().any(|argument| argument.ty.is_error()))
        else {
            return Expr::error(span);
        };
        let is_copy = matches!(&arguments[..], [only] if self.types.record(only.ty).is_some_and(|own| self.tables.derives_from(own, class)));
        let mut constructors = self.tables.classes[class].constructors.clone();
        // A list that some constructor takes is not first made into an object to copy.
        if matches!(&arguments[..], [only] if only.ty == Type::BRACES) {
            let mut others = constructors.clone();
            others.retain(|&constructor| self.copied_parameter(constructor).is_none());
            if !self.candidates(&others, Given::plain(&arguments), span).is_empty() {
                constructors = others;
            }
        }
        let chosen = match (constructors.is_empty(), arguments.len()) {
            (true, 0) => return Expr::nothing(span),
            (true, 1) if is_copy => None,
            (true, 1) => {
                let value =
                    self.object_value(arguments.remove(0), class, Purpose::Argument(0, None));
                return self.initialize_scalar(object, value);
            }
            (true, _) => {
                let name = &self.types.records[class].full_name;
                self.report
                    .error(span, format!("`{name}` has no constructor"))
                    .help("write one that takes these values");
                return Expr::error(span);
            }
            (false, _) => match self.choose(&constructors, Given::plain(&arguments), span) {
                Some(constructor) => Some(constructor),
                None => return Expr::error(span),
            },
        };
        match chosen.filter(|&constructor| {
            !(is_copy
                && self.tables.classes[class].copies_plainly
                && self.tables.declarations[constructor].is_implicit)
        }) {
            Some(constructor) => {
                self.call_constructor(constructor, object, arguments, extent, span)
            }
            None if self.tables.classes[class].own_size == 0 => self.discarded(arguments.remove(0)),
            None => {
                let source = self.as_place(arguments.remove(0));
                let source = self.base_of(source, class);
                self.initialize_scalar(object, source)
            }
        }
    }

    fn call_constructor(
        &mut self,
        constructor: FunctionId,
        object: Expr,
        arguments: Vec<Expr>,
        extent: Extent,
        span: Span,
    ) -> Expr {
        let Some((class, signature)) = self.tables.declarations[constructor]
            .class
            .zip(self.types.signature(self.tables.functions[constructor].ty))
        else {
            return Expr::error(span);
        };
        if let Some(pure) =
            self.tables.classes[class].missing_override.filter(|_| extent == Extent::Whole)
        {
            let message = format!(
                "`{}` is abstract, so there can be no object of it",
                self.types.records[class].full_name
            );
            let note =
                format!("`{}` is pure virtual, and nothing overrides it", self.heading(pure));
            self.report.error(span, message).note(self.tables.functions[pure].span, note);
        }
        self.check_function_access(None, constructor, span);
        // A copy constructor that takes its own class by value would call itself for ever.
        let Ok(arguments) =
            self.nested(|this| Ok(this.passed(Some(constructor), &signature, arguments, span)))
        else {
            return Expr::error(span);
        };
        let hidden = [Some(self.address_of(object)), self.whole_flag(class, extent, span)];
        let callee = self.function_pointer(constructor, span);
        self.call_node(
            callee,
            hidden.into_iter().flatten().chain(arguments).collect(),
            Type::VOID,
            span,
        )
    }

    /// Works out `body` for each of `count` objects, from the one that `first` points to.
    pub(in crate::front) fn repeat(
        &mut self,
        first: Expr,
        count: Expr,
        direction: Direction,
        body: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let span = first.span;
        let (element, pointer) = self.bound(first.ty, span);
        let object = self.deref(pointer, span);
        let body = body(self, object).into();
        Expr::new(
            Node::Repeat { element, first: first.into(), count: count.into(), direction, body },
            Type::VOID,
            span,
        )
    }

    /// The number of objects in a type: the product of an array's dimensions, or else 1.
    pub(in crate::front) fn object_count(&mut self, ty: Type, span: Span) -> Expr {
        let all = self.size_expression(ty, span);
        let each = self.size_expression(self.types.innermost(ty), span);
        self.raw(Binary::Div, all, each, self.types.size_type())
    }

    /// Works out `body` for an object, or for each one in an array.
    pub(in crate::front) fn for_each_object(
        &mut self,
        place: Expr,
        direction: Direction,
        body: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        if self.types.element(place.ty).is_none() {
            return body(self, place);
        }
        let (first, count) = self.objects_of(place);
        self.repeat(first, count, direction, body)
    }

    /// The same for a `body` that constructs them.
    pub(super) fn build_objects(
        &mut self,
        place: Expr,
        body: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        if self.types.element(place.ty).is_none() {
            return body(self, place);
        }
        let (first, count) = self.objects_of(place);
        self.build_each(first, count, body)
    }

    /// A pointer to the first object of an array, and how many there are.
    fn objects_of(&mut self, array: Expr) -> (Expr, Expr) {
        let count = self.object_count(array.ty, array.span);
        let element = self.types.innermost(array.ty);
        let address = self.address_of(array);
        (self.moved(address, 0, element), count)
    }

    pub(in crate::front) fn has_constructor(&self, ty: Type) -> bool {
        self.types
            .record(self.types.innermost(ty))
            .is_some_and(|class| !self.tables.classes[class].constructors.is_empty())
    }

    pub(in crate::front) fn has_destructor(&self, ty: Type) -> bool {
        self.types
            .record(self.types.innermost(ty))
            .is_some_and(|class| self.tables.classes[class].destructor.is_some())
    }

    /// `None` if there is nothing to do.
    pub(in crate::front) fn default_construct(&mut self, place: Expr) -> Option<Expr> {
        let span = place.span;
        if !self.has_constructor(place.ty) {
            return None;
        }
        Some(self.build_objects(place, |this, object| {
            this.construct(object, Vec::new(), Extent::Whole, span)
        }))
    }

    /// `None` if there is nothing to do.
    pub(in crate::front) fn destroy(&mut self, place: Expr) -> Option<Expr> {
        if !self.has_destructor(place.ty) {
            return None;
        }
        Some(self.for_each_object(place, Direction::Backwards, |this, object| {
            this.call_destructor(object, Extent::Whole)
        }))
    }

    /// Calls the destructor of the object's declared class, with no virtual dispatch.
    pub(in crate::front) fn call_destructor(&mut self, object: Expr, extent: Extent) -> Expr {
        let span = object.span;
        let Some((class, destructor)) = self
            .types
            .record(object.ty)
            .and_then(|class| Some((class, self.tables.classes[class].destructor?)))
        else {
            return Expr::nothing(span);
        };
        let arguments = [Some(self.address_of(object)), self.whole_flag(class, extent, span)];
        let callee = self.function_pointer(destructor, span);
        self.call_node(callee, arguments.into_iter().flatten().collect(), Type::VOID, span)
    }
}
