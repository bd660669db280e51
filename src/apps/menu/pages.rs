//! What opens over the menu: help and a notice.

use super::logo::BANNER;
use super::view;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::dos::screen::wrap::wrap;
use crate::games::arcade::{Controls, Sight};
use crate::tui::draw::{self, HOT_KEY, PAPER, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;
use crate::{Console, Key, Stop};

/// All that lies between the banner and the key bar.
pub(super) const PAGE: Rect = Rect::new(0, BANNER.bottom, 80, 19);
pub(super) const HEADING: u8 = on(BLUE, LIGHTGRAY);
const NOTICE_COLUMNS: usize = 68;
const NOTICE_ROWS: usize = 13;

const EVERYWHERE: [(&str, &str); 5] = [
    ("Ctrl+C", "Back to this menu"),
    ("Pause", "Freeze until any key"),
    ("F11", "The next look"),
    ("F12", "Save a screenshot"),
    ("Shift+F12", "Start or stop a GIF"),
];

const SIGHTS: [(Sight, &str); 4] = [
    (Sight::Food, "Food: three more segments, 10 points a level, and more speed"),
    (Sight::Bonus, "Bonus: the sooner, the more it is worth. In a match, two meals"),
    (Sight::Tunnel, "Tunnel: you come out of the other one with its number"),
    (Sight::Gate, "Gate: it turns yellow before it shuts, and never shuts on you"),
];

pub(super) fn help(con: &mut Console, controls: &Controls) -> Result<(), Stop> {
    draw::dialog(con, PAGE, "Help");
    let [one, two] = [0, 1].map(|player| controls.steering_legend(player));
    let arcade = [
        (&*format!("{one} {two}"), "Steer; quick turns queue"),
        (&controls.pause_legend(), "Pause"),
        ("Esc", "Leave; a score is kept"),
        ("F2", "After a crash: slow replay"),
        ("F3", "After a crash: save a GIF"),
    ];
    for (left, heading, keys) in [(3, "Arcade", &arcade), (44, "Every game", &EVERYWHERE)] {
        text(con, left, PAGE.top + 1, HEADING, heading);
        for (row, (key, action)) in (PAGE.top + 2..).zip(keys) {
            let end = text(con, left + 2, row, HOT_KEY, key);
            text(con, (left + 13).max(end + 1), row, PAPER, action);
        }
    }
    text(con, 3, PAGE.top + 8, HEADING, "On the field");
    for (row, (sight, meaning)) in (PAGE.top + 9..).zip(SIGHTS) {
        sight.draw(con, 5, row);
        text(con, 9, row, PAPER, meaning);
    }
    text(con, 3, PAGE.top + 14, HEADING, "This menu");
    let advice = "A marked letter opens its item at once. The mouse works too.";
    text(con, 5, PAGE.top + 15, PAPER, advice);
    wait_to_close(con, PAGE)
}

pub(super) fn notice(con: &mut Console, message: &str) -> Result<(), Stop> {
    let rows = |line: &str| {
        let line = line.trim().replace('\t', " ").replace(char::is_control, "?");
        wrap(&line, NOTICE_COLUMNS, 0, |ch| draw::cells(con, ch))
    };
    let mut lines: Vec<_> = message.lines().flat_map(rows).collect();
    if lines.len() > NOTICE_ROWS {
        // A message names its subject first and its cause last.
        let half = NOTICE_ROWS / 2;
        lines.splice(half..lines.len() - half, ["...".to_owned()]);
    }
    let (width, height) = (NOTICE_COLUMNS + 4, lines.len() + 5);
    let area = Rect::new((80 - width) / 2, PAGE.top + (PAGE.height() - height) / 2, width, height);
    view::draw_desktop(con, PAGE);
    draw::dialog(con, area, "Notice");
    for (row, line) in (area.top + 2..).zip(&lines) {
        text(con, area.left + 2, row, PAPER, line);
    }
    wait_to_close(con, area)
}

fn wait_to_close(con: &mut Console, area: Rect) -> Result<(), Stop> {
    let mut targets: Targets = Targets::default();
    key_bar::draw_on_page(con, &mut targets, area, &[Hint::named("Any key", Key::ENTER, "Close")]);
    targets.read(con)?;
    Ok(())
}
