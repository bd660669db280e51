//! `run`: the programs in tests/c, and how sources and files are found.

use std::fs;
use std::path::Path;

use crate::support::{BINARY, Outcome, Sandbox, repository};

const USUAL: [(&str, &str); 0] = [];
const CLANG: [(&str, &str); 2] = [("CC", "clang"), ("CXX", "clang++")];

/// Runs each program in tests/c with one of `extensions`, on its key script if it has one, and
/// compares its last screen with the `.txt` beside it.
fn check_programs(extensions: [&str; 2], compilers: &[(&str, &str)]) {
    let paths = fs::read_dir(repository("tests/c")).unwrap().map(|entry| entry.unwrap().path());
    let is_wanted =
        |path: &Path| extensions.iter().any(|wanted| path.extension().unwrap() == *wanted);
    let programs: Vec<_> = paths.filter(|path| is_wanted(path)).collect();
    assert!(!programs.is_empty());
    for program in programs {
        let sandbox = Sandbox::new();
        sandbox.write("input.keys", fs::read(program.with_extension("keys")).unwrap_or_default());
        let mut command = sandbox.command("run --headless --keys input.keys");
        let outcome = Outcome::of(command.arg(&program).envs(compilers.iter().copied()));
        assert_eq!(outcome.code, Some(0), "{program:?}: {}", outcome.stderr);
        let expected = fs::read_to_string(program.with_extension("txt")).unwrap();
        assert_eq!(outcome.stdout.trim_end(), expected.trim_end(), "{program:?}");
    }
}

#[test]
fn c_programs_leave_their_screens() {
    check_programs(["c", "C"], &USUAL);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_programs_leave_their_screens() {
    check_programs(["cpp", "CPP"], &USUAL);
}

#[test]
#[ignore = "needs clang"]
fn clang_gives_the_same_screens() {
    check_programs(["c", "C"], &CLANG);
    check_programs(["cpp", "CPP"], &CLANG);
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
fn other_bytes_are_gbk_in_a_windows_program_or_on_request() {
    let body: &[u8] = b"main() { // \xD5\x5C\nprintf(\"\xC9\xDF\xD5\x5C\"); }";
    assert_eq!(screen_of([b"#include <windows.h>\n", body].concat(), ""), "蛇誠");
    assert_eq!(screen_of(body, "--encoding gbk"), "蛇誠");
    let boxed = b"#include <windows.h>\nmain() { printf(\"\xC9\xCD\"); }";
    assert_eq!(screen_of(boxed, "--encoding cp437"), "╔═");
    assert_eq!(screen_of(b"#include <windows.h>\nmain() { putchar('\xDB'); }", ""), "█");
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
fn a_build_is_reused_until_a_header_changes_or_it_is_damaged() {
    let sandbox = Sandbox::new();
    sandbox.write("main.c", "#include \"n.h\"\nmain() { printf(\"%d\", N); }");
    sandbox.write(
        "cc.sh",
        format!("echo \"$@\" >> '{}'; exec cc \"$@\"", sandbox.path("log").display()),
    );
    let compiles = |header: &str, expected: &str| {
        sandbox.write("n.h", header);
        sandbox.write("log", "");
        let mut command = sandbox.command("run main.c --headless");
        command.env("XDG_CACHE_HOME", sandbox.data.path());
        command.env("CC", format!("sh {}", sandbox.path("cc.sh").display()));
        assert_eq!(Outcome::of(&mut command).stdout.trim_end(), expected);
        sandbox.text("log").contains(" -c ")
    };
    assert!(compiles("#define N 1", "1"));
    assert!(!compiles("#define N 1", "1"));
    assert!(compiles("#define N 2", "2"));

    // Elsewhere the cache does not follow XDG_CACHE_HOME.
    if cfg!(target_os = "linux") {
        for entry in fs::read_dir(sandbox.data.path().join("turbosnake/builds")).unwrap() {
            fs::write(entry.unwrap().path(), "damaged").unwrap();
        }
        assert!(compiles("#define N 2", "2"));
    }
}

#[test]
fn copies_may_build_at_once_or_with_no_cache() {
    let sandbox = Sandbox::new();
    sandbox.write("main.c", "main() { puts(\"fine\"); }");
    let (shared, unusable) = (sandbox.data.path(), sandbox.path("main.c"));
    std::thread::scope(|scope| {
        for cache in [shared, shared, shared, &unusable] {
            let mut command = sandbox.command("run main.c --headless");
            command.env("XDG_CACHE_HOME", cache);
            scope.spawn(move || assert_eq!(Outcome::of(&mut command).stdout.trim_end(), "fine"));
        }
    });
}

#[test]
fn the_manuals_loop_gives_each_student_a_picture_and_a_status() {
    let manual = fs::read_to_string(repository("docs/c-programs.md")).unwrap();
    let blocks: Vec<&str> =
        manual.split_once("## A class at once").unwrap().1.split("```").collect();
    let (script, expected) = (blocks[1].strip_prefix("sh\n"), blocks[3].strip_prefix("text\n"));

    let sandbox = Sandbox::new();
    sandbox.write("test.keys", "300 x");
    for (folder, name, source) in [
        ("class/01", "MY SNAKE.C", "main() { getch(); }"),
        ("class/01/__MACOSX", "._MY SNAKE.C", "not C"),
        ("class/02", "screen.png", "from an earlier attempt"),
        ("class/04", "notes.txt", ""),
        ("class/02", "snake.c", "main() {"),
        ("class/03", "snake.c", "main() { *(volatile int *)0 = 1; }"),
    ] {
        fs::create_dir_all(sandbox.path(folder)).unwrap();
        sandbox.write(&format!("{folder}/{name}"), source);
    }
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let outcome =
        Outcome::of(sandbox.program("sh").args(["-c", script.unwrap()]).env("PATH", path));
    assert_eq!(outcome.stdout, expected.unwrap());
    assert_eq!(sandbox.names("class/02"), ["log.txt", "snake.c"]);
    for picture in ["class/01/screen.png", "class/03/screen.png"] {
        assert_eq!(sandbox.picture(picture).dimensions(), (720, 400));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_pointer_survives_an_implicit_int() {
    let source =
        r#"name() { return "snake"; } show(text) { puts(text); } main() { show(name()); }"#;
    assert_eq!(screen_of(source, ""), "snake");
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
