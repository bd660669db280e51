//! `docs/lesson.md`, followed as it is written.

use crate::support::{Outcome, Sandbox, repository};

const GUARD: &str = "if (cell >= 0 && cell < CELLS)";

/// `text`, which the lesson must have too.
fn as_taught(text: &str) -> &str {
    let lesson = std::fs::read_to_string(repository("docs/lesson.md")).unwrap();
    assert!(lesson.contains(text), "the lesson does not say {text}");
    text
}

/// A sandbox with `mine.c`: a fresh copy, with each first text replaced by the second.
fn student(edits: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut source = sandbox.ok("compare ring --print-c").stdout;
    for (from, to) in edits {
        assert!(source.contains(from), "{from}");
        source = source.replacen(from, to, 1);
    }
    sandbox.write("mine.c", source);
    sandbox
}

fn check(edits: &[(&str, &str)]) -> Outcome {
    student(edits).run(as_taught("compare ring --c mine.c --check"))
}

/// The stepper's screen after `keys`, which are 20 s apart so that a run can end between them.
fn screen(sandbox: &Sandbox, arguments: &str, keys: &str) -> String {
    let line = |(index, key)| format!("{} {key}\n", 20_000 * index);
    sandbox.write("a.keys", String::from_iter(keys.split_whitespace().enumerate().map(line)));
    sandbox.ok(&format!("compare {arguments} --headless --keys a.keys")).stdout
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part} in\n{text}");
    }
}

#[test]
fn part_1_turns_the_ring_and_walks_the_body() {
    let sandbox = Sandbox::new();
    let after = |keys: &str| screen(&sandbox, "ring", keys);
    let (moved, eaten) = ("F7 ".repeat(7), "F7 ".repeat(7) + "Tab Tab Tab F2 ");
    assert_has(&after(&moved), &["headIndex 4  tailIndex 1"]);
    assert_has(&after(&eaten), &["addSnakeLength (", "Slots 10, 11, 12 hold copies"]);
    assert_has(&after(&(eaten.clone() + "F8 F8 F8")), &["still holds a copy"]);
    assert_has(&after(&(eaten + "F8 F8 F8 F8")), &["A move writes one slot"]);
    assert_has(&after(&"F8 ".repeat(47)), &[as_taught("14300 ms"), "headIndex 0 "]);
    let column_of_i = |statements| {
        let screen = after(&format!("F7 Tab F2 {}", "Shift+F7 ".repeat(statements)));
        assert_has(&screen, &["In isPartOfSnake"]);
        screen.lines().find_map(|row| Some(row.split_once("▲i ")?.0.chars().count())).unwrap()
    };
    // A turn of the loop is three statements, and a slot is three columns.
    assert_eq!(column_of_i(5) - column_of_i(8), 3);
}

#[test]
fn part_4_shows_the_write_outside_the_array() {
    let sandbox = student(&[(as_taught(GUARD), "")]);
    let after = |keys| screen(&sandbox, "ring --c mine.c", keys);
    let warning = "index 306 is outside the array `taken`";
    assert_has(&after("F9"), &[as_taught("14900 ms"), warning, "cell = 306", "count = 0"]);
    assert_has(&after("F9 Shift+F7"), &["count = 1"]);
    assert_has(&after("F9 Shift+F7 Shift+F6"), &["count = 0"]);
    assert_has(&after("F9 Shift+F7 F9"), &["│······|····@·", "column 12, row 14", "showFoodPoint"]);
    assert_has(&after("F9 Shift+F7 F9 F3"), &["Screen of the Rust", "│······|·····@·"]);
}

#[test]
fn a_fresh_copy_passes_the_check_with_no_warning() {
    let outcome = check(&[]);
    assert_eq!((outcome.code, &*outcome.stderr), (Some(0), ""));
}

#[test]
fn exercise_1_differs_four_moves_after_the_meal() {
    let outcome = check(&[("(snake, 3)", "(snake, 2)")]);
    assert_eq!(outcome.code, Some(1));
    assert_has(&outcome.stdout, &["different at 5300 ms", as_taught("deletePoint")]);
}

#[test]
fn exercise_2_is_a_snake_that_plays_and_yet_differs() {
    let retry = "do { food.x = rand() % MAX_COL + 1; food.y = rand() % MAX_ROW + 1; }\n\
        while (isPartOfSnake(snake, food));";
    let sandbox = student(&[("food.direct = UP;", &format!("{retry} food.direct = UP;"))]);
    assert_has(&sandbox.ok("run mine.c --headless").stdout, &["--->", "@"]);
    let outcome = sandbox.run("compare ring --c mine.c --check");
    assert_eq!(outcome.code, Some(1));
    assert_has(&outcome.stdout, &["different at 0 ms", "'@'"]);
}

#[test]
fn exercise_3_fails_unedited_and_passes_when_solved() {
    let (sandbox, options) = (student(&[]), as_taught("--check --list"));
    let unedited = sandbox.run(&format!("compare ring --c mine.c {options}"));
    assert_eq!(unedited.code, Some(1));
    assert_has(&unedited.stdout, &["has 0 linked nodes", "has 4 segments"]);
    sandbox.copy("docs/solutions/ring-as-list.c");
    sandbox.ok(&format!("compare ring --c ring-as-list.c {options}"));
}

#[test]
fn exercise_4_fails_until_the_bug_is_hidden_and_is_still_warned_of() {
    let broken = check(&[(GUARD, "")]);
    let names = as_taught("int i, cell, pick, count = 0;");
    let hidden = check(&[(GUARD, ""), (names, "int i, cell, count = 0, pick;")]);
    assert_eq!((broken.code, hidden.code), (Some(1), Some(0)));
    assert_has(&hidden.stderr, &["mine.c:119: warning: index 306 is outside the array `taken`"]);
}
