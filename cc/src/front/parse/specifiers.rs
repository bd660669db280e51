//! What a declaration says before its declarators.

use crate::front::check::Tolerated;
use crate::front::items::{BorlandKeywords, Specifiers, StorageClass};
use crate::front::scope::Entity;
use crate::front::{Front, Parsed};
use crate::token::TokenKind;
use crate::word::word;

use crate::source::Span;
use crate::types::{Int, Reach, Type};

pub(super) fn starts_specifiers(word: TokenKind) -> bool {
    word.is_basic_type()
        || matches!(
            word,
            word!("struct")
                | word!("union")
                | word!("class")
                | word!("enum")
                | word!("const")
                | word!("volatile")
                | word!("typedef")
                | word!("extern")
                | word!("static")
                | word!("auto")
                | word!("register")
                | word!("thread_local")
                | word!("inline")
                | word!("virtual")
                | word!("friend")
                | word!("explicit")
                | word!("mutable")
                | word!("typename")
                | word!("constexpr")
                | word!("typeof")
                | word!("decltype")
                | word!("__attribute__")
                | word!("_Static_assert")
        )
}

impl Front<'_, '_> {
    pub(super) fn at_type(&mut self) -> bool {
        (starts_specifiers(self.peek().kind) && !self.at(word!("decltype")))
            || self.peek_type_name().is_some()
    }

    /// Whether an undeclared name stands where only a type can.
    pub(super) fn at_unknown_type(&self) -> bool {
        let first = self.peek();
        let second = self.ahead(1);
        let is_unknown = || {
            self.lookup(first.symbol).is_none_or(|entry| matches!(entry.entity, Entity::Unknown))
        };
        if first.kind != TokenKind::Name || !is_unknown() {
            return false;
        }
        let stars = (1..8)
            .take_while(|&distance| matches!(self.ahead(distance).kind, word!("*") | word!("&")))
            .count();
        let name = self.ahead(1 + stars);
        let after = self.ahead(2 + stars);
        match stars {
            0 => {
                (second.kind == TokenKind::Name && !second.starts_line)
                    || matches!(second.kind, word!("far") | word!("huge"))
            }
            _ => {
                name.kind == TokenKind::Name
                    && (matches!(after.kind, word!(";") | word!(",") | word!("=") | word!("["))
                        || self.context.function.is_none())
            }
        }
    }

    /// Takes one of Borland's keywords such as `far` or `interrupt`, if one is next.
    pub(super) fn modifier(&mut self, modifiers: &mut BorlandKeywords) -> bool {
        match self.peek().kind {
            word!("near") => modifiers.reach = Some(Reach::Near),
            word!("far") => modifiers.reach = Some(Reach::Far),
            word!("huge") => modifiers.reach = Some(Reach::Huge),
            word!("interrupt") => {
                modifiers.reach = Some(Reach::Far);
                modifiers.is_interrupt = true;
            }
            word!("pascal") => modifiers.is_pascal = true,
            word!("cdecl") | word!("restrict") => {}
            _ => return false,
        }
        self.bump();
        true
    }

    /// `specifiers: (storage-class | qualifier | basic-type | record | enum | type-name)*`
    pub(super) fn specifiers(&mut self) -> Parsed<Specifiers> {
        let start = self.peek().span;
        let mut found = Specifiers::default();
        let mut words = Vec::new();
        while !found.has_ended {
            let has_type = found.ty.is_some() || !words.is_empty();
            match self.peek().kind {
                word if word.is_basic_type() && found.ty.is_none() => words.push(word),
                word!("const") => found.is_const = true,
                word!("constexpr") => found.is_constexpr = true,
                word!("auto") if !has_type && self.at_deduced_type() => {
                    self.modern(self.peek().span, "`auto` as a type");
                    found.ty = Some(Type::AUTO);
                }
                word!("volatile") => {}
                word!("thread_local") => found.is_thread_local = true,
                word!("mutable") => found.is_mutable = true,
                word!("auto") => self.set_storage(&mut found, StorageClass::Auto),
                word!("typedef") => self.set_storage(&mut found, StorageClass::Typedef),
                word!("extern") => self.set_storage(&mut found, StorageClass::Extern),
                word!("static") => self.set_storage(&mut found, StorageClass::Static),
                word!("register") => self.set_storage(&mut found, StorageClass::Register),
                word!("__attribute__") => {
                    self.attributes(&mut found.attributes)?;
                    continue;
                }
                word!("inline") => found.is_inline = true,
                word!("virtual") => found.is_virtual = true,
                word!("friend") => found.is_friend = true,
                word!("explicit") => found.is_explicit = true,
                _ if has_type => break,
                word!("decltype") | word!("typename") => {
                    self.eat(word!("typename"));
                    found.ty = Some(self.type_path()?);
                    continue;
                }
                word!("typeof") => {
                    found.ty = Some(self.nested(Self::type_of)?);
                    continue;
                }
                word @ (word!("struct") | word!("union") | word!("class") | word!("enum")) => {
                    let ty = if word == word!("enum") {
                        self.enum_specifier()
                    } else {
                        self.record_specifier(found.is_friend)
                    };
                    found.ty = Some(ty?);
                    found.has_ended = self.previous().kind == word!("}")
                        && self.lacks_semicolon(word, found.storage);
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
        if found.is_thread_local
            && found.storage == StorageClass::None
            && self.context.function.is_some()
        {
            found.storage = StorageClass::Static;
        }
        if !words.is_empty() {
            found.ty = Some(self.basic_type(&words, self.since(start)));
        }
        Ok(found)
    }

    /// At an `auto`, whether it is a type, and not the storage class of `auto int count`.
    fn at_deduced_type(&mut self) -> bool {
        if !self.unit.is_cplusplus || (self.model.is_16_bit() && self.survey.has_mark) {
            return false;
        }
        let start = self.cursor.position;
        self.bump();
        while self.eat(word!("const")) || self.eat(word!("volatile")) {}
        let next = self.peek().kind;
        let names_type = next.is_basic_type()
            || matches!(next, word!("struct") | word!("union") | word!("class") | word!("enum"))
            || (next == TokenKind::Name
                && matches!(self.ahead(1).kind, TokenKind::Name | word!("*") | word!("&")));
        self.cursor.position = start;
        !names_type
    }

    /// `"decltype" "(" ("auto" | expression) ")"`
    pub(super) fn declared_type_of(&mut self) -> Parsed<Type> {
        self.bump();
        self.expect(word!("("))?;
        self.enclosed(word!(")"), |this| {
            if this.eat(word!("auto")) {
                return Ok(Type::DECLTYPE_AUTO);
            }
            if this.unit.mode.in_pattern {
                let start = this.cursor.position;
                this.skip_until(&[]);
                return Ok(this.opaque(start..this.cursor.position));
            }
            let operand = this.unevaluated(Self::expression)?;
            Ok(this.declared_type(&operand))
        })
    }

    fn set_storage(&mut self, found: &mut Specifiers, storage: StorageClass) {
        let token = self.peek();
        if found.storage != StorageClass::None {
            let message =
                format!("`{}` is a second storage class, and a declaration has one", token.kind);
            self.forbid(Tolerated::Nowhere, token.span, message);
        }
        found.storage = storage;
    }

    /// A type's name, unless it is that of the constructor that is being declared.
    fn named_type(&mut self) -> Parsed<Option<Type>> {
        let token = self.peek();
        let is_own =
            self.open_class().is_some_and(|class| self.tables.classes[class].name == token.symbol);
        let is_constructor = |this: &Self, length: usize| {
            is_own
                && this.unit.is_cplusplus
                && !this.cursor.in_template_arguments
                && this.ahead(length).kind == word!("(")
                && this.ahead(length + 1).kind != word!("*")
        };
        match self.peek_type_name() {
            Some((_, length)) if is_constructor(self, length) => Ok(None),
            Some((ty, length)) => {
                if ty == Type::BOOL && self.name(token.symbol) == "bool" {
                    self.modern(token.span, "`bool`");
                }
                self.cursor.position += length;
                Ok(Some(ty))
            }
            None if self.at_unknown_type() => {
                self.bump();
                Ok(Some(self.unknown_type(token.symbol, token.span)))
            }
            None => {
                self.refuse_lacking_type();
                self.refuse_unknown_path().map(|()| None)
            }
        }
    }

    /// Reports a type that this compiler lacks, such as `vector<int>` or `std::string`, and gives
    /// up.
    pub(super) fn refuse_lacking_type(&mut self) {
        let is_qualified = self.at_name("std") && self.ahead(1).kind == word!("::");
        let name = self.ahead(if is_qualified { 2 } else { 0 });
        if (is_qualified || self.ahead(1).kind == word!("<")) && self.lookup(name.symbol).is_none()
        {
            self.refuse_if_lacking(name.symbol, name.span);
        }
    }

    /// After the `}` of a type, whether a new declaration follows in place of `;` or a variable.
    fn lacks_semicolon(&mut self, word: TokenKind, storage: StorageClass) -> bool {
        let next = self.peek();
        let after = self.ahead(1);
        let is_function = next.starts_line
            && next.kind == TokenKind::Name
            && matches!(after.kind, word!("(") | word!("::"));
        let is_function = is_function
            && storage != StorageClass::Typedef
            && (after.kind == word!("::") || self.at_name("main"));
        let is_type = !matches!(
            next.kind,
            word!("const")
                | word!("volatile")
                | word!("static")
                | word!("typedef")
                | word!("extern")
        ) || next.starts_line;
        let is_type = is_type && (!after.kind.is_word() || next.kind.is_word()) && self.at_type();
        if !is_function
            && !is_type
            && !matches!(next.kind, word!("template") | word!("}"))
            && next.kind != TokenKind::End
        {
            return false;
        }
        let span = self.previous().span;
        let message = format!("a `;` is missing after the `}}` of this {word}");
        // Before `main`, Turbo C took the type for `main`'s result, so the program built.
        if self.at_name("main") {
            self.report.warning(span, message)
        } else {
            self.report.error(span, message)
        };
        true
    }

    /// Refuses a `short`, `long`, `signed` or `unsigned` that does not suit the rest of a type.
    fn check_size_and_sign(&mut self, base: TokenKind, words: &[TokenKind], span: Span) {
        let [shorts, longs, signed, unsigned] =
            [word!("short"), word!("long"), word!("signed"), word!("unsigned")]
                .map(|word| words.iter().filter(|&&other| other == word).count());
        let signs = signed + unsigned;
        let tolerated = match base {
            _ if (signed > 0 && unsigned > 0) || (shorts > 0 && longs > 0) => Tolerated::Nowhere,
            word!("float") | word!("double") | word!("_Bool") if signs > 0 => Tolerated::Nowhere,
            word!("float") if longs == 1 => Tolerated::InBoth,
            _ if signs > 1 || shorts > 1 => Tolerated::InBoth,
            word!("int") if longs <= 2 => return,
            word!("double") if longs <= 1 && shorts == 0 => return,
            word!("void") if signs > 0 => Tolerated::InTurbo,
            _ if shorts + longs > 0 => Tolerated::InTurbo,
            _ => return,
        };
        let words: Vec<String> = words.iter().map(TokenKind::to_string).collect();
        self.forbid(tolerated, span, format!("`{}` is not a type", words.join(" ")));
    }

    pub(super) fn basic_type(&mut self, words: &[TokenKind], span: Span) -> Type {
        let count = |word| words.iter().filter(|&&other| other == word).count();
        let mut bases = words.iter().filter(|word| {
            !matches!(**word, word!("short") | word!("long") | word!("signed") | word!("unsigned"))
        });
        let base = bases.next().copied().unwrap_or(word!("int"));
        if let Some(second) = bases.next() {
            self.report.error(
                span,
                format!("`{base}` and `{second}` are two types, and a declaration has one"),
            );
        }
        self.check_size_and_sign(base, words, span);
        let int = match (base, count(word!("long"))) {
            (word!("void"), _) => return Type::VOID,
            (word!("float"), 0) => return Type::FLOAT,
            (word!("float"), _) | (word!("double"), 0) => return Type::DOUBLE,
            (word!("double"), _) => return Type::LONG_DOUBLE,
            (word!("_Bool"), _) => Int::Bool,
            (word!("__int64"), _) => Int::LongLong,
            (word!("char"), _) if count(word!("signed")) > 0 => Int::SChar,
            (word!("char"), _) => Int::Char,
            _ if count(word!("short")) > 0 => Int::Short,
            (_, 0) => Int::Int,
            (_, 2..) if !self.model.is_16_bit() => Int::LongLong,
            _ => Int::Long,
        };
        if matches!(int, Int::Bool | Int::LongLong) {
            self.modern(span, &format!("`{base}`"));
        }
        Type::int(if count(word!("unsigned")) > 0 { int.unsigned() } else { int })
    }
}
