//! Hears what the user does at the debugger's Console, so that it can be passed to the program.

use crate::Stop;
use crate::dos::console::{Input, Key, Observer};
use crate::tui::screen_view::Placement;

#[derive(Default)]
pub(super) struct InputTap {
    heard: Vec<(u64, Input)>,
    /// The mouse is over the program's screen.
    is_inside: bool,
}

impl InputTap {
    /// Takes the input that is to be passed to the program, with times that count from `since`.
    /// `screen` says where the program's screen is shown. A key is left out unless it `passes`.
    pub(super) fn take(
        &mut self,
        since: u64,
        screen: Placement,
        passes: impl Fn(Key) -> bool,
    ) -> Vec<(u64, Input)> {
        let mut passed = Vec::new();
        for (at, input) in self.heard.drain(..) {
            let input = match input {
                Input::Tap(press) => passes(press.key).then_some(input),
                Input::Hold(key) => passes(key).then_some(input),
                Input::Move(point) => {
                    let point = screen.point_under(point);
                    self.is_inside = point.is_some();
                    point.map(Input::Move)
                }
                Input::Button(_, true) => self.is_inside.then_some(input),
                // Whatever went down while the program ran must come up again.
                Input::Release(_) | Input::Button(_, false) => Some(input),
            };
            passed.extend(input.map(|input| (at.saturating_sub(since), input)));
        }
        passed
    }
}

impl Observer for InputTap {
    fn input(&mut self, input: Input, now: u64) -> Result<(), Stop> {
        self.heard.push((now, input));
        Ok(())
    }
}
