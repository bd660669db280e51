//! Setting up the parameters and the scope of a function's body.

use crate::front::items::{Context, Declaration, Declarator, Extent, Linkage, Parameter, Role};
use crate::front::scope::{Entity, ScopeKind};
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Body, Expr, Function, FunctionId, LocalId, Stmt};
use crate::types::{Kind, Ref, Signature, Type, key_of};

impl Front<'_, '_> {
    /// Gives a function its parameters, and the statements that `body` adds.
    pub(in crate::front) fn build_function(
        &mut self,
        function: FunctionId,
        parameters: &[Parameter],
        body: impl FnOnce(&mut Self, &mut Vec<Stmt>) -> Parsed<()>,
    ) -> Parsed<()> {
        let Function { link_name, is_inline, .. } = &self.tables.functions[function];
        let shared_key = link_name.as_ref().filter(|_| *is_inline).map(key_of);
        let outer = std::mem::replace(
            &mut self.context,
            Context { function: Some(function), shared_key, ..Context::default() },
        );
        let mut statements = Vec::new();
        let result = self.in_new_scope(ScopeKind::Block, |this| {
            this.declare_parameters(function, parameters, &mut statements);
            this.await_result(function);
            this.declare_captures(function, &mut statements);
            this.size_rows(parameters, &mut statements)?;
            body(this, &mut statements)
        });
        if self.has_auto_result(function) {
            self.set_result(function, if result.is_ok() { Type::VOID } else { Type::ERROR });
        }
        self.refuse_undefined_labels();
        self.elide_returned_copy(&mut statements);
        let Context {
            locals,
            parameters,
            this,
            closing_brace,
            label_count,
            exposes_frame,
            returns_value,
            ..
        } = std::mem::replace(&mut self.context, outer);
        let statement = Stmt::Block { statements, frees_slots: true };
        let mut body =
            Body { locals, parameters, this, statement, closing_brace, label_count, exposes_frame };
        self.trace_unset_variables(&mut body);
        self.lint_body(function, &body.statement);
        self.tables.declarations[function].never_returns_value = !returns_value && !exposes_frame;
        self.tables.functions[function].body = Some(body);
        result
    }

    /// The key of a type or a static that is declared here, if other units may declare it too.
    pub(super) fn next_shared_key(&mut self, span: Span) -> Option<u64> {
        self.context.local_names += 1;
        self.context.shared_key.map(|key| key_of((key, span.start, self.context.local_names)))
    }

    /// Prepares for a result whose type a `return` will show.
    fn await_result(&mut self, function: FunctionId) {
        let Function { ty, span, .. } = self.tables.functions[function];
        if let Some(signature) = self.types.signature(ty).filter(|_| self.has_auto_result(function))
        {
            let pointer = self.types.pointer_to(Type::VOID);
            self.context.auto_result = Some(signature.result);
            self.context.spare_result = Some(self.new_local(Symbol::NONE, pointer, span));
        }
    }

    fn hidden_parameter(&mut self, ty: Type, span: Span) -> LocalId {
        let local = self.new_local(Symbol::NONE, ty, span);
        self.context.parameters.push((local, ty));
        local
    }

    fn declare_parameters(
        &mut self,
        function: FunctionId,
        parameters: &[Parameter],
        out: &mut Vec<Stmt>,
    ) {
        let span = self.tables.functions[function].span;
        let Declaration { class, role, .. } = &self.tables.declarations[function];
        let class = *class;
        let role = *role;
        let Some(signature) = self.types.signature(self.tables.functions[function].ty) else {
            return;
        };
        if self.types.record(signature.result).is_some()
            && self.require_complete(signature.result, span)
        {
            let pointer = self.types.pointer_to(signature.result.plain());
            self.hidden_parameter(pointer, span);
        }
        if let Some(class) = class.filter(|_| role != Role::Plain) {
            let object = self.types.qualified(self.tables.classes[class].ty, signature.is_const);
            let pointer = self.types.pointer_to(object);
            self.context.this = Some(self.hidden_parameter(pointer, span));
            if matches!(role, Role::Constructor | Role::Destructor)
                && self.whole_flag(class, Extent::Whole, span).is_some()
            {
                self.context.is_whole = Some(self.hidden_parameter(Type::INT, span));
            }
        }
        self.bind_packs(self.scope, &self.tables.declarations[function].packs.clone());
        for (index, parameter) in parameters.iter().enumerate() {
            let ty = if self.tables.functions[function].is_interrupt {
                Type::WORD
            } else {
                parameter.ty
            };
            let by_address =
                self.require_complete(ty, parameter.span) && self.passes_by_address(ty);
            let held = if by_address { self.types.reference_to(ty, Ref::Lvalue) } else { ty };
            let local = self.new_local(parameter.name, held, parameter.span);
            if by_address {
                self.context.declared_types.insert(local, ty);
            }
            self.context.locals[local].wants_register = parameter.wants_register;
            let passed = match signature.parameters.get(index) {
                _ if by_address => self.types.stored(held),
                Some(&declared) => self.types.stored(declared),
                None if ty.plain() == Type::FLOAT => Type::DOUBLE,
                None => self.promoted_type(ty),
            };
            self.require_complete(passed, parameter.span);
            self.context.parameters.push((local, passed));
            let place = self.local(local, parameter.span);
            let is_reference = self.types.referent(held).is_some();
            out.extend(self.destroy(place.clone()).map(Stmt::Defer));
            let entity = Entity::Variable { place, is_reference, function: Some(function) };
            self.bind_new(self.scope, parameter.name, entity, parameter.span);
        }
    }

    /// For a parameter such as `int cells[n][n]`, works out the sizes of the rows on entry, and
    /// gives it its full type.
    fn size_rows(&mut self, parameters: &[Parameter], out: &mut Vec<Stmt>) -> Parsed<()> {
        let first = self.context.parameters.len().saturating_sub(parameters.len());
        for (index, parameter) in parameters.iter().enumerate() {
            let row = self.types.pointee(parameter.ty).map(|row| self.types.kind(row));
            if !matches!(row, Some(Kind::VariableArray(..))) {
                continue;
            }
            let Declarator { ty, sizes, span, .. } = self.parameter_again(parameter)?;
            self.declare_sizes(sizes, span, out);
            let ty = self.parameter_type(ty, span);
            let place = Expr { ty, ..self.local(self.context.parameters[first + index].0, span) };
            self.bind(
                self.scope,
                parameter.name,
                Entity::Variable { place, is_reference: false, function: self.context.function },
                span,
            );
        }
        Ok(())
    }

    /// Makes a nameless function with no parameters, such as the one that constructs a global.
    pub(in crate::front) fn hidden_function(
        &mut self,
        full_name: String,
        span: Span,
        body: impl FnOnce(&mut Self, &mut Vec<Stmt>) -> Parsed<()>,
    ) -> Parsed<FunctionId> {
        let ty = self.types.function(Signature::new(Type::VOID, Vec::new()));
        let function = self.new_function(
            full_name,
            ty,
            span,
            Linkage::Internal,
            Declaration { is_defined: true, ..Declaration::default() },
        );
        self.build_function(function, &[], body).map(|()| function)
    }
}
