//! The answers that the cases expect, from `.out` files or from the teacher's program.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::pattern::Pattern;
use super::reply::{Item, Reply, Slot, single_blanks};
use super::roles::{self, Kind, Role, Value};
use super::terms::{Term, terms, without_negations};
use super::tokens::Token;
use super::words;

pub(super) struct Key {
    pub(super) answers: Vec<Answer>,
    pub(super) kind: Kind,
    pub(super) source: Source,
    /// The answers are the inputs with other letters in capitals.
    pub(super) is_about_case: bool,
    /// A program that only repeats a part of its input has the right values.
    is_echo: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Written,
    /// It may print more than the task asks for.
    Solution,
}

#[derive(Clone, Default)]
pub(super) struct Answer {
    /// Numbers, and text that is made from the input.
    pub(super) values: Vec<Wanted>,
    /// The words that tell this answer from the others.
    pub(super) terms: Vec<Term>,
    /// What must be printed in this order, if some of its words are in every answer.
    pub(super) sentence: Vec<Token>,
    pub(super) forbidden: Vec<Token>,
    pub(super) pattern: Pattern,
    /// The text from the first of `values` to the last.
    pub(super) text: String,
    /// The labels of what the solution seems only to repeat. It may be an answer all the same.
    pub(super) echo_labels: Vec<Term>,
}

#[derive(Clone)]
pub(super) struct Wanted {
    pub(super) token: Token,
    pub(super) slot: Slot,
    pub(super) is_literal: bool,
    pub(super) line: usize,
    /// `None` unless it starts its line.
    pub(super) indent: Option<usize>,
    pub(super) label: Vec<Term>,
}

impl Answer {
    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
            && self.terms.is_empty()
            && self.sentence.is_empty()
            && self.forbidden.is_empty()
            && self.pattern.is_empty()
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let texts = |it: &Self| {
            let tokens = it.values.iter().map(|value| &value.token).chain(&it.forbidden);
            Vec::from_iter(tokens.map(|token| token.text.clone()))
        };
        self.terms == other.terms && self.pattern == other.pattern && texts(self) == texts(other)
    }

    fn with_values(reply: &Reply, indexes: impl Iterator<Item = usize>) -> Self {
        let indexes = Vec::from_iter(indexes);
        let has_words = indexes.iter().any(|&index| reply.items[index].token.is_word());
        let wanted = |index: usize| {
            let item = &reply.items[index];
            Wanted {
                token: item.token.clone(),
                slot: if has_words { item.slot.whole() } else { item.slot },
                is_literal: item.is_literal,
                line: item.line,
                indent: indent(reply, item),
                label: label(reply, index),
            }
        };
        let values = Vec::from_iter(indexes.into_iter().map(wanted));
        let text = match (values.first(), values.last()) {
            (Some(first), Some(last)) => &reply.text[first.token.span.start..last.token.span.end],
            _ => "",
        };
        Self { text: text.to_owned(), values, ..Self::default() }
    }
}

impl Key {
    /// `computed` has the words that the program under test computes, in lower case.
    pub(super) fn written(
        files: &[Reply],
        forbidden: Vec<Vec<Token>>,
        computed: &HashSet<String>,
    ) -> Self {
        let is_word = |item: &&Item| item.token.is_word();
        let words =
            Vec::from_iter(files.iter().map(|it| Vec::from_iter(it.items.iter().filter(is_word))));
        let mut text = text_words(files, &words);
        let is_computed = |item: &&Item| computed.contains(&item.token.text.to_lowercase());
        if text.is_empty() && words.iter().flatten().any(is_computed) {
            text = unless_choices(&words);
        }
        let is_text = |item: &Item| text.contains(&item.token.text.to_lowercase());
        let choices = Vec::from_iter(words.iter().map(|words| {
            let found = terms(words.iter().copied().filter(|item| !is_text(item)));
            without_negations(found.into_iter().map(|(term, _)| term))
        }));
        let fixed = common(&choices);
        let patterns = Pattern::answers(files.iter().map(|it| Pattern::of_text(it.text)).collect());
        let parts = files.iter().zip(choices).zip(forbidden).zip(patterns);
        let answer = |(((file, choices), forbidden), pattern): (((&Reply, Vec<Term>), _), _)| {
            let is_value = |item: &Item| !item.token.is_word() || is_text(item);
            let values = (0..file.items.len()).filter(|&index| is_value(&file.items[index]));
            let is_fixed = |item: &Item| fixed.contains(&Term::new(&item.token.text));
            let sentence = file.items.iter().filter(|item| is_value(item) || is_fixed(item));
            let has_sentence = file.items.iter().any(is_fixed);
            let pattern = if file.items.is_empty() { Pattern::of_text(file.text) } else { pattern };
            let is_deciding = |term: &Term| !fixed.contains(term) || term.is_negated;
            Answer {
                terms: choices.into_iter().filter(is_deciding).collect(),
                sentence: sentence.filter(|_| has_sentence).map(|it| it.token.clone()).collect(),
                forbidden,
                pattern,
                ..Answer::with_values(file, values)
            }
        };
        Self::new(parts.map(answer).collect(), files, Source::Written, &text)
    }

    pub(super) fn of_solution(replies: &[Reply], patterns: Vec<Pattern>) -> Self {
        let all = roles::values(replies, Kind::Text);
        let computed_words = |values: &Vec<Value<'_>>, with_echoes: bool| -> Vec<usize> {
            let is_wanted = |value: &&Value| {
                value.token().is_word()
                    && !value.item.is_literal
                    && (with_echoes || (value.role == Role::Result && value.is_regular))
            };
            values.iter().filter(is_wanted).map(|value| value.index).collect()
        };
        let said = words::answer_terms(&all, |_| true);
        let mut choices = deciding(said.iter().map(|it| it.iter().map(|(term, _)| term.clone())));
        let mut shapes = Pattern::answers(patterns.clone());
        if shapes.iter().all(Pattern::is_empty) && patterns.iter().all(Pattern::is_figure) {
            shapes = patterns;
        }
        let patterns = shapes;
        let text_of = |with_echoes| {
            let items = all.iter().zip(replies).map(|(values, reply)| {
                let indexes = computed_words(values, with_echoes);
                Vec::from_iter(indexes.into_iter().map(|index| &reply.items[index]))
            });
            let words = Vec::from_iter(items);
            let text = text_words(replies, &words);
            if text.is_empty() { unless_choices(&words) } else { text }
        };
        let numbers = roles::values(replies, Kind::Numbers);
        let has_answer = choices.iter().any(|terms| !terms.is_empty())
            || patterns.iter().any(|pattern| !pattern.is_empty())
            || numbers.iter().flatten().any(|value| value.role == Role::Result);
        let mut text = text_of(false);
        if text.is_empty() && !has_answer {
            text = text_of(true);
        }
        if !text.is_empty() {
            let said = words::answer_terms(&all, |item| item.is_literal);
            choices = deciding(said.iter().map(|it| it.iter().map(|(term, _)| term.clone())));
        }

        let values = if text.is_empty() { &numbers } else { &all };
        let mut answers = Vec::new();
        for (((reply, values), terms), pattern) in
            replies.iter().zip(values).zip(choices).zip(patterns)
        {
            let mut chosen = results(values, reply);
            if chosen.is_empty() && terms.is_empty() && pattern.is_empty() {
                chosen = stand_ins(values, has_answer);
            }
            let echo_labels = echo_labels(values, &chosen, reply);
            let values = Answer::with_values(reply, chosen.iter().map(|value| value.index));
            let sentence = with_stand_in_words(&chosen, reply);
            answers.push(Answer { terms, sentence, pattern, echo_labels, ..values });
        }
        // One value that is only repeated, as in "7 is prime", is no answer.
        if !has_answer
            && answers.iter().all(|it| it.values.len() == 1)
            && repeat_input(&answers, replies)
        {
            answers.fill(Answer::default());
        }
        drop_labels(&mut answers);
        for (answer, said) in answers.iter_mut().zip(&said).filter(|(it, _)| it.is_empty()) {
            // Such as "es primo" beside "no es primo".
            let words = said.iter().filter(|(term, item)| item.is_literal && !term.is_filler());
            answer.sentence = words.map(|(_, item)| item.token.clone()).collect();
        }
        Self::new(answers, replies, Source::Solution, &text)
    }

    fn new(
        answers: Vec<Answer>,
        replies: &[Reply],
        source: Source,
        text: &HashSet<String>,
    ) -> Self {
        let letters = |tokens: &mut dyn Iterator<Item = &Token>| -> String {
            tokens.filter(|token| token.is_word()).map(|token| &*token.text).collect()
        };
        let pairs = Vec::from_iter(answers.iter().zip(replies).map(|(answer, reply)| {
            let answered = letters(&mut answer.values.iter().map(|value| &value.token));
            (answered, letters(&mut reply.input.iter()))
        }));
        let is_about_case = pairs.iter().all(|(a, b)| a.to_lowercase() == b.to_lowercase())
            && pairs.iter().any(|(a, b)| a != b);
        let kind = if text.is_empty() { Kind::Numbers } else { Kind::Text };
        Self { is_echo: repeat_input(&answers, replies), answers, kind, source, is_about_case }
    }

    /// The key of some of the cases.
    pub(super) fn of_cases(&self, cases: &[usize]) -> Self {
        Self { answers: cases.iter().map(|&case| self.answers[case].clone()).collect(), ..*self }
    }

    /// Whether a program must work something out to pass every case.
    pub(super) fn is_telling(&self) -> bool {
        let first = &self.answers[0];
        let have_same_words = self.answers.iter().all(|it| {
            it.terms == first.terms
                && it.pattern == first.pattern
                && it.forbidden.len() == first.forbidden.len()
        });
        self.varies() && !(self.is_echo && have_same_words)
    }

    pub(super) fn varies(&self) -> bool {
        self.answers.iter().any(|answer| !answer.is_same_as(&self.answers[0]))
    }
}

/// Whether the values of every answer are the same stretch of its input.
fn repeat_input(answers: &[Answer], replies: &[Reply]) -> bool {
    let case = |(answer, reply): (&'_ Answer, &Reply)| {
        !answer.values.is_empty()
            && (!reply.has_signs_in_input || answer.values.iter().all(|it| !it.token.is_word()))
    };
    let tokens =
        answers.iter().map(|it| Vec::from_iter(it.values.iter().map(|value| &value.token)));
    let history = Vec::from_iter(tokens.zip(replies.iter().map(|reply| reply.input)));
    answers.iter().zip(replies).all(case) && roles::echoed_places(&history) != 0
}

/// What is in every list.
fn common(lists: &[Vec<Term>]) -> BTreeSet<Term> {
    let sets = lists.iter().map(|list| BTreeSet::from_iter(list.iter().cloned()));
    sets.reduce(|a, b| &a & &b).unwrap_or_default()
}

/// Those of each case's `words` that are made of its input's letters, in lower case. There are
/// none unless every case with words has one.
fn text_words(replies: &[Reply], words: &[Vec<&Item>]) -> HashSet<String> {
    let mut is_made: HashMap<String, bool> = HashMap::new();
    for (reply, words) in replies.iter().zip(words) {
        let typed = reply.input.iter().flat_map(|token| token.text.chars());
        let typed: HashSet<char> = typed.flat_map(char::to_lowercase).collect();
        for word in words.iter().map(|item| item.token.text.to_lowercase()) {
            let fits = word.chars().all(|ch| !ch.is_alphabetic() || typed.contains(&ch));
            *is_made.entry(word).or_insert(true) &= fits;
        }
    }
    is_made.retain(|_, is_made| *is_made);
    let has_one = |words: &Vec<&Item>| {
        words.is_empty()
            || words.iter().any(|it| is_made.contains_key(&it.token.text.to_lowercase()))
    };
    if words.iter().all(has_one) { is_made.into_keys().collect() } else { HashSet::new() }
}

/// All of `words`, in lower case, unless they look like choices: a letter each, or one answer for
/// several cases.
fn unless_choices(words: &[Vec<&Item>]) -> HashSet<String> {
    let lower =
        |words: &Vec<&Item>| Vec::from_iter(words.iter().map(|it| it.token.text.to_lowercase()));
    let answers = Vec::from_iter(words.iter().map(lower).filter(|words| !words.is_empty()));
    let are_letters = answers.iter().all(|words| words.concat().chars().count() == 1);
    let repeats = HashSet::<&Vec<String>>::from_iter(&answers).len() < answers.len();
    if are_letters || repeats { HashSet::new() } else { answers.into_iter().flatten().collect() }
}

/// The values of a list and the words between them, if the words stand in for some of its items.
fn with_stand_in_words(chosen: &[Value], reply: &Reply) -> Vec<Token> {
    let pairs = chosen.windows(2).filter(|pair| pair[0].slot == pair[1].slot);
    let gaps = Vec::from_iter(pairs.map(|pair| &reply.items[pair[0].index + 1..pair[1].index]));
    let is_words = |gap: &&[Item]| !gap.is_empty() && gap.iter().all(|it| it.token.is_word());
    if !gaps.iter().any(|gap| gap.is_empty()) || !gaps.iter().any(is_words) {
        return Vec::new();
    }
    let items = &reply.items[chosen[0].index..=chosen[chosen.len() - 1].index];
    items.iter().map(|item| item.token.clone()).collect()
}

/// Of the terms that a solution says in each case, those that tell its answers apart.
fn deciding(said: impl Iterator<Item = impl Iterator<Item = Term>>) -> Vec<Vec<Term>> {
    let mut lists = Vec::from_iter(said.map(without_negations));
    let fixed = common(&lists);
    for list in &mut lists {
        list.retain(|term| !fixed.contains(term) && !term.is_filler());
    }
    let distinct = |lists: &[Vec<Term>]| BTreeSet::from_iter(lists.iter().cloned());
    let all = BTreeSet::from_iter(lists.iter().flatten().cloned());
    let answers = distinct(&lists);
    let mut keep_only = |is_kept: &dyn Fn(&Term) -> bool| {
        let mut fewer = lists.clone();
        fewer.iter_mut().for_each(|list| list.retain(is_kept));
        let loses_one = fewer.iter().zip(&lists).any(|(a, b)| a.is_empty() && !b.is_empty());
        if distinct(&fewer).len() == answers.len() && !loses_one {
            lists = fewer;
        }
    };
    // "Yes, a palindrome" and "No, not a palindrome" need only their last terms.
    keep_only(&|term| all.contains(&term.opposite()));
    let is_shared = |term: &&Term| answers.iter().filter(|it| it.contains(term)).count() > 1;
    for shared in
        all.iter().filter(|term| !all.contains(&term.opposite())).filter(is_shared).take(20)
    {
        keep_only(&|term| term != shared);
    }
    lists
}

/// A solution's results, with the counters that number none of them.
fn results<'a>(values: &[Value<'a>], reply: &Reply) -> Vec<Value<'a>> {
    let is_result = |value: &&Value| value.role == Role::Result;
    let lines: HashSet<usize> = values.iter().filter(is_result).map(|it| it.item.line).collect();
    let numbers_nothing = |value: &Value| {
        let line = value.item.line;
        value.role == Role::Counter
            && !lines.contains(&line)
            && reply.on_line(line).iter().all(|it| !it.token.is_word())
    };
    values.iter().filter(|value| is_result(value) || numbers_nothing(value)).copied().collect()
}

/// The answer of a run with no result: what it counted, or else what it repeated of its input. A
/// value that is repeated twice counts the second time, as after a swap.
fn stand_ins<'a>(values: &[Value<'a>], has_answer: bool) -> Vec<Value<'a>> {
    let with_role = |role| Vec::from_iter(values.iter().filter(|it| it.role == role).copied());
    if has_answer {
        // Such as "Factorial of 1 is 1".
        let is_chosen = |value: &&Value| !value.is_regular && value.item.is_literal;
        return values
            .iter()
            .filter(|it| !it.token().is_word())
            .rfind(is_chosen)
            .copied()
            .into_iter()
            .collect();
    }
    let counters = with_role(Role::Counter);
    if !counters.is_empty() {
        return counters;
    }
    let mut echoes = with_role(Role::Echo);
    let texts = |part: &[Value]| {
        let mut texts = Vec::from_iter(part.iter().map(|value| value.token().text.clone()));
        texts.sort();
        texts
    };
    let (first, second) = echoes.split_at(echoes.len() / 2);
    if texts(first) == texts(second) {
        echoes.drain(..echoes.len() / 2);
    }
    echoes
}

fn echo_labels(values: &[Value], chosen: &[Value], reply: &Reply) -> Vec<Term> {
    let labels = |values: &mut dyn Iterator<Item = &Value>| {
        BTreeSet::from_iter(values.flat_map(|value| label(reply, value.index)))
    };
    let lines: HashSet<usize> = chosen.iter().map(|value| value.item.line).collect();
    let mut echoes =
        values.iter().filter(|it| it.role == Role::Echo && !lines.contains(&it.item.line));
    labels(&mut echoes).difference(&labels(&mut chosen.iter())).cloned().collect()
}

/// Words that come with every value, as in "found at 3" beside "not found", are only its label.
fn drop_labels(answers: &mut [Answer]) {
    let with_values = answers.iter().filter(|answer| !answer.values.is_empty());
    if HashSet::<&Vec<Term>>::from_iter(with_values.map(|answer| &answer.terms)).len() == 1 {
        for answer in answers.iter_mut().filter(|answer| !answer.values.is_empty()) {
            answer.terms.clear();
        }
    }
}

pub(super) fn indent(reply: &Reply, item: &Item) -> Option<usize> {
    let before = &reply.text[reply.lines[item.line].span.start..item.token.span.start];
    before.bytes().all(|byte| byte == b' ').then_some(before.len())
}

/// The words that name the value at `index`: those before it, or else those after it on its line.
pub(super) fn label(reply: &Reply, index: usize) -> Vec<Term> {
    const MAX_WORDS: usize = 8;
    let line = reply.items[index].line;
    let is_word = |item: &&Item| item.token.is_word();
    let before = reply.items[..index].iter().rev().take(MAX_WORDS).take_while(is_word);
    let after = reply.items[index + 1..].iter().take(MAX_WORDS).take_while(is_word);
    let after = Vec::from_iter(after.filter(|item| item.line == line));
    let is_first = |item: &Item| !item.token.is_word();
    let words = if let Some(heading) = heading(reply, index) {
        vec![heading]
    } else if reply.on_line(line).first().is_some_and(is_first) && !after.is_empty() {
        after
    } else {
        let before = Vec::from_iter(before);
        Vec::from_iter(before.iter().copied().filter(|item| item.line == before[0].line))
    };
    let terms = words.iter().map(|item| Term::new(&item.token.text.to_lowercase()));
    terms.filter(|term| !term.is_filler() || words.len() == 1).collect()
}

/// The word above a value, where a row of words heads a row of as many values, each from its own slot.
fn heading<'a>(reply: &'a Reply, index: usize) -> Option<&'a Item> {
    let row = reply.on_line(reply.items[index].line);
    let start = reply.items.partition_point(|item| item.line < row[0].line);
    let above = reply.on_line(reply.items[start.checked_sub(1)?].line);
    let is_table = above.len() == row.len()
        && row.len() > 1
        && row[0].slot != row[1].slot
        && above
            .iter()
            .zip(row)
            .all(|(word, value)| word.token.is_word() && !value.token.is_word());
    is_table.then(|| &above[index - start])
}

pub(super) fn shown(values: &[Wanted]) -> String {
    single_blanks(&Vec::from_iter(values.iter().take(40).map(|it| &*it.token.text)).join(" "))
}
