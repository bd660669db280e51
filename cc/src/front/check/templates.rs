//! Function templates: deducing their arguments, and making their instances.

use super::overload::Given;
use crate::front::Front;
use crate::front::items::{Declarator, Instance, Linkage, Pattern, Template};
use crate::model::Model;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, NameForm, Overloads};
use crate::types::{Kind, TemplateId, Type};

/// How closely an argument must match the pattern of its parameter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Matching {
    Exact,
    /// Whether it converts is checked afterwards, on the instance.
    Convertible,
}

impl Front<'_, '_> {
    /// Whether a type names a parameter of the function template that is being declared.
    pub(in crate::front) fn is_dependent(&self, ty: Type) -> bool {
        match self.types.kind(ty) {
            Kind::Parameter(_) | Kind::Dependent(..) => true,
            Kind::Pointer(inner, _) | Kind::Reference(inner, _) | Kind::Array(inner, _) => {
                self.is_dependent(inner)
            }
            Kind::Function(_) => {
                self.inner_types(ty).into_iter().any(|inner| self.is_dependent(inner))
            }
            _ => false,
        }
    }

    /// The parameters and the result of a function, or the arguments of a dependent class.
    fn inner_types(&self, ty: Type) -> Vec<Type> {
        let Some(signature) = self.types.signature(ty) else { return Vec::new() };
        signature.parameters.iter().copied().chain([signature.result]).collect()
    }

    pub(in crate::front) fn declare_function_template(
        &mut self,
        declarator: &Declarator,
        pattern: Pattern,
        is_defined: bool,
    ) {
        let Declarator { name, ty, span, .. } = *declarator;
        let functions = self.tables.functions_in(self.scope, name);
        let same = functions.iter().find_map(|&other| {
            let template = self.tables.declarations[other].template?;
            (self.tables.functions[other].ty == ty).then_some((other, template))
        });
        if let Some((function, template)) = same {
            self.refuse_volatile_overload(function, declarator);
            if is_defined {
                self.tables.templates[template].pattern = pattern;
                self.tables.templates[template].is_defined = true;
            }
            return;
        }
        let start = pattern.start.position;
        let template =
            Template { function_type: Some(ty), ..Template::new(name, pattern, is_defined) };
        let template = TemplateId::push(&mut self.tables.templates, template);
        let function = self.new_free_function(name, ty, span, Linkage::Internal);
        self.tables.declarations[function].template = Some(template);
        self.tables.declarations[function].defaults =
            declarator.parameters.iter().map(|parameter| parameter.default).collect();
        self.refuse_volatile_overload(function, declarator);
        self.add_overload(self.scope, function);
        // Its own body can call it.
        let visible_from = &mut self.tables.declarations[function].visible_from;
        *visible_from = start.min(*visible_from);
    }

    /// Matches a parameter's type against an argument's. False if they contradict what is `found`.
    fn deduce(
        &self,
        pattern: Type,
        actual: Type,
        matching: Matching,
        found: &mut [Option<Type>],
    ) -> bool {
        let is_exact = matching == Matching::Exact;
        let deduce_all = |patterns: &[Type], actuals: &[Type], found: &mut [Option<Type>]| {
            patterns.iter().zip(actuals).all(|(&a, &b)| self.deduce(a, b, matching, found))
        };
        match (self.types.kind(pattern), self.types.kind(actual)) {
            _ if is_exact && pattern.is_const && !actual.is_const => false,
            (Kind::Parameter(index), _) => {
                let actual = if pattern.is_const { actual.plain() } else { actual };
                let Some(slot) = found.get_mut(index) else { return false };
                let known = *slot.get_or_insert(actual);
                // Visual C++ and Turbo C++ overlook a `const` that only one argument has.
                known == actual
                    || (!is_exact && self.model != Model::Unix && known.plain() == actual.plain())
            }
            _ if is_exact && pattern.is_const != actual.is_const => false,
            _ if !self.is_dependent(pattern) => !is_exact || pattern == actual,
            (Kind::Pointer(a, _), Kind::Pointer(b, _))
            | (Kind::Array(a, _), Kind::Array(b, _))
            | (Kind::Reference(a, _), Kind::Reference(b, _)) => self.deduce(a, b, matching, found),
            (Kind::Dependent(a, _), Kind::Dependent(b, _)) if a != b => false,
            (Kind::Function(_), Kind::Function(_)) | (Kind::Dependent(..), Kind::Dependent(..)) => {
                let [patterns, actuals] = [pattern, actual].map(|ty| self.inner_types(ty));
                patterns.len() == actuals.len() && deduce_all(&patterns, &actuals, found)
            }
            (Kind::Dependent(template, _), Kind::Record(class)) => {
                match &self.tables.classes[class].instance_of {
                    Some(Instance { template: own, arguments }) if *own == template => {
                        deduce_all(&self.inner_types(pattern), arguments, found)
                    }
                    _ if is_exact => false,
                    _ => self.tables.classes[class].bases.iter().any(|base| {
                        self.deduce(pattern, self.tables.classes[base.record].ty, matching, found)
                    }),
                }
            }
            _ => false,
        }
    }

    /// The first `count` parameters of a function template.
    fn parameter_patterns(&self, template: TemplateId, count: usize) -> Vec<Type> {
        let signature =
            self.tables.templates[template].function_type.and_then(|ty| self.types.signature(ty));
        signature.map_or(Vec::new(), |signature| {
            signature.parameters.iter().copied().take(count).collect()
        })
    }

    /// Whether `general` would take the first `count` parameters of `special` as they are.
    fn covers(&self, general: TemplateId, special: TemplateId, count: usize) -> bool {
        let mut found = vec![None; self.tables.templates[general].pattern.parameters.len()];
        let bare = |ty| self.types.referent(ty).unwrap_or(ty).plain();
        let patterns = self.parameter_patterns(general, count).into_iter().map(bare);
        let actuals = self.parameter_patterns(special, count).into_iter().map(bare);
        patterns.zip(actuals).all(|(pattern, actual)| {
            !(self.is_dependent(pattern) || self.is_dependent(actual))
                || self.deduce(pattern, actual, Matching::Exact, &mut found)
        })
    }

    /// C++'s partial ordering of two function templates, for a call with `count` arguments: whether
    /// `b` takes all that `a` does, and more.
    pub(super) fn is_more_special(&self, a: TemplateId, b: TemplateId, count: usize) -> bool {
        if !self.covers(b, a, count) {
            return false;
        }
        if !self.covers(a, b, count) {
            return true;
        }
        let adds_const = |a, b| {
            let mut pairs = self
                .parameter_patterns(a, count)
                .into_iter()
                .zip(self.parameter_patterns(b, count));
            pairs.any(|(a, b)| {
                let referents = self.types.referent(a).zip(self.types.referent(b));
                referents.is_some_and(|(a, b)| a.is_const && !b.is_const)
            })
        };
        adds_const(a, b) && !adds_const(b, a)
    }

    /// Deduces a template's arguments from the types of a call's arguments.
    fn deduced(
        &self,
        function: FunctionId,
        actual: &[Type],
        explicit: &[Type],
    ) -> Option<Instance> {
        let template = self.tables.declarations[function].template?;
        let mut found = vec![None; self.tables.templates[template].pattern.parameters.len()];
        let signature = self.types.signature(self.tables.functions[function].ty)?;
        let bare = |ty| self.types.referent(ty).unwrap_or(ty);
        let mut pairs = signature.parameters.iter().zip(actual);
        let agree = pairs.all(|(&pattern, &actual)| {
            self.deduce(bare(pattern), bare(actual), Matching::Convertible, &mut found)
        });
        if !agree && explicit.is_empty() {
            return None;
        }
        for (slot, &ty) in found.iter_mut().zip(explicit) {
            *slot = Some(ty);
        }
        Some(Instance { template, arguments: found.into_iter().collect::<Option<_>>()? })
    }

    /// `function`, or if that is a template, its instance for a call.
    pub(super) fn instance_for_call(
        &mut self,
        function: FunctionId,
        given: Given<'_>,
        span: Span,
    ) -> Option<FunctionId> {
        if self.tables.declarations[function].template.is_none() {
            return Some(function);
        }
        let signature = self.types.signature(self.tables.functions[function].ty)?;
        let actual = |(argument, &parameter): (&Expr, &Type)| match self.types.referent(parameter) {
            Some(_) => argument.ty,
            None => self.argument_type(argument),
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
        if self.tables.declarations[function].template.is_none() {
            return Some(function);
        }
        let Instance { template, arguments } = self.deduced(function, actual, explicit)?;
        if let Some(&known) = self.tables.templates[template].functions.get(&arguments) {
            return Some(known);
        }
        self.count_instance(span);
        let pattern = self.tables.templates[template].pattern.clone();
        let (declarator, _) = self.function_header(&pattern, &arguments).ok()?;
        let instance = self.in_scope(pattern.start.scope, |this| {
            this.new_free_function(
                declarator.name,
                declarator.ty,
                declarator.span,
                Linkage::Internal,
            )
        });
        self.tables.declarations[instance].defaults =
            declarator.parameters.iter().map(|parameter| parameter.default).collect();
        self.tables.declarations[instance].instance_of =
            Some(Instance { template, arguments: arguments.clone() });
        self.tables.templates[template].functions.insert(arguments, instance);
        Some(instance)
    }

    /// The instance that a declaration after `template <>` replaces.
    pub(in crate::front) fn specialized_function(
        &mut self,
        declarator: &Declarator,
    ) -> Option<FunctionId> {
        let mut functions = self.free_functions(declarator.name);
        functions.retain(|&function| self.tables.declarations[function].template.is_some());
        let template_arguments = declarator.template_arguments.clone();
        let overloads =
            Overloads { functions, object: None, form: NameForm::Plain, template_arguments };
        self.function_of_type(&overloads, declarator.ty, declarator.span)
    }

    /// The template that can define a function: its own, or one that fits a friend's declaration.
    pub(in crate::front) fn template_behind(&mut self, function: FunctionId) -> Option<Instance> {
        let declaration = &self.tables.declarations[function];
        if declaration.instance_of.is_some()
            || declaration.class.is_some()
            || self.tables.functions[function].is_library
        {
            return declaration.instance_of.clone();
        }
        let signature = self.types.signature(self.tables.functions[function].ty)?;
        let mut found: Option<Instance> = None;
        for other in self.free_functions(declaration.name) {
            if let Some(next) = self.deduced(other, &signature.parameters, &[])
                && self.takes_count(other, signature.parameters.len())
                && found.as_ref().is_none_or(|held| {
                    self.is_more_special(next.template, held.template, signature.parameters.len())
                })
            {
                found = Some(next);
            }
        }
        found
    }
}
