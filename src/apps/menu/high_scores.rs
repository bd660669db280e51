//! The page of high scores: the three fields side by side, a level at a time.

use std::path::PathBuf;

use super::options::{SELECTED, Step};
use super::pages::{HEADING, PAGE};
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::DELAY_TIME;
use crate::games::arcade::{Field, Setup, TABLE_WIDTH, draw_table};
use crate::games::scores::{Scores, TABLE_SIZE};
use crate::tui::draw::{self, PAPER, centered, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::{Action, Targets};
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

#[derive(Clone, Copy)]
enum Target {
    Level(usize),
    Score(Cursor),
}

impl Cursor {
    /// The top of the table of `setup`, or if that is empty, of the nearest one that is not.
    fn first(setup: &Setup, scores: &Scores) -> Self {
        let field = Field::BUILT_IN.iter().position(|field| *field == setup.field).unwrap_or(0);
        let own = Self { level: setup.level, field, rank: 0 };
        let tables = (1..=LEVELS)
            .flat_map(|level| (0..FIELDS).map(move |field| Self { level, field, rank: 0 }));
        tables
            .filter(|table| !table.setup().table_in(scores).is_empty())
            .min_by_key(|table| (table.level.abs_diff(own.level), table.field != own.field))
            .unwrap_or(own)
    }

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

/// Shows the tables, starting at `kept` or else near the table of `setup`. If the user picks a
/// recording, it returns its path and saves the position in `kept`.
pub(super) fn show(
    con: &mut Console,
    kept: &mut Option<Cursor>,
    setup: &Setup,
    scores: &Scores,
    recordings: Recordings,
) -> Result<Option<PathBuf>, Stop> {
    let mut at = kept.take().unwrap_or_else(|| Cursor::first(setup, scores));
    loop {
        let key = match draw(con, at, scores, recordings).read(con)? {
            Action::Key(key) => key,
            Action::Click { target: Some(Target::Score(score)), .. } => {
                at = score;
                Key::ENTER
            }
            Action::Click { target: Some(Target::Level(level)), .. } => {
                at.level = level;
                continue;
            }
            Action::Click { target: None, .. } => continue,
        };
        match key {
            Key::UP | Key::DOWN => at.rank = Step::of(key).index(at.rank, TABLE_SIZE),
            Key::LEFT | Key::RIGHT => at.field = Step::of(key).index(at.field, FIELDS),
            Key::TAB | Key::SHIFT_TAB => at.level = Step::of(key).number(at.level, 1..=LEVELS),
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

fn draw(con: &mut Console, at: Cursor, scores: &Scores, recordings: Recordings) -> Targets<Target> {
    let mut targets = Targets::default();
    draw::dialog(con, PAGE, "High scores");
    text(con, level_tab(1).left - 6, level_tab(1).top, PAPER, "Level");
    for level in 1..=LEVELS {
        let tab = level_tab(level);
        let color = if level == at.level { SELECTED } else { PAPER };
        targets.add(tab, Target::Level(level));
        text(con, tab.left, tab.top, color, &format!(" {level} "));
    }
    for score in at.page() {
        let area = score.place();
        let setup = score.setup();
        targets.add(area, Target::Score(score));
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
    draw::recolor(con, at.place(), SELECTED);
    let mut hints = vec![Hint::arrows("←↑↓→", "Choose"), Hint::new(Key::TAB, "Level")];
    if at.recording(recordings).is_some() {
        hints.push(Hint::new(Key::ENTER, "Watch ►"));
    }
    hints.push(Hint::new(Key::ESC, "Close"));
    key_bar::draw_on_page(con, &mut targets, PAGE, &hints);
    targets
}
