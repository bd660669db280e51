//! The arguments after the name of a template, and what the two stand for together.

use crate::front::items::Bookmark;
use crate::front::origin::Subject;
use crate::front::parse::declarator::Naming;
use crate::front::scope::{Entity, Entry, ScopeId};
use crate::front::templates::{Heading, Target, TemplateKind, TemplateParameter};
use crate::front::{Failed, Front, Parsed};
use crate::limits;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Node};
use crate::types::{Kind, RecordId, TemplateId, Type, key_of};
use crate::word::word;

const ARGUMENT_ENDS: [TokenKind; 3] = [word!(","), word!(">"), word!("...")];

impl Front<'_, '_> {
    pub(in crate::front) fn template_of(&self, class: RecordId) -> Option<TemplateId> {
        Some(self.tables.classes[class].instance_of.as_ref()?.template)
    }

    /// The template that a name stands for, unless it is a function's. Inside an instance, its own
    /// name is that of the template too.
    pub(in crate::front::parse) fn template_named(&self, entry: &Entry) -> Option<TemplateId> {
        match entry.entity {
            Entity::Template(template) => Some(template),
            Entity::Type(ty) => self.template_of(self.types.record(ty)?),
            _ => None,
        }
    }

    pub(in crate::front) fn template_as_argument(&mut self, template: TemplateId) -> Type {
        let own = &self.tables.templates[template];
        let key = own.key;
        let ty = self.types.intern(Kind::Template(template, own.name));
        self.types.set_key(ty, key);
        ty
    }

    /// `"<" [argument ["..."] ("," argument ["..."])*] ">"`
    pub(in crate::front::parse) fn template_arguments(&mut self) -> Parsed<Vec<Type>> {
        self.expect(word!("<"))?;
        let start = self.cursor.position;
        self.cursor.half_closed = None;
        let outer = std::mem::replace(&mut self.cursor.in_template_arguments, true);
        let mut arguments = Vec::new();
        let read = self.nested(|this| {
            let mut has_more = !this.at(word!(">")) && !this.at(word!(">>"));
            while has_more {
                this.expanded(&[word!(">")], &mut |this, is_open| {
                    let own = this.template_argument()?;
                    arguments.push(if is_open {
                        this.types.intern(Kind::Expansion(own))
                    } else {
                        own
                    });
                    Ok(())
                })?;
                has_more = this.eat(word!(","));
            }
            Ok(())
        });
        self.cursor.in_template_arguments = outer;
        read?;
        if self.unit.source.has_volatile
            && let Some(word) =
                self.cursor.since(start).iter().find(|token| token.kind == word!("volatile"))
        {
            self.report.warning(word.span, "`volatile` makes no other instance of a template here");
        }
        self.close_angle_bracket().map(|()| arguments)
    }

    /// `argument: type | constant | template-name`
    pub(super) fn template_argument(&mut self) -> Parsed<Type> {
        // In a pattern, `T::size` looks like a type, and may be the start of a value.
        let peeked = self.peek_type_name();
        let is_unsure =
            peeked.is_some_and(|(ty, _)| matches!(self.types.kind(ty), Kind::Opaque(_)));
        let is_object = peeked.is_some_and(|(_, length)| self.ahead(length).kind == word!("{"));
        let is_type = self.at_type() && !is_object;
        if (is_unsure || !is_type)
            && let Some(value) = self.dependent_value(&ARGUMENT_ENDS)
        {
            return Ok(value);
        }
        if is_type {
            return self.type_name();
        }
        let value = self.conditional()?;
        Ok(self.constant_argument(value))
    }

    fn constant_argument(&mut self, value: Expr) -> Type {
        let value = self.scalar_value(value, None);
        let ty = value.ty.plain();
        if ty.is_error() {
            return ty;
        }
        if let Some(target) =
            Target::of(&value, matches!(self.types.kind(ty), Kind::MemberPointer(..)))
        {
            let known = self.tables.targets.iter().position(|(own, _)| *own == target);
            let index = known.unwrap_or(self.tables.targets.len());
            self.tables.targets.extend(known.is_none().then_some((target, value)));
            return self.types.intern(Kind::Value(index as i64 + 1, ty));
        }
        let value = self.folded(value);
        let is_allowed = |&number: &i64| {
            !self.types.is_float(ty) && (number == 0 || self.types.pointee(ty).is_none())
        };
        let Some(number) = value.as_constant().filter(is_allowed) else {
            let message = "the argument of a template must be a type or a whole-number constant";
            self.refuse_as_constant(&value, message);
            return Type::ERROR;
        };
        self.types.intern(Kind::Value(number, ty))
    }

    /// Takes a `>`, or one half of a `>>`.
    pub(in crate::front::parse) fn close_angle_bracket(&mut self) -> Parsed<()> {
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

    /// If some functions include templates, gives them the arguments that may be next.
    pub(in crate::front::parse) fn with_template_arguments(
        &mut self,
        mut expr: Expr,
    ) -> Parsed<Expr> {
        if let Node::Overloads(overloads) = &mut expr.node
            && self.at(word!("<"))
            && overloads.functions.iter().any(|&function| self.is_template(function))
        {
            self.modern(expr.span, "explicit arguments for a function template");
            overloads.functions.retain(|&function| self.is_template(function));
            overloads.template_arguments = self.template_arguments()?;
            if overloads.template_arguments.iter().any(|argument| argument.is_error()) {
                return Ok(Expr::error(expr.span));
            }
        }
        Ok(expr)
    }

    /// Gives each parameter its argument, if it has one. `None` if there are too many.
    pub(in crate::front) fn distribute(
        &mut self,
        parameters: &[TemplateParameter],
        mut written: &[Type],
    ) -> Option<Vec<Option<Type>>> {
        let mut found = vec![None; parameters.len()];
        for (slot, parameter) in found.iter_mut().zip(parameters) {
            let [first, rest @ ..] = written else { break };
            if parameter.is_pack {
                *slot = Some(self.types.pack(std::mem::take(&mut written).to_vec()));
            } else {
                *slot = Some(*first);
                written = rest;
            }
        }
        written.is_empty().then_some(found)
    }

    /// What the name of a template and the next arguments stand for.
    pub(in crate::front::parse) fn template_id(&mut self, template: TemplateId) -> Parsed<Entity> {
        let start = self.previous().span;
        let written = self.template_arguments()?;
        self.apply_template(template, written, self.since(start))
    }

    pub(super) fn apply_template(
        &mut self,
        template: TemplateId,
        written: Vec<Type>,
        span: Span,
    ) -> Parsed<Entity> {
        if written.iter().any(|argument| argument.is_error()) {
            return Ok(Entity::Type(Type::ERROR));
        }
        if let Some(known) = self.tables.templates[template].instances.get(&written) {
            return Ok(known.clone());
        }
        let heading = self.tables.templates[template].heading.clone();
        let is_spread = written.iter().enumerate().any(|(index, &argument)| {
            let is_single = heading.parameters.get(index).is_some_and(|own| !own.is_pack);
            is_single && self.types.repeated(argument).is_some()
        });
        if is_spread {
            return Ok(self.dependent_instance(template, written));
        }
        let found = self.distribute(&heading.parameters, &written);
        let found = self.require_count(template, found, span)?;
        let origin = self.origin_of(Subject::Template(template), span);
        let entity = self.apart(Some(origin), |this| {
            this.unit.mode.in_pattern = written.iter().any(|&own| this.types.is_dependent(own));
            let (scope, arguments) = this.complete_arguments(&heading, &found, span)?;
            this.new_instance(template, scope, &arguments, written.len(), span)
        })?;
        if !self.report.has_given_up {
            self.tables.templates[template].instances.insert(written, entity.clone());
        }
        Ok(entity)
    }

    fn require_count(
        &mut self,
        template: TemplateId,
        found: Option<Vec<Option<Type>>>,
        span: Span,
    ) -> Parsed<Vec<Option<Type>>> {
        let template = &self.tables.templates[template];
        let parameters = &template.heading.parameters;
        let least = parameters.iter().filter(|own| own.default.is_none() && !own.is_pack).count();
        let bound = match found {
            Some(found) if found.iter().flatten().count() >= least => return Ok(found),
            _ if least == parameters.len() => least.to_string(),
            Some(_) => format!("at least {least}"),
            None => format!("at most {}", parameters.len()),
        };
        let plural = if bound.rsplit(' ').next() == Some("1") { "" } else { "s" };
        let name = self.name(template.name);
        self.fail(span, format!("`{name}` takes {bound} template argument{plural}"))
    }

    /// What stands for an instance in a pattern.
    fn dependent_instance(&mut self, template: TemplateId, arguments: Vec<Type>) -> Entity {
        let head = self.template_as_argument(template);
        let ty = self.types.dependent(head, arguments);
        let opaque = self.types.intern(Kind::Opaque(self.types.key(ty)));
        match self.tables.templates[template].kind {
            TemplateKind::Class => Entity::Type(ty),
            TemplateKind::Variable => Entity::Constant(0, opaque),
            _ => Entity::Type(opaque),
        }
    }

    /// `scope` binds `arguments`, of which the first `written` were not left to their defaults.
    fn new_instance(
        &mut self,
        template: TemplateId,
        scope: ScopeId,
        arguments: &[Type],
        written: usize,
        span: Span,
    ) -> Parsed<Entity> {
        let own = &self.tables.templates[template];
        let kind = own.kind;
        if kind == TemplateKind::Alias {
            let position = own.heading.start.position + 3;
            let ty = self.revisit(Bookmark { position, scope }, Self::required_type_name)?;
            return Ok(Entity::Type(ty));
        }
        let arguments = self.types.spread(arguments);
        if self.unit.mode.in_pattern {
            return Ok(self.dependent_instance(template, arguments));
        }
        if let Some(known) = self.tables.templates[template].instances.get(&arguments) {
            return Ok(known.clone());
        }
        self.count_instance(span);
        let entity = match kind {
            TemplateKind::Variable => self.variable_instance(template, &arguments, span),
            _ => Entity::Type(self.class_instance(template, arguments.clone(), written)),
        };
        self.tables.templates[template].instances.insert(arguments, entity.clone());
        Ok(entity)
    }

    pub(in crate::front) fn count_instance(&mut self, span: Span) {
        self.tables.instances += 1;
        if self.tables.instances > limits::INSTANCES {
            let message =
                format!("templates make over {} classes and functions", limits::INSTANCES);
            self.report.give_up(span, message);
        }
    }

    /// The name of an instance in messages, and its key.
    pub(super) fn instance_name(
        &mut self,
        template: TemplateId,
        arguments: &[Type],
        shown: usize,
    ) -> (String, u64) {
        let own = &self.tables.templates[template];
        let name = own.name;
        let key = arguments.iter().fold(own.key, |key, &ty| key_of((key, self.types.key(ty))));
        let name = self.in_scope(own.heading.start.scope, |this| this.qualified_name(name));
        let list = self.types.describe_list(&arguments[..shown], &self.workspace.names);
        (format!("{name}<{list}>").chars().take(200).collect(), key)
    }

    fn variable_instance(
        &mut self,
        template: TemplateId,
        arguments: &[Type],
        span: Span,
    ) -> Entity {
        let mut entity = Entity::Unknown;
        self.define_apart(self.unit.origin, |this| {
            if let Some((heading, scope, _)) = this.definition_for(template, arguments, span) {
                let (full_name, key) = this.instance_name(template, arguments, arguments.len());
                this.tables.scopes[scope].key = key;
                entity =
                    this.define_variable_in(&heading, scope, full_name).unwrap_or(Entity::Unknown);
            }
        });
        entity
    }

    fn define_variable_in(
        &mut self,
        heading: &Heading,
        scope: ScopeId,
        full_name: String,
    ) -> Parsed<Entity> {
        self.revisit(Bookmark { scope, ..heading.start }, |this| {
            let mut specifiers = this.specifiers()?;
            specifiers.is_inline = true;
            let declarator = this.declarator(&specifiers, Naming::Member)?;
            let name = declarator.name;
            this.static_variable(full_name, &specifiers, declarator)?;
            this.lookup(name).map(|entry| entry.entity.clone()).ok_or(Failed)
        })
    }

    /// An instance of a class template of the library that the language itself uses.
    pub(in crate::front) fn library_instance(
        &mut self,
        name: &str,
        arguments: Vec<Type>,
        span: Span,
    ) -> Type {
        let name = self.symbol(name);
        let entry = self.tables.scopes[self.unit.library_scope].names.get(&name);
        let Some(&Entry { entity: Entity::Template(template), .. }) = entry else {
            self.unknown_name(name, span, crate::catalogue::Usage::Named);
            return Type::ERROR;
        };
        let Ok(Entity::Type(ty)) = self.apply_template(template, arguments, span) else {
            return Type::ERROR;
        };
        self.define_type(ty);
        ty
    }
}
