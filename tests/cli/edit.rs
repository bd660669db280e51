//! `turbosnake edit`: headless, in a terminal and in a real window.

use crate::support::Sandbox;

/// Runs the editor headless on `arguments`, with 500 ms for each of `keys`, and returns its screen.
#[track_caller]
fn edit(sandbox: &Sandbox, arguments: &str, keys: &[&str]) -> String {
    let lines = (1..).zip(keys).map(|(step, key)| format!("{} {key}\n", step * 500));
    sandbox.write("edit.keys", String::from_iter(lines));
    sandbox.ok(&format!("edit {arguments} --headless --keys edit.keys")).stdout
}

#[test]
fn a_program_runs_unsaved_and_its_output_stays_until_a_key() {
    let sandbox = Sandbox::new();
    let mut keys = vec![r#""main() { printf("%d", 6 * 7); }""#, "Ctrl+F9"];
    let screen = edit(&sandbox, "NEW.C", &keys);
    assert!(screen.starts_with("42\n") && screen.contains("Any key"), "{screen}");
    assert_eq!(sandbox.names("."), ["edit.keys"]);
    keys.extend(["x", "F2", "Alt+X"]);
    edit(&sandbox, "NEW.C", &keys);
    assert_eq!(sandbox.text("NEW.C"), "main() { printf(\"%d\", 6 * 7); }");
}

#[test]
fn output_that_scrolled_away_can_be_copied() {
    let sandbox = Sandbox::new();
    sandbox.write("A.C", "main() { int i; for (i = 1; i <= 100; i++) printf(\"%d\\n\", i); }");
    let keys =
        ["Ctrl+F9", "PgUp", "Ctrl+A", "Ctrl+C", "F3", "\"copy.txt\"", "Enter", "Ctrl+V", "F2"];
    edit(&sandbox, "A.C", &keys);
    let expected = Vec::from_iter((1..=100).map(|number| number.to_string()));
    assert_eq!(Vec::from_iter(sandbox.text("copy.txt").lines()), expected);
}

#[test]
fn a_crash_or_an_endless_loop_leads_to_its_line() {
    let sandbox = Sandbox::new();
    for statement in ["return 1 / n;", "while (!n) ;"] {
        sandbox.write("A.C", format!("int n;\nint main()\n{{\n  {statement}\n  return 0;\n}}\n"));
        let screen = edit(&sandbox, "A.C --timeout 0.2", &["Ctrl+F9", "Enter"]);
        assert!(screen.contains("Error A.C:4: ") && screen.contains(" 4:"), "{screen}");
    }
}

#[test]
fn a_lab_record_that_needs_a_run_is_written_after_it() {
    let sandbox = Sandbox::new();
    sandbox.write("A.C", "main() { printf(\"%d\", 6 * 7); }");
    edit(&sandbox, "A.C", &["Alt+F", "r", "Enter", "Space", "Enter"]);
    assert!(sandbox.text("A.html").contains("42</pre>"));
}

#[test]
fn a_run_is_confined_and_takes_the_options_of_run() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("lab")).unwrap();
    let source = r#"#include <stdio.h>
        int main(int count, char **words) {
            printf("%d %d %s", fopen("../out.txt", "w") != 0, (int) sizeof(long), words[1]);
            return !fopen("own.txt", "w");
        }"#;
    sandbox.write("lab/a.c", source);
    let screen =
        edit(&sandbox, "lab/a.c --model unix", &["Alt+R", "a", "\"word\"", "Enter", "Ctrl+F9"]);
    assert!(screen.starts_with("0 8 word\n"), "{screen}");
    assert!(sandbox.path("lab/own.txt").exists() && !sandbox.path("out.txt").exists());
}

#[test]
fn the_example_of_a_function_runs_and_leaves_no_file() {
    let sandbox = Sandbox::new();
    let screen = edit(&sandbox, "", &["\"fprintf\"", "Ctrl+F1", "Enter"]);
    assert!(screen.contains("Ended"), "{screen}");
    assert_eq!(sandbox.names("."), ["edit.keys"]);
}

#[test]
fn a_file_that_is_not_text_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("A.EXE", b"MZ\0\0");
    sandbox.fails("edit A.EXE --headless", 2, "not text");
}

#[test]
fn the_menu_and_the_file_dialog_lead_to_the_editor() {
    let sandbox = Sandbox::new();
    sandbox.write("A.C", "int from_the_dialog;");
    for (keys, expected) in [("100 w", "NONAME00.CPP"), ("100 p\n200 F3", "int from_the_dialog;")] {
        sandbox.write("menu.keys", keys);
        let screen = sandbox.ok("--headless --keys menu.keys").stdout;
        assert!(screen.contains(expected) && screen.contains("Ctrl+F9 Run"), "{screen}");
    }
}

#[cfg(unix)]
mod terminal {
    use rustix::process::Signal;

    use crate::pty::Pty;
    use crate::support::{Sandbox, windows_build};

    const CTRL_F9: &str = "\x1B[20;5~";

    fn start(sandbox: &Sandbox, size: (u16, u16)) -> Pty {
        let mut pty = Pty::spawn(&mut sandbox.command("edit A.C --terminal"), size);
        pty.wait_for("Search");
        pty
    }

    #[test]
    fn it_fills_the_terminal_and_takes_pastes_selections_and_the_mouse() {
        if windows_build().is_some() {
            return;
        }
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, (120, 40));
        let last_row_is = |pty: &mut Pty, row| {
            pty.text().lines().nth(row).is_some_and(|line| line.contains("F10 Menu"))
        };
        pty.wait_until("40 rows", |pty| last_row_is(pty, 39));
        pty.resize((80, 24));
        pty.wait_until("24 rows", |pty| last_row_is(pty, 23));
        pty.send("\x1B[200~{\r  a\r  中b\x1B[201~");
        // Shift+Left, Ctrl+C, a click before the brace, Ctrl+V and Ctrl+S.
        pty.send("\x1B[1;2D\x03\x1B[<0;6;3M\x1B[<0;6;3m\x16\x13");
        pty.wait_for("Saved A.C");
        assert_eq!(sandbox.text("A.C"), "b{\n  a\n  中b");
        pty.send("\x1Bx");
        assert!(pty.finish().success());
        assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    #[test]
    fn text_outlasts_an_endless_loop_and_a_kill() {
        if windows_build().is_some() {
            return;
        }
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, (80, 25));
        pty.send(&format!("main() {{ puts(\"go\" \"ing\"); for (;;); }}{CTRL_F9}"));
        pty.wait_for("going");
        pty.send("\x03");
        pty.wait_for("Stopped");
        pty.send("\r");
        pty.wait_for("for (;;);");
        pty.send(" // kept");
        let copy = sandbox.data.path().join("turbosnake/unsaved/1.txt");
        pty.wait_until("the copy", |_| {
            std::fs::read_to_string(&copy).is_ok_and(|text| text.contains("kept"))
        });
        pty.signal(Signal::KILL);
        drop(pty);

        let mut pty = start(&sandbox, (80, 25));
        pty.wait_for("Recover");
        pty.send("\r\x13");
        pty.wait_for("Saved A.C");
        assert!(sandbox.text("A.C").ends_with("for (;;); } // kept"));
    }
}

#[cfg(target_os = "linux")]
mod window {
    use std::fs;

    use crate::desktop::{Desktop, eventually};
    use crate::support::Outcome;

    const EDITING: &str = "edit...F1.helps";

    /// The `;` after `sum = 0` is missing, and the total leaves out the first record.
    const RECORDS: &str = "#include <stdio.h>
struct student { char name[20]; int mark; } s;
int main()
{
int i, sum = 0
FILE *f = fopen(\"MARKS.DAT\", \"wb+\");
for (i = 0; i < 2; i++) {
printf(\"Name and mark: \");
scanf(\"%s %d\", s.name, &s.mark);
fwrite(&s, sizeof s, 1, f);
}
rewind(f);
while (fread(&s, sizeof s, 1, f))
sum = s.mark;
printf(\"Total %d\", sum);
return fclose(f);
}
";

    /// `circle` is misspelt, and the radius is 0.
    const GRAPHICS: &str = "#include <graphics.h>
#include <conio.h>
void main()
{
int driver = DETECT, mode, r;
initgraph(&driver, &mode, \"\");
r = 1 / 2 * 200;
setcolor(YELLOW);
cirle(320, 240, r);
getch();
closegraph();
}
";

    fn type_text(desktop: &Desktop, text: &str) {
        let mut xdotool = desktop.sandbox.program("xdotool");
        let typed = Outcome::of(desktop.aim(&mut xdotool).args([
            "type",
            "--delay",
            "4",
            &text.replace('\n', "\r"),
        ]));
        assert_eq!(typed.code, Some(0), "{typed:?}");
    }

    fn file_with(desktop: &Desktop, name: &str, text: &str) -> String {
        let read = || fs::read_to_string(desktop.sandbox.path(name)).ok();
        eventually(text, || read().filter(|found| found.contains(text)))
    }

    /// Names the file, and mends the compiler's error with the fix that it suggests.
    fn write_and_mend(desktop: &Desktop, name: &str, source: &str) {
        type_text(desktop, source);
        desktop.xdotool("key F2");
        type_text(desktop, &format!("{name}\n"));
        desktop.xdotool("key alt+F9 space Return ctrl+e");
    }

    fn go_to_line(desktop: &Desktop, line: usize) {
        desktop.xdotool("key ctrl+g");
        type_text(desktop, &format!("{line}\n"));
    }

    /// Leaves the debugger, and types `statement` in place of the line that it was at.
    fn rewrite_line(desktop: &mut Desktop, statement: &str) {
        desktop.catch_up();
        desktop.xdotool("key Escape");
        desktop.find(EDITING);
        desktop.xdotool("key shift+End");
        type_text(desktop, statement);
    }

    #[test]
    #[ignore = "needs Xvfb and xdotool"]
    fn a_records_program_is_written_mended_debugged_and_handed_in() {
        let mut desktop = Desktop::new();
        desktop.start("");
        desktop.xdotool("key w");
        let window = desktop.find(EDITING);
        write_and_mend(&desktop, "MARKS.C", RECORDS);
        go_to_line(&desktop, 14);
        desktop.xdotool("key ctrl+F7 Return F4");
        desktop.find("debug.MARKS.C");
        for answer in ["Ann 70\n", "Bo 20\n"] {
            type_text(&desktop, answer);
        }
        // The records are written out by `rewind`, just before that line.
        let data = desktop.sandbox.path("MARKS.DAT");
        eventually("the records", || fs::metadata(&data).ok().filter(|file| file.len() >= 48));
        rewrite_line(&mut desktop, "sum += s.mark;");
        desktop.xdotool("key F2 ctrl+F9");
        desktop.find("Ctrl.C.stops");
        type_text(&desktop, "Ann 70\nBo 20\n");
        desktop.find("Ended..Any.key");
        desktop.xdotool("key Return alt+f r Return");
        let record = file_with(&desktop, "MARKS.html", "Total 90");
        assert!(
            record.contains("Name and mark: Bo 20") && record.contains("sum += s.mark;"),
            "{record}"
        );
        assert!(desktop.sandbox.text("MARKS.C").contains("\tint i, sum = 0;"));
        assert_eq!(desktop.find(EDITING), window);
        desktop.xdotool("key alt+x");
        desktop.find("Enter.plays");
    }

    #[test]
    #[ignore = "needs Xvfb and xdotool"]
    fn a_graphics_lab_is_written_mended_debugged_and_handed_in() {
        let mut desktop = Desktop::new();
        desktop.start("edit");
        let window = desktop.find(EDITING);
        write_and_mend(&desktop, "RING.C", GRAPHICS);
        go_to_line(&desktop, 7);
        desktop.xdotool("key ctrl+F8 ctrl+F9");
        desktop.find("debug.RING.C");
        rewrite_line(&mut desktop, "r = 200 / 2;");
        desktop.xdotool("key ctrl+F8 ctrl+F9");
        desktop.find("Ctrl.C.stops");
        eventually("the circle", || {
            let yellow =
                desktop.picture()?.pixels().filter(|pixel| pixel.0 == [255, 255, 85]).count();
            (yellow > 500).then_some(())
        });
        desktop.xdotool("key space");
        assert_eq!(desktop.find(EDITING), window);
        desktop.xdotool("key alt+f r Return");
        let record = file_with(&desktop, "RING.html", "data:image/png");
        assert!(record.contains("circle("), "{record}");
        desktop.xdotool("key alt+x y");
        assert_eq!(desktop.exit_code(None), Some(0));
        assert!(desktop.sandbox.text("RING.C").contains("\tr = 200 / 2;"));
    }

    #[test]
    #[ignore = "needs Xvfb and xdotool"]
    fn the_clipboard_is_the_desktops_and_a_closed_window_keeps_its_text() {
        let mut desktop = Desktop::new();
        desktop.sandbox.write("A.C", "// Привет, 你好");
        let mut first = desktop.sandbox.command("edit A.C");
        let _first = crate::desktop::Process(desktop.aim(&mut first).spawn().unwrap());
        desktop.find(EDITING);
        desktop.xdotool("key ctrl+a ctrl+c");
        desktop.catch_up();
        desktop.xdotool("windowunmap --sync WINDOW");

        desktop.start("edit B.C");
        desktop.xdotool("key shift+Insert");
        desktop.catch_up();
        desktop.close();
        assert_eq!(desktop.exit_code(None), Some(0));
        desktop.start("edit");
        desktop.xdotool("key r F2");
        file_with(&desktop, "B.C", "// Привет, 你好");
    }
}
