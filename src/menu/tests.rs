use super::*;
use crate::games::arcade::Field;
use crate::golden;
use crate::scores::Score;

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

/// Presses `keys`, which are separated by blanks, and lets the preview run a little.
fn press(state: &mut State, keys: &str, notice: Option<&str>) -> (Console, Option<Choice>) {
    let script: String = keys.split_whitespace().map(|key| format!("100 {key}\n")).collect();
    let mut con = Console::headless(script.parse().unwrap(), 1);
    con.stop_at(2300);
    let choice = show(&mut con, state, &scores(), notice).ok();
    (con, choice)
}

fn choice_after(keys: &str) -> Option<Choice> {
    press(&mut State::default(), keys, None).1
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
        ("End Up Up Up Right Enter", Choice::Compare(GameName::Linked)),
        ("Up Enter", Choice::Quit),
        ("F1 x h Esc Esc", Choice::Quit),
    ] {
        assert_eq!(choice_after(keys), Some(choice), "{keys}");
    }
    assert_eq!(choice_after("Tab Esc Ctrl+q x F5"), None);
}

#[test]
fn the_arcade_gets_its_options_and_their_table_and_they_are_remembered() {
    let mut state = State::default();
    let table = vec![Score::new("Mamba", 5120)];
    let setup = Setup { level: 3, field: Field::Mazes, steady: true, table, ..Setup::default() };
    for keys in ["Left Tab Down Left Down Down Right Enter", "Enter"] {
        assert_eq!(
            press(&mut state, keys, None).1,
            Some(Choice::Play(Game::Arcade(setup.clone())))
        );
    }
}

#[test]
fn the_key_that_closes_a_notice_chooses_nothing() {
    let (con, choice) = press(&mut State::default(), "Enter", Some("The disk is full"));
    assert!(choice.is_none() && !con.screen().text().contains("disk"));
}

#[test]
fn a_notice_of_any_length_keeps_its_beginning_and_its_end() {
    let notice = format!("start {}: the cause", "/目录/folder".repeat(400));
    let text = press(&mut State::default(), "", Some(&notice)).0.screen().text();
    assert!(
        ["start", "...", "cause", "Any key"].iter().all(|words| text.contains(words)),
        "{text}"
    );
}

#[test]
fn the_preview_keeps_moving() {
    let screen_at = |ms| {
        let mut con = Console::headless(Default::default(), 1);
        con.stop_at(ms);
        assert_eq!(show(&mut con, &mut State::default(), &scores(), None), Err(Stop::Until));
        con.screen().text().lines().skip(logo::BANNER.bottom).collect::<String>()
    };
    assert_ne!(screen_at(120_000), screen_at(120_000 + TICK_MS));
}

#[test]
fn each_screen_matches_its_golden_image() {
    let damaged = "/home/player/.local/share/turbosnake/scores.txt: the high-score file is damaged \
        (line 1: expected \"turbosnake scores 1\"), so it is set aside as scores.damaged-1.txt";
    for (name, keys, notice) in [
        ("first", "", None),
        ("options", "Tab Down Left Down Right", None),
        ("port", "Down Down", None),
        ("compare", "End Up Up Up", None),
        ("help", "F1", None),
        ("scores", "h", None),
        ("notice", "", Some(damaged)),
    ] {
        let (con, _) = press(&mut State::default(), keys, notice);
        golden::assert_matches(con.screen(), format!("tests/golden/menu-{name}.png"));
    }
}
