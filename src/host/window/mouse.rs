//! The window's pointer and buttons, as moves and presses on the picture.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::dos::console::{Button, Input, Point};

/// A button stays down for at least this long, for a program that only asks now and then which
/// buttons are down.
const MIN_PRESS: Duration = Duration::from_millis(50);

/// A pixel of the window.
type Pixel = (usize, usize);

#[derive(Clone, Copy)]
pub(crate) struct ButtonChange {
    pub(crate) button: Button,
    pub(crate) is_down: bool,
    /// Where it happened, if that was in the window.
    pub(crate) pointer: Option<Pixel>,
}

#[derive(Default)]
pub(super) struct Mouse {
    at: Option<Point>,
    /// When each button went down on the picture. No other press reaches the program.
    pressed: [Option<Instant>; 3],
    /// A release that is not due yet, and all that came after it.
    waiting: VecDeque<ButtonChange>,
}

impl Mouse {
    /// What the program should hear `now`. `point_at` finds the picture's point under a pixel.
    pub(super) fn changes(
        &mut self,
        pointer: Option<Pixel>,
        buttons: Vec<ButtonChange>,
        point_at: impl Fn(Pixel) -> Option<Point>,
        now: Instant,
    ) -> Vec<Input> {
        self.waiting.extend(buttons);
        let mut inputs = Vec::new();
        while let Some(&ButtonChange { button, is_down, pointer }) = self.waiting.front() {
            let pressed = &mut self.pressed[button as usize];
            if pressed.is_some_and(|since| now - since < MIN_PRESS) {
                return inputs;
            }
            self.waiting.pop_front();
            let at = pointer.and_then(&point_at);
            match (is_down, *pressed) {
                (true, None) if at.is_some() => *pressed = Some(now),
                (false, Some(_)) => *pressed = None,
                _ => continue,
            }
            // A program that has only just started does not know where a click is, unless it is
            // told.
            inputs.extend(at.map(Input::Move));
            inputs.push(Input::Button(button, is_down));
            self.at = at;
        }
        let at = pointer.and_then(point_at);
        if at != self.at {
            self.at = at;
            inputs.extend(at.map(Input::Move));
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ON: Option<Pixel> = Some((1, 2));

    fn down(pointer: Option<Pixel>) -> ButtonChange {
        ButtonChange { button: Button::Left, is_down: true, pointer }
    }

    fn up(pointer: Option<Pixel>) -> ButtonChange {
        ButtonChange { is_down: false, ..down(pointer) }
    }

    /// What a program hears at each look. The looks are `MIN_PRESS` apart.
    fn heard(looks: &[(Option<Pixel>, &[ButtonChange])]) -> Vec<String> {
        let mut mouse = Mouse::default();
        let mut now = Instant::now();
        let mut heard = Vec::new();
        for &(pointer, buttons) in looks {
            let inputs =
                mouse.changes(pointer, buttons.to_vec(), |(x, y)| Some((x as u16, y as u16)), now);
            heard.push(Vec::from_iter(inputs.iter().map(Input::to_string)).join("; "));
            now += MIN_PRESS;
        }
        heard
    }

    #[test]
    fn a_click_counts_only_on_the_picture_but_may_end_anywhere() {
        assert_eq!(
            heard(&[(None, &[down(None)]), (ON, &[]), (ON, &[up(ON)])]),
            ["", "Move 1 2", ""]
        );
        assert_eq!(
            heard(&[(ON, &[down(ON)]), (None, &[up(None)])]),
            ["Move 1 2; Hold LeftButton", "Release LeftButton"]
        );
    }

    #[test]
    fn an_instant_click_lasts_a_moment_and_stays_in_its_place() {
        let away = Some((8, 9));
        assert_eq!(
            heard(&[(away, &[down(ON), up(ON)]), (away, &[])]),
            ["Move 1 2; Hold LeftButton", "Move 1 2; Release LeftButton; Move 8 9"]
        );
    }
}
