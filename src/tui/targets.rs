//! The places that can be clicked, which a screen notes while it draws them.

use super::draw::holds;
use crate::dos::console::{Choice, Key};
use crate::dos::screen::Rect;
use crate::{Console, Stop};

/// What the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action<T> {
    /// A key was pressed, or its hint was clicked.
    Key(Key),
    /// Any other click of the left button.
    Click { target: Option<T>, column: usize, row: usize },
}

#[derive(Clone, Copy)]
enum Meaning<T> {
    Key(Key),
    Target(T),
}

/// What a click means in each part of a screen. Where areas overlap, the one that was noted last
/// counts, as it was drawn over the others.
#[derive(Clone)]
pub(crate) struct Targets<T = ()> {
    areas: Vec<(Rect, Meaning<T>)>,
}

impl<T> Default for Targets<T> {
    fn default() -> Self {
        Self { areas: Vec::new() }
    }
}

impl<T: Copy> Targets<T> {
    pub(crate) fn add(&mut self, area: Rect, target: T) {
        self.areas.push((area, Meaning::Target(target)));
    }

    /// Makes a click in `area` count as `key`.
    pub(crate) fn add_key(&mut self, area: Rect, key: Key) {
        self.areas.push((area, Meaning::Key(key)));
    }

    pub(crate) fn click(&self, column: usize, row: usize) -> Action<T> {
        let found = self.areas.iter().rfind(|&&(area, _)| holds(area, column, row));
        match found {
            Some(&(_, Meaning::Key(key))) => Action::Key(key),
            Some(&(_, Meaning::Target(target))) => {
                Action::Click { target: Some(target), column, row }
            }
            None => Action::Click { target: None, column, row },
        }
    }

    pub(crate) fn target_at(&self, (column, row): (usize, usize)) -> Option<T> {
        match self.click(column, row) {
            Action::Click { target, .. } => target,
            Action::Key(_) => None,
        }
    }

    /// Waits for a key or a click.
    pub(crate) fn read(&self, con: &mut Console) -> Result<Action<T>, Stop> {
        loop {
            if let Some(action) = self.read_before(con, None)? {
                return Ok(action);
            }
        }
    }

    /// The next key or click, or `None` when the Console's clock reaches `deadline`.
    pub(crate) fn read_before(
        &self,
        con: &mut Console,
        deadline: Option<u64>,
    ) -> Result<Option<Action<T>>, Stop> {
        let within_ms = deadline.map(|at| at.saturating_sub(con.elapsed_ms()));
        Ok(match con.read_key_or_click(within_ms)? {
            Some(Choice::Key(key)) => Some(Action::Key(key)),
            Some(Choice::Click { column, row }) => Some(self.click(column, row)),
            None => None,
        })
    }

    /// As [`read_before`](Self::read_before), but it skips the clicks that press no key.
    pub(crate) fn key_before(
        &self,
        con: &mut Console,
        deadline: Option<u64>,
    ) -> Result<Option<Key>, Stop> {
        loop {
            match self.read_before(con, deadline)? {
                Some(Action::Key(key)) => return Ok(Some(key)),
                Some(Action::Click { .. }) => {}
                None => return Ok(None),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_drawn_last_gets_the_click() {
        let mut targets = Targets::default();
        targets.add(Rect::new(0, 0, 10, 5), "page");
        targets.add(Rect::new(2, 2, 3, 1), "button");
        let target_at = |column, row| match targets.click(column, row) {
            Action::Click { target, .. } => target,
            Action::Key(key) => panic!("{key} has no area"),
        };
        assert_eq!(target_at(4, 2), Some("button"));
        assert_eq!(target_at(5, 2), Some("page"));
        assert_eq!(target_at(10, 2), None);
    }
}
