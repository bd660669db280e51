//! Lists in braces as values: of aggregates, of constructors' arguments, and `initializer_list`.

use super::convert::Purpose;
use super::overload::Given;
use super::ranking::USER;
use crate::front::Front;
use crate::front::items::{Designator, Extent, Initializer, Item};
use crate::limits;
use crate::source::Span;
use crate::tree::{Element, Expr, FunctionId, Node};
use crate::types::{Kind, RecordId, Type};

/// It is dearer than any list that becomes an `initializer_list`, which C++ prefers.
const TO_OBJECT: u32 = USER + 999;

fn items_of(elements: Vec<Element>) -> Vec<Item> {
    let item = |Element { member, value }: Element| Item {
        designators: Vec::from_iter(member.map(|name| Designator::Field(name, value.span))),
        value: Initializer::of(value),
    };
    elements.into_iter().map(item).collect()
}

impl Initializer {
    /// What `= value` is.
    pub(in crate::front) fn of(value: Expr) -> Self {
        match value.node {
            Node::Braces(elements) => Self::List(items_of(elements), value.span),
            _ => Self::Value(value),
        }
    }
}

impl Front<'_, '_> {
    /// A list as an operand. It has no value until it is converted to a type.
    pub(in crate::front) fn braces(&mut self, items: Vec<Item>, span: Span) -> Expr {
        let mut elements = Vec::new();
        for Item { designators, value } in items {
            let member = match designators[..] {
                [] => None,
                [Designator::Field(name, _)] => Some(name),
                _ => return self.error(span, "here a designator can only name one member"),
            };
            let value = match value {
                Initializer::Value(value) => value,
                Initializer::List(inner, span) => self.braces(inner, span),
                _ => Expr::error(span),
            };
            if value.ty.is_error() {
                return value;
            }
            elements.push(Element { member, value });
        }
        Expr::new(Node::Braces(elements), Type::BRACES, span)
    }

    /// The `T` of an `initializer_list<T>`.
    pub(in crate::front) fn listed_type(&self, ty: Type) -> Option<Type> {
        let class = &self.tables.classes[self.types.record(ty)?];
        let instance = class.instance_of.as_ref()?;
        instance.arguments.first().copied().filter(|_| self.name(class.name) == "initializer_list")
    }

    /// The type that all the values of a list have, as `auto` or a template deduces it.
    pub(in crate::front) fn common_element(&mut self, elements: &[Element]) -> Option<Type> {
        // An inner list takes the type of the others.
        let mut typed = elements.iter().filter(|element| element.value.ty != Type::BRACES);
        let first = self.argument_type(&typed.next()?.value);
        typed.all(|element| self.argument_type(&element.value) == first).then_some(first)
    }

    /// `type{...}`, and any other new value that is made from a list.
    pub(in crate::front) fn list_value(&mut self, ty: Type, list: Expr) -> Expr {
        let span = list.span;
        let Node::Braces(mut elements) = list.node else { return list };
        if let Some(referent) = self.types.referent(ty) {
            let value = match &mut elements[..] {
                [only] if self.is_related(only.value.ty, referent) => only.value.take(),
                _ => Expr::new(Node::Braces(elements), Type::BRACES, span),
            };
            let address = self.bind_reference(value, ty, Purpose::Store);
            return self.result_of(address, ty);
        }
        if self.types.scalar(ty).is_some() {
            return self.listed_scalar(ty, elements, span);
        }
        if ty.is_error() || ty.is_void() {
            return Expr { ty, ..Expr::nothing(span) };
        }
        if self.types.is_function(ty) || matches!(self.types.kind(ty), Kind::VariableArray(..)) {
            return self.error(span, format!("a list cannot become a `{}`", self.describe(ty)));
        }
        let is_open = matches!(self.types.kind(ty), Kind::Array(_, None));
        let ty = match self.types.element(ty) {
            Some(element) if is_open => self.sized_array(element, elements.len() as u64, span),
            _ => ty,
        };
        if !self.require_complete(ty, span) {
            return Expr::error(span);
        }
        if let [only] = &mut elements[..]
            && self.is_related(only.value.ty, ty)
            && (self.is_aggregate(ty) || self.listed_type(ty).is_some())
        {
            return self.make_value(ty, vec![only.value.take()], span);
        }
        if let Some(element) = self.listed_type(ty) {
            return self.initializer_list(ty, element, elements, span);
        }
        if self.is_aggregate(ty) {
            let list = Initializer::List(items_of(elements), span);
            return self.build(ty, span, |this, object| {
                let (_, steps) = this.initialization(object, ty, list);
                Expr::steps(steps, span)
            });
        }
        let list = Expr::new(Node::Braces(elements), Type::BRACES, span);
        match self.constructor_arguments(ty, list) {
            arguments if arguments.len() < 2 => self.make_value(ty, arguments, span),
            arguments => {
                self.in_order(arguments, |this, arguments| this.make_value(ty, arguments, span))
            }
        }
    }

    /// Whether an object of the first type is one of the second too.
    pub(super) fn is_related(&self, ty: Type, wanted: Type) -> bool {
        match self.types.record(ty).zip(self.types.record(wanted)) {
            Some((derived, base)) => self.tables.derives_from(derived, base),
            None => ty.plain() == wanted.plain(),
        }
    }

    fn listed_scalar(&mut self, ty: Type, mut elements: Vec<Element>, span: Span) -> Expr {
        let value = match &mut elements[..] {
            [] => return self.make_value(ty, Vec::new(), span),
            [only] => only.value.take(),
            _ => return self.error(span, format!("`{}` takes one value", self.describe(ty))),
        };
        if self.types.is_scoped_enum(ty) && self.types.is_integer(value.ty) {
            return self.cast(value, ty, span);
        }
        let value = self.explicitly_converted(value, ty);
        self.check_narrowing(&value, ty);
        let value = self.convert(value, ty, Purpose::Store);
        super::places::as_value(value)
    }

    /// Braces refuse a constant that their type cannot hold. Of a variable, g++ only warns.
    pub(super) fn check_narrowing(&mut self, value: &Expr, ty: Type) {
        if !self.unit.is_cplusplus || self.survey.has_mark || !self.types.is_integer(ty) {
            return;
        }
        let loses_fraction = self.types.is_float(value.ty);
        let changes = |number| {
            self.types.is_integer(value.ty)
                && self.types.scalar(ty).is_some_and(|kind| kind.wrap(number) != number)
        };
        if !loses_fraction && !value.as_constant().is_some_and(changes) {
            return;
        }
        let ty = self.describe(ty.plain());
        let text =
            format!("`{}` does not fit `{ty}`, and braces lose nothing", self.text(value.span));
        let message = if value.as_constant().is_some() {
            self.report.error(value.span, text)
        } else {
            self.report.warning(value.span, text)
        };
        message.help(format!("if the loss is meant, write `static_cast<{ty}>(...)`"));
    }

    fn initializer_list(
        &mut self,
        ty: Type,
        element: Type,
        elements: Vec<Element>,
        span: Span,
    ) -> Expr {
        let Some(class) = self.types.record(ty) else { return Expr::error(span) };
        if self.tables.classes[class].fields.len() != 2 {
            return self.error(span, "this is not the `initializer_list` of the standard");
        }
        let count = elements.len() as i64;
        let first = if elements.is_empty() {
            Expr::constant(0, Type::INT, span)
        } else {
            let array = self.listed_array(element, elements, span);
            self.value(array)
        };
        self.build(ty, span, |this, object| {
            let mut steps = Vec::new();
            for (index, value) in
                [first, Expr::constant(count, Type::LONG, span)].into_iter().enumerate()
            {
                let field = this.field_of(object.clone(), class, index);
                let value = this.converted(value, field.ty);
                steps.push(this.initialize_scalar(field, value));
            }
            Expr::steps(steps, span)
        })
    }

    /// A temporary array of a list's values.
    pub(in crate::front) fn listed_array(
        &mut self,
        element: Type,
        elements: Vec<Element>,
        span: Span,
    ) -> Expr {
        if !self.require_complete(element, span) {
            return Expr::error(span);
        }
        let size = self.types.size(element).unwrap_or(0);
        let ty = self.sized_array(element.plain(), elements.len() as u64, span);
        if ty.is_error() {
            return Expr::error(span);
        }
        let array = self.build(ty, span, |this, array| {
            let mut steps = Vec::new();
            for (index, Element { value, .. }) in (0..).zip(elements) {
                let place = this.part_of(array.clone(), index * size, element.plain());
                this.check_narrowing(&value, element.plain());
                let value = this.convert(value, element.plain(), Purpose::Element);
                steps.push(this.initialize_scalar(place, value));
            }
            Expr::steps(steps, span)
        });
        self.materialize(array)
    }

    /// The values in braces are worked out from left to right, unlike those of a call.
    fn in_order(
        &mut self,
        mut arguments: Vec<Expr>,
        body: impl FnOnce(&mut Self, Vec<Expr>) -> Expr,
    ) -> Expr {
        let mut values = Vec::new();
        if arguments.iter().filter(|argument| argument.has_effects).count() > 1 {
            for argument in arguments.iter_mut().filter(|argument| argument.has_effects).take(16) {
                let span = argument.span;
                if self.types.scalar(argument.ty).is_some() && argument.is_rvalue() {
                    let (binding, bound) = self.bound(argument.ty, span);
                    values.push((binding, std::mem::replace(argument, bound)));
                    continue;
                }
                let is_expiring = argument.is_rvalue();
                let address = self.address_of(argument.take());
                let (binding, bound) = self.bound(address.ty, span);
                *argument = Expr { is_expiring, ..self.deref(bound, span) };
                values.push((binding, address));
            }
        }
        let mut result = body(self, arguments);
        for (binding, value) in values.into_iter().rev() {
            result = self.let_in(binding, value, result);
        }
        result
    }

    /// The `initializer_list` that a constructor takes, if it needs nothing else.
    fn list_taken(&self, constructor: FunctionId) -> Option<Type> {
        let signature = self.types.signature(self.tables.functions[constructor].ty)?;
        let first = *signature.parameters.first()?;
        let first = self.types.referent(first).unwrap_or(first).plain();
        (self.listed_type(first).is_some() && self.takes_count(constructor, 1)).then_some(first)
    }

    /// Whether it is a template whose first parameter may be an `initializer_list<T>`.
    fn takes_any_list(&self, constructor: FunctionId) -> bool {
        let signature = self.types.signature(self.tables.functions[constructor].ty);
        let first = signature.and_then(|signature| signature.parameters.first().copied());
        self.takes_count(constructor, 1)
            && first.is_some_and(|first| {
                matches!(
                    self.types.kind(self.types.referent(first).unwrap_or(first)),
                    Kind::Dependent(..)
                )
            })
    }

    /// The `initializer_list` of the constructor that takes the whole list best.
    fn best_list_taken(&mut self, class: RecordId, elements: &[Element]) -> Option<Type> {
        let constructors = self.tables.classes[class].constructors.clone();
        if elements.is_empty() && constructors.iter().any(|&own| self.takes_count(own, 0)) {
            return None;
        }
        let mut suited = Vec::new();
        for mut constructor in constructors {
            if self.takes_any_list(constructor) {
                let span = self.tables.functions[constructor].span;
                let list = [Expr::new(Node::Braces(elements.to_vec()), Type::BRACES, span)];
                constructor = self
                    .instance_for_call(constructor, Given::plain(&list), span)
                    .unwrap_or(constructor);
            }
            if let Some(ty) =
                self.list_taken(constructor).filter(|_| !self.is_template(constructor))
                && let Some(cost) = self.list_cost(elements, ty)
            {
                suited.push((cost, ty));
            }
        }
        suited.into_iter().min_by_key(|&(cost, _)| cost).map(|(_, ty)| ty)
    }

    /// What a constructor gets for a list: the whole of it if one takes that, or else its values.
    fn constructor_arguments(&mut self, ty: Type, list: Expr) -> Vec<Expr> {
        let (Some(class), Node::Braces(elements)) = (self.types.record(ty), &list.node) else {
            return vec![list];
        };
        if elements.iter().any(|element| element.member.is_some()) {
            let message = format!(
                "`{}` has constructors or private members, so its members cannot be named here",
                self.describe(ty)
            );
            return vec![self.error(list.span, message)];
        }
        if let Some(taken) = self.best_list_taken(class, elements) {
            return vec![self.list_value(taken, list)];
        }
        let Node::Braces(elements) = list.node else { return Vec::new() };
        elements.into_iter().map(|element| element.value).collect()
    }

    /// Builds a base from a list.
    pub(super) fn construct_from_list(&mut self, object: Expr, list: Expr, extent: Extent) -> Expr {
        let span = list.span;
        if !self.is_aggregate(object.ty) {
            let arguments = self.constructor_arguments(object.ty, list);
            return self.construct_or_zero(object, arguments, extent, span);
        }

        let value = self.list_value(object.ty, list);
        self.initialize_scalar(object, value)
    }

    /// `None` if a list cannot become a `parameter`, which is not a reference.
    pub(super) fn list_cost(&mut self, elements: &[Element], parameter: Type) -> Option<u32> {
        self.tokens_parsed += 1 + elements.len();
        if self.tokens_parsed > limits::PARSED_TOKENS {
            return None;
        }
        if let Some(element) = self.listed_type(parameter).or(self.types.element(parameter)) {
            let mut worst = 0;
            for Element { value, .. } in elements {
                worst = worst.max(self.cost(value, element.plain(), true)?.amount);
            }
            return Some(worst.min(TO_OBJECT - 1));
        }
        self.define_type(parameter);
        let only = match elements {
            [only] if only.member.is_none() => Some(&only.value),
            _ => None,
        };
        let Some(class) = self.types.record(parameter) else {
            let amount = match only {
                Some(only) if only.ty != Type::BRACES => self.cost(only, parameter, true)?.amount,
                _ if elements.is_empty() && self.types.scalar(parameter).is_some() => 0,
                _ => return None,
            };
            // An `initializer_list` of the same type goes first.
            return Some(amount + 1);
        };
        if only.is_some_and(|only| self.is_related(only.ty, parameter)) {
            return Some(TO_OBJECT);
        }
        let suits = if self.is_aggregate(parameter) {
            let mut rest = elements;
            self.fits_parts(parameter, &mut rest) && rest.is_empty()
        } else {
            self.best_list_taken(class, elements).is_some()
                || self.fits_constructor(class, elements)
        };
        suits.then_some(TO_OBJECT)
    }

    fn fits_constructor(&mut self, class: RecordId, elements: &[Element]) -> bool {
        let arguments: Vec<Expr> = elements.iter().map(|element| element.value.clone()).collect();
        let mut constructors = self.tables.classes[class].constructors.clone();
        if constructors.is_empty() {
            return arguments.is_empty();
        }
        if matches!(&arguments[..], [only] if only.ty == Type::BRACES) {
            constructors.retain(|&constructor| self.copied_parameter(constructor).is_none());
        }
        let span = arguments.first().map_or(Span::default(), |first| first.span);
        let candidates = self.candidates(&constructors, Given::plain(&arguments), span);
        self.best(&candidates).is_some_and(|(best, _)| !self.tables.declarations[best].is_explicit)
    }

    /// Takes values off `rest` for the parts of an aggregate. False if one does not suit its part.
    fn fits_parts(&mut self, ty: Type, rest: &mut &[Element]) -> bool {
        let parts: Vec<Type> = match self.types.kind(ty) {
            Kind::Array(element, length) => {
                vec![element; rest.len().min(length.unwrap_or(u32::MAX) as usize)]
            }
            Kind::Record(class) if rest.iter().any(|element| element.member.is_some()) => {
                let mut members = std::mem::take(rest).iter().filter_map(|element| element.member);
                return members.all(|name| !self.tables.members_named(class, name).is_empty());
            }
            Kind::Record(class) => {
                let class = &self.tables.classes[class];
                let bases = class.bases.iter().map(|base| self.tables.classes[base.record].ty);
                bases.chain(class.fields.iter().map(|field| field.ty)).collect()
            }
            _ => return false,
        };
        for part in parts {
            let Some(Element { value, .. }) = rest.first() else { break };
            if self.is_text_for(part, value) || self.cost(value, part, true).is_some() {
                *rest = &rest[1..];
            } else if value.ty == Type::BRACES
                || !self.is_aggregate(part)
                || !self.fits_parts(part, rest)
            {
                return false;
            }
        }
        true
    }
}
