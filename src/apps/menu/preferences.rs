//! The page of settings: sound, look, zoom, speed and keys.

use super::options::{self, SELECTED, Setting, cycle};
use super::pages::{HEADING, PAGE};
use crate::apps::settings::Settings;
use crate::dos::console::{Choice, Key};
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::arcade::{Controls, MEAL};
use crate::tui::widgets::{self, PAPER, centered, fill, text};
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
        draw(con, settings, focus);
        let key = match widgets::choice(con)? {
            Choice::Key(key) => key,
            Choice::Click { column, row } => {
                let Some(hit) = (0..ROWS).find(|&at| widgets::holds(place(at), column, row)) else {
                    continue;
                };
                focus = hit;
                match options::clicked_way(column - place(hit).left) {
                    _ if hit >= SETTINGS.len() => Key::ENTER,
                    Some(true) => Key::RIGHT,
                    Some(false) => Key::LEFT,
                    None => continue,
                }
            }
        };
        let had_sound = settings.sound;
        match (key, SETTINGS.get(focus)) {
            (Key::ESC, _) => return Ok(()),
            (Key::UP | Key::DOWN, _) => focus = cycle(focus, ROWS, key == Key::DOWN),
            (Key::TAB, Some(_)) => focus = SETTINGS.len(),
            (Key::TAB | Key::LEFT, None) => focus = 0,
            (Key::LEFT | Key::RIGHT | Key::ENTER | Key::SPACE, Some(setting)) => {
                setting.change(settings, key != Key::LEFT);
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
        widgets::page_keys(con, PAGE, &[("Esc", "Cancel")]);
        match widgets::choice(con)? {
            Choice::Key(key) if key != Key::ESC && !settings.controls.bind(job, key) => {
                hint = format!("{key} cannot be used. Press another key for {}", JOBS[job]);
            }
            _ => return Ok(()),
        }
    }
}

fn draw(con: &mut Console, settings: &Settings, focus: usize) {
    let value_color = on(BLUE, LIGHTGRAY);
    widgets::dialog(con, PAGE, "Settings");
    text(con, place(0).left + 1, TOP - 1, HEADING, &format!("{:─<39}", "Screen and play "));
    text(con, place(ROWS - 1).left + 1, TOP - 1, HEADING, &format!("{:─<28}", "Arcade keys "));
    for (row, setting) in SETTINGS.into_iter().enumerate() {
        let option = setting.describe(settings);
        options::draw(con, place(row), &option, row == focus, [PAPER, value_color]);
    }
    let keys = JOBS.iter().enumerate().map(|(job, name)| (*name, settings.controls.legend(job)));
    for (row, (name, key)) in (SETTINGS.len()..).zip(keys.chain([("Reset the keys", "".into())])) {
        let (area, focused) = (place(row), row == focus);
        let (marker, plain) = if focused { ('»', SELECTED) } else { (' ', PAPER) };
        fill(con, area, plain, ' ');
        text(con, area.left, area.top, plain, &format!("{marker}{name}"));
        text(con, area.left + 19, area.top, if focused { SELECTED } else { value_color }, &key);
    }
    let change = if focus < SETTINGS.len() { ("←→", "Change") } else { ("Enter", "Change") };
    widgets::page_keys(con, PAGE, &[("↑↓", "Choose"), change, ("Esc", "Close")]);
}
