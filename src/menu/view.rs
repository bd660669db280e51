//! The menu's main screen. The key bar only repeats what is above it, since a terminal may crop it.

use super::state::{ENTRIES, Item, State};
use super::{Preview, logo};
use crate::Console;
use crate::games::GameName;
use crate::games::arcade::DEMO_SIZE;
use crate::scores::Scores;
use crate::screen::Rect;
use crate::screen::color::*;
use crate::widgets::{self, HOT_KEY, PAPER, SINGLE, centered, fill, text};

const DESKTOP: Rect = Rect::new(0, logo::BANNER.bottom, 80, 17);
const CAPTION: Rect = Rect::new(0, DESKTOP.bottom, 80, 2);
const LIST: Rect = Rect::new(2, 6, 32, 15);
const DETAILS: Rect = Rect::new(37, LIST.top, 2 * DEMO_SIZE.0 + 2, LIST.height());
const STAGE: Rect = Rect::new(DETAILS.left + 1, DETAILS.top + 1, 2 * DEMO_SIZE.0, DEMO_SIZE.1);
const DETAILS_COLOR: u8 = on(LIGHTCYAN, BLACK);
const SELECTED: u8 = on(BLACK, GREEN);

pub(super) fn draw(con: &mut Console, state: &State, scores: &Scores, preview: &Preview) {
    logo::draw(con);
    draw_desktop(con, DESKTOP);
    draw_list(con, state);
    draw_details(con, state, scores);
    draw_preview(con, preview);
    draw_caption(con, state.entry().item);
    let (tab, esc) = match state.focus {
        None => (("Tab", "Options"), ("Esc", "Quit")),
        Some(_) => (("←→", "Change"), ("Esc", "Back")),
    };
    widgets::key_bar(
        con,
        &[("↑↓", "Choose"), ("Enter", "Play"), tab, ("F1", "Help"), ("F12", "Screenshot"), esc],
    );
}

pub(super) fn draw_desktop(con: &mut Console, area: Rect) {
    fill(con, area, on(LIGHTGRAY, BLUE), '░');
}

pub(super) fn draw_preview(con: &mut Console, preview: &Preview) {
    logo::draw_mascot(con, preview.ticks);
    preview.demo.draw(con, STAGE);
}

fn draw_list(con: &mut Console, state: &State) {
    widgets::dialog(con, LIST, "Play");
    let mut row = LIST.top + 1;
    for (index, entry) in ENTRIES.iter().enumerate() {
        if matches!(entry.item, Item::Game(GameName::Ring) | Item::Compare | Item::Quit) {
            divider(con, LIST, row, on(WHITE, LIGHTGRAY), ['╟', '╢']);
            row += 1;
        }
        let selected = index == state.selected;
        let (plain, hot, faint) = match selected && state.focus.is_none() {
            true => (SELECTED, on(YELLOW, GREEN), SELECTED),
            false => (PAPER, HOT_KEY, on(DARKGRAY, LIGHTGRAY)),
        };
        fill(con, Rect::new(LIST.left + 1, row, LIST.width() - 2, 1), plain, ' ');
        text(con, LIST.left + 1, row, plain, if selected { "►" } else { " " });
        text(con, LIST.left + 3, row, plain, entry.label);
        let offset = entry.label.find(entry.hot_key).unwrap_or(0);
        text(con, LIST.left + 3 + offset, row, hot, &entry.label[offset..=offset]);
        text(con, LIST.left + 15, row, faint, entry.hint);
        row += 1;
    }
}

fn draw_details(con: &mut Console, state: &State, scores: &Scores) {
    let item = state.entry().item;
    widgets::panel(con, DETAILS, DETAILS_COLOR, SINGLE, state.entry().label);
    widgets::shadow(con, DETAILS);
    divider(con, DETAILS, STAGE.bottom, DETAILS_COLOR, ['├', '┤']);
    if !state.settings().is_empty() {
        let hint = if state.focus.is_some() { " Tab: back to the list " } else { " Tab: options " };
        centered(con, DETAILS, STAGE.bottom, DETAILS_COLOR, hint);
    }
    let mut rows = STAGE.bottom + 1..;
    for ((index, &setting), row) in state.settings().iter().enumerate().zip(&mut rows) {
        let (name, value, meaning) = state.describe(setting);
        let (marker, plain, bright) = match state.focus == Some(index) {
            true => ('»', SELECTED, SELECTED),
            false => (' ', on(LIGHTGRAY, BLACK), on(WHITE, BLACK)),
        };
        fill(con, Rect::new(STAGE.left, row, STAGE.width(), 1), plain, ' ');
        let column = text(con, STAGE.left, row, plain, &format!("{marker}{name:8}"));
        let column = text(con, column, row, bright, &format!("◄ {value:^7} ►"));
        text(con, column + 2, row, plain, &meaning);
    }
    for (line, row) in remarks(item).iter().zip(rows) {
        text(con, STAGE.left + 1, row, on(LIGHTGRAY, BLACK), line);
    }
    if item == Item::Game(GameName::Arcade)
        && let Some(best) = state.arcade.table_in(scores).first()
    {
        let record = format!(" Best {} by {} ", best.points(), best.name());
        centered(con, DETAILS, DETAILS.bottom - 1, on(YELLOW, BLACK), &record);
    }
}

/// What stands under an item's options.
fn remarks(item: Item) -> &'static [&'static str] {
    match item {
        Item::Game(GameName::Arcade) => &[],
        Item::Game(_) => &["A port of a published program,", "with its quirks kept.", CTRL_C],
        Item::Compare => {
            &["Canvas and stamp need their C file:", "turbosnake compare GAME --c FILE"]
        }
        Item::HighScores => &["Beat one, and sign it."],
        Item::Help => &["More on the command line:", "turbosnake --help"],
        Item::Quit => &["The snake will wait for you."],
    }
}

const CTRL_C: &str = "Ctrl+C comes back to this menu.";

fn draw_caption(con: &mut Console, item: Item) {
    let (summary, keys) = match item {
        Item::Game(game) => (game.about().summary, game.about().keys),
        Item::Compare => ("Step through a game's C and its Rust side by side", "Enter opens it"),
        Item::HighScores => {
            ("The ten best arcade games of each field and level", "Enter shows them")
        }
        Item::Help => ("Keys, rules and scoring", "Enter shows them"),
        Item::Quit => ("Leave turbosnake", "Enter quits"),
    };
    fill(con, CAPTION, on(WHITE, BLUE), ' ');
    centered(con, CAPTION, CAPTION.top, on(WHITE, BLUE), summary);
    centered(con, CAPTION, CAPTION.top + 1, on(LIGHTCYAN, BLUE), keys);
}

fn divider(con: &mut Console, area: Rect, row: usize, attribute: u8, [left, right]: [char; 2]) {
    text(con, area.left, row, attribute, &format!("{left}{}{right}", "─".repeat(area.width() - 2)));
}
