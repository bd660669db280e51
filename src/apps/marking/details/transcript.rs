//! A run's text as it lay on the screen, with what was typed, expected and wrong.

use std::collections::BTreeMap;
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::apps::marking::printout::{Place, Printout};
use crate::apps::marking::verdict::Finding;

/// A long transcript keeps this many rows of its start and of its end.
const KEPT_ROWS: usize = 40;
/// Of a very long one, only this much at each end is laid out.
const KEPT_BYTES: usize = 8000;
const LEFT_OUT: &str = "(a part is left out)";
const COLUMNS: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::apps::marking) enum Style {
    Plain,
    Typed,
    Expected,
    Wrong,
    /// The report's own words.
    Remark,
}

pub(in crate::apps::marking) struct Stretch {
    pub(in crate::apps::marking) style: Style,
    pub(in crate::apps::marking) text: String,
}

type Row = BTreeMap<usize, (char, Style)>;

#[derive(Default)]
struct Paper {
    done: Vec<Row>,
    /// The rows that can still be written on, by their number.
    open: BTreeMap<usize, Row>,
}

impl Paper {
    fn write(&mut self, place: Place, text: impl Iterator<Item = (char, Style)>) {
        let Place { mut row, mut column, .. } = place;
        for (ch, style) in text {
            if ch == '\n' || (style == Style::Typed && column >= COLUMNS) {
                (row, column) = (row + 1, 0);
            }
            if ch == '\n' {
                continue;
            }
            if ch != ' ' {
                // Nothing that was printed is lost: what is written over it starts a new sheet.
                let old = self.open.get(&row).and_then(|cells| cells.get(&column));
                if old.is_some_and(|&(old, _)| old != ch && old.is_alphanumeric()) {
                    self.turn();
                }
                self.open.entry(row).or_default().insert(column, (ch, style));
            }
            column += ch.width().unwrap_or(1).max(1);
        }
    }

    fn leave_out(&mut self) {
        if !self.open.is_empty() {
            self.turn();
            self.done.push(LEFT_OUT.chars().map(|ch| (ch, Style::Remark)).enumerate().collect());
        }
    }

    /// Closes the open rows. Several empty ones become one.
    fn turn(&mut self) {
        let mut next = None;
        for (number, row) in std::mem::take(&mut self.open) {
            if next != Some(number) && !self.done.is_empty() {
                self.done.push(Row::new());
            }
            self.done.push(row);
            next = Some(number + 1);
        }
    }
}

pub(in crate::apps::marking) fn transcript(out: &Printout, finding: &Finding) -> Vec<Stretch> {
    let style = |at: usize| {
        let matched = finding.matches.get(finding.matches.partition_point(|span| span.end <= at));
        if finding.offence.as_ref().is_some_and(|span| span.contains(&at)) {
            Style::Wrong
        } else if matched.is_some_and(|span| span.contains(&at)) {
            Style::Expected
        } else {
            Style::Plain
        }
    };
    let middle = KEPT_BYTES..out.text.len().saturating_sub(KEPT_BYTES);
    let is_kept = |span: Range<usize>| {
        !middle.contains(&span.start)
            || finding.offence.as_ref().is_some_and(|it| span.contains(&it.start))
    };
    let mut paper = Paper::default();
    let mut echoes = out.echoes.iter().peekable();
    let mut type_until = |paper: &mut Paper, end: usize| {
        while let Some((place, typed)) = echoes.next_if(|(place, _)| place.start <= end) {
            if is_kept(place.start..place.start) {
                paper.write(*place, typed.chars().map(|ch| (ch, Style::Typed)));
            }
        }
    };
    for (place, text) in out.stretches() {
        type_until(&mut paper, place.start);
        if is_kept(place.start..place.start + text.len()) {
            paper.write(place, text.char_indices().map(|(at, ch)| (ch, style(place.start + at))));
        } else {
            paper.leave_out();
        }
    }
    type_until(&mut paper, usize::MAX);
    paper.turn();
    stretches(&paper.done)
}

fn stretches(rows: &[Row]) -> Vec<Stretch> {
    let mut all: Vec<Stretch> = Vec::new();
    let mut push = |style: Style, text: &str| match all.last_mut() {
        Some(last) if last.style == style => last.text += text,
        _ => all.push(Stretch { style, text: text.to_owned() }),
    };
    let mut has_gap = false;
    for (number, row) in rows.iter().enumerate() {
        let is_wrong = row.values().any(|&(_, style)| style == Style::Wrong);
        if (KEPT_ROWS..rows.len().saturating_sub(KEPT_ROWS)).contains(&number) && !is_wrong {
            has_gap = true;
            continue;
        }
        if std::mem::take(&mut has_gap) {
            push(Style::Remark, &format!("{LEFT_OUT}\n"));
        }
        let mut next = 0;
        let mut last_style = Style::Plain;
        for (&column, &(ch, style)) in row {
            if column > next {
                let gap =
                    if style == last_style && column == next + 1 { style } else { Style::Plain };
                push(gap, &" ".repeat(column - next));
            }
            push(style, ch.encode_utf8(&mut [0; 4]));
            next = column + ch.width().unwrap_or(1).max(1);
            last_style = style;
        }
        push(Style::Plain, "\n");
    }
    all
}
