//! `run --input`, `--transcript` and `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Outcome, Sandbox};

const SUM: &str = r#"#include <stdio.h>
#include <conio.h>
void main() {
    int a, b;
    clrscr();
    printf("Two numbers: ");
    scanf("%d %d", &a, &b);
    getch();
    printf("Sum %d, again? ", a + b);
    printf("\nYou said %c", getche());
    getch();
    clrscr();
}"#;

fn sandbox_with(source: &str, input: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("MAIN.C", source);
    sandbox.write("in.txt", input);
    sandbox
}

#[track_caller]
fn typed(source: &str, input: &str) -> Outcome {
    sandbox_with(source, input).ok("run MAIN.C --headless --input in.txt")
}

#[test]
fn a_lab_record_has_the_source_the_typing_and_the_picture_as_text_and_data() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "LAB.C",
        r#"#include <graphics.h>
        void main() { /* </li><script> */
            int driver = DETECT, mode, radius;
            printf("<b>Radius: ");
            scanf("%d", &radius);
            initgraph(&driver, &mode, "");
            circle(320, 240, radius);
            getch();
            closegraph();
            printf("Done");
        }"#,
    );
    sandbox.write("answers", "75");
    sandbox.ok("run LAB.C --headless --input answers --report lab.html");
    let page = sandbox.text("lab.html");
    for part in ["<title>LAB.C", "initgraph(", "Radius: 75", "Done</pre>", "data:image/png"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("<script") && !page.contains("<b>"));
    sandbox.fails("run LAB.C --headless --report other.c", 2, "name it .html");
}

#[test]
fn text_is_typed_as_it_is_asked_for_and_pauses_take_none() {
    let utf16 = Vec::from_iter("\u{FEFF}3 4\r\nn".encode_utf16().flat_map(u16::to_le_bytes));
    for input in [&b"3 4\nn\n"[..], b"3 4\rn", b"\xEF\xBB\xBF3 4\r\nn\r\n\x1A", &utf16] {
        let outcome = sandbox_with(SUM, input).ok("MAIN.C --headless --input in.txt");
        assert_eq!(outcome.stdout.trim_end(), "Two numbers: 3 4\nSum 7, again? n\nYou said n");
        assert!(outcome.stderr.starts_with("ended at "), "{}", outcome.stderr);
    }
}

#[test]
fn a_dash_is_standard_input() {
    let sandbox = sandbox_with(SUM, "20 22\ny");
    let mut command = sandbox.command("run MAIN.C --headless --input -");
    let outcome = Outcome::of(command.stdin(fs::File::open(sandbox.path("in.txt")).unwrap()));
    assert!(outcome.stdout.contains("Sum 42"), "{outcome:?}");
}

#[test]
fn the_end_of_the_text_is_seen_once() {
    let total =
        r#"main() { int n, sum = 0; while (scanf("%d", &n) == 1) sum += n; printf("=%d", sum); }"#;
    let outcome = typed(total, "1 2\n3");
    assert!(outcome.stdout.contains("=6") && outcome.status().starts_with("ended"), "{outcome:?}");
    for read in [r#"scanf("%d", &n)"#, "n = getch()", "n = getchar()"] {
        let menu = format!(r#"main() {{ int n; for (;;) {{ puts("menu"); {read}; }} }}"#);
        let outcome = typed(&menu, "");
        assert!(outcome.status().starts_with("waiting-for-key"), "{read}: {outcome:?}");
        assert!(outcome.stdout.matches("menu").count() <= 2, "{read}: {outcome:?}");
    }
}

#[test]
fn a_program_that_polls_gets_its_key_and_one_that_flushes_loses_none() {
    let source = r#"main() {
        while (kbhit()) getch();
        while (!kbhit()) delay(50);
        getch();
        while (!kbhit());
        printf("[%c]", getch());
    }"#;
    assert_eq!(typed(source, "k").stdout.trim_end(), "[k]");
}

#[test]
fn a_recording_of_typed_text_replays_to_the_same_screen() {
    let endless = r#"main() { int n; for (;;) printf("%d\n", scanf("%d", &n)); }"#;
    for (source, input) in [(SUM, "3 4\nn"), (endless, "3 4")] {
        let sandbox = sandbox_with(source, input);
        sandbox.ok("run MAIN.C --headless --input in.txt --record a.rec --screenshot a.txt");
        sandbox.ok("replay a.rec --headless --screenshot b.txt --c MAIN.C");
        assert_eq!(sandbox.text("a.txt"), sandbox.text("b.txt"));
    }
}

#[test]
fn a_transcript_has_all_that_was_printed_and_typed() {
    let sandbox = sandbox_with(SUM, "3 4\nn");
    let run = "run MAIN.C --headless --input in.txt --transcript";
    assert_eq!(sandbox.ok(&format!("{run} out.txt")).stdout, "");
    assert_eq!(sandbox.text("out.txt"), "Two numbers: 3 4\nSum 7, again? n\nYou said n\n");
    sandbox.ok(&format!("{run} out.png"));
    assert_eq!(sandbox.picture("out.png").dimensions(), (16 * 9 + 16, 3 * 16 + 16));
    sandbox.fails(&format!("{run} out.doc"), 2, "must end in .txt or .png");
    sandbox.fails(&format!("{run} in.txt"), 2, "it is an input as well");
}

#[test]
fn watch_runs_again_however_a_file_is_saved() {
    let sandbox = sandbox_with("#include \"n.h\"\nmain() { delay(N); }", "");
    let mut command = sandbox.command("run MAIN.C --headless --watch");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut statuses = lines.filter(|line| line.ends_with("seed 1"));
    let mut seen = vec![statuses.next()];
    sandbox.write("N.H", "#define N 1");
    seen.push(statuses.next());
    sandbox.write("draft", "#define N 2");
    fs::rename(sandbox.path("draft"), sandbox.path("N.H")).unwrap();
    seen.push(statuses.next());
    fs::remove_file(sandbox.path("MAIN.C")).unwrap();
    sandbox.write("MAIN.C", "main() { delay(3); }");
    seen.push(statuses.next());
    child.kill().unwrap();
    child.wait().unwrap();
    let expected = ["build-error at 0", "ended at 1", "ended at 2", "ended at 3"];
    assert_eq!(seen, expected.map(|status| Some(format!("{status} ms, seed 1"))));
}
