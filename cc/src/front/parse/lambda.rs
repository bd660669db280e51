//! Lambdas.

use rustc_hash::FxHashSet;

use crate::front::items::{Capture, Closure, Initializer, Parameter, THIS_CAPTURE};
use crate::front::scope::Entity;
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::tree::Expr;
use crate::types::{Kind, RecordId, Ref, Type};
use crate::word::word;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Copy,
    Reference,
}

impl Front<'_, '_> {
    /// `lambda: "[" captures "]" ["(" parameters ")"] ["mutable"] ["->" type] body`
    pub(super) fn lambda(&mut self) -> Parsed<Expr> {
        let own_name = self.variable_being_deduced();
        let start = self.bump().span;
        self.modern(start, "lambdas");
        if matches!(self.peek().kind, TokenKind::Number | TokenKind::Text | TokenKind::Char) {
            return self.fail(start, "a list of values goes in `{ }`, as in `{1, 2, 3}`");
        }
        let mut captures = Vec::new();
        let usual = self.enclosed(word!("]"), |this| this.captures(&mut captures))?;
        let (list, heading) = self.lambda_parameters()?;
        let mut closure = Closure::default();
        while !self.at(word!("{")) {
            if self.eat(word!("->")) {
                closure.result = Some(self.cursor.position);
                self.skip_until(&[word!("{"), word!(";")]);
            } else if self.eat(word!("mutable")) || self.eat_name("mutable") {
                closure.is_mutable = true;
            } else if !self.eat(word!("constexpr"))
                && !self.eat_name("constexpr")
                && self.exception_specification()?.is_none()
            {
                return self.expected("the `{` of the lambda");
            }
        }
        closure.body = self.cursor.position;
        self.skip_braces()?;
        if let Some(name) = own_name {
            self.refuse_own_name(name, closure.body, &list.parameters);
        }
        let class = self.new_closure_class(start);
        let scope = self.tables.classes[class].scope;
        let mut known: FxHashSet<Symbol> = captures.iter().map(|capture| capture.name).collect();
        known.extend(list.parameters.iter().map(|parameter| parameter.name));
        known.extend(list.packs.iter().map(|&(name, _)| name));
        self.capture_mentioned(class, closure.body, usual, known, &mut captures);
        let has_captures = !captures.is_empty();
        let is_generic = heading.is_some();
        if let Some(mut heading) = heading {
            heading.start.scope = scope;
            closure.generic = Some((heading, list.parameters.iter().map(|own| own.ty).collect()));
        }
        self.tables.closures.insert(class, closure);
        let object = self.close_over(class, captures, self.since(start));
        if !is_generic {
            let function = self.closure_function(class, list, scope, Vec::new())?;
            if !has_captures {
                self.add_pointer_conversion(class, function);
            }
        }
        Ok(object)
    }

    /// The `name` of `auto name =`, if that has just been read.
    fn variable_being_deduced(&self) -> Option<Symbol> {
        let [keyword, name, sign] = [3, 2, 1].map(|distance| self.cursor.behind(distance));
        (keyword.kind == word!("auto") && sign.kind == word!("=")).then_some(name.symbol)
    }

    /// Refuses a call of `name` in the body that has just been skipped.
    fn refuse_own_name(&mut self, name: Symbol, body: usize, parameters: &[Parameter]) {
        let is_call = |three: &&[Token]| {
            three[1].symbol == name
                && three[2].kind == word!("(")
                && !matches!(
                    three[0].kind,
                    word!(".") | word!("->") | word!("::") | TokenKind::Name
                )
        };
        let is_known = self.lookup(name).is_some() || parameters.iter().any(|own| own.name == name);
        if let Some(call) = self.cursor.since(body).windows(3).find(is_call).filter(|_| !is_known) {
            let name = self.name(name).to_owned();
            self.report
                .error(
                    call[1].span,
                    format!("`{name}` cannot call itself, since `auto` has not found its type yet"),
                )
                .help(format!("write its type, as in `std::function<int(int)> {name} = [&]...`"));
        }
    }

    /// `captures: ["=" | "&"] ("," capture)*`. Returns how other variables are captured.
    fn captures(&mut self, captures: &mut Vec<Capture>) -> Parsed<Option<Mode>> {
        let mut usual = None;
        while !self.at(word!("]")) {
            if self.eat(word!("=")) {
                usual = Some(Mode::Copy);
            } else if self.at(word!("&")) && self.ahead(1).kind != TokenKind::Name {
                self.bump();
                usual = Some(Mode::Reference);
            } else if let Some(mode) = self.pack_capture() {
                let Token { symbol, span, .. } = self.bump();
                self.bump();
                for element in self.element_names(symbol) {
                    captures.extend(self.capture_named(element, mode, span)?);
                }
            } else {
                captures.extend(self.capture()?);
            }
            if !self.eat(word!(",")) {
                break;
            }
        }
        Ok(usual)
    }

    /// At `["&"] NAME "..."`, takes any `&`.
    fn pack_capture(&mut self) -> Option<Mode> {
        let is_pack = self.ahead(1 + usize::from(self.at(word!("&")))).kind == word!("...");
        is_pack.then(|| if self.eat(word!("&")) { Mode::Reference } else { Mode::Copy })
    }

    /// `capture: ["*"] "this" | ["&"] NAME [initializer]`
    fn capture(&mut self) -> Parsed<Option<Capture>> {
        let span = self.peek().span;
        if self.eat(word!("this")) {
            return Ok(Some(self.capture_this(Mode::Reference, span)));
        }
        if self.eat(word!("*")) {
            self.expect(word!("this"))?;
            return Ok(Some(self.capture_this(Mode::Copy, span)));
        }
        let mode = if self.eat(word!("&")) { Mode::Reference } else { Mode::Copy };
        let Token { symbol: name, span, .. } = self.expect_name("the name of a variable")?;
        let value = match self.optional_initializer()? {
            Initializer::Default => return self.capture_named(name, mode, span),
            Initializer::Value(value) => value,
            Initializer::Arguments(mut values, _) if values.len() == 1 => values.remove(0),
            Initializer::List(mut items, _) => match items.pop().map(|item| item.value) {
                Some(Initializer::Value(value)) if items.is_empty() => value,
                _ => return self.fail(span, "a capture takes one value"),
            },
            Initializer::Arguments(..) => return self.fail(span, "a capture takes one value"),
        };
        let declared = match mode {
            Mode::Copy => Type::AUTO,
            Mode::Reference => self.types.reference_to(Type::AUTO, Ref::Lvalue),
        };
        Ok(Some(Capture { name, ty: self.required_type(declared, &value), value }))
    }

    fn capture_this(&mut self, mode: Mode, span: Span) -> Capture {
        let this = self.this_expression(span);
        let object = self.deref(this, span);
        let name = self.symbol(THIS_CAPTURE);
        self.capture_of(name, object, mode)
    }

    /// A global needs no capture, and gives none.
    fn capture_named(&mut self, name: Symbol, mode: Mode, span: Span) -> Parsed<Option<Capture>> {
        let Some(entry) = self.lookup(name).cloned() else {
            self.unknown_name(name, span, crate::catalogue::Usage::Named);
            return Ok(None);
        };
        match entry.entity {
            Entity::Variable { function: Some(_), .. } => {
                let place = self.use_entry(entry, None, name, span);
                Ok(Some(self.capture_of(name, place, mode)))
            }
            Entity::Field(_) => {
                let message =
                    format!("`{}` is a member: capture `this` to use it", self.name(name));
                self.fail(span, message)
            }
            _ => Ok(None),
        }
    }

    fn capture_of(&mut self, name: Symbol, place: Expr, mode: Mode) -> Capture {
        if self.types.is_function(place.ty) {
            let value = self.value(place);
            return Capture { name, ty: value.ty, value };
        }
        let has_size = !matches!(self.types.kind(place.ty), Kind::VariableArray(..));
        let ty = match mode {
            _ if place.ty.is_error() => Type::ERROR,
            Mode::Copy if has_size => place.ty,
            _ => self.types.reference_to(place.ty, Ref::Lvalue),
        };
        // Through its address, since the variable may be unset, and only seem to be used.
        let span = place.span;
        let address = self.address_of(place);
        Capture { name, ty, value: self.deref(address, span) }
    }

    /// Captures the variables that the body, which has just been skipped, names. The class must be
    /// laid out before the body is read, so this goes by tokens.
    fn capture_mentioned(
        &mut self,
        class: RecordId,
        body: usize,
        usual: Option<Mode>,
        mut known: FxHashSet<Symbol>,
        captures: &mut Vec<Capture>,
    ) {
        let this = self.symbol(THIS_CAPTURE);
        let mut needs_this = false;
        for index in body + 1..self.cursor.position {
            let token = self.cursor.tokens[index];
            let previous = self.cursor.tokens[index - 1].kind;
            needs_this |= token.kind == word!("this");
            if token.kind != TokenKind::Name
                || matches!(previous, word!(".") | word!("->"))
                || !known.insert(token.symbol)
            {
                continue;
            }
            for name in self.element_names(token.symbol) {
                let Some(entry) = self.lookup(name).cloned() else { continue };
                needs_this |= entry.owner.is_some();
                let Entity::Variable { place, function, .. } = &entry.entity else { continue };
                if function.is_none() || *function != self.context.function {
                    continue;
                }
                let before = self.cursor.tokens[index - 2].kind;
                let is_addressed = previous == word!("&")
                    && matches!(before, word!("=") | word!("(") | word!(",") | word!("return"));
                if let Some(constant) = self.local_constant(place).filter(|_| !is_addressed) {
                    self.bind(self.tables.classes[class].scope, name, constant, entry.span);
                    continue;
                }
                let Some(mut mode) = usual.filter(|_| name == token.symbol || known.insert(name))
                else {
                    continue;
                };
                let place = self.use_entry(entry, None, name, token.span);
                // The body declares one of this name, so a copy of the outer object is likely unwanted.
                if matches!(previous, TokenKind::Name | word!("auto"))
                    && self.has_constructor(place.ty)
                {
                    mode = Mode::Reference;
                }
                captures.push(self.capture_of(name, place, mode));
            }
        }
        if needs_this && usual.is_some() && self.context.this.is_some() && !known.contains(&this) {
            let span = self.types.records[class].span;
            captures.push(self.capture_this(Mode::Reference, span));
        }
    }
}
