//! Arguments, messages, status lines and exit codes.

use crate::support::{Outcome, Sandbox};

#[test]
fn list_names_every_game() {
    let listed = Sandbox::new().ok("list").stdout;
    let names: Vec<_> = listed.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["arcade", "ring", "linked", "canvas", "stamp", "oled"]);
}

#[test]
fn licenses_prints_the_programs_and_the_fonts() {
    let printed = Sandbox::new().ok("licenses").stdout;
    for part in ["MIT License", "Unifont", "SIL OPEN FONT LICENSE"] {
        assert!(printed.contains(part), "{part}");
    }
}

#[test]
fn a_headless_run_ends_with_its_reason_and_prints_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.write("start.keys", "100 Enter");
    sandbox.write("quit.keys", "100 Enter\n200 Esc\n900 Enter");
    for (arguments, status, first_row) in [
        ("--seed 7", "waiting-for-key at 0 ms, seed 7", "--->"),
        ("--keys start.keys --until 400", "until at 400 ms, seed 1", "  --->"),
        ("--keys start.keys --until 399", "until at 399 ms, seed 1", " --->"),
        ("--keys start.keys --until 399 --level 5", "until at 399 ms, seed 1", "   --->"),
        ("--keys start.keys", "idle-limit at 60100 ms, seed 1", ""),
        ("--keys quit.keys", "ended at 900 ms, seed 1", " isAlive:1"),
    ] {
        let outcome = sandbox.ok(&format!("play ring --headless {arguments}"));
        assert_eq!(outcome.stderr, format!("{status}\n"));
        assert_eq!(outcome.stdout.lines().count(), 25);
        assert!(outcome.stdout.starts_with(first_row), "{arguments}:\n{}", outcome.stdout);
    }
}

#[test]
fn bad_arguments_and_inputs_exit_2_and_write_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.txt", "0 Enter\r\n\r\n500 Upp\r\n");
    sandbox.write("good.txt", "0 Enter");
    sandbox.write("a.c", "#include \"a.h\"");
    sandbox.write("a.h", "int main() {}");
    sandbox.write("short.bin", [0; 3999]);
    for (arguments, message) in [
        ("play rign", "similar value exists: 'ring'"),
        ("Ring", "try: turbosnake play ring"),
        ("--terminal play ring", "options go after the command"),
        ("play ring --gif a.png", "name it .gif"),
        ("play ring --level 6", "1..=5"),
        ("play ring --scale 17", "1..=16"),
        ("play ring --until 604800001", "the limit is 604800000 ms"),
        ("play ring --headless --terminal", "cannot be used with"),
        ("play stamp --level 2", "--level does not apply to stamp; it is for ring and arcade"),
        ("play ring --english", "--english does not apply to ring"),
        ("play ring --timeout 1", "--timeout"),
        ("replay a.rec --seed 1", "--seed"),
        ("play ring --keys bad.txt --gif a.gif", "bad.txt:3: unknown key \"Upp\""),
        ("play ring --keys none.keys", "none.keys: cannot read it"),
        ("play ring --screenshot a.jpg", "a.jpg: the name must end in .png, .txt or .bin"),
        ("play oled --screenshot a.bin", "a.bin: a .bin dump cannot hold a bitmap"),
        ("play linked --screenshot a.bin", "cannot hold wide characters"),
        ("play ring --keys good.txt --screenshot ./good.txt", "it is an input as well"),
        ("run a.c --headless --record a.h", "a.h: it is an input as well"),
        ("play ring --gif a.gif --record a.gif", "it is another output as well"),
        ("render short.bin -o a.png", "short.bin: it has 3999 bytes, but an 80x25 dump has 4000"),
    ] {
        sandbox.fails(arguments, 2, message);
    }
    assert_eq!(sandbox.names("."), ["a.c", "a.h", "bad.txt", "good.txt", "short.bin"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only on Linux can a test take the display away")]
fn with_no_display_the_suggested_command_works_as_printed() {
    for arguments in [&[][..], &["play", "ring", "--screenshot", "it's $HOME.png"]] {
        let sandbox = Sandbox::new();
        let refused = Outcome::of(sandbox.command("").args(arguments));
        assert_eq!(refused.code, Some(1));
        assert!(refused.stderr.starts_with("turbosnake: cannot open a window"), "{refused:?}");
        assert_eq!(sandbox.names("."), [""; 0]);

        let retried = Outcome::of(sandbox.program("sh").args(["-c", refused.status()]));
        assert_eq!(retried.code, Some(0), "{retried:?}");
        assert_eq!(sandbox.names("."), [*arguments.last().unwrap_or(&"arcade.gif")]);
    }
}
