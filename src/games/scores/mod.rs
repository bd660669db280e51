//! High scores: a table for each field and level, and their text form.

mod store;

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthChar;

use crate::disk::data_dir::{Format, first_word};
use crate::error::quoted;

pub(crate) const TABLE_SIZE: usize = 10;
const NAME_COLUMNS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    name: String,
    points: u32,
    /// Its line of the file, if that is not UTF-8. It is written back as it is.
    foreign_line: Option<Vec<u8>>,
}

impl Score {
    /// The name is cut down to what a table can show.
    pub(crate) fn new(name: &str, points: u32) -> Self {
        Self { name: fit_name(name).trim().to_owned(), points, foreign_line: None }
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
    /// The same score as it was first saved, which this one replaces.
    pub(crate) draft: Option<Score>,
}

impl From<Score> for Entry {
    fn from(score: Score) -> Self {
        Self { score, draft: None }
    }
}

impl Entry {
    /// Returns the score's place, if it is new to the table.
    pub(crate) fn put_into(self, table: &mut Vec<Score>) -> Option<usize> {
        match table.iter_mut().rfind(|score| Some(&**score) == self.draft.as_ref()) {
            Some(draft) => {
                *draft = self.score;
                None
            }
            None => insert(table, self.score),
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

/// Puts `score` in its place, if it has one, and returns that.
pub(crate) fn insert(table: &mut Vec<Score>, score: Score) -> Option<usize> {
    let rank = rank(table, score.points)?;
    table.insert(rank, score);
    table.truncate(TABLE_SIZE);
    Some(rank)
}

/// Every table, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    tables: BTreeMap<String, Vec<Score>>,
}

impl Scores {
    /// Best first.
    pub(crate) fn table(&self, board: &str) -> Vec<Score> {
        self.tables.get(board).cloned().unwrap_or_default()
    }

    /// Returns the score's place, if it is new to its table.
    pub(crate) fn add(&mut self, board: &str, entry: impl Into<Entry>) -> Option<usize> {
        entry.into().put_into(self.tables.entry(board.to_owned()).or_default())
    }

    /// The file name of the recording of a table's score at `rank`. Equal scores keep their order
    /// and leave a table from its end, so a score has this name for as long as it stays.
    pub(crate) fn recording_name(&self, board: &str, rank: usize) -> Option<String> {
        let table = self.tables.get(board)?;
        let points = table.get(rank)?.points;
        Some(match table[..rank].iter().filter(|score| score.points == points).count() {
            0 => format!("{board}-{points}.rec"),
            earlier => format!("{board}-{points}-{}.rec", earlier + 1),
        })
    }
}

impl Format for Scores {
    const NAME: &str = "scores";
    const VERSION: u64 = 1;

    fn read_line(&mut self, line: &str, bytes: &[u8]) -> Result<(), String> {
        let (board, rest) = first_word(line);
        let (points, name) = first_word(rest);
        let malformed = |_| format!("expected a table, points and a name: {}", quoted(line));
        let mut score = Score::new(name, points.parse().map_err(malformed)?);
        if str::from_utf8(bytes).is_err() {
            // A Ctrl-Z that ended the file must not be written back in the middle of it.
            score.foreign_line = Some(bytes.strip_suffix(b"\x1A").unwrap_or(bytes).to_vec());
        }
        self.add(&board.to_lowercase(), score);
        Ok(())
    }

    fn lines(&self) -> Vec<Vec<u8>> {
        let line = |board: &str, Score { name, points, foreign_line }: &Score| {
            foreign_line.clone().unwrap_or_else(|| format!("{board} {points} {name}").into_bytes())
        };
        let tables = self.tables.iter();
        tables
            .flat_map(|(board, table)| table.iter().map(move |score| line(board, score)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Scores;
    use crate::Error;
    use crate::disk::data_dir::{self, Newer};
    use crate::testing::parsers::check_parser;

    #[test]
    fn any_file_is_refused_or_survives_being_written() {
        let parse = |text: &str| {
            let parsed = data_dir::parse::<Scores>(text.as_bytes());
            let parsed = parsed.map_err(|Newer(version)| Error::new(version))?;
            parsed.damage.map_or(Ok(parsed.content), Err)
        };
        check_parser(&[include_str!("../../../tests/samples/scores-v1.txt")], parse, |scores| {
            let written = String::from_utf8(data_dir::to_bytes(&scores)).unwrap();
            assert_eq!(data_dir::to_bytes(&parse(&written).unwrap()), written.as_bytes());
        });
    }
}
