//! Checking the arguments of `printf`, `scanf` and their kin against the format.

use crate::fold::Comparison;
use crate::format::{Count, Distance, Length, Modifiers, Print, Scan, take};
use crate::front::Front;
use crate::model::Model;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Intrinsic, Node};
use crate::types::{Int, Kind, Type};

/// What one argument is for.
struct Conversion {
    text: String,
    letter: u8,
    modifiers: Modifiers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Printf,
    Scanf,
}

/// For a function with a format: its family, and which argument is the format.
fn format_position(name: &str) -> Option<(Family, usize)> {
    Some(match name {
        "printf" | "cprintf" => (Family::Printf, 0),
        "fprintf" | "sprintf" => (Family::Printf, 1),
        "snprintf" => (Family::Printf, 2),
        "scanf" | "cscanf" => (Family::Scanf, 0),
        "fscanf" | "sscanf" => (Family::Scanf, 1),
        _ => return None,
    })
}

/// What the arguments after a format are for.
struct Format {
    conversions: Vec<Conversion>,
    /// False if it stopped at a conversion that the library does not have.
    is_complete: bool,
}

impl Format {
    fn parse(format: &[u8], family: Family, model: Model) -> Self {
        let mut conversions = Vec::new();
        let mut rest = format.split(|&byte| byte == 0).next().unwrap_or_default();
        while let Some(start) = rest.iter().position(|&byte| byte == b'%') {
            let whole = &rest[start..];
            rest = &whole[1..];
            if take(&mut rest, b'%') {
                continue;
            }
            let (letter, modifiers) = match family {
                Family::Printf => {
                    let print = Print::parse(&mut rest, model);
                    let Some(letter) = print.letter else {
                        return Self { conversions, is_complete: false };
                    };
                    for count in [Some(print.width), print.precision] {
                        if count == Some(Count::Argument) {
                            let modifiers = Modifiers::default();
                            conversions.push(Conversion {
                                text: "*".into(),
                                letter: b'd',
                                modifiers,
                            });
                        }
                    }
                    (letter, print.modifiers)
                }
                Family::Scanf => match Scan::parse(&mut rest, model) {
                    Some(scan) if scan.stores => (scan.letter, scan.modifiers),
                    Some(_) => continue,
                    None => return Self { conversions, is_complete: false },
                },
            };
            if letter != b'%' {
                let text = String::from_utf8_lossy(&whole[..whole.len() - rest.len()]);
                conversions.push(Conversion {
                    text: text.escape_debug().to_string(),
                    letter,
                    modifiers,
                });
            }
        }
        Self { conversions, is_complete: true }
    }
}

impl Front<'_, '_> {
    pub(in crate::front) fn check_format(
        &mut self,
        function: FunctionId,
        arguments: &[Expr],
        span: Span,
    ) {
        let is_checked = self.tables.functions[function].is_library && !self.in_library();
        let Some((family, position)) =
            format_position(&self.tables.functions[function].full_name).filter(|_| is_checked)
        else {
            return;
        };
        let Some(format) = arguments.get(position).and_then(|format| self.literal_bytes(format))
        else {
            return;
        };
        let Format { conversions, is_complete } = Format::parse(format, family, self.model);
        let given = &arguments[position + 1..];
        let mut all_suit = true;
        for (conversion, argument) in conversions.iter().zip(given) {
            all_suit &= match family {
                Family::Printf => self.check_printed(conversion, argument),
                Family::Scanf => self.check_target(conversion, argument),
            };
        }
        if let Some(first) = conversions.get(given.len()) {
            self.report.warning(
                span,
                format!("there is no argument for the `{}` of this format", first.text),
            );
            all_suit = false;
        } else if is_complete && let Some(extra) = given.get(conversions.len()) {
            self.report
                .warning(extra.span, "the format has no `%` for this argument, so it is not used");
        }
        // A `printf` with wrong or missing arguments reads its caller's variables from the stack,
        // so they must really be there.
        self.context.exposes_frame |=
            !all_suit && family == Family::Printf && self.model.is_16_bit();
    }

    /// The arrays that a function of the library is about to put strings in.
    pub(in crate::front) fn arrays_filled(
        &self,
        function: FunctionId,
        arguments: &[Expr],
    ) -> Vec<Expr> {
        let full_name = &*self.tables.functions[function].full_name;
        let targets: Vec<&Expr> = match (full_name, format_position(full_name)) {
            _ if !self.tables.functions[function].is_library || self.in_library() => Vec::new(),
            ("gets" | "strcpy" | "strcat" | "sprintf" | "istream::operator>>", _) => {
                arguments.iter().take(1).collect()
            }
            (_, Some((Family::Scanf, position))) => {
                let format = arguments
                    .get(position)
                    .and_then(|format| self.literal_bytes(format))
                    .unwrap_or_default();
                let pairs = Format::parse(format, Family::Scanf, self.model)
                    .conversions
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
                let span = array.span;
                let room = this.size_expression(array.ty, array.span);
                let usual = this.types.pointer_to(Type::VOID);
                let text = this.address_of(array);
                if this.types.reach(text.ty) == this.types.reach(usual) {
                    steps.push(this.intrinsic(Intrinsic::CheckText, vec![text, room], span));
                }
            }
            // A `scanf` that has failed has stored nothing, so there is nothing to check.
            let span = result.span;
            let zero = Expr::constant(0, result.ty, result.span);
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
    fn type_for(&self, conversion: &Conversion, family: Family) -> Type {
        let is_float = b"fFeEgGaA".contains(&conversion.letter);
        match (conversion.letter, conversion.modifiers.length) {
            (_, Length::LongDouble) if is_float => Type::LONG_DOUBLE,
            (_, Length::Plain) if is_float && family == Family::Scanf => Type::FLOAT,
            _ if is_float => Type::DOUBLE,
            (b'c' | b's' | b'[', Length::Long) | (b'C' | b'S', Length::Plain | Length::Long)
                if !self.model.is_16_bit() =>
            {
                self.types.wide_char(self.unit.is_cplusplus)
            }
            (b'c' | b's' | b'[' | b'C' | b'S', _) | (_, Length::Char) => Type::CHAR,
            (b'p', _) => Type::VOID,
            (_, Length::Short) => Type::int(Int::Short),
            (_, Length::LongLong | Length::LongDouble) if !self.model.is_16_bit() => {
                Type::int(Int::LongLong)
            }
            (_, Length::Long) => Type::LONG,
            (_, Length::Size) => self.types.size_type(),
            _ => Type::INT,
        }
    }

    fn have_one_form(&self, a: Type, b: Type) -> bool {
        self.types.scalar(a).is_some()
            && self.types.is_float(a) == self.types.is_float(b)
            && self.types.size(a) == self.types.size(b)
    }

    fn check_printed(&mut self, conversion: &Conversion, argument: &Expr) -> bool {
        let wanted = self.type_for(conversion, Family::Printf);
        let ty = self.value_type(argument);
        let passed = if ty == Type::FLOAT { Type::DOUBLE } else { self.promoted_type(ty) };
        let pointee = self.types.pointee(ty).map(|pointee| self.types.innermost(pointee));
        let is_far = self.types.reach(ty) > Some(self.types.usual_reach());
        let suits = match conversion.letter {
            b's' | b'S' => {
                self.is_null(argument)
                    || pointee.is_some_and(|pointee| {
                        pointee.is_void() || self.have_one_form(pointee, wanted)
                    }) && is_far
                        == (conversion.modifiers.distance == Some(Distance::Far)
                            && self.model == Model::Small)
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
                Family::Printf,
            );
        }
        suits
    }

    fn check_target(&mut self, conversion: &Conversion, argument: &Expr) -> bool {
        let wanted = self.type_for(conversion, Family::Scanf);
        let ty = self.value_type(argument);
        let text = self.text(argument.span);
        if self.is_standard_string(self.types.pointee(ty).unwrap_or(ty)) {
            let name = text.trim_start_matches('&');
            self.report
                .warning(
                    argument.span,
                    format!("`{}` cannot read into a `string`", conversion.text),
                )
                .help(format!("write `cin >> {name}`"));
            return false;
        }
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
            self.report.suggest(argument.span, &text, &format!("&{text}"));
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
            self.warn_with_format(argument.span, message, target, Family::Scanf);
        }
        suits
    }

    fn is_standard_string(&self, ty: Type) -> bool {
        let class = self.types.record(ty).map(|class| &self.types.records[class]);
        class.is_some_and(|class| class.full_name == "string" && !self.is_users(class.span))
    }

    fn warn_with_format(&mut self, span: Span, message: String, ty: Type, family: Family) {
        let reads = family == Family::Scanf;
        let is_string = self.is_standard_string(ty);
        let message = self.report.warning(span, message);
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
            _ if is_string && !reads => {
                message.help("add `.c_str()`, and print that with `%s`");
                return;
            }
            _ => return,
        };
        message.help(format!("the format for that is `{better}`"));
    }
}
