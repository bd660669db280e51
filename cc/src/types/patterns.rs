//! Types as the arguments of templates, and the patterns that those are deduced from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::{Kind, ListId, Type, Types};

/// What is worked out once for each type.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// How many types it is nested in.
    pub(super) depth: u16,
    /// A bit for each placeholder in it.
    placeholders: u64,
    key: u64,
}

/// Marks a part of a pattern from which nothing can be deduced.
const OPAQUE: u64 = 1 << 63;

fn bit_of(parameter: usize) -> u64 {
    1 << parameter.min(62)
}

/// A number that stands for `value`. Units tell the same thing by the same key.
pub(crate) fn key_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Types {
    pub(super) fn facts_of(&self, kind: Kind) -> Facts {
        let (parts, own) = match kind {
            Kind::Pointer(ty, reach) => (vec![ty], key_of(reach)),
            Kind::Reference(ty, kind) => (vec![ty], key_of(kind)),
            Kind::Array(ty, length) => (vec![ty], key_of(length)),
            Kind::MemberPointer(class, ty) => (vec![self.by_kind[&Kind::Record(class)], ty], 0),
            Kind::VariableArray(ty, _) | Kind::Expansion(ty) => (vec![ty], 0),
            Kind::DependentArray(a, b) | Kind::DependentMember(a, b) => (vec![a, b], 0),
            Kind::Dependent(head, list) => ([&[head], &*self.lists[list]].concat(), 0),
            Kind::Pack(list) => (self.lists[list].to_vec(), 0),
            Kind::Value(value, ty) => (vec![ty], key_of(value)),
            Kind::Function(id) => {
                let own = &self.signatures[id];
                let parts = [&[own.result], &*own.parameters].concat();
                (parts, key_of((own.is_variadic, own.is_const, own.qualifier)))
            }
            _ => (Vec::new(), key_of(kind)),
        };
        let placeholders = match kind {
            Kind::Parameter(index) => bit_of(index),
            Kind::Opaque(_) => OPAQUE,
            _ => 0,
        };
        let mut facts =
            Facts { depth: 1, placeholders, key: key_of((std::mem::discriminant(&kind), own)) };
        for part in parts {
            let inner = self.facts(part);
            facts.depth = facts.depth.max(inner.depth.saturating_add(1));
            facts.placeholders |= inner.placeholders;
            facts.key = key_of((facts.key, self.key(part)));
        }
        facts
    }

    fn facts(&self, ty: Type) -> Facts {
        self.kinds[ty.id as usize].1
    }

    /// It is the same for the same type in every unit, though each has classes of its own.
    pub(crate) fn key(&self, ty: Type) -> u64 {
        self.facts(ty).key.wrapping_add(ty.is_const.into())
    }

    /// For a class, an enum or a template, before any other type is made from it.
    pub(crate) fn set_key(&mut self, ty: Type, key: u64) {
        self.kinds[ty.id as usize].1.key = key;
    }

    /// Whether it is a pattern, and not a real type.
    pub(crate) fn is_dependent(&self, ty: Type) -> bool {
        self.facts(ty).placeholders != 0
    }

    /// Whether the template's parameter with this index can be deduced from a pattern.
    pub(crate) fn mentions(&self, pattern: Type, parameter: usize) -> bool {
        self.facts(pattern).placeholders & bit_of(parameter) != 0
    }

    fn intern_list(&mut self, list: Vec<Type>) -> ListId {
        let lists = &mut self.lists;
        *self
            .by_list
            .entry(list.into())
            .or_insert_with_key(|list| ListId::push(lists, list.clone()))
    }

    pub(crate) fn list(&self, id: ListId) -> Rc<[Type]> {
        self.lists[id].clone()
    }

    pub(crate) fn pack(&mut self, elements: Vec<Type>) -> Type {
        let list = self.intern_list(elements);
        self.intern(Kind::Pack(list))
    }

    /// The elements of a pack, or else just `ty`.
    pub(crate) fn list_of(&self, ty: Type) -> Rc<[Type]> {
        if let Kind::Pack(list) = self.kind(ty) { self.list(list) } else { Rc::new([ty]) }
    }

    /// The same arguments, with the elements of each pack in its place.
    pub(crate) fn spread(&self, arguments: &[Type]) -> Vec<Type> {
        arguments.iter().flat_map(|&argument| self.list_of(argument).to_vec()).collect()
    }

    pub(crate) fn dependent(&mut self, template: Type, arguments: Vec<Type>) -> Type {
        let list = self.intern_list(arguments);
        self.intern(Kind::Dependent(template, list))
    }

    /// The `T` of `T...`.
    pub(crate) fn repeated(&self, ty: Type) -> Option<Type> {
        if let Kind::Expansion(each) = self.kind(ty) { Some(each) } else { None }
    }

    /// The opposite of [`made_const`](Self::made_const).
    pub(crate) fn without_const(&mut self, ty: Type) -> Type {
        match self.kind(ty) {
            Kind::Array(element, length) => {
                let element = self.without_const(element);
                self.intern(Kind::Array(element, length))
            }
            Kind::DependentArray(element, length) => {
                let element = self.without_const(element);
                self.intern(Kind::DependentArray(element, length))
            }
            _ => ty.plain(),
        }
    }
}
