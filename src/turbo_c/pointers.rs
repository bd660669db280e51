//! Pointers that are used but never set, as in `char *name; gets(name);`. DOS had no memory
//! protection, so their authors saw them work.

use super::draft::Draft;
use super::embedded::is_among;
use super::outline::{Function, Names, TYPE_WORDS};
use crate::program::sources::lex::Kind;

/// Gives each such pointer something to point at. A global or a member may be meant to be null,
/// so it gets room only if a string is written to it.
pub(super) fn give_room(draft: &mut Draft<'_>, functions: &[Function], names: &Names<'_>) {
    for star in draft.all() {
        let Some(start) = declaration_of_pointer(draft, star, names) else { continue };
        let name = draft.text(star + 1);
        let mut bodies = functions.iter().filter_map(|function| function.body.clone());
        let body = bodies.find(|body| body.contains(&star));
        let is_local =
            body.as_ref().is_some_and(|body| draft.outermost(body.clone()).any(|at| at == star));
        let scope = body.unwrap_or(draft.all());
        let uses = || scope.clone().filter(|&at| at != star + 1 && draft.text(at) == name);
        if uses().any(|at| may_set(draft, at)) {
            continue;
        }
        if is_local && !names.globals.contains(name) && uses().next().is_some() {
            // An assignment, since C++ lets nothing jump over an initialiser.
            let end = draft.find(star, &[";"]).unwrap_or(star + 2);
            draft.wrap(end, end, "", &format!(" {name} = ts_room();"));
        } else if draft.text(start) == "char" && uses().any(|at| is_filled(draft, at)) {
            draft.replace(star, " ");
            draft.wrap(star + 1, star + 1, "", "[256]");
        }
    }
}

/// Where the declaration starts, if `star` is that of a pointer with no initialiser.
fn declaration_of_pointer(draft: &Draft<'_>, star: usize, names: &Names<'_>) -> Option<usize> {
    let is_shaped = draft.text(star) == "*"
        && draft.is(star + 1, Kind::Word)
        && matches!(draft.text(star + 2), ";" | ",");
    let ends_statement = |at| matches!(draft.text(at), ";" | "{" | "}");
    let start = (0..star).rev().take_while(|&at| is_shaped && !ends_statement(at)).last()?;
    let type_end = (start..=star).find(|&at| !draft.is(at, Kind::Word))?;
    let first = draft.text(start);
    ((is_among(first, TYPE_WORDS) || first == "struct" || names.tags.contains(first))
        && (type_end == star || draft.back(star, 1) == ",")
        && draft.outermost(start..star + 1).last() == Some(star))
    .then_some(start)
}

fn may_set(draft: &Draft<'_>, at: usize) -> bool {
    let is_target = draft.text(at + 1) == "=" && draft.back(at, 1) != "*";
    is_target
        || matches!(draft.text(at + 1), "++" | "--" | "+=" | "-=" | "(")
        || matches!(draft.back(at, 1), "&" | "++" | "--")
}

/// Whether a string, or a character of one, is written to the variable at `at`.
fn is_filled(draft: &Draft<'_>, at: usize) -> bool {
    let first = if matches!(draft.back(at, 1), "." | "->") { at.saturating_sub(2) } else { at };
    let mut statement = (0..first).rev().take_while(|&at| !matches!(draft.text(at), ";" | "{"));
    let call = statement.find(|&open| draft.text(open) == "(" && draft.partner(open) > Some(at));
    let callee = call.map_or("", |open| draft.back(open, 1));
    match draft.back(first, 1) {
        ">>" => true,
        "(" => is_among(callee, "gets fgets getline strcpy strncpy sprintf"),
        "," => is_among(callee, "scanf fscanf cscanf itoa ltoa"),
        _ => {
            draft.text(at + 1) == "["
                && draft.partner(at + 1).is_some_and(|close| draft.text(close + 1) == "=")
        }
    }
}
