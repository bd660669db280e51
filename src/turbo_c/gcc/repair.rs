//! Edits that could change the meaning of a sound program, and so are made only once the compiler
//! has complained.

use super::diagnostics::{Diagnostic, Report};
use super::embedded::is_among;
use super::loops;
use super::translation::{File, OWN_SUFFIX, Translation};

/// The library's functions that a program may well both overload and call.
const OVERLOADED: &str = "abs copy count delay fill find getline gotoxy max min move random \
    remove reverse search sort swap to_string window";

/// Mends what it can of `report`, and returns whether anything changed.
pub(super) fn repair(translation: &mut Translation<'_>, report: &Report) -> bool {
    let before = translation.copies();
    for found in &report.diagnostics {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| found.message.contains(phrase));
        if says(&["was not declared", "undeclared", "name lookup of"]) {
            loops::widen(translation, found, subject(found));
        } else if says(&["is ambiguous", "different kind of"]) {
            claim_name(translation, found);
        }
    }
    translation.copies() != before || share_names(translation, report)
}

/// Renames one more of the program's names that clashes with the library's. It had not looked like
/// a global: it is in a namespace, or is an object declared like a function, as in `vector<int>
/// data(9);`.
fn claim_name(translation: &mut Translation<'_>, error: &Diagnostic) {
    let Translation { files, names, .. } = translation;
    let declared = files.iter().flat_map(|File { draft, functions }| {
        functions.iter().map(|function| draft.text(function.name))
    });
    let mut own = declared.chain(names.members.iter().copied());
    names.globals.extend(own.find(|&name| name == subject(error)));
}

/// Undoes the renaming of names where that caused the error: for an overload of a library function,
/// say, or a definition that the preprocessor skips.
fn share_names(translation: &mut Translation<'_>, report: &Report) -> bool {
    let Translation { files, names, .. } = translation;
    let words = report.errors().flat_map(Diagnostic::words);
    let mut suspects: Vec<&str> = words.filter_map(|word| word.strip_suffix(OWN_SUFFIX)).collect();
    // The message for a bad call may not name the function, so the calls on its line are suspects
    // too.
    for error in report.errors() {
        let draft = &files[error.file].draft;
        let calls = draft.on_line(error.line).filter(|&at| draft.text(at + 1) == "(");
        let words = calls.map(|at| draft.text(at));
        suspects.extend(words.filter(|&word| is_among(word, OVERLOADED)));
    }
    let shared =
        suspects.iter().filter(|&&name| names.globals.remove(name) | names.tags.remove(name));
    shared.count() > 0
}

fn subject(error: &Diagnostic) -> &str {
    let mut words = error.subject().split('(').next().unwrap_or_default().rsplit([' ', '*']);
    words.next().unwrap_or_default().trim_end_matches(OWN_SUFFIX)
}
