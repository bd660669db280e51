//! A run's output, kept in memory.

use super::paper::Paper;
use crate::Stop;
use crate::dos::console::{Observer, ReadKind, Wait};
use crate::dos::screen::Screen;

/// Of more text than this, the start and the end are kept.
const MAX_BYTES: usize = 1 << 20;
const GAP: &str = "\n[... there was too much to keep it all ...]\n\n";

/// All that a program printed and its user typed, and the last picture that it showed.
#[derive(Default)]
pub(crate) struct Printed {
    paper: Paper,
    /// The first lines, once later ones have had to be dropped.
    start: Option<String>,
    picture: Option<Screen>,
}

impl Printed {
    pub(crate) fn text(&self) -> String {
        let mut paper = self.paper.clone();
        paper.turn();
        match &self.start {
            Some(start) => format!("{start}{GAP}{}", paper.finished),
            None => paper.finished,
        }
    }

    /// The last screen of a graphics mode that had something drawn on it.
    pub(crate) fn picture(&self) -> Option<&Screen> {
        self.picture.as_ref()
    }

    /// Takes in a screen at which the program did not wait, such as its last.
    pub(crate) fn see(&mut self, screen: &Screen) {
        if screen.pixels.as_ref().is_some_and(|pixels| pixels.is_drawn_on()) {
            self.picture = Some(screen.clone());
        }
    }

    fn make_room(&mut self) {
        let text = &mut self.paper.finished;
        let line_after = |from: usize| {
            let end = text.as_bytes()[from..].iter().position(|&byte| byte == b'\n');
            end.map_or(text.len(), |end| from + end + 1)
        };
        let first_end = line_after(MAX_BYTES / 2);
        let last_start = line_after(text.len() - MAX_BYTES / 4);
        self.start.get_or_insert_with(|| text[..first_end].to_owned());
        text.drain(..last_start);
    }
}

impl Observer for Printed {
    fn frame(&mut self, screen: &Screen, _: u64, _: Wait) -> Result<(), Stop> {
        self.see(screen);
        Ok(())
    }

    /// A key that is there already ends no frame.
    fn reading(&mut self, _: ReadKind, screen: &Screen) {
        self.see(screen);
    }

    fn wrote(&mut self, ch: char, from: (usize, usize), to: (usize, usize), is_echo: bool) {
        self.paper.write(ch, from, to, is_echo);
        if self.paper.finished.len() > MAX_BYTES {
            self.make_room();
        }
    }

    fn cleared(&mut self) {
        self.paper.turn();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use super::*;
    use crate::Console;

    #[test]
    fn of_endless_output_the_start_and_the_end_are_kept() {
        let printed = Rc::new(RefCell::new(Printed::default()));
        let mut con = Console::builder().headless();
        con.observe(printed.clone());
        for number in 0..20_000 {
            con.printf(format!("{number:é<70}\n"));
        }
        let text = printed.borrow().text();
        assert!(text.starts_with("0é") && text.lines().last().unwrap().starts_with("19999é"));
        assert!(text.contains(GAP) && text.len() < 2 * MAX_BYTES);
    }
}
