//! Scopes, and looking names up in them.

use rustc_hash::FxHashMap;

use super::Front;
use super::templates::Pack;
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
    Pack(Pack),
    Namespace(ScopeId),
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

impl Entry {
    pub(super) fn public(entity: Entity, span: Span) -> Self {
        Self { entity, span, access: Access::Public, owner: None, lister: None }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ScopeKind {
    #[default]
    File,
    Namespace(Symbol),
    Block,
    /// The scope of a `for`, or of a statement without braces under an `if` or a loop.
    Statement,
    Class(RecordId),
    /// The parameters of a template.
    Template,
    /// The parameters of a function, outside its body.
    Prototype,
}

impl ScopeKind {
    pub(super) fn is_namespace(self) -> bool {
        matches!(self, Self::File | Self::Namespace(_))
    }
}

#[derive(Default)]
pub(crate) struct Scope {
    pub(super) parent: Option<ScopeId>,
    pub(super) kind: ScopeKind,
    pub(super) is_library: bool,
    /// The same for one namespace or class in every unit.
    pub(super) key: u64,
    /// The namespaces that `using namespace` has named in it.
    pub(super) directives: Vec<ScopeId>,
    pub(super) has_packs: bool,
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
        let before = self.ways_back();
        let result = self.in_scope(scope, work);
        if kind == ScopeKind::Statement && self.unit.is_cplusplus {
            let Scope { names, lingering, .. } = &self.tables.scopes[scope];
            let left: Vec<_> =
                lingering.iter().chain(names).map(|(&name, entry)| (name, entry.clone())).collect();
            self.unit.lingering_names.extend(left.iter().map(|&(name, _)| name));
            self.tables.scopes[self.scope].lingering.extend(left);
        }
        // Most scopes are of no more use, and a program has many.
        let is_local =
            matches!(kind, ScopeKind::Block | ScopeKind::Statement | ScopeKind::Prototype);
        if is_local
            && self.ways_back() == before
            && self.tables.scopes.len() == scope.0 as usize + 1
        {
            self.tables.scopes.pop();
            self.context.last_initialized.take_if(|&mut (home, _)| home == scope);
        }
        result
    }

    /// A count of what may lead back to a local scope after its end, besides a scope inside it.
    fn ways_back(&self) -> usize {
        self.unit.default_arguments + self.cursor.peeked.len()
    }

    /// The current scope and those around it.
    pub(super) fn scope_chain(&self) -> impl Iterator<Item = (ScopeId, &Scope)> {
        std::iter::successors(Some(self.scope), |&id| self.tables.scopes[id].parent)
            .map(|id| (id, &self.tables.scopes[id]))
    }

    /// The nearest scope that is neither a class nor a list of parameters.
    pub(super) fn outer_scope(&self) -> ScopeId {
        let is_outer = |scope: &Scope| {
            !matches!(scope.kind, ScopeKind::Class(_) | ScopeKind::Template | ScopeKind::Prototype)
        };
        self.scope_chain()
            .find(|(_, scope)| is_outer(scope))
            .map_or(self.unit.file_scope, |(id, _)| id)
    }

    /// The nearest namespace: one with a name, the program's scope or the library's.
    pub(super) fn top_scope(&self) -> ScopeId {
        self.scope_chain()
            .find(|(_, scope)| scope.kind.is_namespace())
            .map_or(self.unit.file_scope, |(id, _)| id)
    }

    /// The library's scope, or the program's.
    pub(super) fn root_scope(&self) -> ScopeId {
        if self.in_library() { self.unit.library_scope } else { self.unit.file_scope }
    }

    pub(super) fn in_library(&self) -> bool {
        self.tables.scopes[self.scope].is_library
    }

    pub(super) fn enclosing_classes(&self) -> impl Iterator<Item = RecordId> {
        self.scope_chain().filter_map(|(_, scope)| match scope.kind {
            ScopeKind::Class(id) => Some(id),
            _ => None,
        })
    }

    /// The class whose members are being declared.
    pub(super) fn open_class(&self) -> Option<RecordId> {
        match self.scope_chain().find(|(_, scope)| scope.kind != ScopeKind::Template)?.1.kind {
            ScopeKind::Class(id) => Some(id),
            _ => None,
        }
    }

    /// While a pack is expanded, its name stands for the current element.
    pub(super) fn lookup(&self, name: Symbol) -> Option<&Entry> {
        let entry = self.lookup_whole(name)?;
        match (&entry.entity, self.unit.mode.pack_index) {
            (Entity::Pack(pack), Some(index)) if index < pack.elements.len() => {
                self.lookup_whole(pack.elements[index])
            }
            _ => Some(entry),
        }
    }

    pub(super) fn lookup_whole(&self, name: Symbol) -> Option<&Entry> {
        let mut inherited = None;
        let mut found = None;
        let mut is_parameter = false;
        for (_, scope) in self.scope_chain() {
            is_parameter = scope.kind == ScopeKind::Template;
            found = match scope.kind {
                ScopeKind::Class(id) if self.unit.is_cplusplus => {
                    self.tables.members_named(id, name).first().copied()
                }
                ScopeKind::Class(_) => None,
                kind if kind.is_namespace() && self.is_in_a_namespace(name) => {
                    found = self.visible_entries(name).first().copied();
                    break;
                }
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
        let is_meant = |outer: &Entry| {
            is_parameter || (self.model == Model::Unix && self.is_users_so_far(outer.span))
        };
        if inherited.is_some() && !found.is_some_and(is_meant) {
            found = inherited;
        }
        let base = || self.enclosing_classes().find_map(|id| self.tables.base_named(id, name));
        let found = found.or_else(base);
        if !self.unit.lingering_names.contains(name) {
            return found;
        }
        let lingering = || self.scope_chain().find_map(|(_, scope)| scope.lingering.get(&name));
        // An ended loop's variable called `time` or `y1` is more likely meant than the library's
        // function.
        match found {
            Some(entry) if self.is_users(entry.span) || self.in_library() => found,
            _ => lingering().or(found),
        }
    }

    /// Whether a class has this member only from a base that depends on its template's
    /// parameters.
    fn is_in_dependent_base(&self, class: RecordId, name: Symbol) -> bool {
        let class = &self.tables.classes[class];
        !self.tables.scopes[class.scope].names.contains_key(&name)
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
        let own = self.scope_chain().find_map(|(_, scope)| scope.tags.get(&name).copied());
        if own.is_some() || !self.is_in_a_namespace(name) {
            return own;
        }
        let Entity::Type(ty) = self.visible_entries(name).first()?.entity else { return None };
        self.types
            .record(ty)
            .is_some_and(|class| self.tables.classes[class].name == name)
            .then_some(ty)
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
        if matches!(scope.kind, ScopeKind::Namespace(_)) {
            self.unit.namespace_members.insert(name);
        }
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
