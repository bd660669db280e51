//! Draws the file dialog.

use super::state::{EXAMPLES, OpenDialog, PAGE, Pane};
use crate::dos::screen::Rect;
use crate::dos::screen::color::{
    BLACK, BLUE, CYAN, GREEN, LIGHTCYAN, LIGHTGRAY, WHITE, YELLOW, on,
};
use crate::tui::draw::{self, PAPER, fill, fitted, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;
use crate::{Console, Key};

const DIALOG: Rect = Rect::new(6, 1, 68, 21);
const NAME: Rect = Rect::new(DIALOG.left + 3, DIALOG.top + 2, DIALOG.width() - 6, 1);
const FILES: Rect = Rect::new(NAME.left, NAME.top + 3, 42, PAGE);
const SAMPLES: Rect = Rect::new(FILES.right + 2, FILES.top, NAME.right - FILES.right - 2, PAGE);
const INFO: Rect = Rect::new(DIALOG.left + 1, DIALOG.bottom - 3, DIALOG.width() - 2, 2);

/// A pane, and the index of an item in it.
type Target = (Pane, usize);

pub(super) fn draw(con: &mut Console, dialog: &OpenDialog) -> Targets<Target> {
    fill(con, con.screen().area(), on(LIGHTGRAY, BLUE), '░');
    draw::dialog(con, DIALOG, "Run a C program");
    text(con, NAME.left, NAME.top - 1, PAPER, "Name");
    dialog.name.draw(con, NAME, "*.C *.CPP");
    let mut targets = Targets::default();
    draw_list(con, &mut targets, dialog, Pane::Files, FILES);
    draw_list(con, &mut targets, dialog, Pane::Examples, SAMPLES);

    fill(con, INFO, on(LIGHTCYAN, BLUE), ' ');
    let folder = draw::fitted_end(con, &dialog.folder.display().to_string(), INFO.width() - 2);
    text(con, INFO.left + 1, INFO.top, on(LIGHTCYAN, BLUE), &folder);
    let is_on_folder = dialog.chosen_folder().is_some();
    let about = match dialog.pane {
        Pane::Files if is_on_folder => "F9 runs the project that is in this folder.",
        Pane::Files => "A program runs again each time that you save it.",
        Pane::Examples => EXAMPLES[dialog.chosen(Pane::Examples)].about(),
    };
    let (line, color) = match &*dialog.notice {
        "" => (about, LIGHTCYAN),
        notice => (notice, YELLOW),
    };
    let line = fitted(con, line, INFO.width() - 2);
    text(con, INFO.left + 1, INFO.top + 1, on(color, BLUE), &line);

    let enter = Hint::new(Key::ENTER, if is_on_folder { "Open" } else { "Run" });
    let mut hints = vec![enter, Hint::new(Key::F3, "Edit"), Hint::new(Key::F8, "Debug")];
    hints.extend(match dialog.pane {
        Pane::Files if is_on_folder => [Hint::new(Key::F9, "Run"), Hint::new(Key::TAB, "Examples")],
        Pane::Files => [Hint::new(Key::TAB, "Examples"), Hint::new(Key::SPACE, "Add file")],
        Pane::Examples => [Hint::new(Key::TAB, "Files"), Hint::new(Key::F2, "Save a copy")],
    });
    hints.push(Hint::new(Key::ESC, "Back"));
    key_bar::draw(con, &mut targets, &hints);
    targets
}

fn draw_list(
    con: &mut Console,
    targets: &mut Targets<Target>,
    dialog: &OpenDialog,
    pane: Pane,
    area: Rect,
) {
    let first = dialog.chosen(pane) / PAGE * PAGE;
    let length = dialog.len(pane);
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
            Pane::Files => (&*dialog.items[index].label, dialog.items[index].is_ticked),
            Pane::Examples => (EXAMPLES[index].name, false),
        };
        let is_chosen = (pane, index) == (dialog.pane, dialog.chosen(pane));
        let attribute = if is_chosen { on(WHITE, GREEN) } else { on(BLACK, CYAN) };
        let place = Rect::new(area.left, row, area.width(), 1);
        fill(con, place, attribute, ' ');
        targets.add(place, (pane, index));
        let signs = [if is_chosen { '►' } else { ' ' }, if is_ticked { '√' } else { ' ' }];
        let line = fitted(con, &(String::from_iter(signs) + label), area.width());
        text(con, area.left, row, attribute, &line);
    }
}
