//! The shapes of memory as types, so that the loop is compiled once for each.

use crate::address::{DOS_DATA, PC_END, SEGMENT_SIZE, VIDEO};
use crate::model::{Model, Scalar};

pub(super) trait Space {
    const MODEL: Model;
    /// The linear addresses that the loop uses start here. No device lies among them.
    const START: usize;
    /// How many they are, if that is constant. The compiler can then drop most checks of it.
    const SIZE: Option<usize>;
    const IS_16_BIT: bool = Self::SIZE.is_some();
    const INT_BITS: u32 = if Self::IS_16_BIT { 16 } else { 32 };
    const LONG_BITS: u32 = 2 * Self::INT_BITS;
    const INT: Scalar = if Self::IS_16_BIT { Scalar::I16 } else { Scalar::I32 };
    /// Whichever of `short` and a 32-bit `long` is not the same as an `int`.
    const OTHER: Scalar = if Self::IS_16_BIT { Scalar::I32 } else { Scalar::I16 };
}

pub(super) struct Small;
pub(super) struct Large;
/// Both 32-bit models. A pointer of over 32 bits is outside their memory, and the slow path knows
/// whether it wraps.
pub(super) struct Wide;

impl Space for Small {
    const MODEL: Model = Model::Small;
    const START: usize = DOS_DATA;
    const SIZE: Option<usize> = Some(SEGMENT_SIZE + size_of::<i64>());
}

impl Space for Large {
    const MODEL: Model = Model::Large;
    const START: usize = DOS_DATA;
    const SIZE: Option<usize> = Some(VIDEO.start - DOS_DATA);
}

impl Space for Wide {
    const MODEL: Model = Model::Unix;
    const START: usize = PC_END;
    const SIZE: Option<usize> = None;
}
