//! A C program's errors and warnings in the manner of Turbo C: the source in a blue window, with the
//! line lit, above a list of the messages.

use turbosnake_cc::{Diagnostic, Place, Severity};

use super::draw::{self, DOUBLE, SINGLE};
use super::highlight::{C_KEYWORDS, highlight};
use super::key_bar::{self, Hint};
use super::pane;
use super::source_view::{Listing, Marks, SourceView};
use super::styled_text::{Style, Text};
use super::targets::{Action, Targets};
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, BLUE, CYAN, GREEN, WHITE, on};
use crate::dos::screen::wrap::wrap;
use crate::{Console, CursorShape, Stop};

const LIST_HEIGHT: usize = 11;

/// A source that messages may point into.
pub(crate) struct File<'a> {
    /// As a [`Place`] gives it.
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
}

/// Lets the user browse `messages`, and returns the first key that has no meaning here. `hints` are
/// added to the key bar.
pub(crate) fn show(
    con: &mut Console,
    messages: &[&Diagnostic],
    files: &[File<'_>],
    hints: &[Hint],
) -> Result<Key, Stop> {
    con.setcursortype(CursorShape::Hidden);
    let (columns, rows) = con.screen().size();
    let source_area = Rect::new(0, 0, columns, rows - LIST_HEIGHT - 1);
    let list_area = Rect::new(0, source_area.bottom, columns, LIST_HEIGHT);
    let mut hints = hints.to_vec();
    if messages.len() > 1 {
        hints.insert(0, Hint::arrows("↑↓", "Message"));
    }
    let first_error = messages.iter().position(|message| message.severity == Severity::Error);
    let mut chosen = first_error.unwrap_or(0);
    loop {
        let mut targets = Targets::default();
        let place = messages.get(chosen).and_then(|message| message.place.as_ref());
        draw_source(con, source_area, place, files);
        let title = format!("Message {} of {}", chosen + 1, messages.len());
        draw::panel(con, list_area, on(WHITE, CYAN), DOUBLE, &title);
        for (area, index) in draw_list(con, pane::inside(list_area), messages, chosen) {
            targets.add(area, index);
        }
        key_bar::draw(con, &mut targets, &hints);
        match targets.read(con)? {
            Action::Key(Key::UP) => chosen = chosen.saturating_sub(1),
            Action::Key(Key::DOWN) => chosen = (chosen + 1).min(messages.len().saturating_sub(1)),
            Action::Key(key) => return Ok(key),
            Action::Click { target, .. } => chosen = target.unwrap_or(chosen),
        }
    }
}

fn draw_source(con: &mut Console, area: Rect, place: Option<&Place>, files: &[File<'_>]) {
    let file = match place {
        Some(place) => files.iter().find(|file| file.name == place.file),
        None => files.first(),
    };
    let Some(file) = file else {
        return draw::panel(con, area, on(WHITE, BLUE), SINGLE, "");
    };
    let view = pane::draw(con, area, on(WHITE, BLUE), SINGLE, without_folders(file.name));
    let lines = highlight(file.text.strip_suffix('\n').unwrap_or(file.text), C_KEYWORDS);
    let lit = place.map(|place| place.line);
    let listing = Listing {
        lines: &lines,
        focus: lit.unwrap_or(1),
        restyled: place.and_then(|place| with_place_marked(&lines, place)),
        marks: &|number| Marks { is_lit: Some(number) == lit, ..Marks::default() },
    };
    SourceView::default().draw(con, view, &listing);
}

/// The number and the text of the line that `place` is in, with the place itself as an alert.
fn with_place_marked(lines: &[Text], place: &Place) -> Option<(usize, Text)> {
    let mut line = lines.get(place.line.checked_sub(1)?)?.clone();
    for (_, style) in
        line.0.iter_mut().skip(place.column.saturating_sub(1)).take(place.width.max(1))
    {
        *style = Style::Alert;
    }
    Some((place.line, line))
}

/// A row of the list.
struct Row {
    message: usize,
    color: u8,
    text: String,
}

/// Fills `view` with the messages around the chosen one, which has its notes too. Returns each row's
/// area with the index of its message.
pub(crate) fn draw_list(
    con: &mut Console,
    view: Rect,
    messages: &[&Diagnostic],
    chosen: usize,
) -> Vec<(Rect, usize)> {
    let width = view.width() - 2;
    let mut rows = Vec::new();
    let mut add_rows = |message, color, text: String, hang| {
        let lines = wrap(&text.replace(['\n', '\t'], " "), width, hang, |ch| draw::cells(con, ch));
        rows.extend(lines.into_iter().map(|text| Row { message, color, text }));
    };
    for (index, message) in messages.iter().enumerate() {
        let word = if message.severity == Severity::Error { "Error" } else { "Warning" };
        let heading = format!("{word}{}: {}", whereabouts(message.place.as_ref()), message.message);
        if index != chosen {
            add_rows(index, on(BLACK, CYAN), heading, 2);
            continue;
        }
        add_rows(index, on(WHITE, GREEN), heading, 2);
        for note in &message.notes {
            let text = format!("  {}{}", note.message, whereabouts(note.place.as_ref()));
            add_rows(index, on(BLUE, CYAN), text, 4);
        }
    }
    let start = rows.partition_point(|row| row.message < chosen);
    let end = rows.partition_point(|row| row.message <= chosen);
    let first = end.saturating_sub(view.height()).min(start);
    let mut areas = Vec::new();
    for (y, row) in (view.top..view.bottom).zip(&rows[first..]) {
        let area = Rect::new(view.left, y, view.width(), 1);
        draw::fill(con, area, row.color, ' ');
        let text = draw::fitted(con, &row.text, width);
        draw::text(con, view.left + 1, y, row.color, &text);
        areas.push((area, row.message));
    }
    areas
}

fn whereabouts(place: Option<&Place>) -> String {
    match place {
        Some(place) => format!(" {}:{}", without_folders(&place.file), place.line),
        None => String::new(),
    }
}

fn without_folders(name: &str) -> &str {
    name.rsplit(std::path::is_separator).next().unwrap_or_default()
}
