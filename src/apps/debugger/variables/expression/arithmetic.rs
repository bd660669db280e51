//! Numbers with the sizes of the program's model, so that they overflow as its own do.

use std::cmp::Ordering;
use std::fmt;

use turbosnake_cc::{Model, Scalar};

#[derive(Clone, Copy, Debug)]
pub(super) enum Number {
    Integer(i128, Scalar),
    Float(f64, Scalar),
}

impl Number {
    /// `value`, wrapped into the type `kind`.
    pub(super) fn integer(value: i128, kind: Scalar) -> Self {
        let unused = 128 - 8 * kind.size();
        let raised = value << unused;
        let value =
            if kind.is_signed() { raised >> unused } else { (raised as u128 >> unused) as i128 };
        Self::Integer(value, kind)
    }

    pub(super) fn int(value: i128, model: Model) -> Self {
        Self::integer(value, Scalar::integer(model.int_size(), true))
    }

    fn float(value: f64, kind: Scalar) -> Self {
        Self::Float(if kind == Scalar::F32 { f64::from(value as f32) } else { value }, kind)
    }

    /// The zero of the basic type that has these words.
    pub(super) fn zero_of(words: &[&str], model: Model) -> Option<Self> {
        const WORDS: [&str; 8] =
            ["signed", "unsigned", "char", "short", "int", "long", "float", "double"];
        if words.is_empty() || !words.iter().all(|word| WORDS.contains(word)) {
            return None;
        }
        let has = |word| words.contains(&word);
        let size = match words.iter().filter(|&&word| word == "long").count() {
            _ if has("float") => return Some(Self::Float(0.0, Scalar::F32)),
            _ if has("double") => return Some(Self::Float(0.0, Scalar::F64)),
            _ if has("char") => 1,
            _ if has("short") => 2,
            0 => model.int_size(),
            1 => model.long_size(),
            _ => 8,
        };
        Some(Self::Integer(0, Scalar::integer(size, !has("unsigned"))))
    }

    /// A number or a character constant, as C writes it.
    pub(super) fn parse(text: &str, model: Model) -> Option<Self> {
        if let Some(quoted) = text.strip_prefix('\'') {
            let byte = match quoted.strip_suffix('\'')?.as_bytes() {
                [byte] => *byte,
                b"\\n" => b'\n',
                b"\\r" => b'\r',
                b"\\t" => b'\t',
                b"\\0" => 0,
                [b'\\', byte @ (b'\\' | b'\'' | b'"')] => *byte,
                _ => return None,
            };
            return Some(Self::int(byte.into(), model));
        }
        let text = text.to_ascii_lowercase();
        let digits = text.trim_end_matches(['u', 'l']);
        let (value, is_decimal) = match digits.strip_prefix("0x") {
            Some(hexadecimal) => (u64::from_str_radix(hexadecimal, 16), false),
            None if digits.contains(['.', 'e']) => {
                let kind = if digits.ends_with('f') { Scalar::F32 } else { Scalar::F64 };
                return Some(Self::float(digits.trim_end_matches('f').parse().ok()?, kind));
            }
            None if digits.starts_with('0') => (u64::from_str_radix(digits, 8), false),
            None => (digits.parse(), true),
        };
        let value = i128::from(value.ok()?);
        let suffix = &text[digits.len()..];
        let sizes = [model.int_size(), model.long_size(), 8];
        for &size in sizes.iter().skip(suffix.matches('l').count()) {
            let bits = 8 * size;
            if !suffix.contains('u') && value >> (bits - 1) == 0 {
                return Some(Self::Integer(value, Scalar::integer(size, true)));
            }
            if (suffix.contains('u') || !is_decimal || size == 8) && value >> bits == 0 {
                return Some(Self::Integer(value, Scalar::integer(size, false)));
            }
        }
        None
    }

    pub(super) fn kind(self) -> Scalar {
        let (Self::Integer(_, kind) | Self::Float(_, kind)) = self;
        kind
    }

    pub(super) fn as_float(self) -> f64 {
        match self {
            Self::Integer(value, _) => value as f64,
            Self::Float(value, _) => value,
        }
    }

    pub(super) fn converted_like(self, other: Self) -> Self {
        match (self, other) {
            (_, Self::Float(_, kind)) => Self::float(self.as_float(), kind),
            (Self::Integer(value, _), Self::Integer(_, kind)) => Self::integer(value, kind),
            (Self::Float(value, _), Self::Integer(_, kind)) => Self::integer(value as i128, kind),
        }
    }

    fn promoted(self, model: Model) -> Self {
        match self {
            Self::Integer(value, kind) if kind.size() < model.int_size() => Self::int(value, model),
            _ => self,
        }
    }

    pub(super) fn apply(self, operator: &str, other: Self, model: Model) -> Result<Self, String> {
        let (left, right) = (self.promoted(model), other.promoted(model));
        let rank = |number: &Self| {
            let kind = number.kind();
            (matches!(number, Self::Float(..)), kind.size(), !kind.is_signed())
        };
        let is_shift = matches!(operator, "<<" | ">>");
        let common = if rank(&right) > rank(&left) && !is_shift { right } else { left };
        let right = if is_shift { right } else { right.converted_like(common) };
        let (order, result) = match (left.converted_like(common), right) {
            (Self::Integer(a, kind), Self::Integer(b, _)) => {
                let result = on_integers(operator, a, b, kind)?;
                (Some(a.cmp(&b)), result.map(|value| Self::integer(value, kind)))
            }
            (a, b) => {
                let (a, b) = (a.as_float(), b.as_float());
                let result = on_floats(operator, a, b);
                (a.partial_cmp(&b), result.map(|value| Self::float(value, common.kind())))
            }
        };
        let truth = compare(operator, order).map(|truth| Self::int(truth.into(), model));
        result.or(truth).ok_or_else(|| format!("`{operator}` needs whole numbers"))
    }
}

fn on_integers(operator: &str, a: i128, b: i128, kind: Scalar) -> Result<Option<i128>, String> {
    Ok(Some(match operator {
        "/" | "%" if b == 0 => return Err("division by zero".into()),
        "<<" | ">>" if !(0..8 * kind.size() as i128).contains(&b) => {
            return Err(format!("a shift by {b} has no sure result"));
        }
        "+" => a + b,
        "-" => a - b,
        "*" => a.wrapping_mul(b),
        "/" => a / b,
        "%" => a % b,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "<<" => a << b,
        ">>" => a >> b,
        _ => return Ok(None),
    }))
}

fn on_floats(operator: &str, a: f64, b: f64) -> Option<f64> {
    match operator {
        "+" => Some(a + b),
        "-" => Some(a - b),
        "*" => Some(a * b),
        "/" => Some(a / b),
        _ => None,
    }
}

/// The answer of a comparison. `None` if the operator is not one.
pub(super) fn compare(operator: &str, order: Option<Ordering>) -> Option<bool> {
    let holds = match operator {
        "!=" => return Some(order != Some(Ordering::Equal)),
        "==" => Ordering::is_eq,
        "<" => Ordering::is_lt,
        ">" => Ordering::is_gt,
        "<=" => Ordering::is_le,
        ">=" => Ordering::is_ge,
        _ => return None,
    };
    Some(order.is_some_and(holds))
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Integer(value, _) => write!(f, "{value}"),
            Self::Float(value, Scalar::F32) => write!(f, "{:?}", value as f32),
            Self::Float(value, _) => write!(f, "{value:?}"),
        }
    }
}
