//! The ends of a range, and the parts that structured bindings name.

use crate::front::items::{Declarator, Initializer, Specifiers};
use crate::front::scope::Entity;
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::token::Token;
use crate::tree::{Expr, NameForm, Node, Stmt};
use crate::types::{Kind, RecordId, Ref, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// A local with no name, which holds or refers to `value`.
    fn hidden_variable(&mut self, declared: Type, value: Expr, out: &mut Vec<Stmt>) -> Expr {
        let span = value.span;
        let declarator = Declarator::plain(Symbol::NONE, declared, span);
        self.given_variable(&Specifiers::default(), declarator, Initializer::Value(value), out)
    }

    /// Two new variables: at the start of a range, and past its end.
    pub(in crate::front) fn range_ends(
        &mut self,
        mut range: Expr,
        out: &mut Vec<Stmt>,
    ) -> [Expr; 2] {
        let span = range.span;
        if let Node::Braces(elements) = &mut range.node {
            let elements = std::mem::take(elements);
            range = match self.common_element(&elements) {
                Some(element) => self.listed_array(element, elements, span),
                None => self.error(span, "the values of this list must all have one type"),
            };
        }
        let forwarding = self.types.reference_to(Type::AUTO, Ref::Rvalue);
        // An array keeps its name, so that its bounds are known.
        let is_named = matches!(range.node, Node::Local(_) | Node::Global(_));
        let range = if is_named { range } else { self.hidden_variable(forwarding, range, out) };
        let ends = match self.types.kind(range.ty) {
            Kind::Array(element, Some(_)) | Kind::VariableArray(element, Some(_)) => {
                let size = self.size_expression(range.ty, span);
                let each = self.size_expression(element, span);
                let count = self.binary(word!("/"), size, each);
                let first = self.value(range);
                [first.clone(), self.binary(word!("+"), first, count)]
            }
            Kind::Record(class) => ["begin", "end"].map(|name| self.range_end(&range, class, name)),
            Kind::Error => [range.clone(), range],
            _ => {
                let error = self.refuse_range(&range);
                [error.clone(), error]
            }
        };
        ends.map(|end| self.hidden_variable(Type::AUTO, end, out))
    }

    fn range_end(&mut self, range: &Expr, class: RecordId, name: &str) -> Expr {
        let span = range.span;
        let name = self.symbol(name);
        if let Some(entry) = self.member_entry(class, name, span) {
            let callee = self.select_member(range.clone(), None, entry, name, span);
            return self.call(callee, Vec::new(), span);
        }
        let mut functions = self.operators_for(name, std::slice::from_ref(range));
        functions.retain(|&function| !self.tables.functions[function].is_library);
        if functions.is_empty() {
            return self.refuse_range(range);
        }
        let callee = self.overloads(functions, None, NameForm::Plain, span);
        self.call(callee, vec![range.clone()], span)
    }

    fn refuse_range(&mut self, range: &Expr) -> Expr {
        let text = format!(
            "this `for` needs an array or a container, but `{}` is `{}`",
            self.text(range.span),
            self.describe(range.ty)
        );
        let advice = if self.types.pointee(range.ty).is_some() {
            "a pointer, such as an array that is a parameter, does not know its length: use an index"
        } else {
            "a container has `begin()` and `end()`"
        };
        self.report.error(range.span, text).help(advice);
        Expr::error(range.span)
    }

    /// Declares a variable of type `declared` with no name, and `names` for its parts.
    pub(in crate::front) fn decompose(
        &mut self,
        specifiers: &Specifiers,
        mut declared: Type,
        names: &[Token],
        span: Span,
        out: &mut Vec<Stmt>,
        read: impl FnOnce(&mut Self) -> Parsed<Initializer>,
    ) -> Parsed<()> {
        let (initializer, locals) = self.read_ahead(specifiers, read)?;
        let initializer = match initializer {
            Initializer::Value(array)
                if self.types.element(array.ty).is_some()
                    && self.types.referent(declared).is_none() =>
            {
                declared = array.ty;
                Initializer::Value(
                    self.build(array.ty, span, |this, copy| this.copy_array(copy, array)),
                )
            }
            other => other,
        };
        let declarator = Declarator::plain(Symbol::NONE, declared, span);
        let whole = self.variable_read_ahead(specifiers, declarator, initializer, locals, out);
        let count = self.part_count(&whole);
        if count != Some(names.len()) && !whole.ty.is_error() {
            let ty = self.describe(whole.ty.plain());
            let message = match count {
                Some(count) => {
                    format!("`{ty}` has {count} parts, but these are {} names", names.len())
                }
                None => format!("`{ty}` has no parts to name"),
            };
            self.report.error(span, message);
        }
        let forwarding = self.types.reference_to(Type::AUTO, Ref::Rvalue);
        for (index, name) in names.iter().enumerate() {
            let (part, locals) = self.read_ahead(specifiers, |this| {
                let is_valid = count == Some(names.len());
                let part = if is_valid {
                    this.bound_part(whole.clone(), index)
                } else {
                    Expr::error(span)
                };
                Ok(Initializer::Value(part))
            })?;
            let declarator = Declarator::plain(name.symbol, forwarding, name.span);
            let part = self.variable_read_ahead(specifiers, declarator, part, locals, out);
            if let Node::Deref(pointer) = &part.node
                && let Node::Local(local) = pointer.node
            {
                self.context.declared_types.insert(local, part.ty);
            }
        }
        Ok(())
    }

    /// What a class of the library that is like a tuple says of its size.
    fn tuple_size(&mut self, class: RecordId, span: Span) -> Option<usize> {
        let name = self.symbol("__tuple_size");
        let size = match self.member_entry(class, name, span)?.entity {
            Entity::Variable { place, .. } => self.value(place).as_constant()?,
            Entity::Constant(size, _) => size,
            _ => return None,
        };
        usize::try_from(size).ok()
    }

    /// The class, or the base of it, that has the fields.
    fn class_with_fields(&self, class: RecordId) -> RecordId {
        match &self.tables.classes[class].bases[..] {
            [base] if self.tables.classes[class].fields.is_empty() => {
                self.class_with_fields(base.record)
            }
            _ => class,
        }
    }

    fn part_count(&mut self, whole: &Expr) -> Option<usize> {
        match self.types.kind(whole.ty) {
            Kind::Array(_, length) => Some(length? as usize),
            Kind::Record(class) => self
                .tuple_size(class, whole.span)
                .or(Some(self.tables.classes[self.class_with_fields(class)].fields.len())),
            _ => None,
        }
    }

    fn bound_part(&mut self, whole: Expr, index: usize) -> Expr {
        let span = whole.span;
        let Some(class) = self.types.record(whole.ty) else {
            return self.built_in_subscript(
                whole,
                Expr::constant(index as i64, Type::INT, span),
                span,
            );
        };
        if self.tuple_size(class, span).is_some() {
            let name = self.symbol("get");
            let functions = self.operators_for(name, std::slice::from_ref(&whole));
            let mut callee = self.overloads(functions, None, NameForm::Plain, span);
            if let Node::Overloads(overloads) = &mut callee.node {
                overloads.template_arguments =
                    vec![self.types.intern(Kind::Value(index as i64, Type::INT))];
            }
            return self.call(callee, vec![whole], span);
        }
        let name = self.tables.classes[self.class_with_fields(class)].fields[index].name;
        match self.member_entry(class, name, span) {
            Some(entry) => self.select_member(whole, None, entry, name, span),
            None => self.error(span, "a member with no name cannot be bound"),
        }
    }
}
