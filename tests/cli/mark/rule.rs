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
    /// Returns each program's first cause, by the `.out` files and by the solution.
    #[track_caller]
    fn check(&self) -> [Vec<String>; 2] {
        let mut causes = [Vec::new(), Vec::new()];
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
            let saved = fs::read(sandbox.path("marks.csv")).unwrap();
            let mut table = csv::Reader::from_reader(&*saved);
            let rows = Vec::from_iter(table.records().map(Result::unwrap));
            fs::remove_file(sandbox.path("marks.csv")).unwrap();
            assert_eq!(rows.len(), self.programs.len());
            for (row, (cells, statements)) in rows.iter().zip(self.programs) {
                let expected = cells.split(' ').nth(mode).unwrap_or(cells);
                let found = String::from_iter(row.iter().skip(7));
                assert_eq!(found, expected, "{options}: {statements}: {}", &row[4]);
                causes[mode].push(row[4].to_owned());
            }
        }
        causes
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
            ("??? 000", r#"printf("Perimeter Area\n%d %d", a, p);"#),
            ("000 ???", r#"printf("Area = %d", a);"#),
            ("000", r#"printf("Area = %d\nPerimeter = %d", a, l + b);"#),
            ("???", r#"if (l == 5) puts("15 16"); else if (l == 10) puts("40 28"); else puts("18 22");"#),
        ],
    }
    .check();
}

const RANGE_CASES: &[(&str, &str)] = &[("5 3", "8 2"), ("10 4", "14 6"), ("2 9", "11 -7")];
const RANGE_START: &str = r#"int a, b, hi, lo; scanf("%d%d", &a, &b); hi = a + b; lo = a - b;"#;

#[test]
fn swapped_labels_never_pass() {
    Assignment {
        cases: RANGE_CASES,
        start: RANGE_START,
        programs: &[
            ("111", r#"printf("Maximum = %d\nMinimum = %d", hi, lo);"#),
            ("111", r#"printf("The largest and smallest are %d and %d", hi, lo);"#),
            ("111", r#"printf("So %d is the highest and %d is the lowest", hi, lo);"#),
            ("111", r#"printf("%d, %d are the max and min", hi, lo);"#),
            ("??? 111", r#"printf("Lowest = %d, Highest = %d", lo, hi);"#),
            ("??? 111", r#"printf("Product = %d\nMin = %d\nMax = %d", a * b, lo, hi);"#),
            ("??? 000", r#"printf("The minimum and maximum are %d and %d", hi, lo);"#),
            ("??? 000", r#"printf("Lowest = %d, Highest = %d", hi, lo);"#),
            ("??? 000", r#"printf("Maximum = %d\nMinimum = %d", lo, hi);"#),
            ("???", r#"printf("Min and max: %d marks and %d marks", hi, lo);"#),
        ],
    }
    .check();
}

#[test]
fn a_label_is_doubted_by_its_value_or_its_opposite() {
    let programs =
        &[("111", r#"printf("%d %d", hi, lo);"#), ("???", r#"printf("Min/Max: %d/%d", hi, lo);"#)];
    Assignment { cases: RANGE_CASES, start: RANGE_START, programs }.check();
    Assignment {
        cases: &[("5 3", "8"), ("10 4", "14"), ("2 9", "11")],
        start: RANGE_START,
        programs: &[
            ("111", r#"printf("Largest: %d", hi);"#),
            ("111", r#"printf("Max: %d", hi);"#),
            ("???", r#"printf("Smallest: %d", hi);"#),
        ],
    }
    .check();
}

#[test]
fn equal_values_may_have_either_label() {
    Assignment {
        cases: &[("5 3", "8 2"), ("10 4", "14 6"), ("6 0", "6 6")],
        start: RANGE_START,
        programs: &[
            ("111", r#"printf("Maximum = %d, minimum = %d", hi, lo);"#),
            ("??1 111", r#"printf("Lowest = %d, highest = %d", lo, hi);"#),
        ],
    }
    .check();
}

#[test]
fn either_root_may_be_the_first() {
    let programs = &[
        ("??? 111", r#"printf("First root %d, second root %d", hi, lo);"#),
        ("???", r#"printf("First root %d, second root %d", lo, hi);"#),
    ];
    Assignment { cases: RANGE_CASES, start: RANGE_START, programs }.check();
}

#[test]
fn a_cause_quotes_the_line_at_fault() {
    let [by_files, by_solution] = Assignment {
        cases: &[("5 3", "8 2 15"), ("10 4", "14 6 40"), ("2 9", "11 -7 18")],
        start: RANGE_START,
        programs: &[
            ("111", r#"printf("Sum %d\nGap %d\nArea %d", hi, lo, a * b);"#),
            ("000", r#"printf("Sum %d\nGap %d\nArea %d", hi + 90, lo, a * b);"#),
            ("000", r#"printf("Area %d\nGap %d\nSum %d", a * b, lo + 90, hi);"#),
            ("??? 111", r#"printf("Square %d\nArea %d\nGap %d\nSum %d", a * a, a * b, lo, hi);"#),
            ("000 ???", r#"printf("Sum %d\nArea %d", hi, a * b);"#),
        ],
    }
    .check();
    for causes in [&by_files, &by_solution] {
        assert_eq!(causes[1], r#"case 0: expected "8", but it printed "Sum 98""#);
        assert_eq!(causes[2], r#"case 0: expected "2", but it printed "Gap 92""#);
    }
    assert!(by_files[3].ends_with(r#"and also printed "Square 25""#));
    assert!(by_files[4].ends_with(r#"expected "2" too, but it printed no such value"#));
    assert!(by_solution[4].ends_with(r#""gap", and fails if the task asks for that"#));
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
