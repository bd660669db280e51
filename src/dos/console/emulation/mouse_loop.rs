//! The pace of a loop that watches the mouse in a graphics mode.
//!
//! Whole applications were written as such loops with no `delay`, for DOSBox at its highest speed.
//! They move things by counting laps or by how long drawing takes, and they count on a click being
//! over once the next page is drawn.

use std::collections::VecDeque;
use std::mem;

use super::registers::ProgramMemory;
use crate::dos::console::{Button, Console, Stop, Wait};

/// Of a loop that counts. It is a prime, so that few counters seem to stand still at this interval.
const POLLS_PER_MS: u32 = 61;
/// How many of the program's last states are remembered.
const STATES: usize = 16;
/// The most that the drawing of one lap is charged.
const MAX_DRAWING_MICROS: u64 = 100_000;
/// Drawing that takes this long is a new page, and not just a pointer.
const PAGE_MICROS: u64 = 4500;
/// After this many polls with no new page, the program is not animating.
const CALM_POLLS: u32 = 8;
/// A button that is down for longer is being held.
const CLICK_MS: u64 = 250;
/// A program that asks this often is following the pointer.
const FOLLOWING_MS: u64 = 50;

#[derive(Clone, Default)]
pub(super) struct MouseLoop {
    /// The program has waited by itself since its last poll.
    pub(super) has_rested: bool,
    pressed_at: u64,
    /// The buttons that have gone down since the program last asked.
    unseen_presses: u8,
    /// Those that were kept back from the last answer.
    late_presses: u8,
    /// The position in the last answer, and its time.
    reported: Option<([i16; 2], u64)>,
    /// The time of all drawing up to the last poll.
    drawn_micros: u64,
    polls_since_page: u32,
    polls_since_look: u32,
    states: VecDeque<u64>,
    is_counting: bool,
}

impl MouseLoop {
    pub(super) fn note_press(&mut self, button: Button, now: u64) {
        self.unseen_presses = self.take_unseen_presses(now) | button.bit();
        self.pressed_at = now;
    }

    /// The buttons to report at `position`. A tap or a script jumps to a place and presses at once,
    /// but many programs take a click only where they have already seen the pointer.
    pub(super) fn report_buttons(&mut self, held: u8, position: [i16; 2], now: u64) -> u8 {
        let presses = self.take_unseen_presses(now);
        let late = mem::take(&mut self.late_presses);
        let before = self.reported.replace((position, now));
        let has_jumped =
            before.is_some_and(|(at, then)| at != position && now - then <= FOLLOWING_MS);
        if has_jumped {
            self.late_presses = presses;
        }
        (held | presses) & !self.late_presses | late
    }

    /// A click that fell within one slow lap still counts, unless it is long past.
    fn take_unseen_presses(&mut self, now: u64) -> u8 {
        let presses = mem::take(&mut self.unseen_presses);
        if now - self.pressed_at <= CLICK_MS { presses } else { 0 }
    }
}

impl Console {
    /// Comes before each poll of the mouse.
    pub(super) fn pace_mouse_loop(&mut self, memory: &dyn ProgramMemory) -> Result<(), Stop> {
        if !self.is_graphic() || !self.work_takes_time() || self.has_handlers() {
            return Ok(());
        }
        let total = self.drawing_micros();
        let pace = &mut self.emulation.mouse_loop;
        let drawn = total - mem::replace(&mut pace.drawn_micros, total);
        let has_rested = pace.has_rested;
        pace.polls_since_page = pace.polls_since_page.saturating_add(1);
        // Until a click has been reported, what is drawn only lights up the button.
        let is_page = drawn >= PAGE_MICROS && pace.late_presses == 0;
        if is_page && mem::take(&mut pace.polls_since_page) > CALM_POLLS {
            self.await_end_of_click()?;
        }
        if !has_rested {
            self.charge(u128::from(drawn.min(MAX_DRAWING_MICROS)) * 1000)?;
            self.charge_poll(memory)?;
        }
        self.emulation.mouse_loop.has_rested = false;
        Ok(())
    }

    /// Or else the click that opened a page would also press the button that is now in its place.
    fn await_end_of_click(&mut self) -> Result<(), Stop> {
        let end = self.emulation.mouse_loop.pressed_at + CLICK_MS;
        match end.saturating_sub(self.elapsed_ms()) {
            0 => Ok(()),
            ms => self.wait(Wait::Delay(ms), |con| con.mouse.buttons == 0),
        }
    }

    /// A loop that only waits keeps to one poll a millisecond, which spares the processor.
    fn charge_poll(&mut self, memory: &dyn ProgramMemory) -> Result<(), Stop> {
        let MouseLoop { polls_since_look, states, is_counting, .. } =
            &mut self.emulation.mouse_loop;
        *polls_since_look = (*polls_since_look + 1) % POLLS_PER_MS;
        if *polls_since_look == 0 {
            let state = memory.fingerprint();
            *is_counting = !states.contains(&state);
            states.truncate(STATES - 1);
            states.push_front(state);
        }
        if !*is_counting || *polls_since_look == 0 {
            self.wait(Wait::Poll, |_| false)?;
        }
        // That is the time of the whole lap, however often it looks at the keyboard or the clock.
        self.clock.allow_most_free_polls();
        Ok(())
    }
}
