//! Cutting a unit into its declarations, by their brackets alone.

use std::ops::Range;

use crate::names::Symbol;
use crate::token::{Token, TokenKind};
use crate::word::word;

/// A declaration outside all classes and functions, or several if it is not plain where one ends.
pub(super) struct Item {
    pub(super) range: Range<usize>,
    /// If it declares or defines just one function, the index of the name within it.
    pub(super) function: Option<usize>,
}

/// They join up to the tokens again.
pub(super) fn items(tokens: &[Token]) -> impl Iterator<Item = Item> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = tokens.get(start..).filter(|rest| !rest.is_empty())?;
        let (length, function) = match function(rest) {
            Some((name, length)) => (length, Some(name)),
            None => (length_of_other(rest), None),
        };
        start += length;
        Some(Item { range: start - length..start, function })
    })
}

/// The names in an item that are surely those of types.
pub(super) fn type_names(item: &[Token], is_cplusplus: bool) -> impl Iterator<Item = Symbol> {
    let is_typedef = item[0].kind == word!("typedef");
    let mut depth = 0;
    item.windows(2).filter_map(move |pair| {
        depth += nesting(pair[0].kind);
        let is_type = if starts_tag(pair[0].kind) { is_cplusplus } else { is_typedef };
        (is_type && depth == 0 && pair[1].kind == TokenKind::Name).then_some(pair[1].symbol)
    })
}

pub(super) fn starts_tag(kind: TokenKind) -> bool {
    matches!(kind, word!("struct") | word!("union") | word!("enum") | word!("class"))
}

/// Whether a token can be part of a simple type, or stand with one before a function's name.
pub(super) fn is_in_type(kind: TokenKind) -> bool {
    starts_tag(kind)
        || kind.is_basic_type()
        || matches!(
            kind,
            TokenKind::Name
                | word!("const")
                | word!("extern")
                | word!("static")
                | word!("inline")
                | word!("far")
                | word!("near")
                | word!("huge")
                | word!("interrupt")
                | word!("*")
                | word!("&")
        )
}

/// The same for a template.
fn is_in_generic_type(kind: TokenKind) -> bool {
    matches!(
        kind,
        word!("template")
            | word!("typename")
            | word!("constexpr")
            | word!("auto")
            | word!("<")
            | word!(">")
            | word!(">>")
            | word!(",")
            | word!("...")
            | word!("::")
            | word!("&&")
    )
}

fn nesting(kind: TokenKind) -> i32 {
    match kind {
        word!("(") | word!("[") | word!("{") => 1,
        word!(")") | word!("]") | word!("}") => -1,
        _ => 0,
    }
}

/// The index after the bracket that closes the one at `open`.
fn after_brackets(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    let close = tokens[open..].iter().position(|token| {
        depth += nesting(token.kind);
        depth == 0
    })?;
    Some(open + close + 1)
}

/// `type NAME "(" ... ")" (";" | "{" ... "}")`. Returns the index of the name, and the length.
fn function(tokens: &[Token]) -> Option<(usize, usize)> {
    let kind = |index: usize| tokens.get(index).map_or(TokenKind::End, |token| token.kind);
    let is_template = kind(0) == word!("template");
    let open = tokens.iter().position(|token| {
        !(is_in_type(token.kind) || is_template && is_in_generic_type(token.kind))
    })?;
    let name = open.checked_sub(1).filter(|&name| name > 0)?;
    if kind(open) != word!("(")
        || kind(name) != TokenKind::Name
        || kind(name - 1) == word!("::")
        || matches!(kind(open + 1), word!("*") | word!("&") | word!("("))
    {
        return None;
    }
    let after = after_brackets(tokens, open)?;
    match kind(after) {
        word!(";") => Some((name, after + 1)),
        word!("{") => Some((name, after_brackets(tokens, after)?)),
        _ => None,
    }
}

/// It ends with a `;` or a function's body. The braces of a namespace stand apart from its items.
fn length_of_other(tokens: &[Token]) -> usize {
    let is_group = tokens[0].kind == word!("namespace")
        || tokens[0].kind == word!("extern")
            && tokens.get(2).is_some_and(|third| third.kind == word!("{"));
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        match token.kind {
            word!(";") | word!("}") => return at + 1,
            word!("{") if is_group => return at + 1,
            word!("(") | word!("[") | word!("{") => {
                let is_body =
                    token.kind == word!("{") && at > 0 && tokens[at - 1].kind == word!(")");
                at = after_brackets(tokens, at).unwrap_or(tokens.len());
                if is_body {
                    return at;
                }
            }
            _ => at += 1,
        }
    }
    at
}
