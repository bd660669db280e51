//! Loops that only fill an array, or only search one. Their laps run in a loop of their own, where
//! the counter and the operands stay in the processor's registers.
//!
//! It stops before any lap that could end the loop, deserve a warning or use up the fuel. That lap
//! is left to the instructions, which stay as they were. So a run is the same with it as without.

use std::cell::Cell;
use std::ops::Range;

use super::opcodes::Opcode;
use super::quick::Quick;
use super::{Core, Flow, Space, UNUSUAL, rarely};
use crate::address::{self, SEGMENT_SIZE};
use crate::bounds::Bounds;
use crate::bytecode::{Op, Reg, Transfer};
use crate::machine::guards::{GUARD_BITS, guard_shift};
use crate::model::Scalar;

/// Gives the ends of such loops the opcode `Fill`, and the tests in them `Search`.
pub(super) fn find_sweeps(ops: &[Op], code: &mut [Quick]) {
    for (pc, &op) in ops.iter().enumerate() {
        let (Op::Load(Transfer { kind, far, .. }) | Op::Store(Transfer { kind, far, .. })) = op
        else {
            continue;
        };
        let (access, next) = (code[pc], code[pc + 1]);
        if far || matches!(kind, Scalar::F32 | Scalar::F80) {
            continue;
        }
        // Whether a lap leads back to the access and steps its index, and the loop changes no other
        // register that they read.
        let repeats = |lap: &Quick, loaded: Option<Reg>| {
            let fixed = [access.a, access.bounds, lap.a, lap.b];
            matches!(lap.opcode, Opcode::LapInt | Opcode::LapLong)
                && (lap.target as usize, lap.to) == (pc, access.b)
                && lap.to != access.to
                && !fixed.iter().any(|&register| register == lap.to || Some(register) == loaded)
        };
        if let Op::Store(_) = op {
            if repeats(&next, None) {
                code[pc + 1].opcode = Opcode::Fill;
            }
        } else if next.opcode == Opcode::Branch
            && (next.a == access.to) != (next.b == access.to)
            && ![next.a, next.b].contains(&access.b)
        {
            let goes_on =
                |at: &usize| code.get(*at).is_some_and(|lap| repeats(lap, Some(access.to)));
            if let Some(lap) = [next.target as usize, pc + 2].into_iter().find(goes_on) {
                let by_jumping = lap == next.target as usize;
                code[pc + 1] = Quick {
                    opcode: Opcode::Search,
                    gap: by_jumping.into(),
                    size: lap as u32,
                    ..next
                };
            }
        }
    }
}

/// Neither is rare, but their calls must not push the inner loop's state out of the registers.
impl<S: Space> Core<'_, S> {
    /// A lap, of a loop that only stores.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn fill(&mut self, lap: &Quick) -> Flow {
        rarely();
        let access = self.code.get(lap.target as usize).ok_or(UNUSUAL)?;
        let sweep = Sweep { registers: self.registers, access, lap, most: self.fuel - 1 };
        self.fuel -= sweep.fill::<S>(self.bytes, self.guards);
        self.lap(lap, lap.size)
    }

    /// A branch on the element that has just been loaded. The loop goes on to the lap at `size` if
    /// whether it jumps is `gap`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn search(&mut self, test: &Quick) -> Flow {
        let jumps = test.jumps_for(self.get(test.a), self.get(test.b)).ok_or(UNUSUAL)?;
        if u8::from(jumps) == test.gap {
            rarely();
            let lap = self.code.get(test.size as usize).ok_or(UNUSUAL)?;
            let access = self.code.get(lap.target as usize).ok_or(UNUSUAL)?;
            // A lap takes one step, or two if the branch jumps.
            let most = (self.fuel - 1) >> test.gap;
            let sweep = Sweep { registers: self.registers, access, lap, most };
            self.fuel -= sweep.search::<S>(test, self.bytes, self.guards) << test.gap;
        }
        self.jump_if(test, jumps)
    }
}

struct Sweep<'a> {
    registers: &'a [Cell<i64>; 256],
    access: &'a Quick,
    lap: &'a Quick,
    /// The most laps to run.
    most: u32,
}

/// Each of these returns how many laps it has run.
impl Sweep<'_> {
    #[inline(never)]
    fn fill<S: Space>(self, bytes: &mut [u8], guards: &[u8]) -> u32 {
        let value = self.register(self.access.to).get();
        let length = bytes.len();
        let mut store = |kind: Scalar, index| kind.encode(value, bytes.get_mut(index..)?);
        match self.access.gap {
            1 => self.run::<S>(length, guards, u8::MAX, |index| store(Scalar::U8, index)),
            2 => self.run::<S>(length, guards, u8::MAX, |index| store(Scalar::U16, index)),
            4 => self.run::<S>(length, guards, u8::MAX, |index| store(Scalar::U32, index)),
            _ => self.run::<S>(length, guards, u8::MAX, |index| store(Scalar::U64, index)),
        }
    }

    #[inline(never)]
    fn search<S: Space>(self, test: &Quick, bytes: &[u8], guards: &[u8]) -> u32 {
        let loaded = self.register(self.access.to);
        let is_first = test.a == self.access.to;
        let other = self.register(if is_first { test.b } else { test.a }).get();
        let mask = u64::MAX >> (64 - 8 * self.access.gap);
        let sign = if self.access.target == 0 { 0 } else { mask / 2 + 1 };
        let mut last = loaded.get();
        let laps = self.run::<S>(bytes.len(), guards, GUARD_BITS, |index| {
            let word = u64::from_le_bytes(*bytes.get(index..)?.first_chunk()?);
            let element = (word & mask ^ sign).wrapping_sub(sign) as i64;
            let (a, b) = if is_first { (element, other) } else { (other, element) };
            (u8::from(test.jumps_for(a, b)?) == test.gap).then(|| last = element)
        });
        loaded.set(last);
        laps
    }

    #[inline(always)]
    fn register(&self, number: Reg) -> &Cell<i64> {
        &self.registers[usize::from(number)]
    }

    /// Steps the counter for as long as `visit` takes the element, whose guard must have none of
    /// `guard_bits`. The memory has `length` bytes.
    #[inline(always)]
    fn run<S: Space>(
        &self,
        length: usize,
        guards: &[u8],
        guard_bits: u8,
        mut visit: impl FnMut(usize) -> Option<()>,
    ) -> u32 {
        let (counter, step) = (self.register(self.lap.to), self.step());
        let Some((indexes, stride)) = self.elements::<S>() else { return 0 };
        let is_open = |index: usize| {
            guards.get(index >> guard_shift(S::MODEL)).is_some_and(|guard| guard & guard_bits == 0)
        };
        let (mut index, end, mut laps) = (indexes.start, indexes.end.min(length), 0);
        while index < end && is_open(index) && visit(index).is_some() {
            index += stride;
            laps += 1;
        }
        counter.set(counter.get() + i64::from(laps) * step);
        laps
    }

    #[inline(always)]
    fn step(&self) -> i64 {
        self.register(self.lap.b).get().wrapping_add(self.lap.value)
    }

    /// The indexes in memory among which the elements of the next laps start, and the distance
    /// between two.
    #[inline(always)]
    fn elements<S: Space>(&self) -> Option<(Range<usize>, usize)> {
        let Self { access, lap, .. } = *self;
        let get = |number| self.register(number).get();
        // With these limits, nothing below overflows.
        let step = i64::from(u16::try_from(self.step()).ok()?);
        let next = i64::from(u32::try_from(get(lap.to)).ok()?) + step;
        let end = get(lap.a).min(access.limit as i64 - lap.limit as i64) + lap.limit as i64;
        let end = end.min(i64::MAX >> (64 - lap.size)).min(next + step * i64::from(self.most));
        let size = i64::from(access.size);
        let pointer = address::sum(S::MODEL, get(access.a).wrapping_add(access.value), next * size);
        let linear = address::linear(S::MODEL, pointer);
        let bounds = Bounds(get(access.bounds));
        if next >= end || !bounds.range().contains(&linear) {
            return None;
        }
        let mut room = usize::try_from((end - next) * size).ok()?.min(bounds.range().end - linear);
        if S::IS_16_BIT {
            room = room.min(SEGMENT_SIZE - usize::from(pointer as u16));
        }
        let first = linear.checked_sub(S::START)?;
        Some((first..first.checked_add(room)?, (step * size) as usize))
    }
}
