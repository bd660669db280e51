//! What the compiler and the machine say about mistakes. In each program, `¶` starts a new line.

use turbosnake_cc::{Diagnostic, Model, Severity};

use crate::support::{build, printed, run};

/// All that is said, while compiling and while running.
fn messages(name: &str, text: &str, model: Model) -> Vec<Diagnostic> {
    let built = build(name, &text.replace('¶', "\n"), Some(model));
    built
        .diagnostics
        .into_iter()
        .chain(built.program.into_iter().flat_map(|program| run(program, 1 << 20).messages))
        .collect()
}

/// Each program must get one message only, on this line and with these words.
#[track_caller]
fn check(name: &str, severity: Severity, cases: &[(&str, usize, &str)]) {
    check_in(Model::Small, name, severity, cases);
}

#[track_caller]
fn check_in(model: Model, name: &str, severity: Severity, cases: &[(&str, usize, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, line, words)| {
        let said = messages(name, text, model);
        let is_right = matches!(&said[..], [only] if only.severity == severity
            && only.place.as_ref().is_some_and(|place| place.line == line)
            && only.to_string().contains(words));
        (!is_right).then(|| format!("{text}\nwanted line {line} and: {words}\n{}", printed(&said)))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn errors_in_c() {
    check(
        "a.c",
        Severity::Error,
        &[
            ("main() {¶int a = 1¶record(a);¶}", 2, "a `;` is missing"),
            ("main() {¶x = 1;¶x++;¶}", 2, "`x` has not been declared"),
            ("main() {¶int total = 0;¶totl++;¶}", 3, "did you mean `total`"),
            ("main() {¶clrscrn();¶}", 2, "did you mean `clrscr`"),
            ("main() {¶  if (1) {¶    record(1);¶}", 2, "never closed"),
            ("void f() {¶  record(1);¶¶main() {¶}", 1, "never closed"),
            ("main() {¶}¶record(1);¶}", 3, "outside every function"),
            ("main() {¶printf(\"abc);¶record(1);¶}", 2, "no closing `\"`"),
            ("main() {¶printf(“abc”);¶}", 2, "word processor"),
            ("main() {¶char s[9];¶s = \"abc\";¶}", 3, "strcpy"),
            ("int f(int a, int b) { return a + b; }¶main() {¶f(1);¶}", 3, "takes 2 arguments"),
            ("main() {¶if (1) record(1); record(2);¶else record(3);¶}", 3, "has no `if`"),
            ("main() {¶float f = 5;¶record(f % 2);¶}", 3, "fmod"),
            ("struct s { int a; }¶void main() {¶}", 1, "after the `}`"),
            ("struct s { int a; };¶main() {¶s v;¶v.a = 1;¶}", 3, "write `struct s`"),
            ("struct s { int age; } *p;¶main() {¶p.age = 1;¶}", 3, "write `->`"),
            ("struct s { int score; } v;¶main() {¶v.scor = 1;¶}", 3, "did you mean `score`"),
            ("int f(int);¶main() {¶f(1);¶}", 3, "never defined"),
            ("main() {¶char c;¶c = '';¶}", 3, "no character"),
            ("main() {¶int i;¶for (i = 0, i < 3, i++) record(i);¶}", 3, "three parts"),
            ("main() {¶int a = 1;¶if (a == 1 || a = 2) record(a);¶}", 3, "write `==`"),
            ("main() {¶Int a;¶a = 1;¶}", 2, "did you mean `int`"),
            ("#include <conio,h>¶main() { }", 1, "did you mean `conio.h`"),
            ("#define N 5;¶int v[N];¶main() { }", 2, "the macro `N`"),
            ("void mian() { }", 1, "no `main`"),
            ("main() {¶asm fsqrt¶}", 2, "`fsqrt`"),
        ],
    );
}

#[test]
fn errors_in_cpp() {
    check(
        "a.cpp",
        Severity::Error,
        &[
            ("class A { int x; };¶main() { A a;¶a.x = 1;¶}", 3, "`x` is private in `A`"),
            ("struct A { int x; };¶class B : A { };¶main() { B b;¶b.x = 1;¶}", 4, "B : public A"),
            (
                "class A { public: A(int) { } };¶main() {¶A a;¶}",
                3,
                "no constructor that takes no arguments",
            ),
            ("struct A { virtual void f() = 0; };¶main() {¶A a;¶}", 3, "abstract"),
            ("struct A { static int n; };¶main() {¶A::n = 1; }", 3, "outside its class"),
            ("void f(int) { } void f(float) { }¶main() {¶f(2.5); }", 3, "suits both"),
            (
                "void f(int) { } void f(float) { }¶main() {¶f(\"a\"); }",
                3,
                "no `f` that takes (char *)",
            ),
            ("class A { }¶class B { };¶main() { }", 1, "after the `}` of this class"),
            ("struct A { void f(int); };¶void A::f() { }¶main() { }", 2, "declares no `A::f`"),
            ("main() {¶float f; int *p;¶p = &f;¶}", 3, "`float *`"),
        ],
    );
}

#[test]
fn warnings_while_compiling() {
    check(
        "a.c",
        Severity::Warning,
        &[
            ("main() {¶int a = 0;¶scanf(\"%d\", a);¶}", 3, "write `&a`"),
            ("main() {¶double d;¶scanf(\"%f\", &d);¶}", 3, "`%lf`"),
            ("main() {¶long n = 1;¶printf(\"%d\", n);¶}", 3, "`%ld`"),
            ("main() {¶printf(\"%d %s\", 1);¶}", 2, "no argument for the `%s`"),
            ("main() {¶int a;¶if (a = 0) record(1);¶}", 3, "write `==`"),
            ("main() {¶int i;¶for (i = 0; i < 3; i++);¶{ record(i); }¶}", 3, "ends the `for`"),
            ("main() {¶if (1 > 2);¶record(1);¶}", 2, "ends the `if`"),
            ("main() {¶int i, sum;¶for (i = 0; i < 3; i++) sum += i;¶}", 3, "`sum` is used before"),
            ("char *f(void) {¶char s[9];¶return s;¶}¶main() { }", 3, "local variable `s`"),
            ("main() {¶int n = 40000;¶}", 2, "--model flat"),
            ("main() {¶long n = 300 * 300;¶}", 2, "is 24464"),
            ("main() {¶char *s = \"y\";¶if (s == \"y\") record(1);¶}", 3, "strcmp"),
            ("main() {¶int a = 1;¶if (1 < a < 3) record(a);¶}", 3, "`&&`"),
            ("main() {¶int a, b = 0;¶a = 1, b;¶}", 3, "nothing is done with `b`"),
            ("main() {¶clrscr;¶}", 2, "write `clrscr()`"),
            ("main() {¶f(1.5);¶}¶void f(float x) { }", 2, "before it is declared"),
            ("main() {¶record(twice(2));¶}", 2, "#include <math.h>"),
            ("int f(int a) {¶a + 1;¶}¶main() { record(f(1)); }", 1, "no `return`"),
        ],
    );
}

#[test]
fn what_turbo_cpp_refused_and_still_works_is_a_warning() {
    check(
        "a.cpp",
        Severity::Warning,
        &[
            ("main() {¶goto end;¶int a = 1;¶end: record(a); }", 2, "skips the line"),
            ("void f(int &n) { n++; }¶main() {¶f(3); }", 3, "not a variable"),
            ("void f(int n = 1);¶void f(int n = 1) { }¶main() { }", 2, "its default"),
            ("#include <dos.h>¶main() {¶record(time(0)); }", 3, "#include <time.h>"),
            ("main() {¶getch(); }¶#include <conio.h>", 2, "#include <conio.h>"),
            ("int main() {¶return;¶}", 2, "needs a value"),
            ("void main() {¶return 0;¶}", 2, "thrown away"),
            (
                "void *get();¶main() {¶int *p = get(); }¶void *get() { return 0; }",
                3,
                "write a cast",
            ),
        ],
    );
}

#[test]
fn warnings_while_running_come_once_for_each_line() {
    check(
        "a.cpp",
        Severity::Warning,
        &[
            (
                "int a[3], i;¶main() { for (i = 0; i < 6; i++)¶record(a[i]); }",
                3,
                "index 3 is outside the array `a`",
            ),
            ("int a[3][2], i = -1;¶main() {¶record(a[i][0]); }", 3, "index -1"),
            ("char s[3];¶main() {¶strcpy(s, \"abc\"); }", 3, "runs outside the array `s`"),
            ("int *p;¶main() {¶*p = 1; }", 3, "null pointer"),
            ("main() { int *p = new int;¶delete p;¶*p = 1; }", 3, "freed"),
            ("main() { int n = 1;¶for (int i = 1; i < 12; i++)¶n *= i; }", 3, "signed overflow"),
        ],
    );
}

#[test]
fn colours_that_are_passed_as_int_get_one_warning() {
    let calls: String = (0..120).map(|step| format!("fill({});¶", 63488 + step)).collect();
    let text = format!("void fill(int colour) {{}}¶main() {{ {calls} }}");
    check("a.c", Severity::Warning, &[(&text, 2, "63488 does not fit")]);
}

#[test]
fn one_kind_of_warning_does_not_crowd_out_another() {
    let stores: String = (0..120).map(|step| format!("n = {};¶", 70000 + step)).collect();
    let said = messages(
        "a.c",
        &format!("main() {{ int n; {stores} if (n = 0) record(n); }}"),
        Model::Small,
    );
    assert_eq!(said.len(), 21, "{}", printed(&said));
    assert!(said[19].to_string().contains("left out") && said[20].message.contains("`==`"));
}

#[test]
fn faults_name_their_line_and_the_calls_that_led_there() {
    check(
        "a.c",
        Severity::Error,
        &[
            ("int f(int n) {¶return 1 / n; }¶main() {¶f(0); }", 2, "called from a.c:4, in `main`"),
            ("void f(int n) {¶f(n); }¶main() { f(0); }", 2, "times)"),
            ("void (*f)();¶main() {¶f(); }", 3, "null or wild pointer"),
            ("double zero;¶main() {¶record(zero / zero); }", 3, "not a number"),
        ],
    );
}

#[test]
fn sound_idioms_get_no_message() {
    for body in [
        "int i, last; for (i = 0; i < 3; i++) { if (i > 0) record(last); last = i; }",
        "int n; scanf(\"%d\", &n); record(n);",
        "char a[4], *to = a, *from = \"abc\"; while (*to++ = *from++);",
        "int a[3], *p; for (p = a; p < &a[3]; p++) *p = 0;",
        "int i; for (i = 1; i > 0; i++);",
        "unsigned all = -1, mask = 0xFFFF; int n = 0; printf(\"%u %*d %% %x\", &n, 3, n, all & mask);",
        "char name[9]; scanf(\"%[^]]%*c %s\", name, &name);",
    ] {
        assert_eq!(
            printed(&messages("a.c", &format!("main() {{ {body} }}"), Model::Small)),
            "",
            "{body}"
        );
    }
}

#[test]
fn each_mistake_is_shown_under_its_line() {
    let text = "main() {¶\tint count = 0¶\tcont++;¶\tif (count = 1) clrscr();¶}";
    let expected = "\
a.c:2: error: a `;` is missing at the end of this statement
    2 | int count = 0
      |              ^
a.c:3: error: `cont` has not been declared; did you mean `count`?
    3 | cont++;
      | ^^^^
a.c:4: warning: this `=` assigns a value; to compare, write `==`
    4 | if (count = 1) clrscr();
      |     ^^^^^^^^^
";
    assert_eq!(printed(&messages("a.c", text, Model::Small)), expected);
}

#[test]
fn a_difference_from_gcc_gets_a_message() {
    let errors = [
        (
            "int f(int *);¶int f(volatile int *) { return 1; }¶int main() { }",
            2,
            "only in `volatile`",
        ),
        (
            "template <class T> void f(T *) { }¶template <class T> void f(volatile T *) { }¶int main() { }",
            2,
            "only in `volatile`",
        ),
        (
            "struct A { explicit operator bool() { return 1; } };¶int main() { A a;¶bool b = a; }",
            3,
            "this is `A`",
        ),
        (
            "int main() { int n;¶_Generic(&n, volatile int *: 1, default: 2); }",
            2,
            "`volatile` in a case",
        ),
    ];
    check_in(Model::Unix, "a.cpp", Severity::Error, &errors);
    let warnings = [
        (
            "int main() { volatile int n = 0;¶record(_Generic(&n, int *: 1, default: 2)); }",
            2,
            "pointer to `volatile`",
        ),
        (
            "template <class T> struct A { };¶A<volatile int> a;¶int main() { }",
            2,
            "no other instance",
        ),
        (
            "struct A { int n; char c; A() { } };¶struct B : A { char d; };¶int main() { record(sizeof(A));¶record(sizeof(B)); }",
            4,
            "another size",
        ),
        (
            "struct A { int n; char c; };¶struct B : A { char d; };¶struct C : virtual B { };¶int main() { record(sizeof(B));¶record(sizeof(C)); }",
            5,
            "another size",
        ),
        ("int main() { // C:\\¶record(1);¶}", 2, "part of the comment"),
    ];
    check_in(Model::Unix, "a.cpp", Severity::Warning, &warnings);
}

#[test]
fn a_format_is_checked_as_its_library_reads_it() {
    let borland = [("main() { int n;¶scanf(\"%D\", &n); }", 2, "stores `long`")];
    check("a.c", Severity::Warning, &borland);
    let microsoft = [(
        "int main() { long long n = 1; printf(\"%I64d\", n);¶printf(\"%I64d\", 1); }",
        2,
        "does not match",
    )];
    check_in(Model::Flat, "a.c", Severity::Warning, &microsoft);
}

#[test]
fn a_suggested_fix_mends_its_mistake() {
    for (wrong, right) in [
        ("int n = 1¶return n;", "int n = 1;¶return n;"),
        ("return (1 + 2;", "return (1 + 2);"),
        ("int total = 1; return totl;", "int total = 1; return total;"),
        ("int n = 1; if (n = 2) n++; return n;", "int n = 1; if (n == 2) n++; return n;"),
        ("int n = 1; n == 2; return n;", "int n = 1; n = 2; return n;"),
        ("struct { int size; } s; s.sise = 1;", "struct { int size; } s; s.size = 1;"),
        ("struct { int size; } s; s->size = 1;", "struct { int size; } s; s.size = 1;"),
        ("/* é */ Return 1;", "/* é */ return 1;"),
    ] {
        let program = |body: &str| format!("int main() {{¶{body}¶}}").replace('¶', "\n");
        let mut lines = Vec::from_iter(program(wrong).lines().map(str::to_owned));
        let said = messages("a.c", &program(wrong), Model::Small);
        let fix = said.iter().find_map(|message| message.fix.as_ref()).expect(wrong);
        let mut line = Vec::from_iter(lines[fix.place.line - 1].chars());
        line.splice(fix.place.column - 1..fix.place.column - 1 + fix.place.width, fix.text.chars());
        lines[fix.place.line - 1] = String::from_iter(line);
        assert_eq!(lines.join("\n"), program(right));
    }
}
