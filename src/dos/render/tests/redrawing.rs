use proptest::collection::vec;
use proptest::prelude::*;

use crate::Renderer;
use crate::dos::render::Blink;
use crate::dos::screen::Rect;
use crate::testing::console::{any_call, any_start};
use crate::testing::for_all;

#[test]
fn redrawing_what_changed_equals_a_full_redraw() {
    // The menu and the games share one renderer, so a frame may come from a new Console.
    let new_start = proptest::option::weighted(0.05, any_start());
    let frames = vec((vec(any_call(), 0..6), new_start, any::<[bool; 2]>()), 0..80);
    for_all(30, (any_start(), frames), |(start, frames)| {
        let mut con = start.console();
        let mut renderer = Renderer::new();
        for (calls, new_start, [cursor, text]) in frames {
            for call in calls.iter() {
                call.take(&mut con);
            }
            con = new_start.map_or(con, |start| start.console());
            let blink = Blink { cursor, text };
            let before = renderer.clone();
            let mut fresh = Renderer::new();
            let redrawn = renderer.update(con.screen(), blink);
            fresh.update(con.screen(), blink);
            assert!(renderer.pixels() == fresh.pixels(), "{:?}", con.screen());
            assert_unchanged_outside(redrawn.unwrap_or(Rect::new(0, 0, 0, 0)), &before, &fresh);
            assert_eq!(renderer.update(con.screen(), blink), None);
        }
    });
}

/// A GIF frame holds only the rectangle that the renderer reports.
fn assert_unchanged_outside(redrawn: Rect, before: &Renderer, after: &Renderer) {
    let (width, height) = after.size();
    if before.size() != after.size() {
        return assert_eq!(redrawn, Rect::new(0, 0, width, height));
    }
    for y in 0..height {
        let inside = (redrawn.top..redrawn.bottom).contains(&y);
        let outside =
            if inside { [0..redrawn.left, redrawn.right..width] } else { [0..width, 0..0] };
        for span in outside {
            assert!(before.row(y)[span.clone()] == after.row(y)[span], "line {y}, {redrawn:?}");
        }
    }
}
