//! Source code as numbered rows, for the messages, the debugger and the comparison's stepper.

use super::draw::{self, cells};
use super::pane::{More, keep_in_view};
use super::styled_text::{self, Style, Text, in_editor};
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{
    BLACK, BLUE, CYAN, LIGHTGRAY, LIGHTMAGENTA, RED, WHITE, YELLOW, on,
};

/// Line numbers take at least this many columns.
pub(crate) const MIN_DIGITS: usize = 3;
const TAB_WIDTH: usize = 4;
const LIT: u8 = on(BLACK, CYAN);
const BREAKPOINT: u8 = on(WHITE, RED);

/// How a line stands out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    /// It is running, or a message is about it. Its characters of [`Style::Lit`] and
    /// [`Style::Alert`] stand out from the rest.
    pub(crate) is_lit: bool,
    pub(crate) has_breakpoint: bool,
    pub(crate) has_cursor: bool,
    pub(crate) has_warning: bool,
}

/// A line as rows of `width` cells, with its number, of up to `digits`, before the first.
pub(crate) fn numbered_rows(
    con: &Console,
    line: &Text,
    number: usize,
    digits: usize,
    width: usize,
) -> Vec<Text> {
    let line = untabbed(line);
    let mut rows = line.wrap(width - digits - 1, line.indent() + TAB_WIDTH, |ch| cells(con, ch));
    for (index, row) in rows.iter_mut().enumerate() {
        let number = if index == 0 { number.to_string() } else { String::new() };
        row.0.splice(..0, Text::new(Style::Dim, &format!("{number:>digits$} ")).0);
    }
    rows
}

/// With blanks in place of its tabs.
pub(crate) fn untabbed(line: &Text) -> Text {
    let mut text = Text::default();
    for &(ch, style) in &line.0 {
        match ch {
            '\t' => text.push(style, &" ".repeat(TAB_WIDTH - text.0.len() % TAB_WIDTH)),
            _ => text.0.push((ch, style)),
        }
    }
    text
}

/// Draws one of [`numbered_rows`] in a row of `view`.
pub(crate) fn draw_row(con: &mut Console, view: Rect, row: usize, text: &Text, marks: Marks) {
    if let Some(bar) = bar_color(marks) {
        draw::fill(con, Rect::new(view.left, view.top + row, view.width(), 1), bar, ' ');
    }
    styled_text::write(con, view, row, text, |style| match style {
        Style::Lit if marks.is_lit => LIT,
        Style::Alert if marks.is_lit => on(YELLOW, RED),
        _ if marks.is_lit => on(BLUE, CYAN),
        _ if marks.has_breakpoint => BREAKPOINT,
        _ => in_editor(style),
    });
}

fn bar_color(marks: Marks) -> Option<u8> {
    match marks {
        Marks { is_lit: true, .. } => Some(LIT),
        Marks { has_breakpoint: true, .. } => Some(BREAKPOINT),
        _ => None,
    }
}

/// A file's lines in a pane, with a margin for signs. Lines are numbered from 1.
#[derive(Default)]
pub(crate) struct SourceView {
    /// How many lines lie above the pane.
    top: usize,
    /// The number of the line in each row, as last drawn.
    numbers: Vec<usize>,
}

/// What a [`SourceView`] shows.
pub(crate) struct Listing<'a> {
    pub(crate) lines: &'a [Text],
    /// The line to keep in sight.
    pub(crate) focus: usize,
    /// A line's number, and the text to show in its place, in which a part stands out.
    pub(crate) restyled: Option<(usize, Text)>,
    pub(crate) marks: &'a dyn Fn(usize) -> Marks,
}

impl Listing<'_> {
    fn line(&self, number: usize) -> &Text {
        match &self.restyled {
            Some((restyled, text)) if *restyled == number => text,
            _ => &self.lines[number - 1],
        }
    }
}

impl SourceView {
    /// The number of the line that is drawn in a row of the pane.
    pub(crate) fn line_in_row(&self, row: usize) -> Option<usize> {
        self.numbers.get(row).copied()
    }

    pub(crate) fn draw(&mut self, con: &mut Console, view: Rect, listing: &Listing<'_>) -> More {
        let digits = listing.lines.len().to_string().len().max(MIN_DIGITS);
        let body = Rect { left: view.left + 1, ..view };
        let rows = self.scroll(con, body, listing, digits);
        for (row, (number, text)) in rows.iter().enumerate() {
            let marks = (listing.marks)(*number);
            let y = view.top + row;
            draw_row(con, body, row, text, marks);

            let gutter = Rect::new(body.left, y, digits, 1);
            if marks.has_cursor && !marks.is_lit {
                draw::recolor(con, gutter, on(BLACK, LIGHTGRAY));
            } else if marks.has_breakpoint {
                draw::recolor(con, gutter, BREAKPOINT);
            }

            let is_first_row = row == 0 || rows[row - 1].0 != *number;
            if is_first_row && marks.is_lit {
                draw::text(con, view.left, y, LIT, "►");
            } else if is_first_row && marks.has_warning {
                draw::text(con, view.left, y, on(LIGHTMAGENTA, BLUE), "!");
            } else if let Some(bar) = bar_color(marks) {
                draw::text(con, view.left, y, bar, " ");
            }
        }
        self.numbers = rows.into_iter().map(|(number, _)| number).collect();
        let below = self.numbers.last().is_some_and(|&last| last < listing.lines.len());
        More { above: self.top > 0, below }
    }

    /// Brings the focus into sight, and returns the rows on show with their lines' numbers.
    fn scroll(
        &mut self,
        con: &Console,
        body: Rect,
        listing: &Listing<'_>,
        digits: usize,
    ) -> Vec<(usize, Text)> {
        let count = listing.lines.len();
        let focus = listing.focus.min(count);
        let rows_of =
            |number| numbered_rows(con, listing.line(number), number, digits, body.width());
        self.top = keep_in_view(self.top, focus.saturating_sub(1), body.height(), count);

        // Long lines take several rows, which may push the focus out of the pane.
        let last_wanted = count.min(focus + 1);
        let mut height: usize =
            (self.top + 1..=last_wanted).map(|number| rows_of(number).len()).sum();
        while self.top + 1 < focus && height > body.height() {
            self.top += 1;
            height -= rows_of(self.top).len();
        }

        let mut rows = Vec::new();
        for number in self.top + 1..=count {
            rows.extend(rows_of(number).into_iter().map(|text| (number, text)));
            if rows.len() >= body.height() {
                break;
            }
        }
        // One line may even be taller than the pane.
        let has_alert =
            |(_, text): &(usize, Text)| text.0.iter().any(|&(_, style)| style == Style::Alert);
        if let Some(row) = rows.iter().position(has_alert).filter(|&row| row >= body.height()) {
            rows.drain(..=row - body.height());
        }
        rows.truncate(body.height());
        rows
    }
}
