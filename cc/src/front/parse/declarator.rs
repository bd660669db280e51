//! Declarators: a name, with the pointers, arrays and functions around it.

use super::name::Reading;
use super::specifiers::starts_specifiers;
use crate::catalogue::Usage;
use crate::front::check::{Layer, Tolerated};
use crate::front::items::ParameterList;
use crate::front::items::{
    Bookmark, BorlandKeywords, Declarator, Parameter, Role, Specifiers, StorageClass,
};
use crate::front::scope::ScopeKind;
use crate::front::{Failed, Front, Parsed};
use crate::names::Symbol;
use crate::token::TokenKind;
use crate::tree::{Expr, Node};
use crate::types::Kind;
use crate::types::{Ref, Signature, Type};
use crate::word::word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// In C++, the arguments of a constructor may follow the name.
    Variable,
    Member,
    Optional,
    /// Like `Optional`, after the `...` of a pack.
    Element,
    Absent,
}

impl Front<'_, '_> {
    /// A name such as `A::f` leaves the class's scope current, for what follows it.
    pub(super) fn declarator(
        &mut self,
        specifiers: &Specifiers,
        naming: Naming,
    ) -> Parsed<Declarator> {
        let base = self.types.qualified(specifiers.ty.unwrap_or(Type::INT), specifiers.is_const);
        let mut declarator = Declarator {
            modifiers: specifiers.modifiers,
            attributes: specifiers.attributes,
            ..Declarator::plain(Symbol::NONE, base, self.peek().span)
        };
        let layers = self.layers(&mut declarator, naming)?;
        self.attributes(&mut declarator.attributes)?;
        if let Kind::Template(template, _) = self.types.kind(base)
            && (!layers.is_empty() || !matches!(naming, Naming::Variable | Naming::Absent))
        {
            declarator.ty = self.refuse_bare_template(template, declarator.span);
        }
        let in_template =
            self.open_class().is_some_and(|class| self.tables.classes[class].instance_of.is_some());
        match declarator.role {
            // Inside a class template, a member with a type may have the template's name, and is no
            // constructor.
            Role::Constructor if in_template && specifiers.ty.is_some() => {
                declarator.role = Role::Plain
            }
            Role::Constructor | Role::Destructor => declarator.ty = Type::VOID,
            Role::Conversion(ty) => declarator.ty = ty,
            _ => {}
        }
        for layer in layers {
            self.wrap(&mut declarator, layer);
        }
        Ok(declarator)
    }

    /// `declarator: pointer* (path | "(" declarator ")") ("[" [size] "]" | "(" parameters ")")*`
    ///
    /// The layers come in the order in which they apply to the specifiers' type.
    fn layers(&mut self, declarator: &mut Declarator, naming: Naming) -> Parsed<Vec<Layer>> {
        let mut layers = self.pointers(&mut declarator.modifiers)?;
        self.attributes(&mut declarator.attributes)?;
        if naming == Naming::Element {
            self.eat(word!("..."));
        }
        let mut inner = Vec::new();
        if self.at(word!("(")) && self.starts_inner_declarator(naming) {
            self.bump();
            inner = self
                .nested(|this| this.enclosed(word!(")"), |this| this.layers(declarator, naming)))?;
        } else if naming != Naming::Absent
            && (self.at_path() || (self.at(word!("~")) && self.unit.is_cplusplus))
        {
            self.declared_name(declarator)?;
        } else if naming == Naming::Variable || (naming == Naming::Member && !self.at(word!(":"))) {
            let word = self.peek().kind;
            if word.is_keyword() && !self.peek().starts_line && !starts_specifiers(word) {
                return self.fail(
                    self.peek().span,
                    format!("`{word}` is a keyword, so it cannot be a name"),
                );
            }
            return self.expected("a name");
        }
        let first_suffix = layers.len();
        loop {
            if self.eat(word!("[")) {
                layers.push(self.enclosed(word!("]"), Self::array_layer)?);
            } else if self.at(word!("("))
                && !(naming == Naming::Variable
                    && inner.is_empty()
                    && self.at_arguments(declarator))
            {
                self.bump();
                let mut layer = self.nested(Self::parameter_list)?;
                if let Layer::Function(signature, list) = &mut layer
                    && self.unit.is_cplusplus
                {
                    declarator.marks = self.with_packs(&list.packs, |this| {
                        this.function_tail(signature, &list.parameters)
                    })?;
                }
                layers.push(layer);
            } else {
                break;
            }
        }
        layers[first_suffix..].reverse();
        layers.extend(inner);
        Ok(layers)
    }

    /// After a `[`: `(qualifier | "static")* [assignment | "*"]`
    fn array_layer(&mut self) -> Parsed<Layer> {
        while matches!(
            self.peek().kind,
            word!("const") | word!("volatile") | word!("static") | word!("restrict")
        ) {
            self.bump();
        }
        if let Some(length) = self.dependent_value(&[]) {
            return Ok(Layer::DependentArray(length));
        }
        let in_prototype = self.tables.scopes[self.scope].kind == ScopeKind::Prototype;
        if in_prototype && self.at(word!("*")) && self.ahead(1).kind == word!("]") {
            let span = self.bump().span;
            return Ok(Layer::Array(Some(Expr::new(Node::Nothing, Type::INT, span))));
        }
        Ok(Layer::Array(if self.at(word!("]")) { None } else { Some(self.assignment()?) }))
    }

    fn declared_name(&mut self, declarator: &mut Declarator) -> Parsed<()> {
        let path = self.read_path(Reading::Declaration)?;
        if self.unit.is_cplusplus && self.at(word!("<")) {
            declarator.template_arguments = Some(self.template_arguments()?);
        }
        let is_own =
            self.open_class().is_some_and(|class| self.tables.classes[class].name == path.name);
        let is_constructor = is_own && self.unit.is_cplusplus && self.at(word!("("));
        declarator.name = path.name;
        declarator.span = path.span;
        declarator.class = path.class;
        declarator.role = if is_constructor { Role::Constructor } else { path.role };
        let class = path.class.filter(|&class| self.enclosing_classes().next() != Some(class));
        let home = class.map(|class| self.tables.classes[class].scope).or(path.namespace);
        if let Some(home) = home.filter(|_| self.open_class().is_none()) {
            self.scope = self.scope_inside(home);
        }
        Ok(())
    }

    /// `pointer: modifier* ("*" | "&" | path "::" "*") qualifier*`
    pub(super) fn pointers(&mut self, modifiers: &mut BorlandKeywords) -> Parsed<Vec<Layer>> {
        let mut layers = Vec::new();
        loop {
            if self.modifier(modifiers) || self.eat(word!("volatile")) {
                continue;
            }
            let layer = if self.eat(word!("const")) {
                Layer::Const
            } else if self.eat(word!("*")) {
                Layer::Pointer(modifiers.reach.take())
            } else if self.unit.is_cplusplus && self.eat(word!("&")) {
                Layer::Reference(Ref::Lvalue)
            } else if self.unit.is_cplusplus && self.eat(word!("&&")) {
                self.modern(self.previous().span, "`&&` references");
                Layer::Reference(Ref::Rvalue)
            } else if self.at_member_pointer() {
                let path = self.path(None)?;
                self.cursor.position += 2;
                let is_class =
                    |&ty: &Type| self.types.record(ty).is_some() || self.types.is_dependent(ty);
                match path.as_type().filter(is_class) {
                    Some(class) => Layer::MemberPointer(class),
                    None => return self.fail(path.span, "only a class can stand before `::*`"),
                }
            } else {
                return Ok(layers);
            };
            layers.push(layer);
        }
    }

    fn at_member_pointer(&mut self) -> bool {
        self.is_member_pointer_at(0)
    }

    fn is_member_pointer_at(&mut self, distance: usize) -> bool {
        let mut index = self.cursor.position + distance;
        while self.unit.is_cplusplus && self.kind_at(index) == TokenKind::Name {
            index += 1;
            if self.kind_at(index) == word!("<") {
                index = self.after_arguments(index);
            }
            if self.kind_at(index) != word!("::") {
                return false;
            }
            index += 1;
            if self.kind_at(index) == word!("*") {
                return true;
            }
        }
        false
    }

    /// At a `(`, whether it groups a declarator and does not open parameters.
    fn starts_inner_declarator(&mut self, naming: Naming) -> bool {
        let next = self.ahead(1);
        if matches!(
            next.kind,
            word!("*")
                | word!("&")
                | word!("(")
                | word!("&&")
                | word!("[")
                | word!("far")
                | word!("near")
                | word!("huge")
                | word!("interrupt")
                | word!("cdecl")
                | word!("restrict")
                | word!("pascal")
        ) || self.is_member_pointer_at(1)
        {
            return true;
        }
        self.cursor.position += 1;
        let is_name = next.kind == TokenKind::Name && self.peek_type_name().is_none();
        self.cursor.position -= 1;
        is_name && naming != Naming::Absent
    }

    /// At the `(` after a variable's name, whether it opens the arguments of a constructor.
    fn at_arguments(&mut self, declarator: &Declarator) -> bool {
        if !self.unit.is_cplusplus
            || declarator.role != Role::Plain
            || matches!(self.ahead(1).kind, word!(")") | word!("..."))
        {
            return false;
        }
        let start = self.cursor.position;
        self.cursor.position += 1;
        let is_basic = starts_specifiers(self.peek().kind);
        let type_length = self.peek_type_name().map(|(_, length)| length).or(is_basic.then_some(1));
        let found = match type_length {
            // As in `int timed(int(int), int)`.
            Some(length)
                if self.ahead(length).kind == word!("(")
                    && starts_specifiers(self.ahead(length + 1).kind)
                    && !matches!(self.ahead(length + 2).kind, word!("(") | word!("{")) =>
            {
                false
            }
            // As in `Point corner(Point(1, 2))`.
            Some(length) => {
                self.ahead(length).kind == word!("{") && self.peek().kind == TokenKind::Name
                    || self.ahead(length).kind == word!("(")
                        && self.peek().kind != word!("decltype")
                        && !matches!(
                            self.ahead(length + 1).kind,
                            word!("*") | word!("&") | word!("&&")
                        )
            }
            None if self.at_unknown_type() || declarator.ty.is_void() => false,
            None => {
                self.skip_until(&[word!(";")]);
                let after = self.ahead(1);
                after.kind != word!("{")
                    && !(starts_specifiers(after.kind) && self.context.function.is_none())
            }
        };
        self.cursor.position = start;
        found
    }

    /// `parameters: [parameter ("," parameter)*] ["..."] ")"`, or a list of bare names
    pub(super) fn parameter_list(&mut self) -> Parsed<Layer> {
        let mut signature = Signature::new(Type::AUTO, Vec::new());
        let mut parameters = Vec::new();
        let mut packs = Vec::new();
        let is_bare = self.at_untyped_parameter();
        signature.is_prototype = self.unit.is_cplusplus || !(self.at(word!(")")) || is_bare);
        if self.at(word!("void")) && self.ahead(1).kind == word!(")") {
            self.bump();
        }
        let outer = self.scope;
        self.in_new_scope(ScopeKind::Prototype, |this| {
            this.enclosed(word!(")"), |this| {
                while !this.at(word!(")")) {
                    signature.is_variadic = this.eat(word!("..."));
                    if signature.is_variadic {
                        break;
                    }
                    if !is_bare && this.at_untyped_parameter() {
                        let name = this.peek();
                        let message = format!(
                            "`{}` needs a type before it, as every parameter does",
                            this.name(name.symbol)
                        );
                        // It may be a type itself, from a header that was forgotten.
                        this.want(name.symbol, name.span, Usage::Named);
                        this.report.error(name.span, message);
                    }
                    match this.parameter_pack(&mut parameters)? {
                        Some(pack) => packs.push(pack),
                        None => {
                            let mut parameter = this.parameter(None)?;
                            if let Some(default) = &mut parameter.default {
                                default.scope = outer;
                            }
                            parameters.push(parameter);
                        }
                    }
                    if !this.eat(word!(",")) && !this.at(word!("...")) {
                        break;
                    }
                    if this.at(word!(")")) {
                        return this.expected("a parameter");
                    }
                }
                Ok(())
            })
        })?;
        Ok(Layer::Function(signature, ParameterList { parameters, packs }))
    }

    fn at_untyped_parameter(&mut self) -> bool {
        self.peek().kind == TokenKind::Name
            && matches!(self.ahead(1).kind, word!(",") | word!(")"))
            && !self.at_type()
    }

    /// An `element` of a pack gets that name.
    pub(super) fn parameter(&mut self, element: Option<Symbol>) -> Parsed<Parameter> {
        let start = self.cursor.position;
        let specifiers = self.specifiers()?;
        if self.cursor.position == start && self.peek().kind != TokenKind::Name {
            let is_value =
                matches!(self.peek().kind, TokenKind::Number | TokenKind::Text | TokenKind::Char);
            if is_value
                && self.unit.is_cplusplus
                && self.enclosing_classes().next().is_some()
                && self.context.function.is_none()
            {
                let message =
                    "a member cannot be given its value in `( )`, which would make it a function";
                self.report
                    .error(self.peek().span, message)
                    .help("write it after `=`, as in `vector<int> marks = vector<int>(10);`");
                return Err(Failed);
            }
            return self.expected("the type of a parameter");
        }
        let naming = if element.is_some() { Naming::Element } else { Naming::Optional };
        let mut declarator = self.declarator(&specifiers, naming)?;
        declarator.name = element.unwrap_or(declarator.name);
        self.refuse_attributes(declarator.attributes);
        if !matches!(specifiers.storage, StorageClass::None | StorageClass::Register) {
            let is_old = specifiers.storage == StorageClass::Auto && self.unit.is_cplusplus;
            let tolerated = if is_old { Tolerated::InBoth } else { Tolerated::Nowhere };
            self.forbid(
                tolerated,
                declarator.span,
                "a parameter's only storage class is `register`",
            );
        }
        let mut after_volatile =
            self.cursor.since(start).iter().skip_while(|token| token.kind != word!("volatile"));
        let is_to_volatile =
            after_volatile.any(|token| matches!(token.kind, word!("*") | word!("&") | word!("[")));
        let mut default = None;
        if self.unit.is_cplusplus && self.eat(word!("=")) {
            default = Some(self.bookmark());
            self.unit.default_arguments += 1;
            self.skip_value();
        }
        let ty = self.parameter_type(declarator.ty, declarator.span);
        // The parameter is put in scope, since a later one's array size may name it.
        self.declare_placeholder(declarator.name, ty, declarator.span);
        let wants_register = specifiers.storage == StorageClass::Register;
        Ok(Parameter {
            name: declarator.name,
            span: declarator.span,
            ty,
            wants_register,
            is_to_volatile,
            default,
            start,
        })
    }

    /// Reads a parameter again inside its function, where the sizes of its rows can be worked out.
    pub(in crate::front) fn parameter_again(
        &mut self,
        parameter: &Parameter,
    ) -> Parsed<Declarator> {
        self.revisit(Bookmark { position: parameter.start, scope: self.scope }, |this| {
            let specifiers = this.specifiers()?;
            this.declarator(&specifiers, Naming::Optional)
        })
    }

    /// `type: specifiers declarator`, with no name
    ///
    /// It comes with the steps that work out the sizes of its variable-length arrays.
    pub(super) fn sized_type_name(&mut self) -> Parsed<(Type, Vec<Expr>)> {
        let start = self.peek().span;
        let specifiers = self.specifiers()?;
        if specifiers.storage != StorageClass::None {
            self.forbid(Tolerated::Nowhere, start, "only a declaration can have a storage class");
        }
        let Declarator { ty, sizes, attributes, .. } =
            self.declarator(&specifiers, Naming::Absent)?;
        self.refuse_attributes(attributes);
        let step = |(local, size)| self.initialize_scalar(self.local(local, start), size);
        Ok((ty, sizes.into_iter().map(step).collect()))
    }

    pub(super) fn type_name(&mut self) -> Parsed<Type> {
        let (ty, steps) = self.sized_type_name()?;
        match steps.first() {
            Some(step) => self.fail(step.span, "the size of this array must be a constant"),
            None => Ok(ty),
        }
    }

    /// A type after `operator` or `new`, where a `(` is not a part of it.
    pub(super) fn conversion_type(&mut self) -> Parsed<Type> {
        if !self.at_type() {
            self.refuse_unknown_path()?;
            let token = self.expect_name("a type")?;
            return Ok(self.unknown_type(token.symbol, token.span));
        }
        // The class's own name is a type here, though `(` follows it.
        let mut specifiers = self.in_new_scope(ScopeKind::Prototype, Self::specifiers)?;
        self.refuse_attributes(specifiers.attributes);
        let mut ty = self.types.qualified(specifiers.ty.unwrap_or(Type::INT), specifiers.is_const);
        for layer in self.pointers(&mut specifiers.modifiers)? {
            ty = self.layered(ty, layer, self.previous().span);
        }
        Ok(ty)
    }
}
