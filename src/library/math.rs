//! `math.h`. Each function also serves its forms for `float` and `long double`.
//!
//! The `libm` crate gives the same results on every system.

use turbosnake_cc::Scalar;

use super::call::{Call, Form, Native};
use super::end::End;
use super::error::Errno;

/// The NaN that a function gives for a bad argument. `printf` shows its sign.
const PLUS_NAN: f64 = f64::from_bits(0x7FF8 << 48);
const MINUS_NAN: f64 = f64::from_bits(0xFFF8 << 48);

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "sin" => |c| unary(c, libm::sin),
        "cos" => |c| unary(c, libm::cos),
        "tan" => |c| unary(c, libm::tan),
        "asin" => |c| unary(c, libm::asin),
        "acos" => |c| unary(c, libm::acos),
        "atan" => |c| unary(c, libm::atan),
        "atan2" => |c| undefined_at_origin(c, libm::atan2, PLUS_NAN),
        "sinh" => |c| unary(c, libm::sinh),
        "cosh" => |c| unary(c, libm::cosh),
        "tanh" => |c| unary(c, libm::tanh),
        "asinh" => |c| unary(c, libm::asinh),
        "acosh" => |c| unary(c, libm::acosh),
        "atanh" => |c| unary(c, libm::atanh),
        "exp" => |c| unary(c, libm::exp),
        "exp2" => |c| unary(c, libm::exp2),
        "expm1" => |c| unary(c, libm::expm1),
        "log" => |c| unary(c, libm::log),
        "log2" => |c| unary(c, libm::log2),
        "log10" => |c| unary(c, libm::log10),
        "log1p" => |c| unary(c, libm::log1p),
        "sqrt" => |c| unary(c, f64::sqrt),
        "cbrt" => |c| unary(c, libm::cbrt),
        "pow" => |c| undefined_at_origin(c, libm::pow, 1.0),
        "hypot" => |c| binary(c, libm::hypot),
        "erf" => |c| unary(c, libm::erf),
        "erfc" => |c| unary(c, libm::erfc),
        "tgamma" => |c| unary(c, libm::tgamma),
        "lgamma" => |c| unary(c, libm::lgamma),
        "floor" => |c| unary(c, libm::floor),
        "ceil" => |c| unary(c, libm::ceil),
        "round" => |c| unary(c, libm::round),
        "trunc" => |c| unary(c, libm::trunc),
        "rint" | "nearbyint" => |c| unary(c, libm::rint),
        "fabs" => |c| unary(c, f64::abs),
        "fmod" => |c| {
            let is_borland = c.model.is_16_bit();
            binary(c, |x, y| if y == 0.0 && is_borland { 0.0 } else { libm::fmod(x, y) })
        },
        "remainder" => |c| binary(c, libm::remainder),
        "fmax" => |c| binary(c, libm::fmax),
        "fmin" => |c| binary(c, libm::fmin),
        "fdim" => |c| binary(c, libm::fdim),
        "copysign" => |c| binary(c, f64::copysign),
        "nextafter" => |c| binary(c, libm::nextafter),
        "ldexp" => |c| {
            let (x, exponent) = (c.double(), c.int());
            checked(c, libm::ldexp(x, exponent), x, x)
        },
        "frexp" => |c| {
            let ((fraction, exponent), to) = (libm::frexp(c.double()), c.pointer());
            c.write_int(to, exponent).map(|()| fraction.to_bits())
        },
        "modf" => |c| {
            let ((fraction, whole), to) = (libm::modf(c.double()), c.pointer());
            c.store_float(to, Scalar::F64, whole).map(|()| fraction.to_bits())
        },
        _ => return None,
    })
}

fn unary(c: &mut Call<'_>, function: impl Fn(f64) -> f64) -> Result<u64, End> {
    let x = c.double();
    checked(c, function(x), x, x)
}

fn binary(c: &mut Call<'_>, function: impl Fn(f64, f64) -> f64) -> Result<u64, End> {
    let (x, y) = (c.double(), c.double());
    checked(c, function(x, y), x, y)
}

/// Borland's library complains if both arguments are 0, and returns `instead`.
fn undefined_at_origin(
    c: &mut Call<'_>,
    function: impl Fn(f64, f64) -> f64,
    instead: f64,
) -> Result<u64, End> {
    match (c.double(), c.double()) {
        (0.0, 0.0) if c.model.is_16_bit() => complain(c, "DOMAIN", Errno::Domain, instead),
        (x, y) => checked(c, function(x, y), x, y),
    }
}

#[inline]
fn checked(c: &mut Call<'_>, result: f64, x: f64, y: f64) -> Result<u64, End> {
    if result.is_finite() || !x.is_finite() || !y.is_finite() {
        let rounded = if c.form == Form::Float { f64::from(result as f32) } else { result };
        return Ok(rounded.to_bits());
    }
    let is_borland = c.model.is_16_bit();
    if result.is_nan() {
        let positive: &[&str] =
            if is_borland { &["sqrt", "asin", "acos"] } else { &["asin", "acos", "log10"] };
        let is_positive = positive.iter().any(|name| c.name.starts_with(name));
        return complain(
            c,
            "DOMAIN",
            Errno::Domain,
            if is_positive { PLUS_NAN } else { MINUS_NAN },
        );
    }
    let huge = if is_borland { f64::MAX.copysign(result) } else { result };
    match is_borland && x == 0.0 {
        true if c.name.starts_with("log") => complain(c, "SING", Errno::Domain, huge),
        true => complain(c, "DOMAIN", Errno::Domain, huge),
        false => complain(c, "OVERFLOW", Errno::Range, huge),
    }
}

#[cold]
fn complain(c: &mut Call<'_>, kind: &str, error: Errno, result: f64) -> Result<u64, End> {
    if c.model.is_16_bit() {
        c.say(format!("{}: {kind} error\n", c.name).as_bytes())?;
    }
    c.set_errno(error).map(|()| result.to_bits())
}
