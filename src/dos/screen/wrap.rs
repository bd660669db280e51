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
    let mut rows = Vec::new();
    let mut start = 0;
    let mut indent = 0;
    loop {
        let rest = &line[start..];
        let mut used = indent;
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
mod tests {
    use super::wrap;

    #[test]
    fn wrapping_loses_nothing_and_counts_wide_characters_twice() {
        let wrap = |text| wrap(text, 8, 2, |ch| if ch.is_ascii() { 1 } else { 2 });
        assert_eq!(wrap(""), [""]);
        assert_eq!(wrap("a = b + cdefghij"), ["a = b +", "  cdefgh", "  ij"]);
        assert_eq!(wrap("/贪吃蛇游戏"), ["/贪吃蛇", "  游戏"]);
    }
}
