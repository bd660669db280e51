//! `run`: the programs in tests/c, and how sources and files are found.

use std::fs;
use std::path::Path;

use crate::support::{Outcome, Sandbox, repository};

/// Runs each program in `folder` with one of `extensions`, on its key script if it has one, and
/// compares its last screen with the `.txt` beside it.
fn check_programs(folder: &str, extensions: &[&str]) {
    let paths = fs::read_dir(repository(folder)).unwrap().map(|entry| entry.unwrap().path());
    let is_wanted =
        |path: &Path| extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref()));
    let programs: Vec<_> = paths.filter(|path| is_wanted(path)).collect();
    assert!(!programs.is_empty());
    for program in programs {
        let sandbox = Sandbox::new();
        sandbox.write("input.keys", fs::read(program.with_extension("keys")).unwrap_or_default());
        let mut command = sandbox.command("run --headless --keys input.keys");
        let outcome = Outcome::of(command.arg(&program));
        assert_eq!(outcome.code, Some(0), "{program:?}: {}", outcome.stderr);
        let expected = fs::read_to_string(program.with_extension("txt")).unwrap();
        assert_eq!(outcome.stdout.trim_end(), expected.trim_end(), "{program:?}");
    }
}

#[test]
fn programs_leave_their_screens() {
    check_programs("tests/c", &["c", "C", "cpp", "CPP"]);
}

#[test]
fn the_option_for_a_compiler_is_refused_and_its_recordings_replay() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/sizes.c");
    sandbox.copy("tests/samples/sizes-system.rec");
    sandbox.fails("run sizes.c --headless --compiler system", 2, "leave this option out");
    let replayed = sandbox.ok("replay sizes-system.rec --c sizes.c --headless");
    assert_eq!(replayed.stdout.trim_end(), "8 k");

    sandbox.copy("tests/c/threads.c");
    sandbox.copy("tests/samples/threads-system.rec");
    let replayed = sandbox.ok("replay threads-system.rec --c threads.c --headless");
    assert_eq!(replayed.stdout.trim_end(), "....k 400");
}

#[track_caller]
fn screen_of(source: impl AsRef<[u8]>, options: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("main.c", source);
    sandbox.ok(&format!("run main.c --headless {options}")).stdout.trim_end().to_owned()
}

#[test]
fn each_encoding_shows_what_its_author_saw() {
    let utf8 = "main() { char wall = '█'; printf(\"╔é%c\", wall); }\n";
    let cp437 = b"main() {\r\nchar wall = '\xDB'; printf(\"\xC9\x82%c\", wall); }\r\n\x1Ajunk";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{utf8}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for source in [utf8.as_bytes(), format!("\u{FEFF}{utf8}").as_bytes(), cp437, &utf16] {
        assert_eq!(screen_of(source, ""), "╔é█");
    }
    assert_eq!(screen_of("main() { printf(\"╔○蛇\"); }", ""), "╔○蛇");
    assert_eq!(screen_of("#include <windows.h>\nmain() { printf(\"Счёт %d\", 1); }", ""), "Счёт 1");
}

#[test]
fn chinese_is_guessed_or_named() {
    let body: &[u8] = b"main() { // \xD5\x5C\nprintf(\"\xC9\xDF\xD5\x5C\"); }";
    assert_eq!(screen_of([b"#include <windows.h>\n", body].concat(), ""), "蛇誠");
    assert_eq!(screen_of(body, "--encoding gbk"), "蛇誠");
    assert_eq!(
        screen_of(b"main() { puts(\"\xC4\xE3\xBA\xC3\xCA\xC0\xBD\xE7\"); }", ""),
        "你好世界"
    );
    let boxed = b"#include <windows.h>\nmain() { printf(\"\xC9\xCD\"); }";
    assert_eq!(screen_of(boxed, "--encoding cp437"), "╔═");
    assert_eq!(screen_of(b"#include <windows.h>\nmain() { putchar('\xDB'); }", ""), "█");
}

#[test]
fn russian_and_western_text_is_guessed_or_named() {
    let program = |head: &str, text: &[u8]| {
        [head.as_bytes(), b"\nmain() { printf(\"", text, b"\"); putchar(219); }"].concat()
    };
    for head in ["#include <dos.h>", "#include <windows.h>"] {
        for (name, text, shown) in [
            ("cp866", &b"\x8F\xE0\xA8\xA2\xA5\xE2"[..], "Привет█"),
            ("cp1251", b"\xCF\xF0\xE8\xE2\xE5\xF2", "Привет█"),
            ("cp850", b"op\x87\xC6o", "opção█"),
            ("cp1252", b"op\xE7\xE3o", "opção█"),
        ] {
            assert_eq!(screen_of(program(head, text), ""), shown, "{name}");
            assert_eq!(screen_of(program(head, text), &format!("--encoding {name}")), shown);
        }
    }
}

#[test]
fn the_model_is_chosen_by_what_a_program_uses_or_by_the_option() {
    let sizes = r#"printf("%d %d %d", (int)sizeof(int), (int)sizeof(long), (int)sizeof(char *));"#;
    for (head, call, options, expected) in [
        ("conio.h", "clrscr();", "", "2 4 2"),
        ("conio.h", "clrscr();", "--model large", "2 4 4"),
        ("conio.h", "clrscr();", "--model unix", "4 8 8"),
        ("conio.h", "", "", "4 4 4"),
        ("stdio.h", "", "", "4 8 8"),
    ] {
        let source = format!("#include <{head}>\nmain() {{ {call} {sizes} }}");
        assert_eq!(screen_of(source, options), expected, "{head} {call} {options}");
    }
}

#[test]
fn a_program_sees_its_own_name_its_arguments_and_a_computed_header() {
    let sandbox = Sandbox::new();
    sandbox.write("H.H", "#define N 7");
    sandbox.write(
        "main.c",
        "#define NAME(x) #x\n#include NAME(h.h)\n\
         main(int n, char **v) { printf(\"%s %d %d %s\", __FILE__, N, n, v[2]); }",
    );
    let outcome = Outcome::of(sandbox.command("main.c --headless").args(["--args", "-x \"a b\""]));
    assert_eq!(outcome.stdout.trim_end(), "main.c 7 3 a b");
}

#[test]
fn a_source_needs_no_command_even_if_notepad_named_it() {
    let sandbox = Sandbox::new();
    for name in ["p.c.txt", "P.C.TXT"] {
        sandbox.write(name, "main() { puts(\"1\"); }");
        assert_eq!(sandbox.ok(&format!("{name} --headless")).stdout.trim_end(), "1");
    }
    sandbox.write("essay.docx", "");
    sandbox.fails("essay.docx", 2, "essay.docx: this is not a .C, .CPP or .PRJ file");
    sandbox.fails("missing.c", 2, "missing.c: cannot read it");
    sandbox.fails("missing.rec", 2, "missing.rec: cannot read it");
}

#[test]
fn speed_changes_the_time_that_a_delay_loop_takes() {
    let sandbox = Sandbox::new();
    sandbox.write("main.c", "#include <dos.h>\nmain() { int i; for (i = 0; i < 30000; i++); }");
    for (speed, ms) in [("100", 30), ("200", 15), ("max", 0)] {
        let outcome = sandbox.ok(&format!("run main.c --headless --speed {speed}"));
        assert_eq!(outcome.stderr, format!("ended at {ms} ms, seed 1\n"));
    }
}

#[test]
fn the_sandbox_keeps_headers_to_the_folders_of_the_sources() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("mine/sub")).unwrap();
    sandbox.write("secret.h", "#define N 1");
    sandbox.write("mine/sub/own.h", "#define N 2");
    sandbox.write("mine/a.c", "#include \"../secret.h\"\nmain() {}");
    sandbox.write(
        "mine/b.c",
        "#include \"SUB\\OWN.H\"\n#if 0\n#include \"../secret.h\"\n#endif\nmain() {}",
    );
    sandbox.ok("run mine/a.c --headless");
    sandbox.ok("run mine/b.c --headless --sandbox");
    sandbox.fails("run mine/a.c --headless --sandbox", 1, "outside the folders of the sources");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../secret.h", sandbox.path("mine/link.h")).unwrap();
        sandbox.write("mine/c.c", "#include \"link.h\"\nmain() {}");
        sandbox.fails("run mine/c.c --headless --sandbox", 1, "outside the folders of the sources");
    }
}

#[test]
fn files_are_linked_and_headers_found_in_any_case() {
    let sandbox = Sandbox::new();
    sandbox.write("MAIN.C", "#include \"game.h\"\n#include \"part.c\"\nmain() { show(); part(); }");
    sandbox.write("show.c", "#include \"Game.H\"\nvoid show() { printf(\"%d\", score + rand()); }");
    sandbox.write("part.c", "part() { printf(\"!\"); }");
    sandbox.write("GAME.H", "#include <Windows.h>\nint score;\nvoid show();");
    let before = sandbox.names(".");
    let outcome = sandbox.ok("run GAME.H MAIN.C part.c show.c --headless");
    assert_eq!(outcome.stdout.trim_end(), "41!");
    assert_eq!(sandbox.names("."), before);
}

#[test]
#[cfg(unix)]
fn an_odd_file_name_stays_text() {
    let sandbox = Sandbox::new();
    let name = "-o \"a b\" $(touch x)'.c";
    sandbox.write(name, "main() { puts(\"fine\"); }");
    let run = || Outcome::of(sandbox.command("run --headless --").arg(name));
    assert_eq!(run().stdout.trim_end(), "fine");
    sandbox.write(name, "main() { return missing; }");
    assert!(run().stderr.contains(&format!("{name}:1: error")));
    assert_eq!(sandbox.names("."), [name]);
}

#[test]
fn dos_paths_resolve_under_the_working_directory() {
    let sandbox = Sandbox::new();
    sandbox.write("level.map", "ab\r\nc\r\n\x1A");
    sandbox.write(
        "main.c",
        r#"main() {
            int best = -1, byte;
            struct ffblk found;
            FILE *file = fopen("C:\\TC\\SCORE.TXT", "r");
            fscanf(file, "%d", &best);
            fclose(file);
            file = fopen("c:\\..\\tc\\score.txt", "wt");
            fprintf(file, "%d", best + 1);
            file = fopen("LEVEL.MAP", "r");
            while ((byte = getc(file)) != EOF) printf("%d ", byte);
            findfirst("*.MAP", &found, 0);
            printf("%s %d", found.ff_name, fcloseall());
        }"#,
    );
    for best in ["0", "1"] {
        assert_eq!(
            sandbox.ok("run main.c --headless").stdout.trim_end(),
            "97 98 10 99 10 level.map 2"
        );
        assert_eq!(sandbox.text("tc/score.txt"), best);
    }
}

#[test]
fn no_command_reaches_a_shell() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "main.c",
        r#"main() {
            printf("%d", system("touch a"));
            printf(" %d", popen("touch b", "r") == NULL);
            printf(" %d", execlp("touch", "touch", "c", NULL));
        }"#,
    );
    let outcome = sandbox.ok("run main.c --headless");
    assert_eq!(outcome.stdout.trim_end(), "Bad command or file name\n1 1 -1");
    assert_eq!(sandbox.names("."), ["main.c"]);
}

#[test]
fn the_small_font_gives_fifty_rows() {
    let source = "main() { _AX = 0x1112; geninterrupt(0x10); gotoxy(1, 50); putch('x'); }";
    assert_eq!(screen_of(source, ""), "\n".repeat(49) + "x");
}

#[test]
fn rows_gives_a_taller_screen_and_travels_in_a_recording() {
    let sandbox = Sandbox::new();
    sandbox.write("tall.c", r#"main() { clrscr(); gotoxy(1, 45); cputs("low"); }"#);
    sandbox.ok("run tall.c --headless --rows 50 --record a.rec");
    let replayed = sandbox.ok("replay a.rec --headless --c tall.c").stdout;
    assert_eq!((replayed.lines().count(), replayed.lines().nth(44)), (50, Some("low")));
    sandbox.fails("run tall.c --rows 101", 2, "expected 25 to 100");
}

#[test]
fn a_windows_program_finds_its_cursor_again_after_scrolling() {
    let source = r#"#include <windows.h>
        int main() {
            CONSOLE_SCREEN_BUFFER_INFO info;
            for (int line = 0; line < 27; line++) printf("%d\n", line);
            GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info);
            SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), info.dwCursorPosition);
            printf("%d", info.dwCursorPosition.Y);
        }"#;
    let lines: Vec<_> = (0..=27).map(|line| line.to_string()).collect();
    assert_eq!(screen_of(source, ""), lines.join("\n"));
}
