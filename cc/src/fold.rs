//! Operators, and their results. The compiler and the machine share them.

use std::cmp::Ordering;

use crate::model::{Scalar, bits, float};
use crate::token::TokenKind;
use crate::word::word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Shl,
    Shr,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

/// How tightly a binary operator binds: `||` is 1.
pub(crate) fn precedence(word: TokenKind) -> Option<u8> {
    Some(match word {
        word!("||") => 1,
        word!("&&") => 2,
        word!("|") => 3,
        word!("^") => 4,
        word!("&") => 5,
        word!("==") | word!("!=") => 6,
        word!("<") | word!(">") | word!("<=") | word!(">=") => 7,
        word!("<=>") => 8,
        word!("<<") | word!(">>") => 9,
        word!("+") | word!("-") => 10,
        word!("*") | word!("/") | word!("%") => 11,
        word!(".*") | word!("->*") => 12,
        _ => return None,
    })
}

impl Binary {
    pub(crate) fn from_word(word: TokenKind) -> Option<Self> {
        Some(match word {
            word!("+") => Self::Add,
            word!("-") => Self::Sub,
            word!("*") => Self::Mul,
            word!("/") => Self::Div,
            word!("%") => Self::Rem,
            word!("<<") => Self::Shl,
            word!(">>") => Self::Shr,
            word!("&") => Self::And,
            word!("|") => Self::Or,
            word!("^") => Self::Xor,
            _ => return None,
        })
    }

    pub(crate) fn takes_floats(self) -> bool {
        matches!(self, Self::Add | Self::Sub | Self::Mul | Self::Div)
    }

    /// The result for two constants. `None` if it must be left to run time, as a division by zero
    /// is.
    pub(crate) fn apply(self, kind: Scalar, a: i64, b: i64) -> Option<i64> {
        if kind.is_float() {
            let result = match self {
                Self::Add => float(a) + float(b),
                Self::Sub => float(a) - float(b),
                Self::Mul => float(a) * float(b),
                _ => float(a) / float(b),
            };
            return result.is_finite().then(|| Scalar::F64.convert(bits(result), kind));
        }
        Some(kind.wrap(match self {
            Self::Add => a.wrapping_add(b),
            Self::Sub => a.wrapping_sub(b),
            Self::Mul => a.wrapping_mul(b),
            Self::Div => divide(kind, a, b)?.0,
            Self::Rem => divide(kind, a, b)?.1,
            Self::Shl => shift_left(kind, a, b),
            Self::Shr => shift_right(kind, a, b),
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }))
    }
}

impl Comparison {
    pub(crate) fn from_word(word: TokenKind) -> Option<Self> {
        Some(match word {
            word!("==") => Self::Eq,
            word!("!=") => Self::Ne,
            word!("<") => Self::Lt,
            word!("<=") => Self::Le,
            word!(">") => Self::Gt,
            word!(">=") => Self::Ge,
            _ => return None,
        })
    }

    pub(crate) fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    /// The opposite comparison. This holds for integers only, since a NaN fails both.
    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Lt => Self::Ge,
            Self::Le => Self::Gt,
            Self::Gt => Self::Le,
            Self::Ge => Self::Lt,
        }
    }

    pub(crate) fn apply(self, kind: Scalar, a: i64, b: i64) -> bool {
        let order = match kind {
            _ if kind.is_float() => float(a).partial_cmp(&float(b)),
            Scalar::U64 => Some((a as u64).cmp(&(b as u64))),
            _ => Some(a.cmp(&b)),
        };
        self.holds(order)
    }

    /// `order` is `None` if an operand is NaN.
    pub(crate) fn holds(self, order: Option<Ordering>) -> bool {
        match self {
            Self::Eq => order.is_some_and(Ordering::is_eq),
            Self::Ne => !order.is_some_and(Ordering::is_eq),
            Self::Lt => order.is_some_and(Ordering::is_lt),
            Self::Le => order.is_some_and(Ordering::is_le),
            Self::Gt => order.is_some_and(Ordering::is_gt),
            Self::Ge => order.is_some_and(Ordering::is_ge),
        }
    }
}

/// `None` for a divide error: by zero, or of the lowest signed number by -1.
#[inline(always)]
pub(crate) fn divide(kind: Scalar, a: i64, b: i64) -> Option<(i64, i64)> {
    // Most processors divide 32 bits much faster than 64.
    if let (Ok(a), Ok(b @ 1..)) = (u32::try_from(a), u32::try_from(b)) {
        return Some(((a / b).into(), (a % b).into()));
    }
    if kind == Scalar::U64 {
        return Some(((a as u64).checked_div(b as u64)? as i64, (a as u64 % b as u64) as i64));
    }
    let quotient = a.checked_div(b).filter(|&quotient| kind.wrap(quotient) == quotient)?;
    Some((quotient, a % b))
}

/// The processor takes a count modulo 32, even for 16 bits.
#[inline(always)]
fn shift_count(kind: Scalar, count: i64) -> u32 {
    count as u32 & if kind.size() == 8 { 63 } else { 31 }
}

#[inline(always)]
pub(crate) fn shift_left(kind: Scalar, value: i64, count: i64) -> i64 {
    kind.wrap(value << shift_count(kind, count))
}

#[inline(always)]
pub(crate) fn shift_right(kind: Scalar, value: i64, count: i64) -> i64 {
    let count = shift_count(kind, count);
    if kind == Scalar::U64 { (value as u64 >> count) as i64 } else { value >> count }
}
