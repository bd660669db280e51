//! Which model a program gets.

use turbosnake_cc::Model::{self, Flat, Large, Small, Unix};

use crate::support::{build, printed};

#[track_caller]
fn check(name: &str, text: &str, expected: Model) {
    let built = build(name, text, None);
    let model = built.program.map(|program| program.model());
    assert_eq!(model, Some(expected), "{name}: {text}\n{}", printed(&built.diagnostics));
}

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
        check(name, text, expected);
    }
}

#[test]
fn conio_is_a_mark_with_void_main_or_a_name_from_dos() {
    for (name, text, expected) in [
        ("a.c", "void main() { }", Small),
        ("a.c", "void\nmain(void) { }", Small),
        ("a.cpp", "void main() { for (int i = 0; i < 2; i++) { } record(i); }", Small),
        ("READ.C", "int main() { }", Small),
        ("my labs/3-2(1)_A.CPP", "int main() { }", Small),
        ("labs\\1.C", "int main() { }", Small),
        ("A.CPP.txt", "class A { }; int main() { }", Small),
        ("READ.c", "int main() { }", Flat),
        ("Read.C", "int main() { }", Flat),
        ("NINELONG1.C", "int main() { }", Flat),
        ("LAB 1.C", "int main() { }", Flat),
        ("LAB.1.C", "int main() { }", Flat),
    ] {
        check(name, &format!("#include <conio.h>\n{text}"), expected);
    }
    check("A.C", "void main() { }", Unix);
}

#[test]
fn a_sign_of_windows_cancels_only_those_marks() {
    for sign in [
        "f() { system(\"cls\"); }",
        "f() { system (\"PAUSE>nul\"); }",
        "#define CLEAR system(\"@cls||clear\")",
        "f() { _getch(); }",
        "char *greeting = \"你好\";",
        "long long big;",
        "#pragma warning(disable: 4996)",
        "#include \"StdAfx.h\"",
        "void gotoxy(int x, int y) { }",
    ] {
        let start = format!("#include <conio.h>\n{sign}\n");
        check("A.C", &format!("{start}void main() {{ }}"), Flat);
        check("A.C", &format!("{start}void main() {{ clrscr(); }}"), Small);
    }
    check("A.C", "#include <conio.h>\n/* 你好 */ void main() { }", Small);
    check("A.C", "#include <conio.h>\nvoid main() { getch(); int late; }", Flat);
}

#[test]
fn a_pragma_comes_before_the_marks_and_after_the_option() {
    for (options, expected) in [
        ("-mt", Small),
        ("-ms", Small),
        ("-mm", Small),
        ("-mc", Large),
        ("-a -ml -w-", Large),
        ("-mh!", Large),
        ("-K", Unix),
    ] {
        check("a.c", &format!("#pragma option {options}\nmain() {{ }}"), expected);
    }
    check("a.c", "#pragma option -ms\nchar far *p; main() { strcpy(p, \"\"); }", Small);
    let built = build("a.c", "#pragma option -ml\nmain() { }", Some(Flat));
    assert_eq!(built.program.map(|program| program.model()), Some(Flat));
}

#[test]
fn a_far_pointer_for_the_library_means_large() {
    for (call, expected) in [
        ("strcpy(p, \"a\")", Large),
        ("strcpy(q->name, \"a\")", Large),
        ("strcpy((char *)p, \"a\")", Small),
        ("printf(\"%Fs\", p)", Small),
        ("own(p)", Small),
    ] {
        let start =
            "char far *p; struct s { char name[9]; }; struct s huge *q; void own(char *s) { }";
        check("a.c", &format!("{start} main() {{ {call}; }}"), expected);
    }
}

#[test]
fn a_missing_feature_is_told_from_a_mistake() {
    let lacks = |text| build("a.cpp", text, None).lacks_feature;
    assert!(lacks("#include <vector>\nusing namespace std;\nint main() { vector<int> v; }"));
    assert!(!lacks("#include <vector>\nint main() { return x; }"));
}

#[test]
fn a_build_that_fails_still_says_its_model() {
    let built = crate::support::build("a.c", "main() { clrscr(); missing = 1; }", None);
    assert!(built.program.is_none());
    assert_eq!(built.model, Model::Small);
}
