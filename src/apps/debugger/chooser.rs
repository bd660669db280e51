//! The variables pane: which of its objects is chosen, and which of its rows are on show.

use turbosnake_cc::Object;

use super::variables::{Item, Named, Sheet, Variables};
use crate::Console;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::tui::pane::{self, More};
use crate::tui::styled_text::{self, Style};

/// In the order of [`Item::neighbours`].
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

    fn item(&self) -> Option<&Item> {
        let chosen = self.chosen.as_ref()?;
        let same_object =
            || self.sheet.items.iter().filter(|item| is_same(item.of.object, chosen.object));
        same_object().find(|item| item.of.name == chosen.name).or(same_object().next())
    }

    fn choose(&mut self, named: Option<Named>) {
        self.chosen = named.or(self.chosen.take());
        self.scrolls = true;
    }

    /// Chooses the first object on show, unless one is chosen already.
    pub(super) fn choose_any(&mut self) {
        if self.item().is_none() {
            let first = self.sheet.items.iter().find(|item| item.row >= self.top);
            self.choose(first.map(|item| item.of.clone()));
        }
    }

    pub(super) fn follow_arrow(&mut self, key: Key) {
        let Some(way) = ARROWS.iter().position(|&arrow| arrow == key) else { return };
        let Some(from) = self.item() else { return self.choose_any() };
        let unnamed = |object: Object| Named { name: String::new(), object };
        let middle = |item: &Item| (item.columns.start + item.columns.end) / 2;
        let place = |item: &Item| (item.row, item.columns.start);
        let distance =
            |item: &&Item| (item.row.abs_diff(from.row), middle(item).abs_diff(middle(from)));
        let items = self.sheet.items.iter();
        let nearest = match key {
            Key::LEFT => items.filter(|it| place(it) < place(from)).max_by_key(|it| place(it)),
            Key::RIGHT => items.filter(|it| place(it) > place(from)).min_by_key(|it| place(it)),
            Key::UP => items.filter(|it| it.row < from.row).min_by_key(distance),
            _ => items.filter(|it| it.row > from.row).min_by_key(distance),
        };
        self.choose(from.neighbours[way].map(unnamed).or(nearest.map(|item| item.of.clone())));
    }

    pub(super) fn point_at(&mut self, column: usize, row: usize) {
        let in_row = self.sheet.items.iter().filter(|item| item.row == self.top + row);
        let distance = |item: &&Item| item.columns.clone().map(|at| at.abs_diff(column)).min();
        self.choose(in_row.min_by_key(distance).map(|item| item.of.clone()));
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows);
    }

    pub(super) fn draw(
        &mut self,
        con: &mut Console,
        view: Rect,
        variables: Variables<'_>,
        is_focused: bool,
    ) -> More {
        let focus = self.chosen.as_ref().filter(|_| is_focused).map(|chosen| chosen.object);
        self.sheet = Variables { focus, ..variables }.sheet();
        let item = self.item().filter(|_| is_focused).cloned();
        let rows = &mut self.sheet.rows;
        let mut changed =
            (0..rows.len()).filter(|&row| rows[row].0.iter().any(|it| it.1 == Style::Special));
        let shown = self.top..self.top + view.height();
        let changed = changed.clone().find(|row| shown.contains(row)).or(changed.next());
        if let Some(row) = item.as_ref().map(|item| item.row).or(changed).filter(|_| self.scrolls) {
            self.top = pane::keep_in_view(self.top, row, view.height(), rows.len());
        }
        self.top = self.top.min(rows.len().saturating_sub(view.height()));
        self.scrolls = false;
        if let Some(Item { of, row, columns, .. }) = item {
            let chars = rows[row].0.iter_mut().take(columns.end).skip(columns.start);
            chars.for_each(|(_, style)| *style = Style::Head);
            self.chosen = Some(of);
        }
        for (row, text) in rows.iter().skip(self.top).take(view.height()).enumerate() {
            styled_text::write(con, view, row, text, styled_text::in_editor);
        }
        More::of(self.top, view.height(), rows.len())
    }
}
