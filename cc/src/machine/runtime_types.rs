//! Finding an object's class and its bases as the program runs.

use super::{Fault, Machine};
use crate::model::Scalar;
use crate::runtime_types::{ClassPart, RuntimeTypeId, TableOwner};

/// The item, if there is exactly one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}

impl Machine {
    /// The name of the type that a `type_info` stands for.
    pub fn type_name(&self, tag: u64) -> Option<&str> {
        let id = self.tagged_type(tag as i64).ok()?;
        Some(&self.program.runtime_types.all[id].name)
    }

    pub(super) fn tagged_type(&self, tag: i64) -> Result<RuntimeTypeId, Fault> {
        self.program.runtime_types.by_tag.get(&tag).copied().ok_or(Fault::WildPointer)
    }

    fn pointer_at(&self, pointer: i64) -> Result<i64, Fault> {
        let kind = Scalar::unsigned(self.memory.model.pointer_size());
        Ok(self.memory.load(kind, self.memory.linear(pointer as u64))? as i64)
    }

    /// `slot` is the address of an object's pointer to its table of virtual functions.
    fn owner(&self, slot: i64) -> Result<TableOwner, Fault> {
        let table = self.pointer_at(slot)?;
        self.program.runtime_types.owners.get(&table).copied().ok_or(Fault::BrokenObject)
    }

    pub(super) fn tag_of_object(&self, slot: i64) -> Result<i64, Fault> {
        Ok(self.program.runtime_types.tags[self.owner(slot)?.ty.0 as usize])
    }

    fn address_of_part(&self, whole: i64, part: &ClassPart) -> Result<i64, Fault> {
        let mut address = whole;
        for step in &part.path {
            address = address.wrapping_add(step.offset.into());
            if step.is_virtual {
                address = self.pointer_at(address)?;
            }
        }
        Ok(address)
    }

    /// The part of a whole object that is its one public base of a type.
    fn public_base(&self, whole: RuntimeTypeId, base: RuntimeTypeId) -> Option<&ClassPart> {
        let parts = &self.program.runtime_types.all[whole].parts;
        let index = only((0..parts.len()).filter(|&index| parts[index].ty == base))?;
        parts[0].public_parts.contains(&index).then(|| &parts[index])
    }

    /// Casts `object`, of the class with the tag `from`, to that with the tag `to`, or to the whole
    /// object if that is null. A cast that fails gives null.
    pub(super) fn dynamic_cast(&self, [object, slot, from, to]: [i64; 4]) -> Result<i64, Fault> {
        let owner = self.owner(slot)?;
        let whole = slot.wrapping_sub(owner.offset.into());
        if to == 0 {
            return Ok(whole);
        }
        let from = self.tagged_type(from)?;
        let to = self.tagged_type(to)?;
        let parts = &self.program.runtime_types.all[owner.ty].parts;
        let is_source =
            |part: &ClassPart| part.ty == from && self.address_of_part(whole, part) == Ok(object);
        let Some(source) = parts.iter().position(is_source) else { return Ok(0) };
        let heirs =
            parts.iter().filter(|part| part.ty == to && part.public_parts.contains(&source));
        let found = match only(heirs) {
            Some(heir) => Some(heir),
            None if parts[0].public_parts.contains(&source) => self.public_base(owner.ty, to),
            None => None,
        };
        found.map_or(Ok(0), |part| self.address_of_part(whole, part))
    }

    /// What a handler of the type `wanted` gets of a thrown object, if it catches it: the address of
    /// the object or of its base, or for a pointer that pointer itself.
    pub(super) fn caught_as(
        &self,
        object: i64,
        thrown: RuntimeTypeId,
        wanted: RuntimeTypeId,
    ) -> Option<i64> {
        let types = &self.program.runtime_types.all;
        if types[thrown].is_null && types[wanted].pointee.is_some() {
            return Some(0);
        }
        let (Some(own), Some(other)) = (types[thrown].pointee, types[wanted].pointee) else {
            return self.as_base(object, thrown, wanted);
        };
        if own.is_const && !other.is_const {
            return None;
        }
        let pointer = self.pointer_at(object).ok()?;
        match other.ty {
            Some(base) => self.as_base(pointer, own.ty?, base),
            None => Some(pointer),
        }
    }

    fn as_base(&self, object: i64, own: RuntimeTypeId, base: RuntimeTypeId) -> Option<i64> {
        if own == base {
            return Some(object);
        }
        let part = self.public_base(own, base)?;
        if object == 0 { Some(0) } else { self.address_of_part(object, part).ok() }
    }
}
