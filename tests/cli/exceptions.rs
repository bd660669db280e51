//! What is said of an exception that nothing catches. `tests/c` has programs that catch theirs.

use crate::support::Sandbox;

/// Runs a program that must crash with all of `parts` in its message.
#[track_caller]
fn crashes(source: &str, parts: &[&str]) {
    let sandbox = Sandbox::new();
    sandbox.write("main.cpp", source);
    let outcome = sandbox.run("run main.cpp --headless");
    for part in parts {
        assert!(outcome.stderr.contains(part), "no `{part}` in: {}", outcome.stderr);
    }
    assert_ne!(outcome.code, Some(0));
}

#[test]
fn an_uncaught_exception_names_its_type_and_its_line() {
    crashes(
        "void check() {\n throw 42;\n}\nint main() {\n try { check(); } catch (char) {}\n}",
        &["main.cpp:2", "nothing catches this exception of type `int`: 42", "main.cpp:5"],
    );
    crashes(
        "#include <exception>\n\
         struct Empty : std::exception { const char *what() const noexcept { return \"no items\"; } };\n\
         int main() { throw Empty(); }",
        &["of type `Empty`: no items"],
    );
}

#[test]
fn one_that_is_thrown_again_names_its_first_line_too() {
    crashes(
        "int main() {\n try { throw \"full\"; }\n catch (...) { throw; }\n}",
        &["main.cpp:3", "first thrown at main.cpp:2: full"],
    );
}

#[test]
fn an_exception_cannot_leave_a_destructor_or_a_noexcept_function() {
    let catching = "int main() { try { f(); } catch (...) {} }";
    for function in
        ["void f() noexcept { throw 1; }", "struct A { ~A() { throw 1; } }; void f() { A a; }"]
    {
        crashes(&format!("{function}{catching}"), &["leaves a destructor or a `noexcept`"]);
    }
    let twice = "struct A { ~A() noexcept(false) { throw 1; } }; void f() { A a; throw 2; }";
    crashes(&format!("{twice}{catching}"), &["while another exception is on its way"]);
}

#[test]
fn a_rethrow_needs_a_handler_and_a_cast_needs_an_object() {
    crashes("int main() { throw; }", &["nothing to throw again"]);
    crashes(
        "struct A { virtual ~A() {} }; struct B : A {};\n\
         int main() { long junk[4] = {5}; return !dynamic_cast<B *>((A *)junk); }",
        &["class cannot be told"],
    );
}
