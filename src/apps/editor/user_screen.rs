//! What the last run left: its screen, and all that it printed.

use super::Editor;
use super::document::{Document, Role};
use super::text::{Motion, Reach};
use crate::dos::console::Key;
use crate::dos::screen::Screen;
use crate::tui::draw;
use crate::tui::gesture::Gesture;
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::{Action, Targets};
use crate::{Console, CursorShape, Stop};

/// Keys are ignored for this long after a run, since they were meant for the program.
const GRACE_MS: u64 = 250;
const NO_RUN: &str = "Nothing has been run yet. Ctrl+F9 runs the program.";

impl Editor {
    pub(super) fn show_user_screen(&mut self, con: &mut Console) -> Result<(), Stop> {
        self.user_screen_until_key(con, 0)
    }

    /// For a run that has only just ended.
    pub(super) fn hold_user_screen(&mut self, con: &mut Console) -> Result<(), Stop> {
        self.user_screen_until_key(con, con.elapsed_ms() + GRACE_MS)
    }

    fn user_screen_until_key(&mut self, con: &mut Console, listens_from: u64) -> Result<(), Stop> {
        let Some(run) = &self.last_run else {
            self.notify(NO_RUN);
            return Ok(());
        };
        let targets = draw_screen(con, &run.screen, run.ending, self.size.1);
        // A full screen has no room for the key bar.
        con.notify(&format!("{}. Any key goes back to the editor, PgUp scrolls back", run.ending));
        let wants_output = loop {
            let Some(gesture) = self.gestures.take() else {
                self.gestures.listen(con, None)?;
                continue;
            };
            let is_deliberate = gesture == Gesture::Type(' ')
                || matches!(gesture.plain_key(), Some(Key::ENTER | Key::ESC));
            match gesture {
                Gesture::Resize(room) => self.resize(room),
                _ if con.elapsed_ms() < listens_from && !is_deliberate => {}
                Gesture::Scroll { .. } | Gesture::Drag(_) => break true,
                Gesture::Click { at, .. } => {
                    break targets.click(at.0, at.1) == Action::Key(Key::PAGE_UP);
                }
                _ => break gesture.plain_key() == Some(Key::PAGE_UP),
            }
        };
        con.notify("");
        con.show(Screen::new(self.size));
        if wants_output {
            self.show_output();
        }
        Ok(())
    }

    /// Opens the last run's text, in place of an earlier one's.
    pub(super) fn show_output(&mut self) {
        let Some(run) = &self.last_run else { return self.notify(NO_RUN) };
        let path = self.setup.folder.join("OUTPUT.TXT");
        let output = Document::new(&*self.setup.files, Role::Output, path, &run.printed);
        self.documents.retain(|document| document.role != Role::Output);
        self.documents.push(output);
        self.activate(self.documents.len() - 1);
        self.area().move_cursor(Motion::TextEnd, Reach::Move);
    }
}

/// Shows `screen` with a key bar, if its last row is blank or the display has another.
fn draw_screen(con: &mut Console, screen: &Screen, ending: &str, room: usize) -> Targets {
    let mut targets = Targets::default();
    if screen.pixels.is_some() {
        con.show(screen.clone());
        return targets;
    }
    let (columns, rows) = screen.size();
    con.show(screen.blank_of_size((columns, if room > rows { rows + 1 } else { rows })));
    con.setcursortype(CursorShape::Hidden);
    draw::restore(con, screen);
    if room > rows || screen.row(rows - 1).iter().all(|cell| cell.char() == Some(' ')) {
        let hints = [
            Hint::label(ending, "│"),
            Hint::named("Any key", Key::ENTER, "Back to the editor"),
            Hint::new(Key::PAGE_UP, "Scroll back and copy"),
        ];
        key_bar::draw(con, &mut targets, &hints);
    }
    targets
}
