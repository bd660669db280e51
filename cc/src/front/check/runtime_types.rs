//! `typeid` and `dynamic_cast`, and the descriptions of types that they and exceptions need.

use rustc_hash::FxHashMap;

use super::mangle::Mangled;
use super::virtuals::Subobject;
use crate::front::Front;
use crate::front::items::Base;
use crate::front::scope::Access;
use crate::runtime_types::{BaseStep, ClassPart, Pointee, RuntimeType, RuntimeTypeId, TableOwner};
use crate::source::Span;
use crate::tree::{Expr, GlobalId, Intrinsic, Node, Storage};
use crate::types::{RecordId, Type};

/// The types that the program asks about as it runs. One that several units have is here once.
#[derive(Default)]
pub(in crate::front) struct DescribedTypes {
    pub(in crate::front) all: Vec<RuntimeType>,
    by_name: FxHashMap<Mangled, RuntimeTypeId>,
    /// Some object is asked for its class.
    asks_objects: bool,
}

impl Front<'_, '_> {
    pub(super) fn runtime_type(&mut self, ty: Type, span: Span) -> RuntimeTypeId {
        let mangled = self.mangle(ty.plain());
        let id = match self.tables.runtime_types.by_name.get(&mangled) {
            Some(&id) => id,
            None => self.describe_for_run(ty.plain(), mangled, span),
        };
        // It may have been incomplete when it was first met.
        if let Some(pointee) = self.types.pointee(ty) {
            let ty = (!pointee.is_void()).then(|| self.runtime_type(pointee, span));
            self.tables.runtime_types.all[id].pointee =
                Some(Pointee { ty, is_const: pointee.is_const });
        } else if let Some(class) = self.types.record(ty)
            && self.types.size(ty).is_some()
            && self.tables.runtime_types.all[id].parts.is_empty()
        {
            self.tables.runtime_types.all[id].parts = self.class_parts(class, id, span);
        }
        id
    }

    fn describe_for_run(&mut self, ty: Type, mangled: Mangled, span: Span) -> RuntimeTypeId {
        let array = self.sized_array(Type::CHAR, mangled.text.len() as u64 + 1, span);
        let (tag, _) = self.hidden_global("the name of a type", array, span, Storage::Initialized);
        self.tables.globals[tag].bytes = mangled.text.clone().into_bytes();
        let is_null = self.types.is_null_pointer(ty);
        let described =
            RuntimeType { tag, name: self.describe(ty), parts: Vec::new(), pointee: None, is_null };
        let id = RuntimeTypeId::push(&mut self.tables.runtime_types.all, described);
        self.tables.runtime_types.by_name.insert(mangled, id);
        id
    }

    fn class_parts(&mut self, whole: RecordId, id: RuntimeTypeId, span: Span) -> Vec<ClassPart> {
        let subobjects = self.subobjects(whole);
        let mut parts = Vec::new();
        for (index, part) in subobjects.iter().enumerate() {
            let class = self.tables.classes[part.record].ty;
            let step = |base: &Base| BaseStep { offset: base.offset, is_virtual: base.is_virtual };
            parts.push(ClassPart {
                ty: if index == 0 { id } else { self.runtime_type(class, span) },
                path: part.path.iter().map(step).collect(),
                public_parts: self.public_parts(index, &subobjects),
            });
        }
        parts
    }

    fn public_parts(&self, start: usize, all: &[Subobject]) -> Vec<usize> {
        let mut found = vec![start];
        let mut done = 0;
        while let Some(&index) = found.get(done) {
            done += 1;
            let bases = &self.tables.classes[all[index].record].bases;
            for base in bases.iter().filter(|base| base.access == Access::Public) {
                let offset = self.offset_of_base(all[0].record, all[index].offset, base);
                let is_it = |part: &Subobject| part.record == base.record && part.offset == offset;
                found.extend(all.iter().position(is_it).filter(|part| !found.contains(part)));
            }
        }
        found
    }

    /// The class of each table of virtual functions, if the program asks any object for its class.
    pub(in crate::front) fn table_owners(&mut self) -> Vec<(GlobalId, TableOwner)> {
        let mut owners = Vec::new();
        if !self.tables.runtime_types.asks_objects {
            return owners;
        }
        for whole in (0..self.tables.classes.len() as u32).map(RecordId) {
            for (path, table) in self.tables.classes[whole].tables.clone().unwrap_or_default() {
                let start = path.iter().fold(0, |at, base| self.offset_of_base(whole, at, base));
                let served = path.last().map_or(whole, |base| base.record);
                let offset = start + self.tables.classes[served].table_pointer.unwrap_or(0);
                let ty = self.runtime_type(self.tables.classes[whole].ty, Span::default());
                owners.push((table, TableOwner { ty, offset }));
            }
        }
        owners
    }

    /// The pointer to a type's tag.
    pub(super) fn tag_of(&mut self, ty: Type, span: Span) -> Expr {
        let id = self.runtime_type(ty, span);
        let tag = self.tables.runtime_types.all[id].tag;
        let address =
            self.address_of(Expr::new(Node::Global(tag), self.tables.globals[tag].ty, span));
        self.moved(address, 0, Type::VOID)
    }

    /// The way to the first part of a class that has virtual functions.
    fn polymorphic_path(&self, ty: Type) -> Option<Vec<Base>> {
        let parts = self.subobjects(self.types.record(ty)?);
        let part =
            parts.into_iter().find(|part| !self.tables.classes[part.record].slots.is_empty());
        part.map(|part| part.path)
    }

    /// The address of the pointer to a table of virtual functions, in what `pointer` points to.
    fn table_slot(&mut self, pointer: Expr, path: &[Base]) -> Expr {
        self.tables.runtime_types.asks_objects = true;
        let span = pointer.span;
        let object = self.deref(pointer, span);
        let part = self.follow(object, path);
        let slot = self.table_pointer(part);
        self.address_of(slot)
    }

    pub(in crate::front) fn typeid_of_type(&mut self, ty: Type, span: Span) -> Expr {
        if !self.allow_in_model("`typeid`", span) || ty.is_error() {
            return Expr::error(span);
        }
        let tag = self.tag_of(self.types.referent(ty).unwrap_or(ty), span);
        self.call_library("__type_info", vec![tag], span)
    }

    pub(in crate::front) fn typeid_of_value(&mut self, value: Expr, span: Span) -> Expr {
        if matches!(value.node, Node::Overloads(_)) {
            let pointer = self.value(value);
            return self.typeid_of_type(self.types.pointee(pointer.ty).unwrap_or(pointer.ty), span);
        }
        if self.types.record(value.ty).is_some() && !self.require_complete(value.ty, span) {
            return Expr::error(span);
        }
        let path = self.polymorphic_path(value.ty).filter(|_| value.is_place());
        let Some(path) = path.filter(|_| !self.model.is_16_bit()) else {
            return self.typeid_of_type(value.ty, span);
        };
        let untyped = self.types.pointer_to(Type::VOID);
        let pointer = self.address_of(value);
        let tag = self.with_value(pointer, |this, pointer| {
            let slot = this.table_slot(pointer.clone(), &path);
            let tag = Expr::new(Node::Intrinsic(Intrinsic::TypeOf, vec![slot]), untyped, span);
            unless_null(pointer, tag)
        });
        self.call_library("__type_info", vec![tag], span)
    }

    pub(in crate::front) fn dynamic_cast(&mut self, operand: Expr, to: Type, span: Span) -> Expr {
        if !self.allow_in_model("`dynamic_cast`", span) || operand.ty.is_error() || to.is_error() {
            return Expr::error(span);
        }
        let Some(referent) = self.types.referent(to) else {
            let pointer = self.value(operand);
            return self.cast_pointer_dynamically(pointer, to, span);
        };
        if self.types.record(operand.ty).is_none() {
            let found = self.describe(operand.ty);
            let message = format!("a `dynamic_cast` to a reference needs an object, not `{found}`");
            return self.error(operand.span, message);
        }
        let pointer = self.address_of(operand);
        let wanted = self.types.pointer_to(referent);
        let cast = self.cast_pointer_dynamically(pointer, wanted, span);
        if cast.ty.is_error() {
            return cast;
        }
        let checked = self.call_library("__checked_cast", vec![cast], span);
        let pointer = self.moved(checked, 0, referent);
        self.deref(pointer, span)
    }

    fn cast_pointer_dynamically(&mut self, pointer: Expr, to: Type, span: Span) -> Expr {
        let is_class = |ty: &Type| self.types.record(*ty).is_some();
        let Some(target) = self.types.pointee(to).filter(|ty| is_class(ty) || ty.is_void()) else {
            let message = format!(
                "`dynamic_cast` gives a pointer or a reference to a class, not `{}`",
                self.describe(to)
            );
            return self.error(span, message);
        };
        let Some(source) = self.types.pointee(pointer.ty).filter(is_class) else {
            let found = self.describe(pointer.ty);
            let message =
                format!("this `dynamic_cast` needs a pointer to an object, not `{found}`");
            return self.error(pointer.span, message);
        };
        if !self.require_complete(source, span)
            || !(target.is_void() || self.require_complete(target, span))
        {
            return Expr::error(span);
        }
        if source.is_const && !target.is_const {
            return self.error(span, "`dynamic_cast` cannot take `const` away");
        }
        if let (Some(own), Some(other)) = (self.types.record(source), self.types.record(target))
            && self.tables.derives_from(own, other)
        {
            return self.cast(pointer, to, span);
        }
        let Some(path) = self.polymorphic_path(source) else {
            let name = self.describe(source.plain());
            self.report
                .error(span, format!("`dynamic_cast` needs a virtual function in `{name}`"))
                .help("give that class a virtual destructor");
            return Expr::error(span);
        };
        self.with_value(pointer, |this, pointer| {
            let slot = this.table_slot(pointer.clone(), &path);
            let from = this.tag_of(source, span);
            let wanted = if target.is_void() {
                Expr::constant(0, to, span)
            } else {
                this.tag_of(target, span)
            };
            let operands = vec![pointer.clone(), slot, from, wanted];
            unless_null(
                pointer,
                Expr::new(Node::Intrinsic(Intrinsic::Cast, operands), to.plain(), span),
            )
        })
    }
}

/// `pointer ? value : 0`
fn unless_null(pointer: Expr, value: Expr) -> Expr {
    let ty = value.ty;
    let span = value.span;
    let null = Expr::constant(0, ty, span);
    Expr::new(Node::Conditional(pointer.into(), value.into(), null.into()), ty, span)
}
