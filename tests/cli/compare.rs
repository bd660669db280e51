//! `compare --check` and `compare --html`.

use crate::support::{Outcome, Sandbox, repository};

/// A sandbox with `mine.c`: ring's edition with `from` replaced by `to`. Returns that line's place.
fn edited(from: &str, to: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let edition = sandbox.ok("compare ring --print-c").stdout;
    let line = edition.lines().position(|line| line.contains(from)).expect(from) + 1;
    sandbox.write("mine.c", edition.replacen(from, to, 1));
    (sandbox, format!("mine.c:{line} "))
}

#[test]
fn all_editions_equal_their_ports() {
    let sandbox = Sandbox::new();
    for arguments in
        ["ring", "linked", "stamp", "oled", "ring --seed 31337", "linked --seed 4000000000"]
    {
        let report = sandbox.ok(&format!("compare {arguments} --check")).stdout;
        assert!(report.lines().count() > 3 && report.contains("\nequal: "), "{report}");
    }
    sandbox.write("a.keys", "0 Enter\n100 Esc\n1000 Enter");
    let report = sandbox.ok("compare --check --keys a.keys").stdout;
    assert!(
        report.ends_with("equal: 3 screens and their delays, over 1000 ms, seed 1\n"),
        "{report}"
    );
}

#[test]
fn a_printed_edition_can_be_checked_as_ones_own_and_has_a_page() {
    let sandbox = Sandbox::new();
    for game in ["canvas", "stamp", "oled"] {
        sandbox.write("mine.c", sandbox.ok(&format!("compare {game} --print-c")).stdout);
        let outcome = sandbox.ok(&format!("compare {game} --c mine.c --check --html a.html"));
        assert!(outcome.stdout.contains("\nequal: ") && outcome.stderr.is_empty(), "{outcome:?}");
        assert!(sandbox.text("a.html").contains("<p class=\"note\">"));
    }
}

#[test]
fn a_difference_on_the_oled_display_names_its_pixel() {
    let sandbox = Sandbox::new();
    let edition = sandbox.ok("compare oled --print-c").stdout;
    sandbox.write("mine.c", edition.replace("0x21, 0x21", "0x21, 0x25"));
    let outcome = sandbox.run("compare oled --c mine.c --check");
    assert_eq!(outcome.code, Some(1));
    for part in ["at 0 ms, pixel 59, 26", "C    has it lit", "in Update_Map", "Rust has it dark"] {
        assert!(outcome.stdout.contains(part), "no {part} in\n{}", outcome.stdout);
    }
}

#[test]
fn the_oled_driver_drops_what_lies_outside_the_display() {
    let sandbox = Sandbox::new();
    let calls = "OLED_DrawPage(-1, 0, b, 2); OLED_DrawPage(0, -1, b, 2); OLED_DrawPage(1, 0, b, -1);\
        OLED_ClearPages(0, -1); OLED_DrawPage(7, 127, b, 2);";
    sandbox.write(
        "a.c",
        format!("#include <oled.h>\nunsigned char b[] = {{ 0x80, 1 }};\nint main() {{ {calls} }}"),
    );
    let picture = sandbox.ok("run a.c --headless").stdout;
    assert!(picture.matches('#').count() == 1 && picture.ends_with("#\n"), "{picture}");
}

#[test]
fn an_edit_that_shows_exits_1_and_says_where() {
    for (from, to, is_blamed, expected) in [
        (
            "(snake, 3)",
            "(snake, 2)",
            false,
            ["at 5300 ms, column 15, row 1", "shows ' '", "in deletePoint", "Rust shows '-'"],
        ),
        (
            "printf(\"@\")",
            "printf(\"*\")",
            true,
            ["at 0 ms, column 15, row 3", "shows '*'", "Rust shows '@'", "in show_food_point"],
        ),
        (
            "delay(DELAY_TIME[snake->level])",
            "delay(250)",
            true,
            ["at 500 ms", "waits 250 ms", "Rust waits 300 ms", "in move_snake"],
        ),
        (
            "showFoodPoint(food);",
            ";",
            false,
            ["at 0 ms", "shows ' '", "in initSnake", "it never drew there"],
        ),
        (
            "moveSnake(&snake);",
            "abort();",
            false,
            ["at 500 ms", "failed", "called `abort`", "Rust waits 300 ms"],
        ),
        (
            "moveSnake(&snake);",
            "return 0;",
            false,
            ["at 500 ms", "mine.c:", "Rust shows", "src/games/ring.rs:"],
        ),
    ] {
        let (sandbox, place) = edited(from, to);
        let outcome = sandbox.run("compare ring --check --c mine.c");
        assert_eq!(outcome.code, Some(1), "{to}: {outcome:?}");
        for part in expected.into_iter().chain(is_blamed.then_some(&*place)) {
            assert!(outcome.stdout.contains(part), "{to}: no {part} in\n{}", outcome.stdout);
        }
    }
}

#[test]
fn a_change_to_any_quirk_is_noticed() {
    for (from, to) in [
        ("if (isPartOfSnake(", "if (newPoint.x < 1 || isPartOfSnake("),
        ("if (isPartOfSnake(", "if (newPoint.y < 1 || isPartOfSnake("),
        ("if (isPartOfSnake(", "if (newPoint.x > 80 || isPartOfSnake("),
        ("if (isPartOfSnake(", "if (newPoint.y > 25 || isPartOfSnake("),
        ("return ring[i].x ==", "return 0 && ring[i].x =="),
        ("if (bioskey(1))", "while (bioskey(1))"),
        ("length < MAX_LENGTH", "length < MAX_LENGTH - 1"),
    ] {
        let outcome = edited(from, to).0.run("compare ring --check --c mine.c");
        assert!(outcome.code == Some(1) && outcome.stdout.contains("different at"), "{to}");
    }
}

#[test]
fn a_crash_and_an_endless_loop_are_blamed_on_their_own_lines() {
    for (to, cause) in [("i /= point.x - 5; while (i", "zero"), ("for (;;) i++; while (i", "")] {
        let (sandbox, place) = edited("while (i", to);
        let outcome = sandbox.run("compare ring --check --c mine.c --timeout 1");
        assert_eq!(outcome.code, Some(1));
        let line = outcome.stdout.lines().find(|line| line.contains("failed (")).unwrap();
        assert!(
            line.contains(cause) && line.contains(&format!(": {place}in isPartOfSnake")),
            "{line}"
        );
    }
}

#[test]
fn what_cannot_be_compared_says_why() {
    let (sandbox, place) = edited("isEating, turn;", "isEating, turn turn;");
    sandbox.fails("compare arcade", 2, "choose ring, linked, canvas, stamp or oled");
    sandbox.fails("compare --c mine.c --html mine.c", 2, "it is an input as well");
    sandbox.fails("compare --html a.html --c mine.c", 1, place.trim());
    assert_eq!(sandbox.names("."), ["mine.c"]);
}

/// `mine.c` in GBK, with markup in a comment, in a string that is drawn, and in its own name.
fn page_of_awkward_c() -> Sandbox {
    let comment =
        "/* 贪吃蛇 </script></template><script>document.title='ran'</script> {{ game }} &lt; */";
    let (sandbox, _) = edited("getchar();", &format!("getchar(); {comment}"));
    let source = sandbox.text("mine.c").replace("isAlive:%d", "<img src=x>%d");
    sandbox.write("<i>.c", encoding_rs::GBK.encode(&source).0);
    sandbox.ok("compare ring --html awkward.html --c <i>.c");
    sandbox
}

#[test]
fn the_page_needs_no_other_file_and_source_text_stays_text() {
    let page = page_of_awkward_c().text("awkward.html");
    assert!(
        page.contains("贪吃蛇 &#60;/script&#62;&#60;/template&#62;")
            && page.contains("{{ game }} &#38;lt;")
    );
    assert_eq!(page.matches("<script").count(), 2);
    for tag in ["<img", "<i>", "<link", "http:", "https:", "url("] {
        assert!(!page.contains(tag), "{tag}");
    }
}

/// With `PAGE_PICTURES` set to a folder, it leaves its screenshots there.
#[test]
#[ignore = "needs Chromium and Node.js"]
fn the_page_works_in_chromium_on_a_phone_a_laptop_and_a_large_screen() {
    let sandbox = page_of_awkward_c();
    sandbox.write("mine.c", sandbox.text("mine.c").replace("(snake, 3)", "(snake, 2)"));
    sandbox.ok("compare ring --c mine.c --html different.html");
    for game in ["ring", "linked", "canvas", "stamp", "oled"] {
        sandbox.ok(&format!("compare {game} --html {game}.html"));
    }
    let outcome = Outcome::of(sandbox.program("node").arg(repository("tests/page/page.mjs")));
    assert_eq!(outcome.code, Some(0), "{}{}", outcome.stdout, outcome.stderr);
}
