//! The stepper's top and bottom rows.

use super::{SHIFT_F7, Stepper};
use crate::apps::compare::walk::Moment;
use crate::dos::screen::Rect;
use crate::dos::screen::color::{BLACK, LIGHTGRAY, RED, WHITE, on};
use crate::tui::draw;
use crate::tui::key_bar::{self, Hint};
use crate::tui::pane::SIZE;
use crate::tui::styled_text::{Style, Text, write};
use crate::tui::targets::Targets;
use crate::{Console, Key};

const BAR: u8 = on(BLACK, LIGHTGRAY);

impl Stepper<'_> {
    pub(super) fn draw_header(&self, con: &mut Console) {
        let bar = Rect::new(0, 0, con.screen().size().0, 1);
        draw::fill(con, bar, BAR, ' ');
        let (verdict, verdict_color) = match self.run.difference_by(self.at.step) {
            Some(_) => ("C AND RUST DIFFER", on(WHITE, RED)),
            None => ("screens equal", BAR),
        };
        let progress = match bar.width() < SIZE.0 {
            true => format!("step {}  ", self.at.step + 1),
            false => self.progress(),
        };
        let left = bar.right.saturating_sub(1 + verdict.len() + progress.len()).max(1);
        let column = draw::text(con, left, 0, BAR, &progress);
        draw::text(con, column, 0, verdict_color, verdict);

        let color = |style| if style == Style::Special { on(RED, LIGHTGRAY) } else { BAR };
        write(con, Rect { right: left - 1, ..bar }, 0, &self.title(), color);
    }

    fn progress(&self) -> String {
        let Moment { step, statement } = self.at;
        let steps = &self.run.steps;
        // A statement happens when the next step does.
        let now = steps[(step + usize::from(statement.is_some())).min(self.last_step())].now;
        let after = if statement.is_some() { "after " } else { "" };
        format!("{after}step {} of {}   {now} ms   ", step + 1, steps.len())
    }

    fn title(&self) -> Text {
        let of = self.run.of;
        let mut title = Text::new(Style::Plain, &format!(" Compare {}   ", of.port.name()));
        if let Some(message) = &self.message {
            title.push(Style::Special, message);
        } else {
            let name = &of.pairs[self.pair].name;
            let mode = if self.following { "following the run" } else { "browsing" };
            let page = format!("{name} ({} of {}), {mode}", self.pair + 1, of.pairs.len());
            title.push(Style::Plain, &page);
        }
        title
    }

    /// Returns the hints that can be clicked.
    pub(super) fn draw_keys(&self, con: &mut Console) -> Targets {
        let side = Hint::new(Key::F3, &format!("{} side", self.side.other()));
        let steer = Hint::arrows("←↑↓→", "Steer");
        // A narrow display is one for fingers, and has buttons of its own for the steps.
        let few = [steer.clone(), Hint::new(Key::TAB, "Function"), side.clone()];
        let all = [
            Hint::new(Key::F7, "Call"),
            Hint::new(Key::F8, "Move"),
            Hint::named("Shift+F7", SHIFT_F7, "Statement"),
            Hint::named("F6/F5", Key::F6, "Back"),
            Hint::new(Key::F9, if self.running { "Stop" } else { "Run" }),
            steer,
            Hint::new(Key::TAB, "Function"),
            Hint::new(Key::F2, "Visit"),
            Hint::new(Key::F4, "Follow"),
            side,
            Hint::new(Key::ESC, "Leave"),
        ];
        let mut targets = Targets::default();
        let is_narrow = con.screen().size() != SIZE;
        key_bar::draw(con, &mut targets, if is_narrow { &few } else { &all });
        targets
    }
}
