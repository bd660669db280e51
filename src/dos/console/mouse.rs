//! The mouse: where it is, and its clicks in their turn among the keys.

use std::collections::VecDeque;

use super::{Button, Console, InputKind, Key, Point, ReadKind, Stop, Wait};
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH};

/// Beyond this many unread clicks, the oldest is forgotten.
const MAX_CLICKS: usize = 15;

/// A key or a click, from [`Console::read_event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A key was pressed.
    Key(Key),
    /// A button of the mouse went down. The position is in the units that the program draws in:
    /// cells counted from 1, or in a graphics mode pixels counted from 0.
    Click {
        /// Which one.
        button: Button,
        /// From the left.
        x: i32,
        /// From the top.
        y: i32,
    },
}

/// The mouse at one moment, from [`Console::mouse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mouse {
    position: Option<(i32, i32)>,
    buttons: u8,
}

impl Mouse {
    /// Where it last was on the screen, in the units of [`Event::Click`]. `None` until it has been
    /// there.
    pub fn position(self) -> Option<(i32, i32)> {
        self.position
    }

    /// Whether `button` is held down.
    pub fn is_down(self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }
}

impl Button {
    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Default)]
pub(super) struct MouseState {
    /// The pointer's position. `None` until the mouse has moved.
    pub(super) at: Option<Point>,
    /// A bit for each button that is down.
    pub(super) buttons: u8,
    pub(super) unread_clicks: VecDeque<Click>,
}

#[derive(Clone, Copy)]
pub(super) struct Click {
    pub(super) button: Button,
    pub(super) at: Point,
    /// How many keys had been typed before it.
    keys_before: u64,
}

impl Console {
    /// Waits for a key or a click, and takes it. They come in the order in which they happened.
    /// A call that reads only keys skips the clicks before them.
    ///
    /// ```
    /// use turbosnake::{Button, Console, Event, Key};
    ///
    /// // A script clicks on a pixel, and a cell has 9×16 of them.
    /// let mut con = Console::headless("100 Click 90 32\n300 Esc".parse()?, 1);
    /// assert_eq!(con.read_event()?, Event::Click { button: Button::Left, x: 11, y: 3 });
    /// assert_eq!(con.read_event()?, Event::Key(Key::ESC));
    /// # Ok::<(), turbosnake::Stop>(())
    /// ```
    pub fn read_event(&mut self) -> Result<Event, Stop> {
        self.note_interest_in(InputKind::Clicks);
        self.begin_reading(ReadKind::Key);
        loop {
            self.wait_for_input(Wait::Key, Self::has_event)?;
            if let Some(event) = self.take_event() {
                return Ok(event);
            }
        }
    }

    /// Takes a key or a click as soon as there is one, or gives up after `ms` milliseconds. With 0
    /// it only looks, and asking so in a loop lets time pass.
    pub fn read_event_within(&mut self, ms: u64) -> Result<Option<Event>, Stop> {
        self.note_interest_in(InputKind::Clicks);
        self.wait_for_input_within(ms, Self::has_event)?;
        Ok(self.take_event())
    }

    /// Where the mouse is and which buttons are down, for hovering and dragging. Asking in a loop
    /// lets time pass.
    pub fn mouse(&mut self) -> Result<Mouse, Stop> {
        self.note_interest_in(InputKind::Motion);
        self.accept_input()?;
        self.empty_poll()?;
        let position = self.mouse.at.map(|at| self.in_drawing_units(at));
        Ok(Mouse { position, buttons: self.mouse.buttons })
    }

    fn keys_taken(&self) -> u64 {
        self.keyboard.buffered - self.keyboard.waiting.len() as u64
    }

    fn has_event(&self) -> bool {
        let newest = self.mouse.unread_clicks.back();
        self.has_key() || newest.is_some_and(|click| click.keys_before == self.keys_taken())
    }

    fn take_event(&mut self) -> Option<Event> {
        let taken = self.keys_taken();
        let clicks = &mut self.mouse.unread_clicks;
        clicks.retain(|click| click.keys_before >= taken);
        if clicks.front().is_none_or(|click| click.keys_before > taken) {
            return self.take_key().map(Event::Key);
        }
        let Click { button, at, .. } = clicks.pop_front()?;
        let (x, y) = self.in_drawing_units(at);
        Some(Event::Click { button, x, y })
    }

    fn in_drawing_units(&self, point: Point) -> (i32, i32) {
        if self.is_graphic() {
            let (width, height) = self.screen().picture_size();
            let within = |at: u16, size: usize| i32::from(at).min(size as i32 - 1);
            return (within(point.0, width), within(point.1, height));
        }
        let (column, row) = self.cell_under(point);
        (column as i32 + 1, row as i32 + 1)
    }

    /// The nearest cell of text mode, counted from 0.
    pub(super) fn cell_under(&self, (x, y): Point) -> (usize, usize) {
        let (columns, rows) = self.screen().size();
        (
            (usize::from(x) / CELL_WIDTH).min(columns - 1),
            (usize::from(y) / CELL_HEIGHT).min(rows - 1),
        )
    }

    pub(crate) fn move_pointer(&mut self, point: Point) {
        let old = self.mouse.at;
        self.mouse.at = Some(point);
        self.mouse_moved(old);
    }

    pub(super) fn set_button(&mut self, button: Button, down: bool) {
        let MouseState { at, buttons, unread_clicks } = &mut self.mouse;
        if (*buttons & button.bit() != 0) == down {
            return;
        }
        *buttons ^= button.bit();
        if down {
            if unread_clicks.len() == MAX_CLICKS {
                unread_clicks.pop_front();
            }
            let at = at.unwrap_or_default();
            let keys_before = self.keyboard.buffered;
            unread_clicks.push_back(Click { button, at, keys_before });
        }
        self.button_changed(button, down);
    }
}
