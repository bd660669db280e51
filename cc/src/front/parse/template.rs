//! Templates. Each is kept as tokens, and parsed again for each set of arguments.

use super::declarator::Naming;
use crate::front::items::{
    Bookmark, ClassInstance, Declarator, FunctionBody, Instance, Pattern, Template,
    TemplateParameter,
};
use crate::front::scope::{Entity, ScopeId, ScopeKind};
use crate::front::{Front, Parsed};
use crate::limits;
use crate::names::Symbol;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::FunctionId;
use crate::types::{self, RecordId, Signature, TemplateId, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// `"template" "<" (("class" | "typename") NAME | type NAME) ("," ...)* ">"`
    pub(super) fn template_parameters(&mut self) -> Parsed<Vec<TemplateParameter>> {
        self.bump();
        self.expect(word!("<"))?;
        let mut parameters = Vec::new();
        while !self.eat(word!(">")) {
            let value_type = if self.eat(word!("class")) || self.eat(word!("typename")) {
                None
            } else {
                Some(self.conversion_type()?)
            };
            let name =
                if self.peek().kind == TokenKind::Name { self.bump().symbol } else { Symbol::NONE };
            parameters.push(TemplateParameter { name, value_type });
            if self.at(word!("=")) || self.at(word!("...")) {
                self.report.lacks(self.peek().span, "default or variadic template arguments");
            }
            if !self.eat(word!(",")) && !self.at(word!(">")) {
                return self.expected("`,` or `>`");
            }
        }
        Ok(parameters)
    }

    pub(super) fn template_declaration(&mut self) -> Parsed<()> {
        let parameters = self.template_parameters()?;
        if parameters.is_empty() {
            self.modern(self.previous().span, "`template <>`");
            let is_class =
                matches!(self.peek().kind, word!("class") | word!("struct") | word!("union"));
            if is_class || self.owning_template().is_some() {
                return self.declaration(&mut Vec::new());
            }
            return self.function_specialization();
        }
        let pattern = Pattern { parameters, start: self.bookmark() };
        let name = self.ahead(1);
        let is_class =
            matches!(self.peek().kind, word!("class") | word!("struct") | word!("union"))
                && matches!(self.ahead(2).kind, word!("{") | word!(":") | word!(";"));
        if matches!(self.peek().kind, word!("class") | word!("struct") | word!("union"))
            && self.ahead(2).kind == word!("<")
            && self.is_class_head()
        {
            self.report.lacks(name.span, "partial specialisations of class templates");
        }
        let owner = self.owning_template();
        self.skip_until(&[word!("{"), word!(";")]);
        let has_body = self.at(word!("{"));
        if has_body {
            self.skip_body()?;
        }
        // Each instance reads these for itself.
        while is_class && self.eat(word!("__attribute__")) && self.eat(word!("(")) {
            self.skip_until(&[]);
            self.eat(word!(")"));
        }
        if is_class && !self.at(word!(";")) {
            self.report
                .warning(self.previous().span, "a `;` is missing after the `}` of this class");
        }
        self.eat(word!(";"));
        if is_class {
            self.declare_class_template(name.symbol, name.span, pattern, has_body);
        } else if let Some(owner) = owner {
            self.tables.templates[owner].members.push(pattern);
        } else {
            let placeholders: Vec<Type> = (0..pattern.parameters.len())
                .map(|index| self.types.intern(types::Kind::Parameter(index)))
                .collect();
            let (declarator, _) = self.function_header(&pattern, &placeholders)?;
            self.declare_function_template(&declarator, pattern, has_body);
        }
        Ok(())
    }

    /// Whether the next declaration reaches a `{` or a list of bases with no parameters before it.
    fn is_class_head(&self) -> bool {
        let mut words = self.cursor.rest().iter().map(|token| token.kind);
        words.find(|word| matches!(*word, word!("(") | word!("=") | word!(";") | word!("{")))
            == Some(word!("{"))
    }

    /// After `template <>`: a function that stands in for one instance. It is no overload.
    fn function_specialization(&mut self) -> Parsed<()> {
        let specifiers = self.specifiers()?;
        let declarator = self.declarator(&specifiers, Naming::Member)?;
        let Some(function) = self.specialized_function(&declarator) else {
            let message =
                format!("no template of `{}` suits this declaration", self.name(declarator.name));
            return self.fail(declarator.span, message);
        };
        let has_body = self.at(word!("{"));
        self.redeclare(
            function,
            &specifiers,
            &declarator,
            if has_body { FunctionBody::Present } else { FunctionBody::Absent },
        );
        if has_body {
            self.function_body(function, declarator.parameters)
        } else {
            self.semicolon()
        }
    }

    /// The class template whose member the next declaration is, as in `T Stack<T>::pop()`.
    fn owning_template(&self) -> Option<TemplateId> {
        let header = self.cursor.rest().iter().take_while(|token| {
            !matches!(token.kind, word!("(") | word!("=") | word!(";") | word!("{"))
        });
        let header: Vec<_> = header.collect();
        let close = header
            .windows(2)
            .rposition(|pair| pair[0].kind == word!(">") && pair[1].kind == word!("::"))?;
        let open = header[..close].iter().rposition(|token| token.kind == word!("<"))?;
        self.template_named(&self.lookup(header[open.checked_sub(1)?].symbol)?.entity)
    }

    fn declare_class_template(
        &mut self,
        name: Symbol,
        span: Span,
        pattern: Pattern,
        is_defined: bool,
    ) {
        let Some(Entity::Template(template)) =
            self.tables.scopes[self.scope].names.get(&name).map(|entry| entry.entity.clone())
        else {
            let template = TemplateId::push(
                &mut self.tables.templates,
                Template::new(name, pattern, is_defined),
            );
            return self.bind(self.scope, name, Entity::Template(template), span);
        };
        if is_defined {
            self.tables.templates[template].pattern = pattern;
            self.tables.templates[template].is_defined = true;
            for ClassInstance { class, .. } in self.tables.templates[template].classes.clone() {
                self.define_instance(class);
            }
        }
    }

    /// The class template that a name stands for. Inside an instance, it names that too.
    pub(super) fn template_named(&self, entity: &Entity) -> Option<TemplateId> {
        match *entity {
            Entity::Template(template) => Some(template),
            Entity::Type(ty) => {
                Some(self.tables.classes[self.types.record(ty)?].instance_of.as_ref()?.template)
            }
            _ => None,
        }
    }

    /// `"<" (type | constant) ("," ...)* ">"`
    pub(super) fn template_arguments(&mut self) -> Parsed<Vec<Type>> {
        self.expect(word!("<"))?;
        let start = self.cursor.position;
        self.cursor.half_closed = None;
        let outer = std::mem::replace(&mut self.cursor.in_template_arguments, true);
        let arguments = self.nested(|this| {
            let mut arguments = Vec::new();
            while !this.at(word!(">"))
                && !this.at(word!(">>"))
                && (arguments.is_empty() || this.eat(word!(",")))
            {
                arguments.push(if this.at_type() {
                    this.type_name()?
                } else {
                    let value = this.integer_constant()?;
                    this.types.intern(types::Kind::Value(value))
                });
            }
            Ok(arguments)
        });
        self.cursor.in_template_arguments = outer;
        let arguments = arguments?;
        if let Some(word) =
            self.cursor.since(start).iter().find(|token| token.kind == word!("volatile"))
        {
            self.report.warning(word.span, "`volatile` makes no other instance of a template here");
        }
        self.close_angle_bracket().map(|()| arguments)
    }

    /// Takes a `>`, or one half of a `>>`.
    pub(super) fn close_angle_bracket(&mut self) -> Parsed<()> {
        if !self.at(word!(">>")) {
            return self.expect(word!(">"));
        }
        self.modern(self.peek().span, "`>>` at the end of two template lists");
        if self.cursor.half_closed.take() == Some(self.cursor.position) {
            self.bump();
        } else {
            self.cursor.half_closed = Some(self.cursor.position);
        }
        Ok(())
    }

    /// The type that the template's name and the next arguments stand for.
    pub(super) fn template_id(&mut self, template: TemplateId) -> Parsed<Type> {
        let start = self.previous().span;
        let arguments = self.template_arguments()?;
        let wanted = self.tables.templates[template].pattern.parameters.len();
        if arguments.len() != wanted {
            let message = format!(
                "`{}` takes {wanted} template argument(s)",
                self.name(self.tables.templates[template].name)
            );
            return self.fail(self.since(start), message);
        }
        if arguments.iter().any(|&argument| self.is_dependent(argument)) {
            let list = self.types.intern_signature(Signature::new(Type::VOID, arguments));
            return Ok(self.types.intern(types::Kind::Dependent(template, list)));
        }
        let class = self.class_instance(template, arguments, self.since(start));
        self.define_instance(class);
        Ok(self.tables.classes[class].ty)
    }

    /// An instance of a class template of the library that the language itself uses.
    pub(in crate::front) fn library_instance(
        &mut self,
        name: &str,
        arguments: Vec<Type>,
        span: Span,
    ) -> Type {
        let name = self.symbol(name);
        let entry = self.in_scope(self.unit.library_scope, |this| this.lookup(name).cloned());
        let Some(Entity::Template(template)) = entry.map(|entry| entry.entity) else {
            self.unknown_name(name, span, crate::catalogue::Usage::Named);
            return Type::ERROR;
        };
        let class = self.class_instance(template, arguments, span);
        self.define_instance(class);
        self.tables.classes[class].ty
    }

    /// A scope in which a template's parameters stand for `arguments`.
    fn scope_for(&mut self, pattern: &Pattern, arguments: &[Type], parent: ScopeId) -> ScopeId {
        let scope = self.tables.new_scope(Some(parent), ScopeKind::Template);
        for (parameter, &argument) in pattern.parameters.iter().zip(arguments) {
            let entity = match (self.types.kind(argument), parameter.value_type) {
                (types::Kind::Value(value), ty) => Entity::Constant(value, ty.unwrap_or(Type::INT)),
                _ => Entity::Type(argument),
            };
            self.bind(
                scope,
                parameter.name,
                entity,
                self.cursor.tokens[pattern.start.position].span,
            );
        }
        scope
    }

    pub(in crate::front) fn count_instance(&mut self, span: Span) {
        self.tables.instances += 1;
        if self.tables.instances > limits::INSTANCES {
            self.report.give_up(
                span,
                format!("templates make over {} classes and functions", limits::INSTANCES),
            );
        }
    }

    /// The class for these arguments, which is incomplete if it is new.
    pub(super) fn class_instance(
        &mut self,
        template: TemplateId,
        arguments: Vec<Type>,
        span: Span,
    ) -> RecordId {
        let Template { name, pattern, classes, .. } = &self.tables.templates[template];
        if let Some(known) = classes.iter().find(|known| known.arguments == arguments) {
            return known.class;
        }
        let name = *name;
        let parent = pattern.start.scope;
        self.count_instance(span);
        let list: Vec<String> = arguments.iter().map(|&argument| self.describe(argument)).collect();
        let full_name =
            format!("{}<{}>", self.name(name), list.join(", ")).chars().take(200).collect();
        let class = self.new_class(name, full_name, span, parent, false);
        self.tables.classes[class].instance_of =
            Some(Instance { template, arguments: arguments.clone() });
        self.tables.templates[template].classes.push(ClassInstance {
            arguments,
            class,
            members_read: 0,
        });
        class
    }

    fn define_instance(&mut self, class: RecordId) {
        let Some(Instance { template, arguments }) = self.tables.classes[class].instance_of.clone()
        else {
            return;
        };
        if self.tables.classes[class].is_begun || !self.tables.templates[template].is_defined {
            return;
        }
        let pattern = self.tables.templates[template].pattern.clone();
        let scope = self.scope_for(&pattern, &arguments, pattern.start.scope);
        let name = self.tables.classes[class].name;
        let ty = self.tables.classes[class].ty;
        let keyword = self.cursor.tokens[pattern.start.position];
        self.bind(scope, name, Entity::Type(ty), keyword.span);
        self.tables.scopes[scope].tags.insert(name, ty);
        self.tables.scopes[self.tables.classes[class].scope].parent = Some(scope);
        self.tables.classes[class].is_union = keyword.kind == word!("union");
        let context = std::mem::take(&mut self.context);
        let unevaluated = std::mem::take(&mut self.unit.is_unevaluated);
        // An error has been reported, and there is nothing to skip.
        let _ = self.revisit(Bookmark { position: pattern.start.position + 2, scope }, |this| {
            this.record_body(class, keyword.kind)
        });
        self.context = context;
        self.unit.is_unevaluated = unevaluated;
    }

    /// Reads, for each instance, the members that are defined outside their class.
    pub(super) fn read_template_members(&mut self) {
        for template in (0..self.tables.templates.len() as u32).map(TemplateId) {
            let mut index = 0;
            while let Some(ClassInstance { arguments, class, members_read }) =
                self.tables.templates[template].classes.get(index).cloned()
            {
                let Some(member) =
                    self.tables.templates[template].members.get(members_read).cloned()
                else {
                    index += 1;
                    continue;
                };
                self.tables.templates[template].classes[index].members_read += 1;
                let around = self.tables.scopes[self.tables.classes[class].scope].parent;
                // An explicit specialisation for these arguments has members of its own.
                if around
                    .is_some_and(|around| self.tables.scopes[around].kind == ScopeKind::Template)
                {
                    let scope =
                        self.scope_for(&member, &arguments, self.tables.classes[class].scope);
                    let _ = self.revisit(Bookmark { scope, ..member.start }, |this| {
                        this.declaration(&mut Vec::new())
                    });
                }
            }
        }
    }

    /// A function template's declaration for these arguments, and where its body would start.
    pub(in crate::front) fn function_header(
        &mut self,
        pattern: &Pattern,
        arguments: &[Type],
    ) -> Parsed<(Declarator, Bookmark)> {
        let scope = self.scope_for(pattern, arguments, pattern.start.scope);
        self.revisit(Bookmark { scope, ..pattern.start }, |this| {
            let specifiers = this.specifiers()?;
            let declarator = this.declarator(&specifiers, Naming::Member)?;
            if !this.types.is_function(declarator.ty) {
                return this.fail(declarator.span, "only a class or a function can be a template");
            }
            Ok((declarator, this.bookmark()))
        })
    }

    /// Gives a body to a function that a template can make.
    pub(super) fn define_from_template(&mut self, function: FunctionId) {
        let Some(Instance { template, arguments }) = self.template_behind(function) else { return };
        let pattern = self.tables.templates[template].pattern.clone();
        if self.tables.templates[template].is_defined
            && let Ok((declarator, body)) = self.function_header(&pattern, &arguments)
        {
            self.tables.declarations[function].is_defined = true;
            let _ = self.revisit(body, |this| this.function_body(function, declarator.parameters));
        }
    }
}
