//! Programs that only some compilers accept. The verdicts of `small` are those of Turbo C++ 3.0, and
//! those of `unix` are gcc's.

use turbosnake_cc::Model::{self, Flat, Small, Unix};

use crate::support::{build, outcome_of, printed};

const ALL: &[Model] = &[Small, Flat, Unix];
const MODERN: &[Model] = &[Flat, Unix];

/// Each case is a program, the models that refuse it, and words of their error.
#[track_caller]
fn check(name: &str, cases: &[(&str, &[Model], &str)]) {
    for &(text, refusers, words) in cases {
        for model in ALL {
            let built = build(name, &format!("{text}\nint main() {{ return 0; }}"), Some(*model));
            let said = printed(&built.diagnostics);
            assert_eq!(
                built.program.is_none(),
                refusers.contains(model),
                "{model:?} {text}\n{said}"
            );
            assert!(built.program.is_some() || said.contains(words), "{model:?} {text}\n{said}");
        }
    }
}

#[test]
fn declarations_in_c() {
    check(
        "a.c",
        &[
            ("unsigned double d;", ALL, "`unsigned double` is not a type"),
            ("signed unsigned n;", ALL, "not a type"),
            ("long char c;", MODERN, "not a type"),
            ("long float f;", &[Unix], "not a type"),
            ("long n = 1lul;", ALL, "not a number"),
            ("extern int a int b;", ALL, "expected `;`"),
            ("static extern int n;", ALL, "second storage class"),
            ("int f(static int n);", ALL, "storage class"),
            ("int f(int a, b);", ALL, "`b` needs a type"),
            ("int f(int a, int a);", ALL, "declared twice"),
            ("struct s { static int n; };", ALL, "storage class"),
            ("struct s { n; };", MODERN, "needs a type"),
            ("struct s { int n : 0; };", ALL, "width"),
            ("struct s; union s *p;", ALL, "declared with `struct`"),
            ("enum e { A }; enum e { B };", ALL, "defined twice"),
            ("unsigned n; int n;", &[Small, Unix], "was declared as"),
            ("int f(void); static int f(void) { return 1; }", &[Unix], "`static` here"),
            ("void f(int x) { if (x) int y = 2; }", ALL, "cannot stand alone"),
            ("void f(void) { extern int n = 1; }", ALL, "`extern`"),
            ("int f(void) { { extern int n; } return n; } int n;", ALL, "not been declared"),
            ("void f(int n) { static int list[n]; }", ALL, "must be a constant"),
        ],
    );
}

#[test]
fn what_can_be_assigned_in_c() {
    check(
        "a.c",
        &[
            (
                "struct s { int x; } v; struct s get() { return v; } void f() { get().x = 5; }",
                &[Unix],
                "temporary",
            ),
            ("void f(int a) { ++a = 1; }", ALL, "not a variable"),
            ("void f(int a, int b) { a ? a = 1 : b = 2; }", &[Small, Unix], "needs parentheses"),
            ("void f(int a) { (char)a = 1; }", &[Unix], "no variable"),
            ("int *f(register int a) { return &a; }", &[Small, Unix], "`register`"),
            ("struct s { const int n; } a, b; void f() { a = b; }", ALL, "`const` member"),
        ],
    );
}

#[test]
fn cplusplus() {
    check(
        "a.cpp",
        &[
            (
                "template <class T> void f(T, int); template <class T> void f(int, T); void g() { f(1, 1); }",
                ALL,
                "two templates",
            ),
            ("void f(int); void f(const int &); void g(int n) { f(n); }", ALL, "suits both"),
            ("struct A { int f() = 0; };", ALL, "`virtual`"),
            ("struct A { int operator+(A, A); };", ALL, "drop a parameter"),
            ("class A { ~A(); }; void f() { A a; }", ALL, "private"),
            ("struct A { }; class B : A { } b; A *p = &b;", ALL, "B : public A"),
            ("const int n;", ALL, "needs a value"),
            ("int n; int n;", ALL, "defined twice"),
            ("struct A { void A(); };", ALL, "not even `void`"),
            (
                "struct A { virtual int f(); }; struct B : A { double f(); };",
                ALL,
                "must return `int`",
            ),
            ("void f(int a) { ++a = 1; if (a) int b = 2; }", &[], ""),
        ],
    );
}

#[test]
fn what_is_not_obeyed_is_refused() {
    check(
        "a.c",
        &[
            ("typedef int four __attribute__((vector_size(16)));", ALL, "attribute `vector_size`"),
            ("typedef int wide __attribute__((aligned(8)));", ALL, "`aligned` in this place"),
            ("void f(void) { char c __attribute__((aligned(64))); }", ALL, "make it `static`"),
            (
                "void f(void) { struct { int n, list[]; } v = { 1, { 2 } }; }",
                ALL,
                "array with no size",
            ),
            ("#pragma weak f", ALL, "`#pragma weak`"),
            ("#pragma option -K", &[Small], "`#pragma option -K`"),
            (
                "#pragma warn -par\nvoid f(void) __attribute__((noreturn, format(printf, 1, 2)));",
                &[],
                "",
            ),
        ],
    );
}

#[test]
fn each_model_has_the_layout_of_its_compiler() {
    let text = "enum e { A, B, C, D }; struct { enum e two : 2; } field;
        struct mixed { char a : 4; int b : 4; char c; };
        #pragma option -a -b-
        struct word { char c; long n; char d; };
        enum byte { MOST = 200 };
        int main() {
            enum e zero = A;
            field.two = D;
            record(field.two); record(zero - 1 < 0); record(sizeof(struct mixed));
            record(sizeof(struct word)); record(sizeof(enum byte));
        #ifdef __LP64__
            record(64);
        #endif
        }";
    let recorded = |model| outcome_of("a.c", text, model).recorded;
    assert_eq!(recorded(Small), [-1, 1, 2, 8, 1]);
    assert_eq!(recorded(Flat), [3, 1, 12, 12, 4]);
    assert_eq!(recorded(Unix), [3, 0, 4, 24, 4, 64]);
}
