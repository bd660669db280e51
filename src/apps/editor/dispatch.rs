//! Carrying out a command.

use super::commands::Command;
use super::document::Role;
use super::running::Start;
use super::text::{Position, Selection, TextArea};
use super::{Editor, Focus, Request};
use crate::{Console, Stop};

impl Editor {
    /// Whether a menu offers it. Its key works all the same, and says what is missing.
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let document = self.document();
        match command {
            _ if command.changes_text() && document.role == Role::Output => false,
            Command::Undo => document.area.buffer.can_undo(),
            Command::Redo => document.area.buffer.can_redo(),
            Command::Fix => self.fixable_message().is_some(),
            Command::PreviousMessage | Command::NextMessage => !self.messages.shown().is_empty(),
            Command::RemoveWatches => !self.watches.is_empty(),
            Command::RemoveBreakpoints => self.has_breakpoints(),
            Command::CloseProject => !self.project.is_empty(),
            Command::AddToProject => document.is_source() && self.place_in_project().is_none(),
            Command::RemoveFromProject => self.place_in_project().is_some(),
            Command::Output | Command::UserScreen => self.last_run.is_some(),
            _ => true,
        }
    }

    pub(super) fn carry_out(
        &mut self,
        con: &mut Console,
        command: Command,
    ) -> Result<Option<Request>, Stop> {
        self.note_change(con.elapsed_ms());
        match command {
            Command::New => self.new_file(),
            Command::Open => self.ask_to_open(con)?,
            Command::Save => _ = self.save(con)?,
            Command::SaveAs => _ = self.save_as(con)?,
            Command::SaveAll => self.save_all(con)?,
            Command::LabRecord => return self.write_lab_record(con),
            Command::Quit => return self.quit(con),
            Command::Undo => self.edit(TextArea::undo),
            Command::Redo if !self.is_enabled(command) => {
                self.notify("There is nothing to redo. To delete a line, press Ctrl+X.");
            }
            Command::Redo => self.edit(TextArea::redo),
            Command::Cut => {
                let range = self.copy();
                self.edit(|area| area.replace_each(vec![(range, String::new())]));
            }
            Command::Copy => _ = self.copy(),
            Command::Paste => {
                let text = self.clipboard.text();
                self.edit(|area| area.insert(&text));
            }
            Command::SelectAll => {
                let area = self.area();
                area.select(Selection::of(Position::default()..area.buffer.end()));
            }
            Command::Indent => self.edit(TextArea::indent),
            Command::Unindent => self.edit(TextArea::unindent),
            Command::Fix => self.apply_fix(),
            Command::Find => self.ask_to_find(con)?,
            Command::Replace => self.ask_to_replace(con)?,
            Command::SearchAgain if self.search.query.text.is_empty() => self.ask_to_find(con)?,
            Command::SearchAgain => self.find_next(),
            Command::GoToLine => self.ask_for_line(con)?,
            Command::PreviousMessage => self.step_to_message(-1),
            Command::NextMessage => self.step_to_message(1),
            Command::Run => return self.run(con),
            Command::GoToCursor => return self.debug(con, Start::Cursor),
            Command::TraceInto | Command::StepOver => {
                return self.debug(con, Start::FirstStatement);
            }
            Command::Arguments => self.ask_for_arguments(con)?,
            Command::Compile => self.compile(con)?,
            Command::Evaluate => return self.evaluate(con),
            Command::AddWatch => _ = self.ask_for_watch(con, "Add Watch")?,
            Command::RemoveWatches => self.watches.clear(),
            Command::ToggleBreakpoint => {
                let line = self.area().buffer.cursor().line;
                self.document_mut().toggle_breakpoint(line);
            }
            Command::RemoveBreakpoints => {
                for document in &mut self.documents {
                    document.breakpoints.clear();
                }
            }
            Command::AddToProject => self.project.push(self.document().path.clone()),
            Command::RemoveFromProject => {
                if let Some(index) = self.place_in_project() {
                    self.project.remove(index);
                }
            }
            Command::CloseProject => self.project.clear(),
            Command::Model => self.ask_for_model(con)?,
            Command::TabSize => self.ask_for_tab_size(con)?,
            Command::Zoom => {
                self.is_zoomed = !self.is_zoomed;
                self.focus = Focus::Text;
            }
            Command::NextFile if self.focus == Focus::Messages => self.focus = Focus::Text,
            Command::NextFile => self.activate((self.active + 1) % self.documents.len()),
            Command::Close => self.close(con)?,
            Command::Messages => self.show_messages(),
            Command::Output => self.show_output(),
            Command::UserScreen => self.show_user_screen(con)?,
            Command::ListFiles => self.ask_for_file(con)?,
            Command::Contents => return self.show_contents(con),
            Command::Index => return self.show_library(con, None),
            Command::Topic => return self.show_topic(con),
        }
        Ok(None)
    }

    /// Copies the selection or the cursor's line, and returns which.
    fn copy(&mut self) -> std::ops::Range<Position> {
        let area = &self.documents[self.active].area;
        let range = area.selection_or_line();
        if !range.is_empty() {
            self.clipboard.set_text(area.buffer.text_in(range.clone()));
        }
        range
    }
}
