//! `run`, when a program does not build, crashes or never stops.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::support::{Outcome, Sandbox};

fn sandbox_with(source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("GAME.C", source);
    sandbox
}

#[test]
fn an_error_names_the_users_file_line_and_words() {
    let sandbox = sandbox_with("/* one\ntwo */\n#include \"rules.h\"\nmain() {\n  move(1, 2);\n}");
    sandbox.write("RULES.H", "#define TWO \\\n 2\nvoid move(int x) { x = lives; }");
    let outcome =
        sandbox.fails("run GAME.C --headless --screenshot out.png", 1, "RULES.H:3: error: ");
    assert!(outcome.stderr.contains("GAME.C:5: error: "), "{}", outcome.stderr);
    assert!(outcome.stderr.contains("5 | move(1, 2);"), "{}", outcome.stderr);
    assert!(!outcome.stderr.contains("ts_"), "{}", outcome.stderr);
    assert_eq!(outcome.status(), "build-error at 0 ms, seed 1");
    assert_eq!(sandbox.names("."), ["GAME.C", "RULES.H"]);
}

#[test]
fn what_cannot_run_is_named() {
    for (source, message) in [
        ("\n#include <EASYX.H>\nmain() {}", "GAME.C:2: error: easyx.h is not supported"),
        ("main() {\n asm mov ah, 0\n}", "GAME.C:2: error: inline assembly is not supported"),
        ("void interrupt tick() {}\nmain() {}", "GAME.C:1: error: interrupt handlers are not"),
        ("main() {\n biosdisk(0);\n}", "GAME.C:2: error: 'biosdisk' is defined neither"),
        ("int score;", "there is no function main in GAME.C"),
    ] {
        sandbox_with(source).fails("run GAME.C --headless", 1, message);
    }
}

#[test]
fn what_the_preprocessor_skips_is_no_obstacle() {
    let source = "#if 0\n#include <graphics.h>\nasm { nop }\n#endif\nmain() { int interrupt = 0; }";
    sandbox_with(source).ok("run GAME.C --headless");
}

#[test]
fn a_missing_compiler_says_what_to_install() {
    let sandbox = sandbox_with("main() {}");
    for (variable, value) in [("CC", "no-such-compiler"), ("PATH", "")] {
        let mut command = sandbox.command("run GAME.C --headless");
        let outcome = Outcome::of(command.env_remove("CC").env(variable, value));
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.stderr.contains("Install gcc or clang"), "{}", outcome.stderr);
    }
}

#[test]
fn a_crash_names_its_signal_and_keeps_the_screen() {
    for (fault, message) in [("*(volatile int *)0 = 1", "SIGSEGV"), ("assert(1 > 2)", "1 > 2")] {
        let sandbox = sandbox_with(&format!(
            "main() {{ printf(\"so \"); delay(5); pokeb(0xB800, 6, 'f'); {fault}; }}"
        ));
        let outcome = sandbox.fails("run GAME.C --headless --screenshot out.txt", 1, message);
        assert_eq!(outcome.status(), "crash at 5 ms, seed 1");
        assert_eq!(sandbox.text("out.txt").trim_end(), "so f");
    }
}

#[test]
fn a_program_that_never_waits_is_stopped() {
    for body in [";", "printf(\"\\rstuck\");", "delay(0);", "rand();"] {
        let sandbox = sandbox_with(&format!("main() {{ printf(\"stuck\"); for (;;) {body} }}"));
        let outcome = sandbox.fails("run GAME.C --headless --timeout 1", 1, "--timeout");
        assert_eq!(outcome.status(), "timeout at 0 ms, seed 1");
        assert_eq!(outcome.stdout.trim_end(), "stuck");
    }
}

#[test]
fn a_program_that_polls_for_ever_reaches_the_time_limit() {
    let outcome = sandbox_with("main() { while (!kbhit()) wherex(); }")
        .ok("run GAME.C --headless --until 500");
    assert_eq!(outcome.status(), "until at 500 ms, seed 1");
}

#[test]
fn the_child_does_not_outlive_a_kill() {
    // The program holds a pipe open, so the pipe ends only when the program does.
    let sandbox = sandbox_with("main() { write(open(\"alive\", O_WRONLY), \"!\", 1); for (;;); }");
    assert!(sandbox.program("mkfifo").arg("alive").status().unwrap().success());
    let mut command = sandbox.command("run GAME.C --headless --timeout 600");
    let mut parent = command.stdout(Stdio::null()).spawn().unwrap();
    let (ended, has_ended) = std::sync::mpsc::channel();
    let path = sandbox.path("alive");
    std::thread::spawn(move || {
        let mut pipe = fs::File::open(path).unwrap();
        pipe.read_exact(&mut [0]).unwrap();
        parent.kill().unwrap();
        parent.wait().unwrap();
        ended.send(pipe.read(&mut [0]).unwrap()).unwrap();
    });
    assert_eq!(has_ended.recv_timeout(std::time::Duration::from_secs(120)), Ok(0));
}
