//! The arcade's rules with a long snake beside a short one.

use std::hint::black_box;
use std::time::Duration;

use turbosnake::internals::BenchBoard;

use crate::Amount::Time;
use crate::Target::AtMost;
use crate::{Outcome, best_of, compare, time};

const TIMES: u32 = 1000;

pub fn measure() -> Outcome {
    let (short, long) = (BenchBoard::new(10), BenchBoard::new(10_000));
    let food = |snake: &mut BenchBoard| assert!(black_box(snake.place_food()).is_some());
    for (what, work) in
        [("arcade moves", BenchBoard::step as fn(&mut BenchBoard)), ("food placements", food)]
    {
        let trials =
            [&mut || batch(&short, work), &mut || batch(&long, work)] as [&mut dyn FnMut() -> _; 2];
        let [short, long] = best_of(1000, trials)?.map(Time);
        let what = format!("{TIMES} {what} at length 10,000");
        compare(&what, long, ("at length 10", short), AtMost(1.2));
    }
    Ok(())
}

/// Each batch starts afresh, so that meals cannot lengthen the snake.
fn batch(start: &BenchBoard, work: fn(&mut BenchBoard)) -> Outcome<Duration> {
    let mut snake = start.clone();
    // A clone has no spare capacity, and its first move would pay for that.
    snake.step();
    let taken = time(|| (0..TIMES).for_each(|_| work(black_box(&mut snake))));
    assert!(snake.length().is_some() && snake.length() == start.length());
    Ok(taken)
}
