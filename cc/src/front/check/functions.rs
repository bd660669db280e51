//! Declaring functions and their overloads.

use crate::catalogue::Usage;
use crate::front::Front;
use crate::front::items::{
    Declaration, Declarator, FunctionBody, Linkage, Role, Specifiers, StorageClass,
};
use crate::front::scope::{Entity, ScopeId, ScopeKind};
use crate::names::Symbol;
use crate::parts;
use crate::source::Span;
use crate::tree::{Expr, Function, FunctionId, LinkName};
use crate::types::key_of;
use crate::types::{RecordId, Type};

impl Front<'_, '_> {
    pub(in crate::front) fn new_function(
        &mut self,
        full_name: String,
        ty: Type,
        span: Span,
        linkage: Linkage,
        declaration: Declaration,
    ) -> FunctionId {
        let is_library = self.in_library();
        let is_c = !self.unit.is_cplusplus
            || (declaration.class.is_none() && (self.unit.in_extern_c || full_name == "main"));
        let home = declaration.class.map_or(self.top_scope(), |own| self.tables.classes[own].scope);
        let overload =
            if is_c { 0 } else { key_of((self.tables.scopes[home].key, self.types.key(ty))) | 1 };
        let link_name = (linkage == Linkage::External).then(|| LinkName {
            full_name: full_name.clone(),
            overload,
            is_library,
        });
        self.tables.declarations.push(declaration);
        FunctionId::push(
            &mut self.tables.functions,
            Function { link_name, ..Function::new(full_name, ty, span, is_library) },
        )
    }

    pub(in crate::front) fn new_free_function(
        &mut self,
        name: Symbol,
        ty: Type,
        span: Span,
        linkage: Linkage,
    ) -> FunctionId {
        let full_name = if self.unit.in_extern_c {
            self.name(name).to_owned()
        } else {
            self.in_scope(self.top_scope(), |this| this.qualified_name(name))
        };
        self.new_function(
            full_name,
            ty,
            span,
            linkage,
            Declaration { name, ..Declaration::default() },
        )
    }

    /// The first of the user's classes among the parameters of a C++ function.
    fn class_taken(&self, ty: Type) -> Option<RecordId> {
        let signature = self.types.signature(ty).filter(|_| self.unit.is_cplusplus)?;
        let classes = signature.parameters.iter().filter_map(|&parameter| {
            self.types.record(self.types.referent(parameter).unwrap_or(parameter))
        });
        classes.into_iter().find(|&class| self.is_users(self.types.records[class].span))
    }

    pub(in crate::front) fn add_overload(&mut self, scope: ScopeId, function: FunctionId) {
        let name = self.tables.declarations[function].name;
        let Function { ty, span, .. } = &self.tables.functions[function];
        let class = self.class_taken(*ty);
        let span = *span;
        // A friend is seen throughout its class.
        if self.open_class().is_none() && !self.in_library() {
            self.tables.declarations[function].visible_from = self.cursor.position;
        }
        self.unit.by_class.entry((scope, name, class)).or_default().push(function);
        match self.tables.scopes[scope].names.get_mut(&name).map(|entry| &mut entry.entity) {
            Some(Entity::Functions(functions)) => functions.push(function),
            _ => self.bind_new(scope, name, Entity::Functions(vec![function]), span),
        }
    }

    /// The non-member functions for an operator.
    pub(in crate::front) fn operators_for(
        &mut self,
        name: Symbol,
        operands: &[Expr],
    ) -> Vec<FunctionId> {
        let associated = self.associated_namespaces(operands);
        let mut functions = self.visible_operators(name, operands);
        for namespace in associated {
            if self.scope_chain().all(|(id, _)| id != namespace) {
                crate::front::namespaces::merge(
                    &mut functions,
                    self.tables.functions_in(namespace, name),
                );
            }
        }
        functions
    }

    /// If a program has very many, only those that take the operands' classes are tried, so that
    /// compile time stays linear.
    fn visible_operators(&self, name: Symbol, operands: &[Expr]) -> Vec<FunctionId> {
        const FEW: usize = 32;
        let own =
            self.tables.scopes[self.unit.file_scope].names.get(&name).map(|entry| &entry.entity);
        if self.in_library()
            || self.is_in_a_namespace(name)
            || !matches!(own, Some(Entity::Functions(all)) if all.len() > FEW)
        {
            return self.free_functions(name);
        }
        let classes = operands.iter().filter_map(|operand| self.types.record(operand.ty));
        let related =
            classes.flat_map(|class| self.subobjects(class)).map(|part| Some(part.record));
        let own = related
            .chain([None])
            .filter_map(|class| self.unit.by_class.get(&(self.unit.file_scope, name, class)));
        own.flatten()
            .copied()
            .chain(self.tables.functions_in(self.unit.library_scope, name))
            .collect()
    }

    /// The one of `functions` that a declaration of this type repeats.
    pub(in crate::front) fn same_function(
        &mut self,
        functions: &[FunctionId],
        ty: Type,
    ) -> Option<FunctionId> {
        self.tokens_parsed += functions.len();
        let signature = self.types.signature(ty)?;
        functions
            .iter()
            .copied()
            .filter(|&other| self.tables.declarations[other].template.is_none())
            .find(|&other| {
                !self.unit.is_cplusplus
                    || self
                        .types
                        .signature(self.tables.functions[other].ty)
                        .is_some_and(|other| other.takes_the_same(&signature))
            })
    }

    /// A function outside a class, a friend, or the definition of a member.
    pub(in crate::front) fn declare_function(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
        body: FunctionBody,
    ) -> FunctionId {
        let Declarator { name, ty, span, .. } = *declarator;
        let function = match declarator.class {
            Some(class) => self.declared_member(class, declarator),
            None => {
                self.check_function_form(Role::Plain, specifiers, declarator);
                let scope = self.top_scope();
                let peers = self
                    .unit
                    .by_class
                    .get(&(scope, name, self.class_taken(ty)))
                    .cloned()
                    .unwrap_or_default();
                let known = self.same_function(&peers, ty);
                if let Some(library) = self
                    .library_function_behind(declarator)
                    .filter(|_| known.is_none() && body == FunctionBody::Absent)
                {
                    self.unit.needs.declared.insert(name);
                    if scope != self.unit.file_scope {
                        let mut functions = self.tables.functions_in(scope, name);
                        crate::front::namespaces::merge(&mut functions, vec![library]);
                        self.bind(scope, name, Entity::Functions(functions), span);
                    }
                    return library;
                }
                let function = known.unwrap_or_else(|| {
                    let function = self.new_free_function(
                        name,
                        ty,
                        span,
                        if specifiers.storage == StorageClass::Static {
                            Linkage::Internal
                        } else {
                            Linkage::External
                        },
                    );
                    self.add_overload(scope, function);
                    function
                });
                if specifiers.storage == StorageClass::Static
                    && self.tables.functions[function].link_name.take().is_some()
                    && !self.tables.declarations[function].is_implicit
                {
                    self.refuse_late_static(name, span);
                }
                if !self.in_library() {
                    self.unit.needs.declared.insert(name);
                }
                if self.tables.scopes[self.scope].kind == ScopeKind::Block {
                    let own = self.tables.scopes[self.scope].names.get(&name);
                    if own.is_some_and(|entry| matches!(entry.entity, Entity::Variable { .. })) {
                        self.report.error(
                            span,
                            format!("`{}` is a variable of this block", self.name(name)),
                        );
                    }
                    self.bind(
                        self.scope,
                        name,
                        Entity::Functions(self.tables.functions_in(scope, name)),
                        span,
                    );
                }
                function
            }
        };
        self.redeclare(function, specifiers, declarator, body);
        function
    }

    /// A program's own prototype for a function of the library, such as `char *malloc();`.
    fn library_function_behind(&self, declarator: &Declarator) -> Option<FunctionId> {
        let is_outside = self.top_scope() == self.unit.file_scope
            || (self.unit.in_extern_c && !self.in_library());
        let is_own = !is_outside || self.survey.defined.contains(&declarator.name);
        let is_operator = self.name(declarator.name).starts_with("operator");
        self.tables.functions_in(self.unit.library_scope, declarator.name).first().copied().filter(
            |&function| {
                !is_own
                    && !is_operator
                    && !self.is_template(function)
                    && (self.is_turbo()
                        || !self.unit.is_cplusplus
                        || self.takes_count(function, declarator.parameters.len()))
            },
        )
    }

    /// If another unit may define a function of the C library, declares that version of it. As with
    /// any linker, it replaces the library's, though only in the program's own code.
    pub(super) fn own_version(&mut self, function: FunctionId) -> Option<FunctionId> {
        let Function { ty, span, is_library, .. } = self.tables.functions[function];
        let Declaration { name, class, .. } = self.tables.declarations[function];
        if !is_library
            || !self.survey.defined.contains(&name)
            || class.is_some()
            || self.in_library()
            || self.unit.needs.declared.contains(name)
            || parts::is_standard(&self.workspace.sources.file(span)?.source.name)
        {
            return None;
        }
        let own = self.in_scope(self.unit.file_scope, |this| {
            this.new_free_function(name, ty, span, Linkage::External)
        });
        self.tables.functions[own].fallback = Some(function);
        Some(own)
    }

    /// The members that have the name of a declarator.
    pub(in crate::front) fn members_like(
        &self,
        class: RecordId,
        declarator: &Declarator,
    ) -> Vec<FunctionId> {
        match declarator.role {
            Role::Constructor => self.tables.classes[class].constructors.clone(),
            _ => self.tables.functions_in(self.tables.classes[class].scope, declarator.name),
        }
    }

    fn declared_member(&mut self, class: RecordId, declarator: &Declarator) -> FunctionId {
        let Declarator { name, ty, span, role, .. } = *declarator;
        let written: Vec<FunctionId> = self
            .members_like(class, declarator)
            .into_iter()
            .filter(|&member| !self.tables.declarations[member].is_implicit)
            .collect();
        if let Some(member) = self.same_function(&written, ty) {
            return member;
        }
        let class_name = &self.types.records[class].full_name;
        let text = match written[..] {
            [] => format!("`{}` is not declared in the class `{class_name}`", self.text(span)),
            _ => format!(
                "the class `{class_name}` declares no `{}` with these parameters",
                self.text(span)
            ),
        };
        let known = written.first().map(|&first| {
            (self.tables.functions[first].span, format!("there is `{}`", self.heading(first)))
        });
        let message = self.report.error(span, text);
        if let Some((span, line)) = known {
            message.note(span, line);
        }
        let role = if role == Role::Plain { Role::Method } else { role };
        self.new_function(
            self.text(span),
            ty,
            span,
            Linkage::Internal,
            Declaration { name, class: Some(class), role, ..Declaration::default() },
        )
    }

    /// Adds what a declaration says to what is known of its function.
    pub(in crate::front) fn redeclare(
        &mut self,
        function: FunctionId,
        specifiers: &Specifiers,
        declarator: &Declarator,
        body: FunctionBody,
    ) {
        let first = self.tables.functions[function].span;
        let span = declarator.span;
        let Some((old, new)) = self
            .types
            .signature(self.tables.functions[function].ty)
            .zip(self.types.signature(declarator.ty))
        else {
            return;
        };
        self.refuse_volatile_overload(function, declarator);
        let same_parameters = old.parameters.len() == new.parameters.len()
            && old.parameters.iter().zip(&new.parameters).all(|(&a, &b)| self.are_alike(a, b));
        let agrees = self.are_alike(old.result, new.result)
            && (same_parameters || !old.is_prototype || !new.is_prototype);
        let is_guess = self.tables.declarations[function].is_implicit;
        if body == FunctionBody::Present
            && std::mem::replace(&mut self.tables.declarations[function].is_defined, true)
        {
            let message =
                format!("`{}` is defined twice", self.tables.functions[function].full_name);
            self.report.error(span, message).note(first, "it was first defined here");
        } else if !is_guess
            && !self.are_compatible(self.tables.functions[function].ty, declarator.ty)
        {
            let Function { full_name, ty, .. } = &self.tables.functions[function];
            self.refuse_other_type(&full_name.clone(), [*ty, declarator.ty], [first, span], agrees);
        }
        if new.is_prototype || !old.is_prototype {
            self.tables.functions[function].ty = declarator.ty;
        }
        if body == FunctionBody::Present {
            self.tables.functions[function].span = span;
        }
        self.apply_to_function(function, declarator.attributes);
        self.tables.functions[function].is_inline |=
            specifiers.is_inline || specifiers.is_constexpr;
        self.tables.functions[function].is_interrupt |=
            declarator.modifiers.is_interrupt && self.types.is_function(declarator.ty);
        let declaration = &mut self.tables.declarations[function];
        declaration.is_implicit = false;
        declaration.is_friend |= specifiers.is_friend;
        if body == FunctionBody::Present {
            declaration.packs = declarator.packs.clone();
        }
        declaration.names_result = specifiers.ty.is_some();
        declaration.is_pascal |= declarator.modifiers.is_pascal;
        declaration.is_constexpr |= specifiers.is_constexpr;
        declaration.is_noexcept = declaration.is_noexcept.or(declarator.marks.is_noexcept);
        declaration
            .defaults
            .resize(declaration.defaults.len().max(declarator.parameters.len()), None);
        for (default, parameter) in declaration.defaults.iter_mut().zip(&declarator.parameters) {
            if default.is_some()
                && parameter.default.is_some()
                && body == FunctionBody::Present
                && declaration.instance_of.is_none()
            {
                self.report.warning(
                    parameter.span,
                    "the prototype has given this parameter its default, so leave it out here",
                );
            }
            *default = default.or(parameter.default);
        }
    }

    /// `volatile` is no part of a type here, so C++ would see two functions where this sees one.
    pub(in crate::front) fn refuse_volatile_overload(
        &mut self,
        function: FunctionId,
        declarator: &Declarator,
    ) {
        let now: Vec<bool> =
            declarator.parameters.iter().map(|parameter| parameter.is_to_volatile).collect();
        let before =
            std::mem::replace(&mut self.tables.declarations[function].to_volatile, now.clone());
        if self.unit.is_cplusplus && !before.is_empty() && before != now {
            self.report.lacks(declarator.span, "overloads that differ only in `volatile`");
        }
    }

    pub(in crate::front) fn note_if_undefined(&mut self, function: FunctionId) {
        let Declaration { name, class, is_defined, is_implicit, .. } =
            self.tables.declarations[function];
        let is_elsewhere = is_defined || class.is_some() || self.survey.defined.contains(&name);
        let Some(span) = self.tables.functions[function]
            .used_at
            .filter(|_| !is_elsewhere && !self.tables.functions[function].is_library)
        else {
            return;
        };
        self.want(name, span, Usage::Called);
        if is_implicit && let Some(meant) = self.suggestion(name, Usage::Called) {
            let written = self.name(name).to_owned();
            self.report
                .error(span, format!("there is no function `{written}`; did you mean `{meant}`?"));
            self.report.suggest(span, &written, &meant);
        }
    }

    pub(in crate::front) fn register_entry_points(&mut self) {
        let start = self.symbol("__start");
        for start in self.tables.functions_in(self.unit.library_scope, start) {
            self.mark_used(start, Span::default());
        }
        for hook in std::mem::take(&mut self.unit.source.hooks) {
            match self.free_functions(hook.function.symbol).first() {
                Some(&function) => {
                    self.mark_used(function, hook.function.span);
                    let hooks = if hook.at_exit {
                        &mut self.tables.at_exit
                    } else {
                        &mut self.tables.at_startup
                    };
                    hooks.push((hook.priority, function));
                }
                None => self.unknown_name(hook.function.symbol, hook.function.span, Usage::Called),
            }
        }
    }
}
