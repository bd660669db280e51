//! Finding the header that declares a name, for a program that forgot to include it.

use rustc_hash::FxHashMap;

use crate::names::Symbol;
use crate::parts;
use crate::survey::is_cplusplus_header;
use crate::token::{Token, TokenKind};
use crate::word::word;
use crate::workspace::{Workspace, lines};

/// What a program does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Usage {
    Called,
    /// It is more likely an undeclared variable than the library's `time` or `line`.
    Named,
}

/// A name that a unit uses and does not declare.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Wanted {
    pub(crate) name: Symbol,
    pub(crate) usage: Usage,
}

/// The answers of [`header_of`], by its arguments. The units of a project ask the same questions.
pub(crate) type Searches =
    FxHashMap<(Wanted, bool, Vec<&'static str>), Option<(&'static str, bool)>>;

/// Each name that a header declares outside its functions and structs, and whether as a function.
fn declared(tokens: &[Token], workspace: &Workspace<'_>) -> Vec<(Symbol, bool)> {
    let mut found = Vec::new();
    let mut code = Vec::new();
    for line in lines(tokens) {
        match line {
            [hash, directive, name, rest @ ..] if hash.kind == word!("#") => {
                if &workspace.names[directive.symbol] == "define" {
                    let is_function = rest
                        .first()
                        .is_some_and(|open| open.kind == word!("(") && !open.follows_space);
                    found.push((name.symbol, is_function));
                }
            }
            [hash, ..] if hash.kind == word!("#") => {}
            _ => code.extend_from_slice(line),
        }
    }
    let is = |index: Option<usize>, text: &str| {
        index
            .and_then(|index| code.get(index))
            .is_some_and(|token| token.text(&workspace.names) == text)
    };
    // For each open bracket, whether the names declared inside it are hidden from outside.
    let mut brackets: Vec<bool> = Vec::new();
    for (index, token) in code.iter().enumerate() {
        let before = |distance, text| is(index.checked_sub(distance), text);
        match token.kind {
            word!("{") => brackets.push(
                !["enum", "namespace"]
                    .iter()
                    .any(|keyword| before(1, keyword) || before(2, keyword)),
            ),
            word!("(") => brackets.push(!is(Some(index + 1), "*")),
            word!("}") | word!(")") => _ = brackets.pop(),
            _ if token.kind != TokenKind::Name || brackets.contains(&true) || before(1, "::") => {}
            _ => match code.get(index + 1).map_or(TokenKind::End, |next| next.kind) {
                word!("(") => found.push((token.symbol, true)),
                word!(";")
                | word!(",")
                | word!("=")
                | word!("[")
                | word!(")")
                | word!("{")
                | word!("}")
                | word!(":") => found.push((token.symbol, false)),
                _ => {}
            },
        }
    }
    found
}

/// The first header that declares a name, and whether it declares it as a function. Headers in
/// `read` are skipped: the unit has them already, so they must declare it only under some `#if`.
pub(crate) fn header_of(
    wanted: Wanted,
    is_cplusplus: bool,
    read: &[&'static str],
    workspace: &mut Workspace<'_>,
) -> Option<(&'static str, bool)> {
    let search = (wanted, is_cplusplus, read.to_vec());
    if let Some(&found) = workspace.searches.get(&search) {
        return found;
    }
    // For a call, prefer the function `time` to `struct time`.
    let kinds: &[bool] = if wanted.usage == Usage::Called { &[true, false] } else { &[false] };
    let found = kinds.iter().find_map(|&is_function| {
        Some((header_with((wanted.name, is_function), is_cplusplus, read, workspace)?, is_function))
    });
    workspace.searches.insert(search, found);
    found
}

fn header_with(
    declaration: (Symbol, bool),
    is_cplusplus: bool,
    read: &[&str],
    workspace: &mut Workspace<'_>,
) -> Option<&'static str> {
    for (header, text) in workspace.headers() {
        if read.contains(&header) || (!is_cplusplus && is_cplusplus_header(header)) {
            continue;
        }
        for part in parts_within_reach(text, read) {
            if provides(part, declaration, workspace) {
                return Some(header);
            }
        }
        if text.contains(&workspace.names[declaration.0]) {
            let lexed = workspace.header(header)?;
            if declared(&lexed.tokens, workspace).contains(&declaration) {
                return Some(header);
            }
        }
    }
    None
}

/// The parts that a header offers. Those of standard C++ count only for a unit that has `read` one
/// of its headers: in a program for Turbo C++, `sort` and `list` are the programmer's own.
fn parts_within_reach<'a>(header_text: &'a str, read: &[&str]) -> impl Iterator<Item = &'a str> {
    let is_standard = read.iter().any(|header| parts::is_standard(header));
    parts::offered(header_text).filter(move |part| is_standard || !parts::is_standard(part))
}

fn provides(
    part: &str,
    (name, is_function): (Symbol, bool),
    workspace: &mut Workspace<'_>,
) -> bool {
    parts::provided(workspace.header_text(part)).any(|provided| provided == &workspace.names[name])
        && workspace.header(part).is_some_and(|lexed| {
            let declared = declared(&lexed.tokens, workspace);
            // What a macro declares is not seen, and is taken for a type.
            declared.contains(&(name, is_function))
                || !(is_function || declared.contains(&(name, true)))
        })
}

/// Every name that the library declares, for suggestions to a unit that has `read` these headers.
pub(crate) fn all_names(read: &[&str], workspace: &mut Workspace<'_>) -> Vec<Symbol> {
    let mut names = Vec::new();
    for (header, text) in workspace.headers() {
        if let Some(lexed) = workspace.header(header) {
            names.extend(declared(&lexed.tokens, workspace).into_iter().map(|(name, _)| name));
        }
        for part in parts_within_reach(text, read) {
            let provided = parts::provided(workspace.header_text(part));
            names.extend(provided.map(|name| workspace.names.intern(name)));
        }
    }
    names
}
