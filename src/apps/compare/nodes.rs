//! How much of a C program's data is a linked list.

use std::collections::HashSet;

use turbosnake_cc::symbols::{Shape, TypeId};
use turbosnake_cc::{Machine, Object, Symbols};

/// No snake is longer, and a search must end soon even in a program with huge arrays.
const MOST_OBJECTS: usize = 20_000;

/// The structs that point to their own kind, and that the program's pointers lead to.
pub(super) fn count(machine: &Machine) -> usize {
    let symbols = machine.program().symbols();
    let locals = machine.frames().flat_map(|frame| machine.locals(frame));
    let mut pending: Vec<Object> = locals.chain(machine.globals()).map(|named| named.1).collect();
    let mut reached = HashSet::new();
    for _ in 0..MOST_OBJECTS {
        let Some(object) = pending.pop() else { break };
        match &symbols.type_of(object.ty).shape {
            Shape::Record(fields) => {
                pending.extend(fields.iter().map(|field| object.field(field, symbols)));
            }
            Shape::Pointer(..) => {
                pending.extend(machine.target(object).filter(|&target| reached.insert(target)));
            }
            _ => {}
        }
    }
    reached.iter().filter(|object| is_node(object.ty, symbols)).count()
}

fn is_node(ty: TypeId, symbols: &Symbols) -> bool {
    let Shape::Record(fields) = &symbols.type_of(ty).shape else { return false };
    fields
        .iter()
        .any(|field| matches!(symbols.type_of(field.ty).shape, Shape::Pointer(_, to) if to == ty))
}
