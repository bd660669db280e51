//! Whether two declarations of one thing agree.

use super::Tolerated;
use crate::front::Front;
use crate::names::Symbol;
use crate::source::Span;
use crate::types::{Int, Kind, Type};

impl Front<'_, '_> {
    /// Whether C takes them for one type: they differ at most in what one of them leaves unsaid.
    pub(in crate::front) fn are_compatible(&self, a: Type, b: Type) -> bool {
        if a == b || a.is_error() || b.is_error() {
            return true;
        }
        match (self.types.kind(a), self.types.kind(b)) {
            _ if a.is_const != b.is_const => false,
            (Kind::Enum(..), Kind::Int(int)) => {
                let held = self.types.enum_types(a);
                int == held.stored || int == held.promoted
            }
            (Kind::Int(_), Kind::Enum(..)) => self.are_compatible(b, a),
            (Kind::Pointer(a, x), Kind::Pointer(b, y)) => x == y && self.are_compatible(a, b),
            (Kind::Array(_, Some(x)), Kind::Array(_, Some(y))) if x != y => false,
            (
                Kind::Array(a, _) | Kind::VariableArray(a, _),
                Kind::Array(b, _) | Kind::VariableArray(b, _),
            ) => self.are_compatible(a, b),
            (Kind::Function(_), Kind::Function(_)) => {
                let Some((a, b)) = self.types.signature(a).zip(self.types.signature(b)) else {
                    return false;
                };
                let mut pairs = a.parameters.iter().zip(&b.parameters);
                let take_the_same = a.parameters.len() == b.parameters.len()
                    && a.is_variadic == b.is_variadic
                    && pairs.all(|(&a, &b)| self.are_compatible(a, b));
                self.are_compatible(a.result, b.result)
                    && (take_the_same || !a.is_prototype || !b.is_prototype)
            }
            _ => false,
        }
    }

    pub(super) fn refuse_late_static(&mut self, name: Symbol, span: Span) {
        let message =
            format!("`{}` is `static` here, but was first declared without that", self.name(name));
        self.forbid(Tolerated::InBoth, span, message);
    }

    /// Reports that `full_name`, which was `old` at `first`, is declared again as `new`. If the two
    /// `are_alike`, they differ only in a sign or a `const`, which some compilers let pass.
    pub(super) fn refuse_other_type(
        &mut self,
        full_name: &str,
        [old, new]: [Type; 2],
        [first, span]: [Span; 2],
        are_alike: bool,
    ) {
        let now = self.describe(new);
        let before = self.describe(old);
        let message = format!("`{full_name}` is `{now}` here, but was declared as `{before}`");
        if are_alike {
            // Turbo C minded neither the `const` of a variable nor `signed` before `char`.
            let [old, new] = [old, new].map(|ty| self.types.innermost(ty));
            let is_slight =
                old.plain() == new.plain() || [old, new].contains(&Type::int(Int::SChar));
            self.forbid(
                if is_slight { Tolerated::InBoth } else { Tolerated::OnWindows },
                span,
                message,
            );
        } else {
            self.report.error(span, message).note(first, "this is that declaration");
        }
    }
}
