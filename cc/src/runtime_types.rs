//! What a running program knows of types, for `catch`, `dynamic_cast` and `typeid`.
//!
//! A type's *tag* is the string of its mangled name. The program holds a type as a pointer to its
//! tag, and that pointer is also the address of its `type_info`.

use rustc_hash::FxHashMap;

use crate::ids::ids;
use crate::tree::GlobalId;

ids!(RuntimeTypeId: RuntimeType);

#[derive(Clone, Debug)]
pub(crate) struct RuntimeType {
    pub(crate) tag: GlobalId,
    /// As the program would write it.
    pub(crate) name: String,
    /// For a class: the whole object, and then each of its bases, direct or not.
    pub(crate) parts: Vec<ClassPart>,
    pub(crate) pointee: Option<Pointee>,
    /// It is the type of `nullptr`, which a handler of any pointer catches.
    pub(crate) is_null: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointee {
    /// `None` for `void`.
    pub(crate) ty: Option<RuntimeTypeId>,
    pub(crate) is_const: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ClassPart {
    pub(crate) ty: RuntimeTypeId,
    /// The way to it from the whole object.
    pub(crate) path: Vec<BaseStep>,
    /// The parts that are its public bases, and itself, by their place in the list.
    pub(crate) public_parts: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BaseStep {
    pub(crate) offset: u32,
    /// What lies at the offset is a pointer to the base.
    pub(crate) is_virtual: bool,
}

/// What a table of virtual functions shows of the object that points to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TableOwner {
    pub(crate) ty: RuntimeTypeId,
    /// Where in the whole object that pointer lies.
    pub(crate) offset: u32,
}

/// The types of a linked program.
#[derive(Debug, Default)]
pub(crate) struct RuntimeTypes {
    pub(crate) all: Vec<RuntimeType>,
    /// The pointer to each one's tag.
    pub(crate) tags: Vec<i64>,
    pub(crate) by_tag: FxHashMap<i64, RuntimeTypeId>,
    /// By the pointer to the table.
    pub(crate) owners: FxHashMap<i64, TableOwner>,
}
