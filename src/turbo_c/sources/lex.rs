//! Splits C or C++ into tokens. It accepts any text, and the tokens join up to it again.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Space,
    Comment,
    /// From `#` to the end of its line, less a comment at the end.
    Directive,
    Word,
    Number,
    /// A string or a character constant.
    Text,
    Punct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    /// Where it starts, counting from 1.
    pub(crate) line: usize,
}

impl<'a> Token<'a> {
    pub(crate) fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Comment)
    }

    /// The tokens after the `#` of a directive.
    pub(crate) fn inside(self) -> impl Iterator<Item = Token<'a>> {
        Tokens { rest: &self.text[1..], line: self.line, starts_line: false }
    }
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    Tokens { rest: text, line: 1, starts_line: true }
}

/// The tokens, with each directive split into the tokens inside it.
pub(super) fn all_tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).flat_map(|token| {
        let inside = (token.kind == Kind::Directive).then(|| token.inside());
        let whole = inside.is_none().then_some(token);
        inside.into_iter().flatten().chain(whole)
    })
}

/// [`all_tokens`] without spaces and comments.
pub(crate) fn all_code(text: &str) -> impl Iterator<Item = Token<'_>> {
    all_tokens(text).filter(Token::is_code)
}

struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    starts_line: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (kind, length) = match self.rest.chars().next()? {
            '#' if self.starts_line => (Kind::Directive, directive_length(self.rest)),
            first => measure(self.rest, first),
        };
        let (text, rest) = self.rest.split_at(length);
        let token = Token { kind, text, line: self.line };
        self.rest = rest;
        self.line += text.bytes().filter(|&byte| byte == b'\n').count();
        self.starts_line = ends_line(token) || (self.starts_line && !token.is_code());
        Some(token)
    }
}

fn ends_line(token: Token<'_>) -> bool {
    token.kind == Kind::Space
        && !token.text.starts_with('\\')
        && token.text.as_bytes().contains(&b'\n')
}

fn directive_length(text: &str) -> usize {
    let (mut seen, mut length) = (1, 1);
    for token in (Tokens { rest: &text[1..], line: 1, starts_line: false }) {
        if ends_line(token) {
            break;
        }
        seen += token.text.len();
        if token.is_code() {
            length = seen;
        }
    }
    length
}

const OPERATORS: [&str; 23] = [
    "<<=", ">>=", "...", "->", "::", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
    "+=", "-=", "*=", "/=", "%=", "&=", "|=", "##",
];

/// Listings copied from web pages hold no-break and ideographic spaces.
fn is_space(ch: char) -> bool {
    ch.is_whitespace() || ch == '\0'
}

fn is_word(ch: char) -> bool {
    ch.is_alphanumeric() || matches!(ch, '_' | '$')
}

fn measure(text: &str, first: char) -> (Kind, usize) {
    let run = |belongs: fn(char) -> bool| text.find(|ch| !belongs(ch)).unwrap_or(text.len());
    let is_fraction = first == '.' && text[1..].starts_with(|ch: char| ch.is_ascii_digit());
    match first {
        _ if is_space(first) => (Kind::Space, run(is_space)),
        '\\' => splice_length(text).map_or((Kind::Punct, 1), |length| (Kind::Space, length)),
        '/' if text.starts_with("//") => (Kind::Comment, line_length(text)),
        '/' if text.starts_with("/*") => {
            (Kind::Comment, text[2..].find("*/").map_or(text.len(), |end| end + 4))
        }
        '"' | '\'' => (Kind::Text, literal_length(text)),
        _ if first.is_ascii_digit() || is_fraction => (Kind::Number, number_length(text)),
        _ if is_word(first) => {
            let (word, rest) = text.split_at(run(is_word));
            match word {
                "L" | "u" | "U" | "u8" if rest.starts_with(['"', '\'']) => {
                    (Kind::Text, word.len() + literal_length(rest))
                }
                "R" | "LR" | "u8R" => match raw_literal_length(rest) {
                    Some(length) => (Kind::Text, word.len() + length),
                    None => (Kind::Word, word.len()),
                },
                _ => (Kind::Word, word.len()),
            }
        }
        '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' => (Kind::Punct, 1),
        _ => {
            let operator = OPERATORS.iter().find(|operator| text.starts_with(**operator));
            (Kind::Punct, operator.map_or(first.len_utf8(), |operator| operator.len()))
        }
    }
}

/// A backslash that joins the next line to this one.
fn splice_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix('\\')?.trim_start_matches([' ', '\t']).strip_prefix('\n')?;
    Some(text.len() - rest.len())
}

fn line_length(text: &str) -> usize {
    let mut ends = text.match_indices('\n').map(|(at, _)| at);
    ends.find(|&at| !text[..at].ends_with('\\')).unwrap_or(text.len())
}

/// The length of a string or character literal. One that is not closed ends with its line.
fn literal_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate();
    let quote = bytes.next().map(|(_, quote)| quote);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'\n' => return at,
            _ if Some(byte) == quote => return at + 1,
            _ => {}
        }
    }
    text.len()
}

/// C++'s `"tag(...)tag"`.
fn raw_literal_length(text: &str) -> Option<usize> {
    let (tag, _) = text.strip_prefix('"')?.split_once('(').filter(|(tag, _)| tag.len() <= 16)?;
    let end = format!("){tag}\"");
    Some(text.find(&end)? + end.len())
}

fn number_length(text: &str) -> usize {
    let mut before = '0';
    let hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    let end = text.find(|ch: char| {
        let signs_exponent = matches!((before, ch), ('e' | 'E', '+' | '-')) && !hexadecimal;
        before = ch;
        !(ch.is_ascii_alphanumeric() || ch == '.' || signs_exponent)
    });
    end.unwrap_or(text.len())
}

#[cfg(test)]
mod tests;
