//! Finds the nodes that are still allocated, but that no variable leads to any more.

use std::collections::BTreeMap;
use std::ops::Range;

use turbosnake_cc::symbols::TypeId;
use turbosnake_cc::{Object, Scalar};

use super::reader::Reader;

/// The search is made at every stop, so it gives up past this many blocks, calls or bytes.
const MAX_BLOCKS: usize = 1000;
const MAX_CALLS: usize = 200;
const MAX_BYTES: usize = 1 << 17;

impl Reader<'_> {
    pub(crate) fn is_lost(self, node: Object) -> bool {
        self.lost_nodes().is_some_and(|lost| lost.contains(&node))
    }

    /// Each lost block that has the size of one kind of node. Any bytes that look like a pointer
    /// count as one, so a node may be missed, but none is named wrongly.
    pub(super) fn lost_nodes(self) -> Option<Vec<Object>> {
        let machine = self.machine();
        let symbols = self.symbols();
        // The lowest block holds `argv`.
        let blocks = self.timeline.heap_blocks().skip(1).take(MAX_BLOCKS + 1);
        let mut unreached = BTreeMap::from_iter(blocks.map(|block| (block.start, block.end)));
        let frames = Vec::from_iter(machine.frames().take(MAX_CALLS + 1));
        // Once `main` has returned, everything is lost, and nobody minds.
        if !(1..=MAX_BLOCKS).contains(&unreached.len()) || !(1..=MAX_CALLS).contains(&frames.len())
        {
            return None;
        }
        let locals = frames.into_iter().flat_map(|frame| machine.locals(frame));
        let variables =
            locals.chain(machine.globals()).map(|(_, object)| object).chain(machine.statics());
        let (mut pending, mut budget): (Vec<Range<usize>>, _) = (Vec::new(), MAX_BYTES);
        let mut reach = |address: usize, pending: &mut Vec<_>| {
            let block = unreached.range(..=address).next_back().map(|(&start, &end)| start..end);
            if let Some(block) = block.filter(|block| block.contains(&address)) {
                unreached.remove(&block.start);
                pending.push(block);
            }
        };
        for variable in variables {
            let addresses = [Some(variable), machine.target(variable)].map(|it| it?.address());
            addresses.into_iter().flatten().for_each(|address| reach(address, &mut pending));
            pending.extend(variable.address().map(|start| start..start + variable.size));
        }
        let memory = machine.memory();
        let kind = Scalar::integer(memory.model().pointer_size(), false);
        while let Some(bytes) = pending.pop() {
            budget = budget.checked_sub(bytes.len())?;
            for at in bytes.start..(bytes.end + 1).saturating_sub(kind.size()) {
                reach(memory.linear(memory.load(kind, at).ok()?), &mut pending);
            }
        }
        let kinds = Vec::from_iter(
            symbols.type_ids().filter(|&ty| self.is_node(Object::at(0, ty, symbols))),
        );
        let node = |(start, end): (usize, usize)| {
            let fits = |&&ty: &&TypeId| symbols.type_of(ty).size == end - start;
            let mut fitting = kinds.iter().filter(fits);
            let only = fitting.next().filter(|_| fitting.next().is_none())?;
            Some(Object::at(start, *only, symbols))
        };
        Some(unreached.into_iter().filter_map(node).collect())
    }
}
