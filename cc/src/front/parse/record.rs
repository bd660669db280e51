//! Structs, unions and classes.

use super::declarator::Naming;
use crate::front::model::{Base, Declarator, Field, Specifiers, StorageClass};
use crate::front::scope::{Access, Entity};
use crate::front::{Front, Parsed};
use crate::lex::Kind;
use crate::names::Symbol;
use crate::types::{RecordId, Type};

impl Front<'_, '_> {
    /// `record: ("struct" | "union" | "class") [NAME] [record-body]`
    pub(super) fn record_specifier(&mut self, is_friend: bool) -> Parsed<Type> {
        let keyword = self.bump();
        while self.modifier(&mut Default::default()) {}
        let token = self.peek();
        if self.is_cplusplus && token.kind == Kind::Name && matches!(self.ahead(1).word, "<" | "::")
        {
            return self.qualified_record(keyword.word);
        }
        let name = if token.kind == Kind::Name { self.bump().symbol } else { Symbol::NONE };
        let has_body = self.at("{") || (self.is_cplusplus && self.at(":"));
        if name == Symbol::NONE && !has_body {
            return self.expected(&format!("the name of the {}", keyword.word));
        }
        let stands_alone =
            self.at(";") && !is_friend && (self.is_cplusplus || self.open_class().is_none());
        let span = if name == Symbol::NONE { keyword.span } else { token.span };
        let ty = self.declare_record(name, keyword.word, span, has_body || stands_alone, has_body);
        if let Some(class) = self.types.record(ty).filter(|_| has_body) {
            self.record_body(class, keyword.word)?;
        }
        Ok(ty)
    }

    /// `struct Outer::Inner`, or `struct Box<char>`, which with a body replaces that instance.
    fn qualified_record(&mut self, keyword: &str) -> Parsed<Type> {
        let start = self.at;
        self.skip_until(&["{", ";", "=", "("]);
        let has_body = self.at("{");
        self.at = start;
        let entity = self.lookup(self.peek().symbol).map(|entry| entry.entity.clone());
        let ty = match entity {
            Some(Entity::Template(template)) if has_body => {
                let span = self.bump().span;
                let arguments = self.template_arguments()?;
                let class = self.class_instance(template, arguments, span);
                self.classes[class].ty
            }
            _ => self.path(None)?.as_type().unwrap_or(Type::ERROR),
        };
        if let Some(class) = self.types.record(ty).filter(|_| self.at("{") || self.at(":")) {
            self.record_body(class, keyword)?;
        }
        Ok(ty)
    }

    /// `record-body: [":" base ("," base)*] "{" member* "}"`
    pub(super) fn record_body(&mut self, class: RecordId, keyword: &str) -> Parsed<()> {
        if std::mem::replace(&mut self.classes[class].is_begun, true) {
            let (title, first) = (&self.types.records[class].title, self.types.records[class].span);
            let span = self.previous().span;
            self.report
                .error(span, format!("`{title}` is defined twice"))
                .note(first, "it was first defined here");
            self.skip_until(&["{"]);
            return self.skip_braces();
        }
        let access = if keyword == "class" { Access::Private } else { Access::Public };
        if self.eat(":") {
            self.base(class, access)?;
            while self.eat(",") {
                self.base(class, access)?;
            }
        }
        let (open, scope) = (self.peek().span, self.classes[class].scope);
        self.expect("{")?;
        self.scopes[scope].access = access;
        let outer = std::mem::replace(&mut self.in_template_arguments, false);
        while !self.at("}") && !self.at_end() {
            let start = self.at;
            if self.in_scope(scope, |this| this.nested(|this| this.member(class))).is_err()
                || self.at == start
            {
                self.recover(start);
            }
        }
        self.in_template_arguments = outer;
        let packing = self
            .unit
            .packing
            .iter()
            .rfind(|&&(from, _)| from <= self.at)
            .and_then(|&(_, most)| most);
        self.in_scope(scope, |this| this.complete_class(class, packing));
        if self.eat("}") { Ok(()) } else { self.unclosed(open) }
    }

    fn access_word(&mut self) -> Option<Access> {
        let access = match self.peek().word {
            "public" => Access::Public,
            "protected" => Access::Protected,
            "private" => Access::Private,
            _ => return None,
        };
        self.bump();
        Some(access)
    }

    /// `base: ["virtual"] [access] ["virtual"] path`
    fn base(&mut self, class: RecordId, usual: Access) -> Parsed<()> {
        let (is_virtual, access) = (self.eat("virtual"), self.access_word().unwrap_or(usual));
        let is_virtual = self.eat("virtual") || is_virtual;
        let path = self.path(None)?;
        let ty = path.as_type().or_else(|| self.lookup_tag(path.name));
        let ty = ty.unwrap_or_else(|| self.unknown_type(path.name, path.span));
        match self.types.record(ty) {
            Some(record) => {
                self.add_base(class, Base { record, is_virtual, access, offset: 0 }, path.span)
            }
            None if ty.is_error() => {}
            None => _ = self.report.error(path.span, "only a class or a struct can be a base"),
        }
        Ok(())
    }

    /// `member: access ":" | path ";" | specifiers [member-declarator ("," ...)*] ";"`
    fn member(&mut self, class: RecordId) -> Parsed<()> {
        if let Some(access) = self.access_word() {
            self.scopes[self.scope].access = access;
            return self.expect(":");
        }
        if self.eat(";") {
            return Ok(());
        }
        if self.at("template") {
            return self.member_template(class);
        }
        if self.at("friend") && self.ahead(1).kind == Kind::Name && self.ahead(2).word == ";" {
            let friend = self.ahead(1);
            self.at += 3;
            if self.lookup(friend.symbol).is_none() {
                self.declare_record(friend.symbol, "class", friend.span, false, false);
            }
            self.classes[class].friends.push(friend.symbol);
            return Ok(());
        }
        if self.eat("using") || (self.ahead(1).word == "::" && self.ahead(3).word == ";") {
            let path = self.path(None)?;
            self.relist_member(class, path.name, path.entry, path.span);
            return self.semicolon();
        }
        let is_mutable = self.at("mutable");
        let specifiers = self.specifiers()?;
        if specifiers.has_ended || self.eat(";") {
            self.declare_unnamed_member(class, &specifiers, self.previous().span);
            return Ok(());
        }
        loop {
            let declarator = self.declarator(&specifiers, Naming::Member)?;
            if self.member_declarator(class, &specifiers, declarator, is_mutable)? {
                return Ok(());
            }
            if !self.eat(",") {
                // Turbo C let the last member go without a `;`.
                return if self.at("}") { Ok(()) } else { self.semicolon() };
            }
        }
    }

    /// What follows a member's declarator. Returns whether it was a function's body.
    fn member_declarator(
        &mut self,
        class: RecordId,
        specifiers: &Specifiers,
        declarator: Declarator,
        is_mutable: bool,
    ) -> Parsed<bool> {
        if specifiers.storage == StorageClass::Typedef {
            self.declare_typedef(&declarator);
        } else if self.types.is_function(declarator.ty) {
            if !self.is_cplusplus {
                return self.fail(
                    declarator.span,
                    "in C a struct cannot hold a function; for C++, end the file's name in .cpp",
                );
            }
            let has_body = self.at("{") || self.at(":");
            let function = self.declare_member_function(class, specifiers, &declarator, has_body);
            if has_body {
                return self.function_body(function, declarator.parameters).map(|()| true);
            }
            if self.eat("=") {
                if self.peek().kind != Kind::Number {
                    self.report.lacks(self.peek().span, "`= default` and `= delete`");
                }
                self.bump();
                self.declarations[function].is_pure = true;
            }
        } else if specifiers.storage == StorageClass::Static {
            let value = if self.eat("=") { Some(self.conditional()?) } else { None };
            self.declare_static_member(class, &declarator, value);
        } else {
            let width = if self.eat(":") {
                Some(self.integer_constant()?.clamp(0, 255) as u8)
            } else {
                None
            };
            let default = self.at("=").then(|| self.bookmark());
            if default.is_some() {
                if !self.is_cplusplus {
                    return self.fail(
                        self.peek().span,
                        "a member cannot be given a value inside its struct",
                    );
                }
                self.modern(self.peek().span, "a value for a member inside its class");
                self.skip_until(&[",", ";"]);
            }
            let Declarator { name, ty, span, .. } = declarator;
            self.add_field(
                class,
                Field { name, ty, span, width, is_mutable, default, offset: 0, bits: None },
            );
        }
        Ok(false)
    }

    /// Inside a class, a template is accepted only as a friend.
    fn member_template(&mut self, class: RecordId) -> Parsed<()> {
        let span = self.peek().span;
        self.template_parameters()?;
        if !self.eat("friend") {
            self.report.lacks(span, "member templates");
        }
        self.skip_until(&["(", ";"]);
        let (name, before) = (self.previous(), self.unit.tokens[self.at.saturating_sub(2)]);
        let name = match before.word {
            "operator" => self.symbol(&format!("operator{}", name.word)),
            _ => name.symbol,
        };
        self.classes[class].friends.push(name);
        self.skip_until(&[";", "{"]);
        if self.at("{") {
            self.report.lacks(span, "friend templates that are defined in a class");
        }
        self.expect(";")
    }
}
