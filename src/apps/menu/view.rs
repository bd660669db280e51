//! The menu's main screen. The key bar only repeats what is above it, since a terminal may crop it.

use super::logo;
use super::options::{RowStyle, SELECTED};
use super::preview::{self, Preview, STAGE};
use super::state::{ENTRIES, Item, Menu, Target};
use crate::apps::settings::Mode;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::games::GameName;
use crate::games::scores::Scores;
use crate::tui::draw::{self, HOT_KEY, PAPER, SINGLE, centered, fill, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;
use crate::{Console, Key};

const DESKTOP: Rect = Rect::new(0, logo::BANNER.bottom, 80, 17);
const CAPTION: Rect = Rect::new(0, DESKTOP.bottom, 80, 2);
const LIST: Rect = Rect::new(1, DESKTOP.top, 32, 16);
const DETAILS: Rect = Rect::new(STAGE.left - 1, LIST.top, STAGE.width() + 2, LIST.height());
const DETAILS_COLOR: u8 = on(LIGHTCYAN, BLACK);
const REMARK: u8 = on(LIGHTGRAY, BLACK);
const OPTION: RowStyle = RowStyle { marker: ' ', words: REMARK, value: on(WHITE, BLACK) };
/// The items that have a line above them.
const GROUPS: [Item; 1] = [Item::WriteProgram];

pub(super) fn draw(
    con: &mut Console,
    state: &Menu,
    scores: &Scores,
    preview: &Preview,
) -> Targets<Target> {
    let mut targets = Targets::default();
    logo::draw(con);
    draw_desktop(con, DESKTOP);
    draw_list(con, &mut targets, state);
    draw_details(con, &mut targets, state, scores);
    preview.draw(con);
    if matches!(state.entry().item, Item::Game(_)) {
        targets.add(preview::stage(state), Target::Picture);
    }
    draw_caption(con, state);
    key_bar::draw(con, &mut targets, &hints(state));
    targets
}

fn hints(state: &Menu) -> Vec<Hint> {
    let is_game = matches!(state.entry().item, Item::Game(_));
    let enter = if is_game { "Play" } else { "Open" };
    let mut hints = vec![Hint::arrows("↑↓", "Choose"), Hint::new(Key::ENTER, enter)];
    if state.focus.is_some() {
        hints.push(Hint::arrows("←→", "Change"));
    } else {
        if state.has_modes() {
            hints.push(Hint::arrows("←→", "Mode"));
        }
        if !state.options().is_empty() {
            hints.push(Hint::new(Key::TAB, "Options"));
        }
    }
    hints.push(Hint::new(Key::F1, "Help"));
    hints.push(Hint::new(Key::ESC, if state.focus.is_some() { "Back" } else { "Quit" }));
    hints
}

fn entry_place(index: usize) -> Rect {
    let lines = ENTRIES[..=index].iter().filter(|entry| GROUPS.contains(&entry.item)).count();
    Rect::new(LIST.left + 1, LIST.top + 1 + index + lines, LIST.width() - 2, 1)
}

/// A line under the picture.
fn line(state: &Menu, number: usize) -> Rect {
    Rect::new(STAGE.left, preview::stage(state).bottom + 1 + number, STAGE.width(), 1)
}

pub(super) fn draw_desktop(con: &mut Console, area: Rect) {
    fill(con, area, on(LIGHTGRAY, BLUE), '░');
}

fn draw_list(con: &mut Console, targets: &mut Targets<Target>, state: &Menu) {
    draw::dialog(con, LIST, "Play");
    for (index, entry) in ENTRIES.iter().enumerate() {
        let area @ Rect { left, top: row, .. } = entry_place(index);
        if GROUPS.contains(&entry.item) {
            divider(con, LIST, row - 1, on(WHITE, LIGHTGRAY), ['╟', '╢']);
        }
        let selected = index == state.selected;
        let has_bar = selected && state.focus.is_none();
        let plain = if has_bar { SELECTED } else { PAPER };
        let hot = if has_bar { on(YELLOW, GREEN) } else { HOT_KEY };
        let faint = if has_bar { SELECTED } else { on(DARKGRAY, LIGHTGRAY) };
        targets.add(area, Target::Entry(index));
        fill(con, area, plain, ' ');
        text(con, left, row, plain, if selected { "►" } else { " " });
        text(con, left + 2, row, plain, entry.label);
        let offset = entry.label.find(entry.hot_key).unwrap_or(0);
        text(con, left + 2 + offset, row, hot, &entry.label[offset..=offset]);
        text(con, left + 14, row, faint, entry.hint);
    }
}

fn draw_details(con: &mut Console, targets: &mut Targets<Target>, state: &Menu, scores: &Scores) {
    let item = state.entry().item;
    let options = state.options();
    let title = if state.has_modes() { "" } else { state.entry().label };
    draw::panel(con, DETAILS, DETAILS_COLOR, SINGLE, title);
    draw::shadow(con, DETAILS);
    let divide = preview::stage(state).bottom;
    divider(con, DETAILS, divide, DETAILS_COLOR, ['├', '┤']);
    if !options.is_empty() {
        let hint = if state.focus.is_some() { " Tab: back to the list " } else { " Tab: options " };
        centered(con, DETAILS, divide, DETAILS_COLOR, hint);
    }
    for (index, option) in options.iter().enumerate() {
        let style = if state.focus == Some(index) { RowStyle::FOCUSED } else { OPTION };
        option.draw(con, line(state, index), style, targets, |step| Target::Option { index, step });
    }
    for (number, remark) in (options.len()..).zip(remarks(item)) {
        let color = if matches!(item, Item::Game(_)) { on(YELLOW, BLACK) } else { REMARK };
        text(con, STAGE.left + 1, line(state, number).top, color, remark);
    }
    if state.has_modes() {
        draw_modes(con, state.settings.mode, targets);
        if let Some(best) = state.arcade().table_in(scores).first() {
            let record = format!(" Best {} by {} ", best.points(), best.name());
            centered(con, DETAILS, DETAILS.bottom - 1, on(YELLOW, BLACK), &record);
        }
    } else if matches!(item, Item::Game(_)) {
        centered(con, DETAILS, DETAILS.bottom - 1, DETAILS_COLOR, " Ctrl+C comes back here ");
    }
}

/// The arcade's modes, as tabs in the top edge of its panel.
fn draw_modes(con: &mut Console, chosen: Mode, targets: &mut Targets<Target>) {
    fill(con, Rect::new(STAGE.left, DETAILS.top, STAGE.width(), 1), REMARK, ' ');
    let mut left = STAGE.left + 1;
    for mode in Mode::ALL {
        let width = mode.title().len();
        if mode == chosen {
            text(con, left - 1, DETAILS.top, on(BLACK, CYAN), &format!(" {} ", mode.title()));
        } else {
            text(con, left, DETAILS.top, REMARK, mode.title());
        }
        targets.add(Rect::new(left, DETAILS.top, width + 1, 1), Target::Mode(mode));
        left += width + 1;
    }
}

/// The lines under an item's options. For a port, they say what a newcomer must know first.
fn remarks(item: Item) -> &'static [&'static str] {
    match item {
        Item::Game(GameName::Arcade) => &[],
        Item::Game(GameName::Ring) => {
            &["It waits for Enter, and has no walls:", "steer back if you leave the screen."]
        }
        Item::Game(GameName::Linked) => {
            &["Two title screens wait for a key.", "F3 speeds it up, for more points."]
        }
        Item::Game(GameName::Canvas) => &[
            "It takes no keys. As published, the",
            "snake only crawls to the right wall,",
            "and stays there.",
        ],
        Item::Game(GameName::Stamp) => &[
            "Any key starts it. Only small",
            "w, a, s and d steer: not the arrows,",
            "and not with Caps Lock.",
        ],
        Item::Game(GameName::Oled) => {
            &["It starts at once, on a display of", "128x64 pixels. The edges wrap round."]
        }
        Item::WriteProgram => {
            &["Turbo C++'s editor and its keys, with", "errors shown as you type."]
        }
        Item::RunProgram => &["Turbo C and C++ run as they are,", "with text, graphics and sound."],
        Item::Compare => &["Each port has its C built in. Step", "by calls, moves or statements."],
        Item::HighScores => {
            &["Beat one, and sign it. Each new one", "keeps its game for you to watch."]
        }
        Item::Settings => &["They are remembered, like the options", "of each game."],
        Item::Help => &["More on the command line:", "turbosnake --help"],
        Item::Quit => &["The snake will wait for you."],
    }
}

fn summary(state: &Menu) -> &'static str {
    match state.entry().item {
        Item::Game(GameName::Arcade) => match state.settings.mode {
            Mode::Classic => "Eat, grow, and beat your best score",
            Mode::Campaign => {
                "26 mazes, with tunnels, gates and a dragon. Go on from any you reach"
            }
            Mode::Daily => "A new maze each day, with the same food for everybody. One life",
            Mode::Practice => "Any maze that you have reached, with no lives to lose",
            Mode::Match => "Outlast the others or eat ten meals to win a round. Five win the match",
        },
        Item::Game(game) => game.about().summary,
        Item::WriteProgram => "Write, run and debug C or C++, and hand it in",
        Item::RunProgram => "Open one of the examples, or a file of your own",
        Item::Compare => "Step through a game's C and its Rust side by side",
        Item::HighScores => "The ten best arcade games of each field, level and day",
        Item::Settings => "Sound, look, zoom, speed and keys of your own",
        Item::Help => "Keys, rules and scoring",
        Item::Quit => "Leave turbosnake",
    }
}

fn keys(state: &Menu) -> String {
    match state.entry().item {
        Item::Game(GameName::Arcade) => {
            let controls = &state.settings.controls;
            let [one, two] = [0, 1].map(|player| controls.steering_legend(player));
            format!("{one} or {two} steer, {} pauses, Esc leaves", controls.pause_legend())
        }
        Item::Game(game) => format!("{}, {} goes back", game.about().keys, game.about().exit),
        Item::WriteProgram | Item::Compare => "Enter opens it".into(),
        Item::Quit => "Enter quits".into(),
        Item::RunProgram | Item::HighScores | Item::Settings | Item::Help => {
            "Enter shows them".into()
        }
    }
}

fn draw_caption(con: &mut Console, state: &Menu) {
    fill(con, CAPTION, on(WHITE, BLUE), ' ');
    centered(con, CAPTION, CAPTION.top, on(WHITE, BLUE), summary(state));
    centered(con, CAPTION, CAPTION.top + 1, on(LIGHTCYAN, BLUE), &keys(state));
}

fn divider(con: &mut Console, area: Rect, row: usize, attribute: u8, [left, right]: [char; 2]) {
    text(con, area.left, row, attribute, &format!("{left}{}{right}", "─".repeat(area.width() - 2)));
}
