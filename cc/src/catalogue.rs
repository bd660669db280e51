//! Finding the header that declares a name, for a program that forgot to include it.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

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

/// A header that may declare a name.
struct Place {
    header: &'static str,
    /// Its part that provides the name, unless its own text has it.
    part: Option<&'static str>,
}

/// What has been learnt of the library. The units of a project ask the same questions.
#[derive(Default)]
pub(crate) struct Catalogue {
    /// Each header with its text, and the parts that it offers.
    headers: Vec<(&'static str, &'static str, Vec<&'static str>)>,
    /// Where each name may be declared, in the order of the headers.
    places: FxHashMap<Symbol, Rc<[Place]>>,
    /// What each header or part declares.
    declarations: FxHashMap<&'static str, FxHashSet<(Symbol, bool)>>,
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
    read: &[&'static str],
    workspace: &mut Workspace<'_>,
) -> Option<(&'static str, bool)> {
    let places = places_of(wanted.name, workspace);
    // For a call, prefer the function `time` to `struct time`.
    let kinds: &[bool] = if wanted.usage == Usage::Called { &[true, false] } else { &[false] };
    for &is_function in kinds {
        for &Place { header, part } in places.iter() {
            if read.contains(&header)
                || (!is_cplusplus && is_cplusplus_header(header))
                || part.is_some_and(|part| !is_within_reach(part, read))
            {
                continue;
            }
            let declared = declarations_of(part.unwrap_or(header), workspace);
            // What a macro of a part declares is not seen, and is taken for a type.
            let is_hidden =
                part.is_some() && !is_function && !declared.contains(&(wanted.name, true));
            if is_hidden || declared.contains(&(wanted.name, is_function)) {
                return Some((header, is_function));
            }
        }
    }
    None
}

fn places_of(name: Symbol, workspace: &mut Workspace<'_>) -> Rc<[Place]> {
    if let Some(known) = workspace.catalogue.places.get(&name) {
        return known.clone();
    }
    if workspace.catalogue.headers.is_empty() {
        let offers = |(header, text)| (header, text, parts::offered(text).collect());
        workspace.catalogue.headers = workspace.headers().map(offers).collect();
    }
    let written = &workspace.names[name];
    let mut providers = FxHashMap::default();
    let mut places = Vec::new();
    for &(header, text, ref offered) in &workspace.catalogue.headers {
        for &part in offered {
            let provides = || parts::provides(workspace.header_text(part), written);
            if *providers.entry(part).or_insert_with(provides) {
                places.push(Place { header, part: Some(part) });
            }
        }
        if text.contains(written) {
            places.push(Place { header, part: None });
        }
    }
    workspace.catalogue.places.entry(name).or_insert(places.into()).clone()
}

fn declarations_of<'a>(
    header: &'static str,
    workspace: &'a mut Workspace<'_>,
) -> &'a FxHashSet<(Symbol, bool)> {
    if !workspace.catalogue.declarations.contains_key(header) {
        let found = workspace.header(header).map(|lexed| declared(&lexed.tokens, workspace));
        workspace.catalogue.declarations.insert(header, found.into_iter().flatten().collect());
    }
    &workspace.catalogue.declarations[header]
}

/// The parts of standard C++ count only for a unit that has `read` one of its headers: in a program
/// for Turbo C++, `sort` and `list` are the programmer's own.
fn is_within_reach(part: &str, read: &[&str]) -> bool {
    !parts::is_standard(part) || read.iter().any(|header| parts::is_standard(header))
}

/// Every name that the library declares, for suggestions to a unit that has `read` these headers.
pub(crate) fn all_names(read: &[&str], workspace: &mut Workspace<'_>) -> Vec<Symbol> {
    let mut names = Vec::new();
    for (header, text) in workspace.headers() {
        names.extend(declarations_of(header, workspace).iter().map(|&(name, _)| name));
        for part in parts::offered(text).filter(|part| is_within_reach(part, read)) {
            let provided = parts::provided(workspace.header_text(part));
            names.extend(provided.map(|name| workspace.names.intern(name)));
        }
    }
    names
}
