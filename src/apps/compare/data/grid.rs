//! The grids of `canvas` and `stamp`.

use std::ops::Range;

use super::picture::Picture;
use crate::games::{canvas, stamp};
use crate::tui::styled_text::{Style, Text};

/// The columns of a row's number, and the line after it.
const MARGIN: usize = 3;

/// The cell with the lowest number, since during a move there is no 1.
pub(super) fn head_of_canvas(game: &canvas::Game) -> Option<(usize, usize)> {
    let cells = game.canvas.as_flattened().iter().zip(0..);
    let (_, index) = cells.filter(|(number, _)| **number > canvas::EMPTY).min()?;
    Some((index % canvas::WIDTH, index / canvas::WIDTH))
}

pub(super) fn of_canvas(game: &canvas::Game, size: (usize, usize)) -> Picture {
    let cell = |x: usize, y: usize| {
        let number = game.canvas[y][x];
        let style = match number {
            canvas::EMPTY => Style::Dim,
            canvas::BORDER => Style::Plain,
            canvas::HEAD => Style::Head,
            _ => Style::Body,
        };
        (style, number.to_string())
    };
    let head = head_of_canvas(game).unwrap_or_default();
    let caption = "A move adds 1 to every segment, zeroes the largest, and writes a 1 beside the \
        2. It scans the whole grid to find them.";
    let rows = rows((canvas::WIDTH, canvas::HIGH), head, size, cell);
    Picture { rows, facts: Vec::new(), caption: caption.into() }
}

pub(super) fn of_stamp(game: &stamp::Game, size: (usize, usize)) -> Picture {
    let head = (game.head_x, game.head_y);
    let cell = |x: usize, y: usize| match (game.stamps[y][x], game.map[y][x]) {
        (0, stamp::FLOOR) => (Style::Dim, "0".into()),
        (0, stamp::SNAKE) if (x, y) == head => (Style::Head, "0".into()),
        (0, other) => (Style::Plain, char::from(other).into()),
        (stamp, _) if (x, y) == head => (Style::Head, stamp.to_string()),
        (stamp, _) => (Style::Body, stamp.to_string()),
    };
    let caption = format!(
        "The head at ({},{}) writes the next stamp. The tail at ({},{}) moves on to its neighbour \
         with the smallest one.",
        game.head_x, game.head_y, game.tail_x, game.tail_y
    );
    let rows = rows((stamp::MAP_X, stamp::MAP_Y), head, size, cell);
    Picture { rows, facts: Vec::new(), caption }
}

/// As much of a `grid` around `focus` as fits in `size`, under its column numbers.
fn rows(
    grid: (usize, usize),
    focus: (usize, usize),
    (width, height): (usize, usize),
    cell: impl Fn(usize, usize) -> (Style, String),
) -> Vec<Text> {
    let all = (0..grid.1).flat_map(|y| (0..grid.0).map(move |x| (x, y)));
    let pitch = all.map(|(x, y)| cell(x, y).1.len()).max().unwrap_or(0).max(2) + 1;
    let columns = around(focus.0, (width - MARGIN) / pitch, grid.0);
    let mut header = Text::new(Style::Comment, &" ".repeat(MARGIN));
    for x in columns.clone() {
        header.push(Style::Comment, &format!("{x:pitch$}"));
    }
    let mut rows = vec![header];
    for y in around(focus.1, height - 1, grid.1) {
        let mut row = Text::new(Style::Comment, &format!("{y:2}│"));
        for (style, text) in columns.clone().map(|x| cell(x, y)) {
            row.push(style, &format!("{text:>pitch$}"));
        }
        rows.push(row);
    }
    rows
}

/// It turns in half pages, so that the numbers hold still while the snake moves.
fn around(focus: usize, shown: usize, all: usize) -> Range<usize> {
    let half = shown / 2;
    let first = (focus.saturating_sub(half / 2) / half * half).min(all.saturating_sub(shown));
    first..(first + shown).min(all)
}
