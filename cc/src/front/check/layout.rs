//! Where the parts of a class lie: its bases, then hidden pointers, its fields, and virtual bases.

use crate::front::Front;
use crate::front::items::{Attributes, BitFieldRules, GccSize};
use crate::front::scope::Access;
use crate::model::Model;
use crate::names::Symbol;
use crate::preprocess::LayoutOptions;
use crate::source::Span;
use crate::tree::Bits;
use crate::types::{RecordId, Type};

struct BitField {
    width: u8,
    /// Of its type, in bytes.
    size: u32,
    /// What its type and its attributes ask for.
    alignment: u32,
    is_packed: bool,
    is_named: bool,
}

#[derive(Clone)]
struct Placer {
    /// The first free bit.
    bit: u64,
    /// The end of the furthest part so far. It is not `bit` in a union, whose fields all start at
    /// 0.
    end: u64,
    alignment: u32,
    packing: Option<u32>,
    /// If the last part was a bit-field: the size of its type, and by Microsoft's rules the bit at
    /// which that ends.
    unit: Option<(u32, u64)>,
}

impl Placer {
    fn allowed(&self, alignment: u32) -> u32 {
        alignment.clamp(1, self.packing.unwrap_or(u32::MAX))
    }

    fn place(&mut self, size: u32, alignment: u32) -> u32 {
        let alignment = self.allowed(alignment);
        if let Some((_, end)) = self.unit.take() {
            self.bit = self.bit.max(end);
        }
        let offset = self.bit.div_ceil(8).next_multiple_of(alignment.into());
        self.alignment = self.alignment.max(alignment);
        self.advance(8 * (offset + u64::from(size)));
        offset as u32
    }

    fn advance(&mut self, bit: u64) {
        self.bit = bit;
        self.end = self.end.max(bit);
    }

    /// Returns the bit at which it starts.
    fn place_bits(&mut self, field: &BitField, rules: BitFieldRules) -> u64 {
        match rules {
            BitFieldRules::Turbo => self.pad_as_turbo(field),
            BitFieldRules::Gcc => self.pad_as_gcc(field),
            BitFieldRules::Microsoft => self.pad_as_microsoft(field),
        }
        let start = self.bit;
        self.advance(start + u64::from(field.width));
        start
    }

    /// A field lies within the word that starts at its first byte.
    fn pad_as_turbo(&mut self, field: &BitField) {
        let room = u64::from(8 * field.size).max(16);
        if self.unit.is_none() {
            self.place(0, field.alignment);
        } else if field.width == 0 || self.bit % 8 + u64::from(field.width) > room {
            self.place(0, 1);
        }
        self.unit = Some((field.size, 0));
    }

    /// A field lies within an aligned variable of its type, unless anything is packed.
    fn pad_as_gcc(&mut self, field: &BitField) {
        let unit = u64::from(8 * field.size);
        let is_tight = field.is_packed || self.packing.is_some();
        if field.width == 0 || (!is_tight && self.bit % unit + u64::from(field.width) > unit) {
            self.bit = self.bit.next_multiple_of(unit);
        }
        if field.is_named {
            self.alignment = self.alignment.max(self.allowed(field.alignment));
        }
    }

    /// Fields share a whole variable of their type, and only if their types have one size.
    fn pad_as_microsoft(&mut self, field: &BitField) {
        match self.unit {
            None if field.width == 0 => {}
            Some(_) if field.width == 0 => _ = self.place(0, field.alignment),
            Some((size, end)) if size == field.size && self.bit + u64::from(field.width) <= end => {
            }
            _ => {
                let offset = self.place(field.size, field.alignment);
                self.unit = Some((field.size, self.bit));
                self.bit = 8 * u64::from(offset);
            }
        }
    }

    fn size(&self) -> u64 {
        self.end.div_ceil(8).next_multiple_of(self.alignment.into())
    }
}

impl Front<'_, '_> {
    fn place_fields(
        &mut self,
        id: RecordId,
        placer: &mut Placer,
        aligns_words: bool,
        attributes: Attributes,
    ) {
        let rules = attributes.bit_field_rules.unwrap_or(match self.model {
            Model::Small | Model::Large => BitFieldRules::Turbo,
            Model::Flat => BitFieldRules::Microsoft,
            Model::Unix => BitFieldRules::Gcc,
        });
        let class = &mut self.tables.classes[id];
        for field in &mut class.fields {
            let size = self.types.size(field.ty).unwrap_or(0);
            let is_packed = attributes.is_packed || field.attributes.is_packed;
            let natural = if is_packed {
                1
            } else if aligns_words {
                self.types.size(self.types.innermost(field.ty)).unwrap_or(1).min(2)
            } else {
                self.types.alignment(field.ty)
            };
            let alignment = natural.max(field.attributes.alignment.unwrap_or(1));
            if class.is_union {
                placer.bit = 0;
                placer.unit = None;
            }
            let Some(width) = field.width.filter(|_| size > 0) else {
                field.offset = placer.place(size, alignment);
                continue;
            };
            if let Some(asked) = field.attributes.alignment {
                placer.place(0, asked);
            }
            let is_named = field.name != Symbol::NONE;
            let start =
                placer.place_bits(&BitField { width, size, alignment, is_packed, is_named }, rules);
            // It is read from the start of its variable, so that no read goes past the struct.
            let shift = (start % u64::from(8 * placer.allowed(alignment).min(size))) as u8;
            if u32::from(shift) + u32::from(width) > u64::BITS {
                self.report.lacks(field.span, "packed bit-fields that lie in nine bytes");
            }
            field.offset = ((start - u64::from(shift)) / 8) as u32;
            field.bits = Some(Bits { shift, width });
        }
    }

    /// This places the fields too, so the real layout must follow it.
    fn gcc_size(&mut self, id: RecordId, mut placer: Placer, attributes: Attributes) -> GccSize {
        let class = &self.tables.classes[id];
        let mut bases: Vec<_> =
            class.bases.iter().map(|base| &self.tables.classes[base.record]).collect();
        if let Some(primary) = bases.iter().position(|base| base.table_pointer.is_some()) {
            bases[..=primary].rotate_right(1);
        } else if !class.slots.is_empty() {
            let size = self.model.pointer_size() as u32;
            placer.place(size, size);
        }
        let mut is_exact = class.bases.iter().all(|base| !base.is_virtual)
            && class.fields.iter().all(|field| self.has_gcc_size(field.ty));
        for base in bases {
            let Some(size) = base.gcc_size else { continue };
            is_exact &= size.is_exact;
            placer.place(size.as_base, self.types.alignment(base.ty));
        }
        let is_plain = class.bases.is_empty()
            && class.slots.is_empty()
            && class.destructor.is_none()
            && class.constructors.is_empty()
            && class.fields.iter().all(|field| {
                let entry = self.tables.scopes[class.scope].names.get(&field.name);
                entry.is_none_or(|entry| entry.access == Access::Public)
                    && !self.has_constructor(field.ty)
            });
        self.place_fields(id, &mut placer, false, attributes);
        let as_base = if is_plain { placer.size() } else { placer.end.div_ceil(8) };
        GccSize { whole: placer.size().max(1) as u32, as_base: as_base as u32, is_exact }
    }

    fn has_gcc_size(&self, ty: Type) -> bool {
        let ty = self.types.innermost(ty);
        let size = self.types.record(ty).and_then(|class| self.tables.classes[class].gcc_size);
        size.is_none_or(|size| size.is_exact && Some(size.whole) == self.types.size(ty))
    }

    /// After a `sizeof`.
    pub(in crate::front) fn warn_of_other_size(&mut self, ty: Type, span: Span) {
        if !self.has_gcc_size(ty) {
            let class = self.describe(self.types.innermost(ty).plain());
            let message =
                format!("g++ lays `{class}` out in another way, so it may give another size");
            self.report.warning(span, message);
        }
    }

    pub(in crate::front) fn lay_out(
        &mut self,
        id: RecordId,
        options: LayoutOptions,
        attributes: Attributes,
    ) {
        let aligns_words = options.aligns_words && self.model.is_16_bit();
        let alignment = attributes.alignment.unwrap_or(1).max(if aligns_words { 2 } else { 1 });
        let mut placer = Placer { bit: 0, end: 0, alignment, packing: options.packing, unit: None };
        if self.model == Model::Unix && self.unit.is_cplusplus {
            self.tables.classes[id].gcc_size = Some(self.gcc_size(id, placer.clone(), attributes));
        }
        let pointer = self.types.pointer_to(Type::VOID);
        let pointer_size = self.model.pointer_size() as u32;
        let pointer_alignment = self.types.alignment(pointer);
        let part = |this: &Self, base: RecordId| {
            (this.tables.classes[base].own_size, this.types.alignment(this.tables.classes[base].ty))
        };

        let mut bases = self.tables.classes[id].bases.clone();
        for base in bases.iter_mut().filter(|base| !base.is_virtual) {
            let (size, alignment) = part(self, base.record);
            base.offset = placer.place(size, alignment);
        }
        for base in bases.iter_mut().filter(|base| base.is_virtual) {
            base.offset = placer.place(pointer_size, pointer_alignment);
        }
        let has_table = |base: RecordId| self.tables.classes[base].table_pointer;
        let shared = bases
            .first()
            .filter(|first| !first.is_virtual)
            .and_then(|first| has_table(first.record));
        let needs_table = !self.tables.classes[id].slots.is_empty()
            || bases.iter().any(|base| base.is_virtual && has_table(base.record).is_some());
        let table_pointer =
            shared.or_else(|| needs_table.then(|| placer.place(pointer_size, pointer_alignment)));

        self.place_fields(id, &mut placer, aligns_words, attributes);
        // An empty base class takes a byte in Turbo C++, and none in today's compilers.
        placer.advance(placer.end.max(8 * u64::from(self.model.is_16_bit())));
        let own_size = placer.size();

        let mut virtual_bases: Vec<(RecordId, u32)> = Vec::new();
        for base in &bases {
            let inherited =
                self.tables.classes[base.record].virtual_bases.iter().map(|&(record, _)| record);
            for record in inherited.chain(base.is_virtual.then_some(base.record)) {
                if virtual_bases.iter().all(|&(known, _)| known != record) {
                    let (size, alignment) = part(self, record);
                    virtual_bases.push((record, placer.place(size, alignment)));
                }
            }
        }
        let size = placer.size().max(self.unit.is_cplusplus.into());
        let size =
            if self.refuse_size(size, self.types.records[id].span) { 1 } else { size as u32 };
        self.types.records[id].layout = Some((size, placer.alignment));
        let class = &mut self.tables.classes[id];
        class.bases = bases;
        class.virtual_bases = virtual_bases;
        class.table_pointer = table_pointer;
        class.own_size = size.min(own_size as u32);
    }
}
