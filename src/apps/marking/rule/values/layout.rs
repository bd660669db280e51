//! What stands around the right values: their labels, their rows and their punctuation.

use super::attempt::{Attempt, has_list};
use super::{mislabelled, names};
use crate::apps::marking::rule::key::Wanted;
use crate::apps::marking::rule::roles::{self, Kind, Role, Value};
use crate::apps::marking::rule::tokens;
use crate::apps::marking::verdict::Finding;

/// Fewer rows may slant by chance.
const MIN_SLANTED_ROWS: usize = 3;

/// `matched` are the expected values, in order.
pub(super) fn check(attempt: &Attempt, matched: &[Value]) -> Finding {
    if let Some(finding) = mislabelled::check(attempt, matched) {
        return finding;
    }
    let (value, how) = if let Some(value) = other_row_end(attempt, matched) {
        (value, "is laid out in other rows")
    } else if has_list(matched) && !matched.is_sorted_by_key(|value| value.item.place) {
        (&matched[0], "is in another order on the screen")
    } else if let Some(value) = input_after_list(attempt, matched) {
        (value, "repeats the input after the answer")
    } else if slants_otherwise(attempt, matched) {
        (&matched[0], "starts rows that lean another way")
    } else if let Some(value) = other_letter_case(attempt, matched) {
        (value, "has other capitals")
    } else if has_other_signs(attempt, matched) {
        (&matched[0], "has other signs or blanks")
    } else {
        return Finding::passed().naming(names::namings(attempt, matched));
    };
    Finding::to_check(format!("{} {how}", attempt.reply.quote(value.item))).at(&value.token().span)
}

/// Whether the values are in rows and columns.
pub(super) fn is_table(wanted: &[Wanted]) -> bool {
    let pairs = || wanted.windows(2);
    pairs().any(|it| it[0].line == it[1].line) && pairs().any(|it| it[0].line != it[1].line)
}

/// The first value of a table that starts a row and should not, or the reverse.
fn other_row_end<'v, 'a>(attempt: &Attempt, matched: &'v [Value<'a>]) -> Option<&'v Value<'a>> {
    let wanted = Some(attempt.wanted()).filter(|wanted| is_table(wanted))?;
    let differs = |(wanted, given): &(&[Wanted], &[Value])| {
        let is_one_row = given[0].item.line == given[1].item.line;
        given[0].slot == given[1].slot && is_one_row != (wanted[0].line == wanted[1].line)
    };
    wanted.windows(2).zip(matched.windows(2)).find(differs).map(|(_, given)| &given[1])
}

/// The input as a list of the answer's length, after it. The two may have each other's headings.
fn input_after_list<'a>(attempt: &Attempt<'a>, matched: &[Value]) -> Option<&'a Value<'a>> {
    let last = matched.last().filter(|_| has_list(matched))?;
    let after = &attempt.all[attempt.all.partition_point(|value| value.index <= last.index)..];
    let echoes = roles::with_role(after, Role::Echo);
    let is_input =
        echoes.len() == matched.len() && has_list(&echoes) && !attempt.are_expected(&echoes);
    after.iter().find(|value| is_input && value.role == Role::Echo)
}

/// Whether only one of two triangles has a slanting left edge.
fn slants_otherwise(attempt: &Attempt, matched: &[Value]) -> bool {
    let row_starts = attempt.wanted().iter().zip(matched).filter(|(it, _)| it.indent.is_some());
    let indents =
        row_starts.map(|(wanted, value)| wanted.indent.zip(attempt.reply.indent(value.item)));
    let Some((expected, printed)) = indents.collect::<Option<(Vec<_>, Vec<_>)>>() else {
        return false;
    };
    let slants = |indents: &[usize]| indents.windows(2).all(|pair| pair[0] != pair[1]);
    expected.len() >= MIN_SLANTED_ROWS && slants(&expected) != slants(&printed)
}

/// A word whose capitals are neither the expected ones nor those that were typed.
fn other_letter_case<'v, 'a>(attempt: &Attempt, matched: &'v [Value<'a>]) -> Option<&'v Value<'a>> {
    let differs = |(wanted, value): &(&Wanted, &Value)| {
        wanted.token.is_word()
            && wanted.token.text != value.token().text
            && !attempt.reply.input.has(value.token())
    };
    attempt.wanted().iter().zip(matched).find(differs).map(|(_, value)| value)
}

/// Whether a line of computed text differs in what its words and numbers leave out.
fn has_other_signs(attempt: &Attempt, matched: &[Value]) -> bool {
    let Attempt { key, answer, reply, .. } = attempt;
    let (Some(first), Some(last)) = (matched.first(), matched.last()) else { return false };
    let is_one_text = key.kind == Kind::Text
        && !answer.text.contains('\n')
        && first.item.line == last.item.line
        && first.index + matched.len() == last.index + 1
        && matched.iter().all(|value| !value.item.is_literal);
    if !is_one_text {
        return false;
    }
    // With no signs in the input or the answer, it is a list, which may have any separator.
    let has_signs = reply.input.has_signs || tokens::has_signs(&answer.text);
    let printed = &reply.text[first.token().span.start..last.token().span.end];
    has_signs && printed.to_lowercase() != answer.text.to_lowercase()
}
