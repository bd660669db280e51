//! Declaring variables: their names, storage and linkage.

use super::Tolerated;
use crate::catalogue::Usage;
use crate::front::items::{Declarator, Initializer, Linkage, Specifiers, StorageClass};
use crate::front::scope::{Entity, ScopeId, ScopeKind};
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, Global, GlobalId, Intrinsic, LinkName, LocalId, Node, Stmt, Storage};
use crate::types::{Kind, RecordId, Type};

/// A variable whose initialiser comes next.
pub(in crate::front) struct NewVariable {
    pub(super) name: Symbol,
    pub(super) scope: ScopeId,
    pub(super) place: Expr,
    /// The type as it was declared, which may be a reference.
    pub(super) ty: Type,
    pub(super) is_constexpr: bool,
}

impl Front<'_, '_> {
    /// `None` if there is nothing to define.
    pub(in crate::front) fn declare_variable(
        &mut self,
        specifiers: &Specifiers,
        declarator: Declarator,
        has_initializer: bool,
        out: &mut Vec<Stmt>,
    ) -> Option<NewVariable> {
        let Declarator { name, mut ty, span, .. } = declarator;
        self.declare_sizes(declarator.sizes, span, out);
        let is_extern = specifiers.storage == StorageClass::Extern && !has_initializer;
        let is_open = matches!(self.types.kind(ty), Kind::Array(_, None));
        let may_be_incomplete =
            is_extern || (is_open && (has_initializer || self.context.function.is_none()));
        if ty.is_void() {
            ty =
                self.error(span, format!("the variable `{}` cannot be `void`", self.name(name))).ty;
        } else if !may_be_incomplete && !self.require_complete(ty, span) {
            ty = Type::ERROR;
        }
        if self.unit.is_cplusplus
            && ty.is_const
            && self.types.scalar(ty).is_some()
            && !has_initializer
            && !is_extern
            && declarator.class.is_none()
        {
            self.forbid(
                Tolerated::Nowhere,
                span,
                format!("the constant `{}` needs a value", self.name(name)),
            );
        }
        if let Some(destructor) = self
            .types
            .record(self.types.innermost(ty))
            .and_then(|class| self.tables.classes[class].destructor)
            && !is_extern
        {
            self.check_function_access(None, destructor, span);
        }
        let scope = self.scope;
        let is_local = self.context.function.is_some()
            && !matches!(specifiers.storage, StorageClass::Static | StorageClass::Extern);
        let place = if is_local {
            self.declare_local(name, ty, span, specifiers.storage == StorageClass::Register, out)
        } else {
            let global =
                self.declare_global(specifiers.storage, declarator.class, name, ty, span)?;
            self.tables.globals[global].is_thread_local |= specifiers.is_thread_local;
            let definition = if has_initializer {
                Storage::Initialized
            } else if is_extern {
                Storage::Elsewhere
            } else if self.unit.is_cplusplus {
                Storage::Zeroed
            } else {
                Storage::Tentative
            };
            if !self.define_storage(global, definition, declarator.class, name, span) {
                return None;
            }
            Expr::new(Node::Global(global), self.tables.globals[global].ty, span)
        };
        let ty = if self.types.referent(ty).is_some() { ty } else { place.ty };
        Some(NewVariable { name, scope, place, ty, is_constexpr: specifiers.is_constexpr })
    }

    /// Gives a global the storage that a declaration asks for. False if that defines nothing new.
    fn define_storage(
        &mut self,
        global: GlobalId,
        storage: Storage,
        class: Option<RecordId>,
        name: Symbol,
        span: Span,
    ) -> bool {
        let has_initializer = storage == Storage::Initialized;
        let is_extern = storage == Storage::Elsewhere;
        let is_repeat = self.tables.globals[global].storage != Storage::Elsewhere;
        let is_second_value =
            has_initializer && self.tables.globals[global].storage == Storage::Initialized;
        // Only C lets a variable be defined again without a value.
        let is_second_definition = is_repeat
            && !is_extern
            && self.unit.is_cplusplus
            && class.is_none()
            && self.is_users(span);
        if is_second_value || is_second_definition {
            let first = self.tables.globals[global].span;
            self.report
                .error(span, format!("`{}` is defined twice", self.name(name)))
                .note(first, "it was first defined here");
        }
        if let Kind::Array(element, None) = self.types.kind(self.tables.globals[global].ty)
            && !has_initializer
            && (is_repeat || !is_extern)
        {
            self.tables.open_arrays.insert(global, self.tables.globals[global].ty);
            self.tables.globals[global].ty = self.sized_array(element, 1, span);
        }
        if is_extern || (is_repeat && !has_initializer) {
            return false;
        }
        self.tables.globals[global].span = span;
        self.tables.globals[global].storage = storage;
        true
    }

    /// The hidden variables that hold the sizes of variable-length arrays.
    pub(in crate::front) fn declare_sizes(
        &mut self,
        sizes: Vec<(LocalId, Expr)>,
        span: Span,
        out: &mut Vec<Stmt>,
    ) {
        for (local, size) in sizes {
            out.extend([
                Stmt::Declare(local),
                Stmt::Expr(self.initialize_scalar(self.local(local, span), size)),
            ]);
        }
    }

    fn declare_local(
        &mut self,
        name: Symbol,
        ty: Type,
        span: Span,
        wants_register: bool,
        out: &mut Vec<Stmt>,
    ) -> Expr {
        let is_on_stack = matches!(self.types.kind(ty), Kind::VariableArray(..));
        let held = if is_on_stack { self.types.pointer_to(ty) } else { ty };
        let local = self.new_local(name, held, span);
        self.context.locals[local].wants_register = wants_register;
        self.context.locals[local].is_indirect |= is_on_stack;
        out.push(Stmt::Declare(local));
        let place = self.local(local, span);
        let is_reference = is_on_stack || self.types.referent(ty).is_some();
        let entity = Entity::Variable {
            place: place.clone(),
            is_reference,
            function: self.context.function,
        };
        self.bind_new(self.scope, name, entity, span);
        if !is_on_stack {
            return place;
        }
        let size = self.size_expression(ty, span);
        let room = Expr { ty: held, ..self.intrinsic(Intrinsic::Allocate, vec![size], span) };
        out.push(Stmt::Initialize(self.initialize_scalar(place.clone(), room)));
        self.deref(place, span)
    }

    fn global_in(&self, scope: ScopeId, name: Symbol) -> Option<GlobalId> {
        match &self.tables.scopes[scope].names.get(&name)?.entity {
            Entity::Variable { place: Expr { node: Node::Global(global), .. }, .. } => {
                Some(*global)
            }
            _ => None,
        }
    }

    fn declare_global(
        &mut self,
        storage: StorageClass,
        class: Option<RecordId>,
        name: Symbol,
        ty: Type,
        span: Span,
    ) -> Option<GlobalId> {
        let is_local = self.context.function.is_some() && storage == StorageClass::Static;
        let home = class.map_or(if is_local { self.scope } else { self.top_scope() }, |class| {
            self.tables.classes[class].scope
        });
        let held = self.types.stored(ty);
        let in_block =
            matches!(self.tables.scopes[self.scope].kind, ScopeKind::Block | ScopeKind::Statement);
        let in_scope = self.global_in(home, name);
        let linked =
            self.unit.block_externs.get(&name).copied().filter(|_| home == self.unit.file_scope);
        let global = match in_scope.or(linked).filter(|_| !is_local) {
            Some(global) => {
                self.redeclare_global(global, storage, name, held, span);
                global
            }
            None if class.is_some() => {
                self.report.error(
                    span,
                    format!("`{}` is not a static member of its class", self.text(span)),
                );
                return None;
            }
            None => {
                let is_constant = self.unit.is_cplusplus
                    && self.types.innermost(ty).is_const
                    && storage != StorageClass::Extern;
                let is_private = storage == StorageClass::Static || is_constant;
                let full_name = self.in_scope(home, |this| this.qualified_name(name));
                let global = self.new_global(
                    home,
                    full_name,
                    held,
                    span,
                    if is_private { Linkage::Internal } else { Linkage::External },
                );
                self.tables.globals[global].owner = self.context.function.filter(|_| is_local);
                if is_local {
                    self.share_static(global, span);
                }
                if storage == StorageClass::Extern && !self.in_library() {
                    self.want(name, span, Usage::Named);
                }
                if in_block && !is_local && home == self.unit.file_scope {
                    if !self.tables.functions_in(home, name).is_empty() {
                        self.report.error(
                            span,
                            format!("`{}` has been declared as a function", self.name(name)),
                        );
                    }
                    self.unit.block_externs.insert(name, global);
                }
                global
            }
        };
        let is_bound = if in_block {
            !is_local && self.global_in(self.scope, name) == Some(global)
        } else {
            in_scope.is_some()
        };
        if !is_bound {
            self.bind_new(
                if in_block { self.scope } else { home },
                name,
                self.global_entity(global, ty),
                span,
            );
        }
        Some(global)
    }

    /// The `static` of an inline function is one variable, however many units define the function.
    fn share_static(&mut self, global: GlobalId, span: Span) {
        let key = self.next_shared_key(span);
        let Global { full_name, is_library, link_name, .. } = &mut self.tables.globals[global];
        *link_name = key.map(|overload| LinkName {
            full_name: full_name.clone(),
            overload,
            is_library: *is_library,
        });
    }

    fn redeclare_global(
        &mut self,
        global: GlobalId,
        storage: StorageClass,
        name: Symbol,
        ty: Type,
        span: Span,
    ) {
        if let Some(open) = self.tables.open_arrays.remove(&global) {
            self.tables.globals[global].ty = open;
        }
        let Global { ty: known, span: first, .. } = self.tables.globals[global];
        let is_private = self.tables.globals[global].link_name.is_none();
        if !self.are_compatible(known, ty) {
            let full_name = self.name(name).to_owned();
            self.refuse_other_type(
                &full_name,
                [known, ty],
                [first, span],
                self.are_alike(known, ty),
            );
        } else if storage == StorageClass::Static
            && !is_private
            && self.enclosing_classes().next().is_none()
        {
            self.tables.globals[global].link_name = None;
            self.refuse_late_static(name, span);
        } else if storage == StorageClass::None && is_private && !self.unit.is_cplusplus {
            self.forbid(
                Tolerated::InBoth,
                span,
                format!("`{}` was first declared `static`", self.name(name)),
            );
        }
        if self.are_alike(known, ty) && self.types.size(ty).is_some() {
            self.tables.globals[global].ty = ty;
        }
    }

    fn new_global(
        &mut self,
        home: ScopeId,
        full_name: String,
        ty: Type,
        span: Span,
        linkage: Linkage,
    ) -> GlobalId {
        let is_library = self.in_library();
        let link_name = (linkage == Linkage::External).then(|| LinkName {
            full_name: full_name.clone(),
            overload: self.tables.scopes[home].key,
            is_library,
        });
        GlobalId::push(
            &mut self.tables.globals,
            Global { link_name, ..Global::new(full_name, ty, span, is_library) },
        )
    }

    fn global_entity(&self, global: GlobalId, declared: Type) -> Entity {
        let place = Expr::new(
            Node::Global(global),
            self.tables.globals[global].ty,
            self.tables.globals[global].span,
        );
        Entity::Variable {
            place,
            is_reference: self.types.referent(declared).is_some(),
            function: None,
        }
    }

    /// Whether the member that a declarator names has a definition already.
    pub(in crate::front) fn is_member_defined(&mut self, declarator: &Declarator) -> bool {
        let Some(class) = declarator.class else { return false };
        if let Some(global) = self.global_in(self.tables.classes[class].scope, declarator.name) {
            return self.tables.globals[global].storage != Storage::Elsewhere;
        }
        let members = self.members_like(class, declarator);
        self.same_function(&members, declarator.ty).is_some_and(|function| {
            let declaration = &self.tables.declarations[function];
            declaration.is_specialized || (declaration.is_defined && !declaration.is_implicit)
        })
    }

    /// `read` takes its initialiser, if it has one.
    pub(in crate::front) fn declare_static_member(
        &mut self,
        full_name: String,
        specifiers: &Specifiers,
        declarator: Declarator,
        read: impl FnOnce(&mut Self) -> Parsed<Initializer>,
    ) -> Parsed<()> {
        let Declarator { name, ty, span, .. } = declarator;
        let mut ty = self.types.qualified(ty, specifiers.is_constexpr);
        let outer = std::mem::take(&mut self.context);
        let ahead = self.read_ahead(specifiers, read);
        self.context = outer;
        let (mut initializer, locals) = ahead?;
        if self.has_auto(ty) {
            ty = self.variable_type(ty, &mut initializer, span);
        }
        let is_defined = specifiers.is_inline || !matches!(initializer, Initializer::Default);
        self.define_type(self.types.innermost(ty));

        let held = self.types.stored(ty);
        let is_constant = is_defined && self.types.innermost(ty).is_const;
        let linkage = if is_constant { Linkage::Internal } else { Linkage::External };
        let global = self.new_global(self.scope, full_name, held, span, linkage);
        self.tables.globals[global].is_thread_local = specifiers.is_thread_local;
        self.bind_new(self.scope, name, self.global_entity(global, ty), span);
        if is_defined {
            self.modern(span, "a value for a member inside its class");
            self.tables.globals[global].storage = Storage::Initialized;
            let place = Expr::new(Node::Global(global), held, span);
            let is_constexpr = specifiers.is_constexpr;
            let variable = NewVariable { name, scope: self.scope, place, ty, is_constexpr };
            self.define_read_ahead(variable, initializer, locals, &mut Vec::new());
        }
        Ok(())
    }

    /// `union { int word; char half[2]; };` declares its members as variables.
    pub(in crate::front) fn declare_anonymous_union(
        &mut self,
        specifiers: &Specifiers,
        span: Span,
        out: &mut Vec<Stmt>,
    ) {
        let Some(class) = specifiers.ty.and_then(|ty| self.types.record(ty)) else { return };
        if !self.unit.is_cplusplus
            || !self.tables.classes[class].is_union
            || self.tables.classes[class].name != Symbol::NONE
        {
            return;
        }
        let ty = self.tables.classes[class].ty;
        let function = self.context.function;
        let whole = if function.is_some() && specifiers.storage != StorageClass::Static {
            self.declare_local(Symbol::NONE, ty, span, false, out)
        } else {
            self.hidden_global("a union", ty, span, Storage::Zeroed).1
        };
        for field in self.tables.classes[class].fields.clone() {
            let place = self.part_of(whole.clone(), field.offset, field.ty);
            self.bind_new(
                self.scope,
                field.name,
                Entity::Variable { place, is_reference: false, function },
                field.span,
            );
        }
    }
}
