//! The text of a `.out` file.

use super::number::Likeness;
use super::reply::Reply;
use super::tokens::{Token, tokens};

#[derive(Clone, Default)]
pub(in crate::apps::marking) struct Written {
    /// Each line as its alternatives, of which most have one.
    lines: Vec<Vec<String>>,
    pub(super) forbidden: Vec<Token>,
}

impl Written {
    pub(in crate::apps::marking) fn new(text: &str) -> Self {
        let mut written = Self::default();
        for line in text.lines() {
            let start = line.trim_start();
            let words = tokens(line);
            if start.starts_with('!') && !start.starts_with("!!") && !words.is_empty() {
                written.forbidden.extend(words);
            } else if let Some(choices) = start.strip_prefix('?').filter(|it| it.contains('|')) {
                written.lines.push(choices.split('|').map(|it| it.trim().to_owned()).collect());
            } else {
                written.lines.push(vec![line.to_owned()]);
            }
        }
        written
    }

    pub(in crate::apps::marking) fn is_empty(&self) -> bool {
        self.forbidden.is_empty() && self.lines.iter().flatten().all(|line| line.trim().is_empty())
    }

    /// The text with the alternatives that `reply` has, or else with the first. Of several that it
    /// has, the longest is taken, and of those the first.
    pub(super) fn text_for(&self, reply: Option<&Reply>) -> String {
        let choose = |choices: &'_ Vec<String>| -> String {
            let Some(reply) = reply.filter(|_| choices.len() > 1) else {
                return choices[0].clone();
            };
            let is_printed = |choice: &&String| {
                let mut printed = reply.items.iter();
                let wanted = tokens(choice);
                wanted
                    .iter()
                    .all(|it| printed.any(|item| it.likeness(&item.token) == Likeness::Same))
            };
            let found = choices.iter().rev().filter(is_printed).max_by_key(|it| tokens(it).len());
            found.unwrap_or(&choices[0]).clone()
        };
        Vec::from_iter(self.lines.iter().map(choose)).join("\n")
    }
}
