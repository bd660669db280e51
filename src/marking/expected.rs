//! What a case expects, and whether a program printed it.

use std::ops::Range;

use super::printout::Printout;
use super::tokens::{Value, tokens};
use crate::Error;
use crate::error::quoted;

pub(super) enum Expected {
    /// The words and numbers to look for, each with its text as written, for messages.
    Words {
        wanted: Vec<(Value, String)>,
        forbidden: Vec<Value>,
    },
    Exact(String),
}

#[derive(Default)]
pub(super) struct Comparison {
    /// Where the printed text has something that was expected, or something that is forbidden.
    pub(super) matches: Vec<Range<usize>>,
    pub(super) offence: Option<Range<usize>>,
    pub(super) failure: Option<String>,
}

impl Expected {
    pub(super) fn new(text: &str, exact: bool) -> Result<Self, Error> {
        if exact {
            return Ok(Self::Exact(text.to_owned()));
        }
        let (mut wanted, mut forbidden) = (Vec::new(), Vec::new());
        for line in text.lines() {
            let tokens = tokens(line).into_iter();
            match line.trim_start().starts_with('!') && !line.trim_start().starts_with("!!") {
                true => forbidden.extend(tokens.map(|token| token.value)),
                false => wanted.extend(tokens.map(|token| (token.value, line[token.span].into()))),
            }
        }
        if wanted.is_empty() && forbidden.is_empty() {
            return Err(Error::new(
                "it has no word or number, so any program would pass; --exact compares other text",
            ));
        }
        Ok(Self::Words { wanted, forbidden })
    }

    pub(super) fn compare(&self, printout: &Printout) -> Comparison {
        match self {
            Self::Words { wanted, forbidden } => compare_words(wanted, forbidden, printout),
            Self::Exact(text) => compare_lines(text, printout.printed()),
        }
    }
}

fn compare_words(wanted: &[(Value, String)], forbidden: &[Value], out: &Printout) -> Comparison {
    let (text, printed) = (out.printed(), out.tokens_after_input());
    let mut result = Comparison::default();
    for token in &printed {
        if wanted.get(result.matches.len()).is_some_and(|(next, _)| next.accepts(&token.value)) {
            result.matches.push(token.span.clone());
        }
    }
    let offence = printed.iter().find(|token| forbidden.iter().any(|it| it.accepts(&token.value)));
    result.offence = offence.map(|token| token.span.clone());
    result.failure = match (wanted.get(result.matches.len()), &result.offence) {
        (Some((_, missing)), _) => {
            let near = result.matches.last().or(printed.last().map(|token| &token.span));
            let seen = near.map_or("no answer".to_owned(), |span| quoted(&line_around(out, span)));
            Some(format!("expected {}, but it printed {seen}", quoted(missing)))
        }
        (None, Some(span)) => Some(format!("{} must not appear", quoted(&text[span.clone()]))),
        (None, None) => None,
    };
    result
}

/// The line that holds `span`. A long one keeps its end, since prompts come first and answers last.
fn line_around(out: &Printout, span: &Range<usize>) -> String {
    const LONGEST: usize = 40;
    let (text, echoes) = (out.printed(), out.echoes().iter().map(|(at, _)| *at));
    let fences = || text.match_indices('\n').map(|(at, _)| at).chain(echoes.clone());
    let start = fences().filter(|&at| at <= span.start).max().unwrap_or(0);
    let end = fences().filter(|&at| at >= span.end).min().unwrap_or(text.len());
    let line = Vec::from_iter(text[start..end].split_whitespace()).join(" ");
    line.chars().skip(line.chars().count().saturating_sub(LONGEST)).collect()
}

/// Blanks at the ends of lines, and empty lines at the end, cannot be seen and do not count.
fn compare_lines(expected: &str, printed: &str) -> Comparison {
    let mut result = Comparison::default();
    let (mut wanted, mut found) = (expected.trim_end().lines(), printed.trim_end().lines());
    let mut start = 0;
    for number in 1.. {
        let (wanted, found) = (wanted.next(), found.next());
        let span = start..start + found.map_or(0, str::len);
        start = span.end + 1;
        match (wanted, found) {
            (None, None) => break,
            (Some(wanted), Some(found)) if is_same_line(wanted, found) => result.matches.push(span),
            _ => {
                // A long line is shown from just before the difference.
                let pairs =
                    wanted.unwrap_or_default().chars().zip(found.unwrap_or_default().chars());
                let skipped = pairs.take_while(|(a, b)| a == b).count().saturating_sub(25);
                let [wanted, shown] = [wanted, found].map(|line| match line {
                    Some(line) => quoted(&line.chars().skip(skipped).collect::<String>()),
                    None => "nothing more".to_owned(),
                });
                result.failure =
                    Some(format!("line {number}: expected {wanted}, but it printed {shown}"));
                result.offence = found.map(|_| span);
                break;
            }
        }
    }
    result
}

/// The screen has blanks where a tab was printed.
fn is_same_line(expected: &str, printed: &str) -> bool {
    match expected.contains('\t') {
        true => expected.split_whitespace().eq(printed.split_whitespace()),
        false => expected.trim_end() == printed.trim_end(),
    }
}
