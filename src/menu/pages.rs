//! What opens over the menu: help, the high scores and a notice.

use unicode_width::UnicodeWidthChar;

use super::logo::BANNER;
use super::state::next_level;
use super::view;
use crate::console::Key;
use crate::games::arcade::{Field, Setup, TABLE_WIDTH, draw_table};
use crate::scores::Scores;
use crate::screen::Rect;
use crate::screen::color::*;
use crate::widgets::{self, HOT_KEY, PAPER, centered, centered_keys, text};
use crate::{Console, Stop};

/// All that lies between the banner and the key bar.
const PAGE: Rect = Rect::new(0, BANNER.bottom, 80, 19);
const HEADING: u8 = on(BLUE, LIGHTGRAY);
const NOTICE_COLUMNS: usize = 68;
const NOTICE_ROWS: usize = 13;

const HELP: [(&str, &[(&str, &str)]); 3] = [
    (
        "Arcade",
        &[
            ("←↑↓→ WASD", "Steer. Two players take one set each. Quick turns queue up."),
            ("Space", "Pause"),
            ("Esc", "Leave the game. A high score is kept."),
            ("♥", "Food: three more segments, 10 points a level, more speed"),
            ("☼", "Bonus: the sooner you get there, the more it is worth"),
        ],
    ),
    (
        "Every game",
        &[
            ("Ctrl+C", "Back to this menu"),
            ("Pause", "Freeze the window until any key"),
            ("F12", "Save a screenshot of the window"),
            ("Shift+F12", "Start or stop a GIF of the window"),
        ],
    ),
    (
        "This menu",
        &[
            ("↑↓ Enter", "Choose and open. An item's marked letter opens it at once."),
            ("Tab ←→", "Go to the options, and change one"),
        ],
    ),
];

pub(super) fn help(con: &mut Console) -> Result<(), Stop> {
    widgets::dialog(con, PAGE, "Help");
    let mut row = PAGE.top + 1;
    for (heading, keys) in HELP {
        text(con, 3, row, HEADING, heading);
        for (row, (key, action)) in (row + 1..).zip(keys) {
            text(con, 5, row, HOT_KEY, key);
            text(con, 17, row, PAPER, action);
        }
        row += keys.len() + 2;
    }
    wait_to_close(con, PAGE)
}

/// The three fields side by side, a level at a time, starting with that of `setup`.
pub(super) fn high_scores(con: &mut Console, scores: &Scores, setup: &Setup) -> Result<(), Stop> {
    let mut level = setup.level;
    loop {
        widgets::dialog(con, PAGE, "High scores");
        centered(con, PAGE, PAGE.top + 2, PAPER, &format!("◄ Level {level} ►"));
        for (index, field) in Field::BUILT_IN.into_iter().enumerate() {
            let column = Rect::new(2 + index * (TABLE_WIDTH + 2), PAGE.top + 4, TABLE_WIDTH, 1);
            centered(
                con,
                column,
                column.top,
                HEADING,
                &format!("{:─^TABLE_WIDTH$}", format!(" {} ", field.title())),
            );
            let table = Setup { level, field, ..Setup::default() }.table_in(scores);
            draw_table(con, column.left, column.bottom, &table, None);
        }
        centered_keys(con, PAGE, PAGE.bottom - 2, &[("←→", "Level"), ("Esc", "Close")]);
        widgets::key_bar(con, &[("←→", "Level"), ("Esc", "Close")]);
        match con.read_key()? {
            key @ (Key::LEFT | Key::RIGHT) => level = next_level(level, key == Key::RIGHT),
            Key::ESC | Key::ENTER | Key::SPACE => return Ok(()),
            _ => {}
        }
    }
}

pub(super) fn notice(con: &mut Console, message: &str) -> Result<(), Stop> {
    let mut lines: Vec<_> = message.lines().flat_map(|line| wrap(line, NOTICE_COLUMNS)).collect();
    if lines.len() > NOTICE_ROWS {
        // A message names its subject first and its cause last.
        let half = NOTICE_ROWS / 2;
        lines.splice(half..lines.len() - half, ["...".to_owned()]);
    }
    let (width, height) = (NOTICE_COLUMNS + 4, lines.len() + 5);
    let area = Rect::new((80 - width) / 2, PAGE.top + (PAGE.height() - height) / 2, width, height);
    view::draw_desktop(con, PAGE);
    widgets::dialog(con, area, "Notice");
    for (row, line) in (area.top + 2..).zip(&lines) {
        text(con, area.left + 2, row, PAPER, line);
    }
    wait_to_close(con, area)
}

fn wait_to_close(con: &mut Console, area: Rect) -> Result<(), Stop> {
    centered_keys(con, area, area.bottom - 2, &[("Any key", "Close")]);
    widgets::key_bar(con, &[("Any key", "Close")]);
    con.read_key().map(drop)
}

/// Breaks `line` at blanks, and inside a word only when that is longer than a row.
fn wrap(line: &str, columns: usize) -> Vec<String> {
    let width = |ch: char| ch.width_cjk().unwrap_or(1).max(1);
    let (mut rows, mut row, mut used) = (Vec::new(), String::new(), 0);
    for word in line.split_whitespace() {
        if used > 0 && used + 1 + word.chars().map(width).sum::<usize>() > columns {
            rows.push(std::mem::take(&mut row));
            used = 0;
        }
        for ch in (used > 0).then_some(' ').into_iter().chain(word.chars()) {
            if used + width(ch) > columns {
                rows.push(std::mem::take(&mut row));
                used = 0;
            }
            row.push(if ch.is_control() { '?' } else { ch });
            used += width(ch);
        }
    }
    rows.push(row);
    rows
}
