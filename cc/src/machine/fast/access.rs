//! The inner loop's reads and writes of memory.

use super::quick::Quick;
use super::{Core, Detour, Flow, Space, UNUSUAL, rarely, require};
use crate::address::{self, VIDEO};
use crate::bounds::Bounds;
use crate::machine::Devices;
use crate::machine::guards::{GUARD_BITS, guard_shift};
use crate::model::{Model, Scalar, float};

/// How a load or a store finds its address.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    /// `a + value`
    Plain,
    /// `a + value + b * size`, where `b` is below `limit`.
    Indexed,
    /// The same, and within `bounds`.
    Within,
}

impl<S: Space> Core<'_, S> {
    /// The index in `bytes` that a pointer leads to. It may be past their end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn index_of(pointer: i64) -> usize {
        address::linear(S::MODEL, pointer).wrapping_sub(S::START)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pointer(&self, op: &Quick, mode: Mode) -> Flow<i64> {
        let start = self.get(op.a).wrapping_add(op.value);
        if let Mode::Plain = mode {
            return Ok(start);
        }
        let index = self.get(op.b);
        require((index as u64) < op.limit)?;
        let pointer = address::sum(S::MODEL, start, index.wrapping_mul(op.size.into()));
        if let Mode::Within = mode {
            self.check_bounds(op, pointer)?;
        }
        Ok(pointer)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_bounds(&self, op: &Quick, pointer: i64) -> Flow {
        require(Bounds(self.get(op.bounds)).contains(address::linear(S::MODEL, pointer)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn find_bounds(&self, op: &Quick) -> Flow {
        let start = address::linear(S::MODEL, self.pointer(op, Mode::Plain)?);
        self.set(op.to, Bounds::new(start, op.size).0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn element(&self, op: &Quick) -> Flow {
        let pointer = self.pointer(op, Mode::Indexed)?;
        let cut = Scalar::unsigned(S::MODEL.pointer_size().min(4)).wrap(pointer);
        require(S::IS_16_BIT || cut == pointer)?;
        self.set(op.to, cut)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn guard(&self, index: usize) -> Flow<u8> {
        self.guards.get(index >> guard_shift(S::MODEL)).copied().ok_or(UNUSUAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slot(&mut self, index: usize, size: usize) -> Flow<&mut [u8]> {
        self.bytes.get_mut(index..index.wrapping_add(size)).ok_or(UNUSUAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn load(&mut self, op: &Quick, mode: Mode, kind: Scalar) -> Flow {
        let index = Self::index_of(self.pointer(op, mode)?);
        require(self.guard(index)? & GUARD_BITS == 0)?;
        let value = kind.decode(self.slot(index, kind.size())?).ok_or(UNUSUAL)?;
        self.set(op.to, value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(&mut self, index: usize, kind: Scalar, value: i64) -> Flow {
        require(kind != Scalar::F32 || float(value).abs() <= f32::MAX.into())?;
        kind.encode(value, self.slot(index, kind.size())?).ok_or(UNUSUAL)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn store(&mut self, op: &Quick, mode: Mode, kind: Scalar) -> Flow {
        let index = Self::index_of(self.pointer(op, mode)?);
        if matches!(S::MODEL, Model::Large) && kind != Scalar::F32 && index >= self.bytes.len() {
            return Err(Detour::Outside);
        }
        require(self.guard(index)? == 0)?;
        self.write(index, kind, self.get(op.to))
    }

    /// A store of `gap` bytes through a far pointer, if that leads to video memory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn store_in_video(&self, op: &Quick, devices: &mut dyn Devices) -> Flow {
        rarely();
        let (base, index) = (self.get(op.a), self.get(op.b));
        require((index as u64) < op.limit)?;
        let step = index * i64::from(op.size);
        let pointer = match S::MODEL {
            Model::Small => address::far_sum(base, op.value + step),
            _ => address::far_sum(base.wrapping_add(op.value), step),
        };
        let first = address::far_linear(pointer as u32);
        let end = first + usize::from(op.gap);
        require(VIDEO.start <= first && end <= VIDEO.end)?;
        require(Bounds(self.get(op.bounds)).contains(first))?;
        for (linear, byte) in (first..end).zip(self.get(op.to).to_le_bytes()) {
            devices.write(linear as u32, byte).ok_or(UNUSUAL)?;
        }
        Ok(())
    }

    /// Writes the first and the last `N` of the `size` bytes at `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_ends<const N: usize>(
        &mut self,
        op: &Quick,
        first: [u8; N],
        last: [u8; N],
    ) -> Flow {
        let index = Self::index_of(self.get(op.to));
        let size = op.size as usize;
        // A guard covers a whole block, so it is enough to look at the two ends.
        require(self.guard(index)? | self.guard(index + size - 1)? == 0)?;
        let bytes = self.slot(index, size)?;
        *bytes.first_chunk_mut().ok_or(UNUSUAL)? = first;
        *bytes.last_chunk_mut().ok_or(UNUSUAL)? = last;
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn copy<const N: usize>(&mut self, op: &Quick) -> Flow {
        let index = Self::index_of(self.get(op.a));
        require(self.guard(index)? == 0)?;
        let bytes = self.slot(index, op.size as usize)?;
        let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) else {
            return Err(UNUSUAL);
        };
        self.write_ends::<N>(op, first, last)
    }

    /// The text at `a` must end within `b` bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_text(&mut self, op: &Quick) -> Flow {
        let room = self.slot(Self::index_of(self.get(op.a)), self.get(op.b) as usize)?;
        // A text seldom fills its array, so the last byte often settles it.
        if room.last() == Some(&0) {
            return Ok(());
        }
        rarely();
        require(room.contains(&0))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push(&mut self, op: &Quick, kind: Scalar, size: u32) -> Flow {
        let top = self.stack - i64::from(size);
        require(top >= self.stack_floor)?;
        self.write(Self::index_of(top), kind, self.get(op.a).wrapping_add(op.value))?;
        self.stack = top;
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn reserve(&mut self, op: &Quick) -> Flow {
        let size = self.get(op.a);
        require((0..=self.stack - self.stack_floor).contains(&size))?;
        self.stack -= size;
        self.set(op.to, self.stack)
    }
}
