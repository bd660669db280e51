//! Checking the arguments of `printf`, `scanf` and their kin against the format.

use crate::fold::Comparison;
use crate::front::Front;
use crate::model::Model;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Intrinsic, Node};
use crate::types::{Int, Kind, Type};

/// What one argument is for.
struct Conversion {
    text: String,
    letter: u8,
    length: String,
}

/// For a function with a format: whether it is of the `scanf` family, and which argument is the
/// format.
fn format_position(name: &str) -> Option<(bool, usize)> {
    Some(match name {
        "printf" | "cprintf" => (false, 0),
        "fprintf" | "sprintf" => (false, 1),
        "snprintf" => (false, 2),
        "scanf" | "cscanf" => (true, 0),
        "fscanf" | "sscanf" => (true, 1),
        _ => return None,
    })
}

/// The conversions of a format. It stops at one that it does not know, and the second result is
/// then `None`.
fn conversions(format: &[u8], reads: bool) -> (Vec<Conversion>, Option<()>) {
    let (mut found, mut rest) =
        (Vec::new(), format.split(|&byte| byte == 0).next().unwrap_or_default());
    while let Some(start) = rest.iter().position(|&byte| byte == b'%') {
        let spec = &rest[start + 1..];
        let flags = spec.iter().take_while(|byte| b"-+ #0123456789.*".contains(byte)).count();
        let end =
            flags + spec[flags..].iter().take_while(|byte| b"hlLFNzjt".contains(byte)).count();
        let Some(&letter) = spec.get(end).filter(|letter| b"%diouxXcspnfeEgG[".contains(letter))
        else {
            return (found, None);
        };
        let (text, stars) = (
            String::from_utf8_lossy(&rest[start..start + end + 2]),
            spec[..flags].iter().filter(|&&byte| byte == b'*').count(),
        );
        rest = &spec[end + 1..];
        if letter == b'[' {
            let close = rest
                .iter()
                .enumerate()
                .position(|(at, &byte)| byte == b']' && at > usize::from(rest[0] == b'^'));
            rest = &rest[close.map_or(rest.len(), |close| close + 1)..];
        }
        if !reads {
            found.extend((0..stars).map(|_| Conversion {
                text: "*".to_owned(),
                letter: b'd',
                length: String::new(),
            }));
        }
        if letter != b'%' && !(reads && stars > 0) {
            found.push(Conversion {
                text: text.into_owned(),
                letter,
                length: String::from_utf8_lossy(&spec[flags..end]).into_owned(),
            });
        }
    }
    (found, Some(()))
}

impl Front<'_, '_> {
    pub(in crate::front) fn check_format(
        &mut self,
        function: FunctionId,
        arguments: &[Expr],
        span: Span,
    ) {
        let is_checked = self.functions[function].is_library && !self.in_library();
        let Some((reads, position)) =
            format_position(&self.functions[function].title).filter(|_| is_checked)
        else {
            return;
        };
        let Some(format) = arguments.get(position).and_then(|format| self.literal_bytes(format))
        else {
            return;
        };
        let ((conversions, is_complete), given) =
            (conversions(format, reads), &arguments[position + 1..]);
        let mut all_suit = true;
        for (conversion, argument) in conversions.iter().zip(given) {
            all_suit &= if reads {
                self.check_target(conversion, argument)
            } else {
                self.check_printed(conversion, argument)
            };
        }
        if let Some(first) = conversions.get(given.len()) {
            self.report.warning(
                span,
                format!("there is no argument for the `{}` of this format", first.text),
            );
            all_suit = false;
        } else if let Some(extra) = given.get(conversions.len()).filter(|_| is_complete.is_some()) {
            self.report
                .warning(extra.span, "the format has no `%` for this argument, so it is not used");
        }
        // A `printf` with wrong or missing arguments reads its caller's variables from the stack,
        // so they must really be there.
        self.context.exposes_frame |= !all_suit && !reads && self.model.is_16_bit();
    }

    /// The arrays that a function of the library is about to put strings in.
    pub(in crate::front) fn arrays_filled(
        &self,
        function: FunctionId,
        arguments: &[Expr],
    ) -> Vec<Expr> {
        let title = &*self.functions[function].title;
        let targets: Vec<&Expr> = match (title, format_position(title)) {
            _ if !self.functions[function].is_library || self.in_library() => Vec::new(),
            ("gets" | "strcpy" | "strcat" | "sprintf" | "istream::operator>>", _) => {
                arguments.iter().take(1).collect()
            }
            (_, Some((true, position))) => {
                let format = arguments
                    .get(position)
                    .and_then(|format| self.literal_bytes(format))
                    .unwrap_or_default();
                let pairs = conversions(format, true)
                    .0
                    .into_iter()
                    .zip(arguments.iter().skip(position + 1));
                pairs
                    .filter(|(conversion, _)| conversion.letter == b's')
                    .map(|(_, target)| target)
                    .collect()
            }
            _ => Vec::new(),
        };
        let is_text = |array: &&Expr| {
            self.types.element(array.ty) == Some(Type::CHAR)
                && self.types.size(array.ty) > Some(1)
                && !array.has_effects
                && self.literal_bytes(array).is_none()
        };
        targets.into_iter().filter(is_text).cloned().collect()
    }

    /// Wraps a call so that, at run time, it warns if a string has overflowed one of `arrays`.
    pub(in crate::front) fn with_text_checks(&mut self, call: Expr, arrays: Vec<Expr>) -> Expr {
        if arrays.is_empty() || self.types.scalar(call.ty).is_none() {
            return call;
        }
        self.with_value(call, |this, result| {
            let mut steps = Vec::new();
            for array in arrays {
                let (span, room, usual) = (
                    array.span,
                    this.size_expression(array.ty, array.span),
                    this.types.pointer_to(Type::VOID),
                );
                let text = this.address_of(array);
                if this.types.reach(text.ty) == this.types.reach(usual) {
                    steps.push(this.intrinsic(Intrinsic::CheckText, vec![text, room], span));
                }
            }
            // A `scanf` that has failed has stored nothing, so there is nothing to check.
            let (span, zero) = (result.span, Expr::constant(0, result.ty, result.span));
            let test = this.compared(Comparison::Gt, result.clone(), zero);
            let [then, otherwise] =
                [Expr::sequence(steps, span), Expr::nothing(span)].map(Box::new);
            Expr::sequence(
                vec![
                    Expr::new(Node::Conditional(test.into(), then, otherwise), Type::VOID, span),
                    result,
                ],
                span,
            )
        })
    }

    /// The type that a conversion is written for. Pointers other than strings are `void`.
    fn type_for(&self, conversion: &Conversion, reads: bool) -> Type {
        match (conversion.letter, &*conversion.length) {
            (b'f' | b'e' | b'E' | b'g' | b'G', "L") => Type::LONG_DOUBLE,
            (b'f' | b'e' | b'E' | b'g' | b'G', "") if reads => Type::FLOAT,
            (b'f' | b'e' | b'E' | b'g' | b'G', _) => Type::DOUBLE,
            (b'c' | b's' | b'[', "l") if !self.model.is_16_bit() => self.types.wide_char(),
            (b'c' | b's' | b'[', _) | (_, "hh") => Type::CHAR,
            (b'p', _) => Type::VOID,
            (_, "h") => Type::int(Int::Short),
            (_, "ll" | "j") if !self.model.is_16_bit() => Type::int(Int::LongLong),
            (_, "l" | "ll") => Type::LONG,
            (_, "z" | "t") => self.types.size_type(),
            _ => Type::INT,
        }
    }

    fn have_one_form(&self, a: Type, b: Type) -> bool {
        self.types.scalar(a).is_some()
            && self.types.is_float(a) == self.types.is_float(b)
            && self.types.size(a) == self.types.size(b)
    }

    fn check_printed(&mut self, conversion: &Conversion, argument: &Expr) -> bool {
        let (wanted, ty) = (self.type_for(conversion, false), self.value_type(argument));
        let passed = if ty == Type::FLOAT { Type::DOUBLE } else { self.promoted_type(ty) };
        let pointee = self.types.pointee(ty).map(|pointee| self.types.innermost(pointee));
        let is_far = self.types.reach(ty) > Some(self.types.usual_reach());
        let suits = match conversion.letter {
            b's' => {
                self.is_null(argument)
                    || pointee.is_some_and(|it| it.is_void() || self.have_one_form(it, wanted))
                        && is_far == (conversion.length == "F" && self.model == Model::Small)
            }
            b'p' | b'n' => !self.types.is_float(ty),
            // On a stack of 8-byte words, a `size_t` or a `long` does no harm to `%d`.
            _ if self.model == Model::Unix && wanted == Type::INT && self.types.is_integer(ty) => {
                passed != Type::LONG && passed != Type::int(Int::LongLong)
            }
            _ => {
                self.have_one_form(passed, self.promoted_type(wanted))
                    && (pointee != Some(Type::CHAR) || conversion.letter != b'c')
            }
        };
        if !suits {
            let message = format!(
                "`{}` does not match `{}`, which is `{}`",
                conversion.text,
                self.text(argument.span),
                self.describe(ty)
            );
            let is_letter = self.text(argument.span).starts_with('\'');
            self.warn_with_format(
                argument.span,
                message,
                if is_letter { Type::CHAR } else { ty },
                false,
            );
        }
        suits
    }

    fn check_target(&mut self, conversion: &Conversion, argument: &Expr) -> bool {
        let (wanted, ty, text) =
            (self.type_for(conversion, true), self.value_type(argument), self.text(argument.span));
        let Some(target) = self.types.pointee(ty).map(|pointee| self.types.innermost(pointee))
        else {
            self.report
                .warning(
                    argument.span,
                    format!(
                        "a `&` is missing: `{}` needs the address of `{text}`",
                        conversion.text
                    ),
                )
                .help(format!("write `&{text}`"));
            return false;
        };
        let suits = target.is_void()
            || wanted.is_void()
            || (self.have_one_form(target, wanted) && self.types.pointee(target).is_none());
        if !suits {
            let message = format!(
                "`{}` stores `{}`, but `{text}` points to `{}`",
                conversion.text,
                self.describe(wanted),
                self.describe(target)
            );
            self.warn_with_format(argument.span, message, target, true);
        }
        suits
    }

    fn warn_with_format(&mut self, span: Span, message: String, ty: Type, reads: bool) {
        let better = match self.types.kind(ty) {
            Kind::Int(Int::Char | Int::SChar | Int::UChar) => "%c",
            Kind::Int(Int::Short) if reads => "%hd",
            Kind::Int(Int::UInt) => "%u",
            Kind::Int(Int::Long) => "%ld",
            Kind::Int(Int::ULong) => "%lu",
            Kind::Int(Int::LongLong | Int::ULongLong) => "%lld",
            Kind::Int(_) | Kind::Enum(..) => "%d",
            Kind::Float(_) if ty.plain() == Type::LONG_DOUBLE => "%Lf",
            Kind::Float(_) if ty.plain() == Type::DOUBLE && reads => "%lf",
            Kind::Float(_) => "%f",
            Kind::Pointer(pointee, reach) if pointee.plain() == Type::CHAR && !reads => {
                if reach > self.types.usual_reach() { "%Fs" } else { "%s" }
            }
            _ => "",
        };
        let message = self.report.warning(span, message);
        if !better.is_empty() {
            message.help(format!("the format for that is `{better}`"));
        }
    }
}
