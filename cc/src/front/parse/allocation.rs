//! `new` and `delete`.

use crate::front::check::{Allocation, Layer};
use crate::front::items::Initializer;
use crate::front::{Front, Parsed};
use crate::tree::Expr;
use crate::types::Type;
use crate::word::word;

impl Front<'_, '_> {
    /// `["::"] "new" ["(" arguments ")"] (type ("[" expression "]")* | "(" type ")") ["(" arguments ")"]`
    pub(super) fn new_expression(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        let is_global = self.eat(word!("::"));
        self.bump();
        let mut placement = Vec::new();
        let mut is_grouped = self.eat(word!("("));
        if is_grouped && !self.at_type() {
            placement = self.arguments()?;
            is_grouped = self.eat(word!("("));
        }
        let mut ty = self.conversion_type()?;
        let mut sizes = Vec::new();
        while self.eat(word!("[")) {
            sizes.push(self.enclosed(word!("]"), |this| {
                if this.at(word!("]")) { Ok(None) } else { this.expression().map(Some) }
            })?);
        }
        if is_grouped {
            self.expect(word!(")"))?;
        }
        let mut sizes = sizes.into_iter();
        let count = sizes.next();
        for size in sizes.rev() {
            ty = self.layered(ty, Layer::Array(size), start);
        }
        let mut initializer = if self.at(word!("(")) || self.at(word!("{")) {
            self.optional_initializer()?
        } else {
            Initializer::Default
        };
        if self.has_auto(ty) {
            ty = self.variable_type(ty, &mut initializer, start);
        }
        // Turbo C++ took `new char[]` for one element.
        let listed = if let Initializer::List(items, _) = &initializer { items.len() } else { 1 };
        let count =
            count.map(|count| count.unwrap_or(Expr::constant(listed as i64, Type::INT, start)));
        Ok(self.allocate(
            Allocation { ty, count, placement, initializer, is_global },
            self.since(start),
        ))
    }

    /// `["::"] "delete" ["[" [expression] "]"] unary`. The count is ignored.
    pub(super) fn delete_expression(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        let is_global = self.eat(word!("::"));
        self.bump();
        let is_array = self.eat(word!("["));
        if is_array {
            self.skip_until(&[word!(";")]);
            self.expect(word!("]"))?;
        }
        let pointer = self.unary()?;
        Ok(self.deallocate(pointer, is_array, is_global, self.since(start)))
    }
}
