//! The parts of a step, as the page's templates take them.

use std::fmt::Write;

use crate::apps::compare::data::{Data, Slot};
use crate::apps::compare::listing::Line;
use crate::apps::compare::phrases;
use crate::apps::compare::port::LINKED_FIELD;
use crate::apps::compare::run::PairedRun;
use crate::apps::compare::side::Side;
use crate::dos::screen::braille;
use crate::dos::screen::dots::OLED_IN_BRAILLE;
use crate::dos::screen::{Cell, Glyph, Screen};
use crate::order::Order;
use crate::tui::styled_text::{Style, Text};

/// The columns and rows of a grid of numbers. It is narrow enough for a phone.
const GRID_SIZE: (usize, usize) = (54, 12);
const MAX_HANG: usize = 22;

/// One element of the page.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    /// A row of a screen, or of a grid of numbers.
    Row(Vec<Span>),
    Pixels(PixelRows),
    /// With its class.
    Slot(Slot, &'static str),
    Facts(Vec<String>),
    Sentence(String),
    Variable(String),
    Call(String),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Span {
    /// Empty for plain text.
    pub(super) class: String,
    pub(super) text: String,
}

/// The four rows of the OLED display that make one row of a trace's cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PixelRows {
    /// For SVG: a line through each run of lit pixels.
    pub(super) path: String,
    /// The x of the cell that differs.
    pub(super) blamed: Option<usize>,
}

pub(super) struct SourceLine {
    pub(super) number: usize,
    pub(super) class: &'static str,
    /// If it wraps, the rest is indented by so many characters.
    pub(super) hang: usize,
    pub(super) spans: Vec<Span>,
}

impl SourceLine {
    pub(super) fn new(line: &Line, class: &'static str) -> Self {
        let hang = (line.text.indent() + 2).min(MAX_HANG);
        Self { number: line.number, class, hang, spans: spans(&line.text) }
    }
}

/// The style sheet's name for a style.
fn class_of(style: Style) -> &'static str {
    match style {
        Style::Keyword => "keyword",
        Style::Literal => "literal",
        Style::Directive => "directive",
        Style::Comment => "comment",
        Style::Dim => "dim",
        Style::Body => "body",
        Style::Head => "head",
        Style::Special => "special",
        _ => "",
    }
}

fn spans(text: &Text) -> Vec<Span> {
    text.spans().map(|(style, text)| Span { class: class_of(style).into(), text }).collect()
}

/// One piece for each row of `screen`, which is what one side shows in a step.
pub(super) fn screen(run: &PairedRun<'_>, step: usize, side: Side, screen: &Screen) -> Vec<Piece> {
    let blamed = match &run.verdict {
        Err(difference) if run.first_different_step() == Some(step) => difference.cell,
        _ => None,
    };
    let rows = 0..screen.size().1;
    if run.of.port.has_pixels() && screen.size() == OLED_IN_BRAILLE {
        let blamed_in = |y: usize| blamed.filter(|&(_, row)| row == y).map(|(column, _)| column);
        return rows.map(|y| pixel_rows(screen.row(y), blamed_in(y))).collect();
    }

    // Of two marks on one cell, the style sheet decides which shows.
    let marks = [
        (run.head(step), "head"),
        (run.data(step).and_then(Data::food), "special"),
        (run.drawn_at(step, side), "drawn"),
        (blamed, "blamed"),
    ];
    let row = |y: usize| {
        let placed = marks.iter().filter_map(|&(place, class)| Some((place?, class)));
        let in_row = placed.filter(|&((_, row), _)| row == y).map(|((x, _), class)| (x, class));
        text_row(screen.row(y), &Vec::from_iter(in_row))
    };
    let mut rows = Vec::from_iter(rows.map(row));
    while rows.last().is_some_and(Vec::is_empty) {
        rows.pop();
    }
    rows.into_iter().map(Piece::Row).collect()
}

/// Without the blanks at its end. A mark is a column and a class.
fn text_row(cells: &[Cell], marks: &[(usize, &'static str)]) -> Vec<Span> {
    let last_printed = cells.iter().rposition(|cell| cell.char() != Some(' '));
    let last = marks.iter().map(|&(x, _)| x).chain(last_printed).max();
    let end = last.map_or(0, |x| x + 1).min(cells.len());
    let mut spans: Vec<Span> = Vec::new();
    for (x, cell) in cells[..end].iter().enumerate() {
        let Some(ch) = cell.char() else { continue };
        let own_marks = marks.iter().filter(|&&(column, _)| column == x);
        let mut classes = Vec::from_iter(own_marks.map(|&(_, class)| class));
        // No font is sure to make a wide character exactly two columns wide.
        if let Glyph::Left(_) = cell.glyph() {
            classes.push("wide");
        }
        match spans.last_mut() {
            Some(last) if last.class.is_empty() && classes.is_empty() => last.text.push(ch),
            _ => spans.push(Span { class: classes.join(" "), text: ch.into() }),
        }
    }
    spans
}

fn pixel_rows(cells: &[Cell], blamed_column: Option<usize>) -> Piece {
    let (width, height) = braille::SIZE;
    let mut path = String::new();
    for y in 0..height {
        let is_lit = |&x: &usize| braille::has_dot(cells[x / width].glyph(), x % width, y);
        let lit = Vec::from_iter((0..cells.len() * width).filter(is_lit));
        for run in lit.chunk_by(|x, next| x + 1 == *next) {
            // Writing to a String cannot fail.
            let _ = write!(path, "M{} {y}h{}", run[0], run.len());
        }
    }
    Piece::Pixels(PixelRows { path, blamed: blamed_column.map(|column| column * width) })
}

/// The words on linked's screen. A message on the field comes first, and then the score.
pub(super) fn words(screen: &Screen) -> Vec<Piece> {
    let mut phrases = phrases::on(screen);
    phrases.order_by(|phrase| phrase.columns.start >= LINKED_FIELD.0);
    phrases.into_iter().map(|phrase| Piece::Sentence(phrase.text)).collect()
}

/// One piece for each slot or node, or else for each row of a grid.
pub(super) fn data(data: Option<&Data>) -> Vec<Piece> {
    let Some(data) = data else { return Vec::new() };
    match data.slots() {
        Some(slots) => {
            slots.iter().map(|slot| Piece::Slot(slot.clone(), class_of(slot.style))).collect()
        }
        None => data.picture(GRID_SIZE).rows.iter().map(|row| Piece::Row(spans(row))).collect(),
    }
}

/// What there is to say about the data.
pub(super) fn caption(data: Option<&Data>) -> Vec<Piece> {
    let Some(data) = data else {
        return vec![Piece::Sentence("The data is not set up yet.".into())];
    };
    let picture = data.picture(GRID_SIZE);
    vec![Piece::Facts(picture.facts), Piece::Sentence(picture.caption)]
}

/// In place of the caption, at a statement.
pub(super) fn locals(function: &str, numbers: &[(String, Option<i64>)]) -> Vec<Piece> {
    let mut pieces =
        vec![Piece::Sentence(format!("The C is about to run its lit line, in {function}."))];
    for (name, value) in numbers {
        pieces.push(Piece::Variable(match value {
            Some(value) => format!("{name} = {value}"),
            None => format!("{name} is unset"),
        }));
    }
    pieces
}
