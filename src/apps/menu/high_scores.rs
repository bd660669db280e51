//! The page of high scores: the three fields side by side, a level at a time.

use std::path::PathBuf;

use super::options::{SELECTED, cycle};
use super::pages::{HEADING, PAGE};
use crate::dos::console::{Choice, Key};
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::DELAY_TIME;
use crate::games::arcade::{Field, Setup, TABLE_WIDTH, draw_table};
use crate::games::scores::{Scores, TABLE_SIZE};
use crate::tui::widgets::{self, PAPER, centered, text};
use crate::{Console, Stop};

const FIELDS: usize = Field::BUILT_IN.len();
const LEVELS: usize = DELAY_TIME.len();

/// Finds the recording of a table's score.
type Recordings<'a> = &'a dyn Fn(&str, usize) -> Option<PathBuf>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cursor {
    level: usize,
    field: usize,
    rank: usize,
}

impl Cursor {
    fn setup(self) -> Setup {
        Setup { level: self.level, field: Field::BUILT_IN[self.field].clone(), ..Setup::default() }
    }

    fn recording(self, recordings: Recordings) -> Option<PathBuf> {
        recordings(&self.setup().board()?, self.rank)
    }

    /// The score's row, and after it the mark of a recording.
    fn place(self) -> Rect {
        Rect::new(2 + self.field * (TABLE_WIDTH + 2), PAGE.top + 5 + self.rank, TABLE_WIDTH + 1, 1)
    }

    /// Every score of this level.
    fn page(self) -> impl Iterator<Item = Self> {
        (0..FIELDS)
            .flat_map(move |field| (0..TABLE_SIZE).map(move |rank| Self { field, rank, ..self }))
    }
}

fn level_tab(level: usize) -> Rect {
    Rect::new(32 + 3 * level, PAGE.top + 2, 3, 1)
}

/// Shows the tables, starting at `kept` or else at the table of `setup`. If the user picks a
/// recording, it returns its path and saves the position in `kept`.
pub(super) fn show(
    con: &mut Console,
    kept: &mut Option<Cursor>,
    setup: &Setup,
    scores: &Scores,
    recordings: Recordings,
) -> Result<Option<PathBuf>, Stop> {
    let field = Field::BUILT_IN.iter().position(|field| *field == setup.field).unwrap_or(0);
    let mut at = kept.take().unwrap_or(Cursor { level: setup.level, field, rank: 0 });
    loop {
        draw(con, at, scores, recordings);
        let key = match widgets::choice(con)? {
            Choice::Key(key) => key,
            Choice::Click { column, row } => {
                let is_hit = |area| widgets::holds(area, column, row);
                at.level = (1..=LEVELS).find(|&level| is_hit(level_tab(level))).unwrap_or(at.level);
                let Some(score) = at.page().find(|score| is_hit(score.place())) else { continue };
                at = score;
                Key::ENTER
            }
        };
        match key {
            Key::UP | Key::DOWN => at.rank = cycle(at.rank, TABLE_SIZE, key == Key::DOWN),
            Key::LEFT | Key::RIGHT => at.field = cycle(at.field, FIELDS, key == Key::RIGHT),
            Key::TAB | Key::SHIFT_TAB => {
                at.level = cycle(at.level - 1, LEVELS, key == Key::TAB) + 1
            }
            Key { ch: ch @ '1'..='5', .. } => at.level = ch as usize - '0' as usize,
            Key::ENTER | Key::SPACE => {
                if let Some(recording) = at.recording(recordings) {
                    *kept = Some(at);
                    return Ok(Some(recording));
                }
            }
            Key::ESC => return Ok(None),
            _ => {}
        }
    }
}

fn draw(con: &mut Console, at: Cursor, scores: &Scores, recordings: Recordings) {
    widgets::dialog(con, PAGE, "High scores");
    text(con, level_tab(1).left - 6, level_tab(1).top, PAPER, "Level");
    for level in 1..=LEVELS {
        let (tab, color) = (level_tab(level), if level == at.level { SELECTED } else { PAPER });
        text(con, tab.left, tab.top, color, &format!(" {level} "));
    }
    for score in at.page() {
        let (area, setup) = (score.place(), score.setup());
        if score.rank == 0 {
            let title = if setup.field == Field::Mazes { "Campaign" } else { setup.field.title() };
            let heading = format!("{:─^TABLE_WIDTH$}", format!(" {title} "));
            centered(con, area, area.top - 1, HEADING, &heading);
            draw_table(con, area.left, area.top, &setup.table_in(scores), None);
        }
        if score.recording(recordings).is_some() {
            text(con, area.right - 1, area.top, on(BLUE, LIGHTGRAY), "►");
        }
    }
    widgets::recolor(con, at.place(), SELECTED);
    let mut keys = vec![("←↑↓→", "Choose"), ("Tab", "Level"), ("Esc", "Close")];
    if at.recording(recordings).is_some() {
        keys.insert(2, ("Enter", "Watch ►"));
    }
    widgets::page_keys(con, PAGE, &keys);
}
