//! Function definitions, and reading the skipped bodies that turn out to be needed.

use super::declarator::Naming;
use super::exceptions::HandlerEnd;
use crate::front::check::MemberInitializer;
use crate::front::items::{
    Bookmark, Declarator, FunctionBody, Initializer, Parameter, Pending, Role,
};
use crate::word::word;

use crate::front::scope::ScopeKind;
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::survey::definitions;
use crate::token::TokenKind;
use crate::tree::{FunctionId, Stmt};
use crate::types::Type;

impl Front<'_, '_> {
    /// The declarations between an old-style definition's `)` and its `{`.
    pub(super) fn old_style_parameters(&mut self, function: &mut Declarator) -> Parsed<()> {
        while !matches!(self.peek().kind, word!("{") | word!(":") | word!("try")) {
            if !self.at_type() {
                return self.expected("`{`");
            }
            let specifiers = self.specifiers()?;
            loop {
                let declared = self.declarator(&specifiers, Naming::Member)?;
                self.refuse_attributes(declared.attributes);
                let ty = self.parameter_type(declared.ty, declared.span);
                match function
                    .parameters
                    .iter_mut()
                    .find(|parameter| parameter.name == declared.name)
                {
                    Some(parameter) => parameter.ty = ty,
                    None => {
                        let message = format!(
                            "`{}` is not a parameter; is a `{{` or a `;` missing before it?",
                            self.name(declared.name)
                        );
                        self.report.give_up(declared.span, message);
                    }
                }
                if !self.eat(word!(",")) {
                    break;
                }
            }
            self.semicolon()?;
        }
        Ok(())
    }

    /// At a function's `{` or `:`. The body is read now, or skipped until it is needed.
    pub(super) fn function_body(
        &mut self,
        function: FunctionId,
        parameters: Vec<Parameter>,
    ) -> Parsed<()> {
        let is_lazy = self.in_template() || self.in_library();
        let in_open_class =
            self.open_class().is_some_and(|class| self.types.records[class].layout.is_none());
        if !is_lazy && !in_open_class {
            return self.read_body(function, &parameters);
        }
        self.tables.functions[function].is_inline = true;
        self.tables.declarations[function].pending =
            Some(Pending::Source(self.bookmark(), parameters));
        if !is_lazy || self.tables.functions[function].used_at.is_some() {
            self.unit.needed.push(function);
        }
        self.skip_body()
    }

    /// `body: plain-body | "try" plain-body handler+`
    pub(in crate::front) fn read_body(
        &mut self,
        function: FunctionId,
        parameters: &[Parameter],
    ) -> Parsed<()> {
        self.build_function(function, parameters, |this, out| {
            if this.eat(word!("try")) {
                let mut statements = Vec::new();
                this.in_new_scope(ScopeKind::Block, |this| {
                    this.plain_body(function, &mut statements)
                })?;
                let end = match this.tables.declarations[function].role {
                    Role::Constructor | Role::Destructor => HandlerEnd::Rethrows,
                    _ => HandlerEnd::GoesOn,
                };
                out.push(this.handlers(statements, end)?);
            } else {
                this.plain_body(function, out)?;
            }
            this.context.closing_brace = this.previous().span;
            if !out.last().is_some_and(Stmt::ends_in_return) {
                this.mark(this.previous().span, out.len(), out);
            }
            Ok(())
        })
    }

    /// `plain-body: [":" member-initializer ("," ...)*] "{" statement* "}"`
    fn plain_body(&mut self, function: FunctionId, out: &mut Vec<Stmt>) -> Parsed<()> {
        let mut initializers = Vec::new();
        let is_constructor = self.tables.declarations[function].role == Role::Constructor;
        if is_constructor && self.eat(word!(":")) {
            loop {
                self.expanded(&[word!("{")], &mut |this, _| {
                    initializers.push(this.member_initializer()?);
                    Ok(())
                })?;
                if !self.eat(word!(",")) {
                    break;
                }
            }
        }
        self.begin_special_member(function, initializers, out);
        self.block_items(out)
    }

    /// `member-initializer: [path] "(" arguments ")"`. With no name, it is for the only base.
    fn member_initializer(&mut self) -> Parsed<MemberInitializer> {
        let start = self.peek().span;
        let path = if self.at(word!("(")) { None } else { Some(self.path(None)?) };
        if !self.at(word!("(")) && !self.at(word!("{")) {
            return self.expected("`(`");
        }
        let value: Initializer = self.optional_initializer()?;
        let (name, ty) = path.map_or((Symbol::NONE, None), |path| (path.name, path.as_type()));
        Ok(MemberInitializer { name, ty, value, span: self.since(start) })
    }

    /// Declares a function that is called before its definition, if the unit has one. In C, that is
    /// only where Turbo C would have refused the call.
    pub(in crate::front) fn declare_early(&mut self, name: Symbol) -> Option<FunctionId> {
        let tokens = &self.cursor.tokens;
        let index =
            || definitions(tokens).map(|found| (tokens[found.name].symbol, found)).collect();
        let definition = self.unit.definitions.get_or_insert_with(index).remove(&name)?;
        let context = std::mem::take(&mut self.context);
        let mark = Bookmark { position: definition.start, scope: self.unit.file_scope };
        let found = self.revisit(mark, |this| {
            // If the definition's header names a type that is not declared yet, reading it now
            // would only give errors.
            let header = &this.cursor.tokens[definition.start..];
            let header =
                &header[..header.iter().position(|token| token.kind == word!("{")).unwrap_or(0)];
            let names_unknown_type = header.windows(2).any(|pair| {
                pair[0].kind == TokenKind::Name
                    && (pair[1].kind == TokenKind::Name
                        || matches!(pair[1].kind, word!("*") | word!("&")))
                    && this.lookup(pair[0].symbol).is_none()
                    && this.lookup_tag(pair[0].symbol).is_none()
            });
            if names_unknown_type
                || this.at(word!("template"))
                || definition.name < definition.start
            {
                return Ok(None);
            }
            let specifiers = this.specifiers()?;
            let declarator = this.declarator(&specifiers, Naming::Member)?;
            let Some(signature) =
                this.types.signature(declarator.ty).filter(|_| declarator.name == name)
            else {
                return Ok(None);
            };
            let was_accepted =
                !this.unit.is_cplusplus && this.model.is_16_bit() && signature.result == Type::INT;
            if was_accepted {
                return Ok(None);
            }
            Ok(Some(this.declare_function(&specifiers, &declarator, FunctionBody::Absent)))
        });
        self.context = context;
        found.ok().flatten()
    }

    /// Gives a body to each function that the unit has turned out to need.
    pub(in crate::front) fn finish_needed_functions(&mut self) {
        while !self.report.has_given_up {
            self.read_template_members();
            if self.unit.needed.is_empty() {
                break;
            }
            for function in std::mem::take(&mut self.unit.needed) {
                self.finish_function(function);
            }
        }
    }

    /// Reads a function's body, unless that has been done.
    pub(in crate::front) fn finish_function(&mut self, function: FunctionId) {
        self.define_apart(self.tables.declarations[function].origin, |this| {
            this.read_pending(function)
        });
    }

    fn read_pending(&mut self, function: FunctionId) {
        if !self.tables.declarations[function].is_defined {
            self.define_from_template(function);
        }
        match self.tables.declarations[function].pending.take() {
            Some(Pending::Source(mark, parameters)) => {
                // An error has been reported, and there is nothing to skip.
                let _ = self.revisit(mark, |this| this.read_body(function, &parameters));
            }
            Some(Pending::Implicit(member)) => self.build_implicit_member(function, member),
            None => self.note_if_undefined(function),
        }
    }
}
