//! Draws the file dialog.

use super::state::{Browser, EXAMPLES, PAGE, Pane};
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{
    BLACK, BLUE, CYAN, GREEN, LIGHTCYAN, LIGHTGRAY, WHITE, YELLOW, on,
};
use crate::tui::widgets::{self, PAPER, fill, fitted, text};

const DIALOG: Rect = Rect::new(6, 1, 68, 21);
const NAME: Rect = Rect::new(DIALOG.left + 3, DIALOG.top + 2, DIALOG.width() - 6, 1);
const FILES: Rect = Rect::new(NAME.left, NAME.top + 3, 42, PAGE);
const SAMPLES: Rect = Rect::new(FILES.right + 2, FILES.top, NAME.right - FILES.right - 2, PAGE);
const INFO: Rect = Rect::new(DIALOG.left + 1, DIALOG.bottom - 3, DIALOG.width() - 2, 2);
const PANES: [(Pane, Rect); 2] = [(Pane::Files, FILES), (Pane::Examples, SAMPLES)];

pub(super) fn draw(con: &mut Console, browser: &Browser) {
    fill(con, con.screen().area(), on(LIGHTGRAY, BLUE), '░');
    widgets::dialog(con, DIALOG, "Run a C program");
    text(con, NAME.left, NAME.top - 1, PAPER, "Name");
    fill(con, NAME, on(WHITE, BLUE), ' ');
    let (name, attribute) = match &*browser.name {
        "" => ("*.C *.CPP".to_owned(), on(LIGHTGRAY, BLUE)),
        name => (ending_of(con, &format!("{name}_"), NAME.width() - 2), on(WHITE, BLUE)),
    };
    text(con, NAME.left + 1, NAME.top, attribute, &name);
    PANES.into_iter().for_each(|(pane, area)| draw_list(con, browser, pane, area));

    fill(con, INFO, on(LIGHTCYAN, BLUE), ' ');
    let folder = ending_of(con, &browser.folder.display().to_string(), INFO.width() - 2);
    text(con, INFO.left + 1, INFO.top, on(LIGHTCYAN, BLUE), &folder);
    let (about, more) = match browser.pane {
        Pane::Files => ("A program runs again each time that you save it.", ("Space", "Add file")),
        Pane::Examples => (EXAMPLES[browser.chosen(Pane::Examples)].about(), ("F2", "Save a copy")),
    };
    let (line, color) = match &*browser.notice {
        "" => (about, LIGHTCYAN),
        notice => (notice, YELLOW),
    };
    let line = fitted(con, line, INFO.width() - 2);
    text(con, INFO.left + 1, INFO.top + 1, on(color, BLUE), &line);
    let other = if browser.pane == Pane::Files { "Examples" } else { "Files" };
    widgets::key_bar(
        con,
        &[("Enter", "Run"), ("F8", "Debug"), ("Tab", other), more, ("Esc", "Back")],
    );
}

fn draw_list(con: &mut Console, browser: &Browser, pane: Pane, area: Rect) {
    let (first, length) = (first_shown(browser, pane), browser.len(pane));
    let heading = match pane {
        Pane::Files if length > PAGE => {
            format!("Files, page {} of {}", first / PAGE + 1, length.div_ceil(PAGE))
        }
        Pane::Files => "Files".to_owned(),
        Pane::Examples => "Examples".to_owned(),
    };
    text(con, area.left, area.top - 1, PAPER, &heading);
    fill(con, area, on(BLACK, CYAN), ' ');
    for (row, index) in (area.top..area.bottom).zip(first..length) {
        let (label, is_ticked) = match pane {
            Pane::Files => (&*browser.items[index].label, browser.items[index].is_ticked),
            Pane::Examples => (EXAMPLES[index].name, false),
        };
        let is_chosen = (pane, index) == (browser.pane, browser.chosen(pane));
        let attribute = if is_chosen { on(WHITE, GREEN) } else { on(BLACK, CYAN) };
        fill(con, Rect::new(area.left, row, area.width(), 1), attribute, ' ');
        let signs = [if is_chosen { '►' } else { ' ' }, if is_ticked { '√' } else { ' ' }];
        let line = fitted(con, &(String::from_iter(signs) + label), area.width());
        text(con, area.left, row, attribute, &line);
    }
}

fn first_shown(browser: &Browser, pane: Pane) -> usize {
    browser.chosen(pane) / PAGE * PAGE
}

/// As much of the end of `line` as fits.
fn ending_of(con: &Console, line: &str, width: usize) -> String {
    fitted(con, &line.chars().rev().collect::<String>(), width).chars().rev().collect()
}

/// The item that is drawn in a cell.
pub(super) fn place_at(browser: &Browser, column: usize, row: usize) -> Option<(Pane, usize)> {
    let (pane, area) = PANES.into_iter().find(|(_, area)| {
        (area.left..area.right).contains(&column) && (area.top..area.bottom).contains(&row)
    })?;
    let index = first_shown(browser, pane) + row - area.top;
    (index < browser.len(pane)).then_some((pane, index))
}
