//! Rows of key hints: each key in red, then what it does. A click on a hint presses its key.

use super::draw::{HOT_KEY, PAPER, fill, text};
use super::targets::Targets;
use crate::Console;
use crate::dos::console::Key;
use crate::dos::screen::Rect;

const ARROWS: [(char, Key); 4] =
    [('←', Key::LEFT), ('↑', Key::UP), ('↓', Key::DOWN), ('→', Key::RIGHT)];

#[derive(Clone, Copy)]
enum OnClick {
    Nothing,
    Press(Key),
    PressArrow,
}

#[derive(Clone)]
pub(crate) struct Hint {
    name: String,
    action: String,
    on_click: OnClick,
}

impl Hint {
    pub(crate) fn new(key: Key, action: &str) -> Self {
        Self::named(&key.to_string(), key, action)
    }

    /// A key that is shown under another name, such as "Any key".
    pub(crate) fn named(name: &str, key: Key, action: &str) -> Self {
        Self { on_click: OnClick::Press(key), ..Self::label(name, action) }
    }

    /// Several keys. Each arrow among them can be clicked by itself.
    pub(crate) fn arrows(name: &str, action: &str) -> Self {
        Self { on_click: OnClick::PressArrow, ..Self::label(name, action) }
    }

    /// A hint that cannot be clicked.
    pub(crate) fn label(name: &str, action: &str) -> Self {
        Self { name: name.to_owned(), action: action.to_owned(), on_click: OnClick::Nothing }
    }

    /// With the blanks that follow it.
    fn width(&self) -> usize {
        self.name.chars().count() + self.action.chars().count() + 3
    }
}

/// Fills the bottom row of the screen.
pub(crate) fn draw<T: Copy>(con: &mut Console, targets: &mut Targets<T>, hints: &[Hint]) {
    let (columns, rows) = con.screen().size();
    fill(con, Rect::new(0, rows - 1, columns, 1), PAPER, ' ');
    draw_row(con, targets, 1, rows - 1, hints);
}

/// Draws hints in the middle of a dialog's row.
pub(crate) fn draw_centered<T: Copy>(
    con: &mut Console,
    targets: &mut Targets<T>,
    area: Rect,
    row: usize,
    hints: &[Hint],
) {
    let margin = (area.width() + 2).saturating_sub(hints.iter().map(Hint::width).sum()) / 2;
    draw_row(con, targets, area.left + margin, row, hints);
}

/// Draws hints at the foot of a page and in the bar too, since a short terminal may crop the bar.
pub(crate) fn draw_on_page<T: Copy>(
    con: &mut Console,
    targets: &mut Targets<T>,
    page: Rect,
    hints: &[Hint],
) {
    draw_centered(con, targets, page, page.bottom - 2, hints);
    draw(con, targets, hints);
}

fn draw_row<T: Copy>(
    con: &mut Console,
    targets: &mut Targets<T>,
    mut left: usize,
    row: usize,
    hints: &[Hint],
) {
    for hint in hints {
        let after_name = text(con, left, row, HOT_KEY, &hint.name);
        let right = text(con, after_name + 1, row, PAPER, &hint.action);
        match hint.on_click {
            OnClick::Nothing => {}
            OnClick::Press(key) => {
                targets.add_key(Rect { left, top: row, right, bottom: row + 1 }, key)
            }
            OnClick::PressArrow => {
                for (column, ch) in (left..).zip(hint.name.chars()) {
                    if let Some(&(_, key)) = ARROWS.iter().find(|&&(arrow, _)| arrow == ch) {
                        targets.add_key(Rect::new(column, row, 1, 1), key);
                    }
                }
            }
        }
        left = right + 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::targets::Action;

    #[test]
    fn a_click_on_a_key_or_its_action_presses_it() {
        let mut con = Console::builder().headless();
        let mut targets: Targets = Targets::default();
        let hints = [
            Hint::arrows("←→", "Go"),
            Hint::new(Key::F2, "To it"),
            Hint::label("F12", "No"),
            Hint::named("P", Key::typing('p'), "x"),
        ];
        draw(&mut con, &mut targets, &hints);
        let key_at = |column| match targets.click(column, 24) {
            Action::Key(key) => key.to_string(),
            Action::Click { .. } => ".".to_owned(),
        };
        let keys = Vec::from_iter((0..31).map(key_at)).join(" ");
        let expected =
            ". Left Right . . . . . F2 F2 F2 F2 F2 F2 F2 F2 . . . . . . . . . . p p p . .";
        assert_eq!(keys, expected);
    }
}
