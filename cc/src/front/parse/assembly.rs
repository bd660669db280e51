//! Inline assembly, in Intel's syntax. Each instruction becomes C: mostly a call of a function in
//! `asm.h`, on the pseudo-registers.

use crate::fold::Binary;
use crate::front::check::pseudo_register;
use crate::front::scope::Entity;
use crate::front::{Failed, Front, Parsed};
use crate::model::Scalar;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Expr, Intrinsic, Node, Stmt};
use crate::types::{Reach, Signature, Type};
use crate::word::word;

/// The parts of an operand, which are all added up.
#[derive(Default)]
struct Operand {
    number: i64,
    registers: Vec<Expr>,
    variable: Option<Expr>,
    segment: Option<Expr>,
    /// Set by `byte ptr` or `word ptr`.
    size: Option<u32>,
    is_bracketed: bool,
    selector: Option<Selector>,
}

/// `offset` or `seg`, which take a part of a variable's address in place of its value.
#[derive(Clone, Copy)]
enum Selector {
    Offset,
    Segment,
}

/// The function that tests a jump's condition, and whether the jump is taken if it holds.
fn jump_condition(mnemonic: &str) -> Option<(&'static str, bool)> {
    Some(match mnemonic {
        "jo" => ("jo", true),
        "jb" | "jc" => ("jb", true),
        "je" | "jz" => ("je", true),
        "jbe" => ("jbe", true),
        "js" => ("js", true),
        "jp" | "jpe" => ("jp", true),
        "jl" => ("jl", true),
        "jle" => ("jle", true),
        "jae" => ("jb", false),
        "ja" => ("jbe", false),
        "jpo" => ("jp", false),
        "jge" => ("jl", false),
        "jg" => ("jle", false),
        "jcxz" => ("jcxz", true),
        "loop" => ("loop", true),
        "loope" | "loopz" => ("loope", true),
        "loopne" | "loopnz" => ("loopne", true),
        _ => {
            let (test, when) = jump_condition(&format!(
                "j{}",
                mnemonic.strip_prefix("jn").filter(|rest| !rest.starts_with('n'))?
            ))?;
            (test, !when)
        }
    })
}

fn assembly_number(text: &str) -> Option<i64> {
    let text = text.to_ascii_lowercase();
    let (digits, radix) = match (text.strip_prefix("0x"), text.split_at(text.len() - 1)) {
        (Some(digits), _) => (digits, 16),
        (_, (digits, "h")) => (digits, 16),
        (_, (digits, "b")) => (digits, 2),
        (_, (digits, "o" | "q")) => (digits, 8),
        (_, (digits, "d")) => (digits, 10),
        _ => (&*text, 10),
    };
    i64::from_str_radix(digits, radix).ok()
}

impl Front<'_, '_> {
    /// `"asm" (instruction | "{" instruction* "}")`. An instruction ends at a `;` or with its line.
    pub(super) fn assembly(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        let span = self.bump().span;
        if self.at(word!("(")) || self.ahead(1).kind == word!("(") {
            self.report.lacks(span, "GNU's inline assembly");
        }
        // `[bp+4]` is a parameter.
        let frame = self.intrinsic(Intrinsic::FramePointer, Vec::new(), span);
        let bp = pseudo_register("BP", span).ok_or(Failed)?;
        let frame = self.converted(frame, Type::WORD);
        out.push(Stmt::Expr(self.initialize_scalar(bp, frame)));
        if !self.eat(word!("{")) {
            return self.instruction(out);
        }
        while !self.eat(word!("}")) {
            if self.at_end() {
                return self.unclosed(span);
            }
            if !self.eat(word!(";")) && self.instruction(out).is_err() {
                while !self.at_instruction_end() {
                    self.bump();
                }
            }
        }
        Ok(())
    }

    fn at_instruction_end(&self) -> bool {
        self.peek().starts_line
            || matches!(self.peek().kind, word!(";") | word!("}"))
            || self.at_end()
    }

    fn lowercase_word(&self) -> String {
        self.peek().text(&self.workspace.names).to_ascii_lowercase()
    }

    fn instruction(&mut self, out: &mut Vec<Stmt>) -> Parsed<()> {
        let mut mnemonic = self.lowercase_word();
        let token = self.bump();
        if self.eat(word!(":")) {
            out.push(self.define_label(token.symbol, token.span));
            return Ok(());
        }
        let repeat = ["rep", "repe", "repz", "repne", "repnz"]
            .iter()
            .position(|&prefix| prefix == mnemonic)
            .map_or(0, |index| 1 + index as i64 / 3);
        if repeat > 0 {
            while self.eat(word!(";")) || self.eat(word!("asm")) {}
            mnemonic = self.lowercase_word();
            self.bump();
        }
        let condition = jump_condition(&mnemonic);
        let statement = if mnemonic == "jmp" || condition.is_some() {
            self.assembly_jump(condition, token.span)?
        } else {
            let mut operands = Vec::new();
            while (operands.is_empty() && !self.at_instruction_end()) || self.eat(word!(",")) {
                operands.push(self.assembly_operand()?);
            }
            let span = self.since(token.span);
            match self.operation(&mnemonic, operands, repeat, span) {
                Some(expr) => Stmt::Expr(Expr::sequence(
                    vec![expr, pseudo_register("AX", span).ok_or(Failed)?],
                    span,
                )),
                None => {
                    return self.fail(
                        span,
                        format!(
                            "the instruction `{}` is not one that the built-in compiler has",
                            self.text(span)
                        ),
                    );
                }
            }
        };
        out.push(statement);
        if !self.at_instruction_end() {
            return self.expected("the end of the instruction");
        }
        self.eat(word!(";"));
        Ok(())
    }

    fn helper(&mut self, name: &str, arguments: Vec<Expr>, span: Span) -> Expr {
        self.call_library(&format!("__asm_{name}"), arguments, span)
    }

    fn assembly_jump(&mut self, condition: Option<(&str, bool)>, span: Span) -> Parsed<Stmt> {
        while matches!(&*self.lowercase_word(), "short" | "near" | "ptr") {
            self.bump();
        }
        let label = self.expect_name("a label")?;
        // Turbo C++ allowed `je over:`.
        self.eat(word!(":"));
        let jump = Stmt::Goto(self.label(label.symbol, label.span));
        let Some((test, when)) = condition else { return Ok(jump) };
        let branches = if when { [jump, Stmt::EMPTY] } else { [Stmt::EMPTY, jump] };
        Ok(Stmt::If(self.helper(test, Vec::new(), span), Box::new(branches)))
    }

    fn assembly_operand(&mut self) -> Parsed<Operand> {
        let mut operand = Operand::default();
        let mut sign = 1;
        while !self.at_instruction_end() && !self.at(word!(",")) {
            let word = self.lowercase_word();
            let token = self.peek();
            let register =
                pseudo_register(&word.trim_start_matches('_').to_ascii_uppercase(), token.span)
                    .filter(|_| word.len() <= 3 && word != "ip");
            if matches!(token.kind, TokenKind::Number | TokenKind::Char) || token.kind == word!("(")
            {
                operand.number = operand.number.wrapping_add(sign * self.assembly_product()?);
                continue;
            }
            self.bump();
            match (&*word, register) {
                (_, Some(segment)) if self.eat(word!(":")) => operand.segment = Some(segment),
                (_, Some(register)) => operand.registers.push(register),
                ("[", _) => {
                    operand.is_bracketed = true;
                    sign = 1;
                }
                ("+", _) => sign = 1,
                ("-", _) => sign = -1,
                ("]" | "ptr", _) => {}
                ("byte", _) => operand.size = Some(1),
                ("word" | "dword", _) => operand.size = Some(2),
                ("offset", _) => operand.selector = Some(Selector::Offset),
                ("seg", _) => operand.selector = Some(Selector::Segment),
                (".", _) if operand.variable.is_some() => {
                    let object = operand.variable.take().ok_or(Failed)?;
                    let name = self.expect_name("the name of a member")?;
                    let entry = self
                        .types
                        .record(object.ty)
                        .and_then(|class| self.member_entry(class, name.symbol, name.span));
                    let Some(entry) = entry else {
                        return self.fail(name.span, "there is no such member");
                    };
                    operand.variable =
                        Some(self.select_member(object, None, entry, name.symbol, name.span));
                }
                _ => {
                    match self
                        .lookup(token.symbol)
                        .filter(|_| token.kind == TokenKind::Name)
                        .cloned()
                    {
                        Some(entry) => match entry.entity {
                            Entity::Constant(value, _) => {
                                operand.number = operand.number.wrapping_add(sign * value)
                            }
                            _ => {
                                operand.variable =
                                    Some(self.use_entry(entry, None, token.symbol, token.span))
                            }
                        },
                        None => {
                            return self.fail(
                                token.span,
                                format!("`{word}` is not an 8086 register, a number or a variable"),
                            );
                        }
                    }
                }
            }
        }
        Ok(operand)
    }

    /// `(NUMBER | CHARACTER | "(" constant ")") (("*" | "/") ...)*`, cut to 32 bits
    fn assembly_product(&mut self) -> Parsed<i64> {
        let mut product = 1;
        let mut op = Binary::Mul;
        loop {
            let token = self.peek();
            let number = if token.kind == TokenKind::Number {
                assembly_number(self.name(token.symbol))
            } else {
                None
            };
            let factor = match number {
                Some(number) => {
                    self.bump();
                    number
                }
                None => {
                    let constant = self.nested(Self::primary)?;
                    self.require_integer_constant(constant)
                }
            };
            product = op.apply(Scalar::I32, product, factor).unwrap_or(0);
            op = match self.peek().kind {
                word!("*") => Binary::Mul,
                word!("/") => Binary::Div,
                _ => return Ok(product),
            };
            self.bump();
        }
    }

    /// The size that an operand implies, if it does: that of a register, a variable, or `byte ptr`.
    fn own_size(&self, operand: &Operand) -> Option<u32> {
        let part = match (&operand.registers[..], &operand.variable) {
            ([register], None) if !operand.is_bracketed => register,
            (_, Some(variable)) if operand.selector.is_none() => variable,
            _ => return operand.size,
        };
        operand.size.or(self.types.size(self.types.innermost(part.ty)).map(|size| size.min(2)))
    }

    /// A register, a place in memory or a number, of type `ty`.
    fn resolved(&mut self, mut operand: Operand, ty: Type, span: Span) -> Expr {
        let is_memory =
            operand.is_bracketed || operand.variable.is_some() || operand.segment.is_some();
        if !is_memory {
            return operand.registers.pop().unwrap_or_else(|| {
                self.converted(Expr::constant(operand.number, Type::LONG, span), ty)
            });
        }
        let uses_stack =
            operand.registers.iter().any(|register| matches!(register.node, Node::Register(0)));
        let number = self.converted(Expr::constant(operand.number, Type::LONG, span), Type::WORD);
        let offset = operand
            .registers
            .into_iter()
            .fold(number, |sum, register| self.raw(Binary::Add, register, sum, Type::WORD));
        let reach = if self.model.is_16_bit() { Reach::Far } else { Reach::Near };
        let far = self.types.intern(crate::types::Kind::Pointer(ty, reach));
        let address = match operand.variable {
            Some(variable) => {
                let variable = if variable.is_place() {
                    self.address_of(variable)
                } else {
                    self.value(variable)
                };
                let start = self.converted(variable, far);
                self.raw(Binary::Add, start, offset, far)
            }
            None => {
                let segment =
                    operand.segment.or(pseudo_register(if uses_stack { "SS" } else { "DS" }, span));
                let address =
                    self.helper("at", segment.into_iter().chain([offset]).collect(), span);
                self.converted(address, far)
            }
        };
        match operand.selector {
            Some(Selector::Segment) => {
                self.raw(Binary::Shr, address, Expr::constant(16, Type::INT, span), Type::ULONG)
            }
            Some(Selector::Offset) => self.converted(address, Type::WORD),
            None => self.deref(address, span),
        }
    }

    /// `None` if there is no such instruction with these operands.
    fn operation(
        &mut self,
        mnemonic: &str,
        operands: Vec<Operand>,
        repeat: i64,
        span: Span,
    ) -> Option<Expr> {
        if let ("call", [Operand { variable: Some(callee), .. }]) = (mnemonic, &operands[..]) {
            let function = self.value(callee.clone());
            let ty = self.types.function(Signature::new(Type::VOID, Vec::new()));
            let callee = self.moved(function, 0, ty);
            return Some(self.call(callee, Vec::new(), span));
        }
        let is_shift =
            matches!(mnemonic, "shl" | "sal" | "shr" | "sar" | "rol" | "ror" | "rcl" | "rcr");
        let sizing = if mnemonic == "out" { operands.last() } else { operands.first() };
        let size = sizing
            .and_then(|operand| self.own_size(operand))
            .or_else(|| self.own_size(operands.get(1).filter(|_| !is_shift)?))
            .unwrap_or(2);
        let ty =
            if size == 1 && !matches!(mnemonic, "push" | "int") { Type::BYTE } else { Type::WORD };
        let number = |value| Expr::constant(value, Type::INT, span);
        let port_or = |index| {
            if (mnemonic, index) == ("in", 1) || (mnemonic, index) == ("out", 0) {
                Type::WORD
            } else {
                ty
            }
        };
        let mut values: Vec<Expr> = operands
            .into_iter()
            .enumerate()
            .map(|(index, operand)| self.resolved(operand, port_or(index), span))
            .collect();
        let size = number(size.into());
        let first = values.first().cloned();
        let result = match (mnemonic, &mut values[..]) {
            ("mov", [_, source]) => source.take(),
            ("lea", [_, source]) if source.is_place() => self.address_of(source.take()),
            ("les" | "lds", [_, source]) if source.is_place() => {
                let segment = pseudo_register(&mnemonic[1..].to_ascii_uppercase(), span)?;
                let address = self.address_of(source.take());
                let address = self.moved(address, 0, Type::ULONG);
                let pointer = self.deref(address, span);
                self.with_value(pointer, |this, pointer| {
                    let high = this.raw(Binary::Shr, pointer.clone(), number(16), Type::ULONG);
                    Expr::sequence(vec![this.store_cut(segment, high), pointer], span)
                })
            }
            ("xchg", [a, b]) => {
                let (a, b) = (a.take(), b.take());
                return Some(self.with_value(a.clone(), |this, old| {
                    Expr::sequence(vec![this.store_cut(a, b.clone()), this.store_cut(b, old)], span)
                }));
            }
            ("add" | "adc" | "sub" | "sbb" | "and" | "or" | "xor", [_, _])
            | ("inc" | "dec" | "neg" | "not", [_]) => {
                self.helper(mnemonic, values.into_iter().chain([size]).collect(), span)
            }
            (_, [_, _]) if is_shift => self.helper(
                &mnemonic.replace("sal", "shl"),
                values.into_iter().chain([size]).collect(),
                span,
            ),
            ("imul", [.., a, b]) => self.raw(Binary::Mul, a.take(), b.take(), Type::WORD),
            ("pop", [_]) => self.helper("pop", Vec::new(), span),
            ("in", [_, port]) => self.call_library(
                if ty == Type::BYTE { "inportb" } else { "inport" },
                vec![port.take()],
                span,
            ),
            _ => return self.effect_only(mnemonic, values, size, repeat, span),
        };
        Some(self.store_cut(first.filter(Expr::is_place)?, result))
    }

    /// The instructions that store in none of their operands.
    fn effect_only(
        &mut self,
        mnemonic: &str,
        values: Vec<Expr>,
        size: Expr,
        repeat: i64,
        span: Span,
    ) -> Option<Expr> {
        let number = |value: i64| Expr::constant(value, Type::INT, span);
        let is_byte = size.as_constant() == Some(1);
        let sized = |values: Vec<Expr>| values.into_iter().chain([size]).collect();
        Some(match (mnemonic, values.len()) {
            ("cmp", 2) => self.helper("sub", sized(values), span),
            ("test", 2) => self.helper("and", sized(values), span),
            ("mul" | "imul" | "div" | "idiv", 1) => self.helper(mnemonic, sized(values), span),
            ("push", 1) => self.helper(mnemonic, values, span),
            (
                "cbw" | "cwd" | "clc" | "stc" | "cmc" | "cld" | "std" | "lahf" | "sahf" | "nop"
                | "pushf" | "popf" | "pusha" | "popa" | "xlat" | "xlatb",
                0,
            ) => self.helper(mnemonic.trim_end_matches('b'), values, span),
            ("int", 1) => self.call_library("geninterrupt", values, span),
            ("out", 2) => {
                self.call_library(if is_byte { "outportb" } else { "outport" }, values, span)
            }
            ("cli", 0) => self.call_library("disable", values, span),
            ("sti", 0) => self.call_library("enable", values, span),
            (_, 0) => {
                let (name @ ("movs" | "stos" | "lods" | "scas" | "cmps"), width @ ("b" | "w")) =
                    mnemonic.split_at_checked(4)?
                else {
                    return None;
                };
                let letters = name.bytes().take(2).map(i64::from);
                self.helper(
                    "string",
                    letters.chain([if width == "b" { 1 } else { 2 }, repeat]).map(number).collect(),
                    span,
                )
            }
            _ => return None,
        })
    }

    /// Stores as much of a value as fits.
    fn store_cut(&mut self, place: Expr, value: Expr) -> Expr {
        let value = self.converted(value, place.ty);
        self.assign(Expr { ty: place.ty.plain(), ..place }, value)
    }
}
