//! Words that must or must not be printed, though they are not the answer.

use super::key::Answer;
use super::reply::{Item, Reply};
use super::terms::{Term, Vocabulary, terms};
use super::tokens::Token;
use crate::apps::marking::verdict::{Finding, Scope};
use crate::error::quoted;

/// The `!` lines. A word that another case expects counts only `in_answer`, and not in the wording.
pub(super) fn forbidden(
    answer: &Answer,
    reply: &Reply,
    in_answer: &[&Item],
    vocabulary: &Vocabulary,
) -> Finding {
    for token in &answer.forbidden {
        let term = Term::new(&token.text);
        let is_it = |item: &&Item| token.accepts(&item.token);
        let found = if vocabulary.find(&term).is_some()
            || (term.is_negation() && vocabulary.has_negated())
        {
            in_answer.iter().copied().find(is_it)
        } else {
            reply.items.iter().find(is_it)
        };
        let Some(item) = found else { continue };
        // "Not" may deny something else, and a number may be an echo or a part of a heading.
        let is_unclear = if token.is_word() {
            term.is_negation() && !denies_answer(answer, reply, item.line)
        } else {
            item.is_literal || reply.input.has(&item.token)
        };
        let reason = format!("{} must not appear", quoted(&item.token.text));
        let finding = if is_unclear {
            Finding::to_check(format!("{reason}, and it printed {}", reply.quote(item)))
        } else {
            Finding::failed(reason)
        };
        return finding.at(&item.token.span);
    }
    Finding::passed()
}

/// Looks for [`Answer::sentence`].
pub(super) fn sentence(answer: &Answer, reply: &Reply) -> Finding {
    let words =
        Vec::from_iter(answer.sentence.iter().filter(|it| it.is_word()).map(|it| &*it.text));
    let doubt = |item: &Item| {
        let expected = quoted(&words.join(" "));
        let said = reply.quote_wording(item.line);
        let is_all = reply.items.iter().all(|other| other.line == item.line);
        let finding =
            Finding::to_check(format!("expected the words {expected}, and it says {said}"));
        finding.within(if is_all { Scope::Wording } else { Scope::Output })
    };
    let mut printed = reply.items.iter();
    let mut matches = Vec::new();
    for token in &answer.sentence {
        let is_it = |item: &Item| token.accepts(&item.token);
        if let Some(item) = printed.find(|item| is_it(item)) {
            matches.push(item.token.span.clone());
            continue;
        }
        return match reply.items.iter().rfind(|item| !item.is_literal).or(reply.items.last()) {
            None => Finding::failed(format!(
                "expected {}, but it printed no answer",
                quoted(&token.text)
            )),
            Some(near) if token.is_word() || reply.items.iter().any(is_it) => doubt(near),
            // A missing value has a finding of its own.
            Some(_) => Finding::passed(),
        };
    }
    let is_negation = |word: &str| Term::new(word).is_negation();
    let expects_negation =
        answer.terms.iter().any(Term::is_negative) || words.iter().any(|it| is_negation(it));
    if !words.is_empty() && !expects_negation {
        let mut negations =
            Vec::from_iter(reply.words().filter(|item| is_negation(&item.token.text)));
        negations.dedup_by_key(|item| item.line);
        if let Some(item) = negations.into_iter().find(|it| denies_answer(answer, reply, it.line)) {
            return doubt(item).at(&item.token.span);
        }
    }
    Finding::passed().matching(matches)
}

/// Whether a line negates a word of the answer, or the answer has no words to tell by.
fn denies_answer(answer: &Answer, reply: &Reply, line: usize) -> bool {
    let words = answer.sentence.iter().filter(|token| token.is_word());
    let wanted =
        Vec::from_iter(words.map(|it: &Token| Term::new(&it.text)).chain(answer.terms.clone()));
    let wanted = Vocabulary::new(&wanted);
    let said = terms(reply.on_line(line).iter().filter(|item| item.token.is_word()));
    wanted.is_empty() || said.iter().any(|(term, _)| wanted.find(&term.opposite()).is_some())
}
