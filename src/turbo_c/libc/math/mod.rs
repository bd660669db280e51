//! `math.h`. Each function also serves its forms for `float` and `long double`.
//!
//! The `libm` crate gives the same results on every system.

mod errors;
mod precise;
mod quad;

use std::cmp::Ordering;

use quad::Quad;
use turbosnake_cc::rustc_apfloat::{Float, Round};
use turbosnake_cc::{LongDouble, Scalar};

use super::call::{Call, Form, Native};
use super::end::End;
use super::numbers::Real;
use errors::Failure;

/// The NaN that a function gives for a bad argument. `printf` shows its sign.
const PLUS_NAN: f64 = f64::from_bits(0x7FF8 << 48);
const MINUS_NAN: f64 = f64::from_bits(0xFFF8 << 48);

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__catch_math_errors" => errors::catch,
        "sin" => |c| unary(c, libm::sin, precise::sin),
        "cos" => |c| unary(c, libm::cos, precise::cos),
        "tan" => |c| unary(c, libm::tan, precise::tan),
        "asin" => |c| unary(c, libm::asin, precise::asin),
        "acos" => |c| unary(c, libm::acos, precise::acos),
        "atan" => |c| unary(c, libm::atan, precise::atan),
        "atan2" => |c| undefined_at_origin(c, libm::atan2, precise::atan2, PLUS_NAN),
        "sinh" => |c| unary(c, libm::sinh, precise::sinh),
        "cosh" => |c| unary(c, libm::cosh, precise::cosh),
        "tanh" => |c| unary(c, libm::tanh, precise::tanh),
        "asinh" => |c| unary(c, libm::asinh, precise::asinh),
        "acosh" => |c| unary(c, libm::acosh, precise::acosh),
        "atanh" => |c| unary(c, libm::atanh, precise::atanh),
        "exp" => |c| unary(c, libm::exp, precise::exp),
        "exp2" => |c| unary(c, libm::exp2, precise::exp2),
        "expm1" => |c| unary(c, libm::expm1, precise::expm1),
        "log" => |c| unary(c, libm::log, precise::log),
        "log2" => |c| unary(c, libm::log2, precise::log2),
        "log10" => |c| unary(c, libm::log10, precise::log10),
        "log1p" => |c| unary(c, libm::log1p, precise::log1p),
        "sqrt" => |c| unary(c, f64::sqrt, precise::sqrt),
        "cbrt" => |c| unary(c, libm::cbrt, precise::cbrt),
        "pow" => |c| undefined_at_origin(c, libm::pow, precise::pow, 1.0),
        "hypot" => |c| binary(c, libm::hypot, precise::hypot),
        "erf" => |c| unary(c, libm::erf, precise::erf),
        "erfc" => |c| unary(c, libm::erfc, precise::erfc),
        "tgamma" => |c| unary(c, libm::tgamma, precise::tgamma),
        "lgamma" => |c| unary(c, libm::lgamma, precise::lgamma),
        "floor" => |c| unary(c, libm::floor, |x| x.rounded(Round::TowardNegative)),
        "ceil" => |c| unary(c, libm::ceil, |x| x.rounded(Round::TowardPositive)),
        "round" => |c| unary(c, libm::round, |x| x.rounded(Round::NearestTiesToAway)),
        "trunc" => |c| unary(c, libm::trunc, |x| x.rounded(Round::TowardZero)),
        "rint" | "nearbyint" => |c| unary(c, libm::rint, Quad::rint),
        "fabs" => |c| unary(c, f64::abs, Quad::abs),
        "fmod" => |c| {
            let (x, y) = (c.real(), c.real());
            if y.stand_in() == 0.0 && c.model.is_16_bit() {
                return Ok(c.real_result(0.0.into()));
            }
            apply(c, [x, y], libm::fmod, Quad::fmod)
        },
        "remainder" => |c| binary(c, libm::remainder, Quad::remainder),
        "fmax" => |c| binary(c, libm::fmax, |x, y| Quad(x.0.max(y.0))),
        "fmin" => |c| binary(c, libm::fmin, |x, y| Quad(x.0.min(y.0))),
        "fdim" => |c| binary(c, libm::fdim, |x, y| if x <= y { 0.into() } else { x - y }),
        "copysign" => |c| binary(c, f64::copysign, Quad::copysign),
        "nextafter" => |c| match c.form {
            Form::Float => {
                binary(c, |x, y| libm::nextafterf(x as f32, y as f32).into(), next_after)
            }
            _ => binary(c, libm::nextafter, next_after),
        },
        "fma" => fma,
        "ldexp" | "scalbn" => |c| {
            let x = c.real();
            let exponent = c.int();
            apply(c, [x, x], |x, _| libm::ldexp(x, exponent), |x, _| x.ldexp(exponent))
        },
        "frexp" => |c| {
            let x = c.real();
            let to = c.pointer();
            let (fraction, exponent) = match x {
                Real::Double(x) => {
                    let (fraction, exponent) = libm::frexp(x);
                    (fraction.into(), exponent)
                }
                Real::Long(x) => {
                    let (fraction, exponent) = Quad::from(x).frexp();
                    (Real::Long(fraction.into()), exponent)
                }
            };
            c.write_int(to, exponent)?;
            Ok(c.real_result(fraction))
        },
        "modf" => |c| {
            let x = c.real();
            let to = c.pointer();
            let (fraction, whole) = split(x);
            c.store_float(to, c.form.float(), whole)?;
            Ok(c.real_result(fraction))
        },
        _ => return None,
    })
}

/// A number's fraction and its whole part.
fn split(x: Real) -> (Real, Real) {
    match x {
        Real::Double(x) => {
            let (fraction, whole) = libm::modf(x);
            (fraction.into(), whole.into())
        }
        Real::Long(x) => {
            let x = Quad::from(x);
            let whole = x.rounded(Round::TowardZero);
            let fraction = if whole == x { 0.into() } else { x - whole };
            (Real::Long(fraction.copysign(x).into()), Real::Long(whole.into()))
        }
    }
}

fn next_after(from: Quad, toward: Quad) -> Quad {
    let start = LongDouble::from(from).unpacked();
    match from.partial_cmp(&toward) {
        Some(Ordering::Less) => LongDouble::from(start.next_up().value).into(),
        Some(Ordering::Greater) => LongDouble::from(start.next_down().value).into(),
        Some(Ordering::Equal) => toward,
        None => Quad::NAN,
    }
}

fn fma(c: &mut Call<'_>) -> Result<u64, End> {
    let operands = [c.real(), c.real(), c.real()];
    let [x, y, z] = operands.map(Real::to_f64);
    let result = match c.form.float() {
        Scalar::F32 => Real::Double(libm::fmaf(x as f32, y as f32, z as f32).into()),
        Scalar::F64 => Real::Double(libm::fma(x, y, z)),
        _ => {
            let [x, y, z] = operands.map(|operand| operand.to_long().unpacked());
            Real::Long(x.mul_add(y, z).value.into())
        }
    };
    Ok(c.real_result(result))
}

fn unary(
    c: &mut Call<'_>,
    double: impl Fn(f64) -> f64,
    long: impl Fn(Quad) -> Quad,
) -> Result<u64, End> {
    let x = c.real();
    apply(c, [x, x], |x, _| double(x), |x, _| long(x))
}

fn binary(
    c: &mut Call<'_>,
    double: impl Fn(f64, f64) -> f64,
    long: impl Fn(Quad, Quad) -> Quad,
) -> Result<u64, End> {
    let arguments = [c.real(), c.real()];
    apply(c, arguments, double, long)
}

/// Borland's library complains if both arguments are 0, and returns `instead`.
fn undefined_at_origin(
    c: &mut Call<'_>,
    double: impl Fn(f64, f64) -> f64,
    long: impl Fn(Quad, Quad) -> Quad,
    instead: f64,
) -> Result<u64, End> {
    let (x, y) = (c.real(), c.real());
    if c.model.is_16_bit() && x.stand_in() == 0.0 && y.stand_in() == 0.0 {
        return errors::report(c, Failure::Domain, instead.into());
    }
    apply(c, [x, y], double, long)
}

/// Applies whichever form of a function suits the arguments.
#[inline]
fn apply(
    c: &mut Call<'_>,
    arguments: [Real; 2],
    double: impl Fn(f64, f64) -> f64,
    long: impl Fn(Quad, Quad) -> Quad,
) -> Result<u64, End> {
    let result = match arguments {
        [Real::Double(x), Real::Double(y)] => {
            let result = double(x, y);
            if result.is_finite() && c.form == Form::Plain {
                return Ok(result.to_bits());
            }
            Real::Double(result)
        }
        [x, y] => Real::Long(long(x.to_long().into(), y.to_long().into()).into()),
    };
    checked(c, result, arguments.map(Real::stand_in))
}

fn checked(c: &mut Call<'_>, result: Real, [x, y]: [f64; 2]) -> Result<u64, End> {
    if result.stand_in().is_finite() || !x.is_finite() || !y.is_finite() {
        return Ok(c.real_result(result));
    }
    let is_borland = c.model.is_16_bit();
    if result.stand_in().is_nan() {
        let positive: &[&str] =
            if is_borland { &["sqrt", "asin", "acos"] } else { &["asin", "acos", "log10"] };
        let is_positive = positive.iter().any(|name| c.name.starts_with(name));
        let nan = if is_positive { PLUS_NAN } else { MINUS_NAN };
        return errors::report(c, Failure::Domain, nan.into());
    }
    let huge = if is_borland { result.limited(c.form.float()) } else { result };
    match is_borland && x == 0.0 {
        true if c.name.starts_with("log") => errors::report(c, Failure::Singularity, huge),
        true => errors::report(c, Failure::Domain, huge),
        false => errors::report(c, Failure::Overflow, huge),
    }
}
