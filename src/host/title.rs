//! The title: what runs, its keys, and the latest news.

use web_time::Instant;

#[cfg(feature = "terminal")]
use super::backend::Banner;

const LONGEST: usize = 300;

/// A piece of the title, and when it was set.
pub(super) type Timed = Option<(String, Instant)>;

pub(super) fn from_now(text: &str) -> Timed {
    Some((text.to_owned(), Instant::now()))
}

#[derive(Default)]
pub(super) struct Title {
    pub(super) heading: String,
    pub(super) from_program: String,
    /// The words that say that a GIF is being recorded, if one is.
    pub(super) recording: String,
    pub(super) notice: Timed,
    /// Why the program stands still. It takes the place of the keys.
    pub(super) frozen: Timed,
    pub(super) keys: Timed,
    /// The user has pressed a key, so the banner need not name the keys any more.
    pub(super) keys_known: bool,
}

impl Title {
    pub(super) fn text(&self) -> String {
        let hint = if self.frozen.is_some() { &self.frozen } else { &self.keys };
        let [notice, hint] =
            [&self.notice, hint].map(|part| part.as_ref().map_or("", |(text, _)| text));
        let mut parts = vec![&*self.heading, &self.from_program, &self.recording, notice, hint];
        parts.retain(|part| !part.is_empty());
        parts.join(" - ").chars().filter(|ch| !ch.is_control()).take(LONGEST).collect()
    }

    /// The part that matters now, for a display that has no room for a title.
    #[cfg(feature = "terminal")]
    pub(super) fn banner(&self) -> Banner<'_> {
        use std::time::Duration;
        const URGENT_FOR: Duration = Duration::from_secs(3);
        const KEYS_FOR: Duration = Duration::from_secs(10);
        match (&self.notice, &self.frozen, &self.keys) {
            (Some((text, at)), ..) if at.elapsed() < URGENT_FOR => Banner { text, urgent: true },
            (_, Some((text, at)), _) => Banner { text, urgent: at.elapsed() < URGENT_FOR },
            (.., Some((text, at))) if !self.keys_known && at.elapsed() < KEYS_FOR => {
                Banner { text, urgent: false }
            }
            _ => Banner { text: "", urgent: false },
        }
    }
}
