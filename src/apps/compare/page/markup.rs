//! The parts of a step as HTML.
//!
//! All of a user's text enters the page through [`escape`], as an element's text.

use crate::apps::compare::data::{Data, Slot};
use crate::apps::compare::listing::Line;
use crate::dos::screen::{Cell, Glyph, Screen};
use crate::tui::styled_text::{Style, Text};

/// The columns of a grid of numbers. It is narrow enough for a phone.
const GRID_WIDTH: usize = 54;

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn class(style: Style) -> String {
    format!("{style:?}").to_lowercase()
}

fn spans(text: &Text) -> String {
    let span = |(style, text): (Style, String)| match style {
        Style::Plain => escape(&text),
        _ => format!("<span class={}>{}</span>", class(style), escape(&text)),
    };
    text.spans().map(span).collect()
}

/// A line of source. If it wraps, the rest hangs under its own start.
pub(super) fn line(line: &Line, class: &str) -> String {
    let (number, hang, code) = (line.number, line.text.indent().min(20) + 2, spans(&line.text));
    format!(
        "<div class='line {class}' data-line={number} style=--hang:{hang}ch><code>{code}</code></div>\n"
    )
}

/// A cell of a screen that stands out, and its class.
pub(super) type Mark = (Option<(usize, usize)>, &'static str);

/// One element for each row. Of two `marks` on one cell, the style sheet decides which shows.
pub(super) fn screen(screen: &Screen, marks: &[Mark]) -> Vec<String> {
    let row = |y: usize| {
        let classes = |x: usize| marks.iter().filter(move |mark| mark.0 == Some((x, y)));
        let cells = screen.row(y).iter().enumerate();
        let in_use =
            |(x, cell): (usize, &Cell)| cell.char() != Some(' ') || classes(x).next().is_some();
        let end = cells.clone().rposition(in_use).map_or(0, |x| x + 1);
        let mut html = String::new();
        for (x, cell) in cells.take(end) {
            let Some(ch) = cell.char() else { continue };
            // No font is sure to make a wide character exactly two columns wide.
            let wide = matches!(cell.glyph(), Glyph::Left(_)).then_some("wide");
            let classes = Vec::from_iter(classes(x).map(|mark| mark.1).chain(wide));
            match (&classes[..], ch) {
                ([], '&' | '<' | '>') => html += &escape(&ch.to_string()),
                ([], _) => html.push(ch),
                _ => {
                    html += &format!(
                        "<span class='{}'>{}</span>",
                        classes.join(" "),
                        escape(&ch.to_string())
                    )
                }
            }
        }
        format!("<div>{html}</div>")
    };
    let mut rows: Vec<_> = (0..screen.size().1).map(row).collect();
    rows.truncate(rows.iter().rposition(|row| row != "<div></div>").map_or(0, |y| y + 1));
    rows
}

/// One element for each slot or node, or else for each row of a grid.
pub(super) fn data(data: Option<&Data>) -> Vec<String> {
    let Some(data) = data else { return Vec::new() };
    let slot = |Slot { label, name, value, style }: Slot| {
        let label = name.map_or(label, |name| format!("<b>{name}</b>"));
        format!("<div class='box {}'><small>{label}</small>{value}</div>", class(style))
    };
    let row = |row: &Text| format!("<div>{}</div>", spans(row));
    match data.slots() {
        Some(slots) => slots.into_iter().map(slot).collect(),
        None => data.picture(GRID_WIDTH).rows.iter().map(row).collect(),
    }
}

/// What there is to say about the data.
pub(super) fn caption(data: Option<&Data>) -> Vec<String> {
    let Some(data) = data else { return vec!["<div>The data is not set up yet.</div>".into()] };
    let picture = data.picture(GRID_WIDTH);
    let facts: String = picture.facts.iter().map(|fact| format!("<span>{fact}</span> ")).collect();
    vec![format!("<div class=facts>{facts}</div>"), format!("<div>{}</div>", picture.caption)]
}

/// In place of the caption, at a statement.
pub(super) fn locals(function: &str, numbers: &[(String, Option<i64>)]) -> Vec<String> {
    let local = |(name, value): &(String, Option<i64>)| {
        let value = value.map_or("is unset".into(), |value| format!("= {value}"));
        format!("<code>{} {value}</code>", escape(name))
    };
    let heading =
        format!("<div>The C is about to run its lit line, in {}.</div>", escape(function));
    [heading].into_iter().chain(numbers.iter().map(local)).collect()
}
