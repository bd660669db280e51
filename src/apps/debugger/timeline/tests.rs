use std::fs;
use std::path::Path;

use turbosnake_cc::Value;

use super::*;
use crate::KeyScript;
use crate::apps::debugger::testing::{built, timeline};
use crate::host::HeadlessHost;
use crate::turbo_c::run::Sources;

fn line(timeline: &Timeline) -> usize {
    let frame = timeline.machine().frames().next().expect("a running function");
    timeline.symbols().statements[frame.statement].line
}

fn variable(timeline: &Timeline, name: &str) -> Object {
    let machine = timeline.machine();
    let locals = machine.frames().take(1).flat_map(|frame| machine.locals(frame));
    locals.chain(machine.globals()).find(|it| it.0 == name).expect("a variable in scope").1
}

fn value(timeline: &Timeline, name: &str) -> Option<i64> {
    match timeline.machine().value(variable(timeline, name)).expect("a scalar") {
        Value::Bits(bits) => Some(bits as i64),
        Value::Unset | Value::LongDouble(_) => None,
    }
}

/// Steps to the end, and gives the position and the line of each stop.
fn stops(timeline: &mut Timeline, enters_calls: bool) -> Vec<(u64, usize)> {
    let mut stops = Vec::new();
    timeline.go_to(1);
    while let State::Paused = timeline.state() {
        stops.push((timeline.position(), line(timeline)));
        let depth = if enters_calls { usize::MAX } else { timeline.machine().statement_depth() };
        timeline.advance(&Trap { depth, ..Trap::default() }, u64::MAX);
    }
    stops
}

fn last_change(timeline: &mut Timeline, name: &str) -> Option<usize> {
    let object = variable(timeline, name);
    let mut search = timeline.search_for_change(object);
    let found = std::iter::repeat_with(|| timeline.search(&mut search)).flatten().next()??;
    timeline.go_to(found);
    Some(line(timeline))
}

fn save_now(timeline: &mut Timeline) {
    timeline.saving = Duration::ZERO;
    timeline.saved_work = u64::MAX;
    timeline.save_if_due(Duration::ZERO);
}

const CALLS: &str = "int twice(int n) {
    int result = 2 * n;
    return result;
}
int total;
void main() {
    int i, last;
    for (i = 0; i < 2; i++)
        total += twice(i + 1);
    do last = twice(total);
    while (0);
}";

#[test]
fn each_step_forwards_has_one_back() {
    let expected: [&[usize]; 2] =
        [&[8, 9, 8, 9, 8, 10, 11, 12], &[8, 9, 2, 3, 8, 9, 2, 3, 8, 10, 2, 3, 11, 12]];
    for (enters_calls, expected) in [false, true].into_iter().zip(expected) {
        let mut timeline = timeline(CALLS);
        let stops = stops(&mut timeline, enters_calls);
        assert_eq!(Vec::from_iter(stops.iter().map(|stop| stop.1)), expected);
        for &(position, _) in stops.iter().rev() {
            assert_eq!(timeline.previous(enters_calls), Some(position));
            timeline.go_to(position);
        }
        assert_eq!(timeline.previous(enters_calls), None);
    }
}

#[test]
fn a_change_after_a_call_is_blamed_on_the_caller() {
    let mut timeline = timeline(CALLS);
    timeline.go_to(u64::MAX);
    timeline.go_to(timeline.previous(true).unwrap());
    assert_eq!(value(&timeline, "last"), Some(12));
    assert_eq!(last_change(&mut timeline, "last"), Some(10));
    assert_eq!(value(&timeline, "last"), None);
    for before in [2, 0] {
        assert_eq!(last_change(&mut timeline, "total"), Some(9));
        assert_eq!(value(&timeline, "total"), Some(before));
    }
    assert_eq!(last_change(&mut timeline, "total"), None);
}

#[test]
fn a_search_finds_a_change_on_either_side_of_any_checkpoint() {
    let source = "#include <stdio.h>\nint x;\nvoid main() {\nputchar(x = 1), x++;\nputs(\"\");\n}";
    for turns in 0..12 {
        let mut timeline = timeline(source);
        for _ in 0..turns {
            timeline.machine.set_trap(Trap::at(timeline.position() + 1));
            if timeline.position() < 3 {
                timeline.take_turn();
            }
        }
        save_now(&mut timeline);
        timeline.go_to(3);
        assert_eq!(last_change(&mut timeline, "x"), Some(4), "after {turns} turns");
    }
}

#[test]
fn going_back_restores_the_screen_and_the_input() {
    let mut timeline = timeline(
        "#include <stdio.h>\nint n;\nvoid main() {\nscanf(\"%d\", &n);\nprintf(\"%d\", n + 1);\n}",
    );
    for key in ['4', '1', '\r'].map(|ch| if ch == '\r' { Key::ENTER } else { Key::typing(ch) }) {
        timeline.advance(&Trap::default(), u64::MAX);
        assert!(matches!(timeline.state(), State::Waiting(_)));
        timeline.supply(50, [(50, Input::tap(key))]);
    }
    timeline.advance(&Trap::default(), u64::MAX);
    for (position, text, n) in [(2, "41\n\n", 41), (1, "\n\n", 0), (3, "41\n42\n", 41)] {
        timeline.go_to(position);
        assert!(timeline.screen().text().starts_with(text), "{:?}", timeline.screen());
        assert_eq!(value(&timeline, "n"), Some(n));
    }
}

fn in_folder(source: &str, folder: &Path) -> Timeline {
    let conditions = Conditions { folder: Some(folder.into()), ..Conditions::default() };
    Timeline::new(&built(Sources::embedded("T.C", source), true), &conditions, 1, None)
}

#[test]
fn going_forward_again_repeats_no_write_and_reads_what_was_there() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let old = folder.path().join("old");
    fs::write(&old, "7").unwrap();
    let source = "#include <stdio.h>\nint n, gone;\nvoid main() {
        FILE *f = fopen(\"old\", \"r\");\nfscanf(f, \"%d\", &n);\nfclose(f);\ngone = remove(\"old\");
        f = fopen(\"log\", \"a\");\nfputs(\"x\", f);\nfclose(f);
        f = fopen(\"log\", \"a\");\nfputs(\"y\", f);\n}";
    let mut timeline = in_folder(source, folder.path());
    for position in (1..=10).chain((1..=10).rev()).chain([10]) {
        timeline.go_to(position);
        save_now(&mut timeline);
    }
    assert_eq!((value(&timeline, "n"), value(&timeline, "gone")), (Some(7), Some(0)));
    assert_eq!((fs::read_to_string(&log).unwrap().as_str(), old.exists()), ("x", false));
    timeline.go_to(1);
    drop(timeline);
    assert_eq!(fs::read_to_string(&log).unwrap(), "xy");
}

#[test]
fn the_history_keeps_to_its_limit_and_forgets_its_start_last() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("big"), vec![1; 2 << 20]).unwrap();
    let source = "#include <stdio.h>\nchar block[8192];\nlong sum;\nvoid main() {
        FILE *f = fopen(\"big\", \"rb\");
        while (fread(block, 1, 8192, f)) sum += block[0];\n}";
    let mut timeline = in_folder(source, folder.path());
    timeline.history_size = 1 << 20;
    for position in 2..500 {
        timeline.go_to(position);
        save_now(&mut timeline);
        assert!(timeline.size() <= timeline.history_size, "{} bytes", timeline.size());
        assert!(position > 50 || timeline.earliest() == 1);
    }
    let earliest = timeline.earliest();
    assert!(earliest > 1);
    timeline.go_to(1);
    assert_eq!(timeline.position(), earliest);
    timeline.go_to(499);
    assert_eq!(value(&timeline, "sum"), Some(248));
}

/// Pausing, waiting for the tape and going back must leave no trace, even on timers and sound.
#[test]
fn a_debugged_reference_program_ends_as_it_does_when_it_is_run() {
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reference");
    let mut count = 0;
    for group in ["conio", "language", "cpp", "hardware"] {
        for case in fs::read_dir(reference.join(group)).unwrap().map(|it| it.unwrap().path()) {
            let Some(main) =
                ["main.c", "main.cpp"].iter().map(|it| case.join(it)).find(|it| it.exists())
            else {
                continue;
            };
            let sources =
                || Sources::read(std::slice::from_ref(&main), &Default::default()).unwrap();
            let mut script = KeyScript::load(case.join("input.keys")).unwrap_or_default();
            let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
            let [plain, debugged] = [0, 1].map(|index| Conditions {
                folder: Some(folders[index].path().into()),
                ..Conditions::default()
            });
            let executable = built(sources(), false);
            let host = HeadlessHost { script: script.clone(), ..HeadlessHost::default() };
            let mut con = host.into_console(executable.platform(), 1);
            executable.run(&mut con, &plain, &mut |_, _| Ok(()));

            let mut timeline = Timeline::new(&built(sources(), true), &debugged, 1, None);
            let inputs = std::iter::from_fn(|| script.next_time().zip(script.take_due(u64::MAX)));
            timeline.supply(0, inputs);
            const LONGEST_STRIDE: u64 = 1 << 30;
            let mut stride = 1;
            loop {
                match timeline.state() {
                    State::Ended(_) => break,
                    State::Waiting(need)
                        if need.ms > con.elapsed_ms() || stride == LONGEST_STRIDE =>
                    {
                        break;
                    }
                    State::Waiting(need) => timeline.supply(need.ms + stride, []),
                    State::Paused | State::Running => {
                        save_now(&mut timeline);
                        timeline.go_to(timeline.position() / 2);
                    }
                }
                stride = (stride + stride / 2 + 1).min(LONGEST_STRIDE);
                let trap = Trap::at(timeline.furthest() + stride);
                while timeline.advance(&trap, u64::MAX).is_some() {}
            }
            let ends = [timeline.console(), &con].map(|con| (con.screen(), con.elapsed_ms()));
            assert_eq!(ends[0], ends[1], "{}", case.display());
            count += 1;
        }
    }
    assert!(count > 100, "only {count} cases were found");
}

#[test]
fn a_key_that_is_given_later_does_not_change_the_past() {
    let mut timeline = timeline("#include <conio.h>\nint hit;\nvoid main() {\nhit = kbhit();\n}");
    timeline.go_to(2);
    timeline.supply(0, [(0, Input::tap(Key::ENTER))]);
    timeline.go_to(1);
    timeline.go_to(2);
    assert_eq!(value(&timeline, "hit"), Some(0));
}

#[test]
fn threads_and_exceptions_are_the_same_on_each_visit() {
    let mut timeline = timeline(
        "#include <iostream>
        #include <pthread.h>
        int total;
        struct Adder { int n; ~Adder() { sched_yield(); total = total * 3 + n; } };
        void *work(void *n) {
            try { Adder adder = {(int)(long)n}; throw 1; } catch (int) { total++; }
            return 0;
        }
        int main() {
            pthread_t a, b;
            pthread_create(&a, 0, work, (void *)1);
            pthread_create(&b, 0, work, (void *)2);
            pthread_join(a, 0);
            pthread_join(b, 0);
            return total;
        }",
    );
    let state = |timeline: &Timeline| {
        (timeline.machine().thread(), line(timeline), value(timeline, "total"))
    };
    let mut states = Vec::new();
    timeline.go_to(1);
    while let State::Paused = timeline.state() {
        states.push((timeline.position(), state(&timeline)));
        save_now(&mut timeline);
        timeline.advance(&Trap { depth: usize::MAX, ..Trap::default() }, u64::MAX);
    }
    assert_eq!(states.last().map(|last| last.1), Some((1, 15, Some(9))));
    for &(position, expected) in states.iter().rev() {
        timeline.go_to(position);
        assert_eq!(state(&timeline), expected);
    }

    // A step over a line stays in its thread.
    let join = states.iter().find(|(_, (_, line, _))| *line == 13).unwrap();
    timeline.go_to(join.0);
    let depth = timeline.machine().statement_depth();
    timeline.advance(&Trap { depth, thread: Some(1), ..Trap::default() }, u64::MAX);
    assert_eq!(line(&timeline), 14);
}
