//! Questions about types that `<type_traits>` cannot answer in C++ itself, such as `__is_class(T)`.

use crate::front::items::Class;
use crate::front::{Front, Parsed};
use crate::tree::Expr;
use crate::types::{Kind, Type};
use crate::word::word;

const TRAITS: [&str; 13] = [
    "__is_integral",
    "__is_floating_point",
    "__is_signed",
    "__is_class",
    "__is_union",
    "__is_enum",
    "__is_empty",
    "__is_polymorphic",
    "__is_abstract",
    "__is_trivially_copyable",
    "__has_trivial_destructor",
    "__is_base_of",
    "__enum_as_integer",
];

impl Front<'_, '_> {
    pub(in crate::front::parse) fn at_trait(&self) -> bool {
        let name = self.name(self.peek().symbol);
        name.starts_with("__") && self.ahead(1).kind == word!("(") && TRAITS.contains(&name)
    }

    /// `NAME "(" type ["," type] ")"`
    pub(in crate::front::parse) fn type_trait(&mut self) -> Parsed<Expr> {
        let token = self.bump();
        let name = self.name(token.symbol).to_owned();
        self.bump();
        let (first, last) = self.enclosed(word!(")"), |this| {
            let first = this.nested(Self::required_type_name)?;
            let last =
                if this.eat(word!(",")) { this.nested(Self::required_type_name)? } else { first };
            Ok((first, last))
        })?;
        let span = self.since(token.span);
        if name == "__enum_as_integer" {
            return Ok(Expr::constant(0, Type::int(self.types.enum_types(first).stored), span));
        }
        let kind = self.types.kind(first);
        let holds = match &*name {
            "__is_integral" => matches!(kind, Kind::Int(_)),
            "__is_floating_point" => matches!(kind, Kind::Float(_)),
            "__is_signed" => match kind {
                Kind::Int(int) => int.scalar(self.model).is_signed(),
                _ => matches!(kind, Kind::Float(_)),
            },
            "__is_enum" => matches!(kind, Kind::Enum(..)),
            "__is_class" => self.class_of(first).is_some_and(|class| !class.is_union),
            "__is_union" => self.class_of(first).is_some_and(|class| class.is_union),
            _ => self.asks_of_members(&name, first, last),
        };
        Ok(Expr::constant(holds.into(), Type::BOOL, span))
    }

    fn class_of(&self, ty: Type) -> Option<&Class> {
        Some(&self.tables.classes[self.types.record(ty)?])
    }

    fn asks_of_members(&mut self, name: &str, first: Type, last: Type) -> bool {
        let element = self.types.innermost(last);
        if let Some(class) = self.types.record(element) {
            self.define_class(class);
        }
        match name {
            "__is_empty" => self.class_of(first).is_some_and(|class| class.own_size == 0),
            "__is_polymorphic" => {
                self.class_of(first).is_some_and(|class| self.has_virtuals(class))
            }
            "__is_abstract" => {
                self.class_of(first).is_some_and(|own| own.missing_override.is_some())
            }
            "__has_trivial_destructor" => !self.has_destructor(first),
            "__is_base_of" => {
                let classes = self.types.record(first).zip(self.types.record(last));
                classes.is_some_and(|(base, derived)| self.tables.derives_from(derived, base))
            }
            _ => {
                let is_plain = |class: &Class| class.copies_plainly && class.assigns_plainly;
                self.class_of(element).is_none_or(is_plain)
                    && !self.has_destructor(first)
                    && self.types.referent(first).is_none()
            }
        }
    }

    fn has_virtuals(&self, class: &Class) -> bool {
        class.methods.iter().any(|&method| self.tables.declarations[method].is_virtual)
            || class.bases.iter().any(|base| self.has_virtuals(&self.tables.classes[base.record]))
    }
}
