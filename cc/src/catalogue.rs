//! Finding the header that declares a name, for a program that forgot to include it.

use crate::names::Symbol;
use crate::survey::is_cplusplus_header;
use crate::token::{Token, TokenKind};
use crate::word::word;
use crate::workspace::{Workspace, lines};

/// What a program does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    Called,
    /// It is more likely an undeclared variable than the library's `time` or `line`.
    Named,
}

/// A name that a unit uses and does not declare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wanted {
    pub(crate) name: Symbol,
    pub(crate) usage: Usage,
}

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
    read: &[&str],
    workspace: &mut Workspace<'_>,
) -> Option<(&'static str, bool)> {
    // For a call, prefer the function `time` to `struct time`.
    let kinds: &[bool] = if wanted.usage == Usage::Called { &[true, false] } else { &[false] };
    kinds.iter().find_map(|&is_function| {
        Some((header_with((wanted.name, is_function), is_cplusplus, read, workspace)?, is_function))
    })
}

fn header_with(
    declaration: (Symbol, bool),
    is_cplusplus: bool,
    read: &[&str],
    workspace: &mut Workspace<'_>,
) -> Option<&'static str> {
    for (header, text) in workspace.headers() {
        if !text.contains(&workspace.names[declaration.0])
            || read.contains(&header)
            || (!is_cplusplus && is_cplusplus_header(header))
        {
            continue;
        }
        let lexed = workspace.header(header)?;
        if declared(&lexed.tokens, workspace).contains(&declaration) {
            return Some(header);
        }
    }
    None
}

/// Every name that the library declares, for suggestions.
pub(crate) fn all_names(workspace: &mut Workspace<'_>) -> Vec<Symbol> {
    let headers: Vec<_> =
        workspace.headers().filter_map(|(name, _)| workspace.header(name)).collect();
    headers
        .iter()
        .flat_map(|header| declared(&header.tokens, workspace))
        .map(|(name, _)| name)
        .collect()
}
