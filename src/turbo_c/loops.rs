//! The variable of `for (int i = 0; ...)` used to live to the end of the block.

use super::diagnostics::Diagnostic;
use super::draft::Draft;
use super::embedded::is_among;
use super::outline::TYPE_WORDS;
use super::repair::spelled;
use super::translation::{Language, Translation};
use crate::program::sources::lex::Kind;

/// Mends the use of `name` after its loop.
pub(super) fn widen_after_error(
    translation: &mut Translation<'_>,
    error: &Diagnostic,
    name: &str,
) -> Option<()> {
    let draft = &translation.files[error.file].draft;
    let used = draft.on_line(error.line).rfind(|&at| draft.text(at) == name)?;
    let mut blocks = (0..used).rev().filter_map(|at| block_of_loop(draft, at, name));
    let block = blocks.find(|&(_, close)| close > used)?;
    widen(translation, error.file, block, name);
    Some(())
}

/// Where a variable outside the block has the same name, no error would tell that the code after
/// the loop reads the wrong one. This widens each counter that is plainly the block's only one.
pub(super) fn widen_counters(translation: &mut Translation<'_>) {
    // Newer compilers have conio.h too, but neither these streams nor clrscr.
    let mut drafts = translation.files.iter().map(|file| &file.draft);
    let clears = drafts.any(|draft| draft.all().any(|at| draft.text(at) == "clrscr"));
    let has_old_streams = translation.units.iter().any(|unit| unit.1 == Language::OldCpp);
    if !has_old_streams && (!clears || translation.names.functions.contains("clrscr")) {
        return;
    }
    for file in 0..translation.files.len() {
        for at in translation.files[file].draft.all() {
            if let Some((block, name)) = lone_counter(&translation.files[file].draft, at) {
                widen(translation, file, block, name);
            }
        }
    }
}

fn lone_counter<'a>(draft: &Draft<'a>, at: usize) -> Option<((usize, usize), &'a str)> {
    let (counter, names) = loop_variables(draft, at)?;
    let (name, (open, close)) = (draft.text(counter), draft.block_around(at)?);
    // A parameter, or the variable of an outer `for`, counts as the block's own.
    let head = draft.partner(open.wrapping_sub(1)).unwrap_or(open);
    let is_new = !(head..counter).any(|at| draft.text(at) == name);
    let is_declared_again = draft.outermost(at + 1..close).any(|later| {
        let before = draft.back(later, 1);
        let follows_type = is_among(before, TYPE_WORDS) || before == ",";
        block_of_loop(draft, later, name).is_some() || (draft.text(later) == name && follows_type)
    });
    let is_plain =
        names.len() == 1 && (at + 2..counter).all(|at| is_among(draft.text(at), TYPE_WORDS));
    (is_plain && is_new && !is_declared_again).then_some(((open, close), name))
}

/// Moves the declarations of the block's loops over `name` to its start.
fn widen(translation: &mut Translation<'_>, file: usize, block: (usize, usize), name: &str) {
    let draft = &translation.files[file].draft;
    let loops: Vec<_> = (block.0..block.1)
        .filter(|&at| block_of_loop(draft, at, name) == Some(block))
        .filter(|&at| draft.edits[at + 2].replacement.as_deref() != Some(""))
        .filter_map(|at| Some((at, loop_variables(draft, at)?)))
        .collect();

    let mut declarations = String::new();
    let mut declared = Vec::new();
    for (at, (first_name, names)) in &loops {
        let kind = spelled(translation, draft, at + 2..*first_name);
        for variable in names.iter().map(|&at| translation.spell(draft, at)) {
            let declaration = format!(" {kind} {variable};");
            if !declared.contains(&variable) && !draft.edits[block.0].after.contains(&declaration) {
                declarations += &declaration;
                declared.push(variable);
            }
        }
    }
    let draft = &mut translation.files[file].draft;
    draft.edits[block.0].after += &declarations;
    for (at, (first_name, _)) in loops {
        (at + 2..first_name).for_each(|word| draft.replace(word, ""));
    }
}

/// The block around a `for` at `at` that declares `name`.
fn block_of_loop(draft: &Draft<'_>, at: usize, name: &str) -> Option<(usize, usize)> {
    let (_, names) = loop_variables(draft, at)?;
    names.iter().any(|&known| draft.text(known) == name).then(|| draft.block_around(at))?
}

/// If a `for` at `at` declares variables: where their type ends, and where their names are.
fn loop_variables(draft: &Draft<'_>, at: usize) -> Option<(usize, Vec<usize>)> {
    let close = draft.partner(at + 1).filter(|_| draft.text(at) == "for")?;
    let end = draft.find(at + 2, &[";"]).filter(|&end| end < close)?;
    let first = draft.find(at + 2, &["=", ",", ";"])? - 1;
    let is_type = |at| draft.is(at, Kind::Word) || matches!(draft.text(at), "*" | "::" | "<" | ">");
    let others = draft.outermost(first..end).filter(|&at| draft.back(at, 1) == ",");
    (first > at + 2 && draft.is(at + 2, Kind::Word) && (at + 2..=first).all(is_type))
        .then(|| (first, [first].into_iter().chain(others).collect()))
}
