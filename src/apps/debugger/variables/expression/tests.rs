use proptest::collection::vec;

use super::*;
use crate::apps::debugger::Timeline;
use crate::apps::debugger::testing::timeline;
use crate::testing::for_all;
use crate::testing::values::one_of;

const SOURCE: &str = r#"#include <dos.h>
    #define LAST (SIZE - 1)
    #define SIZE 3
    enum color { RED, GREEN };
    struct node { int value; struct node *next; } second = {2, 0}, first = {1, &second};
    int grid[2][SIZE] = {{1, 2, 3}, {4, 5, 6}}, n = 9;
    main() {
        int n = 200, unset, *p = grid[1];
        unsigned char byte = 255;
        float half = 0.5;
        char name[8] = "Ann";
        enum color color = GREEN;
        struct node *list = &first;
        return n / (n - 200) + unset;
    }"#;

/// At the statement that crashes.
fn paused() -> Timeline {
    let mut timeline = timeline(SOURCE);
    while matches!(timeline.state(), crate::apps::debugger::State::Running) {
        timeline.advance(&turbosnake_cc::Trap::default(), 1000);
    }
    timeline
}

fn value(timeline: &Timeline, text: &str) -> Result<String, String> {
    evaluate(Reader { timeline, before: None }, timeline.machine().frames().next(), text)
}

#[test]
fn expressions_have_the_values_that_the_program_would_get() {
    let timeline = paused();
    for (text, expected) in [
        ("n", "200"),
        ("n * n", "-25536"),
        ("(long)n * n;", "40000"),
        ("1 + 2 * 3 - 7 / 2 % 2", "6"),
        ("-1 < 1u", "0"),
        ("byte + 1 << 1 | ~0 & 1", "513"),
        ("0xFFFF + 010 + 'a'", "104"),
        ("half * 3 + (float)1 / 4", "1.75"),
        ("grid[1][LAST] + p[-1] + *(p + 1)", "14"),
        ("&grid[1][2] - p", "2"),
        ("sizeof grid / sizeof(int)", "6"),
        ("grid", "{{1, 2, 3}, {4, 5, 6}}"),
        ("name", "\"Ann\""),
        ("name[0]", "'A'"),
        ("*list->next", "{value = 2, next = NULL}"),
        ("list->next->next && list->next->next->value", "0"),
        ("list != NULL && list == &first ? color : unset", "GREEN"),
        ("color == RED", "0"),
        ("unset", "?"),
    ] {
        assert_eq!(value(&timeline, text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn what_has_no_value_or_has_an_effect_says_why() {
    let timeline = paused();
    for (text, cause) in [
        ("n = 1", "would change"),
        ("n++", "would change"),
        ("0 && (n += 1)", "would change"),
        ("main()", "cannot be called"),
        ("m", "no `m` here"),
        ("unset + 1", "no value yet"),
        ("1 / 0", "division by zero"),
        ("grid[2]", "outside the array"),
        ("second.next->value", "NULL"),
        ("list.value", "write `->value`"),
        ("(n", "`)` is missing"),
        (&"(".repeat(500), "too deeply"),
    ] {
        let error = value(&timeline, text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn fuzz_any_tokens_give_a_value_or_a_cause() {
    let timeline = paused();
    let words = "n p list grid name half byte LAST NULL value next 0 1 63 1e308 '' 0x \
        18446744073709551615 ( ) [ ] . -> * & - ~ ! + / % << >> < == && || ? : sizeof (long) (char)";
    let words = Vec::from_iter(words.split(' '));
    for_all(3000, vec(one_of(&words), 0..8), |words| {
        let (Ok(text) | Err(text)) = value(&timeline, &words.join(" "));
        assert!(!text.is_empty());
    });
}
