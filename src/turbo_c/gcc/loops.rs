//! In Visual C++ 6, the variable of `for (int i = 0; ...)` lived to the end of the block.

use turbosnake_cc::lex::Kind;

use super::diagnostics::Diagnostic;
use super::draft::Draft;
use super::translation::Translation;

/// Mends a use of `name` after its `for` loop, by declaring it once in the enclosing block instead.
pub(super) fn widen(
    translation: &mut Translation<'_>,
    error: &Diagnostic,
    name: &str,
) -> Option<()> {
    let draft = &translation.files[error.file].draft;
    let used = draft.on_line(error.line).rfind(|&at| draft.text(at) == name)?;
    let mut blocks = (0..used).rev().filter_map(|at| block_of_loop(draft, at, name));
    let block = blocks.find(|&(_, close)| close > used)?;
    let loops: Vec<_> = (block.0..block.1)
        .filter(|&at| block_of_loop(draft, at, name) == Some(block))
        .filter(|&at| draft.edits[at + 2].replacement.as_deref() != Some(""))
        .filter_map(|at| Some((at, loop_variables(draft, at)?)))
        .collect();

    let mut declarations = String::new();
    let mut declared = Vec::new();
    for (at, (first_name, names)) in &loops {
        let kind = Vec::from_iter((at + 2..*first_name).map(|at| translation.spell(draft, at)));
        let kind = kind.join(" ");
        for variable in names.iter().map(|&at| translation.spell(draft, at)) {
            let declaration = format!(" {kind} {variable};");
            if !declared.contains(&variable) && !draft.edits[block.0].after.contains(&declaration) {
                declarations += &declaration;
                declared.push(variable);
            }
        }
    }
    let draft = &mut translation.files[error.file].draft;
    draft.edits[block.0].after += &declarations;
    for (at, (first_name, _)) in loops {
        (at + 2..first_name).for_each(|word| draft.replace(word, ""));
    }
    Some(())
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
