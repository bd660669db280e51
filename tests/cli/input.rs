//! Keys, the mouse and the Windows console, as C programs reach them.

use crate::replay::in_todays_format;
use crate::support::Sandbox;

const DOS: &str = "#include <bios.h>\n#include <conio.h>\n#include <dos.h>\n";
const WINDOWS: &str = "#include <windows.h>\nHANDLE in, out;\nDWORD n;\n\
    #define HANDLES in = GetStdHandle(STD_INPUT_HANDLE), out = GetStdHandle(STD_OUTPUT_HANDLE)\n";

/// Runs `body` as `main`, and expects it to end with `screen`. In `keys`, `;`
/// also ends a line.
#[track_caller]
fn check(headers: &str, body: &str, keys: &str, screen: &str) {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.c",
        format!("#include <stdio.h>\n{headers}int main(void) {{ {body} return 0; }}"),
    );
    sandbox.write("a.keys", keys.replace(';', "\n"));
    let outcome = sandbox.ok("run a.c --headless --keys a.keys");
    assert_eq!((outcome.stdout.trim_end(), &outcome.status()[..5]), (screen, "ended"));
}

#[test]
fn ctrl_z_ends_the_input() {
    let body = r#"int n = 0; while (getchar() != EOF) n++; printf("%d", n);"#;
    check(DOS, body, "0 \"hi\"; 50 Enter; 60 Ctrl+z; 70 Enter", "hi\n^Z\n3");
}

#[test]
fn cscanf_reads_key_by_key() {
    let body = r#"char c; int n; cscanf("%c", &c); cscanf("%d", &n); printf("\n%c%d", c, n);"#;
    check(DOS, body, "0 \"y12\"; 50 Enter", "y12\ny12");
}

#[test]
fn dos_and_the_bios_answer_interrupts_ports_and_peeks() {
    let body = r#"union REGS r;
        r.h.ah = 2; r.h.dl = '*'; intdos(&r, &r);
        r.h.ah = 8; intdos(&r, &r); printf("%d", r.h.al);
        while (inportb(0x60) != 0x48) ;
        printf(" %d %d", peekb(0x40, 0x17), peekb(0x40, 0x50));
        poke(0x40, 0x1A, peek(0x40, 0x1C)); printf(" %d", kbhit());"#;
    check(DOS, body, "0 a; 500 Hold Shift; 600 Up", "*97 2 3 0");
}

#[test]
fn a_typed_key_is_not_down_but_a_held_one_is() {
    let body = r#"char name[9]; scanf("%s", name); Sleep(3000);
        printf("%d", (GetAsyncKeyState('Q') & 0x8000) != 0); Sleep(3000);
        printf("%d", (GetAsyncKeyState('Q') & 0x8000) != 0);"#;
    check(WINDOWS, body, "0 \"aq\"; 50 Enter; 4000 Hold q", "aq\n01");
}

#[test]
fn windows_reports_presses_releases_and_clicks() {
    let body = r#"INPUT_RECORD e; HANDLES; Sleep(500);
        GetNumberOfConsoleInputEvents(in, &n); printf("%d", (int)n);
        do {
            ReadConsoleInput(in, &e, 1, &n);
            if (e.EventType == KEY_EVENT)
                printf(" %c%d%d", e.Event.KeyEvent.uChar.AsciiChar, e.Event.KeyEvent.bKeyDown,
                       e.Event.KeyEvent.dwControlKeyState == SHIFT_PRESSED);
        } while (e.EventType != MOUSE_EVENT || !e.Event.MouseEvent.dwButtonState);
        printf(" %d,%d", e.Event.MouseEvent.dwMousePosition.X, e.Event.MouseEvent.dwMousePosition.Y);"#;
    check(WINDOWS, body, "0 k; 10 K; 900 Click 90 32", "4 k10 k00 K11 K01 10,2");
}

#[test]
fn windows_clips_rectangles_and_keeps_text_at_a_new_size() {
    let body = r#"CHAR_INFO cells[6]; int i;
        COORD tall = {80, 300}, screen = {40, 10}, size = {6, 1}, corner = {0, 0};
        SMALL_RECT left = {-2, 1, 3, 1}, right = {37, 2, 42, 2};
        HANDLES; printf("kept");
        printf(" %d", SetConsoleScreenBufferSize(out, tall) && SetConsoleScreenBufferSize(out, screen));
        for (i = 0; i < 6; i++) cells[i].Char.AsciiChar = 'A' + i, cells[i].Attributes = 7;
        WriteConsoleOutput(out, cells, size, corner, &left);
        WriteConsoleOutput(out, cells, size, corner, &right);
        ReadConsoleOutput(out, cells, size, corner, &left);
        printf(" %d %c", right.Right, cells[0].Char.AsciiChar);"#;
    check(WINDOWS, body, "", &format!("kept 1 39 C\nCDEF\n{:37}ABC", ""));
}

/// The page's own tests replay the same two.
#[test]
fn recordings_of_the_web_page_and_of_the_program_replay_to_their_pictures() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/paint.c");
    for name in ["paint-in-page", "paint-v2"] {
        sandbox.copy(&format!("tests/samples/{name}.rec"));
        sandbox.copy(&format!("tests/samples/{name}.png"));
        sandbox.ok(&format!("replay {name}.rec --c paint.c --headless --screenshot a.png"));
        assert!(sandbox.picture("a.png") == sandbox.picture(&format!("{name}.png")), "{name}");
    }
}

#[test]
fn a_stored_recording_with_the_mouse_and_a_held_key_replays() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/samples/paint.c");
    sandbox.copy("tests/samples/paint-v2.rec");
    sandbox.ok("replay paint-v2.rec --c paint.c --headless --record again.rec --screenshot a.txt");
    assert_eq!(sandbox.text("a.txt").trim_end(), "\n  o\n           O");
    assert_eq!(sandbox.text("again.rec"), in_todays_format(&sandbox.text("paint-v2.rec")));
}
