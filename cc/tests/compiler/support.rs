//! Building and running a program.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use turbosnake_cc::{
    Build, COMPILER_STACK, Devices, Diagnostic, Event, Files, Guard, Library, Machine, Model,
    Options, Program, Scalar, Source, compile,
};

pub const MODELS: [Model; 4] = [Model::Small, Model::Large, Model::Flat, Model::Unix];

const LIBRARY: Library = Library {
    headers: &[
        ("_start.h", include_str!("start.h")),
        ("conio.h", "int getch(void);"),
        ("dos.h", "struct time { int hour; };"),
        ("stdlib.h", "#ifdef NEVER\nlong time(long *now);\n#endif"),
        ("time.h", "long time(long *now) { return 7; }"),
        ("math.h", "double twice(double x) { return 2 * x; }"),
        (
            "order.h",
            "template <class T> bool __before(T a, T b) { return a < b; }\n\
            template <class T> void sort(T *all) { __before(all[0], all[1]); }",
        ),
        ("stdbool.h", "#pragma modern"),
        ("vector", "#pragma lacks vector \"the STL\""),
        ("windows.h", ""),
        ("once.h", "#pragma once"),
        ("numeric", "#pragma offer \"std/halve.h\"\n#pragma offer \"std/spoil.h\""),
        ("std/halve.h", "#pragma provides third halve\nint halve(int n) { return n / 2; }"),
        ("std/spoil.h", "#pragma provides spoil\n#error this was read"),
        ("initializer_list", include_str!("initializer_list.h")),
    ],
    has_native: |_| true,
};

/// The headers of a program. Every name finds the one text.
struct Header(&'static str);

impl Files for Header {
    fn include(&mut self, name: &str, quoted: bool, _: &str) -> Result<Option<Source>, String> {
        Ok(quoted.then(|| Source { name: name.to_owned(), text: self.0.into() }))
    }

    fn encode(&self, _: char, bytes: &mut Vec<u8>) {
        bytes.push(b'?');
    }
}

/// Each unit is a name and a text.
pub fn build_all(units: &[(&str, &str)], header: &'static str, model: Option<Model>) -> Build {
    let units: Vec<Source> = units
        .iter()
        .map(|&(name, text)| Source { name: name.to_owned(), text: text.into() })
        .collect();
    let work = move || {
        compile(
            &units,
            &mut Header(header),
            &Options { model, library: LIBRARY, for_stepping: false, settings: Default::default() },
        )
    };
    std::thread::Builder::new().stack_size(COMPILER_STACK).spawn(work).unwrap().join().unwrap()
}

pub fn build(name: &str, text: &str, model: Option<Model>) -> Build {
    build_all(&[(name, text)], "", model)
}

pub fn printed(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|diagnostic| format!("{diagnostic}\n")).collect()
}

#[derive(Default)]
pub struct Outcome {
    /// What was passed to `record`.
    pub recorded: Vec<i64>,
    pub checks: usize,
    pub failed_lines: Vec<u64>,
    pub has_ended: bool,
    pub idle_laps: u64,
    pub steps: u64,
    /// The warnings, and then any fault.
    pub messages: Vec<Diagnostic>,
}

struct Blank;

impl Devices for Blank {
    fn read(&mut self, _: u32) -> Option<u8> {
        Some(0)
    }

    fn write(&mut self, _: u32, _: u8) -> Option<()> {
        Some(())
    }
}

pub fn run(program: Program, steps: u64) -> Outcome {
    let model = program.model();
    let program = Arc::new(program);
    let mut machine = Machine::new(program.clone());
    let mut outcome = Outcome::default();
    let mut heap = machine.memory().heap().start;
    let mut fault = None;
    while machine.steps() < steps && !outcome.has_ended && fault.is_none() {
        let native = match machine.run(&mut Blank, &[], 10_000) {
            Event::Native(native) => native,
            Event::Fault(cause) => {
                fault = Some(machine.explain(cause.to_string()));
                continue;
            }
            Event::OutOfBudget | Event::Halted | Event::Paused | Event::Warned => continue,
        };
        let argument = |word: usize, size: usize, signed: bool| {
            let address = machine.arguments() + word * model.stack_word();
            machine.memory().load(Scalar::integer(size, signed), address).unwrap_or(0)
        };
        let mut result = 0;
        match &*program.natives()[native] {
            "__halt" => outcome.has_ended = true,
            "record" => outcome.recorded.push(argument(0, model.long_size(), true) as i64),
            "__check" if argument(0, 2, false) == 0 => {
                outcome.failed_lines.push(argument(1, 2, false))
            }
            "__check" => outcome.checks += 1,
            "__new" => {
                let end = heap + (argument(0, 2, false) as usize).next_multiple_of(16);
                if machine.memory_mut().set_heap_end(end) {
                    result = machine.memory().pointer_to(std::mem::replace(&mut heap, end));
                }
            }
            "__delete" => {
                let block = machine.memory().linear(argument(0, model.pointer_size(), false));
                machine.memory_mut().guards().set(block..block.saturating_add(4), Guard::Freed);
            }
            _ => {}
        }
        machine.finish_native(result);
    }
    outcome.steps = machine.steps();
    outcome.idle_laps = machine.take_idle_laps();
    outcome.messages = machine.take_warnings().into_iter().chain(fault).collect();
    outcome
}

/// Runs a program that must build.
#[track_caller]
pub fn outcome_of(name: &str, text: &str, model: Model) -> Outcome {
    let Build { program, diagnostics, .. } = build(name, text, Some(model));
    run(program.unwrap_or_else(|| panic!("{text}\n{}", printed(&diagnostics))), 50_000_000)
}

/// A property test's cases are the same on every run. `proptest!` lets `PROPTEST_CASES` and
/// `PROPTEST_RNG_SEED` choose more, or others.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), max_shrink_iters: 5000, ..Config::default() }
}
