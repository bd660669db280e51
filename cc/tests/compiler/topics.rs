//! Programs that check themselves, one for each topic, in every model.

use turbosnake_cc::{Build, Model};

use crate::support::{MODELS, build, build_all, outcome_of, printed, run};

pub const PROGRAMS: [(&str, &str); 10] = [
    ("expressions.c", include_str!("programs/expressions.c")),
    ("statements.c", include_str!("programs/statements.c")),
    ("c99.c", include_str!("programs/c99.c")),
    ("classes.cpp", include_str!("programs/classes.cpp")),
    ("templates.cpp", include_str!("programs/templates.cpp")),
    ("gnu.c", include_str!("programs/gnu.c")),
    ("overloads.cpp", include_str!("programs/overloads.cpp")),
    ("turbo.cpp", include_str!("programs/turbo.cpp")),
    ("objects.cpp", include_str!("programs/objects.cpp")),
    ("gxx.cpp", include_str!("programs/gxx.cpp")),
];

#[track_caller]
fn check(name: &str, models: &[Model]) {
    let (_, text) = PROGRAMS.iter().find(|(known, _)| *known == name).unwrap();
    for &model in models {
        let outcome = outcome_of(name, text, model);
        assert_eq!(outcome.failed_lines, [], "{name} in {model:?}");
        assert!(
            outcome.has_ended && outcome.checks >= text.matches("CHECK(").count(),
            "{name} in {model:?}: {}",
            printed(&outcome.messages)
        );
    }
}

#[test]
fn expressions() {
    check("expressions.c", &MODELS);
}

#[test]
fn statements() {
    check("statements.c", &MODELS);
}

#[test]
fn c99() {
    check("c99.c", &MODELS[2..]);
}

#[test]
fn classes() {
    check("classes.cpp", &MODELS);
}

#[test]
fn templates() {
    check("templates.cpp", &MODELS);
}

#[test]
fn c11_and_gcc() {
    check("gnu.c", &MODELS[2..]);
}

#[test]
fn overloads() {
    check("overloads.cpp", &MODELS[2..]);
}

#[test]
fn what_only_turbo_cpp_did() {
    check("turbo.cpp", &MODELS[..1]);
}

#[test]
fn objects_of_standard_cpp() {
    check("objects.cpp", &MODELS[2..]);
}

#[test]
fn what_only_gxx_does() {
    check("gxx.cpp", &[Model::Unix]);
}

#[test]
fn an_array_keeps_its_size_when_it_is_declared_again() {
    let text = "int steps[3] = {4, 5, 6};\nint steps[];\nmain() { record(sizeof steps); record(steps[2]); }";
    assert_eq!(outcome_of("a.c", text, Model::Small).recorded, [6, 6]);
}

#[test]
fn a_correct_program_gets_no_message() {
    for (name, text) in &PROGRAMS[..7] {
        let Build { program, diagnostics, .. } = build(name, text, Some(Model::Flat));
        assert_eq!(
            printed(&diagnostics) + &printed(&run(program.unwrap(), 1 << 24).messages),
            "",
            "{name}"
        );
    }
}

#[test]
fn units_share_functions_variables_and_classes() {
    let header = "struct Shape { virtual int sides(); int twice() { return 2 * sides(); } };\nextern int count;";
    let units = [
        (
            "main.cpp",
            "#include \"h\"\nint next(void); static int own = 1;\nmain() { Shape s; record(s.twice()); record(next() + own); record(count); }",
        ),
        ("shape.cpp", "#include \"h\"\nint Shape::sides() { return 4; }"),
        ("count.c", "int count = 5; static int own = 10; int next() { return ++count + own; }"),
    ];
    let Build { program, diagnostics, .. } = build_all(&units, header, None);
    assert_eq!(printed(&diagnostics), "");
    assert_eq!(run(program.unwrap(), 1000).recorded, [8, 17, 6]);
}

#[test]
fn only_a_counted_loop_that_does_nothing_takes_time() {
    for (body, laps, last) in [
        ("for (i = 0; i < 30000; i++);", 30_000, 30_000),
        ("for (i = 0; i < 1000; i++) for (n = 0; n <= 99999; n++) {}", 100_001_000, 1000),
        ("for (i = 500; i > 0; i -= 2);", 250, 0),
        ("i = 7; while (i--);", 7, -1),
        ("for (i = 0; i < 9; i++) n += i;", 0, 9),
        ("for (i = 0; text[i]; i++);", 0, 3),
    ] {
        let text =
            format!("main() {{ int i; long n = 0; char *text = \"abc\"; {body} record(i); }}");
        let outcome = outcome_of("a.c", &text, Model::Small);
        assert_eq!(
            (outcome.idle_laps, outcome.recorded, outcome.messages),
            (laps, vec![last], vec![]),
            "{body}"
        );
    }
}
