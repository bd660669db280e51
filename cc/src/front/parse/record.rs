//! Structs, unions and classes.

use super::declarator::Naming;
use crate::front::check::Tolerated;
use crate::front::items::{Attributes, Base, Declarator, Field, Specifiers, StorageClass};
use crate::front::scope::{Access, Entity, ScopeKind};
use crate::front::{Failed, Front, Parsed};
use crate::names::Symbol;
use crate::preprocess::LayoutOptions;
use crate::token::TokenKind;
use crate::types::{RecordId, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// `record: ("struct" | "union" | "class") [NAME] [record-body]`
    pub(super) fn record_specifier(&mut self, is_friend: bool) -> Parsed<Type> {
        let keyword = self.bump();
        while self.modifier(&mut Default::default()) {}
        let mut attributes = Attributes::default();
        self.attributes(&mut attributes)?;
        let token = self.peek();
        if self.unit.is_cplusplus
            && token.kind == TokenKind::Name
            && matches!(self.ahead(1).kind, word!("<") | word!("::"))
        {
            self.refuse_attributes(attributes);
            return self.qualified_record(keyword.kind);
        }
        let name = if token.kind == TokenKind::Name { self.bump().symbol } else { Symbol::NONE };
        let has_body = self.at(word!("{"))
            || (self.unit.is_cplusplus && self.at(word!(":")))
            || self.at_final();
        if name == Symbol::NONE && !has_body {
            return self.expected(&format!("the name of the {}", keyword.kind));
        }
        let stands_alone = self.at(word!(";"))
            && !is_friend
            && (self.unit.is_cplusplus || self.open_class().is_none());
        let span = if name == Symbol::NONE { keyword.span } else { token.span };
        let ty = self.declare_record(name, keyword.kind, span, has_body || stands_alone, has_body);
        match self.types.record(ty).filter(|_| has_body) {
            Some(class) if name != Symbol::NONE && self.postpone_class(class, keyword.kind) => {}
            Some(class) => self.attributed_record_body(class, keyword.kind, attributes)?,
            None => self.refuse_attributes(attributes),
        }
        Ok(ty)
    }

    /// After the name of a class.
    pub(super) fn at_final(&self) -> bool {
        self.unit.is_cplusplus
            && !self.is_turbo()
            && self.at_name("final")
            && matches!(self.ahead(1).kind, word!("{") | word!(":"))
    }

    /// `struct Outer::Inner`, or `struct Box<char>`, which with a body replaces that instance.
    fn qualified_record(&mut self, keyword: TokenKind) -> Parsed<Type> {
        let path = self.path(None)?;
        let Some(ty) = path.as_type() else {
            self.refuse_as_type(&path);
            return Err(Failed);
        };
        let has_body = self.at(word!("{")) || self.at(word!(":")) || self.at_final();
        let Some(class) = self.types.record(ty).filter(|_| has_body) else { return Ok(ty) };
        let own = &self.tables.classes[class];
        let scope = own.scope;
        if own.made_from.is_some() {
            let name = &self.types.records[class].full_name;
            return self.fail(
                path.span,
                format!("`{name}` has been used above, so it is too late to specialise it"),
            );
        }
        if own.instance_of.is_some() && !own.is_begun {
            self.types.records[class].span = path.span;
            let around = self.tables.new_scope(Some(self.scope), ScopeKind::Prototype);
            self.place_instance(class, around, keyword);
        } else if let Some(parent) = self.tables.scopes[scope].parent.filter(|_| !own.is_begun) {
            self.tables.scopes[scope].parent = Some(self.scope_inside(parent));
        }
        let around = self.tables.scopes[scope].parent.unwrap_or(self.scope);
        self.in_scope(around, |this| this.record_body(class, keyword)).map(|()| ty)
    }

    /// What pragmas have said, up to here. The library's types must keep the layout that its native
    /// functions expect.
    pub(super) fn layout_options(&self) -> LayoutOptions {
        if self.in_library() {
            LayoutOptions::default()
        } else {
            self.unit.source.layout_at(self.cursor.position)
        }
    }

    pub(super) fn record_body(&mut self, class: RecordId, keyword: TokenKind) -> Parsed<()> {
        self.attributed_record_body(class, keyword, Attributes::default())
    }

    /// `record-body: [":" base ("," base)*] "{" member* "}" attribute*`
    fn attributed_record_body(
        &mut self,
        class: RecordId,
        keyword: TokenKind,
        mut attributes: Attributes,
    ) -> Parsed<()> {
        if std::mem::replace(&mut self.tables.classes[class].is_begun, true) {
            let full_name = &self.types.records[class].full_name;
            let first = self.types.records[class].span;
            let span = self.previous().span;
            self.report
                .error(span, format!("`{full_name}` is defined twice"))
                .note(first, "it was first defined here");
            self.skip_until(&[word!("{")]);
            return self.skip_braces();
        }
        self.tables.classes[class].is_final = self.eat_name("final");
        let access = if keyword == word!("class") { Access::Private } else { Access::Public };
        let mut has_base = self.eat(word!(":"));
        while has_base {
            self.expanded(&[word!("{")], &mut |this, _| this.base(class, access))?;
            has_base = self.eat(word!(","));
        }
        let open = self.peek().span;
        let scope = self.tables.classes[class].scope;
        self.expect(word!("{"))?;
        self.tables.scopes[scope].access = access;
        let outer = std::mem::replace(&mut self.cursor.in_template_arguments, false);
        while !self.at(word!("}")) && !self.at_end() {
            let start = self.cursor.position;
            if self.in_scope(scope, |this| this.nested(|this| this.member(class))).is_err()
                || self.cursor.position == start
            {
                self.recover(start);
            }
        }
        self.cursor.in_template_arguments = outer;
        let options = self.layout_options();
        let end = if self.eat(word!("}")) {
            self.attributes(&mut attributes)
        } else {
            self.unclosed(open)
        };
        self.in_scope(scope, |this| this.complete_class(class, options, attributes));
        end
    }

    fn access_word(&mut self) -> Option<Access> {
        let access = match self.peek().kind {
            word!("public") => Access::Public,
            word!("protected") => Access::Protected,
            word!("private") => Access::Private,
            _ => return None,
        };
        self.bump();
        Some(access)
    }

    /// `base: ["virtual"] [access] ["virtual"] path`
    fn base(&mut self, class: RecordId, usual: Access) -> Parsed<()> {
        let is_virtual = self.eat(word!("virtual"));
        let access = self.access_word().unwrap_or(usual);
        let is_virtual = self.eat(word!("virtual")) || is_virtual;
        let start = self.cursor.position;
        let path = self.path(None)?;
        let is_dependent = self.cursor.since(start).iter().any(|token| {
            self.scope_chain().any(|(_, scope)| {
                scope.kind == ScopeKind::Template && scope.names.contains_key(&token.symbol)
            })
        });
        let ty = path.as_type().or_else(|| self.lookup_tag(path.name));
        let ty = match (ty, path.entry.as_ref().map(|entry| &entry.entity)) {
            (Some(ty), _) => ty,
            (None, Some(&Entity::Template(template))) => {
                self.refuse_bare_template(template, path.span)
            }
            _ => {
                self.refuse_as_type(&path);
                Type::ERROR
            }
        };
        match self.types.record(ty) {
            Some(record) => self.add_base(
                class,
                Base { record, is_virtual, is_dependent, access, offset: 0 },
                path.span,
            ),
            None if ty.is_error() => {}
            None => _ = self.report.error(path.span, "only a class or a struct can be a base"),
        }
        Ok(())
    }

    /// `member: access ":" | path ";" | specifiers [member-declarator ("," ...)*] ";"`
    fn member(&mut self, class: RecordId) -> Parsed<()> {
        if let Some(access) = self.access_word() {
            self.tables.scopes[self.scope].access = access;
            return self.expect(word!(":"));
        }
        if self.eat(word!(";")) {
            return Ok(());
        }
        if self.at(word!("_Static_assert")) {
            return self.static_assertion();
        }
        if self.at(word!("template")) {
            return self.template_declaration();
        }
        if self.at(word!("friend"))
            && self.ahead(1).kind == TokenKind::Name
            && self.ahead(2).kind == word!(";")
        {
            let friend = self.ahead(1);
            self.cursor.position += 3;
            if self.lookup(friend.symbol).is_none() {
                self.declare_record(friend.symbol, word!("class"), friend.span, false, false);
            }
            self.tables.classes[class].friends.push(friend.symbol);
            return Ok(());
        }
        if self.at(word!("using")) {
            return self.using();
        }
        if self.ahead(1).kind == word!("::") && self.ahead(3).kind == word!(";") {
            let path = self.path(None)?;
            self.relist_member(class, path.name, path.entry, path.span);
            return self.semicolon();
        }
        if self.function_with_auto()? {
            return Ok(());
        }
        let start = self.peek().span;
        let specifiers = self.specifiers()?;
        let is_allowed = match specifiers.storage {
            StorageClass::None => true,
            StorageClass::Static | StorageClass::Typedef => self.unit.is_cplusplus,
            _ => false,
        };
        if !is_allowed {
            self.forbid(Tolerated::Nowhere, start, "a member cannot have this storage class");
        }
        if specifiers.has_ended || self.eat(word!(";")) {
            self.declare_unnamed_member(class, &specifiers, self.previous().span);
            return Ok(());
        }
        loop {
            let declarator = self.declarator(&specifiers, Naming::Member)?;
            if self.member_declarator(class, &specifiers, declarator)? {
                return Ok(());
            }
            if !self.eat(word!(",")) {
                // Turbo C let the last member go without a `;`.
                return if self.at(word!("}")) { Ok(()) } else { self.semicolon() };
            }
        }
    }

    /// What follows a member's declarator. Returns whether it was a function's body.
    fn member_declarator(
        &mut self,
        class: RecordId,
        specifiers: &Specifiers,
        declarator: Declarator,
    ) -> Parsed<bool> {
        if specifiers.storage == StorageClass::Typedef {
            self.declare_typedef(&declarator);
        } else if self.types.is_function(declarator.ty) {
            if !self.unit.is_cplusplus {
                return self.fail(
                    declarator.span,
                    "in C a struct cannot hold a function; for C++, end the file's name in .cpp",
                );
            }
            let has_body = matches!(self.peek().kind, word!("{") | word!(":") | word!("try"));
            let is_special = self.at_default_or_delete();
            let function = self.declare_member_function(
                class,
                specifiers,
                &declarator,
                has_body || is_special,
            );
            if has_body {
                return self.function_body(function, declarator.parameters).map(|()| true);
            }
            if is_special {
                self.default_or_delete(function);
            } else if self.eat(word!("=")) {
                if self.peek().kind != TokenKind::Number {
                    return self.expected("`0`, `default` or `delete`");
                }
                let span = self.bump().span;
                if !self.tables.declarations[function].is_virtual {
                    self.report.error(span, "only a `virtual` function can be pure, with `= 0`");
                }
                self.tables.declarations[function].is_pure = true;
            }
        } else if specifiers.storage == StorageClass::Static {
            self.refuse_attributes(declarator.attributes);

            let full_name =
                format!("{}::{}", self.types.records[class].full_name, self.name(declarator.name));
            self.static_variable(full_name, specifiers, declarator)?;
        } else {
            let field = self.field(specifiers, declarator)?;
            self.add_field(class, field);
        }
        Ok(false)
    }

    /// After a field's declarator: `[":" constant] attribute* ["=" initializer]`
    fn field(&mut self, specifiers: &Specifiers, declarator: Declarator) -> Parsed<Field> {
        let Declarator { name, ty, span, mut attributes, .. } = declarator;
        if specifiers.ty.is_none() && !specifiers.is_const && name != Symbol::NONE {
            let tolerated =
                if self.unit.is_cplusplus { Tolerated::Nowhere } else { Tolerated::InTurbo };
            self.forbid(tolerated, span, format!("the member `{}` needs a type", self.name(name)));
        }
        let mut width = None;
        if self.eat(word!(":")) {
            let bits = self.integer_constant()?;
            if bits < i64::from(name != Symbol::NONE) {
                self.report.error(self.since(span), "this bit-field needs a width of 1 or more");
            }
            width = Some(bits.clamp(0, 255) as u8);
        }
        self.attributes(&mut attributes)?;
        self.refuse_attributes(Attributes { is_packed: false, alignment: None, ..attributes });
        let default = (self.at(word!("=")) || self.at_list()).then(|| self.bookmark());
        if default.is_some() {
            if !self.unit.is_cplusplus {
                return self
                    .fail(self.peek().span, "a member cannot be given a value inside its struct");
            }
            self.modern(self.peek().span, "a value for a member inside its class");
            self.skip_value();
        }
        let is_mutable = specifiers.is_mutable;
        Ok(Field { name, ty, span, width, attributes, is_mutable, default, offset: 0, bits: None })
    }

    /// After the declarator of a static member, or of an instance of a variable template.
    pub(super) fn static_variable(
        &mut self,
        full_name: String,
        specifiers: &Specifiers,
        declarator: Declarator,
    ) -> Parsed<()> {
        let read = self.initializer_rule(declarator.ty);
        self.declare_static_member(full_name, specifiers, declarator, read)
    }
}
