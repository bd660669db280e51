//! Declarations that start with `template`.

use crate::front::items::Bookmark;
use crate::front::parse::name::Reading;
use crate::front::scope::{Entity, ScopeId};
use crate::front::templates::{Heading, OuterMember, Specialization, Template, TemplateKind};
use crate::front::{Failed, Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::types::{Kind, TemplateId, Type, key_of};
use crate::word::word;

/// What a look at the tokens of a declaration shows.
pub(super) struct Outline {
    /// The index of the path that it declares.
    name_at: usize,
    /// The token after that path, and its index.
    pub(super) end: usize,
    next: TokenKind,
    is_friend: bool,
    is_class: bool,
    /// The path has a part such as `Stack<T>::`.
    is_in_instance: bool,
    /// The path ends in template arguments.
    has_arguments: bool,
}

fn is_class_key(word: TokenKind) -> bool {
    matches!(word, word!("class") | word!("struct") | word!("union"))
}

impl Front<'_, '_> {
    pub(in crate::front::parse) fn template_declaration(&mut self) -> Parsed<()> {
        if self.ahead(1).kind != word!("<") {
            return self.explicit_instantiation();
        }
        let (mut heading, scope) = self.template_heading()?;
        if self.at(word!("using")) {
            return self.alias_template(heading);
        }
        if self.at_name("concept") || self.at_name("requires") {
            self.report.lacks(self.peek().span, "the concepts of C++20");
            return Err(Failed);
        }
        let outline = self.in_scope(scope, Self::outline);
        if outline.is_friend {
            return self.friend_template(heading, scope, &outline);
        }
        if heading.parameters.is_empty() {
            self.modern(self.previous().span, "`template <>`");
            return match outline.next {
                _ if self.at(word!("template")) => self.nested(Self::template_declaration),
                _ if outline.is_class => self.declaration(&mut Vec::new()),
                word!("(") => self.function_specialization(),
                _ if outline.has_arguments => self.specialization(heading, scope, &outline),
                _ => self.declaration(&mut Vec::new()),
            };
        }
        if outline.is_in_instance && self.outer_member(&heading, scope, &outline)? {
            return self.skip_declaration(outline.is_class).map(|_| ());
        }
        match outline.next {
            word!("(") if self.at_guide() => self.written_guide(heading, scope),
            word!("(") => {
                self.invent_parameters(&mut heading, scope, outline.end);
                self.function_template(heading, scope)
            }
            _ if outline.has_arguments => self.specialization(heading, scope, &outline),
            _ => self.primary_template(heading, scope, &outline),
        }
    }

    pub(super) fn outline(&mut self) -> Outline {
        let mut index = self.cursor.position;
        while self.kind_at(index) == word!("template") && self.kind_at(index + 1) == word!("<") {
            index = self.after_arguments(index + 1).max(index + 2);
        }
        let is_friend = self.kind_at(index) == word!("friend");
        let has_key = is_class_key(self.kind_at(index + usize::from(is_friend)));
        let mut outline = Outline {
            name_at: index,
            end: index,
            next: TokenKind::End,
            is_friend,
            is_class: false,
            is_in_instance: false,
            has_arguments: false,
        };
        let mut paths = 0;
        loop {
            outline.next = self.kind_at(index);
            let after = self.kind_at(index + 1);
            let is_final = paths == 1 && has_key && matches!(after, word!("{") | word!(":"));
            index = match outline.next {
                TokenKind::Name if is_final => index + 1,
                TokenKind::Name | word!("::") | word!("~") | word!("operator") => {
                    paths += 1;
                    self.outline_path(index, &mut outline)
                }
                word!("decltype") | word!("typeof") | word!("__attribute__") => {
                    self.after_brackets(index + 1)
                }
                word!("(") if matches!(after, word!("*") | word!("&")) => index + 1,
                word!("(") | word!("=") | word!(";") | word!("{") | word!("[") | word!(":") => {
                    break;
                }
                word!("}") | TokenKind::End => break,
                _ => index + 1,
            };
        }
        outline.end = index;
        outline.is_class = has_key && paths == 1;
        outline
    }

    /// Notes the path at `index`, and gives the index after it.
    fn outline_path(&mut self, mut index: usize, outline: &mut Outline) -> usize {
        outline.name_at = index;
        outline.is_in_instance = false;
        outline.has_arguments = false;
        loop {
            match self.kind_at(index) {
                word!("::") => {
                    outline.is_in_instance |= std::mem::take(&mut outline.has_arguments);
                    index += 1;
                }
                word!("~") | word!("template") => index += 1,
                word!("operator") => {
                    let parameters = (index + 2..).find(|&own| {
                        matches!(self.kind_at(own), word!("(") | word!(";") | TokenKind::End)
                    });
                    return parameters.unwrap_or(index + 1);
                }
                TokenKind::Name => {
                    index += 1;
                    if self.kind_at(index) == word!("<") {
                        outline.has_arguments = true;
                        index = self.after_arguments(index);
                    }
                    if self.kind_at(index) != word!("::") {
                        return index;
                    }
                }
                _ => return index,
            }
        }
    }

    /// Skips the rest of a declaration, and returns whether it has a body.
    pub(super) fn skip_declaration(&mut self, is_class: bool) -> Parsed<bool> {
        let end = self.scan(self.cursor.position, &[word!("{"), word!("=")]);
        self.skip_to(end);
        if !self.at(word!("{")) {
            self.skip_until(&[word!(";")]);
            return self.semicolon().map(|()| false);
        }
        self.skip_body()?;
        // Each instance reads these for itself.
        while is_class && self.eat(word!("__attribute__")) {
            self.cursor.position = self.after_brackets(self.cursor.position);
        }
        if !self.eat(word!(";")) && is_class {
            self.report
                .warning(self.previous().span, "a `;` is missing after the `}` of this class");
        }
        Ok(true)
    }

    pub(super) fn new_template(
        &mut self,
        name: Symbol,
        span: Span,
        kind: TemplateKind,
        heading: Heading,
    ) -> TemplateId {
        self.unit.template_names.insert(name);
        let key = key_of((self.tables.scopes[self.scope].key, name, self.in_library()));
        let template = Template {
            name,
            span,
            kind,
            heading,
            definition: None,
            function_type: Type::ERROR,
            key,
            specializations: Vec::new(),
            members: Vec::new(),
            guides: Vec::new(),
            instances: Default::default(),
            functions: Default::default(),
        };
        TemplateId::push(&mut self.tables.templates, template)
    }

    /// `"using" NAME "=" type ";"`
    fn alias_template(&mut self, heading: Heading) -> Parsed<()> {
        self.bump();
        let Token { symbol: name, span, .. } = self.expect_name("a name")?;
        self.expect(word!("="))?;
        self.skip_until(&[word!(";")]);
        let template = self.new_template(name, span, TemplateKind::Alias, heading);
        // Like a `typedef`, it may be repeated.
        self.bind(self.scope, name, Entity::Template(template), span);
        self.semicolon()
    }

    /// A class or a variable, for any arguments.
    fn primary_template(
        &mut self,
        heading: Heading,
        scope: ScopeId,
        outline: &Outline,
    ) -> Parsed<()> {
        if self.kind_at(outline.name_at) != TokenKind::Name {
            return self.expected("a class or a function");
        }
        let Token { symbol: name, span, .. } = self.cursor.tokens[outline.name_at];
        let kind = if outline.is_class { TemplateKind::Class } else { TemplateKind::Variable };
        let known = if self.kind_at(outline.name_at + 1) == word!("::") {
            Some(self.specialized_template(scope, outline)?.0)
        } else {
            let own = self.tables.scopes[self.scope].names.get(&name);
            own.and_then(|entry| self.template_named(entry))
        };
        let template = known.unwrap_or_else(|| {
            let template = self.new_template(name, span, kind, heading.clone());
            self.bind_new(self.scope, name, Entity::Template(template), span);
            template
        });
        let is_defined = self.in_scope(scope, |this| this.skip_declaration(outline.is_class))?
            || !outline.is_class;
        let own = &mut self.tables.templates[template];
        let first = own.span;
        if own.kind != kind || own.heading.parameters.len() != heading.parameters.len() {
            let message = format!("`{}` was declared with other parameters", self.name(name));
            self.report.error(span, message).note(first, "this is that declaration");
            return Ok(());
        }
        if heading.parameters.iter().any(|parameter| parameter.default.is_some()) {
            own.heading = heading.clone();
        }
        if is_defined && own.definition.replace(heading).is_some() {
            let message = format!("`{}` is defined twice", self.name(name));
            self.report.error(span, message).note(first, "it was first defined here");
        }
        Ok(())
    }

    /// The template that a declaration names, and the index of the token after that name.
    fn specialized_template(
        &mut self,
        scope: ScopeId,
        outline: &Outline,
    ) -> Parsed<(TemplateId, usize)> {
        self.revisit(Bookmark { position: outline.name_at, scope }, |this| {
            let path = this.read_path(Reading::Template)?;
            let Some(template) = path.entry.as_ref().and_then(|entry| this.template_named(entry))
            else {
                this.want(path.name, path.span, crate::catalogue::Usage::Named);
                let name = this.name(path.name);
                let message =
                    format!("there is no template `{name}` yet: leave out the `<...>` here");
                return this.fail(path.span, message);
            };
            Ok((template, this.cursor.position))
        })
    }

    /// A class or a variable, for the arguments that follow its name.
    fn specialization(
        &mut self,
        heading: Heading,
        scope: ScopeId,
        outline: &Outline,
    ) -> Parsed<()> {
        let (template, arguments_at) = self.specialized_template(scope, outline)?;
        let pattern =
            self.in_pattern(scope, |this| this.specialized_arguments(template, arguments_at))?;
        let is_defined = self.in_scope(scope, |this| this.skip_declaration(outline.is_class))?
            || !outline.is_class;
        let all = &mut self.tables.templates[template].specializations;
        all.retain(|other| other.is_defined || other.pattern != pattern);
        if is_defined || all.iter().all(|other| other.pattern != pattern) {
            all.push(Specialization { heading, pattern, arguments_at, is_defined });
        }
        Ok(())
    }

    /// The arguments at `position`, with the defaults that follow them.
    pub(super) fn specialized_arguments(
        &mut self,
        template: TemplateId,
        position: usize,
    ) -> Parsed<Vec<Type>> {
        let span = self.cursor.tokens[position].span;
        let written =
            self.revisit(Bookmark { position, scope: self.scope }, Self::template_arguments)?;
        let heading = self.tables.templates[template].heading.clone();
        if written.iter().any(|&argument| self.types.repeated(argument).is_some()) {
            return Ok(written);
        }
        let Some(found) = self.distribute(&heading.parameters, &written) else {
            return self.fail(span, "the template does not take so many arguments");
        };
        let (_, arguments) = self.complete_arguments(&heading, &found, span)?;
        Ok(self.types.spread(&arguments))
    }

    /// Takes note of a declaration such as `T Stack<T>::pop()`. False if it is not one.
    fn outer_member(
        &mut self,
        heading: &Heading,
        scope: ScopeId,
        outline: &Outline,
    ) -> Parsed<bool> {
        let mark = Bookmark { position: outline.name_at, scope };
        let path = self.in_pattern(scope, |this| {
            this.revisit(mark, |this| this.read_path(Reading::Template))
        })?;
        let Some(Kind::Dependent(head, list)) = path.dependent.map(|owner| self.types.kind(owner))
        else {
            return Ok(false);
        };
        let Kind::Template(template, _) = self.types.kind(head) else { return Ok(false) };
        let pattern = self.types.list(list).to_vec();
        let member = OuterMember { heading: heading.clone(), pattern, is_class: outline.is_class };
        self.tables.templates[template].members.push(member);
        Ok(true)
    }

    /// Friends are matched by name alone.
    fn friend_template(
        &mut self,
        heading: Heading,
        scope: ScopeId,
        outline: &Outline,
    ) -> Parsed<()> {
        let Some(class) = self.open_class() else {
            return self.fail(self.peek().span, "a `friend` can only be declared in a class");
        };
        if outline.next == word!("(") {
            return self.function_template(heading, scope);
        }
        let mark = Bookmark { position: outline.name_at, scope };
        let name = self.revisit(mark, |this| this.read_path(Reading::Template))?.name;
        self.tables.classes[class].friends.push(name);
        self.skip_declaration(false).map(|_| ())
    }

    /// `"template" declaration`, which has everything that it names defined for other units.
    fn explicit_instantiation(&mut self) -> Parsed<()> {
        let start = self.bump().span;
        self.modern(start, "`template` with no parameters");
        let outline = self.outline();
        if outline.is_class {
            self.bump();
            let path = self.path(None)?;
            match path.as_type().and_then(|ty| self.types.record(ty)) {
                Some(class) => self.need_all_members(class, path.span),
                None => self.refuse_as_type(&path),
            }
        } else if outline.next == word!("(") {
            let (function, _, declarator) = self.named_instance()?;
            self.mark_used(function, declarator.span);
        } else {
            return self.expected("`<`");
        }
        self.semicolon()
    }
}
