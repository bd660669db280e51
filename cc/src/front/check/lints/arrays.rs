//! Comparing arrays or strings with an operator, which compares where they are.

use crate::front::Front;
use crate::tree::{Expr, Node};
use crate::types::Type;

impl Front<'_, '_> {
    /// `a` and `b` are the values of two pointers.
    pub(in crate::front) fn warn_of_compared_addresses(&mut self, a: &Expr, b: &Expr) {
        let is_text = self.types.pointee(a.ty).map(Type::plain) == Some(Type::CHAR);
        let has_literal = self.literal_bytes(a).or(self.literal_bytes(b)).is_some();
        let is_array = |operand| self.is_decayed_array(operand);
        // A parameter such as `char name[]` is a pointer, though its author sees an array.
        let is_like_array = |operand| is_array(operand) || (is_text && self.is_parameter(operand));
        let are_arrays = is_like_array(a) && is_like_array(b) && (is_array(a) || is_array(b));
        let span = a.span.to(b.span);
        if has_literal || (are_arrays && is_text) {
            self.report
                .warning(span, "this compares the addresses of two strings, not their letters")
                .help("use `strcmp` of string.h: `strcmp(a, b) == 0` is true for equal strings");
        } else if are_arrays {
            self.report
                .warning(span, "this compares the addresses of two arrays, not what they hold")
                .help("compare their elements one by one, in a loop");
        }
    }

    fn is_decayed_array(&self, pointer: &Expr) -> bool {
        let Node::AddressOf(place) = &pointer.node else { return false };
        self.types
            .element(place.ty)
            .is_some_and(|element| Some(element) == self.types.pointee(pointer.ty))
    }

    fn is_parameter(&self, pointer: &Expr) -> bool {
        let Node::Local(local) = pointer.node else { return false };
        self.context.parameters.iter().any(|&(parameter, _)| parameter == local)
    }
}
