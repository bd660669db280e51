//! What only an X11 desktop does.

use std::fs;

use image::imageops::crop_imm;

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_score_and_the_recording_outlive_the_x_server() {
    let mut desktop = Desktop::new();
    // With this seed, the first food lies in the snake's way.
    desktop.start("play arcade --level 5 --seed 71 --scale 1 --record a.rec --gif a.gif");
    let score = |desktop: &Desktop| Some(crop_imm(&desktop.picture()?, 0, 0, 240, 16).to_image());
    desktop
        .sandbox
        .ok("play arcade --level 5 --seed 71 --headless --until 0 --screenshot first.png");
    desktop.shows(&desktop.sandbox.picture("first.png"));
    let nought = score(&desktop);
    desktop.xdotool("key Return");
    eventually("a score", || score(&desktop).filter(|now| Some(now) != nought.as_ref()));
    desktop.kill_server();
    assert_eq!(desktop.exit_code(None), Some(0));
    assert_eq!(desktop.sandbox.names("."), ["a.gif", "a.rec", "first.png"]);
    assert!(desktop.sandbox.ok("replay a.rec --headless").stdout.contains("Score 0050"));
    let scores = fs::read_to_string(desktop.data_folder().join("scores.txt")).unwrap();
    assert!(scores.contains(" 50 "), "{scores}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_that_is_destroyed_from_outside_still_leaves_its_files() {
    for how in ["windowclose", "windowkill"] {
        let mut desktop = Desktop::new();
        desktop.start("play ring --screenshot last.txt");
        desktop.xdotool(&format!("{how} WINDOW"));
        assert_eq!(desktop.exit_code(None), Some(0), "{how}");
        assert_eq!(desktop.sandbox.names("."), ["last.txt"]);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn under_a_caption_the_mouse_still_hits_its_cell() {
    let mut desktop = Desktop::new();
    desktop.sandbox.copy("tests/samples/paint.c");
    let mut command = desktop.sandbox.command("run paint.c --scale 1 --screenshot last.txt");
    desktop.spawn(command.env("TURBOSNAKE_CAPTION", "1"));
    desktop.find("turbosnake");
    assert_eq!(desktop.picture().unwrap().dimensions(), (720, 436));
    // This click is on the caption.
    desktop.xdotool("mousemove --window WINDOW 100 35 mousedown 1");
    desktop.catch_up();
    desktop.xdotool("mouseup 1 mousemove --window WINDOW 9 52");
    desktop.click_until_drawn([9, 52, 9, 12]);
    assert_eq!(desktop.exit_code(Some("Escape")), Some(0));
    assert_eq!(desktop.sandbox.text("last.txt").trim_end(), "\n o");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_that_takes_no_time_counts() {
    let mut desktop = Desktop::new();
    desktop.start("--scale 1");
    // The first click chooses "Run a C program", and the second opens it.
    desktop.xdotool("mousemove --window WINDOW 90 232 click 1 click 1");
    desktop.find("F8.debugs");
}
