//! The tokens that the preprocessor and the parser read.

use std::fmt;

use crate::lex::scanner::{self, Lexeme, scan};
use crate::limits;
use crate::names::{Names, Symbol};
use crate::source::Span;
use crate::word::{Word, word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum TokenKind {
    Name,
    /// A keyword or a punctuator. Keywords are names until the preprocessor is done.
    Word(Word),
    Number,
    Char,
    Text,
    /// A stray character, or a literal or comment with no end. It is an error if it is compiled.
    Broken,
    /// A marker that the preprocessor puts after the expansion of the macro with this name.
    EndOfMacro,
    #[default]
    End,
}

impl TokenKind {
    pub(crate) fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub(crate) fn is_keyword(self) -> bool {
        matches!(self, Self::Word(word) if word.is_keyword())
    }

    pub(crate) fn is_basic_type(self) -> bool {
        matches!(
            self,
            word!("void")
                | word!("char")
                | word!("short")
                | word!("int")
                | word!("long")
                | word!("float")
                | word!("double")
                | word!("signed")
                | word!("unsigned")
                | word!("_Bool")
                | word!("__int64")
        )
    }

    /// For an assignment such as `+=`, the `+`.
    pub(crate) fn without_assignment(self) -> Option<Self> {
        Some(match self {
            word!("+=") => word!("+"),
            word!("-=") => word!("-"),
            word!("*=") => word!("*"),
            word!("/=") => word!("/"),
            word!("%=") => word!("%"),
            word!("<<=") => word!("<<"),
            word!(">>=") => word!(">>"),
            word!("&=") => word!("&"),
            word!("|=") => word!("|"),
            word!("^=") => word!("^"),
            _ => return None,
        })
    }

    /// The whole of the operator that it starts.
    pub(crate) fn operator_text(self) -> &'static str {
        match self {
            word!("(") => "()",
            word!("[") => "[]",
            word!("?") => "?:",
            Self::Word(word) => word.text(),
            _ => "",
        }
    }
}

/// The spelling of a word, and nothing for any other token.
impl fmt::Display for TokenKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word.text()),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) symbol: Symbol,
    pub(crate) span: Span,
    pub(crate) starts_line: bool,
    pub(crate) follows_space: bool,
    /// It was written in a header of the library.
    pub(crate) is_library: bool,
    /// It names a macro, but was met inside that macro's own expansion.
    pub(crate) never_expands: bool,
    /// It is on the line after a `//` comment that ends in `\`. Only Turbo C++ compiled it.
    pub(crate) continues_comment: bool,
}

/// The tokens of `text`, whose first byte is at position `start`.
pub(crate) fn tokens(text: &str, start: u32, is_library: bool, names: &mut Names) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len() / 3);
    let mut token = Token { starts_line: true, is_library, ..Token::default() };
    let mut at = 0;
    let mut comment_goes_on = false;
    while let Some((lexeme, length)) = scan(&text[at..])
        && tokens.len() <= limits::TOKENS
    {
        let range = at..at + length;
        at = range.end;
        token.kind = match lexeme {
            Lexeme::Blank | Lexeme::Comment => {
                comment_goes_on =
                    lexeme == Lexeme::Comment && text[range].trim_end().ends_with('\\');
                token.follows_space = true;
                continue;
            }
            Lexeme::LineEnd => {
                token.continues_comment = std::mem::take(&mut comment_goes_on);
                token.starts_line = true;
                token.follows_space = true;
                continue;
            }
            Lexeme::Name => TokenKind::Name,
            Lexeme::Number => TokenKind::Number,
            Lexeme::Char => TokenKind::Char,
            Lexeme::Text => TokenKind::Text,
            Lexeme::Punctuator(word) => TokenKind::Word(word),
            Lexeme::OpenComment
            | Lexeme::OpenLiteral { .. }
            | Lexeme::OpenRawText { .. }
            | Lexeme::Stray => TokenKind::Broken,
        };
        token.span = Span { start: start + range.start as u32, end: start + range.end as u32 };
        if !token.kind.is_word() {
            token.symbol = names.intern(&text[range]);
        }
        tokens.push(token);
        token =
            Token { is_library, continues_comment: token.continues_comment, ..Token::default() };
    }
    tokens
}

/// The same for only the lines that start with `#`.
pub(crate) fn directives(
    text: &str,
    start: u32,
    is_library: bool,
    names: &mut Names,
) -> Vec<Token> {
    let mut all = Vec::new();
    for range in scanner::directives(text) {
        all.extend(tokens(&text[range.clone()], start + range.start as u32, is_library, names));
        if all.len() > limits::TOKENS {
            break;
        }
    }
    all
}

impl Token {
    pub(crate) fn text<'a>(&self, names: &'a Names) -> &'a str {
        match self.kind {
            TokenKind::Word(word) => word.text(),
            _ => &names[self.symbol],
        }
    }
}
