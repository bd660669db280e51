//! Edits that could change the meaning of a sound program, and so are made only once the compiler
//! has complained.

use std::ops::Range;

use super::diagnostics::{Diagnostic, Report};
use super::draft::Draft;
use super::embedded::is_among;
use super::loops;
use super::outline::{Function, TYPE_WORDS};
use super::translation::{File, OWN_SUFFIX, Translation};
use crate::program::sources::lex::Kind;

/// The library's functions that a program may well both overload and call.
const OVERLOADED: &str = "abs copy count delay fill find getline gotoxy max min move random \
    remove reverse search sort swap to_string window";

const BAD_REFERENCE: [&str; 6] = [
    "non-const lvalue reference",
    "non-const reference",
    "expects an lvalue",
    "expects an l-value",
    "no known conversion",
    "cannot bind rvalue",
];

/// Mends what it can of `report`, and returns whether anything changed.
pub(super) fn repair(translation: &mut Translation<'_>, report: &Report) -> bool {
    let before = translation.copies();
    let mut last_error = None;
    for found in &report.diagnostics {
        if found.is_error {
            last_error = Some(found);
        }
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| found.message.contains(phrase));
        if says(&["was not declared", "undeclared", "name lookup of"]) {
            loops::widen_after_error(translation, found, subject(found));
            type_bare_parameters(translation, found);
            declare_early(translation, found.file, subject(found));
        } else if says(&["declared void", "incomplete type 'void'", "unknown type name"]) {
            type_bare_parameters(translation, found);
        } else if says(&["crosses initialization", "jump bypasses"]) {
            shield_initialiser(translation, found);
        } else if says(&["conflicting types", "follows non-static", "ambiguating", "differ only"]) {
            declare_early(translation, found.file, subject(found));
            drop_library_prototype(translation, found);
        } else if says(&["is ambiguous", "different kind of"]) {
            claim_name(translation, found);
        } else if says(&BAD_REFERENCE)
            && let Some(error) = last_error
        {
            pass_values_by_reference(translation, error);
        }
    }
    translation.copies() != before || share_names(translation, report)
}

/// Keeps a name apart from the library's that did not look like a global: one in a namespace, or
/// an object that is declared like a function, as in `vector<int> data(9);`.
fn claim_name(translation: &mut Translation<'_>, error: &Diagnostic) {
    let Translation { files, names, .. } = translation;
    let declared = files.iter().flat_map(|File { draft, functions }| {
        functions.iter().map(|function| draft.text(function.name))
    });
    let mut own = declared.chain(names.members.iter().copied());
    names.globals.extend(own.find(|&name| name == subject(error)));
}

/// Stops keeping the program's names apart from the library's where that went wrong: for an
/// overload, say, or a definition that the preprocessor skips.
fn share_names(translation: &mut Translation<'_>, report: &Report) -> bool {
    let Translation { files, names, .. } = translation;
    let words = report.errors().flat_map(Diagnostic::words);
    let mut suspects: Vec<&str> = words.filter_map(|word| word.strip_suffix(OWN_SUFFIX)).collect();
    // An error in a call need not name the function.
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

/// Turbo C++ still took `void move(step) {` to have an `int` parameter.
fn type_bare_parameters(translation: &mut Translation<'_>, error: &Diagnostic) {
    let File { draft, functions } = &mut translation.files[error.file];
    let line = draft.on_line(error.line);
    for Function { name, body, .. } in functions.iter().filter(|it| line.contains(&it.name)) {
        for Range { start, end } in items(draft, name + 1) {
            let word = draft.text(start);
            let is_value =
                |at: usize| draft.text(at) == word && is_among(draft.text(at + 1), "= == ) ;");
            if end == start + 1
                && !is_among(word, TYPE_WORDS)
                && body.clone().is_some_and(|mut body| body.any(is_value))
            {
                draft.edits[start].before = "int ".to_owned();
            }
        }
    }
}

/// Old compilers let `case` and `goto` jump over an initialiser. A scalar's becomes an assignment,
/// and anything else gets a block that ends at the next label.
fn shield_initialiser(translation: &mut Translation<'_>, note: &Diagnostic) -> Option<()> {
    let draft = &translation.files[note.file].draft;
    let starts_statement = |at| matches!(draft.back(at, 1), ";" | ":" | "{" | "}");
    let is_declaration = |&at: &usize| {
        starts_statement(at)
            && draft.is(at, Kind::Word)
            && !is_among(draft.text(at), "case else goto return do delete")
            && (draft.is(at + 1, Kind::Word) || matches!(draft.text(at + 1), "*" | "::" | "<"))
            && draft.edits[at].before.is_empty()
    };
    let mut edits = Vec::new();
    for start in draft.on_line(note.line).filter(is_declaration) {
        let end = draft.find(start, &[";"])?;
        let is_scalar = is_among(draft.text(start), TYPE_WORDS)
            && !draft.outermost(start..end).any(|at| {
                matches!(draft.text(at), "[" | "{" | "&")
                    || (draft.text(at), draft.text(at + 1)) == (",", "*")
            });
        if is_scalar {
            // `int a = 1, b = 2;` becomes `int a, b; a = 1, b = 2;`.
            let first = draft.find(start, &["=", ",", ";"])? - 1;
            let mut names = vec![translation.spell(draft, first)];
            let others = draft.outermost(first..end).filter(|&at| draft.back(at, 1) == ",");
            names.extend(others.map(|at| translation.spell(draft, at)));
            edits.push((first, first, format!("{}; ", names.join(", ")), ""));
            edits.push((start, start, " ".to_owned(), ""));
        } else {
            let (_, close) = draft.block_around(start)?;
            let is_label = |&at: &usize| {
                starts_statement(at) && (draft.text(at) == "case" || draft.text(at + 1) == ":")
            };
            let label = draft.outermost(end..close).find(is_label).unwrap_or(close);
            edits.push((start, label - 1, "{".to_owned(), "}"));
        }
    }
    for (first, last, before, after) in edits {
        translation.files[note.file].draft.wrap(first, last, &before, after);
    }
    Some(())
}

/// The one repair that cannot wait for an error: gcc lets a call with no prototype pass a number
/// in the wrong form.
pub(super) fn declare_numeric_functions(translation: &mut Translation<'_>) {
    for index in 0..translation.files.len() {
        let File { draft, functions } = &translation.files[index];
        let takes_wide_number = |function: &&Function| {
            let mut parameters = items(draft, function.name + 1).into_iter().flatten();
            parameters.any(|at| is_among(draft.text(at), "float double long"))
        };
        let names =
            functions.iter().filter(takes_wide_number).map(|function| draft.text(function.name));
        let is_declared_once = |name: &&str| {
            functions.iter().filter(|other| draft.text(other.name) == *name).count() == 1
        };
        for name in names.filter(is_declared_once).collect::<Vec<_>>() {
            declare_early(translation, index, name);
        }
    }
}

/// Gives a function that is called before its definition a prototype, ahead of its first caller.
fn declare_early(translation: &mut Translation<'_>, index: usize, name: &str) -> Option<()> {
    let file = &translation.files[index];
    let draft = &file.draft;
    let function =
        file.functions.iter().find(|it| it.body.is_some() && draft.text(it.name) == name)?;
    let calls_it = |at| draft.text(at) == name;
    let caller = (file.functions.iter().take_while(|other| other.start < function.start))
        .find(|other| other.body.clone().is_some_and(|mut body| body.any(calls_it)))?;
    let close = draft.partner(function.name + 1).filter(|_| caller.class.is_none())?;
    let is_old_style = draft.text(close + 1) != "{";
    let words = (function.start..=close)
        .filter(|&at| !is_old_style || at <= function.name + 1 || at == close);
    let prototype = spelled(translation, draft, words) + "; ";
    let start = caller.start;
    let draft = &mut translation.files[index].draft;
    // A string of several lines, as a default argument, would move every line after it.
    if !prototype.contains('\n') && !draft.edits[start].before.contains(&prototype) {
        draft.wrap(start, start, &prototype, "");
    }
    Some(())
}

/// Removes the program's own idea of a library function, such as `char *malloc();`.
fn drop_library_prototype(translation: &mut Translation<'_>, error: &Diagnostic) -> Option<()> {
    let name = subject(error).trim_start_matches("ts_");
    let draft = &mut translation.files[error.file].draft;
    let at = draft
        .on_line(error.line)
        .find(|&at| draft.text(at).trim_start_matches('_') == name && draft.text(at + 1) == "(")?;
    if !translation.names.functions.contains(name) {
        draft.replace(at, format!("ts_unused_{name}"));
    }
    Some(())
}

/// Turbo C++ made a temporary variable where a reference was given a constant, or a value of
/// another type.
fn pass_values_by_reference(translation: &mut Translation<'_>, error: &Diagnostic) {
    let draft = &translation.files[error.file].draft;
    let mut values: Vec<(Range<usize>, String)> = Vec::new();
    for at in draft.on_line(error.line) {
        if draft.text(at) == "="
            && draft.back(at, 2) == "&"
            && draft.is(at.wrapping_sub(3), Kind::Word)
        {
            let end = draft.find(at, &[",", ";", ")"]).unwrap_or(at);
            let kind = (0..at - 2).rev().take_while(|&word| is_among(draft.text(word), TYPE_WORDS));
            values.push((
                at + 1..end,
                spelled(translation, draft, kind.last().unwrap_or(at - 3)..at - 2),
            ));
        }
        let is_declaration =
            translation.files[error.file].functions.iter().any(|function| function.name == at);
        if is_declaration || is_among(draft.text(at), OVERLOADED) {
            continue;
        }
        let parameters = reference_parameters(translation, draft.text(at));
        for (place, argument) in items(draft, at + 1).into_iter().enumerate() {
            let is_character = argument.len() == 1 && draft.text(argument.start).starts_with('\'');
            let kind = parameters.get(place).cloned().flatten();
            values
                .extend(kind.or(is_character.then(|| "char".into())).map(|kind| (argument, kind)));
        }
    }
    let draft = &mut translation.files[error.file].draft;
    for (value, kind) in values {
        if !value.is_empty() && !draft.edits[value.start].before.contains("ts_variable") {
            draft.wrap(value.start, value.end - 1, &format!("ts_variable<{kind} >("), ")");
        }
    }
}

/// For each parameter of one of the program's functions, the type that it refers to, if it does.
fn reference_parameters(translation: &Translation<'_>, function: &str) -> Vec<Option<String>> {
    for File { draft, functions } in &translation.files {
        if let Some(found) = functions.iter().find(|found| draft.text(found.name) == function) {
            let referred = |parameter: Range<usize>| {
                let ampersand = parameter.clone().find(|&at| draft.text(at) == "&")?;
                Some(spelled(translation, draft, parameter.start..ampersand))
            };
            return items(draft, found.name + 1).into_iter().map(referred).collect();
        }
    }
    Vec::new()
}

/// What stands between the commas of a parenthesis, if one opens at `open`.
fn items(draft: &Draft<'_>, open: usize) -> Vec<Range<usize>> {
    let Some(close) = draft.partner(open).filter(|_| draft.text(open) == "(") else {
        return Vec::new();
    };
    let commas = draft.outermost(open + 1..close).filter(|&at| draft.text(at) == ",");
    let fences: Vec<usize> = [open].into_iter().chain(commas).chain([close]).collect();
    fences.windows(2).map(|pair| pair[0] + 1..pair[1]).collect()
}

/// Tokens as the copy has them.
pub(super) fn spelled(
    translation: &Translation<'_>,
    draft: &Draft<'_>,
    tokens: impl Iterator<Item = usize>,
) -> String {
    let spell = |at: usize| {
        draft.edits[at].replacement.clone().unwrap_or_else(|| translation.spell(draft, at))
    };
    tokens.map(spell).collect::<Vec<_>>().join(" ")
}
