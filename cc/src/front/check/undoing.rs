//! What an exception must destroy of an object or an array that is only partly built.

use crate::fold::Binary;
use crate::front::Front;
use crate::tree::{Direction, Expr, Node, Stmt};
use crate::types::Type;

pub(super) fn undo(step: Expr) -> Expr {
    let span = step.span;
    Expr::new(Node::Undo(step.into()), Type::VOID, span)
}

fn is_undo(step: &Expr) -> bool {
    matches!(step.node, Node::Undo(_))
}

/// Makes one step of those from `first` on, if any is an undo. After it the thing is whole, and its
/// owner will destroy it.
pub(super) fn commit(steps: &mut Vec<Expr>, first: usize) {
    if steps[first..].last().is_some_and(is_undo) {
        steps.pop();
    }
    let count = steps[first..].iter().filter(|step| is_undo(step)).count();
    if count > 0 {
        let span = steps[first].span;
        let mut own = steps.split_off(first);
        own.push(Expr::new(Node::Commit(count), Type::VOID, span));
        steps.push(Expr::steps(own, span));
    }
}

impl Front<'_, '_> {
    /// The 16-bit models have no exceptions.
    fn may_throw(&self) -> bool {
        self.unit.is_cplusplus && !self.model.is_16_bit()
    }

    fn needs_undoing(&self, ty: Type) -> bool {
        self.may_throw() && self.has_destructor(ty)
    }

    /// The step after which an exception destroys a place, if it needs one.
    pub(super) fn undo_building(&mut self, place: &Expr) -> Option<Expr> {
        if !self.needs_undoing(place.ty) {
            return None;
        }
        self.destroy(place.clone()).map(undo)
    }

    /// From here to the end of a constructor, an exception evaluates `destroy`.
    pub(super) fn undo_in_constructor(&self, destroy: Option<Expr>, out: &mut Vec<Stmt>) {
        let is_needed = |destroy: &Expr| self.may_throw() && destroy.has_effects;
        out.extend(destroy.filter(is_needed).map(undo).map(Stmt::Initialize));
    }

    /// Evaluates `steps`, and `cleanup` if they throw.
    pub(super) fn or_undo(&mut self, mut steps: Vec<Expr>, cleanup: Expr) -> Vec<Expr> {
        if self.may_throw() && !steps.is_empty() {
            let span = cleanup.span;
            steps.insert(0, undo(cleanup));
            steps.push(Expr::new(Node::Commit(1), Type::VOID, span));
        }
        steps
    }

    /// Builds each of `count` objects with `build`. If one throws, those before it are destroyed.
    pub(super) fn build_each(
        &mut self,
        first: Expr,
        count: Expr,
        build: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let element = self.types.pointee(first.ty).unwrap_or(Type::ERROR);
        if !self.needs_undoing(element) {
            return self.repeat(first, count, Direction::Forwards, build);
        }
        let span = first.span;
        let size_type = self.types.size_type();
        self.with_value(first, |this, first| {
            this.repeat(first.clone(), count, Direction::Forwards, |this, object| {
                let address = this.address_of(object.clone());
                let bytes = this.raw(Binary::Sub, address, first.clone(), size_type);
                let each = this.size_expression(element, span);
                let built = this.raw(Binary::Div, bytes, each, size_type);
                let cleanup = this.repeat(first, built, Direction::Backwards, |this, object| {
                    this.destroy(object).unwrap_or(Expr::nothing(span))
                });
                let step = build(this, object);
                Expr::sequence(this.or_undo(vec![step], cleanup), span)
            })
        })
    }
}
