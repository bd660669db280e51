//! The arcade game through the command line.

use std::fs;

use crate::support::{Sandbox, repository};

const MAZE: &str = "tests/samples/maze.txt";

#[test]
fn the_autopilot_wins_and_ends_by_itself() {
    let outcome = Sandbox::new().ok("play arcade --autopilot --headless --seed 4000000000");
    assert!(outcome.stdout.contains("You win") && outcome.stdout.contains("Length 858"));
    assert!(outcome.status().starts_with("ended at "), "{}", outcome.status());
}

#[test]
fn options_reach_the_game() {
    for (options, words) in [
        ("--level 2", "700 ms"),
        ("--field wrap", "Wrap"),
        ("--field mazes", "Maze 1/10"),
        ("--players 2", "P2 WASD"),
        ("--autopilot --steady --until 60000", "200 ms"),
    ] {
        let screen = Sandbox::new().ok(&format!("play arcade --headless {options}")).stdout;
        assert!(screen.contains(words), "{options}:\n{screen}");
    }
}

#[test]
fn a_maze_saved_on_windows_plays_like_the_clean_one() {
    let sandbox = Sandbox::new();
    sandbox.copy(MAZE);
    let windows = format!("\u{FEFF}{}", sandbox.text("maze.txt").replace('\n', " \r\n"));
    sandbox.write("saved.txt", Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)));
    let play = |maze| sandbox.ok(&format!("play arcade --autopilot --headless --maze {maze}"));
    assert_eq!(play("saved.txt").stdout, play("maze.txt").stdout);
}

#[test]
fn a_maze_that_cannot_be_played_is_refused_before_the_game_starts() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.txt", "; mine\n....\n.O..\n");
    sandbox.fails("play arcade --maze typo.txt", 2, "typo.txt:3: 'O' in column 2");
    sandbox.write("tiny.txt", "...\n...\n");
    sandbox.fails("play arcade --maze tiny.txt --players 2", 2, "tiny.txt: the maze has no room");
}

#[test]
fn a_recording_carries_its_maze() {
    let sandbox = Sandbox::new();
    sandbox.copy(MAZE);
    let play = "play arcade --maze maze.txt --autopilot --headless --until 9000 --seed 7";
    sandbox.ok(&format!("{play} --record run.keys --screenshot played.png"));
    fs::remove_file(sandbox.path("maze.txt")).unwrap();
    sandbox.ok("replay run.keys --headless --screenshot replayed.png");
    assert!(sandbox.picture("played.png") == sandbox.picture("replayed.png"));
}

#[test]
fn a_recording_of_rules_version_1_replays_and_leaves_the_high_scores_alone() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/arcade-v1.keys");
    sandbox.ok("replay arcade-v1.keys --headless --screenshot last.png");
    let golden = image::open(repository("tests/golden/arcade-recording-v1.png")).unwrap();
    assert!(sandbox.picture("last.png") == golden.into_rgb8());

    sandbox.copy(MAZE);
    let scripted =
        sandbox.ok("play arcade --headless --seed 1 --maze maze.txt --keys arcade-v1.keys");
    assert!(scripted.stdout.contains("High score!"), "{}", scripted.stdout);
    assert_eq!(fs::read_dir(&sandbox.data).unwrap().count(), 0);
}
