//! Namespaces, and the templates of standard C++.

use turbosnake_cc::Model;

use crate::modern::check;
use crate::support::{build, build_all, printed, run};

pub const PROGRAMS: [(&str, &str); 3] = [
    ("namespaces.cpp", include_str!("programs/namespaces.cpp")),
    ("generic.cpp", include_str!("programs/generic.cpp")),
    ("packs.cpp", include_str!("programs/packs.cpp")),
];

#[test]
fn namespaces_and_using() {
    check(PROGRAMS[0].1);
}

#[test]
fn specialisation_members_and_substitution() {
    check(PROGRAMS[1].1);
}

#[test]
fn packs_and_folds() {
    check(PROGRAMS[2].1);
}

#[test]
fn units_share_instances_and_keep_unnamed_namespaces_apart() {
    let header = "template <class T> int next() { static int count; return ++count; }
        template <class T> struct Box { static int made; T get(); };
        template <class T> int Box<T>::made;
        template <class T> T twice(T);
        template <class T> int id() { return T().id(); }
        namespace a { int own(); extern int value; } namespace b { int own(); extern int value; }
        int other();";
    let main = "#include \"h\"\nnamespace { struct S { int id() { return 1; } }; }
        int main() { next<int>(); Box<int>::made = 5; record(id<S>()); record(other()); record(next<int>());
        record(Box<int>().get()); record(twice(4)); record(a::own() + b::own() + a::value + b::value); }";
    let other = "#include \"h\"\nnamespace { struct S { int id() { return 2; } }; }
        int other() { next<int>(); return id<S>(); }
        template <class T> T Box<T>::get() { return made; } template struct Box<int>;
        template <class T> T twice(T n) { return 2 * n; } template int twice(int);
        int a::own() { return 1; } int b::own() { return 20; } int a::value = 300, b::value = 4000;";
    let built = build_all(&[("main.cpp", main), ("other.cpp", other)], header, Some(Model::Unix));
    assert_eq!(printed(&built.diagnostics), "");
    assert_eq!(run(built.program.unwrap(), 100_000).recorded, [1, 2, 3, 5, 8, 4321]);
}

#[test]
fn a_type_is_the_same_in_every_unit_whatever_templates_call_it() {
    let header = "typedef struct { int n; } Plain; struct A { int n; }; struct B { int n; };
        template <class T> struct Box { typedef T item; };
        int get(Plain &), which(int A::*), which(int B::*);";
    let main = "#include \"h\"\nBox<Plain> box;
        int main() { Plain plain = {3}; record(get(plain)); record(which(&B::n)); }";
    let other = "#include \"h\"\nint get(Plain &plain) { return plain.n; }
        int which(int A::*) { return 1; } int which(int B::*) { return 2; }";
    let built = build_all(&[("main.cpp", main), ("other.cpp", other)], header, Some(Model::Unix));
    assert_eq!(printed(&built.diagnostics), "");
    assert_eq!(run(built.program.unwrap(), 100_000).recorded, [3, 2]);
}

#[test]
fn an_error_in_the_library_is_given_at_the_programs_line() {
    let text =
        "#include <order.h>\nstruct Student {};\nint main() {\nStudent all[2];\nsort(all);\n}";
    let messages = printed(&build("a.cpp", text, None).diagnostics);
    assert!(messages.starts_with("a.cpp:5: error: `sort` needs `<` for `Student`"), "{messages}");
    assert!(!messages.contains("order.h"), "{messages}");
}

#[test]
fn a_mistake_is_named_plainly() {
    let prelude =
        "template <class T> struct Box { T item; int get(); }; namespace game { int lives; }";
    for (text, message) in [
        ("Box<int, int> box;", "`Box` takes 1 template argument"),
        ("Box<3> box;", "takes a type here, and `3` is not one"),
        ("Box *box;", "`Box` is a template: write its arguments"),
        ("template <class T> int Box::get() { return 0; }", "as in `Box<T>::`"),
        ("int Box<T>::get() { return 0; }", "write `template <class T>` before this definition"),
        ("int x = Box<int>().get();", "put it in the header"),
        ("template <class T> void f(T, T); void g() { f(1, 2.5); }", "as in `f<double>(...)`"),
        (
            "template <class... T> int f(T... n) { return f(n..., n...); } int x = f(1);",
            "over 1024",
        ),
        ("template <T> void f(T);", "write `class T`"),
        ("Box<void> box;", "it is in `Box<void>`, which is used here"),
        ("Box<int> box; template <> struct Box<int> {};", "too late to specialise"),
        ("template <class T> struct Bag<T *> {};", "there is no template `Bag`"),
        ("template <class... T> int f(T... n) { return n; } int x = f(1);", "needs `...`"),
        ("int x = game::livez;", "`game` has no `livez`; did you mean `lives`?"),
        ("namespace open {", "this `{` is never closed"),
        (
            "template <class F> void use(F); struct A { int f(); void g() { use(f); } };",
            "make it `static`",
        ),
        ("using namespace stb;", "there is no namespace `stb`"),
        ("int lives; using namespace game; int x = lives;", "`lives` is in two namespaces"),
        ("template <class T> concept Small = true;", "does not have the concepts"),
        ("template <int N> int f() { return f<N + 1>(); } int x = f<0>();", "a last case"),
        ("template <int N> struct A : A<N + 1> {}; A<0> a;", "a last case"),
    ] {
        let built = build("a.cpp", &format!("{prelude}\n{text}\nint main() {{}}"), None);
        let printed = printed(&built.diagnostics);
        assert!(built.program.is_none() && printed.contains(message), "{text}\n{printed}");
    }
}

#[test]
fn an_object_that_may_not_be_returned_gets_a_warning() {
    for (body, warns) in [
        ("if (n) return T();", true),
        ("if (n) return T(); else return T();", false),
        ("while (true) if (n) return T();", false),
    ] {
        let text = format!(
            "struct S {{ ~S() {{}} }}; template <class T> T f(int n) {{ {body} }} int main() {{ f<S>(1); }}"
        );
        let messages = printed(&build("a.cpp", &text, Some(Model::Unix)).diagnostics);
        assert_eq!(messages.contains("without returning a `S`"), warns, "{body}\n{messages}");
    }
}
