//! Operators.

use crate::fold::precedence;
use crate::front::check::Tolerated;
use crate::front::items::{Extent, Initializer, Role};
use crate::front::{Front, Parsed};
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Fix, Node};
use crate::types::Type;
use crate::word::word;

fn is_assignment(word: TokenKind) -> bool {
    word == word!("=") || word.without_assignment().is_some()
}

impl Front<'_, '_> {
    /// `expression: assignment ("," assignment)*`
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        let mut expr = self.assignment()?;
        while self.eat(word!(",")) {
            let right = self.assignment()?;
            expr = self.comma(expr, right);
            expr = self.bounded(expr)?;
        }
        Ok(expr)
    }

    pub(super) fn expression_or_list(&mut self) -> Parsed<Expr> {
        if self.at_list() { self.list() } else { self.expression() }
    }

    pub(in crate::front) fn assignment_or_list(&mut self) -> Parsed<Expr> {
        if self.at_list() { self.list() } else { self.assignment() }
    }

    /// `assignment: conditional [assignment-operator assignment]`
    pub(in crate::front) fn assignment(&mut self) -> Parsed<Expr> {
        self.nested(|this| {
            if this.at_throw() {
                return this.throw_expression();
            }
            let left = this.conditional()?;
            this.rest_of_assignment(left)
        })
    }

    fn rest_of_assignment(&mut self, left: Expr) -> Parsed<Expr> {
        if !is_assignment(self.peek().kind) {
            return Ok(left);
        }
        let word = self.bump().kind;
        if word == word!("=") && matches!(self.peek().kind, word!("<") | word!(">")) {
            return self.fail(
                self.since(left.span),
                format!("the operator is written `{}=`", self.peek().kind),
            );
        }
        if self.at(word!("{"))
            && (!self.unit.is_cplusplus
                || (self.survey.has_mark && !self.survey.has_standard_header))
        {
            let message = "a list in `{ }` can only be given where a variable is declared";
            return self.fail(self.peek().span, message);
        }
        let right = self.assignment_or_list()?;
        Ok(self.infix(word, left, right))
    }

    /// `conditional: binary ["?" [expression] ":" conditional]`
    pub(super) fn conditional(&mut self) -> Parsed<Expr> {
        let test = self.binary_chain(1)?;
        if !self.eat(word!("?")) {
            return Ok(test);
        }
        if self.at(word!(":")) && self.types.record(test.ty).is_none() {
            let colon = self.bump().span;
            self.modern(colon, "`?:` with nothing in the middle");
            let otherwise = self.nested(Self::conditional)?;
            let test = self.value(test);
            return Ok(
                self.with_value(test, |this, test| this.choice(test.clone(), test, otherwise))
            );
        }
        let then = self.enclosed(word!(":"), Self::expression)?;
        let mut otherwise = self.nested(Self::conditional)?;
        // Turbo C++ read `a ? b : c = d` as `(a ? b : c) = d`. Today's C++ assigns to `c`.
        let is_old = self.model.is_16_bit() && self.is_choice_of_places(&then, &otherwise);
        if !self.unit.is_cplusplus && is_assignment(self.peek().kind) {
            let message =
                "in C, an assignment after the `:` needs parentheses, as in `a ? b : (c = d)`";
            self.forbid(Tolerated::OnWindows, self.peek().span, message);
        }
        if !is_old {
            otherwise = self.rest_of_assignment(otherwise)?;
        }
        Ok(self.choice(test, then, otherwise))
    }

    /// The operators that bind at least as tightly as `least`.
    fn binary_chain(&mut self, least: u8) -> Parsed<Expr> {
        let mut left = self.unary()?;
        loop {
            let word = self.peek().kind;
            let ends_list =
                self.cursor.in_template_arguments && matches!(word, word!(">") | word!(">>"));
            let Some(level) = precedence(word).filter(|&level| level >= least && !ends_list) else {
                return Ok(left);
            };
            self.bump();
            let right = self.binary_chain(level + 1)?;
            left = self.infix(word, left, right);
            left = self.bounded(left)?;
        }
    }

    /// At a `(`, whether a type in parentheses follows, and not an expression such as `(int(x))`.
    pub(super) fn at_parenthesized_type(&mut self) -> bool {
        if !self.at(word!("(")) {
            return false;
        }
        self.cursor.position += 1;
        let stars = (1..4).take_while(|&distance| self.ahead(distance).kind == word!("*")).count();
        let is_unknown = stars > 0
            && self.ahead(1 + stars).kind == word!(")")
            && self.peek().kind == TokenKind::Name;
        let found = is_unknown || (self.at_declaration() && !self.at_unknown_type());
        self.cursor.position -= 1;
        found
    }

    /// With the steps that work out the sizes of its variable-length arrays.
    fn parenthesized_type(&mut self) -> Parsed<(Type, Vec<Expr>)> {
        self.bump();
        self.enclosed(word!(")"), |this| {
            if this.at_type() {
                return this.sized_type_name();
            }
            let ty = this.conversion_type()?;
            while this.eat(word!("*")) {}
            Ok((ty, Vec::new()))
        })
    }

    /// After `"(" type ")"`: `initializer`, and any postfixes
    fn rest_of_compound_literal(&mut self, ty: Type, start: Span) -> Parsed<Expr> {
        self.modern(start, "compound literals");
        let list: Initializer = self.initializer()?;
        let literal = self.compound_literal(ty, list, self.since(start));
        self.postfixes(literal)
    }

    /// `unary: prefix-operator unary | "sizeof" ... | "(" type ")" unary | new | delete | postfix`
    pub(super) fn unary(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        let word = if token.kind == word!("::") { self.ahead(1).kind } else { token.kind };
        match word {
            word!("++")
            | word!("--")
            | word!("+")
            | word!("-")
            | word!("!")
            | word!("~")
            | word!("*")
            | word!("&")
                if word == token.kind =>
            {
                self.bump();
                if word == word!("&")
                    && let Some(pointer) = self.member_address(token.span)?
                {
                    return Ok(pointer);
                }
                let operand = self.nested(Self::unary)?;
                Ok(self.prefix(word, operand, self.since(token.span)))
            }
            word!("sizeof") => self.size_of(),
            word!("new") => self.nested(Self::new_expression),
            word!("delete") => self.nested(Self::delete_expression),
            word!("_Alignof") => self.align_of(),
            word!("_Generic") => {
                let chosen = self.nested(Self::generic_selection)?;
                self.postfixes(chosen)
            }
            word!("(") if self.fold_ellipsis().is_some() => {
                let folded = self.fold()?;
                self.postfixes(folded)
            }
            word!("(") if self.at_parenthesized_type() => {
                let (ty, mut steps) = self.parenthesized_type()?;
                let value = if self.at(word!("{")) {
                    self.rest_of_compound_literal(ty, token.span)?
                } else {
                    let operand = self.nested(Self::unary)?;
                    self.cast(operand, ty, self.since(token.span))
                };
                steps.push(value);
                Ok(Expr::sequence(steps, self.since(token.span)))
            }
            _ => {
                let primary = self.primary()?;
                self.postfixes(primary)
            }
        }
    }

    /// After a `&`: `Class::member`, unless that member is static.
    fn member_address(&mut self, start: Span) -> Parsed<Option<Expr>> {
        let is_long = matches!(self.ahead(1).kind, word!("::") | word!("<"));
        if !self.unit.is_cplusplus || self.peek().kind != TokenKind::Name || !is_long {
            return Ok(None);
        }
        let before = self.cursor.position;
        let path = self.path(None)?;
        let goes_on =
            matches!(self.peek().kind, word!("[") | word!(".") | word!("->") | word!("("));
        let entry = path.entry.filter(|_| path.class.is_some() && !goes_on);
        match entry.and_then(|entry| self.member_pointer(&entry, self.since(start))) {
            Some(pointer) => {
                let pointer = self.with_template_arguments(pointer)?;
                Ok(Some(self.address_of_overloads(pointer)))
            }
            None => {
                self.cursor.position = before;
                Ok(None)
            }
        }
    }

    /// Applies a rule to what is checked but never run.
    pub(super) fn unevaluated<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let outer = std::mem::replace(&mut self.unit.is_unevaluated, true);
        let result = self.nested(rule);
        self.unit.is_unevaluated = outer;
        result
    }

    /// `measured: "(" type ")" | unary`. Gives a type as `parenthesized_type` does.
    pub(super) fn measured(&mut self) -> Parsed<(Type, Vec<Expr>)> {
        let start = self.peek().span;
        let operand = if self.at_parenthesized_type() {
            let (ty, steps) = self.parenthesized_type()?;
            if !self.at(word!("{")) {
                return Ok((ty, steps));
            }
            self.rest_of_compound_literal(ty, start)?
        } else if self.unit.is_cplusplus && self.ahead(1).kind != word!("(") && self.at_type() {
            // Turbo C++ took a type's name with no parentheses too.
            return self.sized_type_name();
        } else {
            self.unary()?
        };
        if matches!(operand.node, Node::BitField(..)) {
            self.forbid(Tolerated::Nowhere, operand.span, "a bit-field has no size in bytes");
        }
        Ok((operand.ty, Vec::new()))
    }

    /// `"sizeof" measured`
    fn size_of(&mut self) -> Parsed<Expr> {
        let start = self.bump().span;
        if self.at(word!("...")) {
            return self.pack_size(start);
        }
        let (ty, mut steps) = self.unevaluated(Self::measured)?;
        let span = self.since(start);
        self.warn_of_other_size(ty, span);
        let size = self.size_expression(ty, span);
        if size.as_constant().is_some() {
            return Ok(size);
        }
        steps.push(size);
        Ok(Expr::sequence(steps, span))
    }

    /// `postfix: primary ("[" expression "]" | "(" arguments ")" | ("." | "->") path | "++" | "--")*`
    fn postfixes(&mut self, mut expr: Expr) -> Parsed<Expr> {
        loop {
            let start = expr.span;
            let word = self.peek().kind;
            if !matches!(
                word,
                word!("[") | word!("(") | word!(".") | word!("->") | word!("++") | word!("--")
            ) {
                return Ok(expr);
            }
            self.bump();
            expr = match word {
                word!("[") => {
                    let index = self.enclosed(word!("]"), Self::expression_or_list)?;
                    self.subscript(expr, index, self.since(start))
                }
                word!("(") => {
                    let arguments = self.arguments()?;
                    self.call(expr, arguments, self.since(start))
                }
                word!(".") | word!("->") => self.member_access(expr, word == word!("->"))?,
                _ => self.step(word, Fix::Postfix, expr, self.since(start)),
            };
            expr = self.bounded(expr)?;
        }
    }

    fn member_access(&mut self, operand: Expr, is_arrow: bool) -> Parsed<Expr> {
        let start = operand.span;
        let target = if is_arrow { self.types.pointee(operand.ty) } else { Some(operand.ty) };
        // In a template, `p->~T()` may be for a number.
        if target.is_some_and(|ty| self.types.scalar(ty).is_some()) && self.eat(word!("~")) {
            self.destructor_name(None)?;
            self.expect(word!("("))?;
            self.expect(word!(")"))?;
            return Ok(self.cast(operand, Type::VOID, self.since(start)));
        }
        let object = self.object_before_member(operand, is_arrow, self.previous().span);
        let Some(class) = self.types.record(object.ty) else {
            self.expect_name("the name of a member")?;
            return Ok(Expr::error(self.since(start)));
        };
        let path = self.path(Some(class))?;
        // A class with no destructor has nothing to do for `a.~A()`.
        if path.role == Role::Destructor && path.entry.is_none() && self.eat(word!("(")) {
            return self
                .expect(word!(")"))
                .map(|()| Expr::sequence(vec![object, Expr::nothing(start)], start));
        }
        // Turbo C++ let `a.A::A()` run a constructor again.
        if path.role == Role::Constructor && self.eat(word!("(")) {
            let arguments = self.arguments()?;
            let object = self.base_of(object, path.class.unwrap_or(class));
            return Ok(self.construct(object, arguments, Extent::Whole, self.since(start)));
        }
        let member = match path.entry {
            Some(entry) => {
                self.select_member(object, path.class, entry, path.name, self.since(start))
            }
            None => self.missing_member(class, path.name, path.span),
        };
        self.with_template_arguments(member)
    }

    /// After a `(`: `[assignment ("," assignment)*] ")"`
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        self.enclosed(word!(")"), |this| {
            let mut has_more = !this.at(word!(")"));
            let mut arguments = Vec::new();
            while has_more {
                this.expanded(&[], &mut |this, _| {
                    arguments.push(this.assignment_or_list()?);
                    Ok(())
                })?;
                has_more = this.eat(word!(","));
            }
            let is_operand = !this.peek().kind.is_word() && !this.peek().starts_line;
            if is_operand { this.expected("`,` or `)`") } else { Ok(arguments) }
        })
    }
}
