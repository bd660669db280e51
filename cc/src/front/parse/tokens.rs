//! Taking and expecting tokens, and getting back on track after an error.

use crate::front::items::Bookmark;

use crate::front::{Failed, Front, Parsed};
use crate::limits;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::tree::Expr;
use crate::word::word;

impl Front<'_, '_> {
    pub(super) fn ahead(&self, distance: usize) -> Token {
        if self.report.has_given_up { self.cursor.end() } else { self.cursor.ahead(distance) }
    }

    pub(super) fn peek(&self) -> Token {
        self.ahead(0)
    }

    pub(super) fn previous(&self) -> Token {
        self.cursor.behind(1)
    }

    pub(super) fn at(&self, word: TokenKind) -> bool {
        self.next_kind() == word
    }

    fn next_kind(&self) -> TokenKind {
        match self.cursor.tokens.get(self.cursor.position) {
            Some(token) if !self.report.has_given_up => token.kind,
            _ => TokenKind::End,
        }
    }

    pub(super) fn at_end(&self) -> bool {
        self.at(TokenKind::End)
    }

    pub(super) fn at_name(&self, text: &str) -> bool {
        self.peek().kind == TokenKind::Name && self.name(self.peek().symbol) == text
    }

    pub(super) fn bump(&mut self) -> Token {
        let token = self.peek();
        if token.kind != TokenKind::End {
            self.cursor.position += 1;
        }
        self.tokens_parsed += 1;
        if self.tokens_parsed > limits::PARSED_TOKENS {
            self.refuse_length(token.span);
        }
        token
    }

    #[cold]
    fn refuse_length(&mut self, span: Span) {
        self.report.give_up(span, "the program's templates or default arguments expand too far");
    }

    #[inline]
    pub(super) fn eat(&mut self, word: TokenKind) -> bool {
        let found = self.at(word);
        if found {
            self.bump();
        }
        found
    }

    pub(super) fn eat_name(&mut self, text: &str) -> bool {
        let found = self.at_name(text);
        if found {
            self.bump();
        }
        found
    }

    /// From `start` to the last token taken.
    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.previous().span)
    }

    pub(super) fn fail<T>(&mut self, span: Span, message: impl Into<String>) -> Parsed<T> {
        if self.peek().kind != TokenKind::Broken {
            self.report.error(span, message);
        }
        Err(Failed)
    }

    pub(super) fn expected<T>(&mut self, what: &str) -> Parsed<T> {
        let token = self.peek();
        let found = match token.kind {
            TokenKind::End => "at the end of the file".to_owned(),
            _ => format!("before `{}`", token.text(&self.workspace.names)),
        };
        // A missing token is reported at the end of the unfinished line, not at the start of the
        // next.
        let is_continued = token.starts_line
            && !matches!(self.previous().kind, word!(";") | word!("{") | word!("}"));
        let span = if is_continued { self.previous().span.just_after() } else { token.span };
        let written = self.text(token.span);
        let origin = match token.kind {
            word!(";") | word!("=") if written != token.kind.to_string() => format!(
                ", which comes from the macro `{written}`; a `#define` has no `{}`",
                token.kind
            ),
            _ => String::new(),
        };
        self.fail(span, format!("expected {what} {found}{origin}"))
    }

    pub(super) fn expect(&mut self, word: TokenKind) -> Parsed<()> {
        if self.eat(word) {
            return Ok(());
        }
        let failed = self.expected(&format!("`{word}`"));
        // Elsewhere it is more likely that something before it is wrong.
        let next = self.peek();
        let ends_here =
            next.starts_line || matches!(next.kind, word!(";") | word!("{") | word!("}"));
        let closes = matches!(word, word!(";") | word!(")") | word!("]"));
        if closes && ends_here && next.kind != TokenKind::Broken {
            self.report.suggest(self.previous().span, "", &word.to_string());
        }
        failed
    }

    pub(super) fn expect_name(&mut self, what: &str) -> Parsed<Token> {
        if self.peek().kind == TokenKind::Name { Ok(self.bump()) } else { self.expected(what) }
    }

    /// Takes a `;`. If one is missing at the end of a line, that is reported and parsing goes on as
    /// if it were there.
    pub(super) fn semicolon(&mut self) -> Parsed<()> {
        let next = self.peek();
        if self.eat(word!(";")) {
            return Ok(());
        }
        let ends_line = next.starts_line && next.kind != TokenKind::Broken;
        let typo =
            matches!(next.kind, word!(":") | word!(".") | word!(",")) && self.ahead(1).starts_line;
        if !ends_line && !typo && next.kind != word!("}") {
            return self.expected(if next.kind.is_word() { "`;`" } else { "`;` or an operator" });
        }
        self.report.error(
            self.previous().span.just_after(),
            "a `;` is missing at the end of this statement",
        );
        if typo {
            self.report.suggest(next.span, &next.kind.to_string(), ";");
        } else {
            self.report.suggest(self.previous().span, "", ";");
        }
        if typo {
            self.bump();
        }
        Ok(())
    }

    /// Counts the depth of nesting, and refuses too much. Every recursive rule goes through here.
    pub(in crate::front) fn nested<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        if self.cursor.depth >= limits::NESTING {
            return self.too_deep(self.peek().span);
        }
        self.cursor.depth += 1;
        let result = rule(self);
        self.cursor.depth -= 1;
        result
    }

    /// Refuses an expression that is too deep for the later stages, such as a very long `a + b +
    /// ...`. The parser reads those in a loop, so `nested` does not see them.
    pub(super) fn bounded(&mut self, expr: Expr) -> Parsed<Expr> {
        if usize::from(expr.height) > 4 * limits::NESTING {
            self.too_deep(expr.span)
        } else {
            Ok(expr)
        }
    }

    pub(super) fn too_deep<T>(&mut self, span: Span) -> Parsed<T> {
        if self.is_deep_in_templates() {
            self.refuse_endless_templates(span);
        }
        self.report
            .give_up(span, format!("this is nested or chained over {} deep", limits::NESTING));
        Err(Failed)
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { position: self.cursor.position, scope: self.scope }
    }

    /// Applies a rule to other tokens, and comes back.
    pub(in crate::front) fn revisit<T>(
        &mut self,
        mark: Bookmark,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let saved = self.cursor.jump(mark.position);
        let result = self.in_scope(mark.scope, |this| this.nested(rule));
        self.cursor.restore(saved);
        result
    }

    /// Applies a rule between brackets, where `>` is an operator again.
    pub(super) fn enclosed<T>(
        &mut self,
        close: TokenKind,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let outer = std::mem::replace(&mut self.cursor.in_template_arguments, false);
        let result = rule(self);
        self.cursor.in_template_arguments = outer;
        let value = result?;
        self.expect(close).map(|()| value)
    }

    /// Skips to one of `stops` that is outside all brackets, or to a bracket that closes too many.
    pub(super) fn skip_until(&mut self, stops: &[TokenKind]) {
        let mut depth = 0usize;
        while !self.at_end() && (depth > 0 || !stops.contains(&self.peek().kind)) {
            match self.peek().kind {
                word!("(") | word!("[") | word!("{") => depth += 1,
                word!(")") | word!("]") | word!("}") if depth == 0 => return,
                word!(")") | word!("]") | word!("}") => depth -= 1,
                _ => {}
            }
            self.bump();
        }
    }

    /// Skips from a `{` to after its `}`.
    pub(super) fn skip_braces(&mut self) -> Parsed<()> {
        let open = self.peek();
        let mut depth = 0usize;
        loop {
            let token = self.bump();
            match token.kind {
                word!("{") => depth += 1,
                word!("}") if depth <= 1 => return Ok(()),
                word!("}") => depth -= 1,
                _ if token.kind == TokenKind::End => return self.unclosed(open.span),
                _ => {}
            }
        }
    }

    /// Skips a function's body, with any list of member initialisers before it.
    pub(in crate::front) fn skip_body(&mut self) -> Parsed<()> {
        loop {
            self.skip_until(&[word!("{")]);
            self.skip_braces()?;
            // Then those were the braces of `x{0}`.
            if !matches!(self.peek().kind, word!(",") | word!("{") | word!("..."))
                && !self.at_name("catch")
            {
                return Ok(());
            }
        }
    }

    pub(super) fn unclosed<T>(&mut self, open: Span) -> Parsed<T> {
        let brace = self.context.suspect_brace.unwrap_or(open);
        let here = self.peek().span;
        let what =
            if self.at_end() { "the file ends here" } else { "the next function starts here" };
        self.report.error(brace, "this `{` is never closed: a `}` is missing").note(here, what);
        self.report.has_given_up = true;
        Err(Failed)
    }

    /// After an error in the item that began at `start`, skips to the next item of the list.
    pub(super) fn recover(&mut self, start: usize) {
        let count = |open: TokenKind, close: TokenKind| {
            let words = self.cursor.since(start).iter().map(|token| token.kind);
            words.fold(0usize, |depth, word| {
                (depth + usize::from(word == open)).saturating_sub((word == close).into())
            })
        };
        let mut braces = count(word!("{"), word!("}"));
        let mut parentheses = count(word!("("), word!(")"));
        let in_for = self.cursor.tokens[start].kind == word!("for");
        while !self.at_end()
            && (braces > 0 || !self.at(word!("}")) || self.cursor.position == start)
        {
            let token = self.bump();
            match token.kind {
                word!("(") => parentheses += 1,
                word!(")") => parentheses = parentheses.saturating_sub(1),
                word!("{") => {
                    braces += 1;
                    parentheses = 0;
                }
                word!("}") => braces = braces.saturating_sub(1),
                _ => {}
            }
            let ends = match token.kind {
                word!(";") => !in_for || parentheses == 0,
                word!("}") => !self.at(word!(";")),
                // A string with no end has swallowed the `;` of its line.
                _ => token.kind == TokenKind::Broken && self.peek().starts_line,
            };
            if ends && braces == 0 && !self.at(word!("else")) {
                return;
            }
        }
    }
}
