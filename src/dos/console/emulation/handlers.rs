//! The interrupts of the timer, the keyboard and the mouse, for a program's own handlers.
//!
//! The Console cannot run a program's code. So it says when a handler is due, and offers waits
//! that end early for one.

use super::ports::TIMER_HERTZ;
use crate::dos::console::{Console, InputKind, Key, Platform, ReadKind, Stop, Wait};

/// While a program has a handler, computing takes time: this many steps of the machine are a
/// millisecond. Otherwise a loop that waits for the handler would never see a tick.
pub(crate) const STEPS_PER_MS: u64 = 1000;
/// The same for a program that only handles Ctrl+C or the mouse. Time must pass for them to arrive,
/// but the program should compute about as fast as any other.
const STEPS_PER_MS_FOR_INPUT: u64 = 100_000;
/// What is added to such a program's steps at each count, which mostly follows a library call.
const STEPS_PER_CALL: u64 = 200;

/// The interrupts that the program handles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Handlers {
    pub(crate) timer: bool,
    pub(crate) keyboard: bool,
    pub(crate) ctrl_c: bool,
    /// False between `disable` and `enable`.
    pub(crate) enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Irq {
    Timer,
    Keyboard,
    CtrlC,
    /// Its handler is to call [`Console::take_mouse_call`].
    Mouse,
}

/// What a program is about to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    /// A time on the Console's clock.
    Time(u64),
    /// Something for `getch`.
    Key,
    /// Something for `getchar`.
    Line,
    /// Something for `ReadConsoleInput`.
    Event,
}

#[derive(Clone, Default)]
pub(super) struct Interrupts {
    handlers: Handlers,
    /// The timer chip's divisor, which sets the rate of ticks. 0 is the BIOS's own, 18.2 a second.
    divisor: u16,
    /// The number of the last tick that the handler has run for.
    handled: u64,
    steps: u64,
    /// Ctrl+C has been pressed, and its handler has not run yet.
    ctrl_c_is_due: bool,
}

impl Interrupts {
    /// The timer's rate as a fraction: ticks, and milliseconds.
    fn rate(&self) -> (u64, u64) {
        if self.divisor == 0 { BIOS_RATE } else { (TIMER_HERTZ, 1000 * u64::from(self.divisor)) }
    }

    fn ticks_at(&self, ms: u64) -> u64 {
        ms * self.rate().0 / self.rate().1
    }

    fn next_tick(&self) -> Option<u64> {
        let Handlers { timer, enabled, .. } = self.handlers;
        (timer && enabled).then(|| ((self.handled + 1) * self.rate().1).div_ceil(self.rate().0))
    }
}

const BIOS_RATE: (u64, u64) = (182, 10_000);

/// The BIOS's ticks, 18.2 a second.
pub(super) fn ticks_at(ms: u64) -> u64 {
    ms * BIOS_RATE.0 / BIOS_RATE.1
}

/// The first millisecond of a tick.
pub(super) fn ms_at(ticks: u64) -> u64 {
    (ticks * BIOS_RATE.1).div_ceil(BIOS_RATE.0)
}

impl Console {
    pub(crate) fn set_handlers(&mut self, handlers: Handlers) {
        let due = self.emulation.interrupts.ticks_at(self.elapsed_ms());
        let old = std::mem::replace(&mut self.emulation.interrupts.handlers, handlers);
        if !old.timer {
            self.emulation.interrupts.handled = due;
        } else if !old.enabled {
            // Of the ticks that came while interrupts were disabled, only the last is delivered.
            self.emulation.interrupts.handled =
                self.emulation.interrupts.handled.max(due.saturating_sub(1));
        }
        self.host.pass_on_ctrl_c(handlers.ctrl_c);
        self.held_keys.has_handler = handlers.keyboard;
        if handlers.keyboard {
            self.note_interest_in(InputKind::Holds);
        } else {
            while self.held_keys.scan_next() {
                self.buffer_scanned_key();
            }
        }
    }

    /// C's `clock`: ticks of 1/18.2 s on DOS, milliseconds on Windows.
    pub(crate) fn clock(&mut self) -> Result<u64, Stop> {
        let ms = self.poll_clock()?;
        Ok(match self.platform {
            Platform::Dos => ticks_at(ms),
            Platform::Windows => ms,
        })
    }

    /// What the BIOS's keyboard handler does with the code at port 60h.
    pub(super) fn buffer_scanned_key(&mut self) {
        if let Some(key) = self.held_keys.scanned.take() {
            self.buffer_key(key);
        }
    }

    pub(super) fn set_tick_divisor(&mut self, divisor: u16) {
        self.emulation.interrupts.divisor = divisor;
        self.emulation.interrupts.handled = self.emulation.interrupts.ticks_at(self.elapsed_ms());
    }

    /// True if the key is Ctrl+C, and goes to the program's handler.
    pub(in crate::dos::console) fn interrupts_with(&mut self, key: Key) -> bool {
        let interrupts = &mut self.emulation.interrupts;
        let is_handled = key == Key::CTRL_C && interrupts.handlers.ctrl_c;
        interrupts.ctrl_c_is_due |= is_handled;
        is_handled
    }

    #[inline]
    pub(crate) fn has_handlers(&self) -> bool {
        self.has_device_handlers()
            || self.emulation.interrupts.handlers.ctrl_c
            || self.emulation.mouse.handler.is_set()
    }

    /// How many steps of the machine take a millisecond, while the program has a handler.
    pub(crate) fn steps_per_ms(&self) -> u64 {
        if self.has_device_handlers() { STEPS_PER_MS } else { STEPS_PER_MS_FOR_INPUT }
    }

    fn has_device_handlers(&self) -> bool {
        self.emulation.interrupts.handlers.timer || self.emulation.interrupts.handlers.keyboard
    }

    /// The BIOS's count of ticks, at 0040:006C. With a timer handler, it counts the ticks that were
    /// handled.
    pub(super) fn bios_ticks(&self) -> u64 {
        let counted = match self.emulation.interrupts {
            Interrupts { handlers: Handlers { timer: true, .. }, divisor: 0, handled, .. } => {
                handled
            }
            _ => ticks_at(self.elapsed_ms()),
        };
        counted.saturating_add_signed(self.emulation.clock_setting.ticks)
    }

    /// The program reads a port or the BIOS's data, perhaps in a loop, so time must pass. With a
    /// handler, `run_steps` sees to that.
    pub(super) fn poll_hardware(&mut self) -> Result<(), Stop> {
        self.accept_input()?;
        if self.has_device_handlers() { Ok(()) } else { self.empty_poll() }
    }

    /// Moves the clock for `steps` of the machine, if the program has a handler.
    pub(crate) fn run_steps(&mut self, steps: u64) -> Result<(), Stop> {
        if !self.has_handlers() {
            return Ok(());
        }
        let for_call = if self.has_device_handlers() { 0 } else { STEPS_PER_CALL };
        let steps = self.emulation.interrupts.steps + steps + for_call;
        self.emulation.interrupts.steps = steps % self.steps_per_ms();
        (0..steps / self.steps_per_ms()).try_for_each(|_| self.wait(Wait::Poll, |_| false))
    }

    fn is_mouse_due(&self) -> bool {
        self.emulation.interrupts.handlers.enabled && self.emulation.mouse.handler.is_due()
    }

    /// Whether the player has done something that a handler wants.
    pub(super) fn is_input_handler_due(&self) -> bool {
        self.emulation.interrupts.ctrl_c_is_due || self.is_mouse_due()
    }

    /// The handler that is to run now, if any.
    pub(crate) fn take_irq(&mut self) -> Option<Irq> {
        if std::mem::take(&mut self.emulation.interrupts.ctrl_c_is_due) {
            return Some(Irq::CtrlC);
        }
        if self.emulation.interrupts.next_tick().is_some_and(|at| at <= self.elapsed_ms()) {
            self.emulation.interrupts.handled += 1;
            return Some(Irq::Timer);
        }
        if self.is_mouse_due() {
            return Some(Irq::Mouse);
        }
        (self.emulation.interrupts.handlers.enabled && self.held_keys.scan_next())
            .then_some(Irq::Keyboard)
    }

    /// Waits `until` something, or for the next interrupt if that comes first.
    /// After an `Irq`, the caller must run that handler and then wait again.
    pub(crate) fn await_irq(&mut self, until: Until) -> Result<Option<Irq>, Stop> {
        match until {
            Until::Time(_) => {}
            Until::Key | Until::Event => self.begin_reading(ReadKind::Key),
            Until::Line => self.begin_reading(ReadKind::Line),
        }
        self.begin_rest();
        loop {
            self.accept_input()?;
            if let Some(irq) = self.take_irq() {
                return Ok(Some(irq));
            }
            let now = self.elapsed_ms();
            let end = match until {
                _ if self.has_come(until)? => return self.pump().map(|()| None),
                Until::Time(end) => Some(end),
                _ => None,
            };
            let Handlers { keyboard, enabled, .. } = self.emulation.interrupts.handlers;
            let release = self.held_keys.next_release().filter(|_| keyboard);
            let wake =
                [end, self.emulation.interrupts.next_tick(), release].into_iter().flatten().min();
            let why = match (end.or(release), wake) {
                (Some(_), Some(wake)) => Wait::Delay(wake - now),
                _ => Wait::Key,
            };
            self.wait_until(why, wake.unwrap_or(u64::MAX), |con| {
                (enabled && con.held_keys.has_unscanned())
                    || con.is_input_handler_due()
                    || (end.is_none() && !con.keyboard.waiting.is_empty())
            })?;
        }
    }
}
