//! Programs of several units, and the declarations that are left out of a unit as unused.

use turbosnake_cc::Model;

use crate::support::{build, build_all, printed, run};

fn messages(header: &'static str, units: &[&str]) -> String {
    let units = Vec::from_iter(["a.c", "b.c", "c.c"].into_iter().zip(units.iter().copied()));
    printed(&build_all(&units, header, Some(Model::Small)).diagnostics)
}

const MAIN: &str = "#include \"all.h\"\nint main() { return 0; }";

#[test]
fn a_prototype_that_no_unit_uses_is_checked() {
    let found = messages("void draw(int size, int size);", &[MAIN, "#include \"all.h\""]);
    assert!(found.contains("`size` is declared twice"), "{found}");
}

#[test]
fn a_prototype_is_checked_again_where_its_type_is_unknown() {
    let first = format!("typedef int Size;\n{MAIN}");
    let found = messages("void draw(Size size);", &[&first, "#include \"all.h\""]);
    assert!(found.contains("`Size` has not been declared"), "{found}");
}

#[test]
fn an_unused_prototype_clashes_with_a_later_unit() {
    for clash in ["int draw;", "long draw(int size);"] {
        let found =
            messages("void draw(int size);", &[MAIN, &format!("#include \"all.h\"\n{clash}")]);
        assert!(found.starts_with("b.c:2: error"), "{found}");
    }
}

#[test]
fn a_function_that_was_left_out_is_still_suggested() {
    let second = "#include \"all.h\"\nvoid f() { void (*p)() = redraww; }";
    let found = messages("void redraw(void);", &[MAIN, second]);
    assert!(found.contains("did you mean `redraw`?"), "{found}");
}

#[test]
fn a_pragma_applies_where_it_stood_before_functions_were_left_out() {
    let text = "#include <math.h>\nstruct A { char c; int n; };\n#pragma pack(1)\n\
        #include <time.h>\nstruct B { char c; int n; };\n#pragma pack()\n\
        struct C { char c; int n; };\n\
        int main() { record(sizeof(struct A)); record(sizeof(struct B)); record(sizeof(struct C)); }";
    let program = build("a.c", text, Some(Model::Flat)).program.unwrap();
    assert_eq!(run(program, 10_000).recorded, [8, 5, 8]);
}

#[test]
fn each_unit_gets_the_header_that_it_forgot_and_says_so_once() {
    let units = [
        ("a.c", "#warning first\nint b(), c();\nint main() { record(twice(b() + c())); }"),
        ("b.c", "int b() { return 1; }"),
        ("c.c", "int c() { return time(0); }"),
    ];
    let built = build_all(&units, "", Some(Model::Flat));
    let found = printed(&built.diagnostics);
    for message in ["warning: #warning first", "add `#include <math.h>`", "add `#include <time.h>`"]
    {
        assert_eq!(found.matches(message).count(), 1, "{found}");
    }
    assert_eq!(run(built.program.unwrap(), 10_000).recorded, [16]);
}

#[test]
fn a_header_of_the_program_is_not_taken_for_the_library_s_of_that_name() {
    let text = "#include <once.h>\n#include \"once.h\"\nint main() { return own; }";
    assert_eq!(messages("int own;", &[text]), "");
}

#[test]
fn a_program_that_asks_only_for_borland_gets_it() {
    let asks = "#ifndef __BORLANDC__\n#error not Borland\n#endif\nint main() { return 0; }";
    assert_eq!(messages("", &[asks]), "");
    let either = format!("#ifdef __TURBOC__\n#endif\n{asks}");
    assert!(messages("", &[&either]).contains("not Borland"));
}

#[test]
fn an_object_in_a_header_is_not_taken_for_a_prototype() {
    let header = "struct Noisy { Noisy(int n) { record(n); } Noisy(int *n) { record(*n); } };\n\
        static int one = 1, two = 2;\nstatic Noisy a(one);\nstatic Noisy b(&two);\n\
        static Noisy c(two * two);";
    let units = [("a.cpp", MAIN), ("b.cpp", "#include \"all.h\"")];
    let program = build_all(&units, header, Some(Model::Small)).program.unwrap();
    assert_eq!(run(program, 10_000).recorded, [1, 2, 4, 1, 2, 4]);
}

#[test]
fn a_scope_that_has_ended_is_not_taken_for_the_next() {
    let text = "int main() { goto end; { int n = 1; record(n); } { end: return 0; } }";
    assert_eq!(printed(&build("a.cpp", text, Some(Model::Small)).diagnostics), "");
}

#[test]
fn a_function_of_the_program_replaces_the_library_s_in_every_unit() {
    let caller = "#include <math.h>\nint main() { record(twice(4)); }";
    for (names, storage, expected) in
        [(["a.c", "b.c"], "", 1), (["a.cpp", "b.cpp"], "", 1), (["a.c", "b.c"], "static", 8)]
    {
        let own = format!("{storage} double twice(double x) {{ return 1; }}");
        let built = build_all(&[(names[0], caller), (names[1], &own)], "", Some(Model::Small));
        assert_eq!(run(built.program.unwrap(), 10_000).recorded, [expected]);
    }
}

#[test]
fn a_declaration_that_misreads_its_definition_gets_a_warning() {
    let user = "extern char *name; extern int total;\nextern int size, table[];\n\
        int main() { return *name + size + *table + mean(); }";
    let owner = "char name[] = \"Ann\"; unsigned size; int table[3]; float total;\n\
        float mean() { return 1; }";
    let found = messages("", &[user, owner]);
    assert!(found.contains("`name` is declared here as `char *`, but it is `char"), "{found}");
    assert!(found.contains("`mean` returns `float`, but another file takes that for `int`"));
    assert_eq!(found.matches("warning").count(), 2, "{found}");
}

#[test]
fn a_function_that_is_only_named_gets_its_header_as_advice() {
    let found = messages("", &["int main() { double (*f)(double) = twice; }"]);
    assert!(found.contains("add `#include <math.h>`"), "{found}");
}
