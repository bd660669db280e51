//! Judges the words that decide an answer, such as PASS, FAIL and "not prime".

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::demands::{forbidden, sentence};
use super::key::{Answer, Key, Source};
use super::reply::{Item, Reply, Slot};
use super::roles::Value;
use super::sentences::{Sentence, sentences, varying};
use super::terms::{Term, Vocabulary, phrase};
use crate::apps::marking::verdict::{Finding, Scope};
use crate::error::quoted;

/// A question about more lines than this is not only about their wording.
const MAX_QUOTED_LINES: usize = 3;

/// What one program says in all the cases.
pub(super) struct Speech<'a> {
    key: &'a Key,
    replies: &'a [Reply<'a>],
    /// The terms of all the answers.
    vocabulary: Vocabulary<'a>,
    /// The slots that compute a word of the vocabulary, so that any word of theirs is an answer.
    answering: HashSet<Slot>,
    all: Vec<Vec<Sentence<'a>>>,
    /// It computes something that no case expects, which may be its answer in another form.
    has_other_results: bool,
}

type Said<'s, 'a> = Vec<&'s (Term, &'a Item)>;

/// How the words of one case stand to its answer.
#[derive(Default)]
struct Heard<'s, 'a> {
    /// The lines that hold the answer.
    lines: Vec<&'s Sentence<'a>>,
    said: Said<'s, 'a>,
    own: Vec<&'a Item>,
    /// The words of other answers.
    rivals: Vec<&'a Item>,
    /// It has a "no" or "not" that belongs to none of these.
    is_hedged: bool,
    is_right: bool,
}

impl Heard<'_, '_> {
    /// Its own words, with the negations if it is right.
    fn matches(&self) -> impl Iterator<Item = Range<usize>> {
        let negations = self.said.iter().filter(|(term, _)| self.is_right && term.is_negation());
        let items = self.own.iter().chain(negations.map(|(_, item)| item));
        items.map(|item| item.token.span.clone())
    }
}

impl<'a> Speech<'a> {
    pub(super) fn new(key: &'a Key, replies: &'a [Reply<'a>], values: &[Vec<Value<'a>>]) -> Self {
        let vocabulary = Vocabulary::new(key.answers.iter().flat_map(|answer| &answer.terms));
        let results = || values.iter().flatten().filter(|value| value.is_result());
        let words = results().filter(|value| value.token().is_word());
        let known = words.filter(|value| vocabulary.is_about(&Term::new(&value.token().text)));
        let answering: HashSet<Slot> = known.map(|value| value.slot).collect();
        Self {
            key,
            replies,
            all: sentences(values, |item| answering.contains(&item.slot.whole())),
            has_other_results: results().any(|it| it.token().is_word() || !key.has_values()),
            vocabulary,
            answering,
        }
    }

    /// For each case, whether it has words that some other case lacks.
    pub(super) fn has_own_words(&self) -> Vec<bool> {
        varying(&self.all).iter().map(|lines| !lines.is_empty()).collect()
    }

    pub(super) fn judge(&self) -> Vec<Finding> {
        let mut lines = varying(&self.all);
        let never_varies = lines.iter().all(Vec::is_empty);
        for (own, all) in lines.iter_mut().zip(&self.all).filter(|(own, _)| own.is_empty()) {
            // With nothing else to say, it gives its wording as its answer.
            own.extend(
                all.iter().filter(|it| it.terms.iter().any(|(it, _)| self.vocabulary.is_about(it))),
            );
        }
        let mut said = Vec::from_iter(
            lines.iter().map(|it| Said::from_iter(it.iter().flat_map(|it| &it.terms))),
        );
        drop_common_start(&mut said);
        let fewest_nos = said.iter().map(count_nos).min().unwrap_or(0);
        let cases = lines.into_iter().zip(said).zip(&self.key.answers);
        let hear = |((lines, said), answer)| {
            self.hear(answer, Heard { lines, said, ..Heard::default() }, fewest_nos)
        };
        let heard = Vec::from_iter(cases.map(hear));

        let finding = |(case, (answer, reply)): (usize, (&Answer, &Reply))| {
            let in_answer = Vec::from_iter(heard[case].said.iter().map(|(_, item)| *item));
            (self.finding(case, &heard, never_varies))
                .and(forbidden(answer, reply, &in_answer, &self.vocabulary))
                .and(sentence(answer, reply))
        };
        self.key.answers.iter().zip(self.replies).enumerate().map(finding).collect()
    }

    fn hear<'s>(
        &self,
        answer: &Answer,
        mut heard: Heard<'s, 'a>,
        fewest_nos: usize,
    ) -> Heard<'s, 'a> {
        let expected = Vocabulary::new(&answer.terms);
        let mut own_terms = Vec::new();
        let mut loose_negations = heard.said.iter().filter(|(term, _)| term.is_negation()).count();
        for (term, item) in &heard.said {
            if let Some(own) = expected.find(term) {
                own_terms.push(own);
                heard.own.push(item);
            } else if (self.vocabulary.find(term).is_some() && !term.is_negation())
                || expected.is_about(term)
                || (!item.is_literal && self.answering.contains(&item.slot.whole()))
            {
                heard.rivals.push(item);
            } else {
                continue;
            }
            loose_negations = loose_negations.saturating_sub(usize::from(term.is_negated));
        }
        // A case that expects no words is only contradicted by the whole of another answer.
        let is_whole = |other: &Answer| !other.terms.is_empty() && says_all(&heard.said, other);
        if answer.terms.is_empty() && !self.key.answers.iter().any(is_whole) {
            heard.rivals.clear();
        }
        heard.is_hedged = loose_negations > 0 || count_nos(&heard.said) > fewest_nos;
        let may_be_denied =
            heard.is_hedged && !own_terms.is_empty() && !answer.terms.iter().any(Term::is_negative);
        heard.is_right =
            own_terms.into_iter().eq(&answer.terms) && heard.rivals.is_empty() && !may_be_denied;
        heard
    }

    fn finding(&self, case: usize, all: &[Heard], never_varies: bool) -> Finding {
        if self.vocabulary.is_empty() {
            return Finding::passed();
        }
        let answer = &self.key.answers[case];
        let reply = &self.replies[case];
        let heard = &all[case];
        let expected = if answer.terms.is_empty() {
            "no such words".into()
        } else {
            quoted(&phrase(&answer.terms))
        };
        let wrong = |item: Option<&Item>| match heard.rivals.first().copied().or(item) {
            Some(item) => Finding::failed(format!(
                "expected {expected}, but it printed {}",
                reply.quote(item)
            ))
            .at(&item.token.span),
            None => Finding::failed(format!("expected {expected}, but it printed no answer")),
        };
        let finding = if let Some(item) = self.answer_to_another(case, all) {
            wrong(Some(item))
        } else if heard.is_right {
            Finding::passed()
        } else if self.is_surely_wrong(case, all, never_varies) {
            wrong(heard.lines.first().map(|line| line.terms[0].1))
        } else {
            self.question(&expected, heard, reply)
        };
        finding.matching(heard.matches())
    }

    /// Where it says what it rightly says in a case with a conflicting answer.
    fn answer_to_another(&self, case: usize, all: &[Heard]) -> Option<&'a Item> {
        let answers = &self.key.answers;
        let printed: HashMap<&str, &Sentence> =
            self.all[case].iter().map(|it| (&*it.text, it)).collect();
        let twin = |other: &Heard| {
            let with_answer: HashSet<usize> = other.own.iter().map(|item| item.line).collect();
            let lines =
                other.lines.iter().filter(|line| with_answer.contains(&line.terms[0].1.line));
            let twins: Vec<_> =
                lines.map(|line| printed.get(&*line.text)).collect::<Option<_>>()?;
            Some(twins.first()?.terms.last()?.1)
        };
        let others = all
            .iter()
            .zip(answers)
            .filter(|(heard, it)| heard.is_right && conflicts(&answers[case], it));
        others.filter_map(|(other, _)| twin(other)).next()
    }

    fn is_surely_wrong(&self, case: usize, all: &[Heard], never_varies: bool) -> bool {
        let answers = &self.key.answers;
        let answer = &answers[case];
        let heard = &all[case];
        let has_only_rivals = heard.own.len() < answer.terms.len().max(1)
            && !heard.rivals.is_empty()
            && !heard.is_hedged;
        // Otherwise the rival may be a part of its own way to put the right answer.
        let knows_the_words = all.iter().any(|other| {
            (other.is_right && heard.rivals.iter().any(|item| !item.is_literal))
                || (!answer.terms.is_empty() && says_all(&other.said, answer))
        });
        if has_only_rivals && (knows_the_words || never_varies) {
            return true;
        }
        // Beside its values, a solution's words may be only its way to put them.
        let needs_words = self.key.source == Source::Written || answer.values.is_empty();
        let ignores_input = never_varies && answers.iter().any(|other| conflicts(answer, other));
        let is_silent = heard.lines.is_empty() && answers.len() > 1;
        needs_words && !self.has_other_results && (ignores_input || is_silent)
    }

    fn question(&self, expected: &str, heard: &Heard, reply: &Reply) -> Finding {
        let mut shown = Vec::from_iter(heard.lines.iter().map(|line| line.terms[0].1));
        let is_wording = (1..=MAX_QUOTED_LINES).contains(&shown.len()) && !self.has_other_results;
        if shown.is_empty() {
            shown.extend(reply.items.last());
        }
        let quote = |item: &&Item| {
            if is_wording { reply.quote_wording(item.line) } else { reply.quote(item) }
        };
        let printed = Vec::from_iter(shown.iter().take(MAX_QUOTED_LINES).map(quote)).join(", ");
        let printed = if printed.is_empty() { "nothing" } else { &printed };
        let scope = if is_wording { Scope::Wording } else { Scope::Output };
        Finding::to_check(format!("expected {expected}, and it says {printed}")).within(scope)
    }
}

fn says_all(said: &Said, answer: &Answer) -> bool {
    let expected = Vocabulary::new(&answer.terms);
    let found: HashSet<&Term> = said.iter().filter_map(|(term, _)| expected.find(term)).collect();
    answer.terms.iter().all(|term| found.contains(term))
}

fn count_nos(said: &Said) -> usize {
    said.iter().filter(|(term, _)| term.is_no()).count()
}

/// Drops a label that stands before the answer in every case, such as "Pass/Fail:".
fn drop_common_start(said: &mut [Said]) {
    let shortest = said.iter().map(Vec::len).min().unwrap_or(0);
    let is_common = |&at: &usize| said.iter().all(|terms| terms[at].0 == said[0][at].0);
    let length = (0..shortest).take_while(is_common).count();
    if length < shortest {
        for terms in said {
            terms.drain(..length);
        }
    }
}

/// Whether one answer rules out the other. One that only adds to the other does not.
fn conflicts(a: &Answer, b: &Answer) -> bool {
    let [a, b] = [a, b].map(|answer| HashSet::<&Term>::from_iter(&answer.terms));
    !a.is_subset(&b) && !b.is_subset(&a)
}
