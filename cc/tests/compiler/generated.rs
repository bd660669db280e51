//! Random programs with no undefined behaviour, which must give in the `unix` model what gcc gives.

use std::fmt::Write;
use std::process::Command;

use turbosnake_cc::Model;

use crate::support::{Dice, outcome_of, seeds};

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

struct Writer {
    dice: Dice,
    /// How many functions have been written, and so may be called.
    functions: usize,
}

impl Writer {
    fn place(&mut self, depth: usize) -> String {
        match self.dice.below(6) {
            0 if depth > 0 => format!("cells[({}) & 7]", self.expression(depth - 1)),
            1 if depth > 0 => {
                format!("grid[({}) & 1][({}) & 3]", self.expression(depth - 1), self.expression(0))
            }
            _ => format!("({})", self.dice.pick(&PLACES)),
        }
    }

    /// It has no side effects, so the order of its parts does not matter.
    fn expression(&mut self, depth: usize) -> String {
        if depth == 0 {
            let constants = [
                "0",
                "1",
                "-1",
                "7",
                "255",
                "-32768",
                "65535u",
                "0x7FFFFFFF",
                "0x80000000",
                "-5000000000L",
                "'a'",
                "~0ul",
            ];
            return if self.dice.below(3) == 0 {
                format!("({})", self.dice.pick(&constants))
            } else {
                self.place(0)
            };
        }
        let (a, b) = (self.expression(depth - 1), self.expression(depth - 1));
        match self.dice.below(12) {
            0 => format!("({} {a})", self.dice.pick(&["-", "~", "!"])),
            1 => format!("(({}){a})", self.dice.pick(&TYPES)),
            2 => format!("({a} ? {b} : {})", self.place(depth - 1)),
            3 => format!("({a} {} (({b} & 255) + 2))", self.dice.pick(&["/", "%"])),
            4 => format!("({a} {} ({b} & 15))", self.dice.pick(&["<<", ">>"])),
            5 => format!(
                "(long)((short){a} * {} + (float)(char){b} / 3)",
                self.dice.pick(&["0.1", "1.5f"])
            ),
            6 => self.place(depth),
            _ => format!(
                "({a} {} {b})",
                self.dice.pick(&[
                    "+", "-", "*", "&", "|", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||"
                ])
            ),
        }
    }

    fn statement(&mut self, depth: usize) -> String {
        let (place, value) = (self.place(1), self.expression(3));
        match self.dice.below(if depth == 0 { 5 } else { 9 }) {
            0 => format!("{place}{};", self.dice.pick(&["++", "--"])),
            1 => format!("record({value});"),
            2 if self.functions > 0 => {
                format!("v0 = f{}({value}, {place}, s);", self.dice.below(self.functions))
            }
            2..=4 => format!(
                "{place} {} {value};",
                self.dice.pick(&["=", "=", "+=", "-=", "*=", "^=", "|="])
            ),
            5 => format!("if ({value}) {} else {}", self.block(depth - 1), self.block(depth - 1)),
            6 => format!(
                "for (int i = 0; i <= 2; i++) {{ v1 += i; {} if ({value}) continue; v2--; }}",
                self.block(depth - 1)
            ),
            7 => format!(
                "switch ({value} & 3) {{ case 0: {} case 2: {} break; default: s = *t; }}",
                self.block(depth - 1),
                self.block(0)
            ),
            _ => format!("do {} while (0);", self.block(depth - 1)),
        }
    }

    fn block(&mut self, depth: usize) -> String {
        format!("{{ {} }}\n", (0..3).map(|_| self.statement(depth)).collect::<String>())
    }

    fn program(&mut self) -> String {
        let [a, b, c, d] = [(); 4].map(|()| *self.dice.pick(&TYPES));
        let mut text = format!(
            "struct S {{ {a} a; int b : 5; unsigned c : 11; {b} d[2]; }} shared = {{ 1, 2, 3 }}, *t = &shared;
             {c} g0 = 9, cells[8] = {{ 1, 2, 3 }}; {d} g1, grid[2][4];\n"
        );
        for function in 0..4 {
            let [result, a, b, c, d] = [(); 5].map(|()| *self.dice.pick(&TYPES));
            let locals = format!("{a} v0 = 1, v1 = 2; {b} v2 = 3, v3 = 4, *r = &v3;");
            let (body, last) = (self.block(2), self.expression(2));
            let records: String = PLACES.iter().map(|place| format!("record({place});")).collect();
            writeln!(text, "{result} f{function}({c} p, {d} q, struct S s) {{ {locals} {body} {records} return {last}; }}").unwrap();
            self.functions = (function + 1).min(2);
        }
        text + "int main(void) { record(sizeof shared); record(f2(-1, 2, shared)); record(f3(3, 400, shared)); return 0; }"
    }
}

#[test]
#[ignore = "needs gcc"]
fn generated_programs_give_what_gcc_gives() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (source, program) = (folder.join("generated.c"), folder.join("generated"));
    for seed in seeds(40) {
        let text = Writer { dice: Dice(seed), functions: 0 }.program();
        let prelude =
            "#include <stdio.h>\nvoid record(long value) { printf(\"%ld\\n\", value); }\n";
        std::fs::write(&source, format!("{prelude}{text}")).unwrap();
        let built = Command::new("gcc")
            .args(["-w", "-fwrapv", "-fsigned-char", "-o"])
            .args([&program, &source])
            .status()
            .unwrap();
        assert!(built.success(), "PROPERTY_SEED={seed}");
        let output = String::from_utf8(Command::new(&program).output().unwrap().stdout).unwrap();
        let expected: Vec<i64> = output.lines().map(|line| line.parse().unwrap()).collect();
        let outcome = outcome_of("a.c", &text, Model::Unix);
        assert!(
            outcome.has_ended && outcome.recorded == expected,
            "PROPERTY_SEED={seed}: see {}",
            source.display()
        );
    }
}
