//! The temporaries that live as long as the reference or the `initializer_list` that they are given to.

use crate::front::Front;
use crate::tree::{Expr, LocalId, Node};
use crate::types::Type;

/// A temporary that has been taken out of its expression.
pub(super) struct Extended {
    pub(super) local: LocalId,
    pub(super) value: Expr,
    pub(super) cleanup: Option<Expr>,
}

/// The temporary that `expr` is, points to, or is a part of.
fn temporary_in(expr: &mut Expr) -> Option<&mut Expr> {
    if matches!(expr.node, Node::Temporary(..)) {
        return Some(expr);
    }
    match &mut expr.node {
        Node::AddressOf(inner) | Node::Convert(inner) | Node::Member(inner, _) => {
            temporary_in(inner)
        }
        Node::Initialize(_, value) | Node::Build(_, value) => temporary_in(value),
        Node::Sequence(steps) => temporary_in(steps.first_mut()?),
        _ => None,
    }
}

impl Front<'_, '_> {
    /// Takes the temporary that a variable of type `ty` keeps alive out of the `step` that
    /// initialises it. `place` gives the variable that stands in for it.
    pub(super) fn extend_temporary(
        &mut self,
        ty: Type,
        step: &mut Expr,
        place: impl FnOnce(&mut Self, LocalId) -> Expr,
    ) -> Option<Extended> {
        if self.types.referent(ty).is_none() && self.listed_type(ty).is_none() {
            return None;
        }
        let temporary = temporary_in(step)?;
        let Node::Temporary(local, value, cleanup) = temporary.take().node else { return None };
        *temporary = place(self, local);
        Some(Extended { local, value: *value, cleanup: cleanup.map(|cleanup| *cleanup) })
    }
}
