//! The lines that start with `#`.

use std::rc::Rc;

use super::{OpenFile, Preprocessor};
use crate::limits;
use crate::preprocess::macros::Escaping;
use crate::report::closest;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::workspace::{HeaderName, Lexed};

const DIRECTIVES: [&str; 12] = [
    "include", "define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "line",
    "error", "pragma",
];

const NEWER_DIRECTIVES: [&str; 3] = ["elifdef", "elifndef", "warning"];

/// Looking for a file is slow, so it counts as this many tokens against the limit.
const SEARCH_COST: usize = 200;

/// An open `#if`.
pub(super) struct Condition {
    pub(super) span: Span,
    is_active: bool,
    /// No later branch can be taken: one has been, or the whole `#if` is in skipped code.
    is_settled: bool,
}

impl OpenFile {
    pub(super) fn is_active(&self) -> bool {
        self.conditions.last().is_none_or(|condition| condition.is_active)
    }
}

impl Preprocessor<'_, '_> {
    /// `line` is what follows the `#`.
    pub(super) fn directive(&mut self, line: &[Token], span: Span) {
        let Some((name, rest)) = line.split_first() else { return };
        let is_active = self.files.last().is_some_and(OpenFile::is_active);
        let (word, first) = self.directive_named(*name);
        let joined = first.map(|first| [&[first], rest].concat());
        let rest = joined.as_deref().unwrap_or(rest);
        match word {
            "if" | "ifdef" | "ifndef" => {
                let holds = is_active && self.holds(word, rest, span);
                let condition =
                    Condition { span, is_active: holds, is_settled: holds || !is_active };
                if let Some(open) = self.files.last_mut() {
                    open.conditions.push(condition);
                }
            }
            "elif" | "elifdef" | "elifndef" | "else" | "endif" => {
                self.next_branch(word, rest, span)
            }
            _ if !is_active => {}
            "define" => self.define(rest, span),
            "undef" => match rest.first() {
                Some(name) if name.is_library => _ = self.library_macros.remove(&name.symbol),
                Some(name) => _ = self.own_macros.insert(name.symbol, None),
                None => _ = self.report.error(span, "`#undef` needs the name of a macro"),
            },
            "include" => self.include(rest, span),
            "pragma" => self.pragma(rest, span),
            "line" => {
                let rest = self.expand_all(rest);
                let number = rest.first().and_then(|token| self.decimal(token));
                let next = self.workspace.sources.line(span) as i64 + 1;
                if let (Some(open), Some(number)) = (self.files.last_mut(), number) {
                    open.line_shift = i64::from(number) - next;
                    open.given_name = rest
                        .get(1)
                        .filter(|name| name.kind == TokenKind::Text)
                        .map(|name| name.symbol)
                        .or(open.given_name);
                }
            }
            "error" => {
                let message = format!("#error {}", self.spell(rest, Escaping::None));
                self.report.give_up(self.users_span(span), message);
            }
            "warning" => {
                _ = self
                    .report
                    .warning(span, format!("#warning {}", self.spell(rest, Escaping::None)))
            }
            _ => {
                let message = format!("`#{}` is not a directive", name.text(&self.workspace.names));
                match closest(&self.workspace.names[name.symbol], DIRECTIVES.into_iter()) {
                    Some(meant) => {
                        self.report.error(span, format!("{message}; did you mean `#{meant}`?"))
                    }
                    None => self.report.error(span, message),
                };
            }
        }
    }

    /// The directive that a token names, or else "". Turbo C's directives end with their letters, so
    /// `#ifndef_A_H` and `#if0` need no blank: what follows the letters comes as a token.
    fn directive_named(&mut self, token: Token) -> (&'static str, Option<Token>) {
        let text = &self.workspace.names[token.symbol];
        let (letters, rest) =
            text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let find = |all: &[&'static str]| all.iter().copied().find(|&word| word == letters);
        match find(&DIRECTIVES) {
            found if rest.is_empty() => {
                (found.or_else(|| find(&NEWER_DIRECTIVES)).unwrap_or_default(), None)
            }
            Some(word) if self.dialect.model.is_16_bit() => {
                let is_number = rest.starts_with(|ch: char| ch.is_ascii_digit());
                let kind = if is_number { TokenKind::Number } else { TokenKind::Name };
                let rest = rest.to_owned();
                (word, Some(Token { kind, symbol: self.workspace.names.intern(&rest), ..token }))
            }
            _ => ("", None),
        }
    }

    /// The test of an `#if`, an `#elif` or one of their kin.
    fn holds(&mut self, word: &str, rest: &[Token], span: Span) -> bool {
        match rest.first() {
            Some(name) if word.ends_with("def") => {
                self.is_defined(name.symbol) != word.ends_with("ndef")
            }
            _ => self.evaluate(rest, span),
        }
    }

    fn next_branch(&mut self, word: &str, rest: &[Token], span: Span) {
        let Some(mut condition) = self.files.last_mut().and_then(|open| open.conditions.pop())
        else {
            self.report.error(span, format!("this `#{word}` has no `#if` before it"));
            return;
        };
        if word != "endif" {
            condition.is_active =
                !condition.is_settled && (word == "else" || self.holds(word, rest, span));
            condition.is_settled |= condition.is_active;
            if let Some(open) = self.files.last_mut() {
                open.conditions.push(condition);
            }
        }
    }

    /// The header that `tokens` name, and the file that asks for it.
    fn header_name(&mut self, tokens: &[Token]) -> Option<(HeaderName, Rc<Lexed>)> {
        let header = HeaderName::parse(tokens, &self.workspace.names).or_else(|| {
            let expanded = self.expand_all(tokens);
            HeaderName::parse(&expanded, &self.workspace.names)
        })?;
        Some((header, self.files.last()?.file.clone()))
    }

    pub(super) fn has_header(&mut self, name: &[Token], span: Span) -> bool {
        let Some((header, from)) = self.header_name(name) else { return false };
        self.spend(SEARCH_COST, span)
            && matches!(self.workspace.include(&header, &from), Ok(Some(_)))
    }

    pub(super) fn include(&mut self, rest: &[Token], span: Span) {
        let Some((header, from)) = self.header_name(rest) else {
            match rest.iter().find(|token| token.kind == TokenKind::Broken) {
                Some(&broken) => self.refuse(broken),
                None => {
                    self.report.error(span, "`#include` needs a name, as in `#include <stdio.h>`");
                }
            }
            return;
        };
        let span = self.users_span(span);
        self.spend(if from.header.is_none() { SEARCH_COST } else { 0 }, span);
        if self.files.len() > limits::INCLUDE_DEPTH {
            self.report.error(span, "these headers include one another without end").help(
                "put each header's text between `#ifndef NAME_H`, `#define NAME_H` and `#endif`",
            );
            self.report.has_given_up = true;
            return;
        }
        match self.workspace.include(&header, &from) {
            Ok(Some(file)) if self.read_once.contains(&file.start) => {}
            Ok(Some(file)) => self.open(file, span),
            Ok(None) => {
                let file_name = header.file_name();
                let meant = closest(&file_name, self.workspace.headers().map(|(name, _)| name));
                let suggestion =
                    meant.map_or(String::new(), |meant| format!("; did you mean `{meant}`?"));
                self.report.lacks_feature |= meant.is_none() && !header.quoted;
                let text = format!("the header `{}` was not found{suggestion}", header.name);
                let message = self.report.error(span, text);
                if meant.is_none() && header.quoted {
                    message.help("if it is in another folder, run the folder that holds both");
                }
                self.report.has_given_up = true;
                if let Some(meant) = meant {
                    self.report.suggest(span, &header.name, meant);
                }
            }
            Err(cause) => self.report.give_up(span, cause),
        }
    }

    pub(super) fn decimal(&self, token: &Token) -> Option<u32> {
        self.workspace.names[token.symbol].parse().ok()
    }
}
