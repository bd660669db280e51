//! Looking names up in namespaces: by a qualifier, through `using`, and by the types of arguments.
//!
//! The library's scope is both the C library and `std`. What a program adds to `std` lies in a
//! namespace of its own, behind which the library's scope is searched.

use rustc_hash::FxHashSet;

use super::Front;
use super::scope::{Entity, Entry, ScopeId, ScopeKind};
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Node};
use crate::types::{Kind, Type, key_of};

/// Adds those of `more` that `functions` lacks.
pub(super) fn merge(functions: &mut Vec<FunctionId>, more: impl IntoIterator<Item = FunctionId>) {
    let mut more = more.into_iter().peekable();
    if functions.is_empty() {
        functions.extend(more);
    } else if more.peek().is_some() {
        let mut known: FxHashSet<FunctionId> = functions.iter().copied().collect();
        functions.extend(more.filter(|&function| known.insert(function)));
    }
}

/// Whether two names stand for one thing, or for functions that can overload each other.
fn agree(a: &Entry, b: &Entry) -> bool {
    match (&a.entity, &b.entity) {
        (Entity::Functions(_), Entity::Functions(_)) => true,
        (Entity::Unknown, _) | (_, Entity::Unknown) => true,
        (Entity::Type(a), Entity::Type(b)) => a == b,
        _ => a.span == b.span,
    }
}

impl Front<'_, '_> {
    /// The namespace of this name in the current one. It is made if it is new.
    pub(super) fn open_namespace(&mut self, name: Symbol, span: Span) -> ScopeId {
        let parent = self.scope;
        if parent == self.root_scope() && self.name(name) == "std" {
            if self.in_library() {
                return parent;
            }
            self.unit.namespaces.push(self.unit.std_scope);
            return self.unit.std_scope;
        }
        let known = self.tables.scopes[parent].names.get(&name).map(|entry| &entry.entity);
        if let Some(&Entity::Namespace(namespace)) = known {
            return namespace;
        }
        let namespace = self.tables.new_scope(Some(parent), ScopeKind::Namespace(name));
        // One with no name belongs to its unit alone.
        let own = if name == Symbol::NONE { namespace.0 } else { 0 };
        self.tables.scopes[namespace].key = key_of((self.tables.scopes[parent].key, name, own));
        self.unit.namespaces.push(namespace);
        let entity = Entity::Namespace(namespace);
        if name == Symbol::NONE {
            self.tables.scopes[parent].names.insert(name, Entry::public(entity, span));
        } else {
            self.bind_new(parent, name, entity, span);
        }
        namespace
    }

    /// `using namespace`, in the current scope.
    pub(super) fn use_namespace(&mut self, namespace: ScopeId) {
        self.unit.uses_std |= namespace == self.unit.std_scope && !self.in_library();
        let directives = &mut self.tables.scopes[self.scope].directives;
        if !directives.contains(&namespace) {
            directives.push(namespace);
        }
    }

    /// A name with the namespaces around the current scope, as in `game::Player`.
    pub(super) fn qualified_name(&self, name: Symbol) -> String {
        let mut text = self.name(name).to_owned();
        for (_, scope) in self.scope_chain() {
            match scope.kind {
                ScopeKind::Namespace(own) if own != Symbol::NONE && text.len() < 200 => {
                    text = format!("{}::{text}", self.name(own));
                }
                ScopeKind::Block | ScopeKind::Class(_) => break,
                _ => {}
            }
        }
        text
    }

    pub(super) fn is_in_a_namespace(&self, name: Symbol) -> bool {
        self.unit.namespace_members.contains(&name)
    }

    /// The entries for a name in some namespaces, and in those that they use.
    fn entries_through(&self, mut pending: Vec<ScopeId>, name: Symbol) -> Vec<&Entry> {
        let mut seen = FxHashSet::default();
        let mut found = Vec::new();
        pending.reverse();
        while let Some(id) = pending.pop() {
            if seen.insert(id) {
                let scope = &self.tables.scopes[id];
                found.extend(scope.names.get(&name));
                pending.extend(scope.directives.iter().rev());
            }
        }
        found
    }

    /// All that a name means in the nearest namespace that has it, counting what `using namespace`
    /// has brought there.
    pub(super) fn visible_entries(&self, name: Symbol) -> Vec<&Entry> {
        let mut used: Vec<ScopeId> = Vec::new();
        for (id, scope) in self.scope_chain() {
            used.extend(&scope.directives);
            if !scope.kind.is_namespace() {
                continue;
            }
            // The names of a namespace appear in the one that holds both it and the `using`.
            let (inside, outside): (Vec<_>, Vec<_>) =
                used.iter().partition(|&&namespace| self.is_inside(namespace, id));
            used = outside;
            let mut found = Vec::from_iter(scope.names.get(&name));
            found.extend(self.entries_through(inside, name));
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    fn is_inside(&self, inner: ScopeId, outer: ScopeId) -> bool {
        std::iter::successors(Some(inner), |&id| self.tables.scopes[id].parent)
            .any(|id| id == outer)
    }

    /// What `namespace::name` means.
    pub(super) fn qualified_entries(&self, namespace: ScopeId, name: Symbol) -> Vec<&Entry> {
        let library = self.tables.scopes[self.unit.library_scope].names.get(&name);
        let scope = &self.tables.scopes[namespace];
        let mut found = match scope.names.get(&name) {
            Some(own) => vec![own],
            None => self.entries_through(scope.directives.clone(), name),
        };
        let uses_std =
            namespace == self.unit.file_scope || scope.directives.contains(&self.unit.std_scope);
        if namespace == self.unit.std_scope || (uses_std && found.is_empty()) {
            found.extend(library);
        }
        found
    }

    /// One entry for all that a name means. It is an error if they are different things.
    pub(super) fn joined(
        &mut self,
        mut entries: Vec<Entry>,
        name: Symbol,
        span: Span,
    ) -> Option<Entry> {
        let rest = entries.split_off(1.min(entries.len()));
        let mut first = entries.pop()?;
        for other in rest {
            if !agree(&first, &other) && self.is_users(first.span) && self.is_users(other.span) {
                let message = format!(
                    "`{}` is in two namespaces; put the name of one and `::` before it",
                    self.name(name)
                );
                self.report
                    .error(span, message)
                    .note(first.span, "this is one")
                    .note(other.span, "this is the other");
            }
            if let (Entity::Functions(all), Entity::Functions(more)) =
                (&mut first.entity, other.entity)
            {
                merge(all, more);
            }
        }
        Some(first)
    }

    /// The namespace that a name stands for before a `::`, where a variable does not hide it.
    pub(super) fn lookup_namespace(&self, name: Symbol) -> Option<ScopeId> {
        let own = self.scope_chain().filter_map(|(_, scope)| scope.names.get(&name));
        own.chain(self.visible_entries(name)).find_map(|entry| match entry.entity {
            Entity::Namespace(namespace) => Some(namespace),
            _ => None,
        })
    }

    /// The functions of this name that are not members, from the nearest scope outwards.
    pub(super) fn free_functions(&self, name: Symbol) -> Vec<FunctionId> {
        let mut found = Vec::new();
        let scopes = self.scope_chain().filter(|(_, own)| !matches!(own.kind, ScopeKind::Class(_)));
        for (_, scope) in scopes {
            let used =
                if self.is_in_a_namespace(name) { scope.directives.clone() } else { Vec::new() };
            for entry in scope.names.get(&name).into_iter().chain(self.entries_through(used, name))
            {
                if let Entity::Functions(more) = &entry.entity {
                    merge(&mut found, more.iter().copied());
                }
            }
        }
        found
    }

    /// Whether any namespace has a function of this name, which an argument might lead to.
    pub(super) fn is_function_anywhere(&self, name: Symbol) -> bool {
        let named = if self.is_in_a_namespace(name) { &self.unit.namespaces[..] } else { &[] };
        let mut scopes = named.iter().chain([&self.unit.file_scope]);
        scopes.any(|&scope| !self.tables.functions_in(scope, name).is_empty())
    }

    /// The namespaces that argument-dependent lookup searches.
    pub(super) fn associated_namespaces(&mut self, arguments: &[Expr]) -> Vec<ScopeId> {
        let is_typed = |argument: &&Expr| !matches!(argument.node, Node::Overloads(_));
        let mut pending: Vec<Type> = arguments.iter().filter(is_typed).map(|own| own.ty).collect();
        // Only a class that has been defined has declared its friends.
        for &ty in &pending {
            self.define_type(ty);
        }
        let mut seen = FxHashSet::default();
        let mut found = Vec::new();
        while let Some(ty) = pending.pop() {
            let home = match self.types.kind(ty) {
                Kind::Pointer(inner, _) | Kind::Reference(inner, _) | Kind::Array(inner, _) => {
                    pending.push(inner);
                    continue;
                }
                Kind::Record(id) if seen.insert(id) => {
                    let class = &self.tables.classes[id];
                    let bases = class.bases.iter().map(|base| self.tables.classes[base.record].ty);
                    pending.extend(bases);
                    pending.extend(class.instance_of.iter().flat_map(|own| &own.arguments));
                    class.scope
                }
                Kind::Enum(..) => match self.tables.enum_scopes.get(&ty.plain()) {
                    Some(&scope) => scope,
                    None => continue,
                },
                _ => continue,
            };
            let namespace = self.in_scope(home, |this| this.top_scope());
            if !found.contains(&namespace) {
                found.push(namespace);
            }
        }
        self.tokens_parsed += seen.len();
        if found.contains(&self.unit.library_scope) {
            found.push(self.unit.std_scope);
        }
        found
    }

    /// Adds the functions that the types of a call's arguments lead to.
    pub(super) fn add_associated(
        &mut self,
        functions: &mut Vec<FunctionId>,
        name: Symbol,
        arguments: &[Expr],
    ) {
        for namespace in self.associated_namespaces(arguments) {
            let mut more = self.tables.functions_in(namespace, name);
            if !self.in_template() && !self.in_library() {
                self.drop_later_overloads(&mut more);
            }
            merge(functions, more);
        }
    }
}
