//! Which model a program gets.

use turbosnake_cc::Model::{Flat, Large, Small, Unix};

use crate::support::{build, printed};

#[test]
fn a_program_gets_the_model_that_it_was_written_for() {
    for (name, text, expected) in [
        ("a.c", "main() { }", Unix),
        ("a.c", "#include <conio.h>\nmain() { getch(); }", Flat),
        ("a.c", "main() { clrscr(); }", Small),
        ("a.c", "#include <DOS.H>\nmain() { }", Small),
        ("a.c", "char far *screen; main() { }", Small),
        ("a.c", "int far; main() { far = 2 * far; }", Unix),
        ("a.c", "#include <conio.h>\nvoid clrscr(void) { } main() { clrscr(); }", Flat),
        ("a.c", "#include <windows.h>\nmain() { clrscr(); }", Flat),
        ("a.c", "#include <stdbool.h>\nmain() { clrscr(); }", Flat),
        ("a.c", "main() { clrscr(); int late; }", Flat),
        ("a.cpp", "main() { clrscr(); int late; }", Small),
        ("a.cpp", "main() { clrscr(); bool is_new; }", Flat),
        ("a.cpp", "enum bool { false, true }; main() { clrscr(); bool is_own = true; }", Small),
        ("a.c", "char a[40000], b[40000]; main() { clrscr(); }", Large),
        ("a.c", "int a[200][200]; main() { clrscr(); }", Flat),
    ] {
        let built = build(name, text, None);
        assert_eq!(
            built.program.map(|program| program.model()),
            Some(expected),
            "{text}\n{}",
            printed(&built.diagnostics)
        );
    }
}

#[test]
fn a_missing_feature_is_told_from_a_mistake() {
    let lacks = |text| build("a.cpp", text, None).lacks_feature;
    assert!(lacks("#include <vector>\nusing namespace std;\nint main() { vector<int> v; }"));
    assert!(lacks("int main() { try { } catch (...) { } }"));
    assert!(!lacks("#include <vector>\nint main() { return x; }"));
}
