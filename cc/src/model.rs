//! The data models, and the scalars that the machine works with.

/// The sizes of a program's types, and the shape of its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// Turbo C's default: a 16-bit `int`, and data, heap and stack in one segment of 64K.
    Small,
    /// A 16-bit `int`, and pointers that are a segment and an offset.
    Large,
    /// 32-bit Windows.
    Flat,
    /// 64-bit Linux.
    Unix,
}

impl Model {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Small, Self::Large, Self::Flat, Self::Unix];

    /// As `--model` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Large => "large",
            Self::Flat => "flat",
            Self::Unix => "unix",
        }
    }

    /// Whether this is one of Turbo C's models.
    #[inline]
    pub fn is_16_bit(self) -> bool {
        matches!(self, Self::Small | Self::Large)
    }

    /// `sizeof(int)`.
    #[inline]
    pub fn int_size(self) -> usize {
        if self.is_16_bit() { 2 } else { 4 }
    }

    /// `sizeof(long)`.
    #[inline]
    pub fn long_size(self) -> usize {
        if self == Self::Unix { 8 } else { 4 }
    }

    /// The size of a pointer that is not declared `near` or `far`.
    #[inline]
    pub fn pointer_size(self) -> usize {
        match self {
            Self::Small => 2,
            Self::Large | Self::Flat => 4,
            Self::Unix => 8,
        }
    }

    /// Each argument takes a whole number of stack words of this size.
    #[inline]
    pub fn stack_word(self) -> usize {
        if self.is_16_bit() { 2 } else { self.pointer_size() }
    }

    /// `sizeof(wchar_t)`.
    pub fn wchar_size(self) -> usize {
        match self {
            Self::Small | Self::Large => 1,
            Self::Flat => 2,
            Self::Unix => 4,
        }
    }

    /// `sizeof(long double)`. Its first ten bytes are a [`Scalar::F80`].
    pub fn long_double_size(self) -> usize {
        10usize.next_multiple_of(self.stack_word())
    }

    /// The room for a return address and a saved frame pointer, between locals and parameters.
    pub(crate) fn linkage_size(self) -> u32 {
        (self.pointer_size() + self.stack_word()) as u32
    }
}

/// How a number is stored in memory.
///
/// In a register, every value is an `i64`: an integer extended by its sign or by zeros, or the bits
/// of an `f64`. An `F80` does not fit, so there it stands for the nearest `f64`, and the machine keeps
/// the whole of it as a [`LongDouble`](crate::LongDouble).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "they are Rust's own names")]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
    F80,
}

impl Scalar {
    /// The integer of `size` bytes.
    #[inline]
    pub fn integer(size: usize, signed: bool) -> Self {
        let [if_signed, if_unsigned] = match size {
            1 => [Self::I8, Self::U8],
            2 => [Self::I16, Self::U16],
            4 => [Self::I32, Self::U32],
            _ => [Self::I64, Self::U64],
        };
        if signed { if_signed } else { if_unsigned }
    }

    #[inline]
    pub(crate) fn unsigned(size: usize) -> Self {
        Self::integer(size, false)
    }

    /// In bytes.
    #[inline]
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
            Self::F80 => 10,
        }
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64 | Self::F80)
    }

    /// Whether it is an integer that can be negative.
    pub fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// How many of a register's 64 bits an integer of this kind does not use.
    pub(crate) fn unused_bits(self) -> u8 {
        64u8.saturating_sub(8 * self.size() as u8)
    }

    /// Keeps the bits that fit an integer of this kind. A float stays as it is.
    #[inline]
    pub fn wrap(self, value: i64) -> i64 {
        match self {
            Self::I8 => (value as i8).into(),
            Self::U8 => (value as u8).into(),
            Self::I16 => (value as i16).into(),
            Self::U16 => (value as u16).into(),
            Self::I32 => (value as i32).into(),
            Self::U32 => (value as u32).into(),
            _ => value,
        }
    }

    /// C's conversion of a value of this kind.
    #[inline]
    pub(crate) fn convert(self, value: i64, target: Self) -> i64 {
        let number = match (self.is_float(), target.is_float()) {
            (false, false) => return target.wrap(value),
            (true, false) => return target.wrap(truncate(float(value), target)),
            (true, true) => float(value),
            // Going through an `f64` would round twice.
            (false, true) if target == Self::F32 && self != Self::U64 => (value as f32).into(),
            (false, true) if target == Self::F32 => (value as u64 as f32).into(),
            (false, true) if self == Self::U64 => value as u64 as f64,
            (false, true) => value as f64,
        };
        bits(if target == Self::F32 { f64::from(number as f32) } else { number })
    }
}

#[inline(always)]
pub(crate) fn float(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

#[inline(always)]
pub(crate) fn bits(number: f64) -> i64 {
    number.to_bits() as i64
}

/// A float to an integer, as an 8087 does it: one that does not fit 64 bits gives the lowest
/// number.
fn truncate(number: f64, target: Scalar) -> i64 {
    match number {
        _ if number.abs() < i64::MAX as f64 => number as i64,
        0.0.. if target == Scalar::U64 => number as u64 as i64,
        _ => i64::MIN,
    }
}
