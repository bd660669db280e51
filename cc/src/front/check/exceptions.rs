//! `throw` and `catch`, as calls of the functions in the library's `std/exception.h`.

use super::convert::Purpose;
use crate::front::items::{Declaration, Declarator, Initializer, Role, Specifiers};
use crate::front::scope::Entity;
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::runtime_types::RuntimeTypeId;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Intrinsic, Node, Stmt};
use crate::types::Type;

impl Declaration {
    pub(super) fn promises_no_exception(&self) -> bool {
        self.is_noexcept.unwrap_or(self.role == Role::Destructor)
    }
}

impl Front<'_, '_> {
    pub(in crate::front) fn mark_noexcept_functions(&mut self) {
        let tables = &mut self.tables;
        for (function, declaration) in tables.functions.iter_mut().zip(&tables.declarations) {
            function.is_noexcept = declaration.promises_no_exception();
        }
    }

    /// False, after an error, in the models of Turbo C++.
    pub(in crate::front) fn allow_in_model(&mut self, feature: &str, span: Span) -> bool {
        self.modern(span, feature);
        if self.model.is_16_bit() {
            self.report
                .error(span, format!("the 16-bit models do not have {feature}"))
                .help("run it with `--model flat`");
        }
        !self.model.is_16_bit()
    }

    /// With no value, it throws the exception that is being handled again.
    pub(in crate::front) fn throw(&mut self, value: Option<Expr>, span: Span) -> Expr {
        let is_broken = value.as_ref().is_some_and(|value| value.ty.is_error());
        if !self.allow_in_model("exceptions", span) || is_broken {
            return Expr::error(span);
        }
        // A function that only throws is not missing its result.
        self.context.returns_value = true;
        let steps = match value {
            Some(value) => self.throw_value(value, span),
            None => self.call_library("__rethrow", Vec::new(), span),
        };
        if steps.ty.is_error() {
            return steps;
        }
        Expr::new(Node::Intrinsic(Intrinsic::Throwing, vec![steps]), Type::VOID, span)
    }

    fn throw_value(&mut self, mut value: Expr, span: Span) -> Expr {
        // An object that the throw ends is moved.
        if let Node::Local(local) = value.node
            && self.types.record(value.ty).is_some()
        {
            value.is_expiring |= local.0 as usize >= self.context.locals_before_try;
        }
        let is_literal =
            self.types.element(value.ty).is_some() && self.literal_bytes(&value).is_some();
        let value = self.value(value);
        let ty = match self.types.pointee(value.ty) {
            Some(character) if is_literal => self.types.pointer_to(character.constant()),
            _ => value.ty.plain(),
        };
        if ty.is_void() {
            return self.error(value.span, "this has no value, so it cannot be thrown");
        }
        if !self.require_complete(ty, value.span) {
            return Expr::error(span);
        }
        let value = self.convert(value, ty, Purpose::Store);
        let destructor =
            self.types.record(ty).and_then(|class| self.tables.classes[class].destructor);
        let arguments = vec![
            self.size_expression(ty, span),
            self.tag_of(ty, span),
            self.untyped_function(destructor, span),
            self.untyped_function(self.text_member(ty), span),
        ];
        let block = self.call_library("__new_thrown", arguments, span);
        self.with_value(block, |this, block| {
            let pointer = this.moved(block.clone(), 0, ty);
            let object = this.deref(pointer, span);
            let build = this.initialize_scalar(object, value);
            let free = this.call_library("__free_thrown", vec![block.clone()], span);
            let mut steps = this.or_undo(vec![build], free);
            steps.push(this.call_library("__throw", vec![block], span));
            Expr::sequence(steps, span)
        })
    }

    fn untyped_function(&mut self, function: Option<FunctionId>, span: Span) -> Expr {
        let untyped = self.types.pointer_to(Type::VOID);
        let pointer = match function {
            Some(function) => self.function_pointer(function, span),
            None => Expr::constant(0, untyped, span),
        };
        self.converted(pointer, untyped)
    }

    /// The `c_str` of a string, so that a message can show one that nothing catches.
    fn text_member(&self, ty: Type) -> Option<FunctionId> {
        let class = self.types.record(ty)?;
        let name = self.workspace.names.find("c_str")?;
        let entry = self.tables.scopes[self.tables.classes[class].scope].names.get(&name)?;
        let Entity::Functions(functions) = &entry.entity else { return None };
        let function = &self.tables.functions[*functions.first()?];
        let character = self.types.pointee(self.types.signature(function.ty)?.result)?;
        (function.is_library && character.plain() == Type::CHAR).then_some(functions[0])
    }

    /// `test ? then : otherwise`, where one branch is a `throw`, has the value of the other.
    pub(super) fn choice_with_throw(&mut self, test: Expr, then: Expr, otherwise: Expr) -> Expr {
        let span = test.span.to(otherwise.span);
        let nothing = Expr::nothing(span);
        let (check, value) = if then.is_throw() {
            (Node::Conditional(test.into(), then.into(), nothing.into()), otherwise)
        } else {
            (Node::Conditional(test.into(), nothing.into(), otherwise.into()), then)
        };
        let value = self.value(value);
        Expr::sequence(vec![Expr::new(check, Type::VOID, span), value], span)
    }

    /// The statements that start a handler, and the type that it catches. With no `parameter`, that
    /// is every type.
    pub(in crate::front) fn begin_handler(
        &mut self,
        parameter: Option<Declarator>,
        span: Span,
        out: &mut Vec<Stmt>,
    ) -> Parsed<Option<RuntimeTypeId>> {
        let untyped = self.types.pointer_to(Type::VOID);
        let from_machine =
            |intrinsic| Expr::new(Node::Intrinsic(intrinsic, Vec::new()), untyped, span);
        let caught = self.keep(from_machine(Intrinsic::Caught), out);
        let thrown = self.keep(from_machine(Intrinsic::Catch), out);
        let outer = self.call_library("__set_handled", vec![thrown], span);
        if outer.ty.is_error() {
            return Ok(None);
        }
        let outer = self.keep(outer, out);
        self.let_new_throw(span);
        out.push(Stmt::Defer(self.call_library("__end_catch", vec![outer], span)));
        let Some(mut parameter) = parameter else { return Ok(None) };

        parameter.ty = self.parameter_type(parameter.ty, parameter.span);
        let ty = self.types.referent(parameter.ty).unwrap_or(parameter.ty).plain();
        if !self.require_complete(ty, parameter.span) {
            return Ok(None);
        }
        let value = if self.types.pointee(ty).is_some() {
            let pointer = self.converted(caught, ty);
            self.keep(pointer, out)
        } else {
            let pointer = self.moved(caught, 0, ty);
            self.deref(pointer, parameter.span)
        };
        if let Some(variable) = self.declare_variable(&Specifiers::default(), parameter, true, out)
        {
            self.define_variable(variable, out, |_| Ok(Initializer::Value(value)))?;
        }
        Ok(Some(self.runtime_type(ty, span)))
    }

    /// The unit that catches `bad_alloc` may not be the one with the `new`.
    fn let_new_throw(&mut self, span: Span) {
        let name = self.symbol("__out_of_memory");
        for function in self.tables.functions_in(self.unit.library_scope, name) {
            self.mark_used(function, span);
        }
    }

    /// Puts a scalar in a hidden variable.
    fn keep(&mut self, value: Expr, out: &mut Vec<Stmt>) -> Expr {
        let span = value.span;
        let local = self.new_local(Symbol::NONE, value.ty, span);
        out.push(Stmt::Expr(self.initialize_scalar(self.local(local, span), value)));
        self.local(local, span)
    }

    /// `earlier` are the types of the handlers before this one.
    pub(in crate::front) fn warn_of_hidden_handler(
        &mut self,
        ty: RuntimeTypeId,
        earlier: impl Iterator<Item = RuntimeTypeId>,
        span: Span,
    ) {
        let types = &self.tables.runtime_types.all;
        let parts = &types[ty].parts;
        let public = parts.first().map_or(&[][..], |whole| &whole.public_parts);
        let mut catchers = earlier
            .filter(|&other| other == ty || public.iter().any(|&part| parts[part].ty == other));
        if let Some(catcher) = catchers.next() {
            let message = format!(
                "this handler never runs: the one for `{}` above it catches `{}` too",
                types[catcher].name, types[ty].name
            );
            self.report.warning(span, message).help("put the handler of a derived class first");
        }
    }
}
