//! The guide's picture of a port with a text screen: that screen, moved clear of the edges and
//! coloured, above two rows of advice and a key bar.

use super::advice::{self, Mood};
use super::progress::{Phase, Progress};
use super::ring;
use crate::dos::screen::color::{
    BLACK, BLUE, CYAN, GREEN, LIGHTCYAN, LIGHTGREEN, LIGHTRED, RED, WHITE, YELLOW, on,
};
use crate::dos::screen::{Rect, Screen};
use crate::games::GameName;
use crate::games::field::{Fate, Field, Spot};
use crate::tui::targets::Targets;
use crate::tui::{draw, key_bar};
use crate::{Console, CursorShape};

/// The advice and the key bar.
pub(super) const FOOT_ROWS: usize = 3;

/// Where a port's screen lies in the picture, and what it draws with.
struct Stage {
    /// The column and row of the screen's first cell. The picture's top row stays blank if it can,
    /// since a terminal of 24 rows then leaves that one out.
    corner: (i32, i32),
    /// The column and row of the screen at which the spot (0, 0) would be.
    origin: (i32, i32),
    /// The columns from one spot to the next.
    pitch: i32,
    snake: &'static str,
    food: &'static str,
    walls: &'static str,
}

impl Stage {
    fn of(game: GameName) -> Self {
        let walled =
            Self { corner: (0, 0), origin: (0, 0), pitch: 1, snake: "", food: "@", walls: "#" };
        match game {
            GameName::Ring => {
                let corner = (ring::FIELD.left as i32, ring::FIELD.top as i32);
                Self { corner, origin: (-1, -1), snake: "-|^<V>", walls: "", ..walled }
            }
            GameName::Linked => {
                Self { pitch: 2, snake: "●", food: "★", walls: "□", ..walled }
            }
            GameName::Canvas => Self { corner: (25, 1), snake: "*@", food: "", ..walled },
            _ => Self { corner: (20, 1), snake: "O", ..walled },
        }
    }

    /// Where a cell of the screen is in the picture.
    fn place(&self, (column, row): (i32, i32)) -> Option<(usize, usize)> {
        Some(((column + self.corner.0).try_into().ok()?, (row + self.corner.1).try_into().ok()?))
    }

    /// The cell of the screen that stands for a spot. It may be off the screen.
    fn cell_of(&self, (x, y): Spot) -> (i32, i32) {
        (self.origin.0 + x * self.pitch, self.origin.1 + y)
    }

    fn color(&self, field: Option<&Field>, cell: (i32, i32), ch: char) -> Option<u8> {
        let is_here = |&spot: &Spot| self.cell_of(spot) == cell;
        if self.snake.contains(ch) {
            // Other pieces of snake are litter that ring printed from off its screen.
            field?.snake.iter().any(is_here).then_some(LIGHTGREEN)
        } else if self.food.contains(ch) {
            Some(LIGHTRED)
        } else if self.walls.contains(ch) {
            Some(CYAN)
        } else {
            None
        }
    }
}

pub(super) fn picture(progress: &Progress, screen: &Screen) -> Screen {
    let mut con = blank_page(screen.size());
    let game = progress.game.name();
    let stage = Stage::of(game);
    if game == GameName::Ring {
        ring::draw_backdrop(&mut con, progress);
        if let Some(field) = &progress.field {
            draw_unseen(&mut con, &stage, field);
        }
    }
    draw_screen(&mut con, &stage, progress.field.as_ref(), screen);
    if let Some(field) = &progress.field {
        mark_head(&mut con, &stage, field);
    }
    draw_foot(&mut con, progress);
    let mut picture = con.screen().clone();
    // Only linked's last prompt is meant for typing.
    if game == GameName::Linked && progress.phase == Phase::Over {
        let (column, row) = screen.cursor();
        picture.move_cursor(column, row);
        picture.cursor_shape = CursorShape::Normal;
    }
    picture
}

pub(super) fn blank_page(size: (usize, usize)) -> Console {
    let mut con = Console::builder().headless();
    con.resize(size);
    con.setcursortype(CursorShape::Hidden);
    con
}

/// ring does not show a snake that is off its screen, and what it prints in its place can erase
/// anything. All that the screen does show is drawn over this.
fn draw_unseen(con: &mut Console, stage: &Stage, field: &Field) {
    let snake = field.snake.iter().map(|&spot| (spot, GREEN, "░"));
    for (spot, color, glyph) in snake.chain(field.food.map(|spot| (spot, LIGHTRED, "@"))) {
        // The top row stays blank.
        if let Some((column, row @ 1..)) = stage.place(stage.cell_of(spot)) {
            draw::text(con, column, row, color, glyph);
        }
    }
}

/// Blanks let the backdrop through, except inside ring's closing text.
fn draw_screen(con: &mut Console, stage: &Stage, field: Option<&Field>, screen: &Screen) {
    for (row, cells) in (0..).zip(screen.cells().chunks(screen.size().0)) {
        let mut after_comma = false;
        for (column, &cell) in (0..).zip(cells) {
            let Some(ch) = cell.char() else { continue };
            let is_shown = ch != ' ' || after_comma;
            after_comma = ch == ',';
            if let Some((x, y)) = stage.place((column, row))
                && is_shown
            {
                let color = stage.color(field, (column, row), ch).unwrap_or(cell.attribute());
                con.put(x, y, cell.with_attribute(color));
            }
        }
    }
}

fn mark_head(con: &mut Console, stage: &Stage, field: &Field) {
    let Some((column, row)) = stage.place(stage.cell_of(field.head)) else { return };
    let color = match field.fate {
        None | Some(Fate::Won | Fate::Quit) => on(YELLOW, BLACK),
        Some(_) => on(YELLOW, RED),
    };
    draw::recolor(con, Rect::new(column, row, 1, 1), color);
}

/// The advice and the key bar, in the last rows.
pub(super) fn draw_foot(con: &mut Console, progress: &Progress) {
    let (columns, rows) = con.screen().size();
    let area = Rect::new(0, rows - FOOT_ROWS, columns, FOOT_ROWS - 1);
    let advice = advice::advice(progress);
    let (headline, detail) = match advice.mood {
        Mood::Calm => (on(YELLOW, BLUE), on(LIGHTCYAN, BLUE)),
        Mood::Alarm => (on(YELLOW, RED), on(WHITE, RED)),
        Mood::Triumph => (on(WHITE, GREEN), on(BLACK, GREEN)),
    };
    draw::fill(con, area, detail, ' ');
    draw::centered(con, area, area.top, headline, &advice.headline);
    draw::centered(con, area, area.top + 1, detail, &advice.detail);
    // ring has a panel for it.
    if let Some(field) = &progress.field
        && progress.ring.is_none()
    {
        draw::text(con, 1, area.top, detail, &format!("Length {}", field.length));
    }
    let mut unused: Targets = Targets::default();
    key_bar::draw(con, &mut unused, &advice::hints(progress));
}
