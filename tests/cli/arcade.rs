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
        ("--field mazes", "Maze 1/26"),
        ("--start 26", "Maze 26/26 Dragon"),
        ("--practise", "Practice"),
        ("--players 2", "Player 2: WASD"),
        ("--opponents 3 --skill 1", "Adder"),
        ("--rules 1 --field mazes", "Maze 1/10"),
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
    let scripted = sandbox
        .ok("play arcade --headless --seed 1 --maze maze.txt --keys arcade-v1.keys --rules 1");
    assert!(scripted.stdout.contains("High score!"), "{}", scripted.stdout);
    assert_eq!(fs::read_dir(&sandbox.data).unwrap().count(), 0);
}

#[test]
fn a_key_script_plays_todays_rules_unless_it_asks_for_others() {
    let sandbox = Sandbox::new();
    sandbox.write("a.keys", "0 Enter");
    for (options, mazes) in [("", "1/26"), ("--rules 1", "1/10")] {
        let play =
            format!("play arcade --field mazes --headless --until 9 --keys a.keys {options}");
        assert!(sandbox.ok(&play).stdout.contains(mazes), "{options}");
    }
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    for (options, message) in [
        ("--rules 1 --opponents 2", "rules 1 have no opponents"),
        ("--daily --field wrap", "cannot be used with"),
        ("--daily --opponents 1", "the daily game is played alone"),
        ("--rules 3", "1..=2"),
        ("--start 27", "1..=26"),
        ("--start 2 --field wrap", "only the field \"mazes\""),
        ("--skill 3", "--opponents"),
        ("--practise --players 2", "practised alone"),
    ] {
        Sandbox::new().fails(&format!("play arcade --headless {options}"), 2, message);
    }
}

#[test]
fn a_match_of_rules_version_2_replays() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/arcade-rules-2.keys");
    sandbox.ok("replay arcade-rules-2.keys --headless --screenshot last.png");
    let golden = image::open(repository("tests/golden/arcade-recording-rules-2.png")).unwrap();
    assert!(sandbox.picture("last.png") == golden.into_rgb8());
}

/// Each was made by the last release that had the old drawings, which gave these results.
#[test]
fn stored_recordings_replay_to_the_same_score_and_end() {
    for (name, status, figures) in [
        ("rules-1-alone", "until at 39989", ["Score 0040", "Length 7"]),
        ("rules-1-autopilot", "ended at 441744", ["Score 10508", "Maze 10/10"]),
        ("rules-1-duel", "ended at 68780", ["P1 0000 Won 5", "P2 0000 Won 10"]),
        ("rules-2-autopilot", "until at 60000", ["Score 1528", "Maze 25/26"]),
        ("rules-2-match", "ended at 47648", ["Cobra ■■··· ♥2/10", "Mamba ····· ♥2/10"]),
        ("rules-2-two-games", "ended at 42260", ["Score 0050", "Best 0050"]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.copy(&format!("tests/samples/arcade/{name}.rec"));
        let replay = sandbox.ok(&format!("replay {name}.rec --headless"));
        assert!(replay.status().starts_with(status), "{name}: {}", replay.status());
        assert!(figures.iter().all(|figure| replay.stdout.contains(figure)), "{}", replay.stdout);
    }
}

#[test]
fn the_daily_game_is_the_same_all_day_and_replays() {
    let sandbox = Sandbox::new();
    let play = |seed: u32| {
        let options = "--autopilot --headless --until 30000 --record a.rec --screenshot a.txt";
        sandbox.ok(&format!("play arcade --daily --seed {seed} {options}"));
        sandbox.text("a.txt")
    };
    let (first_second, last_second) = (1_798_848_000, 1_798_934_399);
    assert!(play(last_second + 1).contains("Daily 2027-01-03"));
    let screen = play(first_second);
    assert!(screen.contains("Daily 2027-01-02"), "{screen}");
    assert_eq!(play(last_second), screen);
    assert_eq!(sandbox.ok("replay a.rec --headless").stdout, screen);
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use crate::pty::Pty;

    const ESC: &str = "\x1B";
    const F3: &str = "\x1BOR";

    fn start(sandbox: &Sandbox, arguments: &str) -> Pty {
        Pty::spawn(&mut sandbox.command(arguments), (80, 25))
    }

    fn press(pty: &mut Pty, keys: &str, then: &str) {
        pty.send(keys);
        pty.wait_for(then);
    }

    #[test]
    fn settings_are_remembered_and_only_a_person_gets_them() {
        let sandbox = Sandbox::new();
        let mut menu = start(&sandbox, "--terminal");
        menu.wait_for("Classic");
        press(&mut menu, "\x1B[C", "Bars");
        press(&mut menu, "t\t\ri", "Player 1 up       I");
        menu.send("\x03");
        assert!(menu.finish().success());

        let mut menu = start(&sandbox, "--terminal");
        menu.wait_for("Bars");
        press(&mut menu, "\r", "I←↓→ WASD Steer");
        press(&mut menu, ESC, "Leave the campaign?");
        press(&mut menu, "y", "Run a C program");

        start(&sandbox, "play arcade --terminal").wait_for("I←↓→ WASD Steer");
        sandbox.write("a.keys", "");
        start(&sandbox, "play arcade --terminal --rules 2 --keys a.keys").wait_for("←↑↓→ WASD");
        assert!(sandbox.ok("play arcade --headless").stdout.contains("←↑↓→ WASD"));
    }

    #[test]
    fn a_high_score_keeps_its_recording_for_the_table_and_f3_saves_a_gif() {
        let sandbox = Sandbox::new();
        // With this seed, the first food lies in the snake's way.
        let mut game = start(&sandbox, "play arcade --terminal --level 5 --seed 71");
        game.wait_for("Score");
        press(&mut game, "\r", "Type your name");
        press(&mut game, &format!("Ann{F3}"), "Saved turbosnake-001.gif");
        game.send(ESC);
        assert!(game.finish().success(), "Esc needs no second key");
        let gif = gif::Decoder::new(fs::File::open(sandbox.path("turbosnake-001.gif")).unwrap());
        assert_eq!(gif.unwrap().into_iter().flatten().count(), 33);

        let mut menu = start(&sandbox, "--terminal");
        menu.wait_for("Classic");
        press(&mut menu, "h5", "Ann");
        press(&mut menu, "\r", "Score 0050");
        menu.wait_for("xx");
        press(&mut menu, "\x03", "Watch");
    }
}
