//! All that the units of a program have declared so far, but for its types.

use rustc_hash::{FxHashMap, FxHashSet};

use super::check::DescribedTypes;
use super::items::{Class, Closure, Declaration};
use super::scope::{Entity, Entry, Scope, ScopeId, ScopeKind};
use super::templates::{Target, Template};
use crate::names::Symbol;
use crate::records::RawRecord;
use crate::tree::{Expr, Function, FunctionId, Global, GlobalId};
use crate::types::{RecordId, Type};

#[derive(Default)]
pub(super) struct Tables {
    pub(super) functions: Vec<Function>,
    pub(super) globals: Vec<Global>,
    /// What only the front end needs to know of each function.
    pub(super) declarations: Vec<Declaration>,
    /// What only the front end needs to know of each record.
    pub(super) classes: Vec<Class>,
    pub(super) templates: Vec<Template>,
    /// As the argument of a template, a pointer that is not null is an index into this, plus 1.
    pub(super) targets: Vec<(Target, Expr)>,
    pub(super) scopes: Vec<Scope>,
    pub(super) closures: FxHashMap<RecordId, Closure>,
    /// Where the constants of each enum lie.
    pub(super) enum_scopes: FxHashMap<Type, ScopeId>,
    /// The enums that have been declared with a type and no constants.
    pub(super) opaque_enums: Vec<Type>,
    /// The values of C++ constants.
    pub(super) constants: FxHashMap<GlobalId, i64>,
    /// The `static` variables that their function builds when it first reaches them.
    pub(super) late_statics: FxHashSet<GlobalId>,
    /// The global arrays that were defined with no size, and got one element for it, each with the
    /// type that it was given.
    pub(super) open_arrays: FxHashMap<GlobalId, Type>,
    /// The functions to run before `main`, with their priorities.
    pub(super) at_startup: Vec<(u32, FunctionId)>,
    pub(super) at_exit: Vec<(u32, FunctionId)>,
    pub(super) raw_records: Vec<RawRecord>,
    pub(super) runtime_types: DescribedTypes,
    /// How many blocks, bindings and instances of templates have been made.
    blocks: u64,
    pub(super) bindings: u32,
    pub(super) instances: usize,
}

impl Tables {
    pub(super) fn new_scope(&mut self, parent: Option<ScopeId>, kind: ScopeKind) -> ScopeId {
        let around = parent.map(|parent| &self.scopes[parent]);
        let key = match kind {
            // What a function declares is like nothing in another unit.
            ScopeKind::Block | ScopeKind::Statement => {
                self.blocks += 1;
                self.blocks
            }
            _ => around.map_or(0, |around| around.key),
        };
        let is_library = kind != ScopeKind::File && around.is_some_and(|around| around.is_library);
        ScopeId::push(&mut self.scopes, Scope { parent, kind, key, is_library, ..Scope::default() })
    }

    pub(super) fn functions_in(&self, scope: ScopeId, name: Symbol) -> Vec<FunctionId> {
        match self.scopes[scope].names.get(&name).map(|entry| &entry.entity) {
            Some(Entity::Functions(functions)) => functions.clone(),
            _ => Vec::new(),
        }
    }

    /// A class's member, or those of its bases. More than one is an ambiguity.
    pub(super) fn members_named(&self, class: RecordId, name: Symbol) -> Vec<&Entry> {
        let class = &self.classes[class];
        if let Some(entry) = self.scopes[class.scope].names.get(&name) {
            return vec![entry];
        }
        let mut found: Vec<&Entry> = Vec::new();
        let hides = |a: &Entry, b: &Entry| {
            a.owner.zip(b.owner).is_some_and(|(a, b)| self.derives_from(a, b))
        };
        for entry in class.bases.iter().flat_map(|base| self.members_named(base.record, name)) {
            if !found.iter().any(|known| hides(known, entry)) {
                found.retain(|known| !hides(entry, known));
                found.push(entry);
            }
        }
        found
    }

    /// A base of this name, direct or not. The class sees it even if it lies in another namespace.
    pub(super) fn base_named(&self, class: RecordId, name: Symbol) -> Option<&Entry> {
        self.classes[class].bases.iter().find_map(|direct| {
            let base = &self.classes[direct.record];
            let home = self.scopes[base.scope].parent.filter(|_| base.name == name);
            let entry = home.and_then(|home| self.scopes[home].names.get(&name));
            entry.or_else(|| self.base_named(direct.record, name))
        })
    }

    /// Whether `derived` is `base`, or has it among its bases.
    pub(super) fn derives_from(&self, derived: RecordId, base: RecordId) -> bool {
        derived == base
            || self.classes[derived]
                .bases
                .iter()
                .any(|direct| self.derives_from(direct.record, base))
    }

    /// Those that serve a virtual base are left out, since its place is not fixed.
    pub(super) fn virtual_tables(&self) -> Vec<(GlobalId, Type, u32)> {
        let mut found = Vec::new();
        for class in &self.classes {
            for (path, table) in class
                .tables
                .iter()
                .flatten()
                .filter(|(path, _)| path.iter().all(|base| !base.is_virtual))
            {
                let served = path.last().map_or(class, |base| &self.classes[base.record]);
                let start: u32 = path.iter().map(|base| base.offset).sum();
                found.push((*table, class.ty, start + served.table_pointer.unwrap_or(0)));
            }
        }
        found
    }
}
