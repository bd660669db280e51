//! Recordings: every game replays exactly, and so does every released version of the format.

use crate::support::{Sandbox, repository};

const MAY_DIFFER: &str =
    "turbosnake: warning: this was recorded under rules 1, so the replay may differ\n";

const KEYS: &str = "0 Space\n400 Enter\n1000 Down\n1010 s\n1900 Left\n1910 a\n2000 é\n2500 Ctrl+c";

#[test]
fn every_game_replays_to_the_same_frames() {
    for game in [
        "arcade --field mazes --level 5 --steady",
        "arcade --players 2 --autopilot",
        "ring --level 5",
        "linked",
        "linked --english",
        "canvas",
        "stamp",
        "oled",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.keys", KEYS);
        let options = "--headless --keys a.keys --seed 99 --until 4000 --record a.rec --gif a.gif";
        let played = sandbox.ok(&format!("play {game} {options}"));
        let replayed = sandbox.ok("replay a.rec --headless --record b.rec --gif b.gif");
        let time = |status: &str| status.split_once(' ').unwrap().1.to_owned();
        assert_eq!(time(played.status()), time(replayed.status()), "{game}");
        assert_eq!(sandbox.text("a.rec"), sandbox.text("b.rec"), "{game}");
        let [first, second] =
            ["a.gif", "b.gif"].map(|name| std::fs::read(sandbox.path(name)).unwrap());
        assert!(first == second, "{game}");
    }
}

#[test]
fn a_ports_autopilot_wins_and_its_recording_replays() {
    let sandbox = Sandbox::new();
    let played = sandbox.ok("play ring --autopilot --level 1 --seed 7 --headless");
    assert!(played.stdout.contains("isAlive:1, snakeLength:52"), "{}", played.stdout);
    assert!(played.status().starts_with("ended"));
    sandbox.ok("play ring --autopilot --level 1 --seed 7 --headless --record a.rec");
    assert_eq!(sandbox.ok("replay a.rec --headless").stdout, played.stdout);
    sandbox.fails("play ring --autopilot --headless --keys a.rec", 2, "leave out --keys");
    sandbox.fails("play canvas --autopilot --headless", 2, "ring, linked, stamp, oled and arcade");
}

/// What an older recording becomes when its replay is recorded.
pub fn in_todays_format(recording: &str) -> String {
    let (_, rest) = recording.split_once('\n').unwrap();
    let rest = rest.replace("#: compiler builtin\n", "");
    format!("#: turbosnake-recording 3\n{rest}#: complete\n")
}

#[test]
fn a_version_3_recording_replays_unless_it_is_cut_short() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/ring-v3.rec");
    sandbox.ok("replay ring-v3.rec --headless --record again.rec --screenshot a.txt");
    assert!(sandbox.text("a.txt").contains("isAlive:1, snakeLength:52"));
    let whole = sandbox.text("again.rec");
    assert_eq!(whole, sandbox.text("ring-v3.rec"));
    let lines = Vec::from_iter(whole.split_inclusive('\n'));
    sandbox.write("half.rec", lines[..lines.len() / 2].concat());
    sandbox.fails("replay half.rec --headless", 2, "the recording is cut short");
}

fn ring_sample() -> String {
    std::fs::read_to_string(repository("tests/samples/ring-v1.rec")).unwrap()
}

#[test]
fn a_version_1_recording_replays_however_it_was_saved() {
    let (sandbox, clean) = (Sandbox::new(), ring_sample());
    sandbox.copy("examples/ring-win.keys");
    let played = sandbox.ok("play ring --headless --until 9000 --keys ring-win.keys");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        clean.clone().into_bytes(),
        utf16(&format!("\u{FEFF}\r\n{}", clean.replace('\n', " \r\n\r\n"))),
        clean.to_uppercase().replace(' ', "\t").into_bytes(),
    ] {
        sandbox.write("a.rec", saved);
        let replayed = sandbox.ok("replay a.rec --headless");
        assert_eq!(replayed.status(), "until at 9000 ms, seed 1");
        assert_eq!(replayed.stdout, played.stdout);
    }
    assert_eq!(
        sandbox.ok("replay a.rec --headless --until 700").status(),
        "until at 700 ms, seed 1"
    );
}

#[test]
fn a_broken_recording_exits_2_with_the_line_and_the_cause() {
    let sandbox = Sandbox::new();
    for (from, to, message) in [
        ("recording 1", "recording 4", "a.rec:1: it needs version 4 of the format"),
        ("#: turbosnake-recording 1", "", "a.rec:1: not a recording"),
        ("program ring", "program pong", "a.rec:2: unknown program \"pong\""),
        ("rules 1", "rules 9", "a.rec:3: it needs version 9 of the rules"),
        ("level 3", "level 0", "a.rec:4: bad level \"0\""),
        ("level 3", "level 3\n#: level 3", "a.rec:5: a second level line"),
        ("level 3", "level 3\n#: speed 3", "a.rec:5: unknown header line \"speed\""),
        ("seed 1", "seed -1", "a.rec:5: bad seed"),
        ("#: end 9000", "", "has no \"#: end\" line"),
        ("500 Enter", "500 Entr", "a.rec:7: unknown key \"Entr\""),
    ] {
        sandbox.write("a.rec", ring_sample().replace(from, to));
        sandbox.fails("replay a.rec --headless", 2, message);
    }
}

#[test]
fn a_recording_of_c_runs_only_the_sources_that_it_is_given() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/echo.c");
    sandbox.copy("tests/samples/echo-v1.rec");
    sandbox.fails("replay echo-v1.rec --headless", 2, "name its sources with --c FILE");

    let replayed = sandbox
        .ok("replay echo-v1.rec --headless --record again.rec --screenshot a.txt --c echo.c");
    assert_eq!(replayed.stderr, format!("{MAY_DIFFER}ended at 700 ms, seed 42\n"));
    assert!(sandbox.text("a.txt").starts_with("Ada\nAda at 42\n"));

    sandbox.write("echo.c", sandbox.text("echo.c").replace(" at ", " AT "));
    let changed = sandbox.ok("replay echo-v1.rec --headless --c echo.c");
    assert!(changed.stderr.contains("the sources have changed") && changed.stdout.contains(" AT "));
}

#[test]
fn a_recording_of_c_replays_with_its_model_and_speed() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/rules.cpp");
    sandbox.copy("tests/samples/rules-v2.rec");
    let replayed = sandbox
        .ok("replay rules-v2.rec --headless --record again.rec --screenshot a.txt --c rules.cpp");
    assert!(replayed.stderr.starts_with("ended at "), "{}", replayed.stderr);
    assert_eq!(sandbox.text("a.txt").trim_end(), "4 13 1 Привет");
    assert_eq!(sandbox.text("again.rec"), in_todays_format(&sandbox.text("rules-v2.rec")));
}

#[test]
fn a_recording_of_rules_1_runs_on_todays_machine_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/rules.cpp");
    sandbox.copy("tests/samples/rules-v1.rec");
    let replayed = sandbox
        .ok("replay rules-v1.rec --headless --record again.rec --screenshot a.txt --c rules.cpp");
    assert!(replayed.stderr.starts_with(&format!("{MAY_DIFFER}ended at ")), "{}", replayed.stderr);
    assert_eq!(sandbox.text("a.txt").trim_end(), "8 13 0 Привет");

    let again = sandbox.text("again.rec");
    for line in ["#: rules 2\n", "#: model unix\n", "#: speed max\n"] {
        assert!(again.contains(line), "{again}");
    }
    let second = sandbox.ok("replay again.rec --headless --c rules.cpp");
    assert!(second.stderr.starts_with("ended at "), "{}", second.stderr);
    assert_eq!(second.stdout, sandbox.text("a.txt"));
}

#[test]
fn utf16_with_no_bom_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/echo.c");
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    sandbox.write("a.txt", utf16("500 Up\r\n"));
    sandbox.write("a.c", utf16(&sandbox.text("echo.c")));
    for (command, file) in [
        ("replay a.txt", "a.txt"),
        ("play ring --keys a.txt", "a.txt"),
        ("play arcade --maze a.txt", "a.txt"),
        ("run echo.c --input a.txt", "a.txt"),
        ("run a.c", "a.c"),
    ] {
        let cause = format!("{file}: it has zero bytes, so it is UTF-16 with no BOM");
        sandbox.fails(&format!("{command} --headless"), 2, &cause);
    }
}
