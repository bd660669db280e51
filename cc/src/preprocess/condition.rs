//! The expression of an `#if`. As in Turbo C, it has `sizeof`, and wraps like the language.

use super::Preprocessor;
use crate::fold::{Binary, Comparison, precedence};
use crate::lex::{Kind, Token};
use crate::limits;
use crate::literal::{self, Number, Piece};
use crate::model::{Model, Scalar};
use crate::names::Names;
use crate::source::Span;

type Value = (i64, Scalar);

struct Evaluator<'a> {
    rest: &'a [Token],
    names: &'a Names,
    model: Model,
    depth: usize,
}

impl Preprocessor<'_, '_> {
    pub(super) fn evaluate(&mut self, line: &[Token], span: Span) -> bool {
        let (mut tokens, mut rest) = (Vec::new(), line);
        while let Some((&first, after)) = rest.split_first() {
            rest = after;
            let (name, after) = match after {
                _ if &self.workspace.names[first.symbol] != "defined" => (None, after),
                [open, name, _, after @ ..] if open.word == "(" => (Some(name), after),
                [name, after @ ..] => (Some(name), after),
                [] => (None, after),
            };
            tokens.push(name.map_or(first, |name| {
                rest = after;
                let digit = if self.is_defined(name.symbol) { "1" } else { "0" };
                Token { kind: Kind::Number, symbol: self.workspace.names.intern(digit), ..first }
            }));
        }
        let tokens = self.expand_all(&tokens);
        let (names, model) = (&self.workspace.names, self.dialect.model);
        let mut evaluator = Evaluator { rest: &tokens, names, model, depth: 0 };
        let value = evaluator.conditional().filter(|_| evaluator.rest.is_empty());
        if value.is_none() {
            self.report.error(span, "this condition is not a constant expression");
        }
        value.is_some_and(|(value, _)| value != 0)
    }
}

impl Evaluator<'_> {
    fn eat(&mut self, word: &str) -> bool {
        self.rest.first().is_some_and(|token| token.word == word)
            && self.rest.split_off_first().is_some()
    }

    fn int(&self, value: i64) -> Value {
        (value, if self.model.is_16_bit() { Scalar::I16 } else { Scalar::I64 })
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Option<Value>) -> Option<Value> {
        self.depth += 1;
        let value = if self.depth > limits::NESTING { None } else { rule(self) };
        self.depth -= 1;
        value
    }

    fn conditional(&mut self) -> Option<Value> {
        let test = self.binary(1)?;
        if !self.eat("?") {
            return Some(test);
        }
        let then = self.nested(Self::conditional).filter(|_| self.eat(":"))?;
        let otherwise = self.nested(Self::conditional)?;
        Some(if test.0 != 0 { then } else { otherwise })
    }

    fn binary(&mut self, least: u8) -> Option<Value> {
        let mut left = self.nested(Self::unary)?;
        while let Some(word) = self.rest.first().map(|token| token.word)
            && let Some(level) = precedence(word).filter(|&level| level >= least)
        {
            self.eat(word);
            let right = self.binary(level + 1)?;
            let kind =
                std::cmp::max_by_key(left.1, right.1, |kind| (kind.size(), !kind.is_signed()));
            let (a, b) = (kind.wrap(left.0), kind.wrap(right.0));
            left = match (word, Comparison::from_word(word)) {
                ("&&", _) => self.int((a != 0 && b != 0).into()),
                ("||", _) => self.int((a != 0 || b != 0).into()),
                (_, Some(comparison)) => self.int(comparison.apply(kind, a, b).into()),
                // A division by zero gives 0, since it is mostly on a side of `&&` or `?:` that
                // does not count.
                _ => (Binary::from_word(word)?.apply(kind, a, b).unwrap_or(0), kind),
            };
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Value> {
        let token = self.rest.split_off_first()?;
        let text = token.text(self.names);
        match (token.kind, text) {
            (_, "(") => self.conditional().filter(|_| self.eat(")")),
            (_, "+" | "-" | "~" | "!") => {
                let (value, kind) = self.nested(Self::unary)?;
                Some(match text {
                    "+" => (value, kind),
                    "-" => (kind.wrap(value.wrapping_neg()), kind),
                    "~" => (kind.wrap(!value), kind),
                    _ => self.int((value == 0).into()),
                })
            }
            (_, "sizeof") => self.size_of(),
            (Kind::Name, _) => {
                // An unknown name with arguments, such as `__has_include(<x.h>)`, is 0 like any
                // other.
                if self.eat("(") {
                    self.rest =
                        &self.rest[self.rest.iter().position(|token| token.word == ")")? + 1..];
                }
                Some(self.int((text == "true").into()))
            }
            (Kind::Number, _) => match literal::number(text, self.model).ok()? {
                Number::Integer(value, int) if self.model.is_16_bit() => {
                    Some((value, int.scalar(self.model)))
                }
                Number::Integer(value, int) => {
                    Some((value, Scalar::integer(8, int.scalar(self.model).is_signed())))
                }
                Number::Float(..) => None,
            },
            (Kind::Char, _) => match literal::pieces(text, self.model).first()? {
                Piece::Char(ch) => Some(self.int(u32::from(*ch).into())),
                Piece::Code(code) => Some(self.int((*code as i8).into())),
            },
            _ => None,
        }
    }

    fn size_of(&mut self) -> Option<Value> {
        let (words, rest) =
            self.rest.split_at(self.rest.iter().position(|token| token.word == ")")?);
        self.rest = &rest[1..];
        let has = |word| words.iter().any(|token| token.text(self.names) == word);
        let size = match () {
            () if has("far") || has("huge") => 4,
            () if has("*") => self.model.pointer_size(),
            () if has("double") && has("long") => self.model.long_double_size(),
            () if has("double") => 8,
            () if has("float") => 4,
            () if has("long") => self.model.long_size(),
            () if has("short") => 2,
            () if has("char") => 1,
            () => self.model.int_size(),
        };
        Some(self.int(size as i64))
    }
}
