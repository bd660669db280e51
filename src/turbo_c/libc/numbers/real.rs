//! A floating-point number of any of C's three types.

use turbosnake_cc::rustc_apfloat::Float;
use turbosnake_cc::rustc_apfloat::ieee::X87DoubleExtended;
use turbosnake_cc::{LongDouble, Scalar};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::turbo_c::libc) enum Real {
    /// A `float` or a `double`.
    Double(f64),
    Long(LongDouble),
}

impl Default for Real {
    fn default() -> Self {
        Self::Double(0.0)
    }
}

impl From<f64> for Real {
    fn from(number: f64) -> Self {
        Self::Double(number)
    }
}

impl Real {
    pub(in crate::turbo_c::libc) fn to_f64(self) -> f64 {
        match self {
            Self::Double(number) => number,
            Self::Long(number) => number.to_f64(),
        }
    }

    pub(in crate::turbo_c::libc) fn to_long(self) -> LongDouble {
        match self {
            Self::Double(number) => number.into(),
            Self::Long(number) => number,
        }
    }

    /// A `double` that has the same sign, and is zero, infinite or NaN just if this is.
    #[inline]
    pub(in crate::turbo_c::libc) fn stand_in(self) -> f64 {
        match self {
            Self::Double(number) => number,
            Self::Long(number) => number.stand_in(),
        }
    }

    /// The number, or the largest of the float `kind` if it is beyond that.
    pub(in crate::turbo_c::libc) fn limited(self, kind: Scalar) -> Self {
        match kind {
            Scalar::F32 => self.to_f64().clamp(f32::MIN.into(), f32::MAX.into()).into(),
            Scalar::F64 => self.to_f64().clamp(f64::MIN, f64::MAX).into(),
            _ if self.stand_in().is_infinite() => {
                Self::Long(X87DoubleExtended::largest().copy_sign(self.to_long().unpacked()).into())
            }
            _ => self,
        }
    }
}
