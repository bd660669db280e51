//! Giving types their names: `typedef`, and the tags of classes and enums.

use crate::front::Front;
use crate::front::items::Declarator;
use crate::front::scope::{Entity, Entry, ScopeId, ScopeKind};
use crate::names::Symbol;
use crate::source::Span;
use crate::types::{Type, key_of};

impl Front<'_, '_> {
    pub(in crate::front) fn declare_typedef(&mut self, declarator: &Declarator) {
        let Declarator { name, ty, span, attributes, .. } = *declarator;
        self.refuse_attributes(attributes);
        // A class with no name takes that of its first `typedef`.
        if let Some(class) = self.types.record(ty)
            && self.types.records[class].full_name.starts_with("this ")
        {
            self.types.records[class].full_name = self.name(name).to_owned();
            let key = self.tag_key(self.scope, name, span);
            self.set_class_key(class, key);
        }
        if self.in_library() {
            self.name_after_typedef(ty, name);
        }
        self.bind_new(self.scope, name, Entity::Type(ty), span);
    }

    /// Messages say `string` and `vector<int>::iterator`, and not what the library makes them of.
    fn name_after_typedef(&mut self, ty: Type, name: Symbol) {
        let Some(class) = self.types.record(ty) else { return };
        let name = self.name(name);
        let known = &self.types.records[class].full_name;
        let outer = self.open_class().map(|outer| &self.types.records[outer].full_name);
        self.types.records[class].full_name = match outer {
            None if self.scope == self.unit.library_scope && known.starts_with("basic_") => {
                name.to_owned()
            }
            Some(outer) if known == name && name.ends_with("iterator") && !outer.contains("__") => {
                format!("{outer}::{name}")
            }
            _ => return,
        };
    }

    /// What tells a class or an enum from others, in every unit alike.
    pub(in crate::front) fn tag_key(&mut self, scope: ScopeId, name: Symbol, span: Span) -> u64 {
        if matches!(self.tables.scopes[scope].kind, ScopeKind::Block | ScopeKind::Statement)
            && let Some(key) = self.next_shared_key(span)
        {
            return key;
        }
        key_of((self.tables.scopes[scope].key, name, (name == Symbol::NONE).then_some(span.start)))
    }

    /// In C++ a tag is a type's name too, unless something else has that name.
    pub(in crate::front) fn bind_tag(
        &mut self,
        scope: ScopeId,
        name: Symbol,
        ty: Type,
        span: Span,
    ) {
        if name == Symbol::NONE {
            return;
        }
        self.tables.scopes[scope].tags.insert(name, ty);
        if self.unit.is_cplusplus
            && self.tables.scopes[scope]
                .names
                .get(&name)
                .is_none_or(|old| matches!(old.entity, Entity::Unknown))
        {
            self.bind(scope, name, Entity::Type(ty), span);
            if matches!(self.tables.scopes[scope].kind, ScopeKind::Class(_)) {
                self.let_linger(scope, name);
            }
        }
    }

    /// Makes a type or a constant that is declared in a class visible outside it too, as in old
    /// C++.
    pub(in crate::front) fn let_linger(&mut self, scope: ScopeId, name: Symbol) {
        let outer = self.outer_scope();
        if let Some(entry) =
            self.tables.scopes[scope].names.get(&name).filter(|_| !self.in_library()).cloned()
        {
            self.unit.lingering_names.insert(name);
            self.tables.scopes[outer]
                .lingering
                .insert(name, Entry { owner: None, lister: None, ..entry });
        }
    }
}
