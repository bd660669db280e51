//! The rows of the variables pane, and the places in them that can be chosen.

use std::ops::Range;

use turbosnake_cc::Object;

use crate::order::Order;
use crate::tui::styled_text::{Style, Text};

/// Short entries share a row, each starting at a multiple of this.
const COLUMN_STOP: usize = 10;

/// An object, and the C expression that names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub(crate) name: String,
    pub(crate) object: Object,
}

/// Where an object is shown.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) of: Named,
    pub(crate) row: usize,
    pub(crate) columns: Range<usize>,
    /// The cells of its array to the left, the right, above and below, which may not be on show.
    pub(crate) neighbours: [Option<Object>; 4],
}

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) rows: Vec<Text>,
    pub(crate) items: Vec<Item>,
    /// More may be added to the last row.
    is_open: bool,
}

impl Sheet {
    /// The column after the last row's text.
    pub(super) fn end(&self) -> usize {
        self.rows.last().map_or(0, |row| row.0.len())
    }

    pub(super) fn put(&mut self, (column, row): (usize, usize), style: Style, text: &str) {
        self.rows.resize(self.rows.len().max(row + 1), Text::default());
        self.rows[row].put(column, style, text);
    }

    /// The same, for text that stands for an object.
    pub(super) fn put_object(
        &mut self,
        (column, row): (usize, usize),
        (text, style): &(String, Style),
        of: Named,
    ) -> &mut Item {
        self.put((column, row), *style, text);
        let columns = column..column + text.chars().count();
        let index = self.items.len();
        self.items.push(Item { of, row, columns, neighbours: [None; 4] });
        &mut self.items[index]
    }

    /// Adds to the last row.
    pub(super) fn push(&mut self, style: Style, text: &str) {
        self.put((self.end(), self.rows.len().saturating_sub(1)), style, text);
    }

    pub(super) fn push_object(&mut self, shown: &(String, Style), of: Named) {
        self.put_object((self.end(), self.rows.len().saturating_sub(1)), shown, of);
    }

    /// Adds the rows of `other` below its own.
    pub(super) fn append(&mut self, other: Self, indent: usize) {
        let top = self.rows.len();
        self.paste(other, (indent, top));
        self.is_open = false;
    }

    /// Adds a one-row entry beside the last one if it fits in `width`, and else below it.
    pub(super) fn flow(&mut self, entry: Self, indent: usize, width: usize) {
        let column = (self.end() + 2).next_multiple_of(COLUMN_STOP);
        if self.is_open && column + entry.end() <= width {
            self.paste(entry, (column, self.rows.len() - 1));
        } else {
            self.append(entry, indent);
        }
        self.is_open = true;
    }

    /// Makes the next entry start a row.
    pub(super) fn end_row(&mut self) {
        self.is_open = false;
    }

    fn paste(&mut self, other: Self, (left, top): (usize, usize)) {
        self.rows.resize(self.rows.len().max(top + other.rows.len()), Text::default());
        for (row, text) in self.rows[top..].iter_mut().zip(other.rows) {
            row.0.resize(left, (' ', Style::Plain));
            row.0.extend(text.0);
        }
        self.items.extend(other.items.into_iter().map(|item| Item {
            row: item.row + top,
            columns: item.columns.start + left..item.columns.end + left,
            ..item
        }));
    }

    /// Rows that point an `arrow` at each column and give its names. A label that would touch
    /// another goes in a row of its own.
    pub(super) fn of_labels(arrow: char, mut labels: Vec<(usize, &str)>, width: usize) -> Self {
        labels.order_by(|&(column, _)| column);
        let mut sheet = Self::default();
        for group in labels.chunk_by(|a, b| a.0 == b.0) {
            let names = Vec::from_iter(group.iter().map(|&(_, name)| name)).join(",");
            let column = group[0].0;
            let length = names.chars().count();
            let (start, text) = match column + length >= width && length <= column {
                true => (column - length, format!("{names}{arrow}")),
                false => (column, format!("{arrow}{names}")),
            };
            let free = sheet.rows.iter().position(|row| row.0.len() < start);
            sheet.put((start, free.unwrap_or(sheet.rows.len())), Style::Plain, &text);
        }
        sheet
    }
}
