//! The words that say what a value is.

use super::reply::{Item, Reply};
use super::terms::Term;

const MAX_WORDS: usize = 8;

/// The label of the item at `index`: its column's heading, the words after it if its line starts
/// with a value, or else the words before it.
pub(super) fn label(reply: &Reply, index: usize) -> Vec<Term> {
    let line = reply.items[index].line;
    let is_word = |item: &&Item| item.token.is_word();
    let before = reply.items[..index].iter().rev().take(MAX_WORDS).take_while(is_word);
    let after = reply.items[index + 1..].iter().take(MAX_WORDS).take_while(is_word);
    let after = Vec::from_iter(after.filter(|item| item.line == line));
    let words = if let Some(heading) = heading(reply, index) {
        vec![heading]
    } else if !reply.on_line(line)[0].token.is_word() && !after.is_empty() {
        after
    } else {
        let nearest_line = before.clone().next().map(|item| item.line);
        before.filter(|item| Some(item.line) == nearest_line).collect()
    };
    let terms = words.iter().map(|item| Term::new(&item.token.text.to_lowercase()));
    terms.filter(|term| !term.is_filler() || words.len() == 1).collect()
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
