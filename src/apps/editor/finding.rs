//! The Search menu's dialogs.

use super::Editor;
use super::text::{Position, Query, Selection};
use crate::tui::form::Form;
use crate::{Console, Stop};

/// What was last asked for.
#[derive(Default)]
pub(super) struct Search {
    pub(super) query: Query,
    replacement: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Replacing {
    One,
    Skip,
    All,
}

impl Editor {
    /// The selection if it is within a line, or else the word at the cursor.
    pub(super) fn text_at_cursor(&self) -> String {
        let buffer = &self.document().area.buffer;
        let range = buffer.selection().range();
        let is_usable = !range.is_empty() && range.start.line == range.end.line;
        buffer.text_in(if is_usable { range } else { buffer.word_at(buffer.cursor()) })
    }

    pub(super) fn ask_to_find(&mut self, con: &mut Console) -> Result<(), Stop> {
        let form = self.with_options(self.search_form("Find Text"));
        let mut form = form.button("&OK", ()).way_out("Cancel");
        if self.ask(con, &mut form)?.is_some() {
            self.search.query = query_in(&form);
            self.find_next();
        }
        Ok(())
    }

    /// Goes on from the top of the text when it comes to the end.
    pub(super) fn find_next(&mut self) {
        let buffer = &self.document().area.buffer;
        let below = buffer.find(&self.search.query, buffer.selection().range().end);
        let Some(found) =
            below.clone().or_else(|| buffer.find(&self.search.query, Position::default()))
        else {
            return self.notify(format!("\"{}\" was not found.", self.search.query.text));
        };
        self.area().select(Selection::of(found));
        let wrapped = if below.is_none() { "Found from the top. " } else { "" };
        self.notify(format!("{wrapped}Ctrl+L finds the next."));
    }

    pub(super) fn ask_to_replace(&mut self, con: &mut Console) -> Result<(), Stop> {
        let form = self.search_form("Replace Text").field("&New text", &self.search.replacement);
        let form = self.with_options(form).button("&OK", Replacing::One);
        let mut form = form.button("Change &all", Replacing::All).way_out("Cancel");
        let Some(mut answer) = self.ask(con, &mut form)? else { return Ok(()) };
        let query = query_in(&form);
        let new = form.typed(1).to_owned();
        self.search = Search { query: query.clone(), replacement: new.clone() };
        let mut from = Position::default();
        let mut count = 0;
        while answer != Replacing::All
            && let Some(found) = self.document().area.buffer.find(&query, from)
        {
            self.area().select(Selection::of(found.clone()));
            let question = Form::new("Replace this one?").button("&Yes", Replacing::One);
            let question = question.button("&No", Replacing::Skip).button("&All", Replacing::All);
            let version = self.document().area.buffer.version();
            match self.ask(con, &mut question.way_out("&Stop").at_foot())? {
                // The file may have been read again meanwhile.
                Some(given) if self.document().area.buffer.version() == version => answer = given,
                _ => break,
            }
            if answer == Replacing::One {
                self.edit(|area| area.insert(&new));
                count += 1;
            }
            let cursor = self.document().area.buffer.cursor();
            from = if answer == Replacing::All { found.start } else { cursor };
        }
        if answer == Replacing::All {
            self.edit(|area| count += area.buffer.replace_matches(&query, from, &new));
        }
        self.notify(format!("Replaced {count}."));
        Ok(())
    }

    pub(super) fn ask_for_line(&mut self, con: &mut Console) -> Result<(), Stop> {
        let form = Form::new("Go to Line Number").field("&Line number", "");
        let mut form = form.button("&OK", ()).way_out("Cancel");
        if self.ask(con, &mut form)?.is_some() {
            match form.typed(0).trim().parse::<usize>() {
                Ok(number) => self.area().go_to_line(number.saturating_sub(1)),
                Err(_) => self.notify(format!("\"{}\" is not a line number.", form.typed(0))),
            }
        }
        Ok(())
    }

    fn search_form<B: Copy>(&self, title: &'static str) -> Form<B> {
        let at_cursor = self.text_at_cursor();
        let offer = if at_cursor.is_empty() { &self.search.query.text } else { &at_cursor };
        Form::new(title).field("&Text to find", offer)
    }

    fn with_options<B: Copy>(&self, form: Form<B>) -> Form<B> {
        let query = &self.search.query;
        form.check("&Case sensitive", query.is_case_sensitive)
            .check("&Whole words only", query.wants_whole_words)
    }
}

fn query_in<B: Copy>(form: &Form<B>) -> Query {
    Query {
        text: form.typed(0).to_owned(),
        is_case_sensitive: form.is_checked(0),
        wants_whole_words: form.is_checked(1),
    }
}
