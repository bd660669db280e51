//! High scores: a table for each field and level, and their text form.

#[cfg(test)]
mod properties;
mod store;

use std::collections::BTreeMap;
use std::fmt;

use unicode_width::UnicodeWidthChar;

pub(crate) use store::Store;

use crate::Error;
use crate::error::quoted;

pub(crate) const TABLE_SIZE: usize = 10;
const NAME_COLUMNS: usize = 12;
const HEADER: &str = "turbosnake scores";
const FORMAT_VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    name: String,
    points: u32,
}

impl Score {
    /// The name is cut down to what a table can show.
    pub(crate) fn new(name: &str, points: u32) -> Self {
        Self { name: fit_name(name).trim().to_owned(), points }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn points(&self) -> u32 {
        self.points
    }
}

/// A score to save. It is saved as soon as it is known, and again once it has been given a name.
pub(crate) struct Entry {
    pub(crate) score: Score,
    /// What it was saved as before.
    pub(crate) draft: Option<Score>,
}

impl From<Score> for Entry {
    fn from(score: Score) -> Self {
        Self { score, draft: None }
    }
}

impl Entry {
    pub(crate) fn put_into(self, table: &mut Vec<Score>) {
        match table.iter_mut().rfind(|score| Some(&**score) == self.draft.as_ref()) {
            Some(draft) => *draft = self.score,
            None => _ = insert(table, self.score),
        }
    }
}

/// As much of `name` as a table has room for, on one line and with nothing invisible in it.
pub(crate) fn fit_name(name: &str) -> String {
    let mut columns = 0;
    (name.chars().map(|ch| if ch.is_whitespace() { ' ' } else { ch }))
        .filter_map(|ch| Some((ch, ch.width_cjk().filter(|&width| width > 0)?)))
        .map_while(|(ch, width)| {
            columns += width;
            (columns <= NAME_COLUMNS).then_some(ch)
        })
        .collect()
}

/// The place that `points` would take in `table`, from 0. A tie goes to the earlier score.
pub(crate) fn rank(table: &[Score], points: u32) -> Option<usize> {
    let rank = table.iter().take_while(|score| score.points >= points).count();
    (points > 0 && rank < TABLE_SIZE).then_some(rank)
}

/// Puts `score` in its place, and tells whether it has one.
pub(crate) fn insert(table: &mut Vec<Score>, score: Score) -> bool {
    let Some(rank) = rank(table, score.points) else {
        return false;
    };
    table.insert(rank, score);
    table.truncate(TABLE_SIZE);
    true
}

/// Every table, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    tables: BTreeMap<String, Vec<Score>>,
}

/// Why a text is not a set of scores.
#[derive(Debug, PartialEq, Eq)]
enum Unreadable {
    Newer(u64),
    Damaged(Error),
}

impl Scores {
    /// Best first.
    pub(crate) fn table(&self, board: &str) -> Vec<Score> {
        self.tables.get(board).cloned().unwrap_or_default()
    }

    pub(crate) fn add(&mut self, board: &str, entry: impl Into<Entry>) {
        entry.into().put_into(self.tables.entry(board.to_owned()).or_default());
    }

    fn parse(text: &str) -> Result<Self, Unreadable> {
        let damaged = |line, cause: String| Unreadable::Damaged(Error::at_line(line, cause));
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let (number, header) = lines.next().unwrap_or((1, ""));
        match version_in(header) {
            Some(FORMAT_VERSION) => {}
            Some(version) if version > FORMAT_VERSION => return Err(Unreadable::Newer(version)),
            _ => return Err(damaged(number, format!("expected \"{HEADER} {FORMAT_VERSION}\""))),
        }
        let mut scores = Self::default();
        for (number, line) in lines {
            let (board, rest) = first_word(line);
            let (points, name) = first_word(rest);
            let points = points.parse().map_err(|_| {
                damaged(number, format!("expected a table, points and a name: {}", quoted(line)))
            })?;
            scores.add(&board.to_lowercase(), Score::new(name, points));
        }
        Ok(scores)
    }
}

/// Whatever a later version puts after its number is its own affair.
fn version_in(header: &str) -> Option<u64> {
    let mut words = header.split_whitespace();
    let mut is_next =
        |expected| words.next().is_some_and(|word| word.eq_ignore_ascii_case(expected));
    HEADER.split(' ').all(&mut is_next).then(|| words.next()?.parse().ok())?
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER} {FORMAT_VERSION}")?;
        for (board, table) in &self.tables {
            for Score { name, points } in table {
                writeln!(f, "{board} {points} {name}")?;
            }
        }
        Ok(())
    }
}
