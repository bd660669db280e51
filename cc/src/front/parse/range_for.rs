//! The `for` over a range, and structured bindings. Both declare variables that are given their
//! values by the compiler.

use super::declarator::Naming;
use crate::front::items::{Bookmark, Initializer, Specifiers};
use crate::front::scope::ScopeKind;
use crate::front::{Front, Parsed};
use crate::token::{Token, TokenKind};
use crate::tree::{Fix, Loop, Stmt};
use crate::types::{Ref, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// After `for (`, whether a declaration and a `:` come before any `;`.
    pub(super) fn at_range_declaration(&mut self) -> bool {
        if !self.unit.is_cplusplus {
            return false;
        }
        let start = self.cursor.position;
        self.skip_until(&[word!(":"), word!(";"), word!("="), word!("?")]);
        let found = self.at(word!(":"));
        let is_word = |token: &&Token| {
            token.kind == TokenKind::Name && matches!(self.name(token.symbol), "in" | "of")
        };
        if self.at(word!(")"))
            && let Some(&word) = self.cursor.since(start + 1).iter().find(is_word)
        {
            let written = self.name(word.symbol).to_owned();
            self.report.give_up(
                word.span,
                format!("C++ writes `:` for `{written}`, as in `for (int n : numbers)`"),
            );
            self.report.suggest(word.span, &written, ":");
        }
        self.cursor.position = start;
        found
    }

    pub(super) fn range_for(&mut self, keyword: Token, out: &mut Vec<Stmt>) -> Parsed<()> {
        let mut statements = Vec::new();
        self.in_new_scope(ScopeKind::Block, |this| this.range_loop(keyword, &mut statements))?;
        out.push(Stmt::Block { statements, frees_slots: false });
        Ok(())
    }

    /// After `for (`: `specifiers (declarator | bindings) ":" initializer ")" statement`
    fn range_loop(&mut self, keyword: Token, out: &mut Vec<Stmt>) -> Parsed<()> {
        self.modern(keyword.span, "the `for` over a range");
        if self.ahead(1).kind == word!(":") {
            return self.fail(self.peek().span, "this needs a type before it, such as `auto`");
        }
        let position = self.cursor.position;
        self.skip_until(&[word!(":")]);
        self.bump();
        let range = self.enclosed(word!(")"), Self::expression_or_list)?;
        let span = range.span;
        let [next, end] = self.range_ends(range, out);
        let test = self.infix(word!("!="), next.clone(), end);
        let test = self.condition(test);
        let step = self.step(word!("++"), Fix::Prefix, next.clone(), span);
        let step = self.discarded(step);
        let mut statements = Vec::new();
        self.in_new_scope(ScopeKind::Block, |this| {
            let value = this.prefix(word!("*"), next, span);
            this.revisit(Bookmark { position, scope: this.scope }, |this| {
                let specifiers = this.specifiers()?;
                if this.at_bindings() {
                    this.bindings(&specifiers, &mut statements, |_| Ok(Initializer::Value(value)))?;
                } else {
                    let declarator = this.declarator(&specifiers, Naming::Member)?;
                    this.given_variable(
                        &specifiers,
                        declarator,
                        Initializer::Value(value),
                        &mut statements,
                    );
                }
                this.expect(word!(":"))
            })?;
            statements.push(this.loop_body(keyword)?);
            Ok(())
        })?;
        let body = Stmt::Block { statements, frees_slots: false };
        let keyword = keyword.span;
        out.push(Stmt::Loop(Box::new(Loop { test, step, body, tests_first: true, keyword })));
        Ok(())
    }

    /// After the specifiers, whether `[a, b]` is next.
    pub(super) fn at_bindings(&self) -> bool {
        let distance = usize::from(self.at(word!("&")) || self.at(word!("&&")));
        self.unit.is_cplusplus
            && self.ahead(distance).kind == word!("[")
            && self.ahead(distance + 1).kind == TokenKind::Name
    }

    /// `bindings: ["&" | "&&"] "[" NAME ("," NAME)* "]"`, and then what `read` takes.
    pub(super) fn bindings(
        &mut self,
        specifiers: &Specifiers,
        out: &mut Vec<Stmt>,
        read: impl FnOnce(&mut Self) -> Parsed<Initializer>,
    ) -> Parsed<()> {
        let start = self.peek().span;
        self.modern(start, "structured bindings");
        if specifiers.ty != Some(Type::AUTO) {
            return self
                .fail(start, "a name comes before the `[ ]` of an array, as in `int marks[10]`");
        }
        let mut ty = self.types.qualified(Type::AUTO, specifiers.is_const);
        if self.eat(word!("&")) {
            ty = self.types.reference_to(ty, Ref::Lvalue);
        } else if self.eat(word!("&&")) {
            ty = self.types.reference_to(ty, Ref::Rvalue);
        }
        self.bump();
        let mut names = vec![self.expect_name("a name")?];
        while self.eat(word!(",")) {
            names.push(self.expect_name("a name")?);
        }
        self.expect(word!("]"))?;
        self.decompose(specifiers, ty, &names, self.since(start), out, read)
    }
}
