//! Local arrays that are a little too short, as in `char score[2]; itoa(100, score, 10);`. Turbo C
//! laid out the stack differently and kept counters in registers, so their authors saw them work.

use super::draft::Draft;
use super::embedded::is_among;
use super::outline::{Function, TYPE_WORDS};
use crate::program::sources::lex::Kind;

const SPARE_ELEMENTS: usize = 32;
const SPARE_ROWS: usize = 2;

/// Lengthens each local array of a built-in type whose size the program does not ask for.
pub(super) fn give_slack(draft: &mut Draft<'_>, functions: &[Function]) {
    if draft.directives().any(|directive| directive.text.contains("sizeof")) {
        return;
    }
    for body in functions.iter().filter_map(|function| function.body.clone()) {
        for open in body.clone() {
            let Some(close) = declared_size_end(draft, open) else { continue };
            let mut uses = body.clone().filter(|&at| draft.text(at) == draft.back(open, 1));
            if !uses.any(|at| may_be_measured(draft, at)) {
                let spare = if draft.text(close + 1) == "[" { SPARE_ROWS } else { SPARE_ELEMENTS };
                draft.wrap(open + 1, close - 1, "(", &format!(") + {spare}"));
            }
        }
    }
}

/// The closing bracket, if `open` starts the first size in the declaration of an array.
fn declared_size_end(draft: &Draft<'_>, open: usize) -> Option<usize> {
    let close = draft.partner(open).filter(|&close| draft.text(open) == "[" && close > open + 1)?;
    let start = (0..open).rev().take_while(|&at| !is_among(draft.text(at), "; { }")).last()?;
    let before: Vec<usize> = draft.outermost(start..open + 1).collect();
    let mut declarator = before.iter().rev().skip(1).take_while(|&&at| draft.text(at) != ",");
    let (block, _) = draft.block_around(open)?;
    let is_member =
        (1..=2).any(|distance| is_among(draft.back(block, distance), "class struct union"));
    (is_among(draft.text(start), TYPE_WORDS)
        && !is_member
        && before.last() == Some(&open)
        && declarator.all(|&at| draft.is(at, Kind::Word) || draft.text(at) == "*"))
    .then_some(close)
}

fn may_be_measured(draft: &Draft<'_>, at: usize) -> bool {
    let is_operand = |distance| is_among(draft.back(at, distance), "sizeof _countof");
    is_operand(1) || is_operand(2) || (draft.back(at, 1), draft.text(at + 1)) == (":", ")")
}
