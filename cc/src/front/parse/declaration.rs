//! Declarations, outside classes.

use super::declarator::Naming;
use super::specifiers::starts_specifiers;
use crate::front::check::Tolerated;
use crate::front::items::{
    Declarator, Designator, FunctionBody, Initializer, Item, Specifiers, StorageClass,
};
use crate::front::scope::ScopeKind;
use crate::front::{Failed, Front, Parsed};
use crate::limits;
use crate::token::TokenKind;
use crate::tree::{Expr, Stmt};
use crate::types::{self, Type};
use crate::word::word;

impl Front<'_, '_> {
    pub(in crate::front) fn translation_unit(&mut self) {
        while !self.at_end() {
            self.declarations_until_brace();
            if self.at(word!("}")) {
                let span = self.bump().span;
                self.report.give_up(
                    span,
                    "this `}` closes nothing: there is one too many, or a `{` is missing",
                );
            }
        }
    }

    fn declarations_until_brace(&mut self) {
        while !self.at_end() && !self.at(word!("}")) {
            let start = self.cursor.position;
            let is_library = !self.is_users(self.peek().span);
            let root = if is_library { self.unit.library_scope } else { self.unit.file_scope };
            let open =
                self.unit.namespace.filter(|&own| self.tables.scopes[own].is_library == is_library);
            self.scope = open.unwrap_or(root);
            if self.external_declaration().is_err() || self.cursor.position == start {
                self.recover(start);
            }
        }
    }

    fn external_declaration(&mut self) -> Parsed<()> {
        let token = self.peek();
        match token.kind {
            word!(";") => self.expect(word!(";")),
            word!("template") => self.template_declaration(),
            word!("using") => self.using(),
            word!("namespace") => self.namespace(),
            word!("inline") if self.ahead(1).kind == word!("namespace") => self.namespace(),
            // Any unit that needs the instance makes it.
            word!("extern") if self.ahead(1).kind == word!("template") => {
                self.skip_until(&[word!(";")]);
                self.semicolon()
            }
            word!("extern") if self.ahead(1).kind == TokenKind::Text => {
                self.cursor.position += 2;
                let outer = std::mem::replace(&mut self.unit.in_extern_c, true);
                let result = if self.at(word!("{")) {
                    self.declaration_group()
                } else {
                    self.nested(Self::external_declaration)
                };
                self.unit.in_extern_c = outer;
                result
            }
            word!("{") => self.fail(token.span, "this block belongs to no function"),
            word!("if")
            | word!("else")
            | word!("for")
            | word!("while")
            | word!("do")
            | word!("switch")
            | word!("case")
            | word!("return")
            | word!("break") => self.stray_statement(),
            _ if self.at_name("include")
                && (self.ahead(1).kind == word!("<") || self.ahead(1).kind == TokenKind::Text) =>
            {
                self.report.give_up(token.span, "a `#` is missing before `include`");
                Ok(())
            }
            _ if self.at_name("import") && self.name(self.ahead(1).symbol) == "std" => {
                self.report.lacks(token.span, "modules; write `#include <iostream>` and its kin");
                Ok(())
            }
            _ if self.at_stray_call() => self.stray_statement(),
            _ if self.function_with_auto()? => Ok(()),
            TokenKind::Name if self.at_guide() => self.plain_guide(),
            _ => self.declaration(&mut Vec::new()),
        }
    }

    pub(super) fn declaration_group(&mut self) -> Parsed<()> {
        let open = self.peek().span;
        self.expect(word!("{"))?;
        self.nested(|this| {
            this.declarations_until_brace();
            if this.eat(word!("}")) { Ok(()) } else { this.unclosed(open) }
        })
    }

    fn at_stray_call(&mut self) -> bool {
        let is_call = self.ahead(1).kind == word!("(")
            && matches!(self.ahead(2).kind, TokenKind::Text | TokenKind::Number | TokenKind::Char);
        self.peek().kind == TokenKind::Name
            && (is_call
                || matches!(
                    self.ahead(1).kind,
                    word!("<<") | word!(">>") | word!(".") | word!("->") | word!("++")
                ))
    }

    fn stray_statement(&mut self) -> Parsed<()> {
        let span = self.peek().span;
        let before = self.previous();
        let message = self.report.error(span, "this statement is outside every function");
        if before.kind == word!("}") {
            message.note(before.span, "this `}` ends the function: it may be one too many");
        }
        self.report.has_given_up = true;
        Err(Failed)
    }

    /// `declaration: specifiers [declarator [initializer] ("," ...)*] ";" | function-definition`
    pub(super) fn declaration(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        if self.at(word!("_Static_assert")) {
            return self.static_assertion();
        }
        let specifiers = self.specifiers()?;
        if specifiers.ty == Some(Type::AUTO) && self.at_bindings() {
            self.bindings(&specifiers, out, Self::deducing_initializer)?;
            return self.semicolon();
        }
        if specifiers.has_ended || self.eat(word!(";")) {
            self.refuse_attributes(specifiers.attributes);
            self.declare_anonymous_union(&specifiers, self.previous().span, out);
            return Ok(());
        }
        loop {
            let scope = self.scope;
            let is_definition =
                self.in_scope(scope, |this| this.init_declarator(&specifiers, out))?;
            if is_definition {
                return Ok(());
            }
            if !self.eat(word!(",")) {
                return self.semicolon();
            }
        }
    }

    /// Returns whether it was the definition of a function.
    fn init_declarator(&mut self, specifiers: &Specifiers, out: &mut Vec<Stmt>) -> Parsed<bool> {
        let mut declarator = self.declarator(specifiers, Naming::Variable)?;
        self.check_storage_class(specifiers.storage, &declarator);
        if specifiers.storage == StorageClass::Typedef {
            self.declare_sizes(std::mem::take(&mut declarator.sizes), declarator.span, out);
            self.declare_typedef(&declarator);
        } else if !self.types.is_function(declarator.ty) {
            self.variable(specifiers, declarator, out)?;
        } else if self.at_body(&declarator) {
            if self.context.function.is_some() {
                return self.unclosed(self.context.open_brace);
            }
            self.old_style_parameters(&mut declarator)?;
            let function = self.declare_function(specifiers, &declarator, FunctionBody::Present);
            self.function_body(function, declarator.parameters)?;
            return Ok(true);
        } else if self.at_default_or_delete() {
            let function = self.declare_function(specifiers, &declarator, FunctionBody::Present);
            self.default_or_delete(function);
        } else {
            self.declare_function(specifiers, &declarator, FunctionBody::Absent);
        }
        Ok(false)
    }

    fn check_storage_class(&mut self, storage: StorageClass, declarator: &Declarator) {
        let is_local = self.context.function.is_some();
        let is_function = self.types.is_function(declarator.ty);
        let is_variable_array =
            matches!(self.types.kind(declarator.ty), types::Kind::VariableArray(..));
        let (tolerated, message) = match storage {
            StorageClass::Auto | StorageClass::Register if !is_local && !self.unit.is_cplusplus => {
                (Tolerated::OnWindows, "only a local variable can be `auto` or `register`")
            }
            StorageClass::Static if is_local && is_function && !self.at(word!("{")) => {
                (Tolerated::InBoth, "declare a `static` function outside all functions")
            }
            StorageClass::Extern if is_local && self.at(word!("=")) => (
                Tolerated::Nowhere,
                "inside a function, an `extern` variable cannot be given a value",
            ),
            StorageClass::Static | StorageClass::Extern if is_variable_array => {
                (Tolerated::Nowhere, "the size of a `static` or `extern` array must be a constant")
            }
            _ if is_function
                && !self.unit.is_cplusplus
                && self.tables.scopes[self.scope].kind == ScopeKind::Statement =>
            {
                (Tolerated::OnWindows, "a function cannot be declared here")
            }
            _ => return,
        };
        self.forbid(tolerated, declarator.span, message);
    }

    pub(super) fn at_body(&mut self, declarator: &Declarator) -> bool {
        let is_bare =
            !declarator.parameters.is_empty() && self.cursor.behind(2).kind == TokenKind::Name;
        let is_old =
            self.types.signature(declarator.ty).is_some_and(|signature| !signature.is_prototype);
        self.at(word!("{"))
            || self.at(word!(":"))
            || self.at(word!("try"))
            || (is_bare && is_old && (starts_specifiers(self.peek().kind) || self.at_type()))
    }

    pub(super) fn variable(
        &mut self,
        specifiers: &Specifiers,
        mut declarator: Declarator,
        out: &mut Vec<Stmt>,
    ) -> Parsed<()> {
        let has_initializer = self.at(word!("="))
            || (self.unit.is_cplusplus && (self.at(word!("(")) || self.at(word!("{"))));
        declarator.ty = self.types.qualified(declarator.ty, specifiers.is_constexpr);
        // For Turbo C++, `auto count;` is an `int`.
        if declarator.ty == Type::AUTO && !has_initializer && self.survey.has_mark {
            declarator.ty = Type::INT;
        }
        if self.has_auto(declarator.ty) {
            let read = self.initializer_rule(declarator.ty);
            let (initializer, locals) = self.read_ahead(specifiers, read)?;
            self.variable_read_ahead(specifiers, declarator, initializer, locals, out);
            return Ok(());
        }
        let Declarator { name, attributes, .. } = declarator;
        match self.declare_variable(specifiers, declarator, has_initializer, out) {
            Some(variable) => self.define_variable(variable, out, Self::optional_initializer)?,
            None if has_initializer => self.skip_until(&[word!(","), word!(";")]),
            None => {}
        }
        self.apply_to_variable(name, attributes, out);
        Ok(())
    }

    /// The rule for the initialiser of a variable of this type.
    pub(super) fn initializer_rule(&self, ty: Type) -> fn(&mut Self) -> Parsed<Initializer> {
        if self.has_auto(ty) && !matches!(self.types.kind(ty), types::Kind::Template(..)) {
            Self::deducing_initializer
        } else {
            Self::optional_initializer
        }
    }

    /// `auto n{1}` is a number, though `auto n = {1}` is a list.
    pub(super) fn deducing_initializer(&mut self) -> Parsed<Initializer> {
        let is_direct = self.at(word!("{"));
        Ok(match self.optional_initializer()? {
            Initializer::List(mut items, _) if is_direct && items.len() == 1 => {
                items.remove(0).value
            }
            other => other,
        })
    }

    /// A list in braces, as an operand.
    pub(super) fn list(&mut self) -> Parsed<Expr> {
        self.modern(self.peek().span, "lists in `{ }` as values");
        let outer = std::mem::replace(&mut self.cursor.in_template_arguments, false);
        let list = self.nested(Self::initializer);
        self.cursor.in_template_arguments = outer;
        match list? {
            Initializer::List(items, span) => Ok(self.braces(items, span)),
            _ => Err(Failed),
        }
    }

    pub(super) fn at_list(&self) -> bool {
        self.unit.is_cplusplus && self.at(word!("{"))
    }

    /// At a `[` in a list, whether it starts a lambda and not `[2] = 5`.
    fn at_listed_lambda(&mut self) -> bool {
        let start = self.cursor.position;
        self.bump();
        self.skip_until(&[]);
        let is_designator = matches!(self.ahead(1).kind, word!("=") | word!("[") | word!("."));
        self.cursor.position = start;
        self.unit.is_cplusplus && !is_designator
    }

    /// `["=" initializer | "(" arguments ")"]`
    pub(in crate::front) fn optional_initializer(&mut self) -> Parsed<Initializer> {
        let start = self.peek().span;
        if self.unit.is_cplusplus && self.eat(word!("(")) {
            let arguments = self.arguments()?;
            return Ok(Initializer::Arguments(arguments, self.since(start)));
        }
        if self.unit.is_cplusplus && self.at(word!("{")) {
            self.modern(start, "an initialiser with no `=`");
        } else if !self.eat(word!("=")) {
            return Ok(Initializer::Default);
        }
        self.initializer()
    }

    /// `initializer: assignment | "{" (item ",")* "}"`
    pub(super) fn initializer(&mut self) -> Parsed<Initializer> {
        let start = self.peek().span;
        if !self.eat(word!("{")) {
            return self.assignment().map(Initializer::Value);
        }
        let mut items = Vec::new();
        while !self.at(word!("}")) {
            self.expanded(&[], &mut |this, _| this.item(&mut items))?;
            if !self.eat(word!(",")) && !self.at(word!("}")) {
                return self.expected("`,` or `}`");
            }
        }
        self.bump();
        Ok(Initializer::List(items, self.since(start)))
    }

    /// `item: [("." NAME | "[" constant ["..." constant] "]")+ "="] initializer`
    fn item(&mut self, items: &mut Vec<Item>) -> Parsed<()> {
        let start = self.peek().span;
        let mut designators = Vec::new();
        // The designator that is a range, and the indexes after its first.
        let mut repeats = None;
        loop {
            if self.eat(word!(".")) {
                let name = self.expect_name("the name of a member")?;
                designators.push(Designator::Field(name.symbol, name.span));
            } else if self.at(word!("[")) && !self.at_listed_lambda() {
                self.bump();
                let first = self.integer_constant()?;
                let range = self.enclosed(word!("]"), |this| this.rest_of_range(first, start))?;
                if *range.end() > first
                    && repeats.replace((designators.len(), range.skip(1))).is_some()
                {
                    self.report.lacks(start, "two ranges in one designator");
                }
                designators.push(Designator::Index(first, start));
            } else {
                break;
            }
        }
        if !designators.is_empty() {
            self.modern(start, "designated initialisers");
            if !self.at_list() {
                self.expect(word!("="))?;
            }
        }
        designators.reverse();
        let before = self.tokens_parsed;
        let mut item = Item { designators, value: self.nested(Self::initializer)? };
        if let Some((position, indexes)) = repeats {
            if item.value.has_effects() {
                self.report.lacks(start, "a range whose value calls or changes something");
            }
            let size = self.tokens_parsed - before;
            let innermost_first = item.designators.len() - 1 - position;
            for index in indexes {
                self.tokens_parsed += 8 * size;
                if self.tokens_parsed > limits::PARSED_TOKENS {
                    break;
                }
                items.push(item.clone());
                item.designators[innermost_first] = Designator::Index(index, start);
            }
        }
        items.push(item);
        Ok(())
    }

    pub(super) fn integer_constant(&mut self) -> Parsed<i64> {
        let expr: Expr = self.conditional()?;
        Ok(self.require_integer_constant(expr))
    }
}
