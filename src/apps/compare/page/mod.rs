//! The comparison as one HTML page that needs no other file.
//!
//! Its script gets only numbers, which point at elements. Where no script runs, the page still has
//! the lesson in pictures, and every function.

mod figure;
mod film;
mod lesson;
mod pieces;

use askama::Template;
use figure::Figure;
use film::Film;
use lesson::Lesson;
use pieces::{Piece, SourceLine};

use super::check::Difference;
use super::pairs::Pair;
use super::port::LINKED_FIELD;
use super::run::PairedRun;
use super::side::Side;
use super::walk::{Moment, Walk};
use crate::Error;
use crate::dos::screen::dots::OLED_IN_BRAILLE;
use crate::games::{GameName, ring};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

#[derive(Template)]
#[template(path = "../src/apps/compare/page/page.html")]
struct Page<'a> {
    run: &'a PairedRun<'a>,
    game: &'static str,
    difference: Option<&'a Difference>,
    /// The columns and rows of the screen that are on show.
    field: (usize, usize),
    /// What the colour for special data means.
    special: Option<&'static str>,
    sections: Vec<Section<'a>>,
    lesson: Option<Lesson>,
    /// The step that the page opens at, which stands in for the lesson's pictures.
    figure: Figure,
    /// These two are by the script's numbers.
    opening: usize,
    first_different: Option<usize>,
    film: Film,
}

/// A pair of functions.
struct Section<'a> {
    name: &'a str,
    rows: usize,
    columns: [Column; 2],
    note: Option<&'static str>,
}

/// One side of a pair.
struct Column {
    side: Side,
    /// `None` if this side lacks the function.
    heading: Option<String>,
    /// `None` is a gap, which keeps the two sides level.
    lines: Vec<Option<SourceLine>>,
}

pub(crate) fn write(run: &PairedRun<'_>) -> Result<String, Error> {
    let mut walk = Walk::new(run)?;
    let film = Film::of(run, &mut walk);
    let game = run.of.port.game.name();
    let first_different = run.first_different_step();
    let page = Page {
        run,
        game: run.of.port.name(),
        difference: run.verdict.as_ref().err(),
        field: match game {
            GameName::Ring => (ring::MAX_COL, ring::MAX_ROW),
            GameName::Linked if run.verdict.is_ok() => LINKED_FIELD,
            GameName::Oled => OLED_IN_BRAILLE,
            _ => film.extent,
        },
        special: match game {
            GameName::Ring => Some("copy of tail"),
            GameName::Linked => Some("food"),
            GameName::Oled => Some("spare node"),
            _ => None,
        },
        sections: run.of.pairs.iter().map(|pair| section(run, pair)).collect(),
        lesson: Lesson::of(run, &film, &mut walk),
        figure: Figure::of(run, first_different.unwrap_or_else(|| run.opening())),
        opening: film.number_of(Moment::at(run.opening())),
        first_different: first_different.map(|step| film.number_of(Moment::at(step))),
        film,
    };
    page.render().map_err(Error::new)
}

fn section<'a>(run: &PairedRun<'_>, pair: &'a Pair) -> Section<'a> {
    let column = |side: Side| {
        let blamed = run.verdict.as_ref().err().and_then(|difference| difference.lines[side]);
        let line = |id: usize| {
            let class = if blamed == Some(id) { "blamed" } else { "" };
            SourceLine::new(&run.of.listings[side].lines[id], class)
        };
        Column {
            side,
            heading: if pair.lacks(side) { None } else { Some(run.of.heading(pair, side)) },
            lines: pair.rows.iter().map(|row| row[side].map(line)).collect(),
        }
    };
    Section {
        name: &pair.name,
        rows: pair.rows.len(),
        columns: Side::BOTH.map(column),
        note: run.of.note(pair),
    }
}
