//! Warnings of things that compile, and are seldom what was meant.

mod arrays;
mod body;
mod division;
mod end_of_file;
mod fall_through;
mod line_ends;
mod records;

use super::convert::Purpose;
use super::places::is_variable;
use crate::fold::{Binary, Comparison};
use crate::front::Front;
use crate::model::Scalar;
use crate::names::Symbol;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Node};
use crate::types::Type;
use crate::word::word;

const WIDER_INT: &str = "use `long`, or run with `--model flat` for a 32-bit `int`";

impl Front<'_, '_> {
    /// Warns of `if (a = 0)`. Assigning a call's result, or copying in a loop's test, is an idiom
    /// and gets no warning.
    pub(in crate::front) fn warn_of_assignment(&mut self, test: &Expr, keyword: TokenKind) {
        let Node::Assign(target, value) = &test.node else { return };
        let mut is_simple = true;
        value.walk(&mut |part| is_simple &= !matches!(part.node, Node::Deref(_) | Node::Call(..)));
        let is_suspect = value.as_constant().is_some()
            || (keyword == word!("if") && is_simple && !value.has_effects);
        if is_suspect && !test.is_parenthesized {
            self.report.warning(test.span, "this `=` assigns a value; to compare, write `==`");
            let end = value.span.start.max(target.span.end);
            self.report.suggest(Span { start: target.span.end, end }, "=", "==");
        }
    }

    /// `low < n < high`
    pub(in crate::front) fn warn_of_chained_comparison(&mut self, word: TokenKind, left: &Expr) {
        let is_order =
            matches!(left.node, Node::Compare(comparison, ..) if !comparison.is_equality());
        if is_order
            && !left.is_parenthesized
            && matches!(word, word!("<") | word!("<=") | word!(">") | word!(">="))
        {
            self.report
                .warning(left.span, "this gives 1 or 0, and that is what is compared next")
                .help("join two comparisons with `&&`, as in `1 < n && n < 9`");
        }
    }

    pub(in crate::front) fn warn_of_idle_comparison(&mut self, statement: &Expr) {
        if let Node::Sequence(all) = &statement.node
            && let Some(last) = all.last().filter(|last| is_variable(last))
        {
            let message = format!("after the `,`, nothing is done with `{}`", self.text(last.span));
            self.report.warning(last.span, message);
        }
        if matches!(statement.node, Node::Compare(Comparison::Eq, ..)) && !statement.has_effects {
            self.report.warning(
                statement.span,
                "this `==` compares, and nothing uses the answer; to assign, write `=`",
            );
            self.report.suggest(statement.span, "==", "=");
        }
    }

    pub(in crate::front) fn warn_of_uncalled(&mut self, function: &Expr) {
        let name = self.text(function.span);
        self.report.warning(
            function.span,
            format!("`{name}` is not called here; to call it, write `{name}()`"),
        );
    }

    fn warn_of_range(&mut self, span: Span, message: String) {
        self.report.warning(span, message).help(WIDER_INT);
    }

    /// If a `long` constant does not fit the 16-bit integer type `ty`: its value, and the largest
    /// that fits.
    fn excess(&self, constant: &Expr, ty: Type) -> Option<(i64, i64)> {
        let kind = self.types.scalar(ty).filter(|kind| {
            kind.size() == 2 && self.model.is_16_bit() && self.types.is_integer(ty)
        })?;
        let value = constant.as_constant().filter(|_| {
            self.types.is_integer(constant.ty) && self.types.size(constant.ty) > Some(2)
        })?;
        let max = if kind.is_signed() { i16::MAX.into() } else { u16::MAX.into() };
        (!(i16::MIN.into()..=max).contains(&value)).then_some((value, max))
    }

    pub(super) fn warn_of_large_constant(&mut self, expr: &Expr, ty: Type, purpose: Purpose) {
        if let Some((value, max)) = self.excess(expr, ty) {
            let result = self.types.scalar(ty).map_or(0, |kind| kind.wrap(value));
            // All its bits arrive, so it is likely a colour or a mask, of which there are many.
            if matches!(purpose, Purpose::Argument(..)) && u16::try_from(value).is_ok() {
                let message = format!(
                    "{value} does not fit a 16-bit `{}`, so the function gets {result}",
                    self.describe(ty.plain())
                );
                self.report.single_warning(expr.span, message).help(
                    "as a colour or a mask it does no harm; otherwise make the parameter `long`",
                );
                return;
            }
            let message = format!(
                "{value} does not fit a 16-bit `{}`, which ends at {max}, so it becomes {result}",
                self.describe(ty.plain())
            );
            self.warn_of_range(expr.span, message);
        }
    }

    /// `i < 40000` with a 16-bit `i`.
    pub(in crate::front) fn warn_of_unreachable_limit(&mut self, variable: &Expr, limit: &Expr) {
        if let Some((value, max)) =
            self.excess(limit, variable.ty).filter(|_| variable.as_constant().is_none())
        {
            let message = format!(
                "a 16-bit `{}` ends at {max}, so it never reaches {value}",
                self.describe(variable.ty.plain())
            );
            self.warn_of_range(limit.span, message);
        }
    }

    pub(in crate::front) fn warn_of_constant_overflow(&mut self, op: Binary, a: &Expr, b: &Expr) {
        let (Some(x), Some(y), Some(kind)) =
            (a.as_constant(), b.as_constant(), self.types.scalar(a.ty))
        else {
            return;
        };
        if !kind.is_signed() || self.unit.is_unevaluated {
            return;
        }
        if let (Some(exact), Some(result)) = (op.apply(Scalar::I64, x, y), op.apply(kind, x, y))
            && exact != result
        {
            let message = format!(
                "signed overflow: {exact} does not fit in {} bits, so this is {result}",
                8 * kind.size()
            );
            match kind {
                Scalar::I16 => self.warn_of_range(a.span.to(b.span), message),
                _ => _ = self.report.warning(a.span.to(b.span), message),
            }
        }
    }

    pub(in crate::front) fn warn_of_escaping_local(&mut self, result: &Expr) {
        let place = match &result.unconverted().node {
            Node::AddressOf(place) if self.types.pointee(result.ty).is_some() => place,
            Node::Binary(Binary::Add, pointer, _) if self.types.pointee(pointer.ty).is_some() => {
                return self.warn_of_escaping_local(pointer);
            }
            _ => return,
        };
        if let Node::Local(local) = place.root(&self.types).node {
            let name = self.name(self.context.locals[local].name);
            let message = format!(
                "this returns the address of the local variable `{name}`, which is gone once the function returns"
            );
            self.report
                .warning(result.span, message)
                .help("make it `static`, or let the caller pass the place for it");
        }
    }

    /// At a label, warns if a `goto` to it jumps over a variable's initialiser.
    pub(in crate::front) fn warn_of_skipped_initializer(&mut self, label: Symbol) {
        let (Some(jump), Some((scope, variable))) =
            (self.context.labels.get(&label), self.context.last_initialized)
        else {
            return;
        };
        if self.unit.is_cplusplus
            && !jump.is_defined
            && jump.span.start < variable.start
            && self.scope_chain().any(|(id, _)| id == scope)
        {
            let message = format!(
                "this `goto` skips the line that gives `{}` its first value",
                self.text(variable)
            );
            self.report.warning(jump.span, message);
        }
    }

    pub(in crate::front) fn warn_of_missing_results(&mut self) {
        for (function, declaration) in self.tables.functions.iter().zip(&self.tables.declarations) {
            let has_result = self
                .types
                .signature(function.ty)
                .is_some_and(|signature| !signature.result.is_void());
            if has_result
                && declaration.never_returns_value
                && declaration.result_uses > 0
                && function.full_name != "main"
            {
                let message = format!(
                    "`{}` has no `return` with a value, but its result is used",
                    function.full_name
                );
                self.report.warning(function.span, message);
            }
        }
    }

    /// Explains `cin << a`, `cout >> a`, and an object that has no such operator.
    pub(in crate::front) fn refuse_stream_misuse(
        &mut self,
        word: TokenKind,
        left: &Expr,
        right: &Expr,
    ) -> bool {
        let Some(class) = self
            .types
            .record(left.ty)
            .filter(|_| matches!(word, word!("<<") | word!(">>") | word!("<") | word!(">")))
        else {
            return false;
        };
        let has = |name| {
            self.workspace
                .names
                .find(name)
                .is_some_and(|name| !self.tables.members_named(class, name).is_empty())
        };
        let reads = has("operator>>");
        let writes = has("operator<<");
        let span = left.span.to(right.span);
        let message = match word {
            _ if self.is_users(self.types.records[class].span) => return false,
            word!(">>") if reads && self.text(right.span).ends_with("endl") => {
                "`endl` is only for printing: leave `>> endl` out".to_owned()
            }
            _ if self.types.is_function(right.ty) => {
                format!("`{0}` is a function: to call it, write `{0}()`", self.text(right.span))
            }
            word!(">>") if reads => format!("`>>` cannot read into `{}`", self.describe(right.ty)),
            word!("<<") if writes && right.ty.is_void() => {
                "this has no value to print: the function that it calls is `void`".to_owned()
            }
            word!("<<") if writes && self.types.is_scoped_enum(right.ty) => format!(
                "`<<` cannot print an `enum class`; for its number, write `static_cast<int>({})`",
                self.text(right.span)
            ),
            word!("<<") if writes => format!(
                "`<<` cannot print `{}`; print its members, or write an `operator<<` for it",
                self.describe(right.ty)
            ),
            word!("<") | word!(">")
                if !right.ty.is_error() && self.types.is_integer(right.ty) && !writes =>
            {
                return false;
            }
            _ if reads => format!("this stream reads, so it takes `>>` and not `{word}`"),
            _ if writes => format!("this stream prints, so it takes `<<` and not `{word}`"),
            _ => return false,
        };
        // Turbo C++ accepted `cout < "text"`, as a comparison of two pointers.
        let builds = matches!(word, word!("<") | word!(">")) && self.literal_bytes(right).is_some();
        _ = if builds {
            self.report.warning(span, message)
        } else {
            self.report.error(span, message)
        };
        !builds
    }
}
