//! What C11 and gcc have added to expressions and declarations.

use std::ops::RangeInclusive;

use crate::front::scope::{Entity, ScopeKind};
use crate::front::{Failed, Front, Parsed};
use crate::limits;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Node, Stmt};
use crate::types::Type;
use crate::word::word;

struct NotAnExpression;

/// Adds the expressions that do what `statement` does. Fails if it jumps, loops or cleans up.
fn flatten(statement: Stmt, steps: &mut Vec<Expr>) -> Result<(), NotAnExpression> {
    match statement {
        Stmt::Mark(_) | Stmt::Declare(_) => {}
        Stmt::Expr(expr) => steps.push(expr),
        Stmt::Block { statements, .. } => {
            for inner in statements {
                flatten(inner, steps)?;
            }
        }
        Stmt::If(test, branches) => {
            let span = test.span;
            let [then, otherwise] = branches.map(|branch| {
                let mut own = Vec::new();
                flatten(branch, &mut own)?;
                own.push(Expr::nothing(span));
                Ok(Box::new(Expr::sequence(own, span)))
            });
            steps.push(Expr::new(
                Node::Conditional(test.into(), then?, otherwise?),
                Type::VOID,
                span,
            ));
        }
        _ => return Err(NotAnExpression),
    }
    Ok(())
}

impl Front<'_, '_> {
    /// `"_Generic" "(" assignment ("," (type | "default") ":" assignment)* ")"`
    pub(super) fn generic_selection(&mut self) -> Parsed<Expr> {
        let start = self.bump().span;
        self.modern(start, "`_Generic`");
        self.expect(word!("("))?;
        let operand = self.unevaluated(Self::assignment)?;
        let ty = self.value_type(&operand);
        let mut matching = None;
        let mut default = None;
        while self.eat(word!(",")) {
            let first = self.peek().span;
            let case = self.cursor.position;
            let listed = if self.eat(word!("default")) { None } else { Some(self.type_name()?) };
            if self.cursor.since(case).iter().any(|token| token.kind == word!("volatile")) {
                self.report.lacks(first, "`volatile` in a case of `_Generic`");
            }
            self.expect(word!(":"))?;
            let earlier = match listed {
                None => default.replace(self.bookmark()),
                Some(listed) if self.are_compatible(ty, listed) => {
                    matching.replace(self.bookmark())
                }
                Some(_) => None,
            };
            if earlier.is_some() {
                return self.fail(first, "this `_Generic` has this case already");
            }
            self.skip_until(&[word!(","), word!(";")]);
        }
        self.expect(word!(")"))?;
        let span = self.since(start);
        if matching.is_some() && self.types.pointee(ty).is_some() && self.unit.source.has_volatile {
            self.report
                .warning(span, "this `_Generic` takes a pointer to `volatile` for a plain one");
        }
        let Some(chosen) = matching.or(default) else {
            return self
                .fail(span, format!("this `_Generic` has no case for `{}`", self.describe(ty)));
        };
        let value = self.revisit(chosen, |this| {
            let value = this.assignment()?;
            if this.at(word!(",")) || this.at(word!(")")) {
                Ok(value)
            } else {
                this.expected("`,` or `)`")
            }
        })?;
        Ok(Expr { span, ..value })
    }

    /// After a `(`: `"{" statement* "}"`, whose value is that of its last statement
    pub(super) fn block_expression(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        if self.context.function.is_none() {
            return self.expected("a value");
        }
        self.modern(start, "statements inside expressions");
        let mut statements = Vec::new();
        self.in_new_scope(ScopeKind::Block, |this| this.block_items(&mut statements))?;
        let span = self.since(start);
        let mut steps = Vec::new();
        if flatten(Stmt::Block { statements, frees_slots: false }, &mut steps).is_err() {
            self.report.lacks(start, "loops, jumps or destructors inside an expression");
            return Err(Failed);
        }
        let last = steps.pop().map(|last| self.value(last));
        steps.extend(last);
        self.bounded(Expr::sequence(steps, span))
    }

    /// After the first number of a `case` or a designator: `["..." constant]`
    pub(super) fn rest_of_range(&mut self, first: i64, start: Span) -> Parsed<RangeInclusive<i64>> {
        if !self.eat(word!("...")) {
            return Ok(first..=first);
        }
        self.modern(start, "ranges with `...`");
        let last = self.integer_constant()?;
        if !(0..limits::RANGE).contains(&last.saturating_sub(first)) {
            return self.fail(
                self.since(start),
                format!("a range has from 1 to {} values", limits::RANGE),
            );
        }
        self.tokens_parsed += 8 * (last - first) as usize;
        Ok(first..=last)
    }

    /// `"_Alignof" measured`
    pub(super) fn align_of(&mut self) -> Parsed<Expr> {
        let start = self.bump().span;
        self.modern(start, "`_Alignof`");
        let asked = self.asked_alignment();
        let (ty, _) = self.unevaluated(Self::measured)?;
        let span = self.since(start);
        if !self.require_complete(ty, span) {
            return Ok(Expr::error(span));
        }
        Ok(Expr::constant(self.types.alignment(ty).max(asked).into(), self.types.size_type(), span))
    }

    /// What an attribute has asked for, if a variable in parentheses is next.
    fn asked_alignment(&self) -> u32 {
        let entry = self.lookup(self.ahead(1).symbol).filter(|_| self.ahead(2).kind == word!(")"));
        match entry.map(|entry| &entry.entity) {
            Some(Entity::Variable { place, function, .. }) => match place.node {
                Node::Global(global) => self.tables.globals[global].alignment,
                Node::Local(local) if *function == self.context.function => {
                    self.context.locals[local].alignment
                }
                _ => 1,
            },
            _ => 1,
        }
    }

    /// `"typeof" "(" (type | expression) ")"`
    pub(super) fn type_of(&mut self) -> Parsed<Type> {
        self.bump();
        let is_type = self.at_parenthesized_type();
        self.expect(word!("("))?;
        self.enclosed(word!(")"), |this| {
            if is_type { this.type_name() } else { Ok(this.unevaluated(Self::expression)?.ty) }
        })
    }

    /// The text of an assertion in the library says what a template needs, with `{T}` for its type.
    fn asserted_need(&mut self, message: &str) -> String {
        let parameter = self.symbol("T");
        let text = message.split('"').nth(1).unwrap_or("other types");
        match self.lookup(parameter).map(|entry| &entry.entity) {
            Some(&Entity::Type(ty)) => text.replace("{T}", &self.describe(ty.plain())),
            _ => text.to_owned(),
        }
    }

    /// `"_Static_assert" "(" constant ["," TEXT+] ")" ";"`
    pub(super) fn static_assertion(&mut self) -> Parsed<()> {
        let start = self.bump().span;
        self.modern(start, "static assertions");
        self.expect(word!("("))?;
        let holds = self.integer_constant()? != 0;
        let mut message = "this static assertion fails".to_owned();
        if self.eat(word!(",")) {
            message.push(':');
            while self.peek().kind == TokenKind::Text {
                let text = self.bump().symbol;
                message = message + " " + self.name(text);
            }
        }
        self.expect(word!(")"))?;
        if !holds {
            let need = self.asserted_need(&message);
            self.report.error(self.since(start), message).need(need);
        }
        self.semicolon()
    }
}
