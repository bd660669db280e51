//! The snake in a C program's own variables: a linked list, or a part of a ring.

use std::collections::HashSet;

use turbosnake_cc::symbols::{Shape, TypeId};
use turbosnake_cc::{Machine, Object, Symbols, Value};

use crate::apps::debugger::Sheet;
use crate::tui::styled_text::Style;

/// No snake is longer, and a search must end soon even in a program with huge arrays.
const MAX_OBJECTS: usize = 20_000;

/// Every variable, field and target of a pointer that the running program can reach, with its name.
/// A target has none. Arrays are not opened.
fn reachable(machine: &Machine) -> Vec<(&str, Object)> {
    let symbols = machine.program().symbols();
    let locals = machine.frames().flat_map(|frame| machine.locals(frame));
    let mut found = Vec::from_iter(locals.chain(machine.globals()));
    let mut targets = HashSet::new();
    for index in 0..MAX_OBJECTS {
        let Some(&(_, object)) = found.get(index) else { break };
        match &symbols.type_of(object.ty).shape {
            Shape::Record(fields) => {
                found.extend(
                    fields.iter().map(|field| (&*field.name, object.field(field, symbols))),
                );
            }
            Shape::Pointer(..) => {
                if let Some(target) = machine.target(object)
                    && targets.insert(target)
                {
                    found.push(("", target));
                }
            }
            _ => {}
        }
    }
    found
}

/// The structs that point to their own kind, and that the program's pointers lead to.
pub(super) fn count_nodes(machine: &Machine) -> usize {
    let symbols = machine.program().symbols();
    let objects = reachable(machine).into_iter();
    objects.filter(|(name, object)| name.is_empty() && is_node(object.ty, symbols)).count()
}

fn is_node(ty: TypeId, symbols: &Symbols) -> bool {
    let Shape::Record(fields) = &symbols.type_of(ty).shape else { return false };
    fields
        .iter()
        .any(|field| matches!(symbols.type_of(field.ty).shape, Shape::Pointer(_, to) if to == ty))
}

/// Colours the C's ring by its own indexes, which are the integers with "head" and "tail" in their
/// names. The debugger would show every slot as in use.
pub(super) fn mark_ring(sheet: &mut Sheet, machine: &Machine, slots: usize) {
    let symbols = machine.program().symbols();
    let objects = reachable(machine);
    // A local, such as `headX`, comes before the fields and globals that describe the ring.
    let index_named = |part: &str| {
        let named = objects.iter().filter(|(name, _)| name.to_lowercase().contains(part));
        let indexes = named.filter_map(|&(name, object)| {
            match (&symbols.type_of(object.ty).shape, machine.value(object)?) {
                (Shape::Integer(_), Value::Bits(bits)) => Some((name, bits as usize % slots)),
                _ => None,
            }
        });
        let best = indexes.max_by_key(|(name, _)| name.to_lowercase().contains("index"));
        best.map(|(_, index)| index)
    };
    let (Some(head), Some(tail)) = (index_named("head"), index_named("tail")) else { return };
    let after_tail = |slot: usize| (slot + slots - tail) % slots;

    for &(_, array) in &objects {
        let Shape::Array(element) = symbols.type_of(array.ty).shape else { continue };
        let slot_size = symbols.type_of(element).size;
        let Some(start) = array.address() else { continue };
        if array.size != slots * slot_size {
            continue;
        }
        for item in &sheet.items {
            let Some(address) = item.of.object.address() else { continue };
            if !(start..start + array.size).contains(&address) {
                continue;
            }
            let slot = (address - start) / slot_size;
            let style = if slot == head {
                Style::Head
            } else if after_tail(slot) < after_tail(head) {
                Style::Body
            } else {
                Style::Dim
            };
            // A value that has just changed, or is unset, keeps its own colour.
            for (_, shown) in &mut sheet.rows[item.row].0[item.columns.clone()] {
                if *shown == Style::Body {
                    *shown = style;
                }
            }
        }
    }
}
