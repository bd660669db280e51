//! Beginners' mistakes that build and give a wrong result, and sources that were pasted.

use crate::support::Sandbox;

const START: &str = "#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include <graphics.h>
struct student { char name[9]; int mark; } s; FILE *f; int a, b, i, n, v[9], w[9]; float x;
char c, name[9], line[9];";
/// The line of a fragment's start.
const FIRST_LINE: usize = 9;

/// What is said of a program that has `fragment` in a function that is never called.
fn said_of(file: &str, fragment: &str) -> String {
    let streams = if file.ends_with(".cpp") { "#include <fstream.h>" } else { "" };
    let fragment = fragment.replace('¶', "\n");
    let sandbox = Sandbox::new();
    sandbox.write(
        file,
        format!("{START}\n{streams}\nvoid test(char *text) {{ {fragment}\n}}\nmain() {{ }}"),
    );
    let said = sandbox.ok(&format!("run {file} --headless")).stderr;
    said[..said.rfind("ended at").unwrap()].to_owned()
}

/// Each fragment must get one warning, on its first line, with these words. `¶` starts a line.
#[track_caller]
fn warned(file: &str, words: &str, fragments: &[&str]) {
    for fragment in fragments {
        let said = said_of(file, fragment);
        let is_placed = said.starts_with(&format!("{file}:{FIRST_LINE}: warning: "));
        let is_alone = said.matches("warning: ").count() == 1;
        assert!(is_placed && is_alone && said.contains(words), "{fragment}\n{said}");
    }
}

#[track_caller]
fn unwarned(file: &str, fragments: &[&str]) {
    for fragment in fragments {
        assert_eq!(said_of(file, fragment), "", "{fragment}");
    }
}

#[test]
fn a_path_with_single_backslashes() {
    warned("a.c", r#""C:\\TC\\BIN\\a.dat""#, &[r#"fopen("C:\TC\\BIN\a.dat", "w");"#]);
    let paths = [
        r#"fopen("c:\tc\bin\a", "w");"#,
        r#"remove("data\new");"#,
        r#"char *path = "D:\notes\a.txt";"#,
        r#"strcpy(text, "saves\slot.dat");"#,
        r#"system("type C:\DOS\README");"#,
    ];
    warned("a.c", "double each", &paths);
    warned("a.cpp", "double each", &[r#"ifstream in("data\names");"#]);
    let others = [
        r#"fopen("C:\\TC\\a.dat", "w"); fopen("caf\202.txt", "r");"#,
        r#"printf("A:\n"); printf("x:\t%d\n", a); printf("saved\nin.txt");"#,
        r#"initgraph(&a, &b, "C:\TC\BGI");"#,
    ];
    unwarned("a.c", &others);
}

#[test]
fn arrays_that_are_compared() {
    warned("a.c", "strcmp", &["a = s.name == name;", "a = name > line;", "a = s.name != text;"]);
    warned("a.c", "one by one", &["a = v == w;"]);
    unwarned("a.c", &["char *p = name; a = p == name || p < name + 9 || &v[0] == w || name == 0;"]);
}

#[test]
fn a_fraction_that_is_lost() {
    let lost = [
        "x = a / b;",
        "float mean = (a + b) / 2;",
        "x = a / 500 * 100;",
        "x = (float)(a / b);",
        "x = 22 / 7;",
        "x = 5 / 9 * (x - 32);",
        "x = 1 / 2 * a * b;",
        "x += 1 / i;",
        "x = x + a / i;",
        "x = pow(x, 1 / 2);",
    ];
    warned("a.c", "the fraction is thrown away", &lost);
    let meant = [
        "x = (float)a / b; x = a / 2.0; x = (int)(a / b); a = a / b; x = 640 / 2;",
        "x = getmaxx() / 2; x = 479 / 2 - x; x = a / 2 - x;",
        "x = floor(a / b) + pow(10, n / 2);",
    ];
    unwarned("a.c", &meant);
}

#[test]
fn a_read_that_gets_a_leftover_enter() {
    let skipped = [
        r#"scanf("%d", &n); gets(name);"#,
        r#"char own[9]; scanf("%d", &n); gets(own); gets(line); puts(own);"#,
        r#"scanf("%s", name); printf("?"); fflush(stdout); fgets(line, 9, stdin);"#,
        r#"for (i = 0; i < 3; i++) { gets(s.name); scanf("%d", &s.mark); }"#,
        r#"scanf("%d", &n); switch (n) { case 1: break; case 2: gets(name); }"#,
        r#"if (scanf("%d", &n) != 1) return; scanf("%[^\n]", name);"#,
    ];
    warned("a.c", "`getchar();`", &skipped);
    warned("a.c", "\" %c\"", &[r#"scanf("%d", &n); scanf("%c", &c); if (c == 'y') n++;"#]);
    warned("a.cpp", "cin.ignore", &["cin >> a >> b; cout << a; cin.getline(name, 9);"]);
    let cleared = [
        r#"scanf("%d", &n); getchar(); gets(name);"#,
        r#"scanf("%d", &n); fflush(stdin); gets(name);"#,
        r#"scanf("%d ", &n); gets(name); scanf("%d%*c", &n); gets(name);"#,
        r#"scanf("%d", &n); gets(name); gets(name);"#,
        r#"char rest[9]; scanf("%d", &n); gets(rest); puts("?"); gets(name);"#,
        r#"scanf("%d", &n); scanf("%c", &c); gets(name);"#,
        r#"scanf("%d", &n); while (getchar() != '\n'); gets(name);"#,
        r#"scanf("%d", &n); scanf(" %c", &c); n = c; fgets(line, 9, f);"#,
        r#"if (a) scanf("%d", &n); else gets(name);"#,
    ];
    unwarned("a.c", &cleared);
    let cleared = [
        "cin >> n; cin.ignore(); cin.getline(name, 9);",
        "cin >> n >> ws; cin.getline(name, 9);",
        "cin >> n; gets(name);",
    ];
    unwarned("a.cpp", &cleared);
}

#[test]
fn a_read_that_is_not_checked_before_feof() {
    let unchecked = [
        r#"while (!feof(f)) { fscanf(f, "%d", &n); a += n; }"#,
        "while (feof(f) == 0) { fread(&s, sizeof s, 1, f); puts(s.name); }",
        "for (; !feof(f);) { fgets(line, 9, f); n++; }",
        "while (!feof(f)) { c = fgetc(f); putchar(c); }",
        "while (!feof(f)) putchar(getc(f));",
    ];
    warned("a.c", "once too often", &unchecked);
    let unchecked = [
        "ifstream in; while (!in.eof()) { in >> n; cout << n; }",
        "fstream in; while (in) { in.read((char *)&s, sizeof s); n++; }",
    ];
    warned("a.cpp", "once too often", &unchecked);
    let checked = [
        "fgets(line, 9, f); while (!feof(f)) { puts(line); fgets(line, 9, f); n++; }",
        "while (!feof(f)) { fgets(line, 9, f); if (feof(f)) break; puts(line); }",
        "while (!feof(f)) { if (fgets(line, 9, f)) puts(line); }",
        "while (!feof(f)) { a = fgetc(f); if (a == EOF) break; putchar(a); }",
        "while (!feof(f)) { a = fgetc(f); if (a == ' ') n++; }",
        "while (!feof(f)) { n = fread(line, 1, 9, f); fwrite(line, 1, n, stdout); }",
        r#"while (!feof(f)) { fscanf(f, "%d\n", &n); a += n; }"#,
    ];
    unwarned("a.c", &checked);
    unwarned("a.cpp", &["ifstream in; while (in) { in >> n; if (in) cout << n; a++; }"]);
}

#[test]
fn a_case_that_prints_and_falls_through() {
    let falling = [
        r#"switch (n) { case 1: puts("a");¶case 2: puts("b");¶case 3: puts("c"); }"#,
        r#"switch (n) { case 1: break; case 2: { printf("a"); n++; }¶case 3: default: puts("b"); }"#,
    ];
    warned("a.c", "`break;`", &falling);
    warned("a.cpp", "`break;`", &["switch (n) { case 1: cout << 1;¶case 2: cout << 2; }"]);
    let meant = [
        r#"switch (n) { case 1: case 2: puts("a"); break; case 3: puts("b"); }"#,
        r#"switch (n) { case 1: puts("a"); exit(0); case 2: puts("b"); return; default: puts("c"); }"#,
        r#"switch (n) { case 1: puts("a"); /* Falls through. */ case 2: puts("b"); }"#,
        r#"switch (n) { case 1: a += 31; case 2: puts("b"); case 3: a++; }"#,
    ];
    unwarned("a.c", &meant);
}

#[test]
fn a_loop_that_a_semicolon_ends() {
    let empty = [
        "for (i = 0; i < n; i++); a += v[i];",
        r#"for (i = 1; i <= 5; i = i + 1); puts("*");"#,
        "¶for (i = 0; i < n; i++);¶    a += i;",
        "for (i = 1; i <= 1000; i++); x += i;",
        "for (i = 0; i < strlen(name); i++); putchar(name[i]);",
        "int k = 0; while (k < 9); k++;",
    ];
    for fragment in empty {
        let said = said_of("a.c", fragment);
        assert!(said.contains("this `;` ends the"), "{fragment}\n{said}");
    }
    let meant = [
        "for (i = 0; name[i] != 0; i++); n = i;",
        "for (i = 0; i < 30000; i++); n++;",
        "for (i = 0; i < 9; a += i, i++); n = a;",
        "for (i = 0; i < 9; a += i++); n = a;",
        "¶for (i = 0; i < 9; i++);¶n++;",
    ];
    unwarned("a.c", &meant);
}

#[test]
fn a_bare_return_where_int_is_written() {
    warned("a.c", "needs a value", &["} int half(int k) { if (k) return; return k / 2;"]);
    unwarned("a.c", &["} old(k) { if (k) return; n++;"]);
}

const PROGRAM: &str = "#include <stdio.h>
int main()
{
    printf(\"%d\", 5 - 1);
    return 0;
}
";

/// The build must fail with one error, on this line and with these words.
#[track_caller]
fn refused(file: &str, text: &str, line: usize, words: &str) {
    let sandbox = Sandbox::new();
    sandbox.write(file, text);
    let said = sandbox.run(&format!("run {file} --headless")).stderr;
    let is_placed = said.contains(&format!("{file}:{line}: error: "));
    assert!(is_placed && said.matches("error: ").count() == 1, "{text}\n{said}");
    assert!(said.contains(words), "{text}\n{said}");
}

#[test]
fn a_semicolon_after_a_header_is_named_on_its_line() {
    for (file, text) in [
        ("a.c", "main() { add(1); }\nint add(int a);\n\n{ return a; }"),
        ("a.c", "main() { }\nint add(a, b);\nint a, b;\n{ return a + b; }"),
        ("a.c", "\nmain();\n{ }"),
        ("a.cpp", "int main() { show(); }\nvoid show();\n{ }"),
        ("a.cpp", "class A { int n;\nint get() const;\n{ return n; } };\nint main() { }"),
        ("a.cpp", "struct A { A(); int n; };\nA::A();\n{ n = 1; }\nint main() { }"),
    ] {
        refused(file, text, 2, "remove the `;`");
    }
    refused("a.c", "void f(int a) { }\nmain() { f(1); { } f(b); }", 2, "`b` has not been declared");
}

#[test]
fn pasted_line_numbers_are_named() {
    for form in ["N ", "N", "0N.\t", "N: ", "  N | ", "N\n"] {
        let numbered = |(index, line): (usize, &str)| {
            format!("{}{line}\n", form.replace('N', &(index + 1).to_string()))
        };
        let text: String = PROGRAM.lines().enumerate().map(numbered).collect();
        refused("a.c", &text, 1, "delete the numbers");
    }
    refused("a.c", "int v[] = {\n1,\n2,\n3\n};\nmain() { x = 1; }", 6, "`x` has not been declared");
}

#[test]
fn a_pasted_sign_is_named_with_the_plain_one() {
    for (plain, pasted, line, words) in [
        ("-", "–", 4, "type a plain `-`"),
        ("\"%d\"", "“%d”", 4, "type a plain `\"`"),
        ("d\"", "d”", 4, "type a plain `\"`"),
        ("<stdio.h>", "＜stdio.h＞", 1, "type a plain `<`"),
        ("{", "｛", 3, "type a plain `{`"),
        ("main", "m\u{430}in", 2, "type a plain `a`"),
        ("<stdio.h>", "&lt;stdio.h&gt;", 1, "replace each `&lt;`"),
    ] {
        refused("a.c", &PROGRAM.replace(plain, pasted), line, words);
    }
    warned("a.c", "U+200B", &["puts(\"a\u{200B}b\");"]);
    warned("a.c", "U+00A0", &["scanf(\"%d\u{A0}%d\", &a, &b);"]);
}

#[test]
fn a_source_with_invisible_characters_runs() {
    for (plain, pasted) in [("printf", "print\u{200B}f"), (";", ";\u{200E}"), ("\n", "\u{2028}")] {
        let sandbox = Sandbox::new();
        sandbox.write("a.c", PROGRAM.replace(plain, pasted));
        assert_eq!(sandbox.ok("run a.c --headless").stdout.trim(), "4", "{pasted:?}");
    }
}
