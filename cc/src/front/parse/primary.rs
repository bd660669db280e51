//! The operands: literals, names and expressions in parentheses.

use super::name::Path;
use crate::catalogue::Usage;
use crate::front::items::Role;
use crate::front::scope::{Entity, Entry};
use crate::front::{Front, Parsed};
use crate::literal::{self, Number, Piece};
use crate::model::Scalar;
use crate::names::Symbol;
use crate::source::Span;
use crate::token::{Token, TokenKind};
use crate::tree::{Expr, Intrinsic, NameForm, Node};
use crate::types::{self, Type};
use crate::word::word;

impl Front<'_, '_> {
    pub(super) fn primary(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        match token.kind {
            TokenKind::Number => Ok(self.number()),
            TokenKind::Char | TokenKind::Text => {
                let literal =
                    if token.kind == TokenKind::Char { self.character() } else { self.string() };
                Ok(self.with_suffix(literal))
            }
            word!("(") => {
                self.bump();
                let rule =
                    if self.at(word!("{")) { Self::block_expression } else { Self::expression };
                let inner = self.enclosed(word!(")"), rule)?;
                Ok(Expr { is_parenthesized: true, span: self.since(token.span), ..inner })
            }
            word!("this") => {
                self.bump();
                Ok(self.this_expression(token.span))
            }
            word!("...") => {
                self.bump();
                Ok(self.intrinsic(Intrinsic::MoreArguments, Vec::new(), token.span))
            }
            word!("static_cast") | word!("const_cast") | word!("reinterpret_cast") => {
                self.cursor.position += 2;
                let ty = self.nested(Self::type_name)?;
                self.close_angle_bracket()?;
                if token.kind != word!("reinterpret_cast") {
                    return self.functional_cast(ty, token);
                }
                self.expect(word!("("))?;
                let operand = self.enclosed(word!(")"), Self::expression)?;
                Ok(self.reinterpret(operand, ty, self.since(token.span)))
            }
            word!("[") if self.unit.is_cplusplus => self.nested(Self::lambda),
            word!("decltype") => self.named_operand(),
            word!("typename") => {
                self.bump();
                let ty = self.type_path()?;
                self.functional_cast(ty, token)
            }
            _ if self.at_trait() => self.type_trait(),
            word!("dynamic_cast") => self.dynamic_cast_expression(),
            _ if self.at_throw() => self.throw_expression(),
            _ if self.at_typeid() => self.typeid_expression(),
            word if self.unit.is_cplusplus && word.is_basic_type() => {
                let mut words = Vec::new();
                while self.peek().kind.is_basic_type() {
                    words.push(self.bump().kind);
                }
                let ty = self.basic_type(&words, token.span);
                self.functional_cast(ty, token)
            }
            _ if self.unit.is_cplusplus
                && self.at_name("noexcept")
                && self.ahead(1).kind == word!("(") =>
            {
                self.noexcept_test()
            }
            _ if self.at_path() => self.named_operand(),
            _ => self.expected("a value"),
        }
    }

    /// `type "(" arguments ")"`
    fn functional_cast(&mut self, ty: Type, first: Token) -> Parsed<Expr> {
        if self.at_list() {
            let list = self.list()?;
            return Ok(self.list_value(ty, Expr { span: self.since(first.span), ..list }));
        }
        if !self.unit.is_cplusplus || !self.eat(word!("(")) {
            let span = self.since(first.span);
            let name = self.text(span);
            let advice = if self.unit.is_cplusplus && self.at(word!(".")) {
                format!(": write `{name}::`, or name an object before the `.`")
            } else {
                ", and a value is needed here".to_owned()
            };
            return self.fail(span, format!("`{name}` is a type{advice}"));
        }
        let arguments = self.arguments()?;
        Ok(self.make_value(ty, arguments, self.since(first.span)))
    }

    /// What the next token stands for, if it is a whole operand that needs none of a path's rules.
    fn plain_value(&self) -> Option<&Entry> {
        let name = self.peek();
        let is_whole = name.kind == TokenKind::Name
            && !(self.unit.is_cplusplus && matches!(self.ahead(1).kind, word!("::") | word!("<")))
            && !self.is_in_a_namespace(name.symbol);
        let entry = is_whole.then(|| self.lookup(name.symbol))??;
        match entry.entity {
            Entity::Variable { .. } | Entity::Constant(..) => Some(entry),
            Entity::Functions(_) if !self.unit.is_cplusplus => Some(entry),
            _ => None,
        }
    }

    fn named_operand(&mut self) -> Parsed<Expr> {
        let first = self.peek();
        if let Some(entry) = self.plain_value().cloned() {
            self.bump();
            return Ok(self.use_entry(entry, None, first.symbol, first.span));
        }
        let path = self.path(None)?;
        let own_type = path.class.filter(|_| path.role == Role::Constructor);
        if let Some(ty) = path.as_type().or(own_type.map(|class| self.tables.classes[class].ty)) {
            self.define_type(ty);
            // As in C, `time(0)` is the library's function, though dos.h or the program has a `struct time`.
            if self.at(word!("("))
                && self.types.record(ty).is_some()
                && !self.has_constructor(ty)
                && path.class.is_none()
            {
                let functions = self.tables.functions_in(self.unit.library_scope, path.name);
                if !functions.is_empty() && self.ahead(1).kind != word!(")") {
                    return Ok(self.overloads(functions, None, NameForm::Plain, path.span));
                }
                if self.ahead(1).kind != word!(")") {
                    self.want(path.name, path.span, Usage::Called);
                }
            }
            return self.functional_cast(ty, first);
        }
        if let Some(Entry { entity: Entity::Template(template), .. }) = path.entry
            && (self.at(word!("(")) || self.at(word!("{")))
        {
            return self.guided_value(template, path.span);
        }
        let is_free = match &path.entry {
            Some(entry) => entry.owner.is_none() && matches!(entry.entity, Entity::Functions(_)),
            None => self.is_function_anywhere(path.name),
        };
        if is_free && self.unit.is_cplusplus && !path.is_qualified() {
            return self.unqualified_call(path);
        }
        let expr = self.path_value(path);
        self.with_template_arguments(expr)
    }

    fn path_value(&mut self, path: Path) -> Expr {
        let Path { name, span, .. } = path;
        let is_ours =
            path.class.is_some() || path.namespace.is_some_and(|own| !self.holds_library(own));
        match path.entry {
            Some(Entry { entity: Entity::Functions(functions), .. })
                if path.namespace.is_some() =>
            {
                self.overloads(functions, None, NameForm::Plain, span)
            }
            Some(entry) => self.use_entry(entry, path.class, name, span),
            None if is_ours => {
                self.missing_name(&path);
                Expr::error(span)
            }
            None => {
                let usage = if self.at(word!("(")) { Usage::Called } else { Usage::Named };
                self.undeclared_operand(name, span, usage)
            }
        }
    }

    /// After the name of a function with no qualifier. If a call follows, the function is also looked
    /// for in the namespaces of its arguments.
    fn unqualified_call(&mut self, path: Path) -> Parsed<Expr> {
        let Path { name, span, .. } = path;
        let mut callee = if path.entry.is_none() && self.at(word!("(")) {
            self.overloads(Vec::new(), None, NameForm::Plain, span)
        } else {
            let callee = self.path_value(path);
            self.with_template_arguments(callee)?
        };
        if !self.eat(word!("(")) {
            return Ok(callee);
        }
        let arguments = self.arguments()?;
        if let Node::Overloads(overloads) = &mut callee.node {
            self.drop_unseen_overloads(&mut overloads.functions);
            self.add_associated(&mut overloads.functions, name, &arguments);
            if !overloads.template_arguments.is_empty() {
                overloads.functions.retain(|&function| self.is_template(function));
            }
            match overloads.functions.first() {
                Some(&first) => callee.ty = self.tables.functions[first].ty,
                None => callee = self.undeclared_operand(name, span, Usage::Called),
            }
        }
        let call = self.call(callee, arguments, self.since(span));
        self.bounded(call)
    }

    fn number(&mut self) -> Expr {
        let Token { symbol, span, .. } = self.bump();
        let number = match self.numbers.get(&symbol) {
            Some(&known) => Ok(known),
            None => literal::number(self.name(symbol), self.model)
                .inspect(|&number| _ = self.numbers.insert(symbol, number)),
        };
        match number {
            Ok(Number::Integer(value, int)) => Expr::constant(value, Type::int(int), span),
            Ok(Number::Float(value, kind)) => {
                Expr::float(value, self.types.intern(types::Kind::Float(kind)), span)
            }
            Err(cause) => {
                self.suffixed_number(symbol, span).unwrap_or_else(|| self.error(span, cause))
            }
        }
    }

    /// A number such as `100ms`, if there is an operator for its suffix.
    fn suffixed_number(&mut self, text: Symbol, span: Span) -> Option<Expr> {
        let (digits, suffix) = literal::split_suffix(self.name(text))?;
        let value = match literal::number(digits, self.model).ok()? {
            Number::Integer(value, _) => {
                Expr::constant(value, Type::int(types::Int::ULongLong), span)
            }
            Number::Float(value, _) => Expr::float(value, Type::LONG_DOUBLE, span),
        };
        let [digits, suffix] = [digits, suffix].map(str::to_owned);
        let operator = self.literal_operator(&suffix, span)?;
        // It gets the digits as text only if no overload takes a number.
        let takes_text = |ty: Type| {
            let first = self.types.signature(ty).and_then(|own| own.parameters.first().copied());
            first.is_some_and(|first| self.types.pointee(first).is_some())
        };
        let is_raw = match &operator.node {
            Node::Overloads(overloads) => {
                overloads.functions.iter().all(|&own| takes_text(self.tables.functions[own].ty))
            }
            _ => takes_text(operator.ty),
        };
        let value =
            if is_raw { self.string_literal(digits.into(), Type::CHAR, span) } else { value };
        Some(self.call(operator, vec![value], span))
    }

    fn literal_operator(&mut self, suffix: &str, span: Span) -> Option<Expr> {
        let name = self.workspace.names.find(&format!("operator\"\"{suffix}"))?;
        let entry = self.lookup(name)?.clone();
        Some(self.use_entry(entry, None, name, span))
    }

    /// Applies the operator for a suffix that follows a character or a string, as in `"text"s`.
    fn with_suffix(&mut self, literal: Expr) -> Expr {
        let suffix = self.peek();
        if suffix.kind != TokenKind::Name || suffix.follows_space {
            return literal;
        }
        let span = literal.span.to(suffix.span);
        let text = self.name(suffix.symbol).to_owned();
        let Some(operator) = self.literal_operator(&text, span) else { return literal };
        self.bump();
        let length = match self.types.kind(literal.ty) {
            types::Kind::Array(_, length) => length,
            _ => None,
        };
        let mut arguments = vec![literal];
        arguments.extend(
            length
                .map(|length| Expr::constant(i64::from(length) - 1, self.types.size_type(), span)),
        );
        self.call(operator, arguments, span)
    }

    /// The type of a literal's characters, unless that is `char`.
    fn wide_type(&self, token: Token) -> Option<Type> {
        match self.name(token.symbol).as_bytes() {
            _ if self.model.is_16_bit() => None,
            [b'L', ..] => Some(self.types.wide_char(self.unit.is_cplusplus)),
            [b'u', b'8', ..] => None,
            [b'u', ..] => Some(Type::WORD),
            [b'U', ..] => Some(Type::UNSIGNED),
            _ => None,
        }
    }

    /// The characters of a literal, as numbers.
    fn units(&self, token: Token, is_wide: bool) -> Vec<u32> {
        let mut units = Vec::new();
        let mut bytes = Vec::new();
        for piece in literal::pieces(self.name(token.symbol), self.model) {
            match piece {
                Piece::Code(code) => units.push(code),
                Piece::Char(ch) if is_wide || ch.is_ascii() => units.push(ch.into()),
                Piece::Char(ch) => {
                    self.workspace.files.encode(ch, &mut bytes);
                    units.extend(bytes.drain(..).map(u32::from));
                }
            }
        }
        units
    }

    fn character(&mut self) -> Expr {
        let token = self.bump();
        let wide = self.wide_type(token);
        let mut units = self.units(token, wide.is_some());
        let (value, ty) = match units[..] {
            [] => {
                return self.error(
                    token.span,
                    "there is no character between these quotes; a space is `' '`",
                );
            }
            [unit] if wide.is_some() => (unit.into(), wide.unwrap_or_default()),
            [unit] => {
                ((unit as i8).into(), if self.unit.is_cplusplus { Type::CHAR } else { Type::INT })
            }
            _ => {
                if units.len() > 2 && self.name(token.symbol).is_ascii() {
                    self.report.warning(
                        token.span,
                        "single quotes hold one character; text goes in double quotes",
                    );
                }
                if self.model.is_16_bit() {
                    units.reverse();
                }
                let value = units.iter().fold(0, |value, &unit| value << 8 | i64::from(unit as u8));
                (types::Int::Int.scalar(self.model).wrap(value), Type::INT)
            }
        };
        Expr::constant(value, ty, token.span)
    }

    /// Strings that follow one another are one.
    fn string(&mut self) -> Expr {
        let start = self.peek().span;
        let mut tokens = Vec::new();
        while self.peek().kind == TokenKind::Text {
            tokens.push(self.bump());
        }
        let wide = tokens.iter().find_map(|&token| self.wide_type(token));
        let element = wide.unwrap_or(Type::CHAR);
        let size = self.types.scalar(element).map_or(1, Scalar::size);
        let mut bytes = Vec::new();
        for token in tokens {
            self.tokens_parsed += self.name(token.symbol).len() / 4;
            if self.tokens_parsed <= crate::limits::PARSED_TOKENS {
                bytes.extend(
                    self.units(token, wide.is_some())
                        .into_iter()
                        .flat_map(|unit| unit.to_le_bytes().into_iter().take(size)),
                );
            }
        }
        self.string_literal(bytes, element, self.since(start))
    }
}
