//! Scopes, and looking names up in them.

use rustc_hash::FxHashMap;

use super::Front;
use crate::ids::ids;
use crate::model::Model;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Intrinsic};
use crate::types::{RecordId, TemplateId, Type};

ids!(ScopeId: Scope);

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Access {
    #[default]
    Public,
    Protected,
    Private,
}

/// What a name stands for.
#[derive(Clone)]
pub(super) enum Entity {
    Variable {
        /// For a reference, the pointer.
        place: Expr,
        is_reference: bool,
        /// The function that a local belongs to.
        function: Option<FunctionId>,
    },
    /// The way to a field, through any anonymous unions that hold it.
    Field(Vec<(RecordId, usize)>),
    Functions(Vec<FunctionId>),
    Constant(i64, Type),
    Type(Type),
    Template(TemplateId),
    Intrinsic(Intrinsic),
    /// An undeclared name that has been reported already.
    Unknown,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) entity: Entity,
    pub(super) span: Span,
    pub(super) access: Access,
    /// The class that it is a member of.
    pub(super) owner: Option<RecordId>,
    /// The class that decides its access. It differs from `owner` after an access declaration,
    /// `Base::name;`.
    pub(super) lister: Option<RecordId>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ScopeKind {
    #[default]
    File,
    Block,
    /// The scope of a `for`, or of a statement without braces under an `if` or a loop.
    Statement,
    Class(RecordId),
    Template,
}

#[derive(Default)]
pub(crate) struct Scope {
    pub(super) parent: Option<ScopeId>,
    pub(super) kind: ScopeKind,
    pub(super) names: FxHashMap<Symbol, Entry>,
    /// The names of structs, unions, classes and enums.
    pub(super) tags: FxHashMap<Symbol, Type>,
    /// Variables of `for` loops that have ended, and classes nested in others. Old C++ could still
    /// see them, so they are found if nothing else has their name.
    pub(super) lingering: FxHashMap<Symbol, Entry>,
    /// In a class, the access that the next member gets.
    pub(super) access: Access,
}

impl Front<'_, '_> {
    pub(super) fn in_scope<T>(&mut self, scope: ScopeId, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = work(self);
        self.scope = outer;
        result
    }

    pub(super) fn in_new_scope<T>(
        &mut self,
        kind: ScopeKind,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let scope = self.tables.new_scope(Some(self.scope), kind);
        let result = self.in_scope(scope, work);
        if kind == ScopeKind::Statement && self.unit.is_cplusplus {
            let Scope { names, lingering, .. } = &self.tables.scopes[scope];
            let left: Vec<_> =
                lingering.iter().chain(names).map(|(&name, entry)| (name, entry.clone())).collect();
            self.tables.scopes[self.scope].lingering.extend(left);
        }
        result
    }

    /// The current scope and those around it.
    pub(super) fn scope_chain(&self) -> impl Iterator<Item = (ScopeId, &Scope)> {
        std::iter::successors(Some(self.scope), |&id| self.tables.scopes[id].parent)
            .map(|id| (id, &self.tables.scopes[id]))
    }

    /// The nearest scope that is neither a class nor the parameters of a template.
    pub(super) fn outer_scope(&self) -> ScopeId {
        let is_outer =
            |scope: &Scope| !matches!(scope.kind, ScopeKind::Class(_) | ScopeKind::Template);
        self.scope_chain()
            .find(|(_, scope)| is_outer(scope))
            .map_or(self.unit.file_scope, |(id, _)| id)
    }

    /// The library's scope, or the program's.
    pub(super) fn top_scope(&self) -> ScopeId {
        self.scope_chain()
            .find(|(_, scope)| scope.kind == ScopeKind::File)
            .map_or(self.unit.file_scope, |(id, _)| id)
    }

    pub(super) fn in_library(&self) -> bool {
        self.top_scope() == self.unit.library_scope
    }

    pub(super) fn enclosing_classes(&self) -> impl Iterator<Item = RecordId> {
        self.scope_chain().filter_map(|(_, scope)| match scope.kind {
            ScopeKind::Class(id) => Some(id),
            _ => None,
        })
    }

    /// The class whose members are being declared.
    pub(super) fn open_class(&self) -> Option<RecordId> {
        if let ScopeKind::Class(id) = self.tables.scopes[self.scope].kind { Some(id) } else { None }
    }

    pub(super) fn lookup(&self, name: Symbol) -> Option<&Entry> {
        let mut inherited = None;
        let mut found = None;
        for (_, scope) in self.scope_chain() {
            found = match scope.kind {
                ScopeKind::Class(id) if self.unit.is_cplusplus => {
                    self.tables.members_named(id, name).first().copied()
                }
                ScopeKind::Class(_) => None,
                _ => scope.names.get(&name),
            };
            if let ScopeKind::Class(id) = scope.kind
                && found.is_some()
                && self.is_in_dependent_base(id, name)
            {
                inherited = inherited.or(found.take());
            }
            if found.is_some() {
                break;
            }
        }
        // g++ does not look in a dependent base. Where it would find nothing, other compilers are followed.
        if inherited.is_some() && !found.is_some_and(|outer| self.is_users_so_far(outer.span)) {
            found = inherited;
        }
        let lingering = || self.scope_chain().find_map(|(_, scope)| scope.lingering.get(&name));
        // An ended loop's variable called `time` or `y1` is more likely meant than the library's
        // function.
        match found {
            Some(entry) if self.is_users(entry.span) || self.in_library() => found,
            _ => lingering().or(found),
        }
    }

    /// Whether, for g++, a class has this member only from a base that depends on its template's
    /// parameters.
    fn is_in_dependent_base(&self, class: RecordId, name: Symbol) -> bool {
        let class = &self.tables.classes[class];
        self.model == Model::Unix
            && !self.tables.scopes[class.scope].names.contains_key(&name)
            && class.bases.iter().all(|base| {
                base.is_dependent || self.tables.members_named(base.record, name).is_empty()
            })
    }

    /// Whether the user wrote it, and not further down in the file that is being read.
    fn is_users_so_far(&self, span: Span) -> bool {
        let here = self.cursor.ahead(0).span;
        let file = |span| self.workspace.sources.file(span).map(|file| file.start);
        self.is_users(span) && (span.start < here.start || file(span) != file(here))
    }

    pub(super) fn in_template(&self) -> bool {
        self.scope_chain().any(|(_, scope)| scope.kind == ScopeKind::Template)
    }

    pub(super) fn lookup_tag(&self, name: Symbol) -> Option<Type> {
        self.scope_chain().find_map(|(_, scope)| scope.tags.get(&name).copied())
    }

    /// The functions of this name that are not members: the program's, and then the library's.
    pub(super) fn free_functions(&self, name: Symbol) -> Vec<FunctionId> {
        let scopes = self.scope_chain().filter(|(_, scope)| scope.kind == ScopeKind::File);
        let entities = scopes.filter_map(|(_, scope)| scope.names.get(&name));
        let functions = entities.filter_map(|entry| match &entry.entity {
            Entity::Functions(functions) => Some(functions),
            _ => None,
        });
        functions.flatten().copied().collect()
    }

    /// Adds a name to a scope, in place of any that it had.
    pub(super) fn bind(&mut self, scope: ScopeId, name: Symbol, entity: Entity, span: Span) {
        if name == Symbol::NONE {
            return;
        }
        if !self.in_library() {
            self.unit.needs.declared.insert(name);
        }
        let scope = &mut self.tables.scopes[scope];
        let owner = if let ScopeKind::Class(id) = scope.kind { Some(id) } else { None };
        scope
            .names
            .insert(name, Entry { entity, span, access: scope.access, owner, lister: owner });
    }

    /// Adds a name that the scope should not have yet.
    pub(super) fn bind_new(&mut self, scope: ScopeId, name: Symbol, entity: Entity, span: Span) {
        let Scope { names, tags, .. } = &self.tables.scopes[scope];
        let clash = names.get(&name).filter(|old| match (&old.entity, &entity) {
            (Entity::Unknown, _) => false,
            // A header may declare again what the compiler itself has declared.
            _ if old.span == Span::default() => false,
            // A variable may hide a class of its name.
            (Entity::Type(old), new) => {
                tags.get(&name) != Some(old) && !matches!(new, Entity::Type(new) if new == old)
            }
            _ => true,
        });
        if let Some(first) = clash.map(|old| old.span) {
            let message = format!("`{}` is declared twice", self.name(name));
            self.report.error(span, message).note(first, "it was first declared here");
        }
        self.bind(scope, name, entity, span);
    }
}
