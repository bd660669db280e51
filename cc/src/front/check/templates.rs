//! Function templates: deducing their arguments, and making their instances.

use super::overload::Given;
use crate::front::Front;
use crate::front::model::{Declarator, Pattern, Template};
use crate::source::Span;
use crate::tree::{Expr, FunctionId};
use crate::types::{Kind, Type};

impl Front<'_, '_> {
    /// Whether a type names a parameter of the function template that is being declared.
    pub(in crate::front) fn is_dependent(&self, ty: Type) -> bool {
        match self.types.kind(ty) {
            Kind::Parameter(_) | Kind::Dependent(..) => true,
            Kind::Pointer(inner, _) | Kind::Reference(inner) | Kind::Array(inner, _) => {
                self.is_dependent(inner)
            }
            _ => false,
        }
    }

    pub(in crate::front) fn declare_function_template(
        &mut self,
        declarator: &Declarator,
        pattern: Pattern,
        is_defined: bool,
    ) {
        let Declarator { name, ty, span, .. } = *declarator;
        let functions = self.functions_in(self.scope, name);
        let same = functions
            .iter()
            .find_map(|&it| self.declarations[it].template.filter(|_| self.functions[it].ty == ty));
        if let Some(template) = same {
            if is_defined {
                (self.templates[template].pattern, self.templates[template].is_defined) =
                    (pattern, true);
            }
            return;
        }
        let (members, classes, instances) = Default::default();
        self.templates.push(Template {
            name,
            pattern,
            is_defined,
            members,
            classes,
            functions: instances,
        });
        let function = self.new_free_function(name, ty, span, true);
        self.declarations[function].template = Some(self.templates.len() - 1);
        self.declarations[function].defaults =
            declarator.parameters.iter().map(|it| it.default).collect();
        self.add_overload(self.scope, function);
    }

    /// Matches a parameter's type against an argument's. False if they contradict what is `found`.
    fn deduce(&self, pattern: Type, actual: Type, found: &mut [Option<Type>]) -> bool {
        match (self.types.kind(pattern), self.types.kind(actual)) {
            (Kind::Parameter(index), _) => {
                let actual = if pattern.is_const { actual.plain() } else { actual };
                found
                    .get_mut(index)
                    .is_some_and(|slot| slot.get_or_insert(actual).plain() == actual.plain())
            }
            (Kind::Pointer(a, _), Kind::Pointer(b, _))
            | (Kind::Array(a, _), Kind::Array(b, _))
            | (Kind::Reference(a), Kind::Reference(b)) => self.deduce(a, b, found),
            (Kind::Function(_), Kind::Function(_)) => {
                let Some((a, b)) = self.types.signature(pattern).zip(self.types.signature(actual))
                else {
                    return false;
                };
                let mut pairs =
                    a.parameters.iter().zip(&b.parameters).chain([(&a.result, &b.result)]);
                pairs.all(|(&a, &b)| !self.is_dependent(a) || self.deduce(a, b, found))
            }
            (Kind::Dependent(template, _), Kind::Record(class)) => {
                match &self.classes[class].instance_of {
                    Some((own, arguments)) if *own == template => {
                        let patterns = self
                            .types
                            .signature(pattern)
                            .map(|it| it.parameters.clone())
                            .unwrap_or_default();
                        patterns.iter().zip(arguments).all(|(&a, &b)| self.deduce(a, b, found))
                    }
                    _ => self.classes[class]
                        .bases
                        .iter()
                        .any(|base| self.deduce(pattern, self.classes[base.record].ty, found)),
                }
            }
            _ => !self.is_dependent(pattern),
        }
    }

    /// Deduces a template's arguments from the types of a call's arguments.
    fn deduced(
        &self,
        function: FunctionId,
        actual: &[Type],
        explicit: &[Type],
    ) -> Option<(usize, Vec<Type>)> {
        let template = self.declarations[function].template?;
        let mut found = vec![None; self.templates[template].pattern.parameters.len()];
        let signature = self.types.signature(self.functions[function].ty)?;
        let bare = |ty| self.types.referent(ty).unwrap_or(ty);
        let mut pairs = signature.parameters.iter().zip(actual);
        let agree =
            pairs.all(|(&pattern, &actual)| self.deduce(bare(pattern), bare(actual), &mut found));
        if !agree && explicit.is_empty() {
            return None;
        }
        found.iter_mut().zip(explicit).for_each(|(slot, &ty)| *slot = Some(ty));
        Some((template, found.into_iter().collect::<Option<_>>()?))
    }

    /// `function`, or if that is a template, its instance for a call.
    pub(super) fn instance_for_call(
        &mut self,
        function: FunctionId,
        given: Given<'_>,
        span: Span,
    ) -> Option<FunctionId> {
        if self.declarations[function].template.is_none() {
            return Some(function);
        }
        let signature = self.types.signature(self.functions[function].ty)?;
        let actual = |(argument, &parameter): (&Expr, &Type)| match self.types.referent(parameter) {
            Some(_) => argument.ty,
            None => self.value_type(argument),
        };
        let actual: Vec<Type> =
            given.arguments.iter().zip(&signature.parameters).map(actual).collect();
        self.instance_for_types(function, &actual, given.template_arguments, span)
    }

    pub(in crate::front) fn instance_for_types(
        &mut self,
        function: FunctionId,
        actual: &[Type],
        explicit: &[Type],
        span: Span,
    ) -> Option<FunctionId> {
        if self.declarations[function].template.is_none() {
            return Some(function);
        }
        let (template, arguments) = self.deduced(function, actual, explicit)?;
        if let Some(&(_, known)) =
            self.templates[template].functions.iter().find(|(known, _)| *known == arguments)
        {
            return Some(known);
        }
        self.count_instance(span);
        let pattern = self.templates[template].pattern.clone();
        let (declarator, _) = self.function_header(&pattern, &arguments).ok()?;
        let instance = self.in_scope(pattern.start.scope, |this| {
            this.new_free_function(declarator.name, declarator.ty, declarator.span, true)
        });
        self.declarations[instance].defaults =
            declarator.parameters.iter().map(|it| it.default).collect();
        self.declarations[instance].instance_of = Some((template, arguments.clone()));
        self.templates[template].functions.push((arguments, instance));
        Some(instance)
    }

    /// The template that can define a function: its own, or one that fits a friend's declaration.
    pub(in crate::front) fn template_behind(
        &mut self,
        function: FunctionId,
    ) -> Option<(usize, Vec<Type>)> {
        let declaration = &self.declarations[function];
        if declaration.instance_of.is_some()
            || declaration.class.is_some()
            || self.functions[function].is_library
        {
            return declaration.instance_of.clone();
        }
        let signature = self.types.signature(self.functions[function].ty)?;
        self.free_functions(declaration.name)
            .into_iter()
            .find_map(|other| self.deduced(other, &signature.parameters, &[]))
    }
}
