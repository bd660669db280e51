//! Breaking a line of text into rows.

use std::ops::Range;

/// The rows of `line`, each at most `width` cells wide. `cells` gives a character's width, and the
/// rows after the first are indented by `hang` blanks.
pub(crate) fn wrap(
    line: &str,
    width: usize,
    hang: usize,
    cells: impl Fn(char) -> usize,
) -> Vec<String> {
    let chars = Vec::from_iter(line.chars());
    let text = |row: Row| " ".repeat(row.indent) + &String::from_iter(&chars[row.chars]);
    rows(&chars, width, hang, cells).into_iter().map(text).collect()
}

pub(crate) struct Row {
    pub(crate) indent: usize,
    pub(crate) chars: Range<usize>,
}

/// Where [`wrap`] breaks a line, for a caller whose characters have colours to keep.
///
/// A row ends at a blank, unless that would leave it half empty: Chinese and long paths have none.
pub(crate) fn rows(
    line: &[char],
    width: usize,
    hang: usize,
    cells: impl Fn(char) -> usize,
) -> Vec<Row> {
    let (mut rows, mut start, mut indent) = (Vec::new(), 0, 0);
    loop {
        let (rest, mut used) = (&line[start..], indent);
        let overflows = |&ch: &char| {
            used += cells(ch);
            used > width
        };
        let length = rest.iter().position(overflows).map_or(rest.len(), |full| {
            let blank = rest[..=full].iter().rposition(|&ch| ch == ' ');
            blank.filter(|&blank| blank > full / 2).unwrap_or(full.max(1))
        });
        rows.push(Row { indent, chars: start..start + length });
        start += length + rest[length..].iter().take_while(|&&ch| ch == ' ').count();
        indent = hang.min(width / 2);
        if start == line.len() {
            return rows;
        }
    }
}

#[cfg(test)]
mod tests;
