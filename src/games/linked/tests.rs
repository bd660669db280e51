use super::*;
use crate::dos::console::Platform;
use crate::games::testing::{Play, assert_documented};

/// The game in Chinese, past both welcome pages at 0 ms.
fn linked(keys: &str) -> Play {
    let keys = format!("0 Enter; 0 Enter; {keys}");
    Play { main: |con| main(con, false), platform: Platform::Windows, seed: 2, keys }
}

fn english(keys: &str) -> Play {
    Play { main: |con| main(con, true), ..linked(keys) }
}

fn snake_on(cells: impl Iterator<Item = (i32, i32)>) -> Snake {
    let head = cells.fold(None, |next, (x, y)| Some(Box::new(Node { x, y, next })));
    Snake { head, ..Snake::default() }
}

/// The number of `●` on each row that has any.
fn body_rows(play: &Play, ms: u64) -> Vec<(usize, usize)> {
    let text = play.text(ms);
    let rows = text.lines().map(|row| row.matches(BODY).count()).enumerate();
    rows.filter(|&(_, count)| count > 0).collect()
}

#[test]
fn both_languages_match_their_goldens() {
    for (play, name) in [(linked(""), "linked"), (english(""), "linked-english")] {
        let play = play.recorded("linked-eat-and-quit");
        play.assert_golden(700, &format!("{name}-welcome"));
        play.assert_golden(10_800, &format!("{name}-play"));
        play.recorded("linked-wall-and-replay").assert_golden(6900, &format!("{name}-wall"));
    }
}

#[test]
fn english_has_no_chinese_and_the_same_field() {
    let case = "linked-wall-and-replay";
    let (chinese, english) = (linked("").recorded(case), english("").recorded(case));
    english.assert_shows(0, "Press any key to continue");
    for ms in [0, 700, 4000, 6900, 7700, 13_700] {
        let text = english.text(ms);
        assert!(text.chars().all(|ch| ch.is_ascii() || "□●★↑↓←→".contains(ch)), "{text}");
    }
    for row in 0..27 {
        let field = |play: &Play| play.at(4000).screen().row(row)[..58].to_vec();
        assert_eq!(field(&chinese), field(&english));
    }
}

#[test]
fn the_score_lags_by_a_step() {
    let play = linked("").recorded("linked-eat-and-quit");
    let length = |ms| body_rows(&play, ms).iter().map(|&(_, count)| count).sum::<usize>();
    let meal = (1000..).step_by(200).find(|&ms| length(ms) == 6).unwrap();
    play.assert_shows(meal, "总分数:0\n");
    play.assert_shows(meal + 200, "总分数:10\n");
}

#[test]
fn a_reverse_is_ignored() {
    assert_eq!(linked("10 Left").text(1000), linked("").text(1000));
}

#[test]
fn a_step_obeys_the_first_key_of_the_chain_and_the_rest_keep() {
    assert_eq!(linked("10 Left; 20 Up").text(1000), linked("10 Up; 210 Left").text(1000));
}

#[test]
fn two_presses_in_a_step_count_once() {
    english("10 F3; 20 F3").assert_shows(1000, "Food is worth: 12\n");
}

#[test]
fn speed_has_limits() {
    let circling = |key| {
        let turns = ["Down", "Left", "Up", "Right"].repeat(2);
        let turns = (0..).zip(turns).map(|(i, turn)| format!("{} {turn};", 10 + i * 1200));
        let presses = (0..14).map(|i| format!("{} {key};", 20 + i * 330));
        english(&turns.chain(presses).collect::<String>())
    };
    circling("F3").assert_shows(2500, "Food is worth: 18\n");
    circling("F4").assert_shows(5000, "Food is worth:  2\n");
}

#[test]
fn space_on_a_welcome_page_starts_the_game_paused() {
    let play = Play { keys: "0 Space; 0 Enter; 950 Space".into(), ..linked("") };
    assert_eq!(play.text(999), play.text(0));
    assert_ne!(play.text(1000), play.text(0));
}

#[test]
fn esc_makes_one_more_move_and_a_crash_replaces_its_message() {
    english("10 Up; 610 Esc").assert_shows(2000, "You ended the game");
    english("10 Up; 810 Esc").assert_shows(2000, "You hit the wall");
}

#[test]
fn the_head_is_drawn_over_the_wall_a_step_before_the_message() {
    let play = english("10 Up");
    assert_eq!(body_rows(&play, 1000)[0], (0, 1));
    assert!(!play.text(1199).contains("wall."));
    play.assert_shows(1200, "wall.");
}

#[test]
fn a_head_in_the_tails_cell_is_safe_but_erased() {
    let mut con = linked("").console();
    let mut ps = snake_on([(4, 1), (4, 2), (2, 2), (2, 1)].into_iter());
    snake_move(&mut con, &mut ps);
    assert!(ps.status == Status::Ok);
    assert_eq!(con.screen().text().lines().nth(1), Some("  ●"));
}

#[test]
fn the_replay_prompt_takes_two_characters() {
    let answering = |keys| english(&format!("10 Esc; {keys}"));
    assert_eq!(answering("1000 n; 1100 Enter").ends_at(), Some(1100));
    assert_eq!(answering("1000 Enter; 1100 Enter").ends_at(), Some(1100));
    answering("1000 y; 1100 Enter").assert_shows(1100, "Welcome");
    // The "s" and its Enter answer the second game's prompt.
    let spilling = answering(r#"1000 "yes"; 1100 Enter; 1200 x; 1200 x; 1210 Esc"#);
    assert_eq!(spilling.ends_at(), Some(1600));
}

#[test]
fn a_key_from_the_game_becomes_the_answer() {
    assert_eq!(english("10 x; 20 Up; 2000 y; 2100 Enter").ends_at(), Some(2100));
}

#[test]
fn the_last_free_cell_gets_the_food_and_eating_it_ends_the_game() {
    let mut con = linked("").console();
    let cells = (1..=25).flat_map(|y| (1..=27).map(move |x| (2 * x, y)));
    let mut ps = snake_on(cells.take(FIELD_WIDTH * FIELD_HEIGHT - 1));
    create_food(&mut con, &mut ps);
    assert_eq!(ps.food.as_ref().map(|food| (food.x, food.y)), Some((54, 25)));
    snake_move(&mut con, &mut ps);
    game_end(&mut con, &mut ps, &ENGLISH);
    assert!(con.screen().text().contains("The board is full"));
}

#[test]
fn a_long_list_is_freed_without_recursion() {
    let ps = snake_on((0..1_000_000).map(|x| (x, 0)));
    assert_eq!(ps.nodes().count(), 1_000_000);
    drop(ps);
}

#[test]
fn a_move_writes_the_documented_cells() {
    let play = linked("").recorded("linked-eat-and-quit");
    for (length, ms) in [(5, 1200), (7, 10_600)] {
        assert_eq!(play.text(ms).matches(BODY).count(), length);
        assert_documented("linked", length, play.cells_written(ms, ms + 200));
    }
}

#[test]
fn the_manuals_picture_is_current() {
    linked("").recorded("linked-eat-and-quit").assert_pictured(14_200, "linked");
}
