//! Functions paired by their C names, with their lines aligned.

use std::collections::BTreeSet;

use super::align;
use super::listing::{Function, LineId, Listing, plain_name};
use super::sides::{C, RUST};

/// Words that say little about which statement a line is.
const COMMON: [&str; 14] = [
    "con", "console", "mut", "let", "as", "int", "void", "fn", "usize", "i32", "result", "stop",
    "ps", "snake",
];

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
        let function = |side: usize| functions[side].map(|index| &listings[side].functions[index]);
        let lines = [C, RUST].map(|side| function(side).map_or(0..0, |found| found.lines.clone()));
        let headers = function(C).zip(function(RUST)).map(|(c, rust)| [c.header, rust.header]);
        Self { functions, ..Self::of_lines(name, lines.map(Vec::from_iter), headers, listings) }
    }

    fn of_lines(
        name: &str,
        lines: [Vec<LineId>; 2],
        headers: Option<[LineId; 2]>,
        listings: &[Listing; 2],
    ) -> Self {
        let terms = [C, RUST].map(|side| -> Vec<_> {
            lines[side].iter().map(|&line| terms(&listings[side].lines[line].words)).collect()
        });
        let pairs = align::best_pairs(lines[C].len(), lines[RUST].len(), |c, rust| {
            let certain = headers == Some([lines[C][c], lines[RUST][rust]]);
            if certain { 10_000 } else { likeness(&terms[C][c], &terms[RUST][rust]) }
        });
        let has_names = |&(c, _): &(usize, usize)| terms[C][c].iter().any(|term| !is_brace(term));
        let twins = pairs.iter().copied().filter(has_names);
        Self {
            name: name.to_owned(),
            functions: [None; 2],
            rows: align::rows(&lines[C], &lines[RUST], &pairs),
            twins: twins.map(|(c, rust)| [lines[C][c], lines[RUST][rust]]).collect(),
        }
    }

    /// The nearest statement at or above a line of one `side` that both sides have.
    pub(super) fn twins_near(&self, side: usize, line: LineId) -> Option<[LineId; 2]> {
        self.twins.iter().rfind(|twins| twins[side] <= line).copied()
    }

    /// Whether it is a function that `side` lacks.
    pub(super) fn lacks(&self, side: usize) -> bool {
        self.functions[side].is_none() && self.functions[1 - side].is_some()
    }
}

/// The port's functions in order, then those only the C has, then all that is outside functions.
pub(super) fn pair_up(listings: &[Listing; 2]) -> Vec<Pair> {
    let mut unpaired: Vec<_> = listings[C].functions.iter().enumerate().collect();
    let mut pairs = Vec::new();
    for (index, port) in listings[RUST].functions.iter().enumerate() {
        let find = |same: &dyn Fn(&Function) -> bool| unpaired.iter().position(|(_, c)| same(c));
        let partner = find(&|c| c.name == port.c_name)
            .or_else(|| find(&|c| plain_name(&c.name) == plain_name(&port.c_name)));
        let partner = partner.map(|found| unpaired.remove(found).0);
        pairs.push(Pair::new(&port.c_name, [partner, Some(index)], listings));
    }
    pairs.extend(
        unpaired.iter().map(|(index, c)| Pair::new(&c.name, [Some(*index), None], listings)),
    );
    pairs.push(Pair::of_lines(DECLARATIONS, listings.each_ref().map(outside), None, listings));
    pairs
}

pub(super) const DECLARATIONS: &str = "types and constants";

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
        let mut parts = String::new();
        for (ch, before) in word.chars().zip(" ".chars().chain(word.chars())) {
            parts.extend((ch.is_uppercase() && before.is_lowercase()).then_some('_'));
            parts.push(ch);
        }
        terms.insert(match &**word {
            "Sleep" => "delay".into(),
            "wprintf" => "printf".into(),
            _ => plain_name(word),
        });
        terms.extend(parts.split('_').filter(|part| !part.is_empty()).map(str::to_lowercase));
    }
    terms.retain(|term| !COMMON.contains(&term.as_str()));
    terms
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
