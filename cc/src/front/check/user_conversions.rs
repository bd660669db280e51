//! The conversions that a class offers: its conversion functions and its constructors.

use super::overload::Given;
use crate::front::Front;
use crate::front::items::Role;
use crate::tree::{Expr, FunctionId, NameForm};
use crate::types::{RecordId, Type};

impl Front<'_, '_> {
    /// The conversion function of an object that suits `wanted` best, and the cost of converting
    /// its result. With no `wanted`, any that gives a scalar suits.
    pub(in crate::front) fn conversion_function(
        &mut self,
        object: &Expr,
        wanted: Option<Type>,
    ) -> Option<(FunctionId, u32)> {
        let class = self.types.record(object.ty)?;
        let mut classes = vec![class];
        if let Some(wanted) = wanted {
            self.offer_pointer(class, wanted);
        }
        let mut best: Option<(FunctionId, (u32, bool))> = None;
        while let Some(class) = classes.pop() {
            for index in 0..self.tables.classes[class].methods.len() {
                let method = self.tables.classes[class].methods[index];
                if !matches!(self.tables.declarations[method].role, Role::Conversion(_)) {
                    continue;
                }
                let Some(function) = self.conversion_instance(method, wanted, object.span) else {
                    continue;
                };
                let Role::Conversion(result) = self.tables.declarations[function].role else {
                    continue;
                };
                if self.tables.declarations[function].is_explicit {
                    continue;
                }
                let result = self.types.referent(result).unwrap_or(result);
                let cost = match wanted {
                    Some(wanted) => self.standard_cost(result, wanted, false),
                    None => self.types.scalar(result).map(|_| 0),
                };
                let Some(cost) = cost else { continue };
                let signature = self.types.signature(self.tables.functions[function].ty);
                let rank = (
                    cost,
                    signature.is_some_and(|signature| signature.is_const != object.ty.is_const),
                );
                let is_hidden = |found: FunctionId| {
                    let [found, own] =
                        [found, function].map(|function| &self.tables.declarations[function]);
                    found.name == own.name && found.class != own.class
                };
                if best.is_none_or(|(found, found_rank)| rank < found_rank && !is_hidden(found)) {
                    best = Some((function, rank));
                }
            }
            classes.extend(self.tables.classes[class].bases.iter().map(|base| base.record));
        }
        best.map(|(function, (cost, _))| (function, cost))
    }

    /// Applies an object's `explicit` conversion function for `wanted`. Anything else stays as it is.
    pub(in crate::front) fn explicitly_converted(&mut self, object: Expr, wanted: Type) -> Expr {
        let Some(class) = self.types.record(object.ty) else { return object };
        let mut functions = Vec::new();
        for part in self.subobjects(class) {
            for index in 0..self.tables.classes[part.record].methods.len() {
                let method = self.tables.classes[part.record].methods[index];
                let declaration = &self.tables.declarations[method];
                if declaration.is_explicit
                    && matches!(declaration.role, Role::Conversion(_))
                    && let Some(function) =
                        self.conversion_instance(method, Some(wanted), object.span)
                    && let Role::Conversion(result) = self.tables.declarations[function].role
                    && self.types.referent(result).unwrap_or(result).plain() == wanted.plain()
                {
                    functions.push(function);
                }
            }
            // Those of a class hide those of its bases.
            if !functions.is_empty() {
                let span = object.span;
                let callee = self.overloads(functions, Some(object), NameForm::Plain, span);
                return self.call(callee, Vec::new(), span);
            }
        }
        object
    }

    pub(in crate::front) fn converting_constructor(
        &mut self,
        argument: &Expr,
        class: RecordId,
    ) -> Option<FunctionId> {
        let mut constructors = self.tables.classes[class].constructors.clone();
        constructors.retain(|&constructor| !self.tables.declarations[constructor].is_explicit);
        let given = Given {
            allows_user_conversions: false,
            ..Given::plain(std::slice::from_ref(argument))
        };
        let candidates = self.candidates(&constructors, given, argument.span);
        self.best(&candidates).map(|(best, _)| best)
    }
}
