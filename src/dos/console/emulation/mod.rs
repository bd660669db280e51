//! What only C programs reach: the BIOS, ports, memory and interrupts of a PC, and the console of
//! Windows. It is built only with the feature `apps`.
//!
//! The C library calls its methods of `Console`. The rest of the Console tells this module what has
//! happened through the few methods that `no_emulation` lists.

mod bios;
mod buffer_calls;
mod calendar;
mod conio;
mod drawing;
mod events;
mod font_service;
mod growth;
mod handlers;
mod interrupts;
mod memory;
mod mouse_driver;
mod mouse_handler;
mod mouse_loop;
mod pace;
mod ports;
mod printing;
mod reading;
mod registers;
mod setup;
mod snapshot;
mod system;
mod text;
mod text_pages;
mod unix_terminal;
mod waiting;
mod warning;
mod windows;

pub(crate) use buffer_calls::{Block, CharInfo, Edges};
pub(crate) use calendar::{Date, TimeKind, Zone};
pub(crate) use drawing::Plot;
pub(crate) use events::InputEvent;
#[cfg(test)]
pub(crate) use handlers::STEPS_PER_MS;
pub(crate) use handlers::{Handlers, Irq, Until};
pub(crate) use pace::{Processor, Speed};
pub(super) use ports::FRAME_MS;
pub(crate) use registers::{CARRY_FLAG, NoMemory, ProgramMemory, Registers};
pub(crate) use text::Text;
pub(crate) use unix_terminal::TerminalSetting;
pub(crate) use warning::Warning;
pub(crate) use windows::BufferId;

use super::Platform;
use super::graphics::VideoPorts;
use crate::dos::screen::{CursorShape, Screen};

#[derive(Clone)]
pub(super) struct Emulation {
    english_prompts: bool,
    /// DOS has read a Ctrl+Z from standard input.
    input_has_ended: bool,
    buffers: windows::Buffers,
    /// `None` on DOS, and once the program has chosen a size.
    growth: Option<growth::Growth>,
    /// The scan lines that the BIOS reports for the cursor.
    bios_cursor: u16,
    bios_mode: bios::ModeDetails,
    spare_text: memory::SpareText,
    events: events::Events,
    mouse: mouse_driver::MouseDriver,
    mouse_loop: mouse_loop::MouseLoop,
    ports: ports::Ports,
    pub(super) video_ports: VideoPorts,
    interrupts: handlers::Interrupts,
    pace: pace::Pace,
    terminal: unix_terminal::UnixTerminal,
    zone: Option<Zone>,
    clock_setting: calendar::ClockOffset,
    warnings: warning::Warnings,
}

impl Emulation {
    pub(super) fn new(platform: Platform) -> Self {
        Self {
            english_prompts: false,
            input_has_ended: false,
            buffers: Default::default(),
            growth: (platform == Platform::Windows).then(Default::default),
            bios_cursor: bios::NORMAL_CURSOR,
            bios_mode: Default::default(),
            spare_text: Default::default(),
            events: Default::default(),
            mouse: Default::default(),
            mouse_loop: Default::default(),
            ports: Default::default(),
            video_ports: Default::default(),
            interrupts: Default::default(),
            pace: Default::default(),
            terminal: Default::default(),
            zone: None,
            clock_setting: Default::default(),
            warnings: Default::default(),
        }
    }

    /// On Windows, another buffer may be on display than the one that output goes to.
    pub(super) fn shown<'a>(&'a self, written: &'a Screen) -> &'a Screen {
        self.buffers.shown(written)
    }

    pub(super) fn size_was_chosen(&mut self) {
        self.growth = None;
    }

    pub(super) fn cursor_changed(&mut self, shape: CursorShape) {
        self.bios_cursor = bios::cursor_lines(shape);
    }

    pub(super) fn key_was_read(&mut self) {
        self.events.skip_to_next_key();
    }

    pub(super) fn rest_began(&mut self) {
        self.pace.erased = false;
        self.mouse_loop.has_rested = true;
    }

    pub(super) fn tone_changed(&mut self, hertz: Option<u32>) {
        self.ports.follow_tone(hertz);
    }
}
