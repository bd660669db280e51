//! What keys and the mouse mean in the text and in the Message window.

use super::commands::{Command, MENUS};
use super::document::Role;
use super::text::{Motion, Reach, Selection, TextArea};
use super::view::Part;
use super::{Editor, Focus, Request, Scrolling};
use crate::dos::console::{Key, Modifiers};
use crate::tui::gesture::{CellAt, Chord, Gesture, letter};
use crate::tui::targets::Action;
use crate::{Console, Stop};

/// The first of two keys, as Turbo C has them.
#[derive(Clone, Copy)]
pub(super) enum Prefix {
    /// Ctrl+K
    Block,
    /// Ctrl+Q
    Quick,
}

/// Where the mouse's button went down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pressed {
    Text,
    ScrollBar,
}

impl Editor {
    pub(super) fn handle(
        &mut self,
        con: &mut Console,
        gesture: Gesture,
    ) -> Result<Option<Request>, Stop> {
        self.notice = None;
        let index = self.active;
        let version = self.document().area.buffer.version();
        let command = match MENUS.opened_by(&gesture) {
            Some(mut menu) => {
                let commands = MENUS.items().map(|item| item.command);
                menu.disabled = commands.filter(|&command| !self.is_enabled(command)).collect();
                self.ask(con, &mut menu)?
            }
            None => self.interpret(gesture),
        };
        let buffer = &self.document().area.buffer;
        let line = buffer.cursor().line;
        if self.active == index && buffer.version() != version {
            self.line_in_hand = Some(line);
        } else if self.line_in_hand.is_some_and(|in_hand| in_hand != line) {
            self.line_in_hand = None;
            self.checker.note_change(con.elapsed_ms());
        }
        if self.active != index {
            self.note_change(con.elapsed_ms());
        }
        command.map_or(Ok(None), |command| self.carry_out(con, command))
    }

    /// Does what needs no dialog, or returns the command that `gesture` stands for.
    fn interpret(&mut self, gesture: Gesture) -> Option<Command> {
        match (self.prefix.take(), gesture) {
            (_, Gesture::Click { at, count, held }) => return self.click(at, count, held),
            (_, Gesture::Drag(at)) => self.drag(at),
            (_, Gesture::Scroll { at, rows }) => self.scroll(at, rows),
            (Some(prefix), Gesture::Type(ch)) => return self.after_prefix(prefix, ch),
            (Some(prefix), Gesture::Chord(chord)) => {
                return self.after_prefix(prefix, chord.key.char()?);
            }
            (_, Gesture::Type(' ')) if self.focus == Focus::Messages => self.track_message(0),
            (_, Gesture::Type(ch)) => self.edit(|area| area.type_character(ch)),
            (_, Gesture::Paste(text)) => self.edit(|area| area.insert(&text)),
            (_, Gesture::Chord(chord)) => {
                return MENUS.command_of(chord).or_else(|| self.press(chord));
            }
            (_, Gesture::Resize(_)) => {}
        }
        None
    }

    /// Changes the active text, unless it is a run's output.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut TextArea)) {
        if self.document().role == Role::Output {
            return self.notify("The output cannot be changed. Esc goes back to the program.");
        }
        change(self.area());
    }

    /// The active text, for a change or a move that the user is to see.
    pub(super) fn area(&mut self) -> &mut TextArea {
        self.focus = Focus::Text;
        self.scrolling = Scrolling::ToCursor;
        &mut self.document_mut().area
    }

    fn press(&mut self, chord: Chord) -> Option<Command> {
        let Modifiers { shift, ctrl, alt } = chord.held;
        if alt {
            let number = chord.alt_letter()?.to_digit(10)? as usize;
            self.activate(number.checked_sub(1).filter(|&index| index < self.documents.len())?);
            return None;
        }
        if self.focus == Focus::Messages && self.press_in_messages(chord.key) {
            return None;
        }
        let reach = if shift { Reach::Select } else { Reach::Move };
        let left = if ctrl { Motion::WordLeft } else { Motion::Left };
        let right = if ctrl { Motion::WordRight } else { Motion::Right };
        let page = self.text_area().height() as isize - 1;
        match chord.key {
            Key::LEFT => self.area().move_cursor(left, reach),
            Key::RIGHT => self.area().move_cursor(right, reach),
            Key::UP if ctrl => self.scroll_text(-1),
            Key::DOWN if ctrl => self.scroll_text(1),
            Key::UP => self.area().move_cursor(Motion::Lines(-1), reach),
            Key::DOWN => self.area().move_cursor(Motion::Lines(1), reach),
            Key::HOME | Key::PAGE_UP if ctrl => self.area().move_cursor(Motion::TextStart, reach),
            Key::END | Key::PAGE_DOWN if ctrl => self.area().move_cursor(Motion::TextEnd, reach),
            Key::HOME => self.area().move_cursor(Motion::LineStart, reach),
            Key::END => self.area().move_cursor(Motion::LineEnd, reach),
            Key::PAGE_UP => self.turn_page(-page, reach),
            Key::PAGE_DOWN => self.turn_page(page, reach),
            Key::BACKSPACE => self.edit(|area| area.delete(left)),
            Key::DELETE => self.edit(|area| area.delete(right)),
            Key::ENTER => self.edit(TextArea::break_line),
            Key::TAB => self.edit(TextArea::tab),
            Key::INSERT => self.area().is_overwriting ^= true,
            Key::ESC if self.document().role == Role::Output => return Some(Command::Close),
            Key::ESC => self.deselect(),
            Key::F2 if ctrl => self.notify("Each run starts afresh, so there is nothing to reset."),
            key if key == letter('k') => self.prefix = Some(Prefix::Block),
            key if key == letter('q') => self.prefix = Some(Prefix::Quick),
            _ => {}
        }
        None
    }

    /// Returns whether the key has a meaning there.
    fn press_in_messages(&mut self, key: Key) -> bool {
        match key {
            Key::UP => self.track_message(-1),
            Key::DOWN => self.track_message(1),
            Key::ENTER | Key::ESC | Key::TAB => self.focus = Focus::Text,
            _ => return false,
        }
        true
    }

    fn after_prefix(&mut self, prefix: Prefix, ch: char) -> Option<Command> {
        let cursor = self.document().area.buffer.cursor();
        let block = self.document().area.block();
        match (prefix, Key::typing(ch).physical()?) {
            (Prefix::Block, 'b') => self.block_start = Some(cursor),
            (Prefix::Block, 'k') => {
                let start = self.block_start?;
                let anchor = self.document().area.buffer.nearest(start);
                self.area().select(Selection { anchor, cursor });
            }
            (Prefix::Block, 'c') => {
                let text = self.document().area.buffer.text_in(block?);
                self.deselect();
                self.edit(|area| area.insert(&text));
            }
            (Prefix::Block, 'v') => self.edit(TextArea::move_block),
            (Prefix::Block, 'y') => {
                let block = block?;
                self.edit(|area| area.replace_each(vec![(block, String::new())]));
            }
            (Prefix::Block, 'h') => self.deselect(),
            (Prefix::Block, 'i') => return Some(Command::Indent),
            (Prefix::Block, 'u') => return Some(Command::Unindent),
            (Prefix::Block, 's') => return Some(Command::Save),
            (Prefix::Quick, 'f') => return Some(Command::Find),
            (Prefix::Quick, 'a') => return Some(Command::Replace),
            (Prefix::Quick, 'y') => self.edit(|area| area.delete(Motion::LineEnd)),
            _ => {}
        }
        None
    }

    fn deselect(&mut self) {
        let area = self.area();
        area.go_to(area.buffer.cursor(), Reach::Move);
    }

    fn turn_page(&mut self, lines: isize, reach: Reach) {
        self.scroll_text(lines);
        self.area().move_cursor(Motion::Lines(lines), reach);
    }

    fn scroll(&mut self, (_, row): CellAt, rows: isize) {
        if self.message_window().is_some_and(|window| row >= window.top) {
            self.messages.choose(self.messages.chosen().saturating_add_signed(rows.signum()));
        } else {
            self.scroll_text(rows);
        }
    }

    fn scroll_text(&mut self, lines: isize) {
        let last_top = self.last_top();
        let top = &mut self.document_mut().top;
        *top = top.saturating_add_signed(lines).min(last_top.max(*top));
        self.scrolling = Scrolling::Free;
    }

    fn click(&mut self, at: CellAt, count: usize, held: Modifiers) -> Option<Command> {
        self.pressed = None;
        let part = match self.targets.click(at.0, at.1) {
            Action::Key(key) => {
                self.gestures.put_back(Gesture::of_key(key, Modifiers::default()));
                return None;
            }
            Action::Click { target, .. } => target?,
        };
        let position = self.position_at(at);
        match part {
            Part::Command(command) => return Some(command),
            Part::Document(index) => self.activate(index),
            Part::Margin => self.document_mut().toggle_breakpoint(position.line),
            Part::ScrollBy(lines) => self.scroll_text(lines),
            Part::ScrollBar => {
                self.pressed = Some(Pressed::ScrollBar);
                self.drag(at);
            }
            Part::Message(index) => {
                self.messages.choose(index);
                self.go_to_message();
            }
            Part::Text => {
                self.pressed = Some(Pressed::Text);
                let area = self.area();
                match count {
                    1 => area.go_to(position, if held.shift { Reach::Select } else { Reach::Move }),
                    2 => area.select(Selection::of(area.buffer.word_at(position))),
                    _ => area.select(Selection::of(area.buffer.whole_line(position.line))),
                }
            }
        }
        None
    }

    fn drag(&mut self, at: CellAt) {
        match self.pressed {
            Some(Pressed::Text) => {
                let position = self.position_at(at);
                self.area().go_to(position, Reach::Select);
            }
            Some(Pressed::ScrollBar) => {
                self.document_mut().top = self.top_for_scroll_bar(at.1);
                self.scrolling = Scrolling::Free;
            }
            None => {}
        }
    }

    /// Where the mouse is, if a selection is being dragged above or below the text.
    pub(super) fn dragged_past_edge(&self) -> Option<CellAt> {
        let area = self.text_area();
        let at = self.gestures.dragged_to().filter(|_| self.pressed == Some(Pressed::Text))?;
        (!(area.top..area.bottom).contains(&at.1)).then_some(at)
    }

    pub(super) fn keep_dragging(&mut self) {
        match self.dragged_past_edge() {
            Some(at) => self.drag(at),
            None if self.gestures.dragged_to().is_none() && self.gestures.is_empty() => {
                self.pressed = None
            }
            None => {}
        }
    }
}
