//! What C programs get from the library by default, seen from the command line.

use super::support::{Outcome, Sandbox};

const RUN: &str = "run a.c --headless";

fn sandbox_with(source: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", source);
    sandbox
}

const ADDER: &str = r#"#include <stdio.h>
int main() {
    long count, number, sum = 0;
    for (scanf("%ld", &count); count > 0 && scanf("%ld", &number) == 1; count--) sum += number;
    printf("sum %ld", sum);
}"#;

fn numbers_up_to(count: u32) -> String {
    (1..=count).fold(count.to_string(), |line, number| format!("{line} {number}"))
}

#[test]
fn a_line_of_input_has_any_length_and_replays() {
    for model in ["small", "flat", "unix"] {
        let sandbox = sandbox_with(ADDER);
        sandbox.write("in.txt", numbers_up_to(1500));
        sandbox.ok(&format!("{RUN} --model {model} --input in.txt --record a.rec"));
        let screen = sandbox.ok("replay a.rec --c a.c --headless").stdout;
        assert!(screen.contains("sum 1125750"), "{model}: {screen}");
    }
}

#[test]
fn only_dos_cuts_a_typed_line_and_a_warning_says_so() {
    let sandbox = sandbox_with(ADDER);
    sandbox.write("a.keys", format!("0 \"{}\"\n9000 Enter", numbers_up_to(100)));
    let on_dos = sandbox.run(&format!("{RUN} --keys a.keys --model small"));
    assert!(on_dos.stderr.contains("a.c:4: warning: a typed line holds 127"), "{}", on_dos.stderr);
    assert!(sandbox.ok(&format!("{RUN} --keys a.keys")).stdout.contains("sum 5050"));
}

#[test]
fn the_timeout_stops_one_long_call() {
    // In small parts, each after a delay, so that a busy computer does not time out here.
    let fill = "memset(text + n * 100000, 'x', 100000)";
    for call in ["puts(text)", "cputs(text)", "sscanf(text, \"%*s\")"] {
        let sandbox = sandbox_with(format!(
            "#include <conio.h>\n#include <stdio.h>\n#include <string.h>\nchar text[100000001];
            int main() {{ long n; for (n = 0; n < 1000; n++) {{ delay(1); {fill}; }}\n{call};\ndelay(1); }}"
        ));
        let outcome = sandbox.run(&format!("{RUN} --model flat --timeout 0.1"));
        assert!(outcome.status().starts_with("timeout at 1000 ms"), "{call}: {}", outcome.stderr);
        assert!(outcome.stderr.contains("a.c:6: error"), "{call}: {}", outcome.stderr);
    }
}

#[test]
fn a_dump_has_the_bytes_of_its_code_page() {
    for encoding in ["cp437", "cp850", "cp866", "cp1251"] {
        let sandbox = sandbox_with(
            r#"#include <conio.h>
            main() {
                int i;
                setlocale(LC_ALL, "");
                textmode(C40), textmode(C80);
                for (i = 128; i < 256; i++) putch(i);
            }"#,
        );
        sandbox.ok(&format!("{RUN} --encoding {encoding} --screenshot s.bin"));
        let dump = std::fs::read(sandbox.path("s.bin")).unwrap();
        assert_eq!(dump.len(), 4000);
        assert!(dump.into_iter().step_by(2).take(128).eq(128..=255), "{encoding}");
    }
}

const NOONS: &str = r#"#include <stdio.h>
#include <time.h>
int main() {
    int month, summer;
    for (month = 0; month <= 6; month += 6)
        for (summer = -1; summer <= 1; summer++) {
            struct tm noon = {0, 0, 12, 1, 0, 100};
            noon.tm_mon = month, noon.tm_isdst = summer;
            mktime(&noon);
            printf("%d/%d ", noon.tm_hour, noon.tm_isdst);
        }
}"#;

fn noons(zone: impl AsRef<std::ffi::OsStr>, model: &str) -> String {
    let sandbox = sandbox_with(NOONS);
    let mut command = sandbox.command(&format!("{RUN} --model {model}"));
    Outcome::of(command.env("TZ", zone)).stdout.trim_end().into()
}

const IN_NEW_YORK: &str = "12/0 12/0 11/0 12/1 13/1 12/1";

#[test]
fn mktime_obeys_the_summer_flag_as_each_library_did() {
    assert_eq!(noons("EST5EDT", "unix"), IN_NEW_YORK);
    assert_eq!(noons("EST5EDT", "flat"), IN_NEW_YORK);
    assert_eq!(noons("EST5EDT", "small"), "12/0 12/0 12/0 12/1 12/1 12/1");
    assert_eq!(noons("UTC", "unix"), "12/0 12/0 11/0 12/0 12/0 11/0");
    assert_eq!(noons("UTC", "flat"), "12/0 12/0 12/0 12/0 12/0 12/0");
}

#[cfg(unix)]
#[test]
fn tz_may_be_the_path_of_a_file() {
    // A zone with one kind of time and no changes, and then its rule.
    let counts = [0, 0, 0, 0, 1, 4].map(u32::to_be_bytes).concat();
    let block =
        [b"TZif2", &[0; 15][..], &counts, &(-18000_i32).to_be_bytes(), b"\0\0EST\0"].concat();
    let folder = Sandbox::new();
    folder.write("zone", [&block, &block, &b"\nEST5EDT,M3.2.0,M11.1.0\n"[..]].concat());
    assert_eq!(noons(folder.path("zone"), "unix"), IN_NEW_YORK);
    assert_eq!(noons(format!(":{}", folder.path("zone").display()), "unix"), IN_NEW_YORK);
}

/// The warnings of a program that has these lines in a loop, from line 2 on.
fn warnings_of(header: &str, lines: &str) -> Vec<String> {
    let start = format!("#include <{header}>\nint main() {{ int i; for (i = 0; i < 3; i++) {{");
    let outcome = sandbox_with(format!("{start} {lines}\n}} }}")).ok(RUN);
    let warnings = outcome.stderr.lines().filter(|line| line.contains(": warning: "));
    warnings.filter(|line| !line.contains("declared")).map(str::to_owned).collect()
}

#[test]
fn what_does_nothing_gets_one_warning_at_its_line() {
    for (header, statement, named) in [
        ("dos.h", "_BX = 0x11B; _AX = 0x4F02; geninterrupt(0x10);", "interrupt 10h with AX=4F02h"),
        ("dos.h", "_AX = 0x006A; geninterrupt(0x10);", "interrupt 10h with AX=006Ah"),
        ("dos.h", "_AX = 0x1100; geninterrupt(0x10);", "interrupt 10h with AX=1100h"),
        ("dos.h", "_AX = 0x0018; geninterrupt(0x33);", "interrupt 33h with AX=0018h"),
        ("dos.h", "_AX = 0x5600; geninterrupt(0x21);", "interrupt 21h with AX=5600h"),
        ("dos.h", "_AX = 0x0200; geninterrupt(0x13);", "interrupt 13h"),
        ("dos.h", "outportb(0x378, 1);", "port 378h"),
        ("dos.h", "inportb(0x71);", "port 71h"),
        ("dos.h", "outport(0x3C4, 0x0604);", "port 3C5h"),
        ("bios.h", "biosprint(0, 'a', 0);", "`biosprint`"),
        ("stdio.h", "fputc('a', stdprn);", "no printer"),
        ("dir.h", "setdisk(0);", "`setdisk`"),
        ("process.h", "spawnl(P_WAIT, \"a\", 0);", "`spawnl` fails"),
        ("stdlib.h", "system(\"notepad a\");", "`notepad a`"),
        ("windows.h", "PlaySound(\"a.wav\", 0, SND_ASYNC);", "`PlaySound` plays nothing"),
        ("windows.h", "keybd_event(VK_CAPITAL, 0, 0, 0);", "`keybd_event`"),
    ] {
        let warnings = warnings_of(header, &format!("{statement}\n{statement}"));
        let is_right = |one: &str| one.contains("a.c:2: ") && one.contains(named);
        assert!(matches!(&warnings[..], [one] if is_right(one)), "{statement}: {warnings:?}");
    }
}

#[test]
fn what_only_changes_looks_gets_no_warning() {
    let on_dos = "_AX = 0x0B00; geninterrupt(0x10); _AX = 0x0305; geninterrupt(0x16);
        _AX = 0x000F; geninterrupt(0x33); outportb(0x20, 0x20); outport(0x3D4, 0x200A);
        while (!(inportb(0x3DA) & 8));";
    let on_windows = "ShowWindow(GetConsoleWindow(), SW_MAXIMIZE); SetConsoleOutputCP(437);
        keybd_event(VK_MENU, 0, 0, 0); keybd_event(VK_RETURN, 0, 0, 0);";
    assert_eq!([warnings_of("dos.h", on_dos), warnings_of("windows.h", on_windows)], [[""; 0]; 2]);
}

#[test]
fn a_crash_goes_on_after_its_handler_returns() {
    for (signal, statement, cause) in
        [("SIGFPE", "zero = 1 / zero", "division by zero"), ("SIGABRT", "abort()", "`abort`")]
    {
        let sandbox = sandbox_with(format!(
            "#include <signal.h>\n#include <stdio.h>\nvoid say(int signal) {{ puts(\"caught\"); }}
            int zero; int main() {{ signal({signal}, say);\n{statement}; puts(\"on\"); }}"
        ));
        let outcome = sandbox.run(RUN);
        assert_eq!(outcome.stdout.trim_end(), "caught");
        assert!(outcome.stderr.contains("a.c:5: error"), "{}", outcome.stderr);
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn a_handler_of_ctrl_c_leaves_pauses_and_the_end_of_the_input_as_they_were() {
    let sandbox = sandbox_with(
        r#"#include <conio.h>
        #include <signal.h>
        #include <stdio.h>
        int main() {
            int number, sum = 0;
            signal(SIGINT, SIG_IGN);
            getch();
            while (scanf("%d", &number) == 1) sum += number;
            printf("%d", sum);
        }"#,
    );
    sandbox.write("in.txt", "12 30");
    assert_eq!(sandbox.ok(&format!("{RUN} --input in.txt")).stdout.trim_end(), "12 30\n^Z\n42");
}

#[test]
fn a_command_changes_no_file_that_the_program_could_not() {
    let sandbox = sandbox_with(
        r#"#include <stdlib.h>
        int main() { system("del a.c"); system("echo x > a.c"); system("del *.*"); }"#,
    );
    sandbox.write("notes.txt", "mine");
    sandbox.ok(RUN);
    assert!(sandbox.text("a.c").contains("main"));
    assert_eq!(sandbox.text("notes.txt"), "mine");
}

#[test]
fn a_huge_text_is_drawn_only_as_far_as_a_screen_could_show() {
    let sandbox = sandbox_with(
        r#"#include <graphics.h>
        #include <windows.h>
        char text[100000001];
        int main() {
            initwindow(99, 99);
            settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4);
            outtextxy(0, 0, memset(text, 'x', 100000000));
        }"#,
    );
    assert!(sandbox.ok(RUN).status().starts_with("ended"));
}

#[test]
fn gdi_draws_over_the_text_in_the_programs_palette() {
    let sandbox = sandbox_with(include_str!("../c/pictures/gdi.c"));
    let outcome = sandbox.ok("run a.c --headless --screenshot a.png");
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    let picture = sandbox.picture("a.png");
    for (what, (x, y), color) in [
        ("the background", (700, 390), [0, 20, 40]),
        ("a pen", (100, 60), [255, 255, 0]),
        ("a brush", (270, 105), [0, 90, 200]),
        ("the hole in a star", (405, 110), [0, 20, 40]),
        ("a cell that was written later", (90, 96), [0, 20, 40]),
        ("a flood", (40, 280), [90, 0, 90]),
        ("a bitmap's top", (300, 260), [255, 0, 0]),
        ("a bitmap's bottom", (300, 300), [0, 0, 255]),
        ("its clear colour", (500, 260), [0, 20, 40]),
    ] {
        assert_eq!(picture.get_pixel(x, y).0, color, "{what}");
    }
}

#[test]
fn an_unknown_call_in_a_windows_program_may_be_ours_to_lack() {
    let outcome =
        sandbox_with("#include <windows.h>\nint main() { GetVolumeLabelOf(0); }").run(RUN);
    assert!(outcome.stderr.contains("turbosnake lacks it"), "{}", outcome.stderr);
}
