//! minifb's mouse, which can only be asked where it is, as moves and presses.

use minifb::MouseButton;

use crate::dos::console::{Button, Input, Point};

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

#[derive(Default)]
pub(super) struct Mouse {
    at: Option<Point>,
    down: [bool; 3],
    /// The buttons that went down on the picture. No others reach the program.
    passed_on: [bool; 3],
}

impl Mouse {
    /// What has changed, now that the mouse is `at` a pixel of the picture, or off it.
    pub(super) fn changes(
        &mut self,
        at: Option<Point>,
        is_down: impl Fn(MouseButton) -> bool,
    ) -> Vec<Input> {
        let moved = std::mem::replace(&mut self.at, at) != at;
        let mut inputs = Vec::new();
        for (index, (native, button)) in BUTTONS.into_iter().enumerate() {
            let down = is_down(native);
            let changed = std::mem::replace(&mut self.down[index], down) != down;
            if changed && (if down { at.is_some() } else { self.passed_on[index] }) {
                self.passed_on[index] = down;
                inputs.push(Input::Button(button, down));
            }
        }
        // A program that has only just started does not know where a click is, unless it is told.
        let place = at.filter(|_| moved || !inputs.is_empty()).map(Input::Move);
        place.into_iter().chain(inputs).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_counts_only_on_the_picture_but_may_end_anywhere() {
        let mut mouse = Mouse::default();
        let mut step = |at, down: bool| {
            let inputs = mouse.changes(at, |button| down && button == MouseButton::Left);
            Vec::from_iter(inputs.iter().map(Input::to_string)).join("; ")
        };
        assert_eq!([step(None, true), step(Some((1, 2)), true)], ["", "Move 1 2"]);
        assert_eq!([step(Some((1, 2)), true), step(Some((1, 2)), false)], ["", ""]);
        assert_eq!(step(Some((1, 2)), true), "Move 1 2; Hold LeftButton");
        assert_eq!(step(None, false), "Release LeftButton");
    }
}
