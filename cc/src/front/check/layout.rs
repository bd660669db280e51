//! Where the parts of a class lie: its bases, then hidden pointers, its fields, and virtual bases.

use crate::front::Front;
use crate::tree::Bits;
use crate::types::{RecordId, Type};

struct Cursor {
    /// The first free bit.
    bit: u64,
    /// The end of the furthest part so far. It is not `bit` in a union, whose fields all start at
    /// 0.
    end: u64,
    alignment: u32,
    packing: u32,
}

impl Cursor {
    fn place(&mut self, size: u32, alignment: u32) -> u32 {
        let alignment = alignment.clamp(1, self.packing);
        let offset = self.bit.div_ceil(8).next_multiple_of(alignment.into());
        self.alignment = self.alignment.max(alignment);
        self.advance(8 * (offset + u64::from(size)));
        offset as u32
    }

    fn advance(&mut self, bit: u64) {
        (self.bit, self.end) = (bit, self.end.max(bit));
    }

    /// A bit-field must fit in `room` bits from a multiple of `alignment` bytes.
    fn place_bits(&mut self, width: u8, room: u32, alignment: u32) -> (u32, Bits) {
        let alignment = alignment.clamp(1, self.packing);
        let unit = 8 * u64::from(alignment);
        if width == 0 || self.bit % unit + u64::from(width) > room.into() {
            self.bit = self.bit.next_multiple_of(unit);
        }
        let (offset, shift) = (self.bit / unit * u64::from(alignment), (self.bit % unit) as u8);
        self.alignment = self.alignment.max(alignment);
        self.advance(self.bit + u64::from(width));
        (offset as u32, Bits { shift, width })
    }

    fn size(&self) -> u64 {
        self.end.div_ceil(8).next_multiple_of(self.alignment.into())
    }
}

impl Front<'_, '_> {
    pub(in crate::front) fn lay_out(&mut self, id: RecordId, packing: Option<u32>) {
        let mut cursor =
            Cursor { bit: 0, end: 0, alignment: 1, packing: packing.unwrap_or(u32::MAX) };
        let pointer = self.types.pointer_to(Type::VOID);
        let (pointer_size, pointer_alignment) =
            (self.model.pointer_size() as u32, self.types.alignment(pointer));
        let part = |this: &Self, base: RecordId| {
            (this.classes[base].own_size, this.types.alignment(this.classes[base].ty))
        };

        let mut bases = self.classes[id].bases.clone();
        for base in bases.iter_mut().filter(|base| !base.is_virtual) {
            let (size, alignment) = part(self, base.record);
            base.offset = cursor.place(size, alignment);
        }
        for base in bases.iter_mut().filter(|base| base.is_virtual) {
            base.offset = cursor.place(pointer_size, pointer_alignment);
        }
        let has_table = |base: RecordId| self.classes[base].table_pointer;
        let shared = bases
            .first()
            .filter(|first| !first.is_virtual)
            .and_then(|first| has_table(first.record));
        let needs_table = !self.classes[id].slots.is_empty()
            || bases.iter().any(|base| base.is_virtual && has_table(base.record).is_some());
        let table_pointer =
            shared.or_else(|| needs_table.then(|| cursor.place(pointer_size, pointer_alignment)));

        let class = &mut self.classes[id];
        for field in &mut class.fields {
            let (size, alignment) =
                (self.types.size(field.ty).unwrap_or(0), self.types.alignment(field.ty));
            if class.is_union {
                cursor.bit = 0;
            }
            (field.offset, field.bits) = match field.width {
                Some(width) => {
                    let room = if self.model.is_16_bit() { (8 * size).max(16) } else { 8 * size };
                    let (offset, bits) = cursor.place_bits(width, room, alignment);
                    (offset, Some(bits))
                }
                None => (cursor.place(size, alignment), None),
            };
        }
        // An empty base class takes a byte in Turbo C++, and none in today's compilers.
        cursor.advance(cursor.end.max(8 * u64::from(self.model.is_16_bit())));
        let own_size = cursor.size();

        let mut virtual_bases: Vec<(RecordId, u32)> = Vec::new();
        for base in &bases {
            let inherited =
                self.classes[base.record].virtual_bases.iter().map(|&(record, _)| record);
            for record in inherited.chain(base.is_virtual.then_some(base.record)) {
                if virtual_bases.iter().all(|&(known, _)| known != record) {
                    let (size, alignment) = part(self, record);
                    virtual_bases.push((record, cursor.place(size, alignment)));
                }
            }
        }
        let size = cursor.size().max(self.is_cplusplus.into());
        let size =
            if self.refuse_size(size, self.types.records[id].span) { 1 } else { size as u32 };
        self.types.records[id].layout = Some((size, cursor.alignment));
        let class = &mut self.classes[id];
        (class.bases, class.virtual_bases, class.table_pointer) =
            (bases, virtual_bases, table_pointer);
        class.own_size = size.min(own_size as u32);
    }
}
