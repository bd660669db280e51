//! The answers in `.out` files.

use std::collections::HashSet;

use super::key::{Answer, Key, Source};
use super::pattern::Pattern;
use super::reply::{Item, Reply};
use super::terms::{Term, common, terms, without_negations};
use super::text::TextWords;
use super::tokens::{Input, Token, tokens};

/// One file.
#[derive(Default)]
pub(in crate::apps::marking) struct Written {
    /// Each line as its alternatives, of which most have one.
    lines: Vec<Vec<String>>,
    forbidden: Vec<Token>,
}

impl Written {
    pub(in crate::apps::marking) fn new(text: &str) -> Self {
        let mut written = Self::default();
        for line in text.lines() {
            let start = line.trim_start();
            if start.starts_with('!') && !start.starts_with("!!") && !tokens(line).is_empty() {
                written.forbidden.extend(tokens(line));
            } else if let Some(choices) = start.strip_prefix('?').filter(|it| it.contains('|')) {
                let choices = choices.split('|').map(str::trim).filter(|it| !it.is_empty());
                written.lines.push(choices.map(String::from).collect());
            } else {
                written.lines.push(vec![line.to_owned()]);
            }
        }
        written
    }

    pub(in crate::apps::marking) fn is_empty(&self) -> bool {
        self.forbidden.is_empty() && self.lines.iter().flatten().all(|line| line.trim().is_empty())
    }

    /// The text with the first alternative of each line that `reply` has, or else with the first.
    fn text_for(&self, reply: Option<&Reply>) -> String {
        let is_printed = |choice: &&String| {
            let mut printed = reply.iter().flat_map(|reply| &reply.items);
            tokens(choice).iter().all(|wanted| printed.any(|item| wanted.accepts(&item.token)))
        };
        let mut text = String::new();
        for choices in &self.lines {
            let printed = if choices.len() > 1 { choices.iter().find(is_printed) } else { None };
            text += printed.or(choices.first()).map_or("", |choice| choice);
            text.push('\n');
        }
        text
    }
}

/// The key for one program, whose `replies` choose among each case's alternatives.
pub(super) fn key(files: &[Written], inputs: &[Input], replies: &[Option<&Reply>]) -> Key {
    let texts = Vec::from_iter(files.iter().zip(replies).map(|(file, it)| file.text_for(*it)));
    let read =
        Vec::from_iter(texts.iter().zip(inputs).map(|(it, input)| Reply::written(it, input)));
    let words = Vec::from_iter(read.iter().map(|file| Vec::from_iter(file.words())));
    let mut text = TextWords::made_from_input(&read, &words);
    if text.is_empty() && computes_any(replies, &words) {
        text = TextWords::computed(&words);
    }
    let choices = Vec::from_iter(words.iter().map(|words| {
        let found = terms(words.iter().copied().filter(|item| !text.has(item)));
        without_negations(found.into_iter().map(|(term, _)| term))
    }));
    let fixed = common(&choices);
    let mut patterns = Vec::from_iter(texts.iter().map(|text| Pattern::of_text(text)));
    if read.iter().any(|file| !file.items.is_empty()) {
        patterns = Pattern::without_common_blocks(patterns);
    }

    let is_value = |item: &Item| !item.token.is_word() || text.has(item);
    let is_fixed = |item: &Item| fixed.contains(&Term::new(&item.token.text));
    let mut answers = Vec::new();
    for (case, (file, pattern)) in read.iter().zip(patterns).enumerate() {
        let values = Vec::from_iter((0..file.items.len()).filter(|&at| is_value(&file.items[at])));
        let mut answer = Answer { pattern, ..Answer::of_values(file, &values) };
        let deciding = choices[case].iter().filter(|term| term.is_negated || !fixed.contains(term));
        answer.terms.extend(deciding.cloned());
        answer.forbidden.clone_from(&files[case].forbidden);
        if file.items.iter().any(is_fixed) {
            let sentence = file.items.iter().filter(|item| is_value(item) || is_fixed(item));
            answer.sentence.extend(sentence.map(|item| item.token.clone()));
        }
        answers.push(answer);
    }
    Key::new(answers, &read, Source::Written)
}

/// Whether the program prints one of `words` that it has neither as a literal nor from its input.
fn computes_any(replies: &[Option<&Reply>], words: &[Vec<&Item>]) -> bool {
    let lower = |token: &Token| token.text.to_lowercase();
    let wanted: HashSet<String> = words.iter().flatten().map(|item| lower(&item.token)).collect();
    replies.iter().flatten().any(|reply| {
        let mut computed = reply.words().filter(|item| !item.is_literal);
        computed.any(|item| wanted.contains(&lower(&item.token)) && !reply.input.has(&item.token))
    })
}
