//! Declaring a class and its members.

use super::Tolerated;
use crate::front::Front;
use crate::front::items::{
    Attributes, Base, Class, Declaration, Declarator, Field, FunctionBody, Linkage, Role,
    Specifiers, StorageClass,
};
use crate::front::scope::{Entity, Entry, ScopeId, ScopeKind};
use crate::limits;
use crate::names::Symbol;
use crate::preprocess::LayoutOptions;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::FunctionId;
use crate::types::{Kind, Record, RecordId, Type};
use crate::word::word;

impl Front<'_, '_> {
    pub(in crate::front) fn new_class(
        &mut self,
        name: Symbol,
        full_name: String,
        span: Span,
        parent: ScopeId,
        is_union: bool,
    ) -> RecordId {
        let class = RecordId::push(
            &mut self.types.records,
            Record {
                full_name,
                span,
                layout: None,
                is_empty: false,
                parts: Vec::new(),
                table_pointer: None,
            },
        );
        let ty = self.types.intern(Kind::Record(class));
        let scope = self.tables.new_scope(Some(parent), ScopeKind::Class(class));
        self.tables.classes.push(Class::new(name, ty, scope, is_union));
        self.set_class_key(class, self.types.key(ty));
        class
    }

    pub(in crate::front) fn set_class_key(&mut self, class: RecordId, key: u64) {
        let Class { ty, scope, .. } = self.tables.classes[class];
        self.types.set_key(ty, key);
        self.tables.scopes[scope].key = key;
    }

    /// The type that `struct name` stands for. If `is_new_here`, one in an outer scope is hidden.
    pub(in crate::front) fn declare_record(
        &mut self,
        name: Symbol,
        keyword: TokenKind,
        span: Span,
        is_new_here: bool,
        has_body: bool,
    ) -> Type {
        // A mere mention, as of `struct node *next`, declares it outside any class or prototype.
        let is_nested = is_new_here && self.unit.is_cplusplus && self.open_class().is_some();
        let scope = if is_nested { self.scope } else { self.outer_scope() };
        let known = if is_new_here {
            self.tables.scopes[scope].tags.get(&name).copied()
        } else {
            self.lookup_tag(name)
        };
        // A class that was only mentioned earlier may now be defined as a nested one.
        let mentioned = || {
            self.lookup_tag(name).filter(|&ty| {
                has_body
                    && is_nested
                    && self
                        .types
                        .record(ty)
                        .is_some_and(|class| !self.tables.classes[class].is_begun)
            })
        };
        if let Some(known) = known.or_else(mentioned) {
            self.check_tag(known, keyword, span);
            if let Some(class) = self
                .types
                .record(known)
                .filter(|&class| has_body && !self.tables.classes[class].is_begun)
            {
                self.types.records[class].span = span;
                self.tables.classes[class].is_union = keyword == word!("union");
                self.tables.scopes[self.tables.classes[class].scope].parent = Some(self.scope);
            }
            return known;
        }
        let outer = self
            .open_class()
            .filter(|_| scope == self.scope)
            .map(|outer| format!("{}::", self.types.records[outer].full_name));
        let full_name = match (name, self.unit.is_cplusplus) {
            (Symbol::NONE, _) => format!("this {keyword}"),
            (_, true) => match outer.filter(|outer| outer.len() < 200) {
                Some(outer) => outer + self.name(name),
                None => self.in_scope(scope, |this| this.qualified_name(name)),
            },
            (_, false) => format!("{keyword} {}", self.name(name)),
        };
        let class = self.new_class(name, full_name, span, scope, keyword == word!("union"));
        let key = self.tag_key(scope, name, span);
        self.set_class_key(class, key);
        self.bind_tag(scope, name, self.tables.classes[class].ty, span);
        self.tables.classes[class].ty
    }

    /// Structs, unions and enums share one set of names, so `keyword` must suit the `known` type.
    pub(in crate::front) fn check_tag(&mut self, known: Type, keyword: TokenKind, span: Span) {
        let own = match self.types.record(known) {
            Some(class) if !self.is_users(self.types.records[class].span) => return,
            Some(class) if self.tables.classes[class].is_union => word!("union"),
            Some(_) if keyword == word!("class") => word!("class"),
            Some(_) => word!("struct"),
            None => word!("enum"),
        };
        if own != keyword {
            let is_old = self.unit.is_cplusplus || keyword == word!("enum");
            let tolerated = if is_old { Tolerated::InTurbo } else { Tolerated::Nowhere };
            self.forbid(
                tolerated,
                span,
                format!("this name was declared with `{own}`, not `{keyword}`"),
            );
        }
    }

    pub(in crate::front) fn add_base(&mut self, class: RecordId, base: Base, span: Span) {
        let paths =
            self.tables.classes[class].base_paths + self.tables.classes[base.record].base_paths + 1;
        if self.name(self.tables.classes[base.record].name) == "streambuf"
            && !self.is_users(self.types.records[base.record].span)
            && self.is_users(span)
        {
            self.report.lacks(span, "classes that are derived from `streambuf`");
        }
        if self.tables.classes[base.record].is_final {
            let name = &self.types.records[base.record].full_name;
            self.report.error(span, format!("`{name}` is `final`, so no class can derive from it"));
        }
        if paths > limits::BASES {
            self.report.give_up(span, format!("this class has over {} bases", limits::BASES));
        } else if self.require_complete(self.tables.classes[base.record].ty, span) {
            self.tables.classes[class].base_paths = paths;
            self.tables.classes[class].bases.push(base);
        }
    }

    pub(in crate::front) fn add_field(&mut self, class: RecordId, mut field: Field) {
        if let Kind::Array(element, None) = self.types.kind(field.ty) {
            field.ty = self.types.intern(Kind::Array(element, Some(0)));
        }
        if field.width.is_some_and(|width| {
            !self.types.is_integer(field.ty)
                || Some(u32::from(width)) > self.types.size(field.ty).map(|size| (8 * size).max(16))
        }) {
            self.report.error(
                field.span,
                "a bit-field must be a whole number, with no more bits than its type",
            );
            field.width = None;
        }
        if !self.require_complete(field.ty, field.span) {
            field.ty = Type::ERROR;
        }
        let index = self.tables.classes[class].fields.len();
        self.bind_new(
            self.tables.classes[class].scope,
            field.name,
            Entity::Field(vec![(class, index)]),
            field.span,
        );
        self.tables.classes[class].fields.push(field);
    }

    /// A member declaration with no declarator: a friend, or an anonymous union or struct.
    pub(in crate::front) fn declare_unnamed_member(
        &mut self,
        class: RecordId,
        specifiers: &Specifiers,
        span: Span,
    ) {
        let Some(inner) = specifiers.ty.and_then(|ty| self.types.record(ty)) else { return };
        let name = self.tables.classes[inner].name;
        let ty = self.tables.classes[inner].ty;
        if specifiers.is_friend {
            return self.tables.classes[class].friends.push(name);
        }
        if name != Symbol::NONE {
            return;
        }
        let index = self.tables.classes[class].fields.len();
        self.add_field(
            class,
            Field {
                name,
                ty,
                span,
                width: None,
                attributes: specifiers.attributes,
                is_mutable: false,
                default: None,
                offset: 0,
                bits: None,
            },
        );
        for (name, entry) in self.tables.scopes[self.tables.classes[inner].scope].names.clone() {
            if let Entity::Field(path) = entry.entity {
                let path = std::iter::once((class, index)).chain(path).collect();
                self.bind_new(
                    self.tables.classes[class].scope,
                    name,
                    Entity::Field(path),
                    entry.span,
                );
            }
        }
    }

    /// `Base::name;` gives a member of a base the access that is current.
    pub(in crate::front) fn relist_member(
        &mut self,
        class: RecordId,
        name: Symbol,
        entry: Option<Entry>,
        span: Span,
    ) {
        let Some(mut entry) = entry else {
            self.report.error(span, "the base has no such member");
            return;
        };
        let scope = self.tables.classes[class].scope;
        if let Entity::Functions(inherited) = &mut entry.entity {
            let own = self.tables.functions_in(scope, name);
            inherited.retain(|&function| {
                self.same_function(&own, self.tables.functions[function].ty).is_none()
            });
            inherited.extend(own);
        }
        let scope = &mut self.tables.scopes[scope];
        scope.names.insert(name, Entry { access: scope.access, lister: Some(class), ..entry });
    }

    pub(in crate::front) fn declare_member_function(
        &mut self,
        class: RecordId,
        specifiers: &Specifiers,
        declarator: &Declarator,
        has_body: bool,
    ) -> FunctionId {
        let Declarator { name, ty, span, .. } = *declarator;
        if specifiers.is_friend {
            self.tables.classes[class].friends.push(name);
            return match declarator.class {
                // A member of another class is named as a friend. That class may not be complete
                // yet, and friends are matched by name alone.
                Some(_) if !has_body => self.new_free_function(name, ty, span, Linkage::Internal),
                None if declarator.template_arguments.is_some()
                    && !has_body
                    && self.free_functions(name).iter().any(|&own| self.is_template(own)) =>
                {
                    self.new_free_function(name, ty, span, Linkage::Internal)
                }
                _ => self.declare_function(
                    specifiers,
                    declarator,
                    if has_body { FunctionBody::Present } else { FunctionBody::Absent },
                ),
            };
        }
        let role = self.member_role(specifiers, declarator);
        let takes_own = self
            .types
            .signature(ty)
            .is_some_and(|signature| signature.parameters == [self.tables.classes[class].ty]);
        if role == Role::Constructor && takes_own {
            self.report.give_up(
                span,
                format!(
                    "a copy constructor must take a reference, as in `{0}({0} &other)`",
                    self.name(name)
                ),
            );
        }
        self.check_function_form(role, specifiers, declarator);
        let mut siblings = if role == Role::Constructor {
            self.tables.classes[class].constructors.clone()
        } else {
            self.tables.functions_in(self.scope, name)
        };
        siblings.retain(|&sibling| self.tables.declarations[sibling].class == Some(class));
        let function = self
            .same_function(&siblings, ty)
            .unwrap_or_else(|| self.add_method(class, name, role, ty, span));
        let declaration = &mut self.tables.declarations[function];
        declaration.is_virtual |=
            specifiers.is_virtual && role != Role::Constructor && role != Role::Plain;
        declaration.is_explicit |= specifiers.is_explicit;
        declaration.is_final |= declarator.marks.is_final;
        self.check_override(class, function, declarator);
        self.redeclare(
            function,
            specifiers,
            declarator,
            if has_body { FunctionBody::Present } else { FunctionBody::Absent },
        );
        function
    }

    pub(in crate::front) fn member_role(
        &self,
        specifiers: &Specifiers,
        declarator: &Declarator,
    ) -> Role {
        let name = self.name(declarator.name);
        let is_allocator = name.starts_with("operator new") || name.starts_with("operator delete");
        match declarator.role {
            Role::Plain if specifiers.storage != StorageClass::Static && !is_allocator => {
                Role::Method
            }
            role => role,
        }
    }

    /// Checks what `override` and `final` promise.
    fn check_override(&mut self, class: RecordId, function: FunctionId, declarator: &Declarator) {
        if self.tables.classes[class].bases.is_empty() && !declarator.marks.is_override
            || self.tables.declarations[function].role == Role::Constructor
        {
            return;
        }
        let overridden = self.overridden(class, function);
        let name = self.text(declarator.span);
        if declarator.marks.is_override && overridden.is_empty() && !self.report.has_errors() {
            self.report
                .error(
                    declarator.span,
                    format!(
                        "`{name}` is marked `override`, but no base has such a virtual function"
                    ),
                )
                .help("the base's must be `virtual`, with the same name, parameters and `const`");
        } else if overridden.iter().any(|&base| self.tables.declarations[base].is_final) {
            self.report.error(
                declarator.span,
                format!("`{name}` is `final` in a base, so it cannot be overridden"),
            );
        }
    }

    pub(in crate::front) fn add_method(
        &mut self,
        class: RecordId,
        name: Symbol,
        role: Role,
        ty: Type,
        span: Span,
    ) -> FunctionId {
        let scope = self.tables.classes[class].scope;
        let own_name =
            if role == Role::Destructor { self.name(self.tables.classes[class].name) } else { "" };
        let full_name =
            format!("{}::{}{own_name}", self.types.records[class].full_name, self.name(name));
        let is_private = self.tables.classes[class].name == Symbol::NONE
            && !self.tables.closures.contains_key(&class)
            && self.context.shared_key.is_none();
        let declaration = Declaration {
            name,
            class: Some(class),
            role,
            access: self.tables.scopes[scope].access,
            ..Declaration::default()
        };
        let function = self.new_function(
            full_name,
            ty,
            span,
            if is_private { Linkage::Internal } else { Linkage::External },
            declaration,
        );
        if role == Role::Constructor {
            self.tables.classes[class].constructors.push(function);
            return function;
        }
        self.tables.declarations[function].is_virtual =
            !self.overridden(class, function).is_empty();
        self.tables.classes[class].methods.push(function);
        if role == Role::Destructor {
            self.tables.classes[class].destructor = Some(function);
        }
        let mut siblings = self.tables.functions_in(scope, name);
        let is_first = siblings.is_empty();
        // It hides one that `using` has brought from a base.
        let mut inherited = siblings.clone();
        inherited.retain(|&sibling| self.tables.declarations[sibling].class != Some(class));
        let hidden = self.same_function(&inherited, ty);
        siblings.retain(|&sibling| Some(sibling) != hidden);
        siblings.push(function);
        if is_first {
            self.bind_new(scope, name, Entity::Functions(siblings), span);
        } else {
            self.bind(scope, name, Entity::Functions(siblings), span);
        }
        function
    }

    /// Finishes a class at its `}`.
    pub(in crate::front) fn complete_class(
        &mut self,
        class: RecordId,
        options: LayoutOptions,
        attributes: Attributes,
    ) {
        self.declare_implicit_members(class);
        self.assign_slots(class);
        self.lay_out(class, options, attributes);
        self.types.records[class].is_empty = self.tables.classes[class].own_size == 0;
        self.refuse_attributes(Attributes {
            is_packed: false,
            alignment: None,
            bit_field_rules: None,
            ..attributes
        });
        self.check_overriding_results(class);
        self.warn_of_unreached_delete(class);
        self.tokens_parsed += self.tables.classes[class].base_paths.pow(3) / 64;
        self.tables.classes[class].missing_override = self.missing_override(class);
    }
}
