//! Works out a C expression from the variables of a paused program, without changing them.

mod arithmetic;
mod macros;
mod operands;
#[cfg(test)]
mod tests;

use turbosnake_cc::Frame;
use turbosnake_cc::lex::{Kind, Token};

use super::reader::Reader;
use arithmetic::Number;
use operands::{Operand, Scope};

const MAX_NESTING: usize = 100;
/// The binary operators, from the loosest to the tightest.
const LEVELS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// A value, or why there is none. That is no error yet: `p && p->next` is fine if `p` is null.
type Outcome = Result<Operand, String>;
/// The error is for what is not an expression at all.
type Parsed = Result<Outcome, String>;

/// The value in a few words, as the call `frame` sees it, or why it has none.
pub(crate) fn evaluate(
    reader: Reader<'_>,
    frame: Option<Frame>,
    text: &str,
) -> Result<String, String> {
    let tokens = macros::expanded(text, reader.symbols())?;
    let scope = Scope { reader, frame };
    let mut parser = Parser { scope, rest: &tokens, depth: 0 };
    let outcome = parser.conditional()?;
    parser.eat(";");
    if !parser.rest.is_empty() {
        return Err(parser.unexpected());
    }
    outcome.map(|operand| scope.describe(operand))
}

struct Parser<'a, 't> {
    scope: Scope<'a>,
    rest: &'t [Token<'t>],
    depth: usize,
}

impl<'t> Parser<'_, 't> {
    fn eat_any(&mut self, words: &[&str]) -> Option<&'t str> {
        let (token, rest) = self.rest.split_first()?;
        if !words.contains(&token.text) {
            return None;
        }
        self.rest = rest;
        Some(token.text)
    }

    fn eat(&mut self, word: &str) -> bool {
        self.eat_any(&[word]).is_some()
    }

    fn expect(&mut self, word: &str) -> Result<(), String> {
        match self.eat(word) {
            true => Ok(()),
            false if self.rest.is_empty() => Err(format!("a `{word}` is missing")),
            false => Err(self.unexpected()),
        }
    }

    fn unexpected(&self) -> String {
        match self.rest.first().map(|token| token.text) {
            None => "the expression is not complete".into(),
            Some("=") => "`=` would change the program; to compare, write `==`".into(),
            Some(word) if matches!(word, "++" | "--") || is_compound_assignment(word) => {
                format!("`{word}` would change the program")
            }
            Some("(") => "a function cannot be called from here".into(),
            Some(word) => format!("`{word}` is not expected here"),
        }
    }

    fn conditional(&mut self) -> Parsed {
        let test = self.binary(0)?;
        if !self.eat("?") {
            return Ok(test);
        }
        let yes = self.nested(Self::conditional)?;
        self.expect(":")?;
        let no = self.nested(Self::conditional)?;
        Ok(self.truth(test).and_then(|is_true| if is_true { yes } else { no }))
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_NESTING {
            return Err("the expression is nested too deeply".into());
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn truth(&self, outcome: Outcome) -> Result<bool, String> {
        self.scope.truth(outcome?)
    }

    /// Operands, with the operators of this level and the tighter ones between them.
    fn binary(&mut self, loosest: usize) -> Parsed {
        let mut left = self.unary()?;
        while let Some((level, operator)) =
            (loosest..LEVELS.len()).find_map(|level| Some((level, self.eat_any(LEVELS[level])?)))
        {
            let right = self.binary(level + 1)?;
            left = match operator {
                "&&" | "||" => self.logical(operator, left, right),
                _ => left.and_then(|left| self.scope.binary(operator, left, right?)),
            };
        }
        Ok(left)
    }

    fn logical(&self, operator: &str, left: Outcome, right: Outcome) -> Outcome {
        let first = self.truth(left)?;
        let is_decided = first == (operator == "||");
        let answer = if is_decided { first } else { self.truth(right)? };
        Ok(self.scope.int(answer.into()))
    }

    fn unary(&mut self) -> Parsed {
        let scope = self.scope;
        if let Some(operator) = self.eat_any(&["-", "+", "!", "~", "*", "&"]) {
            let operand = self.nested(Self::unary)?;
            return Ok(operand.and_then(|operand| scope.unary(operator, operand)));
        }
        if self.eat("sizeof") {
            if let Some(zero) = self.cast() {
                return Ok(Ok(scope.size_of(Operand::Number(zero))));
            }
            return Ok(self.nested(Self::unary)?.map(|operand| scope.size_of(operand)));
        }
        if let Some(zero) = self.cast() {
            let number = self.nested(Self::unary)?.and_then(|operand| scope.number(operand));
            return Ok(number.map(|number| Operand::Number(number.converted_like(zero))));
        }
        self.postfix()
    }

    /// Takes a basic type in brackets, and gives its zero.
    fn cast(&mut self) -> Option<Number> {
        let (open, rest) = self.rest.split_first()?;
        let length = rest.iter().position(|token| token.kind != Kind::Word)?;
        if open.text != "(" || rest[length].text != ")" {
            return None;
        }
        let words = Vec::from_iter(rest[..length].iter().map(|token| token.text));
        let zero = Number::zero_of(&words, self.scope.model())?;
        self.rest = &rest[length + 1..];
        Some(zero)
    }

    fn postfix(&mut self) -> Parsed {
        let scope = self.scope;
        let mut outcome = self.primary()?;
        while let Some(operator) = self.eat_any(&["[", ".", "->"]) {
            outcome = if operator == "[" {
                let index = self.nested(Self::conditional)?;
                self.expect("]")?;
                outcome.and_then(|array| scope.index(array, index?))
            } else {
                let name = self.take(Kind::Word).ok_or_else(|| self.unexpected())?;
                if operator == "->" {
                    outcome = outcome.and_then(|pointer| scope.unary("*", pointer));
                }
                outcome.and_then(|record| scope.member(record, name))
            };
        }
        Ok(outcome)
    }

    fn primary(&mut self) -> Parsed {
        if self.eat("(") {
            let inner = self.nested(Self::conditional)?;
            return self.expect(")").map(|()| inner);
        }
        if let Some(name) = self.take(Kind::Word) {
            return Ok(self.scope.named(name));
        }
        let literal = self.take(Kind::Number).or_else(|| self.take(Kind::Text));
        let literal = literal.ok_or_else(|| self.unexpected())?;
        let number = Number::parse(literal, self.scope.model());
        Ok(Ok(Operand::Number(number.ok_or_else(|| format!("{literal} is not a number"))?)))
    }

    fn take(&mut self, kind: Kind) -> Option<&'t str> {
        let (token, rest) = self.rest.split_first().filter(|(token, _)| token.kind == kind)?;
        self.rest = rest;
        Some(token.text)
    }
}

fn is_compound_assignment(word: &str) -> bool {
    word.strip_suffix('=').is_some_and(|start| LEVELS.iter().any(|level| level.contains(&start)))
}
