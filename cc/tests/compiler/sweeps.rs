//! Loops that only fill an array or only search one have a quick way of their own. One more
//! statement takes that away, and nothing else may change.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{MODELS, outcome_of, printed, seeded};

const ELEMENTS: [&str; 7] =
    ["char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long"];
const BODIES: [&str; 6] = [
    "@[i] = value;",
    "if (@[i] == value) break;",
    "if (@[i] > value) found += i;",
    "if (value >= @[i]) found++;",
    "if ((last = @[i]) < 0) break;",
    "if (!@[i]) found++;",
];
/// An array, a pointer with its bounds, and one with none.
const ARRAYS: [&str; 3] = ["all.items", "bounded", "loose"];

fn program(element: &str, counter: &str, heading: &str, body: &str, value: i32) -> String {
    format!(
        "struct {{ {element} before[9], items[200], after[30]; }} all;
        {element} *stored = all.items;
        int main(void) {{
            {element} *bounded = all.items, *loose = stored, last = 0;
            {counter} i, value = {value}, found = 0, spare;
            int round;
            for (i = 0; i < 200; i++) all.items[i] = i * 37 % 101 - 8;
            for (round = 0; round < 120; round++)
                for ({heading}) {{ {body} }}
            record(i), record(found), record(last);
            for (i = 0; i < 239; i++) record(stored[i - 9]);
            return 0;
        }}"
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_sweep_has_the_results_warnings_and_steps_of_its_loop(
        model in select(&MODELS[..]),
        element in select(&ELEMENTS[..]),
        counter in select(&["int", "long"][..]),
        (body, array) in (select(&BODIES[..]), select(&ARRAYS[..])),
        (first, end, step, value) in (-3..20, 150..220, 1..4, -10..100),
        test in select(&["<", "<="][..]),
    ) {
        let heading = format!("i = {first}; i {test} {end}; i += {step}");
        let [swept, plain] = ["          ", "spare = 1;"].map(|extra| {
            let body = format!("{extra} {}", body.replace('@', array));
            let outcome = outcome_of("main.c", &program(element, counter, &heading, &body, value), model);
            let warnings = printed(&outcome.messages).replace("spare = 1;", "          ");
            (outcome.has_ended, outcome.recorded, outcome.steps, warnings)
        });
        prop_assert!(plain.0);
        prop_assert_eq!(swept, plain);
    }
}
