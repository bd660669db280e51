//! The box that says how compiling went.

use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLUE, RED, WHITE, on};
use crate::tui::draw::{self, PAPER};
use crate::{Console, CursorShape};

const SIZE: (usize, usize) = (46, 9);

pub(super) struct Summary {
    pub(super) name: String,
    pub(super) errors: usize,
    pub(super) warnings: usize,
}

impl Summary {
    pub(super) fn draw(&self, con: &mut Console) {
        con.setcursortype(CursorShape::Hidden);
        let area = Rect::centred(SIZE, con.screen().size());
        draw::dialog(con, area, "Compiling");
        let name = draw::fitted_end(con, &self.name, area.width() - 16);
        let rows = [
            (2, format!(" Program: {name}")),
            (4, format!("Warnings: {}", self.warnings)),
            (5, format!("  Errors: {}", self.errors)),
        ];
        for (row, text) in rows {
            draw::text(con, area.left + 3, area.top + row, PAPER, &text);
        }
        let (verdict, background) = match (self.errors, self.warnings) {
            (0, 0) => ("Success", BLUE),
            (0, _) => ("Warnings", BLUE),
            _ => ("Errors", RED),
        };
        let bar = Rect::new(area.left + 1, area.bottom - 2, area.width() - 2, 1);
        draw::fill(con, bar, on(WHITE, background), ' ');
        draw::centered(
            con,
            bar,
            bar.top,
            on(WHITE, background),
            &format!("{verdict}: press any key"),
        );
    }
}
