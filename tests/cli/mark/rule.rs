//! The rule, on the ways in which programs put an answer or get it wrong.

use std::fs;

use crate::support::Sandbox;

/// Each program is `start` and then its own statements, and the first is the solution.
struct Assignment<'a> {
    cases: &'a [(&'a str, &'a str)],
    start: &'a str,
    /// With its cells in the CSV. After a blank come those by the solution, if they are others.
    programs: &'a [(&'a str, &'a str)],
}

impl Assignment<'_> {
    #[track_caller]
    fn check(&self) {
        let sandbox = Sandbox::new();
        for folder in ["class", "cases", "inputs"] {
            fs::create_dir(sandbox.path(folder)).unwrap();
        }
        for (number, (input, output)) in self.cases.iter().enumerate() {
            sandbox.write(&format!("inputs/{number}.in"), input);
            sandbox.write(&format!("cases/{number}.in"), input);
            sandbox.write(&format!("cases/{number}.out"), output);
        }
        for (number, (_, statements)) in self.programs.iter().enumerate() {
            let headers = "#include <stdio.h>\n#include <conio.h>\n#include <string.h>";
            let source =
                format!("{headers}\nvoid main() {{ clrscr(); {} {statements} }}", self.start);
            sandbox.write(&format!("class/{number}.c"), &source);
            if number == 0 {
                sandbox.write("SOLUTION.C", source);
            }
        }
        for (mode, options) in ["cases", "inputs --solution SOLUTION.C"].into_iter().enumerate() {
            sandbox.run(&format!("mark class --csv marks.csv --cases {options}"));
            let mut table = csv::Reader::from_path(sandbox.path("marks.csv")).unwrap();
            let rows = Vec::from_iter(table.records().map(Result::unwrap));
            assert_eq!(rows.len(), self.programs.len());
            for (row, (cells, statements)) in rows.iter().zip(self.programs) {
                let expected = cells.split(' ').nth(mode).unwrap_or(cells);
                let found = String::from_iter(row.iter().skip(7));
                assert_eq!(found, expected, "{options}: {statements}: {}", &row[4]);
            }
        }
    }
}

#[test]
fn a_list_has_its_items_and_no_others() {
    Assignment {
        cases: &[("12", "1 2 3 4 6 12"), ("7", "1 7"), ("16", "1 2 4 8 16")],
        start: r#"int n, i, k = 0; printf("Number (1-99): "); scanf("%d", &n);
            #define EACH for (i = 1; i <= n; i++) if (n % i == 0)
        "#,
        programs: &[
            ("111", r#"printf("Factors: "); EACH printf("%d ", i);"#),
            ("111", r#"EACH printf("%d. %d divides %d\n", ++k, i, n);"#),
            ("111", r#"printf("1"); EACH if (i > 1) printf(", %d", i);"#),
            ("???", r#"EACH printf("%d ", i), k++; printf("\n%d factors", k);"#),
            ("000", r#"for (i = 1; i <= n; i++) printf("%d ", i);"#),
            ("000", r#"printf("0 "); EACH printf("%d ", i);"#),
            ("000", r#"printf("Factors of %d: ", n); EACH if (i < n) printf("%d ", i);"#),
            ("000", r#"EACH printf("%d ", i); printf("%d", 2 * n); getche();"#),
        ],
    }
    .check();
}

#[test]
fn labels_tell_values_apart() {
    Assignment {
        cases: &[("5 3", "15 16"), ("10 4", "40 28"), ("2 9", "18 22")],
        start: r#"int l, b, a, p; scanf("%d%d", &l, &b); a = l * b; p = 2 * (l + b);"#,
        programs: &[
            ("111", r#"printf("Area = %d\nPerimeter = %d", a, p);"#),
            ("111", r#"printf("%d x %d:-%d cm2,\n%.2f cm", l, b, a, 1.0 * p);"#),
            ("??? 111", r#"printf("Perimeter is %d and area is %d", p, a);"#),
            ("??? 111", r#"printf("Half: %d\nArea: %d\nPerimeter: %d", l + b, a, p);"#),
            ("111 ???", r#"printf("Perimeter Area\n%d %d", a, p);"#),
            ("000 ???", r#"printf("Area = %d", a);"#),
            ("000", r#"printf("Area = %d\nPerimeter = %d", a, l + b);"#),
            ("???", r#"if (l == 5) puts("15 16"); else if (l == 10) puts("40 28"); else puts("18 22");"#),
        ],
    }
    .check();
}

#[test]
fn an_echo_is_no_answer() {
    Assignment {
        cases: &[("3 8", "8"), ("10 -4", "10"), ("25 17", "25")],
        start: r#"int a, b; scanf("%d%d", &a, &b);"#,
        programs: &[
            ("111", r#"printf("%d is larger", a > b ? a : b);"#),
            ("111", r#"if (a > b) printf("Of %d, %d: %d", a, b, a); else printf("Of %d, %d: %d", a, b, b);"#),
            ("100", r#"printf("Of %d and %d, %d is larger", a, b, b);"#),
            ("?00", r#"if (a > b) printf("%d is larger\n", a); printf("%d is larger", b);"#),
            ("???", r#"if (a < b) printf("%d > %d", a, b); else printf("%d > %d", b, a);"#),
            ("???", r#"puts(a > b ? "The first" : "The second");"#),
        ],
    }
    .check();
}

#[test]
fn words_are_told_from_wording() {
    Assignment {
        cases: &[("18", "eligible"), ("17", "? not eligible | too young"), ("40", "eligible")],
        start: r#"int age; scanf("%d", &age);"#,
        programs: &[
            ("111", r#"puts(age < 18 ? "No, you are not eligible" : "Yes, you are eligible");"#),
            (
                "111",
                r#"printf("Eligible or not? "); puts(age < 18 ? "Isn't eligible" : "ELIGIBLE");"#,
            ),
            ("111 1?1", r#"puts(age < 18 ? "Too young" : "Eligible");"#),
            ("???", r#"puts(age < 18 ? "You cannot vote" : "You can vote");"#),
            ("???", r#"printf("%d", age >= 18);"#),
            ("011", r#"puts(age <= 18 ? "Not eligible" : "Eligible");"#),
            ("010", r#"if (age >= 18) puts("Eligible"); puts("Not eligible");"#),
        ],
    }
    .check();
}

#[test]
fn a_table_keeps_its_rows() {
    Assignment {
        cases: &[("2 3\n1 2 3 4 5 6", "1 4\n2 5\n3 6"), ("2 2\n7 -1 0 9", "7 0\n-1 9")],
        start: r#"int a[3][3], r, c, i, j; scanf("%d%d", &r, &c);
            #define ROWS for (i = 0; i < r; i++) for (j = 0; j < c; j++)
            #define COLUMNS for (j = 0; j < c; j++) for (i = 0; i < r; i++)
            #define SHOW(end) printf("%3d%s", a[i][j], end ? "\n" : "");
            ROWS scanf("%d", &a[i][j]);"#,
        programs: &[
            ("11", "COLUMNS SHOW(i == r - 1)"),
            ("11", r#"ROWS SHOW(j == c - 1) puts("Transpose"); COLUMNS SHOW(i == r - 1)"#),
            ("??", r#"COLUMNS SHOW(i == r - 1) puts("Transpose"); ROWS SHOW(j == c - 1)"#),
            ("??", "COLUMNS SHOW(0)"),
            ("??", "ROWS { gotoxy(1 + 4 * i, 9 + j); SHOW(0) }"),
            ("00", "ROWS SHOW(j == c - 1)"),
        ],
    }
    .check();
}

#[test]
fn text_is_matched_with_its_blanks() {
    Assignment {
        cases: &[("hello, world", "dlrow ,olleh"), ("Turbo C", "C obruT")],
        start: "char s[80]; int i; gets(s);",
        programs: &[
            ("11", r#"printf("Reversed: %s", strrev(s));"#),
            (
                "11",
                r#"printf("'%s' is '", s); for (i = strlen(s); i--;) putchar(s[i]); puts("'");"#,
            ),
            ("??", "puts(strupr(strrev(s)));"),
            ("?1", "for (i = strlen(s); i--;) if (s[i] != ',') putchar(s[i]);"),
            ("00", "puts(strrev(s + 1));"),
            ("00", "puts(s);"),
        ],
    }
    .check();
}

#[test]
fn words_keep_their_places_in_a_list() {
    Assignment {
        cases: &[("4", "1 2 Fizz 4"), ("7", "1 2 Fizz 4 5 Fizz 7")],
        start: r#"int n, i; scanf("%d", &n);"#,
        programs: &[
            ("11", r#"for (i = 1; i <= n; i++) if (i % 3) printf("%d\n", i); else puts("Fizz");"#),
            ("??", r#"for (i = 1; i <= n; i++) if (i % 3) printf("%d\n", i);"#),
            (
                "00",
                r#"for (i = 1; i <= n; i++) { printf("%d\n", i); if (i % 3 == 0) puts("Fizz"); }"#,
            ),
        ],
    }
    .check();
}

#[test]
fn other_input_and_what_turbosnake_lacks_are_no_certain_mistakes() {
    Assignment {
        cases: &[("3", "9"), ("4", "16")],
        start: "int n = 0, m = 0, k = 0;",
        programs: &[
            ("11", r#"scanf("%d", &n); printf("%d", n * n);"#),
            ("??", r#"scanf("%d", &m); printf("Number: "); scanf("%d", &n); printf("%d", n * n);"#),
            ("11", r#"do { scanf("%d", &n); printf("%d\nAgain? ", n * n); } while (scanf("%d", &m), m != 2);"#),
            ("11", r#"scanf("%d", &n); while (!m) { printf("%d\nAgain? ", n * n + k); if (!k++) scanf("%d", &m); }"#),
            ("??", "}\n#include <gtk/gtk.h>\nvoid more() {"),
        ],
    }
    .check();
}
