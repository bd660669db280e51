//! The page of settings: sound, look, zoom, speed and keys.

use super::options::{RowStyle, SELECTED, Setting, Step};
use super::pages::{HEADING, PAGE};
use crate::apps::settings::Settings;
use crate::dos::console::Key;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::arcade::{Controls, MEAL};
use crate::tui::draw::{self, PAPER, centered, fill, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::{Action, Targets};
use crate::{Console, Stop};

const SETTINGS: [Setting; 4] = [Setting::Sound, Setting::Look, Setting::Zoom, Setting::Speed];
const JOBS: [&str; Controls::COUNT] = [
    "Player 1 up",
    "Player 1 down",
    "Player 1 left",
    "Player 1 right",
    "Player 2 up",
    "Player 2 down",
    "Player 2 left",
    "Player 2 right",
    "Pause",
];
/// The rows: the settings, the keys' jobs, and last the one that resets the keys.
const ROWS: usize = SETTINGS.len() + JOBS.len() + 1;
const TOP: usize = PAGE.top + 3;
const HINT_ROW: usize = PAGE.bottom - 4;
const UNFOCUSED: RowStyle = RowStyle { marker: ' ', words: PAPER, value: on(BLUE, LIGHTGRAY) };

/// A row, and the key that a click on it presses once it has the focus.
#[derive(Clone, Copy)]
struct Target {
    row: usize,
    key: Option<Key>,
}

fn place(row: usize) -> Rect {
    match row.checked_sub(SETTINGS.len()) {
        None => Rect::new(3, TOP + 2 * row, 41, 1),
        Some(job) => Rect::new(47, TOP + job + usize::from(job == JOBS.len()), 30, 1),
    }
}

/// `adopt` gets the settings after each change.
pub(super) fn show(
    con: &mut Console,
    settings: &mut Settings,
    adopt: &mut dyn FnMut(&Settings),
) -> Result<(), Stop> {
    let mut focus = 0;
    loop {
        let key = match draw(con, settings, focus).read(con)? {
            Action::Key(key) => key,
            Action::Click { target: Some(target), .. } => {
                focus = target.row;
                let Some(key) = target.key else { continue };
                key
            }
            Action::Click { target: None, .. } => continue,
        };
        let had_sound = settings.sound;
        match (key, SETTINGS.get(focus)) {
            (Key::ESC, _) => return Ok(()),
            (Key::UP | Key::DOWN, _) => focus = Step::of(key).index(focus, ROWS),
            (Key::TAB, Some(_)) => focus = SETTINGS.len(),
            (Key::TAB | Key::LEFT, None) => focus = 0,
            (Key::LEFT | Key::RIGHT | Key::ENTER | Key::SPACE, Some(setting)) => {
                setting.change(settings, Step::of(key));
            }
            (Key::ENTER | Key::SPACE, None) if focus + 1 == ROWS => {
                settings.controls = Controls::default();
            }
            (Key::ENTER | Key::SPACE, None) => ask_for_key(con, settings, focus)?,
            _ => {}
        }
        adopt(settings);
        if settings.sound && !had_sound {
            con.play_tune(MEAL);
        }
    }
}

fn ask_for_key(con: &mut Console, settings: &mut Settings, focus: usize) -> Result<(), Stop> {
    let job = focus - SETTINGS.len();
    let mut hint = format!("Press the key for {}", JOBS[job]);
    loop {
        draw(con, settings, focus);
        text(con, place(focus).left + 19, place(focus).top, SELECTED | BLINK, "press a key");
        fill(con, Rect::new(1, HINT_ROW, PAGE.width() - 2, 3), PAPER, ' ');
        centered(con, PAGE, HINT_ROW, HEADING, &hint);
        let mut targets: Targets = Targets::default();
        key_bar::draw_on_page(con, &mut targets, PAGE, &[Hint::new(Key::ESC, "Cancel")]);
        match targets.read(con)? {
            Action::Key(key) if key != Key::ESC && !settings.controls.bind(job, key) => {
                hint = format!("{key} cannot be used. Press another key for {}", JOBS[job]);
            }
            _ => return Ok(()),
        }
    }
}

fn draw(con: &mut Console, settings: &Settings, focus: usize) -> Targets<Target> {
    let mut targets = Targets::default();
    let style_of = |row| if row == focus { RowStyle::FOCUSED } else { UNFOCUSED };
    draw::dialog(con, PAGE, "Settings");
    text(con, place(0).left + 1, TOP - 1, HEADING, &format!("{:─<39}", "Screen and play "));
    text(con, place(ROWS - 1).left + 1, TOP - 1, HEADING, &format!("{:─<28}", "Arcade keys "));
    for (row, setting) in SETTINGS.into_iter().enumerate() {
        let target = |step| match step {
            Some(Step::Back) => Target { row, key: Some(Key::LEFT) },
            Some(Step::Forward) => Target { row, key: Some(Key::RIGHT) },
            None => Target { row, key: None },
        };
        setting.describe(settings).draw(con, place(row), style_of(row), &mut targets, target);
    }
    let keys = JOBS.iter().enumerate().map(|(job, name)| (*name, settings.controls.legend(job)));
    for (row, (name, key)) in (SETTINGS.len()..).zip(keys.chain([("Reset the keys", "".into())])) {
        let area = place(row);
        let style = style_of(row);
        fill(con, area, style.words, ' ');
        text(con, area.left, area.top, style.words, &format!("{}{name}", style.marker));
        text(con, area.left + 19, area.top, style.value, &key);
        targets.add(area, Target { row, key: Some(Key::ENTER) });
    }
    let change = if focus < SETTINGS.len() {
        Hint::arrows("←→", "Change")
    } else {
        Hint::new(Key::ENTER, "Change")
    };
    let hints = [Hint::arrows("↑↓", "Choose"), change, Hint::new(Key::ESC, "Close")];
    key_bar::draw_on_page(con, &mut targets, PAGE, &hints);
    targets
}
