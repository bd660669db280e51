//! Stands in for `emulation` where no C program can run. It hears of the same events, and does
//! nothing.

use std::fmt;

use super::line_input::Longest;
use super::{Button, Console, Key, Platform, Point};
use crate::dos::screen::{CursorShape, Screen};

pub(super) struct Emulation;

impl Emulation {
    pub(super) fn new(_: Platform) -> Self {
        Self
    }

    pub(super) fn shown<'a>(&self, written: &'a Screen) -> &'a Screen {
        written
    }

    pub(super) fn size_was_chosen(&mut self) {}
    pub(super) fn cursor_changed(&mut self, _: CursorShape) {}
    pub(super) fn key_was_read(&mut self) {}
    pub(super) fn rest_began(&mut self) {}
    pub(super) fn tone_changed(&mut self, _: Option<u32>) {}
}

impl Console {
    pub(super) fn interrupts_with(&mut self, _: Key) -> bool {
        false
    }

    pub(super) fn echoes_input(&self) -> bool {
        true
    }

    pub(super) fn key_went_down(&mut self, _: Key) {}
    pub(super) fn toggle(&mut self, _: u8) {}
    pub(super) fn key_went_up(&mut self, _: Key) {}
    pub(super) fn mouse_moved(&mut self, _: Option<Point>) {}
    pub(super) fn button_changed(&mut self, _: Button, _: bool) {}
    pub(super) fn line_is_full(&mut self, _: Longest) {}
    pub(super) fn keep_top_row(&mut self) {}
    pub(super) fn make_room(&mut self, _: i32, _: i32) {}
    pub(super) fn video_mode_changed(&mut self) {}
    pub(super) fn ignore_sequence(&mut self, _: &str) {}
    pub(super) fn set_title(&mut self, _: &str) {}
    pub(super) fn trace(&self, _: &'static str, _: fmt::Arguments<'_>) {}
}
