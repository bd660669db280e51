//! A dialog of texts, fields, check boxes and a list, one below the other, with a row of buttons.

use super::draw::{self, PAPER};
use super::gesture::{Chord, Gesture, Modal};
use super::key_bar::{self, Hint};
use super::label::Label;
use super::targets::{Action, Targets};
use super::text_field::TextField;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, CYAN, GREEN, LIGHTCYAN, LIGHTGRAY, WHITE, YELLOW, on};
use crate::dos::screen::wrap::wrap;
use crate::{Console, CursorShape};

/// The columns inside the margins.
const WIDTH: usize = 56;
const MARGIN: usize = 3;
const MAX_LIST_ROWS: usize = 9;
const MAX_TEXT_ROWS: usize = 12;

enum Control {
    Text(String),
    Field(Label, TextField),
    Check(Label, bool),
    /// The first field, if there is one, shows the item that is chosen.
    List {
        items: Vec<String>,
        chosen: Option<usize>,
    },
}

#[derive(Clone, Copy)]
enum Target {
    /// A control or a button, by its place in the order of Tab.
    Part(usize),
    Item(usize),
}

/// `B` says what each button means. The answer to Esc is `None`.
pub(crate) struct Form<B> {
    title: &'static str,
    controls: Vec<Control>,
    buttons: Vec<(Label, Option<B>)>,
    /// Counts the controls and then the buttons. `None` is the first that can have it.
    focus: Option<usize>,
    is_at_foot: bool,
    targets: Targets<Target>,
}

impl<B: Copy> Form<B> {
    pub(crate) fn new(title: &'static str) -> Self {
        Self {
            title,
            controls: Vec::new(),
            buttons: Vec::new(),
            focus: None,
            is_at_foot: false,
            targets: Targets::default(),
        }
    }

    pub(crate) fn text(self, text: impl Into<String>) -> Self {
        self.with(Control::Text(text.into()))
    }

    pub(crate) fn field(self, label: &'static str, offer: &str) -> Self {
        self.with(Control::Field(Label(label), TextField::offering(offer)))
    }

    pub(crate) fn check(self, label: &'static str, is_on: bool) -> Self {
        self.with(Control::Check(Label(label), is_on))
    }

    pub(crate) fn list(self, items: Vec<String>, chosen: Option<usize>) -> Self {
        self.with(Control::List { items, chosen })
    }

    /// Enter presses the first, unless another has the focus.
    pub(crate) fn button(mut self, label: &'static str, meaning: B) -> Self {
        self.buttons.push((Label(label), Some(meaning)));
        self
    }

    /// Adds a button that does what Esc does.
    pub(crate) fn way_out(mut self, label: &'static str) -> Self {
        self.buttons.push((Label(label), None));
        self
    }

    /// Puts it low on the screen, where it hides the least.
    pub(crate) fn at_foot(self) -> Self {
        Self { is_at_foot: true, ..self }
    }

    fn with(mut self, control: Control) -> Self {
        self.controls.push(control);
        self
    }

    /// What is in the field with this index among the fields.
    pub(crate) fn typed(&self, index: usize) -> &str {
        let mut texts = self.controls.iter().filter_map(|control| match control {
            Control::Field(_, field) => Some(field.text()),
            _ => None,
        });
        texts.nth(index).unwrap_or_default()
    }

    /// Whether the check box with this index among the boxes is on.
    pub(crate) fn is_checked(&self, index: usize) -> bool {
        let mut boxes =
            self.controls.iter().filter(|control| matches!(control, Control::Check(..)));
        matches!(boxes.nth(index), Some(Control::Check(_, true)))
    }

    /// The item that is chosen in the list.
    pub(crate) fn chosen(&self) -> Option<usize> {
        self.controls.iter().find_map(|control| match control {
            Control::List { chosen, .. } => *chosen,
            _ => None,
        })
    }

    /// The parts that can have the focus.
    fn stops(&self) -> Vec<usize> {
        let parts = 0..self.controls.len() + self.buttons.len();
        parts.filter(|&part| !matches!(self.controls.get(part), Some(Control::Text(_)))).collect()
    }

    fn focus(&self) -> usize {
        self.focus.or(self.stops().first().copied()).unwrap_or(0)
    }

    fn move_focus(&mut self, by: isize) {
        let stops = self.stops();
        let at = stops.iter().position(|&part| part == self.focus()).unwrap_or(0);
        let next = (at as isize + by).rem_euclid(stops.len().max(1) as isize);
        self.focus = stops.get(next as usize).copied();
    }

    fn list_mut(&mut self) -> Option<(&[String], &mut Option<usize>)> {
        self.controls.iter_mut().find_map(|control| match control {
            Control::List { items, chosen } => Some((&items[..], chosen)),
            _ => None,
        })
    }

    fn choose_item(&mut self, index: usize) {
        let Some((items, chosen)) = self.list_mut() else { return };
        let Some(last) = items.len().checked_sub(1) else { return };
        *chosen = Some(index.min(last));
        let offered = TextField::offering(&items[index.min(last)]);
        if let Some(Control::Field(_, field)) = self.controls.first_mut() {
            *field = offered;
        }
    }

    fn move_in_list(&mut self, by: isize) {
        self.choose_item(self.chosen().map_or(0, |chosen| chosen.saturating_add_signed(by)));
    }

    /// Lights the first item that starts as the first field does.
    fn follow_typing(&mut self) {
        let typed = self.typed(0).to_lowercase();
        if let Some((items, chosen)) = self.list_mut() {
            *chosen = items.iter().position(|item| item.to_lowercase().starts_with(&typed));
        }
    }

    fn activate(&mut self, part: usize) -> Option<Option<B>> {
        self.focus = Some(part);
        match self.controls.get_mut(part) {
            Some(Control::Check(_, is_on)) => *is_on = !*is_on,
            Some(_) => {}
            None => return Some(self.buttons.get(part - self.controls.len())?.1),
        }
        None
    }

    fn with_letter(&self, ch: char) -> Option<usize> {
        let of_controls = self.controls.iter().map(|control| match control {
            Control::Field(label, _) | Control::Check(label, _) => *label,
            _ => Label(""),
        });
        let mut labels = of_controls.chain(self.buttons.iter().map(|&(label, _)| label));
        labels.position(|label| label.has_letter(ch))
    }

    fn press(&mut self, key: Key) -> Option<Option<B>> {
        let has_list = self.list_mut().is_some();
        let page = MAX_LIST_ROWS as isize;
        match key {
            Key::ESC => return Some(None),
            Key::ENTER => return self.activate(self.focus().max(self.controls.len())),
            Key::UP if has_list => self.move_in_list(-1),
            Key::DOWN if has_list => self.move_in_list(1),
            Key::PAGE_UP => self.move_in_list(-page),
            Key::PAGE_DOWN => self.move_in_list(page),
            Key::TAB | Key::DOWN | Key::RIGHT => self.move_focus(1),
            Key::UP | Key::LEFT => self.move_focus(-1),
            _ => {}
        }
        None
    }

    fn draw_control(&mut self, con: &mut Console, part: usize, area: Rect) {
        let has_focus = self.focus() == part;
        let ink = if has_focus { WHITE } else { BLACK };
        self.targets.add(area, Target::Part(part));
        match &self.controls[part] {
            Control::Text(text) => {
                for (row, line) in (area.top..area.bottom).zip(rows_of(con, text)) {
                    draw::text(con, area.left, row, PAPER, &line);
                }
            }
            Control::Field(label, field) => {
                label.draw(con, area.left, area.top, on(ink, LIGHTGRAY), YELLOW);
                field.draw_in_form(con, Rect { top: area.top + 1, ..area }, has_focus);
            }
            Control::Check(label, is_on) => {
                draw::fill(con, area, on(ink, CYAN), ' ');
                let sign = if *is_on { " [X] " } else { " [ ] " };
                let column = draw::text(con, area.left, area.top, on(ink, CYAN), sign);
                label.draw(con, column, area.top, on(ink, CYAN), YELLOW);
            }
            Control::List { items, chosen } => {
                draw::fill(con, area, on(BLACK, CYAN), ' ');
                let first = chosen.unwrap_or(0) / MAX_LIST_ROWS * MAX_LIST_ROWS;
                for (row, index) in (area.top..area.bottom).zip(first..items.len()) {
                    let color =
                        if *chosen == Some(index) { on(WHITE, GREEN) } else { on(BLACK, CYAN) };
                    let bar = Rect::new(area.left, row, WIDTH, 1);
                    draw::fill(con, bar, color, ' ');
                    draw::text(
                        con,
                        bar.left + 1,
                        row,
                        color,
                        &draw::fitted(con, &items[index], WIDTH - 2),
                    );
                    self.targets.add(bar, Target::Item(index));
                }
                if items.len() > MAX_LIST_ROWS {
                    let pages = items.len().div_ceil(MAX_LIST_ROWS);
                    let page = format!("Page {} of {pages}", first / MAX_LIST_ROWS + 1);
                    draw::text(con, area.right - page.len(), area.bottom, PAPER, &page);
                }
            }
        }
    }

    fn draw_buttons(&mut self, con: &mut Console, area: Rect, row: usize) {
        let width = |label: Label| label.width().max(6) + 4;
        let all: usize = self.buttons.iter().map(|&(label, _)| width(label) + 2).sum();
        let mut left = area.left + (area.width() + 2).saturating_sub(all) / 2;
        let pressed_by_enter = self.focus().max(self.controls.len());
        for (part, &(label, _)) in (self.controls.len()..).zip(&self.buttons) {
            let ink = match part {
                _ if part == self.focus() => WHITE,
                _ if part == pressed_by_enter => LIGHTCYAN,
                _ => BLACK,
            };
            let button = Rect::new(left, row, width(label), 1);
            draw::fill(con, button, on(ink, GREEN), ' ');
            label.draw(
                con,
                left + (button.width() - label.width()) / 2,
                row,
                on(ink, GREEN),
                YELLOW,
            );
            if part == pressed_by_enter {
                draw::text(con, left, row, on(ink, GREEN), "►");
                draw::text(con, button.right - 1, row, on(ink, GREEN), "◄");
            }
            draw::text(con, button.right, row, PAPER, "▄");
            draw::fill(con, button.moved(1, 1), PAPER, '▀');
            self.targets.add(button, Target::Part(part));
            left = button.right + 2;
        }
    }
}

fn rows_of(con: &Console, text: &str) -> Vec<String> {
    let rows = text.lines().flat_map(|line| wrap(line, WIDTH, 0, |ch| draw::cells(con, ch)));
    rows.take(MAX_TEXT_ROWS).collect()
}

impl<B: Copy> Modal for Form<B> {
    type Answer = Option<B>;

    fn draw(&mut self, con: &mut Console) {
        con.setcursortype(CursorShape::Hidden);
        self.targets = Targets::default();
        let mut places = Vec::new();
        let mut row = 2;
        for (part, control) in self.controls.iter().enumerate() {
            let height = match control {
                Control::Text(text) => rows_of(con, text).len(),
                Control::Field(..) => 2,
                Control::Check(..) => 1,
                Control::List { items, .. } => items.len().clamp(1, MAX_LIST_ROWS),
            };
            places.push(Rect::new(MARGIN, row, WIDTH, height));
            let is_in_group =
                matches!(self.controls[part..], [Control::Check(..), Control::Check(..), ..]);
            row += height + usize::from(!is_in_group);
        }
        let (columns, rows) = con.screen().size();
        let (width, height) = (WIDTH + 2 * MARGIN, row + 3);
        let spare = rows.saturating_sub(height);
        let top = if self.is_at_foot { spare.saturating_sub(1) } else { spare / 2 };
        let area = Rect::new(columns.saturating_sub(width) / 2, top, width, height);
        draw::dialog(con, area, self.title);
        for (part, place) in places.into_iter().enumerate() {
            self.draw_control(con, part, place.moved(area.left, top));
        }
        self.draw_buttons(con, area, top + row);
        let hints = [
            Hint::new(Key::ENTER, "Go on"),
            Hint::new(Key::TAB, "Next"),
            Hint::new(Key::ESC, "Back"),
        ];
        key_bar::draw(con, &mut self.targets, &hints);
    }

    fn handle(&mut self, gesture: Gesture) -> Option<Option<B>> {
        let focus = self.focus();
        if let Some(Control::Field(_, field)) = self.controls.get_mut(focus)
            && field.edit(&gesture)
        {
            self.follow_typing();
            return None;
        }
        if let Some(key) = gesture.plain_key() {
            return self.press(key);
        }
        match gesture {
            Gesture::Type(' ') => return self.activate(focus),
            Gesture::Type(ch) => return self.activate(self.with_letter(ch)?),
            Gesture::Chord(chord) if chord == Chord::plain(Key::TAB).shift() => self.move_focus(-1),
            Gesture::Chord(chord) => return self.activate(self.with_letter(chord.alt_letter()?)?),
            Gesture::Scroll { rows, .. } => self.move_in_list(rows),
            Gesture::Click { at: (column, row), count, .. } => {
                match self.targets.click(column, row) {
                    Action::Key(key) => return self.press(key),
                    Action::Click { target, .. } => match target? {
                        Target::Part(part) if self.stops().contains(&part) => {
                            return self.activate(part);
                        }
                        Target::Part(_) => {}
                        Target::Item(index) => {
                            self.choose_item(index);
                            if count == 2 {
                                return self.activate(self.controls.len());
                            }
                        }
                    },
                }
            }
            _ => {}
        }
        None
    }
}
