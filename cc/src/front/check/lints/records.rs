//! Working out how large a record that is read from a file would be in the other models.

use super::body::Call;
use crate::front::Front;
use crate::model::{Model, Scalar};
use crate::records::RawRecord;
use crate::types::{Int, Kind, RecordId, Type};

/// The likelier of two models that give one size is first.
const MODELS: [Model; 4] = [Model::Small, Model::Flat, Model::Unix, Model::Large];
/// A record with more parts than this, nested ones included, is not measured.
const MAX_PARTS: usize = 1000;

#[derive(Clone, Copy)]
struct Layout {
    size: u32,
    alignment: u32,
}

impl Front<'_, '_> {
    /// What a call reads as raw bytes, if the size of that depends on the model.
    pub(super) fn record_read_by(&self, call: &Call<'_>) -> Option<RawRecord> {
        let index = match call.library_name? {
            "fread" => 0,
            "read" | "_read" | "istream::read" | "ifstream::read" | "fstream::read" => 1,
            _ => return None,
        };
        let pointer = call.arguments.get(index)?.unconverted();
        let ty = self.types.innermost(self.types.pointee(pointer.ty)?);
        let size_in = |model| Some(self.layout_in(model, ty, &mut 0)?.size);
        // Packing and bit-fields are not followed, so a record that has them measures wrongly.
        let size = size_in(self.model).filter(|&size| Some(size) == self.types.size(ty))?;
        let others = MODELS.into_iter().filter_map(|model| Some((model, size_in(model)?)));
        let other_sizes: Vec<_> = others.filter(|&(_, other)| other != size).collect();
        (!other_sizes.is_empty()).then(|| RawRecord {
            title: self.describe(ty.plain()),
            size,
            other_sizes,
            is_number: self.types.record(ty).is_none(),
        })
    }

    fn layout_in(&self, model: Model, ty: Type, parts: &mut usize) -> Option<Layout> {
        *parts += 1;
        let size = match self.types.kind(ty) {
            _ if *parts > MAX_PARTS => return None,
            Kind::Record(class) => return self.class_layout_in(model, class, parts),
            Kind::Array(element, length) => {
                let element = self.layout_in(model, element, parts)?;
                return Some(Layout { size: element.size.checked_mul(length?)?, ..element });
            }
            Kind::Int(int) => int.scalar(model).size(),
            Kind::Enum(..) => Int::Int.scalar(model).size(),
            Kind::Float(Scalar::F80) => return None,
            Kind::Float(kind) => kind.size(),
            Kind::Pointer(..) => model.pointer_size(),
            _ => return None,
        } as u32;
        Some(Layout { size, alignment: if model.is_16_bit() { 1 } else { size } })
    }

    fn class_layout_in(&self, model: Model, id: RecordId, parts: &mut usize) -> Option<Layout> {
        let class = &self.tables.classes[id];
        let bases = class.bases.iter().map(|base| self.tables.classes[base.record].ty);
        let mut whole = Layout { size: 0, alignment: 1 };
        for ty in bases.chain(class.fields.iter().map(|field| field.ty)) {
            let part = self.layout_in(model, ty, parts)?;
            let offset = if class.is_union { 0 } else { whole.size };
            let end = offset.checked_next_multiple_of(part.alignment)?.checked_add(part.size)?;
            whole.size = whole.size.max(end);
            whole.alignment = whole.alignment.max(part.alignment);
        }
        whole.size = whole.size.checked_next_multiple_of(whole.alignment)?;
        (whole.size > 0).then_some(whole)
    }
}
