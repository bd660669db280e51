//! What a declaration says before its declarators.

use crate::front::model::{Modifiers, Specifiers, StorageClass};
use crate::front::scope::{Entity, ScopeKind};
use crate::front::{Front, Parsed};
use crate::lex::Kind;
use crate::names::Symbol;
use crate::source::Span;
use crate::types::{self, Int, Reach, Type};

pub(super) fn is_basic_type(word: &str) -> bool {
    matches!(
        word,
        "void"
            | "char"
            | "short"
            | "int"
            | "long"
            | "float"
            | "double"
            | "signed"
            | "unsigned"
            | "_Bool"
            | "__int64"
    )
}

pub(super) fn starts_specifiers(word: &str) -> bool {
    is_basic_type(word)
        || matches!(
            word,
            "struct"
                | "union"
                | "class"
                | "enum"
                | "const"
                | "volatile"
                | "typedef"
                | "extern"
                | "static"
                | "auto"
                | "register"
                | "inline"
                | "virtual"
                | "friend"
                | "explicit"
                | "mutable"
                | "typename"
                | "constexpr"
        )
}

impl Front<'_, '_> {
    pub(super) fn at_type(&mut self) -> bool {
        starts_specifiers(self.peek().word) || self.peek_type_name().is_some()
    }

    /// Whether an undeclared name stands where only a type can.
    pub(super) fn at_unknown_type(&self) -> bool {
        let (first, second) = (self.peek(), self.ahead(1));
        let is_unknown = || {
            self.lookup(first.symbol).is_none_or(|entry| matches!(entry.entity, Entity::Unknown))
        };
        if first.kind != Kind::Name || !is_unknown() {
            return false;
        }
        let stars =
            (1..8).take_while(|&distance| matches!(self.ahead(distance).word, "*" | "&")).count();
        let (name, after) = (self.ahead(1 + stars), self.ahead(2 + stars));
        match stars {
            0 => {
                (second.kind == Kind::Name && !second.starts_line)
                    || matches!(second.word, "far" | "huge")
            }
            _ => {
                name.kind == Kind::Name
                    && (matches!(after.word, ";" | "," | "=" | "[")
                        || self.context.function.is_none())
            }
        }
    }

    /// Takes one of Borland's keywords such as `far` or `interrupt`, if one is next.
    pub(super) fn modifier(&mut self, modifiers: &mut Modifiers) -> bool {
        match self.peek().word {
            "near" => modifiers.reach = Some(Reach::Near),
            "far" => modifiers.reach = Some(Reach::Far),
            "huge" => modifiers.reach = Some(Reach::Huge),
            "interrupt" => (modifiers.reach, modifiers.is_interrupt) = (Some(Reach::Far), true),
            "pascal" => modifiers.is_pascal = true,
            "cdecl" => {}
            _ => return false,
        }
        self.bump();
        true
    }

    /// `specifiers: (storage-class | qualifier | basic-type | record | enum | type-name)*`
    pub(super) fn specifiers(&mut self) -> Parsed<Specifiers> {
        let start = self.peek().span;
        let (mut found, mut words, mut is_auto) = (Specifiers::default(), Vec::new(), false);
        while !found.has_ended {
            let has_type = found.ty.is_some() || !words.is_empty();
            match self.peek().word {
                word if is_basic_type(word) && found.ty.is_none() => words.push(word),
                "const" | "constexpr" => found.is_const = true,
                "volatile" | "typename" | "mutable" => {}
                "auto" => is_auto = true,
                "typedef" => found.storage = StorageClass::Typedef,
                "extern" => found.storage = StorageClass::Extern,
                "static" => found.storage = StorageClass::Static,
                "register" => found.storage = StorageClass::Register,
                "inline" => found.is_inline = true,
                "virtual" => found.is_virtual = true,
                "friend" => found.is_friend = true,
                "explicit" => found.is_explicit = true,
                _ if has_type => break,
                word @ ("struct" | "union" | "class" | "enum") => {
                    let ty = if word == "enum" {
                        self.enum_specifier()
                    } else {
                        self.record_specifier(found.is_friend)
                    };
                    found.ty = Some(ty?);
                    found.has_ended =
                        self.previous().word == "}" && self.lacks_semicolon(word, found.storage);
                    continue;
                }
                _ if self.modifier(&mut found.modifiers) => continue,
                _ => match self.named_type()? {
                    Some(ty) => {
                        found.ty = Some(ty);
                        continue;
                    }
                    None => break,
                },
            }
            self.bump();
        }
        if !words.is_empty() {
            found.ty = Some(self.basic_type(&words, self.since(start)));
        }
        if is_auto && found.ty.is_none() && self.is_cplusplus && !self.survey.has_mark {
            self.report.lacks(start, "`auto` as a type");
        }
        Ok(found)
    }

    /// A type's name, unless it is that of the constructor that is being declared.
    fn named_type(&mut self) -> Parsed<Option<Type>> {
        let token = self.peek();
        let is_own =
            self.open_class().is_some_and(|class| self.classes[class].name == token.symbol);
        let is_constructor = |this: &Self, length: usize| {
            is_own
                && this.is_cplusplus
                && this.ahead(length).word == "("
                && this.ahead(length + 1).word != "*"
        };
        match self.peek_type_name() {
            Some((_, length)) if is_constructor(self, length) => Ok(None),
            Some((ty, length)) => {
                if ty == Type::BOOL && self.name(token.symbol) == "bool" {
                    self.modern(token.span, "`bool`");
                }
                self.at += length;
                Ok(Some(ty))
            }
            None if self.at_unknown_type() => {
                self.bump();
                Ok(Some(self.unknown_type(token.symbol, token.span)))
            }
            None => {
                self.refuse_lacking_type();
                Ok(None)
            }
        }
    }

    /// Reports a type that this compiler lacks, such as `vector<int>` or `std::string`, and gives
    /// up.
    pub(super) fn refuse_lacking_type(&mut self) {
        let is_qualified = self.at_name("std") && self.ahead(1).word == "::";
        let name = self.ahead(if is_qualified { 2 } else { 0 });
        if (is_qualified || self.ahead(1).word == "<") && self.lookup(name.symbol).is_none() {
            self.refuse_if_lacking(name.symbol, name.span);
        }
    }

    /// After the `}` of a type, whether a new declaration follows in place of `;` or a variable.
    fn lacks_semicolon(&mut self, word: &str, storage: StorageClass) -> bool {
        let (next, after) = (self.peek(), self.ahead(1));
        let is_function =
            next.starts_line && next.kind == Kind::Name && matches!(after.word, "(" | "::");
        let is_function = is_function
            && storage != StorageClass::Typedef
            && (after.word == "::" || self.at_name("main"));
        let is_type = !matches!(next.word, "const" | "volatile" | "static" | "typedef" | "extern")
            || next.starts_line;
        let is_type =
            is_type && (after.kind != Kind::Word || next.kind == Kind::Word) && self.at_type();
        if !is_function
            && !is_type
            && !matches!(next.word, "template" | "}")
            && next.kind != Kind::End
        {
            return false;
        }
        let (span, message) =
            (self.previous().span, format!("a `;` is missing after the `}}` of this {word}"));
        // Before `main`, Turbo C took the type for `main`'s result, so the program built.
        match self.at_name("main") {
            true => self.report.warning(span, message),
            false => self.report.error(span, message),
        };
        true
    }

    pub(super) fn basic_type(&mut self, words: &[&str], span: Span) -> Type {
        let count = |word| words.iter().filter(|&&other| other == word).count();
        let mut bases =
            words.iter().filter(|word| !matches!(**word, "short" | "long" | "signed" | "unsigned"));
        let base = bases.next().copied().unwrap_or("int");
        if let Some(second) = bases.next() {
            self.report.error(
                span,
                format!("`{base}` and `{second}` are two types, and a declaration has one"),
            );
        }
        let int = match (base, count("long")) {
            ("void", _) => return Type::VOID,
            ("float", 0) => return Type::FLOAT,
            ("float", _) | ("double", 0) => return Type::DOUBLE,
            ("double", _) => return Type::LONG_DOUBLE,
            ("_Bool", _) => Int::Bool,
            ("__int64", _) => Int::LongLong,
            ("char", _) if count("signed") > 0 => Int::SChar,
            ("char", _) => Int::Char,
            _ if count("short") > 0 => Int::Short,
            (_, 0) => Int::Int,
            (_, 2..) if !self.model.is_16_bit() => Int::LongLong,
            _ => Int::Long,
        };
        if matches!(int, Int::Bool | Int::LongLong) {
            self.modern(span, &format!("`{base}`"));
        }
        Type::int(if count("unsigned") > 0 { int.unsigned() } else { int })
    }

    /// `enum: "enum" [NAME] ["{" NAME ["=" constant] ("," ...)* [","] "}"]`
    fn enum_specifier(&mut self) -> Parsed<Type> {
        let start = self.bump().span;
        if self.at("class") || (self.is_cplusplus && self.ahead(1).word == ":") {
            self.report.lacks(start, "the enums of C++11");
        }
        if self.is_cplusplus && self.ahead(1).word == "::" {
            return Ok(self.path(None)?.as_type().unwrap_or(Type::INT));
        }
        let name = if self.peek().kind == Kind::Name { self.bump().symbol } else { Symbol::NONE };
        if let Some(known) = self.lookup_tag(name).filter(|_| !self.at("{")) {
            return Ok(known);
        }
        let ty = self.types.intern(types::Kind::Enum(name, self.bindings));
        self.bindings += 1;
        let scope = if self.is_cplusplus { self.scope } else { self.outer_scope() };
        self.bind_tag(scope, name, ty, start);
        if !self.eat("{") {
            return Ok(ty);
        }
        let mut value = 0;
        while !self.at("}") {
            let constant = self.expect_name("the name of a constant")?;
            if self.eat("=") {
                value = self.integer_constant()?;
            }
            let wrapped = Int::Int.scalar(self.model).wrap(value);
            let entity = Entity::Constant(wrapped, if self.is_cplusplus { ty } else { Type::INT });
            self.bind_new(scope, constant.symbol, entity, constant.span);
            if self.workspace.for_stepping {
                self.types.enumerators.entry(ty).or_default().push((wrapped, constant.symbol));
            }
            if matches!(self.scopes[scope].kind, ScopeKind::Class(_)) {
                self.let_linger(scope, constant.symbol);
            }
            value = value.wrapping_add(1);
            if !self.eat(",") {
                break;
            }
        }
        self.expect("}").map(|()| ty)
    }
}
