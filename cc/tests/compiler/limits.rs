//! Sources that would take the compiler for ever, or overflow its stack.

use crate::support::{build, build_all, printed, run};

#[test]
fn what_is_past_a_limit_is_refused() {
    let deep = |before: &str, middle: &str, after: &str| {
        format!("{}{middle}{}", before.repeat(20_000), after.repeat(20_000))
    };
    let doubling: String = (1..40).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    let diamonds: String = (1..40).map(|n| format!("struct A{n} : C{0} {{}}; struct B{n} : C{0} {{}}; struct C{n} : A{n}, B{n} {{}};\n", n - 1)).collect();
    for (text, words) in [
        (format!("int n = {};", deep("(", "1", ")")), "deep"),
        (format!("int n; int m = {};", deep("", "n", "+n")), "deep"),
        (format!("int n; int m = {};", deep("!", "n", "")), "deep"),
        (format!("int main() {}", deep("{", "", "}")), "deep"),
        (format!("int main() {{ {} }}", deep("if (1) ; else ", ";", "")), "deep"),
        (format!("int {};", deep("*", "p", "")), "deep"),
        (format!("int {};", deep("(", "p", ")")), "deep"),
        (format!("int a[] = {};", deep("{", "1", "}")), "deep"),
        (deep("struct { ", "int n;", " } s;"), "deep"),
        (format!("#if {}\n#endif", deep("(", "1", ")")), "not a constant"),
        (format!("#define F(x) x\nint n = {};", deep("F(", "1", ")")), "over"),
        (format!("#define M0\n{doubling}M39"), "tokens"),
        (format!("struct C0 {{}};\n{diamonds}"), "bases"),
        ("template <int N> struct A { A<N + 1> next; }; A<0> a;".to_owned(), "too deeply"),
        ("struct A { A(A, int = 0); }; int g(A a) { return g(a); }".to_owned(), "deep"),
        ("char a[100000][100000];".to_owned(), "the most in this model"),
        (" ".repeat(17 << 20), "16 MiB"),
    ] {
        let built = build("a.cpp", &text, None);
        let said = printed(&built.diagnostics);
        assert!(
            built.program.is_none() && said.contains(words),
            "{}\n{said}",
            &text[..text.len().min(60)]
        );
    }
}

#[test]
fn headers_that_include_one_another_are_refused() {
    let built =
        build_all(&[("a.c", "#include \"a.h\"")], "#include \"a.h\"\n#include \"b.h\"", None);
    assert!(printed(&built.diagnostics).contains("without end"));
}

#[test]
fn every_class_of_many_may_have_its_own_operator() {
    let class = |n| {
        format!(
            "struct C{n} {{}} c{n}; int operator+(int n, C{n} &) {{ return n + {n}; }} int f{n}() {{ return 1 + c{n}; }}\n"
        )
    };
    let text = (0..5000).map(class).collect::<String>() + "int main() { record(f4321()); }";
    assert_eq!(run(build("a.cpp", &text, None).program.unwrap(), 1000).recorded, [4322]);
}

#[test]
fn what_is_merely_large_runs() {
    let chain: String = (0..400).map(|n| format!("if (n == {n}) record({n}); else ")).collect();
    let locals: String = (0..400).map(|n| format!("int v{n} = {n}; n += v{n} % 2;")).collect();
    let calls = ".add(1)".repeat(400);
    let text = format!(
        "struct A {{ int n; A &add(int m) {{ n += m; return *this; }} }} a;
         int main() {{ int n = 199; {locals} {chain}; record(a{calls}.n); }}"
    );
    let built = build("a.cpp", &text, None);
    assert_eq!(printed(&built.diagnostics), "");
    assert_eq!(run(built.program.unwrap(), 10_000).recorded, [399, 400]);
}
