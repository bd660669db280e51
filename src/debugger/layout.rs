//! Where the debugger's panes lie.

use crate::panes::SIZE;
use crate::screen::Rect;
use crate::widgets;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pane {
    Source,
    Variables,
    Calls,
    Screen,
}

impl Pane {
    const ALL: [Self; 4] = [Self::Source, Self::Variables, Self::Calls, Self::Screen];

    /// The one that is `steps` presses of Tab further on.
    pub(super) fn after(self, steps: isize) -> Self {
        Self::ALL[(self as isize + steps).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

pub(super) struct Layout {
    /// In the order of [`Pane`].
    panes: [Rect; 4],
    pub(super) message: Rect,
}

impl Layout {
    /// The columns at the left of the source, where a click sets a breakpoint.
    pub(super) const GUTTER: usize = 3;

    /// With `whole_screen`, the program's pane has room for 80×25 cells.
    pub(super) fn new(whole_screen: bool) -> Self {
        let (left_width, screen_height) =
            if whole_screen { (SIZE.0 - 82, 27) } else { (SIZE.0 / 2, 14) };
        let (top, bottom) = (1, SIZE.1 - 1);
        let left = |top, bottom| Rect { left: 0, top, right: left_width, bottom };
        let right = |top, bottom| Rect { left: left_width, top, right: SIZE.0, bottom };
        let (source, calls, message) =
            (left(top, bottom - 12), left(bottom - 12, bottom - 6), left(bottom - 6, bottom));
        let (screen, variables) =
            (right(top, top + screen_height), right(top + screen_height, bottom));
        Self { panes: [source, variables, calls, screen], message }
    }

    pub(super) fn area_of(&self, pane: Pane) -> Rect {
        self.panes[pane as usize]
    }

    pub(super) fn pane_at(&self, column: usize, row: usize) -> Option<Pane> {
        Pane::ALL.into_iter().find(|&pane| widgets::holds(self.area_of(pane), column, row))
    }
}
