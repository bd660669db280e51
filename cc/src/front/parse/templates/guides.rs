//! Telling the arguments of a class template from an initialiser, as in `pair both(1, 2.5)`.

use crate::front::check::Layer;
use crate::front::items::{Bookmark, Initializer};
use crate::front::origin::Subject;
use crate::front::scope::{Entity, Entry, ScopeId};
use crate::front::templates::{Guide, Heading, TemplateKind};
use crate::front::{Front, Parsed};
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Node};
use crate::types::{Kind, TemplateId, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// The class template whose name is next.
    fn next_class_template(&self) -> Option<TemplateId> {
        match self.lookup(self.peek().symbol)?.entity {
            Entity::Template(own) if self.tables.templates[own].kind == TemplateKind::Class => {
                Some(own)
            }
            _ => None,
        }
    }

    pub(in crate::front::parse) fn at_guide(&mut self) -> bool {
        if self.ahead(1).kind != word!("(") || self.next_class_template().is_none() {
            return false;
        }
        let end = self.after_brackets(self.cursor.position + 1);
        self.kind_at(end) == word!("->")
    }

    /// `NAME "(" parameters ")" "->" type ";"`
    pub(super) fn written_guide(&mut self, heading: Heading, scope: ScopeId) -> Parsed<()> {
        let template = self.next_class_template();
        self.bump();
        let mut guide = self.in_pattern(scope, |this| this.guide(heading))?;
        guide.result = Some(self.cursor.position + 1);
        if let Some(template) = template {
            self.tables.templates[template].guides.push(guide);
        }
        self.skip_declaration(false).map(|_| ())
    }

    /// A guide that is no template.
    pub(in crate::front::parse) fn plain_guide(&mut self) -> Parsed<()> {
        let (heading, scope) = self.empty_heading();
        self.written_guide(heading, scope)
    }

    /// At the `(` of a constructor or a guide.
    fn guide(&mut self, heading: Heading) -> Parsed<Guide> {
        let span = self.bump().span;
        let layer = self.parameter_list()?;
        let required = match &layer {
            Layer::Function(_, list) => {
                let is_single = |ty| self.types.repeated(ty).is_none();
                list.parameters
                    .iter()
                    .filter(|own| own.default.is_none() && is_single(own.ty))
                    .count()
            }
            _ => 0,
        };
        Ok(Guide {
            heading,
            pattern: self.layered(Type::VOID, layer, span),
            required,
            result: None,
        })
    }

    /// A guide for each constructor that is no template and names nothing of its class.
    fn constructor_guides(&mut self, template: TemplateId) -> Vec<Guide> {
        let own = &self.tables.templates[template];
        let name = own.name;
        let with_defaults = own.heading.clone();
        let Some(heading) = own.definition.clone() else { return Vec::new() };
        let each = heading.parameters.iter().enumerate();
        let placeholders: Vec<Type> =
            each.map(|(index, own)| self.placeholder(own, index)).collect();
        let scope = self.scope_for(&heading, &placeholders);
        let head = self.template_as_argument(template);
        let arguments = self.types.spread(&placeholders);
        let class = self.types.dependent(head, arguments);
        let entry = Entry::public(Entity::Type(class), self.tables.templates[template].span);
        self.tables.scopes[scope].names.insert(name, entry);

        let mut guides = Vec::new();
        let open = self.in_scope(scope, |this| this.scan(heading.start.position, &[word!("{")]));
        let mut index = open.position + 1;
        loop {
            index = match self.kind_at(index) {
                word!("}") | TokenKind::End => return guides,
                word!("(") | word!("{") => self.after_brackets(index),
                _ => index + 1,
            };
            let starts_member = matches!(
                self.kind_at(index - 2),
                word!(";")
                    | word!("{")
                    | word!("}")
                    | word!(":")
                    | word!("explicit")
                    | word!("constexpr")
            );
            if self.kind_at(index) == word!("(")
                && starts_member
                && self.plain_name_at(index - 1) == Some(name)
            {
                let mark = Bookmark { position: index, scope };
                let heading = with_defaults.clone();
                let read = |this: &mut Self| this.revisit(mark, |this| this.guide(heading));
                guides.extend(self.trial(|this| this.in_pattern(scope, read)));
            }
        }
    }

    /// The instance that a variable is, if its type is only the name of a template.
    pub(in crate::front) fn guided_type(
        &mut self,
        template: TemplateId,
        initializer: &Initializer,
        span: Span,
    ) -> Type {
        let list = match initializer {
            Initializer::List(items, span) => Some(self.braces(items.clone(), *span)),
            _ => None,
        };
        let arguments = match (initializer, list.as_ref().map(|list| &list.node)) {
            (_, Some(Node::Braces(elements))) => {
                elements.iter().map(|own| own.value.clone()).collect()
            }
            (_, Some(_)) => return Type::ERROR,
            (Initializer::Value(value), _) => vec![value.clone()],
            (Initializer::Arguments(arguments, _), _) => arguments.clone(),
            _ => Vec::new(),
        };
        if arguments.iter().any(|argument| argument.ty.is_error()) {
            return Type::ERROR;
        }
        if let [only] = &arguments[..]
            && self.types.record(only.ty).and_then(|own| self.template_of(own)) == Some(template)
        {
            return only.ty.plain();
        }
        let origin = self.origin_of(Subject::Template(template), span);
        let found = self.apart(Some(origin), |this| {
            let mut guides = this.tables.templates[template].guides.clone();
            guides.sort_by_key(|guide| guide.heading.parameters.len().min(1));
            guides.extend(this.constructor_guides(template));
            let whole = list.as_ref().map(std::slice::from_ref);
            let mut attempts = whole.into_iter().chain([&arguments[..]]);
            let guided = attempts.find_map(|arguments| {
                guides.iter().find_map(|guide| this.follow_guide(template, guide, arguments, span))
            });
            let has_pack =
                this.tables.templates[template].heading.parameters.iter().any(|own| own.is_pack);
            if guided.is_some() || (has_pack && !arguments.is_empty()) {
                return guided;
            }
            this.instance_with(template, Vec::new(), span)
        });
        found.unwrap_or_else(|| self.refuse_bare_template(template, span))
    }

    pub(in crate::front) fn refuse_bare_template(
        &mut self,
        template: TemplateId,
        span: Span,
    ) -> Type {
        let name = self.name(self.tables.templates[template].name);
        let message = format!("`{name}` is a template: write its arguments, as in `{name}<int>`");
        self.error(span, message).ty
    }

    /// After the name of a class template: `"(" arguments ")" | list`
    pub(in crate::front::parse) fn guided_value(
        &mut self,
        template: TemplateId,
        start: Span,
    ) -> Parsed<Expr> {
        let initializer = self.optional_initializer()?;
        let span = self.since(start);
        let ty = self.guided_type(template, &initializer, span);
        Ok(match initializer {
            Initializer::Arguments(arguments, _) => self.make_value(ty, arguments, span),
            Initializer::List(items, _) => {
                let list = self.braces(items, span);
                self.list_value(ty, list)
            }
            _ => Expr::error(span),
        })
    }

    fn instance_with(
        &mut self,
        template: TemplateId,
        arguments: Vec<Type>,
        span: Span,
    ) -> Option<Type> {
        match self.trial(|this| this.apply_template(template, arguments, span))? {
            Entity::Type(ty) => Some(ty),
            _ => None,
        }
    }

    fn follow_guide(
        &mut self,
        template: TemplateId,
        guide: &Guide,
        arguments: &[Expr],
        span: Span,
    ) -> Option<Type> {
        let patterns = self.types.signature(guide.pattern)?.parameters.clone();
        let is_open = patterns.iter().any(|&own| self.types.repeated(own).is_some());
        // A list in braces tells a pack nothing.
        if is_open && matches!(arguments, [only] if only.ty == Type::BRACES) {
            return None;
        }
        if arguments.len() < guide.required || (arguments.len() > patterns.len() && !is_open) {
            return None;
        }
        // A constructor's `T &&` takes only temporaries, unlike that of a function template.
        let forwards = patterns.iter().zip(arguments).any(|(&pattern, argument)| {
            self.types.reference_kind(pattern) == Some(crate::types::Ref::Rvalue)
                && !argument.is_rvalue()
        });
        if forwards && guide.result.is_none() {
            return None;
        }
        let found = self.deduce_from_call(&guide.heading, &patterns, &[], arguments)?;
        for (&pattern, argument) in patterns.iter().zip(arguments) {
            let is_fixed = !self.types.is_dependent(pattern);
            if is_fixed && !self.converts(argument, pattern) {
                return None;
            }
        }
        let (scope, all) =
            self.trial(|this| this.complete_arguments(&guide.heading, &found, span))?;
        match guide.result {
            Some(position) => self
                .trial(|this| this.revisit(Bookmark { position, scope }, Self::required_type_name)),
            None => {
                let written = found.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
                let arguments = self.types.spread(&all[..written]);
                self.instance_with(template, arguments, span)
            }
        }
        .filter(|&ty| matches!(self.types.kind(ty), Kind::Record(_)))
    }
}
