//! Numbers with 113 bits of precision. The `long double` functions work in them, so that the errors
//! of their steps vanish when the result is rounded to 64 bits.

use std::ops::{Add, Div, Mul, Neg, Sub};

use turbosnake_cc::LongDouble;
use turbosnake_cc::rustc_apfloat::ieee::{self, X87DoubleExtended};
use turbosnake_cc::rustc_apfloat::{Float, FloatConvert, Round, StatusAnd};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Quad(pub(super) ieee::Quad);

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl<T: Into<Quad>> $name<T> for Quad {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                Self(self.0.$method(other.into().0).value)
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl Neg for Quad {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<i32> for Quad {
    fn from(number: i32) -> Self {
        Self(ieee::Quad::from_i128(number.into()).value)
    }
}

impl From<f64> for Quad {
    fn from(number: f64) -> Self {
        LongDouble::from(number).into()
    }
}

impl From<LongDouble> for Quad {
    fn from(number: LongDouble) -> Self {
        Self(number.unpacked().convert(&mut false).value)
    }
}

impl From<Quad> for LongDouble {
    fn from(number: Quad) -> Self {
        let rounded: StatusAnd<X87DoubleExtended> = number.0.convert(&mut false);
        rounded.value.into()
    }
}

impl Quad {
    pub(super) const INFINITY: Self = Self(ieee::Quad::INFINITY);
    pub(super) const NAN: Self = Self(ieee::Quad::NAN);

    pub(super) fn from_bits(bits: u128) -> Self {
        Self(ieee::Quad::from_bits(bits))
    }

    /// The nearest `double`, which is enough to choose a method by.
    pub(super) fn rough(self) -> f64 {
        LongDouble::from(self).to_f64()
    }

    pub(super) fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub(super) fn copysign(self, sign: Self) -> Self {
        Self(self.0.copy_sign(sign.0))
    }

    pub(super) fn recip(self) -> Self {
        Self::from(1) / self
    }

    pub(super) fn rounded(self, way: Round) -> Self {
        Self(self.0.round_to_integral(way).value)
    }

    pub(super) fn rint(self) -> Self {
        self.rounded(Round::NearestTiesToEven)
    }

    pub(super) fn fmod(self, divisor: Self) -> Self {
        Self(self.0.c_fmod(divisor.0).value)
    }

    pub(super) fn remainder(self, divisor: Self) -> Self {
        Self(self.0.ieee_rem(divisor.0).value)
    }

    pub(super) fn ldexp(self, exponent: i32) -> Self {
        Self(self.0.scalbn(exponent))
    }

    pub(super) fn frexp(self) -> (Self, i32) {
        let mut exponent = 0;
        if !self.0.is_finite_non_zero() {
            return (self, exponent);
        }
        (Self(self.0.frexp(&mut exponent)), exponent)
    }

    /// `self * factor + addend`, rounded once.
    pub(super) fn mul_add(self, factor: Self, addend: Self) -> Self {
        Self(self.0.mul_add(factor.0, addend.0).value)
    }
}
