//! A real window, with real key presses.

use std::fs;

use image::RgbImage;
use image::imageops::{FilterType, overlay, resize};

use crate::desktop::{Desktop, eventually};
use crate::support::repository;

/// Starts a game, and waits until its window shows what a headless run shows.
fn opened(game: &str, options: &str) -> (Desktop, RgbImage) {
    let mut desktop = Desktop::new();
    desktop.sandbox.ok(&format!("play {game} --headless --until 0 --screenshot first.png"));
    desktop.start(format!("play {game} --seed 1 --scale 1 {options}").trim());
    if game != "arcade" {
        // It hides a port's guide.
        desktop.xdotool("key F1");
    }
    let first = desktop.sandbox.picture("first.png");
    desktop.shows(&first);
    (desktop, first)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn ring_is_played_to_its_end_and_the_window_matches_the_replay() {
    let (mut desktop, _) = opened("ring", "--level 5 --record a.rec");
    desktop.find("ring.*Enter.starts");
    desktop.xdotool("key Return Down Left Up Return Return");
    desktop.find("Ended,.press.any.key");
    let replayed = desktop.sandbox.ok("replay a.rec --headless");
    assert!(replayed.stdout.contains("isAlive:0") && replayed.status().starts_with("ended"));
    desktop.sandbox.ok("replay a.rec --headless --screenshot last.png");
    desktop.shows(&desktop.sandbox.picture("last.png"));
    assert_eq!(desktop.exit_code(Some("x")), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_arcade_game_replays_headless_and_in_a_window_to_the_same_pixels() {
    let (mut desktop, _) = opened("arcade", "--record a.rec --screenshot played.png");
    for keys in ["Up d", "s Left"] {
        desktop.xdotool(&format!("key {keys}"));
        desktop.catch_up();
        let before = desktop.picture();
        eventually("a move", || desktop.picture().filter(|now| Some(now) != before.as_ref()));
    }
    desktop.xdotool("key ctrl+c");
    assert_eq!(desktop.exit_code(None), Some(0));
    assert_eq!(desktop.recorded_keys("a.rec"), "Up d s Left");
    let played = desktop.sandbox.picture("played.png");
    desktop.sandbox.ok("replay a.rec --headless --screenshot replayed.png");
    assert!(played == desktop.sandbox.picture("replayed.png"));

    desktop.start("replay a.rec --scale 1");
    desktop.xdotool("key Down");
    desktop.find("recording.has.ended");
    desktop.shows(&played);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_tap_is_missed_and_each_key_has_its_bios_name() {
    let (mut desktop, _) = opened("ring", "--record a.rec");
    let taps = "a shift+a 1 shift+1 space Tab shift+Tab BackSpace Escape Up Next Delete F5 shift+F10 \
                ctrl+a ctrl+Left alt+x";
    desktop.xdotool(&format!("key --delay 0 {taps}"));
    desktop.xdotool(&format!("type --delay 1 {}", "jj".repeat(20)));
    assert_eq!(desktop.tool("setxkbmap", "ru").code, Some(0));
    desktop.xdotool("key 25");
    desktop.catch_up();
    desktop.xdotool("key ctrl+54");
    assert_eq!(desktop.exit_code(None), Some(0));
    let names =
        "a A 1 ! Space Tab Shift+Tab Backspace Esc Up PgDn Del F5 Shift+F10 Ctrl+a Ctrl+Left Alt+x";
    assert_eq!(desktop.recorded_keys("a.rec"), format!("{names} {}ц", "j ".repeat(40)));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_repeats_without_filling_the_buffer() {
    let (mut desktop, _) = opened("ring", "--record a.rec");
    // The time is that for which the key is held, and no wait for the program.
    desktop.xdotool("key Return keydown Right sleep 2 keyup Right key ctrl+c");
    assert_eq!(desktop.exit_code(None), Some(0));
    let recording = desktop.sandbox.text("a.rec");
    let times = recording.lines().filter(|line| !line.starts_with('#'));
    let times: Vec<u64> =
        times.map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect();
    // The game reads one key every 300 ms, counted from Enter.
    let ticks: Vec<_> =
        times[1..].iter().map(|time| time.saturating_sub(times[0] + 1) / 300).collect();
    assert!(ticks.len() > 1 && ticks.is_sorted_by(|a, b| a < b), "{recording}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn pause_freezes_the_program_and_its_last_key_is_dropped() {
    let (mut desktop, first) = opened("ring", "--record a.rec");
    desktop.xdotool("key Pause");
    desktop.find("Paused");
    desktop.xdotool("key Return");
    desktop.find("Enter.starts");
    desktop.shows(&first);
    desktop.close();
    assert_eq!(desktop.exit_code(None), Some(0));
    assert_eq!(desktop.recorded_keys("a.rec"), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_arcade_game_freezes_when_its_window_is_left() {
    let (mut desktop, first) = opened("arcade", "");
    // Until a key has an effect, the program may not know that it had the focus.
    desktop.xdotool("key Return");
    eventually("a move", || desktop.picture().filter(|picture| *picture != first));
    desktop.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
    desktop.find("Paused.while.you.were.away");
    // With no window manager, Wine takes the keyboard back only at a click.
    desktop.xdotool("mousemove --window WINDOW 9 9 click 1");
    eventually("the game to go on", || {
        desktop.xdotool("key x");
        desktop.tool("xdotool", "search --name Arrows.or.WASD").code.filter(|&code| code == 0)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_resized_or_uncovered_window_shows_whole_pixels_between_black_margins() {
    let (desktop, first) = opened("ring", "");
    desktop.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 1600 1000");
    let mut expected = RgbImage::new(1600, 1000);
    overlay(&mut expected, &resize(&first, 1440, 800, FilterType::Nearest), 80, 100);
    desktop.shows(&expected);
    desktop.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
    desktop.shows(&expected);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn f12_saves_under_new_names_and_closing_still_writes_the_files() {
    let (mut desktop, first) = opened("ring", "--screenshot last.png");
    desktop.sandbox.write("turbosnake-001.png", "mine");
    desktop.xdotool("key F12");
    desktop.find("Saved.turbosnake-002.png");
    for title in ["Recording.turbosnake-001.gif", "Saved.turbosnake-001.gif", "Recording"] {
        desktop.xdotool("key shift+F12");
        desktop.find(title);
    }
    desktop.xdotool("key F12");
    desktop.find("Recording.turbosnake-002.gif.-.Saved");
    desktop.close();
    assert_eq!(desktop.exit_code(None), Some(0));
    assert_eq!(desktop.sandbox.text("turbosnake-001.png"), "mine");
    assert!(desktop.sandbox.picture("turbosnake-002.png") == first);
    assert!(desktop.sandbox.picture("last.png") == first);
    for name in ["turbosnake-001.gif", "turbosnake-002.gif"] {
        let file = fs::File::open(desktop.sandbox.path(name)).unwrap();
        assert_eq!(gif::Decoder::new(file).unwrap().into_iter().flatten().count(), 1);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_starts_games_in_its_window_and_ctrl_c_comes_back() {
    let mut desktop = Desktop::new();
    desktop.start("--scale 1");
    let menu = desktop.find("Enter.plays");
    desktop.xdotool("key Down Return");
    assert_eq!(desktop.find("turbosnake.ring.*Enter.goes.back"), menu);
    desktop.xdotool("key ctrl+c");
    desktop.find("Enter.plays");

    // linked has a larger screen, so its window is a new one.
    let centre = desktop.centre();
    desktop.xdotool("key Down Return");
    desktop.sandbox.ok("play linked --headless --screenshot linked.png");
    let welcome = desktop.sandbox.picture("linked.png");
    eventually("linked's window", || {
        let found = desktop.tool("xdotool", "search --onlyvisible --name linked").stdout;
        found.trim().parse::<u32>().ok().filter(|&window| window != menu)
    });
    desktop.find("turbosnake.linked");
    desktop.xdotool("key F1");
    desktop.shows(&welcome);
    assert_eq!(desktop.centre(), centre);
    desktop.close();
    assert_eq!(desktop.exit_code(None), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_stepper_in_a_window_looks_like_its_golden() {
    let mut desktop = Desktop::new();
    desktop.start("compare ring --scale 1");
    desktop.xdotool("key Tab Tab Tab F2");
    desktop.shows(&image::open(repository("tests/golden/compare-meal.png")).unwrap().into_rgb8());
    assert_eq!(desktop.exit_code(Some("Escape")), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_and_held_keys_work_at_any_zoom_and_replay_to_the_same_pixels() {
    let mut desktop = Desktop::new();
    desktop.sandbox.copy("tests/samples/paint.c");
    desktop.start("run paint.c --scale 1 --record a.rec --screenshot played.png");
    desktop.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 1600 1000");
    desktop.catch_up();
    // The picture is doubled, and starts at 80, 100.
    desktop.xdotool("mousemove 98 132");
    desktop.click_until_drawn([98, 132, 18, 24]);
    desktop.catch_up();
    desktop.xdotool("keydown shift mousemove 1519 163");
    desktop.click_until_drawn([1502, 132, 18, 24]);
    desktop.xdotool("keyup shift key Escape");
    desktop.find("Ended,.press.any.key");
    assert_eq!(desktop.exit_code(Some("Return")), Some(0));

    assert!(desktop.sandbox.text("a.rec").starts_with("#: turbosnake-recording 3\n"));
    let replay = "replay a.rec --c paint.c --headless";
    assert_eq!(desktop.sandbox.ok(replay).stdout.trim_end(), format!("\n o{:77}O", ""));
    desktop.sandbox.ok(&format!("{replay} --screenshot replayed.png"));
    assert!(desktop.sandbox.picture("played.png") == desktop.sandbox.picture("replayed.png"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_watched_program_runs_again_in_its_window_with_the_same_answers() {
    let mut desktop = Desktop::new();
    let source = |last: &str| format!("main() {{ int n; scanf(\"%d\", &n);\n{last}; }}");
    desktop.sandbox.write("a.c", source("printf(\"%d\", n + 1)"));
    desktop.start("run a.c --watch --scale 1 --transcript out.txt");
    desktop.xdotool("key 4 Return");
    desktop.find("Ended.*R.reruns");
    desktop.sandbox.write("a.c", source("mistake"));
    desktop.find("a.c.-.R.reruns");
    desktop.xdotool("key r");
    desktop.sandbox.write("a.c", source("for (;;)"));
    desktop.find("Still.running.a.c:2");
    desktop.sandbox.write("a.c", source("printf(\"%d\", n * n)"));
    desktop.find("Ended.*R.reruns");
    assert_eq!(desktop.sandbox.text("out.txt"), "4\n16\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_takes_the_largest_zoom_that_fits() {
    let mut desktop = Desktop::new();
    desktop.sandbox.ok("play ring --headless --scale 2 --screenshot first.png");
    desktop.start("play ring --seed 1");
    desktop.xdotool("key F1");
    desktop.shows(&desktop.sandbox.picture("first.png"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_keys_of_turbo_cs_debugger_and_the_keypad_arrive_and_ctrl_break_ends() {
    let (mut desktop, _) = opened("ring", "--record a.rec");
    // By their codes, xdotool presses the keypad's Del and 8 as they are, with no Num Lock.
    desktop.xdotool("key F3 F4 F5 F6 F7 F8 F9 F10 ctrl+F8 ctrl+F9 alt+F5 91 80 ctrl+Pause");
    assert_eq!(desktop.exit_code(None), Some(0));
    let names = "F3 F4 F5 F6 F7 F8 F9 F10 Ctrl+F8 Ctrl+F9 Alt+F5 Del Up";
    assert_eq!(desktop.recorded_keys("a.rec"), names);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn alt_gr_types_the_letters_of_its_layout() {
    const ALT_GR: u8 = 108;
    for (layout, code, letter) in [("pl", 54, "ć"), ("de", 24, "@")] {
        let mut desktop = Desktop::new();
        assert_eq!(desktop.tool("setxkbmap", layout).code, Some(0));
        desktop.start("play ring --record a.rec");
        desktop.catch_up();
        desktop.xdotool(&format!("keydown {ALT_GR} key {code} keyup {ALT_GR}"));
        desktop.catch_up();
        desktop.xdotool("key ctrl+c");
        assert_eq!(desktop.exit_code(None), Some(0));
        assert_eq!(desktop.recorded_keys("a.rec"), letter);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_high_score_is_kept_with_its_recording() {
    // With this seed, the first food lies in the snake's way.
    let mut desktop = Desktop::new();
    desktop.start("play arcade --level 5 --seed 71 --scale 1");
    let folder = desktop.data_folder();
    eventually("the score", || {
        desktop.xdotool("key Return");
        fs::read_to_string(folder.join("scores.txt")).ok().filter(|text| text.contains(" 50 "))
    });
    desktop.close();
    assert_eq!(desktop.exit_code(None), Some(0));
    let recording = fs::read_dir(folder.join("recordings")).unwrap().next().unwrap().unwrap();
    fs::copy(recording.path(), desktop.sandbox.path("best.rec")).unwrap();
    assert!(desktop.sandbox.ok("replay best.rec --headless").stdout.contains("Score 0050"));
}
