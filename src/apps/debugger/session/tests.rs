use std::fs;

use super::*;
use crate::apps::debugger::testing::{named_timeline, timeline};
use crate::golden;

/// The debugger's Console after these keys, a second apart.
fn after(source: &str, keys: &str) -> Console {
    debugged(timeline(source), keys)
}

fn debugged(timeline: Timeline, keys: &str) -> Console {
    let lines = (1..)
        .zip(keys.split_whitespace())
        .map(|(at, key)| format!("{at}000 {}\n", key.replace('@', " ")));
    scripted(timeline, &String::from_iter(lines))
}

fn scripted(timeline: Timeline, script: &str) -> Console {
    started(timeline, script, &mut Notes::default(), Start::FirstStatement)
}

fn started(timeline: Timeline, script: &str, memory: &mut Notes, start: Start) -> Console {
    started_on(Console::headless(script.parse().unwrap(), 1), timeline, memory, start)
}

fn started_on(mut con: Console, timeline: Timeline, memory: &mut Notes, start: Start) -> Console {
    let is_in_terminal = &|| false;
    let setup = Setup {
        timeline,
        warnings: Vec::new(),
        memory,
        start,
        timeout: None,
        is_real_time: false,
        is_in_terminal,
    };
    assert_eq!(show(&mut con, setup), Err(Stop::WaitingForKey));
    con
}

/// The number of the lit line, and the whole screen as text.
fn seen(source: &str, keys: &str) -> (usize, String) {
    let text = after(source, keys).screen().text();
    let lit = text.lines().find_map(|row| {
        row.chars()
            .nth(1)
            .filter(|&it| it == '►')
            .and(row[6..].split_whitespace().next()?.parse().ok())
    });
    (lit.unwrap_or(0), text)
}

#[track_caller]
fn assert_at(source: &str, keys: &str, line: usize, words: &str) {
    let (lit, text) = seen(source, keys);
    assert!(lit == line && text.contains(words), "expected line {line} and {words:?}:\n{text}");
}

const COUNTER: &str = "#include <stdio.h>
int sum;
void add(int n) {
    sum += n;
}
void main() {
    int i;
    for (i = 1; i <= 3; i++)
        add(i);
    printf(\"sum %d\", sum);
}";

#[test]
fn turbo_cs_keys_and_their_second_keys_do_the_same() {
    for (breakpoint, run) in [("Ctrl+F8", "Ctrl+F9"), ("F2", "F9")] {
        let keys = format!("Up Up Up Up Up {breakpoint} {run} {run}");
        assert_at(COUNTER, &keys, 4, "add(n = 2)");
    }
    for key in ["Alt+F5", "F3"] {
        let con = after(COUNTER, &format!("F9 {key}"));
        let text = con.screen().text();
        assert!(text.contains("│sum 6  ") && !text.contains("Variables"), "{text}");
    }
}

#[test]
fn running_and_going_to_the_cursor_work_backwards_too() {
    assert_at(COUNTER, "Down Down F4", 10, "int sum = 6");
    assert_at(COUNTER, "Down Down F4 Up Shift+F4 Shift+F4", 9, "int i = 2");
    assert_at(COUNTER, "Down Down Shift+F4", 8, "has not been at that line");
    assert_at(COUNTER, "Down F2 F9 F9 F9 F9 Shift+F9", 9, "int i = 3");
    assert_at(COUNTER, "F9 Shift+F9", 8, "this is the start");
    assert_at(COUNTER, "F9 Home End", 11, "sum 6");
}

#[test]
fn a_callers_variables_can_be_looked_at() {
    assert_at(COUNTER, "F7 F7 Tab Tab Down", 9, "In main");
    assert_at(COUNTER, "F7 F7 Click@100@520", 9, "In main");
}

#[test]
fn a_parameter_was_last_changed_by_its_call() {
    assert_at(COUNTER, "F7 F7 Tab Enter", 9, "give `n` the value 1");
    assert_at(COUNTER, "F7 F7 Tab Down Enter", 4, "No statement before this one");
}

#[test]
fn a_crash_stops_at_its_line_with_its_variables() {
    let source = "#include <dos.h>\nint share(int n) {\nreturn 6 / n;\n}\nvoid main() {\nint n = 2;\nwhile (share(n)) n--;\n}";
    assert_at(source, "F9", 3, "division by zero");
    assert_at(source, "F9", 3, "Divide error");
    assert_at(source, "F9 Tab Enter", 7, "give `n` the value 0");
    assert!(!seen(source, "F9 F6").1.contains("Divide error"));
}

#[test]
fn an_endless_loop_can_be_stopped() {
    let con = scripted(timeline("void main() {\nfor (;;);\n}"), "0 F9\n3 F9");
    assert!(con.screen().text().contains(" paused"), "{:?}", con.screen());
}

#[test]
fn a_program_is_typed_to_while_it_runs_and_hears_no_key_of_the_debuggers() {
    let source = "#include <conio.h>\nint a, b;\nvoid main() {\na = getch();\nb = getch();\n}";
    assert_at(source, "F8 F8 x F8 y", 6, "int a = 120         int b = 121");
    assert_at(source, "F8 x F6 F8", 5, "int a = 120");
    assert_at(source, "Shift+Tab z Tab F8", 5, "int a = 122");
}

#[test]
fn a_game_keeps_its_own_time_and_gets_the_mouse() {
    let source = "#include <dos.h>\nunion REGS r;\nint ticks;\nvoid main() {
        do { delay(100); ticks++; r.x.ax = 3; int86(0x33, &r, &r); } while (!r.x.bx);\n}";
    // The fourth cell of the second row, in the large pane.
    let text = seen(source, "F9 Move@490@50 Click@490@50").1;
    assert!(text.contains("int ticks = 20") && text.contains("cx = 24   dx = 8"), "{text}");
}

#[test]
fn each_screen_matches_its_golden_image() {
    let bug = |name: &str| {
        named_timeline(
            &format!("{name}.C"),
            &fs::read_to_string(format!("examples/bugs/{name}.C")).unwrap(),
        )
    };
    let drawing = "#include <graphics.h>\nvoid main() {\n    int driver = DETECT, mode, size;
    initgraph(&driver, &mode, \"\");\n    for (size = 20; size < 240; size += 20) {
        setcolor(size / 20 + 1);\n        circle(320, 240, size);\n    }\n    getch();\n}";
    let mut screens =
        vec![("graphics".to_owned(), after(drawing, "F9")), ("help".into(), after(COUNTER, "F1"))];
    for name in ["OVERRUN", "LOST", "BOUND"] {
        let script = fs::read_to_string(format!("tests/debug/{name}.steps")).unwrap();
        let symptom = script.lines().next().unwrap();
        let name_of = |screen| format!("{}-{screen}", name.to_lowercase());
        screens.push((name_of("symptom"), debugged(bug(name), symptom)));
        screens.push((name_of("cause"), debugged(bug(name), &script)));
    }
    let check = |(name, con): &(String, Console)| {
        golden::check(con.screen(), format!("tests/golden/debug-{name}.png")).err()
    };
    let mismatches = Vec::from_iter(screens.iter().filter_map(check).map(|it| it.to_string()));
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn a_run_stops_at_a_read_of_freed_memory_or_through_null() {
    let source = "#include <alloc.h>\nvoid main() {\nint *p = malloc(2), n;\nfree(p);\nn = *p;\np = 0;\nn += *p;\n}";
    assert_at(source, "F9", 5, "has been freed");
    assert_at(source, "F9 F9", 7, "a read through a null pointer");
}

#[test]
fn a_breakpoint_follows_its_line_through_an_edit() {
    let old = timeline(COUNTER);
    let new = timeline(&format!("\n\n{COUNTER}"));
    let mut source = Source::new(old.symbols(), &Notes::default());
    source.cursor = (0, 9);
    assert!(source.toggle_breakpoint(old.symbols()));
    let mut notes = Notes::default();
    source.save_to(&mut notes);
    assert_eq!(Source::new(new.symbols(), &notes).breakpoint_lines(), [(0, 11)]);
}

const SUM: &str = "main() {\n int i, sum = 0, a[3] = {5, 6, 7};\n\n for (i = 0; i < 3; i++)\n  \
    sum += a[i];\n printf(\"%d\", sum);\n}";

#[test]
fn a_watch_follows_the_run_until_it_is_removed() {
    let watching = r#"F10 "sum+a[i]" Enter F10 "a" Enter F8 F8 F8 F8"#;
    assert_at(SUM, watching, 5, "sum+a[i]: 11");
    assert_at(SUM, &format!("{watching} F5 F5"), 5, "sum+a[i]: 5");
    golden::check(
        after(SUM, &format!(r#"{watching} Ctrl+F7 "i==1""#)).screen(),
        "tests/golden/debug-watch.png",
    )
    .unwrap();
    let (_, text) = seen(SUM, &format!("{watching} F10 Down Del Esc"));
    assert!(text.contains("a: {5, 6, 7}") && !text.contains("sum+"), "{text}");
    assert_at(SUM, r#"F8 Ctrl+F4 "a[1]*7" Enter"#, 4, "Result       42");
}

#[test]
fn it_starts_at_a_line_or_a_breakpoint_and_says_where_it_was_left() {
    let line = |number| ("T.C".to_owned(), number);
    for (breakpoint, start, expected) in [
        (6, Start::FirstStatement, 2),
        (6, Start::Line("T.C".into(), 5), 5),
        (3, Start::Line("T.C".into(), 6), 4),
        (6, Start::Breakpoint, 6),
    ] {
        let mut notes = Notes { breakpoints: [line(breakpoint)].into(), ..Notes::default() };
        started(timeline(SUM), "", &mut notes, start);
        assert_eq!(notes.left_at, Some(line(expected)));
        assert_eq!(notes.breakpoints.len(), 1);
    }
}

#[test]
fn on_a_phone_the_panes_lie_one_above_another() {
    let shown = |keys: &str| {
        let con = crate::testing::narrow::console(keys);
        let con = started_on(con, timeline(COUNTER), &mut Notes::default(), Start::FirstStatement);
        assert_eq!(con.screen().size(), crate::tui::pane::NARROWEST);
        con.screen().text()
    };
    let text = shown("F7 F7 F7 F6");
    let rows = ["►", "Variables", "Screen", "Message"].map(|words| text.find(words));
    assert!(rows[0].is_some() && rows.is_sorted() && !text.contains("Calls"), "{text}");
    let text = shown("F7 Tab Tab");
    assert!(text.contains("main()") && !text.contains("Variables"), "{text}");
    assert!(shown("F1").contains("The debugger's keys"));
    assert!(shown("F10 s u m Enter F9 Tab Tab Tab Tab").contains("sum: "));
}
