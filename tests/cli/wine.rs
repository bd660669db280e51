//! What only the Windows build does. `.ci/wine/run` runs these, and most of the other tests too.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::desktop::{Desktop, eventually};
use crate::pty::Pty;
use crate::support::{BINARY, Outcome, Sandbox, repository, windows_build};

fn exe() -> OsString {
    windows_build().expect("see .ci/wine/run")
}

/// Starts the program as Explorer does: in a new console, with full paths, from another folder.
fn drop_on_it(desktop: &mut Desktop, files: &[&str]) {
    let windows_path = |path: &Path| format!("Z:{}", path.display()).replace('/', "\\");
    let mut start = desktop.sandbox.program("wine");
    start.args(["start", "/wait", &windows_path(exe().as_ref())]);
    desktop.spawn(start.args(files.iter().map(|file| windows_path(&desktop.sandbox.path(file)))));
}

#[test]
#[ignore = "needs Wine and MinGW-w64"]
fn it_is_small_and_imports_only_parts_of_windows() {
    const WINDOWS: &str = "advapi32 bcryptprimitives combase gdi32 kernel32 mmdevapi msvcrt ntdll \
                           ole32 oleaut32 propsys rpcrt4 shell32 user32 userenv ws2_32";
    let dump = Outcome::of(Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(exe())).stdout;
    let dump = dump.to_lowercase();
    let imports = dump.lines().filter_map(|line| line.trim().strip_prefix("dll name: "));
    let imports: Vec<_> = imports.map(|name| name.trim_end_matches(".dll")).collect();
    assert!(imports.contains(&"kernel32"), "{dump}");
    for name in imports.into_iter().filter(|name| !name.starts_with("api-ms-win-core-")) {
        assert!(WINDOWS.split(' ').any(|part| part == name), "{name}");
    }
    assert!(
        !dump.contains("setwindowshook"),
        "without LTO, every call that winsafe knows is imported"
    );
    assert!(fs::metadata(exe()).unwrap().len() <= 14_000_000);
}

#[test]
#[ignore = "needs Wine"]
fn its_files_have_the_same_bytes_as_on_linux() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples/snake.c");
    for program in ["play arcade --autopilot --look crt", "play linked", "run snake.c"] {
        let arguments = |name: &str| {
            let files = format!("--screenshot {name}.png --gif {name}.gif --wav {name}.wav");
            format!("{program} --headless --until 2000 {files} --record {name}.rec")
        };
        sandbox.ok(&arguments("windows"));
        let linux = Outcome::of(sandbox.program(BINARY).args(arguments("linux").split(' ')));
        assert_eq!(linux.code, Some(0));
        for kind in ["png", "gif", "wav", "rec"] {
            let bytes = |name| fs::read(sandbox.path(&format!("{name}.{kind}"))).unwrap();
            assert!(bytes("windows") == bytes("linux"), "{program}: {kind}");
        }
    }
}

#[test]
#[ignore = "needs Wine, Xvfb and xdotool"]
fn a_dropped_source_runs_in_its_own_folder_with_no_console() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.sandbox.path("我的 作业")).unwrap();
    desktop.sandbox.write("我的 作业/贪吃 蛇.H", "#define BEST \"50\"");
    let source = "#include \"贪吃 蛇.H\"\nmain() { fputs(BEST, fopen(\"BEST.TXT\", \"w\")); }";
    desktop.sandbox.write("我的 作业/贪吃 蛇.C", source);
    drop_on_it(&mut desktop, &["我的 作业/贪吃 蛇.H", "我的 作业/贪吃 蛇.C"]);
    let window = desktop.find("Ended,.press.any.key");
    eventually("the console to close", || {
        let windows = desktop.tool("xdotool", "search --onlyvisible --name turbosnake").stdout;
        (windows.trim() == window.to_string()).then_some(())
    });
    desktop.xdotool("key F12");
    desktop.find("Saved");
    assert_eq!(desktop.exit_code(Some("Return")), Some(0));
    assert_eq!(desktop.sandbox.names("."), ["我的 作业"]);
    assert_eq!(desktop.sandbox.text("我的 作业/BEST.TXT"), "50");
    assert!(desktop.sandbox.path("我的 作业/turbosnake-001.png").exists());
}

#[test]
#[ignore = "needs Wine, Xvfb and xdotool"]
fn a_dropped_source_cannot_leave_its_folder() {
    let mut desktop = Desktop::new();
    for folder in ["lab", "notes"] {
        fs::create_dir(desktop.sandbox.path(folder)).unwrap();
    }
    desktop.sandbox.write("notes/thesis.txt", "kept");
    let full = format!("Z:{}", desktop.sandbox.path("notes/thesis.txt").display());
    let source = format!(
        r#"main() {{
            FILE *log = fopen("LOG.TXT", "w");
            fprintf(log, "%d", remove("..\\notes\\thesis.txt"));
            fprintf(log, " %d", remove("{full}"));
            fprintf(log, " %d", fopen("{full}", "r") != NULL);
            fprintf(log, " %d", fopen("..\\notes\\new.txt", "w") != NULL);
            fprintf(log, " %d", remove("EVIL.C. "));
        }}"#
    );
    desktop.sandbox.write("lab/EVIL.C", source);
    drop_on_it(&mut desktop, &["lab/EVIL.C"]);
    desktop.find("press.any.key.for.the.messages");
    desktop.xdotool("key Return");
    desktop.find("Esc.closes");
    assert_eq!(desktop.exit_code(Some("Escape")), Some(0));
    assert_eq!(desktop.sandbox.text("lab/LOG.TXT"), "-1 -1 0 0 -1");
    assert_eq!(desktop.sandbox.names("notes"), ["thesis.txt"]);
    assert_eq!(desktop.sandbox.text("notes/thesis.txt"), "kept");
}

#[test]
#[ignore = "needs Wine, Xvfb and xdotool"]
fn a_double_click_opens_the_menu_and_mistakes_are_shown_in_the_window() {
    let mut desktop = Desktop::new();
    drop_on_it(&mut desktop, &[]);
    desktop.find("Enter.plays");
    assert_eq!(desktop.exit_code(Some("Escape")), Some(0));

    desktop.sandbox.write("WRONG.C", "main() { mistake; }");
    fs::copy(repository("tests/golden/menu-first.png"), desktop.sandbox.path("a.png")).unwrap();
    for (file, code) in [("WRONG.C", 1), ("MISSING.C", 2), ("a.png", 2)] {
        drop_on_it(&mut desktop, &[file]);
        desktop.find("Esc.closes");
        assert_eq!(desktop.exit_code(Some("Escape")), Some(code), "{file}");
    }
}

#[test]
#[ignore = "needs Wine, Xvfb and xdotool"]
fn at_150_percent_the_pixels_are_sharp_and_alt_f4_closes() {
    let mut desktop = Desktop::new();
    let setting = ["add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"];
    desktop
        .spawn(desktop.sandbox.program("wine").arg("reg").args(setting).args(["/d", "144", "/f"]));
    assert_eq!(desktop.exit_code(None), Some(0));
    desktop.sandbox.ok("play ring --headless --scale 2 --screenshot first.png");
    desktop.start("play ring --seed 1 --screenshot last.txt");
    desktop.xdotool("key F1");
    desktop.shows(&desktop.sandbox.picture("first.png"));
    desktop.xdotool("key alt+F4");
    assert_eq!(desktop.exit_code(None), Some(0));
    assert!(desktop.sandbox.text("last.txt").starts_with("--->"));
}

/// Wine's console does not understand escape sequences, so the picture cannot be checked.
#[test]
#[ignore = "needs Wine"]
fn in_a_console_it_takes_keys_and_ctrl_c_still_leaves_the_files() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "main() { getch(); fclose(fopen(\"GOT\", \"w\")); getch(); }");
    // This makes the terminal the program's controlling one, so that Ctrl+C is a signal.
    let mut command = sandbox.program("setsid");
    command
        .args(["--ctty", "wine"])
        .arg(exe())
        .args("run a.c --terminal --record a.rec".split(' '));
    let mut pty = Pty::spawn(&mut command, (100, 30));
    pty.wait_until("the alternate screen", |pty| pty.screen().alternate_screen());
    pty.send("\x1B[A");
    pty.wait_until("the key", |_| sandbox.path("GOT").exists());
    pty.send("\x03");
    pty.wait_until("the recording", |_| sandbox.path("a.rec").exists());
    let recording = sandbox.text("a.rec");
    assert!(recording.ends_with(" Up\n#: complete\n"), "{recording}");
}
