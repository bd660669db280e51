//! The comparison as one HTML page that needs no other file.
//!
//! All of a user's text enters the page through [`escape`], as an element's text. The script gets
//! only numbers, which point at elements.

use std::collections::HashMap;
use std::hash::Hash;

use super::listing::LineId;
use super::pairs::Pair;
use super::text::{Text, Tone};
use super::{C, PairedRun, RUST, no_partner};
use crate::screen::{Glyph, Screen};

const MAX_STEPS: usize = 20_000;
/// Narrow enough for a phone.
const PICTURE_WIDTH: usize = 59;

pub(crate) fn write(run: &PairedRun<'_>) -> String {
    let of = run.of;
    let verdict = match &run.verdict {
        Ok(screens) => format!("Both programs ran, and all {screens} screens were equal."),
        Err(difference) => format!("Both programs ran, and they differ {difference}"),
    };
    let cut = match run.steps.len() {
        ..=MAX_STEPS => String::new(),
        all => format!(" The slider has the first {MAX_STEPS} of {all} steps."),
    };
    let options = of.pairs.iter().map(|pair| format!("<option>{}</option>", escape(&pair.name)));
    let film = Film::of(run);
    let parts = HashMap::from([
        ("game", of.port.name().to_owned()),
        ("verdict", escape(&format!("Seed {}. {verdict}{cut}", of.conditions.seed))),
        ("data_heading", escape(&of.data_heading())),
        ("options", options.collect()),
        ("pairs", of.pairs.iter().map(|pair| section(run, pair)).collect()),
        ("pieces", film.pieces.items.iter().map(|piece| format!("<div>{piece}</div>\n")).collect()),
        ("run", film.json(run.opening().min(MAX_STEPS - 1))),
        ("style", include_str!("page.css").to_owned()),
        ("script", include_str!("page.js").to_owned()),
    ]);
    // In one pass, so that nothing that is filled in is read as a marker.
    let template = include_str!("page.html").split('@').enumerate();
    template.map(|(index, text)| if index % 2 == 1 { &parts[text] } else { text }).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn markup(text: &Text) -> String {
    let span = |(tone, text): (Tone, String)| match tone {
        Tone::Plain => escape(&text),
        _ => format!("<span class={}>{}</span>", format!("{tone:?}").to_lowercase(), escape(&text)),
    };
    text.spans().map(span).collect()
}

fn section(run: &PairedRun<'_>, pair: &Pair) -> String {
    let mut html = format!("<section class=pair><h3>{}</h3>\n", escape(&pair.name));
    let headings = [C, RUST].map(|side| {
        let heading = if pair.lacks(side) { no_partner(side) } else { run.of.heading(pair, side) };
        format!("<h4>{}</h4>\n", escape(&heading))
    });
    // A wide page has both headings above code that scrolls, and a narrow one each above its side.
    html += &format!("<div class=headings>{}</div>\n", headings.concat());
    html += &format!("<div class=code style='--rows:{}'>\n", pair.rows.len());
    for side in [C, RUST] {
        html += &headings[side];
        for row in &pair.rows {
            html += &match row[side].map(|line| &run.of.listings[side].lines[line]) {
                Some(line) => format!(
                    "<div data-line={}><code>{}</code></div>\n",
                    line.number,
                    markup(&line.text)
                ),
                None => "<div class=gap></div>\n".to_owned(),
            };
        }
    }
    let note = run.of.note(pair).map(|note| format!("<p class=note>{}</p>", escape(note)));
    html + "</div>" + &note.unwrap_or_default() + "</section>\n"
}

/// Numbers its items, and keeps each only once.
struct Table<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Table<T> {
    fn new() -> Self {
        Self { items: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

/// The run as numbers. `page.js` describes the layout.
struct Film {
    /// Rows of HTML.
    pieces: Table<String>,
    lists: Table<Vec<usize>>,
    steps: Vec<[usize; 8]>,
    /// The columns and rows that the game ever draws on.
    extent: (usize, usize),
}

impl Film {
    fn of(run: &PairedRun<'_>) -> Self {
        let mut film =
            Self { pieces: Table::new(), lists: Table::new(), steps: Vec::new(), extent: (20, 15) };
        let trace = &run.traces[RUST];
        let (mut screen, mut played) = (trace.screen_after(0), 0);
        for (index, step) in run.steps.iter().enumerate().take(MAX_STEPS) {
            trace.play(&mut screen, played..step.done[RUST]);
            played = step.done[RUST];
            let picture = trace.data_after(played).map(|data| data.picture(PICTURE_WIDTH));
            let caption = picture.as_ref().map_or("Not set up yet.", |picture| &picture.caption);
            let caption = film.pieces.number(escape(caption));
            let data =
                film.list(picture.iter().flat_map(|picture| &picture.rows).map(markup).collect());
            let rows = film.screen_rows(&screen, run.focus(index, RUST));
            let (rows, calls) =
                (film.list(rows), film.list(run.calls(index).map(|call| escape(&call)).into()));
            let row_of = |pair: usize, side: usize, line: Option<LineId>| {
                let rows = &run.of.pairs[pair].rows;
                line.and_then(|_| rows.iter().position(|row| row[side] == line))
                    .map_or(0, |row| row + 1)
            };
            let lit = run.lit(index).into_iter().flat_map(|lit| {
                [
                    lit.pair,
                    row_of(lit.pair, C, lit.lines[C]),
                    row_of(lit.pair, RUST, lit.lines[RUST]),
                ]
            });
            let lit = film.lists.number(lit.collect());
            let differs = usize::from(run.difference_by(index).is_some());
            film.steps.push([
                step.now as usize,
                rows,
                data,
                caption,
                calls,
                lit,
                run.followed(index),
                differs,
            ]);
        }
        film
    }

    fn list(&mut self, pieces: Vec<String>) -> usize {
        self.lists.number(pieces.into_iter().map(|piece| self.pieces.number(piece)).collect())
    }

    fn screen_rows(&mut self, screen: &Screen, focus: (usize, usize)) -> Vec<String> {
        let mut rows = vec![String::new(); screen.size().1];
        for (y, html) in rows.iter_mut().enumerate() {
            let cells = screen.row(y);
            let drawn =
                cells.iter().rposition(|cell| cell.char() != Some(' ')).map_or(0, |x| x + 1);
            if drawn > 0 {
                self.extent = (self.extent.0.max(drawn), self.extent.1.max(y + 1));
            }
            let end = if y == focus.1 { drawn.max(focus.0 + 1) } else { drawn };
            for (x, cell) in cells.iter().enumerate().take(end) {
                let Some(ch) = cell.char() else { continue };
                let mut text = escape(ch.encode_utf8(&mut [0; 4]));
                // No font is sure to make it exactly two columns wide.
                if matches!(cell.glyph(), Glyph::Left(_)) {
                    text = format!("<b>{text}</b>");
                }
                *html += &if (x, y) == focus { format!("<mark>{text}</mark>") } else { text };
            }
        }
        rows
    }

    fn json(&self, opening: usize) -> String {
        let ((columns, rows), lists, steps) = (self.extent, &self.lists.items, &self.steps);
        let json = format!(
            r#"{{"columns":{columns},"rows":{rows},"opening":{opening},"lists":{lists:?},"steps":{steps:?}}}"#
        );
        json.replace(' ', "")
    }
}
