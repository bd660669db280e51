//! `turbosnake debug`.

use std::fs;

use crate::support::{Sandbox, repository};

/// The programs of `examples/bugs`, each with the line of its bug. A program's file in
/// `tests/debug` has the keys that lead to its symptom, and then a row of those that lead back to
/// the cause.
const BUGS: [(&str, usize); 3] = [("OVERRUN", 12), ("LOST", 23), ("BOUND", 10)];

fn steps_of(bug: &str) -> String {
    fs::read_to_string(repository(&format!("tests/debug/{bug}.steps"))).unwrap()
}

/// Presses `keys` a second apart with no window, and returns the last screen's text.
fn debugged(sandbox: &Sandbox, arguments: &str, keys: &str) -> String {
    let lines = (1..).zip(keys.split_whitespace()).map(|(at, key)| format!("{at}000 {key}\n"));
    sandbox.write("steps.keys", String::from_iter(lines));
    sandbox.ok(&format!("debug {arguments} --headless --keys steps.keys")).stdout
}

#[test]
fn each_planted_bug_is_traced_back_to_its_line() {
    let sandbox = Sandbox::new();
    for (bug, line) in BUGS {
        sandbox.copy(&format!("examples/bugs/{bug}.C"));
        let screen = debugged(&sandbox, &format!("{bug}.C"), &steps_of(bug));
        assert!(screen.contains(&format!("► {line} ")), "{screen}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and xdotool"]
fn each_planted_bug_is_traced_back_in_a_real_window() {
    for (bug, _) in BUGS {
        let mut desktop = crate::desktop::Desktop::new();
        desktop.sandbox.copy(&format!("examples/bugs/{bug}.C"));
        desktop.start(&format!("debug {bug}.C --scale 1"));
        for (keys, screen) in steps_of(bug).lines().zip(["symptom", "cause"]) {
            desktop.xdotool(&format!("key --delay 150 {}", keys.replace("Enter", "Return")));
            let golden = format!("tests/golden/debug-{}-{screen}.png", bug.to_lowercase());
            desktop.shows(&image::open(repository(&golden)).unwrap().into_rgb8());
        }
        assert_eq!(desktop.exit_code(Some("Escape")), Some(0));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and xdotool"]
fn in_a_window_turbo_cs_chords_work_and_ctrl_c_stops_an_endless_loop() {
    let mut desktop = crate::desktop::Desktop::new();
    let source = "#include <stdio.h>\nint n;\nvoid main() {\nscanf(\"%d\", &n);\nputs(\"on\");\nfor (;;);\n}";
    desktop.sandbox.write("A.C", source);
    debugged(
        &desktop.sandbox,
        "A.C --screenshot stopped.png",
        "Down Ctrl+F8 Ctrl+F9 4 2 Enter Alt+F5",
    );
    desktop.start("debug A.C --scale 1");
    desktop.xdotool("key --delay 150 Down ctrl+F8 ctrl+F9 4 2 Return sleep 1 key alt+F5");
    // The header has the program's clock, which depends on how fast it was typed to.
    let below_header = |picture: image::RgbImage| picture.into_raw().split_off(1188 * 16 * 3);
    let expected = below_header(desktop.sandbox.picture("stopped.png"));
    crate::desktop::eventually("the user screen", || {
        desktop.picture().map(below_header).filter(|shown| *shown == expected)
    });
    desktop.xdotool("key --delay 300 ctrl+F9 ctrl+c");
    // Esc would go to the program if that were still running.
    assert_eq!(desktop.exit_code(Some("Escape")), Some(0));
}

#[test]
#[cfg(unix)]
fn it_works_in_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples/bugs/LOST.C");
    let mut pty =
        crate::pty::Pty::spawn(&mut sandbox.command("debug LOST.C --terminal"), (132, 44));
    pty.wait_for("► 30");
    pty.send("\x1B[20~");
    pty.wait_for("10 20 30");
    pty.send("\x1B[17~");
    pty.wait_for("│value 40 │");
    pty.send("\x03");
    assert!(pty.finish().success());
}

#[test]
#[cfg(unix)]
fn in_a_terminal_e_leads_from_a_build_error_to_its_line_in_the_editor() {
    let sandbox = Sandbox::new();
    sandbox.write("BAD.C", "int main()\n{\n    return lives;\n}\n");
    let mut pty = crate::pty::Pty::spawn(&mut sandbox.command("debug BAD.C --terminal"), (132, 44));
    pty.wait_for("E Edit");
    pty.send("e");
    pty.wait_for(" 3:12 ");
    pty.send("\x1Bx");
    assert!(pty.finish().success());
}

#[test]
fn with_a_define_the_heading_still_names_the_program() {
    let sandbox = Sandbox::new();
    sandbox.write("A.C", "int main() { return LIVES; }");
    let screen = debugged(&sandbox, "A.C -D LIVES=3", "");
    assert!(screen.starts_with(" Debug A.C"), "{screen}");
}

#[test]
fn it_takes_the_options_of_run_and_several_files() {
    let sandbox = Sandbox::new();
    let main = "#include <stdio.h>\nint twice(int);\nint main(int argc, char **argv) {\nint n;\n\
                scanf(\"%d\", &n);\nprintf(\"%s %d %d\", argv[1], twice(n), (int)sizeof n);\n}";
    sandbox.write("main.c", main);
    sandbox.write("twice.c", "\u{FEFF}int twice(int n)\r\n{\r\n\treturn 2 * n;\r\n}\r\n");
    sandbox.write("in.txt", "21\n");
    let arguments = "main.c twice.c --args hi --input in.txt --model small --sandbox --speed max";
    let screen = debugged(&sandbox, arguments, "F8 F7");
    assert!(
        screen.contains("◄ twice.c (2 of 2) ►") && screen.contains("►  3     return"),
        "{screen}"
    );
    assert!(debugged(&sandbox, arguments, "F9 Home F9").contains("hi 42 2"));
}

#[test]
fn a_restart_runs_the_program_afresh_and_keeps_the_breakpoints() {
    let sandbox = Sandbox::new();
    let source = "#include <stdio.h>\nvoid main() {\nFILE *f = fopen(\"log\", \"a\");\nfputs(\"x\", f);\nfclose(f);\n}";
    sandbox.write("A.C", source);
    let screen = debugged(&sandbox, "A.C", "Down Down F2 F9 F9 Home F9 F9 Ctrl+F2 F9");
    assert!(screen.contains("►  5 "), "{screen}");
    assert_eq!(sandbox.text("log"), "xx");
}

#[test]
fn it_exports_a_gif() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples/bugs/BOUND.C");
    debugged(&sandbox, "BOUND.C --gif a.gif --screenshot a.png", "F7 F7 F7");
    assert!(fs::read(sandbox.path("a.gif")).unwrap().starts_with(b"GIF89a"));
    assert_eq!(sandbox.picture("a.png").dimensions(), (1188, 688));
}

#[test]
fn what_cannot_be_debugged_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("A.C", "void main() {\nint a = ;\n}");
    sandbox.fails("debug A.C --headless --screenshot a.png", 1, "A.C:2: error");
    sandbox.fails("debug B.C --headless", 2, "B.C");
    sandbox.fails("debug A.C --gif a.gif", 2, "needs --headless");
    assert_eq!(sandbox.names("."), ["A.C"]);
}
