//! Random programs with no undefined behaviour, which must give in the `unix` model what gcc gives.

use std::process::Command;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::Union;
use turbosnake_cc::Model;

use crate::support::{outcome_of, seeded};

const TYPES: [&str; 10] = [
    "char",
    "unsigned char",
    "short",
    "unsigned short",
    "int",
    "unsigned",
    "long",
    "unsigned long",
    "long long",
    "_Bool",
];
/// Each is declared by `program`, and may be assigned to.
const PLACES: [&str; 14] =
    ["g0", "g1", "v0", "v1", "v2", "v3", "p", "q", "*r", "s.a", "s.b", "s.c", "t->a", "t->d[1]"];

type Code = BoxedStrategy<String>;

/// `template` with a value of each of `parts` in the place of its `@` signs, in order.
fn code(template: &'static str, parts: &[&Code]) -> Code {
    let fill = move |parts: Vec<String>| {
        parts.iter().fold(template.to_owned(), |text, part| text.replacen('@', part, 1))
    };
    Vec::from_iter(parts.iter().copied().cloned()).prop_map(fill).boxed()
}

fn one_of(choices: &[&'static str]) -> Code {
    prop::sample::select(choices.to_vec()).prop_map(str::to_owned).boxed()
}

/// Any of the choices. A failing case shrinks towards the first.
fn either<const N: usize>(choices: [Code; N]) -> Code {
    Union::new(choices).boxed()
}

fn variable() -> Code {
    code("(@)", &[&one_of(&PLACES)])
}

/// A variable, or an element of an array.
fn place(index: &Code) -> Code {
    prop_oneof![
        4 => variable(),
        1 => code("cells[(@) & 7]", &[index]),
        1 => code("grid[(@) & 1][(@) & 3]", &[index, &expression(0)]),
    ]
    .boxed()
}

/// It has no side effects, so the order of its parts does not matter.
fn expression(depth: usize) -> Code {
    if depth == 0 {
        let constants = "0 1 -1 7 255 -32768 65535u 0x7FFFFFFF 0x80000000 -5000000000L 'a' ~0ul";
        let constant = code("(@)", &[&one_of(&Vec::from_iter(constants.split(' ')))]);
        return either([constant, variable(), variable()]);
    }
    let part = &expression(depth - 1);
    let operators = ["+", "-", "*", "&", "|", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||"];
    prop_oneof![
        1 => place(part),
        1 => code("(@ @)", &[&one_of(&["-", "~", "!"]), part]),
        1 => code("((@)@)", &[&one_of(&TYPES), part]),
        5 => code("(@ @ @)", &[part, &one_of(&operators), part]),
        1 => code("(@ ? @ : @)", &[part, part, &place(part)]),
        1 => code("(@ @ ((@ & 255) + 2))", &[part, &one_of(&["/", "%"]), part]),
        1 => code("(@ @ (@ & 15))", &[part, &one_of(&["<<", ">>"]), part]),
        1 => code("(long)((short)@ * @ + (float)(char)@ / 3)", &[part, &one_of(&["0.1", "1.5f"]), part]),
    ]
    .boxed()
}

/// `callable` names the functions that have been written so far.
fn block(depth: usize, callable: &[&'static str]) -> Code {
    let place = &place(&expression(0));
    let value = &expression(3);
    let operator = one_of(&["=", "=", "+=", "-=", "*=", "^=", "|="]);
    let assignment = code("@ @ @;", &[place, &operator, value]);
    let mut statements = vec![
        code("@@;", &[place, &one_of(&["++", "--"])]),
        code("record(@);", &[value]),
        assignment.clone(),
        assignment,
    ];
    if !callable.is_empty() {
        statements.push(code("v0 = @(@, @, s);", &[&one_of(callable), value, place]));
    }
    if depth > 0 {
        let inner = &block(depth - 1, callable);
        let counted = "for (int i = 0; i <= 2; i++) { v1 += i; @ if (@) continue; v2--; }";
        let switch = "switch (@ & 3) { case 0: @ case 2: @ break; default: s = *t; }";
        statements.extend([
            code("if (@) @ else @", &[value, inner, inner]),
            code(counted, &[inner, value]),
            code(switch, &[value, inner, &block(0, callable)]),
            code("do @ while (0);", &[inner]),
        ]);
    }
    vec(Union::new(statements), 0..7).prop_map(|all| format!("{{ {} }}\n", all.concat())).boxed()
}

fn function(name: &'static str, callable: &[&'static str]) -> Code {
    let kind = &one_of(&TYPES);
    let records: String = PLACES.iter().map(|place| format!("record({place});")).collect();
    let head = code("@ @(@ p, @ q, struct S s)", &[kind, &one_of(&[name]), kind, kind]);
    let locals = code("@ v0 = 1, v1 = 2; @ v2 = 3, v3 = 4, *r = &v3;", &[kind, kind]);
    let parts = [&head, &locals, &block(2, callable), &Just(records).boxed(), &expression(2)];
    code("@ { @ @ @ return @; }\n", &parts)
}

fn program() -> Code {
    let globals = "struct S { @ a; int b : 5; unsigned c : 11; @ d[2]; } shared = { 1, 2, 3 };
        struct S *t = &shared; @ g0 = 9, cells[8] = { 1, 2, 3 }; @ g1, grid[2][4];\n";
    let whole = "@@@@@int main(void) {
        record(sizeof shared); record(f2(-1, 2, shared)); record(f3(3, 400, shared)); return 0; }";
    let parts = [
        code(globals, &[&one_of(&TYPES); 4]),
        function("f0", &[]),
        function("f1", &["f0"]),
        function("f2", &["f0", "f1"]),
        function("f3", &["f0", "f1"]),
    ];
    code(whole, &parts.each_ref())
}

/// The numbers that the program passes to `record`.
fn recorded_under_gcc(text: &str) -> Vec<i64> {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let source = folder.join("generated.c");
    let program = folder.join("generated");
    let prelude = "#include <stdio.h>\nvoid record(long value) { printf(\"%ld\\n\", value); }\n";
    std::fs::write(&source, format!("{prelude}{text}")).unwrap();
    let mut gcc = Command::new("gcc");
    gcc.args(["-w", "-fwrapv", "-fsigned-char", "-o"]).args([&program, &source]);
    assert!(gcc.status().unwrap().success());
    let output = String::from_utf8(Command::new(&program).output().unwrap().stdout).unwrap();
    output.lines().map(|line| line.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    #[ignore = "needs gcc"]
    fn generated_programs_give_what_gcc_gives(text in program()) {
        let outcome = outcome_of("a.c", &text, Model::Unix);
        prop_assert!(outcome.has_ended && outcome.recorded == recorded_under_gcc(&text));
    }
}
