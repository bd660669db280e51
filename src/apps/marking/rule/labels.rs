//! The words that say what a value is.

use super::reply::{Item, Reply};
use super::terms::Term;

const MAX_WORDS: usize = 8;
/// On a longer line, labels are not paired with values as a list.
const MAX_LISTING_ITEMS: usize = 40;

/// The label of the item at `index`: its column's heading, its part of a list of labels, or the
/// words beside it.
pub(super) fn label(reply: &Reply, index: usize) -> Vec<Term> {
    let words = match heading(reply, index) {
        Some(heading) => std::slice::from_ref(heading),
        None => listed(reply, index).unwrap_or_else(|| beside(reply, index)),
    };
    let words = Vec::from_iter(words.iter().filter(|item| item.token.is_word()));
    let terms = words.iter().map(|item| term(item));
    terms.filter(|term| !term.is_filler() || words.len() == 1).collect()
}

fn term(item: &Item) -> Term {
    Term::new(&item.token.text.to_lowercase())
}

fn is_and(item: &Item) -> bool {
    item.token.text.eq_ignore_ascii_case("and")
}

/// The words that start `items`, as far as they are on `line`.
fn leading_words(items: &[Item], line: usize) -> &[Item] {
    let is_it = |item: &&Item| item.token.is_word() && item.line == line;
    &items[..items.iter().take(MAX_WORDS).take_while(is_it).count()]
}

/// The words of one line that end just before `index`. A prompt is no label.
fn words_before<'a>(reply: &'a Reply, index: usize) -> &'a [Item] {
    let items = &reply.items[..index];
    let Some(last) = items.last() else { return items };
    let is_prompt = reply.lines[last.line].is_prompt && last.line != reply.items[index].line;
    let is_it = |item: &&Item| item.token.is_word() && item.line == last.line && !is_prompt;
    &items[index - items.iter().rev().take(MAX_WORDS).take_while(is_it).count()..]
}

/// The words after a value, as in "9 is the largest", or else those before it.
fn beside<'a>(reply: &'a Reply, index: usize) -> &'a [Item] {
    let line = reply.items[index].line;
    let row = reply.on_line(line);
    let before = words_before(reply, index);
    let after = leading_words(&reply.items[index + 1..], line);
    let Some(next) = after.first() else { return before };
    let ends_with_word = row[row.len() - 1].token.is_word();
    let starts_line = row[0].token.span == reply.items[index].token.span;
    if starts_line || (ends_with_word && !row[0].token.is_word()) {
        after
    } else if !ends_with_word || !term(next).is_one_of("is are") {
        before
    } else if before.first().is_some_and(|first| first.token.span == row[0].token.span) {
        &row[..before.len() + 1 + after.len()]
    } else {
        after
    }
}

/// Its own part of the words, where they list as many labels as there are separate values in a
/// row: "The minimum and maximum are 3 and 9".
fn listed<'a>(reply: &'a Reply, index: usize) -> Option<&'a [Item]> {
    let line = reply.items[index].line;
    let row = reply.on_line(line);
    if row.len() > MAX_LISTING_ITEMS {
        return None;
    }
    let items = &reply.items;
    let is_in_run = |item: &&Item| item.line == line && (!item.token.is_word() || is_and(item));
    let start = index - items[..index].iter().rev().take_while(is_in_run).count();
    let end = index + items[index..].iter().take_while(is_in_run).count();
    let values = Vec::from_iter((start..end).filter(|&at| !items[at].token.is_word()));
    let is_one_list = values.windows(2).any(|pair| items[pair[0]].slot == items[pair[1]].slot);
    if values.len() < 2 || is_one_list {
        return None;
    }
    let place = values.iter().position(|&at| at == index)?;
    let opening = leading_words(row, line);
    let closing = if opening.is_empty() { leading_words(&items[end..], line) } else { &[] };
    let candidates = [closing, words_before(reply, start), opening];
    let mut lists = candidates.into_iter().map(|words| parts(reply, words));
    lists.find(|parts| parts.len() == values.len()).map(|parts| parts[place])
}

/// Splits words at each "and", comma or slash.
fn parts<'a>(reply: &Reply, words: &'a [Item]) -> Vec<&'a [Item]> {
    let are_joined = |a: &Item, b: &Item| {
        !reply.text[a.token.span.end..b.token.span.start].contains([',', '/', '&', '|'])
    };
    let parts = words.chunk_by(are_joined).flat_map(|part| part.split(is_and));
    parts.filter(|part| !part.is_empty()).collect()
}

/// The word above a value, where a row of words heads a row of as many separate values.
fn heading<'a>(reply: &'a Reply, index: usize) -> Option<&'a Item> {
    let row = reply.on_line(reply.items[index].line);
    let start = reply.items.partition_point(|item| item.line < row[0].line);
    let above = reply.on_line(reply.items[start.checked_sub(1)?].line);
    let heads = |(word, value): (&Item, &Item)| word.token.is_word() && !value.token.is_word();
    let is_table = above.len() == row.len()
        && row.len() > 1
        && row[0].slot != row[1].slot
        && above.iter().zip(row).all(heads);
    is_table.then(|| &above[index - start])
}
