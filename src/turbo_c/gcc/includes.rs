//! Reading the `#include`s that the copy of a program must have rewritten.

use std::collections::HashMap;

use turbosnake_cc::lex::{self, Kind, Token};

use crate::turbo_c::sources::{Include, Sources};

/// The macros that stand for a header's name, as in `#define RULES "rules.h"`.
#[derive(Default)]
pub(super) struct HeaderMacros(HashMap<String, Include>);

impl HeaderMacros {
    pub(super) fn of(sources: &Sources) -> Self {
        let mut macros = Self::default();
        for file in sources.files() {
            macros.learn(&file.text);
        }
        macros
    }

    /// The `#include`s of headers that are not the program's own.
    pub(super) fn system_includes(&self, sources: &Sources) -> Vec<Include> {
        let includes = sources.files().iter().flat_map(|file| {
            let all = lex::tokens(&file.text).filter_map(|token| self.include(token));
            all.filter(|include| file.local_include(include).is_none())
        });
        includes.collect()
    }

    fn learn(&mut self, text: &str) {
        for definition in lex::tokens(text).filter_map(|token| operand(token, "define")) {
            let (name, value) = definition.split_once([' ', '\t']).unwrap_or_default();
            self.0.extend(self.resolve(value.trim()).map(|header| (name.to_owned(), header)));
        }
    }

    /// What a token includes, if it is such a directive.
    pub(super) fn include(&self, token: Token<'_>) -> Option<Include> {
        self.resolve(operand(token, "include")?)
    }

    fn resolve(&self, operand: &str) -> Option<Include> {
        from_operand(operand).or_else(|| self.0.get(operand).cloned())
    }
}

/// What follows the name of a directive.
fn operand<'a>(token: Token<'a>, directive: &str) -> Option<&'a str> {
    let text = token.text.strip_prefix('#').filter(|_| token.kind == Kind::Directive)?;
    Some(text.trim_start().strip_prefix(directive)?.trim())
}

/// From `"name"` or `<name>`.
fn from_operand(text: &str) -> Option<Include> {
    let (name, _) = text.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
    Some(Include::new(name, text.starts_with('"')))
}
