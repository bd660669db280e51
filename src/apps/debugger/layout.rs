//! Where the debugger's panes lie.

use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH, Device, Rect, Screen};
use crate::tui::draw;
use crate::tui::pane::SIZE;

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
    pub(super) watches: Option<Rect>,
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
        let source = left(top, bottom - 12);
        let calls = left(bottom - 12, bottom - 6);
        let message = left(bottom - 6, bottom);
        let screen = right(top, top + screen_height);
        let variables = right(top + screen_height, bottom);
        Self { panes: [source, variables, calls, screen], message, watches: None }
    }

    /// Makes room for this many watches, above the variables.
    pub(super) fn with_watches(mut self, count: usize) -> Self {
        if count > 0 {
            let variables = &mut self.panes[Pane::Variables as usize];
            let height = (count + 2).min(variables.height().saturating_sub(4));
            self.watches = Some(Rect { bottom: variables.top + height, ..*variables });
            variables.top += height;
        }
        self
    }

    /// A box in the middle that holds a program's screen at its own size, if that fits.
    pub(super) fn user_screen(screen: &Screen) -> Option<Rect> {
        let (width, height) = match &screen.pixels {
            // Every graphics mode filled the same monitor.
            Some(pixels) if pixels.device == Device::Monitor => (640, 480),
            _ => screen.picture_size(),
        };
        // Even a tiny screen needs room for the title.
        let size = (width.div_ceil(CELL_WIDTH).max(10) + 2, height.div_ceil(CELL_HEIGHT) + 2);
        (size.0 <= SIZE.0 && size.1 <= SIZE.1 - 2).then(|| Rect::centred(size, SIZE))
    }

    pub(super) fn area_of(&self, pane: Pane) -> Rect {
        self.panes[pane as usize]
    }

    pub(super) fn pane_at(&self, column: usize, row: usize) -> Option<Pane> {
        Pane::ALL.into_iter().find(|&pane| draw::holds(self.area_of(pane), column, row))
    }
}
