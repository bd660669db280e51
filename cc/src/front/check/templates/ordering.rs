//! C++'s partial ordering: which of two templates that both suit is the more special.

use crate::front::Front;
use crate::front::items::Role;
use crate::front::templates::{Heading, Specialization};
use crate::tree::FunctionId;
use crate::types::{Ref, Type};

/// What counts of a function template.
struct Rival {
    heading: Heading,
    /// The parameters that the call has arguments for.
    patterns: Vec<Type>,
    has_pack: bool,
}

impl Front<'_, '_> {
    /// Whether `b` takes all that `a` does, and more.
    pub(in crate::front) fn is_narrower(&mut self, a: &Specialization, b: &Specialization) -> bool {
        self.deduce_exactly(&b.heading, &b.pattern, &a.pattern).is_some()
            && self.deduce_exactly(&a.heading, &a.pattern, &b.pattern).is_none()
    }

    /// `function` is an instance, and `other` the one that it is compared with.
    fn rival(&self, function: FunctionId, other: FunctionId, count: usize) -> Option<Rival> {
        let declaration = &self.tables.declarations[function];
        let template = &self.tables.templates[declaration.instance_of.as_ref()?.template];
        let mut patterns = self.types.signature(template.function_type)?.parameters.clone();
        let has_pack = patterns.iter().any(|&own| self.types.repeated(own).is_some());
        let [own, other] =
            [function, other].map(|id| self.tables.declarations[id].role == Role::Method);
        patterns.truncate(count.saturating_sub(own.into()));
        // An operator that is a member has no parameter for its first operand.
        if other && !own && declaration.class.is_none() && !patterns.is_empty() {
            patterns.remove(0);
        }
        Some(Rival { heading: template.heading.clone(), patterns, has_pack })
    }

    fn without_reference(&mut self, ty: Type) -> Type {
        match self.types.repeated(ty) {
            Some(each) => {
                let each = self.without_reference(each);
                self.types.intern(crate::types::Kind::Expansion(each))
            }
            None => self.types.without_const(self.types.referent(ty).unwrap_or(ty)),
        }
    }

    /// Whether `general` would take the parameters of `special` as they are.
    fn covers(&mut self, general: &Rival, special: &Rival) -> bool {
        let [mut patterns, mut actuals] = [general, special].map(|rival| {
            Vec::from_iter(rival.patterns.iter().map(|&ty| self.without_reference(ty)))
        });
        for (pattern, actual) in patterns.iter_mut().zip(&mut actuals) {
            if !self.types.is_dependent(*pattern) && !self.types.is_dependent(*actual) {
                *pattern = *actual;
            }
        }
        self.deduce_exactly(&general.heading, &patterns, &actuals).is_some()
    }

    /// Whether some reference of `a` takes less than that of `b`: it is `&` against `&&`, or `const`.
    fn binds_less(&self, a: &Rival, b: &Rival) -> bool {
        a.patterns.iter().zip(&b.patterns).any(|(&a, &b)| {
            let [a, b] = [a, b].map(|ty| self.types.repeated(ty).unwrap_or(ty));
            let is_const = |ty| self.types.referent(ty).is_some_and(|own: Type| own.is_const);
            match (self.types.reference_kind(a), self.types.reference_kind(b)) {
                (Some(Ref::Lvalue), Some(Ref::Rvalue)) => true,
                (Some(Ref::Rvalue), Some(Ref::Lvalue)) | (None, _) | (_, None) => false,
                _ => is_const(a) && !is_const(b),
            }
        })
    }

    /// Of two instances, whether the template of `a` is more special than that of `b`, for a call
    /// with `count` arguments. The object of a member counts as one.
    pub(in crate::front::check) fn is_more_special(
        &mut self,
        a: FunctionId,
        b: FunctionId,
        count: usize,
    ) -> bool {
        let (Some(a), Some(b)) = (self.rival(a, b, count), self.rival(b, a, count)) else {
            return false;
        };
        if !self.covers(&b, &a) {
            return false;
        }
        if !self.covers(&a, &b) {
            return true;
        }
        match (self.binds_less(&a, &b), self.binds_less(&b, &a)) {
            (false, false) => b.has_pack && !a.has_pack,
            (less, more) => less && !more,
        }
    }
}
