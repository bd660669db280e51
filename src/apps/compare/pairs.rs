//! Functions paired by their C names, with their lines aligned.

use std::collections::BTreeSet;

use super::align;
use super::listing::{LineId, Listing, plain_name};
use super::side::Side::{self, C, Rust};

/// The name of the last pair, which has all that is outside functions.
pub(super) const DECLARATIONS: &str = "types and constants";

/// Words that say little about which statement a line is.
const COMMON: [&str; 15] = [
    "con", "console", "mut", "let", "as", "int", "void", "fn", "usize", "i32", "result", "stop",
    "ps", "snake", "game",
];

/// More than all the other lines of a function can have together.
const LIKENESS_OF_HEADERS: u32 = 10_000;

/// A C function beside its port. Either may be missing.
pub(super) struct Pair {
    pub(super) name: String,
    pub(super) functions: [Option<usize>; 2],
    pub(super) rows: Vec<[Option<LineId>; 2]>,
    /// The rows that hold the same statement twice.
    twins: Vec<[LineId; 2]>,
}

impl Pair {
    fn new(name: &str, functions: [Option<usize>; 2], listings: &[Listing; 2]) -> Self {
        let [c, rust] =
            Side::BOTH.map(|side| functions[side].map(|index| &listings[side].functions[index]));
        let lines = [c, rust].map(|found| found.map_or(0..0, |function| function.lines.clone()));
        let headers = c.zip(rust).map(|(c, rust)| [c.header, rust.header]);
        Self { functions, ..Self::of_lines(name, lines.map(Vec::from_iter), headers, listings) }
    }

    fn of_lines(
        name: &str,
        lines: [Vec<LineId>; 2],
        headers: Option<[LineId; 2]>,
        listings: &[Listing; 2],
    ) -> Self {
        let terms = Side::BOTH.map(|side| -> Vec<_> {
            lines[side].iter().map(|&line| terms(&listings[side].lines[line].words)).collect()
        });
        let pairs = align::best_pairs(lines[C].len(), lines[Rust].len(), |c, rust| {
            if headers == Some([lines[C][c], lines[Rust][rust]]) {
                LIKENESS_OF_HEADERS
            } else {
                likeness(&terms[C][c], &terms[Rust][rust])
            }
        });
        let has_names = |&(c, _): &(usize, usize)| terms[C][c].iter().any(|term| !is_brace(term));
        let twins = pairs.iter().copied().filter(has_names);
        Self {
            name: name.to_owned(),
            functions: [None; 2],
            rows: align::rows(&lines[C], &lines[Rust], &pairs),
            twins: twins.map(|(c, rust)| [lines[C][c], lines[Rust][rust]]).collect(),
        }
    }

    /// The nearest statement at or above a line of one `side` that both sides have.
    pub(super) fn twins_near(&self, side: Side, line: LineId) -> Option<[LineId; 2]> {
        self.twins.iter().rfind(|twins| twins[side] <= line).copied()
    }

    /// Whether it is a function that `side` lacks.
    pub(super) fn lacks(&self, side: Side) -> bool {
        self.functions[side].is_none() && self.functions[side.other()].is_some()
    }

    pub(super) fn row_of(&self, side: Side, line: LineId) -> Option<usize> {
        self.rows.iter().position(|row| row[side] == Some(line))
    }
}

/// The port's functions in order, then those only the C has, then all that is outside functions.
pub(super) fn pair_up(listings: &[Listing; 2]) -> Vec<Pair> {
    let mut unpaired: Vec<_> = listings[C].functions.iter().enumerate().collect();
    let mut pairs = Vec::new();
    for (index, port) in listings[Rust].functions.iter().enumerate() {
        let name = &port.c_name;
        let exact = unpaired.iter().position(|(_, c)| c.name == *name);
        let similar = unpaired.iter().position(|(_, c)| plain_name(&c.name) == plain_name(name));
        let partner = exact.or(similar).map(|found| unpaired.remove(found).0);
        pairs.push(Pair::new(name, [partner, Some(index)], listings));
    }
    for (index, function) in unpaired {
        pairs.push(Pair::new(&function.name, [Some(index), None], listings));
    }
    pairs.push(Pair::of_lines(DECLARATIONS, listings.each_ref().map(outside), None, listings));
    pairs
}

/// The lines in no function, with no two blank ones in a row.
fn outside(listing: &Listing) -> Vec<LineId> {
    let mut lines = Vec::from_iter(0..listing.lines.len());
    lines.retain(|&line| listing.lines[line].function.is_none());
    lines.dedup_by(|a, b| listing.lines[*a].text.is_blank() && listing.lines[*b].text.is_blank());
    lines
}

/// What a line is made of: each name whole, and in its parts.
fn terms(words: &[String]) -> BTreeSet<String> {
    let mut terms = BTreeSet::new();
    for word in words {
        terms.insert(match &**word {
            "Sleep" => "delay".into(),
            "wprintf" => "printf".into(),
            "switch" => "match".into(),
            _ => plain_name(word),
        });
        let parts = snake_case(word);
        terms.extend(parts.split('_').filter(|part| !part.is_empty()).map(str::to_owned));
    }
    terms.retain(|term| !COMMON.contains(&term.as_str()));
    terms
}

fn snake_case(name: &str) -> String {
    let mut parts = String::new();
    for ch in name.chars() {
        if ch.is_uppercase() && parts.ends_with(char::is_lowercase) {
            parts.push('_');
        }
        parts.push(ch);
    }
    parts.to_lowercase()
}

fn is_brace(term: &str) -> bool {
    matches!(term, "{" | "}")
}

/// The share of terms that two lines have in common, in percent. A lone brace counts for little.
fn likeness(c: &BTreeSet<String>, rust: &BTreeSet<String>) -> u32 {
    let (braces, names): (Vec<_>, Vec<_>) = c.intersection(rust).partition(|term| is_brace(term));
    match (names.len(), c.len() + rust.len()) {
        (0, 2) => 10 * braces.len() as u32,
        (0, _) => 0,
        (shared, all) => (200 * shared / all) as u32,
    }
}
