//! The bytes that hold a scalar in memory.

use crate::long_double::LongDouble;
use crate::model::{Scalar, bits, float};

impl Scalar {
    /// Reads the value at the start of `bytes`, if they are enough.
    #[inline(always)]
    pub(crate) fn decode(self, bytes: &[u8]) -> Option<i64> {
        Some(match self {
            Self::I8 | Self::U8 => self.wrap((*bytes.first()?).into()),
            Self::I16 | Self::U16 => self.wrap(u16::from_le_bytes(*bytes.first_chunk()?).into()),
            Self::I32 | Self::U32 => self.wrap(u32::from_le_bytes(*bytes.first_chunk()?).into()),
            Self::I64 | Self::U64 | Self::F64 => i64::from_le_bytes(*bytes.first_chunk()?),
            Self::F32 => bits(f32::from_le_bytes(*bytes.first_chunk()?).into()),
            Self::F80 => bits(LongDouble(*bytes.first_chunk()?).to_f64()),
        })
    }

    /// Writes `value` at the start of `bytes`, if they are enough.
    #[inline(always)]
    pub(crate) fn encode(self, value: i64, bytes: &mut [u8]) -> Option<()> {
        match self {
            Self::F32 => *bytes.first_chunk_mut()? = (float(value) as f32).to_le_bytes(),
            Self::F80 => *bytes.first_chunk_mut()? = LongDouble::from(float(value)).0,
            _ => bytes.get_mut(..self.size())?.copy_from_slice(&value.to_le_bytes()[..self.size()]),
        }
        Some(())
    }
}
