//! The random generators of Borland's and Microsoft's C libraries.

use std::convert::Infallible;

use rand::{SeedableRng, TryRng};

use super::{Console, Edition, Platform};

/// Turbo C's random generator.
///
/// [`rand`](Self::rand) gives the numbers that C saw. As a generator of the `rand` crate it joins
/// three of them for each 32 bits, so that ranges come out even.
///
/// ```
/// use rand::RngExt;
/// use turbosnake::BorlandRand;
///
/// let mut generator = BorlandRand::new(42);
/// assert_eq!(generator.rand(), 14544);
/// assert!((1..=6).contains(&generator.random_range(1..=6)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BorlandRand {
    state: u32,
}

impl BorlandRand {
    /// The generator as `srand(seed)` leaves it.
    pub fn new(seed: u16) -> Self {
        Self { state: seed.into() }
    }

    /// The next number, from 0 to 32767.
    pub fn rand(&mut self) -> i32 {
        step(&mut self.state, 0x015A_4E35, 1)
    }
}

fn step(state: &mut u32, multiplier: u32, increment: u32) -> i32 {
    *state = state.wrapping_mul(multiplier).wrapping_add(increment);
    (*state >> 16 & 0x7FFF) as i32
}

impl TryRng for BorlandRand {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let [high, middle, low] = [(); 3].map(|()| self.rand() as u32);
        Ok(high << 17 | middle << 2 | low >> 13)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from(self.try_next_u32()?) << 32 | u64::from(self.try_next_u32()?))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill_with(|| (self.rand() >> 7) as u8);
        Ok(())
    }
}

impl SeedableRng for BorlandRand {
    type Seed = [u8; 2];

    fn from_seed(seed: [u8; 2]) -> Self {
        Self::new(u16::from_le_bytes(seed))
    }

    /// Keeps the low 16 bits, as `srand` does.
    fn seed_from_u64(seed: u64) -> Self {
        Self::new(seed as u16)
    }
}

#[derive(Clone)]
pub(super) enum Generator {
    Borland(BorlandRand),
    Microsoft(u32),
}

impl Generator {
    pub(super) fn new(platform: Platform) -> Self {
        match platform {
            Platform::Dos => Self::Borland(BorlandRand::new(1)),
            Platform::Windows => Self::Microsoft(1),
        }
    }
}

impl Console {
    /// Seeds [`rand`](Self::rand). As in Turbo C, only the low 16 bits count.
    pub fn srand(&mut self, seed: u32) {
        match &mut self.generator {
            Generator::Borland(generator) => *generator = BorlandRand::new(seed as u16),
            Generator::Microsoft(state) => *state = seed,
        }
    }

    /// The next number of Borland's generator, from 0 to 32767. As in C, the numbers are the same
    /// in every run until [`srand`](Self::srand) is called, as with `con.srand(con.seed())`.
    pub fn rand(&mut self) -> i32 {
        match &mut self.generator {
            Generator::Borland(generator) => generator.rand(),
            Generator::Microsoft(state) => step(state, 214_013, 2_531_011),
        }
    }

    /// `rand() % limit`, and so never above 32767, or 0 if `limit` is 0.
    pub fn random(&mut self, limit: i32) -> i32 {
        let number = self.rand();
        if self.random_scales() {
            (i64::from(number) * i64::from(limit) / 32768) as i32
        } else {
            number.checked_rem(limit).unwrap_or(0)
        }
    }

    /// Whether `random` scales a number down to its limit, as in Turbo C++. Turbo C 2.0 takes a
    /// remainder.
    pub(crate) fn random_scales(&self) -> bool {
        self.edition == Edition::TurboCpp3 && self.platform == Platform::Dos
    }
}
