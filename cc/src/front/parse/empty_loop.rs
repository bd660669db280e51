//! `for (...); statement;`, where the statement was meant to be the loop's body.

use crate::front::Front;
use crate::source::Span;
use crate::token::Token;
use crate::tree::{Expr, Node};
use crate::word::word;

/// An empty loop of this many laps is there to let time pass.
const MIN_DELAY_LAPS: i64 = 1000;
/// In tokens.
const MAX_LOOKAHEAD: usize = 50;

impl Front<'_, '_> {
    pub(super) fn warn_of_stray_semicolon(&mut self, keyword: Token, semicolon: Span) {
        let message =
            format!("this `;` ends the `{}`, so what follows is not a part of it", keyword.kind);
        self.report.warning(semicolon, message).help("remove the `;`");
    }

    /// After a loop's `)`. A loop that searches, or does its work in its header, gets no warning.
    pub(super) fn warn_of_empty_loop(&mut self, keyword: Token, test: &Expr, step: &Expr) {
        let semicolon = self.peek();
        let next = self.ahead(1);
        if semicolon.kind != word!(";")
            || semicolon.span == self.previous().span
            || next.kind == word!("}")
        {
            return;
        }
        let indent = |token: Token| self.workspace.sources.indent(token.span);
        let looks_like_body =
            !next.starts_line || (keyword.starts_line && indent(next) > indent(keyword));
        let Node::Compare(_, counter, limit) = &test.node else { return };
        let is_plain = |operand: &Expr| {
            matches!(
                operand.unconverted().node,
                Node::Local(_) | Node::Constant(_) | Node::Global(_)
            )
        };
        let only_counts = match &step.node {
            Node::Update { place, .. } | Node::Assign(place, _) => {
                let is_fixed = !limit.has_effects || self.text(limit.span).starts_with("strlen");
                self.text(place.span) == self.text(counter.span) && is_plain(counter) && is_fixed
            }
            // An interrupt handler may change a global.
            Node::Nothing => {
                matches!(counter.unconverted().node, Node::Local(_)) && is_plain(limit)
            }
            _ => false,
        };
        let is_long = self.types.is_float(limit.ty) || limit.as_constant() >= Some(MIN_DELAY_LAPS);
        if looks_like_body && only_counts && (!is_long || self.next_statement_uses(counter)) {
            self.warn_of_stray_semicolon(keyword, semicolon.span);
        }
    }

    /// Whether the statement after the `;` names the counter, and is no loop of its own.
    fn next_statement_uses(&self, counter: &Expr) -> bool {
        let name = self.text(counter.span);
        let tokens = (1..MAX_LOOKAHEAD).map(|distance| self.ahead(distance));
        let mut tokens =
            tokens.take_while(|token| !matches!(token.kind, word!(";") | word!("for")));
        tokens.any(|token| token.text(&self.workspace.names) == name)
    }
}
