//! Work that takes time, because old games were paced by it: empty loops, and erasing the screen to
//! draw it again.

use std::fmt;
use std::str::FromStr;

use crate::dos::console::{Console, Stop, Wait};
use crate::error::quoted;

const NS_PER_MS: u128 = 1_000_000;
const MAX_PERCENT: u32 = 1_000_000;

/// The computer that a program was paced for. The rates put the steps of real programs between 80
/// and 400 ms, which is what games with an explicit wait ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Processor {
    Bits16,
    /// A PC with 32 or 64 bits.
    Bits32,
}

impl Processor {
    /// How many nanoseconds an empty loop of this many laps takes.
    fn time_of(self, laps: u64) -> u128 {
        let at_rate = |laps_per_ms| u128::from(laps) * NS_PER_MS / laps_per_ms;
        match self {
            // Turbo C++'s empty loop is three instructions, and DOSBox runs 3,000 a millisecond by
            // default. A loop of over two seconds must have been written on a much faster computer.
            Self::Bits16 => at_rate(1000).min(2000 * NS_PER_MS),
            // A loop this long is a game's whole delay. A much-copied snake counts to 10,000,000,
            // and left the rest of its step to a slow console.
            Self::Bits32 if laps >= 5_000_000 => at_rate(400_000).max(80 * NS_PER_MS),
            // Snakes that count to about 100,000,000 then take 250 ms a step.
            Self::Bits32 => at_rate(400_000),
        }
    }

    fn erase_ms(self) -> u128 {
        match self {
            // `clrscr` and 400 characters, timed in DOSBox and scaled to its default speed.
            Self::Bits16 => 40,
            // Not measured: the least that leaves a snake steerable on a field of 20 cells.
            Self::Bits32 => 60,
        }
    }
}

/// How fast the machine does the work that takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    Percent(u32),
    /// Such work takes no time.
    Max,
}

impl Default for Speed {
    fn default() -> Self {
        Self::Percent(100)
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_suffix('%').unwrap_or(text).parse() {
            Ok(percent @ 1..=MAX_PERCENT) => Ok(Self::Percent(percent)),
            _ if text.eq_ignore_ascii_case("max") => Ok(Self::Max),
            _ => Err(format!(
                "bad speed {}: expected a percentage from 1 to {MAX_PERCENT}, or max",
                quoted(text)
            )),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Percent(percent) => write!(f, "{percent}"),
            Self::Max => f.write_str("max"),
        }
    }
}

#[derive(Clone)]
pub(super) struct Pace {
    speed: Speed,
    processor: Processor,
    /// Time that is owed but still below a millisecond, in nanoseconds times the speed's
    /// percentage.
    owed: u128,
    /// The screen has been erased since the last wait.
    pub(super) erased: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: Speed::Max, processor: Processor::Bits16, owed: 0, erased: false }
    }
}

impl Console {
    /// A new Console runs at [`Speed::Max`], which keeps the ports and `compare` in step.
    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.emulation.pace.speed = speed;
    }

    pub(crate) fn set_processor(&mut self, processor: Processor) {
        self.emulation.pace.processor = processor;
    }

    /// Lets the time pass that `laps` of an empty counted loop took.
    pub(crate) fn idle_laps(&mut self, laps: u64) -> Result<(), Stop> {
        // SuperVGA is of no use at DOSBox's default speed, so its programs were paced for the highest.
        let speedup = if self.is_super_vga() { 40 } else { 1 };
        self.charge(self.emulation.pace.processor.time_of(laps) / speedup)
    }

    /// Lets the time of a full erase pass. Call it before erasing, so that the old picture is what
    /// is seen meanwhile. The first erase after a wait is free.
    pub(crate) fn charge_erase(&mut self) -> Result<(), Stop> {
        if self.emulation.pace.erased {
            self.charge(self.emulation.pace.processor.erase_ms() * NS_PER_MS)?;
        }
        self.emulation.pace.erased = true;
        Ok(())
    }

    pub(super) fn work_takes_time(&self) -> bool {
        self.emulation.pace.speed != Speed::Max
    }

    pub(super) fn charge(&mut self, ns: u128) -> Result<(), Stop> {
        let Speed::Percent(percent) = self.emulation.pace.speed else {
            return Ok(());
        };
        let owed = self.emulation.pace.owed + ns * 100;
        let per_ms = NS_PER_MS * u128::from(percent.max(1));
        self.emulation.pace.owed = owed % per_ms;
        match u32::try_from(owed / per_ms).unwrap_or(u32::MAX) {
            0 => Ok(()),
            ms => {
                self.begin_rest();
                self.wait(Wait::Delay(ms.into()), |_| false)
            }
        }
    }
}
