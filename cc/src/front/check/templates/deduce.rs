//! Deducing the arguments of a template, by matching patterns against types.

use std::rc::Rc;

use crate::front::Front;
use crate::front::items::Role;
use crate::front::templates::{Heading, TemplateParameter};
use crate::limits;
use crate::model::Model;
use crate::tree::{Expr, FunctionId, Node, Overloads};
use crate::types::{Kind, Ref, Signature, Type};

/// How closely a type must match its pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Matching {
    Exact,
    /// Whether it converts is checked afterwards, on the instance.
    Convertible,
}

/// What is known so far of a template's arguments.
#[derive(Clone)]
struct Deduction {
    parameters: Rc<[TemplateParameter]>,
    found: Vec<Option<Type>>,
    /// How many were written, and so are not deduced.
    explicit: usize,
}

/// Matches one element of a pack, given its index.
type ElementMatch<'m, F> = &'m mut dyn FnMut(&mut F, usize, &mut Deduction) -> bool;

impl Front<'_, '_> {
    fn deduction(&mut self, heading: &Heading, explicit: &[Type]) -> Option<Deduction> {
        let found = self.distribute(&heading.parameters, explicit)?;
        let explicit = found.iter().flatten().count();
        Some(Deduction { parameters: heading.parameters.clone(), found, explicit })
    }

    /// The arguments for which `patterns` are `actuals`, as far as they can be deduced.
    pub(in crate::front) fn deduce_exactly(
        &mut self,
        heading: &Heading,
        patterns: &[Type],
        actuals: &[Type],
    ) -> Option<Vec<Option<Type>>> {
        let mut deduction = self.deduction(heading, &[])?;
        self.match_list(patterns, actuals, &mut deduction).then_some(deduction.found)
    }

    /// The same for the type of a function. Its result counts only if it agrees.
    pub(super) fn deduce_from_type(
        &mut self,
        heading: &Heading,
        pattern: Type,
        explicit: &[Type],
        wanted: Option<Type>,
    ) -> Option<Vec<Option<Type>>> {
        let mut deduction = self.deduction(heading, explicit)?;
        if let Some(wanted) = wanted {
            let pattern = self.types.signature(pattern)?;
            let wanted = self.types.signature(wanted)?;
            if !self.match_list(&pattern.parameters, &wanted.parameters, &mut deduction) {
                return None;
            }
            self.try_matching(pattern.result, wanted.result, Matching::Exact, &mut deduction);
        }
        Some(deduction.found)
    }

    /// The same for the parameters of a function and the arguments of a call.
    pub(in crate::front) fn deduce_from_call(
        &mut self,
        heading: &Heading,
        patterns: &[Type],
        explicit: &[Type],
        arguments: &[Expr],
    ) -> Option<Vec<Option<Type>>> {
        let mut deduction = self.deduction(heading, explicit)?;
        for (index, &pattern) in patterns.iter().enumerate() {
            let rest = arguments.get(index..).unwrap_or_default();
            let agrees = match (self.types.repeated(pattern), rest.first()) {
                (Some(_), _) if index + 1 < patterns.len() => break,
                (Some(each), _) => {
                    self.match_pack(each, rest.len(), &mut deduction, &mut |this, at, own| {
                        this.match_argument(each, &rest[at], own)
                    })
                }
                (None, Some(argument)) => self.match_argument(pattern, argument, &mut deduction),
                (None, None) => break,
            };
            if !agrees {
                return None;
            }
        }
        Some(deduction.found)
    }

    /// Whether a pattern has a parameter that is left to deduce.
    fn is_open(&self, pattern: Type, deduction: &Deduction) -> bool {
        (deduction.explicit..deduction.found.len()).any(|index| self.types.mentions(pattern, index))
    }

    fn match_argument(
        &mut self,
        pattern: Type,
        argument: &Expr,
        deduction: &mut Deduction,
    ) -> bool {
        if !self.is_open(pattern, deduction) {
            return true;
        }
        let referent = self.types.referent(pattern);
        let bare = referent.unwrap_or(pattern.plain());
        let mut is_rvalue = argument.is_rvalue();
        let mut actual = match &argument.node {
            Node::Braces(elements) => {
                let values: Vec<&Expr> = elements.iter().map(|element| &element.value).collect();
                return self.match_braces(bare, &values, deduction);
            }
            Node::Overloads(overloads) => {
                let Some(function) = self.sole_function(overloads, argument.span) else {
                    return self.match_overloads(bare, overloads, deduction);
                };
                self.require_result(function, argument.span);
                is_rvalue = self.tables.declarations[function].role != Role::Plain;
                self.type_as_argument(function, referent.is_some())
            }
            _ if referent.is_none()
                || matches!(self.types.kind(argument.ty), Kind::VariableArray(..)) =>
            {
                self.argument_type(argument).plain()
            }
            _ if self.types.element(argument.ty).is_some() => {
                let is_text = !self.is_turbo() && self.literal_bytes(argument).is_some();
                self.types.qualified(argument.ty, is_text)
            }
            _ if is_rvalue && !argument.is_place() && self.types.record(argument.ty).is_none() => {
                argument.ty.plain()
            }
            _ => argument.ty,
        };
        let is_forwarding = self.types.reference_kind(pattern) == Some(Ref::Rvalue)
            && matches!(self.types.kind(bare), Kind::Parameter(_))
            && !bare.is_const;
        if is_forwarding && !is_rvalue {
            actual = self.types.reference_to(actual, Ref::Lvalue);
        }
        self.match_type(bare, actual, Matching::Convertible, deduction)
    }

    /// The type that the name of a function has as an argument.
    fn type_as_argument(&mut self, function: FunctionId, is_by_reference: bool) -> Type {
        let ty = self.tables.functions[function].ty;
        let declaration = &self.tables.declarations[function];
        match declaration.class.filter(|_| declaration.role != Role::Plain) {
            Some(class) => self.types.intern(Kind::MemberPointer(class, ty)),
            None if is_by_reference => ty,
            None => self.types.pointer_to(ty),
        }
    }

    /// Of several functions, the only one that matches counts. Otherwise nothing is deduced.
    fn match_overloads(
        &mut self,
        pattern: Type,
        overloads: &Overloads,
        deduction: &mut Deduction,
    ) -> bool {
        let mut matches = Vec::new();
        let mut functions = overloads.functions.clone();
        // The program's own `compare` or `abs` is meant, and not the library's.
        if functions.iter().any(|&function| !self.tables.functions[function].is_library) {
            functions.retain(|&function| !self.tables.functions[function].is_library);
        }
        functions.retain(|&function| !self.is_template(function));
        for function in functions {
            let actual = self.type_as_argument(function, self.types.is_function(pattern));
            let mut own = deduction.clone();
            if self.match_type(pattern, actual, Matching::Convertible, &mut own) {
                matches.push(own);
            }
        }
        if matches.len() == 1 {
            *deduction = matches.remove(0);
        }
        true
    }

    /// A list in braces shows something only to an `initializer_list` or an array.
    fn match_braces(&mut self, pattern: Type, values: &[&Expr], deduction: &mut Deduction) -> bool {
        let element = match self.types.kind(pattern) {
            Kind::Array(element, _) => element,
            Kind::DependentArray(element, length) => {
                let count = Kind::Value(values.len() as i64, self.types.size_type());
                let count = self.types.intern(count);
                if !self.match_type(length, count, Matching::Exact, deduction) {
                    return false;
                }
                element
            }
            Kind::Dependent(head, list) => match (self.types.kind(head), &*self.types.list(list)) {
                (Kind::Template(_, name), &[element]) if self.name(name) == "initializer_list" => {
                    element
                }
                _ => return true,
            },
            _ => return true,
        };
        values.iter().all(|value| self.match_argument(element, value, deduction))
    }

    /// Like [`match_type`](Self::match_type), but a failure leaves nothing behind.
    fn try_matching(
        &mut self,
        pattern: Type,
        actual: Type,
        matching: Matching,
        deduction: &mut Deduction,
    ) -> bool {
        let mut own = deduction.clone();
        let agrees = self.match_type(pattern, actual, matching, &mut own);
        if agrees {
            *deduction = own;
        }
        agrees
    }

    /// False if the two contradict each other, or what has been found.
    fn match_type(
        &mut self,
        pattern: Type,
        actual: Type,
        matching: Matching,
        deduction: &mut Deduction,
    ) -> bool {
        self.tokens_parsed += 1;
        if self.tokens_parsed > limits::PARSED_TOKENS {
            return false;
        }
        let is_exact = matching == Matching::Exact;
        match (self.types.kind(pattern), self.types.kind(actual)) {
            (Kind::Value(a, _), Kind::Value(b, _)) => a == b,
            _ if !self.types.is_dependent(pattern) => !is_exact || pattern == actual,
            (Kind::Opaque(_), _) => true,
            (Kind::Parameter(index), _) => {
                self.match_parameter(index, pattern.is_const, actual, matching, deduction)
            }
            _ if is_exact && pattern.is_const != actual.is_const => false,
            (Kind::Pointer(..), _) if self.types.is_null_pointer(actual) => false,
            (Kind::Pointer(a, _), Kind::Pointer(b, _)) => {
                self.match_type(a, b, matching, deduction)
            }
            (Kind::Reference(a, x), Kind::Reference(b, y)) => {
                x == y && self.match_type(a, b, matching, deduction)
            }
            (Kind::Array(a, x), Kind::Array(b, y)) => {
                x == y && self.match_type(a, b, matching, deduction)
            }
            (Kind::DependentArray(a, x), Kind::Array(b, Some(length))) => {
                let y = self.types.intern(Kind::Value(length.into(), self.types.size_type()));
                self.match_type(a, b, matching, deduction) && self.match_list(&[x], &[y], deduction)
            }
            (Kind::DependentArray(a, x), Kind::DependentArray(b, y))
            | (Kind::DependentMember(a, x), Kind::DependentMember(b, y)) => {
                self.match_list(&[a, x], &[b, y], deduction)
            }
            (Kind::DependentMember(a, x), Kind::MemberPointer(class, y)) => {
                self.match_list(&[a, x], &[self.tables.classes[class].ty, y], deduction)
            }
            (Kind::MemberPointer(_, x), Kind::MemberPointer(_, y)) => {
                self.match_list(&[x], &[y], deduction)
            }
            (Kind::Function(_), Kind::Function(_)) => {
                let both = self.types.signature(pattern).zip(self.types.signature(actual));
                both.is_some_and(|(a, b)| self.match_signature(&a, &b, deduction))
            }
            (Kind::Dependent(a, x), Kind::Dependent(b, y)) => {
                self.match_list(&[a], &[b], deduction)
                    && self.match_list(&self.types.list(x), &self.types.list(y), deduction)
            }
            (Kind::Dependent(..), Kind::Record(_)) => {
                self.match_class(pattern, actual, matching, deduction)
            }
            _ => false,
        }
    }

    fn match_signature(&mut self, a: &Signature, b: &Signature, deduction: &mut Deduction) -> bool {
        (a.is_const, a.is_variadic) == (b.is_const, b.is_variadic)
            && self.match_type(a.result, b.result, Matching::Exact, deduction)
            && self.match_list(&a.parameters, &b.parameters, deduction)
    }

    fn match_parameter(
        &mut self,
        index: usize,
        is_const: bool,
        actual: Type,
        matching: Matching,
        deduction: &mut Deduction,
    ) -> bool {
        let bare = self.types.without_const(actual);
        if is_const && bare == actual && matching == Matching::Exact {
            return false;
        }
        let actual = if is_const { bare } else { actual };
        let Some(slot) = deduction.found.get_mut(index) else { return false };
        let known = *slot.get_or_insert(actual);
        if let (Kind::Value(a, _), Kind::Value(b, _)) =
            (self.types.kind(known), self.types.kind(actual))
        {
            return a == b || index < deduction.explicit;
        }
        // Turbo C++ overlooked a `const` that only one argument has.
        let overlooks_const = matching == Matching::Convertible && self.model != Model::Unix;
        known == actual
            || index < deduction.explicit
            || (overlooks_const && known.plain() == actual.plain())
    }

    /// An instance, or for an argument of a call one of its bases, against `Template<...>`.
    fn match_class(
        &mut self,
        pattern: Type,
        actual: Type,
        matching: Matching,
        deduction: &mut Deduction,
    ) -> bool {
        let (Kind::Dependent(head, list), Some(class)) =
            (self.types.kind(pattern), self.types.record(actual))
        else {
            return false;
        };
        let patterns = self.types.list(list);
        let wanted =
            if let Kind::Template(own, _) = self.types.kind(head) { Some(own) } else { None };
        if let Some(instance) = &self.tables.classes[class].instance_of
            && wanted.is_none_or(|wanted| wanted == instance.template)
        {
            let mut actuals = instance.arguments.clone();
            let template = self.template_as_argument(instance.template);
            // A parameter such as `Container<T>` may leave later arguments to their defaults.
            if wanted.is_none() && patterns.iter().all(|&own| self.types.repeated(own).is_none()) {
                actuals.truncate(patterns.len());
            }
            let mut own = deduction.clone();
            if self.match_list(&[head], &[template], &mut own)
                && self.match_list(&patterns, &actuals, &mut own)
            {
                *deduction = own;
                return true;
            }
        }
        if matching == Matching::Exact {
            return false;
        }
        self.define_class(class);
        (0..self.tables.classes[class].bases.len()).any(|index| {
            let base = self.tables.classes[class].bases[index].record;
            self.match_class(pattern, self.tables.classes[base].ty, matching, deduction)
        })
    }

    /// Two lists, exactly. A pack at the end of `patterns` takes all that is left.
    fn match_list(
        &mut self,
        patterns: &[Type],
        actuals: &[Type],
        deduction: &mut Deduction,
    ) -> bool {
        for (index, &pattern) in patterns.iter().enumerate() {
            let rest = actuals.get(index..).unwrap_or_default();
            if let Some(each) = self.types.repeated(pattern) {
                return self.match_pack(each, rest.len(), deduction, &mut |this, at, own| {
                    let actual = this.types.repeated(rest[at]).unwrap_or(rest[at]);
                    this.match_type(each, actual, Matching::Exact, own)
                });
            }
            match rest.first() {
                Some(&actual) if self.types.repeated(actual).is_none() => {
                    if !self.match_type(pattern, actual, Matching::Exact, deduction) {
                        return false;
                    }
                }
                _ => return false,
            }
        }
        patterns.len() == actuals.len()
    }

    /// Matches `pattern` `count` times, and gathers what the packs in it stand for each time.
    fn match_pack(
        &mut self,
        pattern: Type,
        count: usize,
        deduction: &mut Deduction,
        element: ElementMatch<'_, Self>,
    ) -> bool {
        let indexes = deduction.explicit..deduction.found.len();
        let packs: Vec<usize> = indexes
            .filter(|&index| {
                deduction.parameters[index].is_pack && self.types.mentions(pattern, index)
            })
            .collect();
        let before: Vec<Option<Type>> =
            packs.iter().map(|&index| deduction.found[index].take()).collect();
        let mut gathered = vec![Vec::new(); packs.len()];
        for at in 0..count {
            if !element(self, at, deduction) {
                return false;
            }
            for (elements, &index) in gathered.iter_mut().zip(&packs) {
                elements.push(deduction.found[index].take());
            }
        }
        for ((elements, index), before) in gathered.into_iter().zip(packs).zip(before) {
            let Some(elements) = elements.into_iter().collect() else {
                deduction.found[index] = before;
                continue;
            };
            let pack = self.types.pack(elements);
            if before.is_some_and(|before| before != pack) {
                return false;
            }
            deduction.found[index] = Some(pack);
        }
        true
    }
}
