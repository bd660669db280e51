//! Call stacks, worked out from the lines that a run reports and the listing's calls.
//!
//! The C reports its whole stack. The Rust reports only the line of a console call, so the
//! way there is taken to be the shortest one on from where it last was.

use super::listing::{LineId, Listing, plain_name};

/// The line that each active function is on, from `main` inwards.
#[derive(Clone, Default)]
pub(super) struct Stack(pub(super) Vec<LineId>);

impl Stack {
    /// The program has reached `line`.
    pub(super) fn reach(&mut self, listing: &Listing, line: LineId) {
        let Some(target) = listing.lines[line].function else { return };
        if self.0.is_empty() {
            let main = listing.functions.iter().find(|function| function.name == "main");
            self.0.extend(main.map(|main| main.header));
        }
        while let Some(top) = self.0.pop() {
            if extend_towards(listing, top, target, &mut self.0, &mut Vec::new()) {
                break;
            }
        }
        self.0.push(line);
    }

    /// The stack during the console call `name`. A helper that reports its caller's line, and a
    /// macro, get their own line back.
    pub(super) fn during(&self, listing: &Listing, name: &str) -> Vec<LineId> {
        let inner = self.0.last().and_then(|&top| {
            let calls = &listing.functions[listing.lines[top].function?].calls;
            let name = plain_name(name);
            let makes_the_call = |line: &LineId| {
                listing.lines[*line].words.iter().any(|word| plain_name(word) == name)
            };
            calls.iter().filter(|(line, _)| *line == top).find_map(|&(_, helper)| {
                let helper = &listing.functions[helper];
                (helper.header..helper.lines.end).rfind(makes_the_call)
            })
        });
        self.0.iter().copied().chain(inner).collect()
    }

    pub(super) fn lines(&self) -> Vec<LineId> {
        self.0.clone()
    }
}

/// Pushes the calls that lead from the function at `from` into `target`, if any do. Calls below
/// `from` are tried before those that only a loop could reach.
fn extend_towards(
    listing: &Listing,
    from: LineId,
    target: usize,
    stack: &mut Vec<LineId>,
    tried: &mut Vec<usize>,
) -> bool {
    const MOST_TRIED: usize = 200;
    let Some(function) = listing.lines[from].function else { return false };
    if function == target || tried.contains(&function) || tried.len() == MOST_TRIED {
        return function == target;
    }
    tried.push(function);
    let calls = &listing.functions[function].calls;
    let (above, below) = calls.split_at(calls.partition_point(|&(line, _)| line < from));
    for &(line, callee) in below.iter().chain(above) {
        stack.push(line);
        if extend_towards(listing, listing.functions[callee].header, target, stack, tried) {
            return true;
        }
        stack.pop();
    }
    false
}
