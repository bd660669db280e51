//! The parameters of a template, and the scopes in which they stand for arguments.

use crate::front::items::Bookmark;
use crate::front::parse::declarator::Naming;
use crate::front::scope::{Entity, Entry, ScopeId, ScopeKind};
use crate::front::templates::Target;
use crate::front::templates::{Heading, Pack, ParameterKind, TemplateParameter};
use crate::front::{Failed, Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::Expr;
use crate::types::{Kind, Type, key_of};
use crate::word::word;

impl Front<'_, '_> {
    /// `"template" "<" [parameter ("," parameter)*] ">"`
    ///
    /// It comes with a scope in which the parameters are placeholders.
    pub(super) fn template_heading(&mut self) -> Parsed<(Heading, ScopeId)> {
        self.bump();
        self.parameter_heading()
    }

    /// The same without the `template`.
    pub(super) fn parameter_heading(&mut self) -> Parsed<(Heading, ScopeId)> {
        self.expect(word!("<"))?;
        let scope = self.tables.new_scope(Some(self.scope), ScopeKind::Template);
        let mut parameters = Vec::new();
        self.in_scope(scope, |this| {
            while !this.at(word!(">")) && !this.at(word!(">>")) {
                let parameter = this.nested(Self::template_parameter)?;
                let placeholder = this.placeholder(&parameter, parameters.len());
                this.bind_argument(scope, &parameter, placeholder);
                parameters.push(parameter);
                if !this.eat(word!(",")) && !this.at(word!(">")) && !this.at(word!(">>")) {
                    return this.expected("`,` or `>`");
                }
            }
            this.close_angle_bracket()
        })?;
        Ok((Heading { parameters: parameters.into(), start: self.bookmark() }, scope))
    }

    /// `([heading] ("class" | "typename") | type) ["..."] [NAME] ["=" argument]`
    fn template_parameter(&mut self) -> Parsed<TemplateParameter> {
        let mut kind = ParameterKind::Type;
        if self.at(word!("template")) {
            self.template_heading()?;
            kind = ParameterKind::Template;
        }
        let start = self.cursor.position;
        let span = self.peek().span;
        let end = self.scan(start, &[word!(","), word!(">"), word!("=")]);
        let length = end.position - start;
        let is_pack =
            (start..end.position).rev().take(2).any(|own| self.kind_at(own) == word!("..."));
        let has_keyword = matches!(self.peek().kind, word!("class") | word!("typename"));
        if !has_keyword || length > 2 + usize::from(is_pack) {
            kind = ParameterKind::Value(start);
            self.check_value_parameter(length)?;
        }
        // As in `int (*compare)(int, int)`, the name may stand before the first `)`.
        let grouped = (start..end.position).find(|&own| {
            self.kind_at(own) == word!("*")
                && self.kind_at(own + 2) == word!(")")
                && self.kind_at(own + 3) == word!("(")
        });
        let name = self
            .plain_name_at(grouped.map_or(end.position - 1, |star| star + 1))
            .filter(|_| length > 1);
        self.skip_to(end);
        let mut default = None;
        if self.eat(word!("=")) {
            default = Some(self.cursor.position);
            let end = self.scan(self.cursor.position, &[word!(","), word!(">")]);
            self.skip_to(end);
        }
        Ok(TemplateParameter { name: name.unwrap_or(Symbol::NONE), span, kind, is_pack, default })
    }

    /// At a parameter of so many tokens that is no type.
    fn check_value_parameter(&mut self, length: usize) -> Parsed<()> {
        let first = self.peek();
        if length == 0 {
            return self.expected("a parameter, such as `class T`,");
        }
        if first.kind != TokenKind::Name || length > 2 || self.lookup(first.symbol).is_some() {
            return Ok(());
        }
        if length == 1 {
            let name = self.name(first.symbol);
            return self.fail(first.span, format!("write `class {name}` or `typename {name}`"));
        }
        self.unknown_type(first.symbol, first.span);
        Err(Failed)
    }

    pub(super) fn placeholder(&mut self, parameter: &TemplateParameter, index: usize) -> Type {
        let ty = self.types.intern(Kind::Parameter(index));
        if !parameter.is_pack {
            return ty;
        }
        let any_number = self.types.intern(Kind::Expansion(ty));
        self.types.pack(vec![any_number])
    }

    /// Applies a rule to a pattern, whose placeholders are in `scope`.
    pub(super) fn in_pattern<T>(&mut self, scope: ScopeId, rule: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.unit.mode.in_pattern, true);
        let result = self.in_scope(scope, rule);
        self.unit.mode.in_pattern = outer;
        result
    }

    /// A key for a list of parameters, which is the same whatever they are called.
    pub(super) fn parameters_key(&mut self, heading: &Heading) -> u64 {
        heading.parameters.iter().fold(0, |key, parameter| {
            let kind = match parameter.kind {
                ParameterKind::Type => 0,
                ParameterKind::Template => 1,
                ParameterKind::Value(start) => {
                    let end = self.scan(start, &[word!(","), word!(">"), word!("=")]).position;
                    self.spelling(start..end - usize::from(parameter.name != Symbol::NONE))
                }
            };
            key_of((key, kind, parameter.is_pack))
        })
    }

    pub(super) fn bind_argument(
        &mut self,
        scope: ScopeId,
        parameter: &TemplateParameter,
        argument: Type,
    ) {
        if parameter.name == Symbol::NONE {
            return;
        }
        if !parameter.is_pack {
            return self.bind_element(scope, parameter, parameter.name, argument);
        }
        let mut elements = Vec::new();
        let mut is_open = false;
        for (index, &element) in self.types.list_of(argument).iter().enumerate() {
            let name = self.element_name(parameter.name, index);
            let repeated = self.types.repeated(element);
            is_open = repeated.is_some();
            self.bind_element(scope, parameter, name, repeated.unwrap_or(element));
            elements.push(name);
        }
        let holds_types = parameter.kind == ParameterKind::Type;
        self.bind_pack(
            scope,
            parameter.name,
            Pack { elements: elements.into(), is_open, holds_types },
        );
    }

    fn bind_element(
        &mut self,
        scope: ScopeId,
        parameter: &TemplateParameter,
        name: Symbol,
        argument: Type,
    ) {
        let entity = match (self.types.kind(argument), parameter.kind) {
            (Kind::Value(index @ 1.., ty), _) if !self.types.is_integer(ty) => {
                let (target, pointer) = self.tables.targets[index as usize - 1].clone();
                if let Target::Function(function) = target {
                    self.mark_used(function, parameter.span);
                }
                self.placeholder_variable(Expr { ty, ..pointer })
            }
            (Kind::Value(value, ty), _) => Entity::Constant(value, ty),
            (Kind::Template(template, _), _) => Entity::Template(template),
            (_, ParameterKind::Value(_)) => Entity::Constant(0, argument),
            _ => Entity::Type(argument),
        };
        self.tables.scopes[scope].names.insert(name, Entry::public(entity, parameter.span));
    }

    /// At a parameter that is a value.
    fn value_parameter_type(&mut self) -> Parsed<Type> {
        let specifiers = self.specifiers()?;
        let declarator = self.declarator(&specifiers, Naming::Element)?;
        Ok(self.parameter_type(declarator.ty, declarator.span).plain())
    }

    /// A scope in which a template's parameters stand for arguments that have been checked.
    pub(super) fn scope_for(&mut self, heading: &Heading, arguments: &[Type]) -> ScopeId {
        let scope = self.tables.new_scope(Some(heading.start.scope), ScopeKind::Template);
        for (parameter, &argument) in heading.parameters.iter().zip(arguments) {
            self.bind_argument(scope, parameter, argument);
        }
        scope
    }

    /// Checks the arguments that have been `found`, and adds the defaults. Gives one for each
    /// parameter, and the scope in which the parameters stand for them.
    pub(super) fn complete_arguments(
        &mut self,
        heading: &Heading,
        found: &[Option<Type>],
        span: Span,
    ) -> Parsed<(ScopeId, Vec<Type>)> {
        let scope = self.tables.new_scope(Some(heading.start.scope), ScopeKind::Template);
        let mut arguments = Vec::new();
        for (parameter, &found) in heading.parameters.iter().zip(found) {
            let argument = match (found, parameter.default) {
                (Some(pack), _) if parameter.is_pack => {
                    let elements = self.types.list_of(pack);
                    let each =
                        elements.iter().map(|&own| self.checked(scope, parameter, own, span));
                    let elements = each.collect::<Parsed<_>>()?;
                    self.types.pack(elements)
                }
                (Some(argument), _) => self.checked(scope, parameter, argument, span)?,
                (None, _) if parameter.is_pack => self.types.pack(Vec::new()),
                (None, Some(position)) => {
                    let default = self.revisit(Bookmark { position, scope }, |this| {
                        this.cursor.in_template_arguments = true;
                        this.template_argument()
                    })?;
                    self.checked(scope, parameter, default, span)?
                }
                (None, None) => return self.fail(span, "this template needs more arguments"),
            };
            self.bind_argument(scope, parameter, argument);
            arguments.push(argument);
        }
        Ok((scope, arguments))
    }

    /// An argument in the form that its parameter takes.
    fn checked(
        &mut self,
        scope: ScopeId,
        parameter: &TemplateParameter,
        argument: Type,
        span: Span,
    ) -> Parsed<Type> {
        let own_template = self.types.record(argument).and_then(|class| self.template_of(class));
        let wanted = match (parameter.kind, self.types.kind(argument)) {
            (_, Kind::Error) => return Err(Failed),
            _ if self.types.is_dependent(argument) => return Ok(argument),
            (ParameterKind::Value(position), Kind::Value(value, own)) => {
                let ty = self.revisit(Bookmark { position, scope }, Self::value_parameter_type)?;
                return self.value_argument(value, own, ty, span);
            }
            (ParameterKind::Value(_), _) => "a constant",
            (ParameterKind::Template, Kind::Template(..)) => return Ok(argument),
            // Inside a class template its name is that of the instance, and of the template too.
            (ParameterKind::Template, _) => match own_template {
                Some(template) => return Ok(self.template_as_argument(template)),
                None => "a template",
            },
            (ParameterKind::Type, Kind::Value(..) | Kind::Template(..)) => "a type",
            (ParameterKind::Type, _) => return Ok(argument),
        };
        let given = self.describe(argument);
        self.fail(span, format!("the template takes {wanted} here, and `{given}` is not one"))
    }

    fn value_argument(&mut self, value: i64, own: Type, ty: Type, span: Span) -> Parsed<Type> {
        let is_number = |ty| self.types.is_integer(ty);
        let pointees = [own, ty].map(|ty| self.types.pointee(ty).map(Type::plain));
        let suits = own == ty
            || (is_number(own) && is_number(ty))
            || (value == 0 && !is_number(ty))
            || (pointees[0].is_some() && pointees[0] == pointees[1]);
        let (value, ty) = match self.types.scalar(ty) {
            _ if ty.is_error() => return Err(Failed),
            _ if self.has_auto(ty) || self.types.is_dependent(ty) => (value, own),
            _ if self.types.referent(ty).is_some() => {
                self.report.lacks(span, "references as the parameters of templates");
                return Err(Failed);
            }
            _ if !suits => {
                let [own, ty] = [own, ty].map(|ty| self.describe(ty));
                return self
                    .fail(span, format!("the template takes `{ty}` here, but this is `{own}`"));
            }
            _ if ty == Type::BOOL => ((value != 0).into(), ty),
            Some(kind) if !kind.is_float() => (kind.wrap(value), ty),
            _ => {
                let message = format!("a template's parameter cannot be `{}`", self.describe(ty));
                return self.fail(span, message);
            }
        };
        Ok(self.types.intern(Kind::Value(value, ty)))
    }

    /// A scope inside `parent` that also has the template parameters of the current declaration.
    pub(in crate::front::parse) fn scope_inside(&mut self, parent: ScopeId) -> ScopeId {
        let around = self.scope_chain().take_while(|(_, scope)| scope.kind == ScopeKind::Template);
        let around: Vec<ScopeId> = around.map(|(id, _)| id).collect();
        around.into_iter().rev().fold(parent, |parent, original| {
            let copy = self.tables.new_scope(Some(parent), ScopeKind::Template);
            self.tables.scopes[copy].names = self.tables.scopes[original].names.clone();
            self.tables.scopes[copy].has_packs = self.tables.scopes[original].has_packs;
            copy
        })
    }
}
