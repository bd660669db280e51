//! The boxes that open over the field, and the high-score table.

use super::game::Game;
use super::paint::{Cast, draw_pieces};
use super::view::FRAME;
use super::words;
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::scores::{Score, TABLE_SIZE};
use crate::tui::draw::{self, PAPER, centered, fill, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;

const WIDTH: usize = 32;
pub(super) const MARKED: u8 = on(YELLOW, BLUE);
pub(crate) const TABLE_WIDTH: usize = 24;
/// Where names begin in a table.
const NAME_OFFSET: usize = 4;

/// A box with a title, some lines, and keys at its foot.
pub(super) struct Dialog<'a> {
    pub(super) title: &'a str,
    pub(super) lines: Vec<String>,
    /// Row by row.
    pub(super) keys: &'a [&'a [Hint]],
    /// Gets the places of the keys.
    pub(super) targets: &'a mut Targets,
    /// Parts of the screen that the box must not cover.
    pub(super) avoid: &'a [Rect],
}

impl Dialog<'_> {
    pub(super) fn draw(&mut self, con: &mut Console) {
        self.open(con, 0);
    }

    /// Adds a high-score table, and returns the screen position of the name in its `marked` row.
    pub(super) fn draw_with_table(
        &mut self,
        con: &mut Console,
        table: &[Score],
        marked: Option<usize>,
    ) -> Option<(usize, usize)> {
        let area = self.open(con, TABLE_SIZE + 1);
        let (left, top) = (area.left + (WIDTH - TABLE_WIDTH) / 2, area.top + self.lines.len() + 3);
        draw_table(con, left, top, table, marked);
        marked.map(|rank| (left + NAME_OFFSET, top + rank))
    }

    /// Adds each snake's rounds won.
    pub(super) fn draw_with_tally(&mut self, con: &mut Console, game: &Game) {
        let area = self.open(con, game.setup.snakes() + 1);
        for (snake, row) in (0..game.setup.snakes()).zip(area.top + self.lines.len() + 3..) {
            let legend = Cast::of(game.setup).sample(snake);
            let column = draw_pieces(con, area.left + 6, row, BLACK, &legend);
            let column =
                text(con, column, row, PAPER, &format!(" {:9}", words::name(game.setup, snake)));
            text(con, column, row, on(BLUE, LIGHTGRAY), &words::rounds_won(game, snake));
        }
    }

    fn open(&mut self, con: &mut Console, spare_rows: usize) -> Rect {
        let area = self.place(self.lines.len() + spare_rows + self.keys.len() + 4);
        draw::dialog(con, area, self.title);
        for (row, line) in (area.top + 2..).zip(&self.lines) {
            centered(con, area, row, PAPER, line);
        }
        for (row, keys) in (area.bottom - 1 - self.keys.len()..).zip(self.keys) {
            key_bar::draw_centered(con, self.targets, area, row, keys);
        }
        area
    }

    /// The middle of the screen if that is clear, or else the first clear place around it.
    fn place(&self, height: usize) -> Rect {
        let (spare_columns, spare_rows) = (FRAME.width() - WIDTH, FRAME.height() - height);
        let places = [spare_rows / 2, 2, spare_rows - 2].into_iter().flat_map(|top| {
            [spare_columns / 2, 3, spare_columns - 4]
                .map(|left| Rect::new(left, top, WIDTH, height))
        });
        let hidden_by = |area: &Rect| {
            // The margin holds the shadow, and keeps a little of the surroundings in sight.
            let hides = |spot: &&Rect| {
                (spot.right + 2 > area.left && spot.left < area.right + 4)
                    && (spot.bottom + 1 > area.top && spot.top < area.bottom + 2)
            };
            self.avoid.iter().filter(hides).count()
        };
        places.min_by_key(hidden_by).unwrap_or(FRAME)
    }
}

/// [`TABLE_SIZE`] rows of [`TABLE_WIDTH`] columns on a dialog's paper.
pub(crate) fn draw_table(
    con: &mut Console,
    left: usize,
    top: usize,
    table: &[Score],
    marked: Option<usize>,
) {
    for (rank, row) in (top..top + TABLE_SIZE).enumerate() {
        let attribute = match table.get(rank) {
            _ if marked == Some(rank) => MARKED,
            Some(_) => PAPER,
            None => on(DARKGRAY, LIGHTGRAY),
        };
        if marked == Some(rank) {
            fill(con, Rect::new(left - 2, row, TABLE_WIDTH + 4, 1), attribute, ' ');
            text(con, left - 2, row, attribute, "►");
        }
        let (name, points) = match table.get(rank) {
            Some(score) => (score.name(), score.points().to_string()),
            None => ("", "·".to_owned()),
        };
        let rest = TABLE_WIDTH - NAME_OFFSET;
        text(con, left, row, attribute, &format!("{:2}. {points:>rest$}", rank + 1));
        text(con, left + NAME_OFFSET, row, attribute, name);
    }
}
