//! Where the stepper's panes lie. Each game's whole field is on show.

use crate::apps::compare::port::LINKED_FIELD;
use crate::dos::screen::Rect;
use crate::dos::screen::dots::OLED_IN_BRAILLE;
use crate::games::{GameName, stamp};
use crate::tui::pane::SIZE;

/// All but the header and the key bar.
const BODY: Rect = Rect::new(0, 1, SIZE.0, SIZE.1 - 2);
/// A note's four rows, and its border.
const REMARK_HEIGHT: usize = 6;

pub(super) struct Layout {
    pub(super) screen: Rect,
    /// For the words that lie to the right of `screen`.
    pub(super) words: Option<Rect>,
    pub(super) data: Rect,
    pub(super) sources: Rect,
    pub(super) calls: Rect,
    /// It adjoins `calls`, which takes its room if there is nothing to say.
    pub(super) remark: Rect,
}

impl Layout {
    pub(super) fn of(game: GameName) -> Self {
        match game {
            // This leaves room for 25 slots in a row.
            GameName::Ring | GameName::Arcade => Self::in_three_bands((40, 16)),
            // canvas's field is as high, and narrower.
            GameName::Canvas | GameName::Stamp => {
                Self::in_three_bands((stamp::MAP_X, stamp::MAP_Y))
            }
            GameName::Oled => Self::in_three_bands(OLED_IN_BRAILLE),
            GameName::Linked => Self::beside_a_tall_screen(LINKED_FIELD),
        }
    }

    /// The screen and the data, then the sources, then the calls and the remark.
    fn in_three_bands(field: (usize, usize)) -> Self {
        let screen = screen_for(field);
        let bottom = Rect { top: BODY.bottom - REMARK_HEIGHT, ..BODY };
        Self {
            screen,
            words: None,
            data: Rect { left: screen.right, bottom: screen.bottom, ..BODY },
            sources: Rect { top: screen.bottom, bottom: bottom.top, ..BODY },
            calls: Rect { right: SIZE.0 / 2, ..bottom },
            remark: Rect { left: SIZE.0 / 2, ..bottom },
        }
    }

    /// The sources at the bottom, and all other panes in a column beside the screen.
    fn beside_a_tall_screen(field: (usize, usize)) -> Self {
        let screen = screen_for(field);
        let column = Rect { left: screen.right, bottom: screen.bottom, ..BODY };
        let words = Rect { bottom: column.top + 8, ..column };
        let remark = Rect { top: column.bottom - REMARK_HEIGHT, ..column };
        let calls = Rect { top: remark.top - 4, bottom: remark.top, ..column };
        Self {
            screen,
            words: Some(words),
            data: Rect { top: words.bottom, bottom: calls.top, ..column },
            sources: Rect { top: screen.bottom, ..BODY },
            calls,
            remark,
        }
    }
}

/// The pane that lies above the sources, on a display that has room for only one.
#[derive(Clone, Copy, Default)]
pub(super) enum Upper {
    #[default]
    Screen,
    Data,
    Calls,
    Remark,
}

impl Upper {
    pub(super) fn next(self) -> Self {
        match self {
            Self::Screen => Self::Data,
            Self::Data => Self::Calls,
            Self::Calls => Self::Remark,
            Self::Remark => Self::Screen,
        }
    }
}

/// For a narrow display: the upper pane, and below it the C and then the Rust.
pub(super) fn stacked((columns, rows): (usize, usize)) -> (Rect, [Rect; 2]) {
    let height = (rows - 2) * 2 / 7;
    let rust = Rect::new(0, rows - 1 - height, columns, height);
    let c = Rect::new(0, rust.top - height, columns, height);
    (Rect { top: 1, bottom: c.top, ..c }, [c, rust])
}

pub(super) fn side_by_side(area: Rect) -> [Rect; 2] {
    let middle = area.left + area.width() / 2;
    [Rect { right: middle, ..area }, Rect { left: middle, ..area }]
}

fn screen_for((columns, rows): (usize, usize)) -> Rect {
    Rect::new(BODY.left, BODY.top, columns + 2, rows + 2)
}
