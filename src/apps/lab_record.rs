//! The lab record: one printable page with a program's source, its output and its picture.

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::dos::screen::Screen;
use crate::host::export::cropped_png;
use crate::tui::highlight::{C_KEYWORDS, highlight};
use crate::tui::styled_text::{Style, Text};
use crate::turbo_c::run::Sources;

#[derive(Template)]
#[template(path = "lab_record.html")]
struct Page<'a> {
    title: &'a str,
    listings: Vec<Listing<'a>>,
    printed: &'a str,
    /// A PNG file, in base64.
    picture: Option<String>,
}

struct Listing<'a> {
    name: &'a str,
    lines: Vec<Vec<Piece>>,
}

/// A stretch of a line that has one look.
struct Piece {
    class: Option<&'static str>,
    text: String,
}

/// The page as HTML, which needs no other file. `last` is shown only if it is a picture.
pub(crate) fn page(sources: &Sources, printed: &str, last: Option<&Screen>) -> String {
    let mut listings = Vec::new();
    for file in sources.files() {
        // The folders are nobody's business but the student's.
        let name = file.name.rsplit(std::path::is_separator).next().unwrap_or_default();
        let lines = highlight(file.text.trim_end(), C_KEYWORDS).iter().map(pieces).collect();
        listings.push(Listing { name, lines });
    }
    let png = last.filter(|screen| screen.pixels.is_some()).and_then(cropped_png);
    let name = sources.name();
    let page = Page {
        title: name.rsplit(std::path::is_separator).next().unwrap_or_default(),
        listings,
        printed: printed.trim_end(),
        picture: png.map(|bytes| STANDARD.encode(bytes)),
    };
    page.to_string()
}

fn pieces(line: &Text) -> Vec<Piece> {
    let piece = |run: &[(char, Style)]| Piece {
        class: match run[0].1 {
            Style::Keyword => Some("keyword"),
            Style::Comment => Some("comment"),
            Style::Literal => Some("literal"),
            Style::Directive => Some("directive"),
            _ => None,
        },
        text: run.iter().map(|&(ch, _)| ch).collect(),
    };
    line.0.chunk_by(|a, b| a.1 == b.1).map(piece).collect()
}
