//! A `case` that prints, and goes on into another that prints.

use super::body::{Call, Finding, flattened};
use crate::front::Front;
use crate::source::Span;
use crate::tree::{Stmt, Switch};

impl Front<'_, '_> {
    /// The first such `case` of a `switch`.
    pub(super) fn missing_break(&self, switch: &Switch) -> Option<Finding> {
        let statements = flattened(&switch.body);
        let cases = statements.split(|statement| matches!(statement, Stmt::Case(_))).skip(1);
        let cases: Vec<_> = cases.filter(|case| !case.is_empty()).collect();
        cases.windows(2).find_map(|pair| {
            let [case, next] = [pair[0], pair[1]];
            let is_endless =
                |statement: &Stmt| matches!(statement, Stmt::Loop(inner) if inner.test.as_constant() > Some(0));
            if case.iter().any(|statement| self.may_leave(statement) || is_endless(statement)) {
                return None;
            }
            let last = self.prints_of(case).into_iter().max_by_key(|span| span.start)?;
            let first = self.prints_of(next).into_iter().min_by_key(|span| span.start)?;
            if self.is_said_to_fall(last, first) {
                return None;
            }
            let line = self.workspace.sources.line(first);
            Some(Finding {
                span: last,
                message: format!(
                    "this `case` has no `break`, so it goes on into the next, and line {line} prints too"
                ),
                help: "end each `case` with `break;`, or write `/* falls through */` if this is meant"
                    .to_owned(),
            })
        })
    }

    fn prints_of(&self, statements: &[&Stmt]) -> Vec<Span> {
        let calls = statements.iter().flat_map(|statement| self.calls_under(statement));
        calls.filter(Call::prints).map(|call| call.span).collect()
    }

    /// Whether a comment between two places says that it is meant.
    fn is_said_to_fall(&self, from: Span, to: Span) -> bool {
        let Some(file) = self.workspace.sources.file(from) else { return false };
        let [start, end] = [from.end, to.start].map(|at| at.saturating_sub(file.start) as usize);
        let between = file.source.text.get(start..end).unwrap_or_default().to_lowercase();
        between.contains("fall") || between.contains("no break")
    }
}
