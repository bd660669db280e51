//! Something that a person sees with a program, and that is no part of it.

use std::rc::Rc;

use crate::dos::console::Input;
use crate::dos::screen::Screen;

/// It lies between the program and the display, so it is in no picture, film or recording.
pub(crate) trait Overlay {
    /// What to show in place of `screen`, if anything. `terminal` is the columns and rows of a
    /// display that cannot show pixels.
    fn over(&mut self, screen: &Screen, terminal: Option<(usize, usize)>) -> Option<Rc<Screen>>;

    /// Whether it keeps this input from the program.
    fn takes(&mut self, input: Input) -> bool;

    /// Whether the person has asked for something that its owner must do. That cuts short any
    /// wait or pause.
    fn has_request(&self) -> bool;
}
