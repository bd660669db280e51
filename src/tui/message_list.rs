//! A C program's errors and warnings, as text and in the manner of Turbo C: the source in a blue
//! window, with the line lit, above a list of the messages.

use turbosnake_cc::{Diagnostic, Place, Severity};

use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, BLUE, CYAN, GREEN, LIGHTCYAN, RED, WHITE, YELLOW, on};
use crate::dos::screen::wrap::wrap;
use crate::tui::widgets::{self, DOUBLE, SINGLE};
use crate::turbo_c::run::Sources;
use crate::{Console, CursorShape, Stop};

const SOURCE: Rect = Rect::new(0, 0, 80, 13);
const LIST: Rect = Rect::new(0, 13, 80, 11);
const TEXT_WIDTH: usize = 76;
const TAB_WIDTH: usize = 4;

/// For standard error.
pub(super) fn text(messages: &[&Diagnostic]) -> String {
    messages.iter().map(|message| format!("{message}\n")).collect()
}

/// Lets the user browse `messages`, and returns the first key that has no meaning here. `keys` are
/// added to the key bar.
pub(super) fn show(
    con: &mut Console,
    messages: &[&Diagnostic],
    sources: &Sources,
    keys: &[(&str, &str)],
) -> Result<Key, Stop> {
    con.setcursortype(CursorShape::Hidden);
    let last = messages.len().saturating_sub(1);
    let mut chosen = messages.iter().position(|it| it.severity == Severity::Error).unwrap_or(0);
    let choosing = (last > 0).then_some(("↑↓", "Message"));
    let bar = Vec::from_iter(choosing.into_iter().chain(keys.iter().copied()));
    loop {
        draw_source(con, messages.get(chosen).and_then(|it| it.place.as_ref()), sources);
        draw_list(con, messages, chosen);
        widgets::key_bar(con, &bar);
        chosen = match con.read_key()? {
            Key::UP => chosen.saturating_sub(1),
            Key::DOWN => last.min(chosen + 1),
            key => return Ok(key),
        };
    }
}

fn draw_source(con: &mut Console, place: Option<&Place>, sources: &Sources) {
    let file = match place {
        Some(place) => sources.index_of(&place.file).map(|index| &sources.files()[index]),
        None => sources.files().first(),
    };
    let name = file.and_then(|file| file.path.file_name()).unwrap_or_default().to_string_lossy();
    let title = widgets::fitted(con, &name, TEXT_WIDTH / 2);
    widgets::panel(con, SOURCE, on(WHITE, BLUE), SINGLE, &title);
    let rows = SOURCE.height() - 2;
    let first = place.map_or(1, |place| place.line.saturating_sub(rows * 2 / 3).max(1));
    let lines = (1..).zip(file.map_or("", |file| &file.text).lines()).skip(first - 1).take(rows);
    let marked = place.map(|place| {
        let column = |count| untabbed(place.source_line.chars().take(count)).chars().count();
        let before = place.column.saturating_sub(1);
        column(before)..column(before + place.width.max(1))
    });
    // A place far to the right scrolls into view.
    let skipped = marked.as_ref().map_or(0, |marked| marked.start.saturating_sub(60));
    for (row, (number, line)) in (SOURCE.top + 1..).zip(lines) {
        let is_lit = place.is_some_and(|place| place.line == number);
        let [plain, gutter] = match is_lit {
            true => [on(BLUE, CYAN); 2],
            false => [on(YELLOW, BLUE), on(LIGHTCYAN, BLUE)],
        };
        widgets::fill(con, Rect::new(1, row, SOURCE.width() - 2, 1), plain, ' ');
        let mut column = widgets::text(con, 1, row, gutter, &format!("{number:5} "));
        let line: String =
            untabbed(line.chars().take(skipped + 80)).chars().skip(skipped).collect();
        let line = widgets::fitted(con, &line, SOURCE.right - 1 - column);
        for (index, ch) in (skipped..).zip(line.chars()) {
            let is_marked = is_lit && marked.as_ref().is_some_and(|it| it.contains(&index));
            let attribute = if is_marked { on(YELLOW, RED) } else { plain };
            column = widgets::text(con, column, row, attribute, ch.encode_utf8(&mut [0; 4]));
        }
    }
}

fn untabbed(line: impl Iterator<Item = char>) -> String {
    let mut cells = Vec::new();
    for ch in line {
        match ch {
            '\t' => cells.resize((cells.len() / TAB_WIDTH + 1) * TAB_WIDTH, ' '),
            _ => cells.push(ch),
        }
    }
    cells.into_iter().collect()
}

fn draw_list(con: &mut Console, messages: &[&Diagnostic], chosen: usize) {
    let title = format!("Message {} of {}", chosen + 1, messages.len());
    widgets::panel(con, LIST, on(WHITE, CYAN), DOUBLE, &title);
    let wrapped = |text: &str, hang| {
        wrap(&text.replace(['\n', '\t'], " "), TEXT_WIDTH, hang, |ch| widgets::cells(con, ch))
    };
    let mut rows = Vec::new();
    for (index, message) in messages.iter().enumerate() {
        let word = if message.severity == Severity::Error { "Error" } else { "Warning" };
        let heading = format!("{word}{}: {}", whereabouts(message.place.as_ref()), message.message);
        let attribute = if index == chosen { on(WHITE, GREEN) } else { on(BLACK, CYAN) };
        rows.extend(wrapped(&heading, 2).into_iter().map(|line| (index, attribute, line)));
        for note in message.notes.iter().filter(|_| index == chosen) {
            let lines =
                wrapped(&format!("  {}{}", note.message, whereabouts(note.place.as_ref())), 4);
            rows.extend(lines.into_iter().map(|line| (index, on(BLUE, CYAN), line)));
        }
    }
    let start = rows.partition_point(|row| row.0 < chosen);
    let end = rows.partition_point(|row| row.0 <= chosen);
    let first = end.saturating_sub(LIST.height() - 2).min(start);
    for (row, (_, attribute, line)) in (LIST.top + 1..LIST.bottom - 1).zip(&rows[first..]) {
        widgets::fill(con, Rect::new(1, row, LIST.width() - 2, 1), *attribute, ' ');
        let line = widgets::fitted(con, line, TEXT_WIDTH);
        widgets::text(con, 2, row, *attribute, &line);
    }
}

fn whereabouts(place: Option<&Place>) -> String {
    place.map_or_else(String::new, |place| {
        let name = place.file.rsplit(std::path::is_separator).next().unwrap_or_default();
        format!(" {name}:{}", place.line)
    })
}

#[cfg(test)]
mod tests;
