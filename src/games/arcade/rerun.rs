//! The last seconds of a board, to be shown again slowly.

use std::collections::VecDeque;

use super::controls::REPLAY_KEY;
use crate::dos::screen::Screen;
use crate::tui::draw;
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;
use crate::{Console, Key, Stop};

const KEPT_MS: u64 = 5000;
const SLOWDOWN: u64 = 3;

#[derive(Default)]
pub(super) struct Rerun {
    /// Each screen, and how long it stayed.
    frames: VecDeque<(Screen, u64)>,
    length_ms: u64,
}

impl Rerun {
    pub(super) fn keep(&mut self, screen: &Screen, ms: u64) {
        while let Some((_, oldest)) = self.frames.front()
            && self.length_ms + ms - oldest >= KEPT_MS
        {
            self.length_ms -= oldest;
            self.frames.pop_front();
        }
        self.frames.push_back((screen.clone(), ms));
        self.length_ms += ms;
    }

    /// Shows the frames and then `last`, unless a key cuts that short.
    pub(super) fn show(&self, con: &mut Console, last: &Screen) -> Result<(), Stop> {
        const LAST_MS: u64 = 300;
        let frames = self.frames.iter().map(|(screen, ms)| (screen, *ms));
        for (screen, ms) in frames.chain([(last, LAST_MS)]) {
            draw::restore(con, screen);
            let mut targets: Targets = Targets::default();
            let hints = [
                Hint::named("►", Key::ENTER, "Slow replay"),
                Hint::named("Any key", Key::ENTER, "Back"),
            ];
            key_bar::draw(con, &mut targets, &hints);
            let due = con.elapsed_ms() + SLOWDOWN * ms;
            // The key that asked for this may still be held down.
            while let Some(key) = targets.key_before(con, Some(due))? {
                if key != REPLAY_KEY {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
