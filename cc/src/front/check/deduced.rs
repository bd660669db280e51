//! `auto`: the types of variables and results that come from their values.

use crate::front::Front;
use crate::front::items::Initializer;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Node};
use crate::types::{Kind, Ref, Signature, Type};

impl Front<'_, '_> {
    /// Whether a type is `auto`, or is made from it.
    pub(in crate::front) fn has_auto(&self, ty: Type) -> bool {
        match self.types.kind(ty) {
            Kind::Auto | Kind::DecltypeAuto | Kind::Template(..) => true,
            Kind::Pointer(inner, _) | Kind::Reference(inner, _) | Kind::Array(inner, _) => {
                self.has_auto(inner)
            }
            _ => false,
        }
    }

    /// What `declared` becomes for this value. `None` if the value has not its shape.
    pub(in crate::front) fn deduced_type(&mut self, declared: Type, value: &Expr) -> Option<Type> {
        match self.types.kind(declared) {
            _ if value.ty.is_error() => Some(Type::ERROR),
            _ if value.ty == Type::BRACES => None,
            Kind::DecltypeAuto => Some(self.declared_type(value)),
            Kind::Reference(Type::AUTO, Ref::Rvalue) if !value.is_rvalue() => {
                Some(self.types.reference_to(value.ty, Ref::Lvalue))
            }
            Kind::Reference(inner, kind) => {
                let referent = self.matched(inner, value.ty)?;
                (!referent.is_void()).then(|| self.types.reference_to(referent, kind))
            }
            _ => {
                let ty = match value.node {
                    Node::Overloads(_) => self.function_address(value.clone(), None).ty,
                    _ => self.argument_type(value),
                };
                self.matched(declared, ty)
            }
        }
    }

    fn matched(&mut self, pattern: Type, actual: Type) -> Option<Type> {
        let ty = match (self.types.kind(pattern), self.types.kind(actual)) {
            (Kind::Auto, _) => actual,
            (Kind::Pointer(pattern, _), Kind::Pointer(pointee, reach)) => {
                let pointee = self.matched(pattern, pointee)?;
                let pointer = self.types.intern(Kind::Pointer(pointee, reach));
                self.types.qualified(pointer, actual.is_const)
            }
            _ => return None,
        };
        Some(self.types.qualified(ty, pattern.is_const))
    }

    /// Like [`deduced_type`](Self::deduced_type), but it reports a failure.
    pub(in crate::front) fn required_type(&mut self, declared: Type, value: &Expr) -> Type {
        if let Some(ty) = self.deduced_type(declared, value) {
            return ty;
        }
        let message = if value.ty == Type::BRACES {
            "`auto` cannot tell a type from this list: write the type".to_owned()
        } else {
            format!("`{}` does not suit a `{}`", self.describe(declared), self.describe(value.ty))
        };
        self.error(value.span, message).ty
    }

    /// The type of an `auto` variable.
    pub(in crate::front) fn variable_type(
        &mut self,
        declared: Type,
        initializer: &mut Initializer,
        span: Span,
    ) -> Type {
        if let Kind::Template(template, _) = self.types.kind(declared) {
            let ty = self.guided_type(template, initializer, span);
            return self.types.qualified(ty, declared.is_const);
        }
        match initializer {
            Initializer::Value(value) => self.required_type(declared, value),
            Initializer::Arguments(arguments, _) if arguments.len() == 1 => {
                self.required_type(declared, &arguments[0])
            }
            Initializer::List(items, span) => {
                let list = self.braces(items.clone(), *span);
                let Node::Braces(elements) = &list.node else { return Type::ERROR };
                let Some(element) = self.common_element(elements) else {
                    return self.required_type(declared, &list);
                };
                let ty = self.library_instance("initializer_list", vec![element], *span);
                self.required_type(declared, &Expr { ty, ..Expr::nothing(*span) })
            }
            _ => self.error(span, "`auto` takes its type from one value, as in `auto n = 0;`").ty,
        }
    }

    /// What `decltype` gives for an expression that is not just the name of a member.
    pub(in crate::front) fn declared_type(&mut self, expr: &Expr) -> Type {
        if !expr.is_parenthesized {
            match &expr.node {
                Node::Local(_) | Node::Global(_) | Node::Overloads(_) => return expr.ty,
                Node::Member(..) | Node::BitField(..) => return expr.ty,
                Node::Deref(pointer) if pointer.span == expr.span => {
                    if let Node::Local(local) = pointer.node
                        && let Some(&declared) = self.context.declared_types.get(&local)
                    {
                        return declared;
                    }
                }
                _ => {}
            }
        }
        match (expr.is_rvalue(), expr.is_place()) {
            _ if expr.ty.is_error() || expr.ty.is_void() => expr.ty,
            (false, _) => self.types.reference_to(expr.ty, Ref::Lvalue),
            (true, true) => self.types.reference_to(expr.ty, Ref::Rvalue),
            (true, false) if self.types.record(expr.ty).is_some() => expr.ty,
            (true, false) => expr.ty.plain(),
        }
    }

    pub(in crate::front) fn has_auto_result(&self, function: FunctionId) -> bool {
        let signature = self.types.signature(self.tables.functions[function].ty);
        signature.is_some_and(|signature| self.has_auto(signature.result))
    }

    pub(super) fn set_result(&mut self, function: FunctionId, result: Type) {
        if let Some(signature) = self.types.signature(self.tables.functions[function].ty) {
            self.tables.functions[function].ty =
                self.types.function(Signature { result, ..(*signature).clone() });
        }
    }

    /// At a `return`, gives an `auto` function its result, or checks that it is the same as before.
    pub(super) fn deduce_from_return(&mut self, value: Option<&Expr>, span: Span) {
        let (Some(function), Some(declared)) = (self.context.function, self.context.auto_result)
        else {
            return;
        };
        let ty = match value {
            Some(value) if !value.ty.is_void() => self.required_type(declared, value),
            _ => Type::VOID,
        };
        let Some(signature) = self.types.signature(self.tables.functions[function].ty) else {
            return;
        };
        let known = signature.result;
        if !self.has_auto(known) {
            if known.plain() != ty.plain() && !known.is_error() && !ty.is_error() {
                let [known, ty] = [known, ty].map(|ty| self.describe(ty));
                self.report
                    .error(
                        span,
                        format!("this returns `{ty}`, but an earlier `return` gave `{known}`"),
                    )
                    .help(format!("name the result after the parameters, as in `-> {known}`"));
            }
            return;
        }
        self.set_result(function, ty.plain());
        if self.types.record(ty).is_some()
            && let Some(pointer) = self.context.spare_result
        {
            let ty = self.types.pointer_to(ty.plain());
            self.context.locals[pointer].ty = ty;
            self.context.parameters.insert(0, (pointer, ty));
        }
    }

    /// Reads the body of an `auto` function now, since a use of it needs its result.
    pub(in crate::front) fn require_result(&mut self, function: FunctionId, span: Span) {
        if !self.has_auto_result(function) {
            return;
        }
        self.finish_function(function);
        if self.has_auto_result(function) {
            let name = &self.tables.functions[function].full_name;
            self.report
                .error(
                    span,
                    format!("`{name}` is used before a `return` has shown its result's type"),
                )
                .help(
                    "write that type in place of `auto`, or after the parameters, as in `-> int`",
                );
            self.set_result(function, Type::ERROR);
        }
    }
}
