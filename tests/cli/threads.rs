//! Threads that go wrong, and those that read. `tests/c` has programs for each kind of thread.

use crate::support::{Outcome, Sandbox};

fn run(source: &str, options: &str) -> Outcome {
    let sandbox = Sandbox::new();
    let headers = "#include <pthread.h>\n#include <stdio.h>\n#include <unistd.h>\n";
    sandbox.write("main.c", format!("{headers}{source}"));
    sandbox.write("input.txt", "3\n4\n");
    sandbox.run(&format!("run main.c --headless {options}"))
}

#[track_caller]
fn crashes(source: &str, parts: &[&str]) {
    let outcome = run(source, "");
    for part in parts {
        assert!(outcome.stderr.contains(part), "no `{part}` in: {}", outcome.stderr);
    }
    assert_ne!(outcome.code, Some(0));
}

#[test]
fn a_circle_of_locks_is_reported_though_another_thread_runs() {
    crashes(
        "pthread_mutex_t a, b;
        void *one(void *p) { pthread_mutex_lock(&a); sleep(1); pthread_mutex_lock(&b); return p; }
        void *two(void *p) { pthread_mutex_lock(&b); sleep(1); pthread_mutex_lock(&a); return p; }
        int main() { pthread_t t; pthread_create(&t, 0, one, 0); pthread_create(&t, 0, two, 0); for (;;) sleep(1); }",
        &[
            "deadlock: these threads wait for one another",
            "thread 2 waits for a mutex that thread 3 holds, at main.c:5 in `one`",
            "thread 3 waits for a mutex that thread 2 holds, at main.c:6 in `two`",
        ],
    );
}

#[test]
fn a_wait_that_nothing_can_end_is_reported() {
    crashes(
        "pthread_mutex_t m; pthread_cond_t c;
        void *wait(void *p) { pthread_mutex_lock(&m); pthread_cond_wait(&c, &m); return p; }
        int main() { pthread_t t; pthread_create(&t, 0, wait, 0); pthread_join(t, 0); }",
        &["main.c:5: error: deadlock", "the main thread waits for thread 2 to end, at main.c:6"],
    );
    crashes(
        "pthread_mutex_t m; int main() { pthread_mutex_lock(&m); pthread_mutex_lock(&m); }",
        &["a mutex that it has locked already"],
    );
}

#[test]
fn a_thread_has_a_stack_of_its_own_to_overflow() {
    crashes(
        "void *deep(void *p) { char room[99]; return (char *)deep(room) + 1; }
        int main() { pthread_t t; pthread_create(&t, 0, deep, 0); pthread_join(t, 0); }",
        &["main.c:4: error: stack overflow"],
    );
}

#[test]
fn input_is_typed_for_a_thread_while_another_ticks() {
    let outcome = run(
        "volatile int sum;
        void *ask(void *p) { int a, b; scanf(\"%d\", &a); scanf(\"%d\", &b); sum = a + b; return p; }
        int main() { pthread_t t; pthread_create(&t, 0, ask, 0); while (!sum) sleep(1); printf(\"%d\", sum); }",
        "--input input.txt",
    );
    assert_eq!(outcome.stdout.trim_end(), "3\n4\n7", "{}", outcome.stderr);
}
