//! `mark`: finding programs, judging them, and the reports.

use std::fs;

use crate::support::Sandbox;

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

/// The lines that it prints, with single blanks.
#[track_caller]
fn marks(sandbox: &Sandbox, options: &str, code: i32) -> Vec<String> {
    let outcome = sandbox.run(&format!("mark class --cases cases {options}"));
    assert_eq!(outcome.code, Some(code), "{outcome:?}");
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
        ("notes.txt", ""),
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
        "a.c 1/2 case 1: \"not\" must not appear",
        "b.c 0/2 does not build: b.c:7: ",
        "c.c 0/2 case 1: crash: c.c:8: division by zero",
        "d.c 0/2 case 1: timeout: d.c:1: the program was stopped: it printed 1 MiB",
        "e 0/2 no C or C++ source",
        "f.zip 0/2 it is an archive",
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
    ["cases/1.out", "cases/2.out.txt"].iter().for_each(|case| sandbox.write(case, "fresh -1"));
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
    let sandbox = class(&[("=a&b/x.c", &PRIME.replace("PRIME", "<script>prime"))]);
    marks(&sandbox, "--csv out.csv --html out.html", 0);
    let table = "\u{FEFF}\"student\",\"program\",\"passed\",\"total\",\"first failure\",\
                 \"case 1\",\"case 2\"\r\n\"'=a&b\",\"x.c\",2,2,\"\",1,1\r\n";
    assert_eq!(sandbox.text("out.csv"), table);
    let page = sandbox.text("out.html");
    assert!(page.contains("<kbd>7\n</kbd><mark>7</mark> is &lt;script&gt;<mark>prime</mark>"));
    assert!(page.contains("=a&amp;b/x.c") && !page.contains("<script"));
}

#[test]
fn bad_cases_and_outputs_are_refused() {
    let sandbox = class(&[("a.c", PRIME)]);
    let mark = "mark class --cases cases";
    sandbox.fails(&format!("{mark} --csv class/a.c"), 2, "it is an input as well");
    sandbox.fails("mark class --cases class", 2, "it has no case");
    sandbox.fails("mark cases --cases cases", 2, "it has no student");
    sandbox.write("cases/3.in", "");
    sandbox.fails(mark, 2, "3.in: it has no .out file");
    sandbox.write("cases/3.out", "* * *");
    sandbox.fails(mark, 2, "any program would pass");
}
