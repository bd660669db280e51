//! `run`, when a program does not build, crashes or never stops.

use crate::support::Sandbox;

fn sandbox_with(source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("GAME.C", source);
    sandbox
}

#[test]
fn an_error_names_the_users_file_line_and_words() {
    let sandbox = sandbox_with("/* one\ntwo */\n#include \"rules.h\"\nmain() {\n  move(1, 2);\n}");
    sandbox.write("RULES.H", "#define TWO \\\n 2\nvoid move(int x) { x = lives; }");
    let outcome = sandbox.fails("run GAME.C --headless --screenshot out.png", 1, ":3: error: ");
    // Where letter case does not count, the header is found as the source spells it.
    assert!(outcome.stderr.to_uppercase().contains("RULES.H:3: "), "{}", outcome.stderr);
    assert!(outcome.stderr.contains("GAME.C:5: error: "), "{}", outcome.stderr);
    assert!(outcome.stderr.contains("5 | move(1, 2);"), "{}", outcome.stderr);
    assert_eq!(outcome.status(), "build-error at 0 ms, seed 1");
    assert_eq!(sandbox.names("."), ["GAME.C", "RULES.H"]);
}

#[test]
fn what_cannot_run_is_named() {
    for (source, messages) in [
        ("#include <regex>\n\nstd::regex r;\nmain() {}", ["GAME.C:3: error: ", "does not have"]),
        ("main() {\n no_such_call(0);\n}", ["GAME.C:2: error: ", "no_such_call"]),
        ("int score;", ["error: ", "main"]),
    ] {
        let outcome = sandbox_with(source).fails("run GAME.C --headless", 1, messages[0]);
        assert!(outcome.stderr.contains(messages[1]), "{}", outcome.stderr);
    }
}

#[test]
fn a_mistake_at_run_time_is_told_once_before_the_status_line() {
    let source = "main() {\n int i;\n for (i = 0; i < 3; i++)\n  gotoxy(10, 40);\n}";
    let outcome = sandbox_with(source).ok("run GAME.C --headless");
    assert_eq!(outcome.stderr.matches("GAME.C:4: warning: ").count(), 1, "{}", outcome.stderr);
    assert!(outcome.stderr.contains("--rows 50") && outcome.stdout.trim().is_empty());
    assert_eq!(outcome.status(), "ended at 0 ms, seed 1");
}

#[test]
fn with_no_display_a_build_error_is_still_told() {
    let outcome = sandbox_with("main() { x = 1; }").fails("run GAME.C", 1, "GAME.C:1: error: ");
    assert!(!outcome.stderr.contains("window"), "{}", outcome.stderr);
}

#[test]
fn what_the_preprocessor_skips_is_no_obstacle() {
    let source = "#if 0\n#include <graphics.h>\nasm { nop }\n#endif\nmain() { int interrupt = 0; }";
    sandbox_with(source).ok("run GAME.C --headless");
}

#[test]
fn a_crash_names_its_line_and_calls_and_keeps_the_screen() {
    for (fault, on_screen) in [("n /= n", "Divide error"), ("assert(n > 2)", "n > 2"), ("f(n)", "")]
    {
        let sandbox = sandbox_with(&format!(
            "f(int n) {{\n{fault};\n}}\nmain() {{ printf(\"so \"); delay(5); f(0); }}"
        ));
        let outcome =
            sandbox.fails("run GAME.C --headless --screenshot out.txt", 1, "GAME.C:2: error");
        assert!(outcome.stderr.contains("GAME.C:4"), "{}", outcome.stderr);
        assert_eq!(outcome.status(), "crash at 5 ms, seed 1");
        let screen = sandbox.text("out.txt");
        assert!(screen.starts_with("so") && screen.contains(on_screen), "{screen}");
    }
}

#[test]
fn a_program_that_never_waits_is_stopped() {
    for body in [";", "printf(\"\\rstuck\");", "delay(0);", "rand();"] {
        let sandbox = sandbox_with(&format!("main() {{ printf(\"stuck\"); for (;;) {body} }}"));
        let outcome = sandbox.fails("run GAME.C --headless --timeout 0.2", 1, "--timeout");
        assert!(outcome.stderr.contains("GAME.C:1: error: "), "{}", outcome.stderr);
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
fn one_kind_of_run_time_warning_does_not_crowd_out_another() {
    let reads = "n += a[i];\n".repeat(150);
    let sandbox = sandbox_with(&format!(
        "int a[2], i = 2, n;\nmain() {{\n{reads}n = 2147483647;\nn += i;\n}}"
    ));
    let messages = sandbox.ok("run GAME.C --headless").stderr;
    assert_eq!(messages.matches("outside the array").count(), 20, "{messages}");
    assert!(messages.contains("signed overflow"), "{messages}");
}
