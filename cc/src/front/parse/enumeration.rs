//! Enums, and the integers that hold them.

use crate::front::check::Tolerated;
use crate::front::items::Attributes;
use crate::front::scope::{Entity, ScopeId, ScopeKind};
use crate::front::{Front, Parsed};
use crate::model::Model;
use crate::names::Symbol;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::types::{self, EnumTypes, Int, Type};
use crate::word::word;

/// The least and the greatest value of an enum's constants.
#[derive(Clone, Copy, Default)]
struct Range {
    least: i64,
    greatest: i64,
}

impl Range {
    fn fits(self, int: Int, model: Model) -> bool {
        let kind = int.scalar(model);
        (kind.is_signed() || self.least >= 0)
            && kind.wrap(self.least) == self.least
            && kind.wrap(self.greatest) == self.greatest
    }

    fn first_fit(self, candidates: &[Int], model: Model) -> Int {
        candidates.iter().copied().find(|&int| self.fits(int, model)).unwrap_or(Int::LongLong)
    }
}

impl Front<'_, '_> {
    /// `enum: "enum" [NAME] ["{" enumerator ("," enumerator)* [","] "}"]`
    pub(super) fn enum_specifier(&mut self) -> Parsed<Type> {
        let start = self.bump().span;
        let is_scoped =
            self.unit.is_cplusplus && (self.eat(word!("class")) || self.eat(word!("struct")));
        if self.unit.is_cplusplus && self.ahead(1).kind == word!("::") {
            let ty = self.path(None)?.as_type().unwrap_or(Type::INT);
            if self.at(word!("{")) {
                self.report.lacks(start, "enums that are defined outside their class");
            }
            return Ok(ty);
        }
        let mut attributes = Attributes::default();
        self.attributes(&mut attributes)?;
        let name =
            if self.peek().kind == TokenKind::Name { self.bump().symbol } else { Symbol::NONE };
        let scope = if self.unit.is_cplusplus { self.scope } else { self.outer_scope() };
        let span = self.since(start);
        let fixed = self.underlying_type()?.or(is_scoped.then_some(Int::Int));
        let ty = self.declare_enum(scope, name, span);
        if let Some(stored) = fixed {
            self.modern(span, "the enums of C++11");
            let promoted = if stored < Int::Int { Int::Int } else { stored };
            self.types.enums.insert(ty, EnumTypes { stored, promoted });
            if self.eat(word!("{")) {
                let mut home = scope;
                if is_scoped {
                    home = self.tables.new_scope(Some(scope), ScopeKind::Block);
                    self.tables.enum_scopes.insert(ty, home);
                }
                // Until the `}`, its constants are numbers.
                self.types.scoped_enums.remove(&ty);
                self.in_scope(home, |this| this.enumerators(home, ty))?;
                self.types.enums.insert(ty, EnumTypes { stored, promoted });
            } else {
                self.tables.opaque_enums.push(ty);
            }
            if is_scoped {
                self.types.scoped_enums.insert(ty);
            }
        } else if self.eat(word!("{")) {
            let is_short = self.layout_options().has_short_enums && self.model.is_16_bit();
            let range = self.enumerators(scope, ty)?;
            self.attributes(&mut attributes)?;
            let is_packed = std::mem::take(&mut attributes.is_packed);
            let mut held = self.enum_types(range);
            if is_short || is_packed {
                let narrow = [Int::UChar, Int::SChar, Int::UShort, Int::Short, held.stored];
                held.stored = range.first_fit(&narrow, self.model);
                if held.stored < Int::Int {
                    held.promoted = Int::Int;
                }
            }
            self.types.enums.insert(ty, held);
        }
        self.refuse_attributes(attributes);
        Ok(ty)
    }

    /// `[":" type]`, unless that is the width of a bit-field
    fn underlying_type(&mut self) -> Parsed<Option<Int>> {
        if !self.unit.is_cplusplus || !self.eat(word!(":")) {
            return Ok(None);
        }
        if !self.at_type() && !self.at_path() {
            self.cursor.position -= 1;
            return Ok(None);
        }
        let start = self.peek().span;
        let ty = self.nested(Self::conversion_type)?;
        match self.types.kind(ty) {
            types::Kind::Int(int) => Ok(Some(int)),
            types::Kind::Error => Ok(Some(Int::Int)),
            _ => self.fail(self.since(start), "an enum is held in a whole-number type"),
        }
    }

    fn declare_enum(&mut self, scope: ScopeId, name: Symbol, span: Span) -> Type {
        let has_body = self.at(word!("{"));
        let known = if has_body {
            self.tables.scopes[scope].tags.get(&name).copied()
        } else {
            self.lookup_tag(name)
        };
        if let Some(known) = known {
            self.check_tag(known, word!("enum"), span);
            if !has_body {
                return known;
            }
            if self.types.enums.contains_key(&known) && !self.tables.opaque_enums.contains(&known) {
                self.report.error(span, format!("`enum {}` is defined twice", self.name(name)));
            } else if self.types.is_integer(known) {
                return known;
            }
        }
        let ty = self.types.intern(types::Kind::Enum(name, self.tables.bindings));
        self.tables.bindings += 1;
        let key = self.tag_key(scope, name, span);
        self.types.set_key(ty, key);
        self.tables.enum_scopes.insert(ty, scope);
        self.bind_tag(scope, name, ty, span);
        ty
    }

    /// After the `{`. `enumerator: NAME ["=" constant]`
    fn enumerators(&mut self, scope: ScopeId, ty: Type) -> Parsed<Range> {
        if self.at(word!("}")) && !self.unit.is_cplusplus {
            self.forbid(Tolerated::Nowhere, self.peek().span, "an enum needs a constant or more");
        }
        let mut range = Range::default();
        let mut value = 0;
        while !self.at(word!("}")) {
            let constant = self.expect_name("the name of a constant")?;
            if self.eat(word!("=")) {
                value = self.integer_constant()?;
            }
            if self.model.is_16_bit() {
                value = Int::Int.scalar(self.model).wrap(value);
            }
            range = Range { least: range.least.min(value), greatest: range.greatest.max(value) };
            self.types.enums.insert(ty, self.enum_types(range));
            self.declare_enumerator(scope, constant, value, ty);
            value = value.wrapping_add(1);
            if !self.eat(word!(",")) {
                break;
            }
        }
        self.expect(word!("}")).map(|()| range)
    }

    fn declare_enumerator(&mut self, scope: ScopeId, name: Token, value: i64, ty: Type) {
        let is_int = !self.unit.is_cplusplus && Int::Int.scalar(self.model).wrap(value) == value;
        let entity = Entity::Constant(value, if is_int { Type::INT } else { ty });
        self.bind_new(scope, name.symbol, entity, name.span);
        if self.workspace.for_stepping {
            self.types.enumerators.entry(ty).or_default().push((value, name.symbol));
        }
        if matches!(self.tables.scopes[scope].kind, ScopeKind::Class(_)) {
            self.let_linger(scope, name.symbol);
        }
    }

    /// gcc stores an enum with no negative constant as unsigned, which shows in a bit-field. Only
    /// its C also computes with it so; Turbo C and Visual C++ use `int`.
    fn enum_types(&self, range: Range) -> EnumTypes {
        if self.model.is_16_bit() {
            return EnumTypes { stored: Int::Int, promoted: Int::Int };
        }
        let stored = range.first_fit(&[Int::UInt, Int::Int, Int::ULong, Int::Long], self.model);
        let promoted = if self.model == Model::Unix && !self.unit.is_cplusplus {
            stored
        } else {
            range.first_fit(&[Int::Int, Int::UInt, Int::Long], self.model)
        };
        EnumTypes { stored, promoted }
    }
}
