//! Judges patterns of stars: rows with no letter or digit, as they lie on the screen.

use std::collections::{BTreeMap, BTreeSet};

use crate::apps::marking::printout::Printout;
use crate::apps::marking::verdict::Finding;
use crate::error::quoted;
use crate::order::set_of;

const TAB_WIDTH: usize = 8;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Pattern {
    /// Runs of rows with no other line between them.
    blocks: Vec<Vec<Row>>,
}

/// Each mark with its column.
type Row = Vec<(usize, char)>;
type Grid = BTreeMap<usize, BTreeMap<usize, char>>;

impl Pattern {
    pub(super) fn of_text(text: &str) -> Self {
        let mut grid = Grid::new();
        for (row, line) in text.lines().enumerate() {
            draw(&mut grid, (0, row), line);
        }
        Self::of_grid(grid)
    }

    pub(super) fn of_printout(out: &Printout) -> Self {
        let mut grid = Grid::new();
        for (place, text) in out.stretches().filter(|(place, _)| place.start >= out.after_input) {
            draw(&mut grid, (place.column, place.row), text);
        }
        Self::of_grid(grid)
    }

    fn of_grid(grid: Grid) -> Self {
        let is_marks = |(_, cells): &(usize, BTreeMap<usize, char>)| {
            !cells.values().any(|ch| ch.is_alphanumeric())
        };
        let rows = Vec::from_iter(grid.into_iter().filter(is_marks));
        let block = |rows: &[(usize, BTreeMap<usize, char>)]| {
            Vec::from_iter(rows.iter().map(|(_, cells)| Row::from_iter(cells.clone())))
        };
        Self { blocks: rows.chunk_by(|a, b| a.0 + 1 == b.0).map(block).collect() }
    }

    /// Each case's pattern without the rules and borders that every case has.
    pub(super) fn without_common_blocks(mut all: Vec<Self>) -> Vec<Self> {
        let sets = all.iter().map(|pattern| set_of(pattern.blocks.clone()));
        let common = sets.reduce(|a, b| &a & &b).unwrap_or_default();
        for pattern in &mut all {
            pattern.blocks.retain(|block| !common.contains(block));
        }
        all
    }

    pub(super) fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether it is more than rules and borders.
    pub(super) fn is_figure(&self) -> bool {
        self.blocks.iter().any(|block| block.len() > 2)
    }

    fn marks(&self) -> BTreeSet<char> {
        self.blocks.iter().flatten().flatten().map(|&(_, mark)| mark).collect()
    }

    /// Only the rows with one of `marks`, unless there are none.
    fn drawn_with(&self, marks: &BTreeSet<char>) -> Self {
        let mut blocks = self.blocks.clone();
        for block in &mut blocks {
            block.retain(|row| row.iter().any(|(_, mark)| marks.contains(mark)));
        }
        blocks.retain(|block| !block.is_empty());
        if blocks.is_empty() { self.clone() } else { Self { blocks } }
    }

    /// The same wherever on the screen it stands.
    fn at_left(&self) -> Self {
        let left = self.blocks.iter().flatten().map(|row| row[0].0).min().unwrap_or(0);
        let mut moved = self.clone();
        for (column, _) in moved.blocks.iter_mut().flatten().flatten() {
            *column -= left;
        }
        moved
    }
}

fn draw(grid: &mut Grid, (mut column, row): (usize, usize), text: &str) {
    for ch in text.chars() {
        if !ch.is_whitespace() {
            grid.entry(row).or_default().insert(column, ch);
        }
        column = if ch == '\t' { (column + 1).next_multiple_of(TAB_WIDTH) } else { column + 1 };
    }
}

pub(super) fn judge(expected: &[&Pattern], printouts: &[&Printout]) -> Vec<Finding> {
    if expected.iter().all(|pattern| pattern.is_empty()) {
        return vec![Finding::passed(); printouts.len()];
    }
    let marks = set_of(expected.iter().flat_map(|pattern| pattern.marks()));
    let whole =
        Vec::from_iter(printouts.iter().map(|out| Pattern::of_printout(out).drawn_with(&marks)));
    let answers = Pattern::without_common_blocks(whole.clone());
    let finding = |case: usize| {
        let wanted = expected[case].at_left();
        let readings = [&answers[case], &whole[case]].map(|printed| compare(&wanted, printed));
        let best = readings.into_iter().min_by_key(|finding| finding.verdict).unwrap_or_default();
        let out = printouts[case];
        if whole[case].is_empty()
            && !wanted.is_empty()
            && out.reply().contains(|ch| marks.contains(&ch))
        {
            return Finding::to_check("its pattern is mixed with text");
        }
        best
    };
    (0..printouts.len()).map(finding).collect()
}

fn compare(wanted: &Pattern, printed: &Pattern) -> Finding {
    if printed.at_left() == *wanted {
        return Finding::passed();
    }
    let wanted_rows = wanted.blocks.concat();
    let rows = printed.at_left().blocks.concat();
    let Some(difference) = difference(&wanted_rows, &rows) else {
        return Finding::to_check("its pattern has the right shape, with other spacing or marks");
    };
    let has_shape = |rows: &[Row]| self::difference(&wanted_rows, rows).is_none();
    // A rule that is drawn across the screen is longer than any row.
    let longest = wanted_rows.iter().map(Vec::len).max().unwrap_or(0);
    let short =
        Vec::from_iter(rows.iter().filter(|row| row.len() <= 2 * longest + TAB_WIDTH).cloned());
    if wanted.is_empty() || has_shape(&short) || printed.blocks.iter().any(|block| has_shape(block))
    {
        return Finding::to_check("it prints other rows of marks beside the pattern");
    }
    Finding::failed(difference)
}

/// How two patterns differ in what no choice of spacing explains: the marks in each row, and which
/// way their left edge leans.
fn difference(wanted: &[Row], printed: &[Row]) -> Option<String> {
    if wanted.len() != printed.len() {
        let rows = if wanted.len() == 1 { "row" } else { "rows" };
        return Some(format!(
            "expected {} {rows} of marks, but it printed {}",
            wanted.len(),
            printed.len()
        ));
    }
    let lean = |rows: &[Row], at: usize| rows.get(at + 1).map(|next| next[0].0.cmp(&rows[at][0].0));
    let differs = |&at: &usize| {
        wanted[at].len() != printed[at].len() || lean(wanted, at) != lean(printed, at)
    };
    let at = (0..wanted.len()).find(differs)?;
    let [wanted, printed] = [&wanted[at], &printed[at]].map(|row| {
        let mut text = vec![' '; row[row.len() - 1].0 + 1];
        for &(column, mark) in row {
            text[column] = mark;
        }
        quoted(&String::from_iter(text))
    });
    if wanted == printed {
        return Some(format!("row {} of the pattern starts in another column", at + 2));
    }
    Some(format!("row {} of the pattern: expected {wanted}, but it printed {printed}", at + 1))
}
