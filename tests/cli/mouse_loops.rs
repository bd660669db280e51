//! The pace of graphical programs that watch the mouse and never wait.

use crate::support::Sandbox;

const START: &str = "#include <dos.h>\n#include <graphics.h>\n#include <stdio.h>
    int is_pressed(void) { union REGS r; r.x.ax = 3; int86(0x33, &r, &r); return r.x.bx; }
    int main(void) { int driver = DETECT, mode; long count = 0; initgraph(&driver, &mode, \"\");";

/// The count that is left by `body`.
fn count_after(body: &str, keys: &str) -> u32 {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", format!("{START} {body} closegraph(); printf(\"%ld\", count); }}"));
    sandbox.write("a.keys", keys);
    sandbox.ok("run a.c --headless --keys a.keys").stdout.trim().parse().unwrap()
}

#[test]
fn a_loop_that_counts_is_quick_and_one_that_draws_takes_its_time() {
    let keys = "0 Move 9 9\n500 Click 9 9";
    let laps = |lap| count_after(&format!("while (!is_pressed()) count++, {lap};"), keys);
    assert!((24_000..31_000).contains(&laps("0")));
    assert!((40..60).contains(&laps("bar(0, 0, 639, 479)")));
    assert_eq!(laps("delay(10), bar(0, 0, 639, 479)"), 50);
}

#[test]
fn a_look_for_a_key_wipes_what_calls_left_on_the_stack() {
    let sandbox = Sandbox::new();
    let source = "#include <conio.h>\nint swap(int *place) { int old = *place; *place = 7; return old; }
        int left(void) { int unset; return swap(&unset); }
        void main() { int kept, wiped; left(); kept = left(); kbhit(); wiped = left(); cprintf(\"%d %d\", kept, wiped); }";
    sandbox.write("a.c", source);
    assert_eq!(sandbox.ok("run a.c --headless").stdout.trim(), "7 0");
}

#[test]
fn a_click_opens_only_one_page_and_a_held_button_still_counts() {
    let pages = "while (!kbhit()) if (is_pressed()) count++, bar(0, 0, 639, 479);";
    assert_eq!(count_after(pages, "100 Click 9 9\n400 Click 9 9\n900 Esc"), 2);
    let slow = "while (!kbhit()) count += is_pressed(), delay(200);";
    assert_eq!(count_after(slow, "250 Click 9 9\n900 Esc"), 1);
    assert!(count_after(pages, "100 Hold LeftButton\n900 Esc") > 20);
}

#[test]
fn the_pointer_is_seen_at_a_place_before_it_clicks_there() {
    let hovers = "{ union REGS r; do { delay(20); r.x.ax = 3; int86(0x33, &r, &r);
        count += r.x.cx == 90 && !r.x.bx; } while (!r.x.bx); }";
    assert_eq!(count_after(hovers, "100 Click 90 9"), 1);
    // It draws a highlight, and misses what the next poll says.
    let lights = "{ union REGS r; do r.x.ax = 3, int86(0x33, &r, &r); while (r.x.cx != 90);
        bar(0, 0, 639, 479); is_pressed(); count = is_pressed(); }";
    assert_eq!(count_after(lights, "100 Click 90 9"), 1);
}
