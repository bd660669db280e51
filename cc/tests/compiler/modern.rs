//! The expressions and statements that C++11 and later have added.

use turbosnake_cc::Model;

use crate::support::{build, outcome_of, printed};

pub const PROGRAMS: [(&str, &str); 3] = [
    ("modern.cpp", include_str!("programs/modern.cpp")),
    ("moves.cpp", include_str!("programs/moves.cpp")),
    ("constants.cpp", include_str!("programs/constants.cpp")),
];

#[track_caller]
pub fn check(text: &str) {
    for model in [Model::Flat, Model::Unix] {
        let outcome = outcome_of("a.cpp", text, model);
        assert_eq!(outcome.failed_lines, [], "{model:?}");
        assert_eq!(printed(&outcome.messages), "");
        assert!(outcome.has_ended && outcome.checks >= text.matches("CHECK(").count());
    }
}

#[test]
fn braces_auto_and_lambdas() {
    check(PROGRAMS[0].1);
}

#[test]
fn moves_and_lifetimes() {
    check(PROGRAMS[1].1);
}

#[test]
fn constants_literals_and_comparisons() {
    check(PROGRAMS[2].1);
}

#[test]
fn a_mistake_is_named_plainly() {
    let types = "struct One { One(); One(One &&); }; struct Box { One one; }; enum class E { A };";
    for (body, message) in [
        ("int n = 1; [] { return n; };", "the lambda has not captured `n`"),
        ("One a; One b = a;", "a `One` cannot be copied, since it declares a move"),
        ("Box a; Box b = a;", "a `Box` cannot be copied, since the `One` in it cannot"),
        ("int n{2.5};", "`2.5` does not fit `int`"),
        ("int n = E::A;", "only with `static_cast`"),
        ("int n = 1; int &&r = n;", "write `std::move(n)`"),
        ("int n = 1; static_assert(n == 1);", "must be a whole-number constant"),
        ("static_assert([] { while (true) {} return 1; }());", "takes over 5000000 steps"),
        ("R\"x(text)\";", "this raw string has no closing `)x\"`"),
        ("int n = 1; [n] { n++; };", "the lambda has only a copy of `n`"),
        ("auto f = [&](int n) { return f(n); };", "`f` cannot call itself"),
        ("int n = 1; int (*f)() = [n] { return n; };", "a pointer holds only a lambda with `[]`"),
        ("int n = 1; switch (1) { case n: ; }", "`n` is a variable: if it never changes"),
        ("int a[2]; for (int n in a) {}", "C++ writes `:` for `in`"),
        ("struct A { explicit A(int) {} }; A a = 1;", "its constructor is `explicit`"),
        ("E e = A;", "it is in an `enum class`, so write `E::A`"),
        ("E e = E.A;", "write `E::`"),
        ("int a[] = [1, 2];", "a list of values goes in `{ }`"),
        ("auto n;", "`auto` takes its type from one value"),
        ("int *p = 0; for (int n : p) {}", "does not know its length"),
        ("int a[3] = {}; auto [x, y] = a;", "has 3 parts, but these are 2 names"),
        ("[](int n) { if (n) return 1; return 2.0; };", "an earlier `return` gave `int`"),
    ] {
        let built = build("a.cpp", &format!("{types} int main() {{ {body} }}"), None);
        let printed = printed(&built.diagnostics);
        assert!(built.program.is_none() && printed.contains(message), "{body}\n{printed}");
    }
}

#[test]
fn a_lambda_that_outlives_its_reference_is_warned_of() {
    let built =
        build("a.cpp", "auto f(int n) { return [&] { return n; }; } int main() { f(1); }", None);
    assert!(printed(&built.diagnostics).contains("this lambda refers to `n`, which is gone"));
}

#[test]
fn turbo_cpp_keeps_auto_and_the_new_words_as_names() {
    let text = "void main() { auto int final = 1; auto count; auto n = 2.5; int noexcept = 3, decltype = 4; \
                clrscr(); count = final + noexcept + decltype; record(count + n); record(sizeof n); }";
    assert_eq!(outcome_of("a.cpp", text, Model::Small).recorded, [10, 2]);
}
