//! `mark`: finding programs, judging them, and the reports.

mod rule;

use std::fs;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;

use crate::support::{Outcome, Sandbox, repository};

const PRIME: &str = r#"#include <stdio.h>
#include <conio.h>
void main() {
    int n, d = 2;
    clrscr();
    printf("Prime or not? Enter a number: ");
    scanf("%d", &n);
    while (n % d) d++;
    printf(d == n ? "%d is PRIME." : "%d is not prime.", n);
    getch();
}"#;

fn class(files: &[(&str, &str)]) -> Sandbox {
    let cases =
        [("1.in", "7"), ("1.out", "7 prime\n!not"), ("2.IN", "9\r\n"), ("2.out.txt", "not prime")];
    let sandbox = Sandbox::new();
    let cases = cases.iter().map(|(name, text)| (format!("cases/{name}"), text));
    for (path, text) in
        cases.chain(files.iter().map(|(name, text)| (format!("class/{name}"), text)))
    {
        fs::create_dir_all(sandbox.path(&path).parent().unwrap()).unwrap();
        sandbox.write(&path, text);
    }
    sandbox
}

#[track_caller]
fn marks(sandbox: &Sandbox, options: &str, code: i32) -> Vec<String> {
    let outcome = sandbox.run(&format!("mark class --cases cases {options}"));
    assert_eq!(outcome.code, Some(code), "{outcome:?}");
    lines(&outcome)
}

/// What it printed, with single blanks.
fn lines(outcome: &Outcome) -> Vec<String> {
    outcome.stdout.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

#[test]
fn students_are_found_as_people_and_course_sites_leave_them() {
    let split = PRIME.replace("n % d", "rest(n, d)");
    let sandbox = class(&[
        ("10 Ann Lee/lab/PRIME.C", PRIME),
        ("10 Ann Lee/lab/PRIME.BAK", "main() {"),
        ("10 Ann Lee/lab/draft.c", "not C at all"),
        ("10 Ann Lee/__MACOSX/._PRIME.C", "main("),
        ("9 Борис/main.c", &split),
        ("9 Борис/lib/rest.c", "int rest(int a, int b) { return a % b; }"),
        ("李雷.CPP", PRIME),
        ("Thumbs.db", ""),
        ("李雷.BAK", ""),
        ("李雷.EXE", ""),
    ]);
    let expected = ["9 Борис/main.c 2/2", "10 Ann Lee/lab/PRIME.C 2/2", "李雷.CPP 2/2"];
    assert_eq!(marks(&sandbox, "", 0), expected);
}

#[test]
fn each_failure_has_its_cause_and_harms_no_other() {
    let sandbox = class(&[
        ("a.c", &PRIME.replace("d == n", "d > n")),
        ("b.c", &PRIME.replace("int n,", "int m,")),
        ("c.c", &PRIME.replace("d = 2", "d = 0")),
        ("d.c", "main() { for (;;) puts(\"7 prime, and on, and on, and on\"); }"),
        ("e/notes.txt", ""),
        ("f.zip", ""),
        ("g.c", "main() { int n; printf(\"7 not prime\"); scanf(\"%d\", &n); }"),
        ("h.c", PRIME),
    ]);
    let expected = [
        "a.c 1/2 case 1: expected \"prime\", but it printed \"7 is not prime.\"",
        "b.c 0/2 does not build: b.c:7: ",
        "c.c 0/2 case 1: crash: c.c:8: division by zero",
        "d.c 0/2 case 1: timeout: d.c:1: the program was stopped: it printed 1 MiB",
        "e 0/2 2 to check no C or C++ source; look at notes.txt",
        "f.zip 0/2 2 to check it cannot be read: it is not a zip",
        "g.c 0/2 case 1: expected \"7\", but it printed no answer",
        "h.c 2/2",
    ];
    let found = marks(&sandbox, "", 1);
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_hang_runs_out_of_steps() {
    let sandbox = class(&[("a.c", "main() {\nfor (;;) wherex(); }")]);
    assert!(marks(&sandbox, "", 1)[0].contains("a.c:2: the program was stopped: it had not ended"));
}

#[test]
fn program_picks_one_by_name() {
    let sandbox = class(&[
        ("ann/Q1.C", PRIME),
        ("ann/Q10.C", "main() {}"),
        ("bo/q1/main.c", PRIME),
        ("bo/q2/main.c", "main() {}"),
        ("cy/Q2.C", PRIME),
    ]);
    assert_eq!(marks(&sandbox, "", 1).len(), 5);
    let expected = ["ann/Q1.C 2/2", "bo/q1/main.c 2/2", "cy 0/2 no program named q1"];
    assert_eq!(marks(&sandbox, "--program q1", 1), expected);
}

#[test]
fn each_case_has_a_fresh_copy_of_the_folder_and_nothing_else() {
    let source = r#"#include <stdio.h>
        main() {
            char word[9] = "";
            FILE *file = fopen("DATA.TXT", "r");
            fscanf(file, "%s", word);
            fclose(file);
            printf("%s %d", word, remove("../../cases/1.out"));
            fputs("spoilt", fopen("DATA.TXT", "w"));
        }"#;
    let sandbox = class(&[("ann/a.c", source), ("ann/data.txt", "fresh")]);
    for case in ["cases/1.out", "cases/2.out.txt"] {
        sandbox.write(case, "fresh -1");
    }
    assert_eq!(marks(&sandbox, "", 0), ["ann/a.c 2/2"]);
    assert_eq!(sandbox.text("class/ann/data.txt"), "fresh");
}

#[test]
fn exact_compares_all_that_was_printed() {
    let sandbox = class(&[("a.c", PRIME)]);
    sandbox.write("cases/1.out", "Prime or not? Enter a number: 7 is PRIME.  \r\n\r\n");
    sandbox.write("cases/2.out.txt", "Prime or not? Enter a number: 9 is not prime!");
    assert!(marks(&sandbox, "--exact", 1)[0].starts_with("a.c 1/2 case 2: line 1: expected"));
}

#[test]
fn names_and_output_stay_text_in_the_reports() {
    let sandbox =
        class(&[("=a&b/x.c", &PRIME.replace("PRIME", "<script>prime")), ("007/x.c", PRIME)]);
    marks(&sandbox, "--csv out.csv --html out.html --xlsx out.xlsx", 0);
    let rows = [
        "\u{FEFF}\"student\",\"program\",\"passed\",\"total\",\"first failure\",\"to check\",\"warning\",\"case 1\",\"case 2\"",
        "007,\"x.c\",2,2,\"\",0,\"\",1,1",
        "\"'=a&b\",\"x.c\",2,2,\"\",0,\"\",1,1",
    ];
    assert_eq!(sandbox.text("out.csv"), rows.join("\r\n") + "\r\n");
    let page = sandbox.text("out.html");
    assert!(
        page.contains("<kbd>7</kbd>\n<mark>7</mark> is &#60;script&#62;<mark>prime</mark>"),
        "{page}"
    );
    assert!(page.contains("=a&#38;b/x.c") && page.matches("<script").count() == 1);

    let mut workbook =
        zip::ZipArchive::new(fs::File::open(sandbox.path("out.xlsx")).unwrap()).unwrap();
    let mut texts = String::new();
    workbook.by_name("xl/sharedStrings.xml").unwrap().read_to_string(&mut texts).unwrap();
    assert!(texts.contains("<t>007</t>") && texts.contains("<t>=a&amp;b</t>"), "{texts}");
}

#[test]
fn bad_cases_and_outputs_are_refused() {
    let sandbox = class(&[("a.c", PRIME)]);
    let mark = "mark class --cases cases";
    sandbox.fails(&format!("{mark} --csv class/a.c"), 2, "the name of a C or C++ source");
    sandbox.fails(&format!("{mark} --xlsx marks.csv"), 2, "name it .xlsx");
    sandbox.fails(&format!("{mark} --csv cases/1.out"), 2, "it is an input as well");
    sandbox.fails("mark class --cases class", 2, "it has no case");
    sandbox.fails("mark cases --cases cases", 2, "it has no student");
    sandbox.write("cases/3.in", "");
    sandbox.fails(mark, 2, "3.in: it has no .out file");
    sandbox.write("bad.c", "main() { int zero = 0; return 1 / zero; }");
    sandbox.fails(&format!("{mark} --solution bad.c"), 2, "the solution fails in case 3: crash");
    sandbox.write("cases/3.out", "\r\n");
    sandbox.fails(mark, 2, "any program would pass");
}

#[test]
fn the_labelled_classes_get_no_wrong_verdict() {
    let sandbox = Sandbox::new();
    let mut to_check = Vec::new();
    for name in ["fibonacci", "grade", "largest", "prime", "pyramid", "sort", "upper"] {
        let folder = repository("tests/classes").join(name);
        let inputs = sandbox.path(name);
        fs::create_dir(&inputs).unwrap();
        for case in fs::read_dir(folder.join("cases")).unwrap().map(Result::unwrap) {
            if case.path().extension().unwrap() == "in" {
                fs::copy(case.path(), inputs.join(case.file_name())).unwrap();
            }
        }
        let by_files = vec![folder.join("cases")];
        for options in [by_files, vec![inputs, "--solution".into(), folder.join("SOLUTION.C")]] {
            let mut command = sandbox.command("mark --csv marks.csv");
            let outcome =
                Outcome::of(command.arg(folder.join("class")).arg("--cases").args(options));
            assert_eq!(outcome.code, Some(1), "{outcome:?}");
            let labels = fs::read_to_string(folder.join("labels.tsv")).unwrap();
            let mut table = csv::Reader::from_path(sandbox.path("marks.csv")).unwrap();
            assert_eq!(outcome.stdout.lines().count(), 12);
            for (row, label) in table.records().map(Result::unwrap).zip(labels.lines().skip(1)) {
                let cells = Vec::from_iter(row.iter().skip(7));
                if cells.contains(&"?") && !cells.contains(&"0") {
                    to_check.push(format!("{name}: {label}"));
                } else {
                    let verdict = if cells.contains(&"0") { "wrong" } else { "right" };
                    assert!(
                        label.starts_with(&format!("{}\t{verdict}", &row[0])),
                        "{name}: {label}: {row:?}"
                    );
                }
            }
        }
    }
    assert!(to_check.len() <= 10, "{to_check:#?}");
}

#[test]
fn the_last_releases_cases_keep_their_meaning() {
    let adder = |print: &str| format!("main() {{ float a, b; scanf(\"%f%f\", &a, &b); {print}; }}");
    let sandbox = class(&[
        ("a.c", &adder(r#"printf("The SUM is%f.", a + b)"#)),
        ("b.c", &adder(r#"printf("sum %f", a + b + 0.4)"#)),
        ("c.c", &adder(r#"printf("sum %f, error", a + b)"#)),
        ("d.c", &adder(r#"printf("%f is the sum", a + b)"#)),
    ]);
    let mut command = sandbox.command("mark class --cases");
    let outcome = Outcome::of(command.arg(repository("tests/samples/cases-v1")));
    let scores = outcome.stdout.lines().map(|line| line.split_whitespace().nth(1).unwrap());
    assert_eq!(Vec::from_iter(scores), ["4/4", "0/4", "3/4", "0/4"], "{outcome:?}");
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_course_sites_zip_gives_the_students_by_name() {
    let prime = PRIME.as_bytes();
    let own = zip_of(&[("lab/Q1.C", prime), ("__MACOSX/lab/._Q1.C", b"main(")]);
    let sandbox = class(&[]);
    let class = zip_of(&[
        ("Lab 1/Ann Lee_101_assignsubmission_file_/Q1.c", prime),
        ("Lab 1/Ann Lee_101_assignsubmission_onlinetext_/onlinetext.html", b"Sorry it is late"),
        ("Lab 1/Bo_102_assignsubmission_file_Q1.c", prime),
        ("Lab 1/Bo_103_assignsubmission_file/work.zip", &own),
        ("Lab 1/Chen.zip", &own),
        ("Lab 1/Dara.zip", &zip_of(&[("../Chen/Q1.C", prime)])),
        ("Lab 1/Q1(1).c", prime),
        ("Lab 1/Q1.c", prime),
        ("Lab 1/Q2.c.txt", prime),
        ("Lab 1/lab.docx", b""),
        ("Lab 1/prime", prime),
    ]);
    sandbox.write("class.zip", class);
    let outcome = sandbox.run("mark class.zip --cases cases --feedback pages");
    let expected = [
        "Ann Lee/Q1.c 2/2",
        "Bo (102)/Q1.c 2/2",
        "Bo (103)/work.zip/lab/Q1.C 2/2",
        "Chen/lab/Q1.C 2/2",
        "Dara.zip 0/2 2 to check it cannot be read: \"../Chen/Q1.C\" would unpack outside its folder",
        "lab.docx 0/2 2 to check no C or C++ source; look at lab.docx",
        "prime 0/2 2 to check no C or C++ source; look at prime",
        "Q1.c 2/2",
        "Q1.c/Q1(1).c 2/2",
        "Q2.c.txt 2/2",
    ];
    assert_eq!(lines(&outcome), expected);
    assert_eq!(sandbox.names("pages").len(), expected.len());
}

#[test]
fn a_zip_that_would_unpack_outside_or_too_large_is_refused() {
    let sandbox = class(&[]);
    let mark = "mark class.zip --cases cases";
    for name in ["../a.c", "/a.c", "C:\\a.c", "a\\..\\..\\a.c"] {
        sandbox.write("class.zip", zip_of(&[(name, PRIME.as_bytes())]));
        sandbox.fails(mark, 2, "would unpack outside its folder");
    }
    let mut large = zip_of(&[("a.c", PRIME.as_bytes())]);
    let directory = large.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    large[directory + 24..][..4].copy_from_slice(&(3_u32 << 30).to_le_bytes());
    sandbox.write("class.zip", large);
    sandbox.fails(mark, 2, "it unpacks to more than 2048 MiB");
}

#[test]
fn a_program_reaches_no_file_of_the_class_or_the_teacher() {
    let sandbox = class(&[
        ("a.c", PRIME),
        ("b.c", "#include \"a.c\"\n"),
        ("c.c", "main() { int n =\n#include \"../cases/1.in\"\n; }"),
        ("d/d.c", "#include \"../a.c\"\n"),
    ]);
    for line in &marks(&sandbox, "", 1)[1..] {
        assert!(line.contains("0/2 does not build"), "{line}");
    }
}

#[test]
fn neither_a_large_file_nor_the_temporary_folder_matters() {
    let sandbox = class(&[("ann/a.c", PRIME)]);
    fs::File::create(sandbox.path("class/ann/demo.mp4")).unwrap().set_len(65 << 20).unwrap();
    let mut command = sandbox.command("mark class --cases cases --html marks.html");
    assert_eq!(lines(&Outcome::of(command.env("TMPDIR", "missing"))), ["ann/a.c 2/2"]);
}

#[test]
fn a_long_input_is_typed_to_its_end() {
    let source =
        r#"main() { long n = 0; int x; while (scanf("%d", &x) == 1) n++; printf("%ld", n); }"#;
    let sandbox = class(&[("a.c", source)]);
    sandbox.write("cases/1.in", "1234\n".repeat(80_000));
    sandbox.write("cases/1.out", "80000");
    sandbox.write("cases/2.out.txt", "1");
    assert_eq!(marks(&sandbox, "", 0), ["a.c 2/2"]);
}

#[test]
fn a_right_answer_with_a_bad_write_passes_and_is_flagged() {
    let sandbox = class(&[
        ("a.c", &PRIME.replace("clrscr();", "*(char *)0 = 1;").replace(".\"", "\"")),
        ("b.c", &PRIME.replace("clrscr();", "{ static int a[2], b[2]; a[d] = 1; }")),
    ]);
    let found = marks(&sandbox, "--csv out.csv --html out.html", 0);
    let warnings =
        ["a.c:5: a write through a null pointer", "b.c:5: index 2 is outside the array `a`"];
    for (line, warning) in found.iter().zip(warnings) {
        assert!(line.contains(&format!("2/2 warning: {warning}")), "{line}");
        assert!(
            sandbox.text("out.csv").contains(warning) && sandbox.text("out.html").contains(warning)
        );
    }
}

#[test]
fn cases_with_one_answer_get_a_warning() {
    let sandbox = class(&[("a.c", PRIME)]);
    sandbox.write("PRIME.C", PRIME);
    fs::create_dir(sandbox.path("inputs")).unwrap();
    sandbox.write("inputs/1.in", "7");
    sandbox.write("inputs/2.in", "11");
    let mark = "mark class --cases inputs --solution PRIME.C";
    assert!(sandbox.ok(mark).stderr.contains("from one that ignores its input"));
    sandbox.write("inputs/3.in", "9");
    assert!(!sandbox.ok(mark).stderr.contains("ignores its input"));
}

const CIRCLE: &str = r#"#include <graphics.h>
void main() {
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    circle(100, 100, 50);
    getch();
    closegraph();
}"#;

#[test]
fn a_solution_that_reads_input_needs_cases() {
    let doubler = r#"int main() { int n = 0; scanf("%d", &n); printf("%d", 2 * n); }"#;
    let pauser = r#"int main() { int n; puts("42"); scanf("%d", &n); }"#;
    let sandbox = class(&[("a.c", pauser)]);
    sandbox.write("doubler.c", doubler);
    sandbox.write("pauser.c", pauser);
    sandbox.fails("mark class --solution doubler.c", 2, "give it some with --cases");
    sandbox.ok("mark class --solution pauser.c");
}

#[test]
fn a_drawing_is_shown_beside_the_solutions() {
    let sandbox = class(&[("a.c", CIRCLE), ("b.c", &CIRCLE.replace("50", "60"))]);
    sandbox.write("CIRCLE.C", CIRCLE);
    let outcome = sandbox.run("mark class --solution CIRCLE.C --html out.html");
    assert_eq!(
        lines(&outcome),
        ["a.c 1/1", "b.c 0/1 1 to check case 1: its drawing is not the solution's"]
    );
    let page = sandbox.text("out.html");
    let question = &page[page.find("<fieldset").unwrap()..page.find("</fieldset").unwrap()];
    assert_eq!(question.matches("<img").count(), 2);
}

#[test]
fn an_endless_loop_that_draws_runs_out_of_steps() {
    let flood = "for (mode = 0;; mode++) { setfillstyle(1, mode % 2 + 1); floodfill(1, 1, 15); }";
    let endless = CIRCLE.replace("getch();", flood);
    let sandbox =
        class(&[("a.c", &endless), ("b.c", &endless.replace("floodfill", "delay(20); floodfill"))]);
    sandbox.write("CIRCLE.C", CIRCLE);
    let found = lines(&sandbox.run("mark class --solution CIRCLE.C"));
    assert!(found[0].ends_with("it had not ended after 200000000 steps"), "{found:?}");
    assert!(found[1].contains("1 to check case 1: its animation had not ended"), "{found:?}");
}

#[test]
fn a_long_transcript_says_what_it_leaves_out_and_keeps_the_mistake() {
    let source =
        r#"main() { int i; for (i = 1; i <= 9000; i++) printf("%d\n", i == 5000 ? -7 : i); }"#;
    let sandbox = class(&[("a.c", source)]);
    for name in ["cases/1.out", "cases/2.out.txt"] {
        sandbox.write(name, String::from_iter((1..=9000).map(|number| format!("{number}\n"))));
    }
    marks(&sandbox, "--html out.html", 1);
    let page = sandbox.text("out.html");
    assert!(page.contains("(a part is left out)\n</small><del>-7</del>") && page.len() < 100_000);
}

#[test]
fn feedback_has_only_the_students_own_work() {
    let sandbox = class(&[
        ("Ann/a.c", &format!("/* by Ann */{PRIME}")),
        ("Bo/b.c", PRIME),
        ("con/c.c", PRIME),
    ]);
    marks(&sandbox, "--feedback class/pages", 0);
    assert_eq!(marks(&sandbox, "--feedback class/pages", 0).len(), 3);
    assert_eq!(sandbox.names("class/pages"), ["Ann.html", "Bo.html", "con_.html"]);
    assert!(sandbox.text("class/pages/Ann.html").contains("by Ann"));
    assert!(!sandbox.text("class/pages/Bo.html").contains("Ann"));
    for program in ["a", "b.c"] {
        sandbox.run(&format!("mark class --cases cases --program {program} --feedback both"));
    }
    assert!(sandbox.text("both/Ann - a.html").contains("by Ann"));
    assert!(!sandbox.text("both/Ann - b_c.html").contains("by Ann"));
    sandbox.write("Bo.html", "the teacher's own");
    sandbox.fails("mark class --cases cases --feedback .", 2, "it is no page of feedback");
}

/// A class with all that the page can show.
fn mixed_class() -> Sandbox {
    let composite = PRIME.replace("not prime", "composite");
    let border = "clrscr(); for (n = 1; n < 40; n++) { gotoxy(n, 1); putch('='); gotoxy(n, 5); putch('='); } gotoxy(2, 2);";
    let overrun = "{ int many[2], i; for (i = 0; i < 2; i++) many[i] = i; /* a long line */ i = many[n]; n = 9 / (n - 9) * 0 + n; } while";
    let sandbox = class(&[
        ("=Ann \"A\"/a.c", &composite),
        ("Bo/b.c", &composite.replace("Enter", "Type")),
        ("Chen/c.c", &PRIME.replace("clrscr();", border)),
        ("Dara/d.c", &PRIME.replace("while", overrun)),
        ("Eve/e.c", &PRIME.replace("not prime", "no good")),
    ]);
    for case in 3..=12 {
        let (input, answer) = if case % 2 == 0 { (case, "not prime") } else { (13, "prime") };
        sandbox.write(&format!("cases/{case}.in"), input.to_string());
        sandbox.write(&format!("cases/{case}.out"), format!("{input} {answer}"));
    }
    sandbox.write("cases/2.out.txt", "9 not prime");
    sandbox
}

#[test]
fn the_page_asks_once_for_each_wording_and_shows_each_message_once() {
    let sandbox = mixed_class();
    marks(&sandbox, "--html out.html", 1);
    let page = sandbox.text("out.html");
    assert_eq!(page.matches("<fieldset").count(), 2);
    assert!(page.split_once("id=\"check\"").unwrap().1.contains("# stands for a value"));
    assert_eq!(page.matches("<b>warning:</b> index").count(), 1);
    assert_eq!(page.matches("<b>error:</b> division by zero").count(), 1);
    assert!(page.contains(&"=".repeat(39)));
}

/// With `PAGE_PICTURES` set to a folder, it leaves its screenshots there.
#[test]
#[ignore = "needs Chromium and Node.js"]
fn the_page_works_in_chromium() {
    let sandbox = mixed_class();
    marks(&sandbox, "--html marks.html --csv expected.csv", 1);
    let outcome = Outcome::of(sandbox.program("node").arg(repository("tests/page/marks.mjs")));
    assert_eq!(outcome.code, Some(0), "{}{}", outcome.stdout, outcome.stderr);
}
