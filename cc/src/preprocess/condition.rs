//! The expression of an `#if`. As in Turbo C, it has `sizeof`, and wraps like the language.

use super::Preprocessor;
use crate::fold::{Binary, Comparison, precedence};
use crate::limits;
use crate::literal::{self, Number, Piece};
use crate::model::{Model, Scalar};
use crate::names::Names;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::word::word;

#[derive(Clone, Copy)]
struct Value {
    bits: i64,
    kind: Scalar,
}

impl Value {
    fn new(bits: i64, kind: Scalar) -> Self {
        Self { bits: kind.wrap(bits), kind }
    }
}

fn common_kind(a: Value, b: Value) -> Scalar {
    std::cmp::max_by_key(a.kind, b.kind, |kind| (kind.size(), !kind.is_signed()))
}

struct Evaluator<'a> {
    rest: &'a [Token],
    names: &'a Names,
    model: Model,
    /// In C, `true` is a name like any other.
    has_true: bool,
    depth: usize,
}

impl Preprocessor<'_, '_> {
    pub(super) fn evaluate(&mut self, line: &[Token], span: Span) -> bool {
        self.is_in_condition = true;
        let tokens = self.expand_all(line);
        self.is_in_condition = false;
        let has_true = self.dialect.is_cplusplus;
        let names = &self.workspace.names;
        let model = self.dialect.model;
        let mut evaluator = Evaluator { rest: &tokens, names, model, has_true, depth: 0 };
        let value = evaluator.conditional().filter(|_| evaluator.rest.is_empty());
        if value.is_none() {
            self.report.error(span, "this condition is not a constant expression");
        }
        value.is_some_and(|value| value.bits != 0)
    }

    /// If `token` is `defined` or `__has_include`, takes its operand unexpanded and gives the answer.
    pub(super) fn answer(&mut self, token: Token) -> Option<bool> {
        let is_header = match &self.workspace.names[token.symbol] {
            "defined" => false,
            "__has_include" => true,
            _ => return None,
        };
        let mut next = || {
            let token = self.next_raw()?;
            // The end of the line is left for the caller.
            if token.kind == TokenKind::End {
                self.pending.push(token);
                return None;
            }
            Some(token)
        };
        let first = next()?;
        let operand: Vec<Token> = match first.kind {
            word!("(") => {
                std::iter::from_fn(next).take_while(|token| token.kind != word!(")")).collect()
            }
            _ => vec![first],
        };
        if is_header {
            Some(self.has_header(&operand, token.span))
        } else {
            Some(self.is_defined(operand.first()?.symbol))
        }
    }
}

impl Evaluator<'_> {
    fn eat(&mut self, word: TokenKind) -> bool {
        let found = self.rest.first().is_some_and(|token| token.kind == word);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    fn int(&self, value: i64) -> Value {
        Value::new(value, if self.model.is_16_bit() { Scalar::I16 } else { Scalar::I64 })
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Option<Value>) -> Option<Value> {
        self.depth += 1;
        let value = if self.depth > limits::NESTING { None } else { rule(self) };
        self.depth -= 1;
        value
    }

    fn conditional(&mut self) -> Option<Value> {
        let test = self.binary(1)?;
        if !self.eat(word!("?")) {
            return Some(test);
        }
        let then = self.nested(Self::conditional).filter(|_| self.eat(word!(":")))?;
        let otherwise = self.nested(Self::conditional)?;
        let chosen = if test.bits != 0 { then } else { otherwise };
        Some(Value::new(chosen.bits, common_kind(then, otherwise)))
    }

    fn binary(&mut self, least: u8) -> Option<Value> {
        let mut left = self.nested(Self::unary)?;
        while let Some(word) = self.rest.first().map(|token| token.kind)
            && let Some(level) = precedence(word).filter(|&level| level >= least)
        {
            self.eat(word);
            let right = self.binary(level + 1)?;
            let kind = if matches!(word, word!("<<") | word!(">>")) {
                left.kind
            } else {
                common_kind(left, right)
            };
            let (a, b) = (kind.wrap(left.bits), kind.wrap(right.bits));
            left = match (word, Comparison::from_word(word)) {
                (word!("&&"), _) => self.int((a != 0 && b != 0).into()),
                (word!("||"), _) => self.int((a != 0 || b != 0).into()),
                (_, Some(comparison)) => self.int(comparison.apply(kind, a, b).into()),
                // A division by zero gives 0, since it is mostly on a side of `&&` or `?:` that
                // does not count.
                _ => Value::new(Binary::from_word(word)?.apply(kind, a, b).unwrap_or(0), kind),
            };
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Value> {
        let token = self.rest.split_off_first()?;
        let text = token.text(self.names);
        match token.kind {
            word!("(") => self.conditional().filter(|_| self.eat(word!(")"))),
            word!("+") | word!("-") | word!("~") | word!("!") => {
                let Value { bits: value, kind } = self.nested(Self::unary)?;
                Some(match token.kind {
                    word!("+") => Value::new(value, kind),
                    word!("-") => Value::new(value.wrapping_neg(), kind),
                    word!("~") => Value::new(!value, kind),
                    _ => self.int((value == 0).into()),
                })
            }
            TokenKind::Name if text == "sizeof" => self.size_of(),
            TokenKind::Name => {
                // An unknown name with arguments, such as `__has_feature(x)`, is 0 like any
                // other.
                if self.eat(word!("(")) {
                    self.rest = &self.rest
                        [self.rest.iter().position(|token| token.kind == word!(")"))? + 1..];
                }
                Some(self.int((self.has_true && text == "true").into()))
            }
            TokenKind::Number => match literal::number(text, self.model).ok()? {
                Number::Integer(value, int) if self.model.is_16_bit() => {
                    Some(Value::new(value, int.scalar(self.model)))
                }
                Number::Integer(value, int) => {
                    Some(Value::new(value, Scalar::integer(8, int.scalar(self.model).is_signed())))
                }
                Number::Float(..) => None,
            },
            TokenKind::Char => match literal::pieces(text, self.model).first()? {
                Piece::Char(ch) => Some(self.int(u32::from(*ch).into())),
                Piece::Code(code) => Some(self.int((*code as i8).into())),
            },
            _ => None,
        }
    }

    fn size_of(&mut self) -> Option<Value> {
        let (words, rest) =
            self.rest.split_at(self.rest.iter().position(|token| token.kind == word!(")"))?);
        self.rest = &rest[1..];
        let has = |word| words.iter().any(|token| token.text(self.names) == word);
        let size = if has("far") || has("huge") {
            4
        } else if has("*") {
            self.model.pointer_size()
        } else if has("double") && has("long") {
            self.model.long_double_size()
        } else if has("double") {
            8
        } else if has("float") {
            4
        } else if has("long") {
            self.model.long_size()
        } else if has("short") {
            2
        } else if has("char") {
            1
        } else {
            self.model.int_size()
        };
        Some(self.int(size as i64))
    }
}
