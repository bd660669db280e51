//! The keys that steer and pause, which a player may choose.

use std::fmt;
use std::str::FromStr;

use super::layout::Direction;
use crate::dos::console::{Key, Modifiers};
use crate::error::quoted;

pub(super) const REPLAY_KEY: Key = Key::F2;
pub(super) const GIF_KEY: Key = Key::F3;
const RESERVED: [Key; 4] = [Key::ENTER, Key::ESC, REPLAY_KEY, GIF_KEY];
const WAYS: usize = Direction::ALL.len();
const PAUSE: usize = 2 * WAYS;

/// Up, down, left and right for each of two players, then pause. No two are the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Controls([Key; Self::COUNT]);

impl Default for Controls {
    fn default() -> Self {
        let [w, s, a, d] = ['w', 's', 'a', 'd'].map(Key::typing);
        Self([Key::UP, Key::DOWN, Key::LEFT, Key::RIGHT, w, s, a, d, Key::SPACE])
    }
}

impl Controls {
    pub(crate) const COUNT: usize = PAUSE + 1;

    /// Makes `key` the control with index `job`. If another control had that key, the two swap
    /// keys. Returns false for a key that the game needs for something else.
    pub(crate) fn bind(&mut self, job: usize, key: Key) -> bool {
        let key = plain(key);
        if RESERVED.contains(&key) || read_key(&key.to_string()) != Some(key) {
            return false;
        }
        if let Some(other) = self.job_of(key) {
            self.0.swap(job, other);
        }
        self.0[job] = key;
        true
    }

    fn job_of(&self, key: Key) -> Option<usize> {
        let key = plain(key);
        self.0.iter().position(|&bound| bound == key)
    }

    /// Whose key this is when two play, and which way it steers.
    pub(super) fn steering(&self, key: Key) -> Option<(usize, Direction)> {
        let job = self.job_of(key).filter(|&job| job < PAUSE)?;
        Some((job / WAYS, Direction::ALL[job % WAYS]))
    }

    pub(super) fn key_for(&self, player: usize, direction: Direction) -> Key {
        self.0[player * WAYS + direction as usize]
    }

    pub(super) fn pauses(&self, key: Key) -> bool {
        self.job_of(key) == Some(PAUSE)
    }

    /// A job's key, as it is printed on the keyboard.
    pub(crate) fn legend(&self, job: usize) -> String {
        match self.0[job] {
            Key::UP => "↑".into(),
            Key::DOWN => "↓".into(),
            Key::LEFT => "←".into(),
            Key::RIGHT => "→".into(),
            key if key.physical().is_some() => key.to_string().to_uppercase(),
            key => key.to_string(),
        }
    }

    pub(super) fn pause_key(&self) -> Key {
        self.0[PAUSE]
    }

    pub(crate) fn pause_legend(&self) -> String {
        self.legend(PAUSE)
    }

    /// A player's four keys as one short word, such as `WASD`.
    pub(crate) fn steering_legend(&self, player: usize) -> String {
        let [up, down, left, right] = [0, 1, 2, 3].map(|way| self.legend(player * WAYS + way));
        match format!("{up}{left}{down}{right}") {
            word if word == "↑←↓→" => "←↑↓→".into(),
            word if word.chars().count() == WAYS => word,
            _ => format!("{up}..."),
        }
    }
}

/// The key, whatever Shift, Caps Lock or the layout made it type.
fn plain(key: Key) -> Key {
    match key.physical() {
        Some(ch) => Key::typing(ch),
        None if key.scan == 0 => Key::typing(key.ch.to_lowercase().next().unwrap_or(key.ch)),
        None => key,
    }
}

fn read_key(name: &str) -> Option<Key> {
    match name.parse::<char>() {
        Ok(ch) if ch.is_alphanumeric() || ch.is_ascii_graphic() => Some(plain(Key::typing(ch))),
        _ => Key::named(name, Modifiers::default())?,
    }
}

impl fmt::Display for Controls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|key| key.to_string()).join(" "))
    }
}

impl FromStr for Controls {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut keys = Vec::new();
        for name in text.split_whitespace().take(Self::COUNT + 1) {
            match read_key(name).filter(|key| !RESERVED.contains(key)) {
                Some(key) if keys.contains(&key) => {
                    return Err(format!("the key {} has two jobs", quoted(name)));
                }
                Some(key) => keys.push(key),
                None => return Err(format!("{} is not a key that can steer", quoted(name))),
            }
        }
        let miscounted = |_| format!("keys must be nine, like \"{}\"", Self::default());
        keys.try_into().map(Self).map_err(miscounted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_taken_changes_places_and_the_games_own_keys_are_refused() {
        let mut controls = Controls::default();
        for (job, key) in [(0, Key::typing('Ш')), (1, Key::SPACE), (2, Key::typing('É'))] {
            assert!(controls.bind(job, key));
        }
        assert!(!controls.bind(3, Key::ENTER) && !controls.bind(3, Key::SHIFT_TAB));
        assert_eq!(controls.to_string(), "i Space é Right w s a d Down");
        assert_eq!(controls.to_string().to_uppercase().parse(), Ok(controls));
        assert_eq!(controls.steering(Key::typing('I')), Some((0, Direction::Up)));
        assert!(controls.pauses(Key::DOWN));
    }

    #[test]
    fn a_bad_list_of_keys_is_refused_with_its_cause() {
        for (text, cause) in [("a b", "nine"), ("a A", "two jobs"), ("a Esc", "\"Esc\" is not")] {
            assert!(text.parse::<Controls>().unwrap_err().contains(cause), "{text}");
        }
    }
}
