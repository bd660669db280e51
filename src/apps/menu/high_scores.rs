//! The page of high scores: the three fields side by side, a level at a time, and the last
//! three daily games.

use std::path::PathBuf;

use jiff::ToSpan;
use jiff::civil::Date;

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

/// Three tables side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    /// A table for each field.
    Level(usize),
    /// The daily games of this date and of the two before it.
    Daily(Date),
}

impl Tab {
    fn all(today: Date) -> Vec<Self> {
        (1..=LEVELS).map(Self::Level).chain([Self::Daily(today)]).collect()
    }

    fn label(self) -> String {
        match self {
            Self::Level(level) => format!(" {level} "),
            Self::Daily(_) => " Daily ".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cursor {
    tab: Tab,
    field: usize,
    rank: usize,
}

#[derive(Clone, Copy)]
enum Target {
    Tab(Tab),
    Score(Cursor),
}

impl Cursor {
    /// The top of the table of `setup`, or if that is empty, of the nearest one that is not.
    fn first(setup: &Setup, tabs: &[Tab], scores: &Scores) -> Self {
        let tab = match setup.field {
            Field::Daily(today) => Tab::Daily(today),
            _ => Tab::Level(setup.level),
        };
        let field = Field::BUILT_IN.iter().position(|field| *field == setup.field).unwrap_or(0);
        let own = Self { tab, field, rank: 0 };
        let distance = |table: &Self| match table.tab {
            _ if table.tab == own.tab => 0,
            Tab::Level(level) => 1 + level.abs_diff(setup.level),
            Tab::Daily(_) => 1 + LEVELS,
        };
        let tables =
            tabs.iter().flat_map(|&tab| (0..FIELDS).map(move |field| Self { tab, field, rank: 0 }));
        tables
            .filter(|table| !table.setup().table_in(scores).is_empty())
            .min_by_key(|table| (distance(table), table.field != own.field))
            .unwrap_or(own)
    }

    fn setup(self) -> Setup {
        match self.tab {
            Tab::Level(level) => {
                Setup { level, field: Field::BUILT_IN[self.field].clone(), ..Setup::default() }
            }
            Tab::Daily(today) => {
                let day = today.saturating_sub((self.field as i64).days());
                Setup { field: Field::Daily(day), ..Setup::default() }
            }
        }
    }

    fn recording(self, recordings: Recordings) -> Option<PathBuf> {
        recordings(&self.setup().board()?, self.rank)
    }

    /// The score's row, and after it the mark of a recording.
    fn place(self) -> Rect {
        Rect::new(2 + self.field * (TABLE_WIDTH + 2), PAGE.top + 5 + self.rank, TABLE_WIDTH + 1, 1)
    }

    /// Every score of this tab.
    fn page(self) -> impl Iterator<Item = Self> {
        (0..FIELDS)
            .flat_map(move |field| (0..TABLE_SIZE).map(move |rank| Self { field, rank, ..self }))
    }
}

/// Shows the tables, starting at `kept` or else near the table of `setup`. If the user picks a
/// recording, it returns its path and saves the position in `kept`.
pub(super) fn show(
    con: &mut Console,
    kept: &mut Option<Cursor>,
    setup: &Setup,
    today: Date,
    scores: &Scores,
    recordings: Recordings,
) -> Result<Option<PathBuf>, Stop> {
    let tabs = Tab::all(today);
    let mut at = kept.take().unwrap_or_else(|| Cursor::first(setup, &tabs, scores));
    loop {
        let key = match draw(con, at, &tabs, scores, recordings).read(con)? {
            Action::Key(key) => key,
            Action::Click { target: Some(Target::Score(score)), .. } => {
                at = score;
                Key::ENTER
            }
            Action::Click { target: Some(Target::Tab(tab)), .. } => {
                at.tab = tab;
                continue;
            }
            Action::Click { target: None, .. } => continue,
        };
        match key {
            Key::UP | Key::DOWN => at.rank = Step::of(key).index(at.rank, TABLE_SIZE),
            Key::LEFT | Key::RIGHT => at.field = Step::of(key).index(at.field, FIELDS),
            Key::TAB | Key::SHIFT_TAB => at.tab = Step::of(key).among(&tabs, &at.tab),
            Key { ch: ch @ '1'..='5', .. } => at.tab = Tab::Level(ch as usize - '0' as usize),
            Key { ch: 'd' | 'D', .. } => at.tab = Tab::Daily(today),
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

fn draw(
    con: &mut Console,
    at: Cursor,
    tabs: &[Tab],
    scores: &Scores,
    recordings: Recordings,
) -> Targets<Target> {
    let mut targets = Targets::default();
    draw::dialog(con, PAGE, "High scores");
    let row = PAGE.top + 2;
    let mut left = text(con, 29, row, PAPER, "Level ");
    for &tab in tabs {
        let color = if tab == at.tab { SELECTED } else { PAPER };
        let right = text(con, left, row, color, &tab.label());
        targets.add(Rect::new(left, row, right - left, 1), Target::Tab(tab));
        left = right;
    }
    for score in at.page() {
        let area = score.place();
        let setup = score.setup();
        targets.add(area, Target::Score(score));
        if score.rank == 0 {
            let title = match &setup.field {
                Field::Mazes => "Campaign".to_owned(),
                Field::Daily(day) => day.to_string(),
                field => field.title().to_owned(),
            };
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
