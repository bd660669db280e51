use super::*;
use crate::games::arcade::Field;
use crate::games::arcade::Setup;
use crate::games::scores::Score;
use crate::golden;

fn scores() -> Scores {
    let mut scores = Scores::default();
    for (board, name, points) in [
        ("walls-4", "VIPER", 1240),
        ("walls-4", "Cobra", 620),
        ("wrap-4", "Python", 2300),
        ("mazes-4", "Sea Krait", 880),
        ("mazes-3", "Mamba", 5120),
    ] {
        scores.add(board, Score::new(name, points));
    }
    scores
}

struct Stub {
    scores: Scores,
    adopted: Settings,
}

impl Home for Stub {
    fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The best of each table has one.
    fn recording(&self, board: &str, rank: usize) -> Option<PathBuf> {
        self.scores.recording_name(board, rank).filter(|_| rank == 0).map(PathBuf::from)
    }

    fn look(&self) -> Look {
        self.adopted.look
    }

    fn adopt(&mut self, settings: &Settings) {
        self.adopted = settings.clone();
    }
}

fn fresh() -> Menu {
    Menu::new(Settings { reached: 22, ..Settings::default() })
}

/// Presses `keys`, which are separated by blanks, and lets the preview run until `until`. A key
/// such as `3,7` is a click on that column and row.
fn run(
    state: &mut Menu,
    keys: &str,
    notice: Option<&str>,
    until: u64,
) -> (Console, Option<Choice>) {
    let line = |(at, key): (u64, &str)| match key.split_once(',') {
        Some((x, y)) => {
            let [x, y] = [x, y].map(|number| number.parse::<usize>().unwrap());
            format!("{at} Click {} {}\n", 9 * x, 16 * y)
        }
        None => format!("{at} {key}\n"),
    };
    let script: String = (100..).step_by(110).zip(keys.split_whitespace()).map(line).collect();
    let mut con = Console::headless(script.parse().unwrap(), 1);
    con.stop_at(until);
    let mut home = Stub { scores: scores(), adopted: state.settings.clone() };
    let choice = show(&mut con, state, &mut home, notice).ok();
    assert_eq!(home.adopted, state.settings, "every change is adopted at once");
    (con, choice)
}

fn press(state: &mut Menu, keys: &str, notice: Option<&str>) -> (Console, Option<Choice>) {
    run(state, keys, notice, 5000)
}

fn choice_after(keys: &str) -> Option<Choice> {
    press(&mut fresh(), keys, None).1
}

fn arcade(setup: Setup) -> Choice {
    Choice::Play(Game::Arcade(setup))
}

#[test]
fn keys_lead_to_every_choice() {
    for (keys, choice) in [
        ("Down Enter", Choice::Play(Game::Ring { level: 3 })),
        ("Down Right Right Right Space", Choice::Play(Game::Ring { level: 1 })),
        ("l", Choice::Play(Game::Linked { english: false })),
        ("Down Down Tab Left Enter", Choice::Play(Game::Linked { english: true })),
        ("C", Choice::Play(Game::Canvas)),
        ("ы", Choice::Play(Game::Stamp)),
        ("Alt+o", Choice::Play(Game::Oled)),
        ("m", Choice::Compare(GameName::Ring)),
        ("End Up Up Up Up Right Enter", Choice::Compare(GameName::Linked)),
        ("w", Choice::WriteProgram),
        ("p", Choice::RunProgram),
        ("Up Enter", Choice::Quit),
        ("F1 x h Esc Esc", Choice::Quit),
    ] {
        assert_eq!(choice_after(keys), Some(choice), "{keys}");
    }
    assert_eq!(choice_after("Tab Esc Ctrl+q x F5"), None);
}

#[test]
fn each_mode_of_the_arcade_gets_its_options_and_its_table() {
    let mazes = Setup { field: Field::Mazes, ..Setup::default() };
    let table = vec![Score::new("Mamba", 5120)];
    for (keys, setup) in [
        ("Right Tab Down Left Enter", Setup { level: 3, start: 22, table, ..mazes.clone() }),
        ("Right Right Tab Right Right Enter", Setup { start: 2, practise: true, ..mazes.clone() }),
        ("Left Tab Left Down Left Enter", Setup { opponents: 3, skill: 3, ..Setup::default() }),
        (
            "Left Tab Down Down Right Down Left Up Up Up Left Enter",
            Setup { players: 2, skill: 1, ..mazes },
        ),
        (
            "Left Left Tab Right Enter",
            Setup { level: 5, field: Field::Daily(day_of(1)), ..Setup::default() },
        ),
        ("Tab Up Right Enter", Setup { autopilot: true, ..Setup::default() }),
    ] {
        assert_eq!(choice_after(keys), Some(arcade(setup)), "{keys}");
    }
}

#[test]
fn clicks_choose_change_and_open() {
    let rivals = Setup { opponents: 2, skill: 1, ..Setup::default() };
    for (clicks, choice) in [
        ("9,7 47,17 9,7", Choice::Play(Game::Ring { level: 2 })),
        ("72,5 57,15 50,9", arcade(rivals)),
        ("9,16 9,16 44,7 56,10", Choice::Watch("mazes-4-880.rec".into())),
        ("9,19 13,24", Choice::Quit),
    ] {
        assert_eq!(choice_after(clicks), Some(choice), "{clicks}");
    }
    assert_eq!(choice_after("9,19 0,0 79,23 33,10"), None);
}

#[test]
fn the_table_plays_a_recording_and_opens_again_at_the_same_score() {
    let mut state = fresh();
    assert_eq!(press(&mut state, "h Down Enter Esc", None).1, None);
    for keys in ["h Left 3 Enter", "Enter"] {
        assert_eq!(press(&mut state, keys, None).1, Some(Choice::Watch("mazes-3-5120.rec".into())));
    }
    assert_eq!(press(&mut state, "Esc Esc", None).1, Some(Choice::Quit));
}

#[test]
fn the_table_opens_on_the_nearest_score_when_its_own_level_has_none() {
    let mut state = Menu::new(Settings { level: 1, ..Settings::default() });
    let (_, choice) = press(&mut state, "h Enter", None);
    assert_eq!(choice, Some(Choice::Watch("mazes-3-5120.rec".into())));
}

#[test]
fn the_settings_page_sets_sound_look_zoom_speed_and_keys() {
    let mut state = fresh();
    let keys = "t Enter Down Right 23,12 Down Left Down Enter Enter i 50,16 p Up Enter Esc Esc";
    press(&mut state, keys, None);
    let controls = "i Down Left Right w s a d p".parse().unwrap();
    let (look, zoom) = (Look::Crt, Some(1));
    let set = Settings { sound: false, look, zoom, steady: true, controls, ..fresh().settings };
    assert_eq!(state.settings, set);
    press(&mut state, "t Up Enter", None);
    assert_eq!(state.settings.controls, Default::default());
}

#[test]
fn the_key_that_closes_a_notice_chooses_nothing() {
    let (con, choice) = press(&mut fresh(), "Enter", Some("The disk is full"));
    assert!(choice.is_none() && !con.screen().text().contains("disk"));
}

#[test]
fn a_notice_of_any_length_keeps_its_beginning_and_its_end() {
    let notice = format!("start {}: the cause", "/目录/folder".repeat(400));
    let text = press(&mut fresh(), "", Some(&notice)).0.screen().text();
    assert!(
        ["start", "...", "cause", "Any key"].iter().all(|words| text.contains(words)),
        "{text}"
    );
}

#[test]
fn every_preview_keeps_moving() {
    for downs in 0..6 {
        let screen_at = |ms| {
            let text = run(&mut fresh(), &"Down ".repeat(downs), None, ms).0.screen().text();
            text.lines().skip(logo::BANNER.bottom).collect::<String>()
        };
        let first = screen_at(20_000);
        assert!(
            [20_400, 20_800].map(screen_at).iter().any(|later| *later != first),
            "item {downs}"
        );
    }
}

#[test]
fn each_screen_matches_its_golden_image() {
    let damaged = "/home/player/.local/share/turbosnake/scores.txt: the file is damaged \
        (line 1: expected \"turbosnake scores 1\"), so it is set aside as scores.damaged-1.txt";
    for (name, keys, notice) in [
        ("first", "", None),
        ("campaign", "Right", None),
        ("match", "Left Tab Right Down Right", None),
        ("daily", "Left Left", None),
        ("daily-scores", "h d", None),
        ("ring", "Down", None),
        ("linked", "Down Down", None),
        ("canvas", "Down Down Down", None),
        ("stamp", "Down Down Down Down", None),
        ("oled", "Down Down Down Down Down", None),
        ("settings", "t Tab Enter F2", None),
        ("help", "F1", None),
        ("scores", "h", None),
        ("notice", "", Some(damaged)),
    ] {
        let (con, _) = press(&mut fresh(), keys, notice);
        golden::assert_matches(con.screen(), format!("tests/golden/menu-{name}.png"));
    }
}
