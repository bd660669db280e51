//! Which of the answers' words are text, to be matched as values are, and not choices such as PASS.

use std::collections::{HashMap, HashSet};

use super::reply::{Item, Reply};

/// In lower case.
#[derive(Default)]
pub(super) struct TextWords(HashSet<String>);

impl TextWords {
    /// Those of each case's `words` that are made of its input's letters. There are none unless
    /// every case with words has one.
    pub(super) fn made_from_input(replies: &[Reply], words: &[Vec<&Item>]) -> Self {
        let mut is_made: HashMap<String, bool> = HashMap::new();
        for (reply, words) in replies.iter().zip(words) {
            let typed = reply.input.tokens.iter().flat_map(|token| token.text.chars());
            let typed: HashSet<char> = typed.flat_map(char::to_lowercase).collect();
            for word in lower_case(words) {
                let fits = word.chars().all(|ch| !ch.is_alphabetic() || typed.contains(&ch));
                *is_made.entry(word).or_insert(true) &= fits;
            }
        }
        is_made.retain(|_, is_made| *is_made);
        let found = Self(is_made.into_keys().collect());
        let has_one = |words: &Vec<&Item>| words.is_empty() || words.iter().any(|it| found.has(it));
        if words.iter().all(has_one) { found } else { Self::default() }
    }

    /// All of `words`, which a program computes, unless they look like choices: a letter each, or
    /// one answer for several cases.
    pub(super) fn computed(words: &[Vec<&Item>]) -> Self {
        let mut answers = Vec::from_iter(words.iter().map(|words| lower_case(words)));
        answers.retain(|words| !words.is_empty());
        let are_letters = answers.iter().all(|words| words.concat().chars().count() == 1);
        let repeats = HashSet::<&Vec<String>>::from_iter(&answers).len() < answers.len();
        if are_letters || repeats {
            return Self::default();
        }
        Self(answers.into_iter().flatten().collect())
    }

    pub(super) fn has(&self, item: &Item) -> bool {
        self.0.contains(&item.token.text.to_lowercase())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn lower_case(words: &[&Item]) -> Vec<String> {
    words.iter().map(|item| item.token.text.to_lowercase()).collect()
}
