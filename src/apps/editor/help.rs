//! The Help window: how to use the editor, and the functions of the library.

use std::sync::Arc;

use super::running::Program;
use super::text::Position;
use super::{Editor, Request};
use crate::apps::reference::{self, Topic};
use crate::disk::RamDisk;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, BLUE, CYAN, WHITE, YELLOW, on};
use crate::order::Order;
use crate::tui::draw::{self, DOUBLE};
use crate::tui::form::Form;
use crate::tui::gesture::{Chord, Gesture, Modal};
use crate::tui::key_bar::{self, Hint};
use crate::tui::pane::{self, More};
use crate::tui::styled_text::{self, Style, Text};
use crate::tui::targets::{Action, Targets};
use crate::turbo_c::sources::Sources;
use crate::{Console, CursorShape, Stop};

const WIDTH: usize = 74;

/// What is between backquotes stands out.
const CONTENTS: &str = "\
Type a program, and press `Ctrl+F9` to run it. It need not be saved first. Mistakes are listed as you type.

`Files`    `F2` save   `F3` open   `Ctrl+N` new   `F6` next   `Alt+F3` close
`Text`     `Shift` and an arrow selects, as the mouse does
         `Ctrl+X` cut   `Ctrl+C` copy   `Ctrl+V` paste   `Ctrl+A` all
         `Ctrl+Z` undo   `Ctrl+Y` redo   `Tab`, `Shift+Tab` indent
`Search`   `Ctrl+F` find   `Ctrl+L` again   `Ctrl+R` replace   `Ctrl+G` line
`Errors`   `Alt+F9` compile   `Alt+F8` next   `Ctrl+E` apply the fix
`Run`      `Ctrl+F9` run   `Ctrl+C` stop   `Alt+F5` see its screen again
`Debug`    `F8` step   `F4` run to the cursor   `Esc` come back
         `Ctrl+F8` breakpoint   `Ctrl+F7` watch an expression
`Library`  `Ctrl+F1` the function at the cursor   `Shift+F1` a list
`Hand in`  `Alt+F`, then `R`, writes the source and its run as a page

`F10`, or `Alt` and a red letter, opens a menu. `Alt+X` leaves.";

#[derive(Clone, Copy)]
enum Wish {
    Close,
    Index,
    RunExample,
    EditExample,
}

struct Page {
    title: String,
    lines: Vec<Text>,
    /// The keys that do more than scroll.
    keys: &'static [(Key, &'static str, Wish)],
    top: usize,
    height: usize,
    targets: Targets,
}

fn prose(line: &str) -> Text {
    let mut text = Text::default();
    for (piece, style) in line.split('`').zip([Style::Plain, Style::Keyword].into_iter().cycle()) {
        text.push(style, piece);
    }
    text
}

fn code(text: &str) -> impl Iterator<Item = Text> {
    text.lines().map(|line| Text::new(Style::Literal, &format!("  {line}")))
}

impl Page {
    fn new(title: String, lines: Vec<Text>, keys: &'static [(Key, &'static str, Wish)]) -> Self {
        Self { title, lines, keys, top: 0, height: 0, targets: Targets::default() }
    }

    fn of_topic(topic: &Topic) -> Self {
        let mut lines = vec![prose(&format!("`#include <{}>`", topic.header))];
        lines.extend(topic.prototypes.lines().map(|line| Text::new(Style::Keyword, line)));
        lines.extend(["", &topic.text, "", "Example:"].map(prose));
        lines.extend(code(&topic.program()));
        let keys = &[
            (Key::ENTER, "Run the example", Wish::RunExample),
            (Key::F3, "Open it as a new file", Wish::EditExample),
            (Key::F1, "Index", Wish::Index),
            (Key::ESC, "Close", Wish::Close),
        ];
        Self::new(topic.names.join(", "), lines, keys)
    }

    fn press(&mut self, key: Key) -> Option<Wish> {
        self.top = match key {
            Key::UP => self.top.saturating_sub(1),
            Key::DOWN => self.top + 1,
            Key::PAGE_UP => self.top.saturating_sub(self.height),
            Key::PAGE_DOWN => self.top + self.height,
            _ => return self.keys.iter().find(|&&(own, ..)| own == key).map(|&(.., wish)| wish),
        };
        None
    }
}

impl Modal for Page {
    type Answer = Wish;

    fn draw(&mut self, con: &mut Console) {
        con.setcursortype(CursorShape::Hidden);
        let wrap = |line: &Text| line.wrap(WIDTH - 4, line.indent(), |_| 1);
        let rows = Vec::from_iter(self.lines.iter().flat_map(wrap));
        let size = con.screen().size();
        self.height = rows.len().min(size.1 - 6);
        self.top = self.top.min(rows.len() - self.height);
        let area = Rect::centred((WIDTH, self.height + 2), size);
        let view = pane::draw(con, area, on(WHITE, CYAN), DOUBLE, &self.title);
        draw::shadow(con, area);
        let color = |style| match style {
            Style::Keyword => on(YELLOW, CYAN),
            Style::Literal => on(BLUE, CYAN),
            _ => on(BLACK, CYAN),
        };
        for (row, text) in rows[self.top..].iter().enumerate() {
            styled_text::write(con, Rect { left: view.left + 1, ..view }, row, text, color);
        }
        pane::scroll_hints(con, area, on(WHITE, CYAN), More::of(self.top, self.height, rows.len()));
        self.targets = Targets::default();
        self.targets.add_key(con.screen().area(), Key::ESC);
        self.targets.add(area, ());
        let hints =
            Vec::from_iter(self.keys.iter().map(|&(key, action, _)| Hint::new(key, action)));
        key_bar::draw(con, &mut self.targets, &hints);
    }

    fn handle(&mut self, gesture: Gesture) -> Option<Wish> {
        match gesture {
            Gesture::Chord(chord) if chord == Chord::plain(Key::F9).ctrl() => {
                self.press(Key::ENTER)
            }
            Gesture::Chord(chord) => self.press(chord.key),
            Gesture::Scroll { rows, .. } => {
                self.top = self.top.saturating_add_signed(rows);
                None
            }
            Gesture::Click { at, .. } => match self.targets.click(at.0, at.1) {
                Action::Key(key) => self.press(key),
                Action::Click { .. } => None,
            },
            _ => None,
        }
    }
}

impl Editor {
    pub(super) fn show_contents(&mut self, con: &mut Console) -> Result<Option<Request>, Stop> {
        let keys =
            &[(Key::F1, "Functions of the library", Wish::Index), (Key::ESC, "Close", Wish::Close)];
        match self
            .ask(con, &mut Page::new("Help".into(), CONTENTS.lines().map(prose).collect(), keys))?
        {
            Wish::Index => self.show_library(con, None),
            _ => Ok(None),
        }
    }

    /// The word at the cursor or, within a call, its function.
    pub(super) fn show_topic(&mut self, con: &mut Console) -> Result<Option<Request>, Stop> {
        let buffer = &self.document().area.buffer;
        let cursor = buffer.cursor();
        let before = &buffer.line(cursor.line)[..cursor.byte];
        let calls = before.rmatch_indices('(').map(|(at, _)| before[..at].trim_end().len());
        let mut words = [cursor.byte]
            .into_iter()
            .chain(calls)
            .map(|byte| buffer.text_in(buffer.word_at(Position::new(cursor.line, byte))));
        let topic = words.find_map(|word| reference::look_up(&word));
        self.show_library(con, topic)
    }

    /// With no `topic`, it starts at the index.
    pub(super) fn show_library(
        &mut self,
        con: &mut Console,
        mut topic: Option<&'static Topic>,
    ) -> Result<Option<Request>, Stop> {
        loop {
            if topic.is_none() {
                topic = self.ask_for_topic(con)?;
            }
            let Some(topic) = topic.take() else { return Ok(None) };
            let name = if topic.is_cplusplus { "EXAMPLE.CPP" } else { "EXAMPLE.C" };
            match self.ask(con, &mut Page::of_topic(topic))? {
                Wish::Index => continue,
                Wish::Close => {}
                Wish::EditExample => {
                    self.open_text(name, &topic.program());
                    self.note_change(con.elapsed_ms());
                }
                Wish::RunExample => {
                    return Ok(Some(Request::Run(Box::new(Program {
                        sources: Sources::embedded(name, &topic.program()),
                        model: None,
                        arguments: Vec::new(),
                        folder: None,
                        // The files that it writes are not left among the user's.
                        files: Arc::new(RamDisk::default()),
                    }))));
                }
            }
            return Ok(None);
        }
    }

    fn ask_for_topic(&mut self, con: &mut Console) -> Result<Option<&'static Topic>, Stop> {
        let names = |topic: &'static Topic| topic.names.iter().map(move |&name| (name, topic));
        let mut entries = Vec::from_iter(reference::topics().iter().flat_map(names));
        entries.order_by(|(name, _)| name.to_lowercase());
        let item = |(name, topic): &(&str, &Topic)| {
            format!("{name:16} {:11} {}", topic.header, topic.group)
        };
        let form = Form::new("Functions of the Library").field("&Name", "");
        let mut form = form
            .list(entries.iter().map(item).collect(), Some(0))
            .button("&OK", ())
            .way_out("Cancel");
        while self.ask(con, &mut form)?.is_some() {
            if let Some(index) = form.chosen() {
                return Ok(Some(entries[index].1));
            }
        }
        Ok(None)
    }
}
