//! A bar of menus in the top row, and the menu that drops from it.

use super::draw::{self, PAPER, SINGLE};
use super::gesture::{Chord, Gesture, Modal};
use super::key_bar::{self, Hint};
use super::label::Label;
use super::targets::Targets;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, DARKGRAY, GREEN, LIGHTGRAY, RED, on};
use crate::{Console, CursorShape};

const CHOSEN: u8 = on(BLACK, GREEN);

pub(crate) struct Item<C> {
    pub(crate) label: Label,
    pub(crate) command: C,
    /// The menu names the first.
    pub(crate) chords: &'static [Chord],
    /// What the key bar says of it.
    pub(crate) help: &'static str,
}

pub(crate) struct Menu<C: 'static> {
    pub(crate) title: Label,
    /// A line parts each group from the next.
    pub(crate) groups: &'static [&'static [Item<C>]],
}

impl<C> Menu<C> {
    fn items(&self) -> impl Iterator<Item = &'static Item<C>> + use<C> {
        self.groups.iter().copied().flatten()
    }
}

pub(crate) struct MenuBar<C: 'static>(pub(crate) &'static [Menu<C>]);

impl<C: Copy + PartialEq> MenuBar<C> {
    pub(crate) fn items(&self) -> impl Iterator<Item = &'static Item<C>> + use<C> {
        self.0.iter().flat_map(Menu::items)
    }

    pub(crate) fn command_of(&self, chord: Chord) -> Option<C> {
        self.items().find(|item| item.chords.contains(&chord)).map(|item| item.command)
    }

    /// The menu that `gesture` opens, if any. Its items are all enabled.
    pub(crate) fn opened_by(&self, gesture: &Gesture) -> Option<OpenMenu<C>> {
        let (menu, item) = match *gesture {
            _ if gesture.plain_key() == Some(Key::F10) => (0, None),
            Gesture::Chord(chord) => (self.with_letter(chord.alt_letter()?)?, Some(0)),
            Gesture::Click { at, .. } => (self.title_at(at)?, Some(0)),
            _ => return None,
        };
        Some(OpenMenu {
            bar: Self(self.0),
            menu,
            item,
            disabled: Vec::new(),
            targets: Targets::default(),
        })
    }

    pub(crate) fn draw(&self, con: &mut Console, chosen: Option<usize>) {
        draw::fill(con, Rect::new(0, 0, con.screen().size().0, 1), PAPER, ' ');
        for (index, (menu, area)) in self.0.iter().zip(self.title_areas()).enumerate() {
            let color = if chosen == Some(index) { CHOSEN } else { PAPER };
            draw::fill(con, area, color, ' ');
            menu.title.draw(con, area.left + 1, 0, color, RED);
        }
    }

    fn with_letter(&self, ch: char) -> Option<usize> {
        self.0.iter().position(|menu| menu.title.has_letter(ch))
    }

    fn title_at(&self, (column, row): (usize, usize)) -> Option<usize> {
        self.title_areas().position(|area| draw::holds(area, column, row))
    }

    fn title_areas(&self) -> impl Iterator<Item = Rect> {
        let mut right = 1;
        self.0.iter().map(move |menu| {
            let area = Rect::new(right, 0, menu.title.width() + 2, 1);
            right = area.right;
            area
        })
    }
}

pub(crate) struct OpenMenu<C: 'static> {
    bar: MenuBar<C>,
    menu: usize,
    /// `None` while only the menu's title is lit.
    item: Option<usize>,
    pub(crate) disabled: Vec<C>,
    targets: Targets<usize>,
}

impl<C: Copy + PartialEq> OpenMenu<C> {
    fn items(&self) -> impl Iterator<Item = &'static Item<C>> + use<C> {
        self.bar.0[self.menu].items()
    }

    fn open(&mut self, menu: usize) {
        self.menu = menu;
        self.item = Some(0);
    }

    fn choose(&mut self, item: usize) -> Option<Option<C>> {
        self.item = Some(item);
        let command = self.items().nth(item)?.command;
        (!self.disabled.contains(&command)).then_some(Some(command))
    }

    fn press(&mut self, key: Key) -> Option<Option<C>> {
        let menus = self.bar.0.len();
        let items = self.items().count();
        match (key, self.item) {
            (Key::ESC | Key::F10, _) => return Some(None),
            (Key::LEFT | Key::RIGHT, item) => {
                self.menu = (self.menu + if key == Key::LEFT { menus - 1 } else { 1 }) % menus;
                self.item = item.and(Some(0));
            }
            (Key::ENTER | Key::DOWN, None) | (Key::HOME, _) => self.item = Some(0),
            (Key::END, _) => self.item = Some(items - 1),
            (Key::DOWN, Some(item)) => self.item = Some((item + 1) % items),
            (Key::UP, Some(item)) => self.item = Some((item + items - 1) % items),
            (Key::ENTER, Some(item)) => return self.choose(item),
            (key, _) => return self.bar.command_of(Chord::plain(key)).map(Some),
        }
        None
    }

    fn draw_items(&mut self, con: &mut Console, chosen: usize) {
        let shortcut =
            |item: &Item<C>| item.chords.first().map(Chord::to_string).unwrap_or_default();
        let widths = self.items().map(|item| item.label.width() + shortcut(item).len());
        let width = widths.max().unwrap_or(0) + 6;
        let groups = self.bar.0[self.menu].groups;
        let title = self.bar.title_areas().nth(self.menu).unwrap_or_default();
        let left = (title.left - 1).min(con.screen().size().0.saturating_sub(width + 2));
        let area = Rect::new(left, 1, width, self.items().count() + groups.len() + 1);
        draw::panel(con, area, PAPER, SINGLE, "");
        draw::shadow(con, area);
        let mut index = 0;
        for (lines, group) in groups.iter().enumerate() {
            if lines > 0 {
                draw::text(
                    con,
                    left,
                    1 + index + lines,
                    PAPER,
                    &format!("├{}┤", "─".repeat(width - 2)),
                );
            }
            for item in *group {
                let row = Rect::new(left + 1, 2 + index + lines, width - 2, 1);
                let (color, hot) = match (self.disabled.contains(&item.command), index == chosen) {
                    (false, false) => (PAPER, RED),
                    (false, true) => (CHOSEN, RED),
                    (true, false) => (on(DARKGRAY, LIGHTGRAY), DARKGRAY),
                    (true, true) => (on(DARKGRAY, BLACK), DARKGRAY),
                };
                draw::fill(con, row, color, ' ');
                item.label.draw(con, row.left + 1, row.top, color, hot);
                let shortcut = shortcut(item);
                draw::text(con, row.right - 1 - shortcut.len(), row.top, color, &shortcut);
                self.targets.add(row, index);
                index += 1;
            }
        }
    }
}

impl<C: Copy + PartialEq> Modal for OpenMenu<C> {
    type Answer = Option<C>;

    fn draw(&mut self, con: &mut Console) {
        con.setcursortype(CursorShape::Hidden);
        self.targets = Targets::default();
        self.bar.draw(con, Some(self.menu));
        let mut help = "Choose a menu with the arrows and Enter, or by its red letter";
        if let Some(chosen) = self.item {
            self.draw_items(con, chosen);
            help = self.items().nth(chosen).map_or(help, |item| item.help);
        }
        key_bar::draw(con, &mut self.targets, &[Hint::label("Esc", &format!("Back │ {help}"))]);
    }

    fn handle(&mut self, gesture: Gesture) -> Option<Option<C>> {
        if let Some(key) = gesture.plain_key() {
            return self.press(key);
        }
        if let Some(other) = self.bar.opened_by(&gesture) {
            self.open(other.menu);
            return None;
        }
        match gesture {
            Gesture::Type(ch) if self.item.is_none() => self.open(self.bar.with_letter(ch)?),
            Gesture::Type(ch) => {
                return self.choose(self.items().position(|item| item.label.has_letter(ch))?);
            }
            Gesture::Chord(chord) => return self.bar.command_of(chord).map(Some),
            Gesture::Click { at, .. } => {
                return self.targets.target_at(at).map_or(Some(None), |item| self.choose(item));
            }
            Gesture::Drag(at) => self.item = self.targets.target_at(at).or(self.item),
            _ => {}
        }
        None
    }
}
