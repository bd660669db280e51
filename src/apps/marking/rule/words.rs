//! Judges the words that decide an answer, such as PASS, FAIL and "not prime".

use std::collections::{BTreeSet, HashMap, HashSet};

use super::key::{Answer, Key, Source};
use super::number::Likeness;
use super::reply::{Item, Reply, Slot};
use super::roles::{Role, Value};
use super::terms::{Term, phrase, terms};
use crate::apps::marking::verdict::{Finding, Verdict};
use crate::error::quoted;

/// The words of a line, with no echo or number among them.
struct Sentence<'a> {
    /// Its words in lower case, by which it is found in other cases.
    text: String,
    terms: Vec<(Term, &'a Item)>,
}

/// The lines of each reply. Those of the computed words that `counts` rejects are left out.
fn sentences<'a>(
    values: &[Vec<Value<'a>>],
    counts: impl Fn(&Item) -> bool,
) -> Vec<Vec<Sentence<'a>>> {
    let of_case = |values: &Vec<Value<'a>>| {
        let is_said = |value: &&Value| {
            let is_own =
                value.item.is_literal || (value.role == Role::Result && counts(value.item));
            value.token().is_word() && is_own
        };
        let words = Vec::from_iter(values.iter().filter(is_said).map(|value| value.item));
        let sentence = |words: &[&'a Item]| Sentence {
            text: Vec::from_iter(words.iter().map(|it| it.token.text.to_lowercase())).join(" "),
            terms: terms(words.iter().copied()),
        };
        words.chunk_by(|a, b| a.line == b.line).map(sentence).collect()
    };
    values.iter().map(of_case).collect()
}

/// For each case, the lines that are not printed in every case. The rest is wording.
fn varying<'s, 'a>(all: &'s [Vec<Sentence<'a>>]) -> Vec<Vec<&'s Sentence<'a>>> {
    let mut cases_with: HashMap<&str, usize> = HashMap::new();
    for text in
        all.iter().flat_map(|case| HashSet::<&str>::from_iter(case.iter().map(|it| &*it.text)))
    {
        *cases_with.entry(text).or_default() += 1;
    }
    let varies = |sentence: &&Sentence| cases_with[&*sentence.text] < all.len();
    all.iter().map(|case| case.iter().filter(varies).collect()).collect()
}

/// The terms on the lines that a solution does not print in every case.
pub(super) fn answer_terms<'a>(
    values: &[Vec<Value<'a>>],
    counts: impl Fn(&Item) -> bool,
) -> Vec<Vec<(Term, &'a Item)>> {
    let all = sentences(values, counts);
    let terms = |lines: Vec<&Sentence<'a>>| lines.iter().flat_map(|it| it.terms.clone()).collect();
    varying(&all).into_iter().map(terms).collect()
}

/// What one program says in all the cases.
pub(super) struct Speech<'a> {
    key: &'a Key,
    replies: &'a [Reply<'a>],
    /// The terms of all the answers.
    vocabulary: BTreeSet<&'a Term>,
    /// The slots that compute a word of the vocabulary, so that any word of theirs is an answer.
    answering: HashSet<Slot>,
    all: Vec<Vec<Sentence<'a>>>,
    /// It computes something that no case expects, which may be its answer in another form.
    has_other_results: bool,
}

impl<'a> Speech<'a> {
    pub(super) fn new(key: &'a Key, replies: &'a [Reply<'a>], values: &[Vec<Value<'a>>]) -> Self {
        let vocabulary = BTreeSet::from_iter(key.answers.iter().flat_map(|answer| &answer.terms));
        let results = || values.iter().flatten().filter(|it| it.role == Role::Result);
        let is_known = |value: &&Value| {
            let said = Term::new(&value.token().text);
            value.token().is_word()
                && vocabulary.iter().any(|it| it.is_in(&said) || it.opposite().is_in(&said))
        };
        let answering: HashSet<Slot> = results().filter(is_known).map(|it| it.slot).collect();
        let has_values = key.answers.iter().any(|answer| !answer.values.is_empty());
        Self {
            key,
            replies,
            all: sentences(values, |item| answering.contains(&item.slot.whole())),
            has_other_results: results().any(|it| it.token().is_word() || !has_values),
            vocabulary,
            answering,
        }
    }

    /// For each case, whether it has words that some other case lacks.
    pub(super) fn has_own_words(&self) -> Vec<bool> {
        varying(&self.all).iter().map(|lines| !lines.is_empty()).collect()
    }

    pub(super) fn judge(&self) -> Vec<Finding> {
        let varying = varying(&self.all);
        let never_varies = varying.iter().all(Vec::is_empty);
        let lines =
            Vec::from_iter((0..self.all.len()).map(|case| self.answer_lines(case, &varying[case])));
        let mut said = Vec::from_iter(
            lines.iter().map(|it| Vec::from_iter(it.iter().flat_map(|it| &it.terms))),
        );
        drop_common_start(&mut said);
        let fewest_nos = said.iter().map(|said| count_nos(said)).min().unwrap_or(0);
        let hear = |case: usize| self.hear(&self.key.answers[case], &said[case], fewest_nos);
        let heard = Vec::from_iter((0..said.len()).map(hear));
        let mut findings = Vec::new();
        for (case, answer) in self.key.answers.iter().enumerate() {
            let finding = if self.vocabulary.is_empty() {
                Finding::passed()
            } else {
                self.finding(case, &heard, &lines, never_varies)
            };
            let finding = finding.and(self.forbidden(case, &said[case]));
            findings.push(match finding.verdict {
                Verdict::Failed => finding,
                _ => finding.and(sentence(answer, &self.replies[case])),
            });
        }
        findings
    }

    /// The lines that hold the answer: those that vary, or else those with words of the answers.
    fn answer_lines<'s>(
        &'s self,
        case: usize,
        varying: &[&'s Sentence<'a>],
    ) -> Vec<&'s Sentence<'a>> {
        if !varying.is_empty() {
            return varying.to_vec();
        }
        let is_known = |(said, _): &(Term, _)| {
            self.vocabulary.iter().any(|term| term.is_in(said) || term.opposite().is_in(said))
        };
        self.all[case].iter().filter(|line| line.terms.iter().any(is_known)).collect()
    }

    fn hear(&self, answer: &Answer, said: &[&(Term, &'a Item)], fewest_nos: usize) -> Heard<'a> {
        let mut heard = Heard::default();
        let mut own = Vec::new();
        for &(term, item) in said {
            if let Some(expected) = answer.terms.iter().find(|it| it.is_in(term)) {
                own.push(expected.clone());
                heard.own.push(item);
            } else if self.vocabulary.iter().any(|it| it.is_in(term) && !it.is_negation())
                || answer.terms.iter().any(|it| it.opposite().is_in(term))
                || (!item.is_literal && self.answering.contains(&item.slot.whole()))
            {
                heard.rivals.push(item);
            }
        }
        // A case that expects no words is only contradicted by the whole of another answer.
        let is_said = |term: &Term| said.iter().any(|(it, _)| term.is_in(it));
        let is_whole = |other: &Answer| !other.terms.is_empty() && other.terms.iter().all(is_said);
        if answer.terms.is_empty() && !self.key.answers.iter().any(is_whole) {
            heard.rivals.clear();
        }
        let negations = said.iter().filter(|(term, _)| term.is_negation()).count();
        let is_known = |(term, item): &&&(Term, &Item)| {
            term.is_negated
                && heard.own.iter().chain(&heard.rivals).any(|it| std::ptr::eq(*it, *item))
        };
        heard.is_hedged =
            negations > said.iter().filter(is_known).count() || count_nos(said) > fewest_nos;
        let is_denied = heard.is_hedged && !answer.terms.iter().any(Term::is_negative);
        heard.is_right =
            own == answer.terms && heard.rivals.is_empty() && !(is_denied && !own.is_empty());
        heard
    }

    fn finding(
        &self,
        case: usize,
        heard: &[Heard],
        lines: &[Vec<&Sentence>],
        never_varies: bool,
    ) -> Finding {
        let answers = &self.key.answers;
        let answer = &answers[case];
        let reply = &self.replies[case];
        let Heard { own, rivals, .. } = &heard[case];
        let matches = || own.iter().map(|item| item.token.span.clone());
        let expected = if answer.terms.is_empty() {
            "no such words".into()
        } else {
            quoted(&phrase(&answer.terms))
        };
        let wrong = |item: Option<&Item>| {
            let printed = item.map_or("no answer".into(), |item| reply.quote(item));
            let finding = Finding::failed(format!("expected {expected}, but it printed {printed}"));
            Finding {
                offence: item.map(|item| item.token.span.clone()),
                ..finding.matching(matches())
            }
        };

        // The program's own right answer to another case is a wrong answer here.
        for other in
            (0..answers.len()).filter(|&it| heard[it].is_right && conflicts(answer, &answers[it]))
        {
            let is_its_answer = |line: &&&Sentence| {
                line.terms
                    .iter()
                    .any(|(_, item)| heard[other].own.iter().any(|it| std::ptr::eq(*it, *item)))
            };
            let twin = |line: &&Sentence| self.all[case].iter().find(|it| it.text == line.text);
            let twins: Option<Vec<_>> =
                lines[other].iter().filter(is_its_answer).map(twin).collect();
            if let Some(line) = twins.unwrap_or_default().first() {
                return wrong(rivals.first().copied().or(line.terms.last().map(|(_, item)| *item)));
            }
        }
        if heard[case].is_right {
            return Finding::passed().matching(matches());
        }
        let knows_the_word = (0..answers.len()).any(|other| {
            let has_it = |term: &Term| {
                lines[other].iter().flat_map(|it| &it.terms).any(|(it, _)| term.is_in(it))
            };
            let is_computed = rivals.iter().any(|item| !item.is_literal) && heard[other].is_right;
            is_computed || (!answer.terms.is_empty() && answer.terms.iter().all(has_it))
        });
        let is_contradicted =
            own.len() < answer.terms.len().max(1) && !rivals.is_empty() && !heard[case].is_hedged;
        let is_deaf = never_varies
            && !self.has_other_results
            && answers.iter().any(|it| conflicts(answer, it));
        let is_silent = lines[case].is_empty() && !self.has_other_results && answers.len() > 1;
        // Beside its values, a solution's words may be only its way to put them.
        let needs_words = self.key.source == Source::Written || answer.values.is_empty();
        if (is_contradicted && (knows_the_word || never_varies))
            || (needs_words && (is_deaf || is_silent))
        {
            let first =
                lines[case].first().and_then(|line| line.terms.first()).map(|(_, item)| *item);
            return wrong(rivals.first().copied().or(first));
        }
        let mut shown =
            Vec::from_iter(lines[case].iter().filter_map(|it| Some(it.terms.first()?.1)));
        if shown.is_empty() {
            shown.extend(reply.items.last());
        }
        let is_wording = shown.len() <= 3 && !self.has_other_results;
        let quote = |item: &&Item| {
            if is_wording { quoted(&reply.wording(item.line)) } else { reply.quote(item) }
        };
        let printed = Vec::from_iter(shown.iter().take(3).map(quote)).join(", ");
        let finding = Finding::to_check(format!("expected {expected}, and it says {printed}"));
        Finding { is_about_wording: is_wording, ..finding.matching(matches()) }
    }

    /// The `!` lines. A word that another case expects counts only outside the wording.
    fn forbidden(&self, case: usize, said: &[&(Term, &Item)]) -> Finding {
        let answer = &self.key.answers[case];
        let reply = &self.replies[case];
        for token in &answer.forbidden {
            let term = Term::new(&token.text);
            let is_it = |item: &&Item| token.likeness(&item.token) == Likeness::Same;
            let is_an_answer = self
                .vocabulary
                .iter()
                .any(|it| **it == term || (term.is_negation() && it.is_negated));
            let found = if is_an_answer {
                said.iter().map(|(_, item)| *item).find(is_it)
            } else {
                reply.items.iter().find(is_it)
            };
            let Some(item) = found else { continue };
            // "Not" may deny something else, and a number may be an echo or a part of a heading.
            let is_unclear = match token.number {
                Some(_) => item.is_literal || reply.input.iter().any(|it| item.token.repeats(it)),
                None => term.is_negation() && !denies_answer(answer, reply, item),
            };
            let word = quoted(&item.token.text);
            let finding = if is_unclear {
                let line = quoted(&reply.wording(item.line));
                Finding::wording_to_check(format!("{word} must not appear, and it says {line}"))
            } else {
                Finding::failed(format!("{word} must not appear"))
            };
            return finding.at(&item.token.span);
        }
        Finding::passed()
    }
}

/// How the words of one case stand to its answer.
#[derive(Default)]
struct Heard<'a> {
    own: Vec<&'a Item>,
    /// The words of other answers.
    rivals: Vec<&'a Item>,
    /// It has a "no" or "not" that belongs to none of these.
    is_hedged: bool,
    is_right: bool,
}

fn count_nos(said: &[&(Term, &Item)]) -> usize {
    said.iter().filter(|(term, _)| term.is_no()).count()
}

/// Drops a label that stands before the answer in every case, such as "Pass/Fail:".
fn drop_common_start(said: &mut [Vec<&(Term, &Item)>]) {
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
    let is_within = |a: &Answer, b: &Answer| a.terms.iter().all(|term| b.terms.contains(term));
    !is_within(a, b) && !is_within(b, a)
}

/// Whether the negation `item` is followed by a word of the answer, or the answer has no words.
fn denies_answer(answer: &Answer, reply: &Reply, item: &Item) -> bool {
    let wanted = answer.sentence.iter().filter(|it| it.is_word()).map(|it| Term::new(&it.text));
    let wanted = Vec::from_iter(wanted.chain(answer.terms.iter().cloned()));
    let said = terms(reply.on_line(item.line).iter().filter(|it| it.token.is_word()));
    wanted.is_empty()
        || said.iter().any(|(said, _)| wanted.iter().any(|it| it.opposite().is_in(said)))
}

/// Looks for the words that every `.out` has, in their order among the values.
fn sentence(answer: &Answer, reply: &Reply) -> Finding {
    let mut printed = reply.items.iter();
    let mut matches = Vec::new();
    let words =
        Vec::from_iter(answer.sentence.iter().filter(|it| it.is_word()).map(|it| &*it.text));
    let doubt = |how: String| {
        Finding::wording_to_check(format!("expected the words {}{how}", quoted(&words.join(" "))))
    };
    for token in &answer.sentence {
        let is_it = |item: &&Item| token.likeness(&item.token) == Likeness::Same;
        match printed.find(is_it) {
            Some(item) => matches.push(item),
            None if reply.items.is_empty() => {
                return Finding::failed(format!(
                    "expected {}, but it printed no answer",
                    quoted(&token.text)
                ));
            }
            // A missing value has a finding of its own.
            None if !token.is_word() && !reply.items.iter().any(|item| is_it(&item)) => {
                return Finding::passed();
            }
            None => {
                let near = reply.items.iter().rfind(|it| !it.is_literal).or(reply.items.last());
                let line = near.map(|item| reply.wording(item.line)).unwrap_or_default();
                let finding = doubt(format!(", and it says {}", quoted(&line)));
                return Finding {
                    is_about_wording: reply.lines.iter().filter(|it| !it.span.is_empty()).count()
                        == 1,
                    ..finding
                };
            }
        }
    }
    let expects_negation = answer.terms.iter().any(Term::is_negative)
        || words.iter().any(|word| Term::new(word).is_negation());
    let is_denial = |item: &&Item| {
        Term::new(&item.token.text).is_negation() && denies_answer(answer, reply, item)
    };
    if !words.is_empty()
        && !expects_negation
        && let Some(item) = reply.items.iter().find(is_denial)
    {
        return doubt(format!(", and it says {}", quoted(&reply.wording(item.line))))
            .at(&item.token.span);
    }
    Finding::passed().matching(matches.iter().map(|item| item.token.span.clone()))
}
