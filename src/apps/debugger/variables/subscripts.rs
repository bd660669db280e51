//! Which variables a program uses as the indexes of which arrays.

use std::collections::HashMap;

use turbosnake_cc::Symbols;
use turbosnake_cc::lex::{self, Kind, Token};

/// An index that is longer than this is no simple one.
const LONGEST_INDEX: usize = 12;

/// One place where `array[index]` is written.
pub(super) struct Subscript {
    /// The variable's own name, or the field's.
    pub(super) index: String,
    /// 0 in the first brackets, and 1 in the second.
    pub(super) dimension: usize,
    pub(super) file: usize,
    pub(super) line: usize,
}

/// By the name of the array or pointer, or of the field that it is.
#[derive(Default)]
pub(crate) struct Subscripts(HashMap<String, Vec<Subscript>>);

impl Subscripts {
    pub(crate) fn of(symbols: &Symbols) -> Self {
        let mut found = Self::default();
        for (file, source) in symbols.files.iter().enumerate() {
            let tokens = Vec::from_iter(lex::all_code(&source.text));
            for (at, array) in tokens.iter().enumerate().filter(|(_, it)| it.kind == Kind::Word) {
                let mut rest = &tokens[at + 1..];
                for dimension in 0..2 {
                    let Some((inside, after)) = bracketed(rest) else { break };
                    let subscript = |index: &str| Subscript {
                        index: index.into(),
                        dimension,
                        file,
                        line: array.line,
                    };
                    let uses = found.0.entry(array.text.into()).or_default();
                    uses.extend(index_variable(inside).map(subscript));
                    rest = after;
                }
            }
        }
        found
    }

    /// `None` if it is never written with brackets.
    pub(super) fn of_array(&self, name: &str) -> Option<&[Subscript]> {
        self.0.get(name).map(Vec::as_slice)
    }
}

/// What is in the brackets that `tokens` start with, and what follows them.
fn bracketed<'a, 't>(tokens: &'a [Token<'t>]) -> Option<(&'a [Token<'t>], &'a [Token<'t>])> {
    let (_, rest) = tokens.split_first().filter(|(first, _)| first.text == "[")?;
    let mut depth = 1;
    let end = rest.iter().take(LONGEST_INDEX).position(|token| {
        depth += i32::from(token.text == "[") - i32::from(token.text == "]");
        depth == 0
    })?;
    Some((&rest[..end], &rest[end + 1..]))
}

/// The variable in an index such as `i`, `j + 1`, `++top` or `queue->front`. One that is worked out
/// from two, such as `y * 8 + x`, has none.
fn index_variable<'t>(index: &[Token<'t>]) -> Option<&'t str> {
    let is_simple = |token: &Token<'_>| match token.kind {
        Kind::Punct => token.text.chars().all(|ch| "+->.".contains(ch)),
        kind => matches!(kind, Kind::Word | Kind::Number),
    };
    let is_whole = |at: usize| {
        let after = String::from_iter(index[at + 1..].iter().take(2).map(|token| token.text));
        after.starts_with('.') || after.starts_with("->")
    };
    let mut names = (0..index.len()).filter(|&at| index[at].kind == Kind::Word && !is_whole(at));
    let only = names.next().filter(|_| names.next().is_none() && index.iter().all(is_simple))?;
    Some(index[only].text)
}
