//! Which instance of a function template a call, or a wanted type, asks for.

mod deduce;
mod ordering;

use super::overload::Given;
use crate::front::Front;
use crate::front::templates::{Heading, Instance};
use crate::source::Span;
use crate::tree::{Expr, FunctionId, NameForm, Node, Overloads};
use crate::types::Type;

impl Front<'_, '_> {
    pub(in crate::front) fn is_template(&self, function: FunctionId) -> bool {
        self.tables.declarations[function].template.is_some()
    }

    /// Whether a template takes its first two arguments as one type, and they are numbers of two.
    pub(super) fn needs_one_type(&self, function: FunctionId, given: &[Type]) -> bool {
        let signature = self.types.signature(self.tables.functions[function].ty);
        match (signature.as_ref().map(|own| &own.parameters[..]), given) {
            (Some(&[x, y]), &[a, b]) => {
                x == y
                    && self.types.is_dependent(x)
                    && a != b
                    && self.types.is_arithmetic(a)
                    && self.types.is_arithmetic(b)
            }
            _ => false,
        }
    }

    fn heading_of(&self, function: FunctionId) -> Option<Heading> {
        Some(self.tables.templates[self.tables.declarations[function].template?].heading.clone())
    }

    /// `function`, or if that is a template, its instance for a call.
    pub(super) fn instance_for_call(
        &mut self,
        function: FunctionId,
        given: Given<'_>,
        span: Span,
    ) -> Option<FunctionId> {
        let Some(heading) = self.heading_of(function) else { return Some(function) };
        let patterns = &self.types.signature(self.tables.functions[function].ty)?.parameters;
        let found =
            self.deduce_from_call(&heading, patterns, given.template_arguments, given.arguments)?;
        let instance = self.function_instance(function, found, span)?;
        self.takes_count(instance, given.arguments.len()).then_some(instance)
    }

    /// The same for a function of the type `wanted`, or for any if there is none.
    pub(super) fn instance_of_type(
        &mut self,
        function: FunctionId,
        wanted: Option<Type>,
        explicit: &[Type],
        span: Span,
    ) -> Option<FunctionId> {
        let Some(heading) = self.heading_of(function) else { return Some(function) };
        let pattern = self.tables.functions[function].ty;
        let found = self.deduce_from_type(&heading, pattern, explicit, wanted)?;
        self.function_instance(function, found, span)
    }

    /// The instance of a conversion template that gives `wanted`.
    pub(super) fn conversion_instance(
        &mut self,
        function: FunctionId,
        wanted: Option<Type>,
        span: Span,
    ) -> Option<FunctionId> {
        let Some(heading) = self.heading_of(function) else { return Some(function) };
        let result = self.types.signature(self.tables.functions[function].ty)?.result;
        let pattern = self.types.referent(result).unwrap_or(result).plain();
        let found = self.deduce_exactly(&heading, &[pattern], &[wanted?.plain()])?;
        self.function_instance(function, found, span)
    }

    /// The function that a name stands for, if its arguments alone leave just one.
    pub(super) fn sole_function(
        &mut self,
        overloads: &Overloads,
        span: Span,
    ) -> Option<FunctionId> {
        let explicit = &overloads.template_arguments;
        let mut found = None;
        for &function in &overloads.functions {
            if self.is_template(function) && explicit.is_empty() {
                return None;
            }
            if let Some(own) = self.instance_of_type(function, None, explicit, span)
                && found.replace(own).is_some()
            {
                return None;
            }
        }
        found
    }

    /// `&name` is a pointer at once, unless its use must still pick among several functions.
    pub(in crate::front) fn address_of_overloads(&mut self, name: Expr) -> Expr {
        let Node::Overloads(overloads) = &name.node else { return name };
        let is_settled = self.unit.is_cplusplus
            && overloads.object.is_none()
            && self.sole_function(overloads, name.span).is_some();
        if is_settled { self.function_address(name, None) } else { name }
    }

    /// The template that can define a function: its own, or one that fits a friend's declaration.
    pub(in crate::front) fn template_behind(&mut self, function: FunctionId) -> Option<Instance> {
        let declaration = &self.tables.declarations[function];
        if declaration.is_specialized {
            return None;
        }
        if declaration.instance_of.is_some() || !declaration.is_friend {
            return declaration.instance_of.clone();
        }
        let mut functions = self.unit.namespaces.clone();
        functions.extend([self.unit.file_scope, self.unit.library_scope]);
        let scopes =
            functions.into_iter().map(|own| self.tables.functions_in(own, declaration.name));
        let mut functions = scopes.into_iter().find(|peers| peers.contains(&function))?;
        functions.retain(|&peer| self.is_template(peer));
        let overloads = Overloads {
            functions,
            object: None,
            form: NameForm::Plain,
            template_arguments: Vec::new(),
        };
        let own = &self.tables.functions[function];
        let instance = self.function_of_type(&overloads, own.ty, own.span)?;
        self.tables.declarations[instance].instance_of.clone()
    }
}
