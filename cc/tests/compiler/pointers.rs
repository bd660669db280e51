//! What the machine says of a pointer that leaves its array, or leads to freed memory. In each
//! program, `¶` starts a new line.

use crate::support::{MODELS, outcome_of, printed};

#[test]
fn a_pointer_that_leaves_its_array_gets_one_warning_at_that_line() {
    const START: &str = "struct S { int x, y; int get() { return x; } };";
    // Arrays lie on both sides of `a`, so that an overrun does no harm.
    const MAIN: &str = "int main() { int z[9] = {0}, a[5] = {0}, b[9] = {0};";
    let cases = [
        ("void f(int *p) {¶p[5] = 1; }", "f(a);", "`a`, to index 5"),
        ("void f(int p[], int n) { for (int i = 0; i <= n; i++)¶record(p[i]); }", "f(a, 5);", "5"),
        ("void f(int *p, int n) { while (n--)¶*p++ = 0; }", "f(a, 6);", "`a`, to index 5"),
        ("void g(int *p) {¶record(*(p - 2)); } void f(int *p) { g(p + 1); }", "f(a);", "-1"),
        ("void f(int *p) { int *q; q = &p[4]; q++;¶*q = 0; }", "f(a);", "`a`, to index 5"),
        ("void f(int *p) {¶record(p[3]); }", "int c[9]; f(c); f(a + 2);", "`a`, to index 5"),
        ("void f(int m[][2]) {¶record(m[3][0]); }", "int m[3][2]; f(m);", "`m`, to index 3"),
        ("void f(S *p) { S s;¶s = p[2]; }", "S s[2]; f(s);", "`s`, to index 2"),
        ("void f(S *p) {¶p[2].get(); }", "S s[2]; f(s);", "`s`, to index 2"),
        ("S f(S s, int *p) {¶s.x = p[5]; return s; }", "S s; f(s, a);", "`a`, to index 5"),
        ("S f(int *p) { S s;¶s.x = p[5]; return s; }", "f(a);", "`a`, to index 5"),
        ("void g(int &) {} void f(int *p) {¶g(p[5]); }", "f(a);", "`a`, to index 5"),
        ("int all[2]; void f(int *p) {¶record(p[2]); }", "f(all);", "`all`, to index 2"),
        ("void f(char *p) {¶record(p[3]); }", "struct { char t[3]; int n; } r; f(r.t);", "`r.t`"),
        ("void f(int n) { int v[n];¶record(v[n]); }", "f(3);", "`v`, to index 3"),
        ("void f(long double *p) {¶record(p[2] > 0); }", "static long double d[2]; f(d);", "`d`"),
        ("¶void f() { int c[2], i = 2; record(*(c + i)); }", "f();", "`c`, to index 2"),
    ];
    for model in MODELS {
        for (functions, calls, words) in cases {
            let text = format!("{START} {functions}¶{MAIN} {calls} }}").replace('¶', "\n");
            let said = outcome_of("a.cpp", &text, model).messages;
            let is_right = matches!(&said[..], [only] if only.message.contains(words)
                && only.place.as_ref().is_some_and(|place| place.line == 2));
            assert!(is_right, "{model:?}\n{text}\n{}", printed(&said));
        }
    }
}

#[test]
fn pointers_that_stay_in_their_arrays_get_no_warning() {
    let text = "
        struct outer { int n; char text[4]; int after; };
        int sum(int *from, int *to) { int s = 0; while (to > from) s += *--to; return s; }
        int from_one(int *p) { return p[1] + p[3]; }
        int at(int *p, int i) { return p[i]; }
        int *other(void) { static int s[9]; return s; }
        int after(char *text) { return ((struct outer *)(text - sizeof(int)))->after; }
        void redirect(int **p) { *p = other(); }
        main() {
            int a[3] = {1, 2, 3}, b[6] = {0}, m[2][2] = {1, 2, 3, 4}, *p = a, *q = b, *t, *r = a;
            int (*call)(int *, int) = at;
            struct outer o = {1, \"abc\", 7};
            CHECK(sum(a, a + 3) == 6 && from_one(a - 1) == 4 && sum(m[0], &m[1][2]) == 10);
            CHECK(at(a, 2) == 3 && call(b, 5) == 0 && at(other(), 8) == 0 && after(o.text) == 7);
            t = p, p = q, q = t;
            CHECK(p[5] == 0 && q[2] == 3);
            q = a[0] ? b : a;
            p = other();
            redirect(&r);
            CHECK(q[5] == 0 && p[8] == 0 && r[8] == 0);
        }";
    for model in MODELS {
        let outcome = outcome_of("a.c", text, model);
        assert_eq!((outcome.checks, &*printed(&outcome.messages)), (4, ""), "{model:?}");
    }
}

#[test]
fn a_method_that_returns_an_object_may_be_given_the_end_of_an_array() {
    let text = "struct S { int n; S upto(int *end) { S s; s.n = end[-1]; return s; } };
        int main() { int a[2] = {1, 2}; S s; record(s.upto(a + 2).n); }";
    for model in MODELS {
        let outcome = outcome_of("a.cpp", text, model);
        assert_eq!((outcome.recorded, &*printed(&outcome.messages)), (vec![2], ""), "{model:?}");
    }
}

#[test]
fn a_read_of_freed_memory_gets_a_warning_and_the_old_value() {
    for read in ["record(p->x);", "S s = *p; record(s.x);"] {
        for model in MODELS {
            let text = format!(
                "struct S {{ int x; }}; int main() {{ S *p = new S; p->x = 7; delete p; {read} }}"
            );
            let outcome = outcome_of("a.cpp", &text, model);
            assert_eq!(outcome.recorded, [7]);
            assert!(matches!(&outcome.messages[..], [only] if only.message.contains("freed")));
        }
    }
}
