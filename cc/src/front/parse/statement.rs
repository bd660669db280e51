//! Statements.

use crate::front::check::Tolerated;
use crate::front::items::Cases;
use crate::front::scope::ScopeKind;
use crate::front::{Failed, Front, Parsed};
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::tree::{Expr, Loop, Stmt, Switch};
use crate::types::Type;
use crate::word::word;

impl Front<'_, '_> {
    /// `"{" statement* "}"`, in the current scope
    pub(super) fn block_items(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        let open = self.peek().span;
        let first = self.cursor.position;
        self.expect(word!("{"))?;
        let mut has_statements = false;
        while !self.at(word!("}")) {
            if self.at_end() {
                return self.unclosed(open);
            }
            let start = self.cursor.position;
            self.context.open_brace = open;
            if !self.at_declaration() {
                has_statements |= !self.at(word!(";"));
            } else if has_statements && !self.unit.is_cplusplus {
                self.modern(self.peek().span, "a declaration after a statement in C");
            }
            if self.statement(out).is_err() || self.cursor.position == start {
                self.recover(start);
            }
        }
        self.note_indent_of_brace(first);
        self.bump();
        Ok(())
    }

    /// At a `}`, remembers its `{` if the two do not line up.
    fn note_indent_of_brace(&mut self, open: usize) {
        if self.context.suspect_brace.is_some() || !self.peek().starts_line {
            return;
        }
        let line_start =
            self.cursor.tokens[..=open].iter().rev().take(200).find(|token| token.starts_line);
        let indent = |token: &Token| self.workspace.sources.indent(token.span);
        if line_start.is_some_and(|first| indent(first) > indent(&self.peek())) {
            self.context.suspect_brace = Some(self.cursor.tokens[open].span);
        }
    }

    pub(super) fn at_declaration(&mut self) -> bool {
        let type_length = match self.peek().kind {
            _ if self.ahead(1).kind == word!(":") => return false,
            _ if self.at_throw() => return false,
            word if word.is_basic_type() => 1,
            word!("far") | word!("near") | word!("huge") => return true,
            TokenKind::Name | word!("::") => match self.peek_type_name() {
                Some((_, length)) => length,
                None => {
                    self.refuse_lacking_type();
                    return self.at_unknown_type();
                }
            },
            _ => return self.at_type(),
        };
        // `Point(1, 2).show()` is an expression, and `int (*f)()` a declaration.
        let inside = self.ahead(type_length + 1);
        let is_grouped =
            matches!(inside.kind, word!("*") | word!("&") | word!("far") | word!("interrupt"))
                || self.ahead(type_length + 2).kind == word!("::");
        let is_variable = inside.kind == TokenKind::Name && self.lookup(inside.symbol).is_none();
        !self.unit.is_cplusplus
            || !matches!(self.ahead(type_length).kind, word!("(") | word!("{"))
            || (self.ahead(type_length).kind == word!("(") && (is_grouped || is_variable))
    }

    /// At a statement, whether it is `T(x);`. That declares `x`, even if there is an `x` already,
    /// but Turbo C++ made a temporary of it.
    fn at_parenthesized_variable(&mut self) -> bool {
        if !self.unit.is_cplusplus || self.is_turbo() {
            return false;
        }
        let length = if self.peek().kind.is_basic_type() {
            1
        } else if let Some((_, length)) = self.peek_type_name() {
            length
        } else {
            return false;
        };
        let [open, name, close, after] = [0, 1, 2, 3].map(|distance| self.ahead(length + distance));
        open.kind == word!("(")
            && name.kind == TokenKind::Name
            && close.kind == word!(")")
            && matches!(after.kind, word!(";") | word!("=") | word!("["))
            && self.peek().kind != word!("void")
    }

    /// Lets a debugger pause before the statements of `out` from `index` on.
    pub(super) fn mark(&self, span: Span, index: usize, out: &mut Vec<Stmt>) {
        if self.workspace.for_stepping && self.is_users(span) {
            out.insert(index, Stmt::Mark(span));
        }
    }

    fn statement(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        self.nested(|this| {
            if this.labels(out)? && this.at(word!("}")) {
                return Ok(());
            }
            let token = this.peek();
            let first = out.len();
            this.unlabelled_statement(out)?;
            let does_something =
                |statement: &Stmt| !matches!(statement, Stmt::Declare(_) | Stmt::Defer(_));
            if !matches!(token.kind, word!("{") | word!("do") | word!("try"))
                && out[first..].iter().any(does_something)
            {
                this.mark(token.span, first, out);
            }
            Ok(())
        })
    }

    pub(super) fn unlabelled_statement(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        let token = self.peek();
        let statement = match token.kind {
            word!("{") => {
                let mut statements = Vec::new();
                self.in_new_scope(ScopeKind::Block, |this| this.block_items(&mut statements))?;
                statements.shrink_to_fit();
                Stmt::Block { statements, frees_slots: true }
            }
            word!(";") => return self.expect(word!(";")),
            word!("if") => self.with_header(Self::if_statement)?,
            word!("while") => self.with_header(|this, _| this.while_statement())?,
            word!("do") => self.while_statement()?,
            word!("for") => return self.for_statement(out),
            word!("switch") => self.with_header(Self::switch_statement)?,
            word!("break") | word!("continue") | word!("goto") | word!("return") => self.jump()?,
            word!("asm") => return self.assembly(out),
            word!("using") => return self.using(),
            word!("namespace") => return self.namespace_alias(),
            word!("template") => {
                return self.fail(token.span, "a template cannot be declared inside a function");
            }
            word!("else") => return self.stray_else(),
            word!("try") => self.try_statement()?,
            _ if self.at_capitalised_keyword() => {
                let written = self.name(token.symbol).to_owned();
                let word = written.to_lowercase();
                let failed =
                    self.fail(token.span, format!("keywords are in small letters: write `{word}`"));
                self.report.suggest(token.span, &written, &word);
                return failed;
            }
            _ if self.at_declaration() || self.at_parenthesized_variable() => {
                return self.declaration(out);
            }
            _ => {
                let expr = self.expression()?;
                if self.at(word!("{"))
                    && self.previous().kind == word!(")")
                    && self.at_misplaced_function(token)
                {
                    return self.unclosed(self.context.open_brace);
                }
                self.semicolon()?;
                Stmt::Expr(self.statement_expression(expr))
            }
        };
        out.push(statement);
        Ok(())
    }

    fn at_capitalised_keyword(&self) -> bool {
        let name = self.peek().symbol;
        let text = self.name(name);
        ["if", "for", "while", "switch"].iter().any(|word| text.eq_ignore_ascii_case(word))
            && self.ahead(1).kind == word!("(")
            && !self.survey.defined.contains(&name)
            && self.lookup(name).is_none()
    }

    /// Whether what was read as a call is the header of a function with no type, as in `main() {`.
    fn at_misplaced_function(&self, name: Token) -> bool {
        self.survey.defined.contains(&name.symbol) || self.name(name.symbol) == "main"
    }

    fn stray_else(&mut self) -> Parsed<()> {
        let span = self.bump().span;
        self.report.error(span, "this `else` has no `if`").help(
            "look for a `;` right after the `if (...)`, or for several statements under it with no `{ }`",
        );
        Ok(())
    }

    /// `(NAME ":" | "case" constant ":" | "default" ":")*`. Returns whether there were any.
    fn labels(&mut self, out: &mut Vec<Stmt>) -> Parsed<bool> {
        let start = self.cursor.position;
        loop {
            let token = self.peek();
            if token.kind == TokenKind::Name && self.ahead(1).kind == word!(":") {
                self.bump();
                out.push(self.define_label(token.symbol, token.span));
            } else if self.eat(word!("default")) {
                out.extend(self.define_case(None, token.span));
            } else if self.eat(word!("case")) {
                let value = self.conditional()?;

                let span = value.span;
                let value = self.require_integer_constant(value);
                for value in self.rest_of_range(value, span)? {
                    out.extend(self.define_case(Some(value), span));
                }
            } else {
                return Ok(self.cursor.position > start);
            }
            self.expect(word!(":"))?;
        }
    }

    fn refuse_lone_declaration(&mut self) {
        if !self.at_declaration() || self.at_unknown_type() {
            return;
        }
        let span = self.peek().span;
        if self.unit.is_cplusplus {
            self.modern(span, "a declaration under an `if` or a loop with no `{ }`");
        } else {
            self.report
                .error(span, "a declaration cannot stand alone under an `if` or a loop")
                .help("to change a variable, leave out its type; to declare one, add `{ }`");
        }
    }

    /// The statement under an `if`, a loop or a `switch`.
    fn substatement(&mut self) -> Parsed<Stmt> {
        let mut statements = Vec::with_capacity(1);
        let start = self.cursor.position;
        self.refuse_lone_declaration();
        if self.in_new_scope(ScopeKind::Statement, |this| this.statement(&mut statements)).is_err()
        {
            if self.at_end() || (self.at(word!("}")) && self.cursor.position == start) {
                return Err(Failed);
            }
            self.recover(start);
        }
        Ok(Stmt::Block { statements, frees_slots: false })
    }

    fn test(&mut self, keyword: Token, before: &mut Vec<Stmt>) -> Parsed<Expr> {
        let test = self.header(before)?;
        self.warn_of_assignment(&test, keyword.kind);
        Ok(self.condition(test))
    }

    /// The `;` that is next, if it stands between `keyword` and what looks like its body.
    fn stray_semicolon(&self, keyword: Token) -> Option<Span> {
        let next = self.peek();
        let after = self.ahead(1);
        let is_stray = after.kind == word!("{")
            || (keyword.kind == word!("if") && after.kind != word!("else") && !next.starts_line);
        (next.kind == word!(";")
            && is_stray
            && self.previous().kind == word!(")")
            && next.span != self.previous().span)
            .then_some(next.span)
    }

    fn body_of(&mut self, keyword: Token) -> Parsed<Stmt> {
        if let Some(span) = self.stray_semicolon(keyword) {
            self.warn_of_stray_semicolon(keyword, span);
        }
        self.substatement()
    }

    /// `"if" ["constexpr"] header statement ["else" statement]`
    fn if_statement(&mut self, before: &mut Vec<Stmt>) -> Parsed<Stmt> {
        let keyword = self.bump();
        let is_constant = self.unit.is_cplusplus && self.eat_name("constexpr");
        let test = self.test(keyword, before)?;
        if is_constant {
            self.modern(keyword.span, "`if constexpr`");
            return self.chosen_branch(test);
        }
        // `if (getch());` is written for its call, and gets no warning.
        let is_for_effect = test.has_effects && self.ahead(1).kind != word!("{");
        let then = if is_for_effect { self.substatement()? } else { self.body_of(keyword)? };
        let otherwise = if self.eat(word!("else")) { self.substatement()? } else { Stmt::EMPTY };
        Ok(Stmt::If(test, Box::new([then, otherwise])))
    }

    /// After the condition of an `if constexpr`.
    fn chosen_branch(&mut self, test: Expr) -> Parsed<Stmt> {
        if self.require_integer_constant(test) == 0 {
            self.skip_statement()?;
            return if self.eat(word!("else")) { self.substatement() } else { Ok(Stmt::EMPTY) };
        }
        let then = self.substatement()?;
        if self.eat(word!("else")) {
            self.skip_statement()?;
        }
        Ok(then)
    }

    /// A loop whose test needs the statements `before` it on each lap.
    fn finish_declaring_loop(&mut self, mut before: Vec<Stmt>, mut looped: Loop) -> Stmt {
        if !before.is_empty() {
            let always = Expr::constant(1, Type::INT, looped.keyword);
            let test = std::mem::replace(&mut looped.test, always);
            before.push(Stmt::If(test, Box::new([looped.body, Stmt::Break])));
            looped.body = Stmt::Block { statements: before, frees_slots: false };
        }
        self.finish_loop(looped)
    }

    pub(super) fn loop_body(&mut self, keyword: Token) -> Parsed<Stmt> {
        self.context.loops += 1;
        let body = self.body_of(keyword);
        self.context.loops -= 1;
        body
    }

    /// `"while" "(" expression ")" statement | "do" statement "while" "(" expression ")" ";"`
    fn while_statement(&mut self) -> Parsed<Stmt> {
        let keyword = self.bump();
        let step = Expr::nothing(keyword.span);
        let tests_first = keyword.kind == word!("while");
        let mut before = Vec::new();
        let (keyword, test, body) = if tests_first {
            let test = self.test(keyword, &mut before)?;
            self.warn_of_empty_loop(keyword, &test, &step);
            (keyword.span, test, self.loop_body(keyword)?)
        } else {
            let body = self.loop_body(keyword)?;
            self.expect(word!("while"))?;
            let span = self.previous().span;
            self.expect(word!("("))?;
            let test = self.enclosed(word!(")"), Self::expression)?;
            self.warn_of_assignment(&test, keyword.kind);
            let test = self.condition(test);
            self.semicolon()?;
            (span, test, body)
        };
        Ok(self.finish_declaring_loop(before, Loop { test, step, body, tests_first, keyword }))
    }

    fn for_statement(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        // Old C++ left the variable in the enclosing block.
        let name =
            (2..6).map(|distance| self.ahead(distance)).find(|token| token.kind == TokenKind::Name);
        let is_taken = name
            .is_some_and(|name| self.tables.scopes[self.scope].names.contains_key(&name.symbol));
        let is_old = self.unit.is_cplusplus
            && (self.survey.has_mark || self.model.is_16_bit())
            && !self.survey.has_standard_header
            && !self.survey.has_windows;
        if is_old && !(is_taken && super::specifiers::starts_specifiers(self.ahead(2).kind)) {
            return self.for_loop(out);
        }
        if is_old {
            self.modern(self.peek().span, "a `for` that declares its variable again");
        }
        let mut statements = Vec::new();
        self.in_new_scope(ScopeKind::Statement, |this| this.for_loop(&mut statements))?;
        out.push(Stmt::Block { statements, frees_slots: false });
        Ok(())
    }

    /// `"for" "(" (declaration | [expression] ";") [expression] ";" [expression] ")" statement`
    fn for_loop(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        let keyword = self.bump();
        self.expect(word!("("))?;
        if self.at_range_declaration() {
            return self.range_for(keyword, out);
        }
        if self.at_declaration() {
            if !self.unit.is_cplusplus {
                self.modern(self.peek().span, "a declaration inside a `for` in C");
                if matches!(self.peek().kind, word!("static") | word!("extern") | word!("typedef"))
                {
                    self.forbid(
                        Tolerated::OnWindows,
                        self.peek().span,
                        "in C, a `for` can only declare plain local variables",
                    );
                }
            }

            self.declaration(out)?;
        } else if let Some(first) = self.for_clause(word!(";"))? {
            out.push(Stmt::Expr(self.statement_expression(first)));
        }
        if self.at_range_declaration() {
            return self.range_for(keyword, out);
        }
        let mut before = Vec::new();
        let test = if !self.is_turbo() && self.at_condition_declaration() {
            let test = self.condition_declaration(&mut before)?;
            self.expect(word!(";")).map(|()| test)?
        } else {
            self.for_clause(word!(";"))?.unwrap_or(Expr::constant(1, Type::INT, keyword.span))
        };
        self.warn_of_assignment(&test, keyword.kind);
        let test = self.condition(test);
        let step = self
            .for_clause(word!(")"))?
            .map_or(Expr::nothing(keyword.span), |step| self.discarded(step));
        self.warn_of_empty_loop(keyword, &test, &step);
        let body = self.loop_body(keyword)?;
        let looped = Loop { test, step, body, tests_first: true, keyword: keyword.span };
        out.push(self.finish_declaring_loop(before, looped));
        Ok(())
    }

    fn for_clause(&mut self, end: TokenKind) -> Parsed<Option<Expr>> {
        let clause = if self.at(end) { None } else { Some(self.expression()?) };
        if end == word!(";") && self.at(word!(")")) {
            return self.fail(self.peek().span, "a `for` has three parts, with `;` between them");
        }
        self.expect(end).map(|()| clause)
    }

    /// `"switch" "(" expression ")" statement`
    fn switch_statement(&mut self, before: &mut Vec<Stmt>) -> Parsed<Stmt> {
        let keyword = self.bump();
        let value = self.header(before)?;
        let value = self.switch_value(value);
        self.context.switches.push(Cases {
            ty: value.ty,
            labels: Default::default(),
            default: None,
        });
        let body = self.body_of(keyword);
        let (labels, default) = self
            .context
            .switches
            .pop()
            .map(|cases| (cases.labels, cases.default))
            .unwrap_or_default();
        let mut cases: Vec<_> = labels.into_iter().collect();
        cases.sort_unstable_by_key(|&(value, _)| value);
        Ok(Stmt::Switch(Box::new(Switch { value, cases, default, body: body? })))
    }

    /// `("break" | "continue" | "goto" NAME | "return" [expression]) ";"`
    fn jump(&mut self) -> Parsed<Stmt> {
        let keyword = self.bump();
        let in_loop = self.context.loops > 0;
        let statement = match keyword.kind {
            word!("break") if in_loop || !self.context.switches.is_empty() => Stmt::Break,
            word!("continue") if in_loop => Stmt::Continue,
            word!("break") => {
                return self.fail(keyword.span, "this `break` is not inside a loop or a `switch`");
            }
            word!("continue") => {
                return self.fail(keyword.span, "this `continue` is not inside a loop");
            }
            word!("goto") => {
                let label = self.expect_name("the name of a label")?;
                Stmt::Goto(self.label(label.symbol, label.span))
            }
            _ => {
                let value = if self.at(word!(";")) || self.at(word!("}")) {
                    None
                } else {
                    Some(self.expression_or_list()?)
                };
                self.return_statement(value, keyword.span)
            }
        };
        self.semicolon().map(|()| statement)
    }
}
