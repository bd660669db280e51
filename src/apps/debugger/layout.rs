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
    pub(super) size: (usize, usize),
    /// In the order of [`Pane`].
    panes: [Rect; 4],
    /// The one that has no room, and lies under another.
    hidden: Option<Pane>,
    pub(super) message: Rect,
    pub(super) watches: Option<Rect>,
}

impl Layout {
    /// The columns at the left of the source, where a click sets a breakpoint.
    pub(super) const GUTTER: usize = 3;

    /// With `whole_screen`, the program's pane has room for 80×25 cells.
    pub(super) fn wide(whole_screen: bool) -> Self {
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
        let panes = [source, variables, calls, screen];
        Self { size: SIZE, panes, hidden: None, message, watches: None }
    }

    /// The panes one above another. The calls take the place of the variables while they have the
    /// focus, and a `large_screen` takes room from the others.
    pub(super) fn narrow(size: (usize, usize), large_screen: bool, focus: Pane) -> Self {
        let message = Rect::new(0, size.1 - 7, size.0, 6);
        let shared = message.top - 1;
        let (source_height, variables_height) = if large_screen {
            (shared / 4, shared / 5)
        } else {
            (shared * 9 / 20, shared * 3 / 10)
        };
        let source = Rect::new(0, 1, size.0, source_height);
        let variables = Rect::new(0, source.bottom, size.0, variables_height);
        let screen = Rect { top: variables.bottom, bottom: message.top, ..source };
        let hidden = Some(if focus == Pane::Calls { Pane::Variables } else { Pane::Calls });
        Self { size, panes: [source, variables, variables, screen], hidden, message, watches: None }
    }

    pub(super) fn is_narrow(&self) -> bool {
        self.size != SIZE
    }

    pub(super) fn shows(&self, pane: Pane) -> bool {
        self.hidden != Some(pane)
    }

    /// Makes room for this many watches, above the variables.
    pub(super) fn with_watches(mut self, count: usize) -> Self {
        let is_shown = self.shows(Pane::Variables);
        let variables = &mut self.panes[Pane::Variables as usize];
        let height = (count + 2).min(variables.height().saturating_sub(3));
        if is_shown && height > 2 {
            self.watches = Some(Rect { bottom: variables.top + height, ..*variables });
            variables.top += height;
        }
        self
    }

    /// A box in the middle that holds a program's screen at its own size, if that fits.
    pub(super) fn user_screen(screen: &Screen, room: (usize, usize)) -> Option<Rect> {
        let (width, height) = match &screen.pixels {
            // Every graphics mode filled the same monitor.
            Some(pixels) if pixels.device == Device::Monitor => (640, 480),
            _ => screen.picture_size(),
        };
        // Even a tiny screen needs room for the title.
        let size = (width.div_ceil(CELL_WIDTH).max(10) + 2, height.div_ceil(CELL_HEIGHT) + 2);
        (size.0 <= room.0 && size.1 <= room.1 - 2).then(|| Rect::centred(size, room))
    }

    pub(super) fn area_of(&self, pane: Pane) -> Rect {
        self.panes[pane as usize]
    }

    pub(super) fn pane_at(&self, column: usize, row: usize) -> Option<Pane> {
        let mut shown = Pane::ALL.into_iter().filter(|&pane| self.shows(pane));
        shown.find(|&pane| draw::holds(self.area_of(pane), column, row))
    }
}
