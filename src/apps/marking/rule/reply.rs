//! What a program printed after it first read input, as words and numbers with their sources.

use std::collections::HashSet;
use std::ops::Range;

use turbosnake_cc::lex;

use super::tokens::{Input, Token, tokens};
use crate::apps::marking::printout::{END_OF_INPUT, Piece, Place, Printout};
use crate::dos::console::Origin;
use crate::error::quoted;
use crate::order::Order;
use crate::turbo_c::run::Sources;

/// A place in a program that prints values: one conversion of one `printf`, or one `<<`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slot {
    site: u64,
    origin: Option<Origin>,
    /// Numbers that one piece of text has among words are each in a slot of their own.
    words_before: usize,
}

impl Slot {
    /// The slot of the whole piece of text.
    pub(super) fn whole(self) -> Self {
        Self { words_before: 0, ..self }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) token: Token,
    pub(super) slot: Slot,
    /// It is written in the program as it was printed.
    pub(super) is_literal: bool,
    /// A literal `-` stands before this computed number, as in `is:-45`, and may be its sign.
    pub(super) follows_dash: bool,
    pub(super) line: usize,
    /// The row and the column of its stretch of text on the screen.
    pub(super) place: (usize, usize),
}

pub(super) struct Line {
    pub(super) span: Range<usize>,
    /// Something was typed at its end.
    pub(super) is_prompt: bool,
}

/// A `.out` file is read into one too.
pub(super) struct Reply<'a> {
    pub(super) text: &'a str,
    pub(super) items: Vec<Item>,
    pub(super) lines: Vec<Line>,
    pub(super) input: &'a Input,
}

impl<'a> Reply<'a> {
    pub(super) fn written(text: &'a str, input: &'a Input) -> Self {
        let lines = lines(text, 0, &[]);
        let item = |token: Token| Item {
            line: line_at(&lines, token.span.start),
            token,
            slot: Slot::default(),
            is_literal: false,
            follows_dash: false,
            place: (0, 0),
        };
        let items = tokens(text).into_iter().map(item).collect();
        Self { text, items, lines, input }
    }

    pub(super) fn printed(out: &'a Printout, literals: &Literals, input: &'a Input) -> Self {
        let text = &*out.text;
        let lines = lines(text, out.after_input, &out.echoes);
        let ends = out.pieces.iter().skip(1).map(|next| next.start).chain([text.len()]);
        let spans = Vec::from_iter(out.pieces.iter().zip(ends).map(|(it, end)| it.start..end));
        // A value may happen to read like a literal, so a slot must print nothing else.
        let computing: HashSet<Slot> = (out.pieces.iter().zip(&spans))
            .filter(|(piece, span)| !literals.has(piece, &text[(*span).clone()]))
            .map(|(piece, _)| slot(piece, 0))
            .collect();
        let is_literal = |piece: &Piece| !computing.contains(&slot(piece, 0));

        // A token ends where something was typed, and between a literal and a value.
        let changes = (1..out.pieces.len()).filter(|&at| {
            let pair = [&out.pieces[at - 1], &out.pieces[at]];
            let (before, after) = text.split_at(pair[1].start);
            let joins_digits =
                before.trim_end_matches('.').ends_with(|ch: char| ch.is_ascii_digit())
                    && after.trim_start_matches('.').starts_with(|ch: char| ch.is_ascii_digit());
            // "Fizz" and "Buzz" make one word, but two phrases do not.
            let is_phrase = |span: &Range<usize>| text[span.clone()].contains(' ');
            let are_phrases =
                is_literal(pair[0]) && (is_phrase(&spans[at - 1]) || is_phrase(&spans[at]));
            (is_literal(pair[0]) != is_literal(pair[1]) || are_phrases) && !joins_digits
        });
        let mut fences = Vec::from_iter(changes.map(|at| out.pieces[at].start));
        fences.extend(lines.iter().map(|line| line.span.end));
        fences.retain(|&at| at > out.after_input);
        fences.sort_unstable();

        let mut items: Vec<Item> = Vec::new();
        let mut start = out.after_input;
        let mut words_before = 0;
        for end in fences {
            for mut token in tokens(&text[start..end]) {
                token.span = start + token.span.start..start + token.span.end;
                let at = token.span.start;
                let index = spans.partition_point(|span| span.end <= at);
                let Some(piece) = out.pieces.get(index) else { continue };
                words_before = match items.last() {
                    Some(last) if last.token.span.start >= piece.start => {
                        words_before + usize::from(last.token.is_word())
                    }
                    _ => 0,
                };
                let follows_dash = at == start && !is_literal(piece) && text[..at].ends_with('-');
                let place = out.places[..out.places.partition_point(|it| it.start <= at)].last();
                items.push(Item {
                    place: place.map_or((0, 0), |place| (place.row, place.column)),
                    token,
                    slot: slot(piece, words_before),
                    is_literal: is_literal(piece),
                    follows_dash,
                    line: line_at(&lines, at),
                });
            }
            start = end;
        }
        Self { text, items, lines, input }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.token.is_word())
    }

    pub(super) fn ends_line(&self, index: usize) -> bool {
        self.items.get(index + 1).is_none_or(|next| next.line != self.items[index].line)
    }

    /// `None` unless it starts its line.
    pub(super) fn indent(&self, item: &Item) -> Option<usize> {
        let before = &self.text[self.lines[item.line].span.start..item.token.span.start];
        before.bytes().all(|byte| byte == b' ').then_some(before.len())
    }

    /// The items of one line.
    pub(super) fn on_line(&self, line: usize) -> &[Item] {
        let start = self.items.partition_point(|item| item.line < line);
        &self.items[start..self.items.partition_point(|item| item.line <= line)]
    }

    /// Whether two items are on different lines that have the same words.
    pub(super) fn are_worded_alike(&self, a: &Item, b: &Item) -> bool {
        let words = |item: &Item| {
            let words =
                self.on_line(item.line).iter().filter(|it| it.token.is_word() && it.is_literal);
            Vec::from_iter(words.map(|it| &it.token.text))
        };
        a.line != b.line && !words(a).is_empty() && words(a) == words(b)
    }

    /// An item's line, for a message. A long one is shown from a little before the item.
    pub(super) fn quote(&self, item: &Item) -> String {
        const LEAD: usize = 30;
        let line = &self.lines[item.line].span;
        let before = &self.text[line.start..item.token.span.start];
        let skipped = before.char_indices().rev().nth(LEAD).map_or(0, |(at, _)| at);
        quoted(&single_blanks(&self.text[line.start + skipped..line.end]))
    }

    /// A line with `#` for each computed value or list, so that it is the same whatever the input.
    pub(super) fn quote_wording(&self, line: usize) -> String {
        const MAX_CHARS: usize = 160;
        let span = &self.lines[line].span;
        let mut wording = String::new();
        let mut done = span.start;
        for item in self.on_line(line).iter().filter(|item| !item.is_literal) {
            let between = &self.text[done..item.token.span.start];
            if done == span.start || !between.trim_matches([' ', ',']).is_empty() {
                wording += between;
                wording.push('#');
            }
            done = item.token.span.end;
        }
        let wording = single_blanks(&(wording + &self.text[done..span.end]));
        format!("{:?}", String::from_iter(wording.chars().take(MAX_CHARS)))
    }
}

fn slot(piece: &Piece, words_before: usize) -> Slot {
    Slot { site: piece.site, origin: piece.origin, words_before }
}

fn single_blanks(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn lines(text: &str, mut start: usize, echoes: &[(Place, String)]) -> Vec<Line> {
    let breaks = text.match_indices('\n').map(|(at, _)| (at, None));
    let typed = echoes.iter().map(|(at, typed)| (at.start, Some(&**typed)));
    let mut ends = Vec::from_iter(typed.chain(breaks).filter(|&(at, _)| at >= start));
    ends.order_by(|&(at, _)| at);
    ends.push((text.len(), None));
    let line = |(end, typed): (usize, Option<&str>)| {
        let span = start.min(end)..end;
        start = end + usize::from(typed.is_none());
        // A pause is answered with Enter alone.
        let is_prompt = typed.is_some_and(|typed| !matches!(typed.trim(), "" | END_OF_INPUT));
        Line { span, is_prompt }
    };
    ends.into_iter().map(line).collect()
}

fn line_at(lines: &[Line], at: usize) -> usize {
    lines.partition_point(|line| line.span.end <= at)
}

/// The strings in a program's sources, by their letters and digits. A string that was copied or
/// padded before it was printed is still found.
#[derive(Default)]
pub(in crate::apps::marking) struct Literals(HashSet<String>);

impl Literals {
    pub(in crate::apps::marking) fn of(sources: &Sources) -> Self {
        let mut found = HashSet::new();
        for file in sources.files() {
            // Strings side by side are one string.
            let mut joined = String::new();
            for token in lex::all_code(&file.text) {
                if token.kind == lex::Kind::Text && token.text.ends_with('"') {
                    let letters = letters(&without_escapes(token.text));
                    joined += &letters;
                    found.insert(letters);
                } else if !joined.is_empty() {
                    found.insert(std::mem::take(&mut joined));
                }
            }
        }
        Self(found)
    }

    fn has(&self, piece: &Piece, text: &str) -> bool {
        matches!(piece.origin, Some(Origin::Format(_)))
            || (!text.trim().is_empty() && self.0.contains(&letters(text)))
            || !text.contains(char::is_alphanumeric)
    }
}

fn letters(text: &str) -> String {
    text.chars().filter(|ch| ch.is_alphanumeric()).collect()
}

fn without_escapes(literal: &str) -> String {
    let mut plain = String::new();
    let mut chars = literal.chars();
    while let Some(ch) = chars.next() {
        match ch {
            '\\' => _ = chars.next(),
            _ => plain.push(ch),
        }
    }
    plain
}
