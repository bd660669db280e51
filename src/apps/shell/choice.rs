//! The list of a folder's programs, from which a person picks one.

use std::path::{Path, PathBuf};

use super::consoles::{Consoles, Title};
use crate::dos::console::Platform;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, BLUE, CYAN, GREEN, LIGHTGRAY, WHITE, on};
use crate::tui::draw::{self, PAPER};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::{Action, Targets};
use crate::{Console, CursorShape, Key, Stop};

const DIALOG: Rect = Rect::new(4, 2, 72, 20);
const LIST: Rect = Rect::new(DIALOG.left + 3, DIALOG.top + 3, DIALOG.width() - 6, PAGE);
const PAGE: usize = 15;

/// `None` if the person leaves. `programs` is not empty.
pub(crate) fn choose_program(
    consoles: &mut impl Consoles,
    folder: &Path,
    programs: &[PathBuf],
) -> Result<Option<PathBuf>, Stop> {
    let label = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).display().to_string();
    let labels = Vec::from_iter(programs.iter().map(label));
    let title = Title::new(&folder.display().to_string(), "Enter chooses").left_with("Esc");
    let chosen = consoles.with_console(&title, Platform::Dos, |con, _| choose(con, &labels))?;
    Ok(chosen.map(|index| programs[index].clone()))
}

fn choose(con: &mut Console, labels: &[String]) -> Result<Option<usize>, Stop> {
    con.setcursortype(CursorShape::Hidden);
    let mut chosen = 0;
    loop {
        let wanted = match draw_list(con, labels, chosen).read(con)? {
            Action::Key(Key::ESC) => return Ok(None),
            Action::Key(Key::ENTER) => return Ok(Some(chosen)),
            Action::Key(Key::UP) => chosen.saturating_sub(1),
            Action::Key(Key::DOWN) => chosen + 1,
            Action::Key(Key::PAGE_UP) => chosen.saturating_sub(PAGE),
            Action::Key(Key::PAGE_DOWN) => chosen + PAGE,
            Action::Key(Key::HOME) => 0,
            Action::Key(Key::END) => labels.len(),
            Action::Click { target: Some(index), .. } if index == chosen => return Ok(Some(index)),
            Action::Click { target: Some(index), .. } => index,
            _ => chosen,
        };
        chosen = wanted.min(labels.len() - 1);
    }
}

fn draw_list(con: &mut Console, labels: &[String], chosen: usize) -> Targets<usize> {
    draw::fill(con, con.screen().area(), on(LIGHTGRAY, BLUE), '░');
    draw::dialog(con, DIALOG, "Which program?");
    let heading =
        format!("The folder holds {} programs. This is number {}.", labels.len(), chosen + 1);
    draw::text(con, LIST.left, LIST.top - 1, PAPER, &heading);
    draw::fill(con, LIST, on(BLACK, CYAN), ' ');
    let mut targets = Targets::default();
    for (row, index) in (LIST.top..LIST.bottom).zip(chosen / PAGE * PAGE..labels.len()) {
        let (attribute, sign) =
            if index == chosen { (on(WHITE, GREEN), '►') } else { (on(BLACK, CYAN), ' ') };
        let place = Rect::new(LIST.left, row, LIST.width(), 1);
        draw::fill(con, place, attribute, ' ');
        targets.add(place, index);
        let label = draw::fitted_end(con, &labels[index], LIST.width() - 2);
        draw::text(con, LIST.left, row, attribute, &format!("{sign} {label}"));
    }
    key_bar::draw(
        con,
        &mut targets,
        &[Hint::new(Key::ENTER, "Choose"), Hint::new(Key::ESC, "Leave")],
    );
    targets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_stay_within_the_list() {
        let labels = ["a.c", "b.c", "c.c"].map(str::to_owned);
        for (keys, expected) in [("1 End\n2 Down\n3 Up\n4 Enter", Some(1)), ("1 Up\n2 Esc", None)] {
            let mut con = Console::headless(keys.parse().unwrap(), 1);
            assert_eq!(choose(&mut con, &labels).unwrap(), expected);
        }
    }
}
