//! An element of a `vector<bool>` that is only read or assigned needs no object to stand for it.
//! Leaving that out keeps a sieve as fast as one on a `vector<char>`.

use crate::front::Front;
use crate::tree::{Expr, Node};
use crate::types::Type;

impl Front<'_, '_> {
    /// Gives `bits[index]` as the `bool` itself. Anything else stays as it is.
    pub(super) fn plain_bit(&mut self, mut expr: Expr) -> Expr {
        let name = self.types.record(expr.ty).map(|class| self.tables.classes[class].name);
        if name.is_none_or(|name| self.name(name) != "__bit_reference")
            || self.call_for_address(&mut expr).is_none()
        {
            return expr;
        }
        let span = expr.span;
        self.deref(expr, span)
    }

    /// Makes a call of the vector's `operator[]` into one of its `__element`.
    fn call_for_address(&mut self, expr: &mut Expr) -> Option<()> {
        match &mut expr.node {
            Node::Let(_, _, call) => self.call_for_address(call)?,
            Node::Call(callee, _) => {
                let Node::Function(function) = callee.node else { return None };
                let declaration = &self.tables.declarations[function];
                let is_subscript = self.name(declaration.name) == "operator[]";
                let class = declaration.class.filter(|_| is_subscript)?;
                let name = self.symbol("__element");
                let direct =
                    *self.tables.functions_in(self.tables.classes[class].scope, name).first()?;
                **callee = self.function_pointer(direct, callee.span);
            }
            _ => return None,
        }
        expr.ty = self.types.pointer_to(Type::BOOL);
        Some(())
    }
}
