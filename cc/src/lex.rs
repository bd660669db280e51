//! Splits C or C++ into tokens, with its spaces and comments. It accepts any text, and the tokens
//! join up to it again. The compiler's own tokens come from the same scanner.

pub(crate) mod scanner;

use crate::word::Word;
use scanner::{Lexeme, directive_length, scan};

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Blanks, a line end, or a `\` that joins two lines.
    Space,
    /// A comment of either kind. One that is not closed ends with the text.
    Comment,
    /// From `#` to the end of its line, less a comment at the end.
    Directive,
    /// A name or a keyword.
    Word,
    /// A number, whether it is well formed or not.
    Number,
    /// A string or a character constant. One that is not closed ends with its line.
    Text,
    /// A punctuator, or a character that C does not have.
    Punct,
}

impl From<Lexeme> for Kind {
    fn from(lexeme: Lexeme) -> Self {
        match lexeme {
            Lexeme::Blank | Lexeme::LineEnd => Self::Space,
            Lexeme::Comment | Lexeme::OpenComment => Self::Comment,
            Lexeme::Name => Self::Word,
            Lexeme::Number => Self::Number,
            Lexeme::Char
            | Lexeme::Text
            | Lexeme::OpenLiteral { .. }
            | Lexeme::OpenRawText { .. } => Self::Text,
            Lexeme::Punctuator(_) | Lexeme::Stray => Self::Punct,
        }
    }
}

/// A piece of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// What it is.
    pub kind: Kind,
    /// As it is written.
    pub text: &'a str,
    /// The line on which it starts, counting from 1.
    pub line: usize,
}

impl<'a> Token<'a> {
    /// Whether it is neither a space nor a comment.
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Comment)
    }

    /// The tokens after the `#` of a directive.
    pub fn inside(self) -> impl Iterator<Item = Token<'a>> {
        let rest = self.text.strip_prefix('#').unwrap_or_default();
        Tokens { rest, line: self.line, starts_line: false }
    }
}

/// The tokens of a whole text.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    Tokens { rest: text, line: 1, starts_line: true }
}

/// The tokens, with each directive split into the tokens inside it.
pub fn all_tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).flat_map(|token| {
        let (whole, inside) = match token.kind {
            Kind::Directive => (None, Some(token.inside())),
            _ => (Some(token), None),
        };
        inside.into_iter().flatten().chain(whole)
    })
}

/// [`all_tokens`] without spaces and comments.
pub fn all_code(text: &str) -> impl Iterator<Item = Token<'_>> {
    all_tokens(text).filter(Token::is_code)
}

/// The comments, the literals and the stray characters outside ASCII, also within directives. It is
/// far quicker than picking them from [`all_tokens`].
pub fn prose(text: &str) -> impl Iterator<Item = (Kind, &str)> {
    scanner::skim(text).filter_map(|(lexeme, range)| {
        let (kind, piece) = (Kind::from(lexeme?), &text[range]);
        let is_foreign = kind == Kind::Punct && !piece.is_ascii();
        (is_foreign || matches!(kind, Kind::Comment | Kind::Text)).then_some((kind, piece))
    })
}

struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    starts_line: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (lexeme, length) = scan(self.rest)?;
        let (kind, length) = if self.starts_line && self.rest.starts_with('#') {
            (Kind::Directive, directive_length(self.rest))
        } else {
            (lexeme.into(), length)
        };
        let (text, rest) = self.rest.split_at(length);
        let token = Token { kind, text, line: self.line };
        self.rest = rest;
        self.line += text.bytes().filter(|&byte| byte == b'\n').count();
        self.starts_line = lexeme == Lexeme::LineEnd || (self.starts_line && !token.is_code());
        Some(token)
    }
}

/// What one line leaves unfinished for the next. The default is the state at the top of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    is_in_directive: bool,
    open: Option<Lexeme>,
}

/// The tokens of one line, which is given without its line end, and the state for the next line.
/// Each token of a directive is a [`Kind::Directive`] of its own.
pub fn line(text: &str, state: State) -> (Vec<Token<'_>>, State) {
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let mut is_in_directive = state.is_in_directive;
    let mut starts_line = true;
    let mut rest = text;
    let mut last = None;
    let mut next = match state.open {
        Some(Lexeme::OpenLiteral { quote }) => Some(scanner::literal(text, 0, quote)),
        Some(Lexeme::OpenRawText { delimiter_length }) => {
            Some(scanner::rest_of_raw_text(text, delimiter_length))
        }
        Some(_) => Some(scanner::comment(text, 0)),
        None => scan(text),
    };
    while let Some((lexeme, length)) = next {
        let mut token = Token { kind: lexeme.into(), text: &rest[..length], line: 1 };
        if token.is_code() {
            is_in_directive |= starts_line && lexeme == Lexeme::Punctuator(Word::Hash);
            starts_line = false;
            if is_in_directive {
                token.kind = Kind::Directive;
            }
        }
        tokens.push(token);
        last = Some(lexeme);
        rest = &rest[length..];
        next = scan(rest);
    }
    let backslashes = text.bytes().rev().take_while(|&byte| byte == b'\\').count();
    let next_state = match last {
        Some(Lexeme::OpenComment | Lexeme::OpenRawText { .. }) => {
            State { is_in_directive, open: last }
        }
        Some(Lexeme::OpenLiteral { .. }) if backslashes % 2 == 1 => {
            State { is_in_directive, open: last }
        }
        Some(Lexeme::Stray | Lexeme::Blank) if text.trim_end().ends_with('\\') => {
            State { is_in_directive, open: None }
        }
        _ => State::default(),
    };
    (tokens, next_state)
}

#[cfg(test)]
mod tests {
    use super::Kind::*;
    use super::*;

    #[test]
    fn each_kind_is_found_on_its_line() {
        let text = " # define A \\\n 1 // one\n/* a\nb */ p->x=L'\\''+0x1.8p-3;";
        let solid = tokens(text).filter(|token| token.kind != Space);
        assert_eq!(
            solid.map(|token| (token.kind, token.text, token.line)).collect::<Vec<_>>(),
            [
                (Directive, "# define A \\\n 1", 1),
                (Comment, "// one", 2),
                (Comment, "/* a\nb */", 3),
                (Word, "p", 4),
                (Punct, "->", 4),
                (Word, "x", 4),
                (Punct, "=", 4),
                (Text, "L'\\''", 4),
                (Punct, "+", 4),
                (Number, "0x1.8p-3", 4),
                (Punct, ";", 4),
            ]
        );
    }

    #[test]
    fn the_tokens_of_any_prefix_join_up_to_it() {
        let text = "#if 贪 /*\n*/ x\n\"é\\é\\\n\" R\"a(\")a\" u8'// \\\n.5 ★ \\ # '\n//\\\nx\u{1A}";
        for (end, _) in text.char_indices() {
            let joined: String = tokens(&text[..end]).map(|token| token.text).collect();
            assert_eq!(joined, text[..end]);
        }
    }

    #[test]
    fn a_quick_pass_finds_what_the_tokens_show() {
        let text =
            "a/b; /* # */ # if 1'000 // '\n x # \"\n\t#é L'\"' \\\n# f(u8\"/*\",R\"(\n#)\")★";
        for (end, _) in text.char_indices().chain([(text.len(), ' ')]) {
            let text = &text[..end];
            let directives = tokens(text).filter(|token| token.kind == Directive);
            assert_eq!(
                Vec::from_iter(scanner::directives(text).map(|range| &text[range])),
                Vec::from_iter(directives.map(|token| token.text))
            );
            let shown = all_tokens(text)
                .filter(|token| matches!(token.kind, Comment | Text) || !token.text.is_ascii());
            assert_eq!(
                Vec::from_iter(prose(text)),
                Vec::from_iter(shown.map(|token| (token.kind, token.text)))
            );
        }
    }

    #[test]
    fn a_line_goes_on_from_where_the_last_one_ended() {
        let mut state = State::default();
        for (text, kinds) in [
            ("a/*", &[Word, Comment][..]),
            ("", &[Comment]),
            ("b*/1", &[Comment, Number]),
            ("#if\\", &[Directive, Directive, Directive]),
            ("2//", &[Directive, Comment]),
            ("\"c\\", &[Text]),
            ("#d\";", &[Text, Punct]),
            ("'e", &[Text]),
            ("f", &[Word]),
        ] {
            let (tokens, next) = line(text, state);
            assert_eq!(tokens.iter().map(|token| token.kind).collect::<Vec<_>>(), kinds, "{text}");
            state = next;
        }
    }
}
