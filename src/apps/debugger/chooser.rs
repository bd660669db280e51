//! The variables pane: which of its objects is chosen, and which of its rows are on show.

use turbosnake_cc::Object;

use super::variables::{Named, Sheet, Spot, Variables};
use crate::Console;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::tui::panes::{self, Tone};

/// In the order of [`Spot::neighbours`].
const ARROWS: [Key; 4] = [Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN];

/// A caller's array is also what a parameter points to.
fn is_same(a: Object, b: Object) -> bool {
    a == b || (a.address().is_some() && (a.address(), a.ty) == (b.address(), b.ty))
}

#[derive(Default)]
pub(super) struct Chooser {
    sheet: Sheet,
    /// It stays chosen while it is not on show, as before its function is called.
    chosen: Option<Named>,
    top: usize,
    /// The next drawing scrolls to what is chosen, or else to what has changed.
    pub(super) scrolls: bool,
}

impl Chooser {
    pub(super) fn chosen(&self) -> Option<&Named> {
        self.chosen.as_ref()
    }

    fn spot(&self) -> Option<&Spot> {
        let chosen = self.chosen.as_ref()?;
        let same_object =
            || self.sheet.spots.iter().filter(|spot| is_same(spot.of.object, chosen.object));
        same_object().find(|spot| spot.of.name == chosen.name).or(same_object().next())
    }

    fn choose(&mut self, named: Option<Named>) {
        (self.chosen, self.scrolls) = (named.or(self.chosen.take()), true);
    }

    /// Chooses the first object on show, unless one is chosen already.
    pub(super) fn choose_any(&mut self) {
        if self.spot().is_none() {
            let first = self.sheet.spots.iter().find(|spot| spot.row >= self.top);
            self.choose(first.map(|spot| spot.of.clone()));
        }
    }

    pub(super) fn follow_arrow(&mut self, key: Key) {
        let Some(way) = ARROWS.iter().position(|&arrow| arrow == key) else { return };
        let Some(from) = self.spot() else { return self.choose_any() };
        let unnamed = |object: Object| Named { name: String::new(), object };
        let middle = |spot: &Spot| (spot.columns.start + spot.columns.end) / 2;
        let place = |spot: &Spot| (spot.row, spot.columns.start);
        let distance =
            |spot: &&Spot| (spot.row.abs_diff(from.row), middle(spot).abs_diff(middle(from)));
        let spots = self.sheet.spots.iter();
        let nearest = match key {
            Key::LEFT => spots.filter(|it| place(it) < place(from)).max_by_key(|it| place(it)),
            Key::RIGHT => spots.filter(|it| place(it) > place(from)).min_by_key(|it| place(it)),
            Key::UP => spots.filter(|it| it.row < from.row).min_by_key(distance),
            _ => spots.filter(|it| it.row > from.row).min_by_key(distance),
        };
        self.choose(from.neighbours[way].map(unnamed).or(nearest.map(|spot| spot.of.clone())));
    }

    pub(super) fn point_at(&mut self, column: usize, row: usize) {
        let in_row = self.sheet.spots.iter().filter(|spot| spot.row == self.top + row);
        let distance = |spot: &&Spot| spot.columns.clone().map(|at| at.abs_diff(column)).min();
        self.choose(in_row.min_by_key(distance).map(|spot| spot.of.clone()));
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows);
    }

    /// Returns whether there are rows above and below those on show.
    pub(super) fn draw(
        &mut self,
        con: &mut Console,
        view: Rect,
        variables: Variables<'_>,
        is_focused: bool,
    ) -> [bool; 2] {
        let focus = self.chosen.as_ref().filter(|_| is_focused).map(|chosen| chosen.object);
        self.sheet = Variables { focus, ..variables }.sheet();
        let spot = self.spot().filter(|_| is_focused).cloned();
        let rows = &mut self.sheet.rows;
        let mut changed =
            (0..rows.len()).filter(|&row| rows[row].0.iter().any(|it| it.1 == Tone::Special));
        let shown = self.top..self.top + view.height();
        let changed = changed.clone().find(|row| shown.contains(row)).or(changed.next());
        if let Some(row) = spot.as_ref().map(|spot| spot.row).or(changed).filter(|_| self.scrolls) {
            self.top = panes::keep_in_view(self.top, row, view.height(), rows.len());
        }
        (self.top, self.scrolls) = (self.top.min(rows.len().saturating_sub(view.height())), false);
        if let Some(Spot { of, row, columns, .. }) = spot {
            let chars = rows[row].0.iter_mut().take(columns.end).skip(columns.start);
            chars.for_each(|(_, tone)| *tone = Tone::Head);
            self.chosen = Some(of);
        }
        for (row, text) in rows.iter().skip(self.top).take(view.height()).enumerate() {
            panes::write(con, view, row, text, panes::in_editor);
        }
        [self.top > 0, self.top + view.height() < rows.len()]
    }
}
