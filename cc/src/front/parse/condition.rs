//! What stands in the parentheses of `if`, `while` and `switch`, which in C++ may declare a variable.

use super::declarator::Naming;
use crate::front::scope::ScopeKind;
use crate::front::{Front, Parsed};
use crate::tree::{Expr, Stmt};
use crate::word::word;

impl Front<'_, '_> {
    /// Applies the rule of a statement whose parentheses may declare something, in a scope for that.
    pub(super) fn with_header(
        &mut self,
        rule: impl FnOnce(&mut Self, &mut Vec<Stmt>) -> Parsed<Stmt>,
    ) -> Parsed<Stmt> {
        let mut statements = Vec::new();
        let open = if self.ahead(1).kind == word!("(") { 1 } else { 2 };
        self.cursor.position += open + 1;
        let declares = self.at_condition_declaration() || self.at_initial_statement();
        self.cursor.position -= open + 1;
        if !declares {
            return rule(self, &mut statements);
        }
        let statement = self.in_new_scope(ScopeKind::Block, |this| rule(this, &mut statements))?;
        if statements.is_empty() {
            return Ok(statement);
        }
        statements.push(statement);
        Ok(Stmt::Block { statements, frees_slots: false })
    }

    pub(super) fn at_condition_declaration(&mut self) -> bool {
        self.unit.is_cplusplus
            && self.at_declaration()
            && self.ahead(1).kind != word!("(")
            && !self.at_unknown_type()
    }

    /// Whether a `;` comes before the `)`, and not because that is missing.
    fn at_initial_statement(&mut self) -> bool {
        if !self.unit.is_cplusplus || self.survey.has_mark && !self.survey.has_standard_header {
            return false;
        }
        let start = self.cursor.position;
        self.skip_until(&[word!(";")]);
        let mut found = self.eat(word!(";"));
        if found {
            self.skip_until(&[word!(";")]);
            found = self.at(word!(")"));
        }
        self.cursor.position = start;
        found
    }

    /// `"(" [statement] (expression | specifiers declarator initializer) ")"`
    ///
    /// What must run before the value is worked out is added to `before`.
    pub(super) fn header(&mut self, before: &mut Vec<Stmt>) -> Parsed<Expr> {
        self.expect(word!("("))?;
        self.enclosed(word!(")"), |this| {
            if this.at_initial_statement() {
                this.modern(this.peek().span, "a statement before a condition");
                this.unlabelled_statement(before)?;
            }
            if this.at_condition_declaration() {
                this.condition_declaration(before)
            } else {
                this.expression()
            }
        })
    }

    /// `specifiers declarator initializer`. Gives the variable.
    pub(super) fn condition_declaration(&mut self, before: &mut Vec<Stmt>) -> Parsed<Expr> {
        self.modern(self.peek().span, "a declaration in a condition");
        let specifiers = self.specifiers()?;
        let declarator = self.declarator(&specifiers, Naming::Member)?;
        let name = declarator.name;
        let span = declarator.span;
        if !self.at(word!("=")) && !self.at(word!("{")) {
            return self.fail(span, "this declares a new variable with no value; to test a variable, leave out its type");
        }
        self.variable(&specifiers, declarator, before)?;
        Ok(match self.lookup(name).cloned() {
            Some(entry) => self.use_entry(entry, None, name, span),
            None => Expr::error(span),
        })
    }

    /// Passes over the branch that `if constexpr` does not take, which need not make sense.
    pub(super) fn skip_statement(&mut self) -> Parsed<()> {
        self.nested(|this| match this.peek().kind {
            word!("{") => this.skip_braces(),
            keyword @ (word!("if") | word!("for") | word!("while") | word!("switch")) => {
                this.skip_until(&[word!("(")]);
                this.expect(word!("("))?;
                this.skip_until(&[]);
                this.expect(word!(")"))?;
                this.skip_statement()?;
                if keyword == word!("if") && this.eat(word!("else")) {
                    this.skip_statement()?;
                }
                Ok(())
            }
            word!("do") => {
                this.bump();
                this.skip_statement()?;
                this.skip_statement()
            }
            _ => {
                this.skip_until(&[word!(";")]);
                this.expect(word!(";"))
            }
        })
    }
}
