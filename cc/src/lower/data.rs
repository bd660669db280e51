//! Where the global variables and literals lie, and the bytes that they start with.

use crate::address::{self, RESERVED, SEGMENT_SIZE};
use crate::link::Linked;
use crate::model::Model;
use crate::report::Report;
use crate::runtime_types::{RuntimeTypeId, RuntimeTypes};
use crate::tree::{Expr, Global, GlobalId, Module, Node, Storage};

/// A pointer that is used but never set is given a block of this size. There are only so many.
pub(super) const SPARE_BLOCK: usize = 512;
pub(super) const SPARE_BLOCKS: usize = 8;
/// A gap after the user's variables, so that a small overrun does not damage the library's.
const GAP: usize = 64;

pub(super) struct Data {
    /// The offset of each global that the program can reach.
    offsets: Vec<usize>,
    pub(super) spare: usize,
    pub(super) size: usize,
    pub(super) image: Vec<(usize, Vec<u8>)>,
}

impl Data {
    pub(super) fn lay_out(
        module: &Module,
        linked: &Linked,
        spare_blocks: usize,
        report: &mut Report,
    ) -> Self {
        let types = &module.types;
        let model = module.types.model;
        // Turbo C put the initialised variables first, then the literals, and laid the others out
        // downwards. Turbo C++ kept all variables in order.
        let rank = |id: &GlobalId| match &module.globals[*id] {
            Global { is_library: true, .. } => (2, i64::from(id.0)),
            Global { storage: Storage::Literal, .. } => (1, id.0.into()),
            Global { storage: Storage::Tentative, .. } if model.is_16_bit() => {
                (3, -i64::from(id.0))
            }
            _ => (0, id.0.into()),
        };
        let mut order = linked.globals.clone();
        order.sort_by_key(rank);
        let mut data = Self {
            offsets: vec![0; module.globals.len()],
            spare: 0,
            size: RESERVED,
            image: Vec::new(),
        };
        let mut was_library = false;
        for id in order {
            let global = &module.globals[id];
            let size = types.size(global.ty).unwrap_or(0) as usize + global.extra_size as usize;
            data.size +=
                if std::mem::replace(&mut was_library, global.is_library) == global.is_library {
                    0
                } else {
                    GAP
                };

            let alignment = match global.storage {
                Storage::Literal => types.alignment(global.ty),
                _ => types.variable_alignment(global.ty, global.alignment),
            };
            let offset = data.take(size, alignment as usize, model);
            data.offsets[id.0 as usize] = offset;
            data.write(offset, &global.bytes);
            if data.size > address::max_data(model) {
                report.too_large = true;
                let max = address::max_data(model) / 1024;
                report.error(
                    global.span,
                    format!("the program's variables take over the {max}K that this model has"),
                );
                break;
            }
        }
        data.size += GAP;
        data.spare = data.take(spare_blocks.min(SPARE_BLOCKS) * SPARE_BLOCK, 1, model);
        data
    }

    fn take(&mut self, size: usize, alignment: usize, model: Model) -> usize {
        let mut offset = self.size.next_multiple_of(alignment.max(1));
        if model == Model::Large && offset % SEGMENT_SIZE + size > SEGMENT_SIZE {
            offset = offset.next_multiple_of(SEGMENT_SIZE);
        }
        self.size = offset + size;
        offset
    }

    pub(super) fn offset(&self, global: GlobalId) -> usize {
        self.offsets[global.0 as usize]
    }

    /// A type whose tag the program cannot reach is only ever a base that nothing asks for.
    pub(super) fn runtime_types(&self, module: &Module, linked: &Linked) -> RuntimeTypes {
        let pointer = |global| match self.offset(linked.global(global)) {
            0 => None,
            offset => Some(address::data_pointer(module.types.model, offset)),
        };
        let tags: Vec<_> = module.runtime_types.iter().map(|ty| pointer(ty.tag)).collect();
        let ids = (0..).map(RuntimeTypeId);
        let owners = module.table_owners.iter();
        RuntimeTypes {
            all: module.runtime_types.clone(),
            by_tag: tags.iter().zip(ids).filter_map(|(&tag, id)| Some((tag?, id))).collect(),
            tags: tags.into_iter().map(Option::unwrap_or_default).collect(),
            owners: owners.filter_map(|&(table, owner)| Some((pointer(table)?, owner))).collect(),
        }
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        match self.image.last_mut() {
            _ if bytes.is_empty() => {}
            Some((start, run)) if *start + run.len() == offset => run.extend(bytes),
            _ => self.image.push((offset, bytes.to_vec())),
        }
    }

    /// Puts a step of a global's initialiser straight into the data, if it stores a plain number.
    /// Returns whether it did.
    pub(super) fn absorb(&mut self, step: &Expr, module: &Module, linked: &Linked) -> bool {
        let Node::Initialize(place, value) = &step.node else { return false };
        let (whole, within) = if let Node::Member(whole, offset) = &place.node {
            (whole, *offset)
        } else {
            (place, 0)
        };
        let Node::Global(global) = whole.node else { return false };
        let Some(kind) = module.types.scalar(place.ty) else { return false };
        let Some(number) = value.as_constant() else { return false };
        let offset = self.offset(linked.global(global)) + within as usize;
        if offset + kind.size() > self.size {
            return false;
        }
        let mut bytes = [0; 10];
        kind.encode(number, &mut bytes);
        self.write(offset, &bytes[..kind.size()]);
        true
    }
}
