//! `__attribute__`, `__declspec`, `[[ ]]` and `_Alignas`.
//!
//! An attribute that cannot change what a program does is dropped here, wherever it stands. Every
//! other goes on as `__attribute__ ( NAME arguments )`, for the parser to obey or refuse.

use super::Preprocessor;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::word::word;

/// Those that choose only warnings, optimisations, a calling convention or what a library exports.
const HARMLESS: &str = "access alloc_align alloc_size allocator always_inline artificial \
    assume_aligned cdecl cold common const deprecated designated_init dllexport dllimport \
    externally_visible fallthrough fastcall flatten format format_arg gnu_inline hot leaf malloc \
    may_alias ms_abi no_instrument_function no_sanitize no_sanitize_address no_stack_protector \
    noalias noclone nocommon noinline noipa nonnull nonstring noreturn nothrow novtable optimize \
    pure regparm restrict returns_nonnull returns_twice sentinel stdcall sysv_abi target thiscall \
    thread unused used visibility warn_unused_result warning";

/// The index of the `)` for the `(` that `tokens` start with.
fn closing_parenthesis(tokens: &[Token]) -> usize {
    let mut depth = 0usize;
    let found = tokens.iter().position(|token| {
        match token.kind {
            word!("(") => depth += 1,
            word!(")") => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    });
    found.unwrap_or(tokens.len())
}

impl Preprocessor<'_, '_> {
    /// Reads `"(" ... ")"` after the word at `span`, and returns what is inside.
    pub(super) fn parenthesized(&mut self, span: Span) -> Vec<Token> {
        let mut inside = Vec::new();
        let mut depth = 0;
        if self.next_expanded().is_some_and(|open| open.kind == word!("(")) {
            while let Some(token) = self.next_expanded() {
                match token.kind {
                    word!(")") if depth == 0 => return inside,
                    word!(")") => depth -= 1,
                    word!("(") => depth += 1,
                    _ => {}
                }
                inside.push(token);
            }
        }
        self.report.give_up(span, "this needs a `(` after it, and a `)` to match");
        Vec::new()
    }

    /// After `__attribute__` or `__declspec`, whose lists differ only in their punctuation.
    pub(super) fn attributes(&mut self, keyword: Token) {
        let inside = self.parenthesized(keyword.span);
        let mut rest = &inside[..];
        while let Some(&name) = rest.split_off_first() {
            if name.kind.is_word() {
                continue;
            }
            let mut arguments = &[][..];
            if rest.first().is_some_and(|next| next.kind == word!("(")) {
                let close = closing_parenthesis(rest);
                arguments = &rest[1..close];
                rest = &rest[close..];
            }
            let text = self.workspace.names[name.symbol].trim_matches('_').to_owned();
            if !HARMLESS.split(' ').any(|harmless| harmless == text) {
                self.pass_on(name, &text, arguments);
            }
        }
    }

    /// Whether a `[` now would be the second of `[[`. That can only open attributes.
    pub(super) fn is_after_bracket(&self) -> bool {
        !self.dialect.model.is_16_bit()
            && self.unit.tokens.last().is_some_and(|last| last.kind == word!("["))
    }

    /// After `[[`. Those of the standard, such as `nodiscard`, change nothing that a program does.
    pub(super) fn skip_bracketed_attributes(&mut self, span: Span) {
        self.unit.tokens.pop();
        let mut depth = 2;
        while depth > 0 {
            match self.next_expanded().map(|token| token.kind) {
                Some(word!("[")) => depth += 1,
                Some(word!("]")) => depth -= 1,
                Some(word!(";")) | None => {
                    return self
                        .report
                        .give_up(span, "this `[[` has no `]]`: is it one `[` too many?");
                }
                Some(_) => {}
            }
        }
    }

    /// After `_Alignas`.
    pub(super) fn alignment_specifier(&mut self, keyword: Token) {
        let arguments = self.parenthesized(keyword.span);
        self.pass_on(keyword, "aligned", &arguments);
    }

    fn pass_on(&mut self, written: Token, name: &str, arguments: &[Token]) {
        let token = |kind| Token { kind, ..written };
        let name =
            Token { kind: TokenKind::Name, symbol: self.workspace.names.intern(name), ..written };
        self.unit.tokens.extend([token(word!("__attribute__")), token(word!("(")), name]);
        self.unit.tokens.extend(arguments);
        self.unit.tokens.push(token(word!(")")));
    }
}
