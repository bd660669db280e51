//! `oled.h`: the display of the `oled` game.

use super::call::Native;
use crate::dos::screen::OLED_WIDTH;

pub(super) fn find(name: &str) -> Option<Native> {
    // A negative page or column becomes one far outside the display, where nothing is drawn.
    Some(match name {
        "OLED_DrawPage" => |c| {
            let page = c.unsigned() as usize;
            let x = c.unsigned() as usize;
            let from = c.pointer();
            let count = usize::try_from(c.int()).unwrap_or(0).min(OLED_WIDTH);
            let bytes = c.bytes(from, count)?;
            c.con.draw_page(page, x, &bytes);
            Ok(0)
        },
        "OLED_ClearPages" => |c| {
            let first = c.unsigned() as usize;
            let last = c.unsigned() as usize;
            c.con.clear_pages(first..=last);
            Ok(0)
        },
        "OLED_ShowStatus" => |c| {
            let label = c.pointer();
            let label = c.string(label)?;
            let score = c.int();
            c.con.show_status(&String::from_utf8_lossy(&label), score);
            Ok(0)
        },
        _ => return None,
    })
}
