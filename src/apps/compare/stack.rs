//! Call stacks: the line that each active function is on, from `main` inwards.
//!
//! A port reports only the line of a console call, so the way there is taken to be the shortest
//! one on from where it last was.

use super::listing::{LineId, Listing, plain_name};

/// The port has reached `line`.
pub(super) fn reach(stack: &mut Vec<LineId>, listing: &Listing, line: LineId) {
    let Some(target) = listing.lines[line].function else { return };
    if stack.is_empty() {
        let main = listing.functions.iter().find(|function| function.name == "main");
        stack.extend(main.map(|main| main.header));
    }
    while let Some(top) = stack.pop() {
        if extend_towards(listing, top, target, stack, &mut Vec::new()) {
            break;
        }
    }
    stack.push(line);
}

/// The line that makes the console call `name`, if that is in a helper which has reported its
/// caller's line.
pub(super) fn line_in_helper(stack: &[LineId], listing: &Listing, name: &str) -> Option<LineId> {
    let top = *stack.last()?;
    let calls = &listing.functions[listing.lines[top].function?].calls;
    let callees =
        calls.iter().filter(|(line, _)| *line == top).map(|&(_, index)| &listing.functions[index]);
    let name = plain_name(name);
    let makes_the_call =
        |line: &LineId| listing.lines[*line].words.iter().any(|word| plain_name(word) == name);
    callees
        .filter(|callee| callee.reports_caller)
        .find_map(|helper| (helper.header..helper.lines.end).rfind(makes_the_call))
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
    let Some(function) = listing.lines[from].function else { return false };
    if function == target {
        return true;
    }
    if tried.contains(&function) {
        return false;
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
