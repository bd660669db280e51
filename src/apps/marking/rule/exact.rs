//! `--exact`: all that was printed, line by line.

use crate::apps::marking::verdict::Finding;
use crate::error::quoted;

/// Blanks at the ends of lines, and empty lines at the end, cannot be seen and do not count.
pub(in crate::apps::marking) fn compare(expected: &str, printed: &str) -> Finding {
    let mut wanted = expected.trim_end().lines();
    let mut found = printed.trim_end().lines();
    let mut matches = Vec::new();
    let mut start = 0;
    loop {
        let lines = (wanted.next(), found.next());
        let span = start..start + lines.1.map_or(0, str::len);
        start = span.end + 1;
        match lines {
            (None, None) => return Finding::passed().matching(matches),
            (Some(wanted), Some(found)) if is_same_line(wanted, found) => matches.push(span),
            (wanted, found) => {
                let reason = format!("line {}: {}", matches.len() + 1, difference(wanted, found));
                return Finding::failed(reason).at(&span).matching(matches);
            }
        }
    }
}

/// A long line is shown from just before the difference.
fn difference(wanted: Option<&str>, found: Option<&str>) -> String {
    let pairs = wanted.unwrap_or_default().chars().zip(found.unwrap_or_default().chars());
    let skipped = pairs.take_while(|(a, b)| a == b).count().saturating_sub(25);
    let [wanted, found] = [wanted, found].map(|line| match line {
        Some(line) => quoted(&line.chars().skip(skipped).collect::<String>()),
        None => "nothing more".to_owned(),
    });
    format!("expected {wanted}, but it printed {found}")
}

/// The screen has blanks where a tab was printed.
fn is_same_line(expected: &str, printed: &str) -> bool {
    match expected.contains('\t') {
        true => expected.split_whitespace().eq(printed.split_whitespace()),
        false => expected.trim_end() == printed.trim_end(),
    }
}
