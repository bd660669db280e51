//! Names with their qualifiers, such as `Stack<int>::push` or `operator+`.

use crate::catalogue::Usage;
use crate::front::items::Role;
use crate::front::scope::{Entity, Entry};
use crate::front::{Failed, Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::token::TokenKind;
use crate::types::{self, RecordId, Type};
use crate::word::word;

pub(super) struct Path {
    pub(super) class: Option<RecordId>,
    pub(super) name: Symbol,
    pub(super) span: Span,
    pub(super) role: Role,
    pub(super) entry: Option<Entry>,
}

impl Path {
    pub(super) fn as_type(&self) -> Option<Type> {
        match self.entry {
            Some(Entry { entity: Entity::Type(ty), .. }) if self.role == Role::Plain => Some(ty),
            _ => None,
        }
    }
}

impl Front<'_, '_> {
    pub(super) fn at_path(&self) -> bool {
        self.peek().kind == TokenKind::Name
            || self.at(word!("operator"))
            || (self.at(word!("::")) && self.unit.is_cplusplus)
    }

    /// `path: ["::"] (class-name "::")* last-name`
    ///
    /// `within` is the class of the object that it is a member of. It stops before a `::*`.
    pub(super) fn path(&mut self, within: Option<RecordId>) -> Parsed<Path> {
        let start = self.peek().span;
        let mut scope = if self.eat(word!("::")) { self.top_scope() } else { self.scope };
        let mut class = None;
        loop {
            let (name, role) = self.last_name(class.or(within))?;
            let qualifies = |this: &Self| {
                this.unit.is_cplusplus && this.at(word!("::")) && this.ahead(1).kind != word!("*")
            };
            let member = class.or(within).and_then(|class| self.member_entry(class, name, start));
            let mut entry = match member {
                None if class.is_none() && (within.is_none() || self.at(word!("::"))) => {
                    self.in_scope(scope, |this| this.lookup(name).cloned())
                }
                _ => member,
            };
            if let Some(entry) = entry.as_mut().filter(|_| self.at(word!("<")))
                && let Some(template) = self.template_named(&entry.entity)
            {
                entry.entity = Entity::Type(self.template_id(template)?);
            }
            let is_own = class.is_some_and(|class| self.tables.classes[class].name == name);
            let role = if is_own && role == Role::Plain && !self.at(word!("::")) {
                Role::Constructor
            } else {
                role
            };
            let path = Path { class, name, span: self.since(start), role, entry };
            if !qualifies(self) {
                return Ok(path);
            }
            self.bump();
            match path.as_type().or_else(|| self.lookup_tag(name)).map(|ty| self.types.kind(ty)) {
                Some(types::Kind::Record(id)) => class = Some(id),
                Some(types::Kind::Enum(..)) => {
                    self.modern(path.span, "an enum's name before `::`");
                    if let Some(&own) =
                        path.as_type().and_then(|ty| self.tables.enum_scopes.get(&ty.plain()))
                    {
                        scope = own;
                        class = None;
                    }
                }
                None if self.name(name) == "std" => {
                    self.modern(path.span, "`std::`");
                    scope = self.unit.library_scope;
                }
                Some(types::Kind::Error) => return Err(Failed),
                _ if path.entry.is_none() => {
                    self.unknown_name(name, path.span, Usage::Named);
                    return Err(Failed);
                }
                _ => return self.fail(path.span, format!("`{}` is not a class", self.name(name))),
            }
        }
    }

    /// `last-name: NAME | "~" NAME | "operator" (operator | type)`
    fn last_name(&mut self, class: Option<RecordId>) -> Parsed<(Symbol, Role)> {
        if self.unit.is_cplusplus && self.eat(word!("~")) {
            let name = self.expect_name("the name of the class")?;
            if let Some(class) = class
                .or(self.open_class())
                .filter(|&class| self.tables.classes[class].name != name.symbol)
            {
                let message = format!(
                    "the destructor must be called `~{}`",
                    self.name(self.tables.classes[class].name)
                );
                self.report.error(name.span, message);
            }
            return Ok((self.symbol("~"), Role::Destructor));
        }
        if !self.eat(word!("operator")) {
            return Ok((self.expect_name("a name")?.symbol, Role::Plain));
        }
        if self.peek().kind == TokenKind::Text {
            let quotes = self.bump().span;
            self.modern(quotes, "operators for literals");
            let suffix = self.expect_name("the suffix of the literals")?.symbol;
            return Ok((self.symbol(&format!("operator\"\"{}", self.name(suffix))), Role::Plain));
        }
        let word = self.peek().kind;
        let is_symbol = word.is_word()
            && !word.is_keyword()
            && !matches!(word, word!(";") | word!("{") | word!("}") | word!(":") | word!("::"));
        if !is_symbol && word != word!("new") && word != word!("delete") {
            let ty = self.conversion_type()?;
            let name = format!("operator {}", self.describe(ty));
            return Ok((self.symbol(&name), Role::Conversion(ty)));
        }
        self.bump();
        let rest = match word {
            word!("(") => self.expect(word!(")")).map(|()| ")")?,
            word!("[") => self.expect(word!("]")).map(|()| "]")?,
            word!("new") | word!("delete") if self.eat(word!("[")) => {
                self.expect(word!("]")).map(|()| "[]")?
            }
            _ => "",
        };
        let space = if is_symbol { "" } else { " " };
        Ok((self.symbol(&format!("operator{space}{word}{rest}")), Role::Plain))
    }

    /// The type that the next path names, and how many tokens that takes.
    pub(super) fn peek_type_name(&mut self) -> Option<(Type, usize)> {
        if !self.at_path()
            || self.at(word!("operator"))
            || matches!(self.ahead(1).kind, word!("new") | word!("delete"))
        {
            return None;
        }
        let is_qualified = self.at(word!("::"))
            || (self.unit.is_cplusplus && matches!(self.ahead(1).kind, word!("::") | word!("<")));
        if !is_qualified {
            return match self.lookup(self.peek().symbol)?.entity {
                Entity::Type(ty) => Some((ty, 1)),
                _ => None,
            };
        }
        let start = self.cursor.position;
        let path = self.path(None).ok().filter(|_| !self.at(word!("::")));
        let length = std::mem::replace(&mut self.cursor.position, start) - start;
        Some((path?.as_type()?, length))
    }
}
