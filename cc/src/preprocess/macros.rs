//! Defining and expanding macros.

use std::rc::Rc;

use super::Preprocessor;
use crate::limits;
use crate::names::Symbol;
use crate::source::Span;
use crate::token::{self, Token, TokenKind};
use crate::word::word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escaping {
    /// Quotes and backslashes get a backslash.
    ForString,
    None,
}

/// The longest token that `#` or `##` may make, in bytes.
const MAX_TOKEN_LENGTH: usize = 1 << 16;

pub(super) enum Macro {
    Object(Vec<Token>),
    Function { parameters: Vec<Symbol>, is_variadic: bool, body: Vec<Token> },
    Line,
    File,
    Counter,
}

impl Preprocessor<'_, '_> {
    /// `line` is what follows `#define`.
    pub(super) fn define(&mut self, line: &[Token], span: Span) {
        let Some((name, rest)) =
            line.split_first().filter(|(name, _)| name.kind == TokenKind::Name)
        else {
            self.report.error(span, "`#define` needs a name, as in `#define SIZE 10`");
            return;
        };
        let definition = match rest {
            [open, rest @ ..] if open.kind == word!("(") && !open.follows_space => {
                let Some(close) = rest.iter().position(|token| token.kind == word!(")")) else {
                    self.report.error(span, "the parameters of this macro have no closing `)`");
                    return;
                };
                let list = &rest[..close];
                let names = list.iter().filter(|token| token.kind == TokenKind::Name);
                let mut parameters: Vec<Symbol> = names.map(|token| token.symbol).collect();
                let is_variadic = list.last().is_some_and(|last| last.kind == word!("..."));
                if is_variadic
                    && list.iter().rev().nth(1).is_none_or(|before| before.kind == word!(","))
                {
                    parameters.push(self.workspace.names.intern("__VA_ARGS__"));
                }
                Macro::Function { parameters, is_variadic, body: rest[close + 1..].to_vec() }
            }
            _ => Macro::Object(rest.to_vec()),
        };
        self.watched.insert(name.symbol);
        if name.is_library {
            _ = self.library_macros.insert(name.symbol, Rc::new(definition))
        } else {
            _ = self.own_macros.insert(name.symbol, Some(Rc::new(definition)))
        }
    }

    pub(super) fn definition_of(&self, name: Symbol) -> Option<&Rc<Macro>> {
        self.own_macros.get(&name).map_or_else(|| self.library_macros.get(&name), Option::as_ref)
    }

    pub(super) fn is_defined(&self, name: Symbol) -> bool {
        self.definition_of(name).is_some() || &self.workspace.names[name] == "__has_include"
    }

    fn macro_named(&self, token: Token) -> Option<&Rc<Macro>> {
        if token.kind != TokenKind::Name
            || token.never_expands
            || !self.watched.contains(token.symbol)
        {
            return None;
        }
        if token.is_library {
            return self.library_macros.get(&token.symbol);
        }
        match self.own_macros.get(&token.symbol) {
            Some(own) => own.as_ref(),
            // A program may have a `max` or a `random` of its own.
            None => self.library_macros.get(&token.symbol).filter(|found| {
                !matches!(***found, Macro::Function { .. })
                    || !self.survey.defined.contains(&token.symbol)
            }),
        }
    }

    pub(super) fn next_expanded(&mut self) -> Option<Token> {
        loop {
            let mut token = self.next_raw()?;
            if self.is_in_condition
                && let Some(holds) = self.answer(token)
            {
                return Some(self.made(TokenKind::Number, if holds { "1" } else { "0" }, token));
            }
            let Some(found) = self.macro_named(token).cloned() else { return Some(token) };
            token.never_expands = self.expanding.contains(token.symbol);
            if token.never_expands {
                return Some(token);
            }
            let mut expansion = match &*found {
                Macro::Line => {
                    let shift = self.files.last().map_or(0, |open| open.line_shift);
                    let line = self.workspace.sources.line(token.span) as i64 + shift;
                    return Some(self.made(TokenKind::Number, &line.to_string(), token));
                }
                Macro::File => {
                    if let Some(symbol) = self.files.last().and_then(|open| open.given_name) {
                        return Some(Token { kind: TokenKind::Text, symbol, ..token });
                    }
                    let name = self.file_name(token.span);
                    return Some(self.made(TokenKind::Text, &format!("\"{name}\""), token));
                }
                Macro::Counter => {
                    let number = self.counter.to_string();
                    self.counter += 1;
                    return Some(self.made(TokenKind::Number, &number, token));
                }
                Macro::Object(body) => self.substitute(body, &[], &[], token),
                Macro::Function { parameters, is_variadic, body } => {
                    match self.next_raw() {
                        Some(next) if next.kind == word!("(") => {}
                        next => {
                            self.pending.extend(next);
                            return Some(token);
                        }
                    }
                    let arguments = self.arguments(&mut token, parameters.len(), *is_variadic)?;
                    self.substitute(body, parameters, &arguments, token)
                }
            };
            if let Some(first) = expansion.first_mut() {
                first.starts_line = token.starts_line;
                first.follows_space = token.follows_space;
            }
            self.expanding.insert(token.symbol);
            self.pending.push(Token { kind: TokenKind::EndOfMacro, ..token });
            self.pending.extend(expansion.into_iter().rev());
        }
    }

    /// The value of `__FILE__`. It has no folders, so that a program prints the same wherever it
    /// lies.
    fn file_name(&self, span: Span) -> String {
        let path = self.workspace.sources.file(span).map_or("", |file| &file.source.name);
        path.rsplit(['/', '\\']).next().unwrap_or_default().replace('"', "\\\"")
    }

    fn made(&mut self, kind: TokenKind, text: &str, at: Token) -> Token {
        self.spend(text.len() / 8, at.span);
        Token { kind, symbol: self.workspace.names.intern(text), ..at }
    }

    /// Reads up to the closing parenthesis, and extends `call` to it.
    fn arguments(
        &mut self,
        call: &mut Token,
        count: usize,
        is_variadic: bool,
    ) -> Option<Vec<Vec<Token>>> {
        let mut arguments = Vec::new();
        let mut current = Vec::new();
        let mut depth = 0;
        let name = self.workspace.names[call.symbol].to_owned();
        loop {
            let Some(mut token) = self.next_raw().filter(|token| token.kind != TokenKind::End)
            else {
                self.report.give_up(
                    call.span,
                    format!("this use of the macro `{name}` has no closing `)`"),
                );
                return None;
            };
            token.never_expands |= self.expanding.contains(token.symbol);
            match token.kind {
                word!(")") if depth == 0 => {
                    call.span = call.span.to(token.span);
                    break;
                }
                word!(",") if depth == 0 && !(is_variadic && arguments.len() + 1 >= count) => {
                    arguments.push(std::mem::take(&mut current));
                    continue;
                }
                word!("(") => depth += 1,
                word!(")") => depth -= 1,
                _ => {}
            }
            current.push(token);
        }
        if count > 0 || !arguments.is_empty() || !current.is_empty() {
            arguments.push(current);
        }
        if arguments.len() != count && !(is_variadic && arguments.len() + 1 == count) {
            let given = arguments.len();
            self.report.error(
                call.span,
                format!("the macro `{name}` takes {count} argument(s), and is given {given}"),
            );
        }
        arguments.resize(count, Vec::new());
        Some(arguments)
    }

    /// Expands a list of tokens by itself.
    pub(super) fn expand_all(&mut self, tokens: &[Token]) -> Vec<Token> {
        let Some(first) = tokens.first() else { return Vec::new() };
        if self.argument_depth >= limits::MACRO_DEPTH {
            self.report.give_up(
                first.span,
                format!("macros are nested over {} deep", limits::MACRO_DEPTH),
            );
        }
        if !self.spend(tokens.len(), first.span) {
            return Vec::new();
        }
        self.pending.push(Token::default());
        self.pending.extend(tokens.iter().rev());
        self.argument_depth += 1;
        let expanded = std::iter::from_fn(|| {
            self.next_expanded().filter(|token| token.kind != TokenKind::End)
        })
        .collect();
        self.argument_depth -= 1;
        expanded
    }

    fn substitute(
        &mut self,
        body: &[Token],
        parameters: &[Symbol],
        arguments: &[Vec<Token>],
        call: Token,
    ) -> Vec<Token> {
        let argument = |token: Option<&Token>| {
            let name = token.filter(|token| token.kind == TokenKind::Name)?.symbol;
            parameters.iter().position(|&parameter| parameter == name)
        };
        let mut expanded: Vec<Option<Vec<Token>>> = vec![None; arguments.len()];
        let mut result: Vec<Token> = Vec::new();
        // Whether `##` came last, and whether the part before it had no tokens.
        let mut pastes = false;
        let mut was_empty = true;
        let mut rest = body.iter().peekable();
        while let Some(written) = rest.next() {
            let token = Token { span: call.span, starts_line: false, ..*written };
            if token.kind == word!("##") {
                pastes = true;
                continue;
            }
            let is_plain = token.kind != word!("#") && argument(Some(written)).is_none();
            if is_plain && !pastes {
                if !self.spend(2 + parameters.len() / 8, call.span) {
                    break;
                }
                result.push(token);
                was_empty = false;
                continue;
            }
            let mut part = if token.kind == word!("#")
                && let Some(index) = argument(rest.peek().copied())
            {
                rest.next();
                let text = format!("\"{}\"", self.spell(&arguments[index], Escaping::ForString));
                vec![self.made(TokenKind::Text, &text, token)]
            } else if let Some(index) = argument(Some(written)) {
                if pastes || rest.peek().is_some_and(|next| next.kind == word!("##")) {
                    arguments[index].clone()
                } else {
                    expanded[index]
                        .get_or_insert_with(|| self.expand_all(&arguments[index]))
                        .clone()
                }
            } else {
                vec![token]
            };
            if !self.spend(part.len() + 1 + parameters.len() / 8, call.span) {
                break;
            }
            let is_empty = part.is_empty();
            if let Some(first) = part.first_mut() {
                first.follows_space = token.follows_space;
            }
            // In `, ## __VA_ARGS__`, the comma goes if there is nothing after it.
            if pastes
                && !was_empty
                && (!is_empty || result.last().is_some_and(|last| last.kind == word!(",")))
            {
                let left = result.pop();
                if let (Some(left), Some(&right)) = (left, part.first()) {
                    part.splice(..1, self.paste(left, right));
                }
            }
            result.extend(part);
            was_empty = is_empty && (was_empty || !pastes);
            pastes = false;
        }
        result
    }

    fn paste(&mut self, left: Token, right: Token) -> Vec<Token> {
        let names = &mut self.workspace.names;
        let text = format!("{}{}", left.text(names), right.text(names));
        if text.len() > MAX_TOKEN_LENGTH {
            self.report.give_up(left.span, "`##` makes a token of over 64K");
        }
        let tokens = token::tokens(&text, 0, left.is_library && right.is_library, names);
        self.spend(text.len() / 8, left.span);
        let place = |token| Token {
            span: left.span,
            starts_line: false,
            follows_space: left.follows_space,
            ..token
        };
        tokens.into_iter().map(place).collect()
    }

    /// The tokens as text.
    pub(super) fn spell(&self, tokens: &[Token], escaping: Escaping) -> String {
        let mut text = String::new();
        for token in tokens {
            if text.len() > MAX_TOKEN_LENGTH {
                break;
            }
            if token.follows_space && !text.is_empty() {
                text.push(' ');
            }
            let spelling = token.text(&self.workspace.names);
            if escaping == Escaping::ForString
                && matches!(token.kind, TokenKind::Text | TokenKind::Char | TokenKind::Broken)
            {
                text += &spelling.replace('\\', "\\\\").replace('"', "\\\"")
            } else {
                text += spelling
            }
        }
        text
    }
}
