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
    /// Whether a variable of type `ty` keeps a temporary alive that this step of its initialiser makes.
    pub(super) fn keeps_alive(&self, ty: Type, step: &Expr) -> bool {
        // Only a member that is a reference can be given the address of a temporary.
        let is_reference_member = || {
            matches!(&step.node, Node::Initialize(place, _) if self.types.pointee(place.ty).is_some())
                && self.types.record(ty).is_some()
        };
        !self.model.is_16_bit()
            && self.unit.is_cplusplus
            && (self.types.referent(ty).is_some()
                || self.listed_type(ty).is_some()
                || is_reference_member())
    }

    /// Takes the temporary out of a `step` that [keeps it alive](Self::keeps_alive). `place` gives
    /// the variable that stands in for it.
    pub(super) fn extend_temporary(
        &mut self,
        step: &mut Expr,
        place: impl FnOnce(&mut Self, LocalId) -> Expr,
    ) -> Option<Extended> {
        let temporary = temporary_in(step)?;
        let Node::Temporary(local, value, cleanup) = temporary.take().node else { return None };
        *temporary = place(self, local);
        Some(Extended { local, value: *value, cleanup: cleanup.map(|cleanup| *cleanup) })
    }
}
