//! The functions of `math.h` for `long double`, by their series.

use turbosnake_cc::rustc_apfloat::Float;

use super::quad::Quad;

/// Every series here has settled long before this.
const MAX_TERMS: i32 = 200;
/// `exp` of more than this is beyond a `long double`.
const MAX_EXPONENT: f64 = 12_000.0;

fn half_pi() -> Quad {
    Quad::from_bits(0x3FFF_921F_B544_42D1_8469_898C_C517_01B8)
}

/// What [`half_pi`] is short by.
fn rest_of_half_pi() -> Quad {
    Quad::from_bits(0x3F8C_CD12_9024_E088_A67C_C740_20BB_EA64)
}

fn pi() -> Quad {
    half_pi() * 2
}

fn ln_2() -> Quad {
    Quad::from_bits(0x3FFE_62E4_2FEF_A39E_F357_93C7_6730_07E6)
}

fn ln_10() -> Quad {
    Quad::from_bits(0x4000_26BB_1BBB_5551_582D_D4AD_AC57_05A6)
}

/// Sums a series. `next` makes term `n` from the one before it, and `first` is term 0.
fn series(first: Quad, next: impl Fn(Quad, i32) -> Quad) -> Quad {
    let mut term = first;
    let mut sum = first;
    for n in 1..MAX_TERMS {
        term = next(term, n);
        if sum + term == sum {
            break;
        }
        sum = sum + term;
    }
    sum
}

/// x + x·ratio/3 + x·ratio²/5 + ..., which is `atanh` or `atan` for a ratio of ±x².
fn odd_series(x: Quad, ratio: Quad) -> Quad {
    series(x, |term, n| term * ratio * (2 * n - 1) / (2 * n + 1))
}

/// The `n`th root by Newton's method, from the guess that `rough_root` gives.
fn root(x: Quad, n: i32, rough_root: fn(f64) -> f64) -> Quad {
    if !x.0.is_finite_non_zero() {
        return rough_root(x.rough()).into();
    }
    let shift = x.frexp().1 / n;
    let scaled = x.ldexp(-shift * n);
    let mut root = Quad::from(rough_root(scaled.rough()));
    for _ in 0..2 {
        root = root + (scaled / whole_power(root, n - 1) - root) / n;
    }
    root.ldexp(shift)
}

pub(super) fn sqrt(x: Quad) -> Quad {
    root(x, 2, f64::sqrt)
}

pub(super) fn cbrt(x: Quad) -> Quad {
    root(x, 3, libm::cbrt)
}

pub(super) fn hypot(x: Quad, y: Quad) -> Quad {
    if x.0.is_infinite() || y.0.is_infinite() {
        return Quad::INFINITY;
    }
    // Scaled, so that the squares stay in range.
    let shift = Quad(x.0.abs().max(y.0.abs())).frexp().1;
    let x = x.ldexp(-shift);
    let y = y.ldexp(-shift);
    sqrt(x * x + y * y).ldexp(shift)
}

pub(super) fn expm1(x: Quad) -> Quad {
    if x.rough().abs() < 0.5 { series(x, |term, n| term * x / (n + 1)) } else { exp(x) - 1 }
}

pub(super) fn exp(x: Quad) -> Quad {
    if x.0.is_nan() || x.rough().abs() > MAX_EXPONENT {
        return libm::exp(x.rough()).into();
    }
    let twos = (x / ln_2()).rint();
    (expm1(x - twos * ln_2()) + 1).ldexp(twos.rough() as i32)
}

pub(super) fn exp2(x: Quad) -> Quad {
    exp(x * ln_2())
}

pub(super) fn log1p(x: Quad) -> Quad {
    if x.rough().abs() < 0.45 {
        let ratio = x / (x + 2);
        return odd_series(ratio, ratio * ratio) * 2;
    }
    log(x + 1)
}

pub(super) fn log(x: Quad) -> Quad {
    if x < 0.into() {
        return Quad::NAN;
    }
    if !x.0.is_finite_non_zero() {
        return libm::log(x.rough()).into();
    }
    // A factor between √½ and √2 is left.
    let (fraction, exponent) = x.frexp();
    let twos = exponent - i32::from(fraction.rough() < std::f64::consts::FRAC_1_SQRT_2);
    log1p(x.ldexp(-twos) - 1) + ln_2() * twos
}

pub(super) fn log2(x: Quad) -> Quad {
    log(x) / ln_2()
}

pub(super) fn log10(x: Quad) -> Quad {
    log(x) / ln_10()
}

/// By squaring, which is exact for as long as the result fits.
fn whole_power(x: Quad, n: i32) -> Quad {
    match n {
        0 => 1.into(),
        1 => x,
        ..0 => whole_power(x.recip(), -n),
        _ => whole_power(x * x, n / 2) * whole_power(x, n % 2),
    }
}

pub(super) fn pow(x: Quad, y: Quad) -> Quad {
    let is_whole = y.rint() == y;
    if is_whole && y.rough().abs() < 1e6 {
        return whole_power(x, y.rough() as i32);
    }
    if x < 0.into() && x.0.is_finite() && !is_whole {
        return Quad::NAN;
    }
    let size = if x.abs() == 1.into() { x.abs() } else { exp(y * log(x.abs())) };
    let is_odd = is_whole && (y / 2).rint() != y / 2;
    if is_odd { size.copysign(x) } else { size }
}

/// The sine of `x` plus so many right angles.
fn turned_sine(x: Quad, right_angles: i32) -> Quad {
    // Beyond this, π is not known well enough here to place an angle, but the result stays a sine.
    let x = if x.rough().abs() < 1e30 { x } else { x.remainder(pi() * 2) };
    let turns = (x / half_pi()).rint();
    let rest = if turns.0.is_zero() {
        x
    } else {
        (-turns).mul_add(half_pi(), x) - turns * rest_of_half_pi()
    };
    let quadrant = (turns.fmod(4.into()).rough() as i32 + right_angles).rem_euclid(4);
    let ratio = -(rest * rest);
    let size = if quadrant % 2 == 0 {
        series(rest, |term, n| term * ratio / (2 * n * (2 * n + 1)))
    } else {
        series(1.into(), |term, n| term * ratio / (2 * n * (2 * n - 1)))
    };
    if quadrant < 2 { size } else { -size }
}

pub(super) fn sin(x: Quad) -> Quad {
    turned_sine(x, 0)
}

pub(super) fn cos(x: Quad) -> Quad {
    turned_sine(x, 1)
}

pub(super) fn tan(x: Quad) -> Quad {
    sin(x) / cos(x)
}

pub(super) fn atan(x: Quad) -> Quad {
    match x.rough().abs() {
        2.0.. => half_pi().copysign(x) - atan(x.recip()),
        0.25.. => atan(x / (sqrt(x * x + 1) + 1)) * 2,
        _ => odd_series(x, -(x * x)),
    }
}

pub(super) fn atan2(y: Quad, x: Quad) -> Quad {
    let slope = if y.0.is_zero() && x.0.is_zero() {
        0.into()
    } else if y.0.is_infinite() && x.0.is_infinite() {
        1.into()
    } else {
        (y / x).abs()
    };
    let angle = if x.0.is_negative() { pi() - atan(slope) } else { atan(slope) };
    angle.copysign(y)
}

/// √(1 - x²)
fn other_side(x: Quad) -> Quad {
    sqrt((-x + 1) * (x + 1))
}

pub(super) fn asin(x: Quad) -> Quad {
    atan2(x, other_side(x))
}

pub(super) fn acos(x: Quad) -> Quad {
    atan2(other_side(x), x)
}

pub(super) fn sinh(x: Quad) -> Quad {
    if x.rough().abs() < 1.0 { (expm1(x) - expm1(-x)) / 2 } else { half_exp(x) - half_exp(-x) }
}

pub(super) fn cosh(x: Quad) -> Quad {
    half_exp(x) + half_exp(-x)
}

/// It is in range a little longer than `exp(x) / 2`.
fn half_exp(x: Quad) -> Quad {
    exp(x - ln_2())
}

pub(super) fn tanh(x: Quad) -> Quad {
    let less_one = expm1(x.abs() * -2);
    (less_one / (less_one + 2)).copysign(x)
}

pub(super) fn asinh(x: Quad) -> Quad {
    let size = x.abs();
    let result = if size.rough() < 1e30 {
        log1p(size + size * size / (sqrt(size * size + 1) + 1))
    } else {
        log(size) + ln_2()
    };
    result.copysign(x)
}

pub(super) fn acosh(x: Quad) -> Quad {
    if x.rough() < 1e30 { log1p(x - 1 + sqrt(x - 1) * sqrt(x + 1)) } else { log(x) + ln_2() }
}

pub(super) fn atanh(x: Quad) -> Quad {
    (log1p(x) - log1p(-x)) / 2
}

/// Below this `erf` is summed, and above it `erfc` is a continued fraction.
const ERF_TURN: f64 = 4.0;

pub(super) fn erf(x: Quad) -> Quad {
    if x.rough().abs() >= ERF_TURN {
        return (-erfc(x.abs()) + 1).copysign(x);
    }
    series(x, |term, n| term * x * x * 2 / (2 * n + 1)) * exp(-(x * x)) * 2 / sqrt(pi())
}

pub(super) fn erfc(x: Quad) -> Quad {
    if x.rough() >= ERF_TURN {
        let fraction = (1..60).rev().fold(x, |tail, n| x + Quad::from(n) / 2 / tail);
        return exp(-(x * x)) / sqrt(pi()) / fraction;
    }
    -erf(x) + 1
}

/// sin(πx), which is exactly 0 for a whole number.
fn sin_pi(x: Quad) -> Quad {
    if x.rint() == x { 0.into() } else { sin(x.remainder(2.into()) * pi()) }
}

pub(super) fn lgamma(x: Quad) -> Quad {
    /// The coefficients of Stirling's series, which is good from this number on.
    const STIRLING: [(i32, i32); 7] =
        [(1, 12), (-1, 360), (1, 1260), (-1, 1680), (1, 1188), (-691, 360_360), (1, 156)];
    const LARGE: f64 = 60.0;
    if !x.0.is_finite() {
        return x.abs();
    }
    if x <= 0.into() {
        return log(pi() / sin_pi(x).abs()) - lgamma(-x + 1);
    }
    if x == 1.into() || x == 2.into() {
        return 0.into();
    }
    let mut large = x;
    let mut skipped = Quad::from(1);
    while large.rough() < LARGE {
        skipped = skipped * large;
        large = large + 1;
    }
    let add = |sum: Quad, (top, bottom): (i32, i32)| sum / large / large + Quad::from(top) / bottom;
    let correction = STIRLING.into_iter().rev().fold(0.into(), add) / large;
    (large - 0.5) * log(large) - large + log(pi() * 2) / 2 + correction - log(skipped)
}

pub(super) fn tgamma(x: Quad) -> Quad {
    if x >= 0.into() {
        exp(lgamma(x)).copysign(x)
    } else if x.rint() == x {
        Quad::NAN
    } else {
        exp(lgamma(x)).copysign(sin_pi(x))
    }
}
