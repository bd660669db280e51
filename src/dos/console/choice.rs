//! How the menus and dialogs of the `turbosnake` command read their answers.

use super::{Button, Console, InputKind, Key, Point, ReadKind, Stop, Wait};
use crate::dos::screen::Screen;

/// How a person answered a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Key(Key),
    /// With the left button, on a cell counted from 0.
    Click {
        column: usize,
        row: usize,
    },
}

impl Console {
    /// Waits for a key or a click, for at most `within_ms` if that is given. Earlier clicks are
    /// forgotten, since they were aimed at another screen.
    pub(crate) fn read_key_or_click(
        &mut self,
        within_ms: Option<u64>,
    ) -> Result<Option<Choice>, Stop> {
        self.note_interest_in(InputKind::Clicks);
        self.mouse.unread_clicks.clear();
        self.begin_reading(ReadKind::Key);
        self.wait_for_input(within_ms.map_or(Wait::Key, Wait::Delay), |con| {
            con.has_key() || con.left_click().is_some()
        })?;
        Ok(match self.left_click().map(|at| self.cell_under(at)) {
            Some((column, row)) => Some(Choice::Click { column, row }),
            None => self.take_key().map(Choice::Key),
        })
    }

    /// Puts a whole screen on display, in place of its own.
    pub(crate) fn show(&mut self, screen: Screen) {
        self.window = screen.area();
        self.screen = screen;
    }

    fn left_click(&self) -> Option<Point> {
        let mut clicks = self.mouse.unread_clicks.iter();
        clicks.rfind(|click| click.button == Button::Left).map(|click| click.at)
    }
}
