//! A program's own function for the mouse driver to call, and the events that wait for it.

use std::collections::VecDeque;

use super::registers::Registers;
use crate::dos::console::{Button, Console};

/// The bit of the events that the program asks for. Each button's press and release follow it.
pub(super) const MOVED: u16 = 0x01;
/// Beyond this many unhandled events, more are lost.
const MAX_WAITING: usize = 32;

#[derive(Clone, Default)]
pub(super) struct MouseHandler {
    wanted: u16,
    segment: u16,
    offset: u16,
    /// For each event, what the function is to find in the registers.
    waiting: VecDeque<Registers>,
}

impl MouseHandler {
    pub(super) fn is_set(&self) -> bool {
        self.wanted != 0
    }

    pub(super) fn is_due(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The function at ES:DX, for the events in CX.
    pub(super) fn of(registers: &Registers) -> Self {
        let Registers { cx: wanted, es: segment, dx: offset, .. } = *registers;
        Self { wanted, segment, offset, waiting: VecDeque::new() }
    }

    /// Takes the function that the registers name, and leaves the old one there.
    pub(super) fn exchange(&mut self, registers: &mut Registers) {
        let old = std::mem::replace(self, Self::of(registers));
        registers.cx = old.wanted;
        registers.es = old.segment;
        registers.dx = old.offset;
    }

    /// `event` has its bit in AX.
    pub(super) fn notify(&mut self, event: Registers) {
        if event.ax == MOVED && self.waiting.back().is_some_and(|last| last.ax == MOVED) {
            self.waiting.pop_back();
        }
        if event.ax & self.wanted != 0 && self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(event);
        }
    }
}

pub(super) fn press_of(button: Button) -> u16 {
    MOVED << (1 + 2 * button as u16)
}

pub(super) fn release_of(button: Button) -> u16 {
    press_of(button) << 1
}

/// A call that the mouse driver is to make.
pub(crate) struct MouseCall {
    pub(crate) segment: u16,
    pub(crate) offset: u16,
    pub(crate) registers: Registers,
}

impl Console {
    pub(crate) fn take_mouse_call(&mut self) -> Option<MouseCall> {
        let handler = &mut self.emulation.mouse.handler;
        let registers = handler.waiting.pop_front()?;
        Some(MouseCall { segment: handler.segment, offset: handler.offset, registers })
    }
}
