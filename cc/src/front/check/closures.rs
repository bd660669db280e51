//! What a lambda becomes: a class with a field for each capture, and an `operator()`.

use super::undoing::commit;
use crate::front::items::{
    Bookmark, Capture, Closure, Field, Initializer, ParameterList, Pending, Role, THIS_CAPTURE,
};
use crate::front::scope::{Entity, ScopeId, ScopeKind};
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::preprocess::LayoutOptions;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Node, Stmt};
use crate::types::{RecordId, Signature, Type};

impl Front<'_, '_> {
    pub(in crate::front) fn new_closure_class(&mut self, span: Span) -> RecordId {
        let key = self.next_shared_key(span);
        let name = format!("lambda#{}", self.context.local_names);
        let class = self.new_class(Symbol::NONE, name, span, self.scope, false);
        if let Some(key) = key {
            self.set_class_key(class, key);
        }
        self.tables.classes[class].is_begun = true;
        self.tables.closures.insert(class, Closure::default());
        class
    }

    /// The one function of a lambda that is no template.
    pub(super) fn plain_lambda(&self, ty: Type) -> Option<FunctionId> {
        let closure = self.tables.closures.get(&self.types.record(ty)?)?;
        closure
            .instances
            .first()
            .map(|&(_, function)| function)
            .filter(|_| closure.generic.is_none())
    }

    pub(super) fn is_closure(&self, ty: Type) -> bool {
        self.types.record(ty).is_some_and(|class| self.tables.closures.contains_key(&class))
    }

    /// At a `return` of a lambda, warns if that refers to a variable of this function.
    pub(super) fn warn_of_escaping_capture(&mut self, result: &Expr) {
        let Node::Build(_, steps) = &result.node else { return };
        let Node::Sequence(steps) = &steps.node else { return };
        if !self.is_closure(result.ty) {
            return;
        }
        for step in steps {
            if let Node::Initialize(_, value) = &step.node
                && let Node::AddressOf(place) = &value.unconverted().node
                && let Node::Local(local) = place.node
            {
                let name = self.name(self.context.locals[local].name).to_owned();
                let message = format!(
                    "this lambda refers to `{name}`, which is gone once the function returns"
                );
                let advice = format!("capture a copy, with `[{name}]` or `[=]`");
                self.report.warning(result.span, message).help(advice);
            }
        }
    }

    /// Lays the class out, and gives the object that holds the captures.
    pub(in crate::front) fn close_over(
        &mut self,
        class: RecordId,
        captures: Vec<Capture>,
        span: Span,
    ) -> Expr {
        let mut values = Vec::new();
        for Capture { name, ty, value } in captures {
            let ty = if self.require_complete(ty, value.span) { ty } else { Type::ERROR };
            // The sizes of a variable-length array go before it, in fields with no name.
            for size in self.variable_sizes(ty, span) {
                self.tables.classes[class].fields.push(Field::plain(Symbol::NONE, size.ty, span));
                values.push(size);
            }
            self.tables.classes[class].fields.push(Field::plain(name, ty, value.span));
            values.push(value);
        }
        self.in_scope(self.tables.classes[class].scope, |this| {
            this.complete_class(class, LayoutOptions::default(), Default::default());
        });
        self.build(self.tables.classes[class].ty, span, |this, object| {
            let mut steps = Vec::new();
            for (index, value) in values.into_iter().enumerate() {
                let place = this.field_of(object.clone(), class, index);
                let ty = this.tables.classes[class].fields[index].ty;
                let undo = this.undo_building(&place);
                if this.types.element(ty).is_some() {
                    steps.push(this.copy_array(place, value));
                } else {
                    steps.extend(this.initialization(place, ty, Initializer::Value(value)).1);
                }
                steps.extend(undo);
            }
            commit(&mut steps, 0);
            Expr::steps(steps, span)
        })
    }

    /// Makes the `operator()` that takes `parameters`, and reads its body. With nothing captured it
    /// is static, so that a pointer to a function can hold it.
    pub(in crate::front) fn closure_function(
        &mut self,
        class: RecordId,
        ParameterList { parameters, packs }: ParameterList,
        scope: ScopeId,
        deduced: Vec<Option<Type>>,
    ) -> Parsed<FunctionId> {
        self.bind_packs(scope, &packs);
        let Closure { is_mutable, result, body, .. } = self.tables.closures[&class];
        let at = |position| Bookmark { position, scope };
        let result = match result {
            Some(position) => {
                self.revisit(at(position), |this| this.trailing_result(&parameters))?
            }
            None => Type::AUTO,
        };
        let is_static = self.tables.classes[class].fields.is_empty();
        let types: Vec<Type> = parameters.iter().map(|parameter| parameter.ty.plain()).collect();
        let signature =
            Signature { is_const: !is_mutable && !is_static, ..Signature::new(result, types) };
        let ty = self.types.function(signature);
        let name = self.symbol("operator()");
        let role = if is_static { Role::Plain } else { Role::Method };
        let span = self.types.records[class].span;
        let function = self.add_method(class, name, role, ty, span);
        self.tables.functions[function].full_name = "lambda".to_owned();
        self.tables.functions[function].is_inline = true;
        let declaration = &mut self.tables.declarations[function];
        declaration.is_defined = true;
        declaration.defaults = parameters.iter().map(|parameter| parameter.default).collect();
        self.tables.closures.entry(class).or_default().instances.push((deduced, function));
        if self.tables.closures[&class].generic.is_some() && !self.has_auto(result) {
            self.tables.declarations[function].pending =
                Some(Pending::Source(at(body), parameters));
            return Ok(function);
        }
        let was_unevaluated = std::mem::take(&mut self.unit.is_unevaluated);
        let read = self.revisit(at(body), |this| this.read_body(function, &parameters));
        self.unit.is_unevaluated = was_unevaluated;
        read.map(|()| function)
    }

    /// Lets a lambda with no captures become a pointer to its `function`.
    pub(in crate::front) fn add_pointer_conversion(
        &mut self,
        class: RecordId,
        function: FunctionId,
    ) {
        let span = self.types.records[class].span;
        let pointer = self.types.pointer_to(self.tables.functions[function].ty);
        let ty = self
            .types
            .function(Signature { is_const: true, ..Signature::new(pointer, Vec::new()) });
        let name = self.symbol("operator function");
        let conversion = self.add_method(class, name, Role::Conversion(pointer), ty, span);
        self.tables.declarations[conversion].is_defined = true;
        self.tables.functions[conversion].is_inline = true;
        let _ = self.build_function(conversion, &[], |this, out| {
            let address = this.function_pointer(function, span);
            out.push(this.return_statement(Some(address), span));
            Ok(())
        });
    }

    /// At the start of a lambda's body, gives each capture a local that refers to its field. So a
    /// debugger shows them by name, and an inner lambda captures them like any variable.
    pub(super) fn declare_captures(&mut self, function: FunctionId, out: &mut Vec<Stmt>) {
        let class = self.tables.declarations[function].class;
        let Some(class) = class.filter(|class| self.tables.closures.contains_key(class)) else {
            return;
        };
        if self.name(self.tables.declarations[function].name) != "operator()" {
            return;
        }
        self.context.is_lambda = true;
        let Some(closure) = self.context.this.take() else { return };
        // The body may declare the same names again, so these lie in a scope around its own.
        let scope = self.tables.new_scope(self.tables.scopes[self.scope].parent, ScopeKind::Block);
        self.tables.scopes[self.scope].parent = Some(scope);
        let mut sizes = Vec::new();
        for (index, field) in self.tables.classes[class].fields.clone().into_iter().enumerate() {
            let Field { name, ty, span, .. } = field;
            let pointer = self.local(closure, span);
            let object = self.deref(pointer, span);
            let stored = self.field_of(object, class, index);
            if name == Symbol::NONE {
                let size = self.new_local(name, ty, span);
                self.declare_sizes(vec![(size, stored)], span, out);
                sizes.push(size);
                continue;
            }
            let is_copy = self.types.referent(ty).is_none();
            let mut address = if is_copy { self.address_of(stored) } else { stored };
            let ty = self.with_sizes(ty, &sizes);
            address.ty = self.with_sizes(address.ty, &sizes);
            sizes.clear();
            let is_this = self.name(name) == THIS_CAPTURE;
            let local =
                self.new_local(if is_this { Symbol::NONE } else { name }, address.ty.plain(), span);
            let place = self.local(local, span);
            out.push(Stmt::Declare(local));
            out.push(Stmt::Expr(self.initialize_scalar(place.clone(), address)));
            if is_this {
                self.context.this = Some(local);
                continue;
            }
            self.context.locals[local].is_indirect = true;
            self.context.declared_types.insert(local, self.types.referent(ty).unwrap_or(ty));
            let entity = Entity::Variable { place, is_reference: true, function: Some(function) };
            self.bind(scope, name, entity, span);
        }
    }

    /// Whether it is a capture that is `const` only because its lambda is not `mutable`.
    pub(super) fn is_copied_capture(&self, place: &Expr) -> bool {
        let Node::Deref(pointer) = &place.node else { return false };
        let Node::Local(local) = pointer.node else { return false };
        let declared = self.context.declared_types.get(&local);
        self.context.is_lambda
            && declared.is_some_and(|&ty| !ty.is_const && self.types.referent(ty).is_none())
    }

    /// The value of a local constant, which a lambda may use without capturing it.
    pub(in crate::front) fn local_constant(&self, place: &Expr) -> Option<Entity> {
        let Node::Local(local) = place.node else { return None };
        Some(Entity::Constant(*self.context.constants.get(&local)?, place.ty.plain()))
    }

    /// Reports the use of a local variable of another function.
    pub(super) fn refuse_outer_local(&mut self, name: Symbol, span: Span) -> Expr {
        let name = self.name(name).to_owned();
        if !self.context.is_lambda {
            return self.error(span, format!("`{name}` is a local variable of another function"));
        }
        self.report.error(span, format!("the lambda has not captured `{name}`")).help(format!(
            "write `[{name}]` for a copy of it, or `[&{name}]` for the variable itself"
        ));
        Expr::error(span)
    }
}
