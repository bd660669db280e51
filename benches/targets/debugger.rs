//! Steps in the debugger after a long run, and the memory that its history takes.

use std::time::Duration;

use turbosnake::internals::Rehearsal;

use crate::Amount::Time;
use crate::Target::AtMostOneIn;
use crate::{Outcome, compare, print_row, time};

const STATEMENTS: u64 = 100_000_000;
/// It keeps changing 4 MB, so that no two checkpoints can share their memory.
const CHURN: &str = "unsigned cells[1000000], seed = 1;
unsigned next(void) { seed = seed * 1103515245 + 12345; return seed >> 8; }
int main(void) { for (;;) cells[next() % 1000000] += seed; }";
const SORT: &str = "#include <dos.h>
int a[200];
void main() {
    int i, j, t;
    for (;;) {
        for (i = 0; i < 200; i++) a[i] = i * 37 % 200;
        for (i = 0; i < 200; i++)
            for (j = 1; j < 200 - i; j++)
                if (a[j - 1] > a[j]) { t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }
    }
}";

pub fn measure() -> Outcome {
    for (name, source) in [("a sort", SORT), ("a program that changes 4 MB", CHURN)] {
        let mut run = Rehearsal::new(source)?;
        let (mut reached, mut largest) = (0, 0);
        let whole = time(|| {
            for part in 1..=100 {
                reached = run.go_to(STATEMENTS / 100 * part);
                largest = largest.max(run.history_size());
            }
        });
        if reached != STATEMENTS {
            return Err(format!("{name} ended after {reached} statements").into());
        }
        let mut slowest = Duration::ZERO;
        for step in [Rehearsal::step_back, Rehearsal::step] {
            slowest = (0..100).map(|_| time(|| step(&mut run))).fold(slowest, Duration::max);
        }
        let what =
            format!("the slowest of 100 steps each way, after 100 million statements of {name}");
        compare(&what, Time(slowest), ("running them", Time(whole)), AtMostOneIn(20.0));
        let [size, limit] = [largest, Rehearsal::LIMIT].map(|bytes| bytes as f64 / 1_048_576.0);
        let (measured, target) = (format!("{size:.1} MiB"), format!("at most {limit} MiB"));
        print_row(["its history, at the largest", &measured, "", "", &target], size <= limit);
    }
    Ok(())
}
